"""What is asked for: a recipe, the options over it, and the slots that they come to."""
