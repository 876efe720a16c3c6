"""The forms that set a position: changing the board, and seating the players of a game that is taken over."""

from typing import Any

from django import forms
from django.contrib.auth.models import User
from django.http import Http404

from gamemaster.engine.cards import set_value
from gamemaster.engine.position import Card
from gamemaster.games import acts
from gamemaster.games.desk.act_form import ActForm
from gamemaster.games.incoming import posting
from gamemaster.games.models import Game, Player
from gamemaster.games.setup import takeover
from gamemaster.play.edits import MAX_UNITS, Edit, Garrison

_HAND = {"placeholder": "2 infantry, wild"}


class BoardForm(ActForm):
    template = "board"
    heading = "Change the board"
    intro = "It holds at once, so for this turn’s orders too. The announcement lists each change."

    next_set = forms.IntegerField(label="The next set’s worth", min_value=1, show_hidden_initial=True)

    def prepare(self) -> None:
        table = self.table = self.game.load_match().table_for(self.position)
        owners = [("", "Unclaimed"), *((key, side.name) for key, side in table.sides.items())]
        self.start_from(next_set=set_value(table))
        # Each field carries the value that the GM was shown, so that only what they changed is changed.
        shown: dict[str, Any] = {"required": False, "show_hidden_initial": True}
        for number, name in enumerate(table.board.territories):
            place = table.place(name)
            self.fields[f"owner{number}"] = forms.ChoiceField(
                label=f"Owner of {name}", choices=owners, initial=place.owner or "", **shown
            )
            self.fields[f"units{number}"] = forms.IntegerField(
                label=f"Units in {name}", min_value=0, max_value=MAX_UNITS, initial=place.units or None, **shown
            )
        for key in table.living():
            hand = table.sides[key].hand
            is_secret = any(not card.name for card in hand)
            self.fields[f"hand-{key}"] = forms.CharField(
                label=table.sides[key].name,
                max_length=1000,
                initial="" if is_secret else _written(hand),
                widget=forms.TextInput({"placeholder": f"{len(hand)} secret" if is_secret else "none"}),
                **shown,
            )

    def continents(self) -> list[tuple[str, list[tuple[str, forms.BoundField, forms.BoundField]]]]:
        number = self.table.board.territories.index
        return [
            (
                each.name,
                [(name, self[f"owner{number(name)}"], self[f"units{number(name)}"]) for name in each.territories],
            )
            for each in self.table.board.continents
        ]

    def hands(self) -> list[forms.BoundField]:
        return [self[f"hand-{key}"] for key in self.table.living()]

    def perform(self) -> None:
        data, changed = self.cleaned_data, set(self.changed_data)
        land = {}
        for number, name in enumerate(self.table.board.territories):
            owner, units = f"owner{number}", f"units{number}"
            if changed & {owner, units}:
                # Choosing "Unclaimed" is enough: the units need not be cleared too.
                emptied = not data[owner] and units not in changed
                land[name] = Garrison(data[owner] or None, 0 if emptied else data[units] or 0)
        hands = {name.removeprefix("hand-"): data[name] for name in sorted(changed) if name.startswith("hand-")}
        edit = Edit(land, hands, data["next_set"] if "next_set" in changed else None)
        acts.change_board(*self.named, edit, self.why)


class SeatingForm(ActForm):
    template = "seating"
    heading = "Check the map and seat the players"
    button = "Save the players"
    intro = "Nobody sees the game until you start it."

    where = forms.ChoiceField(
        label="They play",
        choices=[
            ("here", "In the built-in thread. Give each one’s username here."),
            ("forum", "On a forum. Give each one’s user id there: the number in the address of their profile."),
        ],
        initial="here",
        widget=forms.RadioSelect,
        help_text=f"Write “{takeover.BOT}” for a bot. A nation left blank can be given away later.",
    )

    def prepare(self) -> None:
        # The form shows hands, which are no secret only while the GM is still typing them in.
        if self.game.status != Game.Status.DRAFT or not self.position.sides:
            raise Http404
        players = {player.side: player for player in self.game.players.all()}
        users = User.objects.filter(username__in=[player.name for player in players.values()])
        here = {posting.account_of(user) for user in users}
        if any(not player.is_bot and player.account not in here for player in players.values()):
            self.start_from(where="forum")
        for place, (key, side) in enumerate(self.position.sides.items(), 1):
            account = _as_typed(players[key], here) if key in players else ""
            self.fields |= {
                f"account-{key}": forms.CharField(label="Player", required=False, max_length=100, initial=account),
                f"hand-{key}": forms.CharField(
                    label="Cards", required=False, initial=_written(side.hand), widget=forms.TextInput(_HAND)
                ),
                f"colour-{key}": forms.RegexField(
                    r"^#[0-9a-f]{6}\Z", label="Colour", initial=side.colour, widget=forms.ColorInput
                ),
                f"place-{key}": forms.IntegerField(label="Order of play", initial=place),
            }

    def nations(self) -> list[tuple[str, list[forms.BoundField]]]:
        return [
            (side.name, [self[f"{part}-{key}"] for part in ("account", "hand", "colour", "place")])
            for key, side in self.position.sides.items()
        ]

    def unclaimed(self) -> list[str]:
        return self.game.load_match().table_for(self.position).land(None)

    def perform(self) -> None:
        data = self.cleaned_data
        places = [
            takeover.Seat(key, data[f"colour-{key}"], data[f"account-{key}"], data[f"hand-{key}"])
            for key in sorted(self.position.sides, key=lambda key: data[f"place-{key}"])
        ]
        takeover.seat_players(self.game.pk, self.gm, places, on_a_forum=data["where"] == "forum")


def _as_typed(player: Player, accounts_here: set[str]) -> str:
    return takeover.BOT if player.is_bot else player.name if player.account in accounts_here else player.account


def _written(hand: tuple[Card, ...]) -> str:
    return ", ".join(card.name for card in hand)
