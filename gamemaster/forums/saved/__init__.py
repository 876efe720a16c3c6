"""Forum pages that the GM saved or pasted, for a forum that gives us no key."""

from gamemaster.forums.saved.limits import FILE_BYTES
from gamemaster.forums.saved.model import Doubt, Hints, Member, Page, Post, SavedPageError, Thread
from gamemaster.forums.saved.reading import read_page
from gamemaster.forums.saved.threads import find_marker, merge

__all__ = [
    "FILE_BYTES",
    "Doubt",
    "Hints",
    "Member",
    "Page",
    "Post",
    "SavedPageError",
    "Thread",
    "find_marker",
    "merge",
    "read_page",
]
