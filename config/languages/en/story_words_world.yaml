# Weather and forces, directions, sizes, amounts and time. story_words.yaml explains the entries.
format: 1
labels:
  sun: sun, sunshine, sunny, sunlight, sunbeam, sunrise, sunlit, dawn/noun, daybreak, sun rise|shine, sun come up|out, solar
  water: >-
    water, river, stream/noun, brook, creek, lake, pond, pool/noun, sea, ocean, waterfall, flood,
    flow, ripple, tide, liquid, wave/noun, waves (crash|roll|of water), beach, seaside,
    (sound|light|radio) wave, fluid, -(eye) water, -(live|blood) stream, -water (please|with),
    -(and|with) water (.), -(cup|glass|bottle|tablespoon of) water
  rain: >-
    rain, rainy, raindrop, rainfall, drizzle, downpour, monsoon, pitter patter, rain fall|pour,
    pour with rain, precipitation, pouring down, pour down, shower/verb (me|us|down),
    (@be) pouring (.), leak, drip drip, drip drop, -rain (check)
  wind: >-
    wind/noun, winds/noun, (.) wind, windy, breeze, gust, gale, wind blow, blow away|off, blew (.),
    blow @object away|off, whoosh, blow @det * away|off, swoosh, swish, whoo, whooo,
    -wind (up|down), -=wound
  storm: >-
    storm/noun, storms, stormy, thunder, thunderstorm, lightning, tempest, hurricane, whirlwind,
    tornado, cyclone, typhoon, -storm (of)
  snow: snow, snowy, snowflake, snowfall, snowman, blizzard, sleet, snow fall
  cloud: cloud, cloudy, smoke, smoky, steam, fog, foggy, mist, misty, vapour, vapor, evaporate, evaporation, fumes, -smoke/verb (@det)
  fire: >-
    fire/noun, (.) fire, flame, burn, burnt, blaze, bonfire, campfire, wildfire, fiery, ignite, candle, lava, catch fire,
    light a|the fire|match|candle, -burn (calorie|out), -=fired
  explode: >-
    explode, explosion, explosive, boom, kaboom, burst, erupt, eruption, blast/noun, (.) bang (.),
    (a|big|loud) bang, pop/verb (.), (.) pop (.), popped (@det), blow up, bomb, firework,
    (.) pop pop, pow, kapow, bang bang, boom boom, ka boom, detonate, -burst (in|into|out),
    -(baby|economic) boom, -(voice) boom, -(have a) blast
  splash: >-
    splash, splish, splosh, splat, splatter, plop, puddle, spray, squirt, fountain, soaked,
    drenched, plip, sploosh, splish splash, glug
  bubble: bubble, bubbly, fizz, fizzy, boil, foam, froth, simmer, sizzle, gurgle
  melt: melt, molten, dissolve, thaw, -(heart) melt
  float: >-
    float, drift, afloat, weightless, balloon, buoyant, bob/verb (up|on|in), light as a feather,
    kite, light and (fluffy|airy), airy, lightweight, feathery, -drift (off to)
  sink: sink/verb, sank, sunk, dive, dived, dove/verb, plunge, drown, submerge, underwater, submarine, go under, -(heart) sink, -sink (in .)
  shine: >-
    shine, shone, shiny, bright, brightly, glow, gleam, glitter, glisten, shimmer, dazzle, flash,
    light up, lit, lamp, torch, lantern, flashlight, illuminate,
    (the|a|@own|of|bright|some) light (.), (the) light (of|from|is|was|comes), lights, radiate,
    radiation, laser, beam/noun, (.) light (travels|is|from|waves),
    -light (@adjective|blue|green|brown|rain|meal|as), -(in) light (of),
    -bright (student|child|boy|girl|side), -flash (of)
  dark: >-
    dark, darkness, darken, (at|the|that|one) night, nighttime, nightfall, midnight, dusk,
    pitch black, blind, can|couldn't see, cannot see, (could) not see, night fall,
    light go out|off, (i|we) can't see, -dark (hair|brown|blue|green|red|skin|chocolate|eye)
  star: star/noun, stars, starry, starlight, twinkle, sparkle, constellation, galaxy, -(movie|film|pop|rock|five) star
  moon: moon, moonlight, moonlit, crescent, lunar
  rainbow: rainbow, colourful, colorful, arch/noun
  mountain: mountain, hill, hilltop, hillside, volcano, peak/noun, summit/noun, cliff, pyramid, steep, mound, (a|big|huge) pile|heap
  world: >-
    world, earth, planet, globe, global, worldwide, universe, around|over the world, all the world,
    international, humanity, mankind, continent, all over (the world|country), (the) countries,
    -(on) earth (.), -(what|where|how|why on) earth
  grow: >-
    grow, grew, grown, growth, sprout, swell, expand, grow up, grow|get big|tall|large, seedling,
    develop, development, expansion, bigger and bigger, build up, accumulate, flourish, thrive,
    double in size, puff up, rise (until), -grow (@feeling|dark|cold|old|quiet|weak|late),
    -grown (up), -(a|the) grown
  vibrate: >-
    vibrate, vibration, quake, earthquake, quiver, rumble, tremor, judder, oscillate,
    ground|earth|house|floor shake|tremble, wobble, frequency, jitter, brrm
  crash: >-
    crash, collide, collision, bump, bang/verb (into|together|against), clash,
    smash|slam|knock into, (car|an) accident, thud, conflict, interfere, interference, compete,
    competition, impact/noun, (an) accident, bam, wham, smack into, run into (a|the), clatter,
    clunk, kerplunk, thwack, bonk, -(goose) bump, -crash (course)
  bounce: >-
    bounce, bouncy, boing, rebound, trampoline, reflect (off|back|light), up and down, ping pong,
    spring back, fluctuate, ups and downs
  attract: >-
    attract, attraction, magnet, magnetic, stick/verb (to|together|on), sticky, glue,
    join (@det|them|up), connect, attach, link/verb, bond, merge, pull|join together, connection,
    connected, related, relate (to), associate, association, correlate, bind (to), fuse, fusion,
    clump, curdle, cluster, stick together, linked, (a|the) link, fit together,
    -(tourist) attraction, -join (@det club|team|group|army|class|other|friend)
  separate: >-
    separate/verb, split, apart, divide, detach, break|pull|come|fall apart, spread out, separate,
    separately, separation, isolate, division, categorize|categorise, classify, disconnect, scatter,
    disperse, divorce, independent, spread (.), break up, cut in two,
    (a|the) boundary|border (between), cut off (from), sort (into),
    (in|into) groups|parts|categories, individually, break away, -apart (from)
  disappear: >-
    disappear, vanish, (@be|all) gone, fade, invisible, poof, extinct, out of sight,
    nowhere to be seen|found, eliminate, delete, wipe out, wear off, die out, get lost (in),
    -(@be) gone (to|for)
  change: >-
    change/verb, (a|big) change, transform, transformation, turn into, turn @object into,
    turn @det * into, swap, exchange/verb, convert, replace, switch/verb (to|places), become (a|an),
    turn (red|blue|green|yellow|pink|black|white|brown|purple), change, adapt, adjust, modify,
    alter, evolve, evolution, switch/verb, substitute, transition,
    turn to (stone|ice|water|gas|dust), reaction, translate, vice versa, the other way round|around,
    (@be) made into, reshape, distort, revolution, reform, update/verb,
    -(keep the|small|spare|any) change
  up: >-
    rise/verb, risen, upward, upwards, ascend, go|move|shoot|come up, look up (.),
    look up (at|to|into), (@move) up, (.) up (@subject|and|up|in|into), (.) up (.),
    higher and higher, up (in|into the air|sky), (hand|hands|arm|arms) up, raise @own hand|arm,
    stand up, uphill, raise @own * hand|arm, (@det *) =rose, (@subject|and) =rose,
    =rose (up|into|higher|to|from|above), build up (and up), up and up, shoot up,
    put @own hand|arm up, get up, lift off (the), (.) rise and shine, climb up,
    level|price|temperature|number rise|climb, go higher, skyrocket, upper, upright, (the) top (of),
    -come up (with|to), -go up (to), -(@move) up (to), -(@det @adjective) rose
  down: >-
    downward, downwards, descend, go|move|come|look|bend|get down, (@move) down,
    (.) down (@subject|and|down|came|went), (.) down (.), lower/verb (@det|it|them), downhill,
    downstairs, (to|on the) ground|floor (.), sun set, sunset, hunch, hunch over, stoop, bend over,
    lie|put * down, level|price|temperature|number drop|fall, land/verb (on|in), (the) floor (.),
    duck down, kneel down, settle (to|on|at), -(@move) down (the road|street|path|lane)
  below: >-
    below, beneath, underneath, under (@det|it|them|water), underground, (the) bottom,
    deep (in|down|inside|under|hole), (@very|@be) deep, (the|a) base (of), foundation, underlying,
    subconscious, unconscious (*), (the) roots, basement, beneath the surface,
    deep (sea|ocean|down), depth, -(see|shown|listed) below
  inside: >-
    inside, indoors, enter, go|get|step|went into, (@move) into, go|get in (.), insert,
    (put|drop *) in|into, (put|drop @det *) in|into,
    into (@det bowl|pot|pan|box|bag|hole|jar|bottle|cup|oven|container|glass|tin|tube|pocket|basket|cell|body),
    in (@det oven|bowl|pot|pan|jar|bag|pocket), within, internal, inner, interior, include, embed,
    inject, stuff/verb (@det|it|them), tuck, input, -within (a|an|@number|minutes|seconds|days),
    -inside (out), -inside (@own mouth|head)
  out: >-
    outside, outdoors, go|come|get|step out, (@move) out, (.) out (come|@subject|pop|jump|of),
    emerge, exit/verb, pop out, (take|pull|let @object) out, shoot|pour|spill|flow out, release,
    emit, external, outer, output, expel, eject, get out (of), give off, export, exclude, stick out,
    generate, give out, squeeze out, leave out, ooze, spurt, gush, set free, set (@object) free,
    break free, let out, -(run) out (of), -outside (of)
  around: >-
    (@move) around|round, all around|round, around (the|it|them|him|her|us), orbit, surround,
    circle/verb, encircle, revolve, circulate, everywhere, around here, encompass, surroundings,
    environment, throughout, wrap around, (the) area, neighbourhood|neighborhood, all sides,
    circulation, circuit, -around (the corner|time|same|age)
  across: >-
    across, cross/verb (@det|over|it), crossed, bridge, (@move) over (@det|it), side to side,
    other side, from one (* to), from place to place, transfer, transport/verb, transmit,
    pass on|along, spread (across|to|through), move (from|to|it|them), migrate, range (from),
    spectrum, shift/verb, (from) left to right, convey, -(come) across,
    -cross (@own arm|leg|finger|mind)
  through: >-
    (@move|pass|push|cut|shine|flow|right|straight|all the way) through, through (the|a), tunnel,
    pierce, penetrate, filter/verb, via, pass through, (a|the) pipe|tube|channel (.)
  forward: >-
    forward, forwards, ahead, onward, onwards, straight on|ahead, in front, keep going,
    advance/verb, straight line, lean forward, progress, proceed, continue, carry on,
    move forward|ahead, lead to, result in, (.) therefore, (.) as a result,
    (the|our|a|your) goal|aim|target, direction, go straight, straight (.),
    (the) next (step|stage|thing|one), (.) step forward, (the) path|road (ahead|forward),
    (a|the) way forward, pursue (@det goal|dream|career), (.) which leads, (.) consequently,
    (.) hence, (.) thus (.), (can|will|may|to|that|which) cause, causes (@det|@object),
    trigger/verb, -ahead (of time|schedule)
  back: >-
    go|get|turn|step|move back, (@move) back, return/verb, backward, backwards, reverse, retreat,
    (give|bring|put|send @object) back, back home, way back, stand|sit|lean back, (@be) back (.),
    go back, undo, feedback, rewind, restore, backtrack, -(in) return
  far: >-
    far, faraway, far away|off, far far away, distant, (the) distance, farther, long way,
    miles away, horizon, remote, abroad, overseas, beyond,
    (many|@number) miles|kilometres|kilometers, far off, long journey|distance, how far,
    light years, another country|village|town|city, -(so|by|as|thus) far,
    -far (more|less|too|better|worse|from being), -remote (control)
  near: >-
    near, nearby, close (to|by|together|enough), closer, (@very|@be) close, next to, beside,
    almost (there), closely, next door, around the corner, alongside, adjacent, approach (each),
    -near (future), -close (to @number)
  here: >-
    right here, over here, (.) here (.), (@be|stay|live|sit|stand) here (.), this spot|place,
    here (.), this (seat|one|very|room|table|part|area), (right) there (.), (.) this one, local,
    (@be|in|from) here, (.) like this (.), (look at) this (.), these (ones|here),
    (in) this (picture|case|box|jar|bowl), -(come) here
  between: >-
    between, (the) middle|centre|center, in between, midway, (the|a) gap, (the) core, central,
    in the midst, intermediate, halfway (between), average, -between (@number),
    -middle (of the night|day), -middle (class|school|ages|east)
  high: >-
    (@very|@be|@move|up) high, high (up|above|in|over|on), higher (.), highest, sky,
    (the|on|very) top, above (@det|us|them|it), overhead, (the) ceiling, high (*), altitude,
    -high (school), -(@be) high (.), -high (five|quality|time|price|level|risk|rate)
  big: >-
    big, large, huge, enormous, giant, gigantic, immense, vast, massive, colossal, tremendous,
    great big, wide (.), (@very) wide,
    (a|the|@own) great (@animal|tree|oak|rock|stone|head|wave|mountain|beast), (@very|a) broad,
    grand, mighty (big), wide open, spacious, (@very|a) great (size), jumbo, mega, enlarge, magnify,
    large scale, wide (*), big time, (a) major (*), -(at|by and) large,
    -big (brother|sister|day|deal), -large (number|amount|part), -vast (majority),
    -big (moustache|mustache|smile|problem|mistake)
  small: >-
    small, tiny, wee, teeny, miniature, microscopic, dwarf, shrink, shrank,
    (the|@own|this|that|@adjective|@number|@very) little (*), (a) little (@animal|house|seed|bit),
    (@very|@be) little (.), (@very) short (.), atom, particle, speck, crumb, (a) few drops,
    (a) little bit, (a) bit (of|more), (just a|only a) little|bit|few, slightly, (a) pinch,
    (a) drop (of), teaspoon, tablespoon, molecule, (a|each|every|single) cell, bacteria, electron,
    grain (of), mini, minor, detail, precise, precisely, subtle, barely, millimetre|millimeter,
    nano, compact, briefly, (a) short (*), (@very|@be) brief,
    -little (later|while|longer|more|time|too|of|did|to|or), -cell (phone), -(a) short (time|while)
  tall: tall, towering, tower/noun, skyscraper, height, lofty, -tall (tale|story|order)
  long: >-
    long (*), (@very|@be) long (.), length, lengthy, longer (than|and), longest, measurement,
    extend, (a|the) line (of), (a|the) row (of),
    (@number) inches|feet|metres|meters|centimetres|centimeters, span, forever, endless, long term,
    (a) string (of), measure/verb (the|it|them|how|out|your|their), (to|we|you|can) measure,
    (how) long (is|does|do|did|will|have|has|was), -(as|no|how|before|day|night|for|all) long,
    -long (for|to|after|before|since|enough|term|as|run|while|day)
  round: >-
    (a|the|big|@be|@very|and|little|perfectly) round, circle/noun, circles, circular, ring/noun,
    sphere, spherical, hoop, disc, oval, loop/noun, (a|the) hole, holes, -round (of),
    -(first|second|next|final) round, -(and) round (the), -ring (master|leader|finger),
    -(boxing|circus|wedding|diamond) ring
  flat: >-
    flat, flatten, smooth, level (ground|with), horizontal, surface, plains, spread (it|@det),
    platform, layer, (a|the) base (.), evenly, level/verb (it|off|out), roll out, (the) plain (.),
    stable, steady, constant, desert/noun, (the) fields, (a|the) sheet (of), -(a|@own|the) flat (.),
    -flat (tyre|tire)
  thin: >-
    thin, narrow, skinny, slim, slender, (a) strip, (a) thread, fine line, -thin (air)
  fat: (@be|@very|a|the|big|and|get|grow) fat (*), (@be|@very|and|get|grow) fat, fatter, fattest, thick, plump, chubby, stout, bulky, swollen, big belly|tummy
  heavy: >-
    heavy, weigh, weight, dense, burden, ton, tonne, mass (of), (a|the) load, kilogram, kilo,
    massive (weight), -heavy (rain|traffic|heart|snow|sleeper), -(lose) weight
  fast: >-
    fast, quick, quickly, rapid, rapidly, swift, swiftly, speed, speedy, hurry, hurry up, hasten,
    zoom, whizz, whiz, zip/verb (past|by|through), immediately, instantly, right away, in a flash,
    accelerate, (as) soon as possible, at once (.), urgent, hurry along, in a hurry|rush, speed up,
    in no time, straight away, (.) chop chop, velocity, efficient, -fast (food|asleep),
    -(hold|stuck) fast, -quick (question|note), -fasting|fasted
  slow: >-
    slow, slowly, slow down, gradually, sluggish, little by little, bit by bit, step by step,
    take @own time, take it slow, gradual, slower and slower, steadily, no rush|hurry
  one: >-
    (.) one (.), (only|just) one, (a) single, number one (.), (.) 1 (.), (have|@be) one (*),
    another (one|beer|cup|glass|piece|please), (the) only (one|thing|way), unique, individual,
    (.) once (a), single (*), (.) one (*), one (thing|task|person|more|reason|word),
    -one (of|day|another|morning|night|time|hundred|thousand), -(@be) one (that|who|which),
    -one (hand|side|evening|afternoon|year|summer)
  two: >-
    two, twice, (a) pair, twins, (.) 2 (.), both (hands|arms|of), both, (a) couple (of), double,
    dual, (@subject|the) two, -two (hundred|thousand|million)
  three: three, thrice, trio, triplets, (.) 3 (.), -three (hundred|thousand|million)
  many: >-
    many, lots, (a) lot (of), plenty, crowd, crowded, hundreds, thousands, millions, billions,
    dozens, countless, numerous, herd/noun, flock/noun, so much, too much, full of, loads|tons of,
    (a) variety, various, diverse, multiple, all kinds|sorts|types, (a) bunch (of), abundant,
    (a) lot (.), majority, (a) million|billion|thousand|hundred, (a) wide range,
    (a) large|huge|great number|amount, heaps|piles (of), population, so many, infinite,
    (@be) full (.), -(as) many
  all: >-
    everything, (the|a|@own) whole, entire, all (the|of|@own|these|those), (them|it|they|we) all,
    all over, every single, altogether, completely,
    every (one|part|kind|thing|aspect|person|animal|child), each and every, total, totally,
    entirely, in general, universal, comprehensive, (.) all (*), (of|for|in) all (.),
    everything else, =overall, -all (the time|same|while|way|more), -all (right|day|night|at),
    -all (i|you|we|he|she|they)
  nothing: >-
    nothing, empty, none, zero, no more (.), no more (food|water|money), nobody (.),
    nobody|nothing @be there, no one (.), (there @be) no, run out, not any, (@be|re|m) out of (*),
    (@be|m|re) broke (.), (i|we|you|they) don't have, (i|we) do not have, (i|we) haven't got|any,
    have no, (there) isn|aren|wasn't (any), lack, shortage, no money|food|water|time|luck, all gone,
    nothing left, sold out, without any, penniless, nowhere, absence, blank,
    -nothing (but|to do with|like|wrong|more), -(@be) out of (the|breath|sight|order|town)
  half: >-
    half, halves, halve, halfway, (a|one) piece|slice (of), (in|into) pieces, quarter (of),
    fraction, portion, (a|one) part (of), (a|one) third|quarter, section, segment, partly, partial,
    (two|three) parts, fifty percent, -half (past|an hour), -(and a) half, -half (so|as)
  same: >-
    same, equal, equally, identical, alike, similar, exactly like, just like, balance, balanced,
    equivalent, compare, comparison, match/verb, resemble, similarly, likewise, equals, in common,
    parallel, consistent, symmetrical, (just) as (@adjective as), at the same time, simultaneously,
    weigh up, fair (.), equality, trade off, as good|big|much as, correspond, (a) copy (of),
    mirror/verb, imitate, -(all the) same (.)
  different: >-
    different, differently, difference, differ, opposite, unlike, not the same, contrast,
    (.) instead, (.) however (.), distinct, distinguish, distinction, vary, variation,
    compared to|with, unequal, contradict, inequality, (.) but actually
  together: >-
    together, each other, one another, teamwork, unite, united, unity, cooperate, collaborate,
    gather, side by side, (a) team (.), stick|work together, combine, combination, integrate,
    interact, interaction, community, (put|bring *) together, coordinate, collective, cooperation,
    collaboration, teammates, (a|the|our) team|group|family (.), all at the same time, unify,
    synthesis, mutual, network, (as a) team|group|whole|nation, alliance, partnership, solidarity,
    (.) let s all, consist (of), (@be) made up (of), composed (of),
    -united (states|kingdom|nations)
  again: >-
    again, again and again, over and over, repeat, once more, one more time, cycle/noun, recycle,
    every day|time, day after day, process/noun, processing, continuous, continuously, constantly,
    continually, routine, regularly, repeatedly, ongoing, on and on,
    (.) keep (trying|stirring|doing|practising), practise|practice/verb, habit, loop (.), each time,
    time and again, pattern, rhythm, (@be) always (*)
  time: >-
    clock, o clock, (@be|too|running) late, on time, (an|one|two|three|few|many|for) hour, minutes,
    (a) long time, (no|enough|much) time, watch/noun, wristwatch, deadline, tick tock,
    time pass|fly, (it @be) time (to), time (to), (@be) early (.), too early, schedule, appointment,
    (@number|few|several|thirty|fifteen) minute|hour|seconds, (it s|is) already, in time,
    time (s|is up), timer, half past, (an|one) hour, alarm clock, noon, overtime, how much longer,
    take long|ages|forever, (what) time, (how) soon, (the) time (is), -(keep) watch
  now: >-
    right now, today, (.) now (.), nowadays, at the moment, at present, tonight, this moment,
    (.) now (it|is|we|i), (.) now (*), (for|until|by|just) now, currently, these days,
    immediately (.), (the) present (day|moment), this minute|instant
  past: >-
    long ago, long long ago, (a) long time ago, ago, once upon a time, yesterday, (the) past,
    last (night|week|month|year|summer|time), ancient, history, back then, (@subject) used to,
    earlier (.), olden days, previously, (years|days|long) before, (.) before (that|this|you|we),
    in the old days, originally, formerly, ancestor, (the) previous, (when i was) young|little,
    centuries, beforehand, the other day, (@number|many) years back
  future: >-
    future, tomorrow, later, next (day|morning|week|month|year|time), someday, some day, (.) soon,
    soon (.), afterwards, from now on, eventually, (.) after that|this, (.) next (.),
    (.) next (we|you|i), in the long run, one day (i|we|you), upcoming, (days|weeks|years) from now,
    the day after, (the) following (day|morning|week),
    next (monday|tuesday|wednesday|thursday|friday|saturday|sunday|weekend|summer), -(as) soon
  start: >-
    start/verb (.), begin (.), start|begin (@det|with|by), (let s|us) start|begin, get started,
    (the) beginning|start, get set, here we go, (i|we|you m|am|re|are) ready, get ready,
    (.) ready (.), (.) ready (steady|set), (.) start|begin, kick off, (let s) get going,
    (let s) get to work, launch (a|the new), -start (to)
  finish: >-
    finish, the end (.), (@be|all) done (.), (@be|all) over (.), ended, complete/verb (@det|it),
    completed, that is|s all|it (.), ever after, in conclusion, in the end, (to) sum up, conclude,
    (is|s) over (.), (and) that s that, (.) done (.), (the) final (step|stage), wrap up,
    (@be) through (.), (.) voila (.), the end (of)
