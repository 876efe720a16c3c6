""" "4 and 2 in Brazil and Peru respectively": two lists of equal length are written out as one order for each pair."""

from collections.abc import Iterator
from dataclasses import replace

from orders.language.tokens import Kind, Token

_IN_A_LIST = {Kind.COMMA, Kind.AND}
_ENDS_AN_ORDER = {*_IN_A_LIST, Kind.THEN, Kind.BUT, Kind.BECAUSE, Kind.COLON, Kind.OPEN}
_LONGEST_SENTENCE = 60  # tokens


def paired_off(sentence: list[Token]) -> list[Token]:
    if len(sentence) > _LONGEST_SENTENCE:
        return sentence
    tokens = [part for token in sentence for part in _shares(token)]
    numbers, places = _list_of(Kind.NUMBER, tokens), _list_of(Kind.PLACE, tokens)
    if len(numbers) < 2 or len(numbers) != len(places):
        return sentence
    first, second = sorted((numbers, places))
    between = tokens[first[-1] + 1 : second[0]]
    if _says_respectively(tokens):
        tokens = [
            replace(token, kind=Kind.FILLER) if _is_a_pause(token, tokens[: first[0]], between) else token
            for token in tokens
        ]
        between = tokens[first[-1] + 1 : second[0]]
    slashed = "/" in tokens[numbers[0]].text
    if not (between or slashed) or any(token.kind in _ENDS_AN_ORDER - {Kind.COLON} for token in between):
        return sentence
    start = next((at + 1 for at in range(first[0] - 1, -1, -1) if tokens[at].kind in _ENDS_AN_ORDER), 0)
    end = next((at for at in range(second[-1], len(tokens)) if tokens[at].kind in _ENDS_AN_ORDER), len(tokens))
    head, tail = tokens[start : first[0]], tokens[second[-1] + 1 : end]
    if any(token.kind in (Kind.NUMBER, Kind.PLACE) for token in head + tail) and not _says_respectively(tokens):
        return sentence
    comma = replace(tokens[first[0]], kind=Kind.COMMA)
    orders = [[*head, tokens[one], *between, tokens[two], *tail, comma] for one, two in zip(first, second, strict=True)]
    return tokens[:start] + [token for order in orders for token in order] + tokens[end:]


def _is_a_pause(token: Token, before: list[Token], between: list[Token]) -> bool:
    """A comma between the two lists, or after "From Siam"."""
    opens = len(before) > 2 and token is before[2] and before[0].kind is Kind.FROM
    return token.kind is Kind.COMMA and (opens or any(token is each for each in between))


def _says_respectively(tokens: list[Token]) -> bool:
    return any(token.text == "respectively" for token in tokens)


def _shares(token: Token) -> Iterator[Token]:
    """ "3/3" as a list of its own."""
    parts = token.text.split("/")
    if token.kind is not Kind.NUMBER or not all(part.isdecimal() and len(part) < 9 for part in parts):
        yield token
        return
    for at, part in enumerate(parts):
        if at:
            yield replace(token, kind=Kind.COMMA)
        yield replace(token, value=int(part)) if len(parts) > 1 else token


def _list_of(kind: Kind, tokens: list[Token]) -> list[int]:
    """The positions of the first list of two or more such tokens."""
    found: list[int] = []
    for at, token in enumerate(tokens):
        if token.text == "the":
            continue
        if token.kind is kind and found and tokens[at - 1 - (tokens[at - 1].text == "the")].kind in _IN_A_LIST:
            found.append(at)
        elif token.kind not in _IN_A_LIST:
            if len(found) > 1:
                break
            found = [at] if token.kind is kind else []
    return found
