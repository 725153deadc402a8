"""The suits in which typed deals are printed."""

from collections.abc import Sequence

from fortunebook.book.front_matter import Printing
from fortunebook.cards import are_tarot
from fortunebook.plumbing import notices
from fortunebook.reading.deal import Deal


def as_typed(printing: Printing, deals: Sequence[Deal | None]) -> Printing:
    """Unless suits are asked for, those of the typed deals. None is a puzzle yet to be dealt."""
    if printing.suits is not None:
        return printing
    tarot_deals = [deal for deal in deals if deal and are_tarot(deal.game.suits)]
    typed = [deal.suits for deal in tarot_deals if not deal.id]
    if any("red" in suits.family for suits in typed):
        notices.tell(
            "Suits that were typed as colors are printed as a tarot deck has them: red as cups, "
            "blue as swords, green as wands and yellow as pentacles."
        )
    if not any(suits.are_french for suits in typed):
        return printing
    if not all(suits.are_french for suits in typed):
        notices.tell(
            "Only some deals were typed in French suits, so all are printed in tarot suits. For "
            "French ones, add --suits french."
        )
        return printing
    if not all(deal and not deal.id for deal in deals):
        notices.tell(
            "The book is in French suits, like its typed deals. For tarot ones, add --suits tarot."
        )
    return printing.model_copy(update={"suits": "french"})
