"""The HTTP client: limits, retries and what a reply means."""
