"""A step in whole sentences, for a reader who does not know the notation yet."""

from itertools import groupby

from fortunebook.games.answers.notation import Action, Step, Verb
from fortunebook.games.referee import Game
from fortunebook.language import listed, message, say
from fortunebook.table import CELL

_OF_ONE_CARD = {
    Verb.MOVE: message("Move {cards} from {source} to {target}."),
    Verb.TURN: message("Turn {cards} from {source} onto {target}."),
    Verb.FILL: message("Fill {target} with {cards} from {source}."),
}
_OF_SEVERAL = {
    Verb.MOVE: message("Move {cards} from {source} to {target}, one at a time and in that order."),
    Verb.TURN: message("Turn {cards} from {source} onto {target}, one at a time."),
}
_OF_A_RUN = message("Move {cards}, with the cards that lie on it, from {source} to {target}.")
_OF_A_RUN_OF_TWO = message("Move {cards}, with {top} on it, from {source} to {target}.")


def step_in_words(game: Game, step: Step) -> str:
    """The sentences for a step that `ranges.with_ranges` has given."""
    sentences = []
    for verb, group in groupby(step.actions, key=lambda action: action.verb):
        actions = list(group)
        if verb == Verb.BANK:
            sentences.append(_banking(actions))
        elif verb == Verb.FINISH:
            sentences.append(_the_rest(*actions))
        elif verb == Verb.KEEP:
            sentences.append(_keeping(*actions))
        else:
            sentences += [_moving(game, action) for action in actions]
    return " ".join(sentences)


def _moving(game: Game, action: Action) -> str:
    text = _OF_SEVERAL[action.verb] if action.cards[1:] else _OF_ONE_CARD[action.verb]
    source, target = (
        say("the cells") if place == CELL and action.cards[1:] else game.place_name(place)
        for place in (action.source, action.target)
    )
    cards = listed(action.cards)
    if action.top and action.top.rank == action.cards[0].rank - 1:
        return say(_OF_A_RUN_OF_TWO, cards=cards, top=action.top, source=source, target=target)
    return say(_OF_A_RUN if action.top else text, cards=cards, source=source, target=target)


def _banking(actions: list[Action]) -> str:
    cards = [card for action in actions for card in action.cards]
    if len(cards) == 1:
        return say("Bank {card}.", card=cards[0])
    return say("Bank {cards}, in that order.", cards=listed(cards))


def _keeping(keep: Action) -> str:
    return say("Do not bank {cards} yet, though you could.", cards=listed(keep.cards))


def _the_rest(finish: Action) -> str:
    sentence = say("Bank all the cards that are left. They need no other moves.")
    if not finish.cards:
        return sentence
    last = say("Make {card} the last of the majors: it is the fortune.", card=finish.cards[0])
    return f"{sentence} {last}"
