"""The release number."""

__version__ = "2.0.0"
