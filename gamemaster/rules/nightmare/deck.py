"""The deck: every named card of every theme."""

from gamemaster.rules.nightmare.card import NightmareCard
from gamemaster.rules.nightmare.cards import (
    alliances,
    combat,
    counters,
    geography,
    income,
    journeys,
    killing,
    manners,
    markets,
    movement,
    negotiation,
    oz,
    peace,
    weather,
)

_THEMES = (
    *(combat, weather, alliances, negotiation, killing, movement, journeys),
    *(geography, oz, income, peace, counters, markets, manners),
)
CARDS: dict[str, type[NightmareCard]] = {
    card.name: card
    for theme in _THEMES
    for card in vars(theme).values()
    if isinstance(card, type) and issubclass(card, NightmareCard)
    if card.__module__ == theme.__name__ and "name" in vars(card)
}
