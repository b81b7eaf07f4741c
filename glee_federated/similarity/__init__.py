"""Comparing two entities, and deciding: pure functions of typed values."""
