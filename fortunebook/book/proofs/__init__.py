"""Checks all that a book claims, against the referee and the solvers."""
