"""Dice that anyone can check. docs/dice.md gives the method, with a checker in a few lines."""

import hashlib
import hmac
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, count, islice
from typing import Protocol, TypeVar

T = TypeVar("T")


class DiceError(ValueError):
    """The scripted dice do not fit the turn."""


class Roller(Protocol):
    def throw(self, dice: Iterable[int]) -> tuple[int, ...]:
        """Roll dice with these numbers of faces, one after another."""


class Stream:
    """The endless bytes HMAC-SHA256(seed, "key|0"), HMAC-SHA256(seed, "key|1"), ... read as fair draws."""

    def __init__(self, seed: str, key: str) -> None:
        self._bytes: Iterator[int] = chain.from_iterable(
            hmac.digest(seed.encode(), f"{key}|{block}".encode(), "sha256") for block in count()
        )

    def throw(self, dice: Iterable[int]) -> tuple[int, ...]:
        rolled = []
        for faces in dice:
            values, span = (self._bytes, 256) if faces <= 256 else self._wide_values(faces)
            # Values from the last whole multiple on would favour the low faces.
            limit = span - span % faces
            for value in values:
                if value < limit:
                    rolled.append(value % faces + 1)
                    break
        return tuple(rolled)

    def roll(self, faces: int) -> int:
        return self.throw((faces,))[0]

    def pick(self, items: Sequence[T]) -> T:
        return items[self.roll(len(items)) - 1]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        left = list(items)
        return [left.pop(self.roll(size) - 1) for size in range(len(left), 0, -1)]

    def _wide_values(self, faces: int) -> tuple[Iterator[int], int]:
        """Values of as many bytes as these faces need, and how many such values there are."""
        width = ((faces - 1).bit_length() + 7) // 8
        return (int.from_bytes(islice(self._bytes, width)) for _ in count()), 256**width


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

    def throw(self, dice: Iterable[int]) -> tuple[int, ...]:
        return tuple(map(self._next, dice))

    def _next(self, faces: int) -> int:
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
