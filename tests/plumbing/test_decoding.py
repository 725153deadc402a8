"""Text in every encoding that the manual promises, from files and from pipes."""

import codecs
import gzip
import random
import subprocess

import pytest

from fortunebook import InputError, resources
from fortunebook.plumbing import files, limits
from fortunebook.plumbing.decoding import decode
from tests.helpers.support import COMMAND, environment, run

ID = "T8TAC-VB7D8"
MARK = "\ufeff"
UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-32"]
WESTERN = ["q", "turn", ID, "7C 3 -> 5", "# Zoë\n3h", "# àéîõüçñ “q” – …\n5P\xa07C", "!!!|||"]
OTHER_SCRIPTS = [
    "6♠",
    "K♥\r\n",
    "9♧|K♧|10♢|7♢|Q♢|4♤",
    "10♠️ Q♦️ K♥️",
    f"# 日本語のコメント\n{ID}",
    "title: Пасьянс",
    "# 🃏\nturn",
    "# charset: cp1252\nZoë 2♣",
]


@pytest.mark.parametrize("text", [*WESTERN, *OTHER_SCRIPTS], ids=ascii)
def test_utf_8_and_marked_unicode_are_read_in_silence(text, caplog):
    assert decode(text.encode(), "a.txt") == text
    for encoding in ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"]:
        assert decode((MARK + text).encode(encoding), "a.txt") == text
    assert caplog.messages == []


@pytest.mark.parametrize("text", WESTERN, ids=ascii)
@pytest.mark.parametrize("line_end", ["", "\n", "\r\n"], ids=ascii)
def test_windows_1252_is_read_however_short(text, line_end):
    assert decode((text + line_end).encode("cp1252"), "a.txt") == text + line_end


@pytest.mark.parametrize("encoding", UNICODE)
def test_random_lists_of_cards_are_read(encoding):
    chance = random.Random(1)
    deck = [rank + suit for rank in ["A", "2", "7", "10", "K"] for suit in "♣♦♥♠♧♢♡♤"]
    for _ in range(300):
        separator = chance.choice(["", " ", ",", "\t", " – "])
        text = separator.join(chance.sample(deck, chance.randint(1, len(deck))))
        assert decode(text.encode(encoding), "a.txt") == text


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"])
def test_an_empty_file_is_empty_text(encoding, caplog):
    assert decode(b"", "a.txt") == decode(MARK.encode(encoding), "a.txt") == ""
    assert caplog.messages == []


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("text", [ID, "Zoë 6♠"], ids=ascii)
def test_utf_16_with_no_mark_is_refused_with_its_cure(text, encoding):
    with pytest.raises(InputError, match=r"UTF-16 with no byte order mark.* saved as UTF-8"):
        decode(text.encode(encoding), "a.txt")


def test_no_guesser_of_encodings_is_asked(monkeypatch):
    monkeypatch.setattr("bs4.dammit._chardet_dammit", lambda _: pytest.fail("It was asked."))
    every_byte = bytes(range(1, 256))
    assert decode(every_byte, "a.txt") == every_byte.decode("latin-1")


@pytest.mark.parametrize("encoding", [*UNICODE, "cp1252"])
def test_a_file_at_the_limit_whose_only_accent_comes_last(encoding, tmp_path):
    most = limits.MAX_DEAL_FILE_BYTES
    line = f"{ID}\n"
    text = line * (most // len(line.encode(encoding)) - 1) + "# Zoë"
    (tmp_path / "big.txt").write_bytes(text.encode(encoding))
    assert files.read_text(tmp_path / "big.txt", most) == text


def test_a_comment_in_an_unknown_code_page_leaves_the_rest_readable():
    assert decode(f"# für\n{ID}".encode("cp437"), "a.txt").endswith(f"\n{ID}")


@pytest.mark.parametrize(
    "data",
    [
        pytest.param(b"%PDF-1.4\n", id="plain PDF"),
        pytest.param(b"%PDF-1.4\n\xe2\xe3\0a b", id="binary PDF"),
        pytest.param(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", id="PNG"),
        pytest.param(gzip.compress(ID.encode(), mtime=0), id="gzip"),
        pytest.param(min(resources.FONTS.rglob("*.ttf")).read_bytes(), id="font"),
        pytest.param(random.Random(1).randbytes(4096), id="noise"),
    ],
)
def test_what_is_not_text_is_refused(data):
    with pytest.raises(InputError, match=r"a\.bin is not a text file"):
        decode(data, "a.bin")


def test_a_file_that_is_not_unicode_is_named_once_though_it_is_read_twice(tmp_path):
    (tmp_path / "mine.yaml").write_bytes("# Zoë’s\nextends: a4".encode("cp1252"))
    shown = run("layouts", "mine.yaml", cwd=tmp_path)
    assert "# Zoë’s" in shown.stdout
    (warning,) = shown.stderr.splitlines()
    assert "mine.yaml is not Unicode, so it was read as Windows-1252" in warning
    assert "save it as UTF-8" in warning


@pytest.mark.parametrize("encoding", [*UNICODE, "cp1252"])
def test_play_reads_a_piped_file_in_any_encoding(encoding):
    script = "# Zoë’s game\r\nbank 2C\r\n\r\nbank\xa03C"
    played = subprocess.run(
        [*COMMAND, "play", ID],
        input=script.encode(encoding),
        capture_output=True,
        env=environment(),
    )
    assert b"foundations: 3C" in played.stdout
    assert b"Not " not in played.stdout
    assert (b"standard input is not Unicode" in played.stderr) == (encoding == "cp1252")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_play_answers_each_line_before_the_next_is_sent(encoding):
    encoder = codecs.getincrementalencoder(encoding)()
    with subprocess.Popen(
        [*COMMAND, "play", ID], stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=environment()
    ) as game:
        for line, answer in [("undo", b"nothing to undo"), ("bank 2C", b"foundations: 2C")]:
            game.stdin.write(encoder.encode(f"{line}\n"))
            game.stdin.flush()
            assert any(answer in said for said in game.stdout)
        game.communicate()
    assert game.returncode == 0
