"""A sign-up as a form, in any layout."""

import re

from orders import limits
from orders.language.spans import Span, spans
from orders.signups.answers import SignUp
from orders.signups.cues import LABEL
from orders.words import word_set

# What follows a label: perhaps a note in brackets or an ornament, then a colon, a dash or the end of the line.
_LABEL_END = re.compile(
    r"(?: ?\([^()\n]{0,30}\))?[*_]{0,2}(?: [^\w\s.:=|→>~–—-])? {0,3}"
    r"(?P<mark>\.{2,40} ?:?| {0,12}=>?|~[~*]{0,5}|:(?![()])|[=|→>?]|/ |(?<= )\" |[-–—]{1,2}>? |(?=\n))"
)
_SENTENCE_END = re.compile(r"(\w+)\.(?: |$)")
_ABBREVIATIONS = word_set("st mt mr mrs ms dr prof inc ltd co corp bros jr sr gen col capt lt sgt vs etc no vol")
_AFTER_A_WORD = re.compile(r"\w $")
_AFTER_AN_ANSWER = re.compile(r"[.,;!|/•*-] $")
_ASKS = re.compile("wh(?:at|ere|ich) ", re.IGNORECASE)  # a form may put its labels as questions
_REMARK = re.compile(r" \([^()]{1,200}\)$")
_EDIT_REACH = 40  # characters between "EDIT" and the answer that it changes


def read_form(text: str) -> SignUp:
    labels = _labels(text)
    answers: dict[str, str] = {}
    for label, end in zip(labels, [*(label.start for label in labels[1:]), len(text)], strict=False):
        answer = text[label.end : end].lstrip(" *_=\n").partition("\n")[0].strip(" *_,;/|")
        edited = "edit" in text[max(label.start - _EDIT_REACH, 0) : label.start].lower()
        if label.label == "second":
            answers["second"] = f"{answers.get('second', '')} or {answer}"
        elif answer.strip("{[(") and (edited or label.label not in answers):
            answers[label.label] = answer
    name, territory = answers.get("name", ""), answers.get("territory", answers.get("seat", ""))
    name = _REMARK.sub("", name) if len(name) > limits.NAME_LENGTH else name
    name = _first_sentence(name).removesuffix(" -").removesuffix(" and").removesuffix(",")
    return SignUp(name, territory and territory + answers.get("second", ""), answers.get("colour", ""), is_form=True)


def _first_sentence(answer: str) -> str:
    ends = (end for end in _SENTENCE_END.finditer(answer) if end[1].lower() not in _ABBREVIATIONS)
    end = next((end for end in ends if len(end[1]) > 1 or (end[1].isdecimal() and end.start())), None)
    return answer[: end.end(1)] if end and not answer.startswith('"') else answer


def _labels(text: str) -> list[Span]:
    """One with no colon or dash is alone on its line."""
    found: list[Span] = []
    for span in spans(LABEL, text):
        end = _LABEL_END.match(text, span.end)
        starts_line = text[span.start - 1 : span.start] in ("", "\n")
        ends_an_answer = (
            end and ":" not in end["mark"] and _AFTER_A_WORD.search(text, max(span.start - 2, 0), span.start)
        )
        if ends_an_answer and span.label == "name" and "name" not in text[span.start : span.end].lower():
            continue  # "Cape Republic | Peru"
        only_asks = (
            end
            and end["mark"] == "?"
            and not (starts_line or _AFTER_AN_ANSWER.search(text, max(span.start - 2, 0), span.start))
        )
        if only_asks and not _ASKS.match(text, text.rfind("\n", 0, span.start) + 1):
            continue
        if end and (end["mark"] or starts_line) and not (found and span.start < found[-1].end):
            found.append(span._replace(end=end.end()))
    return found
