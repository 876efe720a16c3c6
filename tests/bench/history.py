"""A long past for a game, copied from the turns that another has played."""

from gamemaster.games.models import Game, Outgoing, Part, Picture, Post, PostVersion, Result, SubmittedOrder, Turn


def repeat(source_id, game_id, times):
    """Each of the source's published turns, so many times over, with all its rows. The game must be past them."""
    source, game = Game.objects.get(pk=source_id), Game.objects.get(pk=game_id)
    seats = dict(game.players.values_list("side", "pk"))
    players = {player.pk: seats[player.side] for player in source.players.all()}
    for lap in range(times):
        _copy_once(source, game, players, lap)


def _copy_once(source, game, players, lap):
    new_ids = {"game": {source.pk: game.pk}, "player": players}

    def copy(name, rows, /, **changes):
        """Later rows point at these by a foreign key of that name."""
        rows = list(rows.order_by("pk"))
        old_ids = [row.pk for row in rows]
        for row in rows:
            row.pk = None
            for field in row._meta.concrete_fields:
                if field.is_relation:
                    setattr(row, field.attname, new_ids.get(field.name, {}).get(getattr(row, field.attname)))
            for field, change in changes.items():
                setattr(row, field, change(getattr(row, field)))
        type(rows[0]).objects.bulk_create(rows, batch_size=200)
        new_ids[name] = dict(zip(old_ids, (row.pk for row in rows), strict=True))

    def marker(old):
        return old and f"{lap}-{old}"

    def forum_id(old):
        return old and str(in_thread[int(old)])

    turns = source.turns.filter(state=Turn.State.PUBLISHED)
    outbox = source.outbox.exclude(kind=Outgoing.Kind.OPENING)
    length = turns.count()
    copy("answers", source.thread.filter(answers=None), marker=marker)
    copy("receipts", source.thread.exclude(answers=None), marker=marker)
    in_thread = new_ids["answers"] | new_ids["receipts"]
    copy("turn", turns, number=lambda number: number + lap * length)
    copy("result", Result.objects.filter(turn__in=turns))
    copy("order", SubmittedOrder.objects.filter(turn__in=turns))
    copy("post", Post.objects.filter(turn__in=turns), forum_id=forum_id)
    copy("version", PostVersion.objects.filter(post__turn__in=turns))
    copy("post", outbox, marker=marker, forum_id=forum_id, answers=forum_id)
    copy("part", Part.objects.filter(post__in=outbox), marker=marker, forum_id=forum_id)
    copy("picture", Picture.objects.filter(game=source), name=marker)
