"""From words to tokens: at each word, the longest of the names, phrases and vocabulary that start there."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cache, lru_cache, partial
from typing import Any

from orders.language.errata import NOUNS, ORDINALS
from orders.language.patterns import Choice, Labelled, Match, Pattern, Slots, compile_pattern, inflect, longest
from orders.language.sayings import CARDS, PADDING, SAYINGS, UNKNOWN_CARD, Saying, Spoken
from orders.language.tokens import Form, Kind, Token, Verb
from orders.language.vocabulary.fillers import FILLERS
from orders.language.vocabulary.joints import JOINTS, SIGNS
from orders.language.vocabulary.lists import (
    NEVER_SLIPS,
    OFTEN_JUMBLED,
    OFTEN_MISSPELT,
    PLAYS_A_CARD,
    ROMAN,
    WAYS_TO_PLAY,
)
from orders.language.vocabulary.parts import FIELDS, NUMBERS, PARTS
from orders.language.vocabulary.talk import TALK
from orders.language.vocabulary.verbs import IRREGULAR_PAST, NOUNS_FOR_VERBS, VERBS
from orders.names import Gazetteer, NameList, Place, gazetteer, name_list, nearest
from orders.phrases import Phrase, Rider
from orders.reading import Context
from orders.words import NUMBER_WORDS, numbers_at, split_words

WORDS = PARTS | JOINTS | TALK | FILLERS
_YEAR = re.compile(r"1[0-9]{3}|20[0-2][0-9]")
_DRAWN_OUT = re.compile(r"(.)\1{2,}")

Found = tuple[int, Kind, Any]  # where it ends, and the token's kind and value


def _verbs() -> Iterator[Pattern]:
    for sense, listed in VERBS.items():
        forms: dict[Form, list[str]] = {"base": [], "third": [], "gerund": [], "past": []}
        for verb in listed.split(","):
            head, *rest = verb.split()
            third, gerund, past = ("has", "having", "had") if head == "have" else inflect(head)
            for options, word in zip(
                forms.values(), (head, third, gerund, f"({IRREGULAR_PAST.get(head, past)})"), strict=True
            ):
                options.append(" ".join([word, *rest]))
        for form, options in forms.items():
            yield Labelled((Kind.VERB, Verb(sense, form)), compile_pattern("|".join(options)))
    for sense, nouns in NOUNS_FOR_VERBS.items():
        yield Labelled((Kind.VERB, Verb(sense, "gerund")), compile_pattern(nouns))


@cache
def _lexicon() -> Pattern:
    return Choice(
        [
            *(Labelled((Kind.PHRASE, saying), compile_pattern(saying.pattern, PADDING)) for saying in SAYINGS),
            *(Labelled((Kind.FIELD, kind), compile_pattern(label)) for kind, label in FIELDS.items()),
            *(Labelled((Kind.NUMBER, value), compile_pattern(words)) for words, value in NUMBERS.items()),
            *(Labelled((kind, None), compile_pattern(words)) for kind, words in WORDS.items()),
            *_verbs(),
        ]
    )


@cache
def _english() -> frozenset[str]:
    """The words that the reader knows, which are never taken for slips of others."""
    patterns = " ".join([*WORDS.values(), *(saying.pattern for saying in SAYINGS)])
    return _lexicon().first.union(re.findall("[a-z]+", patterns), NEVER_SLIPS, NUMBER_WORDS)


@lru_cache(maxsize=8192)
def _mended(word: str, names: Gazetteer) -> str:
    if word in _english() or names.knows(word) or word in ROMAN or not word.isalpha():
        return word
    if (short := _DRAWN_OUT.sub(r"\1", word)) != word:  # "attaaaack", "guessss"
        doubled = _DRAWN_OUT.sub(r"\1\1", word)
        return _mended(doubled if doubled in _english() else short, names)
    if word.endswith("in") and word + "g" in _english():
        return word + "g"
    swaps = (word[:at] + word[at + 1] + word[at] + word[at + 2 :] for at in range(min(len(word), 6) - 1))
    swapped = next((swap for swap in swaps if swap in OFTEN_JUMBLED), None)
    return (
        swapped
        or nearest(word, names.words)
        or nearest(word, names.main_words)
        or nearest(word, OFTEN_MISSPELT)
        or word
    )


@lru_cache(maxsize=1024)
def _compiled(phrase: Phrase) -> Pattern:
    return compile_pattern(phrase.pattern, PADDING)


def _word_at(words: Sequence[str], at: int) -> list[tuple[int, str]]:
    return [(at + 1, words[at])] if words[at].isalpha() else []


def _one_of(values: Mapping[str, Any]) -> Callable[[Sequence[str], int], list[tuple[int, Any]]]:
    return lambda words, at: [(at + 1, values[words[at]])] if words[at] in values else []


_WORD_SLOTS: Slots = {
    "last": _one_of({"last": 1}),
    "card": _one_of(CARDS),
    "ordinal": _one_of(ORDINALS),
    "noun": _one_of({noun: noun for noun in NOUNS}),
    "every": _one_of({"both": "both"}),
}


def _has_a_name(spoken: Spoken) -> bool:
    return any(isinstance(value, str) for value in spoken.slots.values())


class _Lexer:
    def __init__(self, context: Context, words: list[str]) -> None:
        self.names = gazetteer(context.board)
        self.raw = words
        self.words = [_mended(word, self.names) for word in words]
        self.rivals = name_list(context.rivals)
        self.own_names = name_list(context.own_names)
        self.riders = name_list(tuple(each.name for each in context.phrases if isinstance(each, Rider)))
        self.slots: Slots = {
            "number": numbers_at,
            "word": _word_at,
            "year": lambda words, at: [(at + 1, "")] if _YEAR.fullmatch(words[at]) else [],
            "bracket": lambda words, at: [(at + 1, "")] if words[at] == "(" else [],
            "strange": self._strange_word,
            "territory": self.names.places_at,
            **_WORD_SLOTS,
        }
        phrases = [each for each in context.phrases if isinstance(each, Phrase)]
        self.phrases = [(phrase, self._slots_of(phrase, context)) for phrase in phrases]
        self.module_names = name_list(
            tuple(name for each in phrases for names in each.names.values() for name in names)
        )
        self.inside_names = self._inside_names()
        self.last_phrase = 0, ""  # where a module's last phrase ended, and its first word

    def _inside_names(self) -> set[int]:
        """Where no token may end, since it would cut a long name in two: "attack Out Riders", "all New Guinea"."""
        lists = [names for names in (self.rivals, self.own_names, self.module_names, self.riders) if names.has_long]
        starts = range(len(self.raw))
        spans = [(at, end) for names in lists for at in starts for end, _ in names(self.raw, at)]
        spans += [(at, end) for at in starts for end, place in self.names.places_at(self.words, at) if not place.shy]
        return {inside for at, end in spans for inside in range(at + 1, end)}

    def _slots_of(self, phrase: Phrase, context: Context) -> Slots:
        lists = {"player": context.rivals + context.own_names, **phrase.names}
        named = {kind: name_list(tuple(names)) for kind, names in lists.items()}
        return {
            "number": numbers_at,
            "territory": self._any_place,
            "own": lambda words, at: [(end, Own(place)) for end, place in self._any_place(words, at)],
            **{kind: partial(self._listed, names) for kind, names in named.items()},
        }

    def _strange_word(self, words: Sequence[str], at: int) -> list[tuple[int, str]]:
        return [] if words[at] in _english() or self.names.has_word(words[at]) else _word_at(words, at)

    def _listed(self, names: NameList, _: Sequence[str], at: int) -> list[tuple[int, str]]:
        return names(self.raw, at)  # unmended, since a card may be one letter away from a territory

    def _any_place(self, words: Sequence[str], at: int) -> list[tuple[int, Place]]:
        """An unknown word fills the slot too, so that the player hears which name was wrong."""
        unknown = words[at].isalpha() and words[at] not in _english()
        return self.names.places_at(words, at) or ([(at + 1, Place(words[at], ()))] if unknown else [])

    def token_at(self, at: int) -> Found:
        return max(self._candidates(at), key=lambda found: (found[0] not in self.inside_names, found[0]))

    def _candidates(self, at: int) -> Iterator[Found]:
        """Of equally long ones the first wins."""
        words, word = self.words, self.words[at]
        yield from self._phrases_at(at)
        places = self.names.places_at(words, at)
        yield from ((end, Kind.PLACE, place) for end, place in places if not place.shy and place.said not in _english())
        yield from ((end, Kind.NUMBER, number) for end, number in numbers_at(words, at) if word != "1/2")
        yield from ((end, Kind.RIDER, name) for end, name in self.riders(self.raw, at))
        known = self._known_at(at)
        if known[1] in (Kind.OTHER, Kind.WORD) or self._player_end(at) > at + 1:
            yield from ((end, Kind.ME, None) for end, _ in self.own_names(self.raw, at))
            yield from ((end, Kind.OTHER, None) for end, _ in self.rivals(self.raw, at))
        if known[1] is not Kind.WORD:
            yield known
        yield from ((end, Kind.NAME, name) for end, name in self.module_names(self.raw, at))
        yield at + 1, SIGNS.get(word, Kind.OTHER if word.startswith("@") else Kind.WORD), None

    def _phrases_at(self, at: int) -> list[Found]:
        found = [each for each in self._matches(self.words, at) if not self._steals_a_condition(at, each[0])]
        found = found or self._next_in_a_list(at)
        if found:
            end, _, spoken = max(found, key=lambda each: each[0])
            self.last_phrase = end, spoken.words[0]
        elif self.module_names and (card_end := self._strange_card_end(at)):
            found.append((card_end, Kind.PHRASE, Spoken(UNKNOWN_CARD, {}, words=self.words[at:card_end])))
        return found

    def _matches(self, words: list[str], at: int) -> Iterator[Found]:
        for phrase, slots in self.phrases:
            end, filled = longest(_compiled(phrase), words, at, slots)
            if end > at:
                yield end, Kind.PHRASE, Spoken(Saying(phrase.pattern, phrase.build), dict(filled), words[at:end], True)

    def _steals_a_condition(self, at: int, end: int) -> bool:
        """In "play Fog, if attacked play Smite", the condition belongs to what follows it."""
        starts = (start for start in range(at + 2, end) if self.words[start - 1] == ",")
        return any(longer > end for start in starts for longer, _, _ in self._matches(self.words, start))

    def _next_in_a_list(self, at: int) -> list[Found]:
        """ "Play Crusade and Fog": the second name is read as if the verb stood in place of the joint."""
        end, verb = self.last_phrase
        if not verb or at - end > 2 or self.words[end:at] not in ([","], ["and"], [",", "and"], ["+"], ["then"]):
            return []
        joint, self.words[at - 1] = self.words[at - 1], verb
        found = [each for each in self._matches(self.words, at - 1) if _has_a_name(each[2])]
        self.words[at - 1] = joint
        return found

    def _strange_card_end(self, at: int) -> int | None:
        """The end of "play Meteor", in a game that has cards and no such card."""
        name = at + 1 + (self.words[at + 1 : at + 2] in (["a"], ["the"], ["my"]))
        if self.words[at] not in PLAYS_A_CARD or name >= len(self.words):
            return None
        word = self.words[name]
        manner = word.endswith("ly") or word in WAYS_TO_PLAY or word in _english()
        return name + 1 if word.isalpha() and not manner and not self.module_names(self.raw, name) else None

    def _player_end(self, at: int) -> int:
        return max((end for names in (self.own_names, self.rivals) for end, _ in names(self.raw, at)), default=at)

    def _lexicon_at(self, at: int) -> Iterable[Match]:
        """A word that begins no phrase, and is no number or name, need not try the patterns that begin with a slot."""
        word = self.words[at]
        listed = word in _lexicon().first or word in NUMBER_WORDS or word in ORDINALS or word == "both"
        may_begin = listed or not word.isalpha() or self.names.knows(word)
        return _lexicon().match(self.words, at, self.slots) if may_begin else ()

    def _known_at(self, at: int) -> Found:
        whole = (found for found in self._lexicon_at(at) if found[0] not in self.inside_names)
        end, filled = max(whole, key=lambda found: found[0], default=(at, ()))
        slots = dict(filled)
        kind, value = slots.pop("label", (Kind.WORD, None))
        slots.pop("", None)  # what a pattern allows for, and nobody needs
        if kind is Kind.PHRASE:
            return end, kind, Spoken(value, slots, words=self.words[at:end])
        if kind is Kind.NUMBER:
            return end, kind, slots.get("number", value)
        return end, kind, slots if value is None else value


class Own(Place):
    """A place in a slot that takes only the writer's land."""

    def __new__(cls, place: Place) -> "Own":
        return super().__new__(cls, *place)


def tokenize(text: str, context: Context) -> list[Token]:
    words = split_words(text)
    lexer = _Lexer(context, [word.text for word in words])
    tokens: list[Token] = []
    at = 0
    while at < len(words):
        end, kind, value = lexer.token_at(at)
        token = Token(kind, " ".join(lexer.words[at:end]), words[at].start, words[end - 1].end, value)
        if kind is Kind.WORD or token.text in ("me", "we", "us"):
            # A shy name rides along, until the words around it show whether it is one.
            token.value = next((place for stop, place in lexer.names.places_at(lexer.words, at) if stop == end), None)
        if (
            kind is Kind.ONCE_TAKEN
            and (place := value.get("territory"))
            and set(place.territories) <= set(context.holdings)
        ):
            token.kind = Kind.IF  # "Should Ural fall" is about a rival's attack
        if isinstance(token.value, Place) and not token.value.region:
            held = [context.holdings[name] for name in token.value.territories if name in context.holdings]
            token.own, token.units = bool(held), sum(held)
        tokens.append(token)
        at = end
    return tokens
