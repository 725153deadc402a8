description: 6 by 9 inches, for Lulu
extends: 6x9

page:
  least_pages: 32

margins:
  top: 0.76in
  bottom: 0.73in
  inside: 0.7in
  outside: 0.5in
  gutter: {151: 0.3in, 401: 0.425in, 601: 0.55in}

colors:
  tint: "#cccccc"    # Lulu asks for no gray lighter than 20%
