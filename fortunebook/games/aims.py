"""What hints can say of a solution in any game where all cards are known. All of it is read off
the solution, so it is true of the printed answer."""

from collections.abc import Iterator
from itertools import takewhile

from fortunebook.cards import Card
from fortunebook.games.notation import Step, steps
from fortunebook.games.phases import Phase, phases
from fortunebook.games.referee import Game
from fortunebook.table import FOUNDATION, Move, Moves, Position

Aims = Iterator[tuple[str, str]]  # a topic, and what there is to say on it
_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")


def counted(number: int, noun: str) -> str:
    return f"{_NUMBERS[number] if number < len(_NUMBERS) else number} {noun}{'s' * (number != 1)}"


def listed(words: list[str]) -> str:
    return " and ".join(filter(None, [", ".join(words[:-1]), words[-1]]))


def deed(game: Game, position: Position, move: Move) -> str:
    """ "putting 7C on 8C"."""
    if move.target == FOUNDATION:
        return f"banking {move.card.tag}"
    if move.source in game.face_down:
        return "turning a card"
    if host := position.top(move.target):
        return f"putting {move.card.tag} on {host.tag}"
    return f"moving {move.card.tag} to {game.place_name(move.target)}"


def opening(game: Game, deal: Position, solution: Moves) -> list[Step]:
    """The steps in which the first aim is reached."""
    found = steps(game, deal, solution)
    return found[: max(4, min(2 * len(found) // 5, 14))]


def on_an_open_table(game: Game, deal: Position, solution: Moves, tempting: list[Move]) -> Aims:
    early = opening(game, deal, solution)
    yield from _emptying(game, deal, solution, early)
    yield from _digging(game, deal, early)
    yield from _gathering(game, deal, early)
    moved = {card for step in early for action in step.actions for card in action.cards}
    first = next((move for move in solution if move.target != FOUNDATION), solution[0])
    for move in [
        each for each in tempting if each.card not in moved and first.source in game.tableau
    ][:1]:
        yield (
            "waiting",
            (
                f"Start your work in {game.place_name(first.source)}. Leave {move.card.tag} alone "
                "for now, although it has a move: the answer has no need of that yet."
            ),
        )


def by_phases(game: Game, deal: Position, solution: Moves) -> Aims:
    """There is always this much to say."""
    first, *later = phases(game, deal, steps(game, deal, solution))
    why = f" That clears the way to {_as_an_aim(later[0])}." if later else ""
    yield "aiming", f"Your first aim is to {_as_an_aim(first)}.{why}"


def _as_an_aim(phase: Phase) -> str:
    return phase.heading[0].lower() + phase.heading[1:]


def _emptying(game: Game, deal: Position, solution: Moves, early: list[Step]) -> Aims:
    for step in early:
        for place in (each for each in game.tableau if not step.position[each]):
            later = deal.through(solution)
            uses = ((now, move) for now, move in later if move.target == place and not now[place])
            if use := next(uses, None):
                under = use[0].after(use[1]).top(use[1].source)
                why = f"move {use[1].card.tag}" + (
                    f" off {under.tag}" if under and use[1].source in game.tableau else ""
                )
                yield (
                    "emptying",
                    f"Aim to empty {game.place_name(place)}. You will need the room to {why}.",
                )
            return


def _digging(game: Game, deal: Position, early: list[Step]) -> Aims:
    for step in early[1:]:
        banks = [action for action in step.actions if action.verb == "bank"]
        count = sum(len(action.cards) for action in banks)
        if (
            count > 1
            and (place := banks[0].source) in game.tableau
            and (card := banks[0].cards[0]) in deal[place][:-1]
        ):
            over = counted(deal[place][::-1].index(card), "card")
            yield (
                "digging",
                (
                    f"Dig for {card.tag}, under {over} in {game.place_name(place)}. Reaching it "
                    f"lets you bank {counted(count, 'card')} in a row."
                ),
            )
            return


def _gathering(game: Game, deal: Position, early: list[Step]) -> Aims:
    for step in early:
        place = step.actions[0].target
        run = _run(game, step.position[place]) if place in game.tableau else []
        sources = {deal.place_of(card) for card in run}
        if len(run) > 3 and len(sources) > 2:
            yield (
                "gathering",
                (
                    f"Gather the cards from {run[-1].tag} to {run[0].tag} in "
                    f"{game.place_name(place)}. As one run, they stop covering the cards that you "
                    "need."
                ),
            )
            return


def _run(game: Game, pile: tuple[Card, ...]) -> list[Card]:
    """From the top down, the cards that are built on one another."""
    pairs = zip(pile[::-1], pile[-2::-1], strict=False)
    built = takewhile(lambda pair: pair[1] in map(pair[0].shifted, game.hosts), pairs)
    return [*pile[-1:], *(host for _, host in built)]


def halfway(game: Game, deal: Position, solution: Moves) -> str:
    """A landmark by which a player can tell how they stand, and the aims from there."""
    found = phases(game, deal, steps(game, deal, solution))
    done, ahead = found[: len(found) // 2], found[len(found) // 2 :]
    position = done[-1].steps[-1].position if done else deal
    tops = [card.tag for card in game.foundation_tops(position) if card not in game.starters]
    state = f"has banked as far as {listed(tops)}" if tops else "has banked nothing yet"
    aims = ", then ".join(map(_as_an_aim, ahead[:2]))
    return f"In mid-game, the answer {state}. From there: {aims}."
