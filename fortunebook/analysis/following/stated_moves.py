"""One move as a player wrote it, in one position: what it can mean, and why it is illegal."""

from fortunebook.analysis.following import bank_to
from fortunebook.cards import ACE, Card
from fortunebook.english import counted
from fortunebook.games import refusals
from fortunebook.games.answers import runs
from fortunebook.games.answers.notation import TURN
from fortunebook.games.referee import Game
from fortunebook.language import ENGLISH, speaking
from fortunebook.reading.deal import CELL_LETTERS, Deal, Spots
from fortunebook.reading.moves.stated import ALL, NAMED_SPACES, SPACE, Stated
from fortunebook.table import CELL, FOUNDATION, Move, Pile, Place, Position

RULED_OUT = "the moves before it rule it out"  # though it is legal in the position at hand


def meanings(game: Game, position: Position, stated: Stated, cells: Spots = ()) -> list[Move]:
    """The moves, legal or not, that fill in the card, the source or the place of a host.

    With a 7H in piles 1 and 2, and 8H exposed in pile 3, "7H on 8H" has two meanings.
    """
    moves = []
    for card in _cards(game, position, stated, cells):
        sources = [stated.source] if stated.source else position.places_of(card)
        if not sources:
            sources = [FOUNDATION]  # the referee will say that the card is banked
        targets = _targets(game, position, card, stated.target)
        moves += [Move(card, source, target) for source in sources for target in targets]
    return moves


def _cards(game: Game, position: Position, stated: Stated, cells: Spots) -> Pile:
    """A move that names no card takes the top one of its source, or any one in the cells.

    Where runs move in one step, it takes any part of the one on top, the longest first.
    """
    pile = position[stated.source] if stated.source in game.places else ()
    if _misfit_of_cell(stated, cells):
        return ()
    if stated.top and position.top(position.place_of(stated.card or stated.top)) != stated.top:
        return ()
    if stated.card is None and stated.source == CELL:
        return tuple(card for card in pile if stated.cell is None or card == cells[stated.cell])
    if stated.card is None and game.supermoves:
        run = game.run_on_top(pile)
        if stated.size:
            return run[-stated.size :][:1] if stated.size <= len(run) else ()
        return run[-1:] if stated.target in (CELL, FOUNDATION) else run
    if stated.card is None:
        return pile[-1:]
    is_still_to_turn = stated.turns_until and stated.card in pile
    return pile[-1:] if is_still_to_turn else (stated.card,)


def _misfit_of_cell(stated: Stated, cells: Spots) -> str | None:
    """Why the cell that a move names by its letter will not do."""
    if stated.cell is None:
        return None
    letter = CELL_LETTERS[stated.cell]
    if stated.cell >= len(cells):
        return f"there is no cell {letter}, as the game has {counted(len(cells), 'cell', 'cells')}"
    if stated.source == CELL:
        return None if cells[stated.cell] else f"cell {letter} is empty"
    return f"cell {letter} is in use" if cells[stated.cell] else None


def _targets(game: Game, position: Position, card: Card, target: Place | Card) -> list[Place]:
    if target == SPACE:
        named = [place for place in NAMED_SPACES if place in game.places]
        return [place for place in (*game.tableau, *named) if not position[place]]
    if isinstance(target, Place):
        return [target]
    showing = [place for place in game.places if position.top(place) == target]
    places = [place for place in showing if place not in game.face_down]
    if CELL in places and game.cells > 1:  # the card would go beside its host, and not on it
        places.remove(CELL)
    if target in game.banked_after(card) and target in position[FOUNDATION]:
        return [*places, FOUNDATION]  # so "3C on 2C" banks 3C, if that is where 2C lies
    return places


def is_carried_already(game: Game, position: Position, stated: Stated) -> bool:
    """Whether this is a later card of a run that has moved as one."""
    if not game.moves_runs or stated.follows is None or stated.card is None:
        return False
    place = position.place_of(stated.follows)
    if place not in game.tableau:
        return False
    return stated.card in position.carried(Move(stated.follows, place, place))


def is_never_legal(game: Game, stated: Stated) -> bool:
    """Whether a move is illegal on its face, wherever the cards lie."""
    card, source, target = stated.card, stated.source, stated.target
    known = (*game.places, FOUNDATION, None, ALL, SPACE)
    if not isinstance(target, Card):
        return source not in known or target not in known
    if card is None or stated.backwards:
        return False
    return not game.goes_on(card, target) and target not in game.banked_after(card)


@speaking(ENGLISH)
def why_illegal(deal: Deal, position: Position, stated: Stated, cells: Spots = ()) -> str:
    """Why a stated move, which no reading could make, is illegal in this position.

    The sentence has no capital and no full stop, to follow a colon.
    """
    game = deal.game
    if stated.rank:
        return f"no card of the rank {deal.suits.ranks[stated.rank - ACE]} can be banked"
    if stated.as_far_as is not None:
        return _why_not_so_far(deal, position, stated)
    if stated.source == ALL:
        return "nothing can be banked"
    if (stated.source, stated.target) == TURN and not game.face_down:
        return f"no card is turned in {game.title}"
    if moves := meanings(game, position, stated, cells):
        return (
            _why_no_run(deal, position, moves) or _nearest_miss(deal, position, moves) or RULED_OUT
        )
    if why := _misfit_of_cell(stated, cells):
        return why
    if stated.card and stated.top and not _cards(game, position, stated, cells):
        deepest, top = map(deal.suits.spell, (stated.card, stated.top))
        return f"no {game.tableau_word} ends in a run from {deepest} to {top}"
    if stated.card is None and (source := stated.source):
        if source.isdecimal() and source not in game.tableau:
            return f"this table has no {game.tableau_word} {source}"
        if source not in game.places or not position[source]:
            return f"there is no card in {game.place_name(source)}"
        if stated.size:
            return f"{game.place_name(source)} does not end in a run of {stated.size}"
    if not isinstance(stated.target, Card):
        return f"no {game.tableau_word} is empty"

    host = deal.suits.spell(stated.target)
    if all(place in (*TURN, CELL) for place in position.places_of(stated.target)):
        place = game.place_name(position.place_of(stated.target))
        return f"{host} is in {place}, so this card cannot go on it"
    return f"{host} is not exposed, so nothing can go on it"


def _why_no_run(deal: Deal, position: Position, moves: list[Move]) -> str | None:
    """Why these moves are refused, if they may mean a run that moves card by card."""
    game = deal.game
    of_runs = [move for move in moves if runs.is_of_a_run(game, position, move)]
    if not of_runs or any(runs.single_moves(game, position, move) for move in moves):
        return None
    for move in of_runs:
        if why := runs.lack_of_room(game, position, move):
            return why
    move = of_runs[0]
    if len({each.card for each in moves}) > 1:
        host = deal.suits.spell(position[move.target][-1])
        return f"no card of the run in {game.place_name(move.source)} can go on {host}"
    return _nearest_miss(deal, runs.uncovered(position, move), [move])


def _why_not_so_far(deal: Deal, position: Position, stated: Stated) -> str:
    """What stops a "bank to", once it has banked all that it can."""
    game = deal.game
    owed, *_ = bank_to.cards_meant(game, position, stated.as_far_as or (), stated.card)
    while moves := bank_to.moves_toward(game, position, owed, last=stated.card):
        position, _ = game.after_forced_moves(position.after(moves[0]))
        owed = bank_to.without(owed, moves[0].card)
    for card in owed:
        tries = [Move(card, place, FOUNDATION) for place in position.places_of(card)]
        if tries and (why := _nearest_miss(deal, position, tries)):
            return why
    return RULED_OUT


def _nearest_miss(deal: Deal, position: Position, moves: list[Move]) -> str | None:
    """Why the likeliest of these moves is refused, if it is.

    Of equal cards, the player means one that is face up and exposed, if there is one.
    """
    game = deal.game

    def remoteness(move: Move) -> tuple[bool, bool, bool]:
        in_reach = game.movable(position, move.source) if move.source in game.places else ()
        is_in_reach = move.card in in_reach
        return move.source in game.face_down, not is_in_reach, move.target not in game.tableau

    refusal = game.refusal(position, min(moves, key=remoteness))
    return refusals.in_words(game, refusal, deal.suits.spell) if refusal else None
