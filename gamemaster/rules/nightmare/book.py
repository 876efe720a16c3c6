from gamemaster.rules.rulebook import Rulebook

NIGHTMARE = Rulebook(name="nightmare", title="Nightmare Risk", summary="67 effect cards.", explain=lambda options: ())
