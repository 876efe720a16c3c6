"""The parts of an order: amounts, units, prepositions, garrisons and retreats."""

from orders.language.tokens import Kind

UNITS = """(unit | units | army | armies | troop | troops | men | man | soldier | soldiers | division | divisions
    | legion | legions | force | forces | battalion | battalions | regiment | regiments | brigade | brigades | infantry
    | guys | guy | dudes | lads | boys | warriors | pieces | garrison | stack | host | horde | hordes | fleet | corps
    | companies | cohorts | squads | bodies | attackers | tanks | knights | riders | marines | fighters | strong
    | cavalry | artillery | horsemen | spearmen | archers | cannons | peeps | blokes | fellas | chaps | folks | grunts
    | lot | ones | figures | figs | models | minis | meeples | bloke | chap | lad | fellow | men [-] at [-] arms | armys
    | dogs | mercs | mercenaries | pawns | sailors | soldiery | swords | spears | rifles | minions | platoons
    | squadrons | veterans | troopers | tokens | counters | pax | chips | attacker | team | mob | crew
    | squad | starters | cubes)"""
_HAVE = """[that] [i | we | it | they | he] (have | has | have got | got | can [spare | send | muster | move]
    | (am | are | is) allowed [to] [send | move] | (is | are) (there | available)) [got | left | available]"""
_LEAVE = "(leave~ | keep~ | hold~ back | retain~ | reserve~ | (hang~ | hold~) on to)"
_FEW = f"""[just | only | exactly | at least] [a | the [mandatory | usual] | behind] [[home] (garrison | guard)
    | rearguard | reserve | skeleton crew] [of] {{number}} [[{{strange}}] {UNITS} | [{{strange}}] (sentry | sentries
    | guard | guards | soul | souls)]"""
_GUARD = "(defend~ | guard~ | hold~ | protect~ | watch~ over | watching | mind~ | man | manning | garrison~ | cover~)"
_HOME = f"""[behind | back | home | at home | there | [kept | held] in reserve | as [a] (garrison | guard | rearguard)
    | on guard | put | on (watch | duty) | for [home] (defence | defense | safety | the sake of {{:territory}})
    | [to] {_GUARD} [it | the (fort | forts | shop | walls | {{strange}}) | {{territory}}] | to (watch | deter
    | face) {{:territory}}]*"""
_STAYS = """[will | to | are to | is to | can | should | must] (stay~ | remain | remains | remaining behind
    | left (at home | behind))"""
_GIVE_UP = """(retreat~ | cut~ [my | our] losses | stop~ | withdraw~ | (pull~ | fall~ | back~) (back | out | off)
    | halt~ | abort~ | abandon~ | bail~ [out] | (call~ | break~) [it | the (attack | assault)] off | (sound~ | beat~
    | order~) (the | a) retreat | give~ up | cease~ | quit~ | disengage~ | stop [-] loss | run away | flee | turn~ back)
    [attacking | (the | that) (attack | assault) | rolling | to {territory}]"""
_WHEN = "(if | when | once | should | as soon as | whenever | the moment)"
_FORCE = f"""[i | we | it | they | the | my | our | attacking | attack | assault | {UNITS} | there | am | is | are
    | have | has | be | that | this | those | these | their | its | his | her | number | numbers | strength | count
    | size | side | gets | ends up | end up | win or | take it or | become | rest | whittled | worn | ground | knocked
    | should | get~ | got | drop~ | fall~ | go~ | hit~ | reach~ | reduced | left | with | down | to | at | only | just
    | ever | cut | last | dwindle~ | shrink~ | as few as | but | stay | stays]*"""
_SO_MANY = f"""({{number}} [of (them | us | my | mine | those | the) [{{:number}}]] [{UNITS}] [or (fewer | less
    | below)] | {{number:last}} ({UNITS} | one))"""
_LEFT = "(left | remain | remains | remaining | survive | alive) [alive | standing]"
_DOWN_TO = f"{_FORCE} {_SO_MANY} [is | are] [still] [{_LEFT} | alive | standing]"
_LOST = f"{{lost:number}} [{UNITS} | of them | casualties | losses]"
_EVERY_TIME = """(on | for | in | at) (both | all | each | every | either) [leg | legs | attack | attacks | battle
    | battles | case | cases | step | stop]"""
_WON = """(succeed | succeeds | successful | success | works [out] | win [it | that | there] | wins | won | falls | fall
    | goes (well | through | ok | okay | to plan) | victorious | (taken | captured | conquered | mine | ours | secured
    | secure | done) | it fall | (i | we | they | these | those) [do | can] (take | get | capture | conquer | hold) (it
    | that | {territory}) | (break | get) through | survive | survives | live | lives | a success | victory | make
    it)"""
TURN = "(turn | round | go | time | week | game | phase)"

PARTS: dict[Kind, str] = {
    Kind.RETREAT: f"""[but | and] {_GIVE_UP} [from that one] [:] ({_WHEN} [:] | at [:] | with | on | down to) {_DOWN_TO}
        [{_EVERY_TIME}] | [but | and] {_GIVE_UP} ({_WHEN} [i | we | they] [have] (lose | lost | taken) | after losing)
        {_LOST} | {_GIVE_UP} {_WHEN} {_LOST} have died | ({_WHEN} [i | we | they] [have] (lose | lost) | after losing)
        {_LOST} [,] {_GIVE_UP} | (make | change) the retreat [point | threshold] [to] {{number}} | retreat ((threshold
        | point | limit) is | set (to | at)) {{number}} | {_WHEN} {_DOWN_TO} [,] [then | please] [i | we
        | they] [are to | should | must | will | shall] {_GIVE_UP} | (until | till | til) [it is mine or | (i
        | we) [either] (take it | win) or] {_DOWN_TO} | unless [i | we] [am | are] (down | reduced | drop
        | fall) to {{number}} | retreat ([at] (: | =) | (threshold | point | limit) [:]) {{number}}
        | stop [-] loss [:] {{number}} | (do not | never) (go | drop | fall) (below | under) {{number}}
        | no lower than {{number}} | at {{number}} , {_GIVE_UP} | if (it | things | the dice) (goes | go | are
        | turn) (bad | badly | wrong | cold) [,] {_GIVE_UP} at {{number}} | as long as (i
        | we) have more than {{number}} | with {{number}} [{UNITS}] left , {_GIVE_UP}
        | down to {{number}} ? {_GIVE_UP} | retreat if down to : {{number}}
        | {_GIVE_UP} {_WHEN} [the] {{:number}} (become | are down to) {{number}}""",
    Kind.LOSSES: f"""{_WHEN} {_FORCE} (down to | reduced to | (drop~ | fall~ | dwindle~ | shrink~) to | hits) [only
        | just] {_SO_MANY} [{_LEFT}] | {_WHEN} {_FORCE} {_SO_MANY} [is | are] [still] {_LEFT}""",
    Kind.KEEP: f"""{_LEAVE} {_FEW} {_HOME} [(in | at | on) {{territory}}] {_HOME} | hold~ {{number}} [{UNITS}] (back
        | in reserve) [(in | at) {{territory}}] | hold~ {{number}} [{UNITS}] (in | at) {{territory}} | {{number}}
        [{UNITS} | of (them | which)] {_STAYS} {_HOME} [(in | at) {{territory}}] {_HOME} | (making sure | so [that])
        {{territory}} (keeps | retains) {_FEW} | i want {_FEW} (left | to (stay | remain)) {_HOME} [(in | at)
        {{territory}}] | {_LEAVE} half {_HOME} [(in | at) {{territory}}] | but {{number}} [{UNITS}] {_STAYS} {_HOME}
        [(in | at) {{territory}}] {_HOME} | [with] {{number}} [{UNITS}] (held | kept) (in reserve | back) {_HOME} | with
        {{number}} [{UNITS}] (held | kept | left | staying) {_HOME} | hold~ {{number}} back there | (garrison | keep
        | leave [behind] | staying) : {{number}} | [while] {{number}} [{UNITS}] (sit tight in | guard | defend)
        {{territory}} | hold {{territory}} with {{number}} | strip {{territory}} down to {{number}} | without (going
        | dropping) below {{number}} {_HOME} | {{territory}} (stays (at | on) | (has to | must | should) keep)
        {{number}} | (making | make | be) sure to {_LEAVE} {_FEW} {_HOME} | so [that] {{number}} {_STAYS} {_HOME}
        | {_LEAVE} {_FEW} {_HOME} {_EVERY_TIME} | leave~ me [with] {{number}} | let {{number}} [{UNITS}] (in
        | at) {{territory}} | drop~ off {_FEW} (there | behind) | do not (take | leave | drop) {{territory}} (below
        | under | with (fewer | less) than) {{number}} | make sure {{number}} [{UNITS}] {_STAYS} {_HOME}
        | {{territory}} needs a garrison of {{number}} | garrison (for | in) {{territory}} : {{number}}""",
    Kind.BUT_FOR: f"""(but | except [for] | bar | save [for] | minus | less | (apart | aside) from | other than
        | above | with the exception of | (anything | everything) (over | above) | beyond | saving
        | excluding) {_FEW} {_HOME} [(that | who | which) [(has | have | needs | need) to | must] (stay~
        | remain~) {_HOME}] | {{number}} [{UNITS}] excepted""",
    Kind.ONCE_TAKEN: f"""(if | when | once | after | assuming | provided | should | upon | on | in case of) [by some
        miracle] [i | we | it | that | this | they | the | my | attack | assault | {{territory}} | is | am | are | has
        | have | all]* {_WON} | if (any | there are [any]) (survive | survivors | are left | left) | if so | on winning
        | win (that | it) and | having (taken | won | captured | conquered) (it | that | {{territory}}) | with
        {{territory}} (taken | captured | secured | conquered) | if there is anyone left | after (taking | capturing
        | conquering | winning) (it | that)""",
    Kind.ALL: f"""(all | everything | everyone | everybody | every (last | single | available | spare) (one | {UNITS})
        | every {UNITS} | max | maximum | the (lot | works) | [the] whole (lot | works | shebang | bunch | payload)
        | 100 % | all - (in | out) | all out | [the] (whole | entire | full) ({UNITS} | might | strength | weight) | in
        (full force | force | full strength) | as (many | much) [{UNITS}] as (possible | allowed | (it | you | the (game
        | rules | bot)) [will] (let~ (me | us) | allow~ | permit~) | {_HAVE})) [{_HAVE} | available | possible
        | that is] | [the | my] (whole | entire) | whatever is | (whatever | what) ({_HAVE} | (i | we) (get
        | receive)) | all of (them | it) | (them | it) all | [everything including] the [full | whole] kitchen sink
        | (everyone | everybody | everything | all) (who | that) (can | (is | are) (allowed | able) to) [move | march
        | go | fight | leave] | full send | all in on | every [last] (man | soldier) (who | that) can [be spared
        | {{word}}] [a | an] [{{strange}}] | every (one | single one | last one) of | (all | everything) (it
        | they) (is | has) got | every man jack | every man and his dog | everything that is not (bolted
        | nailed) down | full (sends | sending) | [the] (max | maximum) (allowed | permitted)
        | everything (each of them | they) can (send | spare | muster)""",
    Kind.REST: """rest | remainder | remaining | leftover | leftovers | balance | excess | surplus | everything above
        that | others | other half | (everything | everyone | all) (else | (that is | that are) left [over] | left
        [over] | that remains) | (whatever | what | anything | whoever) ([is | i have | we have] left [over] | remains
        | remaining | leftover | else) | everybody else | all that remain""",
    Kind.HALF: f"(half | 50 % | one half | 1/2) [of (what | whatever) (is | {_HAVE})]",
    Kind.VAGUE: f"""(leave~ | keep~) ([a] few | some | several | a couple | enough | a {{word}} garrison | {{number}}
        (or | -) {{number}}) | [a] few | some | several | a couple | a (lot | third | quarter) | a [{{strange}} | good]
        (mess | bunch | handful | dollop | pinch | smattering | load) | lots | most | mostly {{territory}} | many
        | enough | (wherever | where) (you | it) [think | like | want | see fit | makes sense] [is] [best] | wherever
        | somewhere | anywhere | whichever | [a | the] [{{word}}] (chunk | portion | bulk | fraction | slice | majority)
        of | a [{{word}}] chunk | part of | towards | toward | [{{number}}] (hundred | thousand) | {{number}} ±
        {{number}} | hundreds | thousands | (about | around | roughly | approx | up to | at least) {{number}}
        | {{number}} (or so | ish) | a {{strange}} or two | such {UNITS} | [like] {{number}} (- | or) {{number}} | like
        {{number}} to {{number}} | [somewhere | anywhere] between {{number}} and {{number}} | [{{number}}] d (4 | 6 | 8
        | 10 | 12 | 20) [+ {{number}}] | xx | just enough | {{number}} % | (however | as | wherever) you (see fit | like
        | think best | wish | want) | wherever (i can | possible) | {{number}} (thirds | quarters | dice) | [the | that]
        other one | that [{{word}}] one | that place | what is [it | its] (called | name) | a (bit | little) | however
        many | as many as (needed | necessary | it takes | required) | as (much | many) (land | ground | territory
        | territories | of {{territory}}) as [possible | (i | you) can] | tbd | to be (determined | decided) | yet - to
        - be - determined | next door | my (weakest | strongest) | (whatever | whoever | anything | whichever) (looks
        | seems) {{word}} | (whatever | whoever | whichever) is (weak | weakest | easiest | closest) | (token | small
        | modest | little | tiny | minimal | big | large | sizeable | decent) {UNITS} | [a | an] [{{word}}] [{{word}}]
        (number | amount) of | something (easy | weak | cheap | soft) | (a | an) [{{strange}}] {{strange}} of {UNITS}
        | where (needed | necessary | [they | it] (is | are) [most] needed) | along (the | my | our) (border | borders
        | front | frontier) | (a | an) (token | small | modest | little | tiny | minimal | big | large | sizeable
        | decent | suitable | sensible | reasonable | strong | healthy) [-] [{{strange}}] {UNITS}""",
    Kind.SURVIVORS: """survivors | surviving | winners | victors | (whoever | whatever | any that | those who | all who)
        (survives | survive) | (whoever | whatever | what | any that | those who) survived | (whatever | whoever | what)
        (makes | made | gets) (it | through) [through] | (whoever | whatever | anyone | everyone | those | the ones)
        [who] [is | are] [still] (alive | standing | breathing) | (whoever | whatever) (has | did) not {word} | all who
        are alive | remnant | remnants | anything still alive | however many are left | those [who are] left | (whoever
        | whatever) [is] still {word}""",
    Kind.FRESH: f"""reinforcements | reinforcement | reinfs | reinforcments | recruits | income | reserves | conscripts
        | (new | fresh | bonus | extra) [{{strange}}] {UNITS} | new ones | + | allowance | allotment | from [the | my
        | that | this] [{{strange}} | continent | card | regular | base] (set | cards | bonus | trade [in] | income
        | continents | territories) | newly (raised | recruited | trained) | every [single | last] ((new | fresh)
        {UNITS} | reinforcement | recruit) | newcomers | new guys | replacements | levies | draftees | newbies | (full
        | whole | entire) (deployment | draft | allocation | budget) | new intake | every [single | last] replacement
        | new (drafts | levy) | off the bench | the (full | whole | entire) (deployment | draft | allocation | budget)
        | (everything | all | everyone) new | (every | all | each) [new | fresh] (reinforcement | reinforcements
        | new {UNITS}) [that] (i | we) (have [got] | get | receive) [coming] | every [single] new (recruit | one
        | {{strange}}) [[that] (i | we) (am | are) (owed | due)] | (everything | every [last] {UNITS}) (i | we) ((am
        | are) (owed | due) | have got coming) | [whole | entire] manpower [pool]""",
    Kind.UNITS: UNITS,
    Kind.THEM: "them | they | those | these | that lot | that (stack | army | force | pile | garrison)",
    Kind.THERE: "there | it | here | (that | the same) (territory | place) | (each | both) of them",
    Kind.EACH: """each | apiece | a piece | per territory | [do~] the same | same | likewise | ditto | (so | as) does
        | the same (number | amount)""",
    Kind.SPLIT: """split~ | divide~ | spread~ | share~ | evenly | equally | divided | shared | down the middle
        | scatter~""",
    Kind.IN_TURN: "in (that | this) order | in (turn | sequence | succession)",
    Kind.FROM: """from | out of | frm | form | fron | off | <- | leave~ | depart~ | embark~ (at | in) | based in
        | starting (in | from)""",
    Kind.TO: """to | into | onto | on to | on into | on again (to | into) | in to | -> | against | upon | unto | for
        | too | destination | target | bound for | headed (for | to) | aimed at | in the direction of""",
    Kind.IN: """in | on | at | inside | that (are | is) [currently] in | between | among | across
        | (who | that) (hold | guard)""",
    Kind.OF: "of",
    Kind.VIA: "via | through | by way of",
    Kind.WITH: "with | w | using | by | wth | wit",
}

# Other ways to write a number. The first slot is the number, where no value is given.
NUMBERS: dict[str, int | None] = {
    "a (single | lone) | a (unit | troop | soldier | man | guy) | an army": 1,
    "last (unit | army | man | guy | lad | soldier | troop | recruit) | the sixth": 1,
    "the one (that is | which is) left [over]": 1,
    "(other | remaining | last) couple": 2,
    "a brace [of]": 2,
    "a trio [of]": 3,
    "(its | the) spare (army | unit | man)": 1,
    "last {strange} (unit | army | man | guy | lad | soldier | troop | recruit)": 1,
    f"{{number}} [{UNITS}] to start [with]": None,
    f"(a | another) pair [of {UNITS}] | both [of] [my | the | our] [spare] {UNITS}": 2,
    "half [-] [a] [-] dozen | a six [-] pack [of]": 6,
    "a baker dozen | a bakers dozen": 13,
    "(a | an) [round | full | whole | even | good | dirty] dozen": 12,
    f"""{{number}} [{UNITS} | of them] ((should | will | ought to) (do [it] | be (enough | plenty) | suffice)
        | is (enough | plenty))""": None,
    "all [of] [my | our | the] {number}": None,
}

# The labels of orders that are laid out as a form.
FIELDS: dict[Kind, str] = {
    Kind.FROM: """([attacking | launching | starting | moving | travelling] from | source | src | origin | attacker
        | base | start line) (: | =) | from -""",
    Kind.TO: """([travelling] to | target | objective | destination | dest | dst | into | defender | territory
        | location) (: | =) | (to | target) -""",
    Kind.WITH: f"""({UNITS} [committed | sent | used | size | count] | amount | number [of {UNITS}] | with | count
        | quantity | qty | n | strength | how many) (: | =) | (how many | quantity) - | qty | strength""",
}
