"""Which posts are new or changed, which are ours, and what the GM must be asked about them."""

import hashlib
import re
from collections.abc import Iterator
from datetime import datetime, timedelta

from msgspec.structs import replace

from gamemaster.forums.saved import Page, Post, find_marker
from gamemaster.games import clock
from gamemaster.games.imports.choosing import CLOCKS_DIFFER
from gamemaster.games.models import Game, Sighting
from gamemaster.reports.words import time_told

_PASTED = "pasted-"


def saved_at(page: Page) -> datetime:
    return min(page.saved or clock.now(), clock.now())


def _words(text: str) -> list[str]:
    """What a saved page and pasted text agree on."""
    return re.findall(r"\w+|[<>←→]", text.replace("\u200b", "").casefold())


def _minute(time: datetime | None) -> int:
    return int(time.timestamp()) // 60 if time else 0


def _is_dated(post: Post) -> bool:
    return not any(doubt.about == "time" for doubt in post.doubts)


def _may_date_from(row: Sighting, time: datetime) -> bool:
    """Loosely, as it may have been dated by “5 minutes ago”."""
    return row.time is None or "time" in row.corrected or abs(row.time - time) < timedelta(hours=1)


class Sifter:
    """Needs the lock."""

    def __init__(self, game: Game) -> None:
        self._game, self._forum = game, game.saved_forum
        self._rows = list(game.sightings.defer("body", "text"))
        self._slips = {slip.marker: slip for slip in game.slips.all()}
        self._began = min((slip.written_at for slip in self._slips.values()), default=game.created_at) - CLOCKS_DIFFER
        self.too_old = 0

    def sift(self, post: Post, page: Page) -> None:
        row = self._sighting(post, page)
        earlier = self._earlier_wordings(row, post)
        if self._is_known(row, earlier, page):
            return
        if page.private and self._forum.is_gm(post.author) and not row.markers:
            return  # the GM's side of a conversation gives no orders
        if post.time and _is_dated(post) and post.time < self._began and not row.markers:
            self.too_old += 1
            return
        if row.markers:
            self._as_ours(row, post)
        elif earlier:
            self._as_edit(row, earlier[-1])
        else:
            row.questions += self._questions(row, page)
        row.counts = None if row.questions else True
        row.save()
        self._rows.append(row)

    def _sighting(self, post: Post, page: Page) -> Sighting:
        key = f"{'message' if page.private else 'post'}-{post.id}"[:90]
        return Sighting(
            game=self._game,
            key=key,
            ids=[key],
            digest=hashlib.sha256(repr((_words(post.text), _minute(post.edited))).encode()).hexdigest(),
            private=page.private,
            thread_id=page.thread_id[:100],
            page=page.number,
            saved_at=saved_at(page),
            last_saved_at=saved_at(page),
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

    def _earlier_wordings(self, row: Sighting, post: Post) -> list[Sighting]:
        """Gives the row their key, or else one that no other post has."""
        [own_id], same = row.ids, self._same_post(row, post)
        if same is None:
            if any(each.key == row.key for each in self._rows):
                row.key += f"-{len(self._rows)}"
            return []
        earlier = [each for each in self._rows if each.key == same.key]
        row.key, row.ids = same.key, sorted({*same.ids, own_id})
        for each in earlier:
            if each.ids != row.ids:
                each.ids = row.ids
                each.save(update_fields=["ids"])
        return earlier

    def _same_post(self, row: Sighting, post: Post) -> Sighting | None:
        """Pasted text has only made-up ids, which a deletion shifts. There, the author and the time tell."""
        [own_id] = row.ids
        same_id = [each for each in self._rows if own_id in each.ids]
        if _PASTED in own_id and row.time and _is_dated(post):
            alike = [each for each in self._by_its_author(row) if each.digest == row.digest]
            same_id = [
                *(each for each in alike if _minute(each.time) == _minute(row.time)),
                *(each for each in same_id if _may_date_from(each, row.time)),
            ]
        twins = [each for each in self._of_other_kind(row) if row.time and _minute(each.time) == _minute(row.time)]
        return next(iter(same_id or sorted(twins, key=lambda twin: twin.digest != row.digest)), None)

    def _by_its_author(self, row: Sighting) -> list[Sighting]:
        return [each for each in self._rows if (each.private, each.shown_author) == (row.private, row.shown_author)]

    def _of_other_kind(self, row: Sighting) -> list[Sighting]:
        """The author's posts that we have only saved, if this one is pasted; and the other way round."""
        pasted = _PASTED in row.ids[0]
        return [each for each in self._by_its_author(row) if all((_PASTED in known) != pasted for known in each.ids)]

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

    def _as_edit(self, row: Sighting, last: Sighting) -> None:
        """What the GM has settled about the post stays settled."""
        row.time, row.saved_at = last.time or row.time, max(row.saved_at, last.saved_at)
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
        same_id = [each for each in self._rows if row.ids[0] in each.ids]
        for each in {*self._of_other_kind(row), *same_id}:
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
