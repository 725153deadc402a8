"""Foundation's part in the search for a shortest win, which is in games/shortest/."""
