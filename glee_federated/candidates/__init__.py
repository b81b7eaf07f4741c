"""Finding the entities that may be the counterpart of a source."""
