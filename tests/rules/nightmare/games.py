"""Nightmare games to test on. Red acts first, and land that is not listed is the peasants'."""

from gamemaster.engine.events import BattleFought, CardPlayed
from gamemaster.engine.position import Stack
from gamemaster.engine.steps.reinforcement import count_income
from gamemaster.engine.units import put
from gamemaster.rules.nightmare.card import DECK, in_play
from tests.turns import Game

WIN, LOSE = [6, 6, 6, 1], [1, 1, 1, 6]  # three dice against one
BOARD = {"Red": "Peru 9, Argentina 1", "Blue": "Brazil 1, North Africa 3, China 9, Japan 1"}
THREE = BOARD | {"Green": "Alaska 4, Kamchatka 2"}


def nightmare(red="", blue="", green="", board=BOARD, **options):
    """Each side's hand is its cards' names, with commas between."""
    hands = {"Red": red, "Blue": blue, "Green": green}
    cards = {side: names.split(", ") for side, names in hands.items() if names}
    return Game(board, cards=cards, preset="nightmare", **options)


def active(game):
    return [card.name for card in in_play(game.table)]


def played(game):
    return [event.name for event in game.told(CardPlayed)]


def discards(game):
    return [card.name for card in game.position.decks[DECK].discards]


def units(game, place):
    return {stack.side: stack.count for stack in game.table.place(place).stacks}


def income(game, side):
    return count_income(game.table, side).total


def dice_counts(game):
    """How many dice each side threw, in every roll of the turn."""
    return [(len(roll.attack), len(roll.defence)) for battle in game.told(BattleFought) for roll in battle.rolls]


def decks(game, side):
    return [card.deck for card in game.position.sides[side].hand]


def station(game, place, **sides):
    """Put units somewhere between turns."""
    return game.change(lambda table: [put(table, place, Stack(side, count)) for side, count in sides.items()])
