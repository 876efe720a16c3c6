"""Reading the post of a newcomer who wants a seat in someone else's team."""

import re
from collections.abc import Sequence

from gamemaster.rules.seats import Enlist
from orders import limits
from orders.markup import UNCLOSED, tidy, visible_text
from orders.reading import Markup, UnreadableError

# Only the writer's own wish counts, so nothing else may stand before the verb.
_ASKS = re.compile(
    r"""(?:^|(?<=[.!?,;:])[ ])[ *-]{0,4}
    (?:(?:please|so|ok|okay|then|and|i|i'd|i'll|i'm|i[ ]am|would|will|like|love|want|wish|happy|to|hereby|gladly
        |let[ ]me|(?:can|could|may)[ ]i)[ ]){0,6}
    (?:(?P<enlist>enlist(?:ing)?(?:[ ]me)?)|join(?:ing)?|play(?:ing)?[ ](?:for|with|on)|(?:sign(?:[ ]me)?|signing)[ ]up
        |(?:put|add|count|deal)[ ]me(?:[ ]in|[ ]down)?|team(?=[ ]?[:=]))
    [ :=]{1,3}(?:(?:in|into|on|to|for|with|up)[ ]){0,2}(?P<rest>[^\n]{1,200})""",
    re.IGNORECASE | re.MULTILINE | re.VERBOSE,
)
_ANY_TEAM = re.compile(r"(?:any|whichever|whatever|some|a) team\b|(?:any ?one|anywhere|wherever)\b", re.IGNORECASE)
_FOUNDS = re.compile(r"#[0-9a-f]{6}\b|\bcolou?r\b", re.IGNORECASE)
_LATER = re.compile(r"\b(?:next (?:game|time|one)|if|maybe|perhaps|later|but)\b", re.IGNORECASE)
_NAME = re.compile(r'"(.{1,80})"|(?:the )?(.{1,80}?)(?=$|[.,!?;]| as | please)', re.IGNORECASE)


def read_enlistment(post: str, markup: Markup, teams: Sequence[str], roles: Sequence[str]) -> Enlist | None:
    """None for any other post, such as one that founds a team."""
    if len(post) > limits.POST_BYTES:
        return None
    post = tidy(post)
    # A canonical line is read before any markup is, since a name may be any text.
    lines = (Enlist(team, role) for team in teams for role in ("", *roles))
    if canonical := next((order for order in lines if order.line == post.strip()), None):
        return canonical
    try:
        text = visible_text(post, markup).partition(UNCLOSED)[0]
    except UnreadableError:
        return None
    for asks in _ASKS.finditer(text):
        sure = bool(asks["enlist"])
        team = _team_in(asks["rest"], teams, sure) if sure or not _FOUNDS.search(text) else None
        if team is None:
            continue
        rest = re.sub(re.escape(team), "", text[asks.start("rest") :], count=1, flags=re.IGNORECASE)
        if not _LATER.search(re.split(r"[.!?\n]", rest)[0]):
            wishes = [role for role in roles if re.search(rf"\b{role}\b", rest, re.IGNORECASE)]
            return Enlist(team, wishes[0] if len(wishes) == 1 else "")
    return None


def without_talk_of_joining(post: str, teams: Sequence[str]) -> str:
    """“Bob should join Red Army” founds no team, though it has the word “join”, a name and a colour."""
    if len(post) <= limits.POST_BYTES and not _FOUNDS.search(post):
        for team in teams:
            post = re.sub(rf"\bjoin(?:s|ing)? {_mention(team)}", "do so", post, flags=re.IGNORECASE)
    return post


def _mention(team: str) -> str:
    name = re.escape(re.sub(r"(?i)^the ", "", team))
    return rf'(?:the )?(?:team )?"?(?:the )?{name}(?!\w)'


def _team_in(words: str, teams: Sequence[str], sure: bool) -> str | None:
    """The name that these words start with; "" for any team. After “enlist”, an unknown name is one too."""
    for team in sorted(teams, key=len, reverse=True):
        if re.match(_mention(team), words, re.IGNORECASE):
            return team
    if _ANY_TEAM.match(words):
        return ""
    named = _NAME.match(words) if sure else None
    if named is None:
        return None
    name = (named[1] or named[2]).strip()
    partly = [team for team in teams if name.casefold() in team.casefold().split()]
    return partly[0] if len(partly) == 1 else name
