"""A book as static web pages. Python works out every position, and a script only shows them.

pages        all the files of a book's site
puzzle_page  a puzzle's page: its table and task, its hints, and its answer
steps        the steps of a hint or an answer, in words and as cards that move
study        a study that is played by tapping: the reply to every move
set_up       a deal's cards, one by one, each with its address
rules_page   the rules in brief, for a reader who has no book
table        a game's diagram, as piles between which cards move
art          the book's cards and ornaments, as SVG
markup       sentences with their marks and cards, as HTML
rendering    fills in templates/, and names the files of static/ by their content
"""
