"""Corrections that say which order they change: "change the 9 to a 7", "#2 should be 12", "drop the last line"."""

from dataclasses import dataclass

LAST = 999  # no post has so many orders
ORDINALS = {"first": 1, "second": 2, "third": 3, "fourth": 4, "fifth": 5, "1st": 1, "2nd": 2, "3rd": 3, "last": LAST}


@dataclass(frozen=True)
class Erratum:
    """A value is a number of units, or a territory."""

    new: int | str | None = None  # none takes the order out
    old: int | str | None = None
    item: int | None = None  # the order's place in the post, from 1, or LAST
    about: str | None = None  # a territory that the order names
    noun: str = ""  # what the order is called
    every: str = ""  # "both", if it changes more than one


_ITEM = "((number | # | no . | line | item | order | step | point) {item:number} | [that] {item:ordinal} {noun})"
_WHICH = f"({_ITEM} | {{about:territory}} {{noun}} | (that | this) {{noun}} | {{every}} [of (those | them)] [{{noun}}])"
_OLD = "({old:number} | {old:territory})"
_NEW = "({new:number} | {new:territory})"
_NOT_OLD = f"[[,] (not | instead of | rather than) {_OLD}]"
_SHOULD_BE = "(should (be | read | say | have (been | said)) | (was | is) (meant | supposed) to (be | say))"
_SHOULD_BE = f"({_SHOULD_BE} [with] | (should | (was | is) (meant | supposed) to) go (to | into))"
_CHANGE = "(change | changing | swap | switch | replace | amend | correct | bump | increase | reduce | lower | raise)"

ERRATA = f"""{_WHICH} {_SHOULD_BE} {_NEW} {_NOT_OLD} | (that | the) {{old:number}} {_SHOULD_BE} {{new:number}}
    | (make | {_CHANGE} | cut | drop) {_WHICH} [from {_OLD}] [up | down] [to] {_NEW} {_NOT_OLD}
    | {_CHANGE} [that | (target | amount | number) from] {{old:number}} (to | for | with | into) {{new:number}}
    | (change | changing | replace) [target from] {{old:territory}} (to | with) {{new:territory}}
    | (drop | cancel | scrap | scratch | strike | skip | ignore | forget | remove | delete | leave out) {_ITEM}
    | (drop | skip) {{about:territory}} {{noun}} | (typo | edit | correction) : {{old:number}} -> {{new:number}}
    | when i (say | said) {_OLD} [,] i [of course] (mean | meant) {_NEW} | edit : [only | just] {{new:number}} (in
    | for) {{about:territory}} {{noun}}"""
NOUNS = ("one", "line", "order", "attack", "attacks", "move", "moves", "placement", "invasion")
