"""Numbers, lists and times as a GM would write them."""

from collections import Counter
from collections.abc import Iterable, Sequence
from datetime import UTC, datetime
from zoneinfo import ZoneInfo

from gamemaster.engine.odds import chance, is_exact
from gamemaster.engine.position import Card
from gamemaster.engine.terms import NO_LOSSES, Outcome, Terms


def counted(count: int, one: str, many: str = "") -> str:
    return f"{count} {one if count == 1 else many or one + 's'}"


def listed(items: Sequence[str]) -> str:
    return " and ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))


def cards_told(cards: Iterable[Card]) -> str:
    """Names those that are face up, and counts the others."""
    counts = Counter(card.name for card in cards)
    hidden = [counted(counts.pop(""), "card")] if "" in counts else []
    return listed([name if count == 1 else f"{count} {name}" for name, count in counts.items()] + hidden)


def dice_told(dice: Sequence[int]) -> str:
    return "-".join(map(str, dice)) or "none"


def odds_told(
    attackers: int, defenders: int, terms: Terms, retreat_at: int, openings: Iterable[Outcome] = NO_LOSSES
) -> str:
    likelihood = sum(
        share * chance(max(0, attackers - lost), max(0, defenders - killed), terms, retreat_at)
        for lost, killed, share in openings
    )
    if attackers <= retreat_at:
        return "no chance"
    if not defenders:
        return "no defenders"
    exact = is_exact(attackers, defenders)
    # Rounding must not promise what the dice can still deny.
    step = 0.001 if exact else 0.01
    bounded = min(max(likelihood, step), 1 - step)
    lead = "under " if likelihood < bounded else "over " if likelihood > bounded else ""
    return f"{lead}{bounded:.1%} chance" if exact else f"an estimated {lead}{bounded:.0%} chance"


def time_told(time: datetime, zone: str = "UTC", seconds: bool = False) -> str:
    """Local time and UTC, as players live in many zones."""
    clock = "%H:%M:%S" if seconds else "%H:%M"
    local, utc = time.astimezone(ZoneInfo(zone)), time.astimezone(UTC)
    day = f"{local:%a} {local.day} {local:%b %Y}, {local:{clock}}"
    if not local.utcoffset():
        return f"{day} UTC"
    return f"{day} {local:%Z} ({'' if utc.date() == local.date() else f'{utc:%a} '}{utc:{clock}} UTC)"
