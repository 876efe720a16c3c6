"""Players' text stays text in every dialect, and a long post loses nothing by being cut."""

import re
from io import BytesIO
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt
from PIL import Image

from gamemaster.forums.kinds import CONNECTORS
from gamemaster.forums.pictures import fitted
from gamemaster.reports import dialects
from gamemaster.reports.document import Bold, Bullets, Code, Document, Grid, Heading, Listing, Name, Spoiler, paragraph
from gamemaster.reports.markup import BBCode
from gamemaster.reports.splitting import split

NAMES = [
    "[/b][img]http://x.example/a.png[/img]",
    "[/icode][/code][/spoiler][/details][url=x]",
    "@everyone <@123> :smile:",
    "<script>x</script>",
    "a``` ![x](y) ``` `b",
    "a\r\r# b\n> c",
    "a | b",
    '"]evil.example',
]


def everywhere(text):
    rows = ((Name(text, "#ff0000"), Code(text)),)
    inner = (Heading(text), paragraph(text, " ", Bold(text)), Grid(("a", "b"), rows), Bullets(((Code(text),),)))
    return (Spoiler(text, (*inner, Listing((text,)))),)


def tags(dialect, text):
    written = dialect.blocks(everywhere(text))
    if isinstance(dialect, BBCode):
        return re.findall(r"\[(/?[a-z*]+)", written)
    found = re.findall(r"<(\w+)", MarkdownIt("commonmark").enable("table").render(written))
    return sorted(set(found) - {"table", "thead", "tbody", "tr", "th", "td"})


@pytest.mark.parametrize("kind", CONNECTORS)
def test_a_name_adds_no_tag_mention_or_link(kind):
    dialect = CONNECTORS[kind].manners.dialect
    for name in NAMES:
        assert tags(dialect, name) == tags(dialect, "plain"), name
        assert not re.search(r"@\w|:smile|\w\.example", dialect.line((name, Bold(name), Name(name))))


def test_no_backtick_stands_in_a_discord_fence():
    assert dialects.Discord().blocks([Listing(("```",)), paragraph(Code("`"))]).count("`") == 8


def cut(blocks, longest):
    write = dialects.XenForo().blocks
    return [write(part.blocks) for part in split(Document(tuple(blocks)), lambda some: len(write(some)) <= longest)]


def test_a_post_is_cut_before_a_heading_and_a_table_repeats_its_header():
    first, second = cut([paragraph("a" * 60), Heading("Battles"), paragraph("b" * 60)], 100)
    assert (first, second) == ("a" * 60, "[b]Battles[/b]\n\n" + "b" * 60)
    parts = cut([Grid(("Nation",), (("Red",),) * 20)], 200)
    assert all(part.startswith("[table]\n[tr][th]Nation") and part.endswith("[/table]") for part in parts)


words = st.text("123 ", min_size=1, max_size=60) | st.integers(1, 3).map(lambda count: "12345" * 40 * count)
lines = st.lists(words | st.builds(Bold, words), min_size=1, max_size=3).map(tuple)
plain = st.one_of(
    st.builds(Heading, words),
    lines.map(lambda line: paragraph(*line)),
    st.builds(Bullets, st.lists(lines, min_size=1, max_size=6).map(tuple)),
    st.builds(Listing, st.lists(words, min_size=1, max_size=6).map(tuple)),
    st.builds(Grid, st.just(("a", "b")), st.lists(st.tuples(words, words), min_size=1, max_size=6).map(tuple)),
)


@settings(max_examples=30, deadline=None)
@given(st.lists(plain | st.builds(Spoiler, st.just("More"), st.lists(plain, min_size=1).map(tuple)), min_size=1))
def test_every_part_fits_and_nothing_is_lost_or_moved(blocks):
    parts = cut(blocks, 150)
    assert all(0 < len(part) <= 150 for part in parts)
    assert re.findall(r"\d", "".join(parts)) == re.findall(r"\d", cut(blocks, 10**9)[0])


def test_a_map_is_made_small_enough():
    file = BytesIO()
    Image.frombytes("RGB", (200, 100), Random(1).randbytes(60_000)).save(file, "PNG")
    small = fitted(file.getvalue(), 10_000)
    assert len(small) <= 10_000
    assert Image.open(BytesIO(small)).width > 80
