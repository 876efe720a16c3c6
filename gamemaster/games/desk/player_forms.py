"""The forms about players: their orders, their secrets and their seats."""

from base64 import b64encode

from django import forms
from django.http import Http404

from gamemaster.games import acts
from gamemaster.games.acts.orders import read_for
from gamemaster.games.desk.act_form import ActForm, Shown
from gamemaster.games.incoming import order_sets
from gamemaster.games.outgoing.notices import masthead
from gamemaster.games.people import seats
from gamemaster.play import telling
from gamemaster.reports.markup import render
from maps.render import render_png


class OrdersForm(ActForm):
    template = "orders"
    heading = "Enter or correct orders"
    button = "Save the orders"
    intro = "What you write becomes the player’s whole set for turn {turn}. Their own posts stay on record."

    side = forms.CharField(widget=forms.HiddenInput)
    text = forms.CharField(label="Orders", max_length=10_000, widget=forms.Textarea({"rows": 7}))
    keep_time = forms.BooleanField(
        label="Keep the time of the player’s own orders",
        required=False,
        initial=True,
        help_text="A misread order should not cost them their place. Otherwise they count from now.",
    )
    secret = forms.BooleanField(label="Keep these secret until the report", required=False)

    def prepare(self) -> None:
        self.player, turn = self.game.players.filter(side=self.asked("side")).first(), self.game.current_turn()
        if self.player is None or turn is None:
            raise Http404
        sent = order_sets.counted(turn, self.player.side)
        self.posts, self.has_secrets = sent.filter(post__private=False), sent.filter(post__private=True).exists()
        known = order_sets.known(turn, order_sets.inbox_of(self.game, turn), self.player.side)
        self.start_from(text="\n".join(order.line for order in known), secret=self.has_secrets and not turn.held)
        if self.has_secrets:
            label = "Keep their hidden choices, such as standing orders"
            self.fields["keep_hidden"] = forms.BooleanField(label=label, required=False, initial=True)

    def perform(self) -> Shown | None:
        data = self.cleaned_data
        if "check" in self.data:
            return {"lines": [order.line for order in read_for(self.game, data["side"], data["text"]).orders]}
        choices = {name: data[name] for name in ("secret", "keep_time", "keep_hidden") if name in data}
        acts.set_orders(*self.named, data["side"], data["text"], self.why, **choices)
        return None


class DoubtForm(ActForm):
    heading = "Rule on an edited post"
    button = "Announce the ruling"
    intro = "It was edited around the deadline, and we never read it as it stood then."

    version = forms.IntegerField(widget=forms.HiddenInput, min_value=0, max_value=2**62)
    counts = forms.ChoiceField(
        label="The edit",
        choices=[("yes", "Counts, and acts last."), ("no", "Does not count.")],
        widget=forms.RadioSelect,
    )

    def perform(self) -> None:
        acts.rule_on(*self.named, self.cleaned_data["version"], self.cleaned_data["counts"] == "yes", self.why)


class SeatForm(ActForm):
    heading = "Replace a player"
    button = "Give the seat"
    intro = "The new player gives orders from this turn. Whatever either has sent this turn no longer counts."

    side = forms.CharField(widget=forms.HiddenInput)
    replacing = forms.IntegerField(widget=forms.HiddenInput)

    def prepare(self) -> None:
        side = self.asked("side")
        nation = self.position.sides.get(self.game.load_match().side_of(self.position, side))
        if nation is None:
            raise Http404
        holder = self.game.players.filter(side=side).first()
        self.start_from(replacing=holder.pk if holder else 0)
        self.fields["player"] = forms.TypedChoiceField(
            label=f"Who takes over {nation.name}{f' from {holder.name}' if holder else ''}",
            choices=[*((player.pk, player.name) for player in seats.waiting(self.game)), (0, "A new bot")],
            coerce=int,
            widget=forms.RadioSelect,
            help_text="Anyone who has posted in the thread and holds no land is listed, the waiting list first.",
        )

    def perform(self) -> None:
        data = self.cleaned_data
        acts.fill_seat(*self.named, data["side"], data["player"] or None, self.why, replacing=data["replacing"])


class LinkForm(ActForm):
    heading = "Revoke a private link"
    intro = "For a link that has leaked. The answer to the player’s next private orders carries a new one."

    def prepare(self) -> None:
        holders = self.game.players.filter(link__isnull=False).values_list("side", "name")
        self.fields["side"] = forms.ChoiceField(label="Whose", choices=list(holders))

    def perform(self) -> None:
        acts.revoke_link(*self.named, self.cleaned_data["side"], self.why)


class LookForm(ActForm):
    template = "look"
    heading = "Look at secrets"
    button = "Show them, and tell the thread"
    intro = "Private orders and hands are hidden from you too. Each look is logged and announced."

    def prepare(self) -> None:
        self.names = seats.forum_names(self.game)
        choices = [*self.names.items(), ("", "Everyone")]
        self.fields["side"] = forms.ChoiceField(label="Whose", choices=choices, required=False)

    def perform(self) -> Shown:
        found = acts.look(*self.named, self.cleaned_data["side"] or None, self.why)
        return {"secrets": [(self.names.get(each.side, ""), each) for each in found]}


class PreviewForm(ActForm):
    template = "preview"
    heading = "Preview turn {turn}"
    button = "Throw the dice"
    intro = "One way in which the turn could go, with throw-away dice. Nothing is stored or posted."

    with_secrets = forms.BooleanField(
        label="Include secret orders and cards",
        required=False,
        help_text="That is logged and announced. Otherwise only what the public knows is used.",
    )

    def perform(self) -> Shown:
        game, match = self.game, self.game.load_match()
        before, after, events = acts.preview(*self.named, self.why, with_secrets=self.cleaned_data["with_secrets"])
        png = render_png(game.scene(match, after, events, f"Preview of turn {before.turn}: not the real dice"))
        report = telling.turn_report(match, before, after, events, masthead(game))
        # The map goes in the page itself, so that no address gives it to anyone else.
        return {"png": b64encode(png).decode(), "report": render(report, "html")}
