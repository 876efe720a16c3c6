"""Lists whose marks are more than bullets: ticks and crosses, times of day, and data pasted from a program."""

import re

_BOX = re.compile(r"^[ *•-]{0,9}(?:[\[(] ?(?P<tick>[x✓✔*•]?) ?[\])]|(?P<sign>[☐⬜☑☒✅])) *(?P<text>.*)", re.I | re.M)
_BALLOT = re.compile(
    r"(?:(?:yes|no)\W{1,3})?((?:end|continue|keep going|keep|play on)(?: playing| (?:the|this) game| it)?)\W*",
    re.IGNORECASE,
)
_QUESTION = re.compile(r"\bend the game(?: now)?\?", re.IGNORECASE)
_WRITE_IN = re.compile(r"^write[- ]in: ?", re.IGNORECASE)
_UNCHOSEN = re.compile(r"^ {0,9}\( \) .*", re.MULTILINE)  # a poll's option
_CROSSED_OUT = re.compile(r"^[ *•-]{0,9}[❌✗✘].*", re.MULTILINE)
_BOXES_IN_A_ROW = re.compile(r"^(.{1,60}?[:?]) {0,20}((?:[\[(][ x✓✔][\])] ?[\w ]{1,30}){2,9})$", re.I | re.MULTILINE)
_TICKED_IN_A_ROW = re.compile(r"[\[(][x✓✔][\])] ?([\w ]+)", re.IGNORECASE)
_COMMENT = re.compile(r"(?<=\S) {2,40}# .*")  # set off to the right, as in a program
_SUBSTITUTION = re.compile(r"\bs/([\w ]{1,40})/([\w ]{1,40})/?", re.IGNORECASE)  # "s/India/China/"
_STAMP = re.compile(r"^ {0,9}(?:\d{1,3}'|\d\d:?\d\d(?: ?(?:hrs|hours|h|z))?)[ :–—-]+(?=\D)", re.I | re.M)
# An arrow or a plus that opens a line is a bullet, if one opens a line that has a whole route.
_SIGN = re.compile(r"^ {0,9}(?:[→➜➔►▶+]|[-=]>) ", re.MULTILINE)
_SIGN_BEFORE_A_ROUTE = re.compile(
    _SIGN.pattern + r"(?:.{0,40}?[a-z]\)? ?(?:[-=]{0,2}>|→|<-| (?:from|vs|attacks) )|[a-z ]{1,30} to [a-z])",
    re.I | re.M,
)
# Lettered lines below a question that asks for a choice.
_ANSWERS = re.compile(
    r"(?:\b(?:what|which|where|should|shall|poll|vote)\b[^\n?]{0,80}\?"
    r"|(?:the other|either|one of these|\bpoll\b.{0,60}|can't decide):)"
    r"\s{1,9}\(?a[.)] .{1,200}\n{1,2}\(?b[.)] ",
    re.IGNORECASE,
)
_LETTER = re.compile(r"^\(?([a-d])[.)] ", re.IGNORECASE | re.MULTILINE)
_IN_BRACKETS = re.compile(r"^ {0,9}\[(\d{1,2})\] ", re.MULTILINE)
_SECOND_IN_BRACKETS = re.compile(r"^ {0,9}\[1\] .{0,200}\n+ {0,9}\[2\] ", re.MULTILINE)
_QUOTED_KEY = re.compile(r"""(["'])([\w ]{1,40})\1(?= ?:)""")
_DOTS_FOR_SPACES = re.compile(r"^(?=.{0,40}\d)(?:[a-z]{1,15}\.|\d{1,3}\.(?!\d)){4,40}\w{1,15}$", re.I | re.M)
_JSON = re.compile(r"""\{\s{0,40}["']""")


def plain_lists(text: str) -> str:
    if len(_STAMP.findall(text)) > 1 and not text.lstrip().lower().startswith(("reinforce", "move")):
        text = _STAMP.sub(_stamp_or_amount, text)
    if _SIGN_BEFORE_A_ROUTE.search(text):
        text = _SIGN.sub("", text)
    if choices := _ANSWERS.search(text):
        text = text[: choices.start()] + _LETTER.sub(r"Option \1: ", text[choices.start() :])
    if _SECOND_IN_BRACKETS.search(text):
        text = _IN_BRACKETS.sub(r"\1) ", text)
    text = _DOTS_FOR_SPACES.sub(lambda line: line[0].replace(".", " "), text)
    if _JSON.search(text):
        text = _QUOTED_KEY.sub(r"\2", text).replace("}", "\n")
    if re.search("[✅✓✔]", text):
        text = _CROSSED_OUT.sub("", text)
    if len(_COMMENT.findall(text)) > 1:
        text = _COMMENT.sub("", text)
    text = _BOXES_IN_A_ROW.sub(_ticked_in_a_row, text)
    return _ticked(_SUBSTITUTION.sub(r"\2, not \1", _UNCHOSEN.sub("", text)))


def _stamp_or_amount(stamp: re.Match[str]) -> str:
    goes_on = stamp.string[stamp.end() : stamp.end() + 8].lower().partition(" ")[0]
    return stamp[0] if goes_on in ("on", "in", "to", "into", "from", "units", "armies", "troops") else ""


def _ticked_in_a_row(row: re.Match[str]) -> str:
    """ "Resign: [ ] yes [x] no" says nothing, and "Colour: ( ) red (x) pink" says pink."""
    answer = " ".join(_TICKED_IN_A_ROW.findall(row[2])).strip()
    return f"{row[1]} {answer}" if answer and (answer.lower() != "no" or "end" in row[1].lower().split()) else ""


def _ticked(text: str) -> str:
    """Where a vote or an order is ticked, the empty ones are choices not made."""
    ticked = [box["text"] for box in _BOX.finditer(text) if _is_ticked(box)]
    if len(ticked) == 1 and ticked[0].lower().strip() in ("yes", "no") and (asked := _QUESTION.search(text)):
        return _BOX.sub("", text.replace(asked[0], f"I vote {ticked[0]} to end the game"))
    if not any(_BALLOT.fullmatch(choice) or any(map(str.isdigit, choice)) for choice in ticked):
        return text
    return _BOX.sub(lambda box: _choice(box["text"]) if _is_ticked(box) else "", text)


def _is_ticked(box: re.Match[str]) -> bool:
    return bool(box["tick"]) or box["sign"] in ("☑", "☒", "✅")


def _choice(text: str) -> str:
    return f"vote {ballot[1]}" if (ballot := _BALLOT.fullmatch(text)) else _WRITE_IN.sub("", text)
