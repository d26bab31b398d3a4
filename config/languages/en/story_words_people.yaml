# People and places, and how people get on. story_words.yaml explains the entries.
format: 1
labels:
  someone: >-
    mother, father, mum, mom, mummy, mommy, dad, daddy, mama, papa, amma, appa, brother, sister,
    wife, husband, son, daughter, aunt, auntie, aunty, uncle, cousin, nephew, niece,
    (a|an|this|that|another|young|@adjective) man|woman|lady|guy|person|gentleman|stranger, farmer,
    doctor, nurse, hunter, fisherman, shopkeeper, policeman, neighbour, neighbor, guest, visitor,
    boss, (@own) name (is|was), (.) meet (my|our), (@own) friend,
    (@det|@adjective man|woman|boy|girl|king|queen|child|@animal) named|called,
    (.) this is (mr|mrs|miss|dr),
    (a|the|@own) student|customer|patient|owner|driver|waiter|scientist|manager|leader|soldier|servant|stranger|worker|player|partner|colleague|boyfriend|girlfriend,
    (a|the|@own) person|man|woman|lady|guy|friend (who|that|named|called|said|asked|came),
    (@own) mate|pal|buddy|roommate|classmate|teammate,
    (a|the) stranger|traveller|traveler|merchant|shepherd|tailor|potter|baker|barber|priest|police|officer|clerk|guard|captain|artist|author|inventor|researcher|president|minister|engineer|lawyer|dentist,
    -son (of a), -(the) father|mother (of), -mother (tongue|nature|earth),
    -(my|your) name (is|was)
  family: >-
    family, families, parents, relatives, villagers, classmates, siblings, brothers and sisters,
    household, (the|a|our|my) community|tribe|team, (the) others, (@own) friends,
    mother and father, mum|mom and dad, (other) animals|children|people|birds|kids,
    -family (name|of)
  place: >-
    village, town, city, kingdom, (the|a|to) market, marketplace, (to|at) school,
    (the|a) park|farm|garden|zoo|playground|library|hospital|station|airport|temple|church|office|kitchen|island|field|meadow|valley|cave|beach|countryside,
    (to the|a) shop|store|bank|restaurant, (a|another|that|the|@adjective) place/noun,
    (a|another|this|that) country|region|land, (the|a|our|my) room (.), downtown,
    (in|to|from) africa|asia|europe|america|india|china|england|france|japan|kenya|london|paris,
    (the) north|south|east|west, somewhere (in|else|far|near),
    (the|a) hotel|museum|restaurant|cinema|theatre|theater|gym|university|college|bathroom|bedroom|lab|yard|compound (.),
    live (in|at|near), -(takes|took|take) place, -(in the first) place, -(the|a) field (of),
    -=marketing, -=parking|=parked, -=farming
  arrive: >-
    arrive, arrival, came, (@be) coming (.), (@be) coming (to|towards|home),
    come|came (to visit|see|live|stay), draw|come near|nearer, came near|nearer|closer,
    reach (home|school|there),
    reach (@det village|house|river|school|market|town|top|shore|forest|place|bank|city|door|end),
    get|got (home|there), show|turn up (.), (along) came, appear/verb (.),
    appeared (in|at|from|before|on), approach/verb (@det|him|her|them), approach/verb (.),
    comes (in|along|home|near|by), =come (to visit|see|live|stay|eat|help|play),
    (had|has|have|to|will|would) =come (to|home), =came in|along|over|by,
    =coming (in|along|over|near), -(how) came,
    -came (to pass|be|grief|harm|nothing|mind|life|know|blows|realise|realize|understand),
    -came (to a|an|the stop|halt|end|conclusion), -(when it) came|comes (to), -came (up with),
    -arrive (at a|the conclusion|decision|answer),
    -came (true|of|about|undone|loose|apart|from|first|second|next|across|as|upon|alive|off),
    -(@det|days|years) coming, -come (to find|know|realise|realize|understand),
    -comes (in many|several|different|various|two|three|all|a|handy)
  shoo: >-
    shoo, (.) go away, (.) get out|lost|away (.), (.) get out (of),
    chase|drive|send|shoo (@object) away|off, chase|drive|send @object away|off,
    chase|drive @det * away|off, chase|drive away|off, scare|frighten @object away|off,
    get rid (of), (.) leave me|us alone, (.) be off, (.) off with you, run along, (.) scram,
    banish, kick|throw @object out, kicked out
  never_mind: >-
    forget it|that (.), (.) forget about, (let s|us) forget, doesn|didn't matter, does not matter,
    (.) no matter (.), who cares, (@subject) don|didn|doesn't care, (@subject) do|did not care,
    (.) whatever (.), (.) so what (.), (.) oh well (.), no big deal, not a big deal, don't bother,
    (.) anyway|anyways (.), ignore, pay no attention, (.) nonsense, no need, (it s|is) nothing (.),
    (.) bah|pah|pooh (.), (.) skip (it|that), never mind, (@be) all the same, who needs,
    no use (crying|worrying), (.) forget (the|him|her|them), (.) so be it, brush off|aside,
    dismiss, disregard, (i|we) don't mind, doesn't mind, (.) it s up to you, (.) big deal,
    regardless, no matter (what|how|where|who), (.) leave it (.), trivial, irrelevant
  scold: >-
    scold, tell @object off, naughty, punish, punishment, (.) shame on you, how dare,
    (you) should not, (you) shouldn't, (you) must not, (you) mustn't,
    (you are|re so|too|very) lazy|silly|foolish|stupid|bad|selfish|rude|greedy,
    (you|are|re) lazy|foolish|stupid|selfish (*), (.) you silly|foolish|stupid|naughty|bad|lazy,
    (i) told you (not|so|to), blame/verb, accuse, your fault, behave (yourself), (.) behave (.),
    teach @object a lesson, or else, you will|ll be sorry, (.) don't you dare, rebuke, (.) tut|tsk,
    threaten (to|@object)
  calm: >-
    calm, calmly, calm down, relax, (.) don't worry|panic|cry, (.) do not worry|panic|cry,
    don't be afraid|scared|sad|frightened, do not be afraid|scared|sad|frightened,
    no problem|worries, take it easy, (it s|is) okay|ok|alright, (it s|is) all right,
    (will|ll) be fine|okay|alright|ok, (will|ll) be all right, (.) there there, settle down,
    reassure, soothe, comfort/verb, console/verb, gently, gentle, peaceful, peacefully, peace (.),
    (.) easy (.), no rush|hurry, not to worry, don't you worry, (it s|is) no trouble,
    (@be) safe (now|here), stay|keep|remain calm, take a break, under control, tranquil,
    tranquillity, tranquility, serene
  promise: >-
    promise, (i|we) swear, swore, vow, oath, pledge, (i|we) guarantee, (.) trust|believe me,
    give @object @own word, cross my heart, (.) honestly, to be honest, (i|we) assure,
    committed (to), -promising
  await: >-
    waited, waiting, waits, await, patiently, impatient, impatiently,
    (to|will|ll|must|and|we|they|i|would|should) wait
  choose: >-
    choose, chose, chosen, choice, select/verb, selection, pick out, prefer, option,
    (.) take your pick, vote (for), elect, pick (one|any|your), pick (the best|right),
    (you|to) decide (.), decide (which|between|whether|what|where|when), decide/verb,
    make (a|the|@own decision|choice), make decisions|choices, decisions, vote/verb, -(no) choice
  easy: >-
    easy, easily, easier, easiest, simple, effortless, effortlessly, no trouble, just like that,
    straightforward, -(take it) easy, -(go) easy
  difficult: >-
    difficult, difficulty, (@be|@very) tough|tricky, complicated, complex, struggle,
    challenge/noun, challenging, not easy, hard time|times, hardship, (@very) hard (.),
    (a|the|one|big|real) problem, (@own) problem|problems, dilemma, (@be|@very) hard (to|for),
    (@be) hard (.), (@be|@very) hard (work|thing|job|task|question|part),
    trouble (with|finding|sleeping), (a) challenge, obstacle (.), strain/noun, (@be) stuck (.),
    (got|get) stuck, (a) struggle, (a) headache (to), hassle, (a) burden, demanding, tricky,
    (it s|is) tough, couldn|can't manage, uphill (battle|task), (the) trouble (is|was),
    issues (with), -(no) problem, -(work|try|blow|hit|laugh|cry|rain|push|pull @very) hard,
    -(apartment|shopping) complex
  so_so: >-
    roughly, approximately, more or less, =sort|=kind of (.), kinda, somewhat, (.) sometimes,
    or so (.), not bad (.), it depends, depending (on), semi, moderately, almost, nearly,
    give or take, so so, not too|so|that bad, (.) relatively (.), fairly (.)
  next: >-
    (and) then (@subject|@det|to), (.) then (@subject|@det|to), (.) then (.), (.) next (.),
    (.) next (@subject|@det|comes|came|is),
    (the) next (step|stage|thing|one|person|question|point), (.) after that|this, afterwards,
    (.) moving on, (the) next day|morning, (the) following day|morning|week, (.) meanwhile,
    move on (to), skip (this|that|to|the|ahead), (.) soon after, subsequently, following that,
    next up, (.) after a while, (.) after some time, (the|@own) next (*)
  each: >-
    each (*), each one, each of, one by one, one at a time, one after another, one after the other,
    from one (* to), from place|house|village|tree|door|branch|flower|room|town to, here and there,
    every (one|single), in turn, take turns, step by step, individually, one (* at a time),
    (a|the) series (of), (a|the|your) list (of), in a row, a b c, and so on, etc, line up,
    (@be) arranged (in), sort/verb (@det|them), line by line, drop by drop, day by day, bit by bit,
    piece by piece, page by page, one per, (.) every (*), item, items, categories, stages,
    in order (.), respectively, (a|the) checklist, (the) following (.), left and right, queue,
    in line, lined up, row after row, one step at a time, a to z, point by point, (one) each (.),
    (the) steps, (.) and then (one|another), here and (here), on and off, (a|the) sequence,
    (a|the) pattern, (in) rows, systematically, one more after,
    -each (other|time|day|morning|night|year), -every (day|time|morning|night|year|week|evening)
  raise_hand: >-
    hand|hands up (.), raise @own hand, raise @own * hand, put @own hand up, put up @own hand,
    show of hands, volunteer/verb, (a) volunteer, (.) any questions, (.) me me, (.) pick me,
    raise hand
  smile: smile, grin, beamed, beaming, smilingly, (@own) face light up
  work: >-
    hard work, hardworking, (@own) work|job|chores|homework, chores, (@be|@very|keep) busy, labour,
    labor, work/verb (hard|all|on|very|so|day), worked (.), (much|of|the) work (.),
    (get|back) to work, (a|the) task, toil, grind away, worked (in|at|as|for|with),
    working (on|in|at|as|for|with|hard), (the) workers, busy (day|with),
    -(it|that|this|which) work, -work (out), -(good|great|nice) job|work,
    -working (experience|hours|day|class), -(@own|early|later|great|of the|these|those) =works,
    -(a|the) work (of art)
  play: >-
    play/verb (.), playing, playful, playtime, (a|the|our) game, games, toy,
    play/verb (with|in|together|outside|all|games|around|again|and|happily|on|at|for|under|near),
    play (a game), football, soccer, cricket (match|team),
    play (football|soccer|cricket|cards|chess), juggle, juggler, juggling, tennis, badminton,
    hockey, baseball, golf, -playing (a|the|his|her|their|music)
  teach: >-
    teach, taught, teacher, lesson, classroom, (the|a) class (.), lecture, instruct, educate,
    blackboard, professor, -(.) professor (*)
  share: >-
    share/verb, (@own|a|fair) share, distribute, hand out, give out, divide (@det * among|between),
    deal out, generous, -share (@det view|belief|concern|value|commitment)
  show: >-
    show/verb (@object|@det|how|what|where), showed,
    (.) this is (a|an|the|my|our|how|what|where|why), (.) these are,
    (.) here s|is (a|an|the|my|our|your|how|what|why), (.) here are (some|the|a|my|your),
    (.) this is (* .), (look at) this|these, like this (.), for example|instance, such as,
    (as you can) see, demonstrate, (a) demonstration, display/verb, this one,
    (try|use|take|hold|see|about|do|is|s) this (.), (.) presenting, introducing, (.) ta da,
    (.) take a look, (let me|i ll|will) show, look (here), (a|an|one|this) example|sample,
    introduce (you|a|the|our), (i|we) recommend|suggest,
    (.) there is|s|are (a|an|some|many|two|three), (@be) called (a|an|the),
    (.) look (at this|these|my), (.) this|these (*), (.) here =is|=s|=are, (.) try (it|this|these),
    (.) see (.), (.) see (this|here|how), (.) there you go (.), (the) following (is|are),
    (.) consider (this|the), (.) let me tell you, here s something|the thing,
    (.) notice (how|that|the), point out, highlight, illustrate, (the) result (is|was), have a try,
    give it a try, (.) clearly, (a|the|this) diagram|chart|graph|figure|figures (.), this part,
    this (area|side|end|bit|piece|kind|type), =this (*), =these (*),
    (something|anything|one|look|just) like that (.), like so, (.) here =we (have|see),
    (.) here we are (.), (@be) known as, (.) imagine (this), here (@be @det),
    (let s) see (how|what), as follows, (.) check (this|it) out, -show (off|up), -showed (up|off),
    -(.) this (time|morning|afternoon|evening|week|year|month|way|means|makes|was),
    -(.) this (is|was not), -these (days|were|will|and|can|would|in|to), -=this (@number),
    -here (was),
    -this (time|morning|afternoon|evening|night|day|week|weekend|month|year|summer|winter),
    -this (moment|minute|point|way|case|reason|manner|means|makes|was|happened|has|had),
    -this (to|and|in|for|with|as|because|all|a|the|up|out|at|on|by|but|so),
    -this (will|would|can|could|may|might|should)
  admire: >-
    beautiful, beautifully, beauty, lovely, (@be|@very|a|look) pretty (.),
    (a|the|@very) pretty (girl|flower|dress|little|bird|colour|color|face), gorgeous, handsome,
    wonderful, marvellous, marvelous, splendid, magnificent, glorious, admire, graceful,
    gracefully, elegant, stunning, fascinating, cute, adorable, precious, (@very|a) special,
    -beauty (salon|product|shop), -(sleeping) beauty
  quote: so called, quote unquote, in inverted commas, as it were, so to speak
