"""A game in the terminal: it takes a line at a time, and obeys it."""

import contextlib
import sys
from collections.abc import Callable
from dataclasses import replace
from typing import TypeVar

from fortunebook.analysis.following.follow_moves import Ambiguity
from fortunebook.analysis.following.stated_moves import why_illegal
from fortunebook.analysis.game_record import GameRecord, Refused
from fortunebook.cli import text_moves
from fortunebook.cli.check import moves_report, score_report
from fortunebook.cli.check.scoring import scorer_for
from fortunebook.cli.console import echo, working
from fortunebook.cli.play import color_table, explanations, saving
from fortunebook.cli.play.advice import Adviser
from fortunebook.english import counted
from fortunebook.errors import FortunebookError, InputError
from fortunebook.native.workers import on_a_worker
from fortunebook.plumbing import files
from fortunebook.reading import fault_words, typos
from fortunebook.reading.deal import Deal
from fortunebook.reading.faults import Unreadable
from fortunebook.reading.moves.move_files import MoveReader, how_to_write
from fortunebook.reading.moves.stated import ALL, Stated
from fortunebook.reading.tokens import line_of, tidied
from fortunebook.table import FOUNDATION, Moves, Place, Position

T = TypeVar("T")
R = TypeVar("R")

_INPUT_NAME = "Your input"
_ALIASES = {
    "u": "undo",
    "h": "hint",
    "q": "quit",
    "exit": "quit",
    "show": "table",
    "show stock": "open stock",
    "rewind": "back",
    "reset": "restart",
    "winnable": "status",
    "check": "status",
    "can i win": "status",
    "can i still win": "status",
    "par": "score",
}


def _command_name(text: str) -> str:
    """The line in lower case or, if it is an alias, the name that it stands for."""
    if text == "?":
        return "help"
    name = " ".join(text.lower().split()).rstrip("?")
    return _ALIASES.get(name, name)


class TerminalGame:
    """It starts after the moves `made`. A narrow table's stock always lies face up."""

    def __init__(self, deal: Deal, made: Moves, open_stock: bool, budget: int) -> None:
        self.deal = deal
        self.game = deal.game
        self.hidden = () if open_stock or deal.game.width else deal.game.face_down
        self.reader = MoveReader(deal, _INPUT_NAME)
        self.record = GameRecord(deal.game, deal.position, made)
        self.scorer = scorer_for(deal, budget)
        self.adviser = Adviser(deal, budget, self.scorer)
        self.saved_snapshot = self.record.present
        self.lines_taken = 0

    @property
    def position(self) -> Position:
        return self.record.present.position

    @property
    def is_stock_unknown(self) -> bool:
        """A last face-down card is no secret: it is the only one that has not been seen."""
        return any(len(self.position[place]) > 1 for place in self.hidden)

    @property
    def has_unsaved_moves(self) -> bool:
        """A won game needs no saving."""
        is_at_the_start = self.record.present.before is None
        is_saved = self.record.present is self.saved_snapshot
        return not (is_at_the_start or is_saved or self.game.is_won(self.position))

    def run(self) -> None:
        echo(explanations.greeting(self.deal, self.is_stock_unknown))
        self._show_table()
        if sys.stdin is None:
            return
        if sys.stdin.isatty():
            self._play_at_the_keyboard()
        else:
            self._play_from_a_pipe()

    # Lines

    def _play_from_a_pipe(self) -> None:
        """Lines are read even after a win, so that a `save` at the end is heard."""
        for text in files.piped_lines():
            if not self._take(text):
                return

    def _play_at_the_keyboard(self) -> None:
        """With moves unsaved, the player has to leave twice in a row."""
        with contextlib.suppress(ImportError):  # Windows has none, and its console does the same
            import readline  # noqa: F401  # it gives `input` line editing and history

        was_warned = False
        while True:
            try:
                if self._take_from_the_keyboard():
                    was_warned = False
                    continue
                if was_warned or not self.has_unsaved_moves:
                    return
            except KeyboardInterrupt:
                echo("")
                if was_warned or not self.has_unsaved_moves:
                    raise
            echo("The game is not saved. Type save FILE to keep it, or quit to leave all the same.")
            was_warned = True

    def _take_from_the_keyboard(self) -> bool:
        """Whether to go on. Ctrl-C during a search stops only that."""
        try:
            text = input("> ")
        except EOFError:
            echo("")
            return False
        except UnicodeError:
            echo("That line has bytes that are not text here. Set your terminal to UTF-8.")
            return True
        try:
            return self._take(text)
        except KeyboardInterrupt:
            echo("\nStopped. The game goes on.")
            return True

    def _take(self, text: str) -> bool:
        """Obey a line, and say whether to go on. No error ends the game."""
        self.lines_taken += 1
        try:
            for _, line in tidied(text, _INPUT_NAME):
                if _command_name(line.strip()) == "quit":
                    return False
                self._obey(line.strip())
        except FortunebookError as error:
            echo(str(error))
        return True

    def _obey(self, text: str) -> None:
        commands = {
            "bank": self._bank_all,
            "undo": self._undo,
            "back": self._go_back,
            "restart": self._restart,
            "hint": self._hint,
            "status": self._status,
            "score": self._score,
            "open stock": self._open_stock,
            "table": self._show_table,
            "rules": self._rules,
            "help": self._help,
        }
        name = _command_name(text)
        first_word, _, rest = text.partition(" ")
        if first_word.lower() == "save":
            self._save(rest.strip().strip("\"'"))
        elif name in commands:
            commands[name]()
        elif first_word.lower() in ("undo", "back") and rest.strip().isdecimal():
            echo(f"{first_word.lower()} takes no number. Type it alone, as often as you need.")
        elif guess := typos.meant(name, [*commands, "save", "quit"]):
            echo(f"{text!r:.30} is not understood; did you mean {guess}?")
        else:
            self._read_moves(text)

    # Moves

    def _read_moves(self, text: str) -> None:
        try:
            stated = self.reader.read(line_of(self.lines_taken, text))
        except Unreadable as error:
            why = fault_words.as_sentence(error.faults[0])
            raise InputError(f"Not understood: {why} {how_to_write(self.deal)}") from None
        if stated:
            self._make_moves(stated)
        elif self.reader.skipped:
            self.reader.skipped.clear()
            echo(f"Not understood: {text!r:.40}. Type a move, or help.")

    def _make_moves(self, line: list[Stated]) -> None:
        before = self.position
        made = self.record.make(line)
        if isinstance(made, Refused):
            raise InputError(self._refusal_text(made))
        if isinstance(made, Ambiguity):
            choices = made.choices(self.deal.suits.spell)
            raise InputError(f"That could mean {choices}. Give the places.")

        echo(text_moves.moves_text(self.deal, before, made) if made else "That is done already.")
        self._show_table()
        if self.game.is_won(self.position):
            echo("\n".join(["You win.", *text_moves.fortune_lines(self.game, self.position)]))
            if self.scorer:
                self._score()
        elif self.game.spoils_goal(self.position):
            echo("The fortune that you play for is banked too soon. Type undo or back.")
        elif not self.game.legal_moves(self.position):
            echo("No move is left. Type undo, back or restart.")

    def _refusal_text(self, refused: Refused) -> str:
        """The reason gives no hidden card away. It is true of the table after the earlier moves."""
        position, move, moves_before = refused
        why = moves_report.why_illegal_text(self.deal, why_illegal(self.game, position, move))
        for place in self.hidden:
            if _takes_from(place, position, move):
                why = f"the {place} is face down, so just type 'turn'"
        if moves_before:
            earlier = counted(moves_before, "move", "moves")
            return f"Not allowed: after {earlier} of that line, {why}. The table is as it was."
        return f"Not allowed: {why}."

    # Commands

    def _bank_all(self) -> None:
        self._make_moves([Stated(card=None, source=ALL, target=FOUNDATION)])

    def _undo(self) -> None:
        self.record.undo()
        self._show_table()

    def _restart(self) -> None:
        start, *later = self.record.snapshots()
        if not later:
            raise InputError("This is the start already.")
        self.record.go_to(start)
        echo("Started again. Type undo to return.")
        self._show_table()

    def _go_back(self) -> None:
        if self.is_stock_unknown:
            echo("This goes by the real order of the stock.")
        words, snapshot = _searched(self.adviser.way_back, self.record.snapshots())
        echo(words)
        if snapshot:
            self.record.go_to(snapshot)
            self._show_table()

    def _hint(self) -> None:
        if self.is_stock_unknown:
            echo(_searched(self.adviser.hint_for_hidden_stock, self.position))
        else:
            echo(_searched(self.adviser.hint, self.position))

    def _status(self) -> None:
        if self.is_stock_unknown:
            echo(_searched(self.adviser.status_for_hidden_stock, self.position))
        else:
            echo(_searched(self.adviser.status, self.position))

    def _score(self) -> None:
        echo(_searched(self.adviser.score, self.record.moves()))

    def _open_stock(self) -> None:
        if not self.hidden:
            raise InputError("No card is hidden.")
        self.hidden = ()
        self._show_table()

    def _save(self, name: str) -> None:
        echo(saving.save(self.deal, self.record.moves(), name))
        self.saved_snapshot = self.record.present

    def _rules(self) -> None:
        echo(explanations.rules(self.deal))

    def _help(self) -> None:
        echo(explanations.help_text(self.deal, self.is_stock_unknown, self.scorer is not None))

    def _show_table(self) -> None:
        color_table.show(replace(self.deal, position=self.position), self.hidden)
        if self.scorer:
            echo(score_report.count_text(self.record.present.made, self.scorer.par))


def _searched(search: Callable[[T], R], argument: T) -> R:
    with working("Searching"):
        return on_a_worker(search, argument)


def _takes_from(place: Place, position: Position, move: Stated) -> bool:
    """Whether a stated move names a card at this place, and cannot mean its twin elsewhere."""
    if move.card is None or move.card not in position[place]:
        return False
    if move.source is None:
        return position.places_of(move.card) == [place]
    return move.source == place
