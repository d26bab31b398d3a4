# The English words of each story label, model-written; docs/formats.md explains the entries.
# A word in its dictionary form matches all its inflections. Any other form matches only itself,
# as does a word after =.
# Brackets hold context, in which . is any pause and " is a quotation mark.
# A leading dash makes an exception.
format: 1
labels:
  wave: [
    hello, hi, hullo, hallo, howdy, greet, greeting, salute, goodbye, good bye, bye, farewell,
    adieu, goodnight, welcomed,
    'say hello|goodbye|goodnight|farewell', '(.) good morning|afternoon|evening|night|day',
    '(.) welcome',
    '-(a|the|big|huge|great|tidal|of|heat) =wave|waves', '(give a) wave', '(give * a) wave',
    '(with a) wave',
  ]
  bow: [
    curtsy, curtsey, kneel, knelt, obeisance, thank, thanks, grateful, gratefully, gratitude,
    '-bow (and arrow)', '-bow (and * arrow)', '-(the|red|pink|blue) =bow', '-bow (in * hair)',
    '-(.) thanks to',
  ]
  'yes': [
    yeah, yep, ok, aye, nod, agree, consent, okay,
    '(.) very well (.)', '(.) all right (.)', '(.) of course (.)', '(.) certainly|gladly (.)',
  ]
  'no': [
    '-no', nope, nay, certainly not, refuse, refusal, deny, disagree, forbid,
    '(.) no (.)', '(oh) no (.)', '(say) no (.)', '(.) no (thank)', '(.) never (.)',
    'shake|shook * head',
  ]
  point: [
    '-point', pointed, pointing, yonder, behold,
    'point (at|to|out|toward|towards|up|down)', '(i|we|you|they) point', '(he|she|it) points',
    '(. *) points',
    '(.) over there',
    '-(a|the|his|her|its|their|long|sharp|very) pointed', '-(the|a|this|that|no) point (*)',
    '-(. the|these|two) points',
    '-pointed (bill|beak|nose|ear|tooth|hat|cap|stick)',
  ]
  shrug: [
    perhaps, maybe, who knows, no idea, don't know, didn't know, doesn't know, dunno, puzzled,
    confused, perplexed, bewildered, baffled, unsure, uncertain, not sure, never mind,
    'not have * idea', 'not the least|faintest|slightest idea', '(do|did|does) not know',
    '(.) no matter (.)', '(.) oh well (.)',
  ]
  think: [
    thought, thoughtful, thoughtfully, wonder, ponder, consider, idea, imagine, remember, suppose,
    decide, guess, muse, meditate, realise, realize, hmm,
    'make up * mind', 'scratch * head',
    '-(no|a|the|of|with|in|much) wonder', '-considering (his|her|its|their|that|how)',
    '-(. i) suppose|guess (.)', '-(is|was|are|were|not) supposed', '-(is|was|are|were) considered',
  ]
  look: [
    see, saw, watch, stare, gaze, glance, peep, peek, peer, squint, spy, espy, spotted, search,
    notice, observe, glimpse, beheld, examine, inspect, eyed, catch sight,
    '-look (like|as|alike|after|exactly|almost|no)', '-look (just like|as)', '-look (forward to)',
    '-look (to me|be)', '-look (very|so|quite|too|rather|much|more|most|less|good|well|fine|better)',
    '-look (sad|happy|angry|afraid|tired|surprised|pleased|beautiful|delicious|pretty|lovely|nice)',
    '-look (strong|weak|big|small|old|young|ill|sick|strange|funny|silly|foolish|wise|ugly|worried)',
    '-(good|his|her|its|their|your|in) looks', '-(good|nice|fine|odd|strange|funny|fierce) looking',
    '-see (to it)',
    '-see (why|whether)', '-see (no good|reason|use)', '-(. you|i) see (.)', '-(let me) see (.)', '-seeing (that)',
    '-(take|took) notice', '-(take any|no|little) notice', '-(") observed', '-(" *) observed',
    '-(a|the) spotted', '-(a|his|her|my|gold|pocket) =watch', '-(a|the|his) saw',
  ]
  listen: [
    hear, heard, overhear, overheard, hark, hearken, eavesdrop,
    'prick up * ear',
  ]
  shout: [
    yell, scream, shriek, screech, exclaim, bellow, holler, bawl, cheer, hurrah, hooray, hurray,
    'call|cry out', 'call|cry for help', '(") cried|cries|called|calls|roared',
    '(" *) cried|cries|called|calls|roared', '(" the *) cried|cries|called|roared',
    'cried|cries|crying|called|calls|calling (")', 'cried|cries (aloud|loudly|to)',
    'called|calls|calling (to|loudly|after)', '(the|a|loud|great|his|her|their) =cry|cries',
    '-cheer up', '-cheer (* up)', '-(good) cheer',
  ]
  sing: [
    sang, sung, song, singer, hum, chant, carol, lullaby, melody, tune, warble, choir, chorus,
  ]
  laugh: [
    laughter, laughingly, giggle, chuckle, chortle, cackle, snicker, snigger, titter, guffaw, joke,
    jest, funny, amused, mock, mockingly, jeer, tease, make fun, ha ha, haha,
  ]
  cry: [
    weep, wept, sob, tears, teardrop, tearful, tearfully, wail, whimper, whine, sniffle, lament,
    moan, groan,
    '(a|big|single) tear', '(to) cry',
    '-(he|she|it) tears',
  ]
  eat: [
    ate, eaten, bite, nibble, munch, chew, gnaw, gobble, devour, swallowed, swallowing, feast, dine,
    dinner, supper, breakfast, lunch, meal, snack, picnic, food, feed, fed, taste, graze, hungry,
    hungrily, hunger, starve, appetite, browse, gorge, sup,
    '(to|will|would|could|and|ll) swallow', yum, yummy,
    '=bit (him|her|me|them|into|off|his|the)',
    '-fed up', '-(good|bad|poor) taste', '-(well) fed', '-(of|corn|oat) meal',
  ]
  sleep: [
    asleep, fall asleep, take a nap, sleepy, sleepily, nap, doze, snooze, snore, slumber, yawn,
    drowsy, tired, dream, bedtime, bed time,
    'fall fast|sound asleep', 'go to sleep|bed', '(to|into) bed',
    '-tired (of)',
  ]
  run: [
    runner, race, rush, dash, hurry, hasten, sprint, scamper, scurry, scuttle, scutter,
    gallop, trot, jog, flee, fled, chase, pursue, dart, bolted, sped, zoom,
    'take to * heel', 'scramble (away|off)',
    '-run (out of time|food|money|water|breath|milk|ideas|luck|patience)', '-run (dry|low|short)',
    '-(water|wine|milk|blood|tears|river|stream|brook|road|path) run', '-(human|long) race|run',
    '-race (of)', '-(his|her|our|their|your|my|whole) race', '-(the|of) rushes', '-rush|dash (of)',
    '-dash (to pieces)', '-bolted (the|it)', '-(heart|mind) race',
  ]
  walk: [
    stroll, march, wander, stride, strode, trudge, plod, tiptoe, step, stomp, amble, hike, roam,
    waddle, creep, crept, sneak, tramp, saunter, limped, limping, footstep, stalked, prowl,
    crawl, hobble, shuffle, toddle,
    'take a walk|stroll',
    '-(the|his|her|its|their|few|two|three|stone|of) steps', '-(in|of) march', '-step (on|upon)', '-(mind|thought|eye) wander',
    '-(shadow|darkness|night|cold|fear|smile) creep', '-(shadow|darkness|night *) creeping',
    '-step (mother|father|sister|brother|daughter|son)',
  ]
  jump: [
    leap, leapt, hop, skip, bounce, pounce, sprang, sprung, springing, bounded, bounding,
    '(to|did|would|could) spring', 'spring up|out',
  ]
  fly: [
    flew, flown, flight, soar, flutter, flap, glide, swoop, hover, flit,
    'take flight|wing',
    '-(a|the|little|some|of) =fly|flies', '-fly (into a rage|passion|temper|fury)',
    '-fly (into a * rage|passion|temper|fury|pieces)', '-(let) fly', '-(door|window|gate|time) fly',
    '-flight (of stairs|steps)', '-(put * to) flight', '-(put to) flight',
  ]
  fall: [
    fell, drop, tumble, topple, stumble, collapse, plunge, flop, tripped,
    '-(a|the|every|last|few|single|rain) =drop|drops', '-(the|last|this) =fall', '-(a|the) fallen',
    '-fall (ill|sick|silent|quiet|short|victim|prey|behind|due)', '-fall (in with)',
    '-fall (to work|thinking|talking|fighting|eating|quarreling|quarrelling)',
    '-fall (to me|him|her|us|them|you)', '-fall (upon him|her|them|us|me|you)', '-fall (out with)',
    '-fall (into a panic|rage|sleep|doze|habit)', '-fall (into a * panic|rage|sleep|doze|habit)',
    '-(night|darkness|evening|dusk|silence|eye|gaze|face) fall',
  ]
  big: [
    bigger, biggest, large, larger, largest, huge, enormous, giant, gigantic, immense, vast,
    massive, tall, taller, tallest, mighty, colossal, tremendous, towering,
    great big, '(a|the|his|her|its|their) great',
    '-(a|the) great (many|deal|while|number|show|hurry|friend|favourite|favorite|time|idea|day)',
    '-(a|the|his|her|its|their) great (joy|surprise|delight|fear|sorrow|relief|pleasure|rage|fright)',
    '-(a|the|his|her|its|their) great (deed|honor|honour|effort|success|pity|mistake|misfortune|noise)',
    '-(a|the|his|her|its|their) great (commotion|meeting|celebration|man|lady|king|lord|secret|love)',
    '-(a|the) great (in|of)', '-(a|the|his|her|its|their) greater|greatest',
    '-(at) large',
  ]
  small: [
    smaller, smallest, little, littlest, tiny, tiniest, wee, teeny, miniature, dwarf,
    '-little (later|while|longer|more|way|farther|further|closer|nearer|higher|better|time|too|of|bit|hope|did|to|or)',
    '-little (water|food|milk|money|help|sad|afraid|scared|frightened|tired|nervous)',
    '-little (chance|value|use|good|else|rest|sleep|doubt|attention|knew|thought|music|blood|salt|fun)',
    '-little (anxiously|nervously|sadly|shy|angry|cross|surprised|late|worried|faster|louder|bigger)',
    '-(a|very|so|too|but) little (.)', '-(a) little (and|when|but|as|at|in|on|before|after|from)',
    '-little by little',
  ]
  happy: [
    happier, happiest, happily, happiness, glad, gladly, joy, joyful, joyfully, joyous, delight,
    delighted, pleased, cheerful, cheerfully, merry, merrily, smile, grin, rejoice, jolly, glee, yay,
    gleefully, gaily, excited, excitement, excitedly, thrilled, overjoyed, contented, contentedly,
    enjoy, cheer up, celebrate,
    '-(the) delights',
  ]
  sad: [
    sadder, saddest, sadly, sadness, unhappy, unhappily, sorrow, sorrowful, sorrowfully, sorry,
    grief, grieve, miserable, miserably, misery, gloomy, gloomily, glum, lonely, mourn, mournful,
    mournfully, sigh, alas, despair, disappointed, disappointment, heartbroken, wretched, woe,
    woeful, woebegone, downcast, downhearted, dejected, forlorn, melancholy, dismay,
    '(so|very|feel|felt|look|looked|get) upset', '(be) upset (.)', '(be) upset (that|because|about|with|when)',
    '-(come to) grief',
  ]
  angry: [
    angrier, angrily, anger, furious, furiously, fury, rage, enraged, wrath, mad, crossly, annoyed,
    vexed, vexation, indignant, indignantly, scold, quarrel, argue, dispute, frown, scowl, glare,
    grumble, grumpy, grumpily, sulk, sulky, sulkily, irritated, argument, outraged, exasperated,
    '(very|so|was|quite) cross', 'lose * temper', 'stamp * foot', '(") growled|snarled|snapped',
    '(" *) growled|snarled|snapped', '(" the *) snapped',
    '-(storm|wind|fire|sea|battle|war|plague) rage', '-(gone|go|went|like) mad',
  ]
  afraid: [
    fear, fearful, fearfully, fright, frighten, frightened, scare, scared, scary, terror, terrify,
    terrified, tremble, shiver, shudder, panic, alarm, alarmed, dread, timid, timidly, nervous,
    nervously, anxious, anxiously, worry, worried, horror, horrified, coward, cowardly, cower,
    '-alarm (clock)', '-scare crow', '-anxious (to)', '-(i am|m) afraid (i|you|he|she|it|we|they|not|so)',
  ]
  surprised: [
    surprise, astonish, astonished, astonishment, amaze, amazed, amazement, astound, startle,
    startled, gasp, shocked, wow, suddenly, all of a sudden, '(.) all at once', '(and|when|then|until) all at once',
    '-amazing', '-gasp (for)',
  ]
  bird: [
    birdie, sparrow, crow, raven, rook, eagle, hawk, falcon, owl, dove, pigeon, robin, wren, finch,
    lark, nightingale, thrush, blackbird, bluebird, hummingbird, kingfisher, jackdaw, magpie, jay,
    cuckoo, parrot, peacock, swan, goose, gander, gosling, duck, duckling, hen, rooster, cock,
    cockerel, chick, chicken, turkey, stork, crane, heron, gull, seagull, puffin, penguin, ostrich,
    vulture, partridge, pheasant, quail, woodpecker, canary, starling, flamingo, pelican, fowl,
    wing, beak, feather, talon, nest, caw, chirp, cheep, tweet, twitter, quack, cluck, hoot,
    '(a|the|little) swallow',
    '-ducked|ducking', '-craned|craning', '-cocked|cocking', '-(he|she|it|they|and|i) dove',
    '-(scare) crow', '-(in|to|from) turkey',
  ]
  speak: [
    say, said, tell, told, talk, ask, answer, reply, whisper, mutter, murmur, mumble, stammer,
    explain, remark, declare, announce, utter, speech, spoke, spoken, chat, chatter, inquire,
    enquire, respond, retort, conversation, recite,
    '-(is|needless to) say', '-(in|an|with) utter', '-answer (for)', '-(can|could) tell (.)',
    '-(can|could) tell (that|by|from|which|whether)',
  ]
  give: [
    gave, given, offer, gift, handed, hand over, lend, lent, shared, sharing, bestow,
    '(a|birthday) present', '(to|will|would|ll|and|us|we) share', 'presented (him|her|them|me|us with)',
    '-give (up|way|in|chase|birth|rise|heed|thanks|permission|orders|notice|warning|advice)',
    '-give (* up|time|trouble|strength|leave|permission|no)', '-give (himself|herself|yourself|myself)',
    '-give (* a|an idea|chance|reason|fright|look|push|whack|lesson|blow|shock)',
    '-give (a * feast|party|ball|dinner|deal)', '-give (a feast|party|ball|dinner|thought)', '-offer (to)',
    '-give (a|an cry|shout|sigh|laugh|jump|leap|scream|yawn|roar|wave|bow|nod|shrug)',
    '-give (a|an * cry|shout|sigh|laugh|jump|leap|scream|yawn|roar)',
    '-(left|right|empty|single) handed',
  ]
  take: [
    '-take', grab, seize, snatch, grasp, clutch, catch, caught, steal, stole, stolen, pick up,
    picked, pluck, fetch, gather, collect,
    'take (the|a|an|some|one|two|this|that|these|it|them|his|her|my|your|their)',
    'take (hold|out|up|down|from|away|what)', 'take (off his|her|my|your|their|the)',
    '-take (a|an|the|some|one|his|her|my|your|their care|rest|look|step|breath|bath|bow|leap|jump|notice|time|leave)',
    '-take (a|an|the|some|one|his|her|my|your|their place|seat|turn|stand|fancy|liking|trouble|chance|road|path|train|life|sleep|advice)',
    '-take (a|an|the|his|her|their * breath|leap|look|step|time|bow|leave|stroll|walk|fancy|way)',
    '-take (it|her|them to|for|home|back|into|upon)', '-take (the * by surprise)',
    '-(it) take (a|an|some|one|two long|while|time|hour|day|week|year|minute)', '-(it would|will) take (*)', '-take (up with)', '-take (* by surprise)',
    '-(fear|fright|terror|panic|anger|rage) seize', '-seize (the|a|any|his|her chance|moment|opportunity)',
    '-catch (up|fire|cold)', '-catch (* attention|eye|breath|up|glimpse|cold)',
    '-(get|got) caught', '-caught (in)', '-gather (round|around|together|in|at)',
    '-(crowd|people|cloud|animal) gather', '-steal (away|into|out|up|off)',
  ]
  come: [
    came, arrive, approach, beckon,
    'draw near|nearer',
    '-come (true|of|about|undone|loose|apart)', '-come (to pass|be|grief|harm|nothing|mind|life|know|blows)',
    '-come (to a|an stop|halt|standstill|end|decision|agreement)', '-come (to a * end)', '-(how) come',
    '-come (up with)',
    '-(idea|thought|time|day|night|morning|evening|winter|spring|summer|autumn|end|turn|danger) come',
    '-(idea|thought|time|day|night|morning|evening|winter|spring|summer|autumn|end|turn|danger have|be|do) come',
    '-(days|years|time to) come', '-(the|his|her) coming',
  ]
  stop: [
    halt, cease, pause, stand still, standstill,
    '(.) wait', '(.) enough (.)', '(.) hold on (.)',
    '-(bus) stop',
  ]
  hide: [
    hid, hidden, conceal, crouch, lurk, disguise, take cover, ducked,
    '-(a|the|his|her|its|their|s|of) =hide|hides', '-(a|his|her|its *) =hide', '(let s) hide',
    '-hiding (place)',
  ]
  proud: [
    prouder, proudest, proudly, pride, boast, boastful, boastfully, brag, strut, vanity, conceited,
    haughty, haughtily, swagger, triumph, triumphant, triumphantly, show off,
    'puff out * chest', '(so|very|was|a|the) vain',
  ]
  drink: [
    drank, drunk, sip, gulp, thirst, thirsty, lap up, slurp, quench,
  ]
  love: [
    beloved, loving, lovingly, fall in love, adore, hug, embrace, kiss, cuddle, snuggle, darling,
    sweetheart, fond, fondly, affection, cherish, tenderly,
    '-fond (of)',
  ]
  beg: [
    plead, implore, beseech, besought, entreat, pray, mercy,
    '(.) please', 'please (.)', '(oh|so|but|do|you) please',
    '-(if|as|wherever|whatever|whenever you) please', '-(to) please (.)', '-(.) pray (tell)',
  ]
  sun: [
    sunshine, sunny, sunlight, sunbeam, sunrise, sunset, sunlit, dawn, daybreak,
    '-dawn (on|upon)',
  ]
  wind: [
    windy, breeze, gust, gale, storm, stormy, blizzard, tempest, hurricane, whirlwind, tornado,
    blast, blew, blown, blowing,
    '(to|will|would|and|ll|wind) blow',
    '-winding', '-wound', '-wind (up)', '-stormed', '-storm (of)', '-(kicks and) blows',
  ]
  tree: [
    forest, woods, woodland, grove, orchard, jungle, oak, pine, fir, elm, willow, birch, beech,
    maple, cedar, branch, bough, treetop, bush, thicket,
    '(the|a|dark|deep) wood',
    '-pined|pining',
  ]
  beast: [
    animal, lion, lioness, tiger, leopard, panther, wolf, fox, jackal, hyena, boar, dog, hound,
    crocodile, alligator, dragon, dinosaur, monster, ogre, troll, bears, roar, growl, snarl, claw,
    fang,
    '(a|the|big|little|small|huge|wee|brown|old|young|mr|papa|mama|baby|mother|father|polar|black|grizzly) bear',
    'bear (s|cub|said|was|had|came|went)',
    '-(he|she|it) bears', '-dogged', '-(hot) dog', '-(wind|fire|sea|river|crowd) roar', '-roar (with laughter)',
  ]
  water: [
    river, stream, brook, creek, lake, pond, pool, puddle, sea, ocean, waterfall, fountain, rain,
    raindrop, flood, swim, swam, swum, splash,
    '(a|the|big|huge|great) waves', '(huge|tidal) wave',
    '-(mouth|eye) water', '-streamed|streaming', '-(a) rain|flood|stream (of)',
  ]
  hit: [
    strike, struck, beat, beaten, knock, punch, slap, smack, whack, thump, bang, pound on, hammer,
    kick, smash, attack, fight, fought, chopped, chopping,
    '(a|the|one|heavy) blow',
    '-strike (up|terror|fear|twelve|midnight)', '-(clock|idea|thought|it|very) strike',
    '-(heart|sun|rain|wing) beat|thump',
  ]
  # Only an applause mark invites applause.
  applause: ['-applause']
# No word cues these in a talk. The others take their words from talk_words.yaml.
pantomime: [
  point, look, shout, sing, laugh, cry, eat, sleep, run, walk, jump, fly, fall, sad, angry, afraid,
  surprised, bird, give, take, hide, drink, love, beg, sun, wind, tree, beast, water, hit,
]
