"""From a post's HTML to the lines that its author said."""

import re

from selectolax.lexbor import LexborNode

from gamemaster.forums.saved.found import Line
from gamemaster.forums.saved.model import Doubt
from gamemaster.forums.saved.nodes import attribute, words

END_OF_FILE = "gamemaster-end"  # an element put after a file that is cut short, to see where it lands
SIGNATURES = ".signature, .message-signature, .post-signature, .signaturecontainer"

_QUOTES = "blockquote:not(.postcontent), .bbCodeBlock--quote, .bbcode_quote, .quotetitle, .quotecontent, .quote"
_STRUCK = "s, del, strike, [style*='line-through' i], .strike, .bbcode-strike"
_FURNITURE = (
    "script, style, noscript, template, iframe, svg, video, audio, button, input, select, textarea, "
    ".bbCodeBlock-title, .bbCodeBlock-expandLink, .bbCodeBlock--unfurl, .js-selectToQuoteEnd, .message-lastEdit, "
    ".codebox > p, .codebox > dt, .inline-attachment, .attachbox, .bbcode_description, .spoilbtn"
)
_SPOILER_TITLES = ".bbCodeSpoiler-button-title, summary"
_BLOCKS = {"p", "div", "hr", "li", "ul", "ol", "dl", "dt", "dd", "tr", "table", "pre", "details", "blockquote"}
_BLOCKS |= {"article", "section", "center", "fieldset", "legend", *(f"h{level}" for level in range(1, 7))}
_EDGE, _TITLE = "\x00", "\x01"  # a line ends unless one just has; the line is a spoiler's title
_SMILEY = re.compile("smil|emoji|emoticon", re.IGNORECASE)


def take_body(body: LexborNode) -> tuple[list[Line], list[Doubt]]:
    """Read the body and take it out of the page, so that nothing typed in it can pass for another field."""
    cut_short = body.css_first(END_OF_FILE) is not None
    text = re.sub(f"(?: ?{_EDGE})+ ?", _EDGE, re.sub(" +", " ", _flatten(body)))
    text = re.sub(f"\n?{_EDGE}", "\n", text)
    body.decompose(recursive=False)
    lines = [line.strip() for line in re.sub(r"\n\s*\n", "\n\n", text.strip()).split("\n")]
    doubts = [Doubt("text", "The file ends in the middle of this post. What is the rest?")] if cut_short else []
    return [Line(line[1:], "title") if line.startswith(_TITLE) else Line(line) for line in lines], doubts


def _flatten(body: LexborNode) -> str:
    stand_ins = _stand_ins(body)
    parts: list[str] = []
    waiting: list[tuple[LexborNode | str, bool]] = [(body, False)]  # each with whether its line ends count
    while waiting:
        node, verbatim = waiting.pop()
        if isinstance(node, str):
            parts.append(node)
        elif node.is_text_node:
            parts.append(re.sub(r"[^\S\n]|\x01" if verbatim else r"[\s\x01]", " ", node.text_content or ""))
        elif node.mem_id in stand_ins:
            parts.append(stand_ins[node.mem_id])
        elif node.is_element_node:
            edge = _EDGE if node.tag in _BLOCKS else " " if node.tag in ("td", "th") else ""
            children: list[LexborNode | str] = [edge, *node.iter(include_text=True), edge]
            waiting.extend((child, verbatim or node.tag == "pre") for child in reversed(children))
    return "".join(parts)


def _stand_ins(body: LexborNode) -> dict[int, str]:
    """The text that takes the place of each element whose own is not read."""
    stand_ins = {node.mem_id: "\n" for node in body.css("br")}
    stand_ins |= {node.mem_id: _smiley(node) for node in body.css("img")}
    for node in body.css(f"{_QUOTES}, {SIGNATURES}, {_STRUCK}, {_FURNITURE}"):
        stand_ins[node.mem_id] = _EDGE if node.tag in _BLOCKS else "\n" if node.css_first("br") else ""
    for node in body.css(".bbCodeSpoiler-button, summary"):
        if title := words(node.css_first(_SPOILER_TITLES)).rstrip(":"):
            stand_ins[node.mem_id] = f"{_EDGE}{_TITLE}{title}{_EDGE}"
    return stand_ins


def _smiley(image: LexborNode) -> str:
    """An arrow may be an emoji, and a forum turns the "8)" of "(with 8)" into a face. A file's name says nothing."""
    shown = attribute(image, "alt")
    drawn = _SMILEY.search(attribute(image, "class") + attribute(image, "src")[:200])
    return " ".join(shown.split()) if shown and (drawn or not re.search(r"\w\w", shown)) else " "
