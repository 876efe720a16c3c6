"""Finding a sign-up in a post: as a form, as the three answers alone, or in sentences."""

import re
from collections.abc import Iterable
from dataclasses import replace
from itertools import islice, pairwise, takewhile

from orders import limits
from orders.colour_names import colours_in, is_colour
from orders.language.tokens import Kind, Token
from orders.reading import Context
from orders.signups import cues
from orders.signups.answers import QUOTED, SignUp, tokens_of
from orders.signups.cues import Span, after_opening, says, spans
from orders.signups.forms import read_form

_SEPARATORS = re.compile(r"[\n/|;]|,(?! ?\d)| [-–—] | \((?=\D)")
_EDIT_NOTE = re.compile(r"\bedit\b(.{1,200})", re.IGNORECASE)
_PLEASE = re.compile(r" (?:please|pls|thanks|if .{1,60})$", re.IGNORECASE)
_LIST_NUMBER = re.compile(r"^(?:\d[.)]|app(?:lication)?:) ", re.IGNORECASE)
_SENTENCE_END = re.compile(r"(?<!\bst)(?<!\bmt)[.!?] |\n", re.IGNORECASE)
_BEFORE_A_SUBJECT = re.compile(r"[,:](?: and)?(?= )| that(?= )", re.IGNORECASE)
_PHRASE = re.compile(r"[^\s,.:;!?][^\n,.:;!?]*")
_MOST_NAME_WORDS = 6
_NAME_CUES = (cues.NAMING, cues.OF_A_NATION, cues.WEAK_NAMING, cues.AS, cues.WANTS_IN)
_NO_NAMES = (
    "",
    "down",
    "my",
    "our",
    "the",
    "me",
    "us",
    "well",
    "usual",
    "always",
    "my start",
    "our start",
    "home",
    "my home",
)
_BEFORE_A_WHOLE_NAME = ("name ", ": ")  # after "joining as", "the" is only an article
_NAME_REACH = 200  # characters, so that a name that is too long is refused and not cut
_MOST_CUES = 20  # that are tried for a name, which keeps the time linear


def find_sign_up(text: str, context: Context) -> SignUp | None:
    form = read_form(text)
    if form.given == 3 or context.holdings:
        return _as_edited(form, text, context) if form.name and form.colour else None
    prose = _prose(text, context, wanted=form.given > 0)
    if not (prose and prose.given == 3 and says(cues.NAMING, text)):
        prose = _answers_alone(text, context) or prose
    if prose is None:
        return form if form.given > 1 else None
    territory = form.territory or prose.territory
    runs_on = not form.territory and prose.territory and prose.territory in form.name  # "Name: Okapi, based in Congo"
    name = _up_to_its_end(form.name) if runs_on and text.count(prose.territory) == 1 else form.name
    return SignUp(name or prose.name, territory, form.colour or prose.colour, is_form=form.given > 0)


def _as_edited(form: SignUp, text: str, context: Context) -> SignUp:
    """A note such as "EDIT: Ural is taken, Siberia then" changes the answer that it gives anew."""
    note = _EDIT_NOTE.search(text)
    if not note or read_form(note[1]).given or not says(cues.CHANGES, note[1]):
        return form
    old = {token.value.territories for token in tokens_of(form.territory, context) if token.kind is Kind.PLACE}
    places = [token for token in tokens_of(note[1], context) if token.kind is Kind.PLACE]
    new_places = [token.text for token in places if token.value.territories not in old]
    new_colours = [colour for colour in colours_in(note[1]) if colour not in colours_in(form.colour)]
    if new_places:
        return replace(form, territory=" or ".join(new_places))
    return replace(form, colour=new_colours[-1]) if new_colours and not places else form


def _answers_alone(text: str, context: Context) -> SignUp | None:
    """ "Jade Compact / China / green", in any order: as one sentence among others, or as the whole post."""
    lines = list(filter(str.strip, text.split("\n")))[:_MOST_CUES]
    threes = ["\n".join(lines[at : at + 3]) for at in range(len(lines) - 2)]
    stretches = [*_SENTENCE_END.split(text)[:_MOST_CUES], text, *threes]
    found = (_three_answers(stretch, context) for stretch in stretches)
    return None if says(cues.HEDGE, text) else next(filter(None, found), None)


def _three_answers(text: str, context: Context) -> SignUp | None:
    parts = [_LIST_NUMBER.sub("", part.strip(" .!*-)")) for part in _SEPARATORS.split(text)]
    parts = [after_opening(cues.WANTS_IN, part).strip(" :!.") for part in parts if part.lower() != "in"]
    parts = [_bare_answer(part, context) for part in parts if part]
    if len(parts) != 3:
        return None
    lands = [part for part in parts if _is_only_a_start(part, context)]
    colours = [part for part in parts if is_colour(part) and part not in lands]
    names = [part for part in parts if part not in colours + lands]
    if len(colours) == len(lands) == len(names) == 1 and not _has_a_cue(names[0]):
        return SignUp(names[0].removesuffix(" here"), lands[0], colours[0])
    return None


def _bare_answer(part: str, context: Context) -> str:
    """ "Based in Peru" and "teal please" without the words around the answer. A name keeps all of its own."""
    bare = after_opening(cues.BEFORE_AN_ANSWER, _PLEASE.sub("", part)).strip()
    return bare if is_colour(bare) or _is_only_a_start(bare, context) else part


def _is_only_a_start(part: str, context: Context) -> bool:
    if len(part) > _NAME_REACH:
        return False
    return [token.kind for token in tokens_of(after_opening(cues.LABEL, part), context)] == [Kind.PLACE]


def _has_a_cue(part: str) -> bool:
    chats = after_opening(cues.CHAT, part) != part
    return (
        chats
        or "?" in part
        or ': "' in part
        or part.lower().startswith(("with ", "for ", "if "))
        or any(says(cue, part) for cue in _NAME_CUES)
    )


def _prose(text: str, context: Context, wanted: bool) -> SignUp | None:
    name, rest = _name_in(text, context)
    lands = _start_in(rest, context)
    for land in re.split(" or | and ", lands) if lands else ():
        rest = rest.replace(land, ",")  # Peru is a colour too
    found = SignUp(name, lands, rest if colours_in(rest) else "")
    meant = found.given == 3 or wanted or says(cues.WANTS_IN, text)
    only_asks = not found.given and text.rstrip().endswith("?")
    return found if meant and not only_asks and not says(cues.HEDGE, text) else None


def _name_in(text: str, context: Context) -> tuple[str, str]:
    """The nation's name, and the text without it. The surest sign of a name is tried first."""
    quoted = QUOTED.search(text)
    span = (
        _name_after(spans(cues.NAMING, text), text)
        or _name_after(spans(cues.OF_A_NATION, text), text)
        or (Span(*quoted.span()) if quoted else None)
        or _name_after(spans(cues.WEAK_NAMING, text), text)
        or _name_after(spans(cues.INTRODUCES, text), text)
        or _subject(text)
        or _before_the_start(text, context)
        or _name_after(spans(cues.AS, text), text)
    )
    if span is None:
        return "", text
    name = text[span.start : span.end].strip()
    whole = text[: span.start].lower().endswith(_BEFORE_A_WHOLE_NAME)
    name = name[1:-1].rstrip(",") if QUOTED.fullmatch(name) else name if whole else _without_article(name)
    return name, text[: span.start] + "," + text[span.end :]


def _without_article(name: str) -> str:
    return name[4:] if name.lower().startswith("the ") else name


def _name_after(found: Iterable[Span], text: str) -> Span | None:
    for cue in islice(found, _MOST_CUES):
        start = cue.end + 1
        ahead = text[start : start + _NAME_REACH]
        if text[cue.end : start] != " " or after_opening(cues.NAMING, ahead) != ahead:
            continue
        quoted = QUOTED.match(ahead)
        name = quoted[0] if quoted else _up_to_its_end(ahead)
        if quoted or _may_be_a_name(name):
            return Span(start, start + len(name))
    return None


def _may_be_a_name(words: str) -> bool:
    """Words that end in a quotation only introduce it: the faction "White Elephant"."""
    plain = words.lower()
    if (
        plain in _NO_NAMES
        or plain in ("this", "that", "it", "yet")
        or f"{plain} ".startswith("if ")
        or plain.startswith(("in ", "on ", "starting", "a ", "me ", "us ", "my name", "my colo"))
        or plain.endswith('"')
    ):
        return False
    return not is_colour(_without_article(words).removesuffix(" player"))


def _up_to_its_end(ahead: str) -> str:
    """A word or a sign ends a name only beside a space, so that "Austro-Hungary" stays whole."""
    line = ahead.partition("\n")[0].partition("(")[0] + " "
    first = len(line) - len(_without_article(line))  # a name's first word is its own: "the Flying Tigers"
    ends = (
        span.start
        for span in spans(cues.AFTER_A_NAME, line)
        if span.start > first and (line[span.end] in " ,.!" or line[span.end - 2 : span.end] == "..")
    )
    name = line[: next(ends, None)].rstrip()
    head, _, last = name.lower().rpartition(" and ")
    return name[: len(head)] if head and is_colour(last) and not colours_in(line[len(name) :]) else name


def _subject(text: str) -> Span | None:
    """ "The Iron Pact rises in Ural"."""
    for verb in islice(spans(cues.ARRIVES, text), _MOST_CUES):
        start = max((end.end() for end in _SENTENCE_END.finditer(text, 0, verb.start)), default=0)
        start = max((joint.end() for joint in _BEFORE_A_SUBJECT.finditer(text, start, verb.start)), default=start)
        subject = text[start : verb.start]
        if subject.lower().startswith(("from ", "a ", "out of ")):
            continue  # "From the sands a new power rises"
        if 0 < len(subject.strip()) <= limits.NAME_LENGTH + len("the "):
            return None if says(cues.PRONOUN, subject) else Span(start, verb.start)
    return None


def _before_the_start(text: str, context: Context) -> Span | None:
    """ "Deal me in. Clan McSprocket, starting in Peru": a few words of no sentence, and then the next answer."""
    parts = list(islice(_PHRASE.finditer(text), _MOST_CUES))
    for part, following in pairwise(parts):
        is_name = (
            len(part[0].split()) <= _MOST_NAME_WORDS and not says(cues.NO_NAME, part[0]) and not is_colour(part[0])
        )
        if (
            is_name
            and not _is_only_a_start(part[0], context)
            and _is_only_a_start(_bare_answer(following[0], context), context)
        ):
            return Span(*part.span())
    return None


def _start_in(text: str, context: Context) -> str:
    """The stretch of a sentence that names the start. Of several names, it is the one after "start in" or the like."""
    tokens = tokens_of(text, context)
    places = [at for at, token in enumerate(tokens) if token.kind is Kind.PLACE]
    places = [at for at in places if not _looks_back(tokens[max(at - 5, 0) : at])] or places
    if not places:
        return ""
    cued = [at for at in places if _speaks_of_starting(tokens[max(at - 4, 0) : at])]
    mended = [at for at in places if Kind.FIX in [token.kind for token in tokens[max(at - 2, 0) : at]]]
    cued = mended[-1:] or cued
    first = (cued or places)[0]
    has_second = says(cues.SECOND_CHOICE, text[tokens[first].end :])
    chosen = [at for at in places if at >= first] if has_second or not cued else [first]
    return (" or " if has_second else " and ").join(text[tokens[at].start : tokens[at].end] for at in chosen)


def _looks_back(tokens: list[Token]) -> bool:
    """ "I wanted Japan", "Last time I was in Peru"."""
    clause = takewhile(lambda token: token.kind not in (Kind.STOP, Kind.COMMA, Kind.BUT, Kind.AND), reversed(tokens))
    return any(token.kind in (Kind.PAST, Kind.EARLIER) for token in clause)


def _speaks_of_starting(tokens: list[Token]) -> bool:
    tokens = list(takewhile(lambda token: token.kind not in (Kind.STOP, Kind.QUESTION), reversed(tokens)))[::-1]
    said = " ".join(token.text for token in tokens)
    return said.endswith("going with") or any(
        token.text.startswith(
            ("start", "begin", "based", "put", "join", "spawn", "home", "capital", "territory", "out of", "seat")
        )
        for token in tokens
    )
