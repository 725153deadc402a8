"""What a FreeCell book says of laying out a puzzle, and of having an app deal it."""

from fortunebook.games import by_address, ordinary_decks
from fortunebook.games import common_words as common
from fortunebook.games.content import Heading, LeadIn, Numbered, Prose, Scope
from fortunebook.games.freecell.rules import MOST_CELLS
from fortunebook.games.referee import Game
from fortunebook.language import message, say
from fortunebook.table import Position

NARROW_TABLE = message(
    "A *narrow table* has only the columns that are drawn: you may not start any others."
)
_BY_NUMBER = message(
    "A deal's number is the one that it has in Microsoft's FreeCell, and many apps and websites "
    "deal by the same numbers."
)
_COMPARE = message(
    "Before you start, compare the screen with the diagram: some apps number their deals in "
    "another way, or share only the first 32,000."
)


def decks(scope: Scope, french: bool) -> Prose:
    return ordinary_decks.what_you_need(scope.variants[0])


def setting_up(game: Game, example: Position) -> Prose:
    looking_up = say("Take the cards as they come, and look up each by its suit and rank.")
    figure = by_address.way_to_a_column(game, example, game.tableau)._replace(share=0.3)
    return by_address.setting_up(looking_up, _steps(), figure)


def _steps() -> Numbered:
    return Numbered(
        [
            say(
                "*Sort* the cards into seven face-up heaps, by the letter in each address. Heap g "
                "gets four cards, and each of the others gets eight. The *foundations* start empty."
            ),
            say(
                "*Lay out* the first row from heap a, putting each card in the column that its "
                "address gives."
            ),
            say(by_address.REPEAT),
        ]
    )


def in_an_app(scope: Scope) -> Prose:
    if not (scope.has_deals and scope.has_ids):
        return []
    how = say("Give such an app the number on a puzzle's page, and there is nothing to set up.")
    differences = [
        say(
            "Most apps bank some cards on their own, perhaps sooner than you would. If yours takes "
            "a card that you still want to build on, look for a setting that stops it."
        ),
        say(
            "An app's count of moves cannot be compared with par if it includes banking, or "
            "counts a run as one move."
        ),
    ]
    if scope.has_second_tasks or any(game.cells < MOST_CELLS for game in scope.variants):
        differences.append(
            say(
                "To play with fewer cells than the app has, leave the others empty and move one "
                "card at a time. Otherwise the app may use them to move a run."
            )
        )
    return [
        Heading(say("Playing on a screen")),
        " ".join([say(_BY_NUMBER), how, say(_COMPARE)]),
        differences,
    ]


def about_positions(scope: Scope) -> Prose:
    steps = [say(common.LAY_OUT_THE_COLUMNS)]
    if any(game.cells for game in scope.variants):
        steps.append(say("*Add* any cards that are drawn in the cells."))
    return common.about_positions(*steps)


def in_brief(scope: Scope) -> Prose:
    deck = ordinary_decks.in_brief(scope.variants[0])
    text: list[str | list[str]] = []
    if scope.has_deals:
        text += [LeadIn(" ".join([say(common.SET_UP), deck, say(by_address.IN_COLUMNS)])), _steps()]
    if scope.has_deals and scope.has_ids:
        text.append(" ".join([say("*Or use an app.*"), say(_BY_NUMBER), say(_COMPARE)]))
    if scope.has_positions:
        text.append(common.position_in_brief(scope, deck, say(common.AS_DRAWN), say(NARROW_TABLE)))
    return text
