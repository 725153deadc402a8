"""The pages of puzzles, in a book and on loose sheets."""
