"""Every kind of hint is true, says what its facts say, and gives no hidden card away."""

import json
from typing import get_args

import pytest

from fortunebook.book import store
from fortunebook.cards import tagged_cards
from fortunebook.games import get_solver
from fortunebook.teaching import aims, facts
from fortunebook.teaching.answer import Answer
from fortunebook.teaching.hints import annotate, nudge, teacher_of
from tests.helpers import claims
from tests.helpers.positions import written
from tests.helpers.support import FAVOR, TABLETOP, cards, move


def facts_of(answer):
    """All that could be said with no search, and not only what a book would choose."""
    teacher = teacher_of(answer.game)
    mid_game = [teacher.mid_game(answer)] if answer.has_a_middle else []
    return [*teacher.first_aims(answer), *aims.fallbacks(answer), *mid_game]


@pytest.fixture(scope="module")
def hints(answers):
    """Each hint with its answer. The chosen ones bring the warnings."""
    return [
        (answer, hint)
        for answer in answers
        for hint in (
            *(nudge(answer.game, fact) for fact in facts_of(answer)),
            *annotate(get_solver(answer.game), answer).hints[1:2],
        )
    ]


@pytest.mark.parametrize("sentence", claims.HINTS, ids=lambda sentence: sentence[:70])
def test_a_hint_is_true_on_the_table(hints, sentence):
    of_this_kind = [
        each for each in hints if claims.read(claims.HINTS, each[1].text)[0] == sentence
    ]
    assert of_this_kind
    for answer, hint in of_this_kind:
        game = claims.played(answer.game, answer.start, answer.solution, shown=hint.moves)
        assert claims.hint_is_true(game, hint.text), hint.text


def test_every_kind_of_fact_is_among_those_hints(hints):
    assert {hint.topic for _, hint in hints} == {kind.topic for kind in get_args(facts.HintFact)}


def test_a_sentence_names_just_the_cards_of_its_fact(answers):
    for answer in answers:
        for fact in facts_of(answer):
            assert set(tagged_cards(nudge(answer.game, fact).text)) == fact.cards()


def test_facts_are_saved_beside_the_text():
    card, host = cards("7C 8C")
    assert nudge(TABLETOP, facts.Digging(card, "3", depth=2, banked=5)).facts == {
        "card": "7C",
        "place": "3",
        "depth": 2,
        "banked": 5,
    }
    assert facts.Trap(facts.Build(card, host), after_moves=0).to_json() == {
        "play": {"topic": "build", "card": "7C", "host": "8C"},
        "after_moves": 0,
    }


def test_every_hint_of_a_new_book_has_its_facts(book):
    for puzzle in json.loads(store.dumps(book))["puzzles"]:
        assert all({"text", "topic", "facts"} <= hint.keys() for hint in puzzle["hints"])


def test_hints_are_a_ladder_that_varies_and_gives_no_hidden_card_away(puzzles):
    for puzzle in puzzles:
        first, second, third = puzzle.hints
        assert (first.kind, third.topic) == ("nudge", "mid-game")
        assert first.text != second.text
        hidden = {c for p in puzzle.game.face_down for c in puzzle.deal[p] if not puzzle.open_stock}
        for hint in puzzle.hints:
            assert hidden.isdisjoint(tagged_cards(hint.text))
            assert hidden.isdisjoint(move.card for move in puzzle.solution[: hint.moves])
    assert len({p.hints[0].topic for p in puzzles if p.game.name == "foundation"}) >= 4


def test_a_position_with_nothing_to_say_about_it_gets_one_hint():
    game = FAVOR.with_width(3)
    position = written(game, "| | | KS")
    answer = Answer.of(game, position, (move("KS waste foundation"),), open_stock=True)
    hints, _ = annotate(get_solver(game), answer)
    assert [hint.text for hint in hints] == ["Your first aim is to finish."]


def test_an_answer_of_one_phase_gets_no_hint_that_calls_its_start_mid_game(answers):
    short = [answer for answer in answers if answer.open_stock and len(answer.phases) == 1]
    assert short
    for answer in short[:20]:
        hints = annotate(get_solver(answer.game), answer).hints
        assert "mid-game" not in [hint.topic for hint in hints]
