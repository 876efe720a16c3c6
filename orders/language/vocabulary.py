"""The words of moves, placements and talk, in the language of patterns.py. The longest match wins, then the first."""

from orders.language.tokens import Kind, Sense
from orders.words import word_set

# Each verb is also known in -s, -ing and -ed. Only its first word changes.
VERBS: dict[Sense, str] = {
    "put": """put, put down, place, deploy, add, reinforce, reenforce, recruit, raise, build, build up, station, drop,
        dump, stack, draft, train, muster, levy, allocate, assign, bolster, strengthen, boost, spawn, plop, plonk,
        stick, pile, load up, top up, beef up, shore up, buff, conscript, enlist, slap, garrison, position, mass,
        distribute, give, summon, call up, spend, invest, concentrate, park, reinf, rf, mobilize, mobilise, bulk up,
        pump, dep, depl, rein, plc, bung, shovel, sprinkle, plant, tack, join the garrison, report for duty, report to,
        arrive, load, fill, fill up, pad, feed, pack, arm, supply, base, post up, gather, assemble, rally, amass, stock,
        grow by, go up by, rise, appear, bank, install, hire, earmark, allot, award, grant, deposit, billet, tuck, lump,
        heap, stash, stuff, slot, commission, replenish, augment, pop, whack down, throw down, credit, deliver, buy,
        purchase, produce, quarter, bestow""",
    "get": "get, receive, gain, can have",
    "fortify": "fortify, support, fort",
    "move": """move, empty, march, transfer, shift, relocate, advance, walk, sail, ride, cross, head, redeploy,
        withdraw, fall back, pull back, pull, retreat, evacuate, ferry, ship, transport, fly, travel, proceed, push,
        roll, sweep, swing, maneuver, manoeuvre, set sail, set out, depart, embark, return, slide, shuffle, bring, lead,
        mv, mov, reposition, migrate, drive, run, regroup, airlift, stream, surge, venture, funnel, pull out, hop,
        sally, sneak, smuggle, xfer, tfr, trans, consolidate, merge, lend, loan, reassign, reroute, divert, shunt,
        haul, trek, hike, paddle, swim, wade, creep, scoot, trudge, stroll, wander, gallop, dash,
        drop back, set off, nip, pop over, double back, sidle, slip, rotate, cycle""",
    "send": """send, dispatch, despatch, throw, chuck, pour, commit, use, go, order, direct, toss, hurl, fling, shove,
        instruct, command, lob, detach, yeet, convey, sling, punt, catapult, fire""",
    "attack": """attack, invade, hit, take, take over, take back, retake, strike, assault, conquer, capture, seize,
        storm, claim, occupy, annex, expand, raid, charge, grab, smash, crush, liberate, colonize, colonise, settle,
        enter, go for, go after, overrun, reclaim, recapture, blitz, rush, besiege, assail, engage, fight, descend,
        land, launch, unleash, atk, att, slam, whack, nab, snag, hammer, swarm, declare war, wage war, lay siege, take
        out, fall upon, fall on, break into, pounce, smack, stomp, steamroll, flatten, wipe out, punch, have a go, take
        a shot, take a swing, try my luck, take a crack, have a crack, finish off, counterattack, reconquer, subjugate,
        snatch, mount, bonk, clobber, obliterate, destroy, annihilate, pummel, thump, bash, wallop, demolish, sack,
        pillage, go get, come for, poke, probe, raze, plunder, ambush, bombard, overwhelm, challenge, have a pop, have a
        stab, take a stab, take a run, make a play, make a run, make an attack, make attack, drop in on, pile into, pay a visit, secure, squash, pwn,
        trample, sock, barge, burst, bulldoze, jump, have a lash, have a dig, have a bash, have a tilt, pinch, nick, paradrop""",
    "onward": """continue, carry on, go on to, go on into, push on, press on, move on, march on to, roll on, keep going,
        keep pushing, follow through, follow up, push onward, push onwards, keep rolling, keep moving, chain,
        keep on going, keep right on going, keep on, keep marching, carry through""",
}
IRREGULAR_PAST = {
    "send": "sent", "take": "took | taken", "retake": "retook | retaken", "build": "built", "get": "got", "go": "went",
    "throw": "threw | thrown", "strike": "struck", "give": "gave | given", "fall": "fell", "bring": "brought",
    "lead": "led", "ride": "rode", "fly": "flew", "sweep": "swept", "fight": "fought",
    "withdraw": "withdrew | withdrawn",
    "stick": "stuck", "spend": "spent", "drive": "drove", "run": "ran", "keep": "kept", "break": "broke",
}  # fmt: skip
NOUNS_FOR_VERBS: dict[Sense, str] = {
    "put": "(deployment | deployments | placement | placements | recruitment) [phase | orders] | reinforcement phase",
    "move": """(movement | movements | fortification | fortifications | maneuvers | manoeuvres) [phase | orders]
        | (is | are) (on (their | its | the) way | en route | off | bound | headed)""",
    "onward": "(onward | onwards | further | straight on | right on) (to | into)",
    "attack": """invasion | invasions | offensive | offensives | expansion | warfare | combat | battles | vs | versus
        | v | attack (phase | orders) | (target | attack | objective) [[for] this turn] (is | will be)""",
}

# Words whose slips are mended. They are long enough for a slip to be no other word.
OFTEN_MISSPELT = word_set("""
    attack attacks attacking reinforce reinforcing reinforcements reinforcement troops armies units everything
    invade invades redeem transfer deploy soldiers remaining fortify retreat resign continue leaving territory
    colour color successful
""")
OFTEN_JUMBLED = word_set("""
    move moves send sends place with from into take half rest put to the and then three four five seven eight nine
""")
COMPLAINTS = word_set("""
    wrong mistake error missed missing shows shown showing map report sure miscounted misread ignored skipped
""")
FAILS = word_set("fails fail failed failing unsuccessful bad badly wrong bounces bounce repelled stalls empty weak")
PRONOUNS = word_set("he she him his her who whoever anyone anybody someone somebody nobody")
INITIALS: dict[str, Sense] = {"r": "put", "p": "put", "d": "put", "m": "move", "t": "move", "f": "fortify"}
PLAYS_A_CARD = word_set("play activate")
WAYS_TO_PLAY = word_set("""
    nice fair safe smart dirty ball along games risk defensive aggressive dead dumb catch hard cool tall wide slow rough
""")
NEVER_SLIPS = word_set("""
    attach attached attic attract attracts attracting unite unity united unites troupe arms armed reign design resin
    invite invites invaded invader invaders invalid leading leasing loving living lending learning leaning retread
    retrial reteach reminding remarking renaming everyday everyone contain contour colony colon solders deplore
    attacker attackers austria australian austrian island islands indie indian chin chine albert greenery alert
    arena centre counted combo western eastern northern southern easter earth least mouth worth sooth forty troop
    tropes armor armory redeemed resigned attacked deployed reinforced continued retreated transferred
""")

_UNITS = """(unit | units | army | armies | troop | troops | men | man | soldier | soldiers | division | divisions
    | legion | legions | force | forces | battalion | battalions | regiment | regiments | brigade | brigades | infantry
    | guys | guy | dudes | lads | boys | warriors | pieces | garrison | stack | host | horde | hordes | fleet | corps
    | companies | cohorts | squads | bodies | attackers | tanks | knights | riders | marines | fighters | strong
    | cavalry | artillery | horsemen | spearmen | archers | cannons | peeps | blokes | fellas | chaps | folks | grunts
    | lot | ones | bloke | chap | lad | fellow | men [-] at [-] arms | armys | dogs | mercs | mercenaries | pawns | sailors | soldiery | swords | spears | rifles | minions | platoons | squadrons | veterans | troopers | tokens | counters | cubes)"""
_HAVE = """[that] [i | we | it | they | he] (have | has | have got | got | can [spare | send | muster | move]
    | (am | are | is) allowed [to] [send | move] | (is | are) (there | available)) [got | left | available]"""
_LEAVE = "(leave~ | keep~ | hold~ back | retain~)"
_FEW = f"""[just | only | exactly | at least] [a | the | behind] [garrison | guard | rearguard | reserve] [of]
    {{number}} [[{{strange}}] {_UNITS} | [{{strange}}] (sentry | sentries | guard | guards | soul | souls)]"""
_GUARD = "(defend~ | guard~ | hold~ | protect~ | watch~ [over] | mind~ | man | manning | garrison~ | cover~)"
_HOME = f"""[behind | back | home | at home | there | in reserve | as [a] (garrison | guard | rearguard) | on guard
    | to {{word}} the {{strange}} | put | for (defence | defense | safety) | [to] {_GUARD} [it | the (fort | forts | shop | walls | {{strange}})
    | {{territory}}]]*"""
_STAYS = """[will | are to | is to | can | should | must] (stay~ | remain | remains | remaining behind
    | left (at home | behind))"""
_GIVE_UP = """(retreat~ | cut~ [my | our] losses | stop~ | withdraw~ | (pull~ | fall~ | back~) (back | out | off)
    | halt~ | abort~ | bail~ [out] | (call~ | break~) [it | the (attack | assault)] off | (sound~ | beat~ | order~) (the | a) retreat | give~ up | cease~ | quit~ | disengage~
    | stop [-] loss | run away | flee | turn~ back) [attacking | the (attack | assault) | rolling]"""
_WHEN = "(if | when | once | should | as soon as | whenever)"
_DOWN_TO = f"""[i | we | it | they | the | my | our | attacking | attack | {_UNITS} | there | am | is | are | have | has
    | be | that | this | those | these | their | its | number | numbers | strength | count | size | side | gets | ends up
    | end up | win or | take it or | whittled | worn | ground | knocked | should
    | get~ | drop~ | fall~ | go~ | hit~ | reach~ | reduced | left | with | down | to | at | only | just | ever | cut
    | last | dwindle~ | shrink~ | as few as]* {{number}} [of (them | us | my | mine | those)] [{_UNITS}] [or
    (fewer | less | below)] [is | are] [still] [left | remain | remains | remaining | survive] [alive | standing]"""
_WON = """(succeed | succeeds | successful | success | works [out] | win [it | that | there] | wins | won | falls | fall
    | goes (well | through) | victorious | (taken | captured | conquered | mine | ours | secured | secure | done)
    | (take | get | capture | conquer | hold) (it | that | {territory}) | (break | get) through | survive | survives
    | a success | make it)"""
_OLD = "(previous | earlier | existing | other | current | last | old)"
_TURN = "(turn | round | go | time | week | game | phase)"

WORDS: dict[Kind, str] = {
    Kind.RETREAT: f"""[but | and] {_GIVE_UP} ({_WHEN} | at | with | on | down to) {_DOWN_TO} | {_WHEN} {_DOWN_TO} [,]
        [then] [i | we | they] [are to | should | must | will | shall] {_GIVE_UP} | (until | till | til) {_DOWN_TO} | unless [i | we] [am | are] (down | reduced | drop
        | fall) to {{number}} | retreat (: | = | (threshold | point | limit) [:]) {{number}} | stop [-] loss [:]
        {{number}}""",
    Kind.KEEP: f"""{_LEAVE} {_FEW} {_HOME} [(in | at | on) {{territory}}] {_HOME} | hold~ {{number}} [{_UNITS}] (back
        | in reserve) [(in | at) {{territory}}] | hold~ {{number}} [{_UNITS}] (in | at) {{territory}} | {{number}}
        [{_UNITS}] {_STAYS} {_HOME} [(in | at) {{territory}}] {_HOME} | (making sure | so [that]) {{territory}} (keeps
        | retains) {_FEW} | i want {_FEW} (left | to (stay | remain)) {_HOME} [(in | at) {{territory}}] | {_LEAVE} half
        {_HOME} [(in | at) {{territory}}] | but {{number}} [{_UNITS}] {_STAYS} {_HOME} [(in | at) {{territory}}]
        {_HOME}""",
    Kind.BUT_FOR: f"""(but | except [for] | bar | save [for] | minus | less | apart from | other than) {_FEW} [(that | who
        | which) [(has | have | needs | need) to | must] (stay~ | remain~) {_HOME}]""",
    Kind.ONCE_TAKEN: f"""(if | when | once | after | assuming | provided | should | upon | on | in case of) [i | we | it
        | that | this | they | the | my | attack | assault | {{territory}} | is | am | are | has | have | all]* {_WON}
        | if (any | there are [any]) (survive | survivors | are left | left) | if so""",
    Kind.ALL: f"""(all | everything | everyone | everybody | every (last | single | available | spare) (one | {_UNITS})
        | every {_UNITS} | max | maximum | the (lot | works) | [the] whole lot | 100 % | all - (in | out) | all out
        | [the] (whole | entire | full) ({_UNITS} | might | strength | weight) | in (full force | force | full strength)
        | as (many | much) [{_UNITS}] as (possible | allowed | {_HAVE})) [{_HAVE} | available | possible | that is]
        | [the | my] (whole | entire) | whatever is | (whatever | what) ({_HAVE} | (i | we) (get | receive)) | all of
        (them | it) | (them | it) all | the kitchen sink | (everyone | everybody | everything | all) (who | that) can
        [move | march | go | fight] | full send | all in on | every (man | soldier) (who | that) can [{{word}}] [a | an]
        [{{strange}}] | every (one | single one | last one) of | (all | everything) (it | they) (is | has) got | full
        (sends | sending)""",
    Kind.REST: """rest | remainder | remaining | leftover | leftovers | balance | others | other half | (everything
        | everyone | all) (else | (that is | that are) left [over] | left [over] | that remains) | (whatever | what
        | anything | whoever) ([is | i have | we have] left [over] | remains | remaining | leftover | else) | everybody
        else""",
    Kind.HALF: f"(half | 50 % | one half | 1/2) [of (what | whatever) (is | {_HAVE})]",
    Kind.VAGUE: f"""(leave~ | keep~) ([a] few | some | several | a couple | enough) | [a] few | some | several | a
        couple | a (bunch | handful | lot | third | quarter) | lots | most | many | enough | (wherever | where) (you
        | it) [think | like | want | see fit | makes sense] [is] [best] | wherever | somewhere | anywhere | whichever
        | [a | the] [{{word}}] (chunk | portion | bulk | fraction | slice | majority) of | part of | towards | toward
        | [{{number}}] (hundred | thousand) | hundreds | thousands | (about | around | roughly | approx | up to | at
        least) {{number}} | {{number}} or so | {{number}} (- | or) {{number}} | {{number}} % | (however | as | wherever)
        you (see fit | like | think best | wish | want) | wherever (i can | possible) | {{number}} (thirds | quarters
        | dice) | [the | that] other one | that [{{word}}] one | that place | what is [it | its] (called | name) | a
        (bit | little) | however many | as many as (needed | necessary | it takes | required) | as (much | many) (land
        | ground | territory | territories | of {{territory}}) as [possible | (i | you) can] | tbd | next door | my
        (weakest | strongest) | (whatever | whoever | anything | whichever) (looks | seems) {{word}} | (token | small
        | modest | little | tiny | minimal | big | large | sizeable | decent) {_UNITS} | [a | an] [{{word}}] [{{word}}]
        (number | amount) of | something (easy | weak | cheap | soft) | (a | an) [{{strange}}] {{strange}} of {_UNITS}
        | where (needed | necessary | [they | it] (is | are) [most] needed) | along (the | my | our) (border | borders
        | front | frontier)""",
    Kind.SURVIVORS: """survivors | surviving | (whoever | whatever | any that | those who | all who) (survives
        | survive) | (whoever | whatever | what | any that | those who) survived | (whatever | whoever | what) (makes
        | gets) (it | through) [through] | (whoever | whatever | anyone | everyone | those | the ones) [who] [is | are]
        [still] (alive | standing | breathing) | whoevers left | whatevers left | (whoever | whatever) [is] still
        {word}""",
    Kind.FRESH: f"""reinforcements | reinforcement | reinfs | reinforcments | recruits | income | reserves | conscripts
        | (new | fresh | bonus | extra) [{{strange}}] {_UNITS} | new ones | + | allowance | allotment | from [the | my
        | that | this] [{{strange}} | continent | card | regular | base] (set | cards | bonus | trade [in] | income
        | continents | territories) | newly (raised | recruited | trained) | every [single | last] ((new | fresh)
        {_UNITS} | reinforcement | recruit) | newcomers | new guys | replacements | levies | draftees | newbies | (full
        | whole | entire) (deployment | draft) | off the bench | (everything | all | everyone) new | (every | all
        | each) [new | fresh] (reinforcement | reinforcements | new {_UNITS}) [that] (i | we) (have [got] | get
        | receive) [coming]""",
    Kind.UNITS: _UNITS,
    Kind.THEM: "them | they | those | these | that lot",
    Kind.THERE: "there | it | here | (that | the same) (territory | place)",
    Kind.EACH: "each | apiece | a piece | per territory | [do~] the same | same | likewise | ditto",
    Kind.SPLIT: "split~ | divide~ | spread~ | share~ | evenly | equally | divided | scatter~",
    Kind.FROM: "from | out of | frm | form | fron | off | <- | (leave~ | based in | starting (in | from))",
    Kind.TO: """to | into | onto | on to | on into | in to | -> | against | upon | unto | for | too | destination
        | target | bound for | headed (for | to) | aimed at | in the direction of""",
    Kind.IN: """in | on | at | inside | that (are | is) [currently] in | between | among | across
        | (who | that) (hold | guard)""",
    Kind.OF: "of",
    Kind.VIA: "via | through | by way of",
    Kind.WITH: "with | w | using | by | wth | wit",
    Kind.ALSO: f"""also | in addition [to] | additionally | additional | as well | on top of (that | those | my)
        | [i] [almost | nearly] forgot [one | this | to add | to say | to] | one more (thing | order | move) | addendum
        | add~ (this | these | to my) [to my] [{_OLD}] [orders] | ps | p s | keep~ [all] [of] [my | the | our] ({_OLD}
        (orders | moves) | orders) [as (is | they are)] | [my | the] {_OLD} (orders | moves) [still] (stand | stay)
        | (adding | addition | additions) :""",
    Kind.EDIT: "edit | edited | eta | update | revised | updated | amended | corrected",
    Kind.FIX: """make (that | it | this) | instead | correction | [i] meant [to say] | actually | [no] wait | (actually
        | wait) [,] no | no [,] actually | on reflection | oops | whoops | on second (thought | thoughts) | change of
        (plan | plans) | [i] (changed | change) my mind | typo | or rather | (change~ | switch~ | amend~ | redirect~
        | bump~ | increase~ | reduce~) [that | it | this] | (changed | amended | bumped | corrected | upped) [it] to | i
        mean | (that | it | this) should (be | read | say | have been) | [had] better make (that | it) | actually [,]
        (let us | i will) (do | say | go with) | let us make (that | it) | er | erm | err | i take that back | [no] [,]
        (hang on | hold on | hold up) [,] no | no [,] (hang on | hold on | sorry) | my bad | slight (change | tweak
        | correction) | (the | that | my) (attack | move | target | number | amount | placement) should (be | read | say
        | have been)""",
    Kind.RECAP: """to (recap | summarize | summarise | sum up | be clear | clarify | confirm) | in (short | brief
        | summary | other words | plain english | game terms) | tl [;] dr | tldr | i repeat | ie | that is to say
        | translation | for (clarity | the gm | the bot)""",
    Kind.RATHER_THAN: "instead of | rather than | in place of",
    Kind.CANCEL: """cancel~ | cancelling | scratch | scrap~ | call~ off | forget [about] | disregard | ignore | withdraw
        my | abort | nix | retract | rescind | belay | never mind | nevermind | nvm | strike that | remove | delete
        | (drop | skip | undo) (the | my) (attack | move | invasion)""",
    Kind.AND: """and | plus | while | whilst | meanwhile | as well as | along with | n | (backed | supported
        | joined) [up] by""",
    Kind.OR: "or | or else | otherwise",
    Kind.THEN: """then | next | after (that | which | this) | afterwards | afterward | finally | lastly | followed by
        | thence | subsequently | following (that | which) | and finally | (finish~ | end~) [up] (in | at)""",
    Kind.BUT: """but | so | however | anyway | anyways | therefore | thus | hence | for now | in the meantime | [do
        | hereby] (command~ | order~ | decree~ | declare~ | direct~ | proclaim~ | announce~) that | let it be known
        [that] | (which | that | this) is why | be (advised | informed) [that] | [please] note that | (i | we) (am
        | are) (pleased | proud | happy | sorry) to (announce | report | say) [that] | (i | we) regret to (inform [you
        | {word}] | announce | say) that | it is [hereby] (decreed | ordered | decided) that | here (we go | goes)
        [nothing] | [to] (inform | notify | tell | advise) (you | all | everyone | the world) that | [it] (was | is
        | has been) (resolved | decided | agreed) (to | that) | (that | which) means | so that is""",
    Kind.BECAUSE: """because | due to | cause | coz | cuz | bc | since | as | so (that | i can | we can | he | they)
        | where | which | before | making | bringing (it | me | the total) | giving (it | me) | for a total | total
        | totalling | totaling | in order to | just in case | in case | like | even (if | though) | although | though
        | despite | hoping | hopefully | no matter | whatever happens | regardless | to make | that makes | now at
        | until | = | [which | that] (bring~ | take~ | get~) (it | that | me | the total | the stack) [up] to {number}
        | makes [it] {number} | for {number} [in] total""",
    Kind.ME: "i | we | me | us | let me | (her | his) [royal | imperial] (majesty | highness | excellency)",
    Kind.YOU: "you | your | yours | yourself | ye | thou | thy | y all",
    Kind.OTHER: """he | she | him | his | her | anyone | anybody | someone | somebody | nobody | no one | whoever | who
        | enemy | enemies | [the] other (guy | player | players) | red | blue | green | yellow | purple | orange | pink
        | black | white | grey | gray | brown | teal | cyan""",
    Kind.IF: """if | unless | when | whenever | once | provided | assuming | suppose | supposing | imagine | as long as
        | as soon as | the (moment | minute) | else | the (day | instant) | the second (you | he | she | anyone)""",
    Kind.NOT: """not | no | never | neither | nor | without | refuse~ | avoid~ | stop~ | hardly | nothing | none
        | rather not | against (attacking | taking | invading | moving | ending)""",
    Kind.MAYBE: """would | could | should | might | may | maybe | perhaps | probably | possibly | can | ought | think~
        | thought | consider~ | considered | plan~ | planning | planned | intend~ | hope | hopes | wants | wish
        | wonder~ | wondered | tempted | tempting | suggest~ | suggested | recommended | proposed | suggestion
        | recommend~ | advise~ | advice | tip | propose~ | proposal | offer~ | expect~ | bet | predict~ | prediction
        | dare~ | threaten~ | promise~ | prepare~ | ready to | about to | (need | needs) to | feel free | able to
        | willing to | happy to | hypothetically | option | idea | dream~ | fear~ | debating | better | best | every
        (turn | time | game) | jk | just kidding | kidding | joking | in theory | how about | what about | why
        | strategy | in general | generally | typically | normally | rule of thumb | not final | tentative | provisional
        | oh sure | yeah right | torn | deciding | undecided | leaning | (worst | best) case | only (a | an) {strange}
        | remind~ | unlikely | likely | ideally | theoretically | potentially | presumably | rejected | abandoned
        | discarded | alternative | alternatively | options | ideas | hypothetical | scenario | probability
        | probabilities | simulation | dreamt | dreamed | nightmare where | poll | survey | oh [yeah | yes | wow] [,]
        (great | brilliant | good | genius) (idea | plan) | [can] not decide | thinking (aloud | out loud) | either""",
    Kind.LATER: f"""(next | following | another | a later | a future) {_TURN} | later | soon | sometime | eventually
        | someday | one of these (days | turns) | before long | when the time comes | (some | one) day | tomorrow | in
        [the] future | in ({{number}} | a few | a couple [of]) (turns | rounds) | [the] turn after | after this {_TURN}
        | sooner or later | at some point | long [-] term | next year | down the (line | road) | in the long run | by
        turn {{number}} | yet | in (due | good) time | on turn {{number}} | in {{number}} (or | - | to) {{number}}
        (turns | rounds) | (a few | a couple [of] | {{number}}) (turns | rounds) (from now | down the line) | (around
        | about | from | until | come) (turn | round) {{number}}""",
    Kind.EARLIER: f"""(last | previous | that) ({_TURN} | night | year) | yesterday | ago | earlier | previously
        | already | back (in | on) turn | recap | so far | originally | initially | recently | formerly
        | accidentally""",
    Kind.PAST: """was | were | had | did | lost | used to | tried | wanted | failed | came | won | made | kept | knew
        | felt | became | began | broke | stood | sat | forgot | ate | slept | woke | bought | sold | met | paid | drew
        | chose | found | done | gone | seen | known | beaten""",
    Kind.DISCLAIMER: """(these | those | this | that | they | it) (is | are) not [my | an | a | real | actual | anybody
        | anyone | official | final]* (orders | order) | not (my | an | real | actual) (orders | order) [yet] | (real
        | actual | proper | final) orders (later | tomorrow | tonight | to (follow | come) | coming | soon | after
        | when | once | in a bit) | (none of (this | that | these) | nothing (here | above)) (is | are) [an | my] (order
        | orders | final | binding) | do not (count | process | run) (this | that | these | it) [as (an order | orders)]
        | (just | only) thinking (aloud | out loud)""",
    Kind.PLEASE: """(would | could | will | can) (you | the (gm | mod | host)) (be so (kind | good) [as] to | be (kind | good)
        enough to | kindly | mind) | (i | we) (should | would) [then] (be [most | very | much | so] (obliged | grateful) | appreciate it) if
        (you | the gm) (would | could) | (would | could | will | can) the (gm | mod | host) [please] | (i | we) (ask
        | request) (that (you | the gm) | (you | the gm) to) | be (a dear | so (kind | good)) (and | [as] to)""",
    Kind.SAID: """said | saying | telling | says | say | wrote | writes | told | tells | tell | asked | asks | ask
        | claimed that | heard | note to self | (map | report) (shows | has) | rumour | rumor | rumours | rumors
        | according to | example | eg | for instance | such as | format | syntax | type | typed | write | posted
        | report | reports | reported | apparently | supposedly | means | quote | deny~ | denied | claims that | alleged
        | allegedly | predicts | reckons | thinks | shows | showing | chapter | novel | movie | film | textbook""",
    Kind.DEAL: """in (return | exchange) | deal | truce | alliance | pact | treaty | i dare you | you wish | (see | find
        out) what happens | (will | would) regret | or (face | suffer | die) | (set | put | stick | place) (one | a | a
        single) [{strange}] (foot | toe | boot | finger)""",
    Kind.STATUS: f"""[current] (status | standings | holdings | totals | results | result | situation | summary | intel)
        | (current | final | resulting | starting) (position | positions | territories | {_UNITS}) | currently | (my
        | our) (territories | position | positions) | ({_UNITS} | troop) (count | counts) | after (orders | moves) | as
        (it | things) (stands | stand) | (state | lay) of (play | the land) | scoreboard | scores | census | tally
        | stats | statistics""",
    Kind.AWAY: """[leave~] {number} (days | weeks | months | hours | hour | minutes | mins | nights | years | day
        | week) | holiday | holidays | vacation | for work | business trip | irl | next month | on (monday | tuesday
        | wednesday | thursday | friday | saturday | sunday) | real life | honeymoon | wedding | (this | for the)
        weekend | {number} (dollars | bucks | quid | euros | pounds | cents | pms | messages | posts | beers) | in
        (january | february | april | june | july | august | september | october | november | december) | kids
        | children | new job | airport | flight | van | off [-] topic | unrelated | ot :""",
    Kind.SPARE: f"""(i | we) [still | also | only] (have [got] | get | got | am due) {{number}} [more | new | extra]
        [{_UNITS} | reinforcements] [left [over] | more | spare] [to (place | deploy | spend)] | that leaves [me] [with]
        {{number}} [more] [{_UNITS}] [to (place | deploy | spend)]""",
    Kind.BE: "am | is | are | be | being | been",
    Kind.STATE: """has | have | having | hold~ | own~ | control~ | border~ | face~ | look~ | seem~ | sit~ | stand~
        | stay~ | remain | remains | lose~ | beat~ | need | needs | cost~ | love~ | hate~ | see~ | saw | know~ | sound~
        | do | does | outnumber~ | watch~ | belong~ | wins | odds | chance | nice | good luck | congrats
        | congratulations | that vote | stuck | envoy | envoys | ambassador | ambassadors | diplomats | emissaries
        | gives (me | us) | cheers for | pray~ | relax~ | chill~ | goodnight | dig~ in | hunker~ | turtle~ | could
        [really] (use | do with) | greetings | regards | gifts | letter | down to {number} | take (that | this) ,
        | always | usually | often | almost | nearly | hold (up | on)""",
    Kind.WOW: "wow | ouch | oof | yikes | rip | whoa | damn | ugh",
    Kind.ASKS: "what | how | whether | whose",
    Kind.WILL: "will | shall | (am | is | are) going to | going to",
    Kind.WISH: """(want | wanting) [to] | would like | let us | time to | try~ to | attempt~ to | must | have to | got
        to | gotta | wish to | (am | are) (opting | choosing) to | (opt | elect) to | it is time (for | to) | (am | is
        | are) (pleased | delighted | proud) to | should [also] like [to] | would also like""",
    Kind.FILLER: f"""the | a | an | my | our | its | their | that | this | please | pls | plz | kindly | thanks | thank
        you | thx | ty | any | ok | okay | alright | right | well | oh | ah | um | hmm | yes | yeah | yep | sure | just
        | now | first | firstly | second | secondly | third | thirdly | more | another | other | last | final | both
        | over | up | down | back | out | straight | directly | immediately | again | only | simply | x | north | south
        | east | west | northward | southward | eastward | westward | forward | forth | onward | onwards | ahead
        | hereby | lol | haha | gm | @gm | mod | [for] this {_TURN} | today | tonight | as (usual | always | before
        | follows) | as [i | we] (planned | promised | agreed | discussed | warned | said) [last {_TURN} | earlier
        | yesterday] | if (i am | it is | this is) not too late | if my (math | maths | count) is (right | correct)
        | would like to | (have | has) decided to | decide~ to | choose~ to | go ahead and | i (think | guess | suppose)
        i will | if (possible | i can | i may | needed | necessary | allowed | you (please | would | will) | that is (ok
        | okay)) | if you do not mind | to the (death | last [man] | [bitter] end) | (no | without) (retreat
        | retreating | mercy) | (do not | never) (retreat | stop) | at all costs | all the way | available | spare | of
        course | obviously | extra | (across | over) the (sea | ocean | strait | straits | border | water | channel
        | atlantic | pacific | ice) | by (sea | land | boat) | in total | (plan | plans) for this {_TURN} | here is
        (what | how) (i | we) (am | are | will) (do~ | going to do) | for me | from me | (a total | a force | an army)
        of | sorry | once (more | again) | respectively | cheers | mate | might as well | wish me luck | to be safe
        | that is (it | all) | this time | if (it | that) is (not (too much [trouble] | a (problem | bother)) | (no
        | not any) trouble | alright | all right | fine) | (when | whenever) you (get a (chance | moment) | can | have
        (time | a moment)) | if you (could | can) | if you would be so kind | if (i am | we are) [still] (in time
        | allowed) | after all | the undersigned | normal | usual | regular | would like you to | basically | literally
        | honestly | seriously | simple | (my | our) [only | sole | first | second | final | one] (move | moves | play
        | order | orders | turn) [[for] this {_TURN}] (is | are | will be) [to | that] | (for me | this {_TURN}) [,] it
        (is | will be) | (is | will be) (the | my | our) (target | objective) | (under | beneath | amid | amidst) [the
        | a] {{strange}} of [the] {{word}} | {{number}} [-] (pronged | prong) | (from | on) (both | two | all) (sides
        | fronts | directions) | for the (avoidance of doubt | record) | [these | this | which] (replace~ | supersede~
        | override~) [all] [my | the] [earlier | previous | last | old | above] (post | orders | ones | set | one) | (is
        | are) (my | our) (attack | attacks | targets | move | moves | placements) | (have | has) decided on | (this
        | it) (may | might) be {{strange}} : | yolo | boss | quickly | boldly | bravely | promptly | on purpose
        | effective (immediately | now | today) | after (much | some | careful | long | due) (thought | thinking
        | deliberation | consideration | reflection) | nothing personal | no hard feelings | no offence | no offense
        | this (turns | rounds) | go forth and | here (i | we) come | fingers crossed | as (requested | instructed
        | advertised | expected | threatened | ordered) | with (glee | gusto | pleasure | regret | fury | a vengeance
        | apologies | [extreme] prejudice | no mercy | confidence) | (what | all) (i | we) (will do | (am | are) (doing
        | going to do)) [this {_TURN}] is | let us have | that will be | (my | the) plan [for] this {_TURN} is [to] | so
        much as | be it (resolved | enacted | known) [that] | [in | on] this (turn | round) | [i] (think | guess
        | reckon) i will | thereafter | dear | hello | hi | hey | ta | pal | soz | in english | with immediate effect
        | at the end | why not | ooc | ic | / me | umm | uh | separately | [these | they] stand unless you hear from me
        | with any luck | with luck | all being well | looks like | i (guess | suppose | reckon) | (off | from | off of)
        (you | your hands) | (go on | come on | ok | okay | right | well) then | at once | going forward | that is my
        (go | turn) | sir | love | bro | would also like to | doth | dost | itself | further to your {{word}} | nos .
        | like before | (thanks | thank you | cheers | hi | hello | hey | good (evening | morning | luck) | sorry) (all
        | everyone | everybody | guys | folks | lads)""",
}

# Other ways to write a number. The first slot is the number, where no value is given.
NUMBERS: dict[str, int | None] = {
    "a (single | lone) | a (unit | troop | soldier | man | guy) | an army | last (unit | army | man)": 1,
    f"a pair | both [of] [my | the | our] [spare] {_UNITS}": 2,
    "half a dozen": 6,
    "(a | an) [round | full | whole | even] dozen": 12,
    "{number} ((should | will | ought to) (do [it] | be (enough | plenty) | suffice) | is (enough | plenty))": None,
    "all [of] [my | our | the] {number}": None,
}

# The labels of orders that are laid out as a form.
FIELDS: dict[Kind, str] = {
    Kind.FROM: "([attacking | launching | starting | moving] from | source | src | origin | attacker | base) (: | =)",
    Kind.TO: "(to | target | objective | destination | dest | dst | into | defender | territory | location) (: | =)",
    Kind.WITH: f"""({_UNITS} [committed | sent | used | size] | amount | number [of {_UNITS}] | with | count | quantity
        | qty | n | strength | how many) (: | =) | strength""",
}

SIGNS: dict[str, Kind] = {
    ".": Kind.STOP, "!": Kind.STOP, ";": Kind.STOP, "\n": Kind.LINE, "?": Kind.QUESTION, ",": Kind.COMMA,
    "/": Kind.COMMA, "-": Kind.COMMA, ":": Kind.COLON, "(": Kind.OPEN, ")": Kind.CLOSE, '"': Kind.QUOTE,
    "period": Kind.STOP, "…": Kind.STOP, "*": Kind.STAR, "☺": Kind.FILLER,
}  # fmt: skip
