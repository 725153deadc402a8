"""Pages as a printer would ink them."""

import numpy as np
import pypdfium2

SCALE = 3  # pixels to a point


def rasterized(data, number, scale=SCALE):
    """How dark each pixel of a page is, from 0 to 1."""
    page = pypdfium2.PdfDocument(data)[number - 1]
    return 1 - page.render(scale, grayscale=True).to_numpy().squeeze() / 255


def cut(ink, left, top, width, height, scale=SCALE):
    row, column = round(top * scale), round(left * scale)
    return ink[row : row + round(height * scale), column : column + round(width * scale)]


def outline(ink, cells=10):
    """A shape whatever its size and color: the share of ink in each cell of a grid."""
    inked = ink > (ink.max() + ink.min()) / 2
    rows = np.array_split(inked, cells)
    return np.array([[part.mean() for part in np.array_split(row, cells, 1)] for row in rows])
