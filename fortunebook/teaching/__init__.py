"""What a book says about a puzzle: hints, the headings of its answer, "!" marks and notes.

Facts come first, and words last: `printed` words the saved facts when a book is typeset.
"""
