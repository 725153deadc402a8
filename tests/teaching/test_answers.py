"""Answers and hints that teach: what they say is true, and they are set to be followed."""

import gzip
import json
import re
from dataclasses import replace

import pytest

import fortunebook
from fortunebook import FortunebookError
from fortunebook.book.proof import prove
from fortunebook.cards import CARDS, TAG
from fortunebook.games.notation import steps, with_short_ending
from fortunebook.games.phases import phases
from fortunebook.typeset.edition import Edition
from fortunebook.typeset.engine.boxes import Box, Rect, Text
from fortunebook.typeset.engine.flow import Spread, paginate
from tests.helpers.support import DATA, marks, run, text_of, with_puzzles


@pytest.fixture
def puzzles(books, relatives):
    made = [*books.values(), *map(relatives, ("ali-baba", "corona", "forty-thieves"))]
    return [puzzle for book in made for puzzle in book.puzzles]


def is_true(heading, game, start, end):
    named = [CARDS[name] for name in TAG.findall(heading)]
    banked = all(end["foundation"].count(c) > start["foundation"].count(c) for c in named)
    if place := re.fullmatch(r"(?:Empty|Clear|Use up) (?:column|pile|the) (\w+)", heading):
        return start[place[1]] and not end[place[1]]
    if re.fullmatch(r"Dig out \S+( and bank to \S+| and win)?", heading):
        was_buried = start.places_of(named[0]) and all(
            start.top(p) != named[0] for p in game.places
        )
        return was_buried and banked and game.is_won(end) == heading.endswith("win")
    return (
        game.is_won(end) if heading == "Finish" else heading.startswith("Bank as far as") and banked
    )


def test_a_solution_falls_into_a_few_phases_whose_headings_are_true(puzzles):
    for puzzle in puzzles:
        found, start = steps(puzzle.game, puzzle.deal, puzzle.solution), puzzle.deal
        divided = phases(puzzle.game, puzzle.deal, found)
        assert [step for phase in divided for step in phase.steps] == found
        assert 1 + (len(found) > 15) <= len(divided) <= 9
        for heading, part in divided:
            assert is_true(heading, puzzle.game, start, part[-1].position), heading
            start = part[-1].position


@pytest.mark.parametrize("pick", [0, -1])
def test_the_rest_can_be_banked_in_any_order(puzzles, pick):
    shortened = 0
    for puzzle in puzzles:
        game = puzzle.game
        *_, last = with_short_ending(game, puzzle.deal, steps(game, puzzle.deal, puzzle.solution))
        if last.actions[-1].verb == "finish":
            made = last.first_move + sum(len(action.cards) for action in last.actions[:-1])
            position, _ = list(puzzle.deal.through(puzzle.solution))[made]
            while banks := [
                move for move in game.legal_moves(position) if move.target == "foundation"
            ]:
                position = position.after(banks[pick])
            assert not any(position[place] for place in game.places)
            shortened += 1
    assert shortened > 8


def test_hints_are_a_ladder_that_varies_and_gives_no_hidden_card_away(puzzles):
    for puzzle in puzzles:
        first, second, third = puzzle.hints
        assert (first.kind, third.topic) == ("nudge", "mid-game")
        assert first.text != second.text
        hidden = {c for p in puzzle.game.face_down for c in puzzle.deal[p] if not puzzle.open_stock}
        for hint in puzzle.hints:
            assert not hidden & {CARDS[name] for name in TAG.findall(hint.text)}
            assert not hidden & {move.card for move in puzzle.solution[: hint.moves]}
    assert len({p.hints[0].topic for p in puzzles if p.game.name == "foundation"}) >= 4


def test_every_mark_and_trap_is_proved_again(book):
    assert prove(book, search=True) is None


@pytest.mark.parametrize("name", ["foundation", "favor"])
def test_those_of_format_1_hold_too(name):
    assert prove(fortunebook.load_book(DATA / "format1" / f"{name}.json"), search=True) is None


def test_no_false_mark_or_trap_passes_the_proofs(books):
    book = books["foundation"]
    puzzle = book.puzzles[0]
    for at in sorted(set(range(len(puzzle.solution) - 20)) - set(puzzle.only_moves))[::9]:
        with pytest.raises(FortunebookError, match=f'"!" on move {at + 1} is false'):
            prove(with_puzzles(book, [replace(puzzle, only_moves=(at,))]), search=True)
    trapped = next(p for each in books.values() for p in each.puzzles if p.hints[1].kind == "trap")
    first, trap, third = trapped.hints
    false = replace(trap, move=None, moves=len(trapped.solution) - 1)
    with pytest.raises(FortunebookError, match="trap in its hints is false"):
        prove(with_puzzles(book, [replace(trapped, hints=(first, false, third))]))


def test_check_claims_only_what_it_checked(saved):
    assert "not proved here" in run("check", saved).stdout
    assert "is proved" in run("check", saved, "--proofs").stdout
    data = json.loads(saved.read_text())
    data["puzzles"][0]["only_moves"] = list(range(40))
    saved.write_text(json.dumps(data))
    assert run("check", saved).returncode == 1


@pytest.mark.parametrize(("layout", "most"), [("letter", 100), ("6x9", 120)])
def test_fifty_puzzles_fit_their_pages_and_no_answer_runs_over_a_turn(layout, most, tmp_path):
    (tmp_path / "b.json").write_bytes(gzip.decompress((DATA / "fifty.json.gz").read_bytes()))
    book = fortunebook.load_book(tmp_path / "b.json")
    theme, pages, numbers = marks(Edition(layout), book)
    assert len(pages) <= most
    assert theme.layout.type.key >= 9
    texts = list(map(text_of, pages))
    for number, text in enumerate(texts, 1):
        assert "continued" not in text or (layout == "6x9" and number % 2)
        assert ("Notes" in text.split()[:4]) == (text.count("Notes") == 2)
    assert "Notes" not in " ".join(texts[numbers["hints/1"] - 1 : numbers["answers"]])
    assert layout == "letter" or all(page % 2 for name, page in numbers.items() if "opener" in name)
    assert layout == "letter" or numbers["fortunes"] % 2 == 0
    assert " ".join(texts).count("simulated") == 1


def test_a_long_answer_starts_on_the_left_and_a_short_one_may_cross_only_the_fold():
    def spread(boxes):
        return Spread(Box(10, 10), Box(10, 10), [Box(10, 10)] * boxes, whole=True)

    def heights(sizes, **options):
        return [page.height for page in paginate(list(map(spread, sizes)), 10, 100, **options)]

    assert heights([5, 5], starts_left=True, bound=True) == [100, 30]
    assert (
        heights([5, 5], starts_left=False, bound=True)
        == heights([5, 5], starts_left=True)
        == [60, 60]
    )
    assert heights([2, 14], starts_left=False) == [30, 100, 60]


@pytest.mark.parametrize(
    "edition", [Edition(), Edition("6x9"), Edition("large-print-a4", "french")], ids=str
)
def test_nothing_is_clipped_or_touches_the_edge_of_a_card(books, edition):
    _, pages, numbers = marks(edition, books["foundation"])
    card, seen = None, 0
    for x, _, mark in pages[numbers["puzzle/1"] - 1]:
        if isinstance(mark, Rect) and mark.stroke:
            card = (
                (x, x + mark.width)
                if mark.radius == 0.09 * mark.width and not mark.dashed
                else None
            )
        elif (
            isinstance(mark, Text)
            and card
            and card[0] - 3 < x < card[1]
            and mark.text not in "abcdefg center"
        ):
            if "Set-up" in mark.text:
                break
            assert "." not in mark.text
            assert card[0] + 1.4 <= x and x + mark.style.width(mark.text) <= card[1] - 1.4, (
                mark.text
            )
            seen += 1
        if seen > 160:
            break
    assert seen > 100
