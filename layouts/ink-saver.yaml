description: US Letter, in black outlines that take little ink
extends: letter

page:
  grayscale: true
  save_ink: true

colors:
  tint: "#ffffff"
  rule: "#909090"
  muted: "#606060"
  accent: "#000000"
  cups: "#000000"
  swords: "#000000"
  wands: "#000000"
  pentacles: "#000000"
  red: "#000000"
