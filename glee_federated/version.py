"""The version, for the layers that may not import the package's root."""

__version__ = "0.1.0"
