"""Who acts, and the signs of talk."""

from orders.language.tokens import Kind
from orders.language.vocabulary.parts import TURN, UNITS

MONTHS = "january | february | april | june | july | august | september | october | november | december"

TALK: dict[Kind, str] = {
    Kind.ME: "i | we | me | us | let me | (her | his) [royal | imperial] (majesty | highness | excellency)",
    Kind.YOU: "you | your | yours | yourself | ye | thou | thy | y all",
    Kind.OTHER: """he | she | him | his | her | anyone | anybody | someone | somebody | nobody | no one | whoever | who
        | enemy | enemies | (some | most | other) (people | players) | [the] other (guy | player | players) | red | blue
        | green | yellow | purple | orange | pink | black | white | grey | gray | brown | teal | cyan | my (brother
        | sister | mum | mom | dad | wife | husband | son | daughter | cousin | uncle | aunt | friend | mate | boss
        | parents | flatmate | roommate | eldest)""",
    Kind.IF: """if | unless | only in case | when | whenever | once | provided | assuming | suppose | supposing
        | imagine | as long as | as soon as | the (moment | minute) | else | the (day | instant) | subject to | in the
        event (of | that) | in case of (attack | war | trouble | betrayal) | for (a | the right) (price | fee) | at the
        (first | slightest) {word} of | the second (i see | you | he | she | anyone)""",
    Kind.NOT: """not | no | never | neither | nor | without | refuse~ | avoid~ | stop~ | hardly | nowhere | nothing
        | none | rather not | the last thing (i | we) (want | need) | anything but | rarely | seldom | scarcely
        | (decline~ | hesitate~ | unable | unwilling | reluctant | afraid | scared | loath | fail~ | neglect~ | too
        (early | late | soon | weak | risky) | mistake) to | resist~ | lack~ | regret (trying | having) | against
        (attacking | taking | invading | moving | ending)""",
    Kind.MAYBE: """would | could | should | might | may | maybe | perhaps | probably | possibly | can | ought | think~
        | thought | consider~ | considered | plan~ | planning | planned | intend~ | hope | hopes | wants | wish
        | wonder~ | wondered | tempted | tempting | suggest~ | suggested | recommended | proposed | suggestion
        | recommend~ | advise~ | advice | tip | propose~ | proposal | offer~ | expect~ | bet | predict~ | prediction
        | dare~ | threaten~ | promise~ | prepare~ | ready to | about to | (need | needs) to | feel free | able to
        | willing to | happy to | hypothetically | option | idea | dream~ | fear~ | debating | better | best | every
        (turn | time | game) | jk | just kidding | kidding | joking | in theory | how about | what about | why
        | strategy | in general | generally | typically | normally | rule of thumb | not final | tentative | provisional
        | oh (sure | yes | yeah) [,] (sure | brilliant | great | let me) | oh sure | oh for {number} | yeah right | torn
        | deciding | undecided | leaning | (worst | best) case | only (a | an) {strange} | remind~ | unlikely | likely
        | ideally | theoretically | potentially | presumably | rejected | abandoned | discarded | alternative
        | alternatively | options | ideas | hypothetical | scenario | probability | probabilities | simulation
        | dreamt | dreamed | nightmare where | poll | survey | oh [yeah | yes | wow] [,] (great | brilliant | good
        | genius) (idea | plan) | [can] not decide | thinking (aloud | out loud) | either | dbwi | academic
        | thought experiment | up to and including | calling it now | toss [-] up | flip [-] flopping | choices
        | selling : | each (turn | round | game) | (god | heaven) forbid | so help me | (i | we) (am
        | are) warning you | (lie | myth | false) that | (a | fat | good) chance (i | we) | odds are | word is | (one
        | a | no) [good] reason to | doubt~ | sometimes | occasionally | frequently | regularly | (tend~ | itching
        | waiting | saving up | right | urge | temptation | pretend~) to | dread~ | (obvious | natural | sensible
        | safe | smart) (move | play | thing) is | (standard | best | usual | typical | textbook) [{territory}
        | {strange}] opening | candidate (move | moves) | meaning to | (pros | cons) of | in (our | my | the
        | a) [{strange} [{number}] | next | other] (save | build | league | mod | timeline | draft of) | (pitch
        | wanted) : | why ever""",
    Kind.LATER: f"""(next | following | another | a later | a future) {TURN} | later | soon | sometime | eventually
        | someday | roadmap | late game | looking ahead | some other (time | day | turn) | one of these (days | turns)
        | before long | when the time comes | (some | one) day | tomorrow | in [the] future | in [like | about]
        ({{number}} | a few | a couple [of]) (turns | rounds) | [the] turn after | after this {TURN} | sooner or later
        | at some point | long [-] term | next year | down the (line | road) | in the long run | by turn {{number}}
        | yet | in (due | good) time | on turn {{number}} | in [like | about] {{number}} (or | - | to) {{number}} (turns
        | rounds) | (give it | wait) ({{number}} | a few | a couple [of]) [more] (turns | rounds) | (a few | a couple
        [of] | {{number}}) (turns | rounds) (from now | down the line) | (around | about | from | until | come) (turn
        | round) {{number}} | {{number}} (or | - | to) {{number}} (turns | rounds) (from now | time)""",
    Kind.EARLIER: f"""(last | previous | that) ({TURN} | night | year) | yesterday | ago | earlier | previously
        | already | back (in | on) turn | in week {{number}} | in (turn | round) {{number}} i (put | hit) | (old
        | before | was) : | recap | so far | originally | initially | recently | formerly | accidentally | (in | may
        | {MONTHS}) {{year}} | (old | superseded) orders | reminds me of | back in the day | on the old (board | forum)
        | the (week | turn | round) before | superseded | {{year}} game | receipt (says | shows)""",
    Kind.PAST: """was | were | had | did | lost | used to | tried | wanted | failed | came | won | made
        | kept | knew | felt | became | began | broke | stood | sat | forgot | ate | slept | woke | bought | sold | met
        | paid | drew | chose | found | done | gone | seen | known | beaten | fell | handed in""",
    Kind.DISCLAIMER: """(these | those | this | that | they | it) (is | are) not [my | an | a | real | actual | anybody
        | anyone | official | final]* (orders | order) | not (my | an | [my] (real | actual)) (orders | order) [yet]
        | (real | actual | proper | final) orders (later | tomorrow | tonight | to (follow | come) | coming | soon
        | after | when | once | in a bit) | (none of (this | that | these) | nothing (here | above)) (is | are) [an
        | my] (order | orders | final | binding) | do not (count | process | run) (this | that | these | it) as (an
        order | orders) | not my (turn | move) | (just | only) thinking (aloud | out loud) | nothing to do with (this
        | the) game | wrong thread | non [-] binding | (have | has) not (written | decided [on]) my (turn | orders
        | moves) | [this is] not (a | an) [game | real | actual] (move | order) | pure (flavour | flavor) | (flavour
        | flavor | reference) only | not orders | no orders yet | (just | pure | all | only) (fluff | rp | flavour
        | flavor | roleplay) | no (troops | units | armies) (involved | moved | are moving) | orders (later | to follow
        | tomorrow) | not (in force | binding) | (only | just) examples | (do not | please do not) count this
        | have not decided anything | (not (one | a) word | none) of (that | this | it) is true | (i | we) (shall
        | will) be ignoring it | nothing to do with our (game | board) | edit : wrong (thread | topic | forum)
        | just (maths | math)""",
    Kind.VOUCH: """(that | this | those | these | it | they | above | which) (is | are) [all | indeed | really] (my
        | our | an | the | real | actual) [real | actual | official | whole | genuine | final]* (order | orders | turn
        | move | moves) | here are my orders | (real | actual) orders""",
    Kind.PLEASE: """could i trouble you to | (would | could | will | can) (you | the {word}) (be so (kind | good) [as]
        to | be (kind | good) enough to | kindly | mind) | (i | we) (should | would) [then | also] (be [most | very
        | much | so] (obliged | grateful) | appreciate it) if (you | the {word}) (would | could) | (would | could | will
        | can) the (gm | mod | host) [please] | (i | we) (ask | request) (that (you | the gm) | (you | the gm) to) | be
        (a dear | so (kind | good)) (and | [as] to) | [(would | could | will | can) you] be (a | an) (angel | star | pal
        | dear | love | darling | mate) and""",
    Kind.SAID: """said | saying | telling | says | say | wrote | writes | told | tells | tell | asked | asks | ask
        | claimed that | heard | note to self | (map | report) (shows | has) | rumour | rumor | rumours | rumors
        | according to | example | eg | for instance | something like | such as | format | syntax | type | typed | write
        | posted | report | reports | reported | apparently | supposedly | means | quote | deny~ | denied | claims that
        | alleged | allegedly | predicts | reckons | thinks | assumes | expects | believes | suspects | for sale | wts
        | wtb | shows | showing | chapter | novel | movie | film | textbook | map is (off | wrong) | overheard
        | keeps (yelling | shouting | screaming)""",
    Kind.DEAL: """in (return | exchange) | deal | truce | alliance | pact | treaty | i dare you | you wish | (see | find
        out) what happens | (will | would) regret | or (face | suffer | die) | (set | put | stick | place) (one | a | a
        single) [{strange}] (foot | toe | boot | finger) | (one | a single) {word} (boot | toe | foot) (in | on
        | over)""",
    Kind.STATUS: f"""[current] (status | standings | holdings | totals | results | result | situation | summary | intel)
        | (current | final | resulting | starting) (position | positions | territories | {UNITS}) | currently | (my
        | our) (territories | position | positions) | ({UNITS} | troop) (count | counts) | after (orders | moves) | as
        (it | things) (stands | stand) | (state | lay) of (play | the land) | scoreboard | casualties | current
        garrisons | scores | census | tally | continent bonuses | stats | statistics | cards in hand | (staying
        | remaining) (put | home | behind) :""",
    Kind.AWAY: f"""[leave~] {{number}} (days | weeks | months | hours | hour | minutes | mins | nights | years | day
        | week) | holiday | holidays | vacation | for work | business trip | irl | next month | on (monday | tuesday
        | wednesday | thursday | friday | saturday | sunday) | real life | honeymoon | wedding | (this | for the)
        weekend | one more (day | hour | week) | {{number}} (dollars | bucks | quid | euros | pounds | cents | pms
        | messages | posts | beers) | in ({MONTHS}) | on {{number}} (march | may | {MONTHS}) | new job | airport
        | flight | off [-] topic | ot : | kids | children | in (march | may) for | for the {{word}} job | degrees""",
    Kind.SPARE: f"""(i | we) [still | also | only] (have [got] | get | got | am due) {{number}} [more | new | extra]
        [{UNITS} | reinforcements] [left [over] | more | spare] [to (place | deploy | spend)] | that leaves [me] [with]
        {{number}} [more] [{UNITS}] [to (place | deploy | spend)]""",
    Kind.BE: "am | is | are | be | being | been",
    Kind.STATE: """has | have | having | hold~ | own~ | control~ | border~ | face~ | look~ | seem~ | sit~ | stand~
        | stay~ | remain | remains | lose~ | beat~ | need | needs | cost~ | love~ | hate~ | see~ | saw | know~ | sound~
        | do | does | same goes for | outnumber~ | watch~ | belong~ | wins | odds | chance | nice | good luck | congrats
        | congratulations | that vote | stuck | envoy | envoys | ambassador | ambassadors | diplomats | emissaries
        | gives (me | us) | cheers for | pray~ | relax~ | chill~ | goodnight | dig~ in | hunker~ | turtle~ | could
        [really] (use | do with) | greetings | regards | gifts | letter | down to {number} | take (that | this) ,
        | always | usually | often | almost | nearly | hold (up | on) | (everyone | everybody) (has | have) (it | one
        | that | a | an) | leave~ {territory} [exactly | just] (where it is | as it is | alone | be) | take~ place
        | hold (the | that) (update | deadline | phone | thought) | (work~
        | come~) out (at | as | to) [about | roughly | around] {number} %""",
    Kind.WOW: "wow | ouch | oof | yikes | rip | whoa | damn | ugh",
    Kind.ASKS: "what | how | whether | whose",
    Kind.WILL: "will | shall | (am | is | are) going to | going to",
    Kind.WISH: """(want | wanting) [to] | would like | let us | time to | try~ to | attempt~ to | must | have to | got
        to | gotta | wish to | (am | are) (opting | choosing) to | (opt | elect) to | it is time (for | to) | (am | is
        | are) (pleased | delighted | proud) to | should [also] like [to] | would also like | have got to | have gotta
        | would then like | should then like [to]""",
}
