"""Each game's printed rules, in its book and on its sheets, held against its referee."""

import functools
import random
import re
from collections import Counter
from dataclasses import replace
from functools import reduce

import pytest

import fortunebook
from fortunebook.book.model import Puzzle
from fortunebook.cards import ACE, KING, MAJORS, Card
from fortunebook.games import GAMES, get_drawing, get_game, get_guide, get_solver, get_study_guide
from fortunebook.games.content import Scope
from fortunebook.games.solving import BOOK_BUDGET
from fortunebook.games.studies.definition import variants_of, with_the_rest_banked
from fortunebook.language import speaking
from fortunebook.table import CELL, CENTER, FOUNDATION, STOCK, WASTE, Move
from tests.helpers import printed_rules
from tests.helpers.printed_rules import Misprint
from tests.helpers.pseudo_language import pseudo_language
from tests.helpers.rule_follower import FOLLOWED, allowed_moves
from tests.helpers.small_games import relative
from tests.helpers.support import DATA, TABLETOP, ZACHTRONICS

FEWER_CELLS = [get_game("freecell", cells=cells) for cells in (0, 1)]
EVERY_GAME = [*GAMES.values(), ZACHTRONICS, *FEWER_CELLS]
WON_WITH_NO_CELL = 164
BOTH_RULE_SETS = [TABLETOP, ZACHTRONICS, get_game("foundation", fortune=17)]
NARROW = 4
EXAMPLES = {"example", "other_example", "run_before", "run_after", "addressed", "address"}


def in_a_book(game, scope):
    guide = get_guide(game)
    deal = example_deal(game)
    prose = [
        *guide.how_to_play(scope, deal, french=False),
        guide.strategy(scope),
        guide.about_answers(scope),
    ]
    prose += [*guide.decks(scope, french=False), *guide.decks(scope, french=True)]
    if scope.has_deals:
        prose += guide.setting_up(game, deal)
    if scope.has_positions:
        prose += guide.about_positions(scope)
    return prose


def on_sheets(game, scope):
    guide = get_guide(game)
    return [*guide.in_brief(scope, french=False), *guide.in_brief(scope, french=True)]


@functools.cache
def example_deal(game):
    return game.deal(get_guide(game).EXAMPLE_DEAL)


def printings():
    """Each game's rules in each form that they take: its referee, its scope, and the printer."""
    for game in EVERY_GAME:
        scopes = {
            "deals": Scope([game]),
            "positions": Scope([game], has_deals=False, has_positions=True),
            "both": Scope(
                [game],
                has_positions=True,
                has_narrow_tables=True,
                has_second_tasks=True,
                has_hidden_cards=True,
                has_cut_outs=True,
            ),
        }
        if game in BOTH_RULE_SETS:
            scopes["two rule sets"] = Scope(BOTH_RULE_SETS)
            scopes["proven"] = Scope([game], proven_pars="all")
            scopes["partly proven"] = Scope([game], proven_pars="some")
        for kind, scope in scopes.items():
            for printer in (in_a_book, on_sheets):
                name = f"{game.label.lower()}, {kind}, {printer.__name__}"
                yield pytest.param(game, scope, printer, id=name)


each_printing = pytest.mark.parametrize(("game", "scope", "printer"), list(printings()))


def facts_of(game, scope, printer):
    return printed_rules.read(printer(game, scope), game.rules)


# What the referee says


def scattered(game, chance):
    """A position late in a game, where neighbors in rank often lie together."""
    banked = []
    for suit in list(game.suits) * game.decks:
        top = chance.choice([ACE if game.starters else 0, chance.randint(ACE, KING), KING - 2])
        banked += [Card(rank, suit) for rank in range(ACE, top + 1)]
    if MAJORS[0] in game.deck:
        low, high = sorted(chance.sample(range(len(MAJORS) + 1), 2))
        banked += MAJORS[:low] + MAJORS[high:]
    left = list((Counter(game.deck) - Counter(banked)).elements())
    if chance.random() < 0.5:
        left.reverse()

    piles = {place: [] for place in game.places}
    used = [place for place in game.places if place == "1" or chance.random() < 0.8]
    place = "1"
    for card in left:
        if chance.random() < 0.5:
            place = chance.choice(used)
        if len(piles[place]) == {CENTER: 1, CELL: game.cells}.get(place):
            place = "1"
        piles[place].append(card)
    return game.position(piles | {FOUNDATION: banked})


def cards_to_try(game, position):
    """All that are spread out, and those at the ends of the long, squared piles."""
    found = set()
    for place, pile in position.piles.items():
        if place in (FOUNDATION, WASTE, *game.face_down):
            pile = pile[:1] + pile[-2:]
        found.update((card, place) for card in pile)
    return found


@functools.cache
def judged_positions(game):
    """Positions, each with the moves, of any card to any place, that the referee allows."""
    chance = random.Random(game.label)
    starts = [scattered(game, chance) for _ in range(20)]
    starts += [game.after_forced_moves(position)[0] for position in starts]
    if not game.width:
        starts.append(game.deal(0))
    targets = (*game.with_width(None).places, FOUNDATION)
    judged = []
    for position in starts:
        for _ in range(3):
            named = cards_to_try(game, position)
            moves = (Move(card, place, target) for card, place in named for target in targets)
            legal = sorted(move for move in moves if game.refusal(position, move) is None)
            judged.append((position, set(legal)))
            if not legal:
                break
            position = position.after(chance.choice(legal))
    return judged


@functools.cache
def won_game(game):
    """A puzzle of the game, with its solution."""
    if game.cell_choices:
        deal = game.deal(WON_WITH_NO_CELL)
        solution = get_solver(game).solve(deal, BOOK_BUDGET, quick=True).solution
        return Puzzle(1, None, game, "easy", deal, solution)
    names = ("format1/foundation.json", "format2/book.json", "format2/relatives.json")
    books = (fortunebook.load_book(DATA / name) for name in names)
    return next(puzzle for book in books for puzzle in book.puzzles if puzzle.game == game)


def kind_of(game, position, move):
    if move.target == FOUNDATION:
        return "bank"
    if move.target == WASTE:
        return "turn"
    return "fill" if move == game.forced_move(position) else "build"


@functools.cache
def measured(game):
    """The facts that are no rule of moving, as the referee has them."""
    deal = game.deal(0)
    cards = (*game.deck, *game.starters)
    heights = [len(deal[place]) for place in game.tableau]
    puzzle = won_game(game)
    played = list(puzzle.deal.through(puzzle.solution))
    narrow = game.with_width(NARROW)
    facts = {
        "title": game.title,
        "rules": game.rules,
        "decks": max(Counter(cards).values()),
        "deck_size": len(set(cards)),
        "minor_count": len({card for card in cards if not card.is_major}),
        "suits": "".join(game.suits),
        "suit_count": len(game.suits),
        "lowest_rank": min(card.rank for card in cards if not card.is_major),
        "ranks_dealt": len({card.rank for card in game.deck if not card.is_major}),
        "aces_up": bool(deal[FOUNDATION]),
        "foundations": sum(card.rank == ACE and not card.is_major for card in cards),
        "piles": len(game.tableau),
        "height": heights[0],
        "dealt": sum(heights),
        "has_waste": WASTE in game.places and not deal[WASTE] and STOCK in game.face_down,
        "has_fills": any(kind_of(game, *each) == "fill" for each in played),
        "narrow_keeps": narrow.places[NARROW:],
    }
    if narrow.tableau == game.tableau[:NARROW]:
        facts["narrow"] = "no other places"
    bands = get_drawing(game).diagram(game, deal).bands
    drawn = {spot.label: spot.cards for band in bands for spot in band.spots}
    if all(drawn[place][-1] == deal.top(place) for place in game.tableau):
        facts["top_is_drawn"] = "last"
    won = game.replay(puzzle.deal, puzzle.solution)
    if not game.cards_left(won) and not any(game.is_won(position) for position, _ in played):
        facts["win"] = "all banked"
    if game.name == "freecell":
        return facts | measured_in_freecell(heights)
    assert len(set(heights)) == 1
    if game.name == "foundation":
        return facts | measured_in_foundation(game, won)
    return facts | measured_in_the_family(game, deal)


def measured_in_foundation(game, won):
    majors = [card for card in won[FOUNDATION] if card.is_major]
    (across,) = get_drawing(game).rows_of_places(game)
    center = across.index(CENTER)
    bands = get_drawing(game).diagram(game, game.deal(0)).bands
    spots = [spot for band in bands for spot in band.spots if spot.label == "fortune"]
    pile = [Card(KING, "C"), MAJORS[game.fortune or 0]]
    minor_last = with_the_rest_banked(game, {"1": pile})
    moves = [Move(card, "1", FOUNDATION) for card in reversed(pile)]
    goals = [goal for goal in range(len(MAJORS)) if replace(TABLETOP, fortune=goal).is_won(won)]
    return {
        "major_count": len(majors),
        "lowest_major": min(majors),
        "highest_major": max(majors),
        "last_row": "abcdefghij"[len(game.deal(0)["1"]) - 1],
        "left_of_center": int(across[center - 1]),
        "right_of_center": int(across[center + 1]),
        "fortune": "last major" if game.fortune_won(won) == majors[-1].rank else None,
        "minors_may_follow": game.is_won(game.replay(minor_last, moves)),
        "has_fortune_spot": len(spots) == 1 and spots[0].place not in game.places,
        "goal_binds": goals == [game.fortune_won(won)],
    }


def measured_in_freecell(heights):
    tall = heights.count(heights[0])
    (short,) = set(heights[tall:])
    last_row = "abcdefghij"[heights[0] - 1]
    return {"tall_piles": tall, "short_height": short, "last_heap": tall, "last_row": last_row}


def measured_in_the_family(game, deal):
    """The rows and the grid are those of the addresses in the set-up table."""
    facts = {"stock_size": len(deal[STOCK])}
    drawing = get_drawing(game)
    if game.name == "favor":
        spots = [drawing.addresses(game, deal)[card] for card in deal[STOCK]]
        rows, columns = map(set, zip(*spots, strict=True))
        return facts | {"grid_rows": len(rows), "grid_columns": len(columns)}
    letters = "".join(drawing.rows(game, deal))
    height = len(deal["1"])
    facts["skipped_rows"] = "".join(each for each in "il" if each < letters[-1])
    return facts | {"pile_rows": letters[:height], "stock_rows": letters[height:]}


# The printed rules against it


def disagreements(game, facts):
    """Each move that only the printed rules allow, or only the referee."""
    for position, legal in judged_positions(game):
        yield from allowed_moves(facts, position) ^ legal


@each_printing
def test_the_printed_rules_allow_just_the_moves_that_the_referee_does(game, scope, printer):
    facts = facts_of(game, scope, printer)
    assert list(disagreements(game, facts)) == []
    if scope.has_narrow_tables:
        assert list(disagreements(game.with_width(NARROW), facts)) == []


@each_printing
def test_every_printed_number_and_fact_is_the_referees(game, scope, printer):
    facts = facts_of(game, scope, printer)
    names = facts.keys() - FOLLOWED - EXAMPLES - {"par_counts"}
    true = measured(game) | {
        "par_is_proven": game.par_is_proven or scope.proven_pars == "all",
        "marked_par_is_proven": scope.proven_pars == "some",
    }
    assert {name: facts[name] for name in names} == {name: true.get(name) for name in names}
    assert {"win", "top_is_drawn", "runs"} <= facts.keys()
    if "stock_rows" in facts:
        assert facts.get("skipped_rows", "") == true["skipped_rows"]
    assert ("narrow" in facts) == scope.has_narrow_tables
    assert ("goal_binds" in facts) == (scope.variants == BOTH_RULE_SETS)


@each_printing
def test_each_example_card_goes_on_the_cards_named_and_on_no_other(game, scope, printer):
    facts = facts_of(game, scope, printer)
    assert "example" in facts
    for name in facts.keys() & {"example", "other_example"}:
        moved, hosts = facts[name]
        move = Move(moved[0], "1", "2")
        tables = {host: game.position({"1": moved, "2": [host]}) for host in set(game.deck)}
        assert {host for host, table in tables.items() if not game.refusal(table, move)} == hosts
    if "run_before" in facts:
        run = facts["run_before"]
        moves = [Move(card, "1", "2") for card in reversed(run)]
        assert reduce(game.play, moves, game.position({"1": run}))["2"] == facts["run_after"]


@pytest.mark.parametrize("name", sorted(GAMES.keys() - {"favor"}))
def test_the_card_of_the_set_up_figure_has_the_address_named(name):
    game = GAMES[name]
    facts = facts_of(game, Scope([game]), in_a_book)
    addresses = get_drawing(game).addresses(game, example_deal(game))
    assert facts["address"] in addresses[facts["addressed"]]


@pytest.mark.parametrize("game", EVERY_GAME, ids=lambda game: game.label)
def test_a_handout_says_how_a_run_moves(game):
    sentences = [
        each for part in on_sheets(game, Scope([game])) for each in printed_rules.sentences(part)
    ]
    if game.runs or game.name in ("foundation", "freecell"):
        assert any(each.startswith("A run") for each in sentences)
    else:  # its books never speak of a run
        assert "Cards always move one at a time, even when one is built on another." in sentences


@pytest.mark.parametrize("game", EVERY_GAME, ids=lambda game: game.label)
def test_the_rules_in_brief_are_whole_without_a_page(game):
    rules = get_guide(game).rules_in_brief(Scope([game]))
    assert list(disagreements(game, printed_rules.read(rules, game.rules))) == []
    assert not re.search("page|can be won|Set up", str(rules))


@pytest.mark.parametrize("name", ["favor", "ali-baba", "foundation", "freecell"])
def test_the_rules_of_studies_allow_just_the_moves_that_the_referee_does(name):
    """tests/studies holds their other sentences."""
    game = GAMES[name]
    parts = get_study_guide(game).rules(french=False)
    sentences = [each for part in parts for each in printed_rules.sentences(part)]
    facts = printed_rules.read([list(filter(printed_rules.facts_in, sentences))], game.rules)
    for each in variants_of(game):
        shown = {"cells": each.cells} if game.cell_choices else {}  # by a study's diagram
        assert list(disagreements(each.with_width(NARROW), facts | shown)) == []


@each_printing
def test_par_counts_the_moves_that_the_printed_rules_say(game, scope, printer):
    facts = facts_of(game, scope, printer)
    puzzle = won_game(game)
    par = game.par(puzzle.solution)
    assert ("par_counts" in facts) == ("par_is_proven" in facts) == (par is not None)
    if "par_counts" in facts:
        kinds = [kind_of(game, *each) for each in puzzle.deal.through(puzzle.solution)]
        assert sum(kind in facts["par_counts"] for kind in kinds) == par


@each_printing
def test_every_sentence_comes_from_the_catalog(game, scope, printer):
    with speaking(pseudo_language()):
        prose = printer(game, scope)
    text = " ".join(each for part in prose for each in printed_rules.sentences(part))
    assert re.findall(r"[A-Za-z][a-z]+", text) == []


@pytest.mark.parametrize("printer", [in_a_book, on_sheets])
@pytest.mark.parametrize(
    "rules", [["runs"], ["free_stock"], ["runs", "free_stock", "forced_fill"]], ids=" ".join
)
def test_a_relative_whose_rules_have_no_words_prints_none(rules, printer, monkeypatch):
    monkeypatch.setitem(globals(), "example_deal", lambda game: game.deal(0))  # it may have none
    game = relative(**dict.fromkeys(rules, True))
    with pytest.raises(NotImplementedError, match="no words for the rules of R"):
        printer(game, Scope([game]))


# The checks themselves


@pytest.mark.parametrize("game", EVERY_GAME, ids=lambda game: game.label)
def test_the_positions_tell_each_rule_of_moving_from_a_false_one(game):
    false = {
        "other_source": "top of stock",
        "run_suit": "any",
        "run_way": 1,
        "build_suit": "any",
        "build_ranks": {-1},
        "empty_takes_a_card": False,
        "free_places": (CELL,) if CENTER in game.places else (),
        "center": "column" if game == TABLETOP else "one card",
        "cell": "column",
        "redeal": True,
        "turns_freely": False,
        "fill_first": STOCK,
        "fill_second": WASTE,
        "banked_stays": False,
        "banking": "choice" if game == ZACHTRONICS else "compulsory",
        "bank_way": -1,
        "bank_suit": "any",
        "bank_first": KING,
        "bank_last": KING - 1,
        "low_way": -1,
        "low_start": MAJORS[1],
        "high_way": 1,
        "high_start": MAJORS[-2],
        "cell_blocks": "majors",
        "cell_allows": "minors",
        "cell_banks_its_own": False,
        "cells": game.cells + 1,
        "red_suits": "CD",
    }
    facts = facts_of(game, Scope([game]), in_a_book)
    changes = [{name: false[name]} for name in facts.keys() & false.keys()]
    changes.append({"runs": not facts["runs"], "run_suit": "same", "run_way": -1})
    if STOCK not in game.places:
        changes.remove({"other_source": "top of stock"})
    if game.name == "freecell":  # no rule speaks of its runs; test_guide.py holds what is said
        changes = [each for each in changes if each.keys() not in ({"run_suit"}, {"run_way"})]
        changes[-1]["run_suit"] = "other color"
    if game.cell_choices and not game.cells:  # no rule says how to use one
        changes.remove({"cells": 1})
    assert [each for each in changes if not any(disagreements(game, facts | each))] == []


def test_a_sentence_that_is_not_understood_is_not_passed_over():
    with pytest.raises(Misprint, match="Kings may"):
        printed_rules.read(["Aces are low. Kings may go anywhere."], "tabletop")


def test_sentences_that_contradict_each_other_are_refused():
    with pytest.raises(Misprint, match="banking was choice"):
        printed_rules.read(["Banking is optional.", "Banking is compulsory."], "tabletop")


def test_the_list_of_sentences_that_are_not_rules_has_no_rule_and_nothing_stale():
    printed = set()
    for case in printings():
        game, scope, printer = case.values
        printed.update(*map(printed_rules.sentences, printer(game, scope)))
    assert printed_rules.NOT_RULES - printed == set()
    assert [each for each in printed_rules.NOT_RULES if printed_rules.facts_in(each)] == []
