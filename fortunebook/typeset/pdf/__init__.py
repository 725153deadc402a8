"""Writes finished pages as a PDF, with tags for screen readers."""
