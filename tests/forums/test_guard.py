"""A connector calls only its own forum. Whatever answers here is a stand-in on loopback."""

from contextlib import closing

import pytest

from gamemaster.forums import site
from gamemaster.forums.connector import Credentials, Memory
from gamemaster.forums.guard import Network
from gamemaster.forums.protocol import ForumError, RejectedError
from gamemaster.forums.xenforo import XenForo
from tests.forums.standins import xenforo
from tests.forums.standins.board import SECRET, Reply


def name_at(board, network, secret=SECRET):
    address = board.address.replace("127.0.0.1", "forum.test")
    with closing(XenForo(address, Credentials("", secret), Memory(), network)) as connector:
        return connector.me.name


def loopback(*private):
    return Network(private, lambda host: ["127.0.0.1"], lambda seconds: None)


@pytest.mark.parametrize(
    "address",
    ["127.0.0.1", "10.1.2.3", "169.254.1.1", "100.64.0.1", "0.0.0.0", "224.0.0.1", "::1", "fd00::1", "fe80::1",
     "::ffff:10.1.2.3", "64:ff9b::a01:203", "2002:a01:203::", "::a01:203"],
)  # fmt: skip
def test_one_private_address_among_a_hosts_is_enough_to_refuse_it(address):
    with pytest.raises(RejectedError, match="GAMEMASTER_PRIVATE_FORUMS"):
        Network(["other.test", "192.168.0.0/16"], lambda host: ["93.184.216.34", address]).addresses("forum.test")


def test_a_public_address_needs_no_leave():
    assert Network((), lambda host: ["93.184.216.34"]).addresses("forum.test") == ["93.184.216.34"]


def test_a_private_forum_is_called_only_if_the_operator_allows_it(board):
    with pytest.raises(RejectedError, match="private address"):
        name_at(board, loopback())
    assert board.requests == []
    assert name_at(board, loopback("forum.test")) == name_at(board, loopback("127.0.0.0/8")) == "gmbot"
    # The name is known only to the stub, so it was the checked address that was called.
    assert board.requests[0].headers["Host"] == f"forum.test:{board.port}"


def test_a_redirect_to_another_site_is_not_followed(board):
    with closing(xenforo.XenForo()) as other:
        for place in (other.site, f"http://forum.test:{other.port}"):
            board.override = Reply("", 302, {"Location": f"{place}/community/api/me/"})
            with pytest.raises(RejectedError, match="only the thread's own site"):
                name_at(board, loopback("127.0.0.1"))
        assert other.requests == []


def test_endless_redirects_and_answers_end(board, monkeypatch):
    board.override = Reply("", 302, {"Location": "/again"})
    with pytest.raises(ForumError, match="302"):
        name_at(board, loopback("forum.test"))
    monkeypatch.setattr(site, "LARGEST_ANSWER", 100)
    board.override = Reply("x" * 101)
    with pytest.raises(ForumError, match="too long"):
        name_at(board, loopback("forum.test"))


def test_a_short_rate_limit_is_slept_through_while_reading(board):
    slept = []

    def sleep(seconds):
        slept.append(seconds)
        board.override = None

    board.override = Reply("", 429, {"Retry-After": "2.5"})
    assert (name_at(board, Network(["forum.test"], lambda host: ["127.0.0.1"], sleep)), slept) == ("gmbot", [2.5])


@pytest.mark.parametrize("key", ["two\r\nlines", "curly’quote"])
def test_a_key_that_cannot_be_a_header_is_refused(board, key):
    with pytest.raises(RejectedError, match="Copy it again"):
        name_at(board, loopback("forum.test"), key)
