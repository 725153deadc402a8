"""What a book of the family says of the cards to use, and of laying out a puzzle."""

from string import ascii_lowercase
from typing import cast

from fortunebook.games import common_words as common
from fortunebook.games import ordinary_decks
from fortunebook.games.content import Figure, LeadIn, Numbered, Prose, Scope
from fortunebook.games.diagrams import Band, Diagram, Spot
from fortunebook.games.thieves import drawing
from fortunebook.games.thieves.rules import Thieves
from fortunebook.language import listed, message, say
from fortunebook.table import Position

NARROW_TABLE = message(
    "A *narrow table* has only the piles that are drawn: you may not start any others."
)
_ADDRESSES = message(
    "The puzzle's set-up table gives each card an address, such as c4: heap c, number 4."
)


def game_of(scope: Scope) -> Thieves:
    """A game of the family has one rule set and no goals, and so only one variant."""
    game = cast(Thieves, scope.variants[0])
    if game.runs != game.free_stock or (game.runs and game.forced_fill):
        raise NotImplementedError(
            f"The guide has no words for the rules of {game.title}. It takes runs and a free "
            "stock to go together, and neither to go with forced fills."
        )
    return game


def decks(scope: Scope, french: bool) -> Prose:
    return ordinary_decks.what_you_need(game_of(scope))


# A whole deal


def setting_up(game: Thieves, example: Position) -> Prose:
    lead = " ".join([say(common.NO_HUNTING), say(_ADDRESSES)])
    return [LeadIn(lead), _steps(game), _one_cards_way(game, example)]


def deal_in_brief(game: Thieves) -> Prose:
    lead = " ".join([say(common.SET_UP), ordinary_decks.in_brief(game), say(_ADDRESSES)])
    return [LeadIn(lead), _steps(game), _one_cards_way(game, game.deal(0))._replace(share=0.13)]


def _steps(game: Thieves) -> Numbered:
    letters = list(drawing.rows(game, game.deal(0)))
    for_piles = _heaps(letters[: game.height])
    for_stock = _heaps(letters[game.height :])
    if game.height == 1:
        piles = say("*Lay out* {heaps}.", heaps=for_piles)
    else:
        piles = say(
            "*Lay out* {heaps} in that order: each makes one row of the piles.", heaps=for_piles
        )
    laying_out = [
        piles,
        say("Look up each card again, and put it face up on the pile that its address gives."),
    ]
    if game.decks > 1:
        laying_out.append(
            say(
                "Of its two addresses, use the one with its heap's letter. If two identical cards "
                "are in one heap, either may take either number."
            )
        )
    if game.free_stock:
        stock = say(
            "*Spread* the cards of {heaps} face up, side by side: that is the stock. Its order "
            "does not matter, so you may ignore the numbers in its addresses.",
            heaps=for_stock,
        )
    else:
        stock = say(
            "*Make the stock* from {heaps}, in alphabetical order. Put each heap in order of its "
            "numbers. Stack its cards face up, number 1 first, on those of the heap before. Turn "
            "the finished stack face down.",
            heaps=for_stock,
        )
    return Numbered([_sorting(game, letters), " ".join(laying_out), stock])


def _heaps(letters: list[str]) -> str:
    if len(letters) == 1:
        # Translators: cards that are sorted by a letter, before they are laid out.
        return say("heap {letter}", letter=letters[0])
    return say("heaps {first}–{last}", first=letters[0], last=letters[-1])


def _sorting(game: Thieves, letters: list[str]) -> str:
    sentences = [say("*Sort.*")]
    if game.aces_up:
        sentences.append(say("Put the Aces aside, face up, as the *foundations*."))
    else:
        sentences.append(say("Treat the Aces like any other card: the *foundations* start empty."))
    if game.decks > 1:
        sentences.append(
            say(
                "Each suit has two lines in the table: use the upper for one deck, the lower for "
                "the other."
            )
        )
    sentences.append(
        say("Look up each card in the set-up table, and drop it on the heap with its letter.")
    )
    if skipped := [each for each in ascii_lowercase if each < letters[-1] and each not in letters]:
        sentences.append(say("There is no heap {letters}.", letters=listed(skipped, "or")))
    return " ".join(sentences)


def _one_cards_way(game: Thieves, example: Position) -> Figure:
    """A card of the first row, so that it has none under it: in its heap, and then in its pile."""
    pile = "4"
    card = example[pile][0]
    letters = list(drawing.rows(game, example))
    letter = letters[0]
    heaps = [
        Spot(x, cards=[card if each == letter else None], label=each)
        for x, each in enumerate(letters)
    ]
    piles = [
        Spot(x, cards=[card] if place == pile else [], label=place)
        for x, place in enumerate(game.tableau)
    ]
    width = max(len(piles), len(heaps))
    caption = [
        common.sample_address(card, letter + pile),
        say(
            "The card goes first to heap {letter}, and from there to pile {number}.",
            letter=letter,
            number=pile,
        ),
    ]
    return Figure(Diagram(width, [Band(heaps, low=True), Band(piles, low=True)]), " ".join(caption))


# A position


def about_positions(scope: Scope) -> Prose:
    piles = say(
        "*Lay out* the piles face up, as drawn. Start each pile with the card that is highest on "
        "the page."
    )
    if game_of(scope).free_stock:
        stock = say("*Spread* the stock face up, as drawn.")
    else:
        stock = say(
            "*Stack* the stock and the waste face up, each with the first card of its list on top. "
            "If either has no list, it is empty."
        )
    return common.about_positions(piles, stock)


def position_in_brief(scope: Scope) -> str:
    game = game_of(scope)
    if game.free_stock:
        laying_out = say("Lay out the *piles* and the *stock* face up, as drawn.")
    else:
        laying_out = say(
            "Lay out the *piles* face up, as drawn. Stack the *stock* and the *waste* face up, "
            "each with the first card of its list on top."
        )
    return common.position_in_brief(
        scope, ordinary_decks.in_brief(game), laying_out, say(NARROW_TABLE)
    )
