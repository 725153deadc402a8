"""Pictures as boxes: cards, diagrams, tables, emblems and ornaments."""
