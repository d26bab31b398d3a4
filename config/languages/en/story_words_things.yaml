# Animals, people, everyday things and the senses. story_words.yaml explains the entries.
format: 1
labels:
  lion: lion, lioness, tiger, tigress, leopard, panther, cheetah, jaguar, roar, -(wind|fire|sea|river|crowd|engine) roar, -(sea) lion
  beast: >-
    beast, dragon, dinosaur, monster, ogre, troll, growl, snarl, claws, fang, fierce, ferocious,
    predator, wild animal, grr, grrr, -dragon (fly)
  crocodile: >-
    crocodile, croc, alligator, shark, jaws, snap @own jaw|teeth, (.) snap (.), chomp, hippo,
    hippopotamus, snap snap, snap shut, (trap|jaw|jaws) snap
  bird: >-
    bird, birdie, sparrow, crow/noun, rook, eagle, hawk, falcon, dove/noun, pigeon, robin, wren,
    finch, lark, nightingale, thrush, blackbird, bluebird, hummingbird, kingfisher, jackdaw,
    magpie, jay, cuckoo, parrot, peacock, swan, stork, crane/noun, heron, gull, seagull, puffin,
    ostrich, vulture, partridge, pheasant, quail, woodpecker, canary, starling, flamingo, pelican,
    hornbill, wing, feather, talon, nest/noun, caw, chirp, cheep, tweet tweet, swallow/noun,
    =raven, (a|the|@own) beak (.), -(scare) crow, -(left|right|east|west) wing
  chicken: >-
    chicken, hen, rooster, cock/noun, cockerel, chick, fowl, peck, cluck, crowed, turkey/noun,
    cock a doodle doo, -(in|to|from) turkey, -(eat|fried|roast|cook|grilled) chicken,
    -chicken (soup|curry|stew|pox|sandwich), -chicken (breast|thigh|piece|stock|broth|wing),
    -chicken (dish|dishes|salad|rice|nuggets|leg|legs|noodle),
    -(like|some|of|have|order|the roast) chicken (.)
  duck: duck/noun, ducks, duckling, goose, gander, gosling, quack, penguin
  owl: owl, owlet, hoot
  dog: >-
    dog/noun, dogs, doggy, doggie, puppy, pup, hound, bark/verb, woof, bow wow, -(hot) dog,
    -(tree) bark, -(like|wild) dogs
  cat: cat, kitten, kitty, pussycat, meow, miaow, mew, purr
  elephant: elephant, mammoth, (long|its) trunk
  monkey: monkey, ape, gorilla, chimp, chimpanzee, baboon, orangutan, langur
  snake: snake, serpent, cobra, python/noun, viper, worm, earthworm, eel, slither, hiss, wriggle
  frog: frog, toad, tadpole, croak, ribbit, bullfrog
  fish: >-
    fish/noun, fish (.), fishes, goldfish, dolphin, whale, salmon, trout, tuna, minnow, fins,
    -(eat|fried|cook) fish, -fish (and chips)
  rabbit: >-
    rabbit, bunny, hare, hop hop
  mouse: >-
    mouse, mice, rat, squirrel, hamster, chipmunk, squeak squeak, -(computer) mouse
  cow: >-
    cow, bull, ox, oxen, calf, cattle, buffalo, goat, yak, rhino, rhinoceros, horns, moo, sheep,
    (a|the) ram, (a|little|baby) lamb, -(holy) cow
  horse: >-
    horse, pony, foal, stallion, unicorn, gallop, trot, canter, neigh, clip clop,
    (a|the|@adjective) =mare, zebra
  butterfly: butterfly, moth, dragonfly, -butterflies (in @own stomach|tummy)
  insect: insect, bee, honeybee, bumblebee, wasp, hornet, mosquito, fly/noun, housefly, gnat, firefly, locust, bug/noun, buzz, swarm
  spider: spider, crab, beetle, scorpion, cockroach, ladybird, ladybug, cobweb
  tortoise: tortoise, turtle
  giraffe: giraffe, long neck
  baby: baby, infant, newborn, (@be) born, (a|the) cradle, -baby (sit|sitter|sitting)
  child: >-
    child, kid/noun, kids, toddler, little|small|young boy|girl|brother|sister|one, (a) boy|girl, (was|were) little|young (.),
    grandchild
  king: king, queen, prince, princess, emperor, empress, crown/noun, throne, royal, (the|a|village) chief (.)
  old: >-
    old man|woman|lady|men|women|people|person, elderly, grandmother, grandfather, grandma,
    grandpa, granny, grandad, grandparent, gogo, walking stick, (grow|get|very|too) old (.),
    old age, hunched, (@very|@be) elderly, aged (.), (the|village) elders, -(year|years) old
  hero: >-
    hero, heroine, heroic, superhero, superman, brave, bravely, bravery, courage, courageous,
    fearless, superpower, save the day, rescue/verb
  robot: robot, robotic, machine, android, mechanical, beep, -(washing|sewing) machine, -machine (learning)
  ghost: ghost, ghostly, phantom, spook, spooky, haunt, haunted, zombie, (.) boo (.), (evil) spirit
  magic: >-
    magic, magical, magically, magician, wizard, witch, fairy, wand, (a|magic) spell, abracadabra,
    hocus pocus, enchant, enchanted, sorcerer, genie, (@own|a|the) wand, spellbound, curse/noun,
    potion, wish come true, miraculous, miraculously, conjure, bewitch, hypnotize|hypnotise,
    hypnosis, mesmerize|mesmerise, enchanting, supernatural, -fairy (tale)
  house: >-
    house/noun, houses, home, hut, cottage, cabin, roof, tent, shelter/noun, castle, palace, barn,
    shed/noun, apartment, (a|the|tall) building, -home (page|work),
    -house (rat|mouse|cat|fly|work)
  box: box/noun, boxes, parcel, package/noun, crate, carton, cube, (treasure|wooden) chest, package
  ball: ball, basketball, volleyball, netball, dribble, -ball (of), -(juggle *) ball, -(juggle) ball
  hat: hat, cap/noun, helmet, bonnet, turban, hood, -(bottle|ice|polar) cap
  dress: >-
    dress, get dressed, clothes, coat/noun, jacket, shirt, sweater, button up,
    take off @own coat|jacket|shirt|clothes, pajamas, pyjamas, get changed,
    change @own clothes|shirt,
    wear (@det coat|jacket|shirt|dress|sweater|uniform|clothes|sari|suit|costume),
    wear (@det * coat|jacket|shirt|dress|sweater|uniform|clothes|sari|suit|costume),
    wear (clothes|new|uniform|pajamas), (a|@own) uniform|costume|sari|frock|skirt|suit (.),
    put on (@own|a|the coat|jacket|shirt|dress|clothes|sweater|uniform|pajamas|pyjamas|costume|sari),
    put on (@own|a|the * coat|jacket|shirt|dress|clothes|sweater|uniform|costume),
    put @own coat|jacket|shirt|dress|clothes|sweater|pajamas on, try it|this|them on, try on,
    waistcoat, blouse, vest, apron, gown, robe, shawl, scarf, outfit, clothing,
    (@adjective|a) suit (.), t shirt, cardigan, raincoat, undress, (@be) wearing,
    wear (it|them|this|that|what|a|an|the), fashionable, stylish, (the|this|that) size (fits),
    (a|the) cape|cloak, kurta, dhoti, saree, dupatta, pullover, overcoat, swimsuit,
    -wear (off|out|away|down), -(salad) dressing, -coat (of), -put on (weight), -put on (a show)
  phone: >-
    phone, telephone, smartphone, cellphone, dial, phone call, call (the police|doctor|ambulance),
    give * a call, cell|mobile phone, gadget, texting, text (me|you|message),
    ring (me|you|him|her), (a) call (from), answer the phone, hang up, app,
    call (a|an|the ambulance|doctor|taxi|cab),
    call (me|you|him|her back|later|tomorrow|tonight|when|if), call me|us (at|on|later|back),
    (a|the) call (.), calling (to say|from), (the) phone|telephone ring, (@own) phone number,
    call (housekeeping|reception|back), call (the office|manager|hotel), (i|we ll|will) call,
    (please|to) call (me|us|back|again), (may|can|could i) speak to|with, (who s|is) calling,
    (thanks|you for) calling, instant message|messaging, voicemail, extension (@number),
    (to) contact (me|us|you|them), (@own) mobile, texted, =call|=calling (.), -phone (number),
    -(@be|so) called
  camera: camera, photo, photograph, photographer, selfie, snapshot, take a|some picture|photo, take picture|photo, film/verb (@det|it)
  computer: >-
    computer, laptop, keyboard, typing, typed, type/verb (@det|in), email, internet, website,
    online, software, coding, programming, (the) web (.), download, upload, google, log in|on,
    (the) code, video game, spreadsheet, digital, algorithm, database, surf the net|web, wi fi,
    wifi, (a|the) password, artificial intelligence
  money: >-
    money, pay, paid, buy, bought, coin, cash, price, cost/verb, dollar, rupee, shilling, cent,
    euro, expensive, wallet, purse, shopping, afford, salary,
    how much (is|does|do|are|did|will|for), (the) bill (.), spend (@det money), budget, income,
    profit, wage, (the) bank (.), loan, debt, earn, (the) rent, credit card, fee, invest,
    investment, wealth, gold (coin), (@be|@very|a|become) rich|wealthy (.),
    (a|@very) rich|wealthy (man|woman|king|family|merchant|farmer), (and|some|any) change (.),
    purchase/verb, (the) fare|charge (.), yuan, yen, pounds (.), bucks, refund, deposit/verb,
    savings, tip (the waiter), (a|the) receipt, (to) sell, (the|no|some) change (.),
    change (for a|@number), (@number) dollars|cents|euros|pounds|rupees|yuan, (the|a) discount (.),
    (the|a) tax, taxes, (the) economy, financial, finance, funding, funds, (a) bank account,
    (checking|savings) account, (the|a) check (please), spend (too|so|a lot),
    (the) charge|charges (.), charge (you|me|for), (a) fortune, treasure, (for|on) sale (.),
    (the) payment, bargain/verb, bribe, riches, (the) cost (of), pocket money, currency,
    exchange rate, -pay (a visit|respect|tribute|off), -rich (in|soil),
    -pay (a|the penalty|price|compliment)
  drum: drum, drummer, drumbeat, drumroll, tabla, bongo, beat|play @det drum, -(ear|oil) drum
  music: >-
    music, musical, musician, orchestra, concert, (musical) instrument, (the|a) band (play),
    violin, harp
  bell: >-
    bell, ring/verb, rang, rung/verb, ding, ding dong, chime, jingle, tinkle, ting, ting ting,
    tring, clang, ring ring, dong, -(ear) ring, -(phone|telephone|ear) ring,
    -(onion|gold|the|a|@own) =ring|rings
  airplane: >-
    airplane, aeroplane, plane/noun, planes, aircraft, pilot/noun, glider, (a|the) jet,
    (by) air (.), airmail, (the|a|my|your) flight (.), (the) flight (to|is|leaves), airline,
    -pilot (study|project)
  rocket: rocket, spaceship, spacecraft, astronaut, blast|lift off, liftoff, launch (@det rocket), (into|outer) space
  train: train/noun, trains/noun, (by) train, locomotive, railway, railroad, choo choo, chug, steam engine, -train (of)
  flower: >-
    flower, bloom, blossom, petal, bud/noun, roses, tulip, sunflower, lotus, bouquet, marigold,
    (@det|@adjective) rose, (@det|@adjective) daisy|lily|jasmine, daisies, lilies, flower shaped,
    petals, unfurl, open up like, (a) garland, (a) daffodil|orchid|poppy
  tree: >-
    tree, forest, woods, woodland, grove, orchard, jungle, rainforest, oak, pine/noun, fir, elm,
    willow, birch, beech, maple, cedar, baobab, banyan, treetop, thicket, (dark|deep) wood,
    (the|@own) branches, (in|into|through the) wood, (a|the|@adjective) branch, (branch|tree) sway,
    (the|a|@adjective) bush, (a) sapling, bamboo, palm tree, -(family) tree, -=branch (of),
    -branches (of government|science)
  smell: smell, smelt, sniff, scent, aroma, fragrance, fragrant, perfume, odour, odor
  delicious: >-
    delicious, yummy, yum, tasty, mmm, scrumptious, taste good|great|sweet|wonderful|nice,
    mouth water, lick @own lip, (@be|@very) sweet (and),
    sweet (mango|fruit|banana|honey|berry|apple), ripe,
    juicy (mango|fruit|apple|berry|worm|grass|orange|meat|leaf), (@be|and) juicy (.),
    -(you|he|she @be) sweet
  hungry: >-
    hungry, hungrily, hunger, starve, starving, famished, appetite, famine,
    tummy|stomach|belly rumble|growl|grumble, empty stomach|tummy|belly,
    rumble (in @own stomach|tummy|belly), -hungry (for)
  hurt: >-
    hurt, ouch, ow, pain, painful, ache, sore, injure, injured, injury, wounded, wound/noun,
    bruise, sting, stung, bleed, groan, moan, burn @self, burn @own (hand|finger|tongue),
    (get) burnt|burned, unbearable, agony, throbbing, suffer, wince, toothache,
    (.) owie|oww|owww (.), (a) cramp, (@be) bitten, (@be) hit (by), scraped (@own), sprain,
    twisted @own ankle, bump @own head, stub, blister, (a) cut (on), (a) scar, amputate, yowl
  sick: >-
    sick, ill, illness, sickness, unwell, fever, flu, disease, vomit, infection, malaria,
    not feel well, catch|have|get a cold, catch cold, fall ill|sick, (i|we) don't feel well|good,
    doesn|didn't feel well, runny nose, nausea, nauseous, virus, symptom, (a|high) temperature (.),
    feel dizzy|awful|terrible, infected, throw up (.), hangover, hung over,
    (a slight|bad|terrible) cold (.), tipsy, stuffy nose, food poisoning, look pale, sore throat,
    -sick (of)
  sneeze: sneeze, achoo, atchoo, atishoo, allergy, allergic
  breathe: >-
    breathe, breath, inhale, exhale, take a breath, take a * breath, lung, panted, panting,
    fresh air, gasp (for), huff and puff, puffing
  blow: >-
    blow/verb (on|out|into|@det|bubble|hard|air), blow up (@det balloon), whistle/verb,
    -blow (@own nose|mind)
  loud: >-
    loud, loudly, noisy, noise, deafening, racket, din, blare, honk, siren, cover @own ear,
    loud noise|sound, beep beep, honk honk, toot, uproar, commotion
  hot: >-
    hot, sweat, sweaty, scorching, sweltering, boiling hot, (@very|@feel) warm, humid, warming,
    (too|@very) warm, muggy, heatwave, (the|this|@adjective) heat, heat/verb (@det|it|them|up),
    (@be|@very) spicy|stuffy, cool (down|off), -hot (dog|topic), -heat (of the moment),
    -(medium|high|low) heat, -hot (tea|coffee|chocolate), -hot (water|drink|milk|soup|meal|food)
  cold: >-
    cold, chilly, chill/noun, freeze, froze, frozen, freezing, shiver, icy, frost, frosty, brr,
    brrr, winter, (@feel|@very) cool (air|breeze|water), (the|of) ice, shivery, goosebumps,
    freezing cold, bitterly cold, (so|nice and|lovely and) cool (.), snowy (day|night), chilled,
    (the) arctic, (@own) teeth chatter, -ice (cream), -cold (war|blooded|hearted),
    -(@subject) froze|freezes (.), -=icing, -=iced, -(a|@own|bad) cold (.),
    -(have|catch|get|slight|bad|a) cold (.), -(a slight|bad|little) cold, -=colds,
    -freeze (@det account|payment|card|price|wage), -freeze (payment|prices|wages)
  strong: >-
    strong, strength, muscle, powerful, mighty, tough (.), sturdy, flex,
    with all @own might|strength, force/noun, (@be) tough, strengthen, work out (.), gym,
    never give up, don't give up, (great|the|super|full|much) power, try hard, perseverance,
    persevere, persistence, determination, (@be) determined, willpower, keep trying,
    try (@own best|hardest), do @own best, stamina, (@very) fit, empower, resolve/noun,
    stand firm|strong, never gave up, firmly, (@very) firm, (great|much) effort, resilience,
    resilient, grit, persistent, take a stand, fiercely, bold, boldly, tenacity, tenacious,
    effort (.), however hard, as hard as, (work|try|push|pull) hard|harder, (with) force,
    (@be) healthy (and), (@be) fit (and), athletic, robust, tough (*), solid (.), withstand,
    endure, (in|take) control, dominate, workout, (.) hang in there, (.) keep going (.),
    (.) come on (you|we), -strong (smell|wind|tea|coffee|taste),
    -power (point|plant|station|cut|line)
  heart: heart, heartbeat, pulse/noun, heart beat|pound|thump|race, -(by|at|the) heart (of), -(by) heart
  wolf: wolf, wolves, fox, jackal, hyena, coyote, wild dogs
  bear: bear/noun, (polar|grizzly|mama|papa|baby) bear, panda
  pig: pig, piglet, hog, warthog, boar, oink
  deer: deer, stag, doe, fawn, reindeer, moose, antelope, gazelle, impala, kudu, springbok, antler
  donkey: donkey, mule, bray, hee haw
  camel: camel, hump/noun
