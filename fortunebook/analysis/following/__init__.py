"""Follows written moves, whose banking may be left out."""
