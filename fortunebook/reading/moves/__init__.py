"""The moves that people write, or copy from our own answers."""
