"""What a book says about a puzzle: hints, the headings of its answer, "!" marks and notes.

Facts come first, and words last. Only `sentences` and each folder's `wording` write English.
"""
