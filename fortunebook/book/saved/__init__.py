"""The saved form of a book: JSON. docs/formats.md describes it."""
