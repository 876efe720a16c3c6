"""What a draft may be found to be."""

from enum import Enum, auto


class Verdict(Enum):
    ORDER = auto()
    IF_POSSIBLE = auto()  # an order if the board allows it, and else talk about someone else's land
    UNSURE = auto()  # a problem if the board allows it, and else talk
    TALK = auto()
