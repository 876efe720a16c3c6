"""The base game's orders that are no move or placement, and what players say about their orders as a whole."""

from collections.abc import Callable, Sequence
from enum import Enum, auto
from typing import Any, NamedTuple

from orders.language.errata import ERRATA, Erratum
from orders.types import CardKind, Hold, Order, Redeem, Resign, Vote


class Request(Enum):
    UNDO = auto()
    IGNORE_LAST_POST = auto()
    CANCEL_ALL = auto()
    CANCEL_MOVES = auto()
    CANCEL_PLACEMENTS = auto()
    CANCEL_REDEEM = auto()
    NO_MOVES = auto()
    ELSEWHERE = auto()  # the orders are in a picture, or "the same as before"
    MOVES_ELSEWHERE = auto()
    UNCLEAR_VOTE = auto()
    UNCLEAR_EXIT = auto()
    UNKNOWN_CARD = auto()
    LEFT_TO_THE_GM = auto()


Meaning = Order | Request | Erratum | tuple[Order, ...]


class Saying(NamedTuple):
    pattern: str
    build: Callable[..., Meaning]
    alone: bool = False  # everyday words, which are an order only when the clause holds nothing else


class Spoken(NamedTuple):
    """A saying or a module's phrase as found in a post, with the slots that it filled."""

    saying: Saying
    slots: dict[str, Any]
    words: Sequence[str]
    from_module: bool = False


CARDS: dict[str, CardKind] = {"infantry": "infantry", "cavalry": "cavalry", "artillery": "artillery", "wild": "wild"}
PADDING = "[a | an | the | my | our | its]"  # may stand between any two words of a saying or a module's phrase
_MOST_SETS = 20

_TRADE = (
    "(redeem~ | trade~ | cash~ | turn~ in | hand~ in | exchange~ | use~ | play~ | spend~ | swap~ | submit~ | encash~)"
)
_TRADE = f"""({_TRADE} | (lay~ | put~ | slap~ | throw~) down | (put~ | chuck~ | throw~ | send~ | turn~) in | pop~
    | burn~ | change~ | convert~ | cash~ out | sell~ | drop~ | dump~ | claim~ | activate~ | surrender~ | hand~ over)"""
_CARD = """(infantry | infantries | cavalry | cavalries | artillery | artilleries | wild | wilds | wildcard | cannon
    | cannons | horse | horses | joker | soldier | horseman | rider | footman | inf | cav | art | arty)"""
_CARDS = (
    f"({{:number}} {_CARD} | {_CARD} [, | + | / | and] [and] {_CARD}) [[, | + | / | and] [and] [{{:number}}] {_CARD}]*"
)
_KINDS = "{a:card} [, | + | / | and] {b:card} [, | + | / | and] [and] {c:card}"
_SET = """[those | these | that | this | all | first | second | another | mixed | full | matching | victory | risk
    | three | 3]* (cards | card [set] | set | hand | spoils) [of [three | 3] [cards]]"""
_WORTH = """[in] [for [extra | bonus] [{:number}] [bonus | extra | more | new] [armies | units | troops | reinforcements
    | men | bonus]]"""
_GAME = "[this | it | things] [game | thing | war] [here | now]"
_VOTE = """(vote~ | vote (is | goes) | (cast~ | give~) [his | her | their] [nation] (vote | ballot) | change~ vote [from
    (continue | end | yes | no)] | count me | put me down [as voting])"""
_BEFORE_A_VOTE = "[add | (count | put | mark) me [down | in] (as | for) | one | + 1 | here is | that is | mine is]"
_VOTE = f"({_BEFORE_A_VOTE} {_VOTE}) [: | - | =]"
_END = f"[game] [should] (end~ | finish~ | stop~ | call~ it [day | game] | wrap~ [it | this] up) {_GAME}"
_GO_ON = f"(continue~ | (keep~ | carry~ | play~ | go~ | fight~) [it] (going | playing | fighting | on)) {_GAME}"
_MOTION = f"""([on | re | as (for | to)] (motion | proposal | vote) (to {_END} | that game be ended) [and {{:word}} [to]
    [{{:word}}]] (: | - | ?) [☺ | : [- | +] [1] [:]] | end game [now] ?)"""
_IS_MY_VOTE = "[, | please | pls]* [. | , | - | !] [{:bracket}] [that | which] (is | gets | has) vote"
_CANCEL = "(cancel~ | scrap | scratch | disregard | ignore | forget | withdraw | retract | clear | delete | void)"
_OLD = "[all] [of] [previous | earlier | old | last | prior | above | other | first]"
_PICTURE = """(map | image | picture | pic | photo | screenshot | attachment | spreadsheet | sheet | doc | document
    | deck | workbook | voice (note | message) | file | link | pastebin | video | drawing)"""
_NOW = "[for | this | one | turn | round | from | me | us | today]*"


def _redeem(number: int = 1) -> Meaning:
    if not 1 <= number <= _MOST_SETS:
        raise ValueError(f"{number} is not a number of sets that anyone can hold.")
    return (Redeem(),) * number


def _redeem_kinds(a: CardKind, b: CardKind, c: CardKind) -> Meaning:
    """One of each is how players say "a set". Any other three are a choice of which cards to keep."""
    return Redeem(() if {a, b, c} == {"infantry", "cavalry", "artillery"} else (a, b, c))


def _always(meaning: Meaning) -> Callable[..., Meaning]:
    return lambda **_: meaning


UNKNOWN_CARD = Saying("", _always(Request.UNKNOWN_CARD))
SAYINGS = (
    Saying(f"{_TRADE} [in] (one of each | three of a kind) {_WORTH}", _always(Redeem())),
    Saying("redeem {a:card} [,] {b:card} [,] [and] {c:card}", lambda a, b, c: Redeem((a, b, c))),
    Saying(
        f"{_TRADE} [in | :] [{_SET} [please] (: | of | {{:bracket}})] {_KINDS} [cards | set] {_WORTH}", _redeem_kinds
    ),
    Saying(f"{_TRADE} [in] {{number}} sets [of cards] {_WORTH}", _redeem),
    Saying(f"{_TRADE} [in] both [of] sets [of cards] {_WORTH}", _always((Redeem(), Redeem()))),
    Saying(
        f"""{_TRADE} [in | :] {_SET} [: | of] [{_CARDS}] {_WORTH} | [{{:number}} (for | from)] (cards | set) [that] i am
        (cashing | trading | redeeming) [in] | {{:number}} from (cashing | trading | redeeming) [in] {_SET} | (cards
        | set) : (redeem~ | trade~ | cash~ | yes) [in] [set] | (redeem~ | trade~ | cash~ | turn~ in | hand~ in
        | exchange~ | play~ | use~) [in | :] {_CARDS} [cards | set] {_WORTH} | {_TRADE} [in] {_CARDS} (cards | set)
        {_WORTH}""",
        _always(Redeem()),
    ),
    Saying(f"(hand~ | turn~ | cash~ | trade~) {_SET} in {_WORTH} | collect~ card bonus", _always(Redeem())),
    Saying(
        f"""(redeem~ | cash~ in | trade~ in) [them] {_WORTH} | (cash~ | trade~ | turn~ | hand~) (them | it | those
        | these | mine | that) in [now] {_WORTH} | card (trade | redemption) | trade [-] in : yes | cards
        (in | please | pls | plz) | (cash~ | trade~ | redeem~ | exchange~) (them | those | these) | (cash~ | redeem~)
        (it | mine) | (set | cards) [get | gets | are | is | can | will] [being | be] ((go | goes | going) in | (turned
        | handed) in | (traded | cashed) [in] | redeemed | exchanged) [: {_CARDS}] {_WORTH}""",
        _always(Redeem()),
        alone=True,
    ),
    Saying(
        f"""{_VOTE} [to | for | that we | we] {_GO_ON} | (end vote | end [-] game [vote] | vote to end {_GAME}) : [☺]
        (no | nay) | (nay | no) [from me] (on | to) ending {_GAME} | {_VOTE} (no | nay) [on | to | for] [{_END}] | i say
        [we] {_GO_ON} | {_VOTE} (against | not to | to not | we do not) {_END} | {_VOTE} against | nay from me
        | {_GO_ON} {_IS_MY_VOTE} | (that is | put me down as) (no | against) [to] {_END} | (+ 1 | aye | yes) (for | to)
        {_GO_ON} | ending {_GAME} : (no | nay) | (nay | no) [,] (play on | keep playing) | am against ending {_GAME}
        | {_VOTE} as no on ending {_GAME} | {_VOTE} [that] game (continues | goes on) | (count | put) me down as no on
        ending {_GAME} | {_MOTION} (no | nay | against) | (no | nay) (to | on) (motion | proposal) to {_END}
        | oppose ending
        {_GAME} | (on | re | as (for | to)) (vote | motion) to {_END} , (put me down as | i vote | i say) no""",
        _always(Vote("continue")),
    ),
    Saying(
        f"""{_VOTE} [to | for | that | that we | we | in favour of | in favor of] {_END} | {_VOTE} [as | for] (yes | aye
        | yea) [on | to | for] [{_END}] | (end vote | end [-] game [vote] | vote to end) : (yes | aye) | (second
        | support) (motion | vote | proposal) to {_END} | ending {_GAME} : (yes | aye) | (aye | yea) from me | [that is]
        yes from me (on | to) ending {_GAME} | {_END} {_IS_MY_VOTE} | (aye | yea | yes) [,] end (it | game) | (aye | yes
        | + 1) (to | for | on) (ending {_GAME} | end (it | this | game | this game)) | am (for | in (favour | favor) of)
        ending {_GAME} | agree to end (it | game | this game) | + 1 to end {_GAME} | {_MOTION} (aye | yes | yea) | yes
        (to | on) (motion | proposal) to {_END} | [strong] support [for] ending {_GAME}""",
        _always(Vote("end")),
    ),
    Saying(
        f"""[(for | with) rest] do (whatever | what | as | something) [you] (makes sense | think | like | want | see fit
        | seems | is best | sensible | smart) [is] [best] [with (armies | troops | units | rest)]
        | (attack | hit | invade) (whoever | whatever
        | whichever | anyone | anything | someone | something) ([is] (weakest | weak | easiest | closest | nearby
        | best) | you (like | want | think)) | [gm] [please] [just] (play | do | pick | choose | make | handle | sort
        out) (something | anything | whatever | turn | moves | it) [{{:word}}] for me | (reinforce | fortify
        | strengthen | shore up) [all] (borders | border | front | fronts | front line | frontier) | (play | move
        | decide) for me {_NOW} | auto [-] (place | deploy)""",
        _always(Request.LEFT_TO_THE_GM),
        alone=True,
    ),
    Saying(
        """that is resignation | (accept | consider | take | treat | count | record) [this | it] [{:word}] [as]
        [{:word}] [notice of] [{:word}] resignation | (tender~ | submit~ | announce~ | offer~ | hand~ in) [{:word}]
        resignation [from [this] game]""",
        _always(Resign()),
    ),
    Saying(f"(skip~ | pass~ [on] | sit~ out) [this] (turn | round | go) {_NOW}", _always(Hold())),
    Saying(f"stand~ down {_NOW}", _always(Hold()), alone=True),
    Saying("i am out", _always(Request.UNCLEAR_EXIT), alone=True),
    Saying("resign~ as {:strange}", _always(Request.UNCLEAR_EXIT)),
    Saying(f"{_VOTE} (end | yes) (/ | or) (continue | no)", _always(Request.UNCLEAR_VOTE)),
    Saying(
        "vote | (withdraw | retract | cancel) vote",
        _always(Request.UNCLEAR_VOTE),
        alone=True,
    ),
    Saying(
        """(resign~ | forfeit~ | concede~ | surrender~) [from | of] [this] [game | war | campaign | match | one]
        | (quit~ | leave~ | abandon~ | drop~ out of | withdraw~ from | bow~ out of | [i] am out of | pull~ out of
        | retire~ from) [this] game [for good] | (remove | take | drop | count) me (from | out of | off) ([this] game
        | (player | players) list) | (drop~ | bow~) out [of this one] [for good] | (take | count) me out | i give up
        | consider me resigned | am out of [this] game for good | remove me | i quit | (i am afraid i have | i need) to
        (quit | resign | forfeit | (drop | bow) out of [this] game) | (tender~ | consider this | this is | accept
        | submit~) resignation | throw~ in towel""",
        _always(Resign()),
        alone=True,
    ),
    Saying(
        f"""(hold~ | pass~) [position | positions | all positions | ground | steady | everything | everywhere] {_NOW}
        | (that is | record that as) pass | (mark | put) me [down] as (passing | holding) | pass~ on this (turn | round)
        | (skip~ | sit~ out) (this | me | turn | round) {_NOW} | skip | sit~ (this [one | turn | round] out | tight)
        {_NOW} | wait~ this (turn | round) [out] | (stand~ | stay~ | sit~) (still | pat | put | fast | firm | where (i
        am | we are)) {_NOW} | ((do~ | make~) nothing [at all] | [take~] no (orders | action | actions) | (everyone
        | everything | all (units | forces | armies | troops)) (hold~ [their] [positions | ground] | stay~ (put | where
        (they are | it is)))) {_NOW} | nothing (from (me | us) | [for me] this (turn | round)) {_NOW}""",
        _always(Hold()),
        alone=True,
    ),
    Saying(
        f"""[make~] no (moves | move | attacks | attack | movement | movements) [(or | and no) (moves | attacks)] {_NOW}
        | not (moving | attacking | doing anything) [anything | anyone] this (turn | round)""",
        _always(Request.NO_MOVES),
        alone=True,
    ),
    Saying(
        "undo [that | this | it] | (undo | revert) [last | previous] (post | change | message | orders | order | edit)",
        _always(Request.UNDO),
        alone=True,
    ),
    Saying(ERRATA, Erratum),
    Saying(f"{_CANCEL} {_OLD} (post | pm | message | dm)", _always(Request.IGNORE_LAST_POST)),
    Saying(
        f"""{_CANCEL} ({_OLD} orders | [all | everything] [of] above) [above] {_NOW} | (cancel | scrap | scratch)
        (everything | all [of] that) [above] | cancel all""",
        _always(Request.CANCEL_ALL),
        alone=True,
    ),
    Saying(
        f"{_CANCEL} {_OLD} (moves | attacks) | no (move | moves | attack | attacks) after all",
        _always(Request.CANCEL_MOVES),
        alone=True,
    ),
    Saying(f"{_CANCEL} {_OLD} (placements | reinforcements)", _always(Request.CANCEL_PLACEMENTS), alone=True),
    Saying(
        f"""{_CANCEL} (redeem | redemption | [card] trade [in] | cards)
        | (actually | changed my mind) [,] i am keeping cards | keeping cards for now
        | never mind cards | do not (trade | cash) [in] cards after all""",
        _always(Request.CANCEL_REDEEM),
        alone=True,
    ),
    Saying(
        f"""[my] (orders | moves) {_NOW} [are] [shown | drawn | marked] (on | in | at) [{{:bracket}}] [this | attached
        | linked | google]* {_PICTURE} | see [attached] {_PICTURE} for (orders | moves) | see (attached | image
        | picture | screenshot) | follow arrows | (orders | moves) [are] (attached | linked) | [orders [are] | give me]
        same [orders | moves | sort of thing | thing | build] (as | like) (last | before | yesterday | i did) [turn
        | time | round] | same again please | same (orders | moves) as [in] (post | turn) | moves are same as
        | (same (orders | moves) | do same) (as | like) i | do same [orders | moves | thing] as (last | before) | (do
        | repeat) [roughly] what i did | orders {_NOW} are same as | do usual | orders {_NOW} are (whatever | what
        | ones) (i | {{:word}}) (told | sent | said | proposed | agreed) | (do | use | execute | run) (thing | plan
        | what | whatever) (we | i | {{:word}}) (talked | discussed | agreed | spoke | suggested | told | tells
        | says) | (execute | run) (as (shown | drawn) | them from) | follow [{{:word}}] (arrow | arrows | line
        | lines) | (orders | they) are in {_PICTURE} | [red] arrows are (attacks | moves) | do (what | as) i (told
        | sent | asked) you | repeat~ (last | previous) ([turn] (orders | moves) | turn) | keep doing what i (was | am
        | have been) doing | repeat (orders | moves) [from last (turn | round | time)]""",
        _always(Request.ELSEWHERE),
    ),
    Saying(
        """[do] same (attacks | attack | moves) as [last (turn | round | time) | before | i] | for (attacks | moves) [,]
        [just] (do | repeat) [roughly] [what i did [last (turn | round | time)]]""",
        _always(Request.MOVES_ELSEWHERE),
    ),
)
