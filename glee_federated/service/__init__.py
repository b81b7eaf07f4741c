"""`glee serve`: the JSON API, the Reconciliation API and the pages, around one `Aligner`."""
