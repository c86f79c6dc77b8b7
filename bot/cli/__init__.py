"""The sealed-orders command."""
