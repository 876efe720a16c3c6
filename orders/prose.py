"""From a player's words to their orders. Where the first reading leaves something out, a looser one may replace it."""

from copy import copy
from itertools import compress, islice
from typing import NamedTuple

from msgspec.structs import replace

from orders.context.words import in_context
from orders.grammar.clauses import Sentence, sentences
from orders.grammar.drafts import Draft
from orders.grammar.lending import drafts_of
from orders.grammar.lifting import Doubt, lift
from orders.grammar.skimming import skim
from orders.grammar.talk import mark_talk
from orders.language.lexer import tokenize
from orders.language.tokens import Kind, Token
from orders.reading import Context, Reading
from orders.review.asking import ask_about_choices, ask_about_commands, ask_about_leftovers, ask_about_unplaced
from orders.review.assuming import check_amounts
from orders.review.bearing import check_against_armies
from orders.review.chatter import drop_chatter
from orders.review.denying import heed_denials
from orders.review.gleaning import glean
from orders.review.limits import heed_limits
from orders.review.paragraphs import chatty_paragraphs
from orders.review.passing import passed_over
from orders.review.pointing import ask_about_pointers
from orders.review.recanting import heed_edits
from orders.review.strays import drop_strays
from orders.revising.remarks import remarks, spoken_of
from orders.revising.revise import revise
from orders.settling import budget, requests
from orders.settling.clerk import settle
from orders.settling.ledger import Ledger
from orders.settling.restating import without_status_lists
from orders.settling.tallying import tally
from orders.types import Vote

_MOST_REMARKS = 10  # of one post


class _Look(NamedTuple):
    reading: Reading
    ledger: Ledger


class Prose:
    """`headed`: it stood under an "Orders" heading. `adds`: that heading adds to the set."""

    def __init__(self, text: str, context: Context, headed: bool = False, adds: bool = False) -> None:
        self.text, self.context, self.headed, self.adds = text, context, headed, adds
        self.tokens = in_context(tokenize(text, context), context.income)
        self.vouched = any(token.kind is Kind.VOUCH for token in self.tokens)

    def read(self) -> Reading:
        """Raises UnreadableError for a post with too many orders."""
        reading, ledger = self._revised()
        return replace(reading, passed_over=passed_over(self.tokens, ledger))

    def _revised(self) -> _Look:
        """A remark about an order is kept from the grammar, which would take its names and numbers for another."""
        first = self._without_chat(self.tokens)
        found = list(islice(remarks(first.ledger), _MOST_REMARKS))
        for _ in range(2):  # one that speaks of no order was none
            if not found:
                break
            reading, ledger = self._without_chat(_outside(self.tokens, [range(r.start, r.end) for r in found]))
            if all(meant := [bool(spoken_of(remark, ledger)) for remark in found]):
                for remark in found:
                    revise(remark, ledger)
                return _Look(replace(reading, orders=tuple(ledger.orders), problems=tuple(ledger.problems)), ledger)
            found = list(compress(found, meant))
        return first

    def _without_chat(self, tokens: list[Token]) -> _Look:
        first = self._fullest(tokens)
        chat = [span for span in chatty_paragraphs(first.ledger) if self._is_only_talk(span)]
        if not chat:
            return first
        second = self._fullest(_outside(tokens, chat))
        return second if second.reading.orders else first

    def _is_only_talk(self, span: range) -> bool:
        paragraph = Prose(self.text[span.start : span.stop], self.context)
        alone = paragraph._fullest(paragraph.tokens).reading
        return not alone.orders and not alone.problems

    def _fullest(self, tokens: list[Token]) -> _Look:
        best = self._settled(found := _sentences(tokens))
        has_talk = any(clause.talk for sentence in found for clause in sentence.clauses)
        doubt = Doubt.LITTLE if self.vouched else Doubt.MUCH if best.reading.orders else Doubt.SOME
        if has_talk and lift(found := _sentences(tokens), doubt):
            second = self._settled(found)
            is_meant = self.vouched or budget.is_whole_turn(second.reading, self.context)
            best = second if is_meant and budget.extends(second.reading, best.reading) else best
        falls_short = budget.falls_short(best.reading, self.context)
        if falls_short and skim(found := _sentences(tokens), bool(best.reading.orders)):
            second = self._settled(found)
            best = second if budget.completes(second.reading, best.reading, self.context) else best
        return best

    def _settled(self, found: list[Sentence]) -> _Look:
        ledger = Ledger(self.text, self.context, self.headed, self.adds, self.vouched)
        drafts = without_status_lists(drafts_of(found), ledger)
        settle(drafts, ledger)
        budget.imply_redemption(ledger)
        tally(found, ledger)
        budget.audit(ledger)
        drop_strays(ledger)
        glean(found, ledger)
        heed_limits(found, ledger)
        check_amounts(found, ledger)
        drop_chatter(ledger)
        heed_edits(found, ledger)
        heed_denials(found, ledger)
        check_against_armies(ledger)
        ask_about_unplaced(drafts, ledger)
        ask_about_leftovers(drafts, ledger)
        ask_about_choices(found, ledger)
        if drafts and not len(ledger) and _answers_a_ballot(drafts[0]):
            ledger.enter(Vote("continue"))
        undo = requests.conclude(ledger)
        ask_about_commands(drafts, ledger)
        ask_about_pointers(found, ledger)
        orders, problems, cancels = tuple(ledger.orders), tuple(ledger.problems), tuple(ledger.cancels)
        return _Look(Reading(orders, problems, ledger.adds, cancels, undo, self.headed), ledger)


def _outside(tokens: list[Token], spans: list[range]) -> list[Token]:
    return [token for token in tokens if not any(token.start in span for span in spans)]


def _sentences(tokens: list[Token]) -> list[Sentence]:
    found = sentences([copy(token) for token in tokens])  # a reading changes its tokens
    mark_talk(found)
    return found


def _answers_a_ballot(draft: Draft) -> bool:
    """A post that begins with a bare "Continue"."""
    return draft.sentence == 0 and draft.verb_text == "continue" and draft.kinds == {Kind.VERB}
