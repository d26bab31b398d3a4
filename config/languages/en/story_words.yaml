# The English words of each label, model-written; docs/formats.md explains the entries.
# This file has feelings, social phrases and the mind. The other story_words files have the rest.
# A word in its dictionary form matches all its inflections. Any other form matches only itself,
# as does a word after =. A word with /noun or /verb matches only as that.
# Brackets hold context, in which . is any pause and " is a quotation mark.
# A leading dash makes an exception. @name is any word of a class in senses.yaml.
format: 1
labels:
  wave: >-
    wave/verb, hello, hi, hullo, hallo, howdy, greet, greeting, salute, goodbye, good bye, bye,
    farewell, adieu, goodnight, namaste, say hello|hi|goodbye|goodnight|farewell|bye, (.) hey (.),
    (.) good morning|afternoon|evening|night|day, see you (.), (give a) wave, (give * a) wave,
    see you (soon|later|next|tomorrow|again), (with a) wave, (.) how are you (.),
    have a nice|good|great day|evening|weekend, (.) take care (.), -wave (of),
    -(heat|sound|light|radio|ocean|shock|water) wave
  bow: >-
    bow/verb, curtsy, curtsey, kneel, knelt, obeisance, take a bow, your majesty|highness,
    (a|deep|low|@own) bow (.), maharaj, (.) my lord|lady|king|queen, (.) sire, respectfully,
    honour|honor (to), (.) at your service, -bow (and arrow), -bow (tie)
  thank: >-
    thank, thanks, thank you, thankful, grateful, gratefully, gratitude, (i|we|really) appreciate,
    (so|very|how) kind of you, you are|re welcome (.), -thanks (to), -thank (goodness|god|heaven)
  'yes': >-
    yes, yeah, yep, aye, nod, agree, consent, approve, (.) ok|okay|alright|sure (.),
    (.) very well (.), (.) all right (.), (.) of course, that is|s right|correct|true (.),
    (.) certainly|gladly|exactly|absolutely|indeed|definitely|correct (.), you are|re right (.),
    (.) i see (.), (.) i guess|think so, (.) got it (.), (.) fine (.), (@be) okay|ok|alright (.),
    (@be) all right (.), (.) right (.), that is|s fine|okay|it exactly, (.) sure (i|we|thing),
    (.) ok|okay|alright (*), i d love to, me too, (.) uh huh, agreement, confirm,
    (@be) correct|true (.), (.) will do (.), makes sense, (.) no doubt, (.) i do|will|am|can (.),
    (.) yup|unhunh|mhm|mhmm (.), (.) totally (.), you bet (.), i agree, (.) good point,
    (.) fair enough
  'no': >-
    nope, nay, certainly not, of course not, refuse/verb, refusal, deny, disagree, forbid,
    forbidden, reject, (.) no (.), (say) no (.), (.) no (thank|no), (.) never (.), (.) never again,
    shake|shook @own head, no way (.), not allowed|permitted, (.) not at all (.), impossible,
    (.) not me|i|yet|here|there|now|today (.), (.) don't (*), (.) do not (*), must not, mustn't,
    (please) don't, (please) do not, (i|we) don|can|won't, (i|we) cannot,
    (@subject) don|didn|doesn't (like|want), don't think so, (i|we do|will|am|are|m|re) not,
    no need, not necessary,
    not true|possible|really|enough|always|all|every|anymore|exactly|necessarily, (you|they) don't,
    (you|they|it) cannot, (it|that|this s|is) not, (you|they are|re) not, (it|that|this) does not,
    (you|they) do not, (i|we) didn|haven|wouldn|couldn't, (i|we) did|have|would not,
    (i|we|you|will|ll|must|should|ve) never, should not,
    would not (listen|go|come|let|eat|move|stop|budge|open|give), no thanks, no thank you,
    absolutely not, avoid, prohibit, banned, illegal, cancel, false, incorrect, untrue, myth,
    unnecessary, unacceptable, ignore, (.) not (so|that|this|quite|much|today), no longer (.),
    (@subject|that|this) isn|aren|doesn|won|mustn|shouldn't, (you|they|it) can't,
    (@subject) didn't (know|have|do|get|work|want|like),
    (@subject) couldn't (do|get|move|speak|reply|reach), could not (do|get|move|speak|reply|reach),
    (is|s|are|re|was) not (a|an|the), (he|she|they) would not (.), (he|she|they) wouldn't (.),
    (.) nah|nuh (.), uh uh (.), by no means, under no circumstances, (me) neither, -no,
    -(.) don't (you|worry), -(.) do not (worry), -(@subject) can't (wait)
  point: >-
    point/verb (at|to|out|toward|towards|up|down), pointed/verb, pointing, yonder, behold,
    (@subject) point, over there, (.) there @subject @be (.), (.) look there,
    show/verb (@object @det), show/verb (@object how|where|what), (.) that one (.),
    (.) look at (that|this|those), (.) that (is|s the one), those (ones|over),
    (.) there (it|he|she|they), (.) that way (.), indicate, (the) arrow, (as you can) see,
    (.) that s (the one|where), (.) like that (.), out there, (in) that direction,
    -pointed (@body|hat|cap|stick), -point/noun, -(@very) pointed
  shrug: >-
    shrug, perhaps, maybe, who knows, no idea, don't know, didn't know, doesn't know, dunno,
    do not know, nobody knows, no one knows, puzzled, confused, confusing, perplexed, bewildered,
    baffled, unsure, uncertain, not sure, never mind, it depends, not have * idea, who cares,
    don|didn't understand, do not understand, (.) no matter (.), (.) oh well (.), don't care,
    (.) whatever (.), (.) why (.), (.) but why|how, (.) why not (.), (.) how come, mystery,
    (.) what happen (.), what can|shall|should|could|will @subject do (.), what to do,
    (i|we) don't know|understand|care, (.) what|who @be (that|it|this|there .),
    (.) where did|could @subject go, (i|we m|am|are|re) not sure, (i|we do) not know|understand,
    not the least|faintest|slightest idea,
    (.) why (do|does|did|is|are|was|were|would|should|can|don|didn|has|have), what s|is wrong,
    what s|is the matter, what s|is going on, aren|isn|wasn|weren't sure|certain, not certain,
    unclear, unknown, doubt, possibly, probably, somehow, more or less, (i|we) guess (.),
    or something, who could|can (that|it), how is it possible, how can|could (that|this|it),
    can't help it, no clue, uncertainty, strange (.), weird, mysterious, confusion, (.) huh (.),
    (.) so what (.), (i|we|you) can't tell|decide, doesn't matter, does not matter, anyway (.),
    roughly, approximately, sort|=kind of (.), (.) i suppose (.), whenever (.), somewhere (.),
    (or) whatever, it is|s hard to say|know|tell, (.) like what, random, coincidence,
    (i|we) have no idea|clue, -(.) why (of)
  think: >-
    think, thought, thoughtful, thoughtfully, wonder/verb, ponder, consider, imagine, imagination,
    remember, suppose, decide, guess, muse/verb, meditate, hmm, hmmm, curious, recall, daydream,
    make up @own mind, scratch @own head, figure out, let me see (.), riddle, puzzle/noun,
    understand (why|how), learn (about|how|that), believe (that), mind/noun, mental, mentally,
    cognition, cognitive, memory, intelligence, intelligent, knowledge, psychology, theory,
    hypothesis, concept, reasoning, analyse, analyze, analysis, reflect (on), decision, planning,
    assume, estimate/verb, predict, contemplate, evaluate, conscious, consciousness, perceive,
    perception, logic, understanding, (.) let s see (.), (.) what should|shall i, suspect/verb,
    philosophy, recognise|recognize, brain, -considering (@det|how), -(. i) suppose|guess|think (.),
    -(@be|not) supposed|considered, -(@own) mind (you), -(would you|don t|never) mind
  idea: >-
    idea, aha, eureka, realise, realize, (a|clever|good) plan (.), have a plan, (.) i know (.),
    (.) i know (what|how), (.) i|ve got it (.), (now i) understand|see, clever, smart, invent,
    invention, solve, solution (to), inspiration, genius, dawn on|upon (@object), insight, creative,
    creativity, innovation, breakthrough, (the) answer|solution (is), occur to (@object),
    figure it out, work it out, (.) ah (.), (.) i have it (.), suggestion, (i|we) suggest|recommend,
    (.) i knew it, (the) trick (is), -(no|bad|any) idea, -idea (of|that),
    -smart (phone|dress|clothes|suit)
  forget: >-
    forget, forgot, forgotten, forgetful, oops, whoops, uh oh, mistake/noun, by accident,
    accidentally, can|couldn't remember, cannot remember, not remember, don't remember, silly me,
    slip @own mind, (i|we) can|don't remember, (.) oh no i, mess|screw up, (.) my bad (.),
    left (@own * at|behind), (are|aren t you) forgetting, aren|haven|didn t you forget,
    -make no mistake
  wish: >-
    wish, hope, hopeful, hopefully, pray, prayer, if only, fingers crossed, good luck, yearn,
    longed|longing (for|to), dream (of being|becoming), (really|badly|always) want,
    want (so much|very much), (i|we) would|d love, (i|we) want (to be), desire/noun,
    (if) possible (.), bless, longing, (@own) dream, -(.) pray (tell), -(as you) wish
  look: >-
    look/verb, stare, gaze, glance, peep, peek, peer/verb, squint, spy, espy,
    spot/verb (@det|@object), notice/verb, glimpse, beheld, inspect, eyed, catch sight,
    take|have a look, take|have a * look, open @own eye, lookout, check (@det|it|if|on),
    let me check, take a peek, see, saw/verb, watch/verb, observe, check (.),
    check (that|whether|for|them|out), (to|and|should|can) check, double check, scan/verb,
    (a|the) view (of|from), keep watch,
    -look (like|as|alike|after|exactly|almost|no|different|@very|@adjective|@feeling),
    -look (just like|as), -look (forward to), -look (to me|be), -look (the same),
    -look (a bit|little), -look (much|more|most|less|well|better), -(@adjective) looking,
    -(it|that|which) look, -see (to it), -(. you|i) see (.), -seeing (that), -(") observed,
    -(" *) observed, -(@be) seen (as|in), -(ll|will) see (.), -see (why|whether|also), -see (how),
    -(have|has|had|ve|never|ever) seen, -see (@det * as), -see (a|the doctor|dentist),
    -(i|we) see (that|what|this), -(come and|come to|go to) see,
    -watch (tv|television|movies|videos), -watch (a movie|film), -see (@object as), -(not) watch,
    -see (that|if)
  listen: >-
    listen, hear, heard, overhear, overheard, hark, hearken, eavesdrop, prick up @own ear,
    (a|that|strange|what) sound/noun, (a|that|strange) noise, echo, rustle, (the|a) sound (of),
    (a|the) voice (.), (.) what was that, -hear (of|about|from), -(would|did|will not) listen
  speak: >-
    speak, say, said, tell, told, talk, ask, answer/verb, reply, mutter, mumble, stammer, explain,
    remark/verb, declare, announce, speech, spoke, spoken, chat, chatter, inquire, enquire, retort,
    conversation, recite, discuss, describe, teach, gossip, for example|instance, communicate,
    communication, mention, interview, debate, (tell a) story, -(is|needless to) say, -answer (for),
    -(can|could) tell (.), -(let s) say, -(can|could) tell (that|by|from|which|whether)
  whisper: >-
    whisper, secret, secretly, murmur, (say|speak|talk|ask) softly|quietly, low|soft voice,
    don't tell (anyone|anybody), between you and me
  shout: >-
    shout, yell, scream, shriek, screech, exclaim, bellow, holler, bawl, squeal, call|cry out,
    (") cried|cries|called|calls|roared, (" *) cried|cries|called|calls|roared,
    (" the *) cried|cries|called|roared, cried|cries|called|calls|calling ("),
    cried|cries (aloud|to), called|calls|calling (to|loudly|after|for),
    call (@own mother|father|friend|name), (a|loud|great) =cry|cries, (say|speak) loudly,
    loud voice, top of @own voice, call/verb (@det friend|child|animal|villager),
    call/verb (him|her|them .), (the) =cry, cursed, curse (@object|at), call (@own name),
    (@subject) called (.), whoop, yelp, howl, -(@be) called, -call (@object @det)
  sing: >-
    sing, sang, sung, song, singer, hum, chant, carol, lullaby, melody, tune/noun, warble, choir,
    la la, karaoke, duet, (the) chorus (of), -(in) chorus
  laugh: >-
    laugh, laughter, laughingly, giggle, chuckle, chortle, cackle, snicker, snigger, titter, guffaw,
    joke, jest, funny, hilarious, amused, mock/verb, jeer, tease, tickle, make fun, ha ha, haha,
    hee hee, ho ho, burst|roar out|into|with laugh|laughter, mocking, clown, silly, hee hee hee,
    tee hee, ha ha ha, kidding, comedy, -(smell|taste|feel) funny
  cry: >-
    cry/verb, weep, wept, sob, tears/noun, teardrop, tearful, tearfully, wail, whimper, whine, sniffle,
    lament, (a|big|single) tear, (.) tears, burst into tears, boo hoo, tears (roll|run|fall|stream|in)
  happy: >-
    happy, happily, happiness, glad, gladly, joy, joyful, joyfully, joyous, delight, delighted,
    pleased, cheerful, cheerfully, merry, merrily, smile, grin, rejoice, jolly, glee, gleefully,
    gaily, overjoyed, contented, contentedly, enjoy, cheer up, fun, pleasure, beamed, playful,
    play/verb (together|outside|happily), nice|lovely|beautiful|wonderful day|weather|morning,
    (@be|feel) great|wonderful (today), good|great time, satisfied, lucky, (so) good to (be|see),
    (@own) face light up, (@own) eye light up, yahoo, blissful, -(the) delights
  excited: >-
    excited, exciting, excitement, excitedly, thrilled, thrilling, eager, eagerly,
    can|couldn't wait, cannot wait, (could) not wait, can|could hardly wait, look forward (to),
    yippee, whee, wheee, enthusiastic, jump for|with joy, (i|we) can't wait, (.) go for it,
    (.) let s do it|this, (.) you can do it, adventure, (.) oh boy, enthusiasm, energetic,
    -excited (state|electron|atom)
  win: >-
    win, won, winner, victory, victorious, triumph, triumphant, triumphantly, champion, hooray, hurray,
    hurrah, yay, woohoo, celebrate, celebration, cheer, prize, trophy, medal, succeed, success,
    (i|we|you) did it (.), score a goal, (.) goal (.), congratulations, congratulate,
    happy birthday, (a|birthday) party, -=won (t), -cheer (* up)
  sad: >-
    sad, sadly, sadness, unhappy, unhappily, sorrow, sorrowful, sorrowfully, grief, grieve,
    miserable, miserably, misery, gloomy, gloomily, glum, lonely, mourn, mournful, mournfully, sigh,
    alas, despair, disappointed, disappointment, heartbroken, wretched, woe, woeful, downcast,
    dejected, downhearted, forlorn, melancholy, dismay, depressed, unfortunately, tragic, tragedy,
    not happy, (@feel|@very) upset, all alone, broken heart, break @own heart,
    miss (@own friend|mother|father|family|home), died, passed away, what a pity|shame, too bad (.),
    (.) poor (*), give up (.), hang @own head, (feel) sorry|bad|blue,
    (i|we|will|ll|really) miss (you|him|her|them|home), woebegone, lost hope, hopeless, helpless,
    (@be) dead (.), (@be) killed, homesick, long face, heavy heart, (@own) heart sink,
    -(come to) grief
  angry: >-
    angry, angrily, anger, furious, furiously, fury, rage/noun, enraged, wrath,
    (@feel|@very) mad|cross, crossly, annoyed, annoying, vexed, indignant, indignantly, scold,
    quarrel, argue, frown, scowl, glare/verb, grumble, grumpy, grumpily, sulk, sulky, irritated,
    argument, outraged, exasperated, frustrated, frustrating, tantrum, hate, complain,
    lose @own temper, stamp @own foot, how dare, not fair, unfair, (") growled|snarled|snapped,
    (" *) growled|snarled|snapped, (" the *) snapped, vexation, dispute/verb, sulkily,
    curse/verb (.), damn, (.) darn, irritating, (.) argh|aargh|grr (.), resent, jealous, impatient,
    threaten, aggressive, (.) stop it (.), (you will|you) dare, bother (me),
    drive (me|him|her) crazy|mad|nuts, (@be) sick and tired, stupid, idiot, fool (.),
    (.) shame on you, blame/verb, protest/verb, -argue (that), -argument (that|is|for),
    -cross (examine)
  afraid: >-
    afraid, fear, fearful, fearfully, fright, frighten, frightened, frightening, scare, scared,
    scary, terror, terrify, terrified, terrifying, tremble, shudder, panic, alarmed, dread, horror,
    horrified, coward, cowardly, cower, nightmare, creepy, eek, shake with|in fear|fright, timid,
    timidly, horrifying, petrified, flinch, cringe, quiver with fear, tuck @own tail, tail between,
    (.) yikes|aaah|aah|aaaah (.), phobia, -scare crow, -(i am|m) afraid (@subject|not|so|that),
    -(ground|earth|leaf) tremble
  worried: >-
    worry, worried, worrying, nervous, nervously, anxious, anxiously, anxiety, uneasy, troubled,
    fret, stressed, stressful, oh dear|no, dear me, (in|big) trouble, (a|big) problem (.),
    (@very) concerned, (a|the|one|big|real) problem, (@own) problem|problems, stress/noun,
    concern/noun, crisis, (@very|@be) difficult, struggle, dilemma, overwhelmed, tense (.),
    (.) uh oh (.), -anxious (to), -nervous (system), -(no) problem
  surprised: >-
    surprised, surprise, surprising, surprisingly, astonish, astonished, astonishment, amaze,
    amazed, amazement, astound, startle, startled, gasp, shocked, stunned, wow, whoa, suddenly,
    unexpected, all of a sudden, (.) all at once, (and|when|then) all at once, oh my, my goodness,
    gosh, unbelievable, incredible, can|couldn't believe, (could) not believe, cannot believe,
    (.) oh|ooh ("), (i|we) can't believe, (.) really (.), appear/verb (.), out of nowhere,
    eyes bulge|widen|pop, eyes grow|go|open wide, jaw drop, (.) what a (*), oh my god|gosh|goodness,
    no kidding, you are|re kidding, remarkable, extraordinary, miracle, believe it or not, shocking,
    (.) lo and behold, -gasp (for)
  shy: >-
    shy, shyly, bashful, embarrass, embarrassed, embarrassing, embarrassment, ashamed, shame/noun,
    awkward, sheepish, sheepishly, guilty, blush/verb
  bored: >-
    bored, boring, boredom, tedious, (@feel|@very) dull, nothing to do (.), fed up, tired|sick of
  disgust: >-
    disgust, disgusting, disgusted, yuck, yucky, ugh, eww, ew, (@be|@very) gross, dirty, filthy,
    stink, stank, stinky, smelly, stench, rotten, nasty, slimy, revolting, muddy, messy, mess/noun,
    poo, dung, smell bad|awful|terrible|horrible, bad|awful|terrible|horrible smell, mouldy, moldy,
    garbage, rubbish, trash, sewage, germ, pollution, polluted, ugly, spoiled (milk|food),
    bitter (taste), sour, (.) phooey, -dirty (trick|word)
  relief: >-
    relief, relieved, phew, whew, at last, (.) finally, calm, calmly, calm down, relax, relaxed,
    peaceful, peacefully, thank goodness|god|heaven, luckily, fortunately, thankfully,
    (@be) safe (.), safe and sound, feel better, sigh of|with relief, don't worry, do not worry,
    no problem|worries, feel much|so|far better, feel a lot better, take it easy,
    (it s|is) okay|alright (.), comfortable, cosy, cozy, settle down, at ease, reassure, recovered,
    -relief (from|effort|fund)
  proud: >-
    proud, proudly, pride, boast, boastful, boastfully, brag, strut, vanity, conceited, haughty,
    haughtily, swagger, show off, puff out @own chest, (@very|@be|a|the) vain, confident, arrogant,
    (am|m the) best, scornful, scornfully, (i @be the) strongest|greatest|biggest|fastest|king,
    achievement, accomplish, (all) by myself, famous, dignity, -pride (of lion)
  love: >-
    love, beloved, loving, lovingly, fall in love, adore, darling, sweetheart, fond, fondly,
    affection, cherish, tenderly, (my) dear, favourite, favorite,
    (i|we|he|she|they|really) =like|likes|liked (@det|@object|to), (really) =like, =likes, liked,
    kindness, care about|for (@object|@det|each), precious, emotion, emotional, feelings,
    compassion, empathy, passion, passionate, (@be|@very) moved|touched (.), heartfelt,
    (@very|a) kind (.), caring, cute, adorable, sweetie, romantic, marry, wedding, take care of,
    look after, -(would|d) like|love
  hug: hug, embrace, cuddle, snuggle, (in|into @own) arms, arms around|round, comfort/verb, hold @object close
  kiss: kiss, smooch, blow a kiss, blow * a kiss, mwah
  beg: beg, plead, implore, beseech, besought, entreat, mercy, beggar, -beg (@own pardon), -beg (the question)
  please: >-
    =please, (.) may i, (.) can|could i (have|please|borrow), (.) could|would you (kindly|mind),
    politely, request/verb, (.) would|do you mind, (a|me a) favour|favor, (.) can|could you help,
    -(if|as|wherever|whatever|whenever you) please, -(to) please
  sorry: >-
    sorry, apologise, apologize, apology, forgive, forgave, forgiveness, pardon, excuse me, regret,
    my fault
  wait: >-
    wait, (.) hold|hang on (.), just a moment|minute|second, (.) one moment|minute|second (.),
    patient (.), patiently, patience, not so fast, (.) just a sec|second,
    (.) wait a minute|moment|second, in a minute (.), (.) not yet (.), delay, postpone,
    -(the|a|@own) patient
  stop: >-
    stop/verb, halt, cease, pause/verb, stand still, standstill, (.) enough (.), that is|s enough,
    (.) freeze (.), (to a) stop, block @own|the way|path|road, stay there|still|back|away,
    keep out|away, prevent, block/verb, (.) hold it (.), (.) cut it out, (.) knock it off, quit,
    interrupt, resist, barrier, limit/verb, restrict, inhibit, obstacle, (.) stay (.),
    (.) don't move, -(bus) stop
  go: >-
    let s|us go, off @subject go, (.) go (.), (.) go (and|to|home|on|ahead|now|get),
    go away|off|home, went|goes|go (to @det|school|town|market|work|visit|see),
    went|goes (to|into|on|towards), (must|can|to) go (.), going (to @det|school|town|market),
    set off|out, leave/verb (.), leave/verb (home|for|@object alone),
    leave/verb (the house|village|room|city|town), depart, shoo, get out|lost (.),
    send (@object away|home|off), chase (@object) away, travel/verb, journey,
    go|went (along|towards|with @object), went, (@move) away, head off, (@det *) =left (.),
    (i|we) have|got|need to go, head/verb (to|for|home|out|back), gotta go, move on|along,
    take off (.), be off (.), (.) away (@subject|with), get rid (of), send (@object|@det), dismiss,
    visit/verb (@det|@own), (.) off to, -(@be) left, -went (on to), -(turn|go|look|keep) =left,
    -went (@adjective|wrong|on|by|past|like), -(down|up|out|in) went, -(alarm|clock|bomb|light) go
  come: >-
    come, came, arrive, approach/verb, beckon, draw near|nearer, come here|closer|on|in|along|back,
    invite, join us|me, gather round|around, come out (and),
    reach (home|@det village|house|river|school|market|town), come to me|us,
    come and (get|see|look|play|eat|sit), come over|with, bring (it|them|him|her here),
    -come (true|of|about|undone|loose|apart|from|with a|first|second|next|across), -(how) come,
    -come (to pass|be|grief|harm|nothing|mind|life|know|blows), -come (to a|an|the stop|halt|end),
    -(days|years|time to) come, -(@det) coming, -(when it) come (to),
    -come (up with a|an|the|some idea|plan|solution|way|answer),
    -come (up with a|an|the|some * idea|plan|solution|way|answer), -(@be|re|m) coming (.)
  meet: >-
    meet, met, shake hand, handshake, friend, friendship, friendly, befriend,
    introduce (@object|myself), (a|it s a) deal (.), make peace, partner,
    (nice|pleased|glad to) meet you, neighbour|neighbor (.), colleague, relationship,
    -meet (@det need|standard|requirement|demand), -(@det) meeting, -friend (s)
  good: >-
    well done, good job|work|boy|girl, great job|work, (@be|@very) good|great|nice|fine (.),
    (.) good|great|nice|cool (.), very good, perfect, excellent, wonderful, fantastic, brilliant,
    awesome, amazing, marvellous, marvelous, superb, terrific, splendid, bravo, (the) best,
    good|great idea|news, thumbs up, it work (.), sound good|great, (@very|@be|a) beautiful|lovely,
    (@very) nice, that is|s nice|good|great|better, (isn t that|it) amazing|great|cool,
    (a|an) great|excellent (*), (@be|look|@very|so) beautiful|pretty|gorgeous|handsome (.),
    beautiful, (@be|feel|look|taste|smell) good|great|fine, nothing beats, effective, successful,
    successfully, ideal, useful, helpful, benefit, beneficial, healthy, productive, outstanding,
    impressive, fabulous, (.) way to go, (.) good for you, (.) not bad, works (well), (a) good (*),
    (that|it) feel good, (@be|very|so) easy|simple (.), (that s) cool|neat, (@be) worth it,
    (@be|so) pretty (.), there we go (.), -(@own) best, -best (friend), -(a) great (deal|many),
    -(a) good (deal|many|while), -(a) good (long)
  bad: >-
    bad, badly, worse, worst, wrong, terrible, awful, horrible, dreadful, naughty, wicked, evil,
    cruel, rude, (@be|@very) mean (.), selfish, useless, fail, failure, not good, no good,
    thumbs down, ruin/verb, disaster, harmful, poorly, (@be) no use, damage, harm, negative,
    unhealthy, lousy, (it|that|this) sucks, (a) waste (of), unjust, injustice, (a) lie (.), liar,
    cheat/verb, greedy, -(want *) badly, -(what s|is) wrong, -(i m|am) wrong,
    -(may|might|could be) wrong
  careful: >-
    careful, carefully, (.) watch|look out, beware, danger, dangerous, warn, warning, caution,
    cautious, cautiously, take care, risky, unsafe, poisonous, toxic, mind your|the (step|head|gap),
    watch your step, be safe|gentle, or else, (.) be aware, (.) mind (you), risk, hazard, threat,
    (you|d|had) better (not), you will|ll see (.), you will|ll be sorry, (.) easy (.), deadly,
    sharp (knife|edge|teeth), fragile, (.) don't spill|touch|drop|fall,
    -(listen|look|think|watch|read) carefully
  help: >-
    (.) help (.), save me|us, call|cry|shout|scream for help, need help, need * help,
    (please|somebody|someone) help, rescue, emergency, trapped, (.) help me|us, (get|@be) stuck (.)
  give: >-
    give, gave, given, offer/verb, gift, hand/verb (@object|@det|over|out), lend, lent, share/verb,
    bestow, (a|birthday|the|@own) present (.), (a|birthday) present (for|from), presents/noun,
    deliver, donate, serve (@object|@det|food|tea), bring (@object @det), here you are|go (.),
    this is for you, pass (me|him|her|us), feed (@det|@object), brought (@object|@det), provide,
    supply/verb, contribute, distribute, hand in, (.) here (take|have), (.) have some,
    (.) would you like (some|a|an), reward, (.) take this|it|these (.), (.) try this|some,
    you decide|choose (.), brought|bring (a|some|another), sell (@det|it|them|@object),
    -give (up|way|in|chase|birth|rise|heed|thanks|off), -give (* up|no), -give (@self), -offer (to),
    -(.) given, -give (a|an @deed), -give (a|an * @deed), -give (* a|an @deed),
    -give (@det beat|rhythm|talk|lecture|example), -give (@object a|the beat|rhythm)
  take: >-
    accept (@det|it), fetch, collect, gather (@det|wood|firewood|food|fruit), borrow,
    get (a|some|@own), take away, take off (@det), take/verb (@det|it|them|one|two|three|out|from),
    receive (@det), obtain, acquire, absorb, gain/verb, take in, soak up, -take, -take (@det @deed),
    -take (@det * @deed), -take (@object to|for|home|back|into|upon|a|so), -take (@det * to|home),
    -(it|that|this) take, -(it would|will|can) take, -(have|ve|s) get, -get (a little|bit|lot),
    -take (@det bus|train|road|path|taxi|seat|stairs), -get (@det @deed), -take (@det * for),
    -(have|ve) got, -take (@det medicine|medication|pill|pills|class|course|test|exam|look),
    -take (medicine|medication)
  hide: >-
    hide/verb, hid, hidden, conceal, crouch, lurk, disguise, take cover, duck/verb (.), ducked, hide and seek,
    peekaboo, camouflage, hiding place
  tired: >-
    tired, tiring, sleepy, sleepily, yawn, drowsy, exhausted, exhausting, weary, wearily, worn out,
    fatigue, (@feel|@very) weak, work hard, sleepless, out of breath, (a) long day,
    burn|burnt|burned out, lazy
  sleep: >-
    sleep, asleep, fall asleep, fall fast|sound asleep, take a nap, nap, doze, snooze, snore,
    slumber, dream/verb, (a) dream (.), bedtime, bed time, go to sleep|bed, (to|into|in) bed,
    hibernate, zzz, lie|lay down, rest/verb (.), rest/verb (under|in|for), take|have a rest,
    pass out, faint/verb, fainted, unconscious (.), pillow, good night s sleep, oversleep,
    overslept, go to bed, (a) good night s rest, tuck (@object) in|into, curl up
  # Only an applause mark invites applause.
  applause: -applause
# No word cues these in a talk. The others take their words from talk_words.yaml, or else from here.
pantomime: >-
  point, look, shout, sing, laugh, cry, eat, sleep, run, walk, jump, fly, fall, sad, angry, afraid,
  surprised, bird, give, take, hide, drink, love, beg, sun, wind, tree, beast, water, hit, bow, kiss,
  hug, go, meet, help, flee, sneak, march, crawl, trip, sit, row, ride, drive, dance, swim, grab, lion,
  crocodile, chicken, dog, cat, elephant, monkey, snake, frog, fish, rabbit, mouse, cow, horse, duck,
  butterfly, insect, spider, tortoise, giraffe, owl, king, old, ghost, hat, dress, house, child, baby
