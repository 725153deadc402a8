"""Reads a deal or a position that is typed in many lines."""
