"""What `play` says of itself and of the game: its greeting, its help and the rules."""

import re
import textwrap

from fortunebook.cli import text_moves, text_table
from fortunebook.english import listed
from fortunebook.fortunes import FORTUNES
from fortunebook.games import get_guide, get_solver
from fortunebook.games.answers.answer_words import BANK_CARDS
from fortunebook.games.content import Scope
from fortunebook.games.definition import LEVELS
from fortunebook.games.referee import Game
from fortunebook.language import is_english, say
from fortunebook.reading.deal import Deal
from fortunebook.reading.glossary import glossary
from fortunebook.reading.moves.move_files import example_move

_LINE_LENGTH = 79
_STYLE_MARKS = re.compile("[*_]")
_COMMANDS = """\
bank        bank all that can be banked      undo        take back your last line
hint        the next move                    status      whether it can still be won
back        to the last winnable position    restart     to the start
save FILE   keep your moves, for `check`     table       show the table again
rules       how the game is played           quit"""
_STANDARD_MOVES = """\
Or just the places: 13 (column 1 to 3), 1a (to cell a), a3, 1h (home, to bank it).
A run moves if there is room. An empty column takes all it can, or 2 cards with 13v2."""
_FOR_A_PAR = """\
score       your moves against par. Banking and moves taken back do not count"""
_FOR_A_HIDDEN_STOCK = """\
open stock  show the order of the stock. Until then, only `back` looks at it"""


def greeting(deal: Deal, is_stock_hidden: bool) -> str:
    heading = f"{text_table.heading(deal)}."
    sentences = [heading, *_about_this_game(deal.game), "Type a move, or help."]
    lines = [" ".join(sentences)]
    if not is_english():
        lines.append(_about_the_suits(deal))
    if is_stock_hidden:
        lines.append(f"{_about_the_hidden_stock(deal)} To see it, type: open stock")
    return "\n".join(filter(None, lines))


def _about_this_game(game: Game) -> list[str]:
    sentences = []
    if game.width:
        sentences.append(f"The table is narrow: it has only {game.width} {game.tableau_plural}.")
    if game.fortune is not None:
        sentences.append(f"Win with {FORTUNES[game.fortune].name}.")
    return sentences


def _about_the_suits(deal: Deal) -> str:
    """Each as it is shown, with its name and the shortest way to type it in the language."""
    suits = []
    for suit, typed in glossary().suits.items():
        if letter := deal.suits.family.get(suit):
            shown = deal.suits.endings[letter].lstrip("-_")
            suits.append(f"{shown} = {say(suit)} ({typed[0].title()})")
    return f"Type a suit as it is shown, or by its name: {', '.join(suits)}." if suits else ""


def _about_the_hidden_stock(deal: Deal) -> str:
    open_levels = get_solver(deal.game).open_levels
    if open_levels == LEVELS or not deal.game.is_deal(deal.position):
        return "The stock is hidden here, but a book prints it on the puzzle's page."
    return f"The stock is hidden. A book prints it only at the {listed(open_levels)} level."


def help_text(deal: Deal, is_stock_hidden: bool, has_par: bool) -> str:
    card, source, target = example_move(deal)
    to_a_place = f"{card} to {target}" if is_english() else f"{card} -> {target}"
    examples = [f"{card} {source} -> {target}", to_a_place, say(BANK_CARDS, cards=card)]
    if deal.game.face_down:
        examples.append(text_moves.turning())
    lines = [f"Moves: {', '.join(examples)}"]
    if deal.game.cell_choices:
        lines.append(_STANDARD_MOVES)
    lines.append(_COMMANDS)
    if has_par:
        lines.append(_FOR_A_PAR)
    if is_stock_hidden:
        lines.append(_FOR_A_HIDDEN_STOCK)
    return "\n".join(lines)


def rules(deal: Deal) -> str:
    """The rules as a handout gives them, in plain text."""
    game = deal.game
    is_narrow = game.width is not None
    scope = Scope(
        variants=[game.with_width(None)],
        has_deals=not is_narrow,
        has_positions=is_narrow,
        has_narrow_tables=is_narrow,
    )
    paragraphs = []
    for block in get_guide(game).rules_in_brief(scope):
        if isinstance(block, str):
            paragraphs.append(textwrap.fill(_plain(deal, block), _LINE_LENGTH))
        else:
            paragraphs += [_bullet(_plain(deal, item)) for item in block]
    on_the_screen = [
        *_about_this_game(game),
        f"A {game.tableau_word}'s top card is its lowest on the screen.",
        "Moves that the rules force are made for you.",
    ]
    return "\n".join([*paragraphs, textwrap.fill(" ".join(on_the_screen), _LINE_LENGTH)])


def _bullet(text: str) -> str:
    return textwrap.fill(text, _LINE_LENGTH, initial_indent="- ", subsequent_indent="  ")


def _plain(deal: Deal, marked_up: str) -> str:
    return deal.suits.spell_tags(_STYLE_MARKS.sub("", marked_up))
