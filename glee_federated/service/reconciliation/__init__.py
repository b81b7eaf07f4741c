"""The Reconciliation API, version 0.2, which is how OpenRefine asks."""
