"""Book to PDF, SVG or PNG. `edition` is the way in, and each part imports only from those below it.

excerpts   one deal, answer, page or side of a cover by itself
cover      the back, the spine and the front
chapters   the parts of a book
pages      prose, steps, running heads and binding
pdf, svg   draw finished pages
art        cards, diagrams, tables and ornaments
engine     boxes, text, styles and page breaks

Nothing here knows a rule of a game, and nothing here searches.
"""
