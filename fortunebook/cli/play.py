"""`play`: a game in the terminal."""

import sys
from dataclasses import replace
from pathlib import Path

from fortunebook.analysis.follow_moves import Reading, ReadingSearch
from fortunebook.analysis.hidden_stock import GUESSES, advised_move, verdicts_on_guesses
from fortunebook.analysis.next_move import proven_hint
from fortunebook.analysis.stated_moves import why_illegal
from fortunebook.cli import color_table, moves_report, solve_report, text_table
from fortunebook.cli.console import say
from fortunebook.errors import FortunebookError, InputError
from fortunebook.fortunes import FORTUNES
from fortunebook.games import get_solver
from fortunebook.games.notation import steps, write_step
from fortunebook.games.solving import Verdict
from fortunebook.lexicon import answer_words, typos
from fortunebook.lexicon.faults import Unreadable
from fortunebook.lexicon.tokens import line_of, tidied
from fortunebook.native.workers import on_a_worker
from fortunebook.plumbing import files
from fortunebook.reading import fault_words
from fortunebook.reading.deal import Deal
from fortunebook.reading.move_files import MoveReader, example_places, how_to_write
from fortunebook.reading.move_grammar import ALL, Stated
from fortunebook.table import FOUNDATION, Moves, Place, Position

_INPUT_NAME = "Your input"
_MOST_SAVED_BYTES = 2**20  # a larger file is no saved game
_COMMAND_HELP = """\
bank        bank all that can be banked      undo        take back your last line
hint        the next move                    status      whether it can still be won
save FILE   keep your moves, for `check`     table       show the table again
quit"""
_ALIASES = {
    "u": "undo",
    "h": "hint",
    "q": "quit",
    "exit": "quit",
    "show": "table",
    "winnable": "status",
    "check": "status",
    "can i win": "status",
    "can i still win": "status",
}
_STATUS = {
    Verdict.WINNABLE: "The game can still be won.",
    Verdict.UNWINNABLE: "The game can no longer be won. Try undo.",
    Verdict.UNKNOWN: "The game is undecided: the search ran out.",
}


def _command_name(text: str) -> str:
    """The line in lower case or, if it is an alias, the name that it stands for."""
    if text == "?":
        return "help"
    return _ALIASES.get(text.lower().rstrip("?"), text.lower())


class TerminalGame:
    """A game in progress. Its state is the lines of moves so far, and the table follows from them.

    It starts after the moves `made`. A narrow table's stock always lies face up.
    """

    def __init__(self, deal: Deal, made: Moves, open_stock: bool, budget: int) -> None:
        self.deal = deal
        self.game = deal.game
        self.budget = budget
        self.hidden = () if open_stock or deal.game.width else deal.game.face_down
        self.reader = MoveReader(deal, _INPUT_NAME)
        self.lines = [
            [Stated(move.card, move.source, move.target)]
            for before, move in deal.position.through(made)
            if move != self.game.forced_move(before)
        ]
        self.reading = self._follow(self.lines)
        self.saved_names: set[str] = set()
        self.piped_lines = files.piped_lines()

    @property
    def position(self) -> Position:
        return self.reading.position

    @property
    def is_stock_unknown(self) -> bool:
        """A last face-down card is no secret: it is the only one that has not been seen."""
        return any(len(self.position[place]) > 1 for place in self.hidden)

    def run(self) -> None:
        self._greet()
        self._show_table()
        number = 0
        while (text := self._ask()) is not None:
            number += 1
            try:
                for _, line in tidied(text, _INPUT_NAME):
                    if _command_name(line.strip()) == "quit":
                        return
                    self._obey(number, line.strip())
            except FortunebookError as error:
                say(str(error))

    def _greet(self) -> None:
        game = self.game
        sentences = [f"{text_table.heading(self.deal)}."]
        if game.width:
            sentences.append(f"The table is narrow: it has only {game.width} {game.tableau_word}s.")
        if game.fortune is not None:
            sentences.append(f"Win with {FORTUNES[game.fortune].name}.")
        sentences.append("Type a move, or help.")
        say(" ".join(sentences))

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

    def _obey(self, number: int, text: str) -> None:
        commands = {
            "undo": self._undo,
            "hint": self._hint,
            "status": self._status,
            "bank": self._bank_all,
            "table": self._show_table,
            "help": self._help,
        }
        name = _command_name(text)
        first_word, _, rest = text.partition(" ")
        if first_word.lower() == "save":
            self._save(rest.strip().strip("\"'"))
        elif name in commands:
            commands[name]()
        elif guess := typos.meant(name, [*commands, "save", "quit"]):
            say(f"{text!r:.30} is not understood; did you mean {guess}?")
        else:
            self._read_moves(number, text)

    # Moves

    def _read_moves(self, number: int, text: str) -> None:
        try:
            stated = self.reader.read(line_of(number, text))
        except Unreadable as error:
            why = fault_words.in_words(error.faults[0])
            raise InputError(f"Not understood: {why}. {how_to_write(self.deal)}") from None
        if stated:
            self._make_moves(stated)
        elif not self.reader.is_copied:
            say(f"Not understood: {text!r:.40}. Type a move, or help.")

    def _make_moves(self, line: list[Stated]) -> None:
        before = self.reading
        self.reading = self._follow([*self.lines, line])
        self.lines.append(line)

        if new_moves := self.reading.moves()[len(before.moves()) :]:
            say(solve_report.moves_text(self.deal, before.position, new_moves))
        else:
            say("That is done already.")
        self._show_table()
        if self.game.is_won(self.position):
            say("\n".join(["You win.", *solve_report.fortune_lines(self.game, self.position)]))
        elif self.game.spoils_goal(self.position):
            say("The fortune that you play for is banked too soon. Type undo to go back.")
        elif not self.game.legal_moves(self.position):
            say("No move is left. Type undo to go back.")

    def _follow(self, lines: list[list[Stated]]) -> Reading:
        """Where these lines lead from the start, with the forced moves made."""
        stated = [move for line in lines for move in line]
        search = ReadingSearch(self.game, self.deal.position, stated, may_guess=False)
        reading = search.next_reading(most_positions=sys.maxsize)
        if reading is None:
            stuck = search.furthest
            raise InputError(self._refusal_text(stuck.position, stated[stuck.done]))
        if ambiguity := reading.first_ambiguity():
            choices = ambiguity.choices(self.deal.suits.spell)
            raise InputError(f"That could mean {choices}. Give the places.")
        return reading

    def _refusal_text(self, position: Position, move: Stated) -> str:
        """The reason gives no hidden card away."""
        for place in self.hidden:
            if _takes_from(place, position, move):
                return f"Not allowed: the {place} is face down, so just type 'turn'."
        why = why_illegal(self.game, position, move)
        return f"Not allowed: {moves_report.why_illegal_text(self.deal, why)}."

    # Commands

    def _bank_all(self) -> None:
        self._make_moves([Stated(card=None, source=ALL, target=FOUNDATION)])

    def _undo(self) -> None:
        if not self.lines:
            raise InputError("There is nothing to undo.")
        self.lines.pop()
        self.reading = self._follow(self.lines)
        self._show_table()

    def _hint(self) -> None:
        if self.is_stock_unknown:
            move = on_a_worker(advised_move, self.game, self.position, self.budget)
            advice = solve_report.advice_text(self.deal, self.position, move)
            say(f"{advice}  # made without seeing the stock, so no proof")
        elif moves := on_a_worker(proven_hint, self.game, self.position, self.budget).solution:
            say(f"{answer_words.HINT}: {solve_report.moves_text(self.deal, self.position, moves)}")
        else:
            self._status()

    def _status(self) -> None:
        if self.game.is_won(self.position):
            say("You have won.")
        elif self.is_stock_unknown:
            count = on_a_worker(verdicts_on_guesses, self.game, self.position, self.budget).winnable
            say(
                f"That depends on the stock. It can still be won with {count} of "
                f"{GUESSES} guesses at its order."
            )
        else:
            verdict = on_a_worker(get_solver(self.game).verdict, self.position, self.budget)
            say(_STATUS[verdict])

    def _save(self, name: str) -> None:
        """It replaces only what `play` itself saved of this deal."""
        if not name or "\0" in name:
            raise InputError("Give a file's name, as in: save mine.txt")
        path = Path(name).expanduser()
        header = f"# Moves in {text_table.heading(self.deal)}\n"
        if path.exists() and name not in self.saved_names and not self._is_own_file(path, header):
            raise InputError(f"{name} exists, and is left as it is. Give another name.")

        lines = [
            f"{step.number}. {write_step(step, self.deal.suits.spell)}\n"
            for step in steps(self.game, self.deal.position, self.reading.moves())
        ]
        files.write(path, "".join([header, *lines]).encode(), force=True)
        self.saved_names.add(name)
        say(f"Saved {name}. Give it to check or play with --moves.")

    def _is_own_file(self, path: Path, header: str) -> bool:
        """Only the header of a deal with an ID tells its file from that of another deal."""
        if self.deal.id is None:
            return False
        return files.read_text(path, _MOST_SAVED_BYTES).startswith(header)

    def _help(self) -> None:
        card = self.deal.suits.spell(self.game.deck[5])  # any card will do
        source, target = example_places(self.game)
        examples = [f"{card} {source} -> {target}", f"{card} to {target}", f"bank {card}"]
        if self.game.face_down:
            examples.append("turn")
        say(f"Moves: {', '.join(examples)}\n{_COMMAND_HELP}")

    def _show_table(self) -> None:
        color_table.show(replace(self.deal, position=self.position), self.hidden)


def _takes_from(place: Place, position: Position, move: Stated) -> bool:
    """Whether a stated move names a card at this place, and cannot mean its twin elsewhere."""
    if move.card is None or move.card not in position[place]:
        return False
    if move.source is None:
        return position.places_of(move.card) == [place]
    return move.source == place
