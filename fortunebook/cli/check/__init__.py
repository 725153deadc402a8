"""`check --moves`: the judgment of a player's moves, and their score. `play` shares its words."""
