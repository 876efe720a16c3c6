"""From a post's markup to the text that its writer said: no quotes, struck-out text or signature."""

import html
import re
import unicodedata

from markdown_it import MarkdownIt
from selectolax.lexbor import LexborHTMLParser, LexborNode

from orders import limits
from orders.reading import Markup, UnreadableError

UNCLOSED = "\ue000"  # follows the visible text when a quote is never closed; the quote's text comes after it

PAUSE = "🙂"  # read as any emoji is: it ends a sentence, unless an order is under way

_TIDY = str.maketrans(
    dict.fromkeys("\ufeff\u200b\u200c\u200d\u200e\u200f\u2060\u00ad\ufe0f" + UNCLOSED)
    | dict.fromkeys("\t\u00a0\u2002\u2003\u2007\u2009\u200a\u202f\u3000", " ")
    | dict.fromkeys("\r\u0085\u2028\u2029", "\n")
    | dict.fromkeys("‘’‚ʼ´", "'")
    | dict.fromkeys("“”„«»", '"')
    | {"。": ". ", "、": ", "}
    | {chr(wide): chr(wide - 0xFEE0) for wide in range(0xFF01, 0xFF5F)}  # full-width forms, from an Asian keyboard
    | dict.fromkeys(map(chr, range(0xD800, 0xE000)), "\ufffd")
)

_TAG = re.compile(r"\[(/?)([a-z][a-z0-9]{0,11}|\*|-)(?:[= :]([^\[\]\n]{0,300}))?\]", re.IGNORECASE)
_UNREAD_TAGS = {"quote", "s", "strike", "del", "sig", "signature", "img", "attach", "attachment", "media", "youtube"}
_UNREAD_TAGS |= {"poll", "-"}  # BoardGameGeek strikes out with [-]
_TITLED_TAGS = {"spoiler", "details", "hide"}
_WARNS_OFF = re.compile(
    r"^\W?(?:do not|don'?t|no) (?:open|read|look|peek|click)", re.IGNORECASE
)  # "Don't open if you are not the GM"
_LINE_TAGS = {"*", "list", "li", "ul", "ol", "hr", "br", "tr", "table", "code", "center", "heading", *_TITLED_TAGS}
_ITEM = "\ue001"  # an item starts a line, but no paragraph
_BEFORE_AN_ITEM = re.compile(r"\s{0,9}\ue001")
# vBulletin gives each cell a line.
_BETWEEN_CELLS = re.compile(r"\s{1,9}(?=\[(?:t[dh]|/tr)\b)|(?<=\[/tr\])\s{1,9}", re.IGNORECASE)
_BB_CLOSINGS = {"td": " |", "th": " |", "ispoiler": " - "}

_BLOCKS = {"p", "div", "br", "hr", "li", "ul", "ol", "tr", "table", "pre", "details", "summary", "dt", "section"}
_BLOCKS |= {f"h{level}" for level in range(1, 7)}
_CELLS = ("td", "th")
_EDGES = dict.fromkeys(("img", *_CELLS), " ") | {"q": '"'}
_CLOSINGS = {"br": "", "li": "", "tr": "", "td": " |", "th": " |"}  # where an element's end differs from its start
_STRUCK_ELEMENTS = {"s", "del", "strike"}
_UNREAD_ELEMENTS = {"script", "style", "noscript", "button", "template", "-comment", *_STRUCK_ELEMENTS}
_QUOTE_CLASSES = {"quote", "bbcodeblock--quote", "bbcode_quote", "quotecontent", "quotetitle", "ipsquote"}
_SIGNATURE_CLASSES = {"signature", "message-signature", "post-signature"}
_ADDED_CLASSES = {"onebox", "poll", "hashtag-cooked", *_SIGNATURE_CLASSES}  # the forum wrote these, and not the player

_QUOTED_LINE = re.compile(r"^ *(>(?!!)[> ]*).*", re.MULTILINE)
_ATTRIBUTION = re.compile(
    r"^[^\n.!?]{1,60} (?:wrote|said|writes|says)(?: in .{1,200})?: *(?=\n{1,2} *>(?!!))", re.IGNORECASE | re.M
)
_CODE = re.compile(r"\[code(?:=\w{1,20})?\][^\[]{0,4000}\[/code\]|```[^`]{0,4000}```", re.IGNORECASE)
_NOT_CODE = re.compile(r"(?:^|(?<=\]))>{1,3} |(?:(?<!\S)#|^ {0,9}//) [^\n`\[]*", re.MULTILINE)  # a prompt, or a comment
_DIFF_MARK = re.compile(r"^-.*\n|^\+ ", re.MULTILINE)  # a line that is taken out, or the sign of a new one
_STRUCK = re.compile(r"~~(?=[^\s~])(?:[^~\n]|\n(?!\n)|~(?!~))+~~|<(s|del|strike)>[^<]{0,2000}</\1>", re.IGNORECASE)
_SHOUTED_ENTITY = re.compile(r"&[A-Z]{2,8};")
_SPOILER_MARK = re.compile(r">!|!<|\|\|")
_SIGNATURE_RULE = re.compile(r"^(?:--|_{8,}) *$", re.MULTILINE)
_ORDERS_BELOW = re.compile(r"^\W{0,9}(?:\w+ ){0,3}orders\b", re.IGNORECASE | re.MULTILINE)
_MARKDOWN = MarkdownIt("commonmark", {"breaks": True}).enable(["strikethrough", "table"]).disable("reference")


def tidy(text: str) -> str:
    """The same text however it was typed or saved: one kind of space, quote and line end."""
    return unicodedata.normalize("NFC", text.replace("\r\n", "\n").replace("i\u0307", "i").translate(_TIDY))


def visible_text(post: str, markup: Markup) -> str:
    """Raises UnreadableError for quotes that are nested too deep."""
    post = _SHOUTED_ENTITY.sub(lambda entity: entity[0].lower(), post) if markup != "text" else post
    if markup == "html":
        post = tidy(_from_html(post))
    elif markup == "bbcode":
        post = tidy(html.unescape(post))
    # Players paste one forum's markup into another, and a quote in any of them is still a quote.
    post = _BETWEEN_CELLS.sub("", post)
    text, unclosed = _without_bbcode(_CODE.sub(_plain_code, post))
    text = _without_signature(_without_quoted_lines(text))
    text = _STRUCK.sub("", _SPOILER_MARK.sub(f" {PAUSE} ", text))
    if markup == "markdown":
        text = tidy(_from_html(_MARKDOWN.render(text)))
    return text + UNCLOSED + unclosed if unclosed else text


def _plain_code(code: re.Match[str]) -> str:
    text = _NOT_CODE.sub("", code[0])
    return _DIFF_MARK.sub("", text) if text.lower().startswith("```diff") and "\n+" in text else text


def _check_depth(depth: int) -> None:
    if depth > limits.QUOTE_DEPTH:
        raise UnreadableError(f"Quotes are nested more than {limits.QUOTE_DEPTH} deep, so the post was not read.")


def _without_bbcode(post: str) -> tuple[str, str]:
    """The text outside the unread tags, and the text of a quote that is never closed."""
    tags = list(_TAG.finditer(post))
    paired = {_tag_name(tag) for tag in tags if tag[1]} | {"quote"}
    levels: list[tuple[str, list[str]]] = [("", [])]  # the open unread tags, each with the text inside it
    done = 0
    for tag in tags:
        name = _tag_name(tag)
        if name not in paired and name not in _LINE_TAGS:
            continue  # brackets as punctuation: "[Alaska]"
        levels[-1][1].append(post[done : tag.start()])
        done = tag.end()
        if name not in _UNREAD_TAGS:
            levels[-1][1].append(_BB_CLOSINGS[name] if tag[1] and name in _BB_CLOSINGS else _stand_in(name, tag[3]))
        elif not tag[1]:
            levels.append((name, []))
            _check_depth(len(levels) - 1)
        elif any(name == opened for opened, _ in levels):
            while levels.pop()[0] != name:
                pass
            levels[-1][1].append("\n" if name == "quote" else " ")
    levels[-1][1].append(post[done:])
    return _BEFORE_AN_ITEM.sub("\n", "".join(levels[0][1])), "".join(part for _, parts in levels[1:] for part in parts)


def _tag_name(tag: re.Match[str]) -> str:
    name = tag[2].lower()
    if name == "q" and (tag[1] or tag[3] or "[/q]" in tag.string[tag.end() : tag.end() + 5000].lower()):
        return "quote"  # as BoardGameGeek writes it; a lone "[Q]" marks a question
    return name


def _stand_in(tag: str, option: str | None) -> str:
    if tag in _TITLED_TAGS and option and not _WARNS_OFF.search(option):
        return "\n" + option.strip("\"': ") + ":\n"
    if tag in ("*", "li"):
        return _ITEM
    return "\n" if tag in _LINE_TAGS else " " if tag in _CELLS else ""


def _without_quoted_lines(text: str) -> str:
    quotes = list(_QUOTED_LINE.finditer(text))
    for quote in quotes:
        _check_depth(quote[1].count(">"))
    if len(quotes) == 1 and quotes[0][1] == ">>> ":  # Discord's mark for "all that follows"
        return text[: quotes[0].start()]
    return _QUOTED_LINE.sub("", _ATTRIBUTION.sub("", text))


def _without_signature(text: str) -> str:
    """A rule with an Orders heading somewhere below it only divides the post."""
    last_heading = max((heading.start() for heading in _ORDERS_BELOW.finditer(text)), default=0)
    rule = _SIGNATURE_RULE.search(text, last_heading)
    if rule and last_heading and not text[last_heading : rule.start()].strip().count("\n"):
        rule = rule if any(map(str.isdigit, text[last_heading : rule.start()].partition(":")[2])) else None
    return text[: rule.start()] if rule and text[: rule.start()].strip() else text


def _from_html(post: str) -> str:
    parts: list[str] = []
    body = LexborHTMLParser(post).body
    waiting: list[tuple[LexborNode | str, int]] = [(body, 0)] if body else []  # each with its depth in quotes
    while waiting:
        node, depth = waiting.pop()
        if isinstance(node, str) or node.tag == "-text":
            if not depth:
                parts.append(node if isinstance(node, str) else _text_of(node))
        elif not _is_unread(node):
            quote = node.tag == "blockquote" or bool(_classes(node) & _QUOTE_CLASSES)
            _check_depth(depth + quote)
            edge = "\n" if quote or node.tag in _BLOCKS else _EDGES.get(node.tag or "", "")
            waiting.append((_CLOSINGS.get(node.tag or "", edge), depth))
            waiting.extend((child, depth + quote) for child in reversed(list(node.iter(include_text=True))))
            waiting.append((edge, depth))
    return "".join(parts)


def _text_of(node: LexborNode) -> str:
    """Line ends count, since pasted HTML often has no <br>, but not those that only lay out the tags."""
    text = node.text_content or ""
    return text.strip("\n") or " " if text.startswith("\n") else text


def _classes(node: LexborNode) -> set[str]:
    return set((node.attributes.get("class") or "").lower().split())


def _is_unread(node: LexborNode) -> bool:
    if node.tag in _UNREAD_ELEMENTS or not node.is_element_node:
        return True
    return "line-through" in (node.attributes.get("style") or "").lower() or bool(_classes(node) & _ADDED_CLASSES)
