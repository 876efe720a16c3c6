"""The ways to speak of an order above, and to say that it changes. `order` is the group that says which one."""

import re
from enum import Enum, auto


class Deed(Enum):
    DROP = auto()
    CHANGE = auto()  # by the numbers and territories that are new; a problem if they do not fit
    UNKNOWN = auto()  # it is against the order, in words that the reader does not know


def pattern(text: str) -> re.Pattern[str]:
    """Spaces count, so only a line's end and its indent are left out."""
    return re.compile(re.sub(r"\n *", "", text))


_IDLE = """so|please|just|ok|okay|yeah|fine|actually|no|hmm|edit|eta|ps|then|tbh|lol|oh|well|right|better|and|but|only
    |on reflection|let us|let me|i will|i am|i"""
_OPENS = rf"(?:^|(?<=[,:(…-] )|(?<= so )|(?<= but )|(?<= and ))(?:(?:{_IDLE}) )*+"
_ENDS = r"(?=$| [,:()…-]| (?:please|then|after all|this turn|and (?:stop|put|just|keep|send))\b)"

_NOUN = "attack|move|leg|line|order|placement|invasion|assault"
_SINGLED_OUT = rf"(?:first|second|third|middle|last|P) (?:{_NOUN}|one|bit|part|lot|stop)"
NAMED = rf"(?:the|that|this|my) (?:{_SINGLED_OUT}|(?:{_NOUN})(?: (?:to|on|into|against) P)?)|number N"
_UNITS = r"(?:those|the|that|my) N(?: (?:for|on|in|to|i gave|i put on|i put in) P)?|P N"

# Only these call off a move by its territory alone, since "Kill India!" is a battle cry.
_CALLS_OFF = "cancel|never mind|nvm|nix|scrap|scratch|scrub|skip|call off|not do|do not do|have thought better of"
_DROPS = rf"""{_CALLS_OFF}|axe|bench|bin|cancelling|cross off|cross out|cut|delete|disregard|ditch|drop|dropping|forget
    |forget about|hold off on|ignore|kill|lose|pull|pulling|remove|scrapping|shelve|skipping|strike|take back|take out
    |undo|withdraw|withdrawing|abandon|do not bother with|pretend i never \w+"""
_CHANGES = """make|change|swap|switch|replace|redo|amend|revise|revising|knock|trim|raise|up|bump|cut|lower|reduce
    |increase|give|double|dial|reroute|redirect|point|aim|move|do|send|put"""
_NO_VERB = r"""keep|roll|run|resolve|process|note|watch|mind|enjoy|love|like|hate|blame|see|consider|call|wish|hope|do
    |behold|cue|hence|for|with|in|on|as|after|before|about|is|was|of|to|at|from|by|since|because|while|when|once|until
    |also|not|all|that|yes|expect|think|need|want|remember|regret|thus|now|lost|won|made|had|did|got|said|\w+(?:ly|ed)"""
_SHOULD = r"should (?:go|be going|be|say|read|hit)|had better go|wants to be|goes (?:up|down) to|(?:is on|go to)(?= P$)"
_SLIP = r"(?:no|sorry|oops|ugh)(?: , [a-z]+ [a-z]+(?: [a-z]+)?)? ,"

_WORDINGS = {
    Deed.DROP: (
        rf"{_OPENS}(?:{_DROPS}) (?P<order>{NAMED}|(?:those|the) N (?:for|on|in|to) P){_ENDS}",
        rf"{_OPENS}(?:{_CALLS_OFF}) (?P<order>P){_ENDS}",
        rf"{_OPENS}(?:take|leave|count) (?P<order>{NAMED}|that one) "
        rf"(?:back|off(?: (?:the|my) \w+)?|out|as withdrawn){_ENDS}",
        rf"{_OPENS}(?P<order>{NAMED}) is (?:off|cancell?ed|withdrawn|scrapped){_ENDS}",
        rf"{_OPENS}(?:leave )?(?P<order>those N) (?:(?:stay )?where they are|can stay in P after all)",
        rf"{_OPENS}(?:nvm|never mind) (?:on|not|about) (?P<order>{NAMED}|P)",
        r"(?:(?<=no , )|^(?=.* alone then\b))leave (?P<order>P) alone",
        rf"{_OPENS}(?P<order>P) will not attack after all",
        rf"{_OPENS}do not bother \w+ing (?P<order>{_UNITS}|P)",
        rf"(?P<order>{NAMED}) .+ , (?:please )?(?:(?:remove|drop|cancel|scrap) it|leave it out)$",
        r"\( (?:on second thoughts?|actually) , (?P<order>)do not \)",
    ),
    Deed.CHANGE: (
        rf"{_OPENS}(?:{_CHANGES}) (?P<order>{NAMED})(?= .*[PN])",
        rf"{_OPENS}(?:{_CHANGES}) (?P<order>{_UNITS})(?= .*(?:P.* instead|not [PN]))",
        rf"{_OPENS}(?:instead of|rather than) (?P<order>{NAMED}|attacking P) ,",
        rf"{_OPENS}(?P<order>{NAMED}|{_UNITS}) (?:{_SHOULD})(?= (?:to |on |with )?[PN])",
        rf"{_OPENS}(?P<order>P) should (?:say(?= N)|(?:be|say|read|hit)(?= P))",
        rf"{_OPENS}(?P<order>P attack) (?:goes (?:up|down) to|:)(?= N)",
        rf"{_OPENS}(?:where i (?:wrote|said|typed)|for|i (?:wrote|typed)) (?P<order>P)(?= .*(?:read|meant) P$)",
        rf"{_OPENS}for (?P<order>number N) , read",
        rf"{_OPENS}swap (?P<order>P) for(?= P)",
        rf"{_OPENS}(?<=no , )(?P<order>)(?=have P do it)",
        rf"{_OPENS}(?<=let us )(?:call it|say|make the target)(?P<order>)(?= [PN](?:$| ,))",
        rf"{_OPENS}(?<=let us )say(?= N for (?P<order>P) (?:rather than|instead of))",
        r"\bwrong [a-z]+ , (?P<order>)the target is(?= P$)",
        rf"{_SLIP} not (?P<order>P)(?= , P$)",
        rf"{_SLIP}(?P<order>)(?= (?:with |send )?N(?: \))?$| put them (?:in|on) P$)",
    ),
    Deed.UNKNOWN: (
        rf"{_OPENS}(?!(?:{_NO_VERB}) )[a-z]+ (?P<order>(?:the|that|my) P (?:{_NOUN}|one))(?=$| ,| on the| back| to)",
        rf"{_OPENS}swap (?P<order>those) (?:numbers|two|amounts)(?= , actually$|$| a?round$)",
        rf"{_OPENS}add N more to (?P<order>{NAMED})",
        r"got (?P<order>those) the wrong way a?round",
    ),
}
WORDINGS = [(deed, pattern(wording)) for deed, wordings in _WORDINGS.items() for wording in wordings]

NOT_NOW = pattern(r"""\b(?:if|unless|(?<!would )(?<!can )(?<!could )you(?! know)|your|or|maybe
    |(?:next|last) (?:turn|week|round|time))\b""")
NO_NEW_PART = pattern(r"\b(?:first|before|after|ahead|number N|N (?:dice|cheers)|N(?: [a-z]+){4})\b|N %")
CHAT = pattern(r" [,:(-] (?:[^,]* )?(?:has|have|had|is|are|was|were|got|stand|stands|keep|just|stop)\b.*")
RULED_OUT = pattern(r"(?:not|instead of|rather than) (?:(?:with|to|on|in|from) )?[PN]")
