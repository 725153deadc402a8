"""Boxes, text and styles, and the cutting of boxes into pages. It knows no book."""
