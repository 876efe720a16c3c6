"""A XenForo thread that can only be saved, and a GM who works the page as a browser would."""

import re
from dataclasses import dataclass
from datetime import datetime, timedelta
from html import escape

from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse
from selectolax.lexbor import LexborHTMLParser

from gamemaster.games import clock
from gamemaster.games.setup import founding
from tests.forums.saved import pages
from tests.games.stage import Stage

USERS = {"gm": 1, "alice": 7, "bob": 8, "carol": 9}


@dataclass
class Written:
    number: int
    author: str
    body: str
    time: datetime
    edited: datetime | None = None

    def html(self, private):
        edited = self.edited and int(self.edited.timestamp())
        html = pages.xenforo_post(self.number, self.body, self.author, USERS[self.author], edited, private)
        return re.sub(r'(data-time="[^"]*" data-timestamp=")\d+', rf"\g<1>{int(self.time.timestamp())}", html)

    def copied(self):
        head = f"{self.author}\nWarlord\nJoined Jan 5, 2020\nMessages 12\n{self.time:%b %d, %Y at %I:%M %p}"
        return f"{head}\n#{self.number}\n{self.body.replace('<br>', chr(10))}\nLike Reply\n"


def shown(bbcode):
    """As the forum would show it."""
    return re.sub(r"\[/?[a-z*]+(=[^]]*)?\]", " ", escape(bbcode)).replace("\n", "<br>")


class Board:
    def __init__(self, pretence):
        self._pretence, self.posts, self.conversations, self.a_page = pretence, [], {}, 20

    def post(self, author, body, conversation=None):
        """Posts and private messages are numbered apart, as on the forum."""
        self._pretence.time += timedelta(seconds=67)
        number = 1 + (sum(map(len, self.conversations.values())) if conversation else len(self.posts))
        post = Written(number, author, body, clock.now())
        (self.conversations.setdefault(conversation, []) if conversation else self.posts).append(post)
        return post

    def edit(self, post, body, marked=True):
        self._pretence.time += timedelta(seconds=67)
        post.body, post.edited = body, clock.now() if marked else post.edited

    def saved(self, key="thread-55"):
        """Every page of the thread."""
        cut = [self.posts[start : start + self.a_page] for start in range(0, len(self.posts), self.a_page)]
        return [
            pages.xenforo(*(post.html(False) for post in posts), number=n, count=len(cut), key=key, sent=clock.now())
            for n, posts in enumerate(cut, 1)
        ]

    def saved_conversation(self, name):
        posts = (post.html(True) for post in self.conversations[name])
        return pages.xenforo(*posts, key=f"conversation-{USERS[name]}", sent=clock.now())

    def copied(self):
        return "World at War\n" + "".join(post.copied() for post in self.posts) + "Post reply\n"


class ByHand(Stage):
    def __init__(self, gm, pretence, client, options=None, settings=None, **more):
        super().__init__(founding.create_game(gm, "The Long War", options or {}, seed="tests", **more), pretence)
        self.board, self.client, self.letters = Board(pretence), client, []
        self.address = reverse("admin:games_saved_pages", args=[self.id])
        client.force_login(gm)
        chosen = {"software": "XenForo", "gm_name": "GM", "time_zone": "UTC", "do": "start"} | (settings or {})
        self._show(client.post(reverse("admin:games_saved_settings", args=[self.id]), chosen, follow=True))
        self.paste_slips()

    def _show(self, answer):
        assert answer.status_code == 200
        self.html = answer.content.decode()
        self.page = LexborHTMLParser(self.html)
        self.text = " ".join(self.page.css_first("main").text(separator=" ").split())

    def look(self):
        self._show(self.client.get(self.address))

    def bring(self, *saved, pasted=""):
        files = [SimpleUploadedFile(f"{n}.html", page.encode()) for n, page in enumerate(saved, 1)]
        self._show(self.client.post(self.address, {"do": "read", "pages": files, "pasted": pasted}, follow=True))

    def filled(self):
        form, data = self.page.css_first("[name=revision]").parent, {}
        for field in form.css("input:not([type=radio], [type=checkbox]), input[checked], textarea"):
            value = field.text().removeprefix("\n").replace("\n", "\r\n") or field.attrs.get("value") or ""
            data.setdefault(field.attrs["name"], []).append(value)
        return data

    def press(self, action, **typed):
        assert self.page.css_first(f"button[value='{action}']"), self.text
        self._show(self.client.post(self.address, self.filled() | typed | {"do": action}, follow=True))

    def fields(self, author, /, **typed):
        """Of that author's newest card."""
        row = self.game.sightings.filter(state="new", shown_author=author).last()
        return {f"{row.pk}-{name}": value for name, value in typed.items()}

    def slips(self):
        return {box.attrs["aria-label"]: box.text() for box in self.page.css("section .slip textarea")}

    def copy_slips(self):
        slips = self.slips()
        for button in self.page.css("section [data-copy]"):
            self.client.post(self.address, {"do": f"copied {button.attrs['data-copy']}"})
        return slips

    def paste_slips(self):
        for title, text in self.copy_slips().items():
            if title.startswith("Private"):
                self.letters.append((title.split()[-1], text))
            else:
                self.board.post("gm", shown(text))

    def play_turn(self, *conversations):
        number = self.turn.number
        self.sleep_until_deadline(minutes=30)
        self.bring(*self.board.saved(), *map(self.board.saved_conversation, conversations))
        self.press("resolve")
        assert self.turn.number == number + 1, self.text

    def take(self):
        self.bring(*self.board.saved())
        self.press("confirm")

    def seat_alice_and_bob(self):
        self.board.post("alice", 'join "Red" Brazil #ff0000')
        self.board.post("bob", 'join "Blue" Argentina #0000ff')
        self.play_turn()
        self.paste_slips()
        return self
