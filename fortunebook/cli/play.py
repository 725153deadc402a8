"""`play`: a game in the terminal."""

import sys
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import TypeVar

from fortunebook.analysis import next_move
from fortunebook.analysis.follow_moves import Follower, Played, refusal
from fortunebook.cards import untag
from fortunebook.cli import color_table, solve_report, text_table
from fortunebook.cli.console import say
from fortunebook.errors import FortunebookError, InputError
from fortunebook.fortunes import FORTUNES
from fortunebook.games import get_solver
from fortunebook.games.notation import steps, write_step
from fortunebook.games.solving import Verdict
from fortunebook.lexicon import typos
from fortunebook.lexicon.tokens import line_of, tidied
from fortunebook.native.workers import in_order
from fortunebook.plumbing import files
from fortunebook.reading.deal import Deal
from fortunebook.reading.move_files import MoveReader, how_to_write
from fortunebook.reading.move_grammar import ALL, Stated
from fortunebook.table import FOUNDATION, Moves, Position

T = TypeVar("T")
_COMMANDS = """\
bank        bank all that can be banked      undo        take back your last line
hint        the next move                    status      whether it can still be won
save FILE   keep your moves, for `check`     table       show the table again
quit"""
_ALIASES = {"u": "undo", "h": "hint", "q": "quit", "exit": "quit", "?": "help", "show": "table"}
_ALIASES |= dict.fromkeys(("winnable", "check", "can i win", "can i still win"), "status")


class Sitting:
    """The state is the lines that were accepted, and the table follows from them."""

    def __init__(self, deal: Deal, made: Moves, open_stock: bool, budget: int) -> None:
        self.deal, self.game, self.budget = deal, deal.game, budget
        self.hidden = () if open_stock else deal.game.face_down
        self.reader = MoveReader(deal, "Your input")
        self.lines = [
            [Stated(*move, "")]
            for before, move in deal.position.through(made)
            if move != self.game.forced_move(before)
        ]
        self.played = self._follow([])
        self.saved: set[str] = set()
        self.piped_lines = files.piped_lines()

    @property
    def position(self) -> Position:
        return self.played.position

    @property
    def is_blind(self) -> bool:
        return any(len(self.position[place]) > 1 for place in self.hidden)

    def run(self) -> None:
        goal = "" if self.game.fortune is None else f". Win with {FORTUNES[self.game.fortune].name}"
        say(f"{text_table.heading(self.deal)}{goal}. Type a move, or help.")
        self._table("")
        number = 0
        while (text := self._ask()) is not None:
            number += 1
            try:
                for _, line in tidied(text, "Your input"):
                    if not self._obey(number, line.strip()):
                        return
            except FortunebookError as error:
                say(str(error))

    def _ask(self) -> str | None:
        """From a pipe, lines are read even after a win, so that a `save` at the end is heard."""
        if sys.stdin is None:
            return None
        if not sys.stdin.isatty():
            return next(self.piped_lines, None)
        try:
            return input("> ")
        except EOFError:
            return None

    def _obey(self, number: int, text: str) -> bool:
        """False if it is time to stop."""
        word, _, rest = text.partition(" ")
        name = _ALIASES.get(text.lower().rstrip("?") or text, text.lower())
        name = "save" if word.lower() == "save" else name
        commands: dict[str, Callable[[str], None]]
        commands = {"undo": self._undo, "hint": self._hint, "status": self._status}
        commands |= {
            "bank": self._bank,
            "save": self._save,
            "table": self._table,
            "help": self._help,
        }
        if name in commands:
            commands[name](rest.strip())
        elif guess := name != "quit" and typos.meant(name, [*commands, "quit"]):
            say(f"{text!r:.30} is not understood; did you mean {guess}?")
        elif name != "quit":
            self._move(number, text)
        return name != "quit"

    def _follow(self, more: list[Stated]) -> Played:
        stated = [move for line in (*self.lines, more) for move in line]
        follower = Follower(self.game, self.deal.position, stated, guess=False)
        if not (played := next(follower.readings(sys.maxsize), None)):
            raise InputError(f"Not allowed: {self._why(follower.furthest, stated)}.")
        if choice := played.ambiguity(self.deal.suits.spell):
            raise InputError(f"That could mean {choice[1]}. Give the places.")
        return played

    def _why(self, at: Played, stated: list[Stated]) -> str:
        """The reason gives no hidden card away."""
        move = stated[at.done]
        for place in self.hidden:
            if (
                move.card in at.position[place]
                and move.source in (None, place)
                and (move.source or at.position.places_of(move.card) == [place])
            ):
                return f"the {place} is face down, so just type 'turn'"
        return untag(refusal(self.game, at.position, move), self.deal.suits.spell)

    def _move(self, number: int, text: str) -> None:
        try:
            stated = self.reader.read(line_of(number, text))
        except InputError as error:
            raise InputError(f"Not understood: {error}. {how_to_write(self.deal)}") from None
        if stated:
            self._accept(stated)
        elif not self.reader.is_copied:
            say(f"Not understood: {text!r:.40}. Type a move, or help.")

    def _accept(self, stated: list[Stated]) -> None:
        before, made = self.position, len(self.played.moves())
        self.played = self._follow(stated)
        self.lines.append(stated)
        say(
            solve_report.written(self.deal, before, self.played.moves()[made:])
            or "That is done already."
        )
        self._table("")
        if self.game.is_won(self.position):
            say("\n".join(["You win.", *solve_report.fortune(self.game, self.position)]))
        elif self.game.spoils_goal(self.position):
            say("The fortune that you play for is banked too soon. Type undo to go back.")
        elif not self.game.legal_moves(self.position):
            say("No move is left. Type undo to go back.")

    def _bank(self, _: str) -> None:
        self._accept([Stated(None, ALL, FOUNDATION, "")])

    def _undo(self, _: str) -> None:
        if not self.lines:
            raise InputError("There is nothing to undo.")
        self.lines.pop()
        self.played = self._follow([])
        self._table("")

    def _searched(self, search: Callable[..., T]) -> T:
        """On a worker, so that Ctrl-C is heard."""
        return next(in_order(lambda _: search(self.game, self.position, self.budget), [0], 1))

    def _hint(self, _: str) -> None:
        if self.is_blind:
            move = self._searched(next_move.advice)
            text = solve_report.advice_text(self.deal, self.position, (move,) if move else ())
            say(f"Advice: {text}  # made without seeing the stock, so no proof")
        elif moves := self._searched(next_move.next_move).solution:
            say(f"Hint: {solve_report.written(self.deal, self.position, moves)}")
        else:
            self._status("")

    def _status(self, _: str) -> None:
        if self.game.is_won(self.position):
            say("You have won.")
        elif self.is_blind:
            count = self._searched(next_move.winnable_guesses)
            say(
                f"That depends on the stock. It can still be won with {count} of "
                f"{next_move.GUESSES} guesses at its order."
            )
        else:
            verdict = self._searched(lambda game, *rest: get_solver(game).verdict(*rest))
            answers = {
                Verdict.WINNABLE: "can still be won.",
                Verdict.UNWINNABLE: "can no longer be won. Try undo.",
            }
            say(f"The game {answers.get(verdict, 'is undecided: the search ran out.')}")

    def _save(self, name: str) -> None:
        """It replaces only what `play` itself saved of this deal."""
        name = name.strip("\"'")
        if not name or "\0" in name:
            raise InputError("Give a file's name, as in: save mine.txt")
        header = f"# Moves in {text_table.heading(self.deal)}"
        found = steps(self.game, self.deal.position, self.played.moves())
        lines = [
            header,
            *(f"{s.number}. {write_step(s, self.deal.suits.spell)}" for s in found),
            "",
        ]
        path = Path(name).expanduser()
        if (
            path.exists()
            and name not in self.saved
            and not (self.deal.id and files.read_text(path, 2**20).startswith(header + "\n"))
        ):
            raise InputError(f"{name} exists, and is left as it is. Give another name.")
        files.write(path, "\n".join(lines).encode(), force=True)
        self.saved.add(name)
        say(f"Saved {name}. Give it to check or play with --moves.")

    def _help(self, _: str) -> None:
        turn = ", turn" * bool(self.game.face_down)
        card = self.deal.suits.spell(self.game.deck[5])
        say(f"Moves: {card} 3 -> 5, {card} to 5, bank {card}{turn}\n{_COMMANDS}")

    def _table(self, _: str) -> None:
        color_table.show(replace(self.deal, position=self.position), self.hidden)
