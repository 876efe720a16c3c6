"""What stands between orders: changes of mind, conjunctions and punctuation."""

from orders.language.tokens import Kind

_OLD = "(previous | earlier | existing | other | current | last | old)"

JOINTS: dict[Kind, str] = {
    Kind.ALSO: f"""also | in addition [to] | additionally | additional | as well | on top of (that | those | my) | [i]
        [almost | nearly] forgot [one | this | to add | to say | to] | one more (thing | order | move) | addendum | add~
        (this | these | to my) [to my] [{_OLD}] [orders] | ps | pps | p s | keep~ [all] [of] [my | the | our] ({_OLD}
        (orders | moves) | orders) [as (is | they are)] | [my | the] {_OLD} (orders | moves) [still] (stand | stay)
        | (adding | addition | additions) :""",
    Kind.EDIT: "edit | edited | ebwop | eta | update | revised | updated | amended | corrected",
    Kind.FIX: """make (that | it | this) | instead | correction | [i] meant [to say] | actually | actually [,] nah
        | [no] wait | (actually | wait) [,] no | no [,] actually | on reflection | oops | whoops
        | on second (thought | thoughts) | change of (plan | plans) | [i] (changed | change) my mind | typo
        | or rather | (change~ | switch~ | amend~ | redirect~ | bump~ | reduce~) [that | it | this] | (increase~
        | lower | cut) (that | it | this) | or no | (changed | amended | bumped | corrected | upped) [it] to | i mean
        | [the] other way (round | around) | (that | it | this) should (be | read | say | have been)
        | [had] better make (that | it) | actually [,] (let us | i will) (do | say | go with) | let us make (that
        | it) | er | erm | err | i take that back | [no] [,] (hang on | hold on | hold up) [,] no | no [,] (hang on
        | hold on | sorry) | my bad | (that | the) last one should be | change the (target | amount | number)
        | got (that | those) backwards | slight (change | tweak | correction) | (the | that | my) (attack | move
        | target | number | amount | placement) should (be | read | say | have been) | make the (attack | move)
        | make the (attack | move) with""",
    Kind.RECAP: """to (recap | summarize | summarise | sum up | be clear | clarify | confirm) | in (short | brief
        | summary | other words | plain english | game terms) | tl [;] dr | tldr | i repeat | i say again | ie
        | that is to say | translation | for (clarity | the gm | the bot)""",
    Kind.RATHER_THAN: "instead of | rather than | in place of",
    Kind.CANCEL: """cancel~ | cancelling | scratch | scrub (the | that) | scrap~ | call~ off | forget [about]
        | disregard | ignore | withdraw my | abort | nix | retract | rescind | belay | never mind | nevermind | nvm
        | strike that | leave out | (strike | scratch | scrap | nvm | never mind | forget | ignore | cancel
        | drop) (that | the) last (one | bit | line | part | order) | remove | delete | (drop | skip | undo) (the
        | my) (attack | move | invasion)""",
    Kind.AND: """and | plus | while | whilst | meanwhile | as well as | along with | n | (backed | supported
        | joined) [up] by""",
    Kind.OR: "or | or else | otherwise | failing that",
    Kind.THEN: """then | next | after (that | which | this) | afterwards | afterward | finally | last but not least
        | lastly | (who | which) then | from where they | followed by | subsequently | following (that | which) | and
        finally | (finish~ | end~) [up] (in | at)""",
    Kind.BUT: """but | so | however | anyway | anyways | therefore | thus | hence | for now | in the meantime | [do
        | hereby] (command~ | order~ | decree~ | declare~ | direct~ | proclaim~ | announce~) that | let it be known
        [that] | (which | that | this) is why | be (advised | informed) [that] | [please] note that | (i | we) (am
        | are) (pleased | proud | happy | sorry) to (announce | report | say) [that] | (i | we) regret to (inform [you
        | {word}] | announce | say) that | it is [hereby] (decreed | ordered | decided) that | here (we go | goes)
        [nothing] | [to] (inform | notify | tell | advise) (you | all | everyone | the world) that | [it] (was | is
        | has been) (resolved | decided | agreed) (to | that) | (that | which) means | so that is | either way | in any
        (case | event) | be that as it may | be it further (resolved | enacted) [that] | keep out | no peeking | eyes
        only | look away | [which | that] in (game | real) terms [that] (is | means) | what (i | we) (am | are)
        [actually | really] (doing | playing) [about it] [is]""",
    Kind.BECAUSE: """because | due to | cause | coz | cuz | bc | since | as | so (that | i can | we can | he) | where
        | which | before | making | bringing (it | me | the total) | giving (it | me) | for a total | total | totalling
        | totaling | in order to | just in case | in case | like | for the sake of | even (if | though) | although
        | though | despite | hoping | in [the] (hope | hopes) (of | that) | hopefully | no matter | whatever happens
        | regardless | to make ({number} | [a | the | my] {strange} | it | them | sure | up) | that makes | now at
        | until | = | [which | that] (bring~ | take~ | get~) (it | that | me | the total | the stack) [up] to {number}
        | gives (me | us) {number} there | makes [it] {number} | for {number} [in] total | (after | unlike | despite)
        last (turn | round | time) | lmk | let me know | in (preparation | readiness | anticipation | time) (for | of)
        | ahead of | with (a view | an eye) (to | on) | (in | as) (revenge | payback | retaliation | return) for""",
}

SIGNS: dict[str, Kind] = {
    ".": Kind.STOP, "!": Kind.STOP, ";": Kind.STOP, "\n": Kind.LINE, "?": Kind.QUESTION, ",": Kind.COMMA,
    "/": Kind.COMMA, "-": Kind.COMMA, ":": Kind.COLON, "(": Kind.OPEN, ")": Kind.CLOSE, '"': Kind.QUOTE,
    "period": Kind.STOP, "comma": Kind.COMMA, "…": Kind.STOP, "*": Kind.STAR, "☺": Kind.FILLER, "#": Kind.FILLER,
}  # fmt: skip
