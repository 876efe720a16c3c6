"""After XenForo's published API. The error codes, the flood limit and the states of a post are not published."""

import re

from tests.forums.standins.board import MEMBERS, NAMES, US, Board, Refusal, page_of, route


class XenForo(Board):
    kind, thread_path, flood = "xenforo", "/community/threads/the-long-war.7/page-2#post-3", 30
    scopes = ("thread:read", "thread:write", "conversation:read", "conversation:write", "attachment:write")

    def longest(self, room):
        return 10_000

    def quote(self, post):
        return f'[QUOTE="{post.author}, post: {post.id}, member: {post.uid}"]\n{post.text}\n[/QUOTE]\n'

    def refuse(self, words, code="no_permission", status=400):
        raise Refusal({"errors": [{"code": code, "message": words, "params": []}]}, status)

    def refuse_flood(self):
        self.refuse("You must wait at least 30 seconds.", "must_wait_x_seconds_before_performing_this_action")

    def admit(self, request):
        if (key := request.headers["XF-Api-Key"]) != self.secret:
            self.refuse(f"API key {key} was not found.", "api_key_not_found", 401)

    @route("GET /community/api/me/")
    def me(self, request):
        return {"me": {"user_id": MEMBERS[US], "username": US}}

    @route("GET /community/api/index/")
    def index(self, request):
        return {"key": {"type": "user", "allow_all_scopes": False, "scopes": dict.fromkeys(self.scopes, True)}}

    @route("GET /community/api/threads/7/")
    def thread(self, request):
        return {"thread": {"can_reply": not self.locked}}

    @route("GET /community/api/threads/7/posts")
    def list_posts(self, request):
        posts = [self._post(post) for post in self.in_room() if post.author == US or not post.held]
        page = self._page(request, "posts", posts)
        if posts[0] not in page["posts"]:
            page["posts"].insert(0, posts[0])  # it is pinned
        return page

    @route("POST /community/api/posts/")
    def reply(self, request):
        assert request.form["thread_id"] == "7"
        post = self.store(request.form["message"])
        if shown := re.search(r"\[attach=full\](\d+)", post.text):
            assert request.form["attachment_key"] == f"key{shown[1]}"
            post.picture = self.uploads[int(shown[1])]
        return {"success": True, "post": self._post(post)}

    @route("POST /community/api/attachments/new-key")
    def attach(self, request):
        assert request.form == {"type": "post", "context[thread_id]": "7"}
        number = self.keep(request.files["attachment"])
        return {"key": f"key{number}", "attachment": {"attachment_id": number}}

    @route("GET /community/api/conversations/")
    def conversations(self, request):
        return self._page(request, "conversations", [self._conversation(room) for room in self.recent_rooms()])

    @route(r"GET /community/api/conversations/(\d+)/messages")
    def messages(self, request, room):
        return self._page(request, "messages", [self._letter(post) for post in self.in_room(room)])

    @route("POST /community/api/conversations/")
    def start(self, request):
        room = self.open_room(request.form["title"], [US, NAMES[int(request.form["recipient_ids[]"])]])
        self.store(request.form["message"], room.id)
        return {"success": True, "conversation": self._conversation(room)}

    @route("POST /community/api/conversation-messages/")
    def write(self, request):
        return {"message": self._letter(self.store(request.form["message"], int(request.form["conversation_id"])))}

    def _page(self, request, name, items):
        shown, last = page_of(items, number := int(request.query.get("page", 1)), 20)
        if number > last:
            self.refuse("There is no such page.", "invalid_page")
        return {name: shown, "pagination": {"current_page": number, "last_page": last}}

    def _post(self, post):
        return self._said(post) | {
            "post_id": post.id,
            "post_date": int(post.time.timestamp()),
            "last_edit_date": int(post.edited.timestamp()) if post.edited else 0,
            "message_state": "moderated" if post.held else "visible",
        }

    def _letter(self, post):
        return self._said(post) | {"message_id": post.id, "message_date": int(post.time.timestamp())}

    def _said(self, post):
        return {"user_id": post.uid, "username": post.author, "message": post.text}

    def _conversation(self, room):
        posts = self.in_room(room.id)
        return {
            "conversation_id": room.id,
            "title": room.title,
            "user_id": posts[0].uid,
            "recipient_count": len(room.members),
            "recipients": {MEMBERS[name]: name for name in room.members[1:]},
            "start_date": int(posts[0].time.timestamp()),
            "first_message_id": posts[0].id,
            "last_message_date": int(posts[-1].time.timestamp()),
        }
