"""Plain lists of words, for the rules that need them."""

from orders.language.tokens import Sense
from orders.words import word_set

# Words whose slips are mended. They are long enough for a slip to be no other word.
OFTEN_MISSPELT = word_set("""
    attack attacks attacking reinforce reinforcing reinforcements reinforcement troops armies units everything
    invade invades redeem transfer deploy soldiers remaining fortify retreat resign continue leaving territory
    colour color successful trading cashing redeeming placing sending except
""")
OFTEN_JUMBLED = word_set("""
    move moves send sends place with from into take half rest put down to the and then three four five seven eight nine
""")
COMPLAINTS = word_set("""
    wrong mistake error missed missing shows shown showing report sure miscounted misread ignored skipped
""")
FAILS = word_set("fails fail failed failing unsuccessful bad badly wrong bounces bounce repelled stalls empty weak")
# Words of supposing that as often stand idle beside a real turn: "Bad idea: ...".
IDLE_MAYBES = word_set("idea ideas strategy plan plans best better can offer promise promises promised hope why option")
SHOWS_HOW = word_set("example eg format syntax type typed quote instance like")
PRONOUNS = word_set("he she him his her who whoever anyone anybody someone somebody nobody")
INITIALS: dict[str, Sense] = {"r": "put", "p": "put", "d": "put", "m": "move", "t": "move", "f": "fortify"}
ROMAN = {"ii": 2, "iii": 3, "iv": 4, "vi": 6, "vii": 7, "viii": 8, "ix": 9, "xi": 11, "xii": 12, "xiv": 14}
PLAYS_A_CARD = word_set("play activate")
WAYS_TO_PLAY = word_set("""
    nice fair safe smart dirty ball along games risk defensive aggressive dead dumb catch hard cool tall wide slow rough
""")
NEVER_SLIPS = word_set("""attach attached attic attract attracts attracting unite unity united unites troupe arms armed
    reign design resin invite invites invaded invader invaders invalid leading leasing loving living lending learning
    leaning retread retrial reteach reminding remarking renaming everyday everyone contain contour colony colon solders
    deplore attacker attackers austria australian austrian island islands indie indian chin chine albert greenery alert
    seam perry puree parry indeed span coat coats eats greet stares stakes statues stain deeply sliders transformer vane
    venue papa terry shandy pacing leaking chasing crashing treading mending casting arena centre counted combo western
    eastern northern southern easter earth least mouth worth sooth forty thin troop tropes armor armory exempt excerpt
    redeemed resigned attacked deployed reinforced continued retreated transferred""")
