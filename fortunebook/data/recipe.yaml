# A recipe for `fortunebook make RECIPE.yaml`. Only `sections` is required.
# A key that is also an option means the same, and the option overrides it.
# Paths are relative to this file.
# Put a text in quotes if it has a colon or a #, or starts with punctuation: "Cards #2".
# To change a book that you have made, and keep its puzzles, add --keep NAME.json --force.

title: Evenings of Patience
subtitle: Volume 1
author: A. Reader
seed: volume-1          # the same seed gives the same puzzles
# order: varied         # the levels take turns; or else they rise
# quick: true           # does not prove par: for a draft

layout: 6x9             # `fortunebook layouts` lists them; or a .yaml file of your own
# language: fr          # en, fr or de; or a .po file of your own
cover: kdp-cream        # kdp, kdp-cream or lulu: writes a cover, and checks the inside
# For fewer pages: per_page, no_openers.
# Also: suits, first_date, every, booklet, sheets, serial, only, cutouts, no_answers,
# answers_only, site_url.

# A design of your own. Pictures are PNG or JPEG files, of 300 dpi.
# cover_art: front.jpg  # fills the front, with no words on it unless `cover_title: true`
# cover_colors: {ground: "#102a43", ink: "#f0d9a0"}
# logo: logo.png
# tagline: No luck needed

# For the next volume of a series:
# first_number: 21
# exclude: [volume-1.json, T8TAC-VB7D8]

copyright: "© A. Reader. All rights reserved."
# isbn: 978-0-306-40615-7
dedication: For the Thursday table
colophon: true          # false leaves the seed and the command out; the credits stay

# Markdown (paragraphs, headings, emphasis, lists, breaks, pictures), given here or as a .md file.
# `afterword` and the cover's `blurb` likewise.
introduction: |
  Clear the table and find your cards. **Every deal in this book can be won.**

  Start with the lesson and its studies, which need no cards, and take a hint *before* you give up.

# A section takes game, rules, cells, count, difficulty, fortune, studies, course, theme and
# title; or your own deals.
sections:
  - {game: foundation, course: true, theme: cell, count: 6, difficulty: easy, title: To warm up}
  - {game: foundation, difficulty: {easy: 8, medium: 4, hard: 2}}
  - {game: favor, count: 4, difficulty: medium, title: An interlude}
  - {game: foundation, fortune: star, count: 1, title: Wish on a star}
  - {deals: [T8TAC-VB7D8], title: From our table}   # IDs, or files of typed deals
