"""Looking things up in a page's HTML."""

import re
from collections.abc import Iterator

from selectolax.lexbor import LexborNode

from gamemaster.forums.saved import limits
from gamemaster.forums.saved.model import SavedPageError

_PAGE_OF = re.compile(r"(\d{1,5}) (?:of|von|sur|de|di|van|z|из|/) (\d{1,5})\b")


def first(root: LexborNode | None, *selectors: str) -> LexborNode | None:
    """The match of the first selector that has one."""
    return next((node for selector in selectors if root and (node := root.css_first(selector))), None)


def words(node: LexborNode | None) -> str:
    return " ".join(node.text().split()) if node else ""


def attribute(node: LexborNode | None, name: str) -> str:
    return (node.attributes.get(name) or "") if node else ""


def capture(pattern: str, *texts: str) -> str:
    """The group that matched, in the first text that matches."""
    match = next(filter(None, (re.search(pattern, text) for text in texts)), None)
    return match[match.lastindex or 0] if match else ""


def ancestors(node: LexborNode) -> Iterator[LexborNode]:
    while (parent := node.parent) and parent.is_element_node:
        yield (node := parent)


def outermost(root: LexborNode, selector: str) -> list[LexborNode]:
    """What looks like a post inside another is only that post's content."""
    nodes = {node.mem_id: node for node in root.css(selector)}
    check_count(len(nodes))
    return [node for node in nodes.values() if not any(above.mem_id in nodes for above in ancestors(node))]


def check_count(posts: int) -> None:
    if posts > limits.POSTS:
        raise SavedPageError(f"The page has over {limits.POSTS:,} posts. Give the thread a page at a time.")


def remove(root: LexborNode, selector: str) -> None:
    for node in reversed(root.css(selector)):
        if node.mem_id != root.mem_id:
            node.decompose(recursive=False)


def addresses(root: LexborNode, selector: str) -> list[str]:
    """The page's own address in each form that it gives, then those of the links selected."""
    nodes = [*root.css("link[rel=canonical], meta[property='og:url']"), *root.css(selector)]
    return [attribute(node, "href") or attribute(node, "content") or attribute(node, "action") for node in nodes]


def page_of(text: str) -> tuple[int, int] | None:
    """From "Page 2 of 5"."""
    match = _PAGE_OF.search(re.sub(r"(?<=\d)[,.](?=\d{3})", "", text))
    return (int(match[1]), int(match[2])) if match and 0 < int(match[1]) <= int(match[2]) else None


def page_by_neighbours(root: LexborNode) -> tuple[int, int]:
    """For a style with links of its own: the count is only as far as they go."""
    for rel, step in (("next", -1), ("prev", 1)):
        if page := capture(r"page[-=]?(\d{1,5})\b", *(attribute(link, "href") for link in root.css(f"[rel={rel}]"))):
            return max(int(page) + step, 1), max(int(page), int(page) + step)
    return 1, 1


def page_among(current: LexborNode | None, links: list[LexborNode]) -> tuple[int, int]:
    """From a row of numbered links."""
    shown = (re.sub(r"[,. ]", "", words(node)) for node in (current, *links))
    numbers = [int(text) if text.isdecimal() and len(text) <= 5 else 1 for text in shown]
    return numbers[0], max(numbers)
