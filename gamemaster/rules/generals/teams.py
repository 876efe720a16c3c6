"""Teams: who sits in them, with which general, and who commands in a round."""

from msgspec import Struct
from msgspec.structs import replace

from gamemaster.engine.effects import Effect, Question, Stage, modifies
from gamemaster.engine.table import Table
from gamemaster.rules.classic.time import round_number
from gamemaster.rules.seats import Roles, Roster, Rosters, SeatsPerSide

AIR_GENERAL, GUNNER, SEA_DOG, SPECIALIST = GENERALS = ("Air General", "Gunner", "Sea Dog", "Specialist")


class Member(Struct, frozen=True):
    person: str
    general: str = ""  # none only for a side that was set up with no team, as in a scenario


class Team(Struct, frozen=True, omit_defaults=True):
    members: tuple[Member, ...]  # the captain first, then by length of service
    settled: tuple[str, ...] = ()  # the generals that were given for good, or have commanded
    rota: tuple[str, ...] = GENERALS
    # A new rota cannot undo the rounds already played, so the rotation in which it was set has an order of its own.
    set_in: int = -1
    rota_then: tuple[str, ...] = ()

    @property
    def captain(self) -> str:
        return self.members[0].person

    def player_of(self, general: str) -> str | None:
        return next((member.person for member in self.members if general and member.general == general), None)

    def general_of(self, person: str) -> str:
        return next((member.general for member in self.members if member.person == person), "")

    def vacancies(self) -> list[str]:
        return [general for general in GENERALS if self.player_of(general) is None]

    def order_in(self, number: int) -> tuple[str, ...]:
        """The order of the rotation that a round belongs to."""
        return self.rota_then if rotation_of(number) == self.set_in else self.rota

    def due_in(self, number: int) -> str:
        """The general whose round it is; none while the game is being set up."""
        return self.order_in(number)[(number - 1) % len(GENERALS)] if number > 0 else ""

    def commander_in(self, number: int) -> str:
        return self.player_of(self.due_in(number)) or self.captain

    def with_rota(self, first: tuple[str, ...], number: int) -> "Team":
        """As from the round after `number`. Generals that are not named follow in their old order."""
        rota = tuple(dict.fromkeys((*first, *self.rota)))
        played = self.order_in(number)[: (number - 1) % len(GENERALS) + 1] if number > 0 else ()
        return replace(self, rota=rota, set_in=rotation_of(number), rota_then=tuple(dict.fromkeys((*played, *rota))))

    def settling(self, general: str) -> "Team":
        return replace(self, settled=tuple(dict.fromkeys((*self.settled, general))))


class ShowsCard(Question[bool], frozen=True):
    """Whether a team has one of its generals' own cards: yes."""

    side: str
    general: str


class Powers(Question[tuple[str, ...]], frozen=True):
    """The generals whose powers a team may use now: its commander."""

    side: str


class Teams(Effect):
    public = True

    by_side: dict[str, Team] = {}

    @modifies(SeatsPerSide, Stage.REPLACE)
    def one_for_each_general(self, table: Table, question: SeatsPerSide, seats: int) -> int:
        return len(GENERALS)

    @modifies(Roles, Stage.REPLACE)
    def the_generals(self, table: Table, question: Roles, roles: tuple[str, ...]) -> tuple[str, ...]:
        return GENERALS

    @modifies(Rosters, Stage.REPLACE)
    def who_sits_where(self, table: Table, question: Rosters, found: dict[str, Roster]) -> dict[str, Roster]:
        number = round_number(table)
        return {
            side: Roster(
                people=tuple(member.person for member in team.members),
                speaker=team.commander_in(number),
                roles={member.person: member.general for member in team.members},
            )
            for side, team in self.by_side.items()
        }


def teams(table: Table) -> dict[str, Team]:
    return table.find(Teams)[0].by_side


def team_of(table: Table, side: str) -> Team:
    """A side that no sign-up founded is a captain alone, with no general."""
    return teams(table).get(side) or Team((Member(side),))


def rotation_of(number: int) -> int:
    return (number - 1) // len(GENERALS)


def commanding(table: Table, side: str) -> str:
    """The general who commands the side in this round; none if that seat is empty."""
    team = team_of(table, side)
    general = team.due_in(round_number(table))
    return general if team.player_of(general) else ""


def fighting_as(table: Table, side: str) -> str:
    """The general whose dice the side rolls: the commander, if they can show their card."""
    general = commanding(table, side)
    return general if general and table.ask(ShowsCard(side, general), True) else ""


def powers(table: Table, side: str) -> tuple[str, ...]:
    general = fighting_as(table, side)
    return table.ask(Powers(side), (general,) if general else ())
