import re
from pathlib import Path

import pytest

from gamemaster.play.scenario import adjudicate, adjudicate_all

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def block(page, language):
    return re.search(rf"```{language}\n(.*?)```", (ROOT / page).read_text(encoding="utf-8"), re.S)[1]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    prose = re.sub(r"```.*?```|`[^`\n]*`", "", page.read_text(encoding="utf-8"), flags=re.S)
    links = [link.partition("#")[0] for link in re.findall(r"\]\(([^)\s]+)\)", prose) if "://" not in link]
    assert [link for link in links if not (page.parent / link).exists()] == []


def test_the_readme_lists_every_page():
    readme = PAGES[0].read_text(encoding="utf-8")
    assert [page.name for page in PAGES[1:] if f"docs/{page.name}" not in readme] == []


def test_the_public_functions_work_as_shown():
    shown = {}
    exec(block("docs/architecture.md", "python"), shown)
    assert shown["result"]["receipts"][0]["orders"] == ["reinforce 3 Peru"]


def test_the_example_scenario_resolves():
    (result,) = adjudicate_all(block("docs/commands.md", "json"))
    assert result["position"]["Green"] == {"Peru": 1, "Brazil": 3}


def test_the_readmes_post_is_read_as_it_says():
    readme = PAGES[0].read_text(encoding="utf-8")
    post = re.search(r"^> (.*)", readme, re.M)[1]
    result = adjudicate({"position": {"Red": {"Alaska": 5}}, "posts": [{"by": "Red", "text": post}]})
    assert "`{}` and `{}`".format(*result["receipts"][0]["orders"]) in readme
