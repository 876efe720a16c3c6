"""The table on which a turn is played: a working copy of the position, with the effects that listen at it."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from gamemaster.engine.dice import SeededDice
from gamemaster.engine.effects import Action, Answer, Effect, Hook, Phase, Question, hooks_of, working_copy
from gamemaster.engine.events import ROUTINE, Cause, DiceRolled, Event, OrderVoid
from gamemaster.engine.position import EMPTY, Place, Position
from gamemaster.engine.questions import Acting, Refusal, TheBoard
from gamemaster.engine.rules import Rules, Submission
from orders.types import Move, Order

# Effects that answer effects stop being heard this deep, so no chain of them can hang a turn.
MAX_DEPTH = 16

E = TypeVar("E", bound=Effect)
S = TypeVar("S")
V = TypeVar("V", bound=Event)
Handler = Callable[["Table", str, Any], None]


class Void(Exception):  # noqa: N818 - the players' word
    """The order being carried out does nothing, for the reason given."""


class WaitingMove(NamedTuple):
    cause: Cause
    side: str
    move: Move
    committed: int | None  # None: a follow-up, whose amount is worked out when it comes up


class Table:
    # With this many attributes Python would keep them in a dict, which slows a turn by a twentieth.
    __slots__ = (
        "_depth", "_draws", "_effects_begun", "_hooks", "_scratch", "_secret", "acting", "board", "cause", "contested",
        "decks", "dice", "effects", "events", "over", "pending", "placements", "places", "purse", "rules",
        "sets_redeemed", "settings", "sides", "silent_turns", "spent", "submissions", "turn", "waiting", "waiting_list",
        "winners",
    )  # fmt: skip

    def __init__(
        self, rules: Rules, position: Position, submissions: Sequence[Submission] = (), dice: SeededDice | None = None
    ) -> None:
        """Without dice, a table is only good for asking questions."""
        self.rules = rules
        self.settings = rules.settings
        self.dice = dice or SeededDice("", "")

        self.turn = position.turn
        self.places = dict(position.places)
        self.sides = dict(position.sides)
        self.decks = dict(position.decks)
        self.sets_redeemed = position.sets_redeemed
        self.waiting_list = position.waiting_list
        self.silent_turns = position.silent_turns
        self.over = position.over
        self.winners = position.winners
        self._effects_begun = position.effects_begun

        # What lasts only for this turn.
        self.events: list[Event] = []
        self.cause = ROUTINE
        self.submissions = list(submissions)
        self.pending = {sent.side: dict(enumerate(sent.orders)) for sent in submissions}
        self.purse: defaultdict[str, int] = defaultdict(int)  # side -> units still to place
        # Side -> territory -> units about to arrive.
        self.placements: defaultdict[str, defaultdict[str, int]] = defaultdict(lambda: defaultdict(int))
        self.spent: defaultdict[tuple[str, str], int] = defaultdict(int)  # (place, side) -> units that have moved
        self.waiting: list[WaitingMove] = []
        self.contested: set[str] = set()  # places in a battle, which change hands only when it is over
        self._draws: defaultdict[str, int] = defaultdict(int)
        self._depth = 0
        self._scratch: dict[type, Any] = {}
        self._secret = {
            (sent.side, number) for sent in submissions for number, order in enumerate(sent.orders) if order.secret
        }

        stored = {type(effect): effect for effect in position.effects if not effect.id}
        by_rule = [stored.get(type(effect), effect) for effect in rules.effects]
        self.effects = tuple(map(working_copy, by_rule + [effect for effect in position.effects if effect.id]))
        self.refresh()
        self.acting = self.ask(Acting(), [side for side in self.living() if not self.sides[side].resigned])

    def position(self) -> Position:
        return Position(
            turn=self.turn,
            places={name: place for name, place in self.places.items() if place != EMPTY},
            sides=self.sides,
            decks=self.decks,
            sets_redeemed=self.sets_redeemed,
            effects=self.effects,
            effects_begun=self._effects_begun,
            waiting_list=self.waiting_list,
            silent_turns=self.silent_turns,
            over=self.over,
            winners=self.winners,
        )

    # Looking

    def place(self, name: str) -> Place:
        return self.places.get(name, EMPTY)

    def owner(self, name: str) -> str | None:
        return self.places.get(name, EMPTY).owner

    def units(self, name: str, side: str | None) -> int:
        for stack in self.places.get(name, EMPTY).stacks:  # Place.stack_of, spelt out: each roll asks this often
            if stack.side == side:
                return stack.count
        return 0

    def committed(self, name: str, side: str) -> int:
        """The side's units in a place that wait for their attack to come up."""
        return sum([each.committed or 0 for each in self.waiting if each.move.source == name and each.side == side])

    def land(self, side: str | None) -> list[str]:
        """A side's territories, in the board's order; for None, the unclaimed ones."""
        places = self.places
        return [name for name in self.board.territories if places.get(name, EMPTY).owner == side]

    def faces_others(self, name: str, side: str) -> bool:
        """Whether a territory borders land that is not the side's."""
        return any(self.owner(other) != side for other in self.board.neighbours[name])

    def living(self) -> list[str]:
        """The sides with land, or with units anywhere, in sign-up order."""
        present = set()
        for place in self.places.values():
            present.add(place.owner)
            for stack in place.stacks:
                present.add(stack.side)
        return [side for side in self.sides if side in present]

    def is_living(self, side: str) -> bool:
        """Quicker than `living` for the usual case, in which the side has land."""
        for place in self.places.values():
            if place.owner == side:
                return side in self.sides
        return side in self.living()

    def happened(self, kind: type[V]) -> list[V]:
        """This turn's events of one kind, so far."""
        return [event for event in self.events if isinstance(event, kind)]

    def scratch(self, kind: type[S]) -> S:
        """What an effect must remember only until the turn is resolved: one `kind()` for each table."""
        if kind not in self._scratch:
            self._scratch[kind] = kind()
        found: S = self._scratch[kind]
        return found

    def amend(self, side: str, **changes: Any) -> None:
        self.sides[side] = replace(self.sides[side], **changes)

    def stream_key(self, purpose: str, side: str = "", source: str = "", target: str = "") -> str:
        """Names the next dice or lots for this purpose, so that nothing else in the turn can shift them."""
        key = f"{self.turn}|{purpose}|{side}|{source}|{target}"
        self._draws[key] += 1
        return f"{key}|{self._draws[key]}"

    def roll(self, purpose: str, side: str, count: int = 1, faces: int = 6) -> tuple[int, ...]:
        """Roll in the open, for something other than a battle."""
        key = self.stream_key(purpose, side)
        dice = self.dice.rolls(key).throw([faces] * count)
        self.announce(DiceRolled(purpose, key, faces, dice))
        return dice

    # Effects

    def find(self, kind: type[E]) -> list[E]:
        return [effect for effect in self.effects if isinstance(effect, kind)]

    def begin(self, effect: Effect) -> None:
        self._effects_begun += 1
        effect.id = self._effects_begun
        self.effects += (effect,)
        self.refresh()

    def end(self, effect: Effect) -> None:
        if self.in_force(effect):
            self.effects = tuple(other for other in self.effects if other is not effect)
            self.refresh()
            effect.ended(self)

    def in_force(self, effect: Effect) -> bool:
        return any(other is effect for other in self.effects)

    def refresh(self) -> None:
        """Take stock of the effects in force, and of the board that they make."""
        self._hooks = hooks_of(tuple(map(type, self.effects)))
        self.board = self.ask(TheBoard(), self.rules.board)

    def is_heard(self, kind: type[Struct]) -> bool:
        """Whether any effect in force listens for this kind of question, action or event."""
        return kind in self._hooks

    def ask(self, question: Question[Answer], answer: Answer) -> Answer:
        if type(question) in self._hooks:
            for hook in self._hooks[type(question)]:
                answer = hook.method(self.effects[hook.slot], self, question, answer)
        return answer

    def require(self, question: Question[Refusal]) -> None:
        if why := self.ask(question, None):
            raise Void(why)

    def require_held(self, side: str, territory: str) -> None:
        if self.owner(territory) != side:
            raise Void(f"{self.sides[side].name} does not hold {territory}")

    def do(self, action: Action) -> None:
        effects = self.effects
        for hook in self._hooks.get(type(action), ()):
            changed: Action | None = self._run(hook, effects, action, otherwise=action)
            if changed is None:
                return
            if type(changed) is not type(action):
                self.do(changed)
                return
            action = changed
        action.apply(self)

    def signal(self, happening: Struct) -> None:
        effects = self.effects
        for hook in self._hooks.get(type(happening), ()):
            self._run(hook, effects, happening)

    def _run(self, hook: Hook, effects: tuple[Effect, ...], subject: object, otherwise: object = None) -> Any:
        """`effects` are those that were in force when the subject came up. An earlier hook may have ended some."""
        effect = effects[hook.slot]
        if self._depth >= MAX_DEPTH or (effects is not self.effects and not self.in_force(effect)):
            return otherwise
        cause = self.cause
        self.cause = Cause(cause.side, cause.order, hook.kind)
        self._depth += 1
        try:
            return hook.method(effect, self, subject)
        finally:
            self.cause = cause
            self._depth -= 1

    # Events

    def announce(self, event: Event) -> None:
        self._record(replace(event, cause=self.cause, public=True))

    def confide(self, event: Event, *sides: str) -> None:
        self._record(replace(event, cause=self.cause, told=sides))

    def answer(self, event: Event) -> None:
        """Record something about the order being carried out: for its side alone, if the order is secret."""
        side = self.cause.side
        if side is not None and (side, self.cause.order) in self._secret:
            self.confide(event, side)
        else:
            self.announce(event)

    def _record(self, event: Event) -> None:
        self.events.append(event)
        if type(event) in self._hooks:
            self.signal(event)

    # Orders

    def in_order(self) -> list[str]:
        """The acting sides, first those who sent orders, by priority."""
        senders = [sent.side for sent in self.submissions if sent.side in self.acting]
        return senders + [side for side in self.acting if side not in senders]

    def carry_out(self, side: str, handlers: Mapping[type[Order], Handler], *phases: Phase) -> None:
        """Carry out, as written, the side's orders that have a handler or that an effect obeys in these phases."""
        for number, order in list(self.pending.get(side, {}).items()):
            handler = handlers.get(type(order))
            if type(order) in self._hooks:
                handler = self.obeyer(order, *phases) or handler
            if handler and number in self.pending[side]:
                self.attempt(self.take(side, number), handler, side, order)

    def obeyer(self, order: Order, *phases: Phase) -> Handler | None:
        """Of several effects that obey an order, the last to begin has it."""
        for phase in phases:
            for hook in reversed(self._hooks.get(type(order), ())):
                if hook.phase is phase:
                    return partial(hook.method, self.effects[hook.slot])
        return None

    def take(self, side: str, number: int) -> Cause:
        """An order is taken once, and whoever takes it must account for it with an event."""
        del self.pending[side][number]
        return Cause(side, number)

    def attempt(self, cause: Cause, handler: Handler, side: str, subject: object) -> None:
        outer, self.cause = self.cause, cause
        try:
            if self.over:
                raise Void("the game had ended")
            handler(self, side, subject)
        except Void as void:
            self.answer(OrderVoid(str(void)))
        finally:
            self.cause = outer

    def dismiss(self, sides: Iterable[str], why: str) -> None:
        """Void whatever orders these sides have left."""

        def refuse(table: Table, side: str, order: Order) -> None:
            raise Void(why)

        for side in sides:
            for number, order in list(self.pending.get(side, {}).items()):
                self.attempt(self.take(side, number), refuse, side, order)
