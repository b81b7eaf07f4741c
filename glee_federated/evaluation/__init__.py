"""Measuring against known links, and learning weights from them."""
