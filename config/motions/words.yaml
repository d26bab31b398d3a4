# The English words of each story label. docs/stories.md explains the entries.
# A word in its dictionary form matches all its inflections; any other form matches only itself.
format: 1
labels:
  wave: [
    hello, hi, hullo, hallo, howdy, greet, greeting, goodbye, good bye, bye, farewell, adieu,
    good morning|afternoon|evening|night, goodnight, "(.) good day", "(.) welcome", welcomed,
    "say goodbye|hello|farewell|goodnight", salute,
  ]
  bow: [
    curtsy, curtsey, thank, thanks, grateful, gratefully, gratitude, kneel, knelt, obeisance,
    -bow and arrow, -thanks to,
  ]
  "yes": [yeah, yep, aye, nod, agree, consent, okay, "(.) very well (.)", "(.) all right (.)", "(.) certainly|gladly (.)"]
  "no": [-no, "(.) no (.)", "(oh) no (.)", nope, nay, refuse, refusal, deny, disagree, forbid, shake * head, "(.) never (.)", certainly not]
  point: [
    -point, pointed, pointing, "point|points at|to|out|toward|towards", over there, yonder, behold,
    -(a|the|his|her|its|their|long|sharp) pointed, "-(the|a|this|that) point",
  ]
  shrug: [
    perhaps, maybe, who knows, no idea, "not|t know", dunno, puzzled, confused, perplexed,
    bewildered, unsure, uncertain, no matter, never mind,
  ]
  think: [
    thought, thoughtful, thoughtfully, wonder, ponder, consider, idea, imagine, remember, suppose,
    reflect, decide, guess, muse, meditate, make up * mind, "-(no|a|the|of|with|in) wonder",
  ]
  look: [
    see, saw, watch, stare, gaze, glance, peep, peek, peer, spy, espy, search, seek, sought, notice,
    observe, glimpse, beheld, examine, inspect, catch sight, eyed, -look like, -look as,
    "-look (very|so|quite|too|rather|much|good)", "-(. you) see (.)", "-(a|his|her|my|gold) watch", -see to it,
  ]
  listen: [hear, heard, overhear, overheard, hark, hearken, eavesdrop, prick up * ear]
  shout: [
    yell, scream, shriek, screech, exclaim, bellow, holler, bawl, cheer, hurrah, hooray, call out,
    cry out, "call|cry for help", "(\") cried|cries|called|calls|roared",
    "(\" *) cried|cries|called|calls|roared", "(\" the *) cried|cries|called|roared", "cried|cries|called|calls (\")",
    "(the|a|loud|his|her|their) cry|cries", "called|calls|calling (to|loudly|after)", -cheer up,
  ]
  sing: [sang, sung, song, singer, hum, chant, carol, lullaby, melody, tune, warble, choir, music]
  laugh: [
    laughter, laughingly, giggle, chuckle, chortle, snicker, snigger, titter, guffaw, joke, jest, funny,
    amused, mock, mockingly, jeer, tease, make fun, ha ha,
  ]
  cry: [
    weep, sob, tears, wail, whimper, whine, lament, moan, groan, "(a|big|single) tear", teardrop,
    "cried|cry|cries (bitterly|and cried)", "(to) cry",
  ]
  eat: [
    ate, eaten, bite, nibble, munch, chew, gnaw, gobble, devour, swallow up, swallowed, feast, dine, dinner, supper,
    breakfast, lunch, meal, food, feed, fed, taste, graze, hungry, hungrily, hunger, starve,
  ]
  sleep: [
    asleep, sleepy, sleepily, nap, doze, snooze, snore, slumber, yawn, drowsy, tired, weary, dream,
    bedtime, "go|went to bed", "(to) bed",
  ]
  run: [
    runner, race, rush, dash, hurry, hasten, sprint, scamper, scurry, scuttle, gallop, trot, flee, fled, chase,
    pursue, dart, bolted, sped, take to * heel,
  ]
  walk: [
    stroll, march, wander, stride, strode, trudge, plod, tiptoe, step, amble, hike, roam, waddle, creep, crept,
    tramp, saunter, limp, -steps,
  ]
  jump: [leap, leapt, hop, skip, bounce, pounce, sprang, sprung, springing, "(to|did|would|could) spring", spring up, bounded, bounding, vault]
  fly: [
    flown, flight, soar, flutter, flap, glide, swoop, hover, flit, "-(a|the|little|some|of) fly|flies",
    -fly into a rage|passion, -flight of stairs|steps,
  ]
  fall: [
    fell, fallen, drop, tumble, topple, stumble, collapse, plunge, tripped, slip and fall,
    "-(a|the|every|last|few|single) drop|drops", "-fall|fell (asleep|in love)", "-fall|fell (fast|sound asleep)", -fall|fell ill|sick|silent,
  ]
  big: [
    bigger, biggest, large, larger, largest, huge, enormous, giant, gigantic, immense, vast, massive,
    tall, taller, tallest, mighty, colossal, tremendous, "(a|the|his|her|its|their) great",
    "-(a) great (many|deal|while|number)",
  ]
  small: [
    smaller, smallest, little, littlest, tiny, tiniest, wee, teeny, miniature, dwarf,
    "-little (later|while|longer|more|way|farther|further|time|too|of|bit|hope|by|did|to)", "-little (.)",
    "-(little by) little",
  ]
  happy: [
    happier, happiest, happily, happiness, glad, gladly, joy, joyful, joyfully, joyous, delight, delighted, pleased,
    cheerful, cheerfully, merry, merrily, smile, grin, rejoice, jolly, glee, gleefully, gaily, excited,
    excitement, excitedly, overjoyed, contented, enjoy,
  ]
  sad: [
    sadder, saddest, sadly, sadness, unhappy, sorrow, sorrowful, sorrowfully, sorry, grief, grieve, miserable, misery,
    gloomy, lonely, mourn, mournful, mournfully, sigh, alas, despair, disappointed, disappointment, heartbroken, wretched, woe,
  ]
  angry: [
    angrier, angrily, anger, furious, furiously, fury, rage, enraged, wrath, mad, crossly, "(very|so|was|quite) cross",
    annoyed, vexed, indignant, indignantly, scold, quarrel, argue, dispute, frown, scowl, glare, grumble, grumpy,
    "(\") growled|snarled|snapped", "(\" *) growled|snarled|snapped",
  ]
  afraid: [
    fear, fearful, fearfully, fright, frighten, frightened, scare, scared, scary, terror, terrify, terrified, tremble, shiver,
    shudder, panic, alarm, alarmed, dread, timid, timidly, nervous, nervously, anxious, anxiously, worry, worried, horror,
    horrified, coward, cowardly, cower,
  ]
  surprised: [
    surprise, astonish, astonished, astonishment, amaze, amazed, amazement, astound, startle, startled, gasp, shocked,
    wow, suddenly, all of a sudden, all at once,
  ]
  bird: [
    birdie, sparrow, crow, raven, eagle, hawk, falcon, owl, dove, pigeon, robin, wren, finch, lark, nightingale, thrush,
    blackbird, jackdaw, magpie, jay, cuckoo, parrot, peacock, swan, goose, gander, gosling, duck, duckling, hen, rooster, cock,
    cockerel, chick, chicken, turkey, stork, crane, heron, gull, seagull, penguin, ostrich, vulture, partridge, pheasant, quail,
    woodpecker, canary, starling, flamingo, pelican, fowl, "(a|the) swallow", wing, beak, feather, caw, chirp, tweet,
    twitter, quack, cluck, -ducked, -craned, -cocked, "-(he|she|it|they|and|i) dove",
  ]
  speak: [
    say, said, tell, told, talk, ask, answer, reply, whisper, mutter, murmur, mumble, explain, remark, declare, announce, utter,
    speech, spoke, spoken, chat, chatter, inquire, enquire, respond, retort, conversation,
  ]
  give: [
    gave, given, offer, gift, handed, hand over, lend, lent, share, bestow, reward, "(a) present",
    -give up|way|in, "-give a|an (*) cry|shout|sigh|laugh|jump|leap|scream",
  ]
  take: [
    took, taken, grab, seize, snatch, grasp, clutch, catch, caught, steal, stole, stolen, pick up, picked, pluck, fetch, gather,
    -take care|place|part|pity|heed|notice|time, "-take (a|no|* *) care|nap|walk|stroll|rest|look|step|breath|notice",
    "-take (a) nap|walk|stroll|rest|look|step|breath", -catch up|fire|cold, "-catch * attention|eye|breath",
  ]
  come: [came, arrive, approach, beckon, come here, draw near|nearer, -come true, -come to pass]
  stop: [halt, wait, cease, pause, stand still, "(.) enough (.)", hold on]
  hide: [hid, hidden, conceal, crouch, lurk, disguise, take cover, ducked, "-(a|the|his|her|its|s) hide"]
  proud: [
    prouder, proudest, proudly, pride, boast, boastful, brag, strut, vanity, conceited, haughty, haughtily, swagger,
    triumph, triumphant, triumphantly, show off, "(so|very|was|a|the) vain",
  ]
  drink: [drank, drunk, sip, gulp, thirst, thirsty, lap up, slurp, quench]
  love: [beloved, loving, lovingly, adore, hug, embrace, kiss, cuddle, darling, sweetheart, fond, fondly, affection, cherish, tenderly]
  beg: [
    plead, implore, beseech, besought, entreat, pray, beggar, mercy, "(.) please", "please (.)",
  ]
  sun: [sunshine, sunny, sunlight, sunbeam, sunrise, sunset, sunlit, dawn, daybreak]
  wind: [
    windy, breeze, gust, gale, storm, stormy, tempest, hurricane, whirlwind, tornado, blast, blew, blown, blowing,
    "(to|will|would|and|ll) blow", -winding, -wound, -wind up,
  ]
  tree: [
    forest, woods, "(the|a) wood", woodland, grove, orchard, jungle, oak, pine, fir, elm, willow, birch, beech, maple, cedar,
    branch, bough, treetop, bush, thicket,
  ]
  beast: [
    animal, lion, lioness, tiger, leopard, panther, wolf, fox, jackal, hyena, boar, dog, hound, crocodile, alligator, dragon,
    monster, ogre, troll, "(a|the|big|little|brown|old|mr|papa|mama|baby|mother|father|polar|black) bear", bears,
    roar, growl, snarl, claw, fang,
  ]
  water: [
    river, stream, brook, creek, lake, pond, pool, puddle, sea, ocean, waterfall, fountain, rain, raindrop, flood,
    swim, swam, swum, splash, "(the) waves",
  ]
  hit: [
    strike, struck, beat, beaten, knock, punch, slap, smack, whack, thump, bang, pound on, hammer, kick, smash,
    attack, fight, fought, chop, "(a|the|one|heavy) blow", -strike up,
  ]
  # Only an applause mark invites applause.
  applause: [-applause]
