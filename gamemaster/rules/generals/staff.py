"""How teams are founded, filled and left, what a captain decides, and whose orders count."""

from msgspec import Struct
from msgspec.structs import replace

from gamemaster.engine.effects import Effect, Phase, Stage, modifies, obeys, reacts
from gamemaster.engine.events import Eliminated, Event, Joined, Resigned, TurnStarts
from gamemaster.engine.questions import Agenda, Refusal, Round
from gamemaster.engine.rules import Step
from gamemaster.engine.table import Table, Void
from gamemaster.rules.classic.start import Enrolled
from gamemaster.rules.classic.time import round_number
from gamemaster.rules.generals.powers import BringIn
from gamemaster.rules.generals.teams import GENERALS, SPECIALIST, Member, Team, fighting_as, team_of, teams
from gamemaster.rules.seats import AboutTeammate, Enlist, Leave, MayOrder, Personal, person_behind
from gamemaster.rules.standing import Standing
from orders.types import Join


class Appoint(AboutTeammate, frozen=True):
    general: str

    @property
    def line(self) -> str:
        return f"make {self.name or 'me'} {self.general}"


class SetRota(Personal, frozen=True):
    generals: tuple[str, ...]

    @property
    def line(self) -> str:
        return f"rota {', '.join(self.generals)}"


class SeatTaken(Event, frozen=True):
    side: str
    person: str
    general: str
    for_good: bool


class Welcomed(Event, frozen=True):
    """Told to the team, so that a newcomer gets a private message, and with it the way to the team's page."""

    person: str


class SeatLeft(Event, frozen=True):
    side: str
    person: str


class CaptainNamed(Event, frozen=True):
    side: str
    person: str


class RotaSet(Event, frozen=True):
    side: str
    rota: tuple[str, ...]


class TookCommand(Event, frozen=True):
    side: str
    person: str
    general: str  # whose round it is
    has_powers: bool


class RoundAhead(Struct, frozen=True):
    """A moment: a turn is over, and the next belongs to this round."""

    number: int


class _Leavers(list[tuple[str, str]]):
    """Side and person. They leave when the turn is over, so that its orders keep their commander."""


class Staff(Effect):
    public = True

    @modifies(MayOrder, Stage.FORBID)
    def only_the_commander(self, table: Table, question: MayOrder, why: Refusal) -> Refusal:
        team, number, order = team_of(table, question.side), round_number(table), question.order
        if isinstance(order, Appoint | SetRota | Join):
            return why if question.person == team.captain else "that is for your captain to decide"
        calls_for_help = isinstance(order, Standing) and isinstance(order.then, BringIn)
        if isinstance(order, Personal) or question.person == team.commander_in(number):
            return why
        if calls_for_help and team.general_of(question.person) == SPECIALIST:
            return why
        due = team.due_in(number)
        return f"only the commander's orders count, and your {due if team.player_of(due) else 'captain'} commands now"

    @modifies(Agenda, Stage.LIMIT)
    def change_seats_last(self, table: Table, question: Agenda, steps: tuple[Step, ...]) -> tuple[Step, ...]:
        return *steps, _found_the_rest, _let_leavers_go, _take_enlistments, _look_ahead

    @reacts(Enrolled)
    @reacts(Joined)
    def found(self, table: Table, event: Enrolled | Joined) -> None:
        if event.side not in teams(table):
            captain = person_behind(event.side)
            teams(table)[event.side] = Team((Member(captain, GENERALS[0]),))
            table.announce(CaptainNamed(event.side, captain))
            table.confide(Welcomed(captain), event.side)

    @reacts(Eliminated)
    def disband(self, table: Table, event: Eliminated) -> None:
        teams(table).pop(event.side, None)

    @reacts(TurnStarts)
    def take_command(self, table: Table, moment: TurnStarts) -> None:
        side, number = moment.side, round_number(table)
        if side in table.acting and (team := teams(table).get(side)):
            has_powers = bool(fighting_as(table, side))
            table.announce(TookCommand(side, team.commander_in(number), team.due_in(number), has_powers))

    @obeys(Leave, Phase.ANY_TURN)
    def leave(self, table: Table, side: str, order: Leave) -> None:
        person = order.by or team_of(table, side).captain
        table.scratch(_Leavers).append((side, person))
        table.announce(SeatLeft(side, person))

    @obeys(SetRota, Phase.ANY_TURN)
    def set_rota(self, table: Table, side: str, order: SetRota) -> None:
        team = teams(table)[side] = team_of(table, side).with_rota(order.generals, round_number(table))
        table.announce(RotaSet(side, team.rota))

    @obeys(Appoint, Phase.ANY_TURN)
    def appoint(self, table: Table, side: str, order: Appoint) -> None:
        team, number = team_of(table, side), round_number(table)
        person = order.whom or team.captain
        if all(member.person != person for member in team.members):
            raise Void(f"{order.name} is not in the team")
        old, new = team.general_of(person), order.general
        if not old:
            team = _commanding_at_once(team, new, number)
        elif old != new:
            _check_swap(team, old, new, number)
        swap = {old: new, new: old}
        members = tuple(Member(member.person, swap.get(member.general, member.general)) for member in team.members)
        teams(table)[side] = replace(team, members=members).settling(new)
        table.announce(SeatTaken(side, person, new, for_good=True))
        if (displaced := team.player_of(new)) not in (None, person):
            table.announce(SeatTaken(side, displaced or "", old, for_good=False))


def _check_swap(team: Team, old: str, new: str, number: int) -> None:
    if old in team.settled:
        raise Void(f"they are the {old} for good, and nobody plays two generals")
    if new in team.settled and team.player_of(new):
        raise Void(f"someone else is the {new} for good")
    if new == team.due_in(number):
        raise Void(f"the {new}'s round has begun")


def _commanding_at_once(team: Team, general: str, number: int) -> Team:
    """A scenario lasts one turn, so a general that is named in it is the one in command."""
    rota = [other for other in team.rota if other != general]
    rota.insert(max(0, number - 1) % len(GENERALS), general)
    return Team(team.members, rota=tuple(rota))


def _found_the_rest(table: Table) -> None:
    """A side that no sign-up founded, as in a game that was taken over, is a team from its second turn on."""
    for side in table.living():
        team = team_of(table, side)
        if not team.members[0].general:
            teams(table)[side] = replace(team, members=(Member(team.captain, GENERALS[0]),))


def _let_leavers_go(table: Table) -> None:
    for side, person in table.scratch(_Leavers):
        if not table.is_living(side):
            continue
        team = team_of(table, side)
        if staying := tuple(member for member in team.members if member.person != person):
            teams(table)[side] = replace(team, members=staying).settling(team.general_of(person))
            if person == team.captain:
                table.announce(CaptainNamed(side, staying[0].person))
        else:
            table.amend(side, resigned=True, votes_to_end=False)
            table.announce(Resigned(side))


def _take_enlistments(table: Table) -> None:
    """After the sign-ups, so that a team can be founded and filled in one turn. Those who name a team go first."""
    waiting = [
        (sent.side, number, order)
        for sent in table.submissions
        for number, order in table.pending[sent.side].items()
        if isinstance(order, Enlist)
    ]
    for key, number, order in sorted(waiting, key=lambda each: not each[2].team):
        table.attempt(table.take(key, number), _enlist, key, order)


def _enlist(table: Table, key: str, order: Enlist) -> None:
    person = order.by or person_behind(key)
    if any(team.general_of(person) for team in teams(table).values()):
        raise Void("nobody plays two generals, and this player has one")
    side = _team_for(table, order.team)
    team = teams(table)[side]
    # A replacement takes the leaver's general.
    general = min(team.vacancies(), key=lambda each: (each not in team.settled, each != order.role))
    teams(table)[side] = replace(team, members=(*team.members, Member(person, general)))
    table.waiting_list = tuple(waiting for waiting in table.waiting_list if waiting.side != key)
    table.announce(SeatTaken(side, person, general, for_good=general in team.settled))
    table.confide(Welcomed(person), side)


def _team_for(table: Table, name: str) -> str:
    room = {side: len(team.vacancies()) for side, team in teams(table).items() if not table.sides[side].resigned}
    free = [side for side in room if room[side]]
    named = [side for side in room if not name or table.sides[side].name.casefold() == name.casefold()]
    if wanted := [side for side in named if side in free]:
        return max(wanted, key=room.__getitem__)
    if not free and not name:
        raise Void("no team has a free seat")
    others = f" (with a free seat: {', '.join(table.sides[side].name for side in free)})" if free else ""
    raise Void(f"“{name}” is full{others}" if named else f"no team called “{name}” is playing{others}")


def _look_ahead(table: Table) -> None:
    number = table.ask(Round(), table.turn + 1)
    for side, team in teams(table).items():
        if team.player_of(general := team.due_in(number)):
            teams(table)[side] = team.settling(general)
    table.signal(RoundAhead(number))
