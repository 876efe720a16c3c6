"""Talk that looks too much like an order to be dropped in silence."""

from itertools import pairwise, takewhile

from orders.grammar.clauses import Clause, Sentence
from orders.grammar.signs import signs_of
from orders.grammar.vagueness import TOO_VAGUE, is_vague_command
from orders.language.tokens import SIGNS, Kind, Token

CHOICE = "It offers a choice, and a choice is never guessed."
ONLY_A_PLAN = "It may be only a plan. To order it, write it as a command under an “Orders” heading."
_AIMED_WITH = [[before, Kind.PLACE, Kind.WITH, Kind.NUMBER] for before in (Kind.TO, Kind.IN, Kind.WORD)]
_FOR_ANYONE = ("if anyone ", "if anybody ", "assuming the bot ")
_SUPPOSES = ("suppose", "supposing", "imagine")
_CONDITIONAL = "An order cannot depend on a condition, other than winning the battle before it."
CONDITION_OR_THREAT = "If this is an order, it cannot depend on a condition, other than winning the battle before it."
_PREFACED = "This begins like talk and ends like an order. Please give the order in a sentence of its own."
ODD_VERB = "It is not clear what these units do. Please write “place” or “move”."
_MIXED = "This begins like an order and goes on like talk. Please give the order in a sentence of its own."


def _is_command(tokens: list[Token]) -> bool:
    """Whether these tokens, by themselves, would plainly order a move or a placement."""
    kinds = [token.kind for token in tokens]
    if Kind.PLACE not in kinds and Kind.THERE not in kinds:
        return False
    if kinds[0] is Kind.VERB:
        return tokens[0].is_base_verb and (Kind.NUMBER in kinds or Kind.FROM in kinds)
    routed = kinds.count(Kind.PLACE) + kinds.count(Kind.THERE) > 1
    return kinds[0] in (Kind.PLACE, Kind.NUMBER) and Kind.NUMBER in kinds and routed


def doubt_about(clause: Clause, signs: set[Kind]) -> str:
    """An order that runs on into talk is not followed, but neither is it dropped in silence."""
    if is_vague_command(clause):
        return TOO_VAGUE
    said = [token.text for token in clause.tokens if token.kind is Kind.YOU]
    if signs == {Kind.YOU} and said == ["your"] and _is_command(clause.tokens[1:]) and clause.tokens[0].kind is Kind.ME:
        return "It may be an order or a threat. Please give the order without addressing a player."
    if signs == {Kind.MAYBE} and _states_a_need(clause.tokens):
        return ONLY_A_PLAN
    if signs & {Kind.YOU, Kind.LATER, Kind.DEAL, Kind.IF} or Kind.BECAUSE in clause.joints:
        return ""
    first = next((at for at, token in enumerate(clause.tokens) if token.kind in signs), 0)
    head = clause.tokens[:first]
    acts = any(token.kind is Kind.VERB for token in head)
    has_tense = bool(head) and head[0].kind is Kind.VERB and head[0].text not in ("put", "hit")
    begins_so = acts and (has_tense or not signs & {Kind.EARLIER, Kind.PAST}) and _is_command(head)
    interrupted = acts and signs <= {Kind.STATE, Kind.BE, Kind.ASKS} and _is_command(clause.tokens)
    if begins_so or (interrupted and head[0].kind is Kind.VERB):
        return _MIXED
    if signs <= {Kind.STATE, Kind.SAID, Kind.BE} and _sends_units(clause.tokens):
        return ODD_VERB
    return _PREFACED if signs <= {Kind.STATE, Kind.BE} and _ends_in_a_move(clause.tokens) else ""


def _states_a_need(tokens: list[Token]) -> bool:
    """ "I need to put 6 on Siam", "6 units should go to Siam"."""
    texts = [token.text for token in tokens[:4]]
    if texts[:2] in (["i", "need to"], ["we", "need to"]):
        return bool(tokens[2:]) and _is_command(tokens[2:])
    should = any(one.text == "should" and two.is_base_verb for one, two in pairwise(tokens))
    return tokens[0].kind is Kind.NUMBER and should and tokens[-1].kind is Kind.PLACE


def _sends_units(tokens: list[Token]) -> bool:
    """Whether it runs "6 brigades ... to Ural" or "6 from ... to Ural", whatever stands between."""
    kinds = [token.kind for token in tokens]
    if kinds[0] is Kind.ME and kinds[-4:] in _AIMED_WITH:
        return Kind.WILL in kinds or Kind.BE in kinds  # "I'll have a lash at India with 3"
    counts = kinds[:2] in ([Kind.NUMBER, Kind.UNITS], [Kind.NUMBER, Kind.FROM]) or (
        tokens[0].own and kinds[1:2] == [Kind.NUMBER]
    )
    return counts and kinds[-2:] == [Kind.TO, Kind.PLACE]


def _ends_in_a_move(tokens: list[Token]) -> bool:
    """Whether an amount, a verb, a source and a target all follow its last sign of talk."""
    kinds = [token.kind for token in takewhile(lambda token: token.kind not in SIGNS, reversed(tokens))]
    return {Kind.NUMBER, Kind.VERB, Kind.FROM} <= set(kinds) and kinds.count(Kind.PLACE) > 1


def mark_conditions(sentence: Sentence) -> None:
    """An "if" also takes in the clause before it. A command that hangs on one is a problem, and a threat is not."""
    clauses = sentence.clauses
    inverted = clauses[0].tokens[0].text == "should" and len(clauses) > 1 and "have" not in clauses[0].opening
    if not (inverted or any(Kind.IF in each.kinds for each in clauses)) or clauses[0].tokens[0].text in _SUPPOSES:
        return
    addressed = sentence.question or any(
        clause.kinds & {Kind.YOU, Kind.MAYBE, Kind.LATER} or _reports(clause) for clause in clauses[inverted:]
    )
    addressed &= not any(clause.opening.startswith("only if") for clause in clauses) or sentence.question
    addressed |= clauses[0].tokens[0].text.startswith("the ")  # "The day Green sets foot in Peru"
    if _branches(sentence):
        clauses[0].talk, clauses[0].doubt = True, CONDITION_OR_THREAT
    for at, clause in enumerate(clauses):
        after = clauses[at + 1 : at + 3]
        trailing = (
            after and after[0].tokens[0].kind is Kind.IF and not after[0].joints & {Kind.AND, Kind.THEN, Kind.BECAUSE}
        )
        trailing = trailing and not _is_idle_condition(after[0])
        limits = trailing and (Kind.BUT in after[0].joints or after[0].tokens[0].text == "unless")
        if limits or (trailing and all(Kind.BECAUSE in each.joints for each in after[1:])):
            clause.talk = clause.silenced = True
        head = clause.tokens[: next((n for n, token in enumerate(clause.tokens) if token.kind in SIGNS), None)]
        head = [token for token in head if token.kind is not Kind.ALSO]
        promised = at > 0 and Kind.AND in clause.joints and clauses[at - 1].kinds & {Kind.WILL, Kind.IF}
        phrased = Kind.PHRASE in [token.kind for token in head]
        plays = phrased and (
            Kind.OTHER not in signs_of(clause) if clause.from_module else at == 0 and head[0].kind is Kind.PHRASE
        )
        commands = bool(head) and (plays or _is_command(head) or _is_bare_command(head))
        if clause.talk and commands and not addressed and not promised:
            worded_so = head[0].is_base_verb or any(token.text == "attacks" for token in head)
            clause.doubt = _CONDITIONAL if plays or at == 0 or worded_so else CONDITION_OR_THREAT


def _branches(sentence: Sentence) -> bool:
    """ "If Green leaves, attack it with 9, otherwise stay put" is said to the GM."""
    kinds = {kind for clause in sentence.clauses for kind in clause.kinds}
    otherwise = any(Kind.OR in clause.joints for clause in sentence.clauses[1:])
    unaddressed = not sentence.question and not kinds & {Kind.YOU, Kind.LATER}
    return otherwise and unaddressed and {Kind.VERB, Kind.WITH, Kind.NUMBER} <= kinds and sentence.clauses[0].talk


def _is_idle_condition(clause: Clause) -> bool:
    """ "..., if anyone's looking for me I'm in the post room" is a sentence of its own."""
    return clause.joints == {Kind.COMMA} and clause.opening.startswith(_FOR_ANYONE)


def _reports(clause: Clause) -> bool:
    """What is said inside the condition, as in "unless Blue has posted", reports no order."""
    return Kind.SAID in [token.kind for token in takewhile(lambda token: token.kind is not Kind.IF, clause.tokens)]


def _is_bare_command(tokens: list[Token]) -> bool:
    first = tokens[0]
    commands = first.kind is Kind.NUMBER or first.is_base_verb
    return commands and any(token.kind is Kind.PLACE for token in tokens)
