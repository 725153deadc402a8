"""What the readers raise among themselves. The user gets an InputError that lists the faults."""


class Unreadable(Exception):
    """All that is wrong with one deal, or with one line of moves.

    Each fault is a sentence with no capital, to stand in a list or to follow a colon.
    """

    def __init__(self, *faults: str) -> None:
        super().__init__(*faults)
        self.faults = faults

    def __str__(self) -> str:
        """The first fault, with a full stop unless it ends in a mark of its own."""
        first = self.faults[0]
        return first if first.endswith((".", "?")) else f"{first}."
