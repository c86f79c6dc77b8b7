"""The state and the orders as each reader may see them."""
