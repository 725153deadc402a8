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
    "A *narrow table* has only the columns that are drawn: you may not start any others. It still "
    "has the center and the cell."
)
_ORDINARY_DECK = message("Use an ordinary deck of 52 cards, without its jokers.")
_ADDRESSES = message(
    "The set-up table under each diagram gives every card an address, such as c4 for row c, column "
    "4."
)


def deck_name(game: Game, french: bool) -> str:
    return say("an ordinary deck and 22 extra cards") if french else say("a tarot deck")


def decks(scope: Scope, french: bool) -> Prose:
    suits = common.table_of_suits(scope.variants[0])
    table_space = [
        Heading(say("Room to play")),
        say(
            "Full-size tarot cards need a table about 85 cm (34 in) wide and 56 cm (22 in) deep. "
            "Ordinary cards need a width of about 77 cm (30 in), and mini cards about 55 cm (22 "
            "in)."
        ),
    ]
    if french:
        ordinary_deck = [
            say(_ORDINARY_DECK),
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
        "Use an ordinary deck, with hearts for cups, spades for swords, clubs for wands and "
        "diamonds for pentacles."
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
            "Cut out the 22 majors at the back of this book, and paste them onto spare cards or "
            "slip them into sleeves."
        )
    return say("For the majors, write the numbers 0 to 21 on 22 spare cards.")


def _a_tarot_deck() -> Prose:
    return [
        Heading(say("A tarot deck")),
        LeadIn(
            say(
                "Take out the four *Knights*, which leaves 74 cards. This book prints the Page as "
                "J."
            )
        ),
        [
            say(
                "Your deck may call the Page a Valet or a Princess, pentacles Coins or Disks, and "
                "wands Batons or Rods. In a Thoth deck, take out the Princes instead, and use the "
                "Knights as Kings."
            ),
            say(
                "In this book Strength is {8} and Justice is {11}, but Marseille decks swap them. "
                "Always go by the number on your card."
            ),
            say(
                "Most decks number the majors in Roman numerals. Some write {4} as IIII and {9} as "
                "VIIII, and the Fool, {0}, may have no number."
            ),
        ],
    ]


def setting_up(game: Game, example: Position) -> Prose:
    how = [
        say(_ADDRESSES),
        say(
            "Take the cards as they come, and look up a minor by its suit and rank, or a major by "
            "its number."
        ),
        say(common.NO_HUNTING),
    ]
    check = say("*Check* each column against the diagram, buried cards included.")
    return [" ".join(how), Numbered([*_steps(), check]), _one_cards_way(example)]


def _steps() -> Numbered:
    return Numbered(
        [
            say(
                "*Sort* the cards into seven face-up heaps of ten, by the letter in each address. "
                "The Aces start the *foundations*."
            ),
            say(
                "*Lay out* the first row from heap a, putting each card in the column that its "
                "address gives. Leave a gap, the *center*, between columns 5 and 6."
            ),
            say(
                "*Repeat* with heaps b to g. Each row overlaps the one before, and lies nearer to "
                "you."
            ),
        ]
    )


def _one_cards_way(example: Position) -> Figure:
    """The card at c4: in its heap, and then in its column, on top of rows a and b."""
    card = example["4"][drawing.ROW_LETTERS.index("c")]
    indent = (len(ACROSS) - len(drawing.ROW_LETTERS)) // 2
    heaps = [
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
    bands = [Band(heaps, low=True), Band(columns, row_labels="abc", low=True)]
    caption = [
        common.sample_address(card, "c4"),
        say("The card goes to heap c and then, once rows a and b are down, to column 4."),
    ]
    return Figure(Diagram(len(ACROSS), bands, captions=True), " ".join(caption))


def about_positions(scope: Scope) -> Prose:
    return common.about_positions(
        say(
            "*Lay out* the columns face up, as drawn. Start each column with the card that is "
            "highest on the page."
        ),
        say("*Add* any cards that are drawn in the center and the cell."),
    )


def in_brief(scope: Scope, french: bool) -> Prose:
    deck = _deck_in_brief(scope, french)
    text: Prose = []
    if scope.has_deals:
        text = [LeadIn(" ".join([say(common.SET_UP), deck, say(_ADDRESSES)])), _steps()]
    if scope.has_positions:
        laying_out = say("Lay out the cards face up, as drawn.")
        return [*text, common.position_in_brief(scope, deck, laying_out, say(NARROW_TABLE))]
    return text


def _deck_in_brief(scope: Scope, french: bool) -> str:
    if french and scope.has_cut_outs:
        return say("Use an ordinary deck of 52 cards and the 22 cut-out majors.")
    if french:
        return " ".join([say(_ORDINARY_DECK), _home_made_majors(scope)])
    sentences = [say("Use a tarot deck without its Knights (J is the Page).")]
    if scope.has_cut_outs:
        sentences.append(
            say(
                "Or use the cut-out majors and an ordinary deck, with hearts for cups, spades for "
                "swords, clubs for wands and diamonds for pentacles."
            )
        )
    return " ".join(sentences)
