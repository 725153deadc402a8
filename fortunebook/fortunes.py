"""The 22 fortunes, one for each major."""

from typing import NamedTuple

from fortunebook.language import message, say


class Fortune(NamedTuple):
    """Its texts are messages: English for the commands, and worded by `say` for a book."""

    number: int
    name: str
    meaning: str
    saying: str
    emblem: str  # what its picture in data/emblems.svg shows

    @property
    def printed_name(self) -> str:
        return say(self.name)


FORTUNES = (
    Fortune(
        number=0,
        name=message("The Fool"),
        meaning=message("innocence, new beginnings"),
        saying=message("Take a step into something new."),
        emblem=message("a jester's cap with bells"),
    ),
    Fortune(
        number=1,
        name=message("The Magician"),
        meaning=message("willpower, manifestation"),
        saying=message("Manifest your designs."),
        emblem=message("a conjuror's wand under a lemniscate"),
    ),
    Fortune(
        number=2,
        name=message("The High Priestess"),
        meaning=message("intuitive, inner voice"),
        saying=message("Listen to your intuition."),
        emblem=message("a crescent between two pillars"),
    ),
    Fortune(
        number=3,
        name=message("The Empress"),
        meaning=message("motherhood, nature"),
        saying=message("Cultivate your creativity."),
        emblem=message("a crown sprouting three ears of wheat"),
    ),
    Fortune(
        number=4,
        name=message("The Emperor"),
        meaning=message("fatherhood, structure"),
        saying=message("Order is power."),
        emblem=message("an imperial orb with a cross"),
    ),
    Fortune(
        number=5,
        name=message("The Hierophant"),
        meaning=message("tradition, conformity"),
        saying=message("Embrace tradition."),
        emblem=message("two crossed keys"),
    ),
    Fortune(
        number=6,
        name=message("The Lovers"),
        meaning=message("partnerships, union"),
        saying=message("Make your choice, and commit."),
        emblem=message("two hearts under rays of light"),
    ),
    Fortune(
        number=7,
        name=message("The Chariot"),
        meaning=message("direction, control"),
        saying=message("Maintain your focus."),
        emblem=message("a bridled horse and a chariot wheel"),
    ),
    Fortune(
        number=8,
        name=message("Strength"),
        meaning=message("bravery, compassion"),
        saying=message("Be resolute in challenge."),
        emblem=message("a lion's head"),
    ),
    Fortune(
        number=9,
        name=message("The Hermit"),
        meaning=message("contemplation, inner guidance"),
        saying=message("Trust your inner voice."),
        emblem=message("a shining lantern"),
    ),
    Fortune(
        number=10,
        name=message("The Wheel of Fortune"),
        meaning=message("change, inevitable fate"),
        saying=message("What comes up comes down again."),
        emblem=message("a turning wheel between two arrows"),
    ),
    Fortune(
        number=11,
        name=message("Justice"),
        meaning=message("clarity, truth"),
        saying=message("Be honest with yourself."),
        emblem=message("a pair of scales"),
    ),
    Fortune(
        number=12,
        name=message("The Hanged Man"),
        meaning=message("sacrifice, martyrdom"),
        saying=message("Take a step back."),
        emblem=message("a figure hanging by one foot from a bough"),
    ),
    Fortune(
        number=13,
        name=message("Death"),
        meaning=message("end of cycle, metamorphosis"),
        saying=message("Nothing is permanent."),
        emblem=message("a scythe and a butterfly"),
    ),
    Fortune(
        number=14,
        name=message("Temperance"),
        meaning=message("patience, finding meaning"),
        saying=message("Stay calm."),
        emblem=message("water poured from one jug to another"),
    ),
    Fortune(
        number=15,
        name=message("The Devil"),
        meaning=message("addiction, materialism"),
        saying=message("Don't chase opulence."),
        emblem=message("a horned goat's head"),
    ),
    Fortune(
        number=16,
        name=message("The Tower"),
        meaning=message("sudden upheaval, disaster"),
        saying=message("Life is fragile."),
        emblem=message("a tower struck by lightning"),
    ),
    Fortune(
        number=17,
        name=message("The Star"),
        meaning=message("hope, faith"),
        saying=message("Look up, look forward."),
        emblem=message("an eight-pointed star over water"),
    ),
    Fortune(
        number=18,
        name=message("The Moon"),
        meaning=message("unconscious, intuition"),
        saying=message("Fear and doubt blind you."),
        emblem=message("a sleeping crescent moon"),
    ),
    Fortune(
        number=19,
        name=message("The Sun"),
        meaning=message("joy, celebration"),
        saying=message("Celebrate yourself."),
        emblem=message("a radiant sun with a calm face"),
    ),
    Fortune(
        number=20,
        name=message("Judgement"),
        meaning=message("reflection, reckoning"),
        saying=message("Reflect and reawaken."),
        emblem=message("a trumpet with a banner"),
    ),
    Fortune(
        number=21,
        name=message("The World"),
        meaning=message("fulfillment, completion"),
        saying=message("The circle is complete."),
        emblem=message("a globe in a laurel wreath"),
    ),
)
# Translators: a book with a challenge for each fortune in turn.
JOURNEY = message("The Fool's Journey")
_ROMAN_UNITS = ("", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX")


def roman(number: int) -> str:
    """A major's Roman numeral. The Fool has none, and gets 0."""
    if number == 0:
        return "0"
    tens, units = divmod(number, 10)
    return "X" * tens + _ROMAN_UNITS[units]
