"""The point of each theme, and what its lesson says of the rules, against the naive twin."""

import re
from itertools import pairwise

import pytest

from fortunebook.cards import tagged_cards
from fortunebook.games import get_game
from fortunebook.games.answers.notation import study_steps
from fortunebook.table import FOUNDATION, STOCK, WASTE, Move, parse_moves
from fortunebook.teaching.facts import Bank, Build, Park, play_of
from fortunebook.teaching.studies import wording
from fortunebook.teaching.studies.themes import theme_named, themes_of
from tests.helpers.study_twin import (
    Twin,
    after_legal_moves,
    host_of,
    is_due,
    is_parking,
    narrow,
    on_the_table,
    under,
    written,
)
from tests.helpers.support import cards


def points_of(studies, theme):
    """The studies that have a theme, each with its point."""
    test = theme_named(studies[0].game, theme).test
    found = [(study, point) for study in studies if (point := test(study))]
    assert found
    return found


def only(name):
    return pytest.mark.parametrize("game_name", [name])


def at_step(study, number):
    """The position before a step of the printed answer, and the step's first move."""
    steps = study_steps(study.game, study.start, study.line, study.critical_moves)
    (step,) = [step for step in steps if step.number == number]
    return list(study.played())[step.first_move]


def builds(study):
    """Each card that the line builds, with its host."""
    hosts = [(move.card, host_of(study.game, position, move)) for position, move in study.played()]
    return [(card, host) for card, host in hosts if host]


def fills(study):
    return [move for position, move in study.played() if move == study.game.forced_move(position)]


def cards_on(position, card):
    return len(position[position.place_of(card)]) - len(under(position, card)) - 1


def test_a_composed_study_has_the_theme_that_it_is_given_and_says_its_point(composed, studies):
    game = composed[0].game
    assert {puzzle.study.theme for puzzle in composed} == {each.name for each in themes_of(game)}
    for puzzle, study in zip(composed, studies, strict=False):
        point = theme_named(game, puzzle.study.theme).test(study)
        assert wording.point(puzzle.game, point) in puzzle.study.why


def test_the_sentence_of_a_point_names_just_its_cards(studies):
    for theme in themes_of(studies[0].game):
        for study, point in points_of(studies, theme.name):
            text = wording.point(study.game, point)
            needed = {point.rival} if hasattr(point, "rival") else point.cards()
            assert needed <= set(tagged_cards(text)) <= point.cards()
            if hasattr(point, "step"):
                said = re.search(r"step (\d+)", text)
                assert point.step == (int(said[1]) if said else 1)
            if hasattr(point, "place"):
                assert study.game.place_name(point.place) in text


@only("foundation")
def test_the_first_try_would_win_if_the_cell_did_not_block(studies):
    for study, point in points_of(studies, "cell"):
        tried = study.start.after(study.lure)
        assert point.card == study.lure.card
        assert not Twin(study.game).wins(tried)
        assert Twin(study.game, cell_blocks=False).wins(tried)


@only("foundation")
def test_a_run_is_turned_over(studies):
    for study, point in points_of(studies, "run"):
        run, size = point.run, len(point.run)
        assert size > 1
        assert all(study.game.goes_on(card, host) for card, host in pairwise(run))
        assert any(
            position[move.source][-size:] == run[::-1]
            and after_legal_moves(study.game, position, study.line[at : at + size])[move.target]
            == position[move.target] + run
            for at, (position, move) in enumerate(study.played())
            if move.target in study.game.tableau
        ), written(study.game, study.start)


@only("foundation")
def test_the_majors_cannot_all_be_banked_from_the_nearer_end(studies):
    for study, point in points_of(studies, "majors"):
        game, start = study.game, study.start
        majors = [card for card in on_the_table(game, start) if card.is_major]
        banked = [move.card for move in study.line if move.target == FOUNDATION]
        assert {point.near, point.far} == {min(majors), max(majors)}
        assert point.far == next(card for card in banked if card.is_major)
        assert cards_on(start, point.near) < cards_on(start, point.far)
        assert any(point.near in start[move.source] for move in study.tries)
        assert not Twin(game, withheld=point.far).wins(start)


@only("foundation")
def test_the_build_to_leave_alone_is_legal_and_loses(studies):
    for study, point in points_of(studies, "build"):
        position, played = at_step(study, point.step)
        card, host = point.build.card, point.build.host
        build = Move(card, position.place_of(card), position.place_of(host))
        assert is_parking(position, played)
        assert host_of(study.game, position, build) == host
        assert not Twin(study.game).wins(study.game.play(position, build))


@only("favor")
def test_a_pile_gets_another_card_by_waiting(studies):
    for study, point in points_of(studies, "waste"):
        game, start = study.game, study.start
        (hasty,) = [move for move in study.tries if move.source == point.place]
        emptied = start.after(hasty)
        assert not emptied[point.place]
        assert game.after_forced_moves(emptied)[0][point.place] == (point.now,)
        assert next(fill.card for fill in fills(study) if fill.target == point.place) == point.later
        assert point.now != point.later
        if point.guest:
            played = [play_of(game, position, move) for position, move in study.played()]
            assert Build(point.guest, point.later) in played


@only("favor")
def test_the_card_to_hold_back_can_be_banked_and_that_loses(studies):
    for study, point in points_of(studies, "hold"):
        position, played = at_step(study, point.step)
        bank = Move(point.card, position.place_of(point.card), FOUNDATION)
        assert played.target != FOUNDATION
        assert not Twin(study.game).wins(study.game.play(position, bank))


@only("favor")
def test_there_is_no_win_without_the_space_at_the_end(studies):
    for study, point in points_of(studies, "space"):
        position, move = next(
            (position, move)
            for position, move in study.played()
            if is_parking(position, move) and move != study.game.forced_move(position)
        )
        assert move.card == point.card
        assert position[STOCK] == position[WASTE] == ()
        assert not Twin(study.game, spaces_take=False).wins(study.start)


@only("ali-baba")
def test_the_space_must_go_to_the_key_and_not_to_its_rival(studies):
    for study, point in points_of(studies, "space"):
        game, start = study.game, study.start
        parks = {move.card: move for move in game.legal_moves(start) if is_parking(start, move)}
        assert (point.card, point.rival) == (study.key.card, study.lure.card)
        assert is_parking(start, study.key)
        assert Twin(game).wins(start.after(parks[point.card]))
        assert not Twin(game).wins(start.after(parks[point.rival]))


@only("ali-baba")
def test_the_rival_for_the_space_has_the_fate_that_is_told(studies):
    for study, point in points_of(studies, "space"):
        taking = [each for each in study.played() if point.rival in each[0].carried(each[1])]
        position, move = taking[0]
        assert isinstance(point.fate, Park) == any(is_parking(*each) for each in taking)
        if isinstance(point.fate, Build):
            assert point.fate == Build(move.card, host_of(study.game, position, move))
        if isinstance(point.fate, Bank):
            assert (move.card, move.target) == (point.rival, FOUNDATION)


@only("ali-baba")
def test_a_run_moves_as_one_and_there_is_no_win_card_by_card(studies):
    for study, point in points_of(studies, "run"):
        runs = [position.carried(move) for position, move in study.played()]
        assert point.foot != point.top
        assert (point.foot, point.top) in [(run[0], run[-1]) for run in runs]
        assert not Twin(study.game, runs=False).wins(study.start)


@only("ali-baba")
def test_the_key_gives_the_space_back(studies):
    for study, point in points_of(studies, "loan"):
        key = study.key
        assert point.card == key.card
        assert is_parking(study.start, key)
        position, move = next(each for each in [*study.played()][1:] if each[1].card == key.card)
        assert host_of(study.game, position, move) == point.host
        assert position.after(move)[key.target] == (), written(study.game, study.start)


@only("ali-baba")
def test_cards_of_the_stock_join_two_others_and_banking_the_stock_cannot_win(studies):
    for study, point in points_of(studies, "bridge"):
        joined = (point.host, *point.bridge, point.card)
        assert point.bridge and set(point.bridge) <= set(study.start[STOCK])
        assert point.card not in study.start[STOCK]
        assert any(
            joined == position[place][at : at + len(joined)]
            for position, _ in study.played()
            for place in study.game.tableau
            for at in range(len(position[place]))
        ), written(study.game, study.start)
        assert not Twin(study.game, stock_builds=False).wins(study.start)


def loses_somewhere(study, is_of_the_kind):
    """Whether a move of some kind is legal at any point of the line, and loses."""
    twin = Twin(study.game)
    return any(
        is_of_the_kind(position, move) and not twin.wins(position.after(move))
        for position, _ in study.played()
        for move in twin.moves(position)
    )


def wins_from_either_end(study):
    majors = sorted(card for card in on_the_table(study.game, study.start) if card.is_major)
    return all(Twin(study.game, withheld=end).wins(study.start) for end in majors[:1] + majors[-1:])


# For each theme, a reason that a study cannot have it.
LACKS = {
    ("foundation", "cell"): lambda study: (
        not Twin(study.game, cell_blocks=False).wins(study.start.after(study.lure))
    ),
    ("foundation", "run"): lambda study: all(
        first[1:] != second[1:] or first.target == FOUNDATION
        for first, second in pairwise(study.line)
    ),
    ("foundation", "majors"): wins_from_either_end,
    ("foundation", "build"): lambda study: (
        not loses_somewhere(study, lambda position, move: host_of(study.game, position, move))
    ),
    ("favor", "waste"): lambda study: all(
        study.start.after(move)[move.source] for move in study.tries
    ),
    ("favor", "hold"): lambda study: (
        not loses_somewhere(study, lambda _, move: move.target == FOUNDATION)
    ),
    ("favor", "space"): lambda study: Twin(study.game, spaces_take=False).wins(study.start),
    ("ali-baba", "space"): lambda study: (
        not (is_parking(study.start, study.key) and is_parking(study.start, study.lure))
    ),
    ("ali-baba", "run"): lambda study: Twin(study.game, runs=False).wins(study.start),
    ("ali-baba", "loan"): lambda study: study.key.card not in dict(builds(study)),
    ("ali-baba", "bridge"): lambda study: Twin(study.game, stock_builds=False).wins(study.start),
}


def test_every_theme_is_tested_here(game_name):
    names = {theme.name for theme in themes_of(get_game(game_name))}
    assert names == {theme for name, theme in LACKS if name == game_name}


@pytest.mark.parametrize(("game_name", "theme"), LACKS)
def test_a_study_without_a_theme_has_no_such_point(studies, game_name, theme):
    lacking = list(filter(LACKS[game_name, theme], studies))
    assert lacking
    for study in lacking:
        assert theme_named(study.game, theme).test(study) is None, written(study.game, study.start)


# What the lessons say of the rules


def played(name, table, line):
    game, start = narrow(name, table)
    return game, after_legal_moves(game, start, parse_moves(line))


def banks(game, position):
    return {move.card for move in game.legal_moves(position) if move.target == FOUNDATION}


def test_a_dig_with_the_center_and_the_cell_may_be_unable_to_bank_its_card():
    game, dug = played("foundation", "QC KS KW | QS KP | QW KC | |", "KW 1 center, KS 1 cell")
    assert is_due(game, dug, dug.top("1"))
    assert banks(game, dug) == set()


def test_one_home_is_enough_for_a_run_and_its_buried_end_comes_to_the_top():
    _, after = played("foundation", "10C JC QC | KC | KS | |", "QC 1 2, JC 1 2, 10C 1 2")
    assert list(after["2"]) == cards("KC QC JC 10C")


def test_both_the_lowest_and_the_highest_major_can_be_banked():
    assert banks(*narrow("foundation", "7 | 8 | 9 | |")) == set(cards("7 9"))


def test_a_build_covers_its_host():
    game, after = played("foundation", "QS KC | KS | JC QC | |", "QC 3 1")
    assert not {move.card for move in game.legal_moves(after)} & set(cards("QS KC"))


def test_the_moment_of_emptying_a_pile_chooses_its_fill():
    table = "QC | KC | KS | QS | JS"
    for line, fill in [("QC 1 2", "QS"), ("JS stock waste, QC 1 2", "JS")]:
        game, emptied = played("favor", table, line)
        assert game.legal_moves(emptied) == [Move(*cards(fill), WASTE, "1")]


@only("favor")
def test_a_card_that_waits_on_a_pile_can_be_banked_later(studies):
    checked = 0
    for study in studies:
        for position, move in study.played():
            after, _ = study.game.after_forced_moves(position.after(move))
            waiting = banks(study.game, position) - {move.card, position.top(WASTE)}
            assert waiting <= banks(study.game, after)
            checked += len(waiting)
    assert checked


def test_once_the_stock_and_the_waste_are_gone_a_pile_stays_empty_and_takes_any_card():
    game, emptied = played("favor", "QC | KC | QS KS | |", "QC 1 2")
    assert game.forced_move(emptied) is None
    takers = {move.card for move in game.legal_moves(emptied) if move.target == "1"}
    assert takers == set(cards("QC KS"))


def test_any_card_can_go_to_the_space_and_then_it_is_gone():
    game, start = narrow("ali-baba", "QC KS | QS KC | | QH KH")
    parks = [move for move in game.legal_moves(start) if move.target == "3"]
    assert {move.card for move in parks} == set(cards("KS KC QH KH"))
    for move in parks:
        assert all(start.after(move)[place] for place in game.tableau)


def test_cards_gathered_on_a_card_go_with_it_to_one_home():
    _, after = played("ali-baba", "QC | KC | JC | 10C", "JC 3 1, 10C stock 1, QC 1 2")
    assert list(after["2"]) == cards("KC QC JC 10C")


def test_a_space_that_was_lent_can_be_used_again():
    line = "QC 1 3, KS 1 foundation, QC 3 1, KH 2 3"
    _, after = played("ali-baba", "KC KS QC | QH KH | |", line)
    assert list(after["3"]) == cards("KH")


def test_a_card_of_the_stock_joins_two_that_are_two_ranks_apart():
    game, start = narrow("ali-baba", "KC | KS JC | KH | QC")
    assert game.refusal(start, *parse_moves("JC 2 1"))
    after = after_legal_moves(game, start, parse_moves("QC stock 1, JC 2 1"))
    assert list(after["1"]) == cards("KC QC JC")
