"""An endpoint as a source: templates, dialects and batching."""
