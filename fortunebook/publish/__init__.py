"""From a recipe or a saved book to files on disk, losing nothing on the way.

planning  what a recipe and the options of `make` ask for
settings  lays options of printing over a recipe's or a saved book's settings
suits     the suits in which typed deals are printed
unused    names what was given and changes nothing
stand_in  refuses, before the search, a book that could not be printed after it
writing   the JSON and the PDFs
rescue    tells where a solved book is, and how to go on, if its files could not be written
names     what the files are called
picture   a deal, or parts of a book, as SVG or PNG files
site      a book's web pages, in a folder that may hold those of other books
"""

from fortunebook.publish.planning import plan
from fortunebook.publish.settings import edition_for
from fortunebook.publish.writing import finish, prepare, render

__all__ = ["edition_for", "finish", "plan", "prepare", "render"]
