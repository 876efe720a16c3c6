"""Nukes as players meet them: in orders, reports, maps and the rules page."""

from collections.abc import Iterator

from msgspec.structs import replace

from gamemaster.engine.dice import Stream
from gamemaster.engine.steps.reinforcement import count_income
from gamemaster.engine.table import Table
from gamemaster.reports.document import Code, Line
from gamemaster.reports.sentences import Who
from gamemaster.reports.words import counted, dice_told
from gamemaster.rules.classic.time import round_number
from gamemaster.rules.nukes.arsenal import (
    FIRST_ROUND,
    NUKE,
    PRICE,
    Arsenal,
    BuyNuke,
    MoveNuke,
    NukeBought,
    NukeMoved,
    NukesDestroyed,
)
from gamemaster.rules.nukes.strikes import HoldFire, NukeFired, NukePolicy, PolicySet, Strikes
from gamemaster.rules.rulebook import Options, Rulebook
from maps.scene import Marker
from orders.phrases import Phrase, Rider, refusal
from orders.types import Move, Order

_NUKE = "[1 | one] (nuke | nukes | nuclear (weapon | bomb | missile) | warhead)"
_BUY = "(buy~ | build~ | purchase~)"
_FIRE = "(answer | defend | respond | reply) with (nukes | nuke)"


def _explain(options: Options) -> Iterator[str]:
    yield (
        f"From round {FIRST_ROUND} you may give up {PRICE} reinforcements for one nuke a turn, on your own land. A nuke"
        " travels as a unit does but uses up no move, is no garrison, and is destroyed when its territory is lost."
    )
    yield (
        "Add “with nuke” to an attack to strike first from its source. You roll 3 dice against 2 (1 for a single unit)"
        " and win ties; the target loses one unit for each pair lost, plus one. Each nuke fires once a turn, and is"
        " kept."
    )
    yield (
        "A target with an unused nuke answers, which makes a duel: 3 dice against 2, and the target wins ties. The"
        " first pair that a side loses destroys its nuke, and a second costs it a unit."
    )
    yield (
        "A defender with an unused nuke strikes the attacking force first, and an attacker with one in the source"
        " answers. Both happen unless you have ordered “never answer with nukes”, or “hold fire” for one attack."
    )


def _fired(event: NukeFired, who: Who) -> Line:
    verb = "fires a nuke" if event.kind_of_shot == "strike" else "fires a nuke, and is answered with one"
    dice = f"{dice_told(event.dice)} v {dice_told(event.target_dice)}"
    return (
        who(event.side),
        f" {verb} ({dice}, key ",
        Code(event.stream),
        f"): {event.lost} lost and {event.killed} killed.",
    )


def _markers(table: Table) -> Iterator[Marker]:
    for name, count in sorted(table.find(Arsenal)[0].nukes.items()):
        yield Marker(name, f"☢{count if count > 1 else ''}", counted(count, "nuke"))


def _notes(table: Table, who: Who) -> Iterator[Line]:
    if nukes := sorted(table.find(Arsenal)[0].nukes.items()):
        yield (f"Nukes: {', '.join(f'{name} {count}' for name, count in nukes)}.",)
    if table.find(Strikes)[0].silent:
        yield ("Your nukes fire only when you order it.",)


def _advise(table: Table, side: str, plan: list[Order], lots: Stream) -> list[Order]:
    """Buy a nuke for the main attack when rich enough, fire every one that can fire, and keep them at the front."""
    armed = [name for name in table.land(side) if name in table.find(Arsenal)[0].nukes]
    moves = [order for order in plan if isinstance(order, Move) and table.owner(order.source) == side]
    attacks = [move for move in moves if table.owner(move.target) not in (side, None)]
    bought: list[Order] = []
    rich = round_number(table) >= FIRST_ROUND and count_income(table, side).total >= 2 * PRICE
    if rich and attacks and attacks[0].source not in armed:
        bought.append(BuyNuke(attacks[0].source))
        armed.append(attacks[0].source)
    firing = {move.source: move for move in reversed(attacks) if move.source in armed}.values()
    plan = [replace(o, using=(*o.using, NUKE)) if isinstance(o, Move) and o in firing else o for o in plan]
    behind = [name for name in armed if not table.faces_others(name, side)]
    return [*bought, *plan, *(MoveNuke(name, lots.pick(table.board.neighbours[name])) for name in behind)]


def _buy_counted(number: int, territory: str) -> Order:
    if number != 1:
        raise ValueError("Only one nuke can be bought in a turn.")
    return BuyNuke(territory)


NUKES = Rulebook(
    name="nukes",
    title="Battlefield nukes",
    summary="From round 4, reinforcements buy nukes that strike before a battle.",
    credit="Nukes are from Huyck's Rules for Risk, as collected by Edward (2006).",
    effects=lambda options: [Arsenal(), Strikes()],
    phrases=(
        Phrase(
            f"""(buy~ | build~ | purchase~ | place~ | put~ | deploy~ | make~ | get~) {_NUKE} [in | on | at | for]
            {{territory:own}} | {{territory:own}} (buys | builds | gets) {_NUKE}""",
            BuyNuke,
        ),
        Phrase(f"{_BUY} {{number}} (nuke | nukes) [in | on | at | for] {{territory:own}}", _buy_counted),
        Phrase(f"{_BUY} [{{number}} | another] (nuke | nukes)", refusal("Please say in which territory it is built.")),
        Phrase(
            f"""(move~ | send~ | bring~ | ship~ | transfer~) {_NUKE} [from | in] {{source:territory}}
            (-> | > | to | into) {{target:territory}}
            | (move~ | send~ | bring~) {_NUKE} to {{target:territory}} from {{source:territory}}""",
            MoveNuke,
        ),
        Phrase(f"never {_FIRE}", lambda: NukePolicy(answer=False)),
        Phrase(f"always {_FIRE}", lambda: NukePolicy(answer=True)),
        Rider(NUKE),
    ),
    responses=(Phrase(f"hold fire | hold [back] {_NUKE} | do not (fire | use) {_NUKE}", HoldFire),),
    explain=_explain,
    examples=(
        "buy nuke Alaska",
        "move nuke Alaska -> Alberta",
        "move 5 Alaska -> Kamchatka with nuke",
        "if attacked in Alaska hold fire",
    ),
    sentences={
        NukeBought: lambda e, who: (f"A nuke is built in {e.territory}.",),
        NukeMoved: lambda e, who: (f"A nuke moves to {e.target}.",),
        NukesDestroyed: lambda e, who: (f"{counted(e.count, 'nuke is', 'nukes are')} destroyed in {e.territory}.",),
        NukeFired: _fired,
        PolicySet: lambda e, who: (f"Your nukes will {'' if e.answer else 'not '}answer by themselves.",),
    },
    markers=_markers,
    notes=_notes,
    advise=_advise,
)
