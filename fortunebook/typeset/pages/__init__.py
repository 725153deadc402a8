"""What the pages of every chapter are made of, and how chapters are bound together."""
