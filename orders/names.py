"""Finding names among words: a board's territories as players shorten and misspell them, and plain lists of names."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import OSA

from maps.board import Board
from orders.foreign_names import FOREIGN_NAMES
from orders.words import key_of

Key = tuple[str, ...]
Names = list[tuple[str, tuple[str, ...]]]  # each with the territories that it stands for

_SAME_WORDS = [
    *({point, f"{point}ern", point[0]} for point in ("north", "south", "east", "west")),
    *(
        {f"{one}{gap}{two}{ending}" for gap in ("", " ") for ending in ("", "ern")} | {one[0] + two[0]}
        for one in ("north", "south")
        for two in ("east", "west")
    ),
    {"central", "c", "cent"},
    {"great", "g", "gt"},
    {"new", "n"},
    {"middle", "mid", "m"},
]
_VARIANTS = {word: sorted(same) for same in reversed(_SAME_WORDS) for word in same if len(word) > 2}
_ADJECTIVE_ENDINGS = ("an", "ian", "vian", "ese", "lese", "ish", "ic", "en", "ien")
_NO_VOWELS = str.maketrans("", "", "aeiouy")
_SHORTEST_CLIP = 3
_MOST_VARIED_WORDS = 3  # a longer name is only known in full and by its initials


class Place(NamedTuple):
    """What a name may stand for."""

    said: str
    territories: tuple[str, ...]  # none for a name that the board lacks
    region: bool = False  # it names a continent or the like, and no one territory
    shy: bool = False  # initials or a clipped word, which may as well be ordinary English: "ME", "Mad"


def place_of(territory: str) -> Place:
    return Place(territory, (territory,))


def territories_of(places: Iterable[Place]) -> set[str]:
    return {name for place in places for name in place.territories}


def is_part_of(word: str, place: Place) -> bool:
    """Whether it is a mangled word of the full name, as in "Grate Britain"."""
    parts = (part for name in place.territories for part in key_of(name)[:-1])
    return any(word[:1] == part[0] and OSA.distance(word, part) <= 2 for part in parts if len(part) > 4)


def _sounds_like(word: str, other: str) -> bool:
    """Whether only their vowels differ, as in "Urul" and "Egipto"."""
    return word.translate(_NO_VOWELS) == other.translate(_NO_VOWELS) and len(word) >= len(other)


def nearest(word: str, known: Collection[str]) -> str | None:
    """The one known word of which this is a slip. The shorter the word, the smaller the slip that is believed."""
    if not 4 <= len(word) <= 40:
        return None
    allowed = 1 if len(word.removesuffix("ing")) < 6 else 2 if len(word) < 11 else 3
    near = [
        (distance, other)
        for other, distance, _ in process.extract(word, known, scorer=OSA.distance, score_cutoff=allowed, limit=5)
        if other[0] == word[0] or other[0] + word[0] in ("vw", "ck") or other[:2] == word[1::-1]
        if len(other) > 4 or set(other) == set(word) or _sounds_like(word, other)
        if distance < 2
        or _sounds_like(word, other)
        or (len(other) > 6 and (len(word) > 6 or other.startswith(word[:5])))
    ]
    return near[0][1] if near and (len(near) == 1 or near[0][0] < near[1][0]) else None


class Gazetteer:
    """Every way to name a place on one board."""

    def __init__(self, board: Board) -> None:
        self.board = board
        names: Names = [(name, (name,)) for name in board.territories]
        aliases: Names = [(alias, (name,)) for name, others in board.aliases.items() for alias in others]
        regions = [*((each.name, each.territories) for each in board.continents), *board.regions.items()]
        self._places: dict[Key, Place] = {}
        # A later layer never takes a name from an earlier one.
        self._add((key_of(name), found) for name, found in names)
        self.main_words = sorted({word for key in self._places for word in key if len(word) > 3})  # without the aliases
        self._add(_spellings(names + aliases))
        self._add(_spellings(regions), region=True)
        self.words = sorted({word for key in self._places for word in key if len(word) > 3})
        self._add(_foreign(board, self.words))  # after `words`, so that no English word is taken for a slip of one
        self._add(((("".join(key),), place.territories) for key, place in self._places.items()), shy=True)
        self._add(_initials(names + regions), shy=True)
        self._add(_clips(names + aliases), shy=True)
        self._add(_clips(regions), region=True, shy=True)
        self._add(_adjectives(names + aliases), shy=True)
        self._starts = {key[:length] for key in self._places for length in range(1, len(key) + 1)}

    def _add(self, entries: Iterable[tuple[Key, tuple[str, ...]]], region: bool = False, shy: bool = False) -> None:
        layer: dict[Key, dict[str, None]] = {}
        for key, territories in entries:
            layer.setdefault(key, {}).update(dict.fromkeys(territories))
        for key, found in layer.items():
            self._places.setdefault(key, Place(" ".join(key), tuple(found), region, shy and len(key) == 1))

    def knows(self, word: str) -> bool:
        return (word,) in self._starts

    def has_word(self, word: str) -> bool:
        return self.knows(word) or word in self.words

    def places_at(self, words: Sequence[str], at: int) -> list[tuple[int, Place]]:
        """The names that start at this word, the longest first, each with where it ends."""
        found: list[tuple[int, Place]] = []
        key: Key = ()
        for end in range(at, min(at + 12, len(words))):
            if key and (words[end] == "-" or (words[end] == "\n" and not found)):  # a name may be wrapped
                continue
            key += (words[end],)
            if key not in self._starts:
                break
            if key in self._places:
                found.insert(0, (end + 1, self._places[key]))
        return found

    def suggestions(self, said: str) -> list[str]:
        close = process.extract(said[:40].title(), self.board.territories, score_cutoff=75, limit=2)
        return [name for name, _, _ in close]


def _spellings(names: Names) -> Iterator[tuple[Key, tuple[str, ...]]]:
    for name, territories in names:
        key = key_of(name)
        yield key, territories
        if len(key) <= _MOST_VARIED_WORDS:
            for words in product(*(_VARIANTS.get(word, [word]) for word in key)):
                yield tuple(" ".join(words).split()), territories


def _foreign(board: Board, known: Collection[str]) -> Iterator[tuple[Key, tuple[str, ...]]]:
    """A word that is near an English one is looked up as that: "Noord-Afrika" as "noord africa"."""
    for name in board.territories:
        for foreign in filter(None, FOREIGN_NAMES.get(board.base_name(name), "").split(",")):
            words = key_of(foreign.strip())
            key = tuple(nearest(word, known) or word for word in words) if len(words) > 1 else words
            yield key, (name,)
            yield key + key_of(board.world_of(name)), (name,)


def _initials(names: Names) -> Iterator[tuple[Key, tuple[str, ...]]]:
    for name, territories in names:
        if len(key := key_of(name)) > 1:
            yield ("".join(word[0] for word in key),), territories


def _clips(names: Names) -> Iterator[tuple[Key, tuple[str, ...]]]:
    """Names with their last word cut short: "Scand", "W Aus", "WAus"."""
    for key, territories in _spellings(names):
        for length in range(_SHORTEST_CLIP - (len(key) > 1), len(key[-1]) if key else 0):
            clipped = (*key[:-1], key[-1][:length])
            if length >= _SHORTEST_CLIP or clipped[-1] in ("af", "am"):
                yield clipped, territories
                yield ("".join(clipped),), territories


def _adjectives(names: Names) -> Iterator[tuple[Key, tuple[str, ...]]]:
    """ "Egyptian", "Chinese", "British", and many more that nobody will write."""
    for name, territories in names:
        *first, last = key_of(name) or ("",)
        for stem, ending in product({last, last[:-1], last[:-3]}, _ADJECTIVE_ENDINGS):
            if len(stem) > _SHORTEST_CLIP:
                yield (*first, stem + ending), territories
                yield (*first, stem + ending + "s"), territories


_gazetteers: dict[int, Gazetteer] = {}
_MOST_BOARDS = 32


def gazetteer(board: Board) -> Gazetteer:
    """Cached by identity, since a board is not hashable. Each entry keeps its board alive, so no id is reused."""
    found = _gazetteers.get(id(board)) or next((old for old in list(_gazetteers.values()) if old.board == board), None)
    if found is None:
        if len(_gazetteers) >= _MOST_BOARDS:
            _gazetteers.clear()
        found = _gazetteers[id(board)] = Gazetteer(board)
    return found


class NameList:
    """Players, cards or the like. A leading "the" is optional, and long words may have a slip."""

    def __init__(self, names: Iterable[str]) -> None:
        keys = [(key[1:] if len(key) > 1 and key[0] == "the" else key, name) for name in names if (key := key_of(name))]
        self._by_letter: dict[str, list[tuple[Key, str]]] = {}
        for key, name in sorted(keys, key=lambda entry: -len(entry[0])):
            self._by_letter.setdefault(key[0][0], []).append((key, name))

        self.has_long = any(len(key) > 1 for key, _ in keys)

    def __bool__(self) -> bool:
        return bool(self._by_letter)

    def __call__(self, words: Sequence[str], at: int) -> list[tuple[int, str]]:
        """The name that starts at this word, with where it ends."""
        named = self._by_letter.get(words[at].lstrip("@")[:1])
        if not named:
            return []
        said = [(end + 1, word.lstrip("@")) for end, word in enumerate(words[at : at + 12], at) if word != "-"]
        for same in (str.__eq__, _is_slip):
            for key, name in named:
                if len(key) <= len(said) and all(same(word, part) for (_, word), part in zip(said, key, strict=False)):
                    return [(said[len(key) - 1][0], name)]
        return []


def _is_slip(word: str, meant: str) -> bool:
    return word in (meant, meant + "s") or (len(meant) > 5 and OSA.distance(word, meant, score_cutoff=1) <= 1)


@lru_cache(maxsize=256)
def name_list(names: tuple[str, ...]) -> NameList:
    return NameList(names)
