"""Graphs: what their profiles mean, and fetching from them."""
