"""A graph or a table held in memory, as arrays."""
