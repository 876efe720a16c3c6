"""The report of a turn: what a good GM would post."""

from collections.abc import Iterator, Sequence
from datetime import datetime

from gamemaster.engine import events as ev
from gamemaster.engine.table import Table
from gamemaster.reports.document import (
    Block,
    Bold,
    Bullets,
    Code,
    Document,
    Grid,
    Heading,
    Line,
    Paragraph,
    Picture,
    Span,
    Spoiler,
    joined,
    paragraph,
)
from gamemaster.reports.headlines import NEWS, headlines
from gamemaster.reports.masthead import Masthead
from gamemaster.reports.sentences import Narrator
from gamemaster.reports.standings import Standing, next_set, standings
from gamemaster.reports.words import cards_told, dice_told, time_told

# A longer battle shows its first rolls; the seed gives the rest.
MAX_ROLLS_SHOWN = 30


def build_report(
    before: Table, after: Table, events: Sequence[ev.Event], narrator: Narrator, masthead: Masthead
) -> Document:
    """The tables and events must already be what the reader may see."""
    if after.turn == before.turn:
        when = "the end" if after.over else f"during turn {after.turn}"
    else:
        when = f"turn {before.turn}" if before.turn else "sign-ups"
    blocks: list[Block] = [Heading(f"{masthead.title}: {when}", 1), *map_block(masthead)]
    blocks.append(Bullets(tuple(headlines(before, after, events, narrator))))
    if deeds := list(_deeds(events, narrator, masthead.time_zone)):
        blocks += [Heading("Orders and outcomes"), *deeds]
    if battles := [event for event in events if isinstance(event, ev.BattleFought) and event.rolls]:
        blocks.append(Spoiler("Dice", (Bullets(tuple(_dice(battle, narrator) for battle in battles)),)))
    return Document((*blocks, *standings_blocks(after, narrator), *what_next(after, narrator, masthead)))


def map_block(masthead: Masthead) -> list[Block]:
    return [Picture(masthead.map_url, "The map")] if masthead.map_url else []


def standings_blocks(table: Table, narrator: Narrator) -> list[Block]:
    rows = standings(table)
    if not rows:
        return []

    def cells(row: Standing) -> tuple[Span, ...]:
        cards = str(len(row.hand))
        if any(card.name for card in row.hand):
            cards += f" ({cards_told(sorted(row.hand, key=lambda card: card.name))})"
        name = narrator.who(row.side)
        return name, row.tag, str(len(row.land)), str(row.units), str(row.income), cards

    def holdings(row: Standing) -> Line:
        land = ", ".join(f"{name} {units}" for name, units in row.land)
        abroad = "".join(f"; {units} in {name}" for name, units in row.abroad)
        note = f", {row.note}" if row.note else ""
        return (*narrator.with_player(row.side), f"{note}: {land or 'no land'}{abroad}")

    lines = [holdings(row) for row in rows]
    if unclaimed := table.land(None):
        lines.append((Bold("Unclaimed"), f": {', '.join(unclaimed)}"))
    return [
        Heading("Standings"),
        Grid(("Nation", "Letter", "Land", "Units", "Next income", "Cards"), tuple(map(cells, rows))),
        Spoiler("Holdings", (Bullets(tuple(lines)),)),
    ]


def what_next(table: Table, narrator: Narrator, masthead: Masthead) -> Iterator[Block]:
    proofs = {"This turn's seed": masthead.seed, "The seed that dealt the cards": masthead.secret_seed}
    if not table.over:
        yield Heading(f"Turn {table.turn}" if table.turn else "Sign-ups are open")
        news: list[Line] = []
        if masthead.deadline:
            news.append(("Deadline: ", Bold(time_told(masthead.deadline, masthead.time_zone)), "."))
        if table.turn and len(table.acting) == 1 < len(table.living()):
            news.append(("It is the turn of ", *narrator.with_player(table.acting[0]), "."))
        if table.turn and (value := next_set(table)):
            news.append((f"The next set of cards is worth {value} units.",))
        news += narrator.notes(table)
        if news:
            yield Bullets(tuple(news))
        proofs[f"SHA-256 of turn {table.turn}'s seed"] = masthead.next_hash
        proofs["SHA-256 of the seed that deals the cards"] = masthead.secret_hash
    if lines := tuple((f"{label}: ", Code(value)) for label, value in proofs.items() if value):
        yield paragraph(Bold("To check the dice"))
        yield Bullets(lines)


def _deeds(events: Sequence[ev.Event], narrator: Narrator, zone: str) -> Iterator[Block]:
    """Each side's orders with what came of them, the sides in the order in which they acted."""
    sent = {event.side: event.time for event in events if isinstance(event, ev.OrdersSent)}
    routine: dict[str | None, list[Line]] = {side: [] for side in sent}
    orders: dict[str | None, dict[int, list[Line]]] = {}
    for event in events:
        side, number = event.cause.side, event.cause.order
        given = orders.setdefault(side, {})
        if isinstance(event, ev.OrderGiven) and number is not None:
            given[number] = [(Code(event.line), " —")]
        elif sentence := narrator.tell(event):
            if number in given:
                given[number].append(sentence)
            elif not isinstance(event, NEWS):
                routine.setdefault(side or getattr(event, "side", None), []).append(sentence)
    for side, lines in sorted(routine.items(), key=lambda pair: pair[0] is None):
        intro: list[Line] = [(Bold("Also"),) if side is None else narrator.with_player(side)]
        if side and sent.get(side):
            intro.append((f"sent {time_told(datetime.fromisoformat(sent[side]), zone, seconds=True)}",))
        yield Paragraph(joined(intro, ", "))
        items = [joined(lines)] if lines else []
        items += [joined(outcome) for outcome in orders.get(side, {}).values()]
        if items:
            yield Bullets(tuple(items))


def _dice(battle: ev.BattleFought, narrator: Narrator) -> Line:
    rolls = [f"{dice_told(roll.attack)} v {dice_told(roll.defence)}" for roll in battle.rolls[:MAX_ROLLS_SHOWN]]
    if more := len(battle.rolls) - len(rolls):
        rolls.append(f"and {more} more, which the seed gives")
    return (
        narrator.who(battle.attacker),
        f", {battle.source} to {battle.target}: {', '.join(rolls)}. Key ",
        Code(battle.stream),
    )
