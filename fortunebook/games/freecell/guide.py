"""The rules and the advice of a FreeCell book. set_up.py has its other words."""

from collections.abc import Sequence

from fortunebook.games import common_words as common
from fortunebook.games import ordinary_decks
from fortunebook.games.content import Figure, Heading, LeadIn, Prose, Scope
from fortunebook.games.freecell import drawing, examples, levels, set_up
from fortunebook.games.referee import Game
from fortunebook.language import message, number_word, say, say_plural
from fortunebook.table import Position

APPENDICES = ()
RECORD = (message("Moves"), message("Notes"))
ADVICE = levels.ADVICE
COLORS = message("The *red* suits are {D} and {H}, and the *black* suits are {C} and {S}.")
_RUN = message(
    "A *run* is a series of cards of alternating colors at the top of a column, each one rank "
    "lower than the card under it."
)
_HOW_A_RUN_MOVES = message(
    "It moves one card at a time, so it needs empty places to pass through. To move {9S} {8H} "
    "{7C} onto {10D}, park {7C} and {8H}, and then build {9S}, {8H} and {7C}."
)
_SECOND_TASK = message(
    "If a puzzle has a *second task*, play it again from the start with fewer cells. Our program "
    "has proved that it can be won with the number given, and with no fewer. The level and the par "
    "are for the first task only, and so is any hint or answer."
)

EXAMPLE_DEAL = 1
level_odds = levels.level_odds
lesson = examples.lesson
deck_name = ordinary_decks.deck_name
decks = set_up.decks
setting_up = set_up.setting_up
about_positions = set_up.about_positions


def credit(games: Sequence[Game]) -> str:
    return say(
        "FreeCell was invented by Paul Alfille, and made famous by Microsoft. Neither has any "
        "connection with this book."
    )


def about_answers(scope: Scope) -> list[str]:
    text = common.about_par_of_single_cards(scope)
    if scope.has_ids and scope.has_answers:
        text.append(
            say(
                "The heading of an answer has an *ID*, in which the number after the colon is "
                "the deal's."
            )
        )
    return text


def _most_cells(scope: Scope) -> int:
    return max(game.cells for game in scope.variants)


# The rules in full


def how_to_play(scope: Scope, example: Position, french: bool) -> Prose:
    kind = say("FreeCell is a solitaire game with nothing hidden and nothing left to luck.")
    columns = say(
        "All 52 cards lie face up in eight *columns*: seven in each of the first four, and six in "
        "each of the others."
    )
    foundations = say("The four *foundations*, above them on the right, start empty.")
    terms = say(
        "A puzzle's *level* says how hard it is, and its *par* is a number of moves to aim for."
    )
    diagram = drawing.diagram(scope.variants[0].with_cells(_most_cells(scope)), example)
    return [
        " ".join([kind, common.promise(scope), terms]),
        Heading(say("The table")),
        " ".join([columns, foundations, _cells(scope), say(common.TOP_OF_A_COLUMN)]),
        Figure(diagram, say(common.AT_THE_START), share=0.5),
        *common.table_of_a_position(scope, say(set_up.NARROW_TABLE)),
        Heading(common.moves_heading()),
        *_moves_and_winning(scope),
        Heading(say("Moving a run")),
        " ".join([say(_RUN), say(_HOW_A_RUN_MOVES)]),
        " ".join([_longest_run(scope), _longest_run_for_example(scope)]),
        *_second_task(scope),
        *set_up.in_an_app(scope),
    ]


def _cells(scope: Scope) -> str:
    counts = {game.cells for game in scope.variants}
    if len(counts) > 1:
        return say(
            "A *cell* is a place for one card. Each puzzle's page says how many cells you have."
        )
    if counts == {0}:
        return say("FreeCell usually has *cells* to park cards in, but here you have none.")
    (count,) = counts
    return say_plural(
        "You have {number} *cell*, which is a place for one card.",
        "You have {number} *cells*, each a place for one card.",
        count,
        number=number_word(count),
    )


def _moves_and_winning(scope: Scope) -> list[str | list[str]]:
    return [*moves(has_cells=_most_cells(scope) > 0), " ".join([banking(), say(common.WIN)])]


def moves(has_cells: bool) -> list[str | list[str]]:
    """The rules on moving. A book, its sheets and its studies share them, as they do `banking`."""
    if has_cells:
        which = say("Move one card at a time: the top card of a column, or a card in a cell.")
        parking = say("*Park* it in an empty cell or an empty column. Either takes any card.")
    else:
        which = say("Move one card at a time: the top card of a column.")
        parking = say("*Park* it in an empty column, which takes any card.")
    building = say(
        "*Build* it on a column whose top card is of the other color and one rank higher. For "
        "example, {7H} goes on {8C} or {8S}."
    )
    return [
        LeadIn(" ".join([say(COLORS), which, say("You may:")])),
        [building, parking, say(common.BANK_IT)],
    ]


def banking() -> str:
    return say(
        "Each foundation takes one suit, in order from the Ace up to the King. Banking is optional."
    )


def _longest_run(scope: Scope) -> str:
    if not _most_cells(scope):
        return say(
            "With one empty column you can move a run of two cards, and each further empty column "
            "doubles that. Do not count a column that the run is going to."
        )
    return say(
        "To find the longest run that you can move in this way, count your empty cells and add "
        "one. Then double that for each empty column. Do not count a column that the run is going "
        "to."
    )


def _longest_run_for_example(scope: Scope) -> str:
    cells = min(_most_cells(scope), 2)
    if not cells:
        return say("So with two empty columns you can move four cards, or two into one of them.")
    return say_plural(
        "So with {number} empty cell and one empty column you can move {twice} cards, or {once} "
        "into that column.",
        "So with {number} empty cells and one empty column you can move {twice} cards, or {once} "
        "into that column.",
        cells,
        number=number_word(cells),
        twice=number_word(2 * (cells + 1)),
        once=number_word(cells + 1),
    )


def _second_task(scope: Scope) -> Prose:
    return [Heading(say("The second task")), say(_SECOND_TASK)] if scope.has_second_tasks else []


def strategy(scope: Scope) -> list[str]:
    tips = [
        say(
            "*Look before you move.* Find the Aces and the twos, and see what lies on them and "
            "where those cards could go."
        ),
        say(
            "*Empty a column early.* It doubles the length of the runs that you can move. When you "
            "use it, prefer a high card, on which you can build a long run."
        ),
        say(
            "*Think before you build on a King.* A King can only be parked or banked, so whatever "
            "lies under it gets harder to reach with each card that you add."
        ),
        say(
            "*Do not bank too soon.* A black five may be needed to hold a red four. It is always "
            "safe to bank an Ace or a two, and any other card once both cards that could be built "
            "on it are banked."
        ),
    ]
    if _most_cells(scope):
        cells = say(
            "*Keep your cells empty.* Before you park a card, know how it will get out again. "
            "Build first, and park last."
        )
        tips.insert(1, cells)
    return tips


# The rules in brief


def in_brief(scope: Scope, french: bool) -> Prose:
    second_task = [say(_SECOND_TASK)] if scope.has_second_tasks else []
    return [
        *set_up.in_brief(scope),
        " ".join([_cells(scope), say(common.TOP_OF_A_COLUMN)]),
        *_moves_and_winning(scope),
        " ".join([say(_RUN), say(_HOW_A_RUN_MOVES), _longest_run(scope)]),
        common.par_of_single_cards(scope),
        *second_task,
    ]


def rules_in_brief(scope: Scope) -> list[str | list[str]]:
    return [_cells(scope), *_moves_and_winning(scope)]
