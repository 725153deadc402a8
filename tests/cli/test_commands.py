"""The commands, as a user runs them."""

import json
import re
import shlex
import subprocess
import sys

import pytest

import fortunebook
from fortunebook.games import deal_json
from fortunebook.typeset.engine import layout
from tests.helpers import paper
from tests.helpers.support import DATA, ROOT, TABLETOP, corpus, environment, run

ID = "T8TAC-VB7D8"
INPUTS = DATA / "inputs"


def test_make_check_render_and_the_command_in_the_colophon(tmp_path):
    seed = "../[bold] it's"
    made = run(
        "make", "--game", "Favor", "--count", 2, "--seed", seed, "--title", "Q&A", cwd=tmp_path
    )
    book, pdf = sorted((tmp_path / "out").iterdir())
    assert re.fullmatch(r"favor-bold-it-s-\w{6}\.pdf", pdf.name)
    assert re.search(rf"{pdf.name} \(\d+ pages\)", made.stdout)
    assert made.stdout.endswith(f'1 easy, 1 medium\nSeed: "{seed}"\n')
    assert run("check", book).returncode == 0

    assert run("render", book, "--out", tmp_path / "again.pdf").returncode == 0
    assert (tmp_path / "again.pdf").read_bytes() == pdf.read_bytes()

    last_page = " ".join(paper.lines_of(paper.open_pdf(pdf.read_bytes()).pages[-1])[:-1])
    command = shlex.split(last_page[last_page.index("fortunebook make") :])
    assert run(*command[1:], "--out", tmp_path / "third.pdf").returncode == 0
    assert (tmp_path / "third.pdf").read_bytes() == pdf.read_bytes()


def test_a_fresh_seed_is_shown_and_saved(tmp_path):
    made = run("make", "--game", "favor", "--count", 1, "--sheets", "--out", tmp_path)
    (book,) = tmp_path.glob("*.json")
    assert made.stdout.endswith(f"Seed: {fortunebook.load_book(book).seed}\n")


def test_deal_prints_what_reads_back():
    shown = run("deal", ID.lower()).stdout
    line = run("deal", ID, "--line").stdout
    assert line.count("|") == 9
    assert run("deal", "-", "--line", stdin=shown).stdout == line


def test_solve_prints_a_line_of_json_for_each_deal_in_order():
    rows = corpus(TABLETOP)[:6]
    deals = "\n".join(row["deal"] for row in rows)
    done = run("solve", "-", "--json", "--quick", "--rules", "zachtronics", stdin=deals)
    answers = [json.loads(line) for line in done.stdout.splitlines()]
    assert [answer["verdict"] for answer in answers] == [row["zachtronics"] for row in rows]
    assert [answer["deal"] for answer in answers] == [
        deal_json.to_json(TABLETOP, row["position"]) for row in rows
    ]
    assert [bool(answer["solution"]) for answer in answers] == [
        row["zachtronics"] == "winnable" for row in rows
    ]


def test_what_solve_prints_is_accepted_by_check_in_the_suits_typed():
    colors = INPUTS / "foundation-colors.txt"
    key = run("solve", colors).stdout
    assert key.startswith("winnable")
    assert "KR" in key
    checked = run("check", colors, "--moves", "-", stdin=key)
    assert (checked.returncode, checked.stdout.splitlines()[0]) == (0, "These moves win.")
    assert run("check", colors, "--moves", "-", stdin="KB 4 -> 5").returncode == 1


def test_the_reader_of_a_book_in_french_suits_is_understood_and_answered():
    assert "10D" in run("deal", ID, "--suits", "french").stdout
    key = run("solve", ID, "--suits", "french", "--quick").stdout
    assert "KH" in key
    assert run("check", ID, "--moves", "-", stdin=key).stdout.startswith("These moves win.")


def test_a_hint_is_one_move():
    position = INPUTS / "foundation-position.txt"
    hint = run("solve", position, "--hint").stdout
    assert re.fullmatch(r"winnable\. Next: \S+ \w+ -> \w+\n", hint)
    assert len(json.loads(run("solve", position, "--hint", "--json").stdout)["solution"]) == 1


def test_any_verdict_is_success():
    done = run("solve", ID, "--budget", 3)
    assert (done.returncode, done.stdout.split(":")[0]) == (0, "unknown")
    assert "as the fortune" in run("solve", ID, "--fortune", "star", "--quick").stdout


def test_survey():
    done = run("survey", "--game", "favor", "--deals", 150_000, "--seed", 1, "--json")
    result = json.loads(done.stdout)
    assert result["deals"] == 150_000
    assert result["winnable"] + result["unwinnable"] + result["unknown"] == 150_000
    low, high = result["interval"]
    assert 0.9999 < low < high <= 1
    assert "95% interval" in run("survey", "--deals", 10).stdout


def test_a_survey_with_fewer_cells():
    done = run("survey", "--game", "freecell", "--cells", 0, "--deals", 20, "--seed", 1, "--json")
    counted = json.loads(done.stdout)
    assert (counted["cells"], counted["unwinnable"]) == (0, 20)


def test_layouts_version_help_and_completion():
    assert re.findall(r"(?m)^\S+", run("layouts").stdout) == list(layout.built_in())
    assert run("layouts", "a4").stdout == (ROOT / "layouts" / "a4.yaml").read_text()
    assert run("--version").stdout == f"fortunebook {fortunebook.__version__}\n"
    assert "Examples:" in run("make", "--help").stdout
    words = {"COMP_WORDS": "fortunebook make --game fa", "COMP_CWORD": "3"}
    assert run(_FORTUNEBOOK_COMPLETE="complete_bash", **words).stdout.split() == ["favor"]


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["deal", "T8TAC-VB7D9"], "mistyped"),
        (["deal", "gone.txt"], "no file gone.txt"),
        (["deal", "."], "Cannot read"),
        (["solve", INPUTS / "bad-duplicate.txt"], "5P appears twice"),
        (["solve", ID, "--budget", 10**12], "--budget must be between"),
        (["solve", ID, "--fortune", "star", "--rules", "zachtronics"], "choice in banking"),
        (["check", ID], "add --moves"),
        (["check", "-", "--moves", "-"], "Only one"),
        (["check", DATA / "format1" / "favor.json", "--moves", "-"], "is a whole book"),
        (["render", INPUTS / "bad-knight.txt"], "not valid JSON"),
        (["survey", "--deals", 0], "--deals must be between"),
        (["layouts", "a6"], "no layout 'a6'"),
        (["make", "--count", "many"], "--count"),
        (["make", "--seed", "a", "--seed", "b"], "--seed is given 2 times"),
        (["solve", ID, "--rules", "tabletop", "--rules=zachtronics"], "--rules is given 2 times"),
        (["make", "--count", 2000, "--out", "book.txt"], "must end in .pdf"),
        (["make", "--count", 2000, "--out", DATA / "favor.tsv" / "b.pdf"], "Cannot write"),
        (["make", "--count", 2000, "--layout", "gone.yaml"], "Cannot read gone.yaml"),
        (["make", "--count", 2000, "--title", "☃"], "SNOWMAN"),
        (["make", "--count", 2000, "--title", "x" * 201], "Shorten it to 200"),
        (["make", "--count", 2000, "--suits", "swiss"], "tarot or french"),
    ],
    ids=lambda value: value if isinstance(value, str) else value[0],
)
def test_bad_input_is_refused_before_any_work(arguments, words, tmp_path):
    done = run(*arguments, cwd=tmp_path)
    assert (done.returncode, done.stdout, list(tmp_path.iterdir())) == (2, "", [])
    assert words in done.stderr


def test_a_failed_check_has_status_1(saved):
    saved.write_text(saved.read_text().replace('"par": ', '"par": 1'))
    assert [run(command, saved).returncode for command in ("check", "render")] == [1, 1]


def test_help_render_and_check_never_load_the_compiler(saved):
    for arguments in (["--help"], ["render", saved], ["check", saved]):
        command = [sys.executable, "-X", "importtime", "-m", "fortunebook", *arguments]
        done = subprocess.run(
            command, capture_output=True, text=True, env=environment(), check=True
        )
        assert "typer" in done.stderr
        assert not re.search("numba|llvmlite|numpy", done.stderr)


@pytest.mark.parametrize("source", [ID, "deals.txt"])
def test_solve_loads_only_what_it_needs_for_an_id_or_a_printed_list(source, tmp_path):
    (tmp_path / "deals.txt").write_text(run("deal", ID, "--line").stdout * 2)
    arguments = ["solve", source, "--quick"]
    run(*arguments, cwd=tmp_path)  # fills the cache of machine code
    command = [sys.executable, "-X", "importtime", "-m", "fortunebook", *arguments]
    done = subprocess.run(
        command, capture_output=True, text=True, env=environment(), cwd=tmp_path, check=True
    )
    loaded = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert {"llvmlite", "fortunebook.games.referee"} <= loaded

    libraries = {"numba", "numpy", "pydantic", "yaml", "rich", "reportlab", "pypdf", "fontTools"}
    libraries |= {"babel", "bs4"}
    for_books = ["book", "teaching", "typeset", "publish", "games.content", "games.studies"]
    for_typed_text = ["reading.tokens", "reading.deals", "reading.moves", "analysis.review"]
    assert not loaded & libraries
    assert not loaded & {f"fortunebook.{part}" for part in for_books + for_typed_text}
