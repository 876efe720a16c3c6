"""The grammar of one clause: its tokens fill the slots of a draft, and a slot that is full begins the next draft."""

from collections.abc import Callable

from orders.grammar.clauses import Clause
from orders.grammar.doubts import ODD_VERB
from orders.grammar.drafts import BOTH, THERE, Draft, Mention, Role
from orders.language.tokens import AMOUNTS, Kind, Token
from orders.names import Place, is_part_of

_ROLES: dict[Kind, Role] = {Kind.FROM: "source", Kind.TO: "target", Kind.VIA: "target"}
_NEED_A_PLACE = ("in", "on", "to", "into", "onto", "->")
_FORCES = {Kind.UNITS, Kind.FRESH, Kind.THEM, Kind.SURVIVORS, Kind.THERE, Kind.NAME}
TWO_AMOUNTS = "It has two amounts."


def parse(clause: Clause) -> list[Draft]:
    return _Parser(clause).drafts()


def _is_figurative(amount: Token) -> bool:
    """ "A couple (2)", "60,000 men (6 armies)"."""
    return amount.kind is Kind.VAGUE or (isinstance(amount.value, int) and amount.value >= 1000)


def _contradicts(spelt: Token, figure: Token) -> bool:
    return spelt.text.isalpha() and spelt.value != figure.value


class _Parser:
    def __init__(self, clause: Clause) -> None:
        self.clause = clause
        self.tokens = clause.tokens
        self.at = 0
        self.last_amount = max((at for at, token in enumerate(self.tokens) if token.kind in AMOUNTS), default=-1)
        leader = next((token.kind for token in self.tokens if token.kind in (Kind.PLACE, *AMOUNTS)), None)
        self.names_first = leader is Kind.PLACE  # as in "Alaska 3 Brazil 3"
        self.done: list[Draft] = []
        first = self.tokens[0]
        self.draft = Draft(first.start, first.end, clause.joints, first=first.kind, ours=clause.ours)
        self.draft.opening = clause.opening
        self.pending: Token | None = None  # a preposition that waits for its place
        self.unknown: list[str] = []  # the words since that preposition
        self.passed_a_name = False  # a rival's territory, after an unknown word that may be a verb

    def drafts(self) -> list[Draft]:
        while self.at < len(self.tokens):
            token = self.tokens[self.at]
            _RULES.get(token.kind, _Parser.flag)(self, token)
            self.draft.kinds.add(token.kind)
            self.draft.last, self.draft.end = token.kind, token.end
            self.at += 1
        if self.pending and not self.unknown and self.pending.text in _NEED_A_PLACE and self.wants_place(self.pending):
            self.draft.cut_short = True
        self.drop_preposition()
        self.draft.colon = self.clause.colon or self.tokens[-1].kind is Kind.FIELD
        return [*self.done, self.draft]

    def begin(self, token: Token, carry: bool = False) -> None:
        """The next draft begins. With `carry`, a bare name just before the token belongs to it."""
        old, self.draft = self.draft, Draft(token.start, token.end, {Kind.FILLER}, first=token.kind)
        if (
            carry
            and len(old.mentions) > 1
            and old.last in (Kind.PLACE, Kind.FRESH)
            and not old.mentions[-1].preposition
        ):
            self.draft.mentions.append(old.mentions.pop())
            self.draft.first, self.draft.start = Kind.PLACE, self.tokens[self.at - 1].start
            old.end = self.tokens[self.at - 2].end
        self.done.append(old)

    def begun(self) -> bool:
        draft = self.draft
        return bool(draft.verb or draft.amount or draft.mentions or draft.spoken or Kind.KEEP in draft.kinds)

    def aimed(self) -> bool:
        return bool(self.draft.ends()[1])

    def flag(self, token: Token) -> None:
        """A token that counts only by being there."""

    def split(self, token: Token) -> None:
        self.draft.evenly |= token.text in ("evenly", "equally", "50/50", "down the middle")

    def word(self, token: Token) -> None:
        if self.draft.last is Kind.NUMBER and self.draft.amount:
            self.draft.noun = token.text
        if self.pending:
            self.unknown.append(token.text)
        elif not self.begun():
            self.draft.lead.append(token.text)
        else:
            (self.draft.tail if self.aimed() or self.draft.spoken else self.draft.inner).append(token.text)

    def name(self, token: Token) -> None:
        self.draft.names.append(token.value)
        self.word(token)

    def me(self, token: Token) -> None:
        if self.begun() and not self.draft.ends()[1] and token.text != "i":
            self.word(token)

    def preposition(self, token: Token) -> None:
        if self.pending and self.unknown and token.kind in (Kind.OF, Kind.IN):
            return  # "into the frozen wastes of Kamchatka"
        if self.pending and not self.unknown and self.pending.kind in _ROLES and token.kind not in _ROLES:
            return
        if self.unknown and self.purpose():
            return  # "... to keep the miners from revolting"
        self.drop_preposition()
        self.pending = token

    def field(self, token: Token) -> None:
        self.preposition(Token(token.value, token.text, token.start, token.end))

    def drop_preposition(self) -> None:
        """A preposition whose place never came. Unknown words after it are a name that the board lacks, or colour."""
        pending, unknown, draft = self.pending, self.unknown, self.draft
        self.pending, self.unknown = None, []
        if pending and pending.text in ("with", "using") and self.begun():
            draft.odd_amount = not draft.kinds & _FORCES
        if not pending or not unknown:
            return
        if self.wants_place(pending):
            name = Token(Kind.PLACE, "", pending.start, draft.end, Place(" ".join(unknown), ()))
            self.mention(name, pending)
        elif not self.begun():
            draft.kinds.add(Kind.WORD)  # "With a heavy heart ..."
        elif not self.aimed():
            draft.inner += unknown

    def wants_place(self, pending: Token) -> bool:
        """Whether a territory belongs after this preposition, so that the order must not be read without one."""
        draft = self.draft
        if draft.spoken or (draft.keep is not None and not draft.verb and not draft.mentions):
            return False
        if pending.text in ("->", "<-", "via"):
            return self.begun()
        if pending.kind not in (Kind.FROM, Kind.TO, Kind.IN) or self.named_later(pending):
            return False
        if pending.kind is Kind.IN and not self.begun():
            return False  # "At dawn, ..."
        if pending.kind is Kind.FROM:
            return not draft.ends()[0]
        return not self.aimed() or (pending.text in ("to", "into", "onto") and self.names_only_its_start())

    def names_only_its_start(self) -> bool:
        """Whether its one name would be the source, if a target followed: "move 2 Peru", but not "2 on Peru"."""
        draft = self.draft
        if len(draft.mentions) != 1 or draft.mentions[0].role != "loose" or Kind.FRESH in draft.kinds:
            return False
        bare = not draft.mentions[0].preposition
        return draft.sense in ("move", "send") or (bare and draft.sense in ("", "fortify"))

    def named_later(self, pending: Token) -> bool:
        ahead = self.tokens[self.at : self.at + 20]
        if pending.kind is Kind.FROM:
            return any(token.kind is Kind.FROM for token in ahead)
        return any(token.kind is Kind.PLACE for token in ahead) and (ahead[0].kind is not Kind.FROM or len(ahead) > 3)

    def purpose(self) -> bool:
        """Skips "... to secure the border" after an order that is whole."""
        if not (self.pending and self.pending.text in ("to", "for") and self.aimed() and self.last_amount < self.at):
            return False
        draft = self.draft
        stands = Kind.WITH in draft.kinds or Kind.OF in draft.kinds  # "Using 7 of my 10 in Siam"
        places = draft.verb or (draft.amount and not stands) or Kind.FRESH in draft.kinds
        names_the_army = draft.sense in ("send", "move") or not places or (Kind.WISH in draft.kinds and not draft.verb)
        names_the_army |= (
            draft.amount_kind is Kind.ALL
            and Kind.UNITS in draft.kinds
            and not draft.verb
            and draft.mentions[0].preposition == "in"
        )
        if names_the_army and len(draft.mentions) == 1 and not draft.has("target"):
            return False  # "Order the army in Alaska to invade"
        self.pending, self.unknown = None, []
        ahead = self.tokens[self.at + 1 :]
        self.at += next((n for n, token in enumerate(ahead) if token.kind in (Kind.KEEP, Kind.RETREAT)), len(ahead))
        return True

    def verb(self, token: Token) -> None:
        draft = self.draft
        if self.purpose() or self.is_afterthought(token):
            return
        draft.lead += self.unknown
        self.pending, self.unknown = None, []
        if self.is_whole():
            self.begin(token, carry=token.value.form == "third")
            draft = self.draft
        for mention in draft.mentions:
            mention.subject = token.value.form != "passive" and not self.is_fronted(token)
        draft.lead += draft.tail
        draft.tail = []
        form = draft.verb.form if draft.verb else token.value.form  # "launch an attack" is no gerund
        draft.verb, draft.verb_text = token.value._replace(form=form), token.text

    def is_fronted(self, verb: Token) -> bool:
        """ "India I attack with 8"."""
        before = self.tokens[max(self.at - 2, 0) : self.at]
        return [token.kind for token in before] == [Kind.PLACE, Kind.ME] and not before[0].own and verb.is_base_verb

    def is_afterthought(self, token: Token) -> bool:
        """After a phrase, a verb or a number with no territory is only a word: "Hold just one more turn"."""
        if not self.draft.spoken or any(each.kind is Kind.PLACE for each in self.tokens[self.at : self.at + 8]):
            return False
        if token.kind is Kind.NUMBER and self.tokens[-1].kind in (Kind.IN, Kind.TO):
            return False  # an order that breaks off
        self.word(token)
        return True

    def is_whole(self) -> bool:
        """Whether a verb here begins another order. In "Take 5 in Alaska and attack ..." it does not."""
        draft = self.draft
        if draft.first is Kind.TO and len(draft.mentions) == 1 and not (draft.verb or draft.amount or draft.onward):
            return False  # "Into India goes the Siam army"
        if draft.spoken or len(draft.mentions) > 1 or draft.has("target"):
            return True
        if draft.mentions and draft.amount and draft.amount.kind is not Kind.BRACKETED and self.last_amount > self.at:
            return True
        takes_units = draft.verb_text == "take" and (draft.amount is not None or Kind.UNITS in draft.kinds)
        return self.aimed() and draft.sense in ("put", "fortify", "attack", "get") and not takes_units

    def amount(self, token: Token) -> None:
        draft, old = self.draft, self.draft.amount
        if self.is_afterthought(token) or self.counts_baggage():
            return
        if self.passed_a_name and not old and not draft.verb:
            draft.doubt = ODD_VERB
        part_of = self.pending is not None and self.pending.kind in (Kind.OF, Kind.FROM)
        if old and old.kind is Kind.HALF and not draft.mentions and token.kind is Kind.NUMBER:
            return  # "half my six new guys"
        if self.is_new_total(token):
            self.pending = None
            draft.doubt = draft.doubt if old else "It is not clear whether this is the number to place, or the total."
            draft.amount = old or token
            return
        if self.pending and self.pending.kind is not Kind.FROM:
            self.drop_preposition()
        part_of |= draft.last is Kind.PLACE and bool(draft.mentions) and draft.mentions[-1].preposition == "of"
        draft.odd_amount = False
        if old and token.kind is Kind.BRACKETED and (_is_figurative(old) or Kind.SPLIT in draft.kinds):
            old = None
        if old and token.kind is Kind.BRACKETED and draft.last is Kind.NUMBER and _contradicts(old, token):
            draft.doubt = "It gives one number in words and another in figures."
        if old and (part_of or token.kind is Kind.BRACKETED):  # "3 of my 6", "6 on Siam (16)"
            draft.doubt = TWO_AMOUNTS if old.kind is token.kind is Kind.BRACKETED else draft.doubt
            return
        restates = draft.last in (*AMOUNTS, Kind.UNITS, Kind.FRESH) and not (
            draft.counted and token.kind is Kind.NUMBER
        )
        if old and restates and (draft.counted or token.kind is Kind.ALL):
            return  # "6 units all on Siam", but not "the remaining 2"
        if draft.spoken or (old and not restates and old.kind is not Kind.BRACKETED):
            self.begin(token, carry=self.names_first and not draft.has("target") and draft.sense != "attack")
        if self.draft.doubt == TWO_AMOUNTS:
            self.draft.doubt = ""  # those in brackets were the garrisons
        self.draft.amount = token

    def counts_baggage(self) -> bool:
        """ "8 march from Ural into China with 140 guns"."""
        noun = self.tokens[self.at + 1 : self.at + 2]
        carried = self.pending is not None and self.pending.kind is Kind.WITH and self.draft.counted
        return carried and self.draft.routed and any(each.kind is Kind.WORD for each in noun)

    def is_new_total(self, token: Token) -> bool:
        """ "6 on Siam -> 16", "Reinforce Siam to 16"."""
        draft = self.draft
        to = self.pending is not None and self.pending.text in ("to", "->") and not self.unknown
        places = draft.sense in ("put", "fortify") or (not draft.verb and any(m.preposition for m in draft.mentions))
        last = not any(each.kind is Kind.PLACE for each in self.tokens[self.at : self.at + 4])
        return to and places and last and token.kind is Kind.NUMBER and len(draft.mentions) == 1

    def vague(self, token: Token) -> None:
        if token.text == "somewhere" and self.draft.counted:
            self.draft.doubt = "It does not say just where the units go."
        elif self.pending and self.pending.kind in (Kind.TO, Kind.IN) and self.draft.counted and not self.aimed():
            self.unknown.append(token.text)  # "3 on the other one"
        elif (not self.draft.amount and not self.draft.tail) or token.text.startswith("toward"):
            self.draft.amount = token

    def there(self, token: Token) -> None:
        if self.aimed() and not (self.pending and self.pending.kind is Kind.FROM):
            return
        plural = token.text.endswith(("of them", "both")) or (
            token.text in ("them", "they") and Kind.EACH in self.clause.kinds
        )
        self.draft.kinds |= {Kind.EACH} if plural else set()
        self.place(Token(Kind.PLACE, token.text, token.start, token.end, BOTH if plural else THERE))

    def place(self, token: Token) -> None:
        if self.unknown and self.purpose():
            return
        pending, draft = self.pending, self.draft
        draft.inner += [word for word in self.unknown if not is_part_of(word, token.value)]
        self.pending, self.unknown = None, []
        self.mention(token, pending)

    def mention(self, token: Token, pending: Token | None) -> None:
        draft, role = self.draft, self.role(token, pending)
        if draft.spoken or (draft.tail and role == "loose" and not self.is_new_verb()):
            draft.tail.append(token.text)
            self.passed_a_name = not draft.verb and not draft.amount and not token.own
            return
        if not pending and draft.last is Kind.PLACE and Kind.EACH in draft.kinds and draft.has("target"):
            draft.mentions[-1].places.append(token.value)  # "3 each to India China and Indonesia"
            return
        draft.inner += draft.tail
        draft.tail = []
        mention = Mention(role, [token.value], pending.text if pending else "")
        if role == "target" and pending and self.runs_on():
            self.begin(pending)
            self.draft.mentions.append(draft.mentions.pop())
        elif role == "target" and pending and (draft.has("target") or len(draft.mentions) > 1):
            self.leg(token, mention, via=pending.kind is Kind.VIA)
            return
        elif role == "source" and draft.onward and not self.done[-1].has("source"):
            self.done[-1].mentions.append(mention)  # "to Congo via North Africa from Brazil"
            return
        elif len(draft.mentions) > 1 and role == "loose" and not pending:
            self.begin(token)
        elif len(draft.mentions) > 1 or (role == "source" and draft.has("source")):
            self.begin(pending or token, carry=True)
        self.draft.mentions.append(mention)

    def is_new_verb(self) -> bool:
        """ "Ural jumps Afghanistan with 3"."""
        draft = self.draft
        ahead = [token.kind for token in self.tokens[self.at + 1 : self.at + 2]]
        return not draft.verb and not draft.amount and draft.first is Kind.PLACE and ahead == [Kind.WITH]

    def runs_on(self) -> bool:
        """Whether a placement has run into a move: "6 on Egypt Egypt -> East Africa"."""
        draft = self.draft
        bare = len(draft.mentions) > 1 and not draft.mentions[-1].preposition and not draft.has("source")
        return bare and draft.sense in ("", "put") and draft.amount is not None

    def role(self, place: Token, pending: Token | None) -> Role:
        draft = self.draft
        has_object = any(not mention.subject for mention in draft.mentions) and not draft.has("source")
        only_object = has_object and len(draft.mentions) == 1 and self.aimed() and draft.verb
        if pending and pending.kind is Kind.VIA and only_object:
            return "source" if draft.sense == "attack" or place.own else "target"  # "attack Kamchatka via Alaska"
        if pending and pending.kind in _ROLES:
            return _ROLES[pending.kind]
        if draft.verb_text.startswith(("evacuat", "empt")) and not draft.mentions:
            return "source"
        return "source" if Kind.WITH in draft.kinds and has_object and draft.verb else "loose"

    def leg(self, token: Token, mention: Mention, via: bool) -> None:
        """A further stop: "A to B to C", or "A to C via B"."""
        draft = self.draft
        if via and draft.mentions[-1].preposition not in ("via", "through"):
            goal = next((each for each in draft.mentions if each.role == "target"), None)
            goal = goal or draft.mentions[0 if draft.has("source") and draft.mentions[0].role == "loose" else -1]
            goal.places, mention.places = mention.places, goal.places
        self.begin(token)
        self.draft.onward, self.draft.first = True, Kind.TO
        self.draft.mentions.append(mention)

    def keep(self, token: Token) -> None:
        self.drop_preposition()
        self.draft.keep = token.value.get("number", "half")
        self.draft.keep_in = token.value.get("territory")
        said = [each.kind for each in self.tokens[:2][: self.at]]
        if self.at == len(said) and said in ([Kind.PLACE], [Kind.IN, Kind.PLACE]) and token.kind is Kind.KEEP:
            self.draft.keep_in = self.draft.mentions.pop().places[0]  # "Egypt keeps 2"

    def retreat(self, token: Token) -> None:
        self.draft.retreat, self.draft.counts_losses = (
            token.value.get("number", token.value.get("lost")),
            "lost" in token.value,
        )

    def rider(self, token: Token) -> None:
        self.draft.names.append(token.value)
        if (self.pending and self.pending.kind is Kind.WITH) or not self.begun() or self.aimed():
            self.pending = None
            self.draft.using += (token.value,)
        else:
            self.draft.doubt = f"It is not clear what to do with the {token.value}."

    def phrase(self, token: Token) -> None:
        if self.purpose():
            return
        self.drop_preposition()
        if self.draft.mentions or self.draft.spoken:
            self.begin(token)
        elif self.draft.verb or self.draft.amount:
            self.draft.lead.append(self.draft.verb_text or "number")
        self.draft.spoken = token.value
        self.draft.own_deed = self.at > 0 and self.tokens[self.at - 1].text == "i" and len(self.draft.lead) <= 4


_RULES: dict[Kind, Callable[[_Parser, Token], None]] = {
    **dict.fromkeys((Kind.FROM, Kind.TO, Kind.IN, Kind.OF, Kind.VIA, Kind.WITH), _Parser.preposition),
    **dict.fromkeys(AMOUNTS, _Parser.amount),
    **dict.fromkeys((Kind.KEEP, Kind.BUT_FOR), _Parser.keep),
    Kind.WORD: _Parser.word,
    Kind.SPLIT: _Parser.split,
    Kind.NAME: _Parser.name,
    Kind.ME: _Parser.me,
    Kind.FIELD: _Parser.field,
    Kind.VERB: _Parser.verb,
    Kind.VAGUE: _Parser.vague,
    Kind.PLACE: _Parser.place,
    Kind.THERE: _Parser.there,
    Kind.RETREAT: _Parser.retreat,
    Kind.RIDER: _Parser.rider,
    Kind.PHRASE: _Parser.phrase,
}
