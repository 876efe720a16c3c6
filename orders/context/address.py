"""Who speaks, and to whom. Nobody else can place or move the writer's units, so the board often tells."""

import re
from itertools import pairwise, takewhile

from orders.context.spots import EDGE, QUANTITIES, counts
from orders.language.tokens import Kind, Token

_GM = re.compile("gm|master|mod|host|bot")
_PLEAS = {"please", "pls", "plz"}
_ASKS = ("can", "could", "would", "will", "may")
_BEFORE_A_REQUEST = {Kind.LINE, Kind.COMMA, Kind.WORD, Kind.BUT, Kind.AND, Kind.COLON, Kind.THEN, Kind.ALSO}
_COURTESY = {Kind.BE, Kind.WORD, Kind.AND, Kind.COMMA}  # "be a star and"
_A_CHARACTER = ("he", "she", "his", "her")


def mark_address(sentence: list[Token], rival_named: bool) -> None:
    """`rival_named`: the post has spoken of one by now, for whom "he" may stand."""
    said = {word for token in sentence for word in token.text.split()}
    for_me = any(token.text == "for me" for token in sentence)
    ours = _is_about_own_units(sentence) and "your" not in said
    for token, after in pairwise([*sentence, EDGE]):
        if token.kind is not Kind.OTHER:
            continue
        acts = after.kind in (Kind.BE, Kind.STATE, Kind.WILL) or (
            after.kind is Kind.VERB and after.value.form != "base"
        )
        is_the_gm = token.text.startswith("@") and (for_me or _GM.search(token.text) or (ours and not acts))
        if is_the_gm or (token.text in _A_CHARACTER and not rival_named and ours):
            token.kind = Kind.FILLER
    if said & _PLEAS:
        _mark_plea(sentence)
    _mark_request(
        sentence, for_the_gm=for_me or bool(said & {"my", "gm", "mod"}), ours=ours and bool(said & {*_PLEAS, "have"})
    )


def _is_about_own_units(sentence: list[Token]) -> bool:
    """Whether it places a number of units on the writer's land, or moves them from there."""
    tokens = list(filter(counts, takewhile(lambda token: token.kind is not Kind.IF, sentence)))
    if not any(token.kind in QUANTITIES for token in tokens):
        return False
    senses: set[str] = set()
    for before, token, after in zip([EDGE, *tokens], tokens, [*tokens[1:], EDGE], strict=False):
        senses |= {token.value.sense} if token.kind is Kind.VERB else set()
        placed = senses <= {"put", "fortify"} and before.kind in (Kind.IN, Kind.TO, Kind.VERB, Kind.NUMBER)
        if (before.kind, token.text) == (Kind.FROM, "there") and not senses & {"put"}:
            return True
        if token.own and (placed or before.kind is Kind.FROM or after.kind is Kind.VERB or after.text == "->"):
            return True
    return False


def _mark_request(sentence: list[Token], for_the_gm: bool, ours: bool) -> None:
    """ "Could you put 6 on Siam?" is meant for the GM."""
    words = [token for token in sentence if counts(token)][:14]
    for at, (before, asks, who) in enumerate(zip([EDGE, *words], words, words[1:], strict=False)):
        if asks.text not in _ASKS or who.kind is not Kind.YOU or before.kind not in _BEFORE_A_REQUEST:
            continue
        courtesy = list(takewhile(lambda token: token.kind in _COURTESY, words[at + 2 :]))
        verb = [*words, EDGE][at + 2 + len(courtesy)]
        acts = verb.kind in (Kind.VERB, Kind.PHRASE) or verb.text == "have"
        if acts and (for_the_gm or ours or verb.text in ("put", "place", "add", "deploy")):
            for token in (who, *courtesy):
                token.kind = Kind.FILLER
            asks.kind = Kind.PLEASE


def _mark_plea(sentence: list[Token]) -> None:
    """With a "please", "can I get 6" and "I need 6" are as good as "6"."""
    kinds = {token.kind for token in sentence}
    for before, token in pairwise([EDGE, *sentence]):
        asks = before.text in ("can", "could", "may")
        if token.kind is Kind.SPARE and asks:
            before.kind, token.kind, token.value = Kind.PLEASE, Kind.NUMBER, token.value["number"]
        elif token.kind is Kind.STATE and token.text == "have" and before.text in _PLEAS:
            token.kind = Kind.FILLER  # "May I please have 3"
        elif asks and token.kind is Kind.ME and Kind.PLACE in kinds:
            before.kind = Kind.PLEASE
        elif token.text == "need" and before.kind is Kind.ME:
            token.kind = Kind.WISH
