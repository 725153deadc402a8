"""Scripts that fit the weights of the searches. Each prints them, to be pasted into the source."""
