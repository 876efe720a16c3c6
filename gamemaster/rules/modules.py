"""The rulebooks that a GM can add to any preset."""

from gamemaster.rules.fatigue import FATIGUE
from gamemaster.rules.rulebook import Rulebook

MODULES: dict[str, Rulebook] = {book.name: book for book in (FATIGUE,)}
