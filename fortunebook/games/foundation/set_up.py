"""What a Foundation book says of the cards to use, and of laying out a puzzle."""

from fortunebook.games import by_address
from fortunebook.games import common_words as common
from fortunebook.games.content import Heading, LeadIn, Numbered, Prose, Scope
from fortunebook.games.foundation.rules import ACROSS
from fortunebook.games.referee import Game
from fortunebook.language import message, say
from fortunebook.table import Position

NARROW_TABLE = message(
    "A *narrow table* has only the columns that are drawn: you may not start any others. It still "
    "has the center and the cell."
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
            say("Use an ordinary deck of 52 cards, without its jokers."),
            _home_made_majors(scope),
            say("All cards lie face up, so the backs need not match."),
        ]
        return [
            " ".join(ordinary_deck),
            *_a_playing_tarot(french),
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
        *_a_playing_tarot(french),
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


def _a_playing_tarot(french: bool) -> Prose:
    sentences = [
        say(
            "This deck has ordinary suits and 21 trumps. Take out the four Cavaliers, marked C. "
            "The trumps are the majors, and the Excuse is {0}."
        ),
        # Translators: say how its letters compare with those that your book prints.
        say("Its 1, V, D and R are A, J, Q and K."),
    ]
    if not french:
        sentences.append(
            say(
                "Use hearts for cups, spades for swords, clubs for wands and diamonds for "
                "pentacles."
            )
        )
    return [Heading(say("A French playing tarot")), " ".join(sentences)]


def setting_up(game: Game, example: Position) -> Prose:
    looking_up = say(
        "Take the cards as they come, and look up a minor by its suit and rank, or a major by its "
        "number."
    )
    figure = by_address.way_to_a_column(game, example, ACROSS)
    return by_address.setting_up(looking_up, _steps(), figure)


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
            say(by_address.REPEAT),
        ]
    )


def about_positions(scope: Scope) -> Prose:
    return common.about_positions(
        say(common.LAY_OUT_THE_COLUMNS),
        say("*Add* any cards that are drawn in the center and the cell."),
    )


def in_brief(scope: Scope, french: bool) -> Prose:
    deck = _deck_in_brief(scope, french)
    text: Prose = []
    if scope.has_deals:
        text = [LeadIn(" ".join([say(common.SET_UP), deck, say(by_address.IN_COLUMNS)])), _steps()]
    if scope.has_positions:
        laying_out = say(common.AS_DRAWN)
        return [*text, common.position_in_brief(scope, deck, laying_out, say(NARROW_TABLE))]
    return text


def _deck_in_brief(scope: Scope, french: bool) -> str:
    if french and scope.has_cut_outs:
        # Translators: this and the next two are for sheets. Add any deck that your readers own.
        return say("Use an ordinary deck of 52 cards and the 22 cut-out majors.")
    if french:
        return say("Use an ordinary deck of 52 cards, and 22 spare cards numbered 0 to 21.")
    sentences = [say("Use a tarot deck without its Knights (J is the Page).")]
    if scope.has_cut_outs:
        sentences.append(
            say(
                "Or use the cut-out majors and an ordinary deck, with hearts for cups, spades for "
                "swords, clubs for wands and diamonds for pentacles."
            )
        )
    return " ".join(sentences)
