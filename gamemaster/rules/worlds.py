"""Several copies of the board, joined in a ring or in parallel."""

from collections.abc import Iterator

from gamemaster.rules.rulebook import Option, Options, Rulebook

COUNT = Option("worlds", "Worlds", "Each copy of the board has room for more players.", 1, range=(1, 6), fixed=True)
LINK = Option(
    "world_link",
    "Ways between worlds",
    "A ring keeps the worlds apart; in parallel, no territory is safe.",
    "ring",
    {
        "ring": "Each Kamchatka borders the next board's Alaska instead of its own; the last leads to the first.",
        "parallel": "Each territory borders its namesake on every other board.",
    },
    fixed=True,
)


def _explain(options: Options) -> Iterator[str]:
    if options["worlds"] > 1:
        yield (
            f"There are {options['worlds']} boards, lettered from A. Write the letter after a name: “Alaska B”."
            f" {LINK.meaning(options)}"
        )
        yield "Continents count board by board. The deck and the share of land that wins cover all the boards."


WORLDS = Rulebook(
    name="worlds",
    title="Several worlds",
    summary="Copies of the board.",
    options=(COUNT, LINK),
    explain=_explain,
)
