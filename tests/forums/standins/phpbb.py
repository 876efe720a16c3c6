"""After phpBB 3.3 with prosilver, as it was seen to answer. Nearly every failure is a page with status 200."""

import re
from html import escape

from tests.forums.standins.board import MEMBERS, NAMES, US, Board, Refusal, Reply, route

LOGIN = '<form id="login">{}<input type="hidden" name="form_token" value="login"></form>'
DONE = '<meta http-equiv="refresh" content="3"><div id="message"><p>Done.</p></div>'


class PhpBB(Board):
    kind, thread_path, flood, username = "phpbb", "/board/viewtopic.php?f=2&t=7&start=10", 15, US
    session = "first"
    inbox_full = False

    def longest(self, room):
        return 60_000

    def quote(self, post):
        return f"[quote={post.author} post_id={post.id}]{post.text}[/quote]\n"

    def edit(self, post, text):
        if post is self.in_room()[-1]:
            post.text = text  # the last post of a topic is edited without a mark
        else:
            super().edit(post, text)

    def refuse(self, words):
        raise Refusal(self._page(self._form(f'<p class="error">{words}</p>')))

    def refuse_flood(self):
        self.refuse("You cannot make another post so soon after your last.")

    def admit(self, request):
        is_us = request.cookies.get("phpbb3_u") == f"{MEMBERS[US]}" and self._known == (self.session, self.secret)
        if not is_us and request.query.get("mode") != "login":
            raise Refusal(LOGIN.format(""))
        if request.method == "POST" and request.form.get("form_token") not in ("login", "post"):
            self.refuse("The submitted form was invalid.")

    @route("(?:GET|POST) /board/ucp.php")
    def control_panel(self, request):
        query = request.query
        if query.get("mode") == "login":
            return self._login(request)
        if "folder" in query:
            return self._page(self._folder(query["folder"], int(query.get("start", 0))))
        if request.method == "POST":
            self.store(
                request.form["message"], self.open_room(request.form["subject"], [US, NAMES[int(query["u"])]]).id
            )
            return self._page(DONE)
        if query.get("action") == "quote":
            [post] = [post for post in self.posts if post.id == int(query["p"])]
            head = f"[quote={post.author} msg_id={post.id} time={int(post.time.timestamp())} user_id={post.uid}]"
            return self._page(self._form(text=f"{head}{post.text}[/quote]\n"))
        return self._page(self._form())

    @route("GET /board/viewtopic.php")
    def topic(self, request):
        posts = [post for post in self.in_room() if post.author == US or not post.held]
        start = min(int(request.query["start"]), (len(posts) - 1) // 10 * 10)
        shown = "".join(self._post(post) for post in posts[start : start + 10])
        return self._page(shown + (self._arrow("previous", start - 10) if start else ""))

    @route("(?:GET|POST) /board/posting.php")
    def posting(self, request):
        form = request.form
        if self.locked:
            return self._page('<div id="message"><p>This topic is locked.</p></div>')
        if "add_file" in form:
            if len(request.files["fileupload"]) > 256 * 1024:
                self.refuse("The file is too big.")
            number = self.keep(request.files["fileupload"])
            return self._page(
                self._form(f'<input type="hidden" name="attachment_data[0][attach_id]" value="{number}">')
            )
        if form.get("topic_cur_post_id") != str(self.in_room()[-1].id):
            return self._page(self._form())
        post = self.store(form["message"])
        if "[attachment=0]" in post.text:
            post.picture = self.uploads[int(form["attachment_data[0][attach_id]"])]
        return self._page(DONE) if post.held else Reply("", 302, {"Location": f"viewtopic.php?p={post.id}#p{post.id}"})

    def _login(self, request):
        if request.method == "GET":
            return LOGIN.format("")
        if (request.form["username"], request.form["password"]) != (US, self.secret):
            return LOGIN.format('<div class="error">You have specified an incorrect password.</div>')
        self._known = (self.session, self.secret)
        return Reply("", 302, {"Location": "index.php", "Set-Cookie": f"phpbb3_u={MEMBERS[US]}; path=/"})

    def _folder(self, name, start):
        letters = [post for post in reversed(self.posts) if post.room and (post.author != US) == (name == "inbox")]
        letters = [] if name == "sentbox" else letters
        rows = "".join(
            f'<li><a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p={post.id}">'
            f"{escape(self.rooms[post.room].title)}</a></li>"
            for post in letters[start : start + 25]
        )
        more = self._arrow("next", start + 25) if letters[start + 25 :] else ""
        held = '<a href="./ucp.php?i=pm&amp;folder=0&amp;release=1">Release</a>' if self.inbox_full else ""
        return f'<form id="viewfolder">{held}<ul class="pmlist">{rows}</ul>{more}</form>'

    def _page(self, body):
        return f'<html><body><a href="./ucp.php?mode=logout">Logout</a>{body}</body></html>'

    def _arrow(self, side, start):
        query = f"&amp;start={start}" if start else ""
        return f'<div class="pagination"><ul><li class="arrow {side}"><a href="./x.php?t=7{query}"></a></li></ul></div>'

    def _form(self, more="", text=""):
        return (
            f'<form id="postform">{more}<textarea name="message">{escape(text)}</textarea><input name="fileupload">'
            '<input type="hidden" name="form_token" value="post">'
            f'<input type="hidden" name="topic_cur_post_id" value="{self.in_room()[-1].id}"></form>'
        )

    def _post(self, post):
        body = re.sub(r"\[quote=(\w+).*?\]", r"<blockquote><div><cite>\1 wrote:</cite>", escape(post.text))
        body = body.replace("[/quote]", "</div></blockquote>").replace("\n", "<br>\n")
        return (
            f'<div id="p{post.id}" class="post"><dl class="postprofile"><dt>'
            f'<a class="username" href="./memberlist.php?mode=viewprofile&amp;u={post.uid}">{post.author}</a></dt></dl>'
            f'<div class="postbody"><p class="author"><time datetime="{post.time.isoformat()}"></time></p>'
            + ('<p class="post-notice unapproved">Not visible to others.</p>' if post.held else "")
            + f'<div class="content">{body}</div>'
            + ('<div class="notice">Zuletzt geändert.</div>' if post.edited else "")
            + '<div class="signature">Attack Peru from Brazil with 3</div></div></div>'
        )
