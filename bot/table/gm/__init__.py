"""The GM's use cases. Each checks the caller's rights itself, and each override is written to the audit."""
