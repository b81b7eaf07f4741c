"""Where entities come from: an endpoint, or data in memory."""
