"""Cards, deals and moves as readers of a French or a German book type them."""

import json
import re

import pytest

from fortunebook import InputError
from fortunebook.cli import text_table
from fortunebook.games import GAMES
from fortunebook.language import catalogs, speaking, template
from fortunebook.reading.deal import Deal, from_id
from fortunebook.reading.deal_files import read_deals
from fortunebook.reading.moves import own_words
from fortunebook.reading.moves.move_files import read_moves
from fortunebook.reading.moves.translation import require_readable_steps
from fortunebook.reading.names import read_fortune, suits_of
from tests.helpers.pseudo_language import pseudo_setting
from tests.helpers.support import run

TAROT, FAVOR, FREECELL = "T8TAC-VB7D8", "FEQMG-HCSYC", "freecell:617"
STUDY = "S14F9-PB7G4-AYH3G-T1D"


def moves_of(text, puzzle_id, language=None):
    with speaking(catalogs.load(language)):
        _, moves = read_moves(text, "x", from_id(puzzle_id))
    return [move._replace(where=None) for move in moves]


def reworded(code, *messages):
    header = f'msgid ""\nmsgstr "Language: {code}\\n"'
    return {"file": "mine.po", "text": "\n\n".join([header, *messages])}


@pytest.mark.parametrize(
    ("language", "puzzle_id", "typed", "english"),
    [
        ("fr", TAROT, "RC 3 -> cellule", "KC 3 -> cell"),
        ("fr", TAROT, "DÉ sur RE; DD vers le centre", "QS on KS; QP to center"),
        ("fr", TAROT, "Valet de Bâtons en colonne 4", "JW to 4"),
        ("fr", TAROT, "roi d’epee sur D épée", "KS on QS"),
        ("fr", TAROT, "7E de 3 à 5", "7S 3 -> 5"),
        ("fr", TAROT, "re de 3 -> 5", "KS QS 3 -> 5"),
        ("fr", TAROT, "l'Étoile sur la lune", "[17] on [18]"),
        ("fr", TAROT, "Montez le 2C et le 3C.", "bank 2C 3C"),
        ("fr", TAROT, "monter le reste, [17] dernier des atouts", "bank the rest, [17] last"),
        ("fr", TAROT, "V♥ 3 -> 5\xa0; monter 2♠–4♠", "JC 3 -> 5; bank 2S 3S 4S"),
        ("fr", TAROT, "QC to cell", "QC to cell"),
        ("fr", FAVOR, "7C 3 → 5", "7♣ 3 -> 5"),
        ("fr", FAVOR, "7C 3 -> 5\nDH 1 -> 2", "7♣ 3 -> 5\nQ♥ 1 -> 2"),
        ("fr", FAVOR, "7C 3 -> 5\nDK 1 -> 2", "7♥ 3 -> 5\nQ♦ 1 -> 2"),
        ("fr", FAVOR, "as de pique vers la base\n7 coeur sur 8Co", "AS up\n7H on 8H"),
        ("fr", FAVOR, "tirer une carte\ncombler 4 avec RP (rebut)", "turn\nfill 4 with KS (waste)"),
        ("de", TAROT, "KK 3 -> Zelle; DM auf KM", "KC 3 -> cell; QP on KP"),
        ("de", TAROT, "Koenig der Staebe nach Spalte 3", "KW to 3"),
        ("de", TAROT, "Stern auf Die Sonne; M17 in die Mitte", "[17] on [19]; [17] to center"),
        ("de", TAROT, "1) 2C 3C ablegen, 7C -> 5", "bank 2C 3C; 7C -> 5"),
        ("de", TAROT, "7C -> 5, den Rest ablegen", "7C -> 5; bank the rest"),
        ("de", FAVOR, "3 aufdecken\nKH (Talon) fuellt Luecke 4", "turn 3\nfill 4 with KH (stock)"),
        ("de", FREECELL, "Herzdame auf Pik König\nKreuz-Ass ablegen", "QH on KS\nbank AC"),
        ("de", FREECELL, "DD BS 3 -> 5; 5H liegen lassen\n1a 63", "QD JS 3 -> 5\n1a 63"),
    ],
)
def test_a_typed_move_means_what_it_does_in_english(language, puzzle_id, typed, english, told):
    assert moves_of(typed, puzzle_id, language) == moves_of(english, puzzle_id)
    assert told() == []


@pytest.mark.parametrize(
    ("language", "puzzle_id", "typed", "error"),
    [
        ("fr", FAVOR, "7C 3 -> 5", "7C could be 7-trèfle, 7-carreau or 7-cœur"),
        ("fr", FAVOR, "7C 3 -> 5\n8T 1 -> 2", "7C could be 7-carreau or 7-cœur"),
        ("fr", FAVOR, "7H 3 → 5; 2D 1 → 2\n8T -> 2", "8T is not a card of this deal, whose suits"),
        ("de", TAROT, "2C, " * 800, "Give a step to a line"),
        ("fr", TAROT, "3. 7C 3 → 5\n1. 8C 3 → 4\n2. 9C 1 → 2", "columns are out of order"),
        ("fr", FAVOR, "monter les as", "'as' is no card"),
        ("fr", TAROT, "7C -> celule", "did you mean cellule"),
        ("de", FAVOR, "KK 3 -> 5", "KK could be K-Kreuz or K-Karo"),
        ("de", TAROT, "7S 3 -> 5\n8M 1 -> 2", "7S could be 7-Schwerter or 7-Stäbe"),
        ("de", TAROT, "7C 3 -> 5 2C ablegen", "is not a move"),
        (None, TAROT, "RC 3 -> 5", "add --language fr."),
        (None, FAVOR, "V♠ 3 -> 5", "add --language fr."),
        (None, FAVOR, "7H -> Zelle", "add --language de."),
        (None, FAVOR, "DH 3 -> 5", "add --language fr or --language de."),
    ],
    ids=lambda value: str(value)[:20],
)
def test_what_may_be_misread_is_refused(language, puzzle_id, typed, error):
    with pytest.raises(InputError, match=re.escape(error)):
        moves_of(typed, puzzle_id, language)


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
@pytest.mark.parametrize("language", ["fr", "de", pseudo_setting], ids=["fr", "de", "cyrillic"])
def test_a_table_reads_back(game, language):
    start = game.deal(7)
    later = start.after(next(iter(game.legal_moves(start))))
    with speaking(catalogs.load(language() if callable(language) else language)):
        for position in (start, later):
            deal = Deal(game, position, suits_of(game.suits))
            forms = [text_table.on_the_table(deal), text_table.one_line(deal)]
            for text in (*forms, json.dumps(deal.to_json())):
                (read,) = read_deals(text, "x", game.name)
                assert game.table(read.position) == game.table(position)


def retyped(puzzle_id, courts, suits):
    def card(found):
        rank = dict(zip("JQK", courts, strict=True)).get(found[1], found[1])
        return suits[found[2]].format(rank)

    line = text_table.one_line(from_id(puzzle_id)).replace(" ", ", ").replace(", |, ", "\n")
    return re.sub(r"(\d+|[AJQK])([A-Z])", card, line)


@pytest.mark.parametrize(
    ("language", "puzzle_id", "courts", "suits"),
    [
        ("fr", TAROT, "VDR", "C={}C S={}S W={}W P={}P"),
        ("fr", TAROT, "vdr", "C={}c S={}e W={}b P={}d"),
        ("fr", TAROT, "VDR", "C={}C S={}P W={}T P={}K"),
        ("fr", FREECELL, "VDR", "C={}T D={}K H={}C S={}P"),
        ("fr", FREECELL, ("valet", "dame", "roi"), "C={}_trefle D={}_ca H={}_cœur S={}_pique"),
        ("de", TAROT, "BDK", "C={}K S={}Sch W={}St P={}M"),
        ("de", FREECELL, ("Bube", "Dame", "König"), "C=Kreuz-{} D=Karo-{} H=Herz-{} S=Pik-{}"),
    ],
)
def test_a_typed_deal_is_the_same_deal(language, puzzle_id, courts, suits):
    text = retyped(puzzle_id, courts, dict(each.split("=") for each in suits.split()))
    with speaking(catalogs.load(language)):
        (deal,) = read_deals(text, "x")
    assert deal.position == from_id(puzzle_id).position
    with pytest.raises(InputError, match=f"--language {language}"):
        list(read_deals(text, "x"))


def test_a_deal_with_one_letter_for_two_suits_is_refused():
    text = retyped(FREECELL, "BDK", {"C": "{}K", "D": "{}K", "H": "{}H", "S": "{}P"})
    with speaking(catalogs.load("de")), pytest.raises(InputError, match=r"-Kreuz or .*-Karo"):
        list(read_deals(text, "x"))


def test_a_copied_answer_fits_a_deal_that_was_typed_in_other_letters():
    text = retyped(FREECELL, "VDR", {"C": "{}T", "D": "{}K", "H": "{}C", "S": "{}P"})
    with speaking(catalogs.load("fr")):
        (deal,) = read_deals(text, "x")
        cards = [read_moves(f"7C 3 {arrow} 5", "x", deal)[1][0].card for arrow in ("→", "->")]
    assert list(map(str, cards)) == ["7C", "7H"]


def test_a_fortune_is_known_by_its_name():
    with speaking(catalogs.load("fr")):
        assert {read_fortune(name) for name in ("L’Étoile", "etoile", "star", "17")} == {17}


def test_a_step_that_a_web_page_says_again_is_made_once(told):
    copied = """1. DW 3 → 2 !
        Faites passer la DW de la colonne 3 à la colonne 2.
        2. [6] 3 → centre\xa0; monter 10S
        Faites passer le [6] de la colonne 3 au centre. Montez le 10S."""
    english = "1. QW 3 → 2\nMove QW from column 3 to column 2.\n2. [6] 3 → center; bank 10S"
    expected = moves_of("QW 3 -> 2; [6] 3 -> center; bank 10S", STUDY)
    assert moves_of(copied, STUDY, "fr") == expected
    assert moves_of(english, STUDY) == expected
    assert told() == []


def test_a_word_may_be_hyphenated_at_the_end_of_a_line(told):
    for hyphen in ("-\n", "\xad\n", "\ufffe", "\x02"):
        note = f"Piège. DW au cen{hyphen}tre ferait per{hyphen}dre."
        assert len(moves_of(f"1. DW 3 → 2\n{note}\n2. RC 1 → cellule", STUDY, "fr")) == 2
    assert told() == []


@pytest.mark.parametrize("language", ["fr", "de", pseudo_setting])
def test_the_steps_of_a_catalog_can_be_read_back(language):
    with speaking(catalogs.load(language() if callable(language) else language)):
        assert require_readable_steps() is None


@pytest.mark.parametrize(
    ("message", "error"),
    [
        ('msgid "turn {cards}"\nmsgstr "monter {cards}"', "cannot be read back"),
        ('msgid "turn {cards}"\nmsgstr "{cards}, tirer {cards}"', "a part twice"),
        ('msgid "waste"\nmsgstr "talon"', "cannot be read back"),
        ('msgid "bank the rest"\nmsgstr "fin ; tout"', "semicolon"),
        ('msgctxt "the letter of a Queen"\nmsgid "Q"\nmsgstr "R"', "two ranks one letter"),
    ],
)
def test_a_catalog_whose_words_collide_is_refused(message, error):
    with speaking(catalogs.load(reworded("fr", message))), pytest.raises(InputError, match=error):
        require_readable_steps()


@pytest.mark.parametrize(("language", "word"), [("fr", "monter"), ("de", "ablegen")])
def test_what_solve_prints_is_checked_and_played(language, word, tmp_path):
    option = ("--language", language)
    solved = run("solve", STUDY, *option).stdout
    assert word in solved
    assert not re.search(r"\b(bank|cell|[JQ][CSWP])\b", solved)
    played = run("play", STUDY, *option, stdin=f"{solved}save game.txt", cwd=tmp_path).stdout
    assert "You win." in played
    assert "Not " not in played
    for moves in (solved, (tmp_path / "game.txt").read_text(encoding="utf-8")):
        checked = run("check", STUDY, "--moves", "-", *option, stdin=moves)
        assert (checked.stdout.startswith("These moves win."), checked.stderr) == (True, "")
    as_json = ("solve", STUDY, "--json", "--shortest")
    assert run(*as_json, *option).stdout == run(*as_json).stdout


def test_a_refusal_is_english_with_the_cards_of_the_book():
    done = run("check", STUDY, "--moves", "-", "--language", "fr", stdin="RC cellule -> 2")
    assert "RC is in column 1, not the cell" in done.stdout


def test_at_the_prompt_the_table_settles_a_letter_of_two_suits():
    shown = run("play", FAVOR, "--language", "fr", stdin="9C 12 -> 4\n2C -> 1").stdout
    assert "9♥ 12 -> 4" in shown
    assert "2C could be" in shown


def test_the_messages_that_the_reader_names_are_still_printed():
    named = {*own_words._LABELS, *own_words._MOVES, *own_words._REMARKS, own_words._TWO_CLAUSES}
    assert named - set(template.saved_messages()) == {"bank {card} from {source}"}  # in older books
