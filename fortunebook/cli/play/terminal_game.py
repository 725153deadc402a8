"""A game in the terminal: it takes a line at a time, and obeys it."""

import contextlib
import sys
from copy import copy
from dataclasses import replace

from fortunebook.analysis.game_record import GameRecord
from fortunebook.cli import score_report, text_moves
from fortunebook.cli.console import echo, searched
from fortunebook.cli.moves_argument import scorer_for
from fortunebook.cli.play import color_table, explanations, saving
from fortunebook.cli.play.advice import Adviser
from fortunebook.errors import FortunebookError, InputError
from fortunebook.plumbing import files
from fortunebook.reading import own_output, typos
from fortunebook.reading.deal import Deal
from fortunebook.reading.faults import Unreadable
from fortunebook.reading.glossary import glossary, plain
from fortunebook.reading.moves.move_files import (
    MoveReader,
    how_to_write,
    lines_of_moves,
    suits_typed,
)
from fortunebook.reading.moves.stated import ALL, Stated
from fortunebook.reading.names import Suits, suits_of
from fortunebook.reading.other_languages import suggesting_a_language
from fortunebook.reading.tokens import Line, tidied
from fortunebook.table import FOUNDATION, Position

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
    """It goes on from where its `record` ends. A narrow table's stock always lies face up."""

    def __init__(self, deal: Deal, record: GameRecord, open_stock: bool, budget: int) -> None:
        self.deal = deal
        self.game = deal.game
        self.hidden = () if open_stock or deal.game.width else deal.game.face_down
        self.reader = MoveReader(deal)
        self.record = record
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
        if sys.stdin and sys.stdin.isatty():
            self._play_at_the_keyboard()
        elif sys.stdin:
            for text in files.piped_lines():  # even after a win, so that a last `save` is heard
                if not self._take(text):
                    return

    # Lines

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
        elif plain(name) not in glossary().words and (
            guess := typos.meant(name, [*commands, "save", "quit"])
        ):
            echo(f"{text!r:.30} is not understood; did you mean {guess}?")
        else:
            self._read_moves(text)

    # Moves

    def _read_moves(self, text: str) -> None:
        (line,) = lines_of_moves([(self.lines_taken, text)])
        self.reader.deal = replace(self.deal, suits=self._suits_of(line))
        with suggesting_a_language(text):
            try:
                stated = self.reader.read(line)
            except Unreadable as error:
                raise InputError(f"Not understood: {error} {how_to_write(self.deal)}") from None
            if not stated and not own_output.frames_a_solution(text):
                raise InputError(f"Not understood: {text!r:.40}. Type a move, or help.")
        if stated:
            self._make_moves(stated)

    def _suits_of(self, line: Line) -> Suits:
        """A letter that two suits share is clear, if only one of them makes the line legal."""
        suits = suits_of(self.game.suits, suits_typed([line]), self.deal.suits, keeps_its_deck=True)
        legal = [
            each for each in suits.each_meaning() if suits.unclear and self._allows(line, each)
        ]
        return legal[0] if len(legal) == 1 else suits

    def _allows(self, line: Line, suits: Suits) -> bool:
        reader = copy(self.reader)
        reader.deal = replace(self.deal, suits=suits)
        try:
            self.record.make(reader.read(line), self.hidden)
        except (Unreadable, InputError):
            return False
        self.record.undo()
        return True

    def _make_moves(self, line: list[Stated]) -> None:
        before = self.position
        made = self.record.make(line, self.hidden)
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
        self.record.go_to(searched("Searching", self.adviser.way_back, self.record.snapshots()))
        echo("Went back to the last position from which a win was found. Type undo to return.")
        self._show_table()

    def _hint(self) -> None:
        echo(searched("Searching", self.adviser.hint, self.position, self.is_stock_unknown))

    def _status(self) -> None:
        echo(searched("Searching", self.adviser.status, self.position, self.is_stock_unknown))

    def _score(self) -> None:
        if self.scorer is None:
            raise InputError("There is no par here, so moves are not counted.")
        self.scorer.wins.renew()
        score = searched("Searching", self.scorer.score, self.record.moves())
        echo(score_report.played_text(self.deal, score))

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
        deal = replace(self.deal, position=self.position, cell_order=self.record.present.cells)
        color_table.show(deal, self.hidden)
        if self.scorer:
            echo(score_report.count_text(self.record.present.made, self.scorer.par))
