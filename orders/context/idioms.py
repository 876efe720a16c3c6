"""Words that change their meaning among certain neighbours, in the language of templates.py. The first fit wins."""

_NUMBERED = (
    "turn|round|day|game|board|page|post|week|year|season|phase|rule|table|battle|wave|front|vol|attempt|age|part"
)
_NOT_UNITS = "votes|million|billion|oz|lb|turns|rounds|times|px|pixels|copies|tonnes|tons|seats|miles|km|points"
_NOT_UNITS += "|words|percent|grandchildren"

IDIOMS = (
    # Helping verbs that say nothing.
    "ME [do@FILLER] WISH|VERB",  # I do want to
    "just [do@FILLER] NUMBER",
    "FRESH can@FILLER [sit|stay|wait@FILLER] IN",
    "WILL [have@FILLER] NUMBER on|onto",  # I'll have 2 on Egypt
    "AND|COMMA [do@FILLER] :base",
    "ooc COLON [that] is@FILLER NUMBER|PLACE",
    "it@FILLER [is@FILLER] with@FILLER WORD@FILLER WORD@FILLER that",  # it is with deep regret that
    "it@FILLER [is@FILLER] with@FILLER WORD@FILLER that",
    "[am|is|are@FILLER] going_to VERB",  # I'm just going to
    "[used@FILLER] :attack IN",
    "WISH [have@FILLER] NUMBER of THEM TO",
    "ALL OWN [has@FILLER] TO|IN FOREIGN",  # throw everything Egypt has at India
    "ALL OWN [can@FILLER] TO FOREIGN",
    "WILL [have@FILLER] NUMBER in OWN AND|COMMA",
    "please [you@FILLER] :base",
    "[hold@STATE] ALL|PLACE",
    "PLACE [who|that@FILLER] can@FILLER move|march|go|leave@FILLER",
    "OWN [he|she@FILLER] :third FOREIGN",
    "[have@FILLER] NUMBER FRESH wait|stay|sit@FILLER IN",
    "THEN|BUT it@FILLER [is@FILLER] PLACE TO|WITH",  # then it's Siam into India
    "[your@FILLER] NUMBER@FILLER IN@FILLER FOREIGN WITH NUMBER FROM",
    "END [you@FILLER] are@FILLER to :base NUMBER UNITS FROM OWN",  # to a general
    "FRESH [sit|stay|belong@FILLER] IN",  # the new ones sit in Siam
    "go [sit|stand@FILLER] IN",
    "AMOUNT|FRESH|UNITS|THEM [can@FILLER] go|join",
    "FRESH [can@FILLER] all go",
    "NUMBER [vs|v|versus@FILLER] NUMBER@FILLER END",  # 9 vs 2
    "PLACE|NUMBER|COMMA i@FILLER [think@FILLER] STOP|LINE",  # 6 on Siam, I think
    "let_us [say|have@FILLER] NUMBER TO|FROM|IN|PLACE",
    "FRESH [should@FILLER] :put|:send",
    "BRACKETED [attacking|moving@FILLER] )",
    "BRACKETED [going@FILLER] in@FILLER )",
    "OPEN|BUT [that] is@FILLER PLACE|AMOUNT",  # (that's Egypt attacking)
    # Verbs as nouns, and the like.
    "THE [border|borders@WORD]",
    "FROM [that_go@FILLER] IN OWN",
    "THE [empty@FILLER]",
    "!ME [own@FILLER] !PLACE",
    "of [all@FILLER] the PLACE",  # Empress of all the Urals  # the Queen's Own Lancers
    "NUMBER [stands|holds|faces|stations|rides|packs|drops|raids@UNITS] TO|FROM|IN",
    "PLACE COMMA NUMBER [WORD@UNITS] END",  # Alberta to Ontario, 8 figs
    "[order|orders@ORDERS] !AMOUNT|UNITS|PLACE|FRESH",
    "!PLACE|NUMBER [v@WORD] NUMBER@WORD",  # v2
    "PLACE [vs|versus|v@STATE] NUMBER",  # 2 in Japan vs 6 in Alaska
    "[leave@WORD] it@WORD",
    "[going_to|am_going_to|is_going_to|are_going_to@TO] PLACE",
    # Prepositions that point nowhere.
    "[across@FILLER] TO|FROM",
    "[against@FILLER] OTHER",
    "AND|COMMA [OTHER@FILLER] FOREIGN WITH NUMBER",  # and Green's China with 5
    "NUMBER FROM PLACE [to@FILLER] try@FILLER and@FILLER VERB",
    "[out_of@TO] FOREIGN WITH NUMBER FROM OWN",  # kicking Blue out of India with 9 from Siam
    "FOREIGN [off@WORD] WORD",
    "[FROM@FILLER] OTHER !PLACE",  # take India from Blue
    "[too@ALSO] END|COMMA",
    "[too@WORD] !PLACE",
    "!END|COMMA|AND [next@WORD] to@WORD",
    "THERE [for@FILLER] NUMBER@FILLER END|COMMA",
    "NUMBER OWN [for@FILLER] NUMBER@FILLER END|COMMA",  # add 6 there for 15
    "IN OWN [for@FILLER] NUMBER@FILLER END|COMMA",
    ":attack FOREIGN [since@FROM] OWN WITH",
    "AND|THEN|COMMA|END [both@THERE] :attack FOREIGN",
    "[starting@FILLER] with NUMBER",
    "END out_of [NUMBER@FILLER] IN OWN",
    "IN|TO [both@EACH] PLACE",  # 3 in both Alaska and Peru
    # Joints.
    "PLACE|ME [finally@FILLER]",
    "be [so@FILLER] WORD as@FILLER",
    "on [through@TO] PLACE",
    "[ex@FROM] OWN",
    "NUMBER|UNITS [are@FILLER] then@FILLER to VERB",
    "END [type@FILLER] COLON VERB",
    "the WORD [pact|alliance@WORD] :third",  # a nation's name
    "OWN COMMA [which@AND] :attack|:send",
    "OWN COMMA [which@AND] THEN :attack|:send",
    "KEEP [to@FILLER] VERB|WORD|STATE@FILLER WORD@FILLER COMMA",
    "KEEP|RETREAT [to@BECAUSE] !PLACE",  # hold 4 back to watch the border
    "PLACE [for@BECAUSE] LATER END",  # to Alaska for next turn
    "NUMBER [as@AND] PLACE VERB PLACE WITH NUMBER",
    "!END [either@FILLER] PLACE",  # its "or" shows the choice
    "END|BUT [here@FILLER] COLON",
    "END|COMMA|COLON PLACE|VERB [=@COLON]",
    "PLACE|NUMBER [stop@STOP] END|VERB|NUMBER",  # as in a telegram
    "WORD|OTHER|THERE|STATE|LATER [☺@STOP] PLACE|NUMBER",
    "[☺@STOP] VERB|ME|NOT|PHRASE|STATE",
    "PHRASE [☺@STOP]",
    "WITH NUMBER [☺@STOP]",
    "NUMBER IN|TO PLACE [☺@STOP] !TO|FROM|WITH",
    "FRESH NUMBER [☺@STOP] PLACE",
    "VERB NUMBER [.@FILLER] on|in|to|into PLACE END",  # Put 6. On Alaska.
    "NUMBER on|in|to [LINE@FILLER] OWN !NUMBER|COLON|COMMA|OPEN|FRESH",
    "to|from|into|with [LINE@FILLER] PLACE|NUMBER END|WITH|UNITS|OF",  # a line that was wrapped
    "NUMBER|UNITS|PLACE on|in|to|from [LINE@FILLER] PLACE !NUMBER|COLON|OPEN|FRESH|-",
    "PLACE|NUMBER [LINE@FILLER] LINE@COMMA to_:|target_:|destination_:|units_:|troops_:|armies_:|amount_:",
    ":put NUMBER [LINE@FILLER] in|on|to OWN END",
    "NUMBER|PLACE [<-@BECAUSE] !PLACE|AMOUNT !NUMBER|WITH",  # 6 to Siam <- the obvious bit
    "NUMBER|PLACE [done@STOP] END",
    "[full@FILLER] stop@STOP",
    "NUMBER [.@FILLER] on|to|in .@FILLER PLACE",  # SIX. ON. SIAM.
    "END [all@FILLER] .@FILLER NUMBER . on|to|in",
    "WITH NUMBER [done@STOP]",
    "next [stop@FILLER] !END",
    "[from@FILLER] NUMBER@FILLER sides|fronts|directions@FILLER",
    "FRESH|fresh|NUMBER [stands@UNITS] TO|FROM|IN|VERB",
    "[find@FILLER] enclosed@FILLER",
    "END [e@EDIT] COLON",
    "FROM OWN it@FILLER [is@FILLER] NUMBER TO",
    "[leaving@FILLER] it@FILLER at@FILLER that",
    "PLACE [continues@STATE] to WORD",
    "NUMBER units [.@FILLER] to|from|in|on",  # 6 pcs. to
    "END|COMMA|AND [OTHER@FILLER] IN FOREIGN WITH NUMBER FROM OWN",  # and Green in Siberia with 3 from Ural
    "NUMBER [best@FILLER] UNITS",
    "HALF of OWN [can@FILLER] go",
    "FRESH [should@FILLER] ALL :put",
    "NUMBER|UNITS [may@FILLER] be :past",
    "UNITS COMMA@FILLER [NUMBER] can@FILLER move@FILLER COMMA@FILLER VERB",
    "in@LATER [VAGUE@FILLER] turns|rounds@FILLER",
    "NUMBER [no@FILLER] .@FILLER TO|FROM|IN",  # 3 no. to Egypt
    "WITH [which@FILLER] i_mean@BUT",
    "FROM OWN [LINE@FILLER] to|into PLACE END|WITH",
    "!COLON|LINE [LINE@COMMA] FIELD",  # a form's fields are one sentence
    "[!@STOP] ?@FILLER",
    "PLACE|NUMBER [?@STOP] !",
    "[english@FILLER] COLON",
    "the [ice@WORD]",
    "NUMBER|UNITS [taken|drawn@FILLER] FROM",
    "FROM PLACE COMMA@FILLER [all@FILLER] TO",
    ":gerund [your@FILLER] FOREIGN WITH NUMBER FROM",
    "NUMBER [even@SPLIT] IN",
    "first|next [stop@FILLER] COLON",
    "OWN BRACKETED [-@TO] PLACE",
    "PLACE|NUMBER [ok|okay] ?@STOP",
    "COMMA [ok|okay|why_not|please] ?@STOP",  # 6 on Siam, ok?
    # Changes of mind.
    "NUMBER (@FILLER [not@FILLER] NUMBER@FILLER !@FILLER )@FILLER",  # fourteen (not forty!)
    "EDIT COLON PLACE STOP@COMMA [not@RATHER_THAN] PLACE",
    "EDIT COLON PLACE STOP@FILLER STOP@COMMA [not@RATHER_THAN] PLACE",
    "PLACE COMMA@FILLER [i_mean@FILLER] COMMA not",
    "COMMA|OPEN|PLACE|NUMBER [not@RATHER_THAN] TO|IN|FROM PLACE|NUMBER",
    "FIX COMMA@FILLER [not@FILLER] PLACE@FILLER COMMA@FILLER PLACE END",  # no wait, not India, China
    "COMMA|OPEN|PLACE|NUMBER [not@RATHER_THAN] PLACE|NUMBER",
    "PLACE COMMA [sorry|no@FIX] COMMA PLACE COMMA|FROM|WITH",
    "[sorry@FIX] COMMA PLACE|NUMBER COMMA not",
    "TO PLACE COMMA [sorry@FIX] COMMA PLACE END",
    "NUMBER COMMA [sorry|no@FIX] COMMA NUMBER COMMA|FROM|WITH",
    # "Never mind" may be about anything, so by itself it cancels nothing. It lets the next order correct.
    "[forget|never_mind|nevermind|nvm|ignore|remove|delete@FIX] END|COMMA|THERE|OTHER",
    # Rivals who are only spoken to.
    "sorry|thanks [OTHER@FILLER] COMMA",
    # Numbers that are no amounts.
    f"{_NUMBERED} [NUMBER@WORD] !UNITS|FRESH|IN|TO|FROM|PLACE",
    "next|which [one@WORD] !IN|TO|FROM|UNITS",
    "EDIT [NUMBER@FILLER] COLON",
    "OPEN [NUMBER@STATE] left IN",  # (4 left in Brazil)
    "END of@FROM [NUMBER@FILLER] i@FILLER have@FILLER got@FILLER IN",
    "IN [one@WORD] night|go|day|evening|turn|move|piece",
    "LINE [NUMBER@FILLER] :base FOREIGN FROM OWN WITH NUMBER",  # a line's number
    f"[NUMBER@AWAY] {_NOT_UNITS}",
    "no . [NUMBER@WORD] !UNITS|IN|TO|FROM|PLACE",
    "END WORD COLON [NUMBER@WORD] LINE FIELD",  # a form's other fields
    "under|over [NUMBER@VAGUE] for",
    "[t@FILLER] NUMBER@FILLER !PLACE",  # T11
    "[NUMBER@FILLER] attack|attacks|move|moves|orders|order COLON|COMMA|END",  # Two attacks:
    "[NUMBER@FILLER] ->@FILLER NUMBER@FILLER OPEN + NUMBER",  # Ural 4 -> 8 (+4)
    "END of@FROM [NUMBER@FILLER] IN",  # Of the 10 in Siam, 6 attack
    "END of@FROM [NUMBER@FILLER] UNITS|WORD in",
    "against [NUMBER@FILLER] IN@FILLER",
    "against [NUMBER@FILLER] UNITS|WORD@FILLER IN@FILLER",
    "PLACE now [NUMBER@STATE]",
    "the [NUMBER@FILLER] WORD@FILLER in@FILLER FOREIGN WITH NUMBER",  # the 2 guards in India with 9
    "PLACE WORD on [NUMBER@STATE] END",  # Ural starts on 4
    "COLON|PLACE NUMBER@STATE [total]",
    "END [only@STATE] NUMBER in",
    "END [only@STATE] NUMBER UNITS|WORD in",
    "END|COMMA [down@STATE] NUMBER in",
    # Amounts that do not look like one.
    "VERB|THEN|WITH [n|x|k|epsilon@VAGUE] UNITS",
    "(@FILLER [NUMBER] of@FILLER them@FILLER )@FILLER",
    "COMMA [NUMBER] of@FILLER them@FILLER END",
    "FROM PLACE [all|both@FILLER] :attack|:move|:send|TO",  # 2 from Peru and 7 from Brazil all attack
    "VERB NUMBER@FILLER COMMA@FILLER [no|sorry@FILLER] COMMA@FILLER NUMBER",
    "TO OWN [for@FILLER] NUMBER@FILLER END|COMMA",
    "END OWN on [NUMBER@STATE] END|COMMA",  # Brazil's on 9
    "i [make_that|make_it@STATE]",
    "please|COMMA [love@FILLER] END|COMMA",
    "PLACE|NUMBER [would|will|could@FILLER] you@FILLER !VERB|STATE|BE",
    "RECAP COMMA that [is@FILLER] NUMBER",
    "[OTHER@FILLER] -@FILLER held|owned|occupied@FILLER PLACE",
    "[mind@FILLER] putting@FILLER me@FILLER for@FILLER NUMBER",
    ":attack TO FOREIGN [since@FROM] OWN WITH",
    "FRESH|UNITS COMMA@FILLER [NUMBER] COMMA@FILLER VERB|WILL|BE|MAYBE",  # the recruits, all 6, report to
    "[NUMBER] COMMA@FILLER ALL@FILLER TO|IN",  # the usual 6, all to Siam
    "COMMA@FILLER [NUMBER] strong COMMA@FILLER VERB",  # III Corps, 5 strong, advances
    "NUMBER [(@FILLER] NUMBER@FILLER !@FILLER )@FILLER",  # 4 (four!)
    "THE|COMMA|END [new|fresh@FRESH] NUMBER",
    "NUMBER [new@FRESH] VERB",
    "the [odd@FRESH] one",
    "UNITS COMMA@FILLER [ALL] COMMA@FILLER VERB",  # Egypt's army, all of it, marches
    "VERB|IN|TO|FROM [(@FILLER] PLACE )@FILLER",
    "NUMBER [new|fresh@FRESH] WORD@UNITS",
    "[it_all@THERE] NUMBER",  # give it all 6
    "COMMA :put|:send|:move [it@THEM] IN|TO",  # whatever I get, put it in Siam
    "AMOUNT|UNITS|FRESH|THEM [where@VAGUE]",
    "WORD [(@FILLER] PLACE )@FILLER",  # to the Hushlands (Siberia)
)
