"""The sentences that the guides of several games share."""

from fortunebook.cards import Card
from fortunebook.games.content import Grid, Numbered, Prose, Scope
from fortunebook.games.referee import Game
from fortunebook.language import message, say, say_in

AT_THE_START = message("The table at the start of a game.")
NO_HUNTING = message("You never have to hunt for a card.")
# Translators: a bold lead-in, before the sentences on laying out a puzzle.
SET_UP = message("*Set up.*")
WIN = message("You win when every card is banked.")
MOSTLY_BANKED = message(
    "The game uses an ordinary deck. Most cards are already banked, and a diagram shows the top "
    "card of each foundation."
)
TOP_OF_A_COLUMN = message(
    "A column's *top card* is the one with no card on it, drawn lowest on the page."
)
BANK_IT = message("*Bank* it by moving it to its foundation. A banked card never comes back.")
AS_DRAWN = message("Lay out the cards face up, as drawn.")
LAY_OUT_THE_COLUMNS = message(
    "*Lay out* the columns face up, as drawn. Start each column with the card that is highest on "
    "the page."
)
PAR_CAN_BE_BEATEN = message("You may be able to beat par.")
_SINGLE_CARDS_COUNT = message(
    "Each card that you move counts as one move, but banking does not count."
)


def moves_heading() -> str:
    return say_in("the heading of the rules on moving", "Moves")


def promise(scope: Scope) -> str:
    if scope.is_only_puzzle:
        return say("The puzzle in this book can be won.")
    return say("Every puzzle in this book can be won.")


def table_of_a_position(scope: Scope, narrow_table: str) -> list[str]:
    """How the table of a position differs from the whole deal in the figure."""
    if not scope.has_positions:
        return []
    sentences = [
        say(
            "The picture shows a whole deal. A *position* is a puzzle that starts later in a game. "
            "Its page shows the cards that are left, and all the others are on the foundations."
        )
    ]
    if scope.has_narrow_tables:
        sentences.append(narrow_table)
    return [" ".join(sentences)]


def table_of_suits(game: Game) -> Grid:
    """Each suit's sign above its name."""
    signs = [f"{{{letter}}}" for letter in game.suits]
    return Grid(heads=[signs], rows=[[say(name) for name in game.suits.values()]])


def sample_address(card: Card, address: str) -> str:
    return say(
        "Suppose that the set-up table gives {card} the address *{address}*.",
        card=card,
        address=address,
    )


def about_positions(*laying_out: str) -> Prose:
    """A game's own steps, and then the last one, which is the same in every game."""
    banking = say(
        "*Bank* all the other cards. Only the top card of each foundation matters, so you may lay "
        "out the ones in the diagram and leave the rest in the box."
    )
    return [
        say("A position has no set-up table, and none of its cards is hidden."),
        Numbered([*laying_out, banking]),
    ]


def position_in_brief(scope: Scope, deck: str, laying_out: str, narrow_table: str) -> str:
    """How to lay out a position. It names the `deck` only if no paragraph on deals has."""
    if scope.has_deals:
        sentences = [say("*A position* has no set-up table.")]
    else:
        sentences = [say(SET_UP), deck]
    banked = say(
        "All the other cards are already on the *foundations*, of which only the top cards are "
        "shown."
    )
    sentences += [laying_out, banked]
    if scope.has_narrow_tables:
        sentences.append(narrow_table)
    return " ".join(sentences)


def what_par_is(is_proven: bool) -> str:
    if is_proven:
        return say("*Par* is the fewest moves in which a puzzle can be won.")
    return say("*Par* is the number of moves in the shortest win that our program found.")


def what_par_counts(game: Game) -> str:
    if game.runs:
        return say("A move counts only if it puts a card or a run on a pile.")
    if game.forced_fill:
        return say(
            "A move counts only if it puts a card on a pile, but filling a space from the waste "
            "or the stock does not count."
        )
    if game.face_down:
        return say("A move counts only if it puts a card on a pile.")
    return say(_SINGLE_CARDS_COUNT)


def par_of_single_cards(scope: Scope) -> str:
    """What par means where no cards move together, and where it may be left unproven."""
    sentences = [
        what_par_is(is_proven=scope.proven_pars == "all"),
        say(_SINGLE_CARDS_COUNT),
    ]
    if any(game.supermoves for game in scope.variants):
        sentences.append(say("So it takes five moves to move a run of three cards."))
    if scope.proven_pars == "some":
        sentences.append(say("A par marked *shortest win* cannot be beaten."))
    return " ".join(sentences)


def about_par_of_single_cards(scope: Scope) -> list[str]:
    par = [par_of_single_cards(scope)]
    if scope.proven_pars == "none":
        par.append(say(PAR_CAN_BE_BEATEN))
    return [" ".join(par)]
