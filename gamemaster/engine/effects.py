"""Effects: the one way in which modules and cards change the rules.

An effect is data in the position. Its decorated methods modify questions, intercept actions, react to events and
carry out orders. They run by stage, then in the order in which their effects began.
"""

from collections.abc import Callable, Mapping, Sequence
from copy import copy, deepcopy
from enum import IntEnum, StrEnum
from functools import cache, lru_cache
from typing import TYPE_CHECKING, Any, ClassVar, Generic, Literal, NamedTuple, Self, TypeVar

from msgspec import Struct
from msgspec.structs import astuple

from orders.kinds import kind_of, snake_case
from orders.types import Order

if TYPE_CHECKING:
    from gamemaster.engine.table import Table

T = TypeVar("T")
Answer = TypeVar("Answer")
Method = TypeVar("Method", bound=Callable[..., Any])
_PLAIN = frozenset({int, str, bool, type(None)})


class Question(Struct, Generic[Answer], frozen=True):
    """Something that the core asks before it acts. Asking changes nothing."""


class Action(Struct, frozen=True):
    """Something about to happen. Do it with `Table.do`, so that effects can step in."""

    def apply(self, table: "Table") -> None:
        raise NotImplementedError


class Stage(IntEnum):
    """When a modifier runs: so products come before sums, and a ban beats a permission."""

    PREEMPT = 0
    REPLACE = 1
    MULTIPLY = 2
    ADD = 3
    ALLOW = 3
    LIMIT = 4
    FORBID = 4


class Phase(StrEnum):
    """When an order is carried out."""

    ANY_TURN = "any turn"  # first of all, and also in another side's turn
    OPENING = "opening"  # before income is counted
    ABILITY = "ability"  # likewise; but where one side acts at a time, at its place among the written orders
    REINFORCEMENT = "reinforcement"
    MOVEMENT = "movement"
    SIGN_UP = "sign-up"
    RESPONSE = "response"  # as a standing order fires


class Expiry(Struct, frozen=True):
    """An effect ends as a turn of this side starts or ends, once `skip` such moments have gone by."""

    side: str
    at: Literal["start", "end"]
    skip: int = 0


class Effect(Struct, kw_only=True, omit_defaults=True, tag_field="kind", tag=snake_case):
    """Subclasses keep their own state in fields, and may change it: a turn works on copies."""

    public: ClassVar[bool] = False

    id: int = 0  # 0 for one that the game's rules lay down
    owner: str | None = None
    place: str | None = None
    expiry: Expiry | None = None

    def seen_by(self, viewer: str | None) -> Self | None:
        """This effect as a side (None: the public) may know it. Override to show a part."""
        return self if self.public or (viewer is not None and viewer == self.owner) else None

    def ended(self, table: "Table") -> None:
        """Called once it is out of force, whether it expired or was ended."""


def modifies(question: type[Question[Any]], stage: Stage) -> Callable[[Method], Method]:
    """Marks `method(self, table, question, answer) -> answer`."""
    return _mark(question, stage)


def intercepts(action: type[Action], stage: Stage = Stage.ADD) -> Callable[[Method], Method]:
    """Marks `method(self, table, action) -> action | None`, which may swap the action for another or stop it."""
    return _mark(action, stage)


def reacts(event: type[Struct], stage: Stage = Stage.ADD) -> Callable[[Method], Method]:
    """Marks `method(self, table, event) -> None`, for an event or a moment."""
    return _mark(event, stage)


def obeys(order: type[Order], phase: Phase) -> Callable[[Method], Method]:
    """Marks `method(self, table, side, order) -> None`, which carries out the order or raises Void."""
    return _mark(order, Stage.ADD, phase)


class Hook(NamedTuple):
    method: Callable[..., Any]
    stage: Stage
    phase: Phase | None  # if it obeys an order
    slot: int  # of its effect, among those in force
    kind: str  # of its effect


@lru_cache(maxsize=512)
def hooks_of(effects: tuple[type[Effect], ...]) -> Mapping[type, Sequence[Hook]]:
    """For each thing that these effects listen for, the hooks in the order that they run."""
    hooks: dict[type, list[Hook]] = {}
    for slot, effect in enumerate(effects):
        for method in _marked_methods(effect):
            for subject, stage, phase in method.__dict__["hooks"]:
                hooks.setdefault(subject, []).append(Hook(method, stage, phase, slot, kind_of(effect)))
    return {subject: sorted(found, key=lambda hook: hook.stage) for subject, found in hooks.items()}


def working_copy(value: T) -> T:
    """As `deepcopy`, but it shares what cannot change. That is most of an effect, and every table copies them all."""
    if isinstance(value, Effect):
        fresh = copy(value)
        for name, field in zip(value.__struct_fields__, astuple(value), strict=True):
            if type(field) not in _PLAIN:
                setattr(fresh, name, working_copy(field))
        return fresh
    if isinstance(value, dict):
        entries = copy(value)
        for key, each in value.items():
            entries[key] = working_copy(each)
        return entries
    try:
        hash(value)
    except TypeError:
        return deepcopy(value)
    return value


def _mark(subject: type, stage: Stage, phase: Phase | None = None) -> Callable[[Method], Method]:
    def decorate(method: Method) -> Method:
        method.__dict__.setdefault("hooks", []).append((subject, stage, phase))
        return method

    return decorate


@cache
def _marked_methods(effect: type) -> list[Callable[..., Any]]:
    members = {name: member for base in reversed(effect.__mro__) for name, member in vars(base).items()}
    return [member for member in members.values() if hasattr(member, "hooks")]
