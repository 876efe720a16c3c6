"""Labels and disclaimers, which make talk of whole lists: "Next turn:", "Blue's moves:", "These are not orders"."""

from itertools import groupby

from orders.grammar.clauses import Clause, Sentence
from orders.grammar.signs import signs_of
from orders.language.tokens import FRAMES, Kind
from orders.language.vocabulary.lists import PRONOUNS

_UNFINISHED = {"plan", "asked", "not final", "probably", "tentative", "provisional"}
_ORDERS = {"orders", "moves", "move", "turn", "plan"}
_SHORT_LABEL = {Kind.VERB, Kind.FRESH, Kind.STATUS, Kind.LATER, Kind.EARLIER, Kind.PAST, Kind.MAYBE, Kind.TO, Kind.NOT}
_SHORT_LABEL |= {Kind.ORDERS}


def is_label(sentence: Sentence) -> bool:
    """A line that heads the lines below it."""
    if not sentence.ends_line:
        return False
    if sentence.clauses[-1].colon:
        return True
    tokens = [token for clause in sentence.clauses for token in clause.tokens]
    kinds = {token.kind for token in tokens}
    if kinds & {Kind.PAST, Kind.NOT} and not kinds & {Kind.MAYBE, Kind.EARLIER, Kind.ORDERS}:
        return False
    if [token.text for token in tokens] in (["maybe"], ["perhaps"], ["probably"], ["bet"]):
        return False  # an answer
    if tokens[0].kind is Kind.EARLIER and tokens[0].text.endswith(" orders") and Kind.PLACE not in kinds:
        return sentence.starts_line  # "Old orders (void)"
    if tokens[0].kind is Kind.ASKS and tokens[-1].kind in (Kind.EARLIER, Kind.LATER):
        return sentence.starts_line  # "What I did last turn"
    if tokens[0].kind is Kind.EARLIER and Kind.STATUS in kinds and not kinds & {Kind.PLACE, Kind.WOW}:
        return sentence.starts_line  # "Last turn's results, for those who missed them"
    titles = (
        kinds <= _SHORT_LABEL
        or kinds == {Kind.LATER, Kind.DISCLAIMER}
        or (kinds <= {*_SHORT_LABEL, Kind.WORD} and Kind.STATUS in kinds)
    )
    return sentence.starts_line and len(tokens) <= 4 and titles


def heads_talk(label: Clause) -> bool:
    """Whether what follows is supposed, reported, someone else's, or set in another time."""
    signs = signs_of(label)
    texts = [token.text for token in label.tokens]
    if (
        Kind.SPARE in signs
        or texts[0] == "hope"
        or (Kind.BECAUSE in label.joints and signs <= {Kind.SAID, Kind.STATUS, Kind.BE, Kind.STATE})
    ):
        return False
    counts_units = label.kinds & {Kind.FRESH, Kind.NUMBER} and "options" not in texts
    if counts_units and not signs & {Kind.IF, Kind.LATER, Kind.OTHER, Kind.YOU, Kind.STATUS}:
        return Kind.EARLIER in signs  # but not "I should have 6 reinforcements:"
    if signs & (FRAMES - {Kind.SAID, Kind.MAYBE, Kind.ASKS}) or _reports(label, signs):
        return True
    holdings = Kind.STATE in signs and texts[-1] in ("got", "have", "has", "hold", "own", "control", "stands")
    says_orders = not _ORDERS.isdisjoint(texts)
    of_orders = says_orders or Kind.VERB in label.kinds
    names = any(
        each.kind in (Kind.OTHER, Kind.YOU) and (of_orders or each.text not in PRONOUNS) for each in label.tokens
    )
    only_spoken_to = not of_orders and (Kind.OTHER not in label.kinds or Kind.COMMA in label.joints)  # "For you, Blue:"
    theirs = names and Kind.ME not in label.kinds and not only_spoken_to
    recalls = Kind.PAST in signs and (
        says_orders or _has_past_deed(label) or texts[-1] in ("did", "was", "were", "had", "happened")
    )
    return holdings or recalls or (Kind.NOT in signs and of_orders) or (theirs and (of_orders or len(texts) <= 3))


def _has_past_deed(label: Clause) -> bool:
    return any(token.is_past_verb for token in label.tokens)


def _reports(label: Clause, signs: set[Kind]) -> bool:
    """In a long statement before a colon, only a word near its end speaks of what follows."""
    near_the_end = {token.kind for token in label.tokens[-5:] if token.text != "why"}
    return bool(signs & near_the_end & {Kind.SAID, Kind.MAYBE}) or (
        label.tokens[0].kind is Kind.ASKS and bool(label.kinds & {Kind.PAST, Kind.MAYBE, Kind.OTHER, Kind.TO})
    )


def may_head_orders(label: Clause) -> bool:
    """ "My plan:" and "You asked for it:" head orders as often as talk."""
    texts = {token.text for token in label.tokens}
    return not label.kinds & {Kind.LATER, Kind.EARLIER, Kind.IF, Kind.OTHER} and bool(texts & _UNFINISHED)


def disclaimed(sentences: list[Sentence]) -> list[Sentence]:
    """What "these are not orders" speaks of: its paragraph so far, the one above if it stands alone, or its list."""
    found: list[Sentence] = []
    paragraphs = [list(run) for _, run in groupby(sentences, lambda sentence: sentence.paragraph)]
    for above, paragraph, below in zip([[], *paragraphs], paragraphs, [*paragraphs[1:], []], strict=False):
        last = max((at for at, sentence in enumerate(paragraph) if _disclaims(sentence)), default=None)
        if last is None:
            continue
        words = [
            token for clause in paragraph[last].clauses for token in clause.tokens if token.kind is Kind.DISCLAIMER
        ]
        strays = words[0].text == "wrong thread"  # that is said of a remark, and seldom of a whole post
        puts_off = Kind.LATER in paragraph[last].clauses[0].kinds and paragraph[last].starts_line
        if puts_off and any(clause.colon for clause in paragraph[last].clauses):
            found += paragraph[last:]  # "Next turn (not an order):" says nothing of this turn
            continue
        found += paragraph[max(last - 1, 0) if strays else 0 : last]
        heads_the_post = (
            not above and not strays and not words[0].text.endswith("game") and _heads_a_list(paragraph, last, below)
        )
        asks = paragraph[last].question and not _names_land(paragraph)
        if asks or paragraph[last].clauses[-1].colon or heads_the_post:
            found += paragraph[last + 1 :] or below
        elif not strays and not below and _only_disclaims(paragraph, paragraph[last]):
            found += above
    return found


def _only_disclaims(paragraph: list[Sentence], sentence: Sentence) -> bool:
    return not _names_land(paragraph) and any(clause.tokens[0].kind is Kind.DISCLAIMER for clause in sentence.clauses)


def _names_land(sentences: list[Sentence]) -> bool:
    return any(
        token.kind is Kind.PLACE or token.quoted
        for each in sentences
        for clause in each.clauses
        for token in clause.tokens
    )


def _heads_a_list(paragraph: list[Sentence], at: int, below: list[Sentence]) -> bool:
    """Whether nothing before the disclaimer looks like an order, so that it can only speak of the lines after it."""
    after = paragraph[at + 1 :] or below
    rows = sum(Kind.PLACE in clause.kinds for each in after for clause in each.clauses)
    return not _names_land(paragraph[: at + 1]) and rows > 1 and after[0].line > paragraph[at].line


def _disclaims(sentence: Sentence) -> bool:
    return any(Kind.DISCLAIMER in clause.kinds for clause in sentence.clauses)
