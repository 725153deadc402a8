"""FreeCell, dealt by Microsoft's numbers."""
