"""What a saved book may hold, in today's format."""

from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, Field

from fortunebook.book.design import Design
from fortunebook.book.front_matter import Matter, Printing, Title
from fortunebook.book.model import ALL_FORTUNES, MIXED, Order, PartOfACourse
from fortunebook.book.saved import checksums
from fortunebook.cards import CARDS, LAST_MAJOR, TAG
from fortunebook.games.definition import LEVELS
from fortunebook.plumbing import limits
from fortunebook.teaching.notes import Result

FORMAT = 4


def _card_name(name: str) -> str:
    if name not in CARDS:
        raise ValueError(f"{name!r:.20} is not a card; write it like 2C, 10W, KP or 17")
    return name


def _tagged_text(text: str) -> str:
    for name in TAG.findall(text):
        _card_name(name)
    return text


def _goal(value: Any) -> Any:
    if value in (None, ALL_FORTUNES) or (type(value) is int and 0 <= value <= LAST_MAJOR):
        return value
    raise ValueError(f'{value!r:.20} is no fortune; give 0 to {LAST_MAJOR}, "all" or null')


_CardName = Annotated[str, AfterValidator(_card_name)]
_Text = Annotated[str, Field(max_length=500), AfterValidator(_tagged_text)]
_Place = Annotated[str, Field(max_length=20)]
_Id = Annotated[str, Field(max_length=40)]
_Fortune = Annotated[int, Field(ge=0, le=LAST_MAJOR)]


class _Object(BaseModel):
    """An object may carry more keys than we know. `validate` looks for slips among them."""

    model_config = ConfigDict(strict=True, allow_inf_nan=False)


class SavedMove(_Object):
    card: _CardName
    source: _Place = Field(alias="from")
    target: _Place = Field(alias="to")


class Worded(_Object):
    """It has a text that may follow from facts: see checksums.py."""

    facts: dict[str, Any] | None = None
    checksum: Annotated[str, Field(max_length=20)] | None = None

    @property
    def follows_facts(self) -> bool:
        return checksums.fits(self.model_dump(by_alias=True, exclude_unset=True))


class SavedHint(Worded):
    kind: Literal["nudge", "trap", "opening"]
    text: _Text
    moves: Annotated[int, Field(ge=0)] = 0
    topic: Annotated[str, Field(max_length=40)] | None = None
    move: SavedMove | None = None


class SavedNote(Worded):
    at: Annotated[int, Field(ge=0)]
    instead: SavedMove
    result: Result
    text: _Text


class SavedTry(Worded):
    card: _CardName
    moves: Annotated[list[SavedMove], Field(min_length=1, max_length=500)]
    text: Annotated[str, Field(max_length=2_000), AfterValidator(_tagged_text)]


class SavedStudy(Worded):
    """The further keys of a puzzle that is a study."""

    key: _CardName
    theme: Annotated[str, Field(max_length=40)] | None = None
    why: _Text = ""
    tries: Annotated[list[SavedTry], Field(max_length=50)]
    critical_moves: list[Annotated[int, Field(ge=1)]] = []
    point: Annotated[int, Field(ge=0)] | None = None
    twin: dict[str, Any] | None = None  # a SavedTwin
    course: PartOfACourse | None = None
    chapter: Annotated[str, Field(max_length=40)] | None = None
    example: dict[str, Any] | None = None  # the keys of a study


class SavedTwin(_Object):
    model_config = ConfigDict(extra="allow")  # for those of a SavedPuzzle

    swap: Annotated[list[_CardName], Field(min_length=2, max_length=2)]


class SavedPuzzle(_Object):
    model_config = ConfigDict(extra="allow")  # for those of a SavedStudy

    number: Annotated[int, Field(ge=1, le=limits.MAX_NUMBER)]
    id: _Id | None
    game: str | None = None  # else the book's, as with the rules
    rules: str | None = None
    cells: int | None = None  # else as many as usual
    section: Title | None = None
    difficulty: Literal[LEVELS]  # type: ignore[valid-type]
    deal: dict[str, Any]
    solution: Annotated[list[SavedMove], Field(max_length=5_000)]
    par: int | None = None
    par_proven: bool | None = None
    least_cells: int | None = None
    fortune: _Fortune | None = None
    challenge: bool = False
    open_stock: bool = False
    grade: float | None = None
    hints: Annotated[list[SavedHint], Field(max_length=3)] = []
    only_moves: list[Annotated[int, Field(ge=0)]] = []
    notes: Annotated[list[SavedNote], Field(max_length=10)] = []
    study: bool = False


class SavedOrigin(_Object):
    digest: str
    release: str
    dealt: bool
    by_options: bool
    passed_over: list[_Id] = []
    order: Order | None = None
    given: list[_Id] = []


class SavedBook(_Object, Matter):
    format: Literal[FORMAT]  # type: ignore[valid-type]
    game: str | None = None
    rules: str | None = None
    seed: Annotated[str, Field(max_length=limits.MAX_SEED_LENGTH)]
    difficulty: Literal[*LEVELS, MIXED] = MIXED  # type: ignore[valid-type]
    fortune: Annotated[Any, AfterValidator(_goal)] = None
    own_design: Design = Design()
    printing: Printing = Printing()
    origin: SavedOrigin | None = None
    puzzles: Annotated[list[SavedPuzzle], Field(min_length=1, max_length=limits.MAX_COUNT)]
