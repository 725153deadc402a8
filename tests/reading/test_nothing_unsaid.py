"""A line that is not understood is never passed over in silence."""

import random
import re

import pytest

import fortunebook
from fortunebook import InputError
from fortunebook.cli import solving, text_table
from fortunebook.games.solving import Outcome, Verdict
from fortunebook.plumbing.decoding import decode
from fortunebook.reading.deal_files import read_deals
from fortunebook.reading.moves.move_files import read_moves
from tests.helpers.support import DATA, run

FAULTS = DATA / "faults"
STUDY = "TERXN-FJNZT"
GARBLED = 12  # lines of each file
# None of these is a move, a pile or a label.
STRAY_LINES = [
    "zzz",
    "Time for tea.",
    "Then I slid 7C onto 8C.",
    "and then the Star went to the cell",
    "maybe 17 to 3",
    "7C too 5",
    "KS cel",
    "9X 3 -> 5",
    "xell: 14",
    "1 2 3 4 5 oh",
    "Answer 3 is wrong, I parked 17",
    "winnable if I turn twice",
    "All banked by hand, I moved 17",
    "After step 3 I went home",
    "A · my own way",
    "Crux: I moved 17 here.",
    "Tries: I moved 17.",
    "I moved 17. Next: 7C to 5",
    "\x1b[1mGood luck\x1b[0m",
    "🂡",
    "#VALUE!,KS,10,cell",
]


def text_of(path):
    return decode(path.read_bytes(), path.name)


def deal_texts():
    paths = [
        *(DATA / "inputs").glob("f*"),
        *(DATA / "format3").glob("*.txt"),
        *(FAULTS / name for name in ("favor-printed-board.txt", "deal-color-first.txt")),
    ]
    texts = {path.name: text_of(path) for path in sorted(paths)}
    deal = fortunebook.deal(texts["mid-foundation.txt"])
    lost = Outcome(Verdict.UNWINNABLE, ())
    table = solving.how_it_was_read(deal, lost, is_alone=True)
    texts["deal"] = f"{text_table.heading(deal)}\n\n{text_table.on_the_table(deal)}"
    texts["solve"] = f"{solving.as_text(deal, lost, hint=False)}\n{table}"
    texts["list"] = f"T8TAC-VB7D8\n{text_table.one_line(deal)}\nFEQMG-HCSYC"
    return texts


DEALS = deal_texts()
MOVES = {path.stem: text_of(path) for path in sorted((DATA / "answers").iterdir())}
MOVES[f"{STUDY}-loose"] = "KS to cell\n14 on 13\nbank the rest"


def lines_named(text):
    """By their numbers, alone or in ranges."""
    named = set()
    for numbers in re.findall(r"[Ll]ines? (\d+(?:(?:, | and | to )\d+)*)", text):
        for first, last in re.findall(r"(\d+)(?: to (\d+))?", numbers):
            named.update(range(int(first), int(last or first) + 1))
    return named


def changes(text, chance):
    """The number of a line, the text with that line put in or garbled, and whether it is new."""
    lines = text.splitlines()
    for stray in STRAY_LINES:
        at = chance.choice([0, len(lines), *(chance.randrange(len(lines)) for _ in range(6))])
        yield at + 1, "\n".join([*lines[:at], stray, *lines[at:]]), True
    # A comment may say anything, and so may the book's title in a running head.
    with_words = [at for at, line in enumerate(lines) if re.match(r"(?!.* Answers$)[^#]*\w", line)]
    for at in chance.choices(with_words, k=GARBLED):
        word = chance.choice(list(re.finditer(r"\w+", lines[at])))
        garbled = (
            f"{lines[at][: word.start()]}zq{chance.choice([word[0], ''])}{lines[at][word.end() :]}"
        )
        yield at + 1, "\n".join([*lines[:at], garbled, *lines[at + 1 :]]), False


def unsaid(text, read, caplog):
    """The changed lines that are not named, or are named but change how the others are read."""
    expected = read(text)
    faults = []
    for number, changed, is_new in changes(text, random.Random(text)):
        caplog.clear()
        try:
            found, error = read(changed), ""
        except InputError as refusal:
            found, error = expected, str(refusal)
        is_named = number in lines_named("\n".join([*caplog.messages, error]))
        if not is_named or (is_new and found != expected):
            faults.append((number, changed.splitlines()[number - 1], is_named, error[:200]))
    return faults


@pytest.mark.sweep(most=8)
@pytest.mark.parametrize("name", DEALS)
def test_any_stray_or_garbled_line_of_a_deal_is_named(name, caplog):
    def read(text):
        return [(deal.game, deal.position) for deal in read_deals(text, "x")]

    assert unsaid(DEALS[name], read, caplog) == []


@pytest.mark.sweep(most=5)
@pytest.mark.parametrize("name", MOVES)
def test_any_stray_or_garbled_line_of_moves_is_named(name, caplog):
    deal = fortunebook.deal(name.rpartition("-")[0])

    def read(text):
        return [
            move._replace(where=None, backwards=None) for move in read_moves(text, "x", deal)[1]
        ]

    assert unsaid(MOVES[name], read, caplog) == []


def test_at_the_prompt_each_stray_line_gets_an_answer():
    lines = [*STRAY_LINES, STUDY, "Answer 3", "???", "3."]
    shown = run("play", STUDY, stdin="\n".join(lines)).stdout
    assert len(re.findall("(?im)^.*not understood", shown)) == len(lines)


def test_moves_in_the_colors_of_a_terminal(told):
    text = (FAULTS / "colored-first-move.txt").read_text().replace("7 to", "[7] to")
    assert "\x1b[32m[7] to the center" in text
    _, moves = read_moves(text.replace("10 to", "[10] to"), "x", fortunebook.deal("S7R3E-N2G70"))
    assert [(str(move.card), move.target) for move in moves] == [("7", "center"), ("10", "cell")]
    assert told() == []


@pytest.mark.parametrize("command", ["check", "deal", "solve", "play"])
def test_each_command_names_a_skipped_line_of_moves(command, tmp_path):
    path = tmp_path / "mine.txt"
    path.write_text("My game\nKS to cell\n")
    assert "line 1 is skipped: 'My game'" in run(command, STUDY, "--moves", path, stdin="").stderr


@pytest.mark.parametrize("before", ["\n\n#1 KS to cell\n", "\nKS to cell\n\f\n"])
def test_a_line_has_the_number_that_an_editor_gives_it(before, told):
    read_moves(f"{before}Time for tea", "x", fortunebook.deal(STUDY))
    assert told() == ["x, line 4 is skipped: 'Time for tea'"]


def test_many_skipped_lines_are_named_by_their_numbers(told):
    read_moves("tea\n" * 20 + "KS to cell\ntea", "x", fortunebook.deal(STUDY))
    assert told()[4:] == ["x, line 5 is skipped: 'tea'", "x, lines 6 to 20 and 22 are skipped."]


def test_the_words_beside_an_id_are_named(told):
    assert len(list(read_deals("1. T8TAC-VB7D8\nFEQMG-HCSYC zachtronics", "x"))) == 2
    assert told() == ["x, line 2 is read only for its game or ID: 'FEQMG-HCSYC zachtronics'"]


def test_a_move_with_its_suit_first_is_read_after_a_copied_box(told):
    text = "1. KS 10 → cell\nA · Finish\nswords Q to center"
    assert len(read_moves(text, "x", fortunebook.deal(STUDY))[1]) == 2
    assert told() == []
