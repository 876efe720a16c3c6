"""A draft with what surrounds it."""

from dataclasses import dataclass

from orders.grammar.drafts import Draft
from orders.settling.land import Land
from orders.settling.ledger import Before
from orders.types import Move, Order


@dataclass(frozen=True)
class Setting:
    draft: Draft
    land: Land
    before: Before | None

    @property
    def last(self) -> Order | None:
        return self.before.order if self.before else None

    @property
    def companion(self) -> Draft | None:
        """The draft before this one, if they share a sentence."""
        return self.before.draft if self.before and self.before.draft.sentence == self.draft.sentence else None

    @property
    def list_mate(self) -> Draft | None:
        """The draft before this one, if they share a sentence, or are lines of one shape."""
        above = self.before.draft if self.before and self.before.draft.line == self.draft.line - 1 else None
        return self.companion or (above if above and above.kinds == self.draft.kinds else None)

    @property
    def follows_move(self) -> bool:
        return self.companion is not None and (bool(self.companion.ends()[0]) or isinstance(self.last, Move))
