"""Dice that anyone can check. docs/dice.md gives the method, with a checker in a few lines."""

import hashlib
import hmac
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import chain, count, islice
from typing import Protocol, TypeVar

T = TypeVar("T")


class DiceError(ValueError):
    """The scripted dice do not fit the turn."""


class Roller(Protocol):
    def roll(self, faces: int) -> int: ...


class Stream:
    """The endless bytes HMAC-SHA256(seed, "key|0"), HMAC-SHA256(seed, "key|1"), ... read as fair draws."""

    def __init__(self, seed: str, key: str) -> None:
        self._bytes: Iterator[int] = chain.from_iterable(
            hmac.digest(seed.encode(), f"{key}|{block}".encode(), "sha256") for block in count()
        )

    def roll(self, faces: int) -> int:
        width, limit = _draw_for(faces)
        while (value := next(self._bytes) if width == 1 else int.from_bytes(islice(self._bytes, width))) >= limit:
            pass
        return value % faces + 1

    def pick(self, items: Sequence[T]) -> T:
        return items[self.roll(len(items)) - 1]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        left = list(items)
        return [left.pop(self.roll(size) - 1) for size in range(len(left), 0, -1)]


@lru_cache(maxsize=256)
def _draw_for(faces: int) -> tuple[int, int]:
    """How many bytes make a value, and the least that is thrown away: from there on they would favour low faces."""
    width = max(1, ((faces - 1).bit_length() + 7) // 8)
    return width, 256**width // faces * faces


class SeededDice:
    """`seed` is revealed with the turn's result; `secret_seed`, which deals the cards, when the game ends."""

    def __init__(self, seed: str, secret_seed: str) -> None:
        self._seed = seed
        self._secret_seed = secret_seed

    def rolls(self, key: str) -> Roller:
        return self.lots(key)

    def lots(self, key: str) -> Stream:
        return Stream(self._seed, key)

    def secret_lots(self, key: str) -> Stream:
        return Stream(self._secret_seed, key)


class ScriptedDice(SeededDice):
    """Dice that fall as listed, in the order rolled. Lots and shuffles still come from the seed."""

    def __init__(self, script: Sequence[int], seed: str = "") -> None:
        super().__init__(seed, seed)
        self._script = script
        self.used = 0

    def rolls(self, key: str) -> Roller:
        return self

    def roll(self, faces: int) -> int:
        if faces == 1:  # nobody would roll it, so nobody lists it
            return 1
        if self.used == len(self._script):
            raise DiceError(f"too few dice: the turn needs more than the {self.used} given")
        value = self._script[self.used]
        self.used += 1
        if not 1 <= value <= faces:
            raise DiceError(f"die number {self.used} is {value}, but that die has faces 1 to {faces}")
        return value


def commitment(seed: str) -> str:
    """The hash that is published before the seed is used."""
    return hashlib.sha256(seed.encode()).hexdigest()
