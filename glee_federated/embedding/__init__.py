"""The language model and vector search."""
