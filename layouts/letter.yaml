# A layout of your own needs only `extends: letter` and the keys that it changes.
# Lengths are in points, or carry a unit: pt, in, mm or cm.
description: US Letter, for printing at home

page:
  width: 8.5in
  height: 11in
  mirrored: false    # bound on the left: inside and outside swap on even pages
  links: true        # for the screen: bookmarks, clickable page numbers, and tags
  grayscale: false
  save_ink: false    # outlines in place of solid shapes
  least_pages: 1     # a shorter book is padded with pages for notes

margins:
  top: 0.9in         # the running head sits in here
  bottom: 0.85in     # and the page number in here
  inside: 0.7in
  outside: 0.7in
  gutter: {}         # added to `inside` from so many pages on, as in {151: 0.125in}

# TrueType files: beside the layout file, by full path, or among the fonts that ship.
fonts:
  text: gentium/GentiumBookPlus-Regular.ttf
  bold: gentium/GentiumBookPlus-Bold.ttf
  italic: gentium/GentiumBookPlus-Italic.ttf
  display: vollkorn/Vollkorn-SemiBold.ttf
  label: clear-sans/ClearSans-Regular.ttf
  label_bold: clear-sans/ClearSans-Bold.ttf

type:
  tiny: 7            # the names on majors; nothing is set smaller
  small: 9
  key: 9.2           # hints and answers
  text: 12
  subheading: 15
  index: 16          # in the corner of a card
  heading: 26
  title: 46
  leading: 1.36      # line spacing, as a multiple of the size
  centered: true     # title page and level openers; false sets them flush left

colors:
  ink: "#000000"
  muted: "#4a4a4a"
  rule: "#6e6e6e"
  tint: "#f1ece2"
  accent: "#33285f"  # headings, ornaments and majors
  cups: "#b0182b"
  swords: "#14467f"
  wands: "#1d6333"
  pentacles: "#8a5200"
  red: "#b0182b"     # hearts and diamonds; clubs and spades are in ink

answers:
  columns: 4         # at most
  checkpoint_every: 18  # steps, at most, from one diagram to the next
