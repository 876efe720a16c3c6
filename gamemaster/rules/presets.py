"""Presets: named starting points for a game's options."""

from dataclasses import dataclass, field

from gamemaster.rules.rulebook import Options


@dataclass(frozen=True)
class Preset:
    title: str
    summary: str
    options: Options = field(default_factory=dict)  # where it differs from the defaults


PRESETS: dict[str, Preset] = {
    "redrisk": Preset("RedRISK", "Everyone plays every turn, on an empty world that anyone may join."),
}
