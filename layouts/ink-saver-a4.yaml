description: A4, in black outlines that take little ink
extends: ink-saver

page:
  width: 210mm
  height: 297mm

margins:
  top: 25mm
  bottom: 24mm
  inside: 15mm
  outside: 15mm
