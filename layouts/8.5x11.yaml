description: 8.5 by 11 inches, for KDP
extends: 6x9

page:
  width: 8.5in
  height: 11in

margins:
  top: 0.9in
  bottom: 0.85in
  inside: 0.65in
  outside: 0.55in

type:
  small: 9
  key: 9.5
  text: 12
  subheading: 15
  index: 16
  heading: 26
  title: 46

answers:
  columns: 4
