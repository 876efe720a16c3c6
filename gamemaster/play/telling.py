"""A game's posts and maps. Each is made from what its reader may see, with the words of the rulebooks in force."""

from collections.abc import Iterator, Sequence

from gamemaster.engine.events import Event
from gamemaster.engine.position import Position
from gamemaster.engine.steps.closing import land_to_win
from gamemaster.engine.table import Table
from gamemaster.engine.view import witnessed
from gamemaster.play.match import Match
from gamemaster.play.receipts import Receipt, receipt_blocks
from gamemaster.reports.document import Block, Bold, Bullets, Document, Heading, Line, Listing, Spoiler, paragraph
from gamemaster.reports.masthead import Masthead
from gamemaster.reports.scene import build_scene
from gamemaster.reports.sentences import Narrator
from gamemaster.reports.turn import build_report, map_block, standings_blocks, what_next
from gamemaster.reports.words import listed
from gamemaster.rules.redrisk import READING
from gamemaster.rules.seats import has_teams
from maps.scene import Scene


def turn_report(
    match: Match, before: Position, after: Position, events: Sequence[Event], masthead: Masthead
) -> Document:
    tables = match.table_for(before), match.table_for(after)
    return build_report(*tables, witnessed(events), _narrator(match, after, masthead), masthead)


def private_news(
    match: Match, after: Position, events: Sequence[Event], side: str, masthead: Masthead
) -> Document | None:
    """What a turn told one side and not the public, if anything."""
    narrator = _narrator(match, after, masthead)
    told = [event for event in witnessed(events, side) if not event.public]
    lines = [line for event in told if (line := narrator.tell(event))]
    if lines:
        public = notes(match, after)
        lines += [line for line in notes(match, after, side) if line not in public]
    return Document((Heading(f"{masthead.title}: for your eyes only"), Bullets(tuple(lines)))) if lines else None


def notes(
    match: Match, position: Position, viewer: str | None = None, players: dict[str, str] | None = None
) -> list[Line]:
    """What the rulebooks have in play, as far as the viewer may know. `players` names the people."""
    narrator = _narrator(match, position, Masthead(title="", players=players or {}))
    return narrator.notes(match.table_for(position, viewer))


def receipt_post(match: Match, position: Position, receipts: Sequence[Receipt], masthead: Masthead) -> Document:
    narrator = _narrator(match, position, masthead)
    zone = masthead.time_zone
    return Document(
        tuple(block for each in receipts for block in receipt_blocks(each, narrator.with_player(each.by), zone))
    )


def opening_post(match: Match, position: Position, masthead: Masthead) -> Document:
    table, narrator = match.table_for(position), _narrator(match, position, masthead)
    return Document(
        (
            Heading(masthead.title, 1),
            *map_block(masthead),
            *_how_to_play(match, table),
            *rules_in_force(match),
            *standings_blocks(table, narrator),
            *what_next(table, narrator, masthead),
        )
    )


def rules_in_force(match: Match) -> Iterator[Block]:
    for book in match.books:
        if rules := tuple((text,) for text in book.explain(match.options)):
            yield Heading(book.title)
            yield Bullets(rules)
        if book.examples:
            yield Listing(book.examples)
        if book.reference:
            yield Spoiler(
                "The cards", (Bullets(tuple((Bold(name), f": {text}") for name, text in book.reference.items())),)
            )
    bonuses = listed([f"{continent.name} {continent.bonus}" for continent in match.board.continents])
    yield paragraph(Bold("Continent bonuses: "), f"{bonuses}. Dotted sea lanes are borders like any other.")
    yield paragraph(" ".join(book.credit for book in match.books if book.credit))


def scene(match: Match, position: Position, events: Sequence[Event], title: str, viewer: str | None = None) -> Scene:
    table = match.table_for(position, viewer)
    goal = f"{land_to_win(table.board)} of {len(table.board.territories)} territories to win"
    if match.options["victory"] != "vote":
        goal = "last one standing wins"
    markers = [marker for book in match.books for marker in book.markers(table)]
    drawn = build_scene(table, witnessed(events, viewer), title, goal, markers)
    for book in match.books:
        drawn = book.decorate(table, drawn)
    return drawn


def example_orders(match: Match) -> tuple[str, ...]:
    """On the game's own board, from its territory with the most neighbours."""
    home = max(match.board.territories, key=lambda name: len(match.board.neighbours[name]))
    near, *_, far = match.board.neighbours[home] * 2
    return "Orders", f"Place 3 in {home}", f"Move 2 from {home} to {near}", f"Attack {far} from {home} with 5"


def _how_to_play(match: Match, table: Table) -> Iterator[Block]:
    free = table.land(None) or table.board.territories
    wishes = {
        "signup": (f"Starting territory: {free[len(free) // 2]}",),
        "draft": (f"Territories: {' or '.join(free[:3])}",),
        "deal": (),
    }
    yield Heading("How to join")
    yield paragraph("Reply with your own words in this form:")
    yield Listing(("Name: Jade Compact", *wishes[match.options["start"]], "Colour: teal"))
    if has_teams(table):
        yield paragraph("That founds a team. To take a seat in one, reply:")
        yield Listing(("Enlist in Jade Compact",))
    yield Heading("How to give orders")
    yield paragraph(f"{READING.choices[match.options['reading']]} For example:")
    yield Listing(example_orders(match))
    yield Bullets(
        (
            ("Every post with orders gets a receipt that says what was understood, with the odds of each attack.",),
            ("A later post replaces your placements or your moves, unless you write “also”. “undo” takes it back.",),
            ("Other orders: “redeem” for a set of cards, “retreat at 2” after an attack, “hold” and “resign”.",),
            ("Orders in the thread are public. Those sent in private stay secret until the turn is resolved.",),
        )
    )


def _narrator(match: Match, position: Position, masthead: Masthead) -> Narrator:
    sentences = {kind: sentence for book in match.books for kind, sentence in book.sentences.items()}
    table = match.table_for(position)
    titles = {side: title for book in match.books for side, title in book.titles(table).items()}
    return Narrator(position, sentences, [book.notes for book in match.books], masthead.players, titles)
