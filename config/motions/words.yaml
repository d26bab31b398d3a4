# The English words of each story label; docs/stories.md explains the entries.
# A word in its dictionary form matches all its inflections. Any other form matches only itself.
# Brackets hold context, in which . is any pause and " is a quotation mark.
# A leading dash makes an exception.
format: 1
labels:
  wave: [
    hello, hi, hullo, hallo, howdy, greet, greeting, salute, goodbye, good bye, bye, farewell,
    adieu, goodnight, welcomed,
    'say hello|goodbye|goodnight|farewell', '(.) good morning|afternoon|evening|night|day',
    '(.) welcome',
    '-(a|the|big|huge|great|tidal|of|heat) wave|waves',
  ]
  bow: [
    curtsy, curtsey, kneel, knelt, obeisance, thank, thanks, grateful, gratefully, gratitude,
    '-bow (and arrow)', '-bow (and * arrow)', '-(the|red|pink|blue) bow', '-(.) thanks to',
  ]
  'yes': [
    yeah, yep, aye, nod, agree, consent, okay,
    '(.) very well (.)', '(.) all right (.)', '(.) of course (.)', '(.) certainly|gladly (.)',
  ]
  'no': [
    '-no', nope, nay, certainly not, refuse, refusal, deny, disagree, forbid,
    '(.) no (.)', '(oh) no (.)', '(say) no (.)', '(.) no (thank)', '(.) never (.)',
    'shake|shook * head',
  ]
  point: [
    '-point', pointed, pointing, yonder, behold,
    'point (at|to|out|toward|towards)', '(.) over there',
    '-(a|the|his|her|its|their|long|sharp) pointed', '-(the|a|this|that|no) point (at|to|out)',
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
    '-(no|a|the|of|with|in|much) wonder',
  ]
  look: [
    see, saw, watch, stare, gaze, glance, peep, peek, peer, squint, spy, espy, spotted, search,
    seek, sought, notice, observe, glimpse, beheld, examine, inspect, eyed, catch sight,
    '-look (like|as|alike|after)', '-look (very|so|quite|too|rather|much|more|good|well|fine)',
    '-look (sad|happy|angry|afraid|tired|surprised|pleased|beautiful|delicious)',
    '-(a|the) spotted', '-(. you) see (.)', '-see (to it)', '-(a|his|her|my|gold|pocket) watch',
    '-(a|the|his) saw',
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
    'called|calls|calling (to|loudly|after)', '(the|a|loud|great|his|her|their) cry|cries',
    '-cheer up', '-cheer (* up)',
  ]
  sing: [
    sang, sung, song, singer, hum, chant, carol, lullaby, melody, tune, warble, choir, chorus,
    music,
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
    hungrily, hunger, starve,
    '(to|will|would|could|and|ll) swallow',
    '-fed up',
  ]
  sleep: [
    asleep, fall asleep, take a nap, sleepy, sleepily, nap, doze, snooze, snore, slumber, yawn,
    drowsy, tired, weary, exhausted, dream, bedtime, bed time,
    'fall fast|sound asleep', 'go to sleep|bed', '(to|into) bed',
    '-tired|weary (of)',
  ]
  run: [
    runner, race, rush, dash, hurry, hasten, sprint, scamper, scurry, scuttle, scutter, scramble,
    gallop, trot, jog, flee, fled, chase, pursue, dart, bolted, sped,
    'take to * heel',
    '-run (out of time|food|money|water|breath)', '-run (dry|low|short)',
    '-(water|wine|milk|blood|tears|river|stream|brook|road|path) run', '-(human|long) race|run',
    '-race (of)', '-(the|of) rushes', '-dash (of)', '-bolted (the|it)', '-scrambled (egg)',
  ]
  walk: [
    stroll, march, wander, stride, strode, trudge, plod, tiptoe, step, stomp, amble, hike, roam,
    waddle, creep, crept, sneak, tramp, saunter, limp, footstep,
    'take a walk|stroll',
    '-steps', '-(in|of) march', '-step (mother|father|sister|brother|daughter|son)',
  ]
  jump: [
    leap, leapt, hop, skip, bounce, pounce, sprang, sprung, springing, bounded, bounding,
    '(to|did|would|could) spring', 'spring up|out',
  ]
  fly: [
    flew, flown, flight, soar, flutter, flap, glide, swoop, hover, flit,
    'take flight|wing',
    '-(a|the|little|some|of) fly|flies', '-fly (into a rage|passion|temper)',
    '-(door|window|gate|time) fly', '-flight (of stairs|steps)',
  ]
  fall: [
    fell, drop, tumble, topple, stumble, collapse, plunge, flop, tripped,
    '-(a|the|every|last|few|single|rain) drop|drops', '-(the|last|this) fall', '-(a|the) fallen',
    '-fall (ill|sick|silent|short|victim|to|in love)', '-fall (into a panic|rage|sleep)',
    '-(night|darkness|evening|silence|blow|eye|face) fall',
  ]
  big: [
    bigger, biggest, large, larger, largest, huge, enormous, giant, gigantic, immense, vast,
    massive, tall, taller, tallest, mighty, colossal, tremendous, towering,
    '(a|the|his|her|its|their) great',
    '-(a) great (many|deal|while|number|show|hurry|friend|favourite|favorite|time|idea|day)',
    '-(a|the|his|her|its|their) great (joy|surprise|delight|fear|sorrow|relief|pleasure)',
  ]
  small: [
    smaller, smallest, little, littlest, tiny, tiniest, wee, teeny, miniature, dwarf,
    '-little (later|while|longer|more|way|farther|further|closer|nearer|higher|better|time|too|of|bit|hope|did|to|or)',
    '-little (water|food|milk|money|help|sad|afraid|scared|frightened|tired|nervous)',
    '-(a|very|so|too|but) little (.)', '-little by little',
  ]
  happy: [
    happier, happiest, happily, happiness, glad, gladly, joy, joyful, joyfully, joyous, delight,
    delighted, pleased, cheerful, cheerfully, merry, merrily, smile, grin, rejoice, jolly, glee,
    gleefully, gaily, excited, excitement, excitedly, thrilled, overjoyed, contented, contentedly,
    enjoy, cheer up, celebrate,
  ]
  sad: [
    sadder, saddest, sadly, sadness, unhappy, unhappily, sorrow, sorrowful, sorrowfully, sorry,
    grief, grieve, miserable, miserably, misery, gloomy, gloomily, glum, lonely, mourn, mournful,
    mournfully, sigh, alas, despair, disappointed, disappointment, heartbroken, wretched, woe,
    '(was|so|very|feel|felt) upset',
  ]
  angry: [
    angrier, angrily, anger, furious, furiously, fury, rage, enraged, wrath, mad, crossly, annoyed,
    vexed, vexation, indignant, indignantly, scold, quarrel, argue, dispute, frown, scowl, glare,
    grumble, grumpy, grumpily, sulk, sulky, sulkily,
    '(very|so|was|quite) cross', 'lose * temper', 'stamp * foot', '(") growled|snarled|snapped',
    '(" *) growled|snarled|snapped', '(" the *) snapped',
  ]
  afraid: [
    fear, fearful, fearfully, fright, frighten, frightened, scare, scared, scary, terror, terrify,
    terrified, tremble, shiver, shudder, panic, alarm, alarmed, dread, timid, timidly, nervous,
    nervously, anxious, anxiously, worry, worried, horror, horrified, coward, cowardly, cower,
    '-alarm (clock)', '-scare crow',
  ]
  surprised: [
    surprise, astonish, astonished, astonishment, amaze, amazed, amazement, astound, startle,
    startled, gasp, shocked, wow, suddenly, all of a sudden, all at once,
    '-amazing',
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
    '-(scare) crow',
  ]
  speak: [
    say, said, tell, told, talk, ask, answer, reply, whisper, mutter, murmur, mumble, stammer,
    explain, remark, declare, announce, utter, speech, spoke, spoken, chat, chatter, inquire,
    enquire, respond, retort, conversation,
    '-(is|needless to) say', '-(in|an|with) utter',
  ]
  give: [
    gave, given, offer, gift, handed, hand over, lend, lent, share, bestow, reward, presented,
    '(a|the|birthday) present',
    '-give (up|way|in)', '-give (* up)',
    '-give (a|an cry|shout|sigh|laugh|jump|leap|scream|yawn|roar|wave|bow|nod|shrug)',
    '-give (a|an * cry|shout|sigh|laugh|jump|leap|scream|yawn|roar)',
    '-(left|right|empty|single) handed',
  ]
  take: [
    took, taken, grab, seize, snatch, grasp, clutch, catch, caught, steal, stole, stolen, pick up,
    picked, pluck, fetch, gather, collect,
    '-take (care|place|part|pity|heed|notice|time|turns|off|long|fright|advantage|shelter|refuge)',
    '-take (a|no|good|great|his|her|their care|rest|look|step|breath|bath|bow|leap|jump|notice|time|leave|place|seat|turn)',
    '-take (a * breath|leap|look|step|time|bow)',
    '-take (him|her|them|me|us|you to|for|home|back|into)', '-(it|would) take',
    '-take (* by surprise)', '-catch (up|fire|cold)', '-catch (* attention|eye|breath|up)',
    '-(get|got) caught', '-caught (in)', '-gather (round|around|together|in|at)',
    '-(crowd|people|cloud|animal) gather', '-steal (away|into|out|up|off)',
  ]
  come: [
    came, arrive, approach, beckon,
    'draw near|nearer',
    '-come (true|to pass)', '-come (to a|an stop|halt|standstill|end)',
    '-(idea|thought|time|day|night|morning|evening|winter|spring|summer|autumn) come',
  ]
  stop: [
    halt, wait, cease, pause, stand still, standstill,
    '(.) enough (.)', '(.) hold on (.)',
    '-(bus) stop',
  ]
  hide: [
    hid, hidden, conceal, crouch, lurk, disguise, take cover, ducked,
    '-(a|the|his|her|its|s) hide',
  ]
  proud: [
    prouder, proudest, proudly, pride, boast, boastful, boastfully, brag, strut, vanity, conceited,
    haughty, haughtily, scornful, scornfully, swagger, triumph, triumphant, triumphantly, show off,
    'puff out * chest', '(so|very|was|a|the) vain',
  ]
  drink: [
    drank, drunk, sip, gulp, thirst, thirsty, lap up, slurp, quench,
  ]
  love: [
    beloved, loving, lovingly, fall in love, adore, hug, embrace, kiss, cuddle, snuggle, darling,
    sweetheart, fond, fondly, affection, cherish, tenderly,
  ]
  beg: [
    plead, implore, beseech, besought, entreat, pray, beggar, mercy,
    '(.) please', 'please (.)', '(oh|so|but|do|you) please',
    '-(if|as you) please', '-(to) please (.)', '-(.) pray (tell)',
  ]
  sun: [
    sunshine, sunny, sunlight, sunbeam, sunrise, sunset, sunlit, dawn, daybreak,
    '-dawn (on|upon)',
  ]
  wind: [
    windy, breeze, gust, gale, storm, stormy, blizzard, tempest, hurricane, whirlwind, tornado,
    blast, blew, blown, blowing,
    '(to|will|would|and|ll|wind) blow',
    '-winding', '-wound', '-wind (up)', '-stormed',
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
    '-(he|she|it) bears', '-dogged', '-(wind|fire|sea|river|crowd) roar', '-roar (with laughter)',
  ]
  water: [
    river, stream, brook, creek, lake, pond, pool, puddle, sea, ocean, waterfall, fountain, rain,
    raindrop, flood, swim, swam, swum, splash,
    '(a|the|big|huge|great) waves', '(huge|tidal) wave',
    '-(mouth|eye) water', '-streamed|streaming',
  ]
  hit: [
    strike, struck, beat, beaten, knock, punch, slap, smack, whack, thump, bang, pound on, hammer,
    kick, smash, attack, fight, fought, chop,
    '(a|the|one|heavy) blow',
    '-strike (up)', '-(clock|idea|thought) strike', '-(heart) beat|thump',
  ]
  # Only an applause mark invites applause.
  applause: ['-applause']
