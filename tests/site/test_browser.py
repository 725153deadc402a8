"""The pages in Chromium, on a phone's screen, opened from a disk."""

import re
from collections import Counter

import pytest
from playwright.sync_api import expect

from fortunebook.fortunes import FORTUNES
from fortunebook.typeset.chapters import printed_steps
from tests.helpers import sites
from tests.helpers.sites import every_page, one_page
from tests.site.conftest import PHONE

ON_ITS_SIDE = {"width": PHONE["height"], "height": PHONE["width"]}
# What is on the screen before the first step, after each, and then back at the start.
PLAY_THROUGH = """async () => {
  const panel = document.querySelector("#answer");
  panel.open = true;
  await new Promise((done) => panel.addEventListener("toggle", done));
  const part = (selector) => panel.querySelector(selector);
  const piles = () => [...panel.querySelectorAll(".pile")].map((pile) => ({
    place: pile.dataset.place, cards: [...pile.children].map(Table.nameOf), words: pile.ariaLabel,
  }));
  const look = () => {
    const [table, now, next] = [".table", ".now", ".next"].map(
      (selector) => part(selector).getBoundingClientRect());
    const cards = [...panel.querySelectorAll(".pile > :last-child")];
    return {
      piles: piles(),
      marked: [...panel.querySelectorAll(".moved")].map(Table.nameOf),
      layout: [table.top, table.bottom, next.top].map(Math.round).join(),
      in_sight: table.top >= 0 && now.bottom <= next.top
        && Math.round(Math.max(table.bottom, next.bottom)) <= innerHeight,
      in_the_table: cards.every((card) => card.getBoundingClientRect().bottom <= table.bottom),
    };
  };
  const start = piles();
  const steps = [...panel.querySelectorAll(".steps li")].map(() => (part(".next").click(), look()));
  panel.dispatchEvent(new KeyboardEvent("keydown", { key: "Home" }));
  const card = part(".pile").getBoundingClientRect().width;
  return { start, steps, again: piles(), card, width: document.documentElement.scrollWidth };
}"""
SMALL_TARGETS = """() => [...document.querySelectorAll("a, button, select, summary")]
  .filter((each) => each.checkVisibility({ visibilityProperty: true }))
  .filter((each) => Math.min(each.offsetWidth, each.offsetHeight) < 44)
  .map((each) => each.outerHTML)"""
OPEN_ALL = "document.querySelectorAll('details').forEach((each) => (each.open = true))"


def assert_shows(piles, puzzle, position):
    game = puzzle.game
    for place in game.places:
        own = [pile["cards"] for pile in piles if pile["place"] == place]
        expected = list(map(str, position[place]))
        if place in game.face_down and not puzzle.study:
            assert own == [["back"] * len(expected)]
        elif len(own) == 1:
            assert own == [expected]
        else:
            assert Counter(card for cards in own for card in cards) == Counter(expected)
    banked = [pile["cards"] for pile in piles if pile["place"] not in game.places]
    tops = Counter(cards[-1] for cards in banked if cards)
    due = game.foundation_tops(position)
    if game.fortune_won(position) is None:
        assert tops == Counter(map(str, due))
    else:
        assert tops >= Counter(str(card) for card in due if not card.is_major)


def test_each_step_shows_the_referees_table_and_all_stays_in_place(browser_page):
    """On one page of each kind. Games of two decks differ only in their piles and fills."""
    kinds = {}
    for puzzle, path in every_page():
        game = puzzle.game
        family = game.name if game.decks == 1 else game.forced_fill
        kinds[family, game.rules, puzzle.is_position, bool(puzzle.study)] = puzzle, path
    for puzzle, path in kinds.values():
        browser_page.goto(path.as_uri())
        seen = browser_page.evaluate(PLAY_THROUGH)
        assert_shows(seen["start"], puzzle, puzzle.deal)
        for step, shown in zip(printed_steps.in_full(puzzle), seen["steps"], strict=True):
            assert_shows(shown["piles"], puzzle, step.position)
            moves = puzzle.solution[step.first_move : step.end]
            assert {str(move.card) for move in moves} <= set(shown["marked"])
            assert shown["in_sight"] and shown["in_the_table"], (path, step.number)
        assert len({shown["layout"] for shown in seen["steps"]}) == 1
        assert seen["again"] == seen["start"]
        assert seen["width"] == PHONE["width"] and seen["card"] >= 26, path


def test_on_its_side_a_phone_shows_a_table_with_its_words(open_browser):
    page = open_browser(viewport=ON_ITS_SIDE)
    for _, path in (one_page("format4/book"), one_page("format2/relatives", 3)):
        page.goto(path.as_uri())
        assert all(shown["in_sight"] for shown in page.evaluate(PLAY_THROUGH)["steps"])
    page.goto(one_page("format4/book", 2)[1].as_uri())
    table, words = (
        page.locator(f".study > .{name}").bounding_box() for name in ("table", "tapping")
    )
    assert words["y"] == table["y"] and words["x"] >= table["x"] + table["width"]
    assert max(table["height"], words["height"]) <= ON_ITS_SIDE["height"]


def test_the_table_is_read_aloud_as_it_is_after_a_step(browser_page):
    puzzle, path = one_page("format4/freecell")
    browser_page.goto(path.as_uri())
    browser_page.get_by_text("The answer", exact=True).click()
    for _ in range(3):
        browser_page.get_by_role("button", name="Next").tap()
    position = printed_steps.in_full(puzzle)[2].position
    read = browser_page.locator("#answer").aria_snapshot()
    for place in puzzle.game.tableau:
        names = [f"{card.index} of {puzzle.game.suits[card.suit]}" for card in position[place]]
        assert f"column {place}: {', '.join(names)}." in read
    assert browser_page.locator("#answer [aria-live]").inner_text().startswith("3.")
    assert "→" not in read


def test_nothing_is_found_or_read_aloud_until_it_is_opened(browser_page):
    puzzle, path = one_page("format4/book")
    browser_page.goto(path.as_uri())
    secrets = [FORTUNES[puzzle.fortune].name, "Second hint", "Third hint", "Move ", "Crux"]

    def known():
        read = browser_page.title() + browser_page.locator("body").aria_snapshot()
        find = "text => (getSelection().empty(), find(text, true))"
        return [text for text in secrets if text in read or browser_page.evaluate(find, text)]

    assert known() == []
    browser_page.get_by_text("The answer", exact=True).click()
    assert known() == []
    browser_page.keyboard.press("End")
    browser_page.get_by_text("First hint").click()
    assert known() == secrets[:2]


def test_the_keyboard_and_the_menu_step_and_jump(browser_page):
    puzzle, path = one_page("format4/book")
    browser_page.goto(path.as_uri())
    browser_page.locator("#answer > summary").press("Enter")
    now, menu = browser_page.locator("#answer .now"), browser_page.locator("#answer select")
    for key in ("ArrowLeft", "ArrowRight", "ArrowRight", "ArrowRight", "ArrowLeft"):
        browser_page.keyboard.press(key)
    assert now.inner_text().startswith("2.") and menu.input_value().startswith("A · ")
    browser_page.locator("#answer .table").click()
    browser_page.keyboard.press("ArrowRight")
    assert now.inner_text().startswith("3.")
    menu.select_option(index=2)
    assert now.inner_text().startswith(f"{printed_steps.phases_of(puzzle)[1].steps[0].number}.")
    browser_page.keyboard.press("End")
    browser_page.locator("#answer .next").press("Enter")
    assert now.inner_text().startswith("Your fortune")
    assert browser_page.evaluate("document.activeElement.ariaDisabled") == "true"
    fortune = browser_page.locator("#answer [data-place=fortune]").get_attribute("aria-label")
    assert fortune == f"fortune: major {puzzle.fortune}."


@pytest.mark.parametrize(("motion", "flies"), [("no-preference", True), ("reduce", False)])
def test_cards_fly_unless_the_reader_wants_no_motion(open_browser, motion, flies):
    page = open_browser(reduced_motion=motion)
    page.goto(one_page("format1/favor")[1].as_uri())
    page.locator("#answer > summary").click()
    step = "document.querySelector('#answer .next').click(), document.getAnimations().length"
    assert bool(page.evaluate(step)) == flies


@pytest.mark.parametrize("at", [0, 1], ids=["hidden", "open"])
def test_setting_up_turns_up_no_card_of_a_hidden_stock(browser_page, at):
    puzzle, path = one_page("format1/favor", at)
    browser_page.goto(path.as_uri())
    browser_page.locator("#set-up > summary").click()
    browser_page.keyboard.press("End")
    piles = browser_page.locator("#set-up .pile").evaluate_all(
        "piles => piles.flatMap((pile) => [...pile.children].map(Table.nameOf))"
    )
    dealt = [*(puzzle.deal[place][0] for place in puzzle.game.tableau), *puzzle.deal["stock"]]
    assert piles == [str(card) if at else "back" for card in dealt]


def test_with_no_script_the_hints_and_the_answer_are_read(open_browser):
    puzzle, path = one_page("format4/book")
    page = open_browser(java_script_enabled=False)
    page.goto(path.as_uri())
    for title in ("Set-up", "First hint", "Second hint", "Third hint", "The answer"):
        page.get_by_role("heading", name=title).click()
    text = page.locator("#answer").inner_text()
    numbers = re.findall(r"(?m)^(\d+)\. ", text)
    assert numbers == [str(step.number) for step in printed_steps.of_answer(puzzle)]
    assert FORTUNES[puzzle.fortune].name in text and "Next" not in text
    assert page.locator("#set-up .grid").first.is_visible()


def test_every_kind_of_page_fits_the_width_and_suits_a_finger(browser_page):
    folder = sites.site_of("format4/book")
    others = [*folder.glob("books/*/index.html"), *folder.glob("shared/*.html")]
    for path in [one_page("format2/relatives", 3)[1], one_page("format4/book")[1], *others]:
        browser_page.goto(path.as_uri())
        browser_page.evaluate(OPEN_ALL)
        assert browser_page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]
        assert browser_page.evaluate(SMALL_TARGETS) == []


def test_large_text_on_a_narrow_screen_breaks_no_button_and_hides_no_step(open_browser):
    page = open_browser(viewport={"width": 320, "height": 568})
    for at in (0, 2):
        page.goto(one_page("format4/book", at)[1].as_uri())
        page.evaluate("document.documentElement.style.fontSize = '200%'")
        page.locator("#answer > summary").click()
        page.keyboard.press("ArrowRight")
        page.keyboard.press("ArrowRight")
        now, button = (page.locator(f"#answer .{name}").bounding_box() for name in ("now", "next"))
        assert now["y"] >= 0 and now["y"] + now["height"] <= button["y"]
        assert page.evaluate("document.documentElement.scrollWidth") == 320
        for each in page.locator("button:not(.tap):visible, .count").all():
            assert each.bounding_box()["height"] < 2 * 32  # one line


@pytest.mark.parametrize(("at", "panel"), [(0, "#hint-1"), (2, "#answer")])
def test_what_is_opened_at_the_foot_of_the_screen_comes_into_view(browser_page, at, panel):
    browser_page.goto(one_page("format4/book", at)[1].as_uri())
    browser_page.set_viewport_size(PHONE | {"height": 500})
    browser_page.locator(panel).evaluate("(panel) => panel.scrollIntoView(false)")
    browser_page.locator(f"{panel} > summary").evaluate("(summary) => summary.click()")
    expect(browser_page.locator(f"{panel} > p")).to_be_in_viewport(ratio=0.99)


def test_the_menu_names_the_step_in_view_on_a_return_from_the_rules(browser_page):
    browser_page.goto(one_page("format4/book")[1].as_uri())
    browser_page.locator("#set-up > summary").click()
    browser_page.keyboard.press("End")
    browser_page.locator("#set-up .now a").click()
    browser_page.wait_for_url("**/rules-*")
    browser_page.go_back()
    browser_page.locator("#set-up > summary").click()
    assert browser_page.locator("#set-up .now .opening").is_visible()
    assert browser_page.locator("#set-up select").input_value() == "The start"
