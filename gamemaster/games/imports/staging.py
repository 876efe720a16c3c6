"""From pages to the wordings that we have not met before. None of them counts yet."""

import hashlib
import re
from collections.abc import Iterator, Sequence
from datetime import datetime, timedelta

from msgspec.structs import replace

from gamemaster.forums.saved import Hints, Page, Post, SavedPageError, find_marker, merge, read_page
from gamemaster.games import clock
from gamemaster.games.imports.choosing import CLOCKS_DIFFER
from gamemaster.games.locking import RefusedError, locked
from gamemaster.games.models import Game, Sighting, Turn
from gamemaster.reports.words import counted, time_told

_QUOTABLE = 300  # how many of the latest posts a pasted quote is looked for in
_PASTED = "pasted-"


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
            notes += [f"{name}: {warning}" for warning in page.warnings]
    with locked(game.pk) as game:
        turn, sifter = game.current_turn(), _Sifter(game)
        assert turn
        # Saved pages first, as they tell more.
        for thread in sorted(merge(pages), key=lambda thread: thread.pages[0].pasted):
            for post in thread.posts:
                shown_on = [page for page in thread.pages if any(each.id == post.id for each in page.posts)]
                sifter.sift(post, max(shown_on, key=_saved_at))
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
        game.saved_pages.create(turn=turn, number=page.number, count=page.count, saved_at=_saved_at(page))


def _saved_at(page: Page) -> datetime:
    return min(page.saved or clock.now(), clock.now())


def _as_post(row: Sighting) -> Post:
    return Post(row.key, row.shown_author, row.author_id, row.time, row.edited, row.body, row.shown_text)


def _words(text: str) -> list[str]:
    """What a saved page and pasted text agree on."""
    return re.findall(r"\w+|[<>←→]", text.replace("\u200b", "").casefold())


def _minute(time: datetime | None) -> int:
    return int(time.timestamp()) // 60 if time else 0


class _Sifter:
    """Needs the lock."""

    def __init__(self, game: Game) -> None:
        self._game, self._forum = game, game.saved_forum
        self._rows = list(game.sightings.defer("body", "text"))
        self._slips = {slip.marker: slip for slip in game.slips.all()}
        self._began = min((slip.written_at for slip in self._slips.values()), default=game.created_at) - CLOCKS_DIFFER
        self.too_old = 0

    def sift(self, post: Post, page: Page) -> None:
        row = self._sighting(post, page)
        earlier = self._earlier_wordings(row)
        if self._is_known(row, earlier, page):
            return
        if page.private and self._forum.is_gm(post.author) and not row.markers:
            return  # the GM's side of a conversation gives no orders
        is_dated = not any(doubt.about == "time" for doubt in post.doubts)
        if post.time and is_dated and post.time < self._began and not row.markers:
            self.too_old += 1
            return
        if row.markers:
            self._as_ours(row, post)
        elif earlier:
            self._as_edit(row, post, earlier[-1])
        else:
            row.questions += self._questions(row, page)
        row.counts = None if row.questions else True
        row.save()
        self._rows.append(row)

    def _sighting(self, post: Post, page: Page) -> Sighting:
        key = f"{'message' if page.private else 'post'}-{post.id}"[:100]
        return Sighting(
            game=self._game,
            key=key,
            ids=[key],
            digest=hashlib.sha256(repr((_words(post.text), _minute(post.edited))).encode()).hexdigest(),
            private=page.private,
            thread_id=page.thread_id[:100],
            page=page.number,
            saved_at=_saved_at(page),
            last_saved_at=_saved_at(page),
            shown_author=post.author[:200],
            author=post.author[:200],
            author_id=post.author_id[:100],
            body=post.body,
            shown_text=post.text,
            text=post.text,
            time=post.time,
            edited=post.edited,
            markers=self._markers(post, key) if self._forum.is_gm(post.author) else [],
            questions=[doubt.question for doubt in post.doubts],
        )

    def _markers(self, post: Post, key: str) -> list[str]:
        """Our posts repeat players' lines, which raises doubts in pasted text. The first to carry a marker is ours."""
        found = {marker for row in self._rows if key not in row.ids for marker in row.markers}
        return [
            marker
            for marker in self._slips
            if marker in post.text and find_marker([post if marker in found else replace(post, doubts=())], marker)
        ]

    def _earlier_wordings(self, row: Sighting) -> list[Sighting]:
        """Gives the row their key. Pasted text has no ids, so there a post is known by its author and minute."""
        [own_id] = row.ids
        same = next((each for each in self._rows if own_id in each.ids), None)
        if same is None:
            twins = [each for each in self._of_other_kind(row) if row.time and _minute(each.time) == _minute(row.time)]
            same = min(twins, key=lambda twin: twin.digest != row.digest, default=None)
        if same is None:
            return []
        earlier = [each for each in self._rows if each.key == same.key]
        row.key, row.ids = same.key, sorted({*same.ids, own_id})
        for each in earlier:
            if each.ids != row.ids:
                each.ids = row.ids
                each.save(update_fields=["ids"])
        return earlier

    def _of_other_kind(self, row: Sighting) -> list[Sighting]:
        """The author's posts that we have only saved, if this one is pasted; and the other way round."""
        pasted = _PASTED in row.ids[0]
        return [
            each
            for each in self._rows
            if (each.private, each.shown_author) == (row.private, row.shown_author)
            and all((_PASTED in known) != pasted for known in each.ids)
        ]

    def _is_known(self, row: Sighting, earlier: list[Sighting], page: Page) -> bool:
        if not earlier:
            return False
        last = earlier[-1]
        if row.markers or last.markers:
            return set(row.markers) <= {marker for each in earlier for marker in each.markers}
        if last.digest == row.digest:
            if row.saved_at > last.last_saved_at:
                last.last_saved_at = row.saved_at
                last.save(update_fields=["last_saved_at"])
            return True
        if _minute(row.edited) != _minute(last.edited):
            return _minute(row.edited) < _minute(last.edited)
        if page.saved is None:
            return any(each.digest == row.digest for each in earlier)
        # A wording that comes back is an edit only on a page that is newer than its successor.
        met = any(each.digest == row.digest for each in earlier)
        return row.saved_at <= last.last_saved_at if met else row.saved_at < last.last_saved_at

    def _as_ours(self, row: Sighting, post: Post) -> None:
        slips = [self._slips[marker] for marker in row.markers]
        earliest = max(slip.written_at for slip in slips) - CLOCKS_DIFFER
        if row.time and row.edited and row.time < earliest:
            row.time = row.edited  # it was edited into an older post
        row.questions = []
        if any(slip.opens_id and not slip.posted_at for slip in slips):
            row.questions = [doubt.question for doubt in post.doubts if doubt.about == "time"]
            if row.time and not earliest <= row.time <= clock.now() + CLOCKS_DIFFER:
                row.questions.append("It cannot have been posted at this time. Is the time zone in the settings right?")

    def _as_edit(self, row: Sighting, post: Post, last: Sighting) -> None:
        """What the GM has settled about the post stays settled."""
        row.time = last.time or row.time
        row.author = last.author if "author" in last.corrected else row.author
        if _minute(row.edited) == _minute(last.edited):
            row.edited = last.edited
            if len(row.ids) > 1:
                row.questions.append("Saved and pasted, this post reads differently, and no edit is marked. Is it one?")

    def _questions(self, row: Sighting, page: Page) -> Iterator[str]:
        words = _words(row.text)
        if row.time and row.time > clock.now() + CLOCKS_DIFFER:
            yield "Its time is still to come. Is the time zone in the settings right?"
        if not (page.pasted or row.author_id):
            yield "A guest wrote this, and a guest can take any name. Is it really theirs?"
        for each in self._of_other_kind(row):
            if row.time and each.time and abs(row.time - each.time) < timedelta(1) and _words(each.shown_text) == words:
                when = time_told(each.time, self._forum.time_zone)
                yield f"The same words were posted on {when}. Is this a new post?"
        if any(marker in row.text for marker in self._slips):
            yield f"It has the last line of one of our posts, which only {self._forum.gm_name} makes. Is it a copy?"
        elif self._forum.is_gm(row.author) and self._resembles_a_slip(set(words)):
            yield "This looks like one of our posts without its last line. If so, skip it."

    def _resembles_a_slip(self, words: set[str]) -> bool:
        unseen = (set(_words(slip.text)) for slip in self._slips.values() if not slip.posted_at)
        return any(len(words & ours) > 0.6 * len(words | ours) for ours in unseen)
