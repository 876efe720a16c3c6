"""The ways to speak of an order above, and to say that it changes. `order` is the group that says which one."""

import re
from enum import Enum, auto


class Deed(Enum):
    DROP = auto()
    CHANGE = auto()  # by the numbers and territories that are new; a problem if they do not fit
    UNKNOWN = auto()  # a command about it, whose verb the reader does not know


_IDLE = """so|please|just|ok|okay|yeah|fine|actually|no|hmm|edit|eta|ps|then|tbh|lol|oh|well|right
    |better|and|but|only|on reflection|let us|let me|i will|i am|i"""
_OPENS = rf"(?:^|(?<=[,:(…-] )|(?<= so )|(?<= but )|(?<= and ))(?:(?:{_IDLE}) )*+"
_ENDS = r"(?=$| [,:()…-]| (?:please|then|after all|and|this turn)\b)"
_RANK = "first|second|third|middle|last"
_NOUN = "attack|move|leg|line|order|placement|invasion|assault"
_LOOSE_NOUN = "one|bit|part|lot|stop"
_WHICH = rf"(?:(?:{_RANK}) |P )(?:{_NOUN}|{_LOOSE_NOUN})|(?:{_NOUN})(?: (?:to|on|into|against) P)?"
NAMED = rf"(?:the|that|this|my) (?:{_WHICH})|number N"
_UNITS = r"(?:those|the|that|my) N(?: (?:for|on|in|to|i gave|i put on|i put in) P)?|P N"
_DROP = """ax|axe|bin|cancel|cancelling|cross off|cross out|cut|delete|ditch|drop|dropping|forget
    |forget about|hold off on|ignore|disregard|lose|bench|kill|never mind|nvm|nix|pull|pulling|remove
    |scrap|scrapping|scratch|scrub|shelve|skip|skipping|strike|take back|take out|undo|withdraw
    |withdrawing|call off|abandon|not do|do not do|do not bother with|pretend i never \\w+
    |have thought better of"""
_CHANGE = """make|change|swap|switch|replace|redo|amend|revise|revising|knock|trim|raise|up|bump|cut
    |lower|reduce|increase|give|double|dial|reroute|redirect|point|aim|move|do|send|put"""
_NO_CHANGE = """keep|roll|run|resolve|process|note|watch|mind|enjoy|love|like|hate|blame|see|consider
    |call|wish|hope|hence|for|with|in|on|as|if|after|before|about|is|was|of|to|at|from|by|since
    |because|while|when|once|until|also|not|all|that|maybe|expect|think|need|want|remember|regret
    |promised|lost|won|made|had|did|got|said|thus|hopefully|now"""
_IS_OFF = r"(?:is|was) (?:off|cancelled|canceled|withdrawn|scrapped|a mistake)|(?:can )?stay (?:where|in P|home)"
_SHOULD = r"should (?:go|be going|be|say|read|hit)|had better go|wants to be|goes (?:up|down) to|(?:is on|go to)(?= P$)"
_SLIP = r"(?:no|sorry|oops|ugh)(?: , [a-z]+ [a-z]+(?: [a-z]+)?)? ,"

_WORDINGS = {
    Deed.DROP: (
        rf"{_OPENS}(?:{_DROP}) (?P<order>{NAMED}|P){_ENDS}",
        rf"{_OPENS}(?:{_DROP}) (?P<order>(?:those|the) N (?:for|on|in|to) P){_ENDS}",
        rf"{_OPENS}(?:take|leave|count) (?P<order>{NAMED}|that one) (?:back|off|out|as withdrawn)\b",
        rf"{_OPENS}(?P<order>{NAMED}|those N) (?:{_IS_OFF})",
        rf"{_OPENS}(?:nvm|never mind) (?:on|not|about) (?P<order>{NAMED}|P)",
        rf"{_OPENS}leave (?P<order>those N) where they are",
        rf"{_OPENS}leave (?P<order>P) alone{_ENDS}",
        rf"{_OPENS}no attack on (?P<order>P) (?:then|after all)$",
        rf"{_OPENS}(?P<order>P) will not attack after all",
        rf"{_OPENS}do not bother \w+ing (?P<order>{_UNITS}|P)",
        rf"(?P<order>{NAMED}) .+ , (?:please )?(?:remove|drop|cancel|scrap) it$",
        r"\( (?:on second thoughts?|actually) , (?P<order>)do not \)",
    ),
    Deed.CHANGE: (
        rf"{_OPENS}(?:{_CHANGE}) (?P<order>{NAMED})(?= .*[PN])",
        rf"{_OPENS}(?:{_CHANGE}) (?P<order>{_UNITS})(?= .*(?:P.* instead|not [PN]))",
        rf"{_OPENS}(?:instead of|rather than) (?P<order>{NAMED}|attacking P) ,",
        rf"{_OPENS}(?P<order>{NAMED}|{_UNITS}|P) (?:{_SHOULD})(?= (?:to |on |with )?[PN])",
        rf"{_OPENS}(?P<order>P attack) (?:goes (?:up|down) to|:)(?= N)",
        rf"{_OPENS}(?:where i (?:wrote|said|typed)|for|i (?:wrote|typed)) (?P<order>P)(?= .*(?:read|meant) P$)",
        rf"{_OPENS}for (?P<order>number N) , read",
        rf"{_OPENS}swap (?P<order>P) for(?= P)",
        rf"{_OPENS}(?<=no , )(?P<order>)(?=have P do it)",
        rf"{_SLIP} not (?P<order>P)(?= , P$)",
        rf"{_OPENS}(?<=let us )(?:call it|say|make the target)(?P<order>)(?= [PN](?:$| ,))",
        rf"{_OPENS}(?<=let us )say(?= N for (?P<order>P) (?:rather than|instead of))",
        rf"{_OPENS}(?:double|halve|change) (?:it|that) to(?P<order>)(?= [PN])",
        rf"{_SLIP}(?P<order>)(?= (?:with |send )?N(?: \))?$| put them (?:in|on) P$)",
    ),
    Deed.UNKNOWN: (
        rf"{_OPENS}(?!(?:{_NO_CHANGE}) )[a-z]+ (?P<order>(?:the|that|my) P (?:{_NOUN}|one))\b",
        rf"{_OPENS}swap (?P<order>those) (?:numbers|two|amounts)(?= , actually$|$| round$| around$)",
        rf"{_OPENS}add N more to (?P<order>{NAMED})",
        r"got (?P<order>those) the wrong way a?round",
    ),
}


def pattern(text: str) -> re.Pattern[str]:
    """Spaces count, so only a line's end and its indent are left out."""
    return re.compile(re.sub(r"\n *", "", text))


WORDINGS = [(deed, pattern(each)) for deed, all_ in _WORDINGS.items() for each in all_]

NOT_NOW = pattern(r"""\b(?:if|unless|(?<!would )(?<!can )(?<!could )you(?! know)|your|or|maybe
    |(?:next|last) (?:turn|week|round|time))\b""")
CHAT = re.compile(r" [,:(-] (?:[^,]* )?(?:has|have|had|is|are|was|were|got|stand|stands|keep|just|stop)\b.*")
RULED_OUT = re.compile(r"(?:not|instead of|rather than) (?:(?:with|to|on|in|from) )?[PN]")
