"""Small pages laid out as each forum lays out its own."""

from datetime import UTC, datetime

NOON = datetime(2026, 3, 14, 12, tzinfo=UTC)
SENT = NOON.replace(hour=15)
TOKEN = "5ec2e75ec2e75ec2e7"


def xenforo_post(number, body, author="alice", user=7, edited=None, private=False):
    stamp = int(NOON.timestamp()) + 60 * number
    kind = 'message--conversationMessage"' if private else f'message--post js-post" data-content="post-{100 + number}"'
    edit = f'<div class="message-lastEdit">Last edited: <time data-timestamp="{edited}">Today at 2:00 PM</time></div>'
    return f"""<article class="message {kind} data-author="{author}">
<span id="{"convMessage" if private else "post"}-{100 + number}"></span>
<div class="message-cell message-cell--user"><div class="avatar">{author[0].upper()}</div>
<h4 class="message-name"><a class="username" data-user-id="{user}">{author}</a></h4><h5>Warlord</h5>
<div class="message-userExtras"><dl><dt>Joined</dt><dd>Jan 5, 2020</dd></dl><dl><dt>Messages</dt><dd>12</dd></dl></div>
</div>
<header class="message-attribution"><div class="message-attribution-main">
<time data-time="12:{number:02} PM" data-timestamp="{stamp}">Today at 12:{number:02} PM</time></div>
{"" if private else f"<div>#{number}</div>"}</header>
<div class="message-userContent"><article class="message-body"><div class="bbWrapper">{body}</div></article>
{edit if edited else ""}</div>
<aside class="message-signature"><div class="bbWrapper"></div></aside>
<footer><a href="/posts/1/react?t={TOKEN}">Like</a> <a>Reply</a></footer></article>"""


def xenforo_quote(author, text):
    return f"""<blockquote class="bbCodeBlock bbCodeBlock--quote"><div class="bbCodeBlock-title">{author} said:</div>
<div class="bbCodeBlock-content">{text}<div class="bbCodeBlock-expandLink" hidden>Click to expand...</div></div>
</blockquote>"""


def xenforo(*posts, number=1, count=1, key="thread-55", sent=SENT, charset="utf-8"):
    links = "".join(
        f'<div class="pageNav-page {"pageNav-page--current" * (page == number)}"><a>{page}</a></div>'
        for page in range(1, count + 1)
    )
    nav = f"""{"<div>Prev</div>" * (number > 1)}<div class="pageNav-main">{links}</div>
{"<div>Next</div>" * (number < count)}"""
    members = "".join(
        f'<div class="contentRow-main"><a class="username" data-user-id="{user}">{name}</a></div>'
        for name, user in (("gm", 1), ("alice", 7), ("carol", 9))
    )
    sidebar = f'<div class="p-body-sidebar"><h3>Conversation participants</h3>{members}</div>'
    return f"""<!DOCTYPE html>
<html id="XF" data-content-key="{key}" data-csrf="{int(sent.timestamp())},{TOKEN}">
<head><meta charset="{charset}"><title>World at War</title></head><body>
<a class="p-navgroup-link--user"><span data-user-id="1"></span><span class="p-navgroup-linkText">gm</span></a>
<h1 class="p-title-value"><span class="label">Game</span> World at War</h1>{nav if count > 1 else ""}
{"".join(posts)}<div>Post reply</div>{sidebar if key.startswith("conversation") else ""}</body></html>"""


def phpbb_post(number, body, author="alice", date="Sat Mar 14, 2026 1:00 pm", notice="", signature=""):
    name = f'<a class="username" href="./memberlist.php?mode=viewprofile&amp;u=7&amp;sid={TOKEN}">{author}</a>'
    return f"""<div id="p{number}" class="post"><dl class="postprofile"><dt>{name}</dt><dd>Posts: 4</dd></dl>
<div class="postbody"><h3>Re: World at War</h3>
<p class="author"><a><span>Post</span></a> <span>by <strong>{name}</strong> &raquo; </span>{date}</p>
<div class="content">{body}</div>{notice and f'<div class="notice">Last edited by {name} {notice}</div>'}
<div class="signature">{signature}</div></div><div class="back2top">Top</div></div>"""


def phpbb_message(body):
    def name(user, text):
        return f'<a class="username" href="./memberlist.php?mode=viewprofile&amp;u={user}">{text}</a>'

    return f"""<div id="post-31" class="post pm"><dl class="postprofile"><dt>{name(7, "alice")}</dt></dl>
<div class="postbody"><h3>Secret orders</h3><p class="author"><strong>Sent:</strong> Sat Mar 14, 2026 1:00 pm
<br><strong>From:</strong> {name(7, "alice")}<br><strong>To:</strong> {name(2, "gm")}</p>
<div class="content">{body}</div></div><div>Top</div></div>
<div id="topicreview">{phpbb_post(30, "older", "gm")}</div>"""


def phpbb(*posts, zone='<span title="Europe/Berlin">UTC+01:00</span>', pagination=""):
    pagination = pagination or f"{len(posts)} posts &bull; Page <strong>1</strong> of <strong>1</strong>"
    return f"""<!DOCTYPE html><html><head><meta charset="utf-8"></head><body id="phpbb">
<div id="username_logged_in"><span class="username">gm</span><a href="memberlist.php?mode=viewprofile&amp;u=2"></a>
</div><h2 class="topic-title"><a href="./viewtopic.php?t=9&amp;sid={TOKEN}">World at War</a></h2>
<div class="pagination">{pagination}</div>{"".join(posts)}
<ul id="nav-footer"><li>All times are {zone}</li></ul></body></html>"""


def vbulletin3_post(number, body, date="03-14-2026, 07:00 AM"):
    return f"""<table id="post{number}"><tr><td class="thead"><a name="post{number}"></a>{date}</td>
<td class="thead">#{number}</td></tr><tr><td><a class="bigusername" href="member.php?u=7">alice</a>
<div>Join Date: Mar 2013</div><div>Posts: 12</div></td><td><div id="post_message_{number}">{body}</div>
<div>__________________<br><em>Last edited by nobody; 01-01-2020 at 01:00 AM.</em></div>
<div class="smallfont"><em>Last edited by alice; 03-14-2026 at <span class="time">08:30 AM</span>.
Reason: was 01-02-2025; sorry</em></div></td></tr></table>"""


def vbulletin4_post(number, body, date="03-14-2026,&nbsp;07:00 AM"):
    return f"""<li class="postcontainer" id="post_{number}"><span class="postdate"><span class="date">{date}</span>
</span> #{number}<div><a class="username" href="member.php/7-alice">alice</a></div>
<dl><dt>Join Date</dt><dd>Jun 2008</dd><dt>Posts</dt><dd>12</dd></dl>
<div id="post_message_{number}"><blockquote class="postcontent">{body}</blockquote></div>
<blockquote class="postcontent lastedited">Last edited by alice; 03-14-2026 at 08:30 AM.</blockquote>
<blockquote class="signature">Attack Peru</blockquote><div>Reply With Quote</div></li>"""


def vbulletin5_post(number, body):
    return f"""<li class="b-post" data-node-id="{number}" data-node-publishdate="{int(NOON.timestamp())}">
<div class="author"><a href="/member/7-alice">alice</a></div><div>Warlord</div><div>Join Date: May 2011</div>
<div>#{number}</div><div class="b-post__timestamp">03-14-2026, 07:00 AM</div>
<div class="js-post__content-text">{body}</div>
<div class="b-post__edit">Last edited by alice; 03-14-2026, 08:30 AM.</div>
<div class="post-signature">Attack Peru</div></li>"""


def vbulletin(*posts, footer="All times are GMT -5. The time now is 09:15 AM."):
    return f"""<!DOCTYPE html><html><head><link rel="canonical" href="showthread.php?t=12"></head><body>
<div class="pagenav">Page 2 of 3</div>{"".join(posts)}<div>{footer}</div></body></html>"""
