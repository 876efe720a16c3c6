"""Which words of a sign-up in sentences are the nation's name."""

import re
from collections.abc import Iterable
from itertools import islice, pairwise

from orders import limits
from orders.colour_names import colours_in, is_colour
from orders.language.spans import Span, after_opening, says, spans
from orders.language.tokens import Kind
from orders.reading import Context
from orders.signups import cues
from orders.signups.answers import QUOTED, tokens_of
from orders.signups.cues import MOST_CUES
from orders.signups.starting import bare_answer, is_only_a_start

SENTENCE_END = re.compile(r"(?<!\bst)(?<!\bmt)[.!?] |\n", re.IGNORECASE)
_BEFORE_A_SUBJECT = re.compile(r"[,:](?: and)?(?= )| that(?= )", re.IGNORECASE)
_PHRASE = re.compile(r"[^\s,.:;!?)][^\n,.:;!?]*")
_ENDS_A_PHRASE = re.compile(r"((?: \w{1,20}){1,3})[,.]")
_ARTICLE = re.compile(r"^the (?:(?:nation|country|faction) of )?", re.IGNORECASE)
_LIST_NUMBER = re.compile(r"^1[.)] ")
_MOST_NAME_WORDS = 6
_NO_NAMES = {
    "", "and", "down", "my", "our", "the", "me", "us", "well", "usual", "always", "my start", "our start", "home",
    "my home", "my nation", "this", "that", "it", "yet", "if", "which", "who", "do", "don't",
}  # fmt: skip
_BEGINS_NO_NAME = (
    "and ",
    "in ",
    "on ",
    "if ",
    "always ",
    "over ",
    "starting",
    "a ",
    "me ",
    "us ",
    "my name",
    "my colo",
)
_BEFORE_A_WHOLE_NAME = ("name ", ": ")  # after "joining as", "the" is only an article
_NAME_REACH = 200  # characters, so that a name that is too long is refused and not cut


def name_in(text: str, context: Context) -> tuple[str, str]:
    """The nation's name, and the text without it. The surest sign of a name is tried first."""
    quoted = QUOTED.search(text)
    span = (
        _name_after(
            sorted(spans(cues.NAMING, text), key=lambda cue: text[: cue.end].lower().endswith(" as")), text, context
        )
        or _name_after(spans(cues.OF_A_NATION, text), text, context)
        or (Span(*quoted.span()) if quoted else None)
        or _name_after(spans(cues.WEAK_NAMING, text), text, context)
        or _name_after(spans(cues.INTRODUCES, text), text, context)
        or _subject(text)
        or _before_the_start(text, context)
        or _name_after(spans(cues.AS, text), text, context)
    )
    if span is None:
        return "", text
    name = _LIST_NUMBER.sub("", text[span.start : span.end].strip())
    whole = text[: span.start].lower().endswith(_BEFORE_A_WHOLE_NAME)
    name = name[1:-1].rstrip(",") if QUOTED.fullmatch(name) else name if whole else without_article(name)
    return name, text[: span.start] + "," + text[span.end :]


def without_article(name: str) -> str:
    return _ARTICLE.sub("", name)


def _name_after(found: Iterable[Span], text: str, context: Context) -> Span | None:
    for cue in islice(found, MOST_CUES):
        start = cue.end + 1
        ahead = text[start : start + _NAME_REACH]
        if text[cue.end : start] != " " or after_opening(cues.NAMING, ahead) != ahead:
            continue
        quoted = QUOTED.match(ahead)
        name = quoted[0] if quoted else up_to_its_end(ahead, context)
        if quoted or _may_be_a_name(name):
            return Span(start, start + len(name))
    return None


def _may_be_a_name(words: str) -> bool:
    """Words that end in a quotation only introduce it: the faction "White Elephant"."""
    plain = words.lower()
    if plain in _NO_NAMES or plain.startswith(_BEGINS_NO_NAME) or plain.endswith('"'):
        return False
    return not is_colour(without_article(words).removesuffix(" player"))


def up_to_its_end(ahead: str, context: Context) -> str:
    """A word or a sign ends a name only beside a space, so that "Austro-Hungary" stays whole."""
    line = ahead.partition("\n")[0].partition("(")[0] + " "
    first = len(line) - len(without_article(line))  # a name's first word is its own: "the Flying Tigers"
    ends = (
        span.start
        for span in spans(cues.AFTER_A_NAME, line)
        if span.start > first
        and not _joins_its_words(line, span, context)
        and (line[span.end] in " ,.!:" or line[span.end - 2 : span.end] == "..")
    )
    name = line[: next(ends, None)].rstrip()
    head, _, last = name.lower().rpartition(" and ")
    return name[: len(head)] if head and is_colour(last) and not colours_in(line[len(name) :]) else name


def _joins_its_words(line: str, cue: Span, context: Context) -> bool:
    """ "Fog on the Tyne, starting in Peru": no answer follows this "on"."""
    if line[cue.start : cue.end].lower() == "stop":
        return line.lower().count(" stop") == 1  # a telegram has more
    rest = _ENDS_A_PHRASE.match(line, cue.end)
    if line[cue.start : cue.end].lower() not in ("in", "on") or not rest or colours_in(rest[1]):
        return False
    kinds = {token.kind for token in tokens_of(rest[1], context)}
    answered_later = any(token.kind is Kind.PLACE for token in tokens_of(line[rest.end() :], context))
    return kinds == {Kind.WORD} and answered_later


def _subject(text: str) -> Span | None:
    """ "The Iron Pact rises in Ural"."""
    for verb in islice(spans(cues.ARRIVES, text), MOST_CUES):
        start = max((end.end() for end in SENTENCE_END.finditer(text, 0, verb.start)), default=0)
        start = max((joint.end() for joint in _BEFORE_A_SUBJECT.finditer(text, start, verb.start)), default=start)
        subject = text[start : verb.start]
        if subject.lower().startswith(("if ", "from ", "a ", "out of ")):
            continue  # "From the sands a new power rises"
        if says(cues.THE_NATION, subject) and len(subject.split()) == 2:
            continue  # "The club will start in Peru"
        if subject.strip().lower() in _NO_NAMES or not any(map(str.isalnum, subject)):
            continue
        if 0 < len(subject.strip()) <= limits.NAME_LENGTH + len("the "):
            return None if says(cues.PRONOUN, subject) else Span(start, verb.start)
    return None


def _before_the_start(text: str, context: Context) -> Span | None:
    """ "Deal me in. Clan McSprocket, starting in Peru": a few words of no sentence, and then the next answer."""
    parts = list(islice(_PHRASE.finditer(text), MOST_CUES))
    for part, following in pairwise(parts):
        is_name = (
            len(part[0].split()) <= _MOST_NAME_WORDS and not says(cues.NO_NAME, part[0]) and not is_colour(part[0])
        )
        if (
            is_name
            and not is_only_a_start(part[0], context)
            and is_only_a_start(bare_answer(following[0], context), context)
        ):
            return Span(*part.span())
    return None
