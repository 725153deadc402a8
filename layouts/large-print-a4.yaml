description: A4, with nothing under 18 points
extends: large-print

page:
  width: 210mm
  height: 297mm

margins:
  inside: 0.5in
  outside: 0.5in
