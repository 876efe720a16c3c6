"""The rulebooks that a GM can add to any preset, and those that a game with given options is played by."""

from gamemaster.rules.capitals import CAPITALS
from gamemaster.rules.classic.book import CLASSIC
from gamemaster.rules.dvorak.book import DVORAK
from gamemaster.rules.fatigue import FATIGUE
from gamemaster.rules.generals.book import GENERALS
from gamemaster.rules.nightmare.book import NIGHTMARE
from gamemaster.rules.nukes.book import NUKES
from gamemaster.rules.redrisk import REDRISK
from gamemaster.rules.rulebook import Options, Rulebook
from gamemaster.rules.standing import STANDING
from gamemaster.rules.worlds import WORLDS

# In every game: their options can be set on any preset.
BASE: tuple[Rulebook, ...] = (REDRISK, CLASSIC, WORLDS)
MODULES: dict[str, Rulebook] = {book.name: book for book in (NUKES, FATIGUE, CAPITALS, GENERALS, DVORAK, NIGHTMARE)}


def books_for(options: Options) -> tuple[Rulebook, ...]:
    modules = [MODULES[name] for name in options["modules"]]
    return *BASE, *modules, *([STANDING] if any(book.responses for book in modules) else [])
