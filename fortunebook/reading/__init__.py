"""Reading what people type: deals, positions and lists of moves."""
