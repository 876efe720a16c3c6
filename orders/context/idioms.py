"""Words that change their meaning among certain neighbours, in the language of templates.py. The first fit wins."""

_NUMBERED = (
    "turn|round|day|game|board|page|post|week|year|season|phase|rule|table|battle|wave|front|vol|attempt|age|part"
)
_NUMBERED += "|item|km|lap|stage|corps|case|chapter"
_NOT_UNITS = "votes|million|billion|oz|lb|turns|rounds|times|px|pixels|copies|tonnes|tons|seats|miles|km|points"
_NOT_UNITS += "|words|percent|grandchildren"

IDIOMS = (
    # Helping verbs, and other words that say nothing.
    "PLEASE ME [have@FILLER] NUMBER in|on OWN",  # may I have 6 in Siam, please
    "AND [go@WORD] to@WORD bed|sleep|work",
    "PLACE|NUMBER [it@FILLER] is@FILLER STOP|LINE",  # so 6 on Peru it is
    "FRESH|UNITS [may@FILLER] please be",
    "ME [am|are@FILLER] using NUMBER",
    "to [try@FILLER] and@FILLER VERB",
    "[group|column|detachment@FILLER] of@FILLER NUMBER",
    "[am|are@FILLER] still|accordingly|therefore@FILLER :gerund",
    "ME [do@FILLER] WISH|VERB",  # I do want to
    "WILL [have@FILLER] NUMBER on|onto",  # I'll have 2 on Egypt
    "AND|COMMA [do@FILLER] :base",
    "ooc COLON [that] is@FILLER NUMBER|PLACE",
    "it@FILLER [is@FILLER] with@FILLER WORD@FILLER WORD@FILLER that",  # it is with deep regret that
    "[am|is|are@FILLER] going_to VERB",  # I'm just going to
    "[used@FILLER] :attack IN",
    "ALL OWN [has@FILLER] TO|IN FOREIGN",  # throw everything Egypt has at India
    "ALL OWN [can@FILLER] TO FOREIGN",
    "WILL [have@FILLER] NUMBER in OWN AND|COMMA",
    "PLACE [who|that@FILLER] can@FILLER move|march|go|leave@FILLER",
    "OWN [he|she@FILLER] :third FOREIGN",
    "[have@FILLER] NUMBER FRESH wait|stay|sit@FILLER IN",
    "THEN|BUT it@FILLER [is@FILLER] PLACE TO|WITH",  # then it's Siam into India
    "END [you@FILLER] are@FILLER to :base NUMBER UNITS FROM OWN",  # to a general
    "END [you@FILLER] will :base NUMBER UNITS FROM OWN",
    "FRESH [sit|stay|belong@FILLER] IN",  # the new ones sit in Siam
    "AMOUNT|FRESH|UNITS|THEM [can@FILLER] go|join",
    "PLACE|NUMBER|COMMA i@FILLER [think@FILLER] STOP|LINE",  # 6 on Siam, I think
    "let_us [say|have@FILLER] NUMBER TO|FROM|IN|PLACE",
    "FRESH [should@FILLER] :put|:send",
    "OPEN|BUT [that] is@FILLER PLACE|AMOUNT",  # (that's Egypt attacking)
    "[starting@FILLER] with NUMBER",
    "NUMBER|UNITS [are@FILLER] then@FILLER to VERB",
    "[find@FILLER] enclosed@FILLER",
    "FROM OWN it@FILLER [is@FILLER] NUMBER TO",
    "[leaving@FILLER] it@FILLER at@FILLER that",
    "NUMBER [best@FILLER] UNITS",
    "OWN [does|do@FILLER] FOREIGN WITH NUMBER",
    "OR [maybe|perhaps|possibly@FILLER] PLACE|NUMBER END|COMMA",
    "HALF of OWN [can@FILLER] go",
    "FRESH [should@FILLER] ALL :put",
    "NUMBER|UNITS [taken|drawn@FILLER] FROM",
    "please|COMMA [love@FILLER] END|COMMA",
    "PLACE|NUMBER [would|will|could@FILLER] you@FILLER !VERB|STATE|BE",
    "RECAP COMMA that [is@FILLER] NUMBER",
    "deployment|placement|deployments|placements [is|are@FILLER] PLACE|NUMBER|COLON",
    "PLACE|UNITS [is|are@FILLER] WORD FOREIGN WITH NUMBER",  # Brazil is gatecrashing Peru with 8
    "i|we [do@FILLER] :base",
    "NUMBER|UNITS|FRESH [do@FILLER] we@FILLER :base",
    "END|AND [let@FILLER] NUMBER",
    "[resolved@FILLER] that NUMBER|OWN",
    "[have@FILLER] general|marshal|admiral|colonel|captain@FILLER WORD@FILLER :base",
    "in|for [either@FILLER] battle|attack|leg",
    "NUMBER|UNITS COMMA@FILLER [taken|drawn@FILLER] FROM",
    "OTHER|NOT|WORD|THERE [else@FILLER]",  # nobody else
    "general|marshal|admiral|colonel|captain WORD [to@FILLER] :base",
    "please [WORD@FILLER] END|COMMA",  # the GM's name
    "[until_last_man|until_the_last_man|till_the_last_man@FILLER] END|CLOSE",
    "NUMBER [can@FILLER] report_to|report OWN",
    # Verbs as nouns, and the like.
    "OWN [stays_put@STATE]",
    "LINE [PHRASE@WORD] =",  # a glossary
    "hold|resign|pass [=@STATE]",
    "PLACE WORD [type@WORD] WORD",
    "[hold@STATE] ALL|PLACE|no",
    "THE [border|borders@WORD]",
    "THE [empty@FILLER]",
    "only|best|worst|the|a|safe [place@WORD] !NUMBER|ALL|FRESH|REST",
    "!ME [own@FILLER] !PLACE",  # the Queen's Own Lancers
    "[order|orders@ORDERS] !AMOUNT|UNITS|PLACE|FRESH",
    "[leave@WORD] it@WORD",
    "option|plan [b|c@FILLER] END|COLON",
    ":move|:send [for@VAGUE] UNITS FROM",  # dictation for "four"
    ":move|:send a [WORD@VAGUE] force|army|contingent|detachment FROM",
    "IF [leave@WORD]",
    "[going_to|am_going_to|is_going_to|are_going_to@TO] PLACE",
    "END [type@FILLER] COLON VERB",
    "the WORD [pact|alliance@WORD] :third",  # a nation's name
    "FRESH|fresh|NUMBER [stands@UNITS] TO|FROM|IN|VERB",
    "PLACE [continues@STATE] to WORD",
    "[english@FILLER] COLON",
    "the [ice@WORD]",
    "for|the|a|in|good [form@WORD]",
    "WORD|IN [base@WORD] WORD",  # at base camp
    "the|those NUMBER UNITS|WORD i [put|hit@PAST]",  # the 6 lads I put in Peru
    "UNITS|PLACE are [just@FILLER] parked@STATE",
    "WORD [strategy@WORD] COLON NUMBER|ALL|HALF|FRESH",
    "[hold_me@STATE]",
    "let it [pass@WORD]",
    "[hold_the_turn|hold_the_round|hold_the_turn_for_me|hold_the_round_for_me@STATE]",
    "NUMBER to [hold@STATE]",
    "it [is@STATE] got@STATE",
    "keep [making@WORD]",
    "muster [roll@FILLER]",
    "THE [provisional@WORD] WORD",
    # Prepositions and pronouns.
    "END|AND [it@FILLER] :put NUMBER",  # the nation is its subject
    "END|AND|THEN [it@FILLER] :attack FOREIGN FROM",
    "FROM [both@THERE] WITH",
    "COMMA FROM [where@THERE] NUMBER",
    "END|AND|THEN [it@FILLER] then@FILLER :third NUMBER FROM",
    ":attack [them@THERE] FROM OWN",
    "[they@THERE] get NUMBER EACH",
    ":put [them@THERE] NUMBER EACH",
    "OWN :attack [them@THERE] WITH NUMBER",
    "[have@FILLER] them@FILLER RETREAT",
    "FROM [that_go@FILLER] IN OWN",
    "[across@FILLER] TO|FROM",
    "[out_of@TO] FOREIGN WITH NUMBER FROM OWN",  # kicking Blue out of India with 9 from Siam
    "FOREIGN [off@WORD] WORD",
    "!ONCE_TAKEN [too@ALSO] END|COMMA",
    "!ONCE_TAKEN [too@WORD] !PLACE",
    "[next@WORD] to@WORD it@WORD",
    "!END|COMMA|AND [next@WORD] to@WORD",
    ":attack FOREIGN [since@FROM] OWN WITH",
    "AND|THEN|COMMA|END [both@THERE] :attack FOREIGN",
    "on [through@TO] PLACE",
    "[ex@FROM] OWN",
    ":attack TO FOREIGN [since@FROM] OWN WITH",
    "[it_all@THERE] NUMBER",  # give it all 6
    "COMMA :put|:send|:move [it@THEM] IN|TO",  # whatever I get, put it in Siam
    # Joints, and line ends.
    "WITH|VERB [like@FILLER] NUMBER FROM|TO|IN",  # as it is spoken
    "PLACE|NUMBER [i_guess] ?@STOP ?@STOP",
    "PLACE|NUMBER [i_guess] ?@STOP",
    "PLACE|ME [finally@FILLER]",
    "PLACE [fr@FROM] OWN",
    "AND [after@THEN] ME :onward",
    "IN|TO PLACE [+@AND] PLACE",
    "OWN COMMA@FILLER [with] NUMBER COMMA@FILLER :third",  # Siam, with 9, attacks
    "FROM OWN that [is@FILLER] END",
    "be [so@FILLER] WORD as@FILLER",
    "OWN COMMA [which@AND] :attack|:send",
    "OWN COMMA [which@AND] THEN :attack|:send",
    "KEEP|RETREAT [to@BECAUSE] !PLACE",  # hold 4 back to watch the border
    "PLACE [for@BECAUSE] LATER END",  # to Alaska for next turn
    "NUMBER [as@AND] PLACE VERB PLACE WITH NUMBER",
    "!END [either@FILLER] PLACE",  # its "or" shows the choice
    "END|BUT [here@FILLER] COLON",
    "OWN [=@FILLER] +",
    "END|COMMA|COLON|+ PLACE|VERB [=@COLON]",
    "PLACE|NUMBER [stop@STOP] END|VERB|NUMBER",  # as in a telegram
    "WORD|OTHER|THERE|STATE|LATER [☺@STOP] PLACE|NUMBER",
    "[☺@STOP] VERB|ME|NOT|PHRASE|STATE",
    "PHRASE [☺@STOP]",
    "WITH NUMBER [☺@STOP]",
    "NUMBER IN|TO PLACE [☺@STOP] !TO|FROM|WITH",
    "FRESH NUMBER [☺@STOP] PLACE",
    "VERB NUMBER [.@FILLER] on|in|to|into PLACE END",  # Put 6. On Alaska.
    "to|from|into|with [LINE@FILLER] PLACE|NUMBER END|WITH|UNITS|OF",  # a line that was wrapped
    "NUMBER|UNITS|PLACE on|in|to|from [LINE@FILLER] PLACE !NUMBER|COLON|OPEN|FRESH|-|:third",
    "PLACE|NUMBER [LINE@FILLER] LINE@COMMA to_:|target_:|destination_:|units_:|troops_:|armies_:|amount_:",
    ":put NUMBER [LINE@FILLER] in|on|to OWN END",
    "NUMBER|PLACE [<-@BECAUSE] !PLACE|AMOUNT !NUMBER|WITH",  # 6 to Siam <- the obvious bit
    "NUMBER FROM PLACE TO PLACE [☺@STOP] !WITH|TO",
    "NUMBER|PLACE [done@STOP] END",
    "[full@FILLER] stop@STOP",
    "NUMBER [.@FILLER] on|to|in .@FILLER PLACE",  # SIX. ON. SIAM.
    "WITH NUMBER [done@STOP]",
    "first|next [stop@FILLER] !END",
    "WITH [which@FILLER] i_mean@BUT",
    "FROM OWN [LINE@FILLER] to|into PLACE END|WITH",
    "FROM OWN [LINE@FILLER] -> PLACE END",
    "!COLON|LINE [LINE@COMMA] FIELD",  # a form's fields are one sentence
    "FIELD PLACE LINE@COMMA [attacking@TO] COLON@FILLER PLACE",
    "[!@STOP] ?@FILLER",
    "PLACE|NUMBER [?@STOP] !",
    "COMMA|PLACE|NUMBER [ok|okay|why_not|please] ?@STOP",  # 6 on Siam, ok?
    "NUMBER FROM PLACE [+@AND] NUMBER FROM",
    "ONCE_TAKEN [too@FILLER]",
    "NUMBER COMMA [LINE@FILLER] FOREIGN with NUMBER",
    "FOREIGN|NUMBER AND@THEN [PLACE] after@FILLER it@FILLER",
    "VIA PLACE [AND@FILLER] into|to FOREIGN END|COMMA",
    "AND@THEN [PLACE] after_that@FILLER END",
    "NUMBER OWN [+@AND] NUMBER OWN ->",
    "END [say@IF] OTHER|YOU|ME|PLACE",
    "PLACE [LINE@FILLER] with NUMBER END",
    "END FRESH [?@COLON] OWN STOP|LINE",
    "END NUMBER FRESH [?@COLON] OWN STOP|LINE",  # My 6 reinforcements? Egypt.
    "COMMA [there@BECAUSE] to WORD",
    "VERB NUMBER […@FILLER] FROM OWN",
    "VERB NUMBER […@FILLER] OWN TO PLACE",
    ":move|:send NUMBER [LINE@FILLER] from OWN LINE|TO",
    # Changes of mind.
    "them|they|to [make_it@STATE]",
    "NUMBER STOP [no@FIX] STOP@FILLER WITH NUMBER END",
    "[ps@FILLER] FIX",
    "WITH NUMBER@FILLER [no@FILLER] NUMBER",
    "END [not@FIX] PLACE@FILLER COMMA@FILLER PLACE END",
    "[ps@FIX] PLACE VERB should@FILLER be@FILLER NUMBER",
    "[sorry@FIX] no@FILLER COMMA",
    "NUMBER@FILLER (@FILLER [EDIT@FILLER] COLON@FILLER NUMBER )@FILLER",  # 10 (edit: 12)
    "END|COMMA|COLON [make@FIX] PLACE NUMBER",
    "for@FILLER PLACE|NUMBER@FILLER [read@FIX] PLACE|NUMBER",
    "FIX COMMA it@FILLER [is@FILLER] NUMBER",
    "END [e@EDIT] COLON",
    "NUMBER (@FILLER [not@FILLER] NUMBER@FILLER !@FILLER )@FILLER",  # fourteen (not forty!)
    "EDIT COLON PLACE STOP@FILLER STOP@COMMA [not@RATHER_THAN] PLACE",
    "PLACE COMMA@FILLER [i_mean@FILLER] COMMA not",
    "COMMA|OPEN|PLACE|NUMBER [not@RATHER_THAN] TO|IN|FROM PLACE|NUMBER",
    "FIX COMMA@FILLER [not@FILLER] PLACE@FILLER COMMA@FILLER PLACE END",  # no wait, not India, China
    "COMMA|OPEN|PLACE|NUMBER [not@RATHER_THAN] PLACE|NUMBER",
    "PLACE COMMA [sorry|no@FIX] COMMA PLACE COMMA|FROM|WITH",
    "[sorry@FIX] COMMA PLACE|NUMBER COMMA not",
    "TO PLACE COMMA [sorry@FIX] COMMA PLACE END",
    "IN OWN COMMA [sorry@FIX] COMMA OWN END",
    "[nvm|never_mind|nevermind@FIX] that is",
    "[CANCEL@FIX] COMMA with NUMBER END",
    "WITH NUMBER COMMA [no@FIX] COMMA NUMBER COMMA",
    "[CANCEL@FIX] COMMA use|send NUMBER END",
    "FIX COMMA that [is@FILLER] NUMBER END",
    "END|COMMA [nah@FIX] COMMA NUMBER|PLACE END",
    "END hang@FILLER [on@FIX] COMMA NUMBER END",
    "EDIT COLON it@FILLER [is@FILLER] NUMBER",
    # "Never mind" may be about anything, so by itself it cancels nothing. It lets the next order correct.
    "[forget|never_mind|nevermind|nvm|ignore|remove|delete@FIX] END|COMMA|THERE|OTHER",
    "VERB NUMBER@FILLER COMMA@FILLER [no|sorry@FILLER] COMMA@FILLER NUMBER",
    "VERB|WITH NUMBER@FILLER COMMA@FILLER [FIX@FILLER] COMMA@FILLER NUMBER FROM|TO|IN",  # send 5, no wait, 7 from
    "EDIT COLON|COMMA [should@FIX] say|read|be@FILLER NUMBER|PLACE",
    "i [make_that|make_it@STATE]",
    "PLACE [not@FILLER] north|south|east|west END",
    "!COLON [that_should_be@STATE] all FRESH|END",
    "[sike|psych@FIX] END@FILLER NUMBER",
    "you@FILLER [know@FIX] what@FILLER COMMA VERB AMOUNT END",  # only before a bare new amount
    # Rivals who are only spoken to, or whose land it is.
    "[your@FILLER] NUMBER@FILLER IN@FILLER FOREIGN WITH NUMBER FROM",
    "AND|COMMA [OTHER@FILLER] FOREIGN WITH NUMBER",  # and Green's China with 5
    "AND [OTHER@FILLER] FOREIGN FROM my OWN WITH NUMBER",
    "[FROM@FILLER] OTHER !PLACE",  # take India from Blue
    "END|COMMA|AND [OTHER@FILLER] IN FOREIGN WITH NUMBER FROM OWN",  # and Green in Siberia with 3 from Ural
    ":gerund [your@FILLER] FOREIGN WITH NUMBER FROM",
    "sorry|thanks [OTHER@FILLER] COMMA",
    "[OTHER@FILLER] -@FILLER held|owned|occupied@FILLER PLACE",
    "against WORD@FILLER [NUMBER@FILLER] in@FILLER FOREIGN",
    # Numbers that are no amounts.
    "END|COMMA|AND|BUT FOREIGN [NUMBER@STATE] WILL",  # Mongolia's 9 will flatten me
    "the [NUMBER@STATE] in FOREIGN WILL",
    "END|COMMA|AND|BUT FOREIGN [is@STATE] stacked|packed|loaded",
    "END|COMMA|IN turn@EARLIER [NUMBER@WORD] i put|hit",
    "NUMBER [vs|v|versus@FILLER] NUMBER@FILLER END",  # 9 vs 2
    "of [all@FILLER] the PLACE",  # Empress of all the Urals
    "!PLACE|NUMBER [v@WORD] NUMBER@WORD",  # v2
    "PLACE [vs|versus|v@STATE] NUMBER",  # 2 in Japan vs 6 in Alaska
    "THERE [for@FILLER] NUMBER@FILLER END|COMMA",
    "IN|TO OWN [for@FILLER] NUMBER@FILLER END|COMMA",
    "END out_of [NUMBER@FILLER] IN OWN",
    "[from@FILLER] NUMBER@FILLER sides|fronts|directions@FILLER",
    f"{_NUMBERED} [NUMBER@WORD] !UNITS|FRESH|IN|OF|TO|FROM|PLACE",
    "next|which [one@WORD] !IN|TO|FROM|UNITS",
    "on|in|to|into the [one@VAGUE] !UNITS",
    "EDIT [NUMBER@FILLER] COLON",
    "OPEN [NUMBER@STATE] left IN",  # (4 left in Brazil)
    "END of@FROM [NUMBER@FILLER] i@FILLER have@FILLER got@FILLER IN",
    "IN [one@WORD] night|go|day|evening|turn|move|piece",
    "LINE [NUMBER@FILLER] :base FOREIGN FROM OWN WITH NUMBER",  # a line's number
    f"[NUMBER@AWAY] {_NOT_UNITS}",
    "no . [NUMBER@WORD] !UNITS|IN|TO|FROM|PLACE",
    "END WORD COLON [NUMBER@WORD] LINE FIELD",  # a form's other fields
    "under|over [NUMBER@VAGUE] for",
    "[t|r@FILLER] NUMBER@FILLER END|COMMA|COLON|VERB|ORDERS|OPEN|CLOSE|WORD|NUMBER|FRESH",  # T11
    "!PLACE [NUMBER@FILLER] attack|attacks|move|moves|orders|order COLON|COMMA|END",  # Two attacks:
    "[NUMBER@FILLER] ->@FILLER NUMBER@FILLER OPEN + NUMBER",  # Ural 4 -> 8 (+4)
    "END|COMMA|OR|FIX [one@WORD] of those|these END|COMMA|two",
    "END of@FROM [NUMBER@FILLER] IN",  # Of the 10 in Siam, 6 attack
    "against [NUMBER@FILLER] IN@FILLER",
    "against [NUMBER@FILLER] UNITS|WORD@FILLER IN@FILLER",
    "PLACE now [NUMBER@STATE]",
    "PLACE WORD on [NUMBER@STATE] END",  # Ural starts on 4
    "COLON|PLACE NUMBER@STATE [total]",
    "END [only@STATE] NUMBER in",
    "END [only@STATE] NUMBER UNITS|WORD in",
    "END|COMMA [down@STATE] NUMBER in",
    "END OWN on [NUMBER@STATE] END|COMMA",  # Brazil's on 9
    "group [NUMBER@WORD] OPEN|COLON",
    "[one@WORD] change",
    "for [one@FILLER] on FOREIGN",
    "in [a_single@WORD] turn|go|round",
    "COMMA [one@VAGUE] of@FILLER the two@FILLER END",
    # Amounts that do not look like one, or stand apart.
    "VERB [NUMBER@VAGUE] to@FILLER NUMBER@FILLER UNITS FROM",  # send 4 to 6 armies from Egypt
    "NUMBER [no@FILLER] .@FILLER UNITS",
    "END|COMMA|AND [WORD@FILLER] NUMBER evenly|equally",  # shard my 6 evenly
    "[same@FILLER] as WORD",
    "BRACKETED [attacking|moving@FILLER] )",
    "BRACKETED [going@FILLER] in@FILLER )",
    "IN|TO [both@EACH] PLACE",  # 3 in both Alaska and Peru
    "UNITS COMMA@FILLER [NUMBER] can@FILLER move@FILLER COMMA@FILLER VERB",
    "NUMBER [no@FILLER] .@FILLER TO|FROM|IN",  # 3 no. to Egypt
    "FROM PLACE COMMA@FILLER [all@FILLER] TO",
    "NUMBER [even@SPLIT] IN",
    "[50/50@SPLIT]",
    "OWN BRACKETED [-@TO] PLACE",
    "PLACE [(@FILLER] KEEP )@FILLER TO",
    "VERB|THEN|WITH|END [n|x|k|epsilon@VAGUE] UNITS",
    "WITH [%@VAGUE]",
    ":move|:send (@FILLER [number|amount@VAGUE]",  # a form that was not filled in
    "(@FILLER [NUMBER] of@FILLER them@FILLER )@FILLER",
    "COMMA [NUMBER] of@FILLER them@FILLER END",
    "FROM PLACE [all|both@FILLER] :attack|:move|:send|TO",  # 2 from Peru and 7 from Brazil all attack
    "FRESH|UNITS COMMA@FILLER [NUMBER] COMMA@FILLER VERB|WILL|BE|MAYBE",  # the recruits, all 6, report to
    "[NUMBER] COMMA@FILLER ALL@FILLER TO|IN",  # the usual 6, all to Siam
    "COMMA@FILLER [NUMBER] strong COMMA@FILLER VERB",  # III Corps, 5 strong, advances
    "NUMBER [(@FILLER] NUMBER@FILLER !@FILLER )@FILLER",  # 4 (four!)
    "THE|COMMA|END [new|fresh@FRESH] NUMBER",
    "NUMBER [new|fresh@FRESH] for|on|to|in OWN",
    "NUMBER [new@FRESH] VERB",
    "the [odd@FRESH] one",
    "[all@VAGUE] but END",
    "[anything@ALL] OWN can@FILLER",
    "UNITS COMMA@FILLER [ALL] COMMA@FILLER VERB",  # Egypt's army, all of it, marches
    "VERB|IN|TO|FROM [(@FILLER] PLACE )@FILLER",
    "NUMBER [new|fresh@FRESH] WORD@UNITS",
    "AMOUNT|UNITS|FRESH|THEM [where@VAGUE]",
    "WORD [(@FILLER] PLACE )@FILLER",  # to the Hushlands (Siberia)
    ":send|:move NUMBER [RATHER_THAN@FILLER] full@FILLER NUMBER@FILLER FROM",
    "WITH [NUMBER@VAGUE] to@FILLER NUMBER|VAGUE@FILLER !PLACE",
    "PLACE COMMA@FILLER [ALL@FILLER] COMMA@FILLER :base",
    "NUMBER|UNITS COMMA@FILLER [all_of_them@FILLER] FROM",
    "WORD [(@FILLER] =@FILLER PLACE )@FILLER",
    "OWN COMMA@FILLER [NUMBER] strong AND@FILLER WORD@FILLER COMMA@FILLER VERB",
    "ALL my|our [new|fresh@FRESH] WORD@UNITS",
    "HALF OWN UNITS [to@FILLER] :base",
)
