"""All that `deal` and `solve` print of a deal or a position reads back as the same."""

import json
import random
from dataclasses import replace

import pytest

import fortunebook
from fortunebook.cli import solving, text_table
from fortunebook.games.ids import PuzzleId
from fortunebook.games.solving import Outcome, Verdict
from fortunebook.reading.deal_files import read_deals
from fortunebook.reading.names import suits_of
from tests.helpers.support import DATA, run
from tests.helpers.typed_deals import RULED_GAMES, cards_and_game, played, read_as, samples

ROUNDS = 2
LOST = Outcome(Verdict.UNWINNABLE, ())

each_game = pytest.mark.parametrize("game", RULED_GAMES, ids=lambda game: game.label)


def shown(deal):
    return f"{text_table.heading(deal)}\n\n{text_table.on_the_table(deal)}"


def same(deal):
    return deal.game, deal.to_json()


def in_each_form(game):
    """Samples in the game's own suits and in French ones, with the stock seen and unseen."""
    chance = random.Random(game.label)
    for _ in range(ROUNDS):
        for deal in samples(game, chance):
            yield deal
            if not deal.suits.are_french:
                yield replace(deal, suits=suits_of(game.suits, "HDSC"))
            if any(len(deal.position[place]) > 1 for place in game.face_down):
                yield replace(deal, unseen=True)


@pytest.mark.sweep(most=4)
@each_game
def test_what_names_its_game_needs_no_option_and_draws_no_remark(game, caplog):
    for deal in in_each_form(game):
        table = solving.how_it_was_read(deal, LOST, is_alone=True)
        for text in (
            shown(deal),
            f"{solving.as_text(deal, LOST, hint=False)}\n{table}",
            table.replace("#", ""),
            json.dumps(solving.as_json(deal, LOST)),
        ):
            assert same(fortunebook.deal(text)) == same(deal), text
            assert caplog.messages == [], text


@each_game
def test_the_one_line_form_and_the_json_object(game):
    for deal in in_each_form(game):
        for text in (text_table.one_line(deal), json.dumps(deal.to_json())):
            assert cards_and_game(read_as(text, game)) == cards_and_game(deal), text


@each_game
def test_many_in_one_file(game):
    deals = list(in_each_form(game))[:8]
    tables = "\n\n".join(map(shown, deals))
    assert list(map(same, read_deals(tables, "x"))) == list(map(same, deals))
    for lines in (map(text_table.one_line, deals), (json.dumps(each.to_json()) for each in deals)):
        found = read_deals("\n".join(lines), "x", game.name)
        assert list(map(cards_and_game, found)) == list(map(cards_and_game, deals))


@each_game
def test_under_the_id_of_a_puzzle(game):
    start = fortunebook.deal(str(PuzzleId(game.name, game.rules, 7)))
    assert fortunebook.deal(shown(start)) == start

    deals = [replace(start, position=played(game, random.Random(7)))]
    if game.face_down:
        deals.append(replace(start, unseen=True))
    for deal in deals:
        found = fortunebook.deal(shown(deal))
        assert (same(found), found.unseen, found.id) == (same(deal), deal.unseen, None)


def test_through_the_commands():
    path = DATA / "faults" / "deal-stock-first.txt"
    table = run("deal", path).stdout
    for options in ((), ("--json",)):
        again = run("deal", "-", stdin=run("solve", path, *options).stdout)
        assert (again.stdout, again.stderr) == (table, "")


def test_the_output_of_solve_under_a_deal_stays_a_comment():
    deal = fortunebook.deal("T8TAC-VB7D8")
    other = replace(fortunebook.deal("FEQMG-HCSYC"), id=None)
    table = solving.how_it_was_read(other, LOST, is_alone=True)
    for text in (f"{shown(deal)}\n{table}", f"{table}\n{shown(deal)}"):
        assert fortunebook.deal(text) == deal


def test_a_table_with_the_colors_of_a_terminal():
    deal = fortunebook.deal("T8TAC-VB7D8")
    assert fortunebook.deal(shown(deal).replace("KS", "\x1b[1;31mKS\x1b[0m")) == deal
