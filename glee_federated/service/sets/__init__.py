"""Saved sets in the service: their API, and the pages on which they are reviewed."""
