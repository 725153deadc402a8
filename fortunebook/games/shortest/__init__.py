"""The A* search for a shortest win, in games that hide nothing. See docs/maintaining/solvers.md."""
