"""Explainable entity alignment across SPARQL endpoints."""

__version__ = "0.1.0"
