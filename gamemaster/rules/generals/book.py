from gamemaster.rules.rulebook import Rulebook

GENERALS = Rulebook(name="generals", title="Teams and generals", summary="Teams of four.", explain=lambda options: ())
