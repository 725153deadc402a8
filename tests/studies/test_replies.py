"""What a player is told of each move of a study, against the naive twin of the search."""

import functools
import re
from collections import Counter
from pathlib import Path

import pytest

import fortunebook
from fortunebook.games.studies import search, wins_in_par
from fortunebook.games.studies.definition import NotAStudy
from fortunebook.table import CELL, FOUNDATION
from fortunebook.teaching.studies import replies
from fortunebook.teaching.studies.refutations import Immovable
from fortunebook.teaching.studies.replies import Ruling
from tests.helpers.study_twin import (
    Twin,
    after_legal_moves,
    is_due,
    narrow,
    under,
    written,
)

DATA = Path(__file__).parents[1] / "data"
BOOKS = ("format3/studies.json", "format4/book.json", "format4/freecell.json")
MANY_WAYS = (
    "9S 10H 7S | 5D 7H | JH KH | QS 8H | 6D 9D | 10S 4D JS 9H | KD JD 8D QD QH 6H 10D 7D 8S KS"
)


@functools.cache
def saved_studies():
    puzzles = [each for name in BOOKS for each in fortunebook.load_book(DATA / name).studies]
    return [each for puzzle in puzzles for each in (puzzle, *puzzle.nested.values())]


def all_replies(game, start, line):
    """The nodes, and each branch with its node and its reply."""
    nodes = wins_in_par.wins_in_par(game, start, line)
    par = game.count_moves(start, line)
    return nodes, [
        (node, branch, replies.to_a_move(game, par, node, branch))
        for node in nodes
        for branch in node.branches
    ]


def of_a_game(name):
    return [each for each in saved_studies() if each.game.name == name]


def landing(game, position, move):
    """A move, but for which pile it goes to."""
    if move.target in game.tableau:
        return move.card, position.top(move.target)
    return move.card, move.target


def assert_holds_together(game, start, line):
    """Each legal move has a reply, whose moves are legal, and those that stand end in par."""
    nodes, found = all_replies(game, start, line)
    par = game.count_moves(start, line)
    assert (nodes[0].position, nodes[0].made) == (start, 0)
    for position, _, _, branches in nodes:
        legal = {landing(game, position, move) for move in game.legal_moves(position)}
        assert Counter(landing(game, position, each.moves[0]) for each in branches) == Counter(
            legal
        )
    can_go_on = set()
    for node, branch, reply in found:
        end = after_legal_moves(game, node.position, reply.moves)
        assert not game.forced_move(end)
        made = node.made + game.count_moves(node.position, reply.moves)
        if reply.ruling == Ruling.WINS:
            assert game.is_won(end)
            assert made == par
        elif reply.ruling == Ruling.KEEPS_PAR:
            assert game.shape(end) == game.shape(nodes[branch.leads_to].position)
            assert made == nodes[branch.leads_to].made <= par
        else:
            assert reply.text.endswith("taken back.")
            continue
        assert game.count_moves(node.position, reply.moves) == game.counts_for_par(
            node.position, reply.moves[0]
        )
        can_go_on.add(node.position)
    assert len(can_go_on) == len(nodes)
    return found


def assert_line_is_followed(game, start, line):
    """A player who copies it passes over only the banking and fills that were done already."""
    nodes = wins_in_par.wins_in_par(game, start, line)
    node, done = nodes[0], Counter()
    for position, move in start.through(line):
        if move == game.forced_move(position) or done[move.card, move.target]:
            continue
        wanted = landing(game, position, move)
        (branch,) = (
            each for each in node.branches if landing(game, node.position, each.moves[0]) == wanted
        )
        assert branch.least == game.count_moves(start, line)
        if branch.is_the_end:
            return
        done.update((each.card, FOUNDATION) for each in branch.moves if each.target == FOUNDATION)
        node = nodes[branch.leads_to]
    pytest.fail(f"the line does not win: {written(game, start)}")


def test_every_legal_move_has_a_reply_and_every_move_that_stands_leads_to_a_win_in_par(game_name):
    for puzzle in of_a_game(game_name):
        found = assert_holds_together(puzzle.game, puzzle.deal, puzzle.solution)
        assert not {Ruling.NOT_FOLLOWED, Ruling.UNKNOWN} & {reply.ruling for *_, reply in found}
        first = {
            reply.moves[0].card
            for node, _, reply in found
            if node.position == puzzle.deal and reply.ruling != Ruling.LOSES
        }
        assert first == {puzzle.study.key}
        for node, _, reply in found:
            is_key = node.position == puzzle.deal and reply.moves[0].card in first
            assert ("found the key" in reply.text) == is_key


def test_the_printed_line_can_be_played(game_name):
    for puzzle in of_a_game(game_name):
        assert_line_is_followed(puzzle.game, puzzle.deal, puzzle.solution)


def smallest(name, count):
    return sorted(of_a_game(name), key=lambda each: each.game.cards_left(each.deal))[:count]


def test_a_reply_says_truly_how_long_the_best_win_is(game_name):
    seen = set()
    for puzzle in smallest(game_name, 4):
        game = puzzle.game
        _, found = all_replies(game, puzzle.deal, puzzle.solution)
        for node, _, reply in found:
            twin, move = Twin(game), reply.moves[0]
            rest = twin.par(node.position.after(move))
            seen.add(reply.ruling)
            if rest is None:
                assert reply.ruling == Ruling.LOSES
                continue
            best = node.made + twin.cost(node.position, move) + rest
            if best == puzzle.par:
                assert reply.ruling in (Ruling.KEEPS_PAR, Ruling.WINS)
            else:
                assert reply.ruling == Ruling.LONGER
                assert f"take at least {best} moves in all, and par is {puzzle.par}." in reply.text
    assert seen >= {Ruling.LOSES, Ruling.LONGER, Ruling.KEEPS_PAR}


def test_a_barrier_holds_however_the_game_goes_on(game_name):
    kinds = set()
    for puzzle in smallest(game_name, 6):
        game = puzzle.game
        for node, _, reply in all_replies(game, puzzle.deal, puzzle.solution)[1]:
            if barrier := reply.barrier:
                assert_is_a_barrier(game, node.position.after(reply.moves[0]), barrier)
                assert set(re.findall(r"\{\w+\}", reply.text)) >= {c.tag for c in barrier.cards()}
                kinds.add(barrier.topic)
    assert kinds == ({"immovable", "blocked"} if game_name == "foundation" else {"immovable"})


def assert_is_a_barrier(game, lost, barrier):
    twin = Twin(game)
    future = twin.future(lost)
    moved = {card for position, move in future for card in position.carried(move)}
    assert barrier.wanted not in {move.card for _, move in future if move.target == FOUNDATION}
    if isinstance(barrier, Immovable):
        assert barrier.card not in moved
        assert barrier.wanted in under(lost, barrier.card)
        return
    ready = [
        position
        for position in twin.reachable(lost)
        if position.top(position.place_of(barrier.wanted)) == barrier.wanted
        and is_due(game, position, barrier.wanted)
    ]
    assert ready
    assert all(position[CELL] for position in ready)
    if barrier.stuck:
        assert lost[CELL] == (barrier.stuck,)
        assert barrier.stuck not in moved


def test_no_reply_names_a_pile_by_its_number(game_name):
    for puzzle in of_a_game(game_name):
        for *_, reply in all_replies(puzzle.game, puzzle.deal, puzzle.solution)[1]:
            assert not re.search(r"(pile|column) \d", reply.text, re.IGNORECASE)


def test_past_the_limit_a_win_in_par_is_still_called_one(monkeypatch):
    monkeypatch.setattr(wins_in_par, "MOST_BRANCHES", 0)
    game, start = narrow("favor", MANY_WAYS)
    line = search.solve(game, start).line
    found = assert_holds_together(game, start, line)
    assert_line_is_followed(game, start, line)
    cut = [(node, reply) for node, _, reply in found if reply.ruling == Ruling.NOT_FOLLOWED]
    assert len(found) < 200
    for node, reply in cut[-2:]:
        best = game.count_moves(node.position, reply.moves)
        best += Twin(game).par(after_legal_moves(game, node.position, reply.moves))
        assert node.made + best == game.count_moves(start, line)
        assert "also wins in par" in reply.text
    assert cut


def test_a_search_that_gives_up_claims_nothing(monkeypatch):
    studies = [(each.game, each.deal, each.solution) for each in saved_studies()]
    true = {
        (node.position, reply.moves[0]): reply.ruling
        for study in studies
        for node, _, reply in all_replies(*study)[1]
    }
    monkeypatch.setattr(search, "BOOK_BUDGET", 30)
    rulings = set()
    for study in studies:
        try:
            _, found = all_replies(*study)
        except NotAStudy as refusal:
            rulings.add(str(refusal))
            continue
        for node, _, reply in found:
            rulings.add(reply.ruling)
            if reply.ruling == Ruling.UNKNOWN:
                assert "It is not known" in reply.text
            else:
                assert reply.ruling == true.get((node.position, reply.moves[0]), reply.ruling)
    assert rulings >= {Ruling.UNKNOWN, "has an answer that is not proven to be a shortest win"}


def test_an_answer_that_is_not_the_shortest_is_refused():
    puzzle = of_a_game("foundation")[0]
    game, start = puzzle.game, puzzle.deal
    _, found = all_replies(game, start, puzzle.solution)
    detour = next(
        reply.moves
        for node, _, reply in found
        if node.position == start and reply.ruling == Ruling.LONGER
    )
    after = after_legal_moves(game, start, detour)
    longer = detour + search.shortest_within(game, after, None, 10_000).solution
    with pytest.raises(NotAStudy, match="shortest"):
        wins_in_par.wins_in_par(game, start, longer)
