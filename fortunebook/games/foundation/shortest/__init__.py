"""The exact search for Foundation's shortest win. docs/par.md gives the method."""
