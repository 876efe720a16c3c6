"""A sign-up's three answers, and checking them."""

import re
import unicodedata
from dataclasses import dataclass
from itertools import islice

from orders import limits
from orders.colour_names import colours_in, is_colour
from orders.language.lexer import tokenize
from orders.language.spans import says, spans
from orders.language.tokens import Kind, Token
from orders.markup import PAUSE
from orders.names import Place
from orders.reading import Context, UnsettledError
from orders.settling.land import Land
from orders.signups.cues import CHANGES, CHOOSES, MOST_CUES, RULES_OUT, SECOND_CHOICE, TAKES_BACK, UNDECIDED
from orders.types import Join

QUOTED = re.compile(r'"([^"\n]{1,200})"')
_ORNAMENTS = re.compile(r"^(?:[)🌀-🫿☀-➿]{1,9} )| (?:xx{1,3}|[:;]-?[()dp])$", re.IGNORECASE)  # a smiley, or kisses
_TAKEN = re.compile(r"(?<!if )\b(\w{1,20})(?:'s| is) (?:already )?(?:taken|gone)", re.IGNORECASE)
_REGRET = re.compile(
    r"(?<=\w) \((?:i|we)(?: really| had|'d have)? (?:wanted|hoped|preferred|(?:actually )?live)\b[^()]{0,200}\)", re.I
)
_OUT_OF_REACH = re.compile(r"\b(?:wanted|hoped for|would have liked)\b[^.\n]{1,80}?\bbut\b[^.\n]{1,80}?\bso\b", re.I)
_RULED_OUT = re.compile(r"\banything (?:but|except) \w{1,20}", re.IGNORECASE)
_ASKED_FOR = re.compile(r"\b((?:\w{1,20} )?\w{1,20})(?: for me)?,? please\b", re.IGNORECASE)
_BARRED = {"Cc", "Cf", "Cs", "Co", "Zl", "Zp"}


@dataclass
class SignUp:
    """The answers as written. An empty one was not given."""

    name: str = ""
    territory: str = ""
    colour: str = ""
    is_form: bool = False
    undecided: bool = False  # the sentences around its territories say that none is chosen yet

    @property
    def given(self) -> int:
        return sum(map(bool, (self.name, self.territory, self.colour)))


def tokens_of(text: str, context: Context) -> list[Token]:
    return [token for token in tokenize(text, context) if token.kind is not Kind.FILLER]


def settle_sign_up(sign_up: SignUp, context: Context) -> Join:
    """Raises UnsettledError with what is missing or wrong."""
    answers = {"a name": sign_up.name, "a starting territory": sign_up.territory, "a colour": sign_up.colour}
    if not context.needs_home:
        del answers["a starting territory"]
    if missing := [what for what, answer in answers.items() if not answer]:
        raise UnsettledError(f"To sign up, please also give {', '.join(missing)}. It must all be in one post.")
    choices = _choices(sign_up, context) if sign_up.territory else ()
    return Join(checked_name(_unquoted(sign_up.name)), choices, _colour(sign_up))


def _unquoted(name: str) -> str:
    found = QUOTED.fullmatch(name)
    return found[1] if found else _ORNAMENTS.sub("", name).strip(f" ={PAUSE}") or name


def checked_name(name: str) -> str:
    if any(unicodedata.category(char) in _BARRED for char in name):
        raise UnsettledError("A nation's name cannot have control or direction characters.")
    name = " ".join(name.split())
    if not 0 < len(name) <= limits.NAME_LENGTH:
        raise UnsettledError(f"A nation's name has from 1 to {limits.NAME_LENGTH} characters.")
    return name


def _choices(sign_up: SignUp, context: Context) -> tuple[str, ...]:
    answer = sign_up.territory
    if sign_up.undecided or says(UNDECIDED, answer):
        raise UnsettledError("Please choose a starting territory. For a second choice, say “or”.")
    tokens = _last_wish(_REGRET.sub("", answer), context)
    named = [token for token in tokens if token.kind is Kind.PLACE] or [
        token for token in tokens[:1] if isinstance(token.value, Place)
    ]
    if not says(SECOND_CHOICE, answer) and len({token.value.territories for token in named}) > 1:
        between = {token.kind for token in tokens if named[0].start < token.start < named[1].start}
        if Kind.AND in between:
            raise UnsettledError("It names more than one starting territory. For a second choice, say “or”.")
        named = named if between <= {Kind.COMMA, Kind.THEN, Kind.TO} else named[:1]
    places = [token.value for token in named] or [Place(answer, ())]
    return tuple(dict.fromkeys(Land(context).one(place, own=False) for place in places))


def _last_wish(answer: str, context: Context) -> list[Token]:
    """Of "China, no wait, India" and "I wanted China, so India", only what follows the change of mind."""
    tokens = tokens_of(answer, context)
    changes = [span.end for span in spans(TAKES_BACK, answer)]
    if any(token.kind is Kind.PAST for token in tokens):
        changes += [token.end for token in tokens if token.text == "so"]
    last_change = max(changes, default=0)
    anew = [token for token in tokens if token.start >= last_change]
    return anew if any(token.kind is Kind.PLACE for token in anew) else tokens


def _colour(sign_up: SignUp) -> str:
    if (regret := _OUT_OF_REACH.search(sign_up.colour)) and (left := colours_in(sign_up.colour[regret.end() :])):
        return left[0]
    if not sign_up.is_form and (wanted := _RULED_OUT.sub("", sign_up.colour)) != sign_up.colour and colours_in(wanted):
        return _colour(SignUp(colour=wanted))
    for gone in islice(_TAKEN.finditer(sign_up.colour), MOST_CUES):
        if is_colour(gone[1]) and (others := colours_in(sign_up.colour[gone.end() :])):
            return others[0]
    change = next(spans(CHANGES, sign_up.colour), None) if sign_up.is_form or "colo" in sign_up.colour.lower() else None
    if change and (changed := colours_in(sign_up.colour[change.end :])):
        return changed[0] if says(CHOOSES, sign_up.colour[change.end :]) else changed[-1]
    refusal = next(spans(RULES_OUT, sign_up.colour), None) if sign_up.is_form else None
    colours = list(dict.fromkeys(colours_in(sign_up.colour[: refusal.start if refusal else None], slips=True)))
    if not colours:
        raise UnsettledError(
            f"“{sign_up.colour[:40]}” is no colour that is known here. A code such as #00a86b always works."
        )
    if len(colours) == 1 or sign_up.is_form or says(SECOND_CHOICE, sign_up.colour):
        return colours[0]
    phrases = (re.split(r"[,.;\n]", sign_up.colour[cue.end :], maxsplit=1)[0] for cue in spans(CHOOSES, sign_up.colour))
    chosen = {colour for phrase in islice(phrases, MOST_CUES) for colour in colours_in(phrase)}
    listed = [part for part in re.split(r"[,.;\n]", sign_up.colour) if is_colour(part)]  # "..., crimson, ..."
    chosen = chosen or {colour for part in listed for colour in colours_in(part)}
    chosen = chosen or {colour for asked in _ASKED_FOR.findall(sign_up.colour) for colour in colours_in(asked)}
    if len(chosen) != 1:
        raise UnsettledError("It names more than one colour.")
    return chosen.pop()
