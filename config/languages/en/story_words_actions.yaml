# Actions with the hands, and ways of moving. story_words.yaml explains the entries.
format: 1
labels:
  eat: >-
    eat, ate, eaten, bite, nibble, munch, chew, gnaw, gobble, devour, feast, dine, dinner, supper,
    breakfast, lunch, meal, snack, picnic, food, feed (on), taste/verb (@det|it|some), gorge,
    =bit (@object|into|off|@own|the), take|have a bite, (let me|to) taste, (a|@own) mouthful,
    take @det medicine|pill|pills|tablet|medication, sandwich, pizza, dessert, gulp down, eat up,
    polish off, (.) nom nom, swallow/verb (@det|it|them|him|her|up), swallowed, cake, bread, rice,
    meat, cookie, biscuit, candy, chocolate, sweets, ice cream, noodles, curry, steak, salad,
    burger, cheese (.), bon appetit, (ready to) order (.), vegetables (.), (to) eat,
    (a|the) dish (of), dishes (like|such), (the|a) fork|spoon (.), chopsticks, hamburger, fries,
    sausage, bacon, pasta, toast (.), pie, pancake, samosa, chapati, roti, dosa, idli, laddoo,
    ugali, (a) treat, sushi, seafood, beef, pork, cereal, lollipop, popcorn, doughnut, muffin,
    graze, crunch, chomp (on), tuck in, consume (@det|food), -(a|little) =bit,
    -(insect|mosquito|snake|dog) bite, -(piece of) cake
  drink: >-
    drink, drank, sip, gulp, thirst, thirsty, lap up, slurp, quench, (.) cheers (.),
    cup|glass of (tea|coffee|milk|juice|water|wine),
    (a|another|some|one|@own) beer|coffee|tea|whiskey|whisky|soda|juice|lemonade|cocktail, wine,
    beverage, (a) toast (to), (and|some|drink) water (please), (have|has|had) drunk, beer,
    coffee (.), tea (.), (bottled|drinking) water, straw (.), milk (.), (the|some|@own) milk,
    juice (.), lemonade, (a) cup|glass (of tea|coffee|milk|juice|water|wine|beer), (a) shot (.),
    gulped, swig, suckle, guzzle, (a|another) round of (drinks|beer), pitcher, down (it in),
    (a|the|@own) bottle (of), (a) drink, (a|@own) cup|mug|glass (.), (a) pint, cola, coke,
    smoothie, (some|any|more|of) tea|coffee|juice|milk, champagne, (a) mug
  open: >-
    open/verb, unwrap, unfold, unpack, unzip, (wide|door|fly|swing|burst|push) open,
    take off the lid, open up, (at|to|through the) door|gate, doorway, -(@be) open (to|for|about),
    -open (source|minded|air|space|sea|field|ocean|access), -open (@own mouth|eye),
    -open (mindedness|ended|heart), -(eye|mouth *) open, -(eye|mouth) open,
    -open (@own * mouth|eye|jaw|beak), -open (@own jaw|beak)
  close: >-
    close/verb (@det|it|them|up), closed, closes, closing (@det), shut, slam, seal/verb (@det|it),
    fold/verb, fold up, fold in half, zip up, enclose, -close|shut (@own eye), -(eye) closed|shut,
    -shut (up .), -fold (@own arm)
  push: >-
    push, shove, nudge, thrust, repel, press/verb (against|down|on), force/verb (@object|@det),
    press (together), propel, push back, oppose, -push (for)
  pull: >-
    pull, tug, drag, haul, yank, tow, heave, uproot, pull out, draw out, unplug, stretch (it|them),
    pluck out, -drag (on .), -pull (over), -pull (@own leg), -pull (off|through),
    -pull (a face|faces), -pull (@object over)
  lift: >-
    lift/verb, hoist, elevate, raise (it|them|him|her),
    raise (@det flag|sword|stick|cup|lid|axe|glass|box|weight), hold (it|them|him|her) up,
    hold up (@det), raised (the|his|her|a|their), -lift (@own head|eye),
    -raise (@det child|family|voice|eyebrow),
    -raise (@det question|price|money|issue|alarm|child|family|voice|eyebrow|hand|head|bar|funds)
  carry: >-
    carry, lug, load/verb, bring|brought (@det * home|back), (on @own) shoulders,
    fetch (water|firewood|wood), fetch (* water), -carry (on|out), -(get|@be) carried (away|out)
  put: >-
    put (@det|@object|down|one|some), place/verb (@det|@object), set down, lay (@det|it|them|eggs),
    laid, arrange (@det|them), pack/verb (@det|up), set the table, set a trap, put, set (it|them),
    set @object down, set @det * down, -put (@det * on .), -put (it simply|another|this),
    -(take|took|takes) place, -(simply) put, -(in) place, -put (up with), -put (off), -put (up),
    -put (up|on|off), -=places, -(off) putting
  throw: >-
    throw, threw, thrown, toss, hurl, fling, flung, chuck, throw away|out, discard, dump,
    cast (@det net|line), pitch (@det ball), launch (it|them), shoot (@det arrow),
    shot (@det arrow), (a|@own) catapult|slingshot, go|went flying, send|sent * flying,
    (a|@own|the|with) spear, spears, javelin, bowl/verb (@det|first|.), frisbee, sling/verb, lob,
    fire (@det arrow), arrow/noun, arrows, archer, archery, bow and arrow,
    shoot (at|@det|him|her|them|it), -throw (up)
  catch: >-
    caught, capture, trap/verb, =catch|catches|catching (@det|@object|fish|mice), =catch (.),
    -caught (in|up), -catch (* eye|up|glimpse),
    -catch (@det bus|train|plane|flight|breath|show|movie),
    -capture (@det essence|moment|idea|attention|imagination|image|data)
  grab: >-
    grab, seize, snatch, steal, stole, stolen, rob, greedy, greedily, thief, robber, arrest,
    capture/verb (@object), kidnap, raid/verb, loot, tackle/verb (@det|@object), nab, clutch at,
    get hold (of), take hold (of), catch hold (of), reach for (@det|it|them), reach out (for|and),
    snag, pounce (on), pickpocket, burglar, robbery, mug/verb, obtain (@det), get @own hands on,
    swipe (@det), got (you|it|him|her|them .), (.) gotcha, -steal (away|into|out|up|off),
    -grab (a bite|coffee|drink|lunch|seat)
  pick: >-
    pick/verb, pluck, harvest, forage, (to) gather (berries|fruit|flowers|nuts), weed/verb (@det),
    -pick (on|up), -pluck (up), -pick (@object up), -pick (you|me|him|her|us up)
  hold: >-
    hold/verb (@det|@object|tight|tightly|onto|on|hand), grip, grasp, clutch, cling, clung, clasp,
    hang on (to|tight), hold still, handle/verb (it|them|with), hold on (tight|to), keep hold,
    cradle/verb (@det|it), wield, brandish, (a|@own) stick|sword|staff|club|torch|flag (.),
    (with a|@own) stick|sword, -(@be) held (in|on|at|by), -hold (that),
    -hold (@det meeting|election|party|record|view), -hold on (.), -hold on (a|one|just),
    -hold (@det job|position|post), -hold (@det * job|position|post)
  shake: >-
    shake/verb, shook, shaken, rattle, jiggle, (a|good) shake, sift, shake up, jolt, jangle,
    maraca, -shake (@own head|fist), -shake (@own bottom|hips|tail|body)
  squeeze: >-
    squeeze, crush, squash/verb, squish, mash, knead, wring, compress, crumple, clench, pinch/verb,
    milk/verb (@det), mould/verb, mold/verb (@det|it|them), pack (down|tightly), condense,
    contract/verb (.), tight (.), cramped, squashed, crowded (in|into), cram (@det|all|them|it),
    (the|of|much|more|high|apply) pressure, gnash, moulding|molding, (@very|too) tight, grind,
    -(a) crush (on), -(under|blood|peer) pressure
  break: >-
    break/verb, broke, broken, snap/verb, crack, tear/verb, tore, torn, rip, shatter, smash,
    destroy, hatch, break down (into), fracture, crumble, (@be) out of order, broken down,
    -(@be|go) broke (.), -(day|dawn|morning) break, -(@feel) torn (between), -=tears (.),
    -break (out|into|even|free|through)
  cut: >-
    cut, slice, snip, carve, scissors, knife, chop (@det onion|vegetable|carrot|tomato),
    chop (onion|vegetable|carrot|tomato), dice/verb, mince, grate, mow, sever, saw (through|off),
    cut off|out|up, peel (and), -cut (back|across|short|corners), -(short|tax|budget|power) cut,
    -(wood|jade|paper) cut|carving
  chop: chop, axe, ax, hatchet, cut|chop down, hack/verb (at|down), woodcutter, cut (@det tree|wood), cut (wood|firewood|tree)
  hammer: >-
    hammer, repair, fix/verb, nail/verb, carpenter, tools, (a) workshop, renovate,
    mend (@det roof|fence|chair|door|bike|wheel|toy),
    -fix (@own eye|gaze|hair|dinner|lunch|breakfast), -fix (me|you|us), -(hair) fixed,
    -(great|useful|powerful) tools, -tools (for|to|that|of)
  hit: >-
    struck, beat/verb, beaten, punch, slap, smack, whack, pound/verb (on|@det), wrestle, swat,
    (a|the|one|heavy) blow, knock (@object down|over|out), hit back, clobber,
    hit (@object|@det|with|by), kill (@object|@det|each), (to|and) kill (.), stab, slay,
    (@be) beaten (.), attack/verb (@object|@det), fight/verb, fought, (a|the|big) fight,
    (a|the) battle, kick/verb (@det|@object|it), (cricket|baseball) bat, bat/verb (first|@det),
    thrash, whip/verb (@object), spank, (a) punch, boxing, karate, (to|and) attack (.), attacked,
    bash, thump (@det|@object|on), smite, swing (@det bat|stick|club), =struck,
    =strike|=strikes (@det|@object|with|again|back), =striking (@det|@object),
    -strike (up|twelve|midnight), -(clock|it) strike, -(sun|rain|wing) beat, -hit (the road),
    -(a|big) hit, -fight (for), -kick (off|in), -(nothing) beat, -(the|a) beat,
    -beat (@det mixture|butter|batter|cream),
    -hit (@det road|target|goal|market|button|bottom|limit|like), -struck (me|by|him|her as),
    -kill (time|@det time|germ|bacteria|engine|light),
    -fight (against|off|disease|climate|poverty), -(@be) =beat (.), -punch (in|out|up),
    -fight (the crowds|traffic|back tears)
  knock: >-
    knock, rap (on|at), tap|bang|pound (on|at @det door|window), tap tap, knock knock, rat a tat,
    -knock (down|over|off)
  pour: >-
    pour, fill/verb (@det|it|them|up), spill, spilt, refill, water/verb (@det|them|it), watered,
    add (@det|a|some|more water|milk|oil|vinegar|juice|liquid),
    add (water|milk|oil|vinegar|salt|sugar), tip (@object in|into|out), watering can,
    add (@det|in|some|more), add (*), drain/verb, drizzle (@det|with|over), top up, fill/verb,
    empty (@det|it|them), dilute, filter/verb (out|it|@det), strain/verb (@det|it), funnel, sieve,
    ladle, (a) splash (of), scoop/verb (@det|some|it|them), spoon/verb (@det|it|them),
    (a) spoonful (of), -fill (@det air|room|form), -fill (@object with), -(people|crowd) pour,
    -add (that|to|up), -(") added, -(" *) added, -pour (down), -(@be) filled (with), -(eye) fill,
    -fill (in|out), -fill (up .)
  stir: >-
    stir, mix, mixture, cook, whisk, blend, fry, beat (@det egg), soup, stew, porridge, recipe,
    swirl (it|@det), beat (together|until|well|in), beat (@det mixture|butter|batter|cream), mixer,
    blender, whip/verb (@det|up|until), saute, batter/noun, fold in, churn,
    make dinner|lunch|breakfast|supper, mix|stir|beat|whisk|blend together,
    mix|stir|beat|whisk|blend * together, -stir (up), -mix (up), -mixed (feeling),
    -(a) mix|mixture|blend (of)
  dig: >-
    dig, dug, shovel, spade, hoe, bury, plough, plow, burrow/verb, excavate, scoop (out),
    (a) pit|ditch (.), -dig (in .), -bury (@own face|head|nose)
  sweep: sweep, swept, mop, rake, vacuum, -sweep (across|over|through|away), -swept (* away)
  wash: >-
    wash, scrub, rinse, laundry, rub (@own hand), do the dishes, lather, -washing (machine),
    -wash (away|ashore|over), -wash (up on)
  wipe: >-
    wipe, clean/verb (@det|up|it|them), cleaned, cleaning, polish/verb, rub, dust/verb (@det),
    erase, tidy, dry/verb (@det|it|them), clear the table, spread (@det butter|icing|jam|glue),
    grease/verb, sand/verb (@det|it), dusty, smudge, smear, rub (* on|against|together),
    brush (off), brush @det * off, iron/verb (@det|it|them|@own), (@very|all) clean (.), spotless,
    towel, mop up, -wipe (out), -rub|wipe (@own eye|tear), -clean (@own teeth), -clean (out)
  write: >-
    write, wrote, written, scribble, jot, pencil, sign/verb (@own name), (a) letter (to),
    take notes, note down, spell/verb (@det|it), write down, fill in|out, essay, diary, notebook,
    signature, (a|the|@own) pen, (do|doing|did @own) homework, sign/verb (here|it|this|@det),
    fill in|out (@det form), (a|the|this) form (.), (a) note (.), send (@det letter|postcard|note),
    postcard, (@own) address|signature (.), (a|the|this|that|@own) letter (.),
    (take|leave) a message|note, (write|send|sent|post|read|got|get a|the) letter, envelope,
    fill it in|out, (a|the|this) contract|application (.), autograph, (to) register, sign (.),
    (the) exam|test (.), (an) exam, chalk, (make a) list
  paint: >-
    paint, draw/verb, drew, drawing, sketch, colour/verb (@det|in|it), color/verb (@det|in|it),
    coloured (@det|it), crayon, paintbrush, painter, trace/verb, decorate, artwork,
    colouring|coloring (book|pencil), -draw (near|back|out|on|from|up|water),
    -draw (@det curtain|sword)
  read: >-
    read, book/noun, books, storybook, newspaper, (turn the) page, magazine, study/verb (hard|for),
    study/verb (.), library, textbook, dictionary, look it up, (the|a) menu, novel,
    (the) instructions, pages,
    look|flip|leaf|flick through (@det|some magazine|book|paper|page|file|note), browse,
    (the|an|this) article, (a|the|this) report (.), (the) headline,
    (a|the|this) brochure|pamphlet|leaflet|catalogue|catalog, chapter (.), (a|the) comic, poem,
    studying, (to) study
  count: >-
    count/verb, calculate, how many, add up, arithmetic, sums, (the) number (of),
    (a) few (things|steps|reasons|ways), (.) four|five|six|seven|eight|nine|ten (.),
    (a|the) number of (ways|things|reasons), enumerate, tally, one two three,
    (in|what|this|right) order (.), (a) handful (of),
    four|five|six|seven (things|steps|ways|reasons|kinds|types|parts), (a|the) list (.),
    (the) total (is|of|comes), (the) numbers, math, maths, mathematics, statistics,
    (the) amount (of), (the) score (.), numerous (reasons), fourth, fifth,
    four|five|six|seven|eight|nine|ten (days|months|children|friends|times|people|legs|little|more|of),
    -count (on|as), -(that|it) count
  tie: >-
    tie/verb, tied, knot, wrap/verb (@det|it|them), bind (@det|it|them), fasten, untie, lace/verb,
    rope, tether, strap/verb, buckle/verb, leash, untangle, tangle, tangled, entangle, unravel,
    (the|a) string (.), shoelace, bandage, wind (@det string|thread|rope), knotted, braid/verb,
    bundle up, wrapped (in|up|around), -wrap (up .), -(@be) tied (up .)
  touch: >-
    touch, tap/verb, poke, prod, swipe, -(in) touch, -touch (of|on),
    -(@feel|@very) touched|touching, -(a|the|final|finishing) touch, -(a|the|one|water|@own) tap
  stroke: >-
    stroke/verb, pat, pet/verb (@det|@object), petted, caress, fluffy, furry, silky,
    (@very|@be|and) soft, soft (fur|hair|wool|feather|skin|blanket), encourage (@object),
    comfort (@object), pat @object on the back, pat (@own head|back|shoulder), fondle,
    smooth (@own|it|down), soft (.)
  clap: >-
    clap, applaud, high five, round of applause, encore, give * a hand (.), -(thunder) clap
  search: >-
    search, seek, sought, look for|around|round|everywhere|about, hunt (for), explore, rummage,
    (@be|get) lost, (.) where @be, (.) where (can|could|did|has|have), try to find,
    can|couldn't find, cannot find, (could) not find, look high and low, binoculars, telescope,
    (i|we) can't find, (i|we) cannot find, hunt/verb, investigate, look into, track down,
    lost (@own way|key|ball|bag|hat|shoe|book|ring|money|toy|purse), lose @own way, lost (in the),
    (@be) nowhere, no sign (of), look (here and there), (.) where s, on the lookout, scour, quest,
    scan (@det), look left and right, look (all over), (@be|go) missing, scavenge,
    browse (the|through|for), look through (@det), locate/verb, (.) where (is|are @own|@det),
    -seek (to), -lose (@own life|job|balance|mind), -search (for @det answer|meaning|truth|word),
    -missing (out)
  find: >-
    find, found, discover, discovery, uncover, (.) found it, find out, turn up (.),
    come across|upon (@det), (.) here it|they|he|she @be (.), -find (that), -founded|founding,
    -find (@self), -find (it|them|this @adjective), -(@be) found (in|on|at|to),
    -find (it|them|this|that @very|to), -found (in|on|at),
    -find (it|them|this|that off|hard|easy|difficult|useful|helpful)
  run: >-
    runner, (a|the) race (.), rush/verb, dash/verb, sprint, scamper, scurry, scuttle, jog,
    dart/verb, sped, hurried, hurries, marathon, scutter, hurrying, (a) race,
    (have|got|must) to rush|run|dash, =ran,
    =run|runs|running (away|off|to|into|back|home|fast|faster|after|around|round|up|down|across|towards|as|and|with|out|behind|like|very|quickly|for|all|over),
    =run|runs|running (.), (can|could|to|started|began|was|were|came|kept) =run|running, raced,
    racing, =ran out (of @det house|room|door|hut), =ran (all the way), =run|running (a|the race),
    (stopped|stop) =running, =running (leap|jump), =ran out (.),
    =ran out (fast|and|to|into|again|quickly), running (competition|contest|race|shoes|track),
    (the|a) relay, athlete, (go|went) running|jogging, bolt/verb (out|off|away|for),
    ran off (to|with|and), run off (to), rush (to|out|in|into|off|home|back|over),
    hurry (to|home|off|back|over), (in a) race, run off, -run (out of), -run (out .),
    -(heart|mind) race, -(long|short) run,
    -(water|milk|blood|tear|river|stream|road|path|nose|engine|motor|program|it) run,
    -running (water|nose), -dash (to pieces), -run (@number), -(@be) run (by),
    -run (@det country|school|hotel|restaurant|farm|house|club|bath|fever),
    -run (@det experiment|test|study|simulation|program|analysis),
    -run (experiment|test|study|simulation|errand), -run (@own errand), -run (errand),
    -run (for office|president), -run (dry|low|short|late), -(@det) running (*), -run (along),
    -=ran (a|an|the|out)
  flee: >-
    flee, fled, run for @own life, get away, bolted (.), take to @own heel, scramble away|off,
    escape (.), escaped, run away, run off (in|screaming|with)
  walk: >-
    walk, stroll, wander, stride, strode, trudge, plod, amble, hike, roam, waddle, saunter,
    limp/verb, footstep, hobble, shuffle, toddle, trek, take a walk|stroll|step, on foot,
    walk along, pace/verb (up|back|around), =stepped|stepping,
    step/verb (forward|back|aside|inside|outside|into|out|over), -step (on|upon|by),
    -(mind|eye) wander, -step (mother|father|sister|brother|daughter|son|one|two|three),
    -walk (you through), -(.) =steps
  sneak: >-
    sneak, snuck, sneaky, tiptoe, tip toe, creep, crept, prowl, stalk/verb, slink, stealthily,
    walk|move|step quietly|softly|silently, mischief, mischievous, prank, prankster, sly, cunning,
    trick/verb, (a) trick (on), snoop, on the sly, slyly, slip (past|by|into|in), pussyfoot,
    creep up, ambush, steal|slip away, -(shadow|darkness|cold|smile) creep, -(a|like a) creep,
    -creep (@object out)
  march: >-
    march/verb, parade, stomp, stamp/verb, soldier, army, procession, trample, thump thump,
    stomp stomp, thud thud, dum dum, left right, heavy footstep|step, thump thump thump, tramped,
    tramping, -(in|of|on) march, -march (@number)
  crawl: crawl, on all fours, on @own hands and knees
  jump: >-
    jump, leap, leapt, hop, skip/verb, pounce, sprang, sprung, springing, bounded, bounding,
    spring up|out, kangaroo, jump up and down, grasshopper, spring/verb (from|at|on|into), vault,
    bound/verb (off|away|over|up|into), hurdle, leapfrog,
    -skip (@det|school|class|breakfast|lunch), -jump (to conclusion), -(after the) jump
  climb: climb, clamber, ladder, scramble up, (up the) stairs, mountaineer
  swim: swim, swam, swum, swimmer, wade, swimming pool, -(head) swim
  fly: >-
    fly/verb, flew, flown, soar, flap, swoop, hover, flit, take flight|wing,
    (bird|butterfly|wing|bee|it|she|he|they) flutter, flutter (@own wing), skydive, skydiving,
    freefall, free fall, airborne, -fly (into a rage|temper), -fly (into a * rage|temper),
    -(let) fly, -(door|window|gate) fly, -fly (a|@own kite), -(go|went|send|sent|came) flying,
    -(time|breaktime) fly
  fall: >-
    fall/verb, fell, drop/verb, tumble, plummet, collapse, fall down|off, drip, gravity, let go,
    flop, -(a|the) fallen,
    -fall (ill|sick|silent|quiet|short|victim|prey|behind|due|for|under|within),
    -fall (to work|thinking|talking|me|him|her|us|them|you), -drop (by|in|out),
    -drop (@object off), -(night|darkness|evening|dusk|eye|gaze|face) fall,
    -fall (upon|on him|her|them|us), -fall (in|out with), -drop (me|you|him|her|us),
    -(cough|eye|a|few) drop
  trip: >-
    trip/verb (over|on|up|and), tripped, stumble, fall over, lose @own balance, stagger,
    slip and fall, fall flat, clumsy, topple (over|down), faint/verb, fainted, pass out,
    -stumble (upon|across)
  dance: >-
    dance, dancer, ballet, waltz, boogie, jig, wiggle, disco, shake @own bottom|hips|tail|body
  spin: >-
    spin, spun, twirl, whirl, swirl, rotate, rotation, round and round, dizzy, whirlpool,
    loop/verb, turn round and round, turn around and around, helicopter, propeller,
    -spin (a|@own web|tale|yarn), -twirl|twist (@own moustache|mustache|hair),
    -twirl|twist (@own * moustache|mustache|hair)
  roll: >-
    roll/verb, wheel/noun, wheels, somersault, cartwheel, tyre, tire/noun, -roll (@own eye),
    -(tear|thunder) roll, -(and) =roll (.), -(train|car|bus|cloud) roll
  slide: >-
    slide/verb, slid, slip/verb, slippery, glide, skid, skate, ski, sled, sledge, (down the) slide,
    (a|the) slope, sloping, -(next|this) slide
  swing: >-
    swing, swung, sway, rock/verb (back|@det|to|from), rocked, pendulum, to and fro,
    back and forth, hammock, seesaw, rocking (chair|horse), (that|chair|boat|cradle) rocks (.),
    hang (from|upside), this way and that, -(branch|tree|leaf|grass) sway
  sit: >-
    sit, sat, sit down, seated, take|have a seat, squat, perch/verb,
    (a|the|@own) chair|stool|bench|sofa|couch (.), (on a|the|@own) chair|stool|bench|sofa|couch,
    -(baby|house) sit
  stretch: >-
    stretch/verb, wake, woke, woken, awake, awoke, awaken, wake up, get out of bed, exercise/verb,
    yoga, stretch out (@own), yawn and stretch, limber up, warm up (.),
    warm up (first|before|your), (within) reach, arm s reach, reach out (.), stretched out,
    flexible, elastic, -stretch (for|from|across|to)
  row: rowed, rowing, row/verb (@det|across|to|row|away), canoe, paddle/verb, oar, kayak
  drive: >-
    drive/verb, drove, car, bus, truck, lorry, taxi, tractor, steer, steering wheel, vroom, matatu,
    rickshaw, (@det|@adjective) van|jeep, (a|the|bus|taxi) driver,
    -drive (@object away|out|mad|crazy|off), -driven (by), -driving (force),
    -drive (@det person|people|change|growth|demand|innovation), -(that|what|which) drive
  ride: >-
    ride/verb (@det horse|donkey|camel|elephant|pony|back), rode, rider, (for a) ride, horseback,
    saddle, ride/verb (on|away|off|home|to|through), ride/verb (.)
