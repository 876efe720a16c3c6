"""Finding a sign-up in a post: as a form, as the three answers alone, or in sentences."""

import re
from dataclasses import replace
from itertools import islice

from orders import limits
from orders.colour_names import colours_in, is_colour
from orders.language.spans import after_opening, says, spans
from orders.language.tokens import Kind
from orders.reading import Context
from orders.signups import cues
from orders.signups.answers import SignUp, tokens_of
from orders.signups.cues import MOST_CUES
from orders.signups.forms import read_form
from orders.signups.naming import SENTENCE_END, name_in, up_to_its_end, without_article
from orders.signups.starting import bare_answer, is_only_a_start, start_in

_SEPARATORS = re.compile(r"[\n/|;]|,(?! ?\d)| [-–—] | \((?=\D)")
_EDIT_NOTE = re.compile(r"\bedit\b(.{1,200})", re.IGNORECASE)
_SECOND_THOUGHT = re.compile(
    r"\b(?:no,? wait|actually,? no|make that|oh,? \w{1,20}(?:'s| is) taken)\b.{1,80}\s*\Z", re.I
)
_STARRED = re.compile(r"^\\?\*(\w[^*:\n]{0,200})\s*\Z", re.MULTILINE)  # "*Iceland", as a post's last line
_SLASH_IN = re.compile(r"^(?:/in|[#/!]{1,2}join) (?!as |with )", re.IGNORECASE)
_IS_GONE = re.compile(r"\b(?:\w{1,20} )??\w{1,20}(?:'s| is| was| ha[sd])? (?:already )?(?:gone|taken|spoken for)", re.I)
_LIST_NUMBER = re.compile(r"^(?:\d[.)]|app(?:lication)?:|\[sign-?up\]) ", re.IGNORECASE)
_OWN_ROW = re.compile(r"^(.{1,200}?) {1,9}(?:<-{1,3}|←) ?(?:me|mine|that's me)\W{0,3}$", re.IGNORECASE | re.MULTILINE)
_INTRODUCTION = re.compile(r"^(?:my )?(?:entry|application|details|sign-?up)\b[^:\n]{0,30}: ", re.IGNORECASE)
_I_AM = re.compile(r"^(?:i(?:'?m| am)|mine is) ", re.IGNORECASE)
_NAME_CUES = (cues.NAMING, cues.OF_A_NATION, cues.WEAK_NAMING, cues.AS, cues.WANTS_IN)


def find_sign_up(text: str, context: Context) -> SignUp | None:
    form = read_form(text)
    if form.given == 2 and not form.name:
        lines = (line.strip(" *#") for line in islice(filter(str.strip, text.split("\n")), 2))
        form.name = next((line for line in lines if _is_a_title(line, context)), "")
    if form.given == 3 or context.holdings:
        return _as_edited(form, text, context) if form.name and form.colour else None
    text = _SLASH_IN.sub("", text)
    if own_row := _OWN_ROW.search(text):
        text = own_row[1]
    form = replace(form, name=_without_other_answers(form, context), colour=form.colour.partition(";")[0])
    prose = _prose(text, context, form)
    if not (prose and prose.given == 3 and says(cues.NAMING, text)):
        prose = _answers_alone(text, context) or prose
    if prose is None:
        return form if form.given > 1 else None
    territory, colour = form.territory or prose.territory, form.colour or prose.colour
    undecided = prose.undecided and not form.territory
    found = SignUp(form.name or prose.name, territory, colour, form.given > 0, undecided)
    note = _SECOND_THOUGHT.search(text) if found.given == 3 else None
    return _with_new_answers(found, note[0], context) if note and territory not in note[0] else found


def _without_other_answers(form: SignUp, context: Context) -> str:
    """ "Name: Okapi, based in Congo"."""
    name = up_to_its_end(form.name, context) if form.name else ""
    rest = form.name[len(name) :]
    runs_on = (not form.colour and colours_in(rest)) or (not form.territory and start_in(rest, context))
    return name if runs_on else form.name


def _is_a_title(line: str, context: Context) -> bool:
    """Whether a form's first line is the nation's name, with no label."""
    plain = 0 < len(line) <= limits.NAME_LENGTH and not set(line) & set(":!?.,=") and not context.holdings
    return (
        plain
        and not read_form(line + "\n").given
        and not _has_a_cue(line)
        and not says(cues.NO_NAME, line)
        and not says(cues.FORM, line)
    )


def _as_edited(form: SignUp, text: str, context: Context) -> SignUp:
    """A note such as "EDIT: Ural is taken, Siberia then" changes the answer that it gives anew."""
    note = _EDIT_NOTE.search(text) or _STARRED.search(text)
    if note and (cue := next(spans(cues.RENAMES, note[1]), None)):
        return replace(form, name=up_to_its_end(note[1][cue.end :].strip(), context))
    if not note or read_form(note[1]).given or not (note.re is _STARRED or says(cues.CHANGES, note[1])):
        return form
    return _with_new_answers(form, note[1], context)


def _with_new_answers(form: SignUp, note: str, context: Context) -> SignUp:
    wishes = _IS_GONE.sub("", note)
    old = {token.value.territories for token in tokens_of(form.territory, context) if token.kind is Kind.PLACE}
    places = [token for token in tokens_of(wishes, context) if token.kind is Kind.PLACE]
    new_places = [token.text for token in places if token.value.territories not in old and not token.value.region]
    had = colours_in(form.colour.partition(note)[0])
    new_colours = [colour for colour in colours_in(wishes) if colour not in had]
    if new_places:
        return replace(form, territory=" or ".join(new_places))
    return replace(form, colour=new_colours[-1]) if new_colours and not places else form


def _answers_alone(text: str, context: Context) -> SignUp | None:
    """ "Jade Compact / China / green", in any order: as one sentence among others, or as the whole post."""
    lines = list(filter(str.strip, text.split("\n")))[:MOST_CUES]
    threes = ["\n".join(lines[at : at + 3]) for at in range(len(lines) - 2)]
    stretches = [*SENTENCE_END.split(text)[:MOST_CUES], text, *threes]
    found = (_three_answers(stretch, context) for stretch in stretches)
    return None if says(cues.HEDGE, text) else next(filter(None, found), None)


def _three_answers(text: str, context: Context) -> SignUp | None:
    parts = [_LIST_NUMBER.sub("", part.strip(" .!*-)")) for part in _SEPARATORS.split(text)]
    parts = [_after_asking_in(part) for part in parts if part.lower() not in ("in", "in please")]
    parts = [_INTRODUCTION.sub("", part) for part in parts]
    parts = [bare_answer(part, context) for part in parts if part]
    if len(parts) != 3:
        return None
    lands = [part for part in parts if is_only_a_start(part, context)]
    colours = [part for part in parts if is_colour(part) and part not in lands]
    names = [part for part in parts if part not in colours + lands]
    if len(colours) == len(lands) == len(names) == 1 and not _has_a_cue(names[0]):
        return SignUp(_I_AM.sub("", names[0]).removesuffix(" here"), lands[0], colours[0])
    return None


def _after_asking_in(part: str) -> str:
    rest = after_opening(cues.WANTS_IN, part)
    return (without_article(rest[1:]) if rest != part and rest.startswith(" ") else rest).strip(" :!.")


def _has_a_cue(part: str) -> bool:
    chats = after_opening(cues.CHAT, part) != part
    return (
        chats
        or "?" in part
        or ': "' in part
        or part.lower().startswith(("with ", "for ", "if "))
        or any(says(cue, part) for cue in _NAME_CUES)
    )


def _prose(text: str, context: Context, form: SignUp) -> SignUp | None:
    name, rest = (form.name, text.replace(form.name, ",", 1)) if form.name else name_in(text, context)
    lands = start_in(rest, context)
    for land in re.split(" or | and ", lands) if lands else ():
        rest = rest.replace(land, ",")  # Peru is a colour too
    if says(cues.ANOTHER_GAME, rest):
        present = " ".join(part for part in SENTENCE_END.split(rest) if not says(cues.ANOTHER_GAME, part))
        rest = present if colours_in(present) else rest
    undecided = " or " in lands and says(cues.UNDECIDED, text)
    found = SignUp(name, lands, rest if colours_in(rest) else "", undecided=undecided)
    meant = found.given == 3 or form.given > 0 or says(cues.WANTS_IN, text)
    meant |= found.given == 2 and not name and says(cues.SETS_OUT, text)
    only_asks = not found.given and text.rstrip().endswith("?")
    return found if meant and not only_asks and not says(cues.HEDGE, text) else None
