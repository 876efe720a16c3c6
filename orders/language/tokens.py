"""What a word or a run of words can mean to the grammar."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import Any, Literal, NamedTuple

Sense = Literal["put", "get", "fortify", "move", "send", "attack", "onward"]
Form = Literal["base", "third", "gerund", "past", "passive"]


class Verb(NamedTuple):
    sense: Sense
    form: Form = "base"


class Kind(Enum):
    # The parts of an order.
    PLACE = auto()
    THERE = auto()  # the place last spoken of
    VERB = auto()
    NUMBER = auto()
    BRACKETED = auto()  # a number in brackets: an amount, or only a note of what stands there
    ALL = auto()
    REST = auto()
    HALF = auto()
    VAGUE = auto()  # "a few", "wherever"
    UNITS = auto()
    FRESH = auto()  # "reinforcements"
    THEM = auto()  # the units last spoken of
    SPARE = auto()  # "I have 2 more", which a later "them" may stand for
    SURVIVORS = auto()
    EACH = auto()
    SPLIT = auto()
    IN_TURN = auto()  # "in that order"
    FROM = auto()
    TO = auto()
    IN = auto()
    OF = auto()
    VIA = auto()
    WITH = auto()
    FIELD = auto()  # a form's label, before the token that it stands for
    KEEP = auto()  # "leaving 3"
    BUT_FOR = auto()  # "all but 3"
    RETREAT = auto()
    LOSSES = auto()  # "if they get down to 3", which may be part of a retreat
    RIDER = auto()
    NAME = auto()  # a module's name for something, outside any of its phrases
    PHRASE = auto()  # a whole order that is no move or placement
    # Changes of mind.
    ALSO = auto()
    EDIT = auto()
    FIX = auto()  # "make that"
    RATHER_THAN = auto()
    CANCEL = auto()
    ORDERS = auto()  # the noun
    STAR = auto()  # "*China"
    RECAP = auto()  # "in short"
    # Between clauses.
    STOP = auto()
    LINE = auto()
    QUESTION = auto()
    COMMA = auto()
    COLON = auto()
    OPEN = auto()
    CLOSE = auto()
    QUOTE = auto()
    AND = auto()
    OR = auto()
    THEN = auto()
    ONCE_TAKEN = auto()  # "if that works"
    BUT = auto()  # a fresh start, which ends the reach of talk
    BECAUSE = auto()  # what follows only comments
    # Who acts.
    ME = auto()
    YOU = auto()
    OTHER = auto()
    # Signs of talk.
    IF = auto()
    NOT = auto()
    MAYBE = auto()
    LATER = auto()
    EARLIER = auto()  # "last turn"
    PAST = auto()  # a verb in the past tense
    DISCLAIMER = auto()  # "these are not orders"
    VOUCH = auto()  # "that is my turn"
    SAID = auto()
    STATE = auto()
    ASKS = auto()  # a word that opens a question
    DEAL = auto()  # "in return"
    WOW = auto()
    AWAY = auto()  # life outside the game: "on holiday", "for 10 days"
    STATUS = auto()  # "my territories"
    # The rest.
    BE = auto()
    WILL = auto()
    WISH = auto()
    PLEASE = auto()  # "could you", to the GM
    FILLER = auto()
    WORD = auto()  # one that the reader does not know


@dataclass(slots=True)
class Token:
    kind: Kind
    text: str
    start: int
    end: int
    value: Any = None  # a Place, a Verb, a number or a Spoken phrase, by kind
    units: int = 0  # that the writer has in the territory that it names
    own: bool = False  # it names one of the writer's territories
    quoted: bool = False  # it is part of someone's speech

    @property
    def is_base_verb(self) -> bool:
        """As in a command: "attack", but not "attacks" or "attacked"."""
        return self.kind is Kind.VERB and self.value.form == "base"

    @property
    def number(self) -> int | None:
        """The whole number that it is, or that its phrase holds."""
        number = self.value.get("number") if isinstance(self.value, dict) else self.value
        return number if isinstance(number, int) else None

    @property
    def is_past_verb(self) -> bool:
        return self.kind is Kind.VERB and self.value.form == "past"


AMOUNTS = frozenset({Kind.NUMBER, Kind.BRACKETED, Kind.ALL, Kind.REST, Kind.HALF})
# These may make talk of other clauses too. The further signs speak only of their own.
FRAMES = frozenset({
    Kind.IF, Kind.MAYBE, Kind.LATER, Kind.EARLIER, Kind.SAID, Kind.ASKS, Kind.DEAL, Kind.STATUS, Kind.DISCLAIMER,
})  # fmt: skip
SIGNS = FRAMES | {Kind.NOT, Kind.PAST, Kind.STATE, Kind.BE, Kind.YOU, Kind.AWAY, Kind.SPARE}
