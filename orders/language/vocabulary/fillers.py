"""Words that change nothing about an order."""

from orders.language.tokens import Kind
from orders.language.vocabulary.parts import TURN

FILLERS: dict[Kind, str] = {
    Kind.FILLER: f"""the | a | an | my | our | its | their | that | this | please | pls | plz | kindly | thanks | thank
        you | thx | ty | any | ok | okay | alright | right | well | oh | ah | um | hmm | yes | yeah | yep | sure | just
        | now | first | firstly | second | secondly | third | thirdly | more | another | other | last | final | both
        | over | up | down | back | out | straight | directly | immediately | again | only | simply | x | north | south
        | east | west | northward | southward | eastward | westward | forward | forth | onward | onwards | ahead
        | hereby | lol | haha | gm | @gm | mod | [for] this {TURN} | today | tonight | as (usual | always | before
        | follows) | as [i | we] (planned | promised | agreed | discussed | warned | said) [last {TURN} | earlier
        | yesterday] | if (i am | it is | this is) not too late | if my (math | maths | count) is (right | correct)
        | would like to | (have | has) decided to | decide~ to | choose~ to | go ahead and | i (think | guess | suppose)
        i will | if (possible | i can | i may | needed | necessary | allowed | you (please | would | will) | that is (ok
        | okay)) | if you do not mind | to the (death | last [man] | [bitter] end) | (no | without) (retreat
        | retreating | mercy) | (do not | never) (retreat | stop) | at all costs | (until | till
        | til) one of us is dead | max dice | all the way | available | spare | of course | obviously | extra
        | (across | over) the (sea | ocean | strait | straits | border | water | channel | atlantic | pacific | ice)
        | by (sea | land | boat) | in total | (plan | plans) for this {TURN} | here is (what | how) (i | we) (am | are
        | will) (do~ | going to do) | for me | from me | (a total | a force | an army) of | sorry | once (more
        | again) | respectively | cheers | mate | might as well | wish me luck | one {{word}} at a time
        | sorry not sorry | gl (all | everyone) | to be safe | that is (it | all) | this time | if (it
        | that) is (not (too much [trouble] | a (problem | bother | trouble)) | (no | not any) trouble | alright
        | all right | fine) | (when | whenever) you (get a (chance | moment | sec | second | minute) | can
        | have (time | a moment)) | if you (could | can) | if you would be so kind | if it (please | pleases) (you
        | the {{word}}) | if (i am | we are) [still] (in time | allowed) | if (that | it) is (in order | allowed
        | legal) | if the (turn | round) is still open | after all | the undersigned | normal | usual | regular
        | would like you to | basically | literally | honestly | seriously | simple | (my | our) [only | sole | first
        | second | final | one] (move | moves | play | order | orders | turn) [[for] this {TURN}] (is | are
        | will be) [to | that] | (for me | this {TURN}) [,] it (is | will be) | (is | will be) (the | my
        | our) (target | objective) | (under | beneath | amid | amidst) [the | a] {{strange}} of [the] {{word}}
        | {{number}} [-] (pronged | prong) | (from | on) (both | two | all) (sides | fronts | directions)
        | for the (avoidance of doubt | record) | [these | this | which] (replace~ | supersede~ | override~) [all] [my
        | the] [earlier | previous | last | old | above] (post | orders | ones | set | one) | (is | are) (my
        | our) (attack | attacks | targets | move | moves | placements) | (have | has) decided on | (this | it) (may
        | might) be {{strange}} : | yolo | boss | quickly | boldly | bravely | promptly | on purpose
        | effective (immediately | now | today) | after (much | some | careful | long | due) (thought | thinking
        | deliberation | consideration | reflection) | nothing personal | no hard feelings | no offence | no offense
        | this (turns | rounds) | go forth and | here (i | we) come | fingers crossed | as (requested | instructed
        | advertised | expected | threatened | ordered) | with (glee | gusto | pleasure | regret | fury | a vengeance
        | apologies | [extreme] prejudice | no mercy | confidence) | (what | all) (i | we) (will do | (am
        | are) (doing | going to do)) [this {TURN}] is | that will be | (my | the) plan [for] this {TURN} is [to]
        | so much as | be it (resolved | enacted | known) [that] | [in | on] this (turn | round) | [i] (think | guess
        | reckon) i will | thereafter | dear | hello | hi | hey | ta | pal | soz | in english | with immediate effect
        | at the end | why not | ooc | ic | / me | umm | uh | separately | [these
        | they] stand unless you hear from me | with any luck | with luck | all being well | looks like | i (guess
        | suppose | reckon) | (off | from | off of) (you | your hands) | (go on | come on | ok | okay | right
        | well) then | at once | going forward | that is my (go | turn) | sir | love | bro | would also like to | doth
        | dost | itself | further to your {{word}} | nos . | like before | (thanks | thank you | cheers | hi | hello
        | hey | good (evening | morning | luck) | sorry) (all | everyone | everybody | guys | folks | lads)
        | here you (go | are) | one after (the other | another) | may as well | [am | are] (forced | compelled
        | obliged) to | (have | has) no choice but to | (i | we) settled on | (on | re | [as] for | about) the poll
        | [it is] time for (me | us) to | right (you | ye) are | on your (honour | honor) | for once | cards [traded
        | redeemed] : (no | none | nil | n / a | 0) | for what it is worth | mark me down for | do (me | us) a (favour
        | favor) [gm] and | with all (dispatch | despatch | speed | haste | due {{word}}) | (am | are) [really | very
        | so] (excited | thrilled | delighted) to be | [have | has] resolved to | (that is | this is) me""",
}
