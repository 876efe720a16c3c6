"""After NodeBB 4.11, as it was seen to answer."""

import html
import re

from tests.forums.standins.board import MEMBERS, NAMES, US, Board, Refusal, Reply, page_of, route


def _ok(response):
    return {"status": {"code": "ok", "message": "OK"}, "response": response}


class NodeBB(Board):
    kind, thread_path, flood, username = "nodebb", "/topic/7/the-long-war/3", 10, US
    session = "first"

    def longest(self, room):
        return 1_000 if room else 32_767

    def refuse(self, words, status=400):
        raise Refusal({"status": {"code": "bad-request", "message": words}, "response": {}}, status)

    def refuse_flood(self):
        self.refuse(f"You can only post once every {self.flood} second(s) - please wait before posting again")

    def admit(self, request):
        request.is_us = request.cookies.get("express.sid") == self.session + str(hash(self.secret))
        request.is_us &= "bot" not in request.headers["User-Agent"]  # that would be a search engine
        if request.method == "POST" and request.headers["x-csrf-token"] != f"token-{request.is_us}":
            raise Refusal("Forbidden", 403)
        # A guest can read the topic, and is not told that anything is wrong.
        if not request.is_us and not re.search("config|login|api/topic", request.path):
            self.refuse("A valid login session was not found.", 401)

    @route("GET /api/config")
    def config(self, request):
        return {"loggedIn": request.is_us, "csrf_token": f"token-{request.is_us}"}

    @route("POST /api/v3/utilities/login")
    def login(self, request):
        if request.json != {"username": US, "password": self.secret}:
            self.refuse("Invalid login credentials", 403)
        return Reply(_ok({}), headers={"Set-Cookie": f"express.sid={self.session}{hash(self.secret)}; Path=/"})

    @route("GET /api/self")
    def me(self, request):
        return self._user(US) | {"reputation": 3}

    @route("GET /api/topic/7")
    def topic(self, request):
        posts = [post for post in self.posts if post.room is None and not post.held]
        posts = posts if request.query.get("sort") == "oldest_to_newest" else posts[::-1]
        shown, last = page_of(posts, int(request.query["page"]), 20)
        page = {"posts": [self._post(post) for post in shown], "pagination": {"pageCount": last}}
        return page | {"loggedIn": request.is_us, "locked": int(self.locked)}

    @route(r"GET /api/v3/(?:posts|chats/\d+/messages)/(\d+)/raw")
    def raw(self, request, number):
        [post] = [post for post in self.posts if post.id == number]
        return self.refuse("Post does not exist", 404) if post.deleted else _ok({"content": post.text})

    @route("POST /api/v3/topics/7")
    def reply(self, request):
        post = self.store(request.json["content"])
        if shown := re.search(r"!\[.*\]\(/assets/uploads/files/(\d+).png", post.text):
            post.picture = self.uploads[int(shown[1])]
        return _ok({"id": "reply-1", "queued": True} if post.held else self._post(post))

    @route("POST /api/post/upload")
    def upload(self, request):
        return _ok({"images": [{"url": f"/assets/uploads/files/{self.keep(request.files['files[]'])}-resized.png"}]})

    @route("GET /api/v3/chats")
    def chats(self, request):
        rooms, _ = page_of(list(self.rooms.values()), int(request.query["page"]), int(request.query["perPage"]))
        return _ok({"rooms": [self._room(room) for room in rooms]})

    @route("POST /api/v3/chats")
    def new_chat(self, request):
        return _ok(self._room(self.open_room("", [US, *(NAMES[int(uid)] for uid in request.json["uids"])])))

    @route(r"GET /api/v3/chats/(\d+)/messages")
    def lines(self, request, room):
        start = int(request.query["start"])
        return _ok({"messages": [self._line(post) for post in self.in_room(room)[::-1][start : start + 50][::-1]]})

    @route(r"POST /api/v3/chats/(\d+)")
    def write(self, request, room):
        return _ok(self._line(self.store(request.json["message"], room)))

    def _user(self, name):
        return {"uid": MEMBERS[name], "username": name}

    def _said(self, post):
        return {
            "content": "[[topic:post-is-deleted]]" if post.deleted else f"<p>{html.escape(post.text)}</p>",
            "timestamp": int(post.time.timestamp() * 1000),
            "edited": int(post.edited.timestamp() * 1000) if post.edited else 0,
            "deleted": int(post.deleted),
        }

    def _post(self, post):
        return self._said(post) | {"pid": post.id, "uid": post.uid, "user": self._user(post.author)}

    def _line(self, post):
        return self._said(post) | {"mid": post.id, "fromuid": str(post.uid), "fromUser": self._user(post.author)}

    def _room(self, room):
        lines, others = self.in_room(room.id), [self._user(name) for name in room.members if name != US]
        teaser = self._said(lines[-1]) if lines else None
        return {"roomId": room.id, "userCount": len(room.members), "users": others, "teaser": teaser, "public": False}
