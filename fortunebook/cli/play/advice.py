"""What `play` answers to `hint`, `status`, `score` and `back`."""

from typing import NamedTuple

from fortunebook.analysis.game_record import Snapshot
from fortunebook.analysis.hidden_stock import GUESSES, advised_move, verdicts_on_guesses
from fortunebook.analysis.next_move import Prompter
from fortunebook.analysis.outlook import last_winnable
from fortunebook.analysis.score import Scorer
from fortunebook.cli import text_moves
from fortunebook.cli.check import moves_report, score_report
from fortunebook.games.answers import answer_words
from fortunebook.games.solving import Outcome, Verdict
from fortunebook.reading.deal import Deal
from fortunebook.table import Moves, Position

_WAYS_OUT = "Type undo, or back for the last position that could be won."


class WayBack(NamedTuple):
    words: str
    snapshot: Snapshot | None = None  # to go to


class Adviser:
    """Its methods search, and so belong on a worker. Those for a hidden stock do not look at it."""

    def __init__(self, deal: Deal, budget: int, scorer: Scorer | None) -> None:
        self._scorer = scorer
        self._deal = deal
        self._game = deal.game
        self._budget = budget
        self._prompter = Prompter(deal.game, budget)

    def hint(self, position: Position) -> str:
        if self._game.is_won(position):
            return self.status(position)
        verdict, moves = self._next_move(position)
        if not moves:
            return self._verdict_text(verdict)
        return f"{answer_words.HINT}: {text_moves.moves_text(self._deal, position, moves)}"

    def _next_move(self, position: Position) -> Outcome:
        """That of a shortest win, where one is proven: then the hint costs no move."""
        if self._scorer:
            verdict, shortest = self._scorer.shortest_win(position)
            if verdict != Verdict.UNKNOWN:
                return Outcome(verdict, shortest[:1])
        return self._prompter.hint(position)

    def status(self, position: Position) -> str:
        if self._game.is_won(position):
            return "You have won."
        return self._verdict_text(self._prompter.verdict(position))

    def _verdict_text(self, verdict: Verdict) -> str:
        if verdict == Verdict.WINNABLE:
            return "The game can still be won."
        if verdict == Verdict.UNWINNABLE:
            return f"The game can no longer be won. {_WAYS_OUT}"
        return moves_report.UNDECIDED.format(budget=self._budget)

    def score(self, moves: Moves) -> str:
        if self._scorer is None:
            return "There is no par here, so moves are not counted."
        self._scorer.wins.renew()
        return score_report.played_text(self._deal, self._scorer.score(moves))

    def hint_for_hidden_stock(self, position: Position) -> str:
        move = advised_move(self._game, position, self._budget)
        advice = text_moves.advice_text(self._deal, position, move)
        return f"{advice}  # made without seeing the stock, so no proof"

    def status_for_hidden_stock(self, position: Position) -> str:
        tally = verdicts_on_guesses(self._game, position, self._budget)
        text = (
            f"That depends on the stock. It can still be won with {tally.winnable} of {GUESSES} "
            "guesses at its order."
        )
        if tally.unknown:
            return f"{text} With {tally.unknown}, the search ran out: a larger --budget buys more."
        return text

    def way_back(self, snapshots: list[Snapshot]) -> WayBack:
        """To the last of a game's snapshots from which a win is found."""
        *earlier, present = snapshots
        if self._prompter.verdict(present.position) == Verdict.WINNABLE:
            return WayBack("There is no need to go back: the game can be won from here.")

        positions = [snapshot.position for snapshot in earlier]
        index = last_winnable(self._game, positions, self._budget)
        if index is None:
            verdict = self._prompter.verdict(snapshots[0].position)
            if verdict == Verdict.UNWINNABLE:
                return WayBack("There is no way back: it was unwinnable before the first move.")
            if verdict == Verdict.UNKNOWN:
                return WayBack("No win was found from any position. A larger --budget buys more.")
            index = 0  # it needed the whole budget

        words = "Went back to the last position from which a win was found. Type undo to return."
        return WayBack(words, snapshots[index])
