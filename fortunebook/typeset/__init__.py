"""Book to PDF. `edition` is the way in, and each part imports only from those below it.

chapters   the parts of a book
pages      prose, steps, running heads and binding
pdf        draws finished pages
art        cards, diagrams, tables and ornaments
engine     boxes, text, styles and page breaks

Nothing here knows a rule of a game, and nothing here searches.
"""
