"""A game's options: every one that exists, and the check of those that a GM chose."""

from typing import Any

from gamemaster.rules.modules import BASE, MODULES, books_for
from gamemaster.rules.presets import PRESETS
from gamemaster.rules.rulebook import Option, Options


class OptionError(ValueError):
    pass


_PRESET = Option(
    "preset",
    "Preset",
    "The rules to start from.",
    "redrisk",
    {name: f"{preset.title}. {preset.summary}" for name, preset in PRESETS.items()},
    fixed=True,
)
_MAP = Option(
    "map",
    "Map",
    "More land has room for more players.",
    "world45",
    {"world45": "The world with Hawaii, the Philippines and New Zealand.", "world42": "The classic 42 territories."},
    fixed=True,
)
_MODULES = Option(
    "modules",
    "Extra rules",
    "Each adds to the preset.",
    [],
    {name: f"{book.title}. {book.summary}" for name, book in MODULES.items()},
    many=True,
    fixed=True,
)

OPTIONS: tuple[Option, ...] = (
    _PRESET,
    _MAP,
    _MODULES,
    *(option for book in (*BASE, *MODULES.values()) for option in book.options),
)


def settle_options(chosen: Options) -> dict[str, Any]:
    """Every option's value: as chosen, else as the preset has it, else the default."""
    known = [option.name for option in OPTIONS]
    if unknown := [name for name in chosen if name not in known]:
        raise OptionError(f"there is no option “{unknown[0]}”; the options are {', '.join(known)}")
    preset = PRESETS[_checked(_PRESET, chosen.get("preset", _PRESET.default))]
    values = {**preset.options, **chosen}
    options = {option.name: _checked(option, values.get(option.name, option.default)) for option in OPTIONS}
    # The modules that a preset is named for are part of it.
    options["modules"] = _checked(_MODULES, [*preset.options.get("modules", ()), *options["modules"]])
    if options["start"] == "signup" and "victory" not in chosen:
        options["victory"] = "vote"
    if reasons := [reason for book in books_for(options) for reason in book.refuse(options)]:
        raise OptionError("; ".join(reasons))
    return options


def _checked(option: Option, value: Any) -> Any:
    if option.range:
        low, high = option.range
        if type(value) is not int or not low <= value <= high:
            raise OptionError(f"{option.name} must be a whole number from {low} to {high}, not {value!r}")
        return value
    if not option.many:
        return _choice(option, value)
    if isinstance(value, str):
        value = [name.strip() for name in value.split(",") if name.strip()]
    if not isinstance(value, list | tuple):
        raise OptionError(f"{option.name} must be a list, not {value!r}")
    picked = [_choice(option, each) for each in value]
    return [choice for choice in option.choices if choice in picked]


def _choice(option: Option, value: Any) -> Any:
    # By type too, as Python takes 1 for True.
    if not any(type(value) is type(choice) and value == choice for choice in option.choices):
        allowed = ", ".join(str(choice).lower() for choice in option.choices)
        raise OptionError(f"{option.name} cannot be {value!r}; choose from {allowed}")
    return value
