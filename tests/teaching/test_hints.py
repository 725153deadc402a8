"""Every kind of hint is true, says what its facts say, and gives nothing of the stock away."""

import json
import random
import re
from statistics import mean
from typing import get_args

import pytest

import fortunebook
from benchmarks.hints import win_rate
from fortunebook.book.saved import store
from fortunebook.cards import CARDS, tagged_cards
from fortunebook.games import get_game, get_solver
from fortunebook.table import FOUNDATION
from fortunebook.teaching import spaces
from fortunebook.teaching.answer import Answer
from fortunebook.teaching.ladder import aims, facts, hint_of, hints_for, rungs
from tests.helpers import claims, hint_claims
from tests.helpers.positions import written
from tests.helpers.support import FAVOR, TABLETOP, cards, move


@pytest.fixture(scope="module")
def ladders(answers):
    return [(answer, hints_for(get_solver(answer.game), answer)) for answer in answers]


def test_every_hint_is_true_on_the_table_and_every_sentence_is_used(ladders):
    used = set()
    for answer, hints in ladders:
        game = claims.played(answer.game, answer.start, answer.solution)
        if answer.game.name in ("foundation", "ali-baba"):  # and the aims that were not picked
            hints = [*hints, *(hint_of(answer.game, aim) for aim in aims.all_aims(answer))]
        for rung, hint in enumerate(hints):
            earlier = " ".join(each.text for each in hints[:rung])
            told = game._replace(shown=hint.moves, earlier=earlier)
            assert hint_claims.is_true(told, hint.text), hint.text
            used.add(claims.read(hint_claims.HINTS, hint.text)[0])
    assert used == set(hint_claims.HINTS)
    topics = {kind.topic for kind in get_args(facts.HintFact)}
    topics.add(facts.CardsThatWaitOrPass.topic)
    assert {hint.topic for _, hints in ladders for hint in hints} == topics


def test_a_sentence_names_just_the_cards_of_its_fact(answers):
    for answer in answers:
        for fact in rungs(get_solver(answer.game), answer):
            assert set(tagged_cards(hint_of(answer.game, fact).text)) == fact.cards()


def test_no_hint_speaks_of_the_answer_or_counts_the_stock(ladders):
    for _, hints in ladders:
        for hint in hints:
            assert not re.search("answer|step|solution|stock", hint.text)


def test_a_hint_names_a_hidden_card_only_as_its_cue(ladders):
    """That is the card that tops the waste, or a build: cards that follow in rank, in any deal."""
    for answer, hints in ladders:
        for hint in hints:
            named = sorted(set(tagged_cards(hint.text)))
            if hint.topic in ("build at once", "build later"):
                assert named == [named[0].shifted(up) for up in range(len(named))]
            else:
                cue = {CARDS[hint.facts["filler"]]} if hint.topic == "saved pile" else set()
                assert answer.hidden.intersection(named) <= cue
            assert answer.hidden.isdisjoint(move.card for move in answer.solution[: hint.moves])


def test_the_rungs_neither_repeat_nor_contradict_one_another(ladders):
    for answer, hints in ladders:
        told = [(hint.topic, json.dumps(hint.facts)) for hint in hints]
        assert len(set(told)) == len(told)
        shown = [hint.moves for hint in hints if hint.moves]
        assert shown == sorted(set(shown)) == [hint.moves for hint in hints[-len(shown) :] if shown]

        about = {hint.topic: tagged_cards(hint.text) for hint in hints}
        if "first space" in about:
            assert set(about["first space"]).isdisjoint(about.get("wrong for the space", ()))
            played = answer.played[: max(shown, default=0)]
            parked = [m.card for now, m in played if m.target != FOUNDATION and not now[m.target]]
            assert parked == about["first space"][: len(parked)]


def first_needed(answer, hint):
    """The index of the first move at which the card that a cue is about could be so played."""
    game = claims.played(answer.game, answer.start, answer.solution)
    card, *others = tagged_cards(hint.text)
    if hint.topic != "saved pile":
        return hint_claims.builds(game, card, host=others[0])[0][0]
    return next(
        at
        for at, now in enumerate(game.positions)
        for each in answer.game.legal_moves(now)
        if each.card == card and each.source in answer.game.tableau
    )


def test_favors_hints_are_cues_in_the_order_in_which_they_are_needed(ladders):
    favor = [(answer, hints) for answer, hints in ladders if answer.game == FAVOR]
    for answer, hints in favor:
        if any(hint.moves for hint in hints):  # the end of a game
            assert not answer.game.is_deal(answer.start)
            assert all(hint.moves for hint in hints)
        else:
            moments = [first_needed(answer, hint) for hint in hints]
            assert moments == sorted(moments)
    assert any(not FAVOR.is_deal(answer.start) and not hints[0].moves for answer, hints in favor)


def test_favors_hints_help_a_judge_who_goes_by_their_facts_alone():
    puzzles = fortunebook.make_book("favor", 8, seed="cues", difficulty="hard").puzzles
    none, one, three = (mean(win_rate(each, rungs, 10) for each in puzzles) for rungs in (0, 1, 3))
    assert none < 0.4 < one < three
    assert three > 0.75


def test_a_dealt_puzzle_has_three_hints_and_foundations_first_ones_vary(ladders, puzzles):
    assert {len(puzzle.hints) for puzzle in puzzles} == {3}
    dealt = [hints for answer, hints in ladders if answer.game.is_deal(answer.start)]
    assert {len(hints) for hints in dealt} == {3}
    first = {hints[0].topic for answer, hints in ladders if answer.game == TABLETOP}
    assert first >= {"emptying", "digging early", "joining", "gathering"}


def test_facts_are_saved_beside_the_text(book):
    (card,) = cards("7C")
    hint = hint_of(TABLETOP, facts.Digging(card, "3", depth=2))
    assert (hint.topic, hint.facts) == ("digging early", {"card": "7C", "place": "3", "depth": 2})
    for puzzle in json.loads(store.dumps(book))["puzzles"]:
        assert all({"text", "topic", "facts"} <= hint.keys() for hint in puzzle["hints"])


def test_a_position_with_nothing_to_say_about_it_gets_one_hint():
    game = FAVOR.with_width(3)
    position = written(game, "| | | KS")
    answer = Answer(game, position, (move("KS waste foundation"),), open_stock=True)
    assert [(hint.text, hint.moves) for hint in hints_for(get_solver(game), answer)] == [
        ("Start like this.", 1)
    ]


def test_in_ali_baba_any_order_of_banking_and_building_comes_to_the_same_table():
    game, chance = get_game("ali-baba"), random.Random(0)
    for number in range(60):
        position = game.deal(number)
        for _ in range(chance.randrange(12)):
            if moves := game.legal_moves(position):
                position = position.after(chance.choice(moves))
        ends = [hint_claims.banked_and_built(game, position, pick) for pick in (0, -1)]
        ends.append(spaces.settled(game, position))
        assert len({game.shape(end) for end in ends}) == 1
        assert claims.is_lost(game, ends[0]) == claims.is_lost(game, position)
