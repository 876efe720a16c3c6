"""Orders that are one phrase, such as votes and cards, and what a post asks about the set as a whole."""

import re
from dataclasses import replace

from orders.grammar.drafts import Draft
from orders.grammar.loose_ends import ODD_CORRECTION
from orders.language.errata import Erratum
from orders.language.lexer import Own
from orders.language.sayings import Meaning, Request, Spoken
from orders.language.tokens import Kind
from orders.names import Place
from orders.reading import Problem, UnsettledError, quoted
from orders.settling.amounts import whole_number
from orders.settling.errata import correct
from orders.settling.land import Land
from orders.settling.ledger import Before, Ledger
from orders.types import Hold, Move, Order, Part, Redeem, Reinforce, Resign, Vote
from orders.weighing.verdicts import Verdict

_CANCELLED: dict[Request, type[Order]] = {
    Request.CANCEL_ALL: Order,
    Request.CANCEL_MOVES: Move,
    Request.CANCEL_PLACEMENTS: Reinforce,
    Request.CANCEL_REDEEM: Redeem,
}
UNCLEAR = {
    Request.UNCLEAR_VOTE: ("It does not say which way you vote.", ("vote end", "vote continue")),
    Request.UNCLEAR_EXIT: ("It is not clear whether you are leaving the game.", ("resign",)),
    Request.UNKNOWN_CARD: ("No card in this game has that name.", ()),
    Request.LEFT_TO_THE_GM: ("Nobody may choose for you: please give numbers and territories.", ()),
}
ELSEWHERE = "Only the orders that a post spells out can be read. Please write them out."


def say(ledger: Ledger, draft: Draft, spoken: Spoken, verdict: Verdict) -> None:
    if spoken.from_module and draft.kinds & {Kind.PLACE, Kind.NAME}:
        raise UnsettledError("It has more names than this order can use.")
    try:
        meaning = spoken.saying.build(**{name: _filled(value, ledger.land) for name, value in spoken.slots.items()})
    except ValueError as error:
        raise UnsettledError(str(error)) from None
    if isinstance(meaning, Erratum):
        correct(ledger, meaning, draft)
        return
    if meaning in (Request.NO_MOVES, Hold()) and verdict is Verdict.ORDER:
        _call_off_moves(ledger, draft, spoken)
    if isinstance(meaning, Request):
        if verdict is Verdict.ORDER:
            _request(ledger, meaning)
        return
    orders = meaning if isinstance(meaning, tuple) else (meaning,)
    if verdict is Verdict.UNSURE:
        raise UnsettledError.unsure(orders)
    if isinstance(meaning, Vote):
        ledger.orders = [order for order in ledger.orders if not isinstance(order, Vote)]
    if Kind.FIX in draft.kinds and (old := _last_played(ledger)) and old.saying == spoken.saying:
        ledger.orders.pop()
    if not _repeats(ledger, meaning, draft):
        ledger.orders += orders
    if spoken.from_module:
        ledger.played = Before(draft, orders[-1])


def _call_off_moves(ledger: Ledger, draft: Draft, spoken: Spoken) -> None:
    """ "Never mind, no moves" calls off all those above, and "Chickening out, no attack" the only attack."""
    attacks = [order for order in ledger.orders if isinstance(order, Move) and order.target not in ledger.land.held]
    has_a_reason = draft.beside_talk and draft.joints == {Kind.COMMA} and not draft.named
    if Kind.FIX in draft.kinds:
        ledger.orders = [order for order in ledger.orders if not isinstance(order, Move)]
    elif spoken.words == ["no", "attack"] and has_a_reason and len(attacks) == 1:
        ledger.change(ledger.orders, ledger.orders.index(attacks[0]), None)


def _last_played(ledger: Ledger) -> Spoken | None:
    """The phrase of the post's last order, if that is a module's."""
    played = ledger.played
    return played.draft.spoken if played and ledger.orders and ledger.orders[-1] is played.order else None


def amend(ledger: Ledger, draft: Draft) -> bool:
    """ "Play Tornado on China, no wait, Brazil". If the change is unclear, the order is not followed."""
    spoken = _last_played(ledger)
    only_a_name = draft.kinds & {Kind.PLACE, Kind.NAME} and not (draft.verb_text or draft.amount or draft.spoken)
    if spoken is None or Kind.FIX not in draft.kinds or not only_a_name or draft.routed:
        return False
    ledger.orders.pop()
    slots = [name for name, value in spoken.slots.items() if isinstance(value, Place)]
    if len(slots) != 1 or len(draft.places) != 1 or not draft.clean:
        raise UnsettledError(ODD_CORRECTION)
    place = Own(draft.places[0]) if isinstance(spoken.slots[slots[0]], Own) else draft.places[0]
    amended = spoken._replace(slots=spoken.slots | {slots[0]: place})
    say(ledger, replace(draft, kinds={Kind.PHRASE}, spoken=amended), amended, Verdict.ORDER)
    return True


def _repeats(ledger: Ledger, meaning: Meaning, draft: Draft) -> bool:
    """ "Cashing in my cards! Redeem cards." trades one set."""
    said = ledger.said(draft).lower()
    again = (said == "redeem" and not draft.joints) or "another" in said or "second" in said
    once_only = isinstance(meaning, Hold | Resign) or (meaning == Redeem() and not again)
    return once_only and meaning in ledger.orders


def _filled(value: object, land: Land) -> object:
    if isinstance(value, Place):
        name = land.one(value, own=isinstance(value, Own))
        if land.special_moves:
            land.aimed_at.add(name)  # a card may win it, and a later move start there
        return name
    if isinstance(value, tuple):
        return tuple(_filled(each, land) for each in value)
    if isinstance(value, int) or (isinstance(value, str) and value.replace(".", "").isdecimal()):
        return whole_number(value, least=0)
    return value


def _request(ledger: Ledger, request: Request) -> None:
    if request in UNCLEAR:
        raise UnsettledError(*UNCLEAR[request])
    if kind := _CANCELLED.get(request):
        ledger.orders = [order for order in ledger.orders if not isinstance(order, kind) or order.part is Part.LASTING]
        ledger.cancel_earlier(kind)
    ledger.requests.add(request)


def conclude(ledger: Ledger) -> bool:
    """Settles the requests that depend on the whole post. Returns whether it undoes the last change."""
    acts = [order for order in ledger.orders if order.part is not Part.LASTING and not isinstance(order, Hold)]
    if Hold() in ledger.orders and (acts or ledger.problems):  # "6 on Siam, then I sit tight" is no pass
        ledger.orders.remove(Hold())
        ledger.requests.add(Request.NO_MOVES)
    if Resign() in ledger.orders:
        ledger.problems = [each for each in ledger.problems if each.readings != ("resign",)]
    if Request.NO_MOVES in ledger.requests:
        _make_no_moves(ledger, acts)
    lacks_moves = Request.MOVES_ELSEWHERE in ledger.requests and not any(isinstance(each, Move) for each in acts)
    lacks_a_part = not {Move, Reinforce} <= set(map(type, acts)) and _speaks_of_a_part(ledger.text)
    if lacks_moves or (Request.ELSEWHERE in ledger.requests and (not ledger.orders or lacks_a_part)):
        ledger.problems.append(Problem(quoted(ledger.text), ELSEWHERE))
    ignores = Request.IGNORE_LAST_POST in ledger.requests and bool(ledger.earlier)
    if ignores and not acts:
        ledger.problems.append(Problem(quoted(ledger.text), "It is not clear which orders to take back.", ("undo",)))
    return Request.UNDO in ledger.requests or (ignores and bool(acts))


def _speaks_of_a_part(text: str) -> bool:
    """ "For attacks, do what we agreed"."""
    return bool(re.search(r"\bfor (?:my |the )?(?:attacks|moves|reinforcements|placements)\b", text, re.IGNORECASE))


def _make_no_moves(ledger: Ledger, acts: list[Order]) -> None:
    if ledger.problems or any(isinstance(order, Move) for order in acts):
        return
    if not acts and not any(order.part is Part.REINFORCEMENT for order in ledger.earlier):
        ledger.orders += [] if Hold() in ledger.orders else [Hold()]
    elif any(isinstance(order, Move) for order in ledger.earlier):
        if not ledger.adds and any(isinstance(order, Reinforce) for order in acts):
            ledger.cancel_earlier(Reinforce)  # a post that cancels replaces nothing by itself
        ledger.cancel_earlier(Move)
