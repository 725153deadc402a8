"""The exact search for Foundation's shortest win. See docs/maintaining/solvers.md."""
