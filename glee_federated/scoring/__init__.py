"""From evidence to probabilities and a status."""
