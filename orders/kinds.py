"""Open families of stored values. Orders, events and effects are each one, since any rulebook may add to them."""

import re
from collections.abc import Iterator, Mapping
from functools import cache
from typing import Any, TypeVar

import msgspec
from msgspec import Struct

T = TypeVar("T", bound=Struct)


def snake_case(class_name: str) -> str:
    """The `kind` that a class is stored under. A class that is renamed must pin its old one with `tag=`."""
    return re.sub(r"(?<!^)(?=[A-Z])", "_", class_name.rpartition(".")[2]).lower()


def kind_of(value: Struct | type[Struct]) -> str:
    return str(value.__struct_config__.tag)


def members(family: type[T]) -> Iterator[type[T]]:
    for member in family.__subclasses__():
        yield member
        yield from members(member)


def load(family: type[T], data: Mapping[str, Any]) -> T:
    """Rebuild a member of the family from `msgspec.to_builtins` of it."""
    member: type[T] = _member(family, data["kind"])
    return msgspec.convert(data, member)


@cache
def _member(family: type[Struct], kind: str) -> Any:
    found = {member for member in members(family) if kind_of(member) == kind}
    if len(found) != 1:
        raise ValueError(f"{len(found)} kinds of {family.__name__} are called {kind!r}")
    return found.pop()
