"""How a solution is written for people: its steps, their words, and ranges of banking."""
