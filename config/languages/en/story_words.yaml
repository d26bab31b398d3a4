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
    (.) good morning|afternoon|evening|night|day, (give a) wave, (give * a) wave,
    see you (soon|later|next|tomorrow|again), (with a) wave, (.) how are you (.),
    have a nice|good|great day|evening|weekend, (.) take care (.),
    see you (then|around|there|all|guys), take care (of yourself), cheerio, (.) morning (.),
    long time no see, ta ta, =see you (.),
    (.) =have a nice|good|great|safe trip|flight|time|one|night|journey, -wave (of),
    -(heat|sound|light|radio|ocean|shock|water) wave, -(i|to|can) see you,
    -waving (@own wing|tail|branch), -waving (@own * wing|tail|branch)
  bow: >-
    bow/verb, curtsy, curtsey, kneel, knelt, obeisance, take a bow, your majesty|highness,
    (a|deep|low|@own) bow (.), maharaj, (.) my lord|lady|king|queen, (.) sire, respectfully,
    honour|honor (to), (.) at your service, respect/verb (@object|@det|@own), (with) respect (.),
    worship, honour/verb, honor/verb, -bow (and arrow), -bow (tie)
  thank: >-
    thank, thanks, thank you, thankful, grateful, gratefully, gratitude, (i|we|really) appreciate,
    (so|very|how) kind of you, you are|re welcome (.), appreciate (it|that|this|your|the|you),
    (so|feel|very) fortunate|blessed|lucky, (i m|am) honoured|honored, much obliged, (i) owe you,
    appreciation, (.) cheers (mate|for), -thanks (to), -thank (goodness|god|heaven)
  'yes': >-
    yes, yeah, yep, aye, nod, agree, consent, approve, (.) ok|okay|alright|sure (.),
    (.) very well (.), (.) all right (.), (.) of course, that is|s right|correct|true (.),
    (.) certainly|gladly|exactly|absolutely|indeed|definitely|correct (.), you are|re right (.),
    (.) i see (.), (.) i guess|think so, (.) got it (.), (.) fine (.), (@be) okay|ok|alright (.),
    (@be) all right (.), i d love to, me too, (.) uh huh, (@be) correct|true (.), (.) will do (.),
    makes sense, (.) no doubt, (.) yup|unhunh|mhm|mhmm (.), (.) totally (.), you bet (.), i agree,
    (.) good point, (.) fair enough, that is|s fine|okay (.), (.) sure (thing),
    (.) ok|okay|alright (then|so|i|let|we), (.) positive (.), (.) certainly (*),
    (.) i d be glad|happy (to), (it|that) will do, you are|re probably right,
    (.) i surely|certainly|sure do, (.) deal (.), permission, accept (.), obey,
    (@be) sure|certain (.), (.) =i =do|=will|=am|=can (.), obviously (.), pretty well,
    (@be) clear (.), no question, for sure, undoubtedly, indeed, (.) i know (.),
    (.) i understand (.), allow/verb (@object|@det|it), (@be) allowed (to), permit/verb,
    (.) no problem (sir|madam), accepted, approval, agreed (to), (.) right (i|so|then|let),
    (.) you got it, (.) by all means, (i m) afraid so, (.) sounds like a plan, (@be) right (.),
    (.) naturally (.), confirm, (.) that s it (.), (.) that s for sure
  'no': >-
    nope, nay, certainly not, of course not, refuse/verb, refusal, deny, disagree, forbid,
    forbidden, reject, (.) no (.), (say) no (.), (.) no (thank|no), shake|shook @own head,
    no way (.), not allowed|permitted, (.) not at all (.), impossible, must not, mustn't,
    don't think so, not necessary,
    not true|possible|really|enough|always|all|every|anymore|exactly|necessarily, should not,
    no thanks, no thank you, absolutely not, prohibit, banned, illegal, cancel, false, incorrect,
    untrue, myth, unnecessary, unacceptable, no longer (.), (.) nah|nuh (.), uh uh (.),
    under no circumstances, (me) neither, never, (.) no one, (.) nobody, (but|and) no one,
    (but|and) nobody, (.) not (*), nothing happened, unable, isn|aren|wasn|weren't, cannot,
    (@be) not, no longer, not any more, not anymore, (.) i m afraid not, unfortunately not,
    neither, nor, nobody (*), no one (*), none of (us|them|you), not a single, not one, not even,
    unwilling, decline/verb (@det offer|invitation), object/verb (to),
    (@be) against (it|this|that|the), disapprove, disobey, failed (to), avoid, unlikely,
    cannot bear, =does|=do|=could|=would|=will|=can|=have|=has|=had not,
    doesn|don|couldn|wouldn|won|can|haven|hasn|hadn|shouldn't, =did not (.), didn't (.),
    (i|we|you) =did not, (i|we|you) didn't,
    =did not (want|have|do|get|come|go|work|believe|mean|think|agree|reply|answer|say|pay|help|stop|need|like|listen|find|see|hear|move|give|let|make|take|tell|even|notice|return|allow|change|show|seem|feel|realise|realize),
    didn't (want|have|do|get|come|go|work|believe|mean|think|agree|reply|answer|say|pay|help|stop|need|like|listen|find|see|hear|move|give|let|make|take|tell|even|notice|return|allow|change|show|seem|feel|realise|realize),
    (i m|am) afraid not, (there would|will be) no, (it s|is) not, (that s|is) not, (i m|am) not,
    (@be) not (a|an|the), by no means, not at all, no chance, out of the question, (to|will) never,
    in vain, to no avail, rule out, turn (@object) down, (i|we) d rather not,
    (i|we) would rather not, won't (*), (.) no (*), -not (only|just),
    -did|does|do|could|would|will|can not (only|just),
    -(.) can|don|didn|doesn|isn|aren|wasn|wouldn|won't (you|it|he|she|they|we|that), -(why) don't,
    -couldn|can't (help|stop), -could not (help|stop), -(if *) do|does|did not,
    -(if *) don|doesn|didn't, -(@be) not (only|just|sure), -no (longer|more|doubt|wonder|matter),
    -(almost) didn|did, -no (problem|worries|yaar|wonder|doubt|matter), -don't (forget|you|worry)
  point: >-
    point/verb (at|to|out|toward|towards|up|down), pointed/verb, pointing, yonder, behold,
    (@subject) point, over there, (.) there @subject @be (.), (.) look there, (.) that one (.),
    (.) look at (that|this|those), those (ones|over), (.) there (it|he|she|they),
    (.) that s (the one|where), out there, (in) that direction, (@move|went|look) that way,
    (down|back|in|right) there (.), (.) there (.),
    (at|to|in|on|under|behind|through|from|near|by|see|of) =that (door|tree|house|hill|man|woman|girl|boy|building|one|place|side|corner|mountain|bird|table|room|box|window|bush|star|light|street|road|shop|river|rock|wall),
    =that (@adjective door|tree|house|hill|man|woman|girl|boy|building|one|bird|box),
    (go|went|get|live|stay|sit|stand|put it|up|over|from) =there, (.) behind you (.),
    (.) look (over), (.) see (that), (.) that s (it .), (.) that =is|=s (my|the|our|his|her),
    (.) look (a|an|there|at the), (a|the|@own|with a) gun|pistol|rifle, aim (@det|it|@own),
    (at) gunpoint, (at|under|behind|see) =those (*), (.) =that (one),
    -pointed (@body|hat|cap|stick), -point/noun, -(@very) pointed
  shrug: >-
    shrug, perhaps, maybe, no idea, don't know, didn't know, doesn't know, dunno, do not know,
    nobody knows, no one knows, puzzled, confused, confusing, perplexed, bewildered, baffled,
    unsure, uncertain, not sure, not have * idea, don|didn't understand, do not understand,
    (.) why (.), (.) but why|how, (.) why not (.), (.) how come, mystery, (.) what happen (.),
    what can|shall|should|could|will @subject do (.), what to do,
    (i|we) don't know|understand|care, (.) where did|could @subject go,
    (i|we m|am|are|re) not sure, (i|we do) not know|understand,
    not the least|faintest|slightest idea, what s|is wrong, what s|is the matter,
    what s|is going on, aren|isn|wasn|weren't sure|certain, not certain, unclear, unknown, doubt,
    possibly, somehow, (i|we) guess (.), or something, who could|can (that|it), how is it possible,
    how can|could (that|this|it), can't help it, no clue, uncertainty, mysterious, confusion,
    (.) huh (.), (i|we|you) can't tell|decide, (.) i suppose (.), (or) whatever,
    it is|s hard to say|know|tell, (.) like what, (i|we) have no idea|clue, no one knew,
    nobody knew, did not know, (@subject) do|does|did not know, knew|know nothing, (.) what (.),
    (.) where|how|who (.), =strange (.), (@be|@very) weird|odd, (.) what @be (that|it|this .),
    (") who @be (that|it|this|there .), what the heck|hell, can't complain,
    if you want|like|prefer, either way, who can say|tell, beats me, goodness knows,
    for some reason, i wonder (.), i m not certain, hard to say, no telling,
    neither here nor there, puzzling, baffling, bizarre, peculiar, (.) eh (.), apparently,
    supposedly, what will|shall|can|should|do i|we do, =might (be), (.) who knows,
    (but|and) who knows, (to) guess (.), casually, who knows, (.) duh, what s up, anyone s guess,
    hard to tell|know, (.) well i (don|guess), no particular, wondered (what|why|where|how|who|if),
    at random, randomly, (@be) up to (them|him|her), probably (.), or whatever,
    (.) what (now|next|else .), (.) why (me|would|should), (.) how (should|would|could i),
    ambiguous, vague, indecisive, -(.) why (of)
  think: >-
    think, thought, thoughtful, thoughtfully, wonder/verb, ponder, consider, imagine, imagination,
    remember, suppose, guess, muse/verb, meditate, hmm, hmmm, curious, recall, daydream,
    make up @own mind, scratch @own head, figure out, let me see (.), riddle, puzzle/noun,
    understand (why|how), learn (about|how|that), believe (that), mind/noun, cognition, memory,
    intelligence, intelligent, knowledge, hypothesis, reasoning, reflect (on), contemplate,
    consciousness, logic, understanding, (.) let s see (.), (.) what should|shall i, suspect/verb,
    brain, remembered, learn/verb, wisdom, (@own) mind, (a|the|@very|@be|@adjective) wise, clever,
    smart, interesting, (i|we) believe, (.) let me think, (i) am|m thinking, considering (.),
    mentally, make sense of, (@subject) knew (.), (i|we) know (that|how|what|why|it),
    question (whether|why|how), plan/verb (.), decide (to|that), decided, (a|the|@own) decision,
    reason/verb (that), reckon, brainstorm, mull, deliberate/verb, dream up,
    picture (this|yourself|it), visualise, visualize, envision, fantasize|fantasise,
    (@own) thoughts, mindset, attitude, perspective, point of view, remind, reminded,
    recognise|recognize, (@be) aware (of|that), knew (that|how|what|it|he|she|they),
    (to) know (how|what|why|more), comprehend, grasp (the idea|concept), philosopher,
    concentrate (.), concentration, memorise|memorize, interpret, estimate/verb, assume,
    assumption, (the|a) theory, curiosity, (to) think, (@subject) believe|believed,
    figure (that|i|it), (.) let s think, (.) well (let), puzzle over, (a) thought, (the) concept,
    (the) notion, (an) opinion, (to) learn, (i|we) remember, analysis, logical, rational,
    psychology, (@own) imagination, reflect/verb (.), (@be) lost in thought, rack @own brain,
    (.) hm (.), -considering (@det|how), -(. i) suppose|guess|think (.),
    -(@be|not) supposed|considered, -(@own) mind (you), -(you|t|never) mind,
    -(nutrition|price|time|other) wise, -smart (phone|dress|clothes|suit), -(do you) think (you),
    -(second) thought
  idea: >-
    idea, aha, eureka, realise, realize, (a|clever|good) plan (.), have a plan,
    (.) i know (what|how), (.) i|ve got it (.), invent, invention, solve, solution (to),
    inspiration, genius, dawn on|upon (@object), insight, creative, creativity, breakthrough,
    (the) answer|solution (is), occur to (@object), figure it out, work it out, (.) ah (.),
    (.) i have it (.), (.) i knew it, (the) trick (is), (.) oh i see, it hit me, light bulb moment,
    come up with, think of (a|an|something), thought of (a|an|something), (a|the) brainwave,
    (a|the) secret (is|to|of), figured out, worked out (that|how), (now i) understand,
    -(no|bad|any) idea, -idea (of|that)
  forget: >-
    forget, forgot, forgotten, forgetful, oops, whoops, uh oh, mistake/noun, by accident,
    accidentally, can|couldn't remember, cannot remember, not remember, don't remember, silly me,
    slip @own mind, (i|we) can|don't remember, (.) oh no i, mess|screw up, (.) my bad (.),
    left (@own * at|behind), aren|haven|didn t you forget, -make no mistake, -forget (about|it)
  wish: >-
    wish, hope, hopeful, hopefully, pray, prayer, fingers crossed, good luck, yearn,
    longed|longing (for|to), dream (of being|becoming), (really|badly|always) want,
    (i|we) would|d love, (i|we) want (to be), desire/noun, bless, longing, (@own) dream,
    if only (@subject), want (so|very much), wanted (to be|become|have), ambition, aspire,
    (@own) goal (is|was), dream (about|of), if only, (@be) dying (for), crave,
    (.) god (willing|help|bless), (.) oh god|lord, (the) gods (.), blessing, (.) best wishes,
    (.) all the best, optimistic, optimism, -(.) pray (tell), -(as you) wish, -wish (to)
  look: >-
    look/verb, stare, gaze, glance, peep, peek, peer/verb, squint, espy, spot/verb (@det|@object),
    notice/verb, glimpse, beheld, eyed, catch sight, take|have a look, take|have a * look,
    open @own eye, lookout, take a peek, watch/verb, keep watch, (.) look (.),
    (@subject|and|to) look (.), saw/verb,
    =see|sees|seeing (@det|him|her|them|it|something|anything|someone|anyone|many|two|three|all|what|who|where),
    (can|could|you) =see (.), (@subject|to|and) observe (@det|them|it), spy (on|@det),
    (to) see (if|whether), saw (that @det|@subject), (a|the) view (from),
    (to|and|can|could|will|ll|you|i|we) =see (the|a|an|it|them|how|that the), (the) view (.),
    (a) lookout, survey (@det), witness/verb, scenery, sightseeing,
    -look (like|as|alike|after|exactly|almost|no|different|@very|@adjective|@feeling),
    -look (just like|as), -look (forward to), -look (to me|be), -look (the same),
    -look (a bit|little), -look (much|more|most|less|well|better), -(@adjective) looking,
    -(it|that|which) look, -watch (tv|television|movies|videos), -watch (a movie|film),
    -(not) watch, -look (.), -(come|go and|to) see, -see (@det * as), -see (a|the doctor|dentist),
    -look (at * closely|carefully), -(@det|new|@adjective) look, -look (up to), -look (into),
    -(bird) watching, -=saw (to it), -watch (@own weight|step|language|mouth),
    -saw (@det|its|their value|worth|potential|point|need|importance|chance),
    -look through (@det|some magazine|book|paper|page|file|note)
  listen: >-
    listen, hear, heard, overhear, overheard, hark, hearken, eavesdrop, prick up @own ear,
    (a|that|strange|what) sound/noun, (a|that|strange) noise, echo, rustle, (the|a) sound (of),
    (a|the) voice (.), (.) what was that, (a|the|that|@adjective) sound (.),
    (the|a|@own) voice (said|from|of|called|came), (.) pardon (.), footsteps, ears (open),
    hearing (.), (can you) hear, pay attention (to), audible, (.) say again, (a|the) ringtone,
    -hear (of|about|from), -(would|did|will not) listen
  speak: >-
    speak, say, said, tell, told, talk, ask, answer/verb, reply, mutter, mumble, stammer, explain,
    remark/verb, declare, announce, speech, spoke, spoken, chat, chatter, inquire, enquire, retort,
    conversation, recite, discuss, describe, gossip, communicate, communication, mention,
    interview, debate, (tell a) story, inform, mention/verb, report/verb (to|that), respond,
    narrate, retell, persuade, convince, advise, (a) message (.), pronounce, blurt, -answer (for),
    -(can|could) tell (.), -(let s) say, -(can|could) tell (that|by|from|which|whether),
    -(needless to) say, -(this|that being) said, -(that) said (.), -(having) said,
    -(@be) said (to)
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
    (@subject) called (.), whoop, yelp, howl, call (out), called out, proclaim,
    call/verb (for help), (.) hey you, (.) oi|oy (.), (.) yoo hoo, announce (loudly),
    cheer (for|on), (the) screams|shouts|cries (of), scream (for|out), roar (at), bark (orders|at),
    -(@be) called, -call (@object @det), -shout (out to), -(a) shout (out)
  sing: >-
    sing, sang, sung, song, singer, hum, chant, carol, lullaby, melody, tune/noun, warble, choir,
    la la, karaoke, duet, (the) chorus (of), -(in) chorus, -(.) hum (.)
  laugh: >-
    laugh, laughter, laughingly, giggle, chuckle, chortle, cackle, snicker, snigger, titter,
    guffaw, joke, jest, funny, hilarious, amused, mock/verb, jeer, tease, tickle, make fun, ha ha,
    haha, hee hee, ho ho, burst|roar out|into|with laugh|laughter, mocking, clown, hee hee hee,
    tee hee, ha ha ha, -(smell|taste|feel) funny
  cry: >-
    cry/verb, weep, wept, sob, tears/noun, teardrop, tearful, tearfully, wail, whimper, whine, sniffle,
    lament, (a|big|single) tear, (.) tears, burst into tears, boo hoo, tears (roll|run|fall|stream|in)
  happy: >-
    happy, happily, happiness, glad, gladly, joy, joyful, joyfully, joyous, delight, delighted,
    pleased, cheerful, cheerfully, merry, merrily, rejoice, jolly, glee, gleefully, gaily,
    overjoyed, contented, contentedly, enjoy, cheer up, fun, pleasure,
    nice|lovely|beautiful|wonderful day|weather|morning, (@be|feel) great|wonderful (today),
    good|great time, (so) good to (be|see), (@own) eye light up, yahoo, blissful, delightful,
    content (.), thrill/noun, smiley, sunny (mood|smile), good mood, high spirits, (a) treat (.),
    wonderful time, enjoyable, pleasant, festive, (.) oh good, carefree, -(the) delights
  excited: >-
    excited, exciting, excitement, excitedly, thrilled, thrilling, eager, eagerly,
    can|couldn't wait, cannot wait, (could) not wait, can|could hardly wait, look forward (to),
    yippee, whee, wheee, enthusiastic, jump for|with joy, (i|we) can't wait, (.) go for it,
    (.) let s do it|this, (.) you can do it, adventure, (.) oh boy, enthusiasm, energetic,
    raring to go, (.) woo hoo, hooked, buzzing (with), ecstatic, exhilarating, (the|@own) big day,
    (@be) psyched|pumped|stoked, (i|we) can hardly wait, (.) here (it|they come), (.) woo (.),
    (.) wee (.), (@own) heart leap, bursting with (joy|excitement), (@be) dying to, (.) oh . boy,
    -excited (state|electron|atom)
  win: >-
    win, won, winner, victory, victorious, triumph, triumphant, triumphantly, champion, hooray,
    hurray, hurrah, yay, woohoo, celebrate, celebration, cheer, prize, trophy, medal, succeed,
    success, (i|we|you) did it (.), score a goal, (.) goal (.), congratulations, congratulate,
    happy birthday, (a|birthday) party, defeat/verb, (an|the) award, achieve, achievement,
    (@be) first (place|prize), overcome, overcame, conquer, -=won (t), -cheer (* up),
    -(a|the|most) celebrated
  sad: >-
    sad, sadly, sadness, unhappy, unhappily, sorrow, sorrowful, sorrowfully, grief, grieve,
    miserable, miserably, misery, glum, lonely, mourn, mournful, mournfully, sigh, alas, despair,
    disappointed, disappointment, heartbroken, wretched, woe, woeful, downcast, dejected,
    downhearted, forlorn, melancholy, dismay, depressed, unfortunately, tragic, tragedy, not happy,
    (@feel|@very) upset, all alone, broken heart, break @own heart,
    miss (@own friend|mother|father|family|home), died, passed away, what a pity|shame,
    too bad (.), (.) poor (*), give up (.), hang @own head, (feel) sorry|bad|blue,
    (i|we|will|ll|really) miss (you|him|her|them|home), woebegone, lost hope, hopeless, helpless,
    (@be) dead (.), (@be) killed, homesick, long face, heavy heart, (@own) heart sink, gloomily,
    (feel|look) gloomy, grieving, mourning, heartache, sorrows, low spirits, dismal, pitiful,
    pity/verb, regretfully, ruined (.), lost everything, (@be) left alone, abandoned, bullied,
    neglected, dying, death (of), funeral, (a) shame (.), (@be|lay) damaged|ruined|destroyed (.),
    (i|we) miss, gloom, gloomy, (@own) face fall, down in the dumps, (.) poor (me|thing),
    (@be|all) alone (.), lonesome, loneliness, hurt @own feelings, let down, (@be) heartbroken,
    crestfallen, sadder, (a) loss (.), sorry for (@self|him|her|them), (a) pity, depression,
    (@be) crushed (.), lose heart, (@be) discouraged, demoralised|demoralized, -(come to) grief
  angry: >-
    angry, angrily, anger, furious, furiously, fury, rage/noun, enraged, wrath,
    (@feel|@very) mad|cross, crossly, annoyed, annoying, vexed, indignant, indignantly, quarrel,
    frown, scowl, glare/verb, grumble, grumpy, grumpily, sulk, sulky, irritated, outraged,
    exasperated, frustrated, frustrating, tantrum, complain, lose @own temper, stamp @own foot,
    not fair, unfair, (") growled|snarled|snapped, (" *) growled|snarled|snapped,
    (" the *) snapped, vexation, sulkily, curse/verb (.), (.) darn, irritating,
    (.) argh|aargh|grr (.), resent, jealous, (.) stop it (.), (you will|you) dare,
    drive (me|him|her) crazy|mad|nuts, (@be) sick and tired, stupid, idiot, fool (.),
    argue (with|about|over|and), (to|and|they|kept|stop|started|began) argue,
    (an|big) argument (.), fume, seethe, livid, irate, infuriate, grouchy, cranky, moody,
    (in a) huff, bad mood|temper, bad tempered, storm off|out, stomp off, snap (at), revenge,
    grudge, hmph, humph, insult/verb, sternly, harshly, offended, menacingly, taunt,
    -cross (examine)
  afraid: >-
    afraid, fear, fearful, fearfully, fright, frighten, frightened, frightening, scare, scared,
    scary, terror, terrify, terrified, terrifying, tremble, shudder, panic, alarmed, dread, horror,
    horrified, coward, cowardly, cower, nightmare, creepy, eek, shake with|in fear|fright, timid,
    timidly, horrifying, petrified, flinch, cringe, quiver with fear, tuck @own tail, tail between,
    (.) yikes|aaah|aah|aaaah (.), phobia, hid in fear, shiver with fear, scream in fear,
    brace @self, brace (for), terrifyingly, -scare crow, -(i am|m) afraid (@subject|not|so|that),
    -(ground|earth|leaf) tremble, -(leaf|ground|earth|wall|house) tremble,
    -(i am|m) afraid (there|it|that|the|we|you), -(* . i m) afraid (.),
    -horror (book|film|movie|story)
  worried: >-
    worry, worried, worrying, nervous, nervously, anxious, anxiously, anxiety, uneasy, troubled,
    fret, stressed, stressful, oh dear|no, dear me, (in|big) trouble, (@very) concerned,
    stress/noun, concern/noun, crisis, overwhelmed, tense (.), (.) uh oh (.), oh . dear, restless,
    restlessness, unease, uncomfortable, panicked, distress, distressed, troubling, (what a) mess,
    in a fix, desperate, desperately, (@be) at a loss, frantic, frantically, fidget, -anxious (to),
    -nervous (system), -(no) problem
  surprised: >-
    surprised, surprise, surprising, surprisingly, astonish, astonished, astonishment, amaze,
    amazed, amazement, astound, startle, startled, gasp, shocked, stunned, wow, whoa, suddenly,
    unexpected, all of a sudden, (.) all at once, (and|when|then) all at once, oh my, my goodness,
    gosh, unbelievable, incredible, can|couldn't believe, (could) not believe, cannot believe,
    (.) oh|ooh ("), (i|we) can't believe, (.) really (.), out of nowhere, eyes bulge|widen|pop,
    eyes grow|go|open wide, jaw drop, (.) what a (*), oh my god|gosh|goodness, no kidding,
    you are|re kidding, remarkable, extraordinary, miracle, believe it or not, shocking,
    (.) lo and behold, (.) oh (.), (.) ooh|oooh|ohh (.), (are) you crazy|nuts|serious, strangely,
    (in) awe, (.) gee|goodness|heavens (.), (@be) speechless, insane, (@be) crazy|nuts (.),
    (.) already (.), (back|here|done|over) already (.), (.) what (did you say), (.) no way (.),
    (.) oh ho, (.) aiyo|ayyo|arre|arrey|haibo|yoh|eish (.), taken aback, dumbfounded,
    flabbergasted, awestruck, wide eyed, (to @own) surprise, (.) seriously (.), (.) just then,
    (.) at that moment, (could|couldn t) believe @own eye|ear, (.) guess what, (.) my my,
    (.) good heavens|grief|gracious, stared in (amazement|disbelief|wonder), disbelief,
    mind blowing, holy cow|moly|smoke|smokes, -gasp (for)
  shy: >-
    shy, shyly, bashful, embarrass, embarrassed, embarrassing, embarrassment, ashamed, shame/noun,
    awkward, sheepish, sheepishly, guilty, blush/verb, hesitate, hesitant, hesitantly, awkwardly,
    -(a|what a) shame
  bored: >-
    bored, boring, boredom, tedious, (@feel|@very) dull, nothing to do (.), fed up, tired|sick of,
    lazily, idle, (@be) doing nothing, ho hum, the same old
  disgust: >-
    disgust, disgusting, disgusted, yuck, yucky, ugh, eww, ew, (@be|@very) gross, dirty, filthy,
    stink, stank, stinky, smelly, stench, rotten, nasty, slimy, revolting, muddy, messy, mess/noun,
    poo, dung, smell bad|awful|terrible|horrible, bad|awful|terrible|horrible smell, mouldy, moldy,
    garbage, rubbish, trash, sewage, germ, pollution, polluted, ugly, spoiled (milk|food), sour,
    (.) phooey, hate, dislike, (weird|bad|awful|funny|strange|horrible) taste,
    taste (weird|bad|awful|funny|horrible), vile, foul, repulsive, greasy, mucky, grubby, stale,
    (.) bleh|blech|yuk (.), bitter (flavor|flavour|taste), bitterness, -dirty (trick|word)
  relief: >-
    relief, relieved, phew, whew, at last, relaxed, thank goodness|god|heaven, luckily,
    fortunately, thankfully, (@be) safe (.), safe and sound, feel better, sigh of|with relief,
    feel much|so|far better, feel a lot better, at ease, cured, healed, recover (.), recovered,
    survive (.), survived, safely (.), (@be) saved (.), -relief (from|effort|fund)
  proud: >-
    proud, proudly, pride, boast, boastful, boastfully, brag, strut, vanity, conceited, haughty,
    haughtily, swagger, show off, puff out @own chest, (@very|@be|a|the) vain, confident, arrogant,
    (am|m the) best, scornful, scornfully, (i @be the) strongest|greatest|biggest|fastest|king,
    (all) by myself, (i|he|she @be the) most (important|beautiful|powerful|clever),
    (i|he|she had|have|has the) most (important),
    (i @be) better|stronger|faster|bigger|smarter (than), (i) can do (it|anything|that), dignity,
    smug, smugly, self esteem, confidence, confidently, prestige, hold @own head high, stand tall,
    (i @be the) fastest|cleverest|smartest|winner|boss|champion, -pride (of lion)
  love: >-
    love, beloved, loving, lovingly, fall in love, adore, darling, sweetheart, fond, fondly,
    affection, cherish, tenderly, (my) dear, favourite, favorite,
    (i|we|he|she|they|really) =like|likes|liked (@det|@object|to), (really) =like, =likes, liked,
    kindness, compassion, passionate, (@be|@very) moved|touched (.), heartfelt, (@very|a) kind (.),
    caring, sweetie, romantic, marry, wedding, care about (@object|@det|each),
    care for (him|her|them|each|@own), (@be|feel) true (to), from the heart, dearly, devoted,
    (@own) soul, kind hearted, sweet (of you), soulmate, sentimental, sacred, (the|a) soul, souls,
    heal/verb, compassionate, humane, (@own) spirit, -(would|d) like|love
  hug: >-
    hug, embrace, cuddle, snuggle, arms around|round, hold @object close,
    take care of (@object|@own), look after (@object|@own), protect (@object|@own|@det),
    shelter/verb (@object), keep @object safe|warm, nurture, wrap (@own arms), (@own) doll|teddy,
    teddy bear, keep (@object) safe, protect, protection, safeguard, care for, (in|into @own) arms,
    comforting, cosy, cozy, snug, cradle (@object), hold (@object) tight|tightly
  kiss: kiss, smooch, blow a kiss, blow * a kiss, mwah
  beg: beg, plead, implore, beseech, besought, entreat, mercy, beggar, -beg (@own pardon), -beg (the question)
  please: >-
    =please, (.) may i, (.) can|could i (have|please|borrow), (.) could|would you (kindly|mind),
    politely, request/verb, (.) would|do you mind, (.) can|could you help, (a) favour|favor,
    need @own help, need some help, (i|we) need help,
    -(if|as|wherever|whatever|whenever you) please, -(to) please
  sorry: >-
    sorry, apologise, apologize, apology, forgive, forgave, forgiveness, pardon, excuse me, regret,
    my fault, (feel|felt) terrible|awful|bad (about), remorse, repent, (.) my mistake,
    (.) i was wrong, (.) i m|am afraid (@subject|there), (* .) i m|am afraid (.)
  wait: >-
    (.) wait, (please|just) wait, (.) hold|hang on (.), just a moment|minute|second,
    (.) one moment|minute|second (.), (be) patient, not so fast, (.) just a sec|second,
    in a minute (.), not yet, delay, postpone, wait a moment|minute|second|bit|sec, (.) hold (.),
    (.) one sec, (.) stand by, bear with me|us, (.) give me a minute|moment|second, hold on (.),
    hold on (a|one|just)
  stop: >-
    stop/verb, halt, cease, pause/verb, stand still, standstill, (.) enough (.), that is|s enough,
    (.) freeze (.), (to a) stop, block @own|the way|path|road, stay there|still|back|away,
    keep out|away, prevent, (.) hold it (.), (.) cut it out, (.) knock it off, quit, interrupt,
    resist, (.) stay (.), (.) don't move, block/verb (@det|@object), (@be|s) enough (.),
    enough (of|with), no more (of), put an end (to), hold back, ban/verb, (@be) blocked, shut down,
    cut off (.), freeze (in), (@subject) froze, dead end, (.) whoa (there), imprison,
    lock @object up, obstacle, (lie|sit|keep|hold|stay|perfectly|completely) still, motionless,
    immobile, block (.), -(bus) stop, -(next|last|first|the|a|its) =stop|stops, -stop (by|over)
  go: >-
    let s|us go, off @subject go, (.) go (.), (.) go (and|to|home|on|ahead|now|get),
    went|goes|go (to @det|school|town|market|work|visit|see), (must|can|to) go (.),
    going (to @det|school|town|market), set off|out, (@be|m) leaving, depart, travel/verb, journey,
    went (.), went (and|for|there|from), (@move) away, head off, (@det *) =left (.),
    (@subject|and) =left (.), (i|we) have|got|need to go, head/verb (to|for|home|out|back),
    gotta go, move along, take off (.), (.) away (@subject|with), visit/verb (@det|@own),
    (.) off to, go|went (along|towards|with), send (@object to|home), send (@det * to|home),
    (a|@own) trip (to), (a|@own) trip (.), =leave|leaving (.),
    =leave|leaves|left|leaving (home|for),
    =leave|leaves|left|leaving (the house|village|room|city|town), went|goes (to|towards),
    go away|home, went off, let you|him|her|them|us go, go @own way|ways, move away,
    (@subject) moved (to), let s|us leave, let s|us get out, set of (to|for|with|on),
    (@be) off (to), (@be) off (.), on @own way, went on (@own way), (time to) go|leave,
    went (to|back to|out to), go ahead (and), hit the road, (i|we) ll go,
    (will|ll|should|shall we) go (to|there|and|now),
    (@subject|and) =left (the|for|to|home|with|at|early|@own), -(@be) left, -went (on to),
    -(turn|go|look|keep) =left, -(down|up|out|in) went, -(alarm|clock|bomb|light) go,
    -go (to sleep|bed|waste|show), -(it|that|this|which) go, -let s|us go (over|through)
  come: >-
    =come here|closer|forward, (.) =come (.),
    (.) =come (and|to|with|let|see|sit|on|in|along|back|over|inside), (please|must|now|so) =come,
    (can|could|will|would you) =come, =come to me|us, beckon, invite, join us|me,
    gather round|around, call (@det * over), call @object over|in, call the others, summon,
    bring (it|them|him|her here), call (all|together),
    call (@det meeting|animals|people|villagers|children), recruit
  meet: >-
    meet, met, shake hand, handshake, friendship, friendly, befriend, introduce (@object|myself),
    make peace, (nice|pleased|glad to) meet you, (a) deal (.),
    (good|best|new|become|became|be|make|were|are|close|true|great|two|a) friend,
    -meet (@det need|standard|requirement|demand), -(@det) meeting, -meeting (.)
  good: >-
    well done, good job|work|boy|girl, great job|work, (@be|@very) good|great|nice|fine (.),
    (.) good|great|nice|cool (.), very good, perfect, excellent, fantastic, brilliant, awesome,
    amazing, superb, terrific, bravo, (the) best, good|great idea|news, thumbs up, it work (.),
    sound good|great, (@very) nice, that is|s nice|good|great|better,
    (isn t that|it) amazing|great|cool, (@be|feel|look|taste|smell) good|great|fine, nothing beats,
    successful, outstanding, impressive, fabulous, (.) way to go, (.) good for you, (.) not bad,
    works (well), (that|it) feel good, (that s) cool|neat, (@be) worth it, there we go (.),
    (a|very) good (idea|thing|job|way|friend|time|one|choice|question),
    (a) great (idea|job|way|time|day|choice|question|place|game|friend), (@be|very) convenient,
    super (.), (it|that) fits|suits (well|you|me), good taste, (@be) a bargain, high quality,
    sounds interesting|ideal|perfect|lovely|fun, better (.), (@be) lucky, lucky (you|me|day),
    clean and tidy, praise/verb, deserve, healthy (.), (very) effective|useful|helpful, worth (it),
    valuable, reliable, talented, (@be) proper, (@be) comfortable (.), popular, good bet,
    (@be) good (for|at|to), (@be) fine (with), (@be) great (for|at|to),
    (sounds|that s) perfect|fine|wonderful, ideal, (@be) helpful|useful, benefit/noun,
    positive (*), (@be) well (.), (do|did|doing|work|went|go) well, (do|did|doing very) well,
    (@be) the right (one|thing|choice|way|size), just right, fortunate, (a) =good (*),
    (a|the) =great (*), -(@own) best, -best (friend), -(a) great (deal|many),
    -(a) good (deal|many|while), -(a) good (long), -(a) good (many|deal|while|few|long),
    -(a|the) great (many|deal|number|amount)
  bad: >-
    bad, badly, worse, worst, wrong, terrible, awful, horrible, dreadful, wicked, evil, cruel,
    rude, (@be|@very) mean (.), selfish, useless, fail, failure, not good, no good, thumbs down,
    ruin/verb, disaster, harmful, poorly, (@be) no use, lousy, (it|that|this) sucks, unjust,
    injustice, (a) lie (.), liar, cheat/verb, unlucky, bad luck, unkind, unpleasant, dishonest,
    broken promise, waste (.), corrupt, wasteful, disappointing, (@very) poor (quality|service),
    (a) mistake (.), (the) worst, (a) flaw, (a) fault (.), nasty (*), unhealthy, (a) waste (of),
    damage/noun, harm/noun, terribly (.), (go|went|gone) wrong, inferior, drawback, downside,
    -(want *) badly, -(i m|am) wrong, -(what s|is) wrong,
    -(the|a) wrong (number|extension|turn|way|room), -(an) awful (lot),
    -(feel|felt) terrible|awful|bad (about),
    -terrible|awful|horrible|bad (pain|headache|cold|cough|toothache|fever)
  careful: >-
    careful, (.) watch|look out, beware, danger, dangerous, warn, warning, caution, cautious,
    risky, unsafe, poisonous, toxic, mind your|the (step|head|gap), watch your step, (.) be aware,
    (.) mind (you), risk, hazard, threat, you will|ll see (.), deadly,
    (.) don't spill|touch|drop|fall, (.) carefully, (very) carefully, watch out, look out (.),
    =be safe|gentle, sharp (knife|edge), handle with care, (.) steady (.), precaution, be wary,
    wary, suspicious, alert (.), on guard, (.) never (touch|go|leave|put|use),
    take care (not|when|to), (.) don't (forget to|go|let|be too|try|ever), avoid (@det|*),
    (be) cautious, (a) trap (.), (@be) not safe, (a) warning, (@be) at risk, (in) danger,
    (.) make sure not, fragile, (.) easy does it, (.) mind (the|your), (@be) harmful,
    (a) threat (to), keep an eye (on)
  help: >-
    (.) help (.), save me|us, call|cry|shout|scream for help, (please|somebody|someone) help,
    trapped, (.) help me|us, (an) emergency (.),
    -help me|us (clean|fold|set|with|find|carry|to|do|make)
  give: >-
    give, gave, given, offer/verb, gift, hand/verb (@object|@det|over|out), lend, lent, bestow,
    (a|birthday|the|@own) present (.), (a|birthday) present (for|from), presents/noun, deliver,
    donate, serve (@object|@det|food|tea), bring (@object @det), here you are|go (.),
    this is for you, pass (me|him|her|us), feed (@det|@object), brought (@object|@det), contribute,
    (.) here (take|have), (.) would you like (some|a|an), reward, (.) take this|it|these (.),
    (.) try this|some, you decide|choose (.), brought|bring (a|some|another),
    sell (@det|it|them|@object), (can|may|could) i help you, (i|we) ll|will get (you),
    (let me) get (you), (would you) care for (some|a|an), treat (you|them), pay back,
    pass (the|it), (i|we) can offer, provide (you|them), (.) =have (a|one|another|some),
    provide (@det|food|water|us), hand (it|them over|back), (.) here s|is your, (.) this is yours,
    (.) help yourself, (a|the) present/noun, serve (it|them|with|hot|warm|immediately),
    contribution, charity, donation, grant/verb (@object|@det),
    -give (up|way|in|chase|birth|rise|heed|thanks|off), -give (* up|no), -give (@self),
    -offer (to), -(.) given, -give (a|an @deed), -give (a|an * @deed), -give (* a|an @deed),
    -give (@det beat|rhythm|talk|lecture|example), -give (@object a|the beat|rhythm),
    -(.) =have (a look|seat|try|good|nice|great|rest),
    -give (@det * call|warning|order|speech|name|chance|answer|reason|idea|impression|thought),
    -give (@det call|warning|order|speech|name|chance|answer|reason|idea|impression|thought),
    -give (@det * the works)
  take: >-
    accept (@det|it), fetch, collect, gather (@det|wood|firewood|food|fruit), borrow, take away,
    receive (@det), soak up, (to|and|go) get (some|it|them|water|food|@own),
    (can|could|may i) have (@det|some|one|two|it), (i|we) d like (a|an|some|two|one|the),
    (i|we) would like (a|an|some|two|one|the), (i|we) ll take|have (it|this|that|one|the|a),
    keep (it|them|the change), suck up, rake in, import/verb, absorb, withdraw, takes (what),
    take/verb (@det|it|them|one|from), (i|we) want (that|this|it), -take (@det @deed),
    -take (@det * @deed), -take (@object to|for|home|back|into|upon|a|so), -take (@det * to|home),
    -(it|that|this) take, -(it would|will|can) take, -(have|ve|s) get, -get (a little|bit|lot),
    -take (@det bus|train|road|path|taxi|seat|stairs), -get (@det @deed), -take (@det * for),
    -(have|ve) got, -take (@det medicine|medication|pill|pills|class|course|test|exam|look),
    -take (medicine|medication), -take (a|the * course|class|test|exam|lesson|train|bus),
    -take (@det * in),
    -take (a message|note|picture|photo|course|class|test|bus|taxi|train|chance|risk),
    -take (a lot|lots), -take (@det|one step), -take (@det * step), -take (some|@det fresh),
    -take (that|this of), -take (@det|some time|care|action|advice|effort|part),
    -take (@det temperature|pulse)
  hide: >-
    hide/verb, hid, hidden, conceal, crouch, lurk, disguise, take cover, ducked, hide and seek,
    peekaboo, camouflage, hiding place, (@be) covered up, cover up, under cover, out of view,
    sneak behind, stash, cover @own face|eye, (.) =duck (.), (to) =duck (.), (@be) invisible (.),
    (a) hideout, hole up, keep (it|this) secret, cover (@own), lie low, stow away, (out of) hiding,
    (a) mask
  tired: >-
    tired, tiring, sleepy, sleepily, yawn, drowsy, exhausted, exhausting, weary, wearily, worn out,
    fatigue, (@feel|@very) weak, sleepless, out of breath, (a) long day, burn|burnt|burned out,
    lazy, drained, knackered, fatigued, sluggishly, can't go on, wearisome, slump, droop, wilt,
    jet lag, jet lagged, slave away, overworked, rub @own eye (sleepily), heavy eyelids,
    (a) rest (.), run down (.), panting (and), huffing and puffing
  sleep: >-
    sleep, asleep, fall asleep, fall fast|sound asleep, take a nap, nap, doze, snooze, snore,
    slumber, (a) dream (.), bedtime, bed time, go to sleep|bed, (to|into|in) bed, hibernate, zzz,
    lie|lay down, rest/verb (.), rest/verb (under|in|for), take|have a rest, pillow,
    good night s sleep, oversleep, overslept, go to bed, (a) good night s rest,
    tuck (@object) in|into, curl up, dreamt, dreamed, dreaming, sweet dreams,
    (all|every) night (.), nighttime, (a|the|@own) blanket (.), (@own) bed (.), hibernation, dozy
  # Only an applause mark invites applause.
  applause: -applause
# No word cues these in a talk. The others take their words from talk_words.yaml, or else from here.
pantomime: >-
  point, look, shout, sing, laugh, cry, eat, sleep, run, walk, jump, fly, fall, sad, angry, afraid,
  surprised, bird, give, take, hide, drink, love, beg, sun, wind, tree, beast, water, hit, bow, kiss,
  hug, go, meet, help, flee, sneak, march, crawl, trip, sit, row, ride, drive, dance, swim, grab, lion,
  crocodile, chicken, dog, cat, elephant, monkey, snake, frog, fish, rabbit, mouse, cow, horse, duck,
  butterfly, insect, spider, tortoise, giraffe, owl, king, old, ghost, hat, dress, house, child, baby,
  wolf, bear, pig, deer, donkey, camel, tail, tummy, smile, play, shoo, scold, arrive, follow, pick_up,
  bathe, brush_teeth, cough, boat, bicycle
