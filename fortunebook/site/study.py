"""A study that is played by tapping: all that static/study.js looks up.

Positions that differ only in the order of their piles or cells are stored once. So a move names
where its card lands, and the script finds that on the table as it lies:

target  the card on top of a numbered pile, SPACE if that is empty, or the name of any other place
step    a card and its target. The index of a pile stands for a target where only that one will do
key     a move, as "7C 8C" or "7C space". A try that the book tells has its very place: "7C #3"
"""

import functools
import re
from collections.abc import Hashable, Mapping
from typing import Any, NamedTuple, TypeVar

from fortunebook.book.model import Puzzle
from fortunebook.games.diagrams import FORTUNE
from fortunebook.games.referee import Game
from fortunebook.games.studies.definition import NotAStudy
from fortunebook.games.studies.wins_in_par import ParNode, wins_in_par
from fortunebook.language import say, say_plural
from fortunebook.plumbing import notices
from fortunebook.site import markup
from fortunebook.site.table import CardTable, DrawnTable, TableState
from fortunebook.table import FOUNDATION, Move, Place, Position
from fortunebook.teaching.printed import barrier_of, try_text
from fortunebook.teaching.studies import replies
from fortunebook.teaching.studies.replies import Reply
from fortunebook.typeset.chapters.answer_pages.answers import ending_in_words
from fortunebook.typeset.engine.text import escaped
from fortunebook.typeset.engine.theme import Theme

SPACE = "space"
_A_CARD = re.compile(r"(<b .*?</b>)")

T = TypeVar("T", bound=Hashable)


class Tapping(NamedTuple):
    """What templates/study.html needs to play a study."""

    table: DrawnTable
    words: dict[str, str]
    play: dict[str, Any]  # as JSON


class _StoredNode(NamedTuple):
    made: int  # moves, as par counts them
    feet_of_runs: list[str]  # the covered cards that can be picked up
    moves: dict[str, tuple[int, int | None]]  # by key: the index of the reply, and of the next node


class _StoredReply(NamedTuple):
    """Each text is a list of indices into the pieces of HTML."""

    ruling: str
    text: tuple[int, ...]
    steps: tuple[tuple[str, str | int], ...]
    marked: tuple[str, ...]  # the cards of its barrier
    fortune: tuple[tuple[int, ...], ...]  # texts for the end of the game, if this move settles it


class _Numbering(dict[T, int]):
    """Gives each value an index, so that it is stored once."""

    def __missing__(self, value: T) -> int:
        return self.setdefault(value, len(self))


def tapping(theme: Theme, table: CardTable, puzzle: Puzzle) -> Tapping | None:
    """None, with a warning, for a study that was edited into something else."""
    game = puzzle.game
    try:
        nodes = wins_in_par(game, puzzle.deal, puzzle.solution)
    except NotAStudy as cause:
        notices.warn(
            f"study {puzzle.number} {cause}, so it cannot be played by tapping. "
            "Run `fortunebook check --proofs` on the book."
        )
        return None
    par = game.count_moves(puzzle.deal, puzzle.solution)
    store = _Store(theme, table)
    stored = [_stored(store, game, par, node) for node in nodes]
    for reply in _tries(puzzle, nodes[0]):
        card, _, target = reply.moves[0]
        stored[0].moves[f"{card} #{target}"] = store.add(reply, puzzle.deal, names_piles=True), None
    first_moves = game.legal_moves(puzzle.deal)
    turns = {move.source: move.target for move in first_moves if move.source in game.face_down}
    play = {
        "piles": [_pile(game, spot.place, turns) for spot in table.spots],
        "space": SPACE,
        "nodes": stored,
        "replies": list(store.replies),
        "pieces": list(store.pieces),
        "counts": [_count(made, par) for made in range(par + 1)],
    }
    return Tapping(table.drawn([store.longest_piles()]), _words(has_turns=bool(turns)), play)


def _stored(store: "_Store", game: Game, par: int, node: ParNode) -> _StoredNode:
    moves = {}
    for branch in node.branches:
        index = store.add(replies.to_a_move(game, par, node, branch), node.position)
        moves[_key(game, node.position, branch.moves[0])] = index, branch.leads_to
    feet = [card for place in game.tableau for card in game.movable(node.position, place)[:-1]]
    return _StoredNode(node.made, list(map(str, feet)), moves)


def _tries(puzzle: Puzzle, start: ParNode) -> list[Reply]:
    """The book's tries that the search bears out. An edited one may be no try at all."""
    assert puzzle.study
    game, deal = puzzle.game, puzzle.deal
    losing = {_key(game, deal, branch.moves[0]) for branch in start.branches if branch.loses}
    return [
        replies.to_a_loss(each.moves, _isolated(try_text(game, deal, each)), barrier_of(each))
        for each in puzzle.study.tries
        if _key(game, deal, each.moves[0]) in losing
    ]


def _isolated(text: str) -> str:
    """A user may have edited it. No mark of direction in it reaches the words that follow."""
    return f"\N{FIRST STRONG ISOLATE}{escaped(text)}\N{POP DIRECTIONAL ISOLATE}"


def _key(game: Game, position: Position, move: Move) -> str:
    return f"{move.card} {_target(game, position, move)}"


def _target(game: Game, position: Position, move: Move) -> str:
    if move.target in game.tableau:
        return str(position.top(move.target) or SPACE)
    return move.target


def _pile(game: Game, place: Place, turns: Mapping[Place, Place]) -> dict[str, Any]:
    """What a tap on it means. `turns` has the place to which a stock is turned."""
    if place in game.tableau:
        return {}
    if place in (FOUNDATION, FORTUNE):
        return {"target": FOUNDATION, "keeps": True}
    if place in turns:
        return {"target": place, "sendsTo": turns[place]}
    return {"target": place}


def _count(made: int, par: int) -> str:
    # Translators: the moves that a player has made, and par. It has little room.
    return say_plural("{made} of {number} move", "{made} of {number} moves", par, made=made)


def _words(has_turns: bool) -> dict[str, str]:
    how = [say("Tap a card, and then tap its place.")]
    if has_turns:
        how.append(say("To turn a card, tap the stock."))
    how.append(say("After each move, cards that are safe to bank are banked for you."))
    return {
        "how": " ".join(how),
        "refused": say("The rules do not allow that move."),
        "undone": say("The move is taken back."),
        "undo": say("Undo"),
        "restart": say("Start again"),
        "run": say("{move} (with its run)", move="{card}"),
    }


class _Store:
    def __init__(self, theme: Theme, table: CardTable) -> None:
        self._theme = theme
        self._table = table
        self._states = {table.start.position: table.start}  # all that are shown
        self.replies: _Numbering[_StoredReply] = _Numbering()
        self.pieces: _Numbering[str] = _Numbering()
        self._text = functools.cache(self._in_pieces)

    def add(self, reply: Reply, before: Position, names_piles: bool = False) -> int:
        """Its index. The position is the start, or one that an earlier reply has led to."""
        game = self._theme.game
        state = self._states[before]
        steps: list[tuple[str, str | int]] = []
        for move in reply.moves:
            target = _target(game, state.position, move)
            state, (shift,) = self._table.play(state, (move,))
            self._states.setdefault(state.position, state)
            is_fixed = move.target == FOUNDATION or (names_piles and move.target in game.tableau)
            steps.append((str(move.card), shift.target if is_fixed else target))
        stored = _StoredReply(
            reply.ruling,
            self._text(reply.text),
            tuple(steps),
            marked=tuple(sorted(map(str, reply.barrier.cards()))) if reply.barrier else (),
            fortune=tuple(map(self._text, _fortune(game, before, state.position))),
        )
        return self.replies[stored]

    def _in_pieces(self, text: str) -> tuple[int, ...]:
        """A drawn card takes many letters, and the words between cards repeat too."""
        html = markup.marked_up(self._theme, text)
        return tuple(self.pieces[piece] for piece in _A_CARD.split(html) if piece)

    def longest_piles(self) -> TableState:
        """Each as long as it ever gets. What one numbered pile may hold, so may any other."""
        over_time = zip(*(state.piles for state in self._states.values()), strict=True)
        piles = [max(each, key=len) for each in over_time]
        tableau = self._theme.game.tableau
        numbered = [at for at, spot in enumerate(self._table.spots) if spot.place in tableau]
        longest = max((piles[at] for at in numbered), key=len)
        for at in numbered:
            piles[at] = longest
        return self._table.start._replace(piles=tuple(piles))


def _fortune(game: Game, before: Position, after: Position) -> list[str]:
    """Its lines, if the last major is banked between the two."""
    number = game.fortune_won(after)
    if number is None or game.fortune_won(before) is not None:
        return []
    return ending_in_words(number)
