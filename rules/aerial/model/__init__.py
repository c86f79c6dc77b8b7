"""The state of a fight and the orders, as frozen data."""
