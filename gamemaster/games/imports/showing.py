"""What the saved-pages page shows. A GM who plays is not shown a private text unless there is a question about it."""

from typing import Any, NamedTuple

from django.db.models import Q

from gamemaster.games import clock
from gamemaster.games.imports import review
from gamemaster.games.imports.forms import MomentField, SightingForm, local
from gamemaster.games.incoming import intake
from gamemaster.games.models import Game, PostVersion, Sighting, Slip, Turn
from gamemaster.reports.words import time_told

EARLIER = 20  # slips and skipped posts

Verdict = PostVersion.Verdict


class Card(NamedTuple):
    row: Sighting
    form: SightingForm
    time: str
    verdict: str
    lines: list[str]
    problems: list[str]
    veiled: bool
    is_edit: bool


def slips_of(game: Game, unseen: Slip | None = None) -> dict[str, Any]:
    """A report that was copied comes back if the thread has been given since, and lacks it."""
    slips = game.slips.select_related("bulletin", "to")
    due = Q(copied=False) | (Q(bulletin=unseen.bulletin_id, posted_at=None) if unseen else Q())
    return {"slips": slips.filter(due), "earlier_slips": slips.exclude(due).reverse()[:EARLIER]}


def turn_of(game: Game) -> dict[str, Any]:
    outlook, forum = review.foresee(game.pk), game.saved_forum
    turn, rows = outlook.turn, review.new_sightings(game)
    has_pages = bool(rows) or turn.saved_pages.exists()
    unseen, end = outlook.unseen if has_pages else None, turn.cutoff or turn.deadline
    posted = MomentField(forum.zone, None, "It went out at")
    return slips_of(game, unseen) | {
        "turn": turn,
        "deadline": time_told(end, game.time_zone) if end else "",
        "is_due": end is not None and end <= clock.now(),
        "has_pages": has_pages,
        "outlook": outlook,
        "unseen": unseen,
        "posted_label": posted.label,
        "written": local(unseen.written_at, forum.zone) if unseen else "",
        "cards": [_card(game, row, outlook) for row in rows],
        "names": game.players.filter(is_bot=False).values_list("name", flat=True),
        "doubts": intake.doubts(turn).select_related("post__player"),
        "skipped": _skipped(game, turn),
    }


def _skipped(game: Game, turn: Turn) -> list[Sighting]:
    skipped = game.sightings.filter(state=Sighting.State.SKIPPED, last_saved_at__gte=turn.opened_at)
    return list(skipped.reverse()[:EARLIER])


def _card(game: Game, row: Sighting, outlook: review.Outlook) -> Card:
    forum, version = game.saved_forum, outlook.versions.get(row.pk)
    veiled = row.private and outlook.gm_plays
    reading = version.load_reading() if version else None
    lines = [order.line for order in reading.orders] if reading else []
    lines += [*(f"cancel {line}" for line in reading.cancels), *["undo"] * reading.undo] if reading else []
    problems = [str(problem) for problem in reading.problems] if reading else []
    time = time_told(row.time, forum.time_zone) if row.time else "no time"
    return Card(
        row=row,
        form=SightingForm(row, forum.zone, veiled=veiled and not row.questions),
        time=f"{time}, edited {time_told(row.edited, forum.time_zone)}" if row.edited else time,
        verdict=_ours(game, row) if row.markers else _verdict(row, version, outlook, bool(lines), bool(problems)),
        lines=[] if veiled else lines,
        problems=[] if veiled else problems,
        veiled=veiled,
        is_edit=game.sightings.filter(key=row.key, pk__lt=row.pk).exists(),
    )


def _ours(game: Game, row: Sighting) -> str:
    titles = "; ".join(game.slips.filter(marker__in=row.markers).values_list("title", flat=True))
    others = game.sightings.exclude(markers=[]).exclude(key=row.key).filter(time__lt=row.time or row.saved_at)
    is_repeat = any(set(row.markers) <= set(markers) for markers in others.values_list("markers", flat=True))
    return f"{titles}, posted again. The first one counts." if is_repeat else f"Found: {titles}."


def _verdict(row: Sighting, version: PostVersion | None, outlook: review.Outlook, orders: bool, problems: bool) -> str:
    if row.counts is False:
        return "skipped"
    if version is None:
        return "not read"
    if not (orders or problems):
        return "talk"
    if outlook.unseen:
        return "waits"
    if version.verdict == Verdict.COUNTED:
        return "not all understood" if problems else "orders"
    return "late" if version.verdict == Verdict.LATE else "needs a ruling"
