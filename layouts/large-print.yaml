description: US Letter, with nothing under 18 points
extends: letter

margins:
  top: 0.95in
  bottom: 0.9in
  inside: 0.52in
  outside: 0.52in

fonts:
  text: clear-sans/ClearSans-Regular.ttf
  bold: clear-sans/ClearSans-Bold.ttf
  italic: clear-sans/ClearSans-Regular.ttf
  display: clear-sans/ClearSans-Bold.ttf

type:
  tiny: 18
  small: 18
  key: 18
  text: 18
  subheading: 22
  index: 18
  heading: 26
  leading: 1.25
  centered: false

colors:
  muted: "#000000"
  rule: "#404040"

answers:
  columns: 2
