"""Games run by saved pages.

pages -> staging (what is new) -> review (the GM confirms) -> intake, as from any forum
outbox -> slips (the GM pastes them) -> found again in a later page, by their markers
"""
