"""Templates, transports, limits and the cache."""
