"""Speed and memory, each figure beside its baseline: `make bench`."""
