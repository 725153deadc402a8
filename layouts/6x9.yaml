description: 6 by 9 inches, for KDP
extends: letter

page:
  width: 6in
  height: 9in
  mirrored: true
  links: false
  grayscale: true
  least_pages: 24

margins:
  top: 0.66in
  bottom: 0.6in
  inside: 0.5in
  outside: 0.38in
  gutter: {1: 0.1in, 151: 0.2in, 301: 0.25in, 501: 0.3in, 701: 0.39in}

type:
  small: 8
  key: 9
  text: 10.5
  subheading: 13
  index: 12
  heading: 20
  title: 34

colors:
  tint: "#e5e5e5"    # presses lose a gray lighter than 10%
  muted: "#000000"
  accent: "#000000"
  cups: "#000000"
  swords: "#000000"
  wands: "#000000"
  pentacles: "#000000"
  red: "#000000"

answers:
  columns: 3
