# Animals, people, everyday things and the senses. story_words.yaml explains the entries.
format: 1
labels:
  lion: lion, lioness, tiger, tigress, leopard, panther, cheetah, jaguar, roar, -(wind|fire|sea|river|crowd|engine) roar, -(sea) lion
  beast: >-
    beast, wolf, fox, jackal, hyena, boar, dragon, dinosaur, monster, ogre, troll, bear/noun, growl, snarl, claw, fang,
    fierce, ferocious, predator, wild animal, grr, grrr, (polar|grizzly|mama|papa|baby) bear, -(teddy) bear, -dragon (fly)
  crocodile: >-
    crocodile, croc, alligator, shark, jaws, snap @own jaw|teeth, (.) snap (.), chomp, hippo,
    hippopotamus, snap snap, snap shut, (trap|jaw|jaws) snap
  bird: >-
    bird, birdie, sparrow, crow/noun, raven, rook, eagle, hawk, falcon, dove/noun, pigeon, robin, wren, finch, lark,
    nightingale, thrush, blackbird, bluebird, hummingbird, kingfisher, jackdaw, magpie, jay, cuckoo, parrot, peacock,
    swan, stork, crane/noun, heron, gull, seagull, puffin, ostrich, vulture, partridge, pheasant, quail, woodpecker,
    canary, starling, flamingo, pelican, hornbill, wing, beak, feather, talon, nest/noun, caw, chirp, cheep,
    tweet tweet, swallow/noun, -(scare) crow, -(left|right|east|west) wing
  chicken: >-
    chicken, hen, rooster, cock/noun, cockerel, chick, fowl, peck, cluck, crowed, turkey/noun,
    cock a doodle doo, -(in|to|from) turkey, -(eat|fried|roast|cook|grilled) chicken,
    -chicken (soup|curry|stew|pox|sandwich), -chicken (breast|thigh|piece|stock|broth|wing)
  duck: duck/noun, ducks, duckling, goose, gander, gosling, quack, penguin
  owl: owl, owlet, hoot
  dog: >-
    dog/noun, dogs, doggy, doggie, puppy, pup, hound, bark/verb, woof, bow wow, -(hot) dog,
    -(tree) bark
  cat: cat, kitten, kitty, pussycat, meow, miaow, mew, purr
  elephant: elephant, mammoth, tusk, (long|its) trunk
  monkey: monkey, ape, gorilla, chimp, chimpanzee, baboon, orangutan, langur
  snake: snake, serpent, cobra, python/noun, viper, worm, earthworm, caterpillar, eel, slither, hiss, wriggle
  frog: frog, toad, tadpole, croak, ribbit, bullfrog
  fish: >-
    fish/noun, fish (.), fishes, goldfish, dolphin, whale, salmon, trout, tuna, minnow, fins,
    -(eat|fried|cook) fish, -fish (and chips)
  rabbit: >-
    rabbit, bunny, hare, hop hop
  mouse: >-
    mouse, mice, rat, squirrel, hamster, chipmunk, squeak squeak, -(computer) mouse
  cow: >-
    cow, bull, ox, oxen, calf, cattle, buffalo, goat, antelope, gazelle, impala, moose, reindeer,
    ram/noun, yak, rhino, rhinoceros, horns, antler, moo
  horse: >-
    horse, pony, zebra, foal, mare, stallion, unicorn, gallop, trot, canter, neigh, clip clop
  butterfly: butterfly, moth, dragonfly, -butterflies (in @own stomach|tummy)
  insect: insect, bee, honeybee, bumblebee, wasp, hornet, mosquito, fly/noun, housefly, gnat, firefly, locust, bug/noun, buzz, swarm
  spider: spider, ant, crab, beetle, scorpion, cockroach, termite, centipede, millipede, ladybird, ladybug, cobweb, lobster
  tortoise: tortoise, turtle, snail, slug
  giraffe: giraffe, long neck
  baby: baby, infant, newborn, cradle, (@be) born
  child: >-
    child, kid/noun, kids, toddler, little|small|young boy|girl|brother|sister|one, (a) boy|girl, (was|were) little|young (.),
    grandchild
  king: king, queen, prince, princess, emperor, empress, crown/noun, throne, royal, (the|a|village) chief (.)
  old: >-
    old man|woman|lady|men|women|people|person, elderly, grandmother, grandfather, grandma, grandpa,
    granny, grandad, grandparent, gogo, walking stick, (grow|get|very|too) old (.), old age,
    hunched, (@very|@be) elderly, aged (.), (an) elder
  hero: hero, heroine, heroic, superhero, superman, brave, bravely, bravery, courage, courageous, fearless, superpower, save the day
  robot: robot, robotic, machine, android, mechanical, beep, -(washing|sewing) machine, -machine (learning)
  ghost: ghost, ghostly, phantom, spook, spooky, haunt, haunted, zombie, (.) boo (.), (evil) spirit
  magic: >-
    magic, magical, magically, magician, wizard, witch, fairy, wand, (a|magic) spell, abracadabra, hocus pocus, enchant,
    enchanted, sorcerer, genie, -fairy (tale)
  house: >-
    house/noun, houses, home, hut, cottage, cabin, roof, tent, shelter/noun, castle, palace, barn,
    shed/noun, household, apartment, (a|the|tall) building, -home (page|work),
    -house (rat|mouse|cat|fly|work)
  box: >-
    box/noun, boxes, parcel, package/noun, crate, carton, cube, (treasure|wooden) chest, container,
    (a) square, frame/noun, framework, structure, rectangle, rectangular, (a) block, (a) brick,
    package, (an) object
  ball: >-
    ball, football, basketball, soccer, tennis, volleyball, netball, dribble, -(to|at the) ball (.),
    -ball (of), -(juggle *) ball, -(juggle) ball
  hat: hat, cap/noun, helmet, bonnet, turban, hood, -(bottle|ice|polar) cap
  dress: >-
    dress, get dressed, wore, put on, put @det * on (.), try on, clothes, coat/noun, jacket, shirt,
    sweater, uniform, costume, button up, wear/verb, take off @own coat|jacket|shirt|clothes,
    pajamas, pyjamas, get changed, change @own clothes|shirt, -wear (off|out|away|down),
    -put on (weight|a show), -(salad) dressing, -coat (of)
  phone: >-
    phone, telephone, smartphone, cellphone, dial, phone call, call (the police|doctor|ambulance),
    call (me|you back|later|tomorrow), give * a call, cell|mobile phone, gadget, texting,
    text (me|you|message), ring (me|you|him|her), (a) call (from), answer the phone, hang up, app
  camera: camera, photo, photograph, photographer, selfie, snapshot, take a|some picture|photo, take picture|photo, film/verb (@det|it)
  computer: >-
    computer, laptop, keyboard, typing, typed, type/verb (@det|in), email, internet, website,
    online, software, coding, programming, (the) web (.), download, upload, google, log in|on,
    (the) code, video game, spreadsheet, digital, algorithm, database
  money: >-
    money, pay, paid, buy, bought, coin, cash, price, cost/verb, dollar, rupee, shilling, cent,
    euro, expensive, rich, wealthy, wallet, purse, shopping, afford, salary,
    how much (is|does|do|are|did|will|for), (the) bill (.), spend (@det money), budget, income,
    profit, wage, (the) bank (.), loan, debt, tax, funding, earn, discount, (the) rent, credit card,
    fee, invest, investment, financial, economy, wealth, gold (coin),
    -pay (a visit|respect|tribute|off), -rich (in|soil)
  drum: drum, drummer, drumbeat, drumroll, tabla, bongo, beat|play @det drum, -(ear|oil) drum
  music: >-
    music, musical, musician, guitar, flute, violin, piano, trumpet, fiddle/noun, harp, banjo, orchestra, concert, strum,
    (musical) instrument, (the|a) band (play)
  bell: >-
    bell, doorbell, ring/verb, rang, rung/verb, ding, ding dong, chime, jingle, tinkle, ting,
    ting ting, tring, clang, clink, ring ring, dong, -(ear) ring
  airplane: airplane, aeroplane, plane/noun, planes, aircraft, jet/noun, pilot/noun, airport, glider, helicopter, -jet (of), -pilot (study|project)
  rocket: rocket, spaceship, spacecraft, astronaut, blast|lift off, liftoff, launch (@det rocket), (into|outer) space
  train: train/noun, trains/noun, (by) train, locomotive, railway, railroad, choo choo, chug, steam engine, -train (of)
  flower: >-
    flower, bloom, blossom, petal, bud/noun, roses, daisy, tulip, lily, sunflower, lotus, bouquet,
    marigold, jasmine, (@det|@adjective) rose
  tree: >-
    tree, forest, woods, woodland, grove, orchard, jungle, rainforest, oak, pine/noun, fir, elm,
    willow, birch, beech, maple, cedar, baobab, banyan, branch/noun, branches, bough, treetop,
    thicket, (dark|deep) wood, (in|into|through|of the) wood, -branch (of), -(family) tree
  smell: smell, smelt, sniff, scent, aroma, fragrance, fragrant, perfume, odour, odor
  delicious: >-
    delicious, yummy, yum, tasty, juicy, mmm, scrumptious, taste good|great|sweet|wonderful|nice,
    mouth water, lick @own lip, (@be|@very) sweet (and),
    sweet (mango|fruit|banana|honey|berry|apple), ripe, -(you|he|she @be) sweet
  hungry: hungry, hungrily, hunger, starve, starving, famished, appetite, famine, tummy|stomach|belly rumble|growl|grumble, empty stomach|tummy|belly, -hungry (for)
  hurt: >-
    hurt, ouch, ow, pain, painful, ache, sore, injure, injured, injury, wounded, wound/noun, bruise,
    sting, stung, bleed, headache, stomachache, groan, moan, burn @self,
    burn @own (hand|finger|tongue), (get) burnt|burned, unbearable, agony, throbbing, suffer, wince,
    cramp, scratch/noun, toothache, (.) owie|oww|owww (.)
  sick: >-
    sick, ill, illness, sickness, unwell, cough, fever, flu, disease, vomit, throw up, infection,
    malaria, not feel well, catch|have|get a cold, catch cold, fall ill|sick,
    (i|we) don't feel well|good, doesn|didn't feel well, runny nose, (a) sore throat, nausea,
    nauseous, virus, symptom, (a|high) temperature (.), feel dizzy|awful|terrible, infected
  sneeze: sneeze, achoo, atchoo, atishoo, allergy, allergic
  breathe: >-
    breathe, breath, inhale, exhale, take a breath, take a * breath, lung, panted, panting,
    fresh air, oxygen, gasp (for)
  blow: >-
    blow/verb (on|out|into|@det|bubble|hard|air), huff, puff/verb, whistle, inflate, blow up (@det balloon),
    -blow (@own nose|mind)
  loud: >-
    loud, loudly, noisy, noise, deafening, racket, din, blare, honk, siren, cover @own ear,
    loud noise|sound, beep beep, honk honk, toot, uproar, commotion
  hot: >-
    hot, heat, sweat, sweaty, scorching, sweltering, boiling hot, spicy, (@very|@feel) warm,
    warm up, warm (air|water|sun), stuffy, humid, preheat, heat up, warming, (too|@very) warm,
    muggy, heatwave, -hot (dog|topic), -heat (of the moment)
  cold: >-
    cold, chilly, chill/noun, freeze, froze, frozen, freezing, shiver, icy, ice, frost, frosty, brr,
    brrr, winter, (@feel|@very) cool (air|breeze|water), refrigerate, fridge, freezer, -ice (cream),
    -cold (war|blooded|hearted), -(@subject) froze|freezes (.), -=icing, -=iced,
    -(a|@own|bad) cold (.)
  strong: >-
    strong, strength, muscle, powerful, mighty, tough (.), sturdy, flex,
    with all @own might|strength, force/noun, (@be) tough, determined, effort, strengthen, robust,
    resilient, work out (.), gym, never give up, don't give up, (great|the|super|full|much) power,
    try hard, (full of|of|much|more) energy, -strong (smell|wind|tea|coffee|taste),
    -power (point|plant|station|cut|line)
  heart: heart, heartbeat, pulse/noun, heart beat|pound|thump|race, -(by|at|the) heart (of), -(by) heart
