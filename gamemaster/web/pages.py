"""The thread, cut into a page for each turn: the post that opened the turn, and all that was said until the next."""

from bisect import bisect_right
from dataclasses import dataclass

from django.core.paginator import Page, Paginator
from django.db.models import Prefetch, Q, QuerySet
from django.http import HttpRequest
from django.utils.safestring import SafeString, mark_safe

from gamemaster.games.incoming import posting
from gamemaster.games.models import Game, ThreadPost

POSTS_A_PAGE = 100


def account_of(request: HttpRequest) -> str:
    """The visitor's account in the built-in thread; blank if they have not logged in."""
    return posting.account_of(request.user) if request.user.is_authenticated else ""


def visible_posts(game: Game, account: str) -> QuerySet[ThreadPost]:
    """Every page reads the thread through this."""
    return game.thread.filter(Q(private_to="") | Q(private_to=account))


@dataclass
class Pages:
    game: Game
    account: str

    def __post_init__(self) -> None:
        openers = list(self.game.outbox.bulletins().values_list("forum_id", "result__turn__number", "result__current"))
        self._starts = [int(post_id) for post_id, _, _ in openers] or [0]
        self._titles = [_title(number, stands) for _, number, stands in openers]
        self.last = len(self._starts) - 1

    def choices(self, shown: int, *, is_over: bool) -> SafeString:
        """An <option> for each page. A template's loop over a long game's would be a fifth of the page's work."""
        titles = [*self._titles[:-1], "The end"] if is_over else self._titles
        options = (
            f'<option value="{n}"{" selected" * (n == shown)}>{title}</option>' for n, title in enumerate(titles)
        )
        return mark_safe("".join(options))

    def posts(self, page: int, part: str | None = None) -> Page[ThreadPost]:
        """A very talkative turn comes in parts, of which the last is shown unless another is named."""
        paginator = Paginator(self._on_page(page), POSTS_A_PAGE)
        return paginator.get_page(part or paginator.num_pages)

    def address_of(self, post: ThreadPost) -> str:
        page = max(bisect_right(self._starts, post.pk) - 1, 0)
        posts = self._on_page(page)
        part = posts.filter(pk__lt=post.pk).count() // POSTS_A_PAGE + 1
        is_newest = page == self.last and posts.count() <= part * POSTS_A_PAGE
        return f"{self.game.get_absolute_url()}{'' if is_newest else f'?page={page}&part={part}'}#post-{post.pk}"

    def _on_page(self, page: int) -> QuerySet[ThreadPost]:
        visible = visible_posts(self.game, self.account)
        posts = visible.filter(answers=None, pk__gte=self._starts[page])
        if page < self.last:
            posts = posts.filter(pk__lt=self._starts[page + 1])
        return posts.prefetch_related(Prefetch("replies", visible, to_attr="receipts"))


def _title(reported: int | None, stands: bool | None) -> str:
    """A page's place does not give its turn: a game may have been taken over, or rolled back."""
    if reported is None:
        return "The opening post"
    return f"Turn {reported + 1}" if stands else f"Turn {reported + 1}, rolled back"
