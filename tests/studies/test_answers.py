"""Each sentence of a study's tries and hints, against the naive twin."""

import re
from collections import Counter

import pytest

from fortunebook.cards import TAG, Card, tagged_cards
from fortunebook.games.answers.notation import study_steps
from fortunebook.games.ids import parse_id
from fortunebook.games.studies import records, search
from fortunebook.table import CELL, CENTER
from fortunebook.teaching.facts import fact_from_json
from fortunebook.teaching.printed import texts_of_tries
from fortunebook.teaching.studies import study as teaching
from fortunebook.teaching.studies.refutations import Blocked, Immovable, NoFurther, refute
from fortunebook.teaching.studies.themes import theme_named
from fortunebook.teaching.studies.wording import in_a_row
from tests.helpers.study_twin import (
    Twin,
    after_legal_moves,
    host_of,
    is_due,
    is_parking,
    under,
    written,
)


def explained(study):
    return teaching.explained(study, teaching.without_a_point(study), list(refute(study)))


def refuted(studies, kind):
    """For each try with such a barrier: the game, the position after the try alone, the barrier."""
    for study in studies:
        for moves, barrier in refute(study):
            if isinstance(barrier, kind):
                yield study.game, study.start.after(moves[0]), barrier


def cards_to_name(game, start, moves):
    """Each card that moves, followed by its host if it is built."""
    named = []
    for position, move in start.through(moves):
        named += filter(None, [move.card, host_of(game, position, move)])
    return named


def test_every_card_but_the_key_has_a_try_whose_moves_are_legal_and_lose(studies):
    for study in studies:
        game, start = study.game, study.start
        tries = explained(study).tries
        others = {move.card for move in game.legal_moves(start)} - {study.key.card}
        assert sorted(each.card for each in tries) == sorted(others)
        assert tries[0].card == study.lure.card
        for each in tries:
            end = after_legal_moves(game, start, each.moves)
            assert each.moves[0].card == each.card
            assert game.forced_move(end) is None
            assert not Twin(game).wins(start.after(each.moves[0]))


def test_the_text_of_a_try_names_its_moves_and_then_the_cards_of_its_barrier(studies):
    for study in studies:
        game, start = study.game, study.start
        for each in explained(study).tries:
            moved = cards_to_name(game, start, each.moves)
            named = tagged_cards(each.text)
            assert named[: len(moved)] == moved
            assert set(named[len(moved) :]) == fact_from_json(each.facts).cards()
            for position, played in start.through(each.moves):
                if is_parking(position, played):
                    assert game.place_name(played.target) in each.text


def test_a_try_ends_where_the_card_that_it_never_banks_is_due(studies):
    for study in studies:
        for moves, barrier in refute(study):
            end = after_legal_moves(study.game, study.start, moves)
            assert isinstance(barrier, NoFurther) or is_due(study.game, end, barrier.wanted)


def test_no_play_finds_a_place_for_an_immovable_card(studies):
    found = list(refuted(studies, Immovable))
    assert found
    for game, position, barrier in found:
        table = written(game, position), barrier
        assert barrier.wanted in under(position, barrier.card), table
        assert not barrier.cards() & Twin(game).moved(position), table


def test_no_play_reaches_a_blocked_card_with_the_cell_empty(studies, game_name):
    found = list(refuted(studies, Blocked))
    assert bool(found) == (game_name == "foundation")
    for game, position, barrier in found:
        table = written(game, position), barrier
        future = list(Twin(game).reachable(position))
        reached = [
            each
            for each in future
            if barrier.wanted in map(each.top, game.places) and is_due(game, each, barrier.wanted)
        ]
        assert reached and all(each[CELL] for each in reached), table
        assert barrier.wanted not in Twin(game).banked(position), table
        if barrier.stuck:
            assert all(each[CELL] == (barrier.stuck,) for each in future), table


def test_where_no_one_card_is_the_trouble_no_play_banks_more(studies, game_name):
    for study in studies:
        for moves, barrier in refute(study):
            if isinstance(barrier, NoFurther):
                future = Twin(study.game).reachable(study.start.after(moves[0]))
                end = after_legal_moves(study.game, study.start, moves)
                assert study.game.cards_left(end) == min(map(study.game.cards_left, future))


def test_each_try_of_a_composed_study_ends_with_a_card_that_is_never_banked(with_twins):
    for puzzle in with_twins:
        for each in puzzle.study.tries:
            assert isinstance(fact_from_json(each.facts), Immovable | Blocked)


def test_a_move_is_called_forced_just_where_there_is_no_other(studies, game_name):
    count = 0
    for study in studies:
        game = study.game
        for each in explained(study).tries:
            forced = 0
            for position, move in list(study.start.through(each.moves))[1:]:
                others = set(game.legal_moves(position)) - {move}
                is_alone = all({other.source, other.target} == {CENTER, CELL} for other in others)
                forced += is_alone and Twin(game).cost(position, move)
            assert each.text.count("(forced)") == forced, each.text
            count += forced
    assert count or game_name == "favor"  # there a card can nearly always be turned


def test_a_move_is_said_to_take_its_run_just_where_it_does(studies, game_name):
    count = 0
    for study in studies:
        runs = sum(len(position.carried(move)) > 1 for position, move in study.played())
        assert in_a_row(study.game, study.played()).count("(with its run)") == runs
        count += runs
    assert bool(count) == (game_name == "ali-baba")


def test_tries_that_fail_alike_are_told_once(with_twins):
    shortened = 0
    for puzzle in with_twins:
        tries = puzzle.study.tries
        texts = texts_of_tries(puzzle.game, puzzle.deal, tries)
        barriers = list(dict.fromkeys(fact_from_json(each.facts) for each in tries))
        for barrier in barriers:
            first, *alike = (each for each in tries if fact_from_json(each.facts) == barrier)
            assert texts.pop(0) == first.text
            if alike:
                text = texts.pop(0)
                named = [cards_to_name(puzzle.game, puzzle.deal, each.moves[:1]) for each in alike]
                assert tagged_cards(text) == [card for cards in named for card in cards]
                assert text.endswith("? The same thing goes wrong.")
            shortened += len(alike)
        assert texts == []
    assert shortened


def test_the_first_hint_asks_about_what_stops_the_most_tempting_try(with_twins):
    for puzzle in with_twins:
        start, text = puzzle.deal, puzzle.hints[0].text
        barrier = fact_from_json(puzzle.study.tries[0].facts)
        named = tagged_cards(text)
        assert text.endswith("?") and named and set(named) <= barrier.cards()
        if re.search("is in the way of|must get past|is buried under|keeps you from", text):
            assert named[:: -1 if re.search("past|under", text) else 1] == [
                barrier.card,
                barrier.wanted,
            ]
            assert barrier.wanted in under(start, barrier.card) and barrier.card != puzzle.study.key
        if "must get out of the cell" in text:
            assert start[CELL] == (named[0],)


def test_the_second_hint_asks_about_the_point_and_the_third_gives_the_key(with_twins):
    for puzzle in with_twins:
        _, question, key = puzzle.hints
        point = fact_from_json(puzzle.study.facts).point
        assert question.text.endswith("?")
        assert set() < set(tagged_cards(question.text)) <= point.cards()
        assert tagged_cards(key.text) == [puzzle.study.key]


def test_a_key_with_two_moves_in_par_is_said_to_have_them():
    game, start = parse_id("S7X7S-EN62P").dealt()
    study = search.solve(game, start)
    assert study.key.card == Card(13, "W")
    assert explained(study).why.endswith("{KW} on {QW} also wins in par.")


def test_at_a_printed_mark_moving_any_other_card_loses(studies):
    later = 0
    for study in studies:
        game, played = study.game, list(study.played())
        for step in study_steps(game, study.start, study.line, study.critical_moves):
            if step.only_move:
                position, move = played[step.first_move]
                others = [each for each in game.legal_moves(position) if each.card != move.card]
                assert not any(Twin(game).wins(position.after(each)) for each in others)
                later += step.number > 1
    assert later


@pytest.mark.parametrize(
    ("printed", "card"), [("E5W1N-27TQR-Z2W7E-4", "9H"), ("E4KK4-VNXRH-RB896-Z", "JS")]
)
def test_a_critical_move_has_no_mark_if_a_move_that_can_be_undone_wins_too(printed, card):
    study = search.solve(*parse_id(printed).dealt())
    (at,) = (at for at in study.critical_moves if str(study.line[at].card) == card)
    found = study_steps(study.game, study.start, study.line, study.critical_moves)
    assert [step.only_move for step in found if step.first_move == at] == [False]


def test_a_card_is_plainly_called_stuck_only_if_the_try_leaves_it_on_top(studies):
    for study in studies:
        for each in explained(study).tries:
            if isinstance(barrier := fact_from_json(each.facts), Immovable):
                end = after_legal_moves(study.game, study.start, each.moves)
                is_on_top = barrier.card in map(end.top, study.game.places)
                assert ("even if you uncover it" in each.text) != is_on_top


def test_the_point_does_not_spell_out_the_key_that_follows_it():
    study = search.solve(*parse_id("E1X26-GZH2J-Q").dealt(), motifs=[records.HOLD])
    why = teaching.idea(study, theme_named(study.game, "hold"))
    assert teaching.explained(study, why, []).why == (
        f"{{KD}} could be banked, but is held back while {study.key.card.tag} moves. "
        "The aim is to dig down to {QH} and bank it."
    )


def test_no_one_question_makes_up_the_first_hints(with_twins):
    questions = Counter(TAG.sub("", puzzle.hints[0].text) for puzzle in with_twins)
    assert max(questions.values()) <= 0.6 * len(with_twins), questions
