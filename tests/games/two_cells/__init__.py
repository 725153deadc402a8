"""A game that only the tests know: a small FreeCell, with no more than the referee asks for."""
