"""The words of a sign-up, in the language of patterns.py."""

from orders.language.patterns import Choice, Labelled, compile_pattern

_NATION = """(nation | country | empire | faction | civ | civilisation | civilization | kingdom | team | realm | side
    | army | people | lot | republic | tribe | clan | franchise | warband | club | guild | house | power | state
    | polity)"""
_START = "(starting | start | home | capital | first | initial | preferred | desired | spawn)"
_LAND = """(territory | place | location | point | position | province | region | spot | land | country | area
    | ground | base | choice)"""
_COLOUR = "(colour | color | colours | colors | couleur | colore | farbe | kleur)"
_OF_MINE = f"[of [my | the | your] {_NATION}]"
_FIELDS = {
    "other": """(leader | pen | real | character | user | player | game | discord | student | first | full | forum
        | display) name | leader | ruler | username | player | history | motto | government | religion | flag""",
    "second": f"""(second | 2nd | third | 3rd | backup | back - up | alternate | alternative | fallback) [{_LAND}]
        [{_LAND}]""",
    "territory": f"{_START} {_LAND} | start~ [in | at] | territory | territories | territorio | territoire | spawn",
    "seat": "location | capital | home | homeland | claim",  # the start, if the form has no other
    "colour": f"[{_NATION} | map | preferred] {_COLOUR} {_OF_MINE} [of choice]",
    "name": f"""{_NATION} called | [{_NATION} | nations | countrys | empires | factions] name {_OF_MINE} | {_NATION}
        | nombre | nom | nome | naam""",
}

MOST_CUES = 20  # that are tried in one post, which keeps the time linear

LABEL = Choice([Labelled(field, compile_pattern(words)) for field, words in _FIELDS.items()])
NAMING = compile_pattern(f"""on behalf of | call~ (us | me | it | them | ourselves | (my | the) ({_NATION} | outfit
    | crew)) | name (my | the) {_NATION} | called | named | known as | for (a | the | my) name [,]
    | name {_OF_MINE} [is | [will | shall | is going to] be | us | it | me | of] | names | the name {_OF_MINE} [of
    | is | (will | shall) be] | {_NATION} calls | (play | playing | join | joining | (enter | add) [me | us] | in | up
    | down) as""")
OF_A_NATION = compile_pattern(f"{_NATION} (is | are | will be) | my {_NATION} ,")
THE_NATION = compile_pattern(f"(the | my | our) {_NATION}")
WEAK_NAMING = compile_pattern("""we are | i am the | (i | we) (will | would) be [playing] | (can | could) i be | (join~
    | in) with | rises | arises | to play | (like | want) to be | going to be | i (will | shall) (play [as] | lead
    | command) | found | behold | go by | register | enrol | enroll | enlist | introducing | representing | playing the
    | (am | are | will be) playing""")
AS = compile_pattern("as")
INTRODUCES = compile_pattern("(i am in | (count | deal) me in | sign~ [me] up | joining [if so]) (: | -)")
AFTER_A_NAME = compile_pattern(f"""start~ | based | located | beginning | in | from | with | {_COLOUR} | coloured
    | colored | please | thanks | who | which | because | hailing | using | wearing | flying | dressed | reporting
    | under | i | we | my | our | will | would | is | so | but | again | this time | too | as | lol | haha | ty | thx
    | pls | plz | ☺ | obviously | stop | for this | on | at | out of | if | here | , | ; | . | … | ! | ? | -
    | and (i | we | it | they | my | our | start~ | take | make | put | give | begin~ | settle~ | spawn~ | pick~
    | choose~ | go~ | be | will | would | use~ | set~ up | claim~ | play~ | have | want | wish | paint | drop | home
    | in | from | with | based | located | [the] {_COLOUR})""")
BEFORE_AN_ANSWER = compile_pattern(
    f"[and] [start~ | startin | based | located] [in | from | at | out of] [{_COLOUR} [is]]"
)
CHAT = compile_pattern("thanks | thank you | sounds | looks | hi | hello | hey | ok | okay | sure | yes | please")
ARRIVES = compile_pattern(f"""[will | shall | hereby | (would like | wants | want | wishes | wish | applies | asks
    | hereby applies | hereby asks) to] [be] (rise~ | join~ | arise~ | enter~ | start~ | begin~ | claim~ | lay~ claim
    | take~ its place | selects | chooses | presents its compliments | awaken~ | awake~ | emerge~) | reporting (for
    | in) | would like | requests | is [hereby | this day] (proclaimed | founded | born) | (is | as | for) (the | my
    | our) name | is (my | our) {_NATION}""")
PRONOUN = compile_pattern("is | i | we | you | me | us | my | our | to | can | let | please | and")
WANTS_IN = compile_pattern("""i am in | in (: | !) | dibs | (count | deal | put) me in | sign~ [me | -] up | signup
    | join~ | put me down | add me | like (to play | in) | me too | i will play | (requests | request) a (seat | place)
    | name down | (claim~ | grab~ | reserve~) (a | my) (seat | spot | slot) | (seat | spot | slot) is still (open
    | free)""")
SETS_OUT = compile_pattern("""(i | we) [will | shall | wish to | would like to] (start | begin | set off) (in | from)
    | (, starting | will start) in | its starting territory | enters the game""")
HEDGE = compile_pattern("""might (join | play | sign | be | give | have | try | do | jump | take) | maybe (i
    | next) | next (one | game | time) | if i (were | had) | would have | you should | (can | will) not
    (join | play | commit) | not (going | joining | playing) | sitting this one out | not signing | do not (put | sign
    | count) me | for joining | join~ (you at | us for) | played as | no time to (play | join) | subbed | subscribed
    | subscribing | subbing | to watch | just (watching | lurking | spectating)""")
ANOTHER_GAME = compile_pattern("(last | previous) (game | time)")
RULES_OUT = compile_pattern("not | (anything | any colour | any color | whatever) (but | except) | other than")
TAKES_BACK = compile_pattern("no [,] wait | wait [,] no | actually [no] | i mean | make that | or rather")
RENAMES = compile_pattern("name (should be | to | is)")
CHANGES = compile_pattern("""instead | actually no | wait | this time | then | make (it | that | me | the | my)
    | change~ | switch~ | meant | make mine | gone | taken | sorry | i will (take | go | use)""")
NO_NAME = compile_pattern("""i | we | you | me | us | my | our | your | is | are | am | will | would | can | this | that
    | if | so | please | thanks | sorry | sounds | start~ | join~ | play~ | sign~ | hi | hello | hey | count | deal | go
    on | not | no""")
FORM = compile_pattern("application | entry | form | signup | registration | in | new")
CHOOSES = compile_pattern(f"""{_COLOUR} [is | will be | :] | give me | (make | paint) (me | us) | going with | go with
    | i (will | would) (take | like | have | be) | this time""")
UNDECIDED = compile_pattern(
    "(can | have) not (decide | decided | pick | choose) | not sure | undecided | anywhere | thereabouts"
)
SECOND_CHOICE = compile_pattern("or | else | otherwise | failing | second choice | backup | fallback | taken | gone")
