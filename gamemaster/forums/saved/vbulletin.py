"""vBulletin 3, 4 and 5."""

import re

from selectolax.lexbor import LexborNode

from gamemaster.forums.saved.bodies import SIGNATURES, take_body
from gamemaster.forums.saved.dates import exact, stated_zone
from gamemaster.forums.saved.found import Found
from gamemaster.forums.saved.model import Member, Page
from gamemaster.forums.saved.nodes import (
    addresses,
    ancestors,
    attribute,
    capture,
    first,
    outermost,
    page_among,
    page_by_neighbours,
    page_of,
    remove,
    words,
)

_BODY = "[id^='post_message_'], .js-post__content-text"
_NAMES = (".bigusername", ".username", ".author a", ".author", "[id^='postmenu_']")
_USER_ID = r"[?&;]u(?:serid)?=(\d+)|members?(?:\.php)?[/?](\d+)|members/[^/]*-(\d+)(?:\.html|/)"
_THREAD_ID = r"[?&;](?:t|threadid)=(\d+)|(?:showthread\.php[/?]|threads/)(\d+)|/(\d+)-[^/]*(?:/page\d+)?/?$"
_EDIT = re.compile(r"Last edited by|Geändert von|Dernière modification par|Última edición por")


def posts(root: LexborNode) -> list[LexborNode]:
    return outermost(root, "li.b-post, .b-post[data-node-id]") or list(
        filter(None, map(_post_around, outermost(root, _BODY)))
    )


def _post_around(body: LexborNode) -> LexborNode | None:
    """Styles rename classes and swap tables for lists, but the forum's scripts need these ids."""
    number = attribute(body, "id").removeprefix("post_message_")
    ids = (f"post{number}", f"post_{number}", f"edit{number}")
    return next((node for node in ancestors(body) if attribute(node, "id") in ids), body.parent)


def read_post(post: LexborNode) -> Found | None:
    remove(post, SIGNATURES)
    body = first(post, _BODY)
    if body is None:
        return None
    number = attribute(post, "data-node-id") or attribute(body, "id") or attribute(first(post, "a[id^=post]"), "id")
    _remove_plain_quotes(body)
    lines, doubts = take_body(body)
    _remove_plain_signature(post)
    name = first(post, *_NAMES)
    shown = first(post, ".postdate .date", ".b-post__timestamp", ".date", ".thead:has(a[name^=post])", ".thead")
    stamps = (attribute(post, "data-node-publishdate"), attribute(first(shown, "time"), "datetime"))
    return Found(
        id=capture(r"[1-9]\d*$", number) or _message_id(list(ancestors(post))[-1]),
        author=Member(words(name), capture(_USER_ID, attribute(name, "href"))),
        time=next(filter(None, map(exact, stamps)), words(shown)),
        edited=_edited(post),
        lines=lines,
        doubts=doubts,
    )


def read_frame(root: LexborNode, address: str) -> Page:
    message = _message_id(root)
    field = first(root, "input[name=t]", "input[name=searchthreadid]", "input[name=nodeid]")
    links = (*addresses(root, "a[href*='printthread'], .pagenav a, .pagination a"), address)
    scripts = [script.text() for script in root.css("script")]
    account = first(root, ".welcomelink a", "td.alt2 > .smallfont > strong > a[href*='member']")
    number, count = _page(root)
    return Page(
        software="vBulletin",
        private=bool(message),
        thread_id=message or capture(r"^\d+$", attribute(field, "value")) or capture(_THREAD_ID, *links),
        title=words(first(root, ".threadtitle", "h1.main-title", "td.navbar > strong", "title")),
        number=number,
        count=count,
        saved=exact(capture(r'"current_server_datetime": "(\d+)"', *scripts)),
        zone=stated_zone(words(root)),
        viewer=Member(words(account), capture(_USER_ID, attribute(account, "href"))) if account else None,
    )


def _message_id(root: LexborNode) -> str:
    """A private message is laid out as a post without a number."""
    return capture(r"pmid=(\d+)", attribute(first(root, "a[href*='do=newpm'][href*='pmid=']"), "href"))


def _remove_plain_quotes(body: LexborNode) -> None:
    """Version 3 gives quotes no class: a small label, in any language, then an inset table. Code has the label too."""
    for label in reversed(body.css("div > div:first-child:is(.smallfont, :has(> label))")):
        box = label.parent
        if box and box.mem_id != body.mem_id and box.css_first("div.smallfont + table, .alt2[style*='inset']:not(pre)"):
            box.attrs["class"] = "bbcode_quote"
        elif box and box.css_first("div.smallfont + pre"):
            label.decompose(recursive=False)
    for cell in body.css(".alt2[style*='inset']:not(pre)"):
        cell.attrs["class"] = "bbcode_quote"


def _remove_plain_signature(post: LexborNode) -> None:
    for block in reversed(post.css("div")):
        if block.mem_id != post.mem_id and block.text(deep=False).strip().startswith("________"):
            block.decompose(recursive=False)


def _edited(post: LexborNode) -> str | None:
    notes = [words(note) for note in post.css(".lastedited, .b-post__edit")]
    notes += [words(note) for note in post.css("em") if _EDIT.match(words(note)) or note.css_first(".time")]
    return re.split(r"Reason:|Grund:", notes[0])[0].rpartition(";")[2].strip() if notes else None


def _page(root: LexborNode) -> tuple[int, int]:
    if current := first(root, ".js-pagenav-current-button"):
        return page_among(current, root.css(".js-pagenav-button, .pagetotal"))
    shown = (words(node) for node in root.css(".pagenav .vbmenu_control, .pagination .popupctrl, .pagenav"))
    return next(filter(None, map(page_of, shown)), None) or page_by_neighbours(root)
