"""The record of a game in `play`."""

import pytest

import fortunebook
from fortunebook.analysis.game_record import GameRecord
from fortunebook.analysis.next_move import Prompter
from fortunebook.games import get_solver
from fortunebook.reading.moves.stated import Stated
from fortunebook.table import Position
from tests.helpers.loose_moves import deal_of
from tests.helpers.support import move


def line(*moves):
    return [Stated(*each) for each in moves]


def choices(puzzle):
    game = puzzle.game
    through = puzzle.deal.through(puzzle.solution)
    return [each for before, each in through if each != game.forced_move(before)]


def test_an_answer_wins_a_move_to_a_line_with_its_forced_moves_or_without(puzzles):
    for puzzle in puzzles:
        every_move = GameRecord(deal_of(puzzle))
        for each in puzzle.solution:
            every_move.make(line(each))
        assert every_move.moves() == puzzle.solution

        only_choices = GameRecord(deal_of(puzzle))
        for each in choices(puzzle):
            only_choices.make(line(each))
        assert puzzle.game.replay(puzzle.deal, only_choices.moves())


def test_a_saved_game_can_be_undone_a_choice_at_a_time(puzzles):
    for puzzle in puzzles:
        record = GameRecord(deal_of(puzzle), made=puzzle.solution)
        assert record.moves() == puzzle.solution
        for _ in choices(puzzle):
            record.undo()
        assert record.present.position == puzzle.game.after_forced_moves(puzzle.deal)[0]
        with pytest.raises(fortunebook.InputError, match="nothing to undo"):
            record.undo()


def test_a_late_line_makes_no_more_positions_than_an_early_one(monkeypatch):
    deal = fortunebook.deal("TERXN-FJNZT")
    record = GameRecord(deal)
    made = []
    after = Position.after
    monkeypatch.setattr(Position, "after", lambda *pair: made.append(pair) or after(*pair))

    def cost_of_a_round_trip():
        made.clear()
        record.make(line(move("KS cell center")))
        record.make(line(move("KS center cell")))
        return len(made)

    record.make(line(move("KS 10 cell")))
    costs = [cost_of_a_round_trip() for _ in range(200)]
    assert len(record.moves()) == 401
    assert costs[-1] == costs[0] > 0


def test_following_the_hints_wins_every_puzzle_within_the_default_budget(puzzles):
    for puzzle in puzzles:
        game = puzzle.game
        record = GameRecord(deal_of(puzzle))
        prompter = Prompter(game, get_solver(game).waiting_budget)
        for _ in range(2 * len(puzzle.solution)):
            record.make(line(*prompter.hint(record.present.position).solution))
        assert game.is_won(record.present.position)
