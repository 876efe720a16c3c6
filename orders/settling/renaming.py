"""A name that mends an order which could not be read: "6 on Spam", and then "*Siam"."""

from dataclasses import replace

from orders.grammar.drafts import Draft, Mention
from orders.language.tokens import Kind
from orders.names import Place, gazetteer, territories_of
from orders.settling.ledger import Ledger

_ONLY_A_NAME = {Kind.WORD, Kind.FIX, Kind.EDIT, Kind.PLACE, Kind.ME}


def mended(draft: Draft, unread: Draft, ledger: Ledger) -> Draft | None:
    """The unread draft with this one's name in the place of its wrong one, if that is what this one is for."""
    if not draft.kinds <= _ONLY_A_NAME or len(draft.places) != 1 or not draft.places[0].territories or unread.spoken:
        return None
    name = draft.places[0]
    if not draft.corrects and not _resembles(unread, name, ledger):
        return None
    if draft.instead_of and territories_of(draft.instead_of.places) - territories_of(unread.places):
        return None
    sources, targets = unread.ends()
    if (sources and not territories_of(sources)) or (unread.sense == "attack" and ledger.land.holds(name)):
        sources = [name]
    elif len(unread.mentions) == 1 and not sources:
        return replace(unread, mentions=[replace(unread.mentions[0], places=[name])], inner=[], tail=[])
    else:
        targets = [name]
    mentions = [*([Mention("source", sources)] if sources else []), Mention("target", targets, "to")]
    return replace(unread, mentions=mentions, lead=[], inner=[], tail=[])


def _resembles(unread: Draft, name: Place, ledger: Ledger) -> bool:
    """ "Attack Indiana with 8. INDIA."."""
    unknown = [place.said for place in unread.places if not place.territories] + [" ".join(unread.inner)]
    return any(gazetteer(ledger.context.board).suggestions(said) == [*name.territories] for said in unknown if said)
