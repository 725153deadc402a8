"""From a recipe or a saved book to files on disk, losing nothing on the way.

planning  what a recipe or a saved book asks for, with the options over it
stand_in  refuses, before the search, a book that could not be printed after it
writing   the JSON and the PDFs
rescue    tells where a solved book is, and how to go on, if its files could not be written
names     what the files are called
picture   one deal, study, answer or front cover as an SVG or a PNG file
"""

from fortunebook.publish.planning import edition_for, plan
from fortunebook.publish.writing import finish, prepare, render

__all__ = ["edition_for", "finish", "plan", "prepare", "render"]
