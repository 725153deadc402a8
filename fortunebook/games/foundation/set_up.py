"""What a Foundation book says of the cards to use, and of laying out a puzzle."""

from fortunebook.games import common_words as common
from fortunebook.games.answers.answer_words import short_name
from fortunebook.games.content import (
    Band,
    Diagram,
    Figure,
    Heading,
    LeadIn,
    Numbered,
    Prose,
    Scope,
    Spot,
)
from fortunebook.games.foundation import drawing
from fortunebook.games.foundation.rules import ACROSS
from fortunebook.games.referee import Game
from fortunebook.language import message, say
from fortunebook.table import CENTER, Position

NARROW_TABLE = message(
    "A *narrow table* has only the columns that are drawn, and no others to move to. It keeps "
    "the center and the cell."
)


def deck_name(game: Game, french: bool) -> str:
    return say("an ordinary deck and 22 extra cards") if french else say("a tarot deck")


def decks(scope: Scope, french: bool) -> Prose:
    suits = common.table_of_suits(scope.variants[0])
    table_space = [
        Heading(say("Table space")),
        say(
            "Full-size tarot cards need a table about 85 cm (34 in) wide and 56 cm (22 in) deep. "
            "Ordinary cards need about 77 cm (30 in) across, and mini cards about 55 cm (22 in)."
        ),
    ]
    if french:
        ordinary_deck = [
            say("Use an ordinary deck of 52 cards, without its jokers."),
            _home_made_majors(scope),
            say("All cards lie face up, so the backs need not match."),
        ]
        return [
            " ".join(ordinary_deck),
            *_a_tarot_deck(),
            LeadIn(say("With a tarot deck, read the suits like this:")),
            suits,
            *table_space,
        ]
    # Translators: it answers the heading "No tarot deck?"
    substitute = say(
        "Use an ordinary one: hearts for cups, spades for swords, clubs for wands and diamonds for "
        "pentacles."
    )
    return [
        LeadIn(say("The four suits are drawn like this:")),
        suits,
        *_a_tarot_deck(),
        Heading(say("No tarot deck?")),
        " ".join([substitute, _home_made_majors(scope)]),
        *table_space,
    ]


def _home_made_majors(scope: Scope) -> str:
    if scope.has_cut_outs:
        return say(
            "Cut out the 22 majors at the back of this book. Paste them onto spare cards, or slip "
            "them into sleeves."
        )
    return say("For the majors, write 0 to 21 on the cards of an old deck.")


def _a_tarot_deck() -> Prose:
    return [
        Heading(say("A tarot deck")),
        LeadIn(
            say(
                "Take out the four *Knights*, which leaves 74 cards. The Page is printed as J. "
                "Decks name things in their own ways:"
            )
        ),
        [
            say(
                "The Page may be a Valet or a Princess. With a Thoth deck, take out the Princes, "
                "and let its Knights be the K."
            ),
            say("Pentacles may be Coins or Disks, and wands may be Batons or Rods."),
            say(
                "Strength is {8} and Justice {11} in this book. Marseille decks swap the two. "
                "Always play by the number on your card."
            ),
            say(
                "Most decks give the majors Roman numerals. IIII is {4} and VIIII is {9}. A Fool "
                "with no number is {0}."
            ),
        ],
    ]


def setting_up(game: Game, example: Position) -> Prose:
    addresses = say(
        "Under each diagram, a set-up table gives every card an address: a *row* from a to g, and "
        "a *column* from 1 to 10. Find a minor by its suit and rank, and a major by its number. "
        "Your deck may be in any order."
    )
    steps = [
        say(
            "*Sort.* Go through the deck. Put each Ace on its foundation. Look up each remaining "
            "card, and drop it face up on one of seven piles, by its letter. Each pile ends up "
            "with ten cards."
        ),
        say(
            "*Lay out.* Pick up pile a. Look up each card again, and put it in the column with its "
            "number. Leave a gap between columns 5 and 6."
        ),
        say(
            "Do the same with piles b to g, in order. Each row overlaps the one before and comes "
            "nearer to you. Then glance at row g, to see that it matches the diagram."
        ),
    ]
    return [" ".join([say(common.NO_HUNTING), addresses]), Numbered(steps), _one_cards_way(example)]


def _one_cards_way(example: Position) -> Figure:
    """The card at c4: in its pile, and then in its column, on top of rows a and b."""
    card = example["4"][drawing.ROW_LETTERS.index("c")]
    indent = (len(ACROSS) - len(drawing.ROW_LETTERS)) // 2
    piles = [
        Spot(x, cards=[card if letter == "c" else None], label=letter)
        for x, letter in enumerate(drawing.ROW_LETTERS, indent)
    ]
    columns = []
    for x, place in enumerate(ACROSS):
        if place == CENTER:
            columns.append(Spot(x, label=short_name(place)))
        elif place == "4":
            columns.append(Spot(x, cards=[None, None, card], label=place))
        else:
            columns.append(Spot(x, cards=[None, None], label=place))
    bands = [Band(piles, low=True), Band(columns, row_labels="abc", low=True)]
    caption = [
        common.sample_address(card, "c4"),
        say("The card goes first to pile c. When rows a and b are down, it goes to column 4."),
    ]
    return Figure(Diagram(len(ACROSS), bands, captions=True), " ".join(caption))


def about_positions(scope: Scope) -> Prose:
    return common.about_positions(
        say(
            "*Lay out* the columns face up, as drawn. Start each with the card that is highest on "
            "the page."
        ),
        say("*Add* any cards that are drawn in the center and the cell."),
    )


def in_brief(scope: Scope, french: bool) -> list[str]:
    deck = _deck_in_brief(scope, french)
    paragraphs = []
    if scope.has_deals:
        deal = say(
            "The Aces start the *foundations*. Lay out the rest face up, as drawn, row a first, so "
            "that row g is uncovered. In the set-up table, c4 means row c, column 4: sort by "
            "letter, then deal by number."
        )
        paragraphs.append(" ".join([say(common.SET_UP), deck, deal]))
    if scope.has_positions:
        laying_out = say("Lay out the cards face up, as drawn.")
        paragraphs.append(common.position_in_brief(scope, deck, laying_out, say(NARROW_TABLE)))
    return paragraphs


def _deck_in_brief(scope: Scope, french: bool) -> str:
    if french and scope.has_cut_outs:
        return say("Use 52 cards and 22 cut-out majors.")
    if french:
        return say("Use 52 cards and, as the majors, 22 spare cards that you number 0 to 21.")
    sentences = [say("Use a tarot deck, less its Knights (J is the Page).")]
    if scope.has_cut_outs:
        sentences.append(
            say(
                "Or use the cut-out majors and an ordinary deck: hearts for cups, spades for "
                "swords, clubs for wands and diamonds for pentacles."
            )
        )
    return " ".join(sentences)
