"""What every use case stands on: the caller, the transaction, posts and rights."""
