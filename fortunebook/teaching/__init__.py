"""What a book says about a solution: hints, the headings of its phases, and "!" marks.

Facts come first, and words last. The other modules read `facts` off a solution, and only
`sentences` turns them into English.
"""
