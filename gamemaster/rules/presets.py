"""Presets: named starting points for a game's options."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from gamemaster.rules.rulebook import Options


@dataclass(frozen=True)
class Preset:
    title: str
    summary: str
    options: Options = field(default_factory=dict)  # where it differs from the defaults
    bonuses: Mapping[str, int] = field(default_factory=dict)  # continents worth other than the board says


_CLASSIC: Options = {
    "map": "world42",
    "turns": "sequential",
    "start": "deal",
    "chains": True,
    "income_divisor": 3,
    "cards_per": "turn",
    "hands": "secret",
    "forced_sets": True,
    "set_values": "rulebook",
    "territory_bonus": True,
    "fortify": "single",
    "victory": "domination",
}


def _table_risk(title: str, summary: str, **options: object) -> Preset:
    return Preset(title, summary, {**_CLASSIC, **options}, bonuses={"Europe": 5})


PRESETS: dict[str, Preset] = {
    "redrisk": Preset("RedRISK", "Everyone plays every turn, on an empty world that anyone may join."),
    "classic": _table_risk("Classic Risk", "One player at a time, on a dealt board, as at the table."),
    "generals": _table_risk("Generals", "Classic Risk for teams, with capitals.", modules=["capitals", "generals"]),
    "nightmare": _table_risk(
        "Nightmare Risk", "Classic Risk with 67 cards that change the rules.", modules=["nightmare"]
    ),
    "dvorak": _table_risk(
        "Dvorak Risk", "Classic Risk with a deck of spies, weapons and support.", modules=["dvorak"], chains=False
    ),
}
