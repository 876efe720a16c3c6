"""The net under the wordings. A change of mind can be put in any words, but its parts give it away:
a number that counts nothing else, a new place for the same units, or a word against an order that it names.
"""

import re
from collections.abc import Iterator, Sequence

from orders.revising.outlines import Outline, Part
from orders.revising.wordings import NAMED, Deed, pattern
from orders.settling.corrections import ends_of
from orders.types import Move, Reinforce

_CLAUSE = re.compile(r"(?:(?!(?:[,:()…-]|so|but|because|since|as|while|which|when)(?: |$))\S+(?: |$))+")
_OF_OTHER_THINGS = pattern(r"""\b(?:he|his|him|she|her|they are|their|your|red|blue|green|yellow|orange|purple|pink
    |teal|has|had(?! better)|was(?! supposed)|were|lost|left|leaves|nearly|almost|turn N|retreat|behind|might|may|maybe
    |or|(?:next|last) (?:turn|week|round|time)|if(?! it is not too late)|would(?! like| you)|could(?! you)
    |N (?:turns|dice|cards|territories))\b""")
_ORDER = pattern(rf"""\b(?:the attack from P|{NAMED}|(?:the |that )?P (?:attack|party|pair|guys|share|chap|target)
    |the reinforcements)\b""")
_POLITE = r"(?: (?:please|then|actually|instead|now|sorry|gm))*$"
_OPENS = r"^(?:(?:ok|okay|please|just|can you|could you|let us|actually) )*"
_RESIZES = r"(?:up|dial|cut|knock|bump|drop|trim|double|change|raise|lower) (?:it|that|the(?: \w+){1,2})"
_NEW_NUMBER = pattern(rf"""(?:\b(?:it|that|attack|move|share)(?: will| is)? (?:(?:needs|ought|have|has) to|to|should) be
    |\bP should (?:only )?(?:get|send)|\bsupposed to say|\bwrite in|\battack goes with
    |{_OPENS}(?:call it|only send|go with|read|{_RESIZES}(?: up| down| back)? to)) (?P<new>N){_POLITE}""")
_BARE_NUMBER = pattern(rf"{_OPENS}(?:(?:only|with|use|send|say) )?(?P<new>N)(?: on the attack)?{_POLITE}")
_TURNS_ROUND = pattern(r"""\b(?:hmm+|no|sorry|oops|(?:screw|sod) it|i lied|tell a lie|check that|hold (?:on|up)|wait
    |you know what|overkill|too many|not everything(?: then)?|is plenty(?: for that attack)?) [,…-] $""")
_NEW_PLACE = pattern(rf"""(?:\b(?:should|can|ought to|needs to|had better) (?:go|come|start) (?:to|into|from|out of)
    |\battack starts from|\bwant that coming from|\breinforcements belong in|^that should say
    |{_OPENS}(?:reroute|redirect|change|switch) (?:that|it) to|\b(?:go to|goes for|have them hit)(?= P instead))
    \ (?P<new>P){_POLITE}""")
_GOES_ON = pattern(r"\bgo to P$")
_CALLED_OFF = pattern(r"""\b(?:cancell?ed|withdrawn|calling off|(?:pull|delete|scrap|drop|cancel) it|do not run it
    |not happening|in the bin|take it off|leave that order out)\b""")
_NO_ATTACK = pattern(r"""(?:^no (?:attack on P|P attack|attack there)|\b(?:not attacking|will not attack) P
    |\bP is not attacking|\b(?:never mind|chickened out of) P)(?: (?:then|after all|now))?$""")
_STAYS = pattern(r"""\b(?:stays? (?:home|where)|where they are|sit this one out|except the|another day
    |out of it|a no)\b""")
_DOUBTS = pattern(r"\b(?:actually|after all|nope|instead|better|let us|keep all|leave|no - go)\b")

_Hint = tuple[Deed, list[Part], list[Part]]  # what it does, the words that say to which order, and those that are new


def hint_in(outline: Outline, above: Sequence[Move | Reinforce]) -> _Hint | None:
    clauses = list(_clauses(outline))
    named = next((clause.within(found) for clause in clauses if (found := _ORDER.search(clause.shape))), [])
    ends = {name for order in above for name in ends_of(order)}
    places = [part for clause in clauses for part in clause.parts if part.value in ends][:1]
    for clause in clauses:
        if found := _NO_ATTACK.search(clause.shape):
            about = [part for part in clause.within(found) if part.shape == "P"] or places
            return (Deed.DROP, [Part("attack", 0, 0), *about], []) if about else None
        if (found := _CALLED_OFF.search(clause.shape)) and (named or (places and " it" in found[0])):
            return Deed.DROP, named or [Part("move", 0, 0), *places], []
        if _STAYS.search(clause.shape) and (named or places) and _DOUBTS.search(outline.shape):
            return Deed.UNKNOWN, [Part("move", 0, 0), *(named or places)], []
    return _new_part(outline, clauses, named, above)


def _clauses(outline: Outline) -> Iterator[Outline]:
    """Those that may be about the writer's orders for this turn."""
    for found in _CLAUSE.finditer(outline.shape):
        if (found.start() == 0 or outline.shape[found.start() - 1] == " ") and not _OF_OTHER_THINGS.search(found[0]):
            yield Outline(outline.within(found))


def _new_part(
    outline: Outline, clauses: list[Outline], named: list[Part], above: Sequence[Move | Reinforce]
) -> _Hint | None:
    old = {part for order in above for part in (order.amount, *ends_of(order))}
    for clause in reversed(clauses):
        found = _NEW_NUMBER.search(clause.shape) or _NEW_PLACE.search(clause.shape) or _after_a_turn(clause, outline)
        if found:
            new = clause.within(found, "new")[0]
            known = [part for each in clauses for part in each.parts if part is not new and part.value in old]
            if not (named or any(part.shape == "N" for part in known)) and _GOES_ON.search(clause.shape):
                return None  # "The survivors can go to China"
            return Deed.CHANGE, named or known[:1], [*clause.between(0, found.start("new"))[-1:], new]
    return None


def _after_a_turn(clause: Outline, outline: Outline) -> re.Match[str] | None:
    """ "Screw it, 18": a number by itself is a new amount only after such words, and with no talk before them."""
    before = "".join(f"{part.shape} " for part in outline.parts if part.end <= clause.start)
    turns = _TURNS_ROUND.search(before) and not _OF_OTHER_THINGS.search(before) and " at N " not in before
    return _BARE_NUMBER.search(clause.shape) if turns else None
