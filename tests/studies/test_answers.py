"""What a study's answer and hints say, and what the composer selects for, against the twin."""

from fortunebook.cards import Card, tagged_cards
from fortunebook.games.foundation.rules import CELL_IN_USE
from fortunebook.games.ids import parse_id
from fortunebook.games.studies import levels, search, shapes
from fortunebook.table import CELL, FOUNDATION, STOCK, WASTE, Move
from fortunebook.teaching.facts import Build
from fortunebook.teaching.obstacles import DeadEnd, NoHome, Stuck
from fortunebook.teaching.studies import purposes, wording
from fortunebook.teaching.studies.refutations import refute
from fortunebook.teaching.studies.study import explained, only_moves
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


def refuted(studies, kind):
    """For each try that fails in this way: the game, the position after its moves, the failure."""
    for study in studies:
        for move in study.tries:
            moves, failure = refute(study, move)
            if isinstance(failure, kind):
                yield study.game, after_legal_moves(study.game, study.start, moves), failure


def cards_to_name(game, start, moves):
    """Each card that moves, followed by its host if it is built."""
    named = []
    for position, move in start.through(moves):
        named += filter(None, [move.card, host_of(game, position, move)])
    return named


def test_a_puzzle_holds_the_answer_that_is_tested_here(composed, studies):
    for puzzle, study in zip(composed, studies, strict=False):
        assert puzzle.solution == study.line
        assert puzzle.study == explained(study, theme_named(study.game, puzzle.study.theme))
        assert puzzle.only_moves == only_moves(study)


def test_every_card_but_the_key_has_a_try_whose_moves_are_legal_and_lose(studies):
    for study in studies:
        game, start = study.game, study.start
        tries = explained(study, None).tries
        others = {move.card for move in game.legal_moves(start)} - {study.key.card}
        assert sorted(each.card for each in tries) == sorted(others)
        assert tries[0].card == study.lure.card
        for each in tries:
            end = after_legal_moves(game, start, each.moves)
            assert each.moves[0].card == each.card
            assert game.forced_move(end) is None
            assert not Twin(game).wins(start.after(each.moves[0]))


def test_the_text_of_a_try_names_its_moves_and_then_the_cards_of_its_failure(studies):
    for study in studies:
        game, start = study.game, study.start
        for move, each in zip(study.tries, explained(study, None).tries, strict=True):
            moves, failure = refute(study, move)
            assert each.moves == moves
            named = [
                *cards_to_name(game, start, moves),
                *(each for each in vars(failure).values() if isinstance(each, Card)),
            ]
            assert tagged_cards(each.text) == named
            for position, played in start.through(moves):
                if is_parking(position, played):
                    assert game.place_name(played.target) in each.text


def test_a_card_with_no_home_never_moves_and_the_card_under_it_stays_buried(studies):
    found = list(refuted(studies, NoHome))
    assert found
    for game, position, failure in found:
        table = written(game, position), failure
        assert failure.card in game.movable(position, position.place_of(failure.card)), table
        assert failure.buried in under(position, failure.card), table
        assert is_due(game, position, failure.buried), table
        assert not failure.cards() & Twin(game).moved(position), table


def test_a_card_that_is_stuck_never_leaves_the_cell_and_blocks_banking(studies, game_name):
    found = list(refuted(studies, Stuck))
    assert bool(found) == (game_name == "foundation")
    for game, position, failure in found:
        table = written(game, position), failure
        assert all(each[CELL] == (failure.card,) for each in Twin(game).reachable(position)), table
        assert failure.blocked not in Twin(game).banked(position), table
        unblocked = Twin(game, cell_blocks=False).moves(position)
        assert (failure.blocked, FOUNDATION) in [(m.card, m.target) for m in unblocked], table


def test_at_a_dead_end_no_card_is_ever_banked(studies):
    with_one = search.solve(*narrow("foundation", "JC KC JP KS | QS QC 10S JS | QW KP KW QP | |"))
    found = list(refuted([with_one, *studies], DeadEnd))
    assert found
    for game, position, failure in found:
        assert game.cards_left(position)
        if failure.blocked:
            banking = Move(failure.blocked, position.place_of(failure.blocked), FOUNDATION)
            assert game.refusal(position, banking).reason == CELL_IN_USE
        assert Twin(game).banked(position) == set(), written(game, position)


def test_the_purpose_of_a_key_is_true_of_the_line(studies):
    checks = {
        purposes.DigsFor: check_digs_for,
        purposes.OpensHome: check_opens_home,
        purposes.Clears: check_clears,
        purposes.ChangesFill: check_changes_fill,
    }
    found = [(study, fact) for study in studies if (fact := purposes.purpose(study))]
    assert len({type(fact) for _, fact in found}) > 1
    for study, fact in found:
        checks[type(fact)](study, fact)
        assert set(tagged_cards(wording.purpose(study.game, fact, study.key.card))) in (
            fact.cards(),
            fact.cards() - {study.key.card},
        )


def under_the_key(study):
    """The cards of a free stock cover nothing."""
    return () if study.key.source == STOCK else under(study.start, study.key.card)


def check_digs_for(study, fact):
    banked = [move.card for move in study.line if move.target == FOUNDATION]
    assert fact.card == next(card for card in banked if card in under_the_key(study))


def check_opens_home(study, fact):
    built = [(move.card, host_of(study.game, position, move)) for position, move in study.played()]
    assert (fact.card, fact.host) in built[1:]
    assert fact.host in (study.key.card, *under_the_key(study))
    assert fact.card == study.key.card or fact.card not in study.start[study.key.source]
    if fact.host == study.key.card:  # "there": the key has not moved on
        until = built.index((fact.card, fact.host), 1)
        assert fact.host not in dict(built[1:until]), written(study.game, study.start)


def check_clears(study, fact):
    assert fact.place == study.key.source
    assert fact.card == next(
        move.card
        for position, move in study.played()
        if move.target == fact.place and not position[fact.place]
    )


def check_changes_fill(study, fact):
    game = study.game
    fill = next(move for position, move in study.played() if move == game.forced_move(position))
    assert study.key.target == WASTE
    assert (fill.card, fill.target) == (fact.card, fact.place)
    assert fact.rather_than == study.start.top(WASTE) != fact.card


def test_room_comes_back_where_and_when_the_answer_says(studies, game_name):
    found = [(study, fact) for study in studies if (fact := purposes.room_back(study))]
    assert found or game_name == "favor"  # its key is hardly ever a move to a space
    for study, fact in found:
        game, key = study.game, study.key
        position, move = next(
            (position, move)
            for position, move in study.played()
            if move.source in (key.target, *game.tableau)
            and not position.after(move)[move.source]
            and not is_parking(position, move)  # which would only take other room
        )
        assert is_parking(study.start, key)
        assert (move.source, move.card) == (fact.place, fact.play.card)
        if isinstance(fact.play, Build):
            assert host_of(game, position, move) == fact.play.host
        else:
            assert move.target == FOUNDATION
        text = wording.room_back(game, fact)
        assert game.place_name(fact.place) in text.lower()
        assert tagged_cards(text) == cards_to_name(game, position, (move,))


def test_why_the_key_works_names_only_the_cards_of_its_facts(composed, studies):
    for puzzle, study in zip(composed, studies, strict=False):
        point = theme_named(study.game, puzzle.study.theme).test(study)
        purpose = purposes.purpose(study)
        facts = filter(None, [point, purpose, purposes.room_back(study)])
        named = set(tagged_cards(puzzle.study.why))
        assert purpose.cards() - {study.key.card} <= named
        assert named <= {card for fact in facts for card in fact.cards()}


def test_the_hints_give_the_theme_then_a_move_that_loses_and_then_the_key(composed):
    for puzzle in composed:
        game, start = puzzle.game, puzzle.deal
        theme, trap, key = puzzle.hints
        titled = [each.name for each in themes_of(game) if each.title in theme.text]
        assert titled == [puzzle.study.theme]
        assert tagged_cards(theme.text) == []

        assert trap.move == puzzle.study.tries[0].moves[0]
        assert tagged_cards(trap.text) == cards_to_name(game, start, (trap.move,))
        assert not Twin(game).wins(game.play(start, trap.move))

        assert tagged_cards(key.text) == list(Twin(game).winners(start))


# What the composer selects for


def neatness(game, position, move):
    """Banking is neater than a build, and a build than any other move."""
    return move.target == FOUNDATION, host_of(game, position, move) is not None


def test_no_move_of_the_key_is_of_a_neater_kind_than_the_first_try_as_printed(composed):
    for puzzle in composed:
        game, start = puzzle.game, puzzle.deal
        moves = [move for move in game.legal_moves(start) if move.card == puzzle.study.key]
        first_try = neatness(game, start, puzzle.study.tries[0].moves[0])
        assert max(neatness(game, start, move) for move in moves) <= first_try


def test_the_first_try_does_not_fail_at_once(composed, studies):
    for puzzle, study in zip(composed, studies, strict=False):
        lure = study.lure
        others = Twin(puzzle.game).moved(puzzle.deal.after(lure)) - {lure.card}
        least = levels.standard_of(puzzle.game, puzzle.difficulty).least_lure_moves
        assert len(others) >= least >= 2, written(puzzle.game, puzzle.deal)


def test_at_most_two_cards_in_five_only_wait_to_be_banked(composed):
    for puzzle in composed:
        game, start = puzzle.game, puzzle.deal
        busy = {move.card for move in game.legal_moves(start)}
        for position, move in start.through(puzzle.solution):
            if move.target != FOUNDATION:
                busy |= {*position.carried(move), position.top(move.target)}
                if not (game.free_stock and move.source == STOCK):
                    busy.add(position.after(move).top(move.source))
        idle = on_the_table(game, start) - busy
        assert 5 * len(idle) <= 2 * game.cards_left(start), written(game, start)


def test_a_study_meets_the_standard_of_its_level(composed):
    for puzzle in composed:
        standard = levels.standard_of(puzzle.game, puzzle.difficulty)
        assert shapes.shape_of(puzzle.game, parse_id(puzzle.id).number).level == puzzle.difficulty
        assert standard.least_par <= puzzle.par <= standard.most_par
        assert len(puzzle.study.critical_moves) >= standard.least_critical_moves
