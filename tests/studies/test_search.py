"""The study search against its naive twin."""

from collections import Counter

import pytest

from fortunebook.cards import CARDS
from fortunebook.games import get_game
from fortunebook.games.studies import search, shapes
from fortunebook.games.studies.definition import NotAStudy, variants_of
from fortunebook.table import CELL, CENTER, FOUNDATION
from fortunebook.teaching.continuations import continuations
from fortunebook.teaching.studies.study import only_moves
from tests.helpers.study_twin import Twin, after_legal_moves, destination, narrow, written


class HastyTwin(Twin):
    """It banks whenever it can."""

    def moves(self, position):
        moves = super().moves(position)
        return [move for move in moves if move.target == FOUNDATION] or moves


def movers(game, position):
    return {move.card for move in game.legal_moves(position)}


def assert_is_a_study(game, start, line, par):
    twin = Twin(game)
    table = written(game, start)
    assert len(movers(game, start)) >= 3, table
    assert game.cards_left(start) <= 25, table
    assert twin.winners(start) == {line[0].card}, table
    assert game.is_won(after_legal_moves(game, start, line)), table
    assert sum(twin.cost(*played) for played in start.through(line)) == par, table
    assert twin.par(start) == par, table


def test_a_composed_study_has_one_key_and_the_shortest_par(with_twins):
    for puzzle in with_twins:
        assert puzzle.study.key == puzzle.solution[0].card
        assert_is_a_study(puzzle.game, puzzle.deal, puzzle.solution, puzzle.par)


def test_any_position_is_a_study_or_is_refused_for_a_true_cause(unselected):
    seen = Counter()
    for game, position in unselected:
        try:
            study = search.solve(game, position)
        except NotAStudy as refusal:
            seen[checked_cause(game, position, str(refusal))] += 1
        else:
            assert_is_a_study(game, position, study.line, study.par)
            seen["study"] += 1
    assert set(seen) == {"study", "few movers", "lost", "two keys"}


def checked_cause(game, position, message):
    twin = Twin(game)
    table = f"{written(game, position)}: {message}"
    if len(movers(game, position)) < 3:
        assert "fewer than three" in message, table
        return "few movers"
    if "cannot be won" in message:
        assert not twin.wins(position), table
        return "lost"
    assert "no single key" in message, table
    named = {CARDS[word] for word in message.split() if word in CARDS}
    assert len(named) == 2, table
    for card in named:
        moves = [move for move in twin.moves(position) if move.card == card]
        assert any(twin.wins(position.after(move)) for move in moves), table
    return "two keys"


def test_the_unselected_positions_have_spaces_and_each_other_place_both_full_and_empty(unselected):
    game = unselected[0][0]
    assert any(not position[place] for game, position in unselected for place in game.tableau)
    for place in game.other_places:
        assert {bool(position[place]) for _, position in unselected} == {True, False}, place


def test_a_study_has_a_narrow_table_and_at_most_25_cards(game_name):
    whole = variants_of(get_game(game_name))[0]
    with pytest.raises(NotAStudy, match="narrow table"):
        search.solve(whole, whole.deal(1))
    with pytest.raises(NotAStudy, match="26 cards"):
        search.solve(*shapes.in_shape(whole, shapes.Shape(4, cards=26, suits=4), 1))


def test_the_tries_are_one_legal_move_of_each_other_card(studies):
    for study in studies:
        others = movers(study.game, study.start) - {study.key.card}
        assert sorted(move.card for move in study.tries) == sorted(others)
        assert set(study.tries) <= set(study.game.legal_moves(study.start))


def rivals(game, position, move):
    """The moves of other cards that cannot be undone."""
    return [
        other
        for other in game.legal_moves(position)
        if other.card != move.card and not game.can_be_undone(position, other)
    ]


def test_at_a_critical_move_any_other_card_loses_unless_its_move_can_be_undone(studies):
    assert any(study.critical_moves for study in studies)
    for study in studies:
        game, played = study.game, list(study.played())
        assert 0 not in study.critical_moves
        for at in study.critical_moves:
            position, move = played[at]
            others = rivals(game, position, move)
            assert others, written(game, position)
            for other in others:
                assert not Twin(game).wins(position.after(other)), (written(game, position), other)


def test_at_an_only_move_every_other_move_loses(studies):
    assert any(map(only_moves, studies))
    for study in studies:
        game, played = study.game, list(study.played())
        for at in only_moves(study):
            position, move = played[at]
            winning = [m for m in game.legal_moves(position) if Twin(game).wins(position.after(m))]
            assert winning == [move], written(game, position)


def test_the_continuations_of_a_try_have_just_the_cards_that_can_still_move(studies):
    for study in studies:
        game, twin = study.game, Twin(study.game)
        for move in study.tries:
            position, _ = game.after_forced_moves(study.start.after(move))
            future = continuations(game, position, 10**6, game.legal_moves)
            named = {move.card for _, move in twin.future(position)}  # of a run, only its foot
            assert future.moved == named, written(game, position)
            assert future.banked == twin.banked(position), written(game, position)


def first_moves_in_par(study):
    twin = Twin(study.game)
    return {
        destination(study.start, move)
        for move in twin.moves(study.start)
        if move.card == study.key.card
        if twin.par(study.start.after(move)) == study.par - twin.cost(study.start, move)
    }


def test_the_search_knows_whether_another_move_of_the_key_makes_par(studies):
    for study in studies:
        named = {
            destination(study.start, move) for move in (study.key, study.other_first_move) if move
        }
        found = first_moves_in_par(study)
        assert named <= found and len(named) == min(len(found), 2), written(study.game, study.start)


def test_every_win_in_par_starts_with_the_printed_move(with_twins, studies):
    assert [study.other_first_move for study in studies[: len(with_twins)]] == [None] * len(
        with_twins
    )


def test_no_win_does_without_a_point(studies):
    for study in studies:
        played = list(study.played())
        for position, move in {played[found.at] for found in study.points.values()}:
            twin = Twin(study.game, without=(move.card, destination(position, move)))
            assert not twin.wins(study.start), (written(study.game, study.start), move)


def test_the_search_knows_which_moves_of_a_line_are_needed(studies):
    verdicts = set()
    for study in studies:
        game, start = study.game, study.start
        for position, move in study.played():
            end = destination(position, move)
            is_a_shift = {move.source, move.target} == {CENTER, CELL}
            if end not in (FOUNDATION, "space") and not is_a_shift:
                is_needed = search.is_needed(game, start, position, move)
                assert is_needed != Twin(game, without=(move.card, end)).wins(start), written(
                    game, start
                )
                verdicts.add(is_needed)
    assert verdicts == {True, False}


@pytest.mark.parametrize(
    ("name", "table", "key", "par", "hasty_par"),
    [
        ("foundation", "15 QP KP QC JS | 9S 13 10S KW KS | QS QW KC 16 14 | |", "KS", 6, 6),
        # In the others, a card that could be banked must be held back.
        ("foundation", "10S QS JS QC 9S KS | 7C 7S 8S 6C KC | 8C JC 9C 10C 6S | |", "KC", 14, None),
        ("foundation", "5 10P 7P QS 8 KS | QP QW 7 9P KW JS | KP 9 6 JP 8P | |", "KS", 8, None),
        ("foundation", "QC 7S KC KS 9C 9S | 8S 8C 10S JC QS | 5S 10C 6S 4S JS | |", "QS", 17, 19),
        ("favor", "JS JD | 7D QD | 10S | 10D QS 9D KS 8D | KD 6D", "6D", 2, None),
        ("favor", "KH 10C | 8C JC | 7C | 10H KC QH 9C JH | 9H QC", "QC", 1, None),
    ],
)
def test_known_studies(name, table, key, par, hasty_par):
    game, start = narrow(name, table)
    study = search.solve(game, start)
    assert (study.key.card, study.par) == (CARDS[key], par)
    assert_is_a_study(game, start, study.line, par)
    assert HastyTwin(game).par(start) == hasty_par
