"""Explanations: what goes into them, and how they are written out."""
