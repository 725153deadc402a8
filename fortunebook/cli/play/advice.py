"""What `play` answers to `hint`, `status` and `back`."""

from fortunebook.analysis.game_record import Snapshot
from fortunebook.analysis.hidden_stock import GUESSES, advised_move, verdicts_on_guesses
from fortunebook.analysis.next_move import Prompter
from fortunebook.analysis.outlook import last_winnable
from fortunebook.analysis.score import Scorer
from fortunebook.cli import moves_report, text_moves
from fortunebook.errors import FortunebookError
from fortunebook.games.answers import answer_words
from fortunebook.games.solving import Verdict
from fortunebook.reading.deal import Deal
from fortunebook.table import Position

_WAYS_OUT = "Type undo, or back for the last position that could be won."


class Adviser:
    """Its methods search, so call them on a worker thread, where Ctrl-C can stop them."""

    def __init__(self, deal: Deal, budget: int, scorer: Scorer | None) -> None:
        self._scorer = scorer
        self._deal = deal
        self._game = deal.game
        self._budget = budget
        self._prompter = Prompter(deal.game, budget)

    def hint(self, position: Position, is_stock_unknown: bool) -> str:
        """The next move of a shortest win, where one is proven: then the hint costs no move."""
        if is_stock_unknown:
            move = advised_move(self._game, position, self._budget)
            advice = text_moves.advice_text(self._deal, position, move)
            return f"{advice}  # made without seeing the stock, so no proof"
        if self._game.is_won(position):
            return "You have won."
        verdict, moves = Verdict.UNKNOWN, ()
        if self._scorer:
            verdict, moves = self._scorer.shortest_win(position)
        if verdict == Verdict.UNKNOWN:
            verdict, moves = self._prompter.hint(position)
        if not moves:
            return self._verdict_text(verdict)
        return f"{answer_words.HINT}: {text_moves.moves_text(self._deal, position, moves[:1])}"

    def status(self, position: Position, is_stock_unknown: bool) -> str:
        if self._game.is_won(position):
            return "You have won."
        if not is_stock_unknown:
            return self._verdict_text(self._prompter.verdict(position))
        verdicts = verdicts_on_guesses(self._game, position, self._budget)
        text = (
            f"That depends on the stock. It can still be won with {verdicts[Verdict.WINNABLE]} of "
            f"{GUESSES} guesses at its order."
        )
        if unknown := verdicts[Verdict.UNKNOWN]:
            return f"{text} With {unknown}, the search ran out: a larger --budget buys more."
        return text

    def _verdict_text(self, verdict: Verdict) -> str:
        if verdict == Verdict.WINNABLE:
            return "The game can still be won."
        if verdict == Verdict.UNWINNABLE:
            return f"The game can no longer be won. {_WAYS_OUT}"
        return moves_report.UNDECIDED.format(budget=self._budget)

    def way_back(self, snapshots: list[Snapshot]) -> Snapshot:
        """The last of a game's snapshots from which a win is found, by the stock's real order."""
        *earlier, present = (snapshot.position for snapshot in snapshots)
        if self._prompter.verdict(present) == Verdict.WINNABLE:
            raise FortunebookError("There is no need to go back: the game can be won from here.")
        index = last_winnable(self._game, earlier, self._budget)
        if index is not None:
            return snapshots[index]

        verdict = self._prompter.verdict(snapshots[0].position)  # it may need the whole budget
        if verdict == Verdict.UNWINNABLE:
            raise FortunebookError("There is no way back: it was unwinnable before the first move.")
        if verdict == Verdict.UNKNOWN:
            raise FortunebookError(
                "No win was found from any position. A larger --budget buys more."
            )
        return snapshots[0]
