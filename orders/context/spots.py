"""A token among its neighbours."""

from itertools import takewhile

from orders.language.tokens import Kind, Token

EDGE = Token(Kind.LINE, "\n", 0, 0)
ENDS = {Kind.LINE, Kind.STOP, Kind.QUESTION}
QUANTITIES = {Kind.NUMBER, Kind.ALL, Kind.REST, Kind.HALF}
DETERMINERS = {"the", "a", "an", "that", "this", "my", "our", "their"}


class Spot:
    """A token among its neighbours, fillers apart."""

    def __init__(self, tokens: list[Token], at: int) -> None:
        self.token = tokens[at]
        self.left = tokens[at - 1] if at else EDGE
        self.right = tokens[at + 1] if at + 1 < len(tokens) else EDGE
        *_, self.behind, self.before = EDGE, EDGE, *filter(counts, tokens[max(at - 6, 0) : at])
        self.ahead = [each for each in tokens[at + 1 : at + 12] if counts(each)] + [EDGE] * 3
        self.after = self.ahead[0]
        self._tokens, self._at = tokens, at

    def sentence_end(self) -> Token:
        return next((token for token in self._tokens[self._at : self._at + 80] if token.kind in ENDS), EDGE)

    def rest(self) -> list[Token]:
        """What is left of its sentence."""
        return list(takewhile(lambda token: token.kind not in ENDS, self._tokens[self._at + 1 : self._at + 40]))

    def earlier(self) -> list[Token]:
        """The tokens shortly before it, the nearest first."""
        return self._tokens[max(self._at - 20, 0) : self._at][::-1]

    def is_after(self, kind: Kind) -> bool:
        """Whether such a token stands shortly before it in its clause."""
        earlier = self.earlier()[:8]
        clause = takewhile(lambda token: token.kind not in (*ENDS, Kind.COMMA, Kind.AND, Kind.THEN), earlier)
        return any(token.kind is kind for token in clause)

    def is_in_a_wish(self) -> bool:
        earlier = takewhile(lambda token: token.kind not in ENDS, self.earlier())
        return any(token.text in ("would like", "should like", "want") for token in earlier)

    def follows(self, *kinds: Kind) -> bool:
        """Whether one of these stands just before it, commas and colons apart."""
        return self.before.kind in kinds or (self.before.kind in (Kind.COMMA, Kind.COLON) and self.behind.kind in kinds)


def counts(token: Token) -> bool:
    return token.kind is not Kind.FILLER
