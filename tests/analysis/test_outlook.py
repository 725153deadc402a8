"""Whether a game can still be won after a player's moves, and which move lost it."""

import fortunebook
from fortunebook.analysis.outlook import outlook_after
from fortunebook.analysis.review import follow
from fortunebook.cli.moves_report import outlook_text
from fortunebook.reading.move_files import read_moves
from tests.helpers.support import BUDGET, move, naive_verdict

STUDY = """\
width: 3
15 QP KP QC JS | 9S 13 10S KW KS | QS QW KC 16 14
foundations: JC 8S JW JP 12 17
"""


def reviewed(position, moves, fortune=None):
    deal = fortunebook.deal(position).under(rules=None, fortune=fortune)
    deal, stated = read_moves(moves, "moves", deal)
    return deal, outlook_after(deal.game, stated, follow(deal, stated), BUDGET)


def test_a_loss_has_the_first_lost_move_and_one_that_would_have_kept_the_game():
    deal, found = reviewed(STUDY, "KS to cell\n[14] to center")
    loss = found.loss
    assert (loss.move, loss.is_filled_in) == (move("14 3 center"), False)
    assert loss.before == deal.position.after(move("KS 2 cell"))
    assert naive_verdict(deal.game, loss.before.after(loss.move), BUDGET) == "unwinnable"
    (better,) = loss.instead
    assert naive_verdict(deal.game, deal.game.play(loss.before, better), BUDGET) == "winnable"


def test_banking_that_was_filled_in_and_lost_the_game_is_blamed_as_such():
    position = "width: 3\n6 KC 5 | KW | KP KS\nfoundations: QC QS QW QP 4 7"
    deal, found = reviewed(position, "KC 1 -> center", fortune=5)
    assert (found.loss.move, found.loss.is_filled_in) == (move("5 1 foundation"), True)
    assert "[5] 1 -> foundation (filled in before line 1)." in outlook_text(deal, found, BUDGET)
