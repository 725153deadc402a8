description: 5.5 by 8.5 inches, for a booklet folded from US Letter
extends: letter

page:
  width: 5.5in
  height: 8.5in
  mirrored: true

margins:
  top: 0.76in
  bottom: 0.71in
  inside: 0.4in
  outside: 0.5in

type:
  small: 8
  key: 9
  text: 10.5
  subheading: 13
  index: 12
  heading: 20
  title: 32

answers:
  columns: 3
