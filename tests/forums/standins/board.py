"""What the stand-ins share: a forum's contents, its faults, and a real HTTP server on loopback."""

import json
import re
import threading
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from email import message_from_bytes
from email.utils import format_datetime
from http.cookies import SimpleCookie
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import count
from urllib.parse import parse_qs, urlsplit

from gamemaster.games import clock

US, SECRET = "gmbot", "s3cret-of-the-bot"
MEMBERS = {name: number for number, name in enumerate((US, "red", "blue", "green", "gm"), 2)}
NAMES = {number: name for name, number in MEMBERS.items()}


@dataclass
class Post:
    id: int
    author: str
    text: str
    time: datetime
    room: int | None = None  # None for the thread
    edited: datetime | None = None
    held: bool = False
    deleted: bool = False
    picture: bytes | None = None

    @property
    def uid(self):
        return MEMBERS[self.author]


@dataclass
class Room:
    id: int
    title: str
    members: list[str]


@dataclass
class Reply:
    body: object = ""
    status: int = 200
    headers: dict = field(default_factory=dict)


class Refusal(Exception):  # noqa: N818
    def __init__(self, *reply):
        self.reply = Reply(*reply)


class Request:
    def __init__(self, handler):
        url = urlsplit(handler.path)
        self.method, self.path, self.headers = handler.command, url.path, handler.headers
        self.lists = parse_qs(url.query)
        self.query = {name: values[-1] for name, values in self.lists.items()}
        self.cookies = {name: each.value for name, each in SimpleCookie(self.headers.get("Cookie", "")).items()}
        body, kind = (
            handler.rfile.read(int(self.headers.get("Content-Length", 0))),
            self.headers.get("Content-Type", ""),
        )
        self.json = json.loads(body) if "json" in kind else {}
        self.form = {name: values[-1] for name, values in parse_qs(body.decode()).items()} if "urlenc" in kind else {}
        self.files = {}
        if "multipart" in kind:
            for part in message_from_bytes(f"Content-Type: {kind}\r\n\r\n".encode() + body).get_payload():
                name, content = part.get_param("name", header="content-disposition"), part.get_payload(decode=True)
                (self.files if part.get_filename() else self.form)[name] = (
                    content if part.get_filename() else content.decode()
                )


def route(pattern):
    def mark(method):
        method.pattern = pattern
        return method

    return mark


class Board:
    """A subclass gives `kind`, `thread_path`, `longest`, `flood`, its routes, and how it refuses."""

    username = ""
    holds_posts = True  # whether the forum has moderation at all

    def __init__(self, closes_within=0.002):
        self.posts, self.rooms, self.uploads, self.requests = [], {}, {}, []
        self.secret = SECRET
        self.moderated = self.locked = self.uploads_fail = False
        self.faults = []  # for our next posts: "drop" after storing it, or "502" before
        self.override = None  # a Reply for every request
        self.flooded = 0
        self._ids, self._dropping = count(100), False
        self._routes = [each for each in vars(type(self)).values() if hasattr(each, "pattern")]
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._server.board = self
        self.port = self._server.server_port
        self.site = f"http://127.0.0.1:{self.port}"
        self.address = self.site + self.thread_path
        self.add(US, "A game of Risk will be played here.").time -= timedelta(days=9)
        threading.Thread(target=self._server.serve_forever, args=(closes_within,), daemon=True).start()

    def close(self):
        self._server.shutdown()
        self._server.server_close()

    def add(self, author, text, room=None):
        self.posts.append(Post(self.new_id(), author, text, clock.now(), room))
        return self.posts[-1]

    def whisper(self, author, text, title="Hello", others=()):
        members = [author, US, *others]
        room = next((room for room in self.rooms.values() if room.members == members and room.title == title), None)
        return self.add(author, text, (room or self.open_room(title, members)).id)

    def edit(self, post, text):
        post.text, post.edited = text, clock.now()

    def quote(self, post):
        return "".join(f"> {line}\n" for line in post.text.split("\n"))

    def ours(self, to=None):
        """What our account has posted in the thread; or what that member can read of our private messages."""
        rooms = [room.id for room in self.rooms.values() if to in room.members] if to else [None]
        return [post for post in self.posts[1:] if post.author == US and post.room in rooms]

    def new_id(self):
        return next(self._ids)

    def open_room(self, title, members):
        room = Room(next(self._ids), title, members)
        self.rooms[room.id] = room
        return room

    def in_room(self, room=None):
        return [post for post in self.posts if post.room == room and not post.deleted]

    def recent_rooms(self):
        rooms = [room for room in self.rooms.values() if self.in_room(room.id)]
        return sorted(rooms, key=lambda room: self.in_room(room.id)[-1].id, reverse=True)

    def store(self, text, room=None):
        """A post of ours, past the checks that every forum makes."""
        last = next((post for post in reversed(self.posts) if post.author == US), None)
        if self.locked and room is None:
            self.refuse("The thread is locked.")
        if len(text) > self.longest(room):
            self.refuse("The post is too long.")
        if clock.now() - last.time < timedelta(seconds=self.flood):
            self.flooded += 1
            self.refuse_flood()
        fault = self.faults.pop(0) if self.faults else None
        if fault == "502":
            raise Refusal("<html>Bad gateway</html>", 502)
        self._dropping = fault == "drop"
        post = self.add(US, text.strip(), room)
        post.held = self.moderated and room is None
        return post

    def keep(self, png):
        if self.uploads_fail:
            raise Refusal({"error": "The disk is full."}, 500)
        self.uploads[number := next(self._ids)] = png
        return number

    def answer(self, request):
        """None to drop the connection."""
        self.requests.append(request)
        try:
            reply = self.override or self._dispatch(request)
        except Refusal as refusal:
            reply = refusal.reply
        dropping, self._dropping = self._dropping, False
        return None if dropping else reply if isinstance(reply, Reply) else Reply(reply)

    def _dispatch(self, request):
        self.admit(request)
        for handler in self._routes:
            if found := re.fullmatch(handler.pattern, f"{request.method} {request.path}"):
                return handler(self, request, *(int(each) if each.isdigit() else each for each in found.groups()))
        return Reply("<html>Not found</html>", 404)

    def admit(self, request):
        pass


def page_of(items, number, size):
    """That page, counted from 1, and how many pages there are."""
    return items[(number - 1) * size : number * size], max((len(items) + size - 1) // size, 1)


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self):
        reply = self.server.board.answer(Request(self))
        if reply is None:
            self.close_connection = True
            return
        body = (reply.body if isinstance(reply.body, str) else json.dumps(reply.body)).encode()
        self.send_response_only(reply.status)
        headers = {"Content-Length": len(body), "Date": format_datetime(clock.now(), usegmt=True), **reply.headers}
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)

    do_POST = do_GET  # noqa: N815
