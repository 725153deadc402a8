"""What an answer says of its point, and of what that is for, against the naive twin."""

import re
from typing import NamedTuple

import pytest

from fortunebook import InputError
from fortunebook.cards import KING, tagged_cards
from fortunebook.games import get_game
from fortunebook.games.ids import parse_id
from fortunebook.games.studies import records, search
from fortunebook.table import CELL, FOUNDATION, STOCK, WASTE, Move
from fortunebook.teaching.facts import Build, fact_from_json
from fortunebook.teaching.studies import purposes, wording
from fortunebook.teaching.studies.study import idea, without_a_point
from fortunebook.teaching.studies.themes import theme_named, themes_of
from tests.helpers.study_twin import Twin, host_of, is_due, is_parking, under, written


class Moment(NamedTuple):
    """A move of a line, with what lies before and after it."""

    game: object
    start: object
    before: object  # the position
    move: Move
    concerned: object
    earlier: list  # each a position and a move
    later: list

    @property
    def host(self):
        return host_of(self.game, self.before, self.move)

    def loses(self, move):
        return not Twin(self.game).wins(self.game.play(self.before, move))

    def build_of(self, card):
        """It must be legal."""
        return Move(card, self.before.place_of(card), self.before.place_of(card.shifted(1)))


def moment(study, at, concerned=None):
    played = list(study.played())
    return Moment(study.game, study.start, *played[at], concerned, played[:at], played[at + 1 :])


def ideas(studies):
    """Each point of each study, whichever it was composed for."""
    for study in studies:
        for theme in themes_of(study.game):
            if why := idea(study, theme):
                yield theme, why, moment(study, *study.points[theme.motif])


# What each motif's sentence and question claim


def goes_back(at):
    assert at.host and at.move.target == at.start.place_of(at.move.card)
    assert at.before.place_of(at.concerned) == at.move.target


def covers(at):
    assert at.host == at.concerned and is_due(at.game, at.before, at.host)


def makes_a_detour(at):
    assert at.host and is_due(at.game, at.before, at.move.card)
    banking = at.move._replace(target=FOUNDATION)
    is_blocked = at.game.name == "foundation" and at.before[CELL]
    assert is_blocked or not at.game.refusal(at.before, banking)


def turns_over(at):
    assert under(at.start, at.host)[-1] == at.move.card


def buries(at):
    assert at.concerned in at.before[at.move.target] and is_due(at.game, at.before, at.concerned)


def buries_a_major(at):
    buries(at)
    pile = at.before[at.move.target]
    assert at.concerned.is_major and at.concerned in pile[-3:]


def bridges(at):
    buries(at)
    assert at.move.source == STOCK


def unbuilds(at):
    assert under(at.before, at.move.card)[-1] == at.concerned
    assert at.game.goes_on(at.move.card, at.concerned) and is_parking(at.before, at.move)


def switches(at):
    assert under(at.before, at.move.card)[-1] == at.concerned
    assert at.host and at.game.goes_on(at.move.card, at.concerned)


def settles(at):
    assert at.move.target in at.game.tableau and not at.before[at.move.target]
    assert at.move.source == CELL or not at.game.refusal(at.before, at.move._replace(target=CELL))
    assert at.concerned == at.move.card and at.concerned.rank != KING


def beats_a_rival(at):
    assert at.host and at.concerned != at.move.card
    assert at.loses(Move(at.concerned, at.before.place_of(at.concerned), at.move.target))


def holds(at):
    assert at.loses(Move(at.concerned, at.before.place_of(at.concerned), FOUNDATION))


def goes_the_wrong_way(at):
    assert at.move.card == at.host.shifted(1) and not at.host.is_major
    assert at.loses(at.build_of(at.host))


def waits(at):
    assert at.before[at.before.place_of(at.concerned)] == (at.concerned,)
    assert at.loses(at.build_of(at.concerned))


def passes(at):
    assert at.before.top(WASTE) == at.concerned
    assert at.loses(at.build_of(at.concerned))


def is_quiet(at):
    assert is_parking(at.before, at.move)
    uncovered = () if at.move.source == STOCK else under(at.before, at.move.card)[-1:]
    assert not any(is_due(at.game, at.before, card) for card in uncovered)
    assert is_due(at.game, at.before, under(at.before, at.concerned)[-1])
    assert at.loses(Move(at.concerned, at.before.place_of(at.concerned), at.move.target))


MOTIFS = {
    records.GO_BACK: goes_back,
    records.COVER: covers,
    records.DETOUR: makes_a_detour,
    records.TURN_OVER: turns_over,
    records.BURY: buries,
    records.BURY_MAJOR: buries_a_major,
    records.BRIDGE: bridges,
    records.UNBUILD: unbuilds,
    records.SWITCH: switches,
    records.SETTLE: settles,
    records.HOLD: holds,
    records.WRONG_WAY: goes_the_wrong_way,
    records.WAIT: waits,
    records.PASS: passes,
    records.QUIET: is_quiet,
    records.RIVAL: beats_a_rival,
}


def test_a_point_is_what_its_sentence_says(studies, game_name):
    seen = set()
    for theme, why, at in ideas(studies):
        MOTIFS[theme.motif](at)
        assert (why.point.card, why.point.host) == (at.move.card, at.host)
        assert why.point.place == at.before.place_of(at.concerned)
        seen.add(theme)
    assert seen == set(themes_of(get_game(game_name)))


# What each purpose claims


def builds(at):
    return [(move.card, host_of(at.game, position, move)) for position, move in at.later]


def beneath(at):
    return () if at.move.source == STOCK else under(at.before, at.move.card)


def uncovers(at, fact):
    banked = [move.card for _, move in at.later if move.target == FOUNDATION]
    assert fact.card == next(card for card in banked if card in beneath(at))
    assert fact.at_once == (fact.card == beneath(at)[-1])


def opens_a_home(at, fact):
    assert fact.host in beneath(at) and (fact.guest, fact.host) in builds(at)
    if (fact.guest, fact.host) == (at.move.card, beneath(at)[-1]) and at.game.name == "favor":
        until_built = builds(at)[: builds(at).index((fact.guest, fact.host))]
        assert fact.host in dict(until_built)  # "That lets ... move"


def is_a_home(at, fact):
    played = [(at.before, at.move), *at.later]
    place = at.before.after(at.move).place_of(fact.host)
    built = [(move.card, move.target, position.top(move.target)) for position, move in played]
    assert (fact.guest, place, fact.host) in built


def frees(at, fact):
    assert fact.place == at.move.source
    room = at.game.cells if fact.place == CELL else 1
    arrivals = [(p, move) for p, move in at.later if move.target == fact.place]
    taken = [move.card for p, move in arrivals if len(p[fact.place]) == room - 1]
    moves = [move for _, move in at.later]
    for card in taken[: taken.index(fact.card)]:  # each is banked as soon as it is there
        assert moves[moves.index((card, fact.place, FOUNDATION)) - 1].card == card


def unblocks(at, fact):
    assert at.game.name == "foundation"
    assert at.move.source == CELL and not at.before.after(at.move)[CELL]
    for position, move in at.later:
        assert not position[CELL]
        if move.card == fact.card and move.target == FOUNDATION:
            return
    raise AssertionError(fact)


def gets_a_later_fill(at, fact):
    assert at.before[fact.place] == (at.concerned,)
    assert fact.now == (at.before.top(WASTE) or at.before.top(STOCK)) != fact.later
    emptied = next(p.after(move) for p, move in at.later if move.card == at.concerned)
    assert not emptied[fact.place]
    assert fact.later == (emptied.top(WASTE) or emptied.top(STOCK))


def is_a_fill(at, fact):
    position, move = next(each for each in at.later if each[1].card == fact.card)
    assert move == at.game.forced_move(position) == (fact.card, WASTE, fact.place)


def stays_free(at, fact):
    played = [at.move, *(move for _, move in at.later)]
    assert fact.card == at.concerned.shifted(1)
    assert next(move for move in played if move.card == fact.card).target != FOUNDATION


PURPOSES = {
    purposes.Uncovers: uncovers,
    purposes.OpensHome: opens_a_home,
    purposes.IsHome: is_a_home,
    purposes.Frees: frees,
    purposes.Unblocks: unblocks,
    purposes.LaterFill: gets_a_later_fill,
    purposes.IsFill: is_a_fill,
    purposes.StaysFree: stays_free,
}


def test_the_purpose_of_a_point_is_true_of_the_line(studies):
    found = list(ideas(studies))
    assert len({type(why.purpose) for _, why, _ in found}) > 2
    for _, why, at in found:
        PURPOSES[type(why.purpose)](at, why.purpose)


@pytest.mark.parametrize("game_name", ["freecell"])
def test_a_run_that_is_broken_up_is_not_merely_moved(studies):
    found = [at for theme, _, at in ideas(studies) if theme.name == "run"]
    assert found
    for at in found:
        assert next(host for card, host in builds(at) if card == at.move.card) != at.concerned


def test_so_is_that_of_a_key_where_there_is_no_point(studies):
    found = [(study, without_a_point(study).purpose) for study in studies]
    assert any(purpose for _, purpose in found)
    for study, purpose in found:
        if purpose:
            PURPOSES[type(purpose)](moment(study, 0), purpose)


def test_the_sequel_is_the_next_move_of_the_points_card(studies):
    found = [(why.sequel, at) for _, why, at in ideas(studies) if why.sequel]
    assert found
    for sequel, at in found:
        position, move = next((p, move) for p, move in at.later if at.move.card in p.carried(move))
        assert (sequel.card, sequel.play.card) == (at.move.card, move.card)
        if isinstance(sequel.play, Build):
            assert sequel.play.host == host_of(at.game, position, move)
        else:
            assert is_parking(position, move) and sequel.play.place == move.target


def test_the_first_sentences_of_an_answer_name_the_point_and_its_purpose(with_twins):
    for puzzle in with_twins:
        game, study = puzzle.game, puzzle.study
        why = fact_from_json(study.facts)
        point, purpose, *_ = re.split(r"(?<=\.) ", study.why)
        assert why.point.theme == study.theme, written(game, puzzle.deal)
        assert why.point.card == puzzle.solution[study.point].card
        assert set() < set(tagged_cards(point)) <= why.point.cards()
        assert purpose == wording.purpose(game, why.purpose) or purpose.endswith("on it again.")


def test_a_point_names_the_card_that_its_diagram_outlines(studies):
    for _, why, at in ideas(studies):
        point, *_ = wording.why(at.game, why).split(". ")
        assert tagged_cards(point).count(at.move.card) == 1, point


def test_a_place_is_said_to_be_freed_only_if_the_move_itself_frees_it(studies):
    found = [(at, purposes.of_the_move(*where)) for where, at in every_moment(studies)]
    freeing = [(at, fact) for at, fact in found if isinstance(fact, purposes.Frees)]
    assert freeing
    for at, fact in freeing:
        if wording.purpose(at.game, fact).startswith("That frees"):
            assert fact.place == CELL or not at.before.after(at.move)[fact.place]


def every_moment(studies):
    for study in studies:
        for at, move in enumerate(study.line):
            if move.target != FOUNDATION:
                yield (study, at), moment(study, at)


def test_a_card_that_leaves_its_host_to_return_lets_it_move_in_between():
    study = search.solve(*parse_id("VC9E1-J47FC-0QNNM-RBD").dealt(), motifs=[records.UNBUILD])
    why = idea(study, theme_named(study.game, "space"))
    assert wording.why(study.game, why) == (
        "{JD} is already built on {QD}, but is moved off it into a space. "
        "That lets {QD} move, and then {JD} is built on it again."
    )
    at = moment(study, *study.points[records.UNBUILD])
    assert builds(at)[:2] == [(at.concerned, None), (at.move.card, at.concerned)]


@pytest.mark.parametrize(
    ("name", "least", "released"),
    [
        ("foundation", 6, "cell run majors build"),
        ("favor", 4, "waste hold space"),
        ("ali-baba", 4, "space run loan bridge"),
        ("freecell", 7, "hold return rival switch column run step"),
    ],
)
def test_each_game_has_its_themes_and_keeps_the_released_names(name, least, released):
    game = get_game(name)
    assert len({theme.motif for theme in themes_of(game)}) >= least
    for each in released.split():
        assert theme_named(game, f" {each.upper()} ").name == each
    with pytest.raises(InputError, match=r"Choose .*, .* or "):
        theme_named(game, "nonesuch")
