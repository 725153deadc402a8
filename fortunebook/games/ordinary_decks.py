"""What a guide says of the cards to use and the room to play, in a game for ordinary decks."""

from fortunebook.games import common_words as common
from fortunebook.games.content import LeadIn, Prose
from fortunebook.games.referee import Game
from fortunebook.language import number_word, say, say_plural

_CM_PER_PILE = 7
_CM_PER_INCH = 2.54


def deck_name(game: Game, french: bool) -> str:
    return say_plural(
        "an ordinary deck", "{number} ordinary decks", game.decks, number=number_word(game.decks)
    )


def in_brief(game: Game) -> str:
    return say("Use {deck}.", deck=deck_name(game, french=False))


def what_you_need(game: Game) -> Prose:
    return [*cards_and_suits(game), table_space(cm=_CM_PER_PILE * game.piles)]


def cards_and_suits(game: Game) -> Prose:
    sentences = [
        say_plural(
            "Use an ordinary deck of 52 cards, without jokers.",
            "Use {number} ordinary decks of 52 cards, without jokers.",
            game.decks,
            number=number_word(game.decks),
        )
    ]
    if game.decks > 1:
        sentences.append(say("It helps if the two decks have different backs."))
    sentences.append(say("Aces are low. The four suits are drawn like this:"))
    return [LeadIn(" ".join(sentences)), common.table_of_suits(game)]


def table_space(cm: int) -> str:
    inches = round(cm / _CM_PER_INCH)
    return say("The game needs a table about {cm} cm ({inches} in) wide.", cm=cm, inches=inches)
