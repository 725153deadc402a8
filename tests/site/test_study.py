"""A study that is played by tapping, in a browser, against the referee and a plain search."""

import json
import re
from dataclasses import replace
from pathlib import Path

import pytest

import fortunebook
from benchmarks.site import weight
from fortunebook.cards import CARDS
from fortunebook.fortunes import FORTUNES
from fortunebook.games import deal_json
from fortunebook.games.studies import search
from fortunebook.publish import site as sites
from fortunebook.site.puzzle_page import path_of
from fortunebook.table import FOUNDATION, WASTE, Move
from fortunebook.teaching.printed import barrier_of, try_text
from tests.helpers.sites import MOST_BYTES
from tests.helpers.study_twin import Twin, narrow, on_the_table

DATA = Path(__file__).parents[1] / "data"
BOOKS = ("format3/studies.json", "format4/book.json", "format4/freecell.json")
GAMES = ("foundation", "favor", "ali-baba", "freecell")
LEAST_TARGET = 39  # pixels, where nine piles stand side by side
LONG_ENOUGH = 60_000  # milliseconds of the page's clock, for all that a move shows
MANY_WAYS = (
    "QS 8S 7S | 8C KH | 10C JS | JH KC | 6H 10S | 9C 9S 8H JC | 5C 7C QH 4C QC 7H 6C 9H 10H KS"
)

# What the tests need of a page. A tap goes to whatever lies at that point of the screen.
HELPERS = """() => {
  const piles = [...document.querySelectorAll(".study .pile")];
  const names = (pile) => [...pile.children].map(Table.nameOf);
  window.pointOf = (place, card) => {
    const own = piles.filter((pile) => pile.dataset.place === place);
    const pile = own.findLast((each) => card ? names(each).includes(card) : !each.children.length);
    const box = (card ? pile.children[names(pile).indexOf(card)] : pile ?? own[0]);
    const { left, top, width } = box.getBoundingClientRect();
    return [left + width / 2, top + 12];
  };
  window.click = (place, card) => document.elementFromPoint(...pointOf(place, card)).click();
  window.piles = () => piles.map((pile) => [pile.dataset.place, names(pile)]);
  window.ruling = () => document.querySelector(".reply").dataset.ruling;
  window.reply = () => {
    const copy = document.querySelector(".reply").cloneNode(true);
    copy.querySelectorAll("b").forEach((card) => {
      card.replaceWith(`{${card.textContent.replace("[", "").replace("]", "")}}`);
    });
    return copy.textContent.replace(/[\\u2068\\u2069]/g, "");
  };
}"""
LEFT_OF = """(element, letter) => {
  const texts = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  while (!texts.nextNode().data.includes(letter));
  const range = new Range(), at = texts.currentNode.data.indexOf(letter);
  range.setStart(texts.currentNode, at);
  range.setEnd(texts.currentNode, at + 1);
  return range.getBoundingClientRect().left;
}"""
PLAY_AT_ONCE = """([card, source, target, isTurn]) => {
  click(source, card);
  if (!isTurn) click(target);
  const told = [ruling(), reply()];
  click("foundation");
  return [...told, piles(), document.querySelector(".count").textContent];
}"""


@pytest.fixture(scope="module")
def pages(tmp_path_factory):
    """Each saved study, twins too, with the address of its page."""
    folder = tmp_path_factory.mktemp("site")
    found = []
    for name in BOOKS:
        book = fortunebook.load_book(DATA / name)
        found += _written(replace(book, sections=_of_studies(book)), folder)
    return found


def _of_studies(book):
    return tuple(section for section in book.sections if section.has_studies)


def _written(book, folder, **options):
    sites.write(book, options, folder, force=True)
    studies = [*book.puzzles, *(each.twin.puzzle for each in book.puzzles if each.twin)]
    return [(each, folder / path_of(each)) for each in studies]


def _only(puzzle, name="format4/book.json"):
    book = fortunebook.load_book(DATA / name)
    section = replace(_of_studies(book)[0], game=puzzle.game.with_width(None), puzzles=(puzzle,))
    return replace(book, sections=(section,))


def of_a_game(pages, name):
    """The smallest first."""
    own = [(puzzle, path) for puzzle, path in pages if puzzle.game.name == name]
    return sorted(own, key=lambda each: each[0].game.cards_left(each[0].deal))


class Player:
    def __init__(self, page, puzzle, path):
        self.page, self.game, self.puzzle = page, puzzle.game, puzzle
        page.goto(path.as_uri())
        page.evaluate(HELPERS)

    def tap(self, place, card=None):
        self.page.touchscreen.tap(*self.page.evaluate("(at) => pointOf(...at)", [place, card]))

    def play(self, move):
        self.tap(move.source, str(move.card))
        if move.target != WASTE:
            self.tap(move.target)

    def wait(self, milliseconds=LONG_ENOUGH):
        self.page.clock.run_for(milliseconds)

    def reply(self):
        return self.page.evaluate("[ruling(), reply()]")

    def table(self, piles=None):
        """As `game.table` has it."""
        cards = {place: [] for place in self.game.places}
        for place, names in piles or self.page.evaluate("piles()"):
            if place in cards:
                cards[place] += [CARDS[name] for name in names]
        return self.game.table(self.game.position(cards))

    def own_moves(self):
        """Those of the line that the page has not made already."""
        for position, move in self.puzzle.deal.through(self.puzzle.solution):
            is_left = any(move.card in pile for pile in self.table())
            if is_left and move != self.game.forced_move(position):
                yield move


@pytest.fixture
def play(browser_page):
    browser_page.clock.install(time=0)
    browser_page.clock.pause_at(1)
    return lambda puzzle, path: Player(browser_page, puzzle, path)


@pytest.mark.sweep(most=1)
@pytest.mark.parametrize("name", GAMES)
def test_every_legal_move_gets_a_true_reply_wherever_a_player_can_go(pages, play, name):
    """It takes the last of the empty cells, and every empty pile, though only one is stored."""
    rulings = set()
    for puzzle, path in of_a_game(pages, name)[:2]:
        player = play(puzzle, path)
        rulings |= _walk(player, puzzle.deal, made=0, seen=set())
        assert player.table() == puzzle.game.table(puzzle.deal)
    assert rulings == {"loses", "longer", "keeps-par", "wins"}


def _walk(player, position, made, seen):
    game, par = player.game, player.puzzle.par
    twin = Twin(game)
    rulings = set()
    seen.add(game.shape(position))
    for move in game.legal_moves(position):
        taps = [str(move.card), move.source, move.target, move.target == WASTE]
        ruling, text, piles, count = player.page.evaluate(PLAY_AT_ONCE, taps)
        rulings.add(ruling)
        after = position.after(move)
        spent, rest = made + twin.cost(position, move), twin.par(after)
        assert move.card.tag in text
        if rest is None or spent + rest > par:
            assert ruling == ("loses" if rest is None else "longer"), text
            assert rest is None or f"at least {spent + rest} moves" in text
            assert player.table(piles) == game.table(position)
            continue
        after = _as_far_as(game, after, text)
        assert player.table(piles) == game.table(after)
        assert ruling == ("wins" if game.is_won(after) else "keeps-par"), text
        assert count.startswith(f"{spent} of {par} move")
        if not game.is_won(after) and game.shape(after) not in seen:
            rulings |= _walk(player, after, spent, seen)
        player.page.evaluate("document.querySelector('.undo').click()")
    return rulings


def _as_far_as(game, position, text):
    """After the fills and the banking that a reply tells of, as the referee allows them."""
    told = text.partition(". ")[0]
    first = re.match(r"Bank \S+|[^;]*", told)
    for clause in told[first.end() :].split(";"):
        for name in re.findall(r"\{(\w+)\}", clause):
            card = CARDS[name]
            move = Move(card, position.place_of(card), FOUNDATION)
            position = game.play(
                position, game.forced_move(position) if "fills" in clause else move
            )
    return position


@pytest.mark.sweep(most=1)
@pytest.mark.parametrize("name", GAMES)
def test_a_try_is_played_out_in_the_books_words_and_the_line_wins(pages, play, name):
    own = of_a_game(pages, name)
    puzzle, path = max(own, key=lambda each: len(each[0].study.tries[0].moves))
    game, start, lure = puzzle.game, puzzle.deal, puzzle.study.tries[0]
    player = play(puzzle, path)
    player.play(lure.moves[0])
    words = try_text(game, start, lure)
    assert player.reply() == ["loses", f"{words} The move loses, and is taken back."]
    for position, move in start.through(lure.moves):
        assert player.table() == game.table(position.after(move))
        player.wait(750)
    player.wait()
    assert player.table() == game.table(start)
    assert player.reply()[0] == "loses"

    for move in player.own_moves():
        player.play(move)
        player.wait()
    ruling, text = player.reply()
    assert (ruling, any(player.table())) == ("wins", False)
    assert "You have won in par." in text
    assert player.page.inner_text(".count") == f"{puzzle.par} of {puzzle.par} moves"
    player.page.tap(".restart")
    assert player.table() == game.table(start)


def test_the_last_major_that_is_banked_is_the_fortune(pages, play):
    by_majors = {
        any(card.is_major for card in on_the_table(puzzle.game, puzzle.deal)): (puzzle, path)
        for puzzle, path in of_a_game(pages, "foundation")
    }
    for has_majors in (True, False):
        player = play(*by_majors[has_majors])
        told = []
        for move in player.own_moves():
            assert "fortune" not in player.reply()[1]
            player.play(move)
            player.wait()
            told.append(player.reply()[1])
        assert ("Your fortune" in told[-1]) == has_majors
        if has_majors:
            last = int(re.findall(r"\{(\d+)\}", " ".join(told))[-1])
            assert f"Your fortune: {FORTUNES[last].printed_name}" in told[-1]


def test_it_is_played_by_keys_with_buttons_that_name_their_cards(pages, play):
    puzzle, path = next(
        (puzzle, path)
        for puzzle, path in of_a_game(pages, "ali-baba")
        if any(len(each.carried(move)) > 1 for each, move in puzzle.deal.through(puzzle.solution))
    )
    player = play(puzzle, path)
    page = player.page

    def press(pattern):
        for _ in range(40):
            label = page.evaluate("document.activeElement.ariaLabel") or ""
            if re.search(pattern, label):
                return page.keyboard.press("Enter")
            is_past = page.evaluate("document.activeElement.matches('.undo')")
            page.focus(".tap") if is_past else page.keyboard.press("Tab")
        return pytest.fail(f"no button is named {pattern}")

    for move in player.own_moves():
        name = page.get_attribute(f"#card-{move.card}", "aria-label")
        press(rf"{name}(\.| \(with its run\))$")
        assert page.locator(".tap[aria-pressed=true]").count() == 1
        press("^foundation" if move.target == FOUNDATION else f"^pile {move.target}:")
        player.wait()
    assert player.reply()[0] == "wins"
    assert page.get_attribute(".reply", "aria-live") == "polite"


@pytest.mark.parametrize("name", ["foundation", "favor"])
def test_no_card_gives_the_key_away_and_each_target_suits_a_finger(pages, play, name):
    puzzle, path = of_a_game(pages, name)[-1]
    game, start = puzzle.game, puzzle.deal
    player = play(puzzle, path)
    page, before = player.page, player.reply()
    assert "{" not in before[1]
    for place in game.tableau:
        if card := start.top(place):
            player.tap(place, str(card))
            assert (page.locator(".held").count(), player.reply()[1]) == (1, before[1])
            page.keyboard.press("Escape")
            assert not page.locator(".held").count()
    boxes = page.eval_on_selector_all(
        ".study button:not(.run)", "(all) => all.map((each) => each.getBoundingClientRect())"
    )
    assert all(
        min(box["width"], box["height"]) >= LEAST_TARGET and box["right"] <= 360 for box in boxes
    )

    place = next(
        place
        for place in game.tableau
        if start[place] and game.refusal(start, Move(start.top(place), place, FOUNDATION))
    )
    player.play(Move(start.top(place), place, FOUNDATION))
    assert player.reply() == ["refused", "The rules do not allow that move."]
    assert player.table() == game.table(start)
    player.tap(place, str(start.top(place)))
    assert player.reply() == ["", before[1]]


def test_cards_are_marked_only_while_a_reply_blames_them(pages, play):
    puzzle, path = next(each for each in pages if barrier_of(each[0].study.tries[0]))
    player = play(puzzle, path)
    player.play(puzzle.study.tries[0].moves[0])
    player.wait()
    assert player.page.locator(".barrier").count()
    player.tap(FOUNDATION)
    assert not player.page.locator(".barrier").count()


def test_an_edited_text_stays_text(pages, play, tmp_path):
    puzzle, _ = of_a_game(pages, "foundation")[0]
    lure, *others = puzzle.study.tries
    text = "</script><img src=x> <b >no</b> *so* &amp; {card} " + lure.card.tag
    edited = replace(lure, text=text, follows_facts=False)
    puzzle = replace(puzzle, study=replace(puzzle.study, tries=(edited, *others)))
    player = play(*_written(_only(puzzle), tmp_path)[0])
    player.play(lure.moves[0])
    assert player.reply()[1].startswith(text)


def test_text_from_right_to_left_keeps_its_order_and_leaves_ours_alone(pages, play, tmp_path):
    puzzle, _ = of_a_game(pages, "foundation")[0]
    lure, *others = puzzle.study.tries
    edited = replace(lure, text="א {10P} \N{RIGHT-TO-LEFT OVERRIDE}x", follows_facts=False)
    puzzle = replace(puzzle, study=replace(puzzle.study, tries=(edited, *others)))
    player = play(*_written(_only(puzzle).retitled(title="ב!"), tmp_path)[0])
    player.play(lure.moves[0])

    def left_of(selector, letter):
        return player.page.locator(selector).evaluate(LEFT_OF, letter)

    assert left_of(".running", "!") < left_of(".running", "ב")
    assert left_of(".reply", "1") < left_of(".reply", "P") < left_of(".reply", "א")
    assert left_of(".reply", "T") < left_of(".reply", "h")


def test_with_no_script_there_is_only_the_table(pages, open_browser):
    page = open_browser(java_script_enabled=False)
    page.goto(pages[0][1].as_uri())
    assert page.is_visible(".study .table")
    assert not page.is_visible(".tapping")


def test_a_site_with_no_answers_has_no_reply_in_any_file(pages, tmp_path):
    _written(_only(pages[0][0]), tmp_path, no_answers=True)
    for path in filter(Path.is_file, tmp_path.rglob("*")):
        assert not re.search(r"taken back|keeps-par|tapping", path.read_text(encoding="utf-8"))


def test_the_script_has_no_words_of_its_own():
    script = (Path(fortunebook.__file__).parent / "site/static/study.js").read_text("utf-8")
    texts = re.findall(r'"([^"\n]*)"', re.sub(r"//.*", "", script))
    assert [text for text in texts if " " in text] == ["use strict", "tap run"]


def test_a_study_with_the_most_replies_makes_a_light_page(tmp_path):
    game, start = narrow("favor", MANY_WAYS)
    deal = tmp_path / "study.json"
    deal.write_text(json.dumps(deal_json.to_json(game, start)))
    book = fortunebook.make_book(recipe={"sections": [{"deals": [str(deal)], "studies": True}]})
    ((_, path),) = _written(book, tmp_path / "site")
    page = path.read_text(encoding="utf-8")
    assert "not-followed" in page
    assert weight(path) < MOST_BYTES


def test_an_answer_that_is_not_the_shortest_gets_a_warning_and_no_tapping(pages, tmp_path, caplog):
    puzzle, _ = of_a_game(pages, "foundation")[0]
    game, start = puzzle.game, puzzle.deal
    lines = (
        (move, *search.shortest_within(game, start.after(move), None, 10_000).solution)
        for move in game.legal_moves(start)
        if move.card == puzzle.study.key
    )
    longer = max(lines, key=lambda line: game.count_moves(start, line))
    study = replace(puzzle.study, critical_moves=(), point=None)
    par = game.count_moves(start, longer)
    fortune = game.fortune_won(game.replay(start, longer))
    puzzle = replace(puzzle, solution=longer, par=par, fortune=fortune, study=study, only_moves=())
    ((_, path),) = _written(_only(replace(puzzle, twin=None)), tmp_path)
    assert "not proven to be a shortest win, so it cannot be played by tapping" in caplog.text
    assert "tapping" not in path.read_text(encoding="utf-8")
