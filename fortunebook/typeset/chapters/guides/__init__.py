"""The chapters that teach a game, and how to read its answers."""
