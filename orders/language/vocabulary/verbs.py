"""The verbs of moves and placements."""

from orders.language.tokens import Sense

# Each verb is also known in -s, -ing and -ed. Only its first word changes.
VERBS: dict[Sense, str] = {
    "put": """put, put down, place, deploy, add, reinforce, reenforce, recruit, raise, build, build up, station, drop,
        dump, stack, draft, train, muster, levy, allocate, assign, bolster, strengthen, boost, spawn, plop, plonk,
        stick, pile, load up, top up, top off, beef up, shore up, buff, conscript, enlist, slap, garrison, position,
        mass, distribute, give, summon, call up, spend, invest, concentrate, park, reinf, rf, mobilize, mobilise, bulk
        up, pump, dep, depl, rein, plc, bung, shovel, sprinkle, plant, tack, join the garrison, report for duty, report
        to, arrive, load, fill, fill up, pad, feed, pack, arm, supply, base, post up, gather, assemble, rally, amass,
        stock, grow by, go up by, rise, appear, bank, install, hire, earmark, allot, award, grant, deposit, billet,
        tuck, lump, heap, stash, stuff, slot, commission, replenish, augment, pop, whack down, throw down, credit,
        deliver, enrol, enroll, buy, purchase, produce, quarter, bestow, prescribe, increase""",
    "get": "get, receive, gain, can have",
    "fortify": "fortify, support, fort",
    "move": """move, empty, march, transfer, shift, relocate, advance, walk, sail, ride, cross, head, redeploy,
        withdraw, fall back, pull back, pull, retreat, evacuate, ferry, ship, transport, fly, travel, proceed, push,
        roll, sweep, swing, maneuver, manoeuvre, set sail, set out, scoop, depart, embark, return, slide, shuffle,
        bring, lead, mv, mov, reposition, migrate, drive, run, regroup, airlift, stream, surge, venture, funnel, pull
        out, hop, sally, sneak, smuggle, xfer, tfr, trans, consolidate, merge, lend, loan, reassign, reroute, divert,
        shunt, haul, trek, hike, paddle, swim, wade, creep, scoot, trudge, stroll, wander, gallop, dash, drop back, come
        in, come over, come across, set off, nip, pop over, double back, sidle, slip, rotate, cycle, displace, commute,
        lift off""",
    "send": """send, dispatch, despatch, throw, chuck, pour, commit, use, go, order, direct, toss, hurl, fling, shove,
        join in, join the attack, instruct, command, lob, detach, yeet, convey, sling, punt, catapult, fire""",
    "attack": """attack, invade, hit, take, take over, take back, retake, strike, assault, conquer, capture, seize,
        storm, claim, occupy, annex, expand, raid, charge, grab, smash, crush, liberate, colonize, colonise, settle,
        enter, go for, go after, overrun, reclaim, recapture, blitz, rush, besiege, assail, engage, fight, descend,
        land, launch, unleash, atk, att, slam, whack, nab, snag, hammer, swarm, declare war, wage war, lay siege, take
        out, fall upon, fall on, break into, pounce, smack, stomp, steamroll, flatten, wipe out, punch, have a go, take
        a shot, take a swing, try my luck, take a crack, have a crack, finish off, counterattack, reconquer, subjugate,
        snatch, mount, bonk, clobber, obliterate, destroy, annihilate, pummel, thump, bash, wallop, demolish, sack,
        pillage, go get, come for, poke, probe, raze, plunder, ambush, bombard, overwhelm, challenge, have a pop, have a
        stab, take a stab, take a run, make a play, make a run, make an attack, make an assault, make attack, drop in
        on, pile into, pay a visit, come into, kick, stab, backstab, gank, secure, squash, pwn, trample, sock, barge,
        burst, bulldoze, jump, have a lash, have a dig, have a bash, have a tilt, pinch, nick, paradrop, converge,
        smite, make landfall""",
    "onward": """continue, carry on, go on to, go on into, push on, press on, move on, march on to, roll on, keep going,
        keep pushing, follow through, follow up, push onward, push onwards, keep rolling, keep moving, chain,
        keep on going, keep right on going, keep on, keep marching, carry through, carry straight on""",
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
