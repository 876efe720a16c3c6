"""From pages to the wordings that we have not met before. None of them counts yet."""

from collections.abc import Sequence

from gamemaster.forums.saved import Hints, Page, Post, SavedPageError, find_marker, merge, read_page
from gamemaster.games import clock
from gamemaster.games.imports.sifting import Sifter, saved_at
from gamemaster.games.locking import RefusedError, locked
from gamemaster.games.models import Game, Sighting, Turn
from gamemaster.reports.words import counted

_QUOTABLE = 300  # how many of the latest posts a pasted quote is looked for in


def stage(game: Game, sources: Sequence[tuple[str, bytes | str]]) -> list[str]:
    """Takes each file or paste with its name, and gives what the GM must be told. A bad one does not stop the rest."""
    if game.current_turn() is None:
        raise RefusedError("The game has not started yet.")
    pages, notes = [], []
    earlier = [_as_post(row) for row in game.sightings.reverse()[:_QUOTABLE]][::-1]
    for name, source in sources:
        try:
            page = _read(game, source, earlier)
        except SavedPageError as error:
            notes.append(f"{name} was left out. {error}")
        else:
            pages.append(page)
            earlier += page.posts
            notes += page.warnings if isinstance(source, str) else [f"{name}: {each}" for each in page.warnings]
    with locked(game.pk) as game:
        turn, sifter = game.current_turn(), Sifter(game)
        assert turn
        # Saved pages first, as they tell more.
        for thread in sorted(merge(pages), key=lambda thread: thread.pages[0].pasted):
            for post in thread.posts:
                shown_on = [page for page in thread.pages if any(each.id == post.id for each in page.posts)]
                sifter.sift(post, max(shown_on, key=saved_at))
        for page in pages:
            _note_page(game, turn, page)
    if sifter.too_old:
        notes.append(f"Left out, as older than the game: {counted(sifter.too_old, 'post')}.")
    return notes


def _read(game: Game, source: bytes | str, earlier: Sequence[Post]) -> Page:
    forum = game.saved_forum
    hints = Hints(forum.zone, forum.day_first, clock.now() if isinstance(source, str) else None)
    page = read_page(source, hints, earlier)
    if page.software != forum.software:
        raise SavedPageError(f"It is from {page.software}, and this game is played on {forum.software}.")
    if not page.private and forum.thread_id and page.thread_id not in ("", forum.thread_id):
        # A game may move to a new thread, and its next report with it.
        unseen = game.slips.filter(posted_at=None, to=None).values_list("marker", flat=True)
        if not any(find_marker(page.posts, marker, forum.gm_name) for marker in unseen):
            raise SavedPageError(f"It is from another thread, “{page.title}”.")
    return page


def _note_page(game: Game, turn: Turn, page: Page) -> None:
    if page.number and not page.private:
        game.saved_pages.create(turn=turn, number=page.number, count=page.count, saved_at=saved_at(page))


def _as_post(row: Sighting) -> Post:
    return Post(row.key, row.shown_author, row.author_id, row.time, row.edited, row.body, row.shown_text)
