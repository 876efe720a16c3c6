"""The ways to write Nightmare's orders."""

from dataclasses import replace
from typing import Any

from msgspec.structs import asdict

from gamemaster.engine.cards import KINDS, WILD
from gamemaster.engine.position import RISK
from gamemaster.rules.cardplay.orders import Play, play_phrase
from gamemaster.rules.nightmare.cards.alliances import SendHelp, TowerMove
from gamemaster.rules.nightmare.cards.geography import ISLANDS
from gamemaster.rules.nightmare.cards.journeys import EnterTriangle
from gamemaster.rules.nightmare.cards.manners import COLOURS
from gamemaster.rules.nightmare.cards.markets import HEIR_TESTS, Bequeath
from gamemaster.rules.nightmare.cards.negotiation import AcceptDeal, Negotiate, Propose, Terms
from gamemaster.rules.nightmare.cards.oz import LeaveOz
from gamemaster.rules.nightmare.cards.peace import OpenLand
from gamemaster.rules.nightmare.choices import preference_phrases
from gamemaster.rules.nightmare.dealer import Trade
from gamemaster.rules.nightmare.deals import PLEDGES, Term
from gamemaster.rules.nightmare.deck import CARDS
from gamemaster.rules.nightmare.hands import NIGHTMARE_CAVALRY
from gamemaster.rules.nightmare.occupation import PASSPORTS, Expel
from gamemaster.rules.nightmare.playing import PlayInSecret
from maps.board import load_board
from maps.worlds import LETTERS
from orders.phrases import Phrase, Rider
from orders.types import Move, Order

_NAMES = tuple(CARDS)
_ANY_CARD = (*KINDS, WILD, NIGHTMARE_CAVALRY, *_NAMES)
RIDERS = tuple(name for name, card in CARDS.items() if "attack" in card.timing)
_REGIONS = (*(continent.name for continent in load_board("world45").continents), *ISLANDS)
_TARGETS = (
    *_NAMES,
    *_REGIONS,
    *(f"{name} {letter}" for name in (*_REGIONS, "world") for letter in LETTERS),
    *HEIR_TESTS,
    *COLOURS,
)
_MOST_TERMS = 8


def as_written(play: Play) -> Play:
    """The order that its line reads as."""
    if play.card == Negotiate.name:
        return Propose(**asdict(play))
    return PlayInSecret(**asdict(play)) if CARDS[play.card].secret else play


def _in_answer(play: Play) -> Play:
    if "standing" not in CARDS[play.card].timing:
        raise ValueError(f"{play.card} cannot be played by standing order.")
    return as_written(play)


def _terms_pattern(part: str) -> str:
    def term(number: int) -> str:
        slot = f"{part}_{number}"
        return f"""({{{slot}_pledge:pledge}} | (playing | to play) {{{slot}_play:card}}
            | passage (through | in | to) {{{slot}_passage:territory}}
            | {{{slot}_card:any}} [card] | {{{slot}_land:territory}})"""

    return " ".join([term(0), *(f"[(, | and) {term(number)}]" for number in range(1, _MOST_TERMS))])


def _terms(slots: dict[str, Any], part: str) -> Terms:
    found: list[tuple[Any, str]] = [(key.split("_")[2], slots[key]) for key in sorted(slots) if key.startswith(part)]
    if sum(what == "land" for what, _ in found) > 1:
        raise ValueError("Each side of a deal may give only one territory.")
    return tuple(Term(what, name) for what, name in found)


def _propose(where: str | None = None, **slots: Any) -> Propose:
    return Propose(Negotiate.name, (where,) if where else (), gives=_terms(slots, "gives"), asks=_terms(slots, "asks"))


def _trade(cards: tuple[str, ...], **deck: str) -> Trade:
    if len(cards) != 3:
        raise ValueError("A trade takes three cards.")
    return Trade(cards, **deck)


def _bequeath(**heirs: str) -> Play:
    return PlayInSecret(Bequeath.name, tuple(heirs[key] for key in sorted(heirs)))


def _visit(source: str, target: str, count: Any = "all") -> Order:
    return Move(count, source, target, using=(PASSPORTS,))


_BARGAIN = f"""[[, | :] (offer~ | giving) {_terms_pattern("gives")}]
    [[, | and] (asking [for] | in (return | exchange) for | for) {_terms_pattern("asks")}]"""
_TERM_NAMES = {"pledge": PLEDGES, "card": _NAMES, "any": _ANY_CARD}
_HEIR = "({{heir_{0}:player}} | [whoever has | player with] {{heir_{0}:test}})"
_HEIRS = " ".join([_HEIR.format(0), *(f"[(, [or | then] | or) [else] [to] {_HEIR.format(n)}]" for n in (1, 2, 3))])
_SEND, _UNITS, _TO = "(move~ | send~)", "[units | armies | troops]", "(-> | to | into)"
_COUNTED = f"{_SEND} {{count:number}} {_UNITS} [from]"
_TRADE = "(trade~ | exchange~) [in] {cards:any...} [cards] for [new]"
_THROUGH = "(-> | through | via | into | by) [bermuda] triangle"
_PEACEFULLY = "(with passports | as guests | in peace | peacefully)"

_PLAY = play_phrase(_NAMES, _TARGETS, words="play~ | use | uses | cast~", finish=as_written)
# Before a battle card, "using" ties it to the move that it follows.
_USING = play_phrase([name for name in _NAMES if name not in RIDERS], _TARGETS, words="using", finish=as_written)
_ANSWER = play_phrase(_NAMES, _TARGETS, finish=_in_answer)
_PROPOSE = Phrase(f"(play~ | use~) negotiate [(on | in | at) {{where:territory}}] {_BARGAIN}", _propose, _TERM_NAMES)
_ACCEPT = Phrase(
    f"accept~ (deal | offer | terms) {_BARGAIN}",
    lambda **slots: AcceptDeal(_terms(slots, "gives"), _terms(slots, "asks")),
    _TERM_NAMES,
)
_LEAVE_OZ = Phrase(f"{_COUNTED} oz {_TO} {{target:territory}}", LeaveOz)

PHRASES: tuple[Phrase | Rider, ...] = (
    _PROPOSE,
    _PLAY,
    _USING,
    _ACCEPT,
    _LEAVE_OZ,
    Phrase(f"(play~ bequeath | bequeath~ [cards]) to {_HEIRS}", _bequeath, {"test": HEIR_TESTS}),
    Phrase(f"{_TRADE} risk [card]", lambda cards: _trade(cards, deck=RISK), {"any": _ANY_CARD}),
    Phrase(f"{_TRADE} nightmare [card]", _trade, {"any": _ANY_CARD}),
    Phrase(f"{_COUNTED} {{source:territory}} {_THROUGH} {_TO} {{target:territory}}", EnterTriangle),
    Phrase(f"{_COUNTED} {{territory}} {_TO} watchtower", lambda **slots: TowerMove(inward=True, **slots)),
    Phrase(
        f"{_COUNTED} watchtower {_TO} {{territory}} [with {{using:rider...}}]",
        lambda **slots: TowerMove(inward=False, **slots),
        {"rider": RIDERS},
    ),
    Phrase(
        f"({_COUNTED} | {_SEND} all [from]) {{source:territory}} {_TO} {{target:territory}} {_PEACEFULLY}",
        _visit,
    ),
    Phrase("open~ [up] {territories:own...} [to (all | everyone)]", OpenLand),
    Phrase("(attack~ | expel~ | evict~) guests (in | from) {territory}", Expel),
    *preference_phrases(_NAMES, _ANY_CARD),
    *map(Rider, (*RIDERS, PASSPORTS)),
)
RESPONSES = (
    _PROPOSE,
    _ANSWER,
    _ACCEPT,
    replace(_ACCEPT, pattern=f"accept~ {_BARGAIN}"),
    _LEAVE_OZ,
    Phrase("send~ (help | aid)", lambda: SendHelp(True)),
    Phrase("send~ no (help | aid)", lambda: SendHelp(False)),
)
