"""What the page of rules for studies says, against the referee and the naive twin."""

import re

import pytest

import fortunebook
from fortunebook.cards import CARDS, KING, MAJORS, Card, tagged_cards
from fortunebook.games import get_drawing, get_game, get_guide, get_study_guide
from fortunebook.games.content import Figure, Scope
from fortunebook.games.studies import search
from fortunebook.games.studies.standards import level_of
from fortunebook.table import CELL, CENTER, FOUNDATION, WASTE, Move, parse_moves
from fortunebook.teaching.studies import wording
from fortunebook.typeset.chapters.guides import study_guide
from fortunebook.typeset.edition import Edition
from fortunebook.typeset.engine import layout
from fortunebook.typeset.engine.theme import Theme
from fortunebook.typeset.pages import prose
from tests.helpers.courses import course_of, with_nested
from tests.helpers.study_twin import Twin, after_legal_moves, host_of, narrow, on_the_table
from tests.helpers.support import DATA, body_text, cards, with_puzzles


class BankingTwin(Twin):
    """It only banks."""

    def moves(self, position):
        return [move for move in super().moves(position) if move.target == FOUNDATION]


@pytest.fixture
def printed(game_name, monkeypatch):
    """The parts of a game's page of rules, as they go to the typesetter."""
    parts = []
    blocks = prose.blocks

    def noting(theme, text):
        parts[:] = text
        return blocks(theme, text)

    monkeypatch.setattr(prose, "blocks", noting)
    theme = Theme(layout.load("letter"), get_game(game_name), french=False)
    book = fortunebook.make_book(game_name, 1, studies=True, seed="tests", jobs=1)
    study_guide.page_of_rules(theme, book, on_sheets=False)
    return parts


def on_par(printed):
    """The paragraph on par and the levels."""
    (text,) = [part for part in printed if isinstance(part, str) and "*Par*" in part]
    return text


def sample_of(name):
    """The game, the position, the line, and the cards that the moral names."""
    sample = get_study_guide(get_game(name)).SAMPLE
    game, start = study_guide.sample_table(get_game(name), sample)
    return game, start, parse_moves(sample.line), tagged_cards(sample.moral)


def banks(game, position):
    return {move.card for move in BankingTwin(game).moves(position)}


def test_the_sample_is_a_study_with_the_par_the_key_and_the_line_of_its_caption(game_name, printed):
    game, start, line, in_moral = sample_of(game_name)
    twin = Twin(game)
    (caption,) = [part.caption for part in printed if isinstance(part, Figure)]
    assert len({move.card for move in game.legal_moves(start)}) >= 3
    assert twin.winners(start) == {line[0].card}

    par = int(re.search(r"par (\d+)", caption)[1])
    assert par == twin.par(start) == sum(twin.cost(*played) for played in start.through(line))

    named = []
    for position, move in start.through(line):
        named += filter(None, [move.card, host_of(game, position, move)])
    assert tagged_cards(caption) == named + in_moral


def test_after_the_line_of_the_sample_any_order_of_banking_wins(game_name):
    game, start, line, _ = sample_of(game_name)
    end = after_legal_moves(game, start, line)
    assert game.cards_left(end)
    for position in BankingTwin(game).reachable(end):
        assert game.is_won(position) or banks(game, position)


def test_the_moral_of_foundation():
    """The try also uncovers a card to bank, but from then on it ties up the center or the cell."""
    game, start, (key, *_), (card, *_) = sample_of("foundation")
    move = Move(card, start.place_of(card), CENTER)
    for each in (key, move):
        after = game.play(start, each)
        assert after.top(each.source) in banks(game, after)
    tried = start.after(move)
    assert not Twin(game).wins(tried)
    assert all(each[CENTER] or each[CELL] for each in Twin(game).reachable(tried))


def test_the_moral_of_favor():
    """The try also empties a pile, but its two cards cannot move on."""
    game, start, (key, *_), (card, host) = sample_of("favor")
    move = Move(card, start.place_of(card), start.place_of(host))
    for each in (key, move):
        assert game.play(start, each)[each.source] == ()
    tried = start.after(move)
    assert not Twin(game).wins(tried)
    assert not {card, host} & Twin(game).moved(tried)


def test_the_moral_of_ali_baba():
    """The try also uncovers a card to bank, but wins no space back."""
    game, start, (key, *_), (card, *_) = sample_of("ali-baba")
    (space,) = [place for place in game.tableau if not start[place]]
    move = Move(card, start.place_of(card), space)
    for each in (key, move):
        after = game.play(start, each)
        assert after.top(each.source) in banks(game, after)
    tried = start.after(move)
    assert not Twin(game).wins(tried)
    assert all(each[place] for each in Twin(game).reachable(tried) for place in game.tableau)


def test_the_moral_of_freecell():
    """The try banks a card, and no win does without building on that."""
    game, start, _, (host, card) = sample_of("freecell")
    assert not Twin(game).wins(game.play(start, Move(host, start.place_of(host), FOUNDATION)))
    assert not Twin(game, without=(card, host)).wins(start)


def rules_of(name):
    game = get_game(name)
    parts = get_study_guide(game).rules(french=False)
    return " ".join(part if isinstance(part, str) else " ".join(part) for part in parts)


def test_an_example_of_a_build_names_all_the_hosts_of_its_card(game_name):
    game = get_game(game_name).with_width(3)
    examples = re.findall(r"\{(\w+)\}(?: goes)? on (\{\w+\}(?: or \{\w+\})?)", rules_of(game_name))
    assert examples
    for name, hosts in examples:
        card = CARDS[name]
        legal = {
            host
            for host in set(game.deck) - {card}
            if not game.refusal(game.position({"1": [card], "2": [host]}), Move(card, "1", "2"))
        }
        assert legal == set(tagged_cards(hosts))


def test_the_example_of_a_run_goes_on_its_host_or_into_a_space_in_one_move():
    example = re.search(r"\{\w+\} with \{\w+\} on it goes on \{\w+\}", rules_of("ali-baba"))
    card, top, host = tagged_cards(example[0])
    game = get_game("ali-baba").with_width(3)
    start = game.position({"1": [Card(KING, "S"), card, top], "2": [host]})
    assert game.play(start, Move(card, "1", "2"))["2"] == (host, card, top)
    assert game.play(start, Move(card, "1", "3"))["3"] == (card, top)


def test_the_rules_of_foundation_name_the_first_and_the_last_major():
    assert f"{MAJORS[0].tag} to {MAJORS[-1].tag}" in rules_of("foundation")


@pytest.mark.parametrize(
    ("name", "table", "legal"),
    [
        # The cell blocks other minors, and nothing is built on it or on the center.
        (
            "foundation",
            "KS | 8 7 | KC QC | JC | KW",
            "7 2 foundation, JC center 3, KW cell foundation",
        ),
        # A card is parked in any empty place.
        ("foundation", "QC KC | | QS KS | |", "KC 1 2, KC 1 center, KC 1 cell, KS 3 2, "
         "KS 3 center, KS 3 cell"),
        # The stock is only turned, and the waste is never turned back.
        ("favor", "KC | QC | QS KS | QH JC | JH KH", "QC 2 1, JC waste foundation, JC waste 2, "
         "KH stock waste"),
        ("favor", "QC KC | QS KS | QH KH | QD KD |", ""),
        # A pile is filled at once, from the waste or else from the stock.
        ("favor", "KC | QC | | QS KS | QH KH", "KS waste 3"),
        ("favor", "KC | QC | | | QH KH", "KH stock 3"),
        # One card at a time, even of a run. A space takes any card.
        ("favor", "JC KC QC | QS KS | | |", "QC 1 3, KS 2 3"),
        # Any card of the stock moves, and so does any card of a run.
        ("ali-baba", "10C KC QC | KH | | QH JC", "KC 1 3, QC 1 3, KH 2 3, QH stock foundation, "
         "QH stock 2, QH stock 3, JC stock 1, JC stock 3"),
    ],
)  # fmt: skip
def test_the_legal_moves_are_those_that_the_rules_tell_of(name, table, legal):
    game, position = narrow(name, table)
    assert on_the_table(game, position) == set(cards(table))
    assert set(game.legal_moves(position)) == set(parse_moves(legal) if legal else ())


def test_the_levels_go_by_the_simulated_player_as_printed(composed, printed):
    assert "not how long it is. They were set by a computer program" in on_par(printed)
    for puzzle in composed:
        wins = search.player_wins(search.solve(puzzle.game, puzzle.deal))
        assert puzzle.difficulty == level_of(wins)


def test_a_move_is_marked_as_forced_only_if_no_other_is_legal(composed):
    for puzzle in composed:
        for line in (puzzle.solution, *(attempt.moves for attempt in puzzle.study.tries)):
            for position, move in puzzle.deal.through(line):
                if "(forced)" in wording.in_a_row(puzzle.game, [(position, move)]):
                    assert list(puzzle.game.legal_moves(position)) == [move]


def test_the_guide_tells_of_the_hints_and_the_points_that_its_studies_have(game_name):
    book = course_of(game_name)
    text = body_text(Edition(), book)
    assert "The first is about the obstacle that defeats the most tempting try" in text
    assert "you cannot win without it" in text and "has no home" not in text
    for puzzle in with_nested(book):
        problem, point, key = puzzle.hints
        assert problem.facts["barrier"] == puzzle.study.tries[0].facts
        assert problem.text.endswith("?") and point.text.endswith("?")
        assert point.facts["card"] == str(puzzle.solution[puzzle.study.point].card)
        assert tagged_cards(key.text) == [puzzle.study.key]


def test_the_guide_of_an_older_book_says_nothing_that_holds_only_for_composed_studies():
    older = fortunebook.load_book(DATA / "format3" / "studies.json")
    text = body_text(Edition(), older)
    assert "The first names its theme" in text and "a card that “has no home”" in text
    for words in ("point", "twin", "forced”", "how long it is", "small diagram", "drill"):
        assert words not in text.split("Study 1")[0]
    composed = course_of("favor").puzzles[-1].numbered(999)
    both = body_text(Edition(), with_puzzles(older, [*older.studies, composed]))
    assert "the last may give the key" in both and "if the study has one" in both


def test_the_center_and_the_cell_are_drawn_where_the_rules_say():
    game, start, *_ = sample_of("foundation")
    assert "drawn to the right of the columns" in rules_of("foundation")
    foundations, table = get_drawing(game).study_diagram(game, start).bands
    assert [spot.label for spot in foundations.spots if spot.label] == ["majors", "minors"]
    left_to_right = [spot.label for spot in sorted(table.spots, key=lambda spot: spot.x)]
    assert left_to_right == [*game.tableau, CENTER, CELL]


@pytest.mark.parametrize("game_name", ["freecell"])
def test_the_cells_are_drawn_where_the_rules_say(composed, game_name):
    assert "one or two cells, which its diagram shows to the left of the" in rules_of(game_name)
    for puzzle in composed:
        top, _ = get_drawing(puzzle.game).study_diagram(puzzle.game, puzzle.deal).bands
        labels = [spot.label for spot in sorted(top.spots, key=lambda spot: spot.x)]
        assert labels.index("foundations") == puzzle.game.cells
        assert labels[0] == {1: "cell", 2: "cells"}[puzzle.game.cells]


def test_par_counts_the_moves_that_it_is_said_to(composed, printed):
    text = on_par(printed)
    for puzzle in composed:
        free = {
            "banking": sum(move.target == FOUNDATION for move in puzzle.solution),
            "turning": sum(move.target == WASTE for move in puzzle.solution),
            "fill": sum(
                move == puzzle.game.forced_move(position)
                for position, move in puzzle.deal.through(puzzle.solution)
            ),
        }
        not_counted = sum(count for word, count in free.items() if word in text)
        assert puzzle.par == len(puzzle.solution) - not_counted


def test_the_rules_of_foundation_match_the_suits_as_the_chapter_on_decks_does():
    matching = "hearts for cups, spades for swords, clubs for wands and diamonds for pentacles"
    game = get_game("foundation")
    assert matching in rules_of("foundation")
    assert matching in str(get_guide(game).decks(Scope([game]), french=False))
    for suit, name in game.suits.items():
        assert f"{{{suit}}}\xa0{name}" in rules_of("foundation")
    assert "cups" not in str(get_study_guide(game).rules(french=True))
