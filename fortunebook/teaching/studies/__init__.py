"""What a book says of a study: its theme, why its key works, and why each try fails."""
