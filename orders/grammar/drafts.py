"""A draft: an order as the player put it, before the board has filled its gaps."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal

from orders.language.sayings import Spoken
from orders.language.tokens import Kind, Token, Verb
from orders.names import Place

Role = Literal["source", "target", "loose"]

THERE = Place("there", ())  # the place last spoken of
BOTH = Place("both", ())  # the places last spoken of
_SUBSTANCE = {Kind.UNITS, Kind.FRESH, Kind.SURVIVORS, Kind.THEM, Kind.KEEP, Kind.BUT_FOR}


@dataclass(slots=True)
class Mention:
    """A place, or a list of them, and the part that the words around it give it. A loose one goes by its position."""

    role: Role
    places: list[Place]
    preposition: str = ""
    subject: bool = False  # it stands before the verb


@dataclass(slots=True)
class Draft:
    start: int
    end: int
    joints: set[Kind] = field(default_factory=set)  # what stands between it and the draft before
    sentence: int = 0
    line: int = 0
    first: Kind = Kind.WORD  # the kinds of its first and last tokens
    last: Kind = Kind.WORD
    kinds: set[Kind] = field(default_factory=set)  # and of all of them

    verb: Verb | None = None
    verb_text: str = ""
    borrowed: bool = False  # its verb is that of the draft before it, or of a heading
    amount: Token | None = None
    mentions: list[Mention] = field(default_factory=list)
    keep: int | str | None = None
    keep_in: Place | None = None
    retreat: int | str | None = None
    counts_losses: bool = False  # its retreat is given by the units lost, and not by those left
    using: tuple[str, ...] = ()
    names: list[str] = field(default_factory=list)  # of the cards and riders in it
    spoken: Spoken | None = None
    onward: bool = False  # a later leg: it starts where the move before it ends
    topic: list[Place] = field(default_factory=list)  # the source that a heading gave: "From Siam:"
    named: list[Token] = field(default_factory=list)  # the territories in the talk just before it
    instead_of: "Draft | None" = None

    lead: list[str] = field(default_factory=list)  # unknown words before it, inside it and after it
    inner: list[str] = field(default_factory=list)
    tail: list[str] = field(default_factory=list)
    noun: str = ""  # the unknown word after its number
    odd_amount: bool = False  # what follows its "with" is not understood
    cut_short: bool = False  # it ends where a territory should come: "2 more in"
    opening: str = ""  # the first words of its clause
    evenly: bool = False  # it says that its units are shared so
    ours: bool = False
    colon: bool = False
    beside_talk: bool = False  # its sentence has some
    aloud: bool = False  # the post speaks of someone else
    own_deed: bool = False  # "I" stands right before its phrase
    lifted: bool = False  # out of talk, to which it returns if the board does not allow it
    limited: bool = False  # a clause after it gave its garrison or retreat
    doubt: str = ""

    @property
    def sense(self) -> str:
        return self.verb.sense if self.verb else ""

    @property
    def clean(self) -> bool:
        return not (self.lead or self.inner or self.tail)

    @property
    def counted(self) -> bool:
        return self.amount is not None and self.amount.kind in (Kind.NUMBER, Kind.BRACKETED)

    @property
    def count(self) -> int | str | None:
        """Its number, if it has one; as text if that is no whole number."""
        return self.amount.value if self.amount and self.counted else None

    @property
    def amount_kind(self) -> Kind | None:
        return self.amount.kind if self.amount else None

    @property
    def vague(self) -> bool:
        return self.amount_kind is Kind.VAGUE

    @property
    def measured(self) -> bool:
        return self.amount is not None or self.keep is not None

    @property
    def has_substance(self) -> bool:
        """Whether it speaks of units at all."""
        return self.amount is not None or self.limited or bool(self.kinds & _SUBSTANCE)

    @property
    def commands(self) -> bool:
        return self.verb is not None and self.verb.form == "base"

    @property
    def is_third_person(self) -> bool:
        return self.verb is not None and self.verb.form == "third"

    @property
    def qualifies(self) -> bool:
        """Whether it says what stays behind, when to give up, or what goes along."""
        return self.keep is not None or self.retreat is not None or bool(self.using)

    @property
    def goes_on(self) -> bool:
        """Whether it is a later leg, or says so: "and on into Irkutsk"."""
        further = self.first is Kind.TO and not self.amount and not self.has("source")
        arrow = len(self.mentions) == 1 and self.mentions[0].preposition == "->" and not self.counted
        further &= any(each.preposition.startswith("on ") for each in self.mentions)
        return self.onward or further or arrow

    @property
    def lacks_its_verb(self) -> bool:
        """Whether it is only a card or the like, and perhaps a place: "Tornado on China"."""
        bare = not (self.verb_text or self.amount or self.lead[1:] or self.inner or self.tail or self.colon)
        return bare and self.first in (Kind.NAME, Kind.RIDER) and not self.routed

    @property
    def corrects(self) -> bool:
        marked = bool(self.kinds & {Kind.FIX, Kind.EDIT}) and Kind.ALSO not in self.kinds
        return marked or self.instead_of is not None

    @property
    def places(self) -> list[Place]:
        return [place for mention in self.mentions for place in mention.places]

    @property
    def routed(self) -> bool:
        return all(self.ends())

    def just_named(self, own: bool) -> list[Place]:
        places = [token.value for token in self.named if token.own is own and not token.value.region]
        return list({place.territories: place for place in places}.values()) if self.clean else []

    def is_next_to(self, other: "Draft") -> bool:
        return abs(self.line - other.line) <= 1

    def has(self, role: Role) -> bool:
        return any(mention.role == role for mention in self.mentions)

    def ends(self) -> tuple[list[Place], list[Place]]:
        """Its sources and its targets."""
        found: dict[Role, list[Place]] = {"source": [], "target": []}
        for mention in self.mentions:
            if mention.role != "loose":
                found[mention.role] += mention.places
        loose = [mention for mention in self.mentions if mention.role == "loose"]
        for mention in loose:
            acts = mention.subject and self.sense in ("move", "send", "attack", "onward")
            leads = bool(found["target"]) or mention is not loose[-1] or acts
            found["source" if leads and not found["source"] else "target"] += mention.places
        return found["source"], found["target"]


def length_of(drafts: Iterable[Draft]) -> int:
    """How many characters of the post they take up."""
    return sum(end - start for start, end in {(draft.start, draft.end) for draft in drafts})
