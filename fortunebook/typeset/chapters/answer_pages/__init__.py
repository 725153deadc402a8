"""The hints and the answers."""
