"""What a forum, a phone or an editor adds to a post, and which says nothing about the game."""

import re

from orders.markup import PAUSE

_FOOTER = re.compile(
    r"""^[^\w\n]{0,9} (?: last\ (?:edited|modified|updated|edit:\ \w+\ (?:\d+,|at)\ \d+)\b
                        | (?:this\ )?(?:post|message)\ (?:has\ been|was)\ edited
                        | edited\ (?:\d+\ times|\d+\ \w+\ by|\w+\ \d+(?:,\ \d+)?\ by|by\ \S+\ (?:on|at|-))
                        | (?:sent|posted)\ (?:from|via)\ my\ [^\n.:]{0,50}$ ) .*
        | \bsent\ from\ my\ (?:iphone|ipad|phone|android|samsung|galaxy|pixel|blackberry)\b[^\n.:]{0,40}$""",
    re.IGNORECASE | re.MULTILINE | re.VERBOSE,
)
_CHAT_MENTION = re.compile(r"<@[!&]?(\d{1,24})>")
_FORUM_MENTION = re.compile(r"\[user=[^\]\n]{1,40}\]@?([^\[\]\n]{1,60})\[/user\]", re.IGNORECASE)
_VOTE_TAG = re.compile(r"\[vote\]((?:end|continue)[^\[\n]{0,20})\[/vote\]", re.IGNORECASE)
_CHAT_CODE = re.compile(r"<(?:a?:\w{1,40}:|#|t:)\d{1,24}(?::\w)?>", re.IGNORECASE)
_COLOUR_CODE = re.compile(r"\x1b\[[\d;]{0,20}m", re.IGNORECASE)  # as in Discord's "ansi" blocks
_WIKI_MARKUP = re.compile(r"\[\[(?:[^\[\]|\n]{1,100}\|)?([^\[\]|\n]{1,100})\]\]|'{3}")  # a link, or bold
_KEYCAP_BULLET = re.compile(r"^ {0,9}(?:\d\ufe0f?\u20e3|[①-⑳❶-❿➀-➉])(?! ?(?:in|on|to|into|from)\b)", re.I | re.M)


def without_footers(text: str) -> str:
    """ "Last edited by ..." has numbers, and is no correction."""
    return _FOOTER.sub("", text)


def without_chat_codes(post: str) -> str:
    """Done before the markup is read, which would take these for tags or links."""
    post = _WIKI_MARKUP.sub(lambda found: found[1] or "", _COLOUR_CODE.sub("", post))
    post = _VOTE_TAG.sub(r"vote \1", post)
    post = _FORUM_MENTION.sub(lambda found: "@" + found[1].replace(" ", "_"), post)
    post = _CHAT_CODE.sub(PAUSE, _CHAT_MENTION.sub(r"@\1", post))
    first = _KEYCAP_BULLET.search(post)
    are_amounts = first is not None and first[0].strip()[0] in "23456789"  # a list would begin at 1
    return post if are_amounts else _KEYCAP_BULLET.sub("•", post)
