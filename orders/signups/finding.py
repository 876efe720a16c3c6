"""Sign-ups: a form in any layout, a sentence, or the three answers alone."""

import re
import unicodedata
from dataclasses import dataclass

from orders import limits
from orders.language.lexer import tokenize
from orders.language.tokens import Kind, Token
from orders.names import Place
from orders.reading import Context, UnsettledError
from orders.settling.land import Land
from orders.signups.colours import colours_in, is_colour
from orders.types import Join


def _any(words: str) -> str:
    return "(?:" + "|".join(word.strip().replace(" ", r"\s{1,3}") for word in words.split(",")) + ")"


def _cue(words: str, then: str = r"\b") -> re.Pattern[str]:
    return re.compile(rf"\b{_any(words)}{then}", re.IGNORECASE)


_NATION = _any("nation, country, empire, faction, civ, civili[sz]ation, kingdom, team, realm, side, army, people")
_START = _any("starting, start, home, capital, first, initial, preferred, desired, spawn")
_LAND = _any("territory, place, location, point, position, province, region, spot, land, country, area, choice")
_OF_MINE = rf"(?: of (?:my |the |your )?{_NATION})?"
_LABELS = {
    "other": _any(
        "leader name, leader, ruler, user ?name, player name, player, history, motto, government, religion, flag"
    ),
    "second": rf"(?:second|2nd|third|3rd|backup|back-up|alternate|alternative|fallback)(?: {_LAND}){{0,2}}",
    "territory": rf"{_START} {_LAND}|start(?:ing|s)?(?: in| at)?|territor(?:y|ies)|location|capital"
    r"|home(?:land)?|spawn",
    "colour": rf"(?:{_NATION} |map |preferred )?(?:colou?r|colou?rs){_OF_MINE}",
    "name": rf"(?:{_NATION}(?:'s)? )?name{_OF_MINE}|{_NATION}",
}
_FIELD = re.compile(
    r"\b(?:" + "|".join(f"(?P<{field}>{label})" for field, label in _LABELS.items()) + r")"
    r"(?: ?\([^()\n]{0,30}\))?[*_]{0,2} {0,3}(?:[:=]|[-–—]{1,2}>? |(?=\n))",
    re.IGNORECASE,
)
_NAMING = _cue(
    f"""call (?:us|me|it|them|ourselves|(?:my|the) {_NATION}), called, named, known as, name (?:is|will be|shall be),
    name's, name (?:us|it|me), the name(?: of| is)?, (?:play|playing|join|joining|enter|in|up|down) as,
    {_NATION} (?:is|will be), name""",
    " ",
)
_WEAK_NAMING = _cue("we are, we're, i'll be, i will be, we'll be, to play, i'll play, found, as", " ")
_AS_SUBJECT = re.compile(
    r"(?:^|(?<=[.!] ))(?:the )?([^.!?,\n]{1,40}?) "
    r"(?:will |shall |hereby )?(?:rise|join|arise|enter|start|begin|claim)s?\b",
    re.IGNORECASE | re.MULTILINE,
)
_AFTER_A_NAME = _any(
    """starting, start, starts, based, located, beginning, in, from, with, colou?r, colou?red, please, on, at, out of,
    if, and (?:i|we|my|our|start|starting|take|make|put|give|the colou?r|colou?r)"""
)
_NAME_END = re.compile(rf"(?<!\bst)(?<!\bmt)[.!?](?: |$)|[,;\n(]| [-–—] | {_AFTER_A_NAME}\b", re.IGNORECASE)
_PRONOUN = _cue("i, we, you, me, us, to, can, let, please, and")
_QUOTED = re.compile(r'"([^"\n]{1,200})"')
_WANTS_IN = _cue(
    """i'?m in, count me in, sign me up, signing up, sign up, join, joins, (?<!for.)joining, deal me in,
    put me (?:down|in), add me, like to play"""
)
_HEDGE = _cue(
    """might, maybe (?:i|next), next (?:one|game|time), if i (?:were|had), would have, last game, you should,
    (?:can'?t|cannot|won'?t) (?:join|play|commit), not (?:going|joining|playing)"""
)
_SEPARATORS = re.compile(r"[\n/|;]|,(?! ?\d)| [-–—] ")
_CHOICE_WORDS = re.compile(r"\b(?:or|else|otherwise|failing|second choice|backup|fallback|taken|gone)\b", re.IGNORECASE)
_BARRED = {"Cc", "Cf", "Cs", "Co", "Zl", "Zp"}


@dataclass
class SignUp:
    """The answers as written. An empty one was not given."""

    name: str = ""
    territory: str = ""
    colour: str = ""
    is_form: bool = False


def find_sign_up(text: str, context: Context) -> SignUp | None:
    form = _form(text)
    given = sum(map(bool, (form.name, form.territory, form.colour)))
    if given == 3 or context.holdings:
        return form if form.name and form.colour else None
    prose = _answers_alone(text, context) or _prose(text, context, wanted=given > 0)
    if prose is None:
        return form if given > 1 else None
    return SignUp(form.name or prose.name, form.territory or prose.territory, form.colour or prose.colour, given > 0)


def _form(text: str) -> SignUp:
    labels = [label for label in _FIELD.finditer(text) if _is_label(label)]
    answers: dict[str, str] = {}
    for label, end in zip(labels, [*(label.start() for label in labels[1:]), len(text)], strict=False):
        answer = text[label.end() : end].lstrip(" *_\n").partition("\n")[0].strip(" *_,;/|")
        field = label.lastgroup or "other"
        if field == "second":
            answers[field] = f"{answers.get(field, '')} or {answer}"
        elif answer and (not answers.get(field) or "edit" in text[max(label.start() - 40, 0) : label.start()].lower()):
            answers[field] = answer
    territory = answers.get("territory", "")
    name = answers.get("name", "")
    if "\n" not in text.strip():
        name = name.removesuffix(".").removesuffix(" -")
    return SignUp(name, territory and territory + answers.get("second", ""), answers.get("colour", ""), is_form=True)


def _is_label(label: re.Match[str]) -> bool:
    """One with no colon or dash is alone on its line."""
    return not label[0].rstrip()[-1].isalpha() or label.start() == 0 or label.string[label.start() - 1] == "\n"


def _answers_alone(text: str, context: Context) -> SignUp | None:
    """ "Jade Compact / China / green", in any order."""
    parts = [part for each in _SEPARATORS.split(text) if (part := each.strip(" .!*-"))]
    parts = [part for part in parts if not _WANTS_IN.fullmatch(part) and part.lower() != "in"]
    if len(parts) != 3:
        return None
    lands = [part for part in parts if [token.kind for token in _tokens(part, context)] == [Kind.PLACE]]
    colours = [part for part in parts if is_colour(part) and part not in lands]
    names = [part for part in parts if part not in colours + lands]
    if len(colours) == len(lands) == len(names) == 1 and not _NAMING.search(names[0]):
        return SignUp(
            _WANTS_IN.sub("", names[0], count=1).strip(" :!.") if _WANTS_IN.match(names[0]) else names[0],
            lands[0],
            colours[0],
        )
    return None


def _prose(text: str, context: Context, wanted: bool) -> SignUp | None:
    name, rest = _name_in(text)
    lands = _start_in(rest, context)
    for land in re.split(" or | and ", lands) if lands else ():
        rest = rest.replace(land, ",")  # Peru is a colour too
    colour = rest if colours_in(rest) else ""
    given = sum(map(bool, (name, lands, colour)))
    wanted |= bool(_WANTS_IN.search(text))
    if _HEDGE.search(text) or not (given == 3 or wanted) or (not given and text.rstrip().endswith("?")):
        return None
    return SignUp(name, lands, colour)


def _name_in(text: str) -> tuple[str, str]:
    """The nation's name, and the text without it."""
    for cue in (*_NAMING.finditer(text), None, *_WEAK_NAMING.finditer(text)):
        quoted = _QUOTED.match(text, cue.end()) if cue else _QUOTED.search(text)
        if quoted:
            return quoted[1].rstrip(","), text[: quoted.start()] + "," + text[quoted.end() :]
        if cue and not _NAMING.match(text, cue.end()):
            end = _NAME_END.search(text, cue.end(), cue.end() + 200)
            stop = end.start() if end else min(len(text), cue.end() + 200)
            name = re.sub(r"(?i)^the ", "", text[cue.end() : stop].strip())
            if name and not is_colour(name) and not name.lower().startswith(("in ", "starting", "a ")):
                return name, text[: cue.end()] + "," + text[stop:]
    subject = _AS_SUBJECT.search(text)
    if subject and not _PRONOUN.search(subject[1]):
        return subject[1], text[: subject.start()] + text[subject.end(1) :]
    return "", text


def _tokens(text: str, context: Context) -> list[Token]:
    return [token for token in tokenize(text, context) if token.kind is not Kind.FILLER]


def _start_in(text: str, context: Context) -> str:
    """The stretch of a sentence that names the start. Of several names, it is the one after "start in" or the like."""
    tokens = _tokens(text, context)
    places = [at for at, token in enumerate(tokens) if token.kind is Kind.PLACE]
    cued = [
        at
        for at in places
        if any(token.text.startswith(("start", "begin", "based", "put")) for token in tokens[max(at - 4, 0) : at])
    ]
    if not places:
        return ""
    first = tokens[(cued or places)[0]]
    others = [tokens[at] for at in places if tokens[at].start > first.start]
    chosen = [first, *others] if not cued or _CHOICE_WORDS.search(text, first.end) else [first]
    gap = " or " if _CHOICE_WORDS.search(text, first.end) else " and "
    return gap.join(text[token.start : token.end] for token in chosen)


def settle_sign_up(sign_up: SignUp, context: Context) -> Join:
    """Raises UnsettledError with what is missing or wrong."""
    answers = {"a name": sign_up.name, "a starting territory": sign_up.territory, "a colour": sign_up.colour}
    if not context.needs_home:
        del answers["a starting territory"]
    if missing := [what for what, answer in answers.items() if not answer]:
        raise UnsettledError(f"To sign up, please also give {', '.join(missing)}. It must all be in one post.")
    choices = _choices(sign_up.territory, context) if sign_up.territory else ()
    return Join(checked_name(_unquoted(sign_up.name)), choices, _colour(sign_up))


def _unquoted(name: str) -> str:
    found = _QUOTED.fullmatch(name)
    return found[1] if found else name


def checked_name(name: str) -> str:
    if any(unicodedata.category(char) in _BARRED for char in name):
        raise UnsettledError("A nation's name cannot have control or direction characters.")
    name = " ".join(name.split())
    if not 0 < len(name) <= limits.NAME_LENGTH:
        raise UnsettledError(f"A nation's name has from 1 to {limits.NAME_LENGTH} characters.")
    return name


def _choices(answer: str, context: Context) -> tuple[str, ...]:
    tokens = _tokens(answer, context)
    named = [token for token in tokens if token.kind is Kind.PLACE] or [
        token for token in tokens[:1] if isinstance(token.value, Place)
    ]
    if not _CHOICE_WORDS.search(answer) and len({token.value.territories for token in named}) > 1:
        between = {token.kind for token in tokens if named[0].start < token.start < named[1].start}
        if Kind.AND in between:
            raise UnsettledError("It names more than one starting territory. For a second choice, say “or”.")
        named = named if between <= {Kind.COMMA, Kind.THEN, Kind.TO} else named[:1]
    places = [token.value for token in named] or [Place(answer, ())]
    return tuple(dict.fromkeys(Land(context).one(place, own=False) for place in places))


def _colour(sign_up: SignUp) -> str:
    colours = list(dict.fromkeys(colours_in(sign_up.colour, slips=True)))
    if not colours:
        raise UnsettledError(
            f"“{sign_up.colour[:40]}” is no colour that is known here. A code such as #00a86b always works."
        )
    if len(colours) > 1 and not sign_up.is_form and not _CHOICE_WORDS.search(sign_up.colour):
        raise UnsettledError("It names more than one colour.")
    return colours[0]
