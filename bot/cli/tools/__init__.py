"""Playing, checking and verifying fights in files."""
