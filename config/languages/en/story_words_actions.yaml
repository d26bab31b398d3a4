# Actions with the hands, and ways of moving. story_words.yaml explains the entries.
format: 1
labels:
  eat: >-
    eat, ate, eaten, bite, nibble, munch, chew, gnaw, gobble, devour, swallow/verb, feast, dine,
    dinner, supper, breakfast, lunch, meal, snack, picnic, food, feed (on),
    taste/verb (@det|it|some), graze, gorge, crunch, lick, =bit (@object|into|off|@own|the),
    take|have a bite, (let me|to) taste, (a|@own) mouthful,
    take @det medicine|pill|pills|tablet|medication, sandwich, pizza, dessert, goodies, consume,
    feeding, diet, gulp down, eat up, polish off, (.) nom nom, -(a|little) =bit,
    -(insect|mosquito|snake|dog) bite
  drink: >-
    drink, drank, drunk/verb, sip, gulp, thirst, thirsty, lap up, slurp, quench, (.) cheers (.),
    cup|glass of (tea|coffee|milk|juice|water|wine),
    (a|another|some|one|@own) beer|coffee|tea|whiskey|whisky|soda|juice|lemonade|cocktail, wine,
    beverage, (a) toast (to), (and|some|drink) water (please)
  open: >-
    open/verb, unlock, unwrap, unfold, unpack, unzip, unscrew,
    (wide|door|fly|swing|burst|push) open, reveal (@det), take off the lid, open up,
    open (@own mouth), -(@be) open (to|for|about),
    -open (source|minded|air|space|sea|field|ocean|access)
  close: >-
    close/verb (@det|it|them|up), closed, closes, closing (@det), shut, slam, seal/verb (@det|it),
    cover/verb (@det pot|bowl|jar|bottle|box), fold/verb, fold up, fold in half, zip up,
    cover/verb (it|them|with), (the) lid (on), enclose, lock/verb, -close|shut (@own eye),
    -(eye) closed|shut, -shut (up .), -fold (@own arm)
  push: >-
    push, shove, nudge, thrust, repel, press/verb (against|down|on), force/verb (@object|@det),
    press (together), propel, push back, oppose, -push (for)
  pull: >-
    pull, tug, drag, haul, yank, tow, heave, uproot, extract, pull out, remove, take out, draw out,
    unplug, stretch (it|them), withdraw, tension, pluck out, -pull (over|@own leg), -drag (on .),
    -(vanilla|an|the) extract
  lift: >-
    lift/verb, hoist, raise (@det|it|them|him), pick up, pick @object up, pick @det * up, hold up,
    raise, elevate, support/verb (@det weight), boost (@object up), -lift (@own head|eye),
    -raise (@det child|family|voice|eyebrow)
  carry: >-
    carry, lug, load/verb, backpack, suitcase, luggage, (on @own) back|shoulders (.),
    -carry (on|out), -(get|@be) carried (away|out)
  put: >-
    put (@det|@object|down|one|some), place/verb (@det|@object), set (@object|@det *) down,
    set down, lay (@det|it|them|eggs), laid, stack/verb, arrange (@det|them), pack/verb (@det|up),
    place/verb, set the table, lay out, set a trap, set up, install, position/verb, arrange,
    organise, organize, organised|organized, sort/verb (@det|them|out|through), line up,
    transfer (@det|it|them|to), put, set (it|them), store/verb (@det|it|them|in),
    -put (@det * on .), -put (it simply|another|this), -(take|took|takes) place, -(simply) put,
    -(in) place, -put (up with), -put (off)
  throw: >-
    throw, threw, thrown, toss, hurl, fling, flung, chuck, scatter (@det|seed), throw away|out,
    discard, dump, cast (@det net|line), pitch (@det ball), launch (it|them), juggle, juggler,
    -throw (up)
  catch: >-
    catch, caught, capture, trap/verb, -catch (up|on), -catch (* eye|up|glimpse),
    -catch (@det bus|train|plane|flight), -caught (in|up), -(the|a) catch (is)
  grab: grab, seize, snatch, steal, stole, stolen, rob, -steal (away|into|out|up|off)
  pick: >-
    pick/verb, pluck, harvest, choose (a|one|the), select/verb, pinch of, choose, choice, pick out,
    take one, selection, -pick (on), -pluck (up)
  hold: >-
    hold/verb (@det|@object|tight|tightly|onto|on|hand), grip, grasp, clutch, cling, clung, clasp,
    hang on (to|tight), hold still, handle/verb (it|them|with), -(@be) held (in|on|at|by)
  shake: >-
    shake/verb, shook, shaken, rattle, jiggle, (a|good) shake, sift, shake up,
    -shake (@own head|fist), -shake (@own bottom|hips|tail|body)
  squeeze: >-
    squeeze, crush, squash/verb, squish, mash, knead, wring, compress, crumple, clench, pinch/verb,
    pressure, milk/verb (@det), mould/verb, mold/verb (@det|it|them), pack (down|tightly), condense,
    contract/verb (.), tight (.), cram, -(a) crush (on), -(under|blood|peer) pressure
  break: >-
    break/verb, broke, broken, snap/verb, crack, tear/verb, tore, torn, rip, shatter, smash,
    destroy, hatch, break down (into), fracture, crumble, (@be) out of order, broken down,
    -(@be|go) broke (.), -break (out|into|down and|even|free|through), -(day|dawn|morning) break,
    -(@feel) torn (between), -=tears (.)
  cut: >-
    cut, slice, snip, trim, carve, scissors, knife, peel/verb, haircut, shave,
    chop (@det onion|vegetable|carrot|tomato), chop (onion|vegetable|carrot|tomato), dice/verb,
    mince, grate, mow, sever, saw (through|off), cut off|out|up, -cut (back|across|short|corners),
    -(short|tax|budget|power) cut
  chop: chop, axe, ax, hatchet, cut|chop down, hack/verb (at|down), woodcutter, cut (@det tree|wood), cut (wood|firewood|tree)
  hammer: >-
    hammer, build/verb, built, repair, fix/verb, mend, construct, nail/verb, carpenter, builder,
    tools, assemble, manufacture, (a) workshop, engineer/verb, renovate, craft/verb, -=building (.),
    -=building (@be|in|on|of), -fix (@own eye|gaze), -build (up|on)
  hit: >-
    hit, strike/verb, struck, beat/verb, beaten, punch, slap, smack, whack, thump,
    pound/verb (on|@det), attack, fight, fought, wrestle, battle, swat, (a|the|one|heavy) blow,
    knock (@object down|over|out), hit back, clobber, -strike (up|twelve|midnight),
    -(clock|it) strike, -(sun|rain|wing) beat, -hit (the road), -(a|big) hit, -fight (for),
    -kick (off|in), -(nothing) beat, -(the|a) beat, -beat (@det mixture|butter|batter|cream)
  knock: >-
    knock, rap (on|at), tap|bang|pound (on|at @det door|window), tap tap, knock knock, rat a tat,
    -knock (down|over|off)
  pour: >-
    pour, fill/verb (@det|it|them|up), spill, spilt, refill, sprinkle, water/verb (@det|them|it),
    watered, add (@det|a|some|more water|milk|oil|vinegar|juice|liquid),
    add (water|milk|oil|vinegar|salt|sugar), tip (@object in|into|out), watering can,
    add (@det|in|some|more), add (*), drain/verb, drizzle (@det|with|over), top up, fill/verb,
    empty (@det|it|them), dilute, -fill (@det air|room|form), -fill (@object with),
    -(people|crowd) pour, -add (that|to|up), -(") added, -(" *) added, -pour (down),
    -(@be) filled (with), -(eye) fill, -fill (in|out)
  stir: >-
    stir, mix, mixture, cook, whisk, blend, fry, beat (@det egg), soup, stew, porridge, recipe,
    swirl (it|@det), beat (together|until|well|in), beat (@det mixture|butter|batter|cream), mixer,
    blender, whip/verb (@det|up|until), saute, batter/noun, fold in, churn,
    make dinner|lunch|breakfast|supper, mix|stir|beat|whisk|blend together,
    mix|stir|beat|whisk|blend * together, -stir (up), -mix (up), -mixed (feeling),
    -(a) mix|mixture|blend (of)
  dig: >-
    dig, dug, shovel, spade, hoe, plant/verb (@det|seed|tree|them|it|maize), planted, planting, sow/verb, bury,
    plough, plow, burrow/verb, gardening, excavate
  sweep: sweep, swept, broom, mop, rake, -sweep (across|over|through|away), -swept (* away)
  wash: >-
    wash, bath, bathe, scrub, rinse, soap, shampoo, laundry, take|have a bath|shower,
    rub (@own hand), brush @own tooth, do the dishes, brush|clean @own teeth, (a) shower (.),
    lather, -wash (away|up on|ashore|over)
  wipe: >-
    wipe, clean/verb (@det|up|it|them), cleaned, cleaning, polish/verb, rub, dust/verb (@det),
    erase, tidy, dry/verb (@det|it|them), brush/verb (@det|off), clear the table,
    iron/verb (@det|it), ironing, spread (@det butter|icing|jam|glue), grease/verb,
    sand/verb (@det|it), scrape, -wipe (out), -rub|wipe (@own eye|tear), -clean (@own teeth),
    -clean (out)
  write: >-
    write, wrote, written, scribble, jot, pen, pencil, homework, sign/verb (@own name),
    (a) letter (to), take notes, note down, spell/verb (@det|it), record/verb (@det|it|your),
    write down, fill in|out, list/verb (@det|them), (a|the|your) list, essay, diary, notebook,
    label/verb, signature, edit
  paint: >-
    paint, draw/verb, drew, drawing, sketch, colour/verb (@det|in|it), color/verb (@det|in|it),
    coloured (@det|it), crayon, paintbrush, painter, artist, decorate, trace/verb, outline/verb,
    design/verb, illustrate, diagram, mark/verb (@det|it), -draw (near|back|out|on|from|up|water),
    -draw (@det curtain|sword)
  read: >-
    read, book/noun, books, storybook, newspaper, (turn the) page, magazine, study/verb (hard|for),
    study/verb (.), library, textbook, dictionary, look it up
  count: >-
    count/verb, calculate, how many, add up, maths, math, arithmetic, sums, (the) number (of),
    one by one, one at a time, each one, several, (a|the) series (of),
    (in|what|this|the right) order (.), sequence, (the) steps, (the|these) tasks,
    (a) few (things|steps|reasons|ways), a b c, (.) four|five|six|seven|eight|nine|ten (.),
    four|five|six|seven|ten (*), statistics, percent, eight|nine|twelve (*),
    (a|the) number of (ways|things|reasons), each of (the|these), enumerate, tally, -count (on|as),
    -(that|it) count,
    -four|five|six|seven|ten (hundred|thousand|million|o|years|minutes|hours|days),
    -eight|nine|twelve (hundred|thousand|million|o|years|minutes|hours|days)
  tie: tie/verb, tied, knot, wrap, bind, fasten, untie, lace/verb, sew, stitch, knit, weave, braid, rope, -tied (to), -wrap (up .)
  touch: >-
    touch, tap/verb, poke, prod, press/verb (@det|it), click, button (.), push|press @det button,
    switch|turn on|off, feel (the|it with), turn|switch it|them on|off, turn|switch @det * on|off,
    (the) switch (.), press/verb (on), select (@det option), swipe, (the) screen (.), plug in,
    turn off @det alarm, -(in) touch, -touch (of|on), -(@feel|@very) touched|touching
  stroke: >-
    stroke/verb, pat, pet/verb (@det|@object), petted, caress, soft, fluffy, furry, silky,
    -soft (drink|voice|light|sound), -soft (knock|tap|whisper|music)
  clap: >-
    clap, applaud, high five, round of applause, encore, give * a hand (.), -(thunder) clap
  search: >-
    search, seek, sought, look for|around|round|everywhere|about, hunt (for), explore, rummage,
    (@be|get) lost, lose (@own), missing, (.) where @be, (.) where (can|could|did|has|have),
    try to find, can|couldn't find, cannot find, (could) not find, look high and low, binoculars,
    telescope, (i|we) can't find, (i|we) cannot find, hunt/verb, investigate, look into, track down,
    -seek (to), -lose (@own life|job|balance|mind), -search (for @det answer|meaning|truth|word)
  find: >-
    find, found, discover, discovery, uncover, reveal, ta da, (.) here @subject @be (.), treasure,
    detect, identify, locate, (.) found it, find out, turn up (.), -find (@self|it @adjective),
    -find (that), -(@be|can be) found (in|on|at|to), -founded|founding
  run: >-
    run, ran, runner, race/verb, (a|the) race (.), rush/verb, dash/verb, sprint, scamper, scurry,
    scuttle, jog, chase, pursue, dart/verb, sped, hurried, hurries, marathon, run after, scutter,
    hurrying, (a) race, (have|got|must) to rush|run|dash, -run (out of), -run (out .),
    -run (dry|low|short|late|for office|president|into), -(heart|mind) race, -(long|short) run,
    -(water|milk|blood|tear|river|stream|road|path|nose|engine|motor|program|it) run,
    -running (water|nose), -dash (to pieces), -run (@number), -(@be) run (by),
    -run (@det country|school|hotel|restaurant|farm|house|club|bath|fever),
    -run (@det experiment|test|study|simulation|program|analysis),
    -run (experiment|test|study|simulation|errand), -run (@own errand), -run (errand)
  flee: flee, fled, escape, run away|off, run for @own life, get away, bolted (.), take to @own heel, scramble away|off
  walk: >-
    walk, stroll, wander, stride, strode, trudge, plod, step/verb, amble, hike, roam, waddle,
    saunter, limp/verb, footstep, hobble, shuffle, toddle, trek, take a walk|stroll|step, on foot,
    follow (him|her|them), follow (@det @animal|footprint|track), (on @own) way (to|home|back),
    walk along, pace/verb (up|back|around), -step (on|upon|by), -(mind|eye) wander,
    -step (mother|father|sister|brother|daughter|son|one|two|three), -walk (you through),
    -(.) =steps
  sneak: >-
    sneak, snuck, sneaky, tiptoe, tip toe, creep, crept, prowl, stalk/verb, slink, stealthily,
    walk|move|step quietly|softly|silently, steal|slip away|out, thief, robber,
    -(shadow|darkness|cold|smile) creep
  march: >-
    march/verb, parade, stomp, stamp/verb, tramp/verb, soldier, army, procession, trample,
    thump thump, stomp stomp, thud thud, dum dum, left right, heavy footstep|step,
    -(in|of|on) march, -march (@number)
  crawl: crawl, on all fours, on @own hands and knees
  jump: >-
    jump, leap, leapt, hop, skip/verb, pounce, sprang, sprung, springing, bounded, bounding,
    spring up|out, kangaroo, jump up and down, grasshopper, spring/verb (from|at|on|into),
    -skip (@det|school|class|breakfast|lunch), -jump (to conclusion)
  climb: climb, clamber, ladder, scramble up, (up the) stairs, mountaineer
  swim: swim, swam, swum, swimmer, wade, swimming pool, -(head) swim
  fly: >-
    fly/verb, flew, flown, flight, soar, flutter, flap, swoop, hover, flit, take flight|wing, -fly (into a rage|temper),
    -fly (into a * rage|temper), -(let) fly, -(door|window|gate) fly, -flight (of stairs|steps), -fly (a|@own kite)
  fall: >-
    fall/verb, fell, drop/verb, tumble, plummet, collapse, fall down|off, drip, gravity, let go,
    flop, -(a|the) fallen,
    -fall (ill|sick|silent|quiet|short|victim|prey|behind|due|for|under|within),
    -fall (in|out with), -fall (to work|thinking|talking|me|him|her|us|them|you), -drop (by|in|out),
    -drop (@object off), -(night|darkness|evening|dusk|eye|gaze|face) fall,
    -fall (upon|on him|her|them|us)
  trip: >-
    trip/verb (over|on|up|and), tripped, stumble, fall over, lose @own balance, stagger,
    slip and fall, fall flat, clumsy, topple (over|down), -stumble (upon|across)
  dance: >-
    dance, dancer, ballet, waltz, boogie, jig, wiggle, disco, shake @own bottom|hips|tail|body
  spin: >-
    spin, spun, twirl, whirl, swirl, rotate, rotation, twist/verb, turn around|round,
    round and round, dizzy, whirlpool, loop/verb, upside down,
    turn/verb (@det handle|key|knob|wheel), flip, turn it|them over|around, turn @det * over,
    turn/verb (it|them), turn over, inside out, screw/verb (@det|it|in|on), tighten, loosen,
    turn @det key|dial|knob|tap, -spin (a|@own web|tale|yarn),
    -twirl|twist (@own moustache|mustache|hair), -twirl|twist (@own * moustache|mustache|hair)
  roll: roll/verb, wheel/noun, wheels, somersault, cartwheel, tyre, tire/noun, -roll (@own eye), -(tear|thunder) roll, -(and) =roll (.)
  slide: >-
    slide/verb, slid, slip/verb, slippery, glide, skid, skate, ski, sled, sledge, (down the) slide, -(next|this) slide
  swing: >-
    swing, swung, sway, rock/verb (back|@det|to|from), rocked, pendulum, to and fro, back and forth,
    dangle, hammock, seesaw, golf, (a|the) bat (.), baseball, cricket (bat)
  sit: sit, sat, sit down, seated, take|have a seat, squat, perch/verb
  stretch: >-
    stretch/verb, wake, woke, woken, awake, awoke, awaken, wake up, get out of bed, exercise/verb,
    yoga, reach (up|for|out), -stretch (for|from|across|to)
  row: rowed, rowing, row/verb (@det|across|to|row|away), boat, canoe, paddle, oar, kayak, raft, sail/verb, ship/noun, ferry
  drive: >-
    drive/verb, drove, driver, car, bus, truck, lorry, taxi, van, jeep, tractor, steer, steering wheel, vroom, matatu,
    rickshaw, -drive (@object away|out|mad|crazy|off), -driven (by), -driving (force)
  ride: ride, rode, ridden, rider, bicycle, bike, cycling, cycled, cyclist, pedal, motorbike, motorcycle, scooter, tricycle
