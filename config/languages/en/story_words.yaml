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
    (a|deep|low|@own) bow (.), -bow (and arrow), -bow (tie)
  thank: >-
    thank, thanks, thank you, thankful, grateful, gratefully, gratitude, (i|we|really) appreciate,
    (so|very|how) kind of you, you are|re welcome (.), -thanks (to), -thank (goodness|god|heaven)
  'yes': >-
    yes, yeah, yep, aye, nod, agree, consent, approve, (.) ok|okay|alright|sure (.),
    (.) very well (.), (.) all right (.), (.) of course, that is|s right|correct|true (.),
    (.) certainly|gladly|exactly|absolutely|indeed|definitely|correct (.), you are|re right (.),
    (.) i see (.), (.) i guess|think so, (.) got it (.)
  'no': >-
    nope, nay, certainly not, of course not, refuse/verb, refusal, deny, disagree, forbid,
    forbidden, reject, (.) no (.), (say) no (.), (.) no (thank|no), (.) never (.), (.) never again,
    shake|shook @own head, no way (.), not allowed|permitted, (.) not at all (.), impossible,
    (.) not me|i|yet|here|there|now|today (.), (.) don't (*), (.) do not (*), must not, mustn't,
    (please) don't, (please) do not, (i|we) don|can|won't, (i|we) cannot,
    (@subject) don|didn|doesn't (like|want), don't think so, (i|we do|will|am|are|m|re) not,
    -no, -(.) don't (you|worry), -(.) do not (worry)
  point: >-
    point/verb (at|to|out|toward|towards|up|down), pointed/verb, pointing, yonder, behold,
    (@subject) point, over there, (.) there @subject @be (.), (.) look there,
    show/verb (@object @det), show/verb (@object how|where|what), (.) that one (.),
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
    not the least|faintest|slightest idea, -(.) why (of)
  think: >-
    think, thought, thoughtful, thoughtfully, wonder/verb, ponder, consider, imagine, imagination,
    remember, suppose, decide, guess, muse/verb, meditate, hmm, hmmm, curious, recall, daydream,
    make up @own mind, scratch @own head, figure out, let me see (.), brain, riddle, puzzle/noun,
    understand (why|how), learn (about|how|that), believe (that), -considering (@det|how),
    -(. i) suppose|guess|think (.), -(@be|not) supposed|considered
  idea: >-
    idea, aha, eureka, realise, realize, (a|clever|good) plan (.), have a plan, (.) i know (.),
    (.) i know (what|how), (.) i|ve got it (.), (now i) understand|see, clever, smart, invent,
    invention, solve, solution (to), inspiration, genius, dawn on|upon (@object),
    -(no|bad|any) idea, -idea (of|that), -smart (phone|dress|clothes|suit)
  forget: >-
    forget, forgot, forgotten, forgetful, oops, whoops, uh oh, mistake/noun, by accident,
    accidentally, can|couldn't remember, cannot remember, not remember, don't remember, silly me,
    slip @own mind, (i|we) can|don't remember, -make no mistake
  wish: >-
    wish, hope, hopeful, hopefully, pray, prayer, if only, fingers crossed, good luck, yearn,
    longed|longing (for|to), dream (of being|becoming), (really|badly|always) want,
    want (so much|very much), -(.) pray (tell), -(as you) wish
  look: >-
    look/verb, see, saw/verb, watch/verb, stare, gaze, glance, peep, peek, peer/verb, squint, spy,
    espy, spot/verb (@det|@object), notice/verb, observe, glimpse, beheld, examine, inspect, eyed,
    catch sight, take|have a look, take|have a * look, open @own eye, lookout,
    check (@det|it|if|on), let me check, take a peek,
    -look (like|as|alike|after|exactly|almost|no|different|@very|@adjective|@feeling),
    -look (just like|as), -look (forward to), -look (to me|be), -look (the same),
    -look (a bit|little), -look (much|more|most|less|well|better), -(@adjective) looking,
    -(it|that|which) look, -see (to it), -(. you|i) see (.), -seeing (that), -(") observed,
    -(" *) observed, -(@be) seen (as|in), -(ll|will) see (.), -see (why|whether|also), -see (how)
  listen: >-
    listen, hear, heard, overhear, overheard, hark, hearken, eavesdrop, prick up @own ear,
    (a|that|strange|what) sound/noun, (a|that|strange) noise, echo, rustle, -hear (of|about|from)
  speak: >-
    speak, say, said, tell, told, talk, ask, answer/verb, reply, mutter, mumble, stammer, explain,
    remark/verb, declare, announce, speech, spoke, spoken, chat, chatter, inquire, enquire, retort,
    conversation, recite, discuss, describe, teach, gossip, for example|instance,
    -(is|needless to) say, -answer (for), -(can|could) tell (.), -(let s) say,
    -(can|could) tell (that|by|from|which|whether)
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
    call/verb (him|her|them .), (the) =cry, -(@be) called, -call (@object @det)
  sing: >-
    sing, sang, sung, song, singer, hum, chant, carol, lullaby, melody, tune/noun, warble, choir,
    chorus, la la
  laugh: >-
    laugh, laughter, laughingly, giggle, chuckle, chortle, cackle, snicker, snigger, titter, guffaw,
    joke, jest, funny, hilarious, amused, mock/verb, jeer, tease, tickle, make fun, ha ha, haha,
    hee hee, ho ho, burst|roar out|into|with laugh|laughter, mocking, -(smell|taste|feel) funny
  cry: >-
    cry/verb, weep, wept, sob, tears/noun, teardrop, tearful, tearfully, wail, whimper, whine, sniffle,
    lament, (a|big|single) tear, (.) tears, burst into tears, boo hoo, tears (roll|run|fall|stream|in)
  happy: >-
    happy, happily, happiness, glad, gladly, joy, joyful, joyfully, joyous, delight, delighted,
    pleased, cheerful, cheerfully, merry, merrily, smile, grin, rejoice, jolly, glee, gleefully,
    gaily, overjoyed, contented, contentedly, enjoy, cheer up, fun, pleasure, beamed,
    play/verb (together|with|outside|happily|in|all), play/verb (.), playful, -(the) delights
  excited: >-
    excited, exciting, excitement, excitedly, thrilled, thrilling, eager, eagerly,
    can|couldn't wait, cannot wait, (could) not wait, can|could hardly wait, look forward (to),
    yippee, whee, wheee, enthusiastic, jump for|with joy, (i|we) can't wait,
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
    (i|we|will|ll|really) miss (you|him|her|them|home), woebegone, -(come to) grief
  angry: >-
    angry, angrily, anger, furious, furiously, fury, rage/noun, enraged, wrath,
    (@feel|@very) mad|cross, crossly, annoyed, annoying, vexed, indignant, indignantly, scold,
    quarrel, argue, frown, scowl, glare/verb, grumble, grumpy, grumpily, sulk, sulky, irritated,
    argument, outraged, exasperated, frustrated, frustrating, tantrum, hate, complain,
    lose @own temper, stamp @own foot, how dare, not fair, unfair, (") growled|snarled|snapped,
    (" *) growled|snarled|snapped, (" the *) snapped, vexation, dispute/verb, sulkily,
    -argue (that), -argument (that|is|for), -cross (examine)
  afraid: >-
    afraid, fear, fearful, fearfully, fright, frighten, frightened, frightening, scare, scared,
    scary, terror, terrify, terrified, terrifying, tremble, shudder, panic, alarmed, dread, horror,
    horrified, coward, cowardly, cower, nightmare, creepy, eek, shake with|in fear|fright, timid,
    timidly, -scare crow, -(i am|m) afraid (@subject|not|so|that), -(ground|earth|leaf) tremble
  worried: >-
    worry, worried, worrying, nervous, nervously, anxious, anxiously, anxiety, uneasy, troubled,
    fret, stressed, stressful, oh dear|no, dear me, (in|big) trouble, (a|big) problem (.),
    (@very) concerned, -anxious (to), -nervous (system)
  surprised: >-
    surprised, surprise, surprising, surprisingly, astonish, astonished, astonishment, amaze,
    amazed, amazement, astound, startle, startled, gasp, shocked, stunned, wow, whoa, suddenly,
    unexpected, all of a sudden, (.) all at once, (and|when|then) all at once, oh my, my goodness,
    gosh, unbelievable, incredible, can|couldn't believe, (could) not believe, cannot believe,
    (.) oh|ooh ("), (i|we) can't believe, (.) really (.), appear/verb (.), out of nowhere,
    -gasp (for)
  shy: >-
    shy, shyly, bashful, embarrass, embarrassed, embarrassing, embarrassment, ashamed, shame/noun,
    awkward, sheepish, sheepishly, guilty, blush/verb
  bored: >-
    bored, boring, boredom, tedious, (@feel|@very) dull, nothing to do (.), fed up, tired|sick of
  disgust: >-
    disgust, disgusting, disgusted, yuck, yucky, ugh, eww, ew, (@be|@very) gross, dirty, filthy, stink,
    stank, stinky, smelly, stench, rotten, nasty, slimy, revolting, muddy, messy, mess/noun, poo, dung,
    smell bad|awful|terrible|horrible, bad|awful|terrible|horrible smell, mouldy, moldy, -dirty (trick|word)
  relief: >-
    relief, relieved, phew, whew, at last, (.) finally, calm, calmly, calm down, relax, relaxed,
    peaceful, peacefully, thank goodness|god|heaven, luckily, fortunately, thankfully, (@be) safe (.),
    safe and sound, feel better, sigh of|with relief, don't worry, do not worry, no problem|worries,
    -relief (from|effort|fund)
  proud: >-
    proud, proudly, pride, boast, boastful, boastfully, brag, strut, vanity, conceited, haughty,
    haughtily, swagger, show off, puff out @own chest, (@very|@be|a|the) vain, confident, arrogant,
    (am|m the) best, scornful, scornfully, -pride (of lion)
  love: >-
    love, beloved, loving, lovingly, fall in love, adore, darling, sweetheart, fond, fondly, affection,
    cherish, tenderly, (my) dear, favourite, favorite, (i|we|he|she|they|really) =like|likes|liked (@det|@object|to),
    (really) =like, =likes, liked, kindness, care about|for (@object|@det|each), precious,
    -(would|d) like|love
  hug: hug, embrace, cuddle, snuggle, (in|into @own) arms, arms around|round, comfort/verb, hold @object close
  kiss: kiss, smooch, blow a kiss, blow * a kiss, mwah
  beg: beg, plead, implore, beseech, besought, entreat, mercy, beggar, -beg (@own pardon), -beg (the question)
  please: >-
    =please, (.) may i, (.) can|could i (have|please|borrow), (.) could|would you (kindly|mind),
    politely, request/verb, -(if|as|wherever|whatever|whenever you) please, -(to) please
  sorry: >-
    sorry, apologise, apologize, apology, forgive, forgave, forgiveness, pardon, excuse me, regret,
    my fault
  wait: >-
    wait, (.) hold|hang on (.), just a moment|minute|second, (.) one moment|minute|second (.), patient (.),
    patiently, patience, not so fast, await, -(the|a|@own) patient
  stop: >-
    stop/verb, halt, cease, pause/verb, stand still, standstill, (.) enough (.), that is|s enough,
    (.) freeze (.), (to a) stop, block @own|the way|path|road, stay there|still|back|away, keep out|away,
    -(bus) stop
  go: >-
    let s|us go, off @subject go, (.) go (.), (.) go (and|to|home|on|ahead|now|get),
    go away|off|home, went|goes|go (to @det|school|town|market|work|visit|see),
    went|goes (to|into|on|towards), (must|can|to) go (.), going (to @det|school|town|market),
    set off|out, leave/verb (.), leave/verb (home|for|@object alone),
    leave/verb (the house|village|room|city|town), depart, shoo, get out|lost (.),
    send (@object away|home|off), chase (@object) away, travel/verb, journey,
    go|went (along|towards|with @object), went, (@move) away, head off, -(@be) left, -went (on to),
    -(turn|go|look|keep) =left, -went (@adjective|wrong|on|by|past|like), -(down|up|out|in) went
  come: >-
    come, came, arrive, approach/verb, beckon, draw near|nearer, come here|closer|on|in|along|back,
    invite, join us|me, gather round|around, come out (and),
    reach (home|@det village|house|river|school|market|town),
    -come (true|of|about|undone|loose|apart|from|with a|first|second|next|across), -(how) come,
    -come (to pass|be|grief|harm|nothing|mind|life|know|blows), -come (to a|an|the stop|halt|end),
    -(days|years|time to) come, -(@det) coming, -(when it) come (to),
    -come (up with a|an|the|some idea|plan|solution|way|answer),
    -come (up with a|an|the|some * idea|plan|solution|way|answer)
  meet: >-
    meet, met, shake hand, handshake, friend, friendship, friendly, befriend, introduce (@object|myself),
    (a|it s a) deal (.), make peace, partner, -meet (@det need|standard|requirement|demand), -(@det) meeting
  good: >-
    well done, good job|work|boy|girl, great job|work, (@be|@very) good|great|nice|fine (.),
    (.) good|great|nice|cool (.), very good, perfect, excellent, wonderful, fantastic, brilliant,
    awesome, amazing, marvellous, marvelous, superb, terrific, splendid, bravo, (the) best,
    good|great idea|news, thumbs up, it work (.), sound good|great, (@very|@be|a) beautiful|lovely,
    (@very) nice, that is|s nice|good|great|better, (isn t that|it) amazing|great|cool,
    -(@own) best, -best (friend)
  bad: >-
    bad, badly, worse, worst, wrong, terrible, awful, horrible, dreadful, naughty, wicked, evil,
    cruel, rude, (@be|@very) mean (.), selfish, useless, fail, failure, not good, no good,
    thumbs down, ruin/verb, disaster, harmful, -(want *) badly, -(what s|is) wrong
  careful: >-
    careful, carefully, (.) watch|look out, beware, danger, dangerous, warn, warning, caution,
    cautious, cautiously, take care, risky, unsafe, poisonous, toxic, mind your|the (step|head|gap),
    watch your step, be safe|gentle, -(listen|look|think|watch|read) carefully
  help: >-
    (.) help (.), save me|us, call|cry|shout|scream for help, need help, need * help,
    (please|somebody|someone) help, rescue, emergency, trapped, (.) help me|us, (get|@be) stuck (.)
  give: >-
    give, gave, given, offer/verb, gift, hand/verb (@object|@det|over|out), lend, lent, share/verb,
    bestow, (a|birthday|the|@own) present (.), (a|birthday) present (for|from), presents/noun,
    deliver, donate, serve (@object|@det|food|tea), bring (@object @det), here you are|go (.),
    this is for you, pass (me|him|her|us), feed (@det|@object), brought (@object|@det),
    -give (up|way|in|chase|birth|rise|heed|thanks|off), -give (* up|no), -give (@self), -offer (to),
    -(.) given, -give (a|an @deed), -give (a|an * @deed), -give (* a|an @deed)
  take: >-
    accept (@det|it), fetch, collect, gather (@det|wood|firewood|food|fruit), borrow,
    get (a|some|@own), take away, take off (@det), take/verb (@det|it|them|one|two|three|out|from),
    receive (@det), -take, -take (@det @deed), -take (@det * @deed),
    -take (@object to|for|home|back|into|upon|a|so), -take (@det * to|home), -(it|that|this) take,
    -(it would|will|can) take, -(have|ve|s) get, -get (a little|bit|lot),
    -take (@det bus|train|road|path|taxi|seat|stairs), -get (@det @deed), -take (@det * for),
    -(have|ve) got
  hide: >-
    hide/verb, hid, hidden, conceal, crouch, lurk, disguise, take cover, duck/verb (.), ducked, hide and seek,
    peekaboo, camouflage, hiding place
  tired: >-
    tired, tiring, sleepy, sleepily, yawn, drowsy, exhausted, exhausting, weary, wearily, worn out,
    fatigue, (@feel|@very) weak, work hard
  sleep: >-
    sleep, asleep, fall asleep, fall fast|sound asleep, take a nap, nap, doze, snooze, snore, slumber,
    dream/verb, (a) dream (.), bedtime, bed time, go to sleep|bed, (to|into|in) bed, hibernate, zzz,
    lie|lay down, rest/verb (.), rest/verb (under|in|for), take|have a rest
  # Only an applause mark invites applause.
  applause: -applause
# No word cues these in a talk. The others take their words from talk_words.yaml, or else from here.
pantomime: >-
  point, look, shout, sing, laugh, cry, eat, sleep, run, walk, jump, fly, fall, sad, angry, afraid,
  surprised, bird, give, take, hide, drink, love, beg, sun, wind, tree, beast, water, hit, bow, kiss,
  hug, go, meet, help, flee, sneak, march, crawl, trip, sit, row, ride, drive, dance, swim, grab, lion,
  crocodile, chicken, dog, cat, elephant, monkey, snake, frog, fish, rabbit, mouse, cow, horse, duck,
  butterfly, insect, spider, tortoise, giraffe, owl, king, old, ghost, hat, dress, house, child, baby
