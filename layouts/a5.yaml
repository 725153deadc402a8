description: A5, for a booklet folded from A4
extends: half-letter

page:
  width: 148.5mm
  height: 210mm
