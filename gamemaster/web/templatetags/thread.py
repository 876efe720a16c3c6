from datetime import datetime

from django import template
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe
from markdown_it import MarkdownIt

from gamemaster.games.models import ThreadPost
from gamemaster.reports.document import Document
from gamemaster.reports.markup import render

register = template.Library()

# No raw HTML, and no pictures: one would tell its host who reads the thread.
_MARKDOWN = MarkdownIt("commonmark", {"html": False, "breaks": True}).enable("strikethrough").disable("image")


@register.filter
def body(post: ThreadPost) -> SafeString:
    """Our own posts are HTML in which players' text is already escaped."""
    return mark_safe(_MARKDOWN.render(post.text) if post.account else post.text)


@register.filter
def moment(time: datetime) -> SafeString:
    """In UTC; the page's script turns it into the reader's own time."""
    return format_html('<time datetime="{}">{}</time>', time.isoformat(), f"{time.day} {time:%b %H:%M} UTC")


@register.filter
def as_html(document: Document) -> SafeString:
    return mark_safe(render(document, "html"))
