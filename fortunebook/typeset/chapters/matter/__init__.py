"""Front and back matter: from the title page to the colophon."""
