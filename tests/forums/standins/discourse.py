"""After Discourse's published API and its controllers. The size of a chunk and the sent folder are not published."""

import re

from gamemaster.games import clock
from tests.forums.standins.board import MEMBERS, US, Board, Refusal, page_of, route


class Discourse(Board):
    kind, thread_path, flood = "discourse", "/t/the-long-war/7/12?u=gm", 5

    def longest(self, room):
        return 32_000

    def quote(self, post):
        return f'[quote="{post.author}, post:2, topic:7"]\n{post.text}\n[/quote]\n'

    def refuse(self, words, status=422):
        raise Refusal({"errors": [words]}, status)

    def refuse_flood(self):
        raise Refusal("Slow down, too many requests.", 429, {"Retry-After": "5"})

    def admit(self, request):
        by_admin = request.headers["Api-Username"] == US
        if request.headers["Api-Key" if by_admin else "User-Api-Key"] != self.secret:
            self.refuse("You are not permitted to view the requested resource.", 403)

    @route("GET /session/current.json")
    def me(self, request):
        return {"current_user": self._user(US) | {"trust_level": 1, "staff": False}}

    @route(r"GET /u/(\w+).json")
    def user(self, request, name):
        return {"user": self._user(name)}

    @route(r"GET /t/(\d+).json")
    def topic(self, request, topic):
        room, posts = self.rooms.get(topic), self._shown(topic)
        return {
            "id": topic,
            "title": room.title if room else "The Long War",
            "post_stream": {"posts": [self._post(p, request) for p in posts[:20]], "stream": [p.id for p in posts]},
            "details": {
                "created_by": self._user(posts[0].author),
                "allowed_users": [self._user(name) for name in room.members] if room else [],
                **({} if self.locked and not room else {"can_create_post": True}),
            },
        }

    @route(r"GET /t/(\d+)/posts.json")
    def chosen(self, request, topic):
        posts = [post for post in self._shown(topic) if str(post.id) in request.lists["post_ids[]"]]
        return {"post_stream": {"posts": [self._post(post, request) for post in posts]}}

    @route(f"GET /topics/private-messages(-sent|)/{US}.json")
    def folder(self, request, sent):
        rooms = [r for r in self.recent_rooms() if any((p.author == US) == bool(sent) for p in self.in_room(r.id))]
        shown, last = page_of(rooms, number := int(request.query.get("page", 0)) + 1, 30)
        topics = [
            {
                "id": room.id,
                "title": room.title,
                "bumped_at": self.in_room(room.id)[-1].time.isoformat(),
                "participants": [{"user_id": MEMBERS[name]} for name in room.members if name != US],
            }
            for room in shown
        ]
        return {"topic_list": {"topics": topics, **({"more_topics_url": "/more"} if number < last else {})}}

    @route("POST /posts.json")
    def create(self, request):
        given = request.json
        if len(given["raw"]) < 20:
            self.refuse("Body is too short.")
        if given.get("archetype") == "private_message":
            topic = self.open_room(given["title"], [US, *given["target_recipients"].split(",")]).id
        else:
            topic = int(given["topic_id"])
        post = self.store(given["raw"], None if topic == 7 else topic)
        if shown := re.search(r"!\[.*\]\(upload://(\d+)", post.text):
            post.picture = self.uploads[int(shown[1])]
        return {"action": "enqueued", "success": True} if post.held else self._post(post, request)

    @route("POST /uploads.json")
    def upload(self, request):
        assert request.form["upload_type"] == "composer"
        return {"short_url": f"upload://{self.keep(request.files['file'])}.jpeg"}

    def _shown(self, topic):
        return [post for post in self.in_room(None if topic == 7 else topic) if not post.held]

    def _user(self, name):
        return {"id": MEMBERS[name], "username": name}

    def _post(self, post, request):
        return {
            "id": post.id,
            "topic_id": post.room or 7,
            "user_id": post.uid,
            "username": post.author,
            "created_at": post.time.isoformat(),
            "updated_at": (post.edited or clock.now()).isoformat(),  # it moves without an edit too
            "version": 2 if post.edited else 1,
            "post_type": 1,
            **({"raw": post.text} if "include_raw" in request.query else {}),
        }
