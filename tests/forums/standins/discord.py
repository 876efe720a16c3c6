"""After Discord's published API. That `after` gives the batch next to the cursor is not published."""

import json

from gamemaster.games import clock
from tests.forums.standins.board import MEMBERS, NAMES, US, Board, Refusal, route


class Discord(Board):
    kind, thread_path, flood = "discord", "/channels/1/7", 1
    holds_posts = False
    sees_history = sees_content = True

    def longest(self, room):
        return 2_000

    def new_id(self):
        return (int(clock.now().timestamp() * 1000) - 1_420_070_400_000 << 22) + super().new_id()

    def whisper(self, author, text, title="", others=()):
        """A bot has one private channel with each user, and none with groups."""
        return self.add(author, text, self._channel_with(author).id)

    def refuse(self, words, code=50035, status=400):
        raise Refusal({"code": code, "message": words}, status)

    def refuse_flood(self):
        raise Refusal({"retry_after": 0.8, "global": False}, 429, {"Retry-After": "1"})

    def admit(self, request):
        if request.headers["Authorization"] != f"Bot {self.secret}":
            self.refuse("401: Unauthorized", 0, 401)
        assert request.headers["User-Agent"].startswith("DiscordBot (")

    @route("GET /api/v10/users/@me")
    def me(self, request):
        return self._user(US)

    @route("GET /api/v10/applications/@me")
    def application(self, request):
        return {"flags": self.sees_content << 19}

    @route("GET /api/v10/channels/7")
    def thread(self, request):
        return {"id": "7", "last_message_id": str(self.in_room()[-1].id), "thread_metadata": {"locked": self.locked}}

    @route("POST /api/v10/users/@me/channels")
    def open_channel(self, request):
        name = NAMES.get(int(request.json["recipient_id"])) or self.refuse("Invalid Recipient(s)", 50033)
        return {"id": str(self._channel_with(name).id)}

    @route(r"GET /api/v10/channels/(\d+)/messages")
    def messages(self, request, channel):
        posts = self.in_room(None if channel == 7 else channel) if self.sees_history or channel != 7 else []
        later = [post for post in posts if post.id > int(request.query.get("after", 0))]
        return [self._message(post) for post in reversed(later[: int(request.query.get("limit", 50))])]

    @route(r"POST /api/v10/channels/(\d+)/messages")
    def create(self, request, channel):
        given = request.json or json.loads(request.form["payload_json"])
        assert given["allowed_mentions"] == {"parse": []}
        if len(given["nonce"]) > 25:
            self.refuse("Invalid Form Body")
        if request.files and self.uploads_fail:
            self.refuse("Missing Permissions", 50013, 403)
        post = self.store(given["content"], None if channel == 7 else channel)
        post.picture = request.files.get("files[0]")
        return self._message(post)

    def _channel_with(self, name):
        return next((room for room in self.rooms.values() if name in room.members), None) or self.open_room(
            "", [US, name]
        )

    def _user(self, name):
        return {"id": str(MEMBERS[name]), "username": name, "global_name": None}

    def _message(self, post):
        return {
            "id": str(post.id),
            "type": 0,
            "author": self._user(post.author),
            "content": post.text if self.sees_content or post.room or post.author == US else "",
            "timestamp": post.time.isoformat(),
            "edited_timestamp": post.edited and post.edited.isoformat(),
        }
