"""Reads one post. docs/reader.md describes the stages."""

import re

from msgspec.structs import replace

from orders import limits
from orders.canonical import canonical_join, canonical_reading
from orders.layout.furniture import without_chat_codes, without_footers
from orders.layout.headings import orders_heading, turn_line
from orders.layout.interviews import as_statements
from orders.layout.lists import plain_lists
from orders.layout.tables import rows_as_forms
from orders.markup import UNCLOSED, tidy, visible_text
from orders.prose import Prose
from orders.reading import Context, Markup, Passage, Problem, Reading, UnreadableError, UnsettledError, quoted
from orders.settling.requests import ELSEWHERE
from orders.signups.answers import settle_sign_up
from orders.signups.finding import find_sign_up
from orders.types import Hold

_ANNOUNCES = re.compile(
    r"\b(?:orders|moves)\b[^\n.?]{0,40}:?\s{0,9}(?:https?:\S*\s*)?\Z|\b(?:my|our|turn's) (?:orders|moves|turn)\b"
    r"|\borders (?:for|are|as per)\b|\b(?:this|my) (?:turn|round)\b[^\n.?]{0,40}\b(?:attached|map)\b"
    r"|\b(?:execute|follow)\b[^\n.?]{0,20}\b(?:arrows|as shown)\b|\b(?:arrows|lines) are my\b|\bare the \w+ arrows\b",
    re.IGNORECASE,
)
_PUT_OFF = re.compile(r"\b(?:later|tomorrow|tonight|soon|to follow|to come|not my|last turn)\b", re.IGNORECASE)
_POINTS_BACK = re.compile(r"\b(?:same|repeat|usual|as before|the plan|discussed|told you)\b", re.IGNORECASE)
_PICTURE = re.compile(r"<img|\[img|\[attach|\]\(|https?://", re.IGNORECASE)

_PLAYING = "You hold land already, so you cannot sign up."
_NOT_PLAYING = "You hold no land, so only a sign-up counts: give a name, a starting territory and a colour."
_UNMARKED = "In this game only what stands under an “Orders” heading is read."
_IN_A_QUOTE = "This stands in a quote or struck-out text that is never closed, so it was not read."


def read_post(text: str, markup: Markup, context: Context) -> Reading:
    """What one version of one post asks for. It never raises: whatever is wrong with the text is a problem."""
    try:
        return _read(text, markup, context)
    except UnreadableError as error:
        return Reading(problems=(Problem("", str(error)),))


def _read(post: str, markup: Markup, context: Context) -> Reading:
    if len(post) > limits.POST_BYTES or len(post.encode(errors="replace")) > limits.POST_BYTES:
        raise UnreadableError(f"The post is longer than {limits.POST_BYTES // 1024} kB, so it was not read.")
    if reading := canonical_reading(post, context):
        return reading
    post = tidy(post)
    if join := canonical_join(post, context):
        return _refused(post, _PLAYING) if context.holdings else Reading((join,))
    text, _, unclosed = plain_text(post, markup).partition(UNCLOSED)
    reading = _read_player(text, context) if context.holdings else _read_newcomer(text, context)
    if _is_empty(reading) and _PICTURE.search(post) and _ANNOUNCES.search(text[-400:]) and not _PUT_OFF.search(text):
        return _refused(text, ELSEWHERE)
    if unclosed and _read_orders(unclosed, context).orders:
        return replace(reading, problems=(*reading.problems, Problem(quoted(unclosed), _IN_A_QUOTE)))
    return reading


def plain_text(post: str, markup: Markup) -> str:
    """What the writer said, laid out as sentences and forms."""
    text = without_footers(visible_text(without_chat_codes(post), markup))
    return rows_as_forms(plain_lists(as_statements(text)))


def _refused(text: str, why: str, readings: tuple[str, ...] = ()) -> Reading:
    return Reading(problems=(Problem(quoted(text), why, readings),))


def _is_empty(reading: Reading) -> bool:
    return not (reading.orders or reading.problems or reading.cancels or reading.undo)


def _read_player(text: str, context: Context) -> Reading:
    if heading := orders_heading(text, context.rivals):
        below = text[heading.end :]
        below = "hold" if below.strip(" .\n").lower() in ("none", "nothing") else below
        reading = _read_orders(below, context, headed=True, adds=heading.adds)
        if not _is_empty(reading):  # with nothing below it, it was no heading
            turn = turn_line(text) if heading.turn is None else heading.turn
            above = _above_the_heading(text[: heading.start], reading, context)
            return replace(reading, turn=turn, passed_over=(*above, *reading.passed_over))
    reading = _read_orders(text, context)
    if heading and _is_empty(reading) and _POINTS_BACK.search(text, heading.end):
        return _refused(text, ELSEWHERE)
    if not reading.orders and find_sign_up(text, context):
        return _refused(text, _PLAYING)
    if context.marked:
        lines = tuple(order.line for order in reading.orders)
        return _refused(text, _UNMARKED) if lines or reading.cancels or reading.undo else Reading()
    return reading if _is_empty(reading) else replace(reading, turn=turn_line(text))


def _above_the_heading(text: str, reading: Reading, context: Context) -> tuple[Passage, ...]:
    """It is talk, but its writer is told if it would have been an order that the rest does not give."""
    unheeded = set(Prose(text, context).read().orders) - set(reading.orders) if text.strip() else ()
    return (Passage(quoted(text), doubtful=True),) if unheeded else ()


def _read_orders(text: str, context: Context, headed: bool = False, adds: bool = False) -> Reading:
    prose = Prose(text, context, headed, adds)
    reading = prose.read()
    unread = prose.vouched and _is_empty(reading) and context.holdings and not _PUT_OFF.search(text)
    return _refused(text, ELSEWHERE) if unread else reading


def _read_newcomer(text: str, context: Context) -> Reading:
    if sign_up := find_sign_up(text, context):
        try:
            return Reading((settle_sign_up(sign_up, context),))
        except UnsettledError as error:
            return _refused(text, error.why, error.readings)
    reading = _read_orders(text, context)
    if reading.undo:
        return Reading(undo=True)
    sits_out = reading.orders == (Hold(),) and not reading.problems
    return Reading() if _is_empty(reading) or sits_out else _refused(text, _NOT_PLAYING)
