# Weather and forces, directions, sizes, amounts and time. story_words.yaml explains the entries.
format: 1
labels:
  sun: >-
    sun, sunshine, sunny, sunlight, sunbeam, sunrise, sunlit, dawn/noun, daybreak, sun rise|shine,
    sun come up|out, solar, sunset
  water: >-
    water, river, stream/noun, brook, creek, lake, pond, sea, ocean, waterfall, flood, flow,
    ripple, tide, wave/noun, beach, seaside, (sound|light|radio) wave, waves (crash|roll),
    (the|a) pool, (a) liquid, (the) shore|coast|riverbank|swamp|lagoon|waterhole (.), waterhole,
    -(eye) water, -(live|blood) stream, -water (please|with), -(and|with) water (.),
    -(cup|glass|bottle|tablespoon of) water, -water (bottle|supply|level|park|color|colour),
    -(bottled|drinking|tap|hot|cold|warm|some|of|add|boiling) water,
    -(of|with|distilled|more|fetch|get|no|clean|salt|fresh|without|boil|some|enough|much|and) water,
    -(blood|cash|air) flow
  rain: >-
    rain, rainy, raindrop, rainfall, drizzle, downpour, monsoon, pitter patter, rain fall|pour,
    pour with rain, precipitation, pouring down, pour down, shower/verb (me|us|down),
    (@be) pouring (.), leak, drip drip, drip drop, -rain (check)
  wind: >-
    wind/noun, winds/noun, (.) wind, windy, breeze, gust, gale, wind blow, blow away|off, blew (.),
    blow @object away|off, whoosh, blow @det * away|off, swoosh, swish, whoo, whooo,
    (curtain|curtains|leaves|flag|flags|clothes) flutter|flap|rustle,
    (the|fresh|cool|cold) air (.), draught, airflow, waft, billow, -wind (up|down), -=wound
  storm: >-
    storm/noun, storms, stormy, thunder, thunderstorm, lightning, tempest, hurricane, whirlwind,
    tornado, cyclone, typhoon, lightening (.), bolt of, -storm (of)
  snow: snow, snowy, snowflake, snowfall, snowman, blizzard, sleet, snow fall
  cloud: >-
    cloud, cloudy, fog, foggy, mist, misty, -cloud (computing|storage|service), -(the) cloud (@be)
  fire: >-
    fire/noun, (.) fire, flame, blaze, bonfire, campfire, wildfire, fiery, ignite, candle, lava,
    catch fire, light a|the fire|match|candle, burn/verb, -burn (calorie|out), -=fired, -burnt (.),
    -(@be) burnt (down)
  explode: >-
    explode, explosion, explosive, boom, kaboom, burst, erupt, eruption, blast/noun, (.) bang (.),
    (a|big|loud) bang, pop/verb (.), (.) pop (.), popped (@det), blow up, bomb, firework,
    (.) pop pop, pow, kapow, bang bang, boom boom, ka boom, detonate, -burst (in|into|out),
    -(baby|economic) boom, -(voice) boom, -(have a) blast, -(@be) booming,
    -booming (voice|business|economy)
  splash: >-
    splash, splish, splosh, splat, splatter, plop, puddle, spray, squirt, fountain, soaked,
    drenched, plip, sploosh, splish splash, glug, slosh, dunk
  bubble: >-
    bubble, bubbly, fizz, fizzy, boil, foam, froth, simmer, sizzle, gurgle, -bubble (wrap|gum|tea)
  melt: melt, molten, dissolve, thaw, -(heart) melt
  float: >-
    float, drift, afloat, weightless, balloon, buoyant, bob/verb (up|on|in), light as a feather,
    kite, light and (fluffy|airy), airy, lightweight, feathery, lighter (than), (much|@be) lighter,
    -drift (off to)
  sink: sink/verb, sank, sunk, dive, dived, dove/verb, plunge, drown, submerge, underwater, submarine, go under, -(heart) sink, -sink (in .)
  shine: >-
    shine, shone, shiny, bright, brightly, glow, gleam, glitter, glisten, shimmer, dazzle, flash,
    light up, lit, lamp, torch, lantern, flashlight, illuminate,
    (the|a|@own|of|bright|some) light (.), (the) light (of|from|is|was|comes), lights, radiate,
    radiation, laser, beam/noun, (.) light (travels|is|from|waves), spark, electricity,
    (a|the) bulb, -light (@adjective|blue|green|brown|rain|meal|as), -(in) light (of),
    -bright (student|child|boy|girl|side), -flash (of), -brightly (colored|coloured)
  dark: >-
    dark, darkness, darken, nightfall, dusk, pitch black, blind, can|couldn't see, cannot see,
    (could) not see, night fall, light go out|off, (i|we) can't see,
    -dark (hair|brown|blue|green|red|skin|chocolate|eye), -(through|during the) night
  star: star/noun, stars, starry, starlight, twinkle, sparkle, constellation, galaxy, -(movie|film|pop|rock|five) star
  moon: moon, moonlight, moonlit, crescent, lunar, midnight
  rainbow: rainbow, colourful, colorful, arch/noun
  mountain: mountain, hill, hilltop, hillside, volcano, peak/noun, summit/noun, cliff, pyramid, steep, mound, (a|big|huge) pile|heap
  world: >-
    world, earth, planet, global, worldwide, universe, around|over the world, all the world,
    international, humanity, mankind, continent, all over (the world|country), (the) countries,
    (the|a) globe, -(on) earth (.), -(what|where|how|why on) earth
  grow: >-
    grow, grew, grown, growth, sprout, swell, expand, grow up, grow|get big|tall|large, seedling,
    develop, development, expansion, bigger and bigger, build up, accumulate, flourish, thrive,
    double in size, puff up, rise (until), inflate, fill (with air|gas),
    -grow (@feeling|dark|cold|old|quiet|weak|late), -grown (up), -(a|the) grown
  vibrate: >-
    vibrate, vibration, quake, earthquake, quiver, rumble, tremor, judder, oscillate,
    ground|earth|house|floor shake|tremble, wobble, frequency, jitter, brrm, (leaf|wall) tremble,
    -rumble (in @own stomach|tummy|belly)
  crash: >-
    crash, collide, collision, bump, bang/verb (into|together|against), clash,
    smash|slam|knock into, (car|an) accident, thud, conflict, (an) accident, bam, wham, smack into,
    run into (a|the), clatter, clunk, kerplunk, thwack, bonk, disagreement, dispute, confront,
    confrontation, (at) war, (a|the) war, rivalry, clink, clonk, clank, ram/verb (into),
    knock together, impact/noun, (head) on collision, opposition, friction, -(goose) bump,
    -crash (course)
  bounce: >-
    bounce, bouncy, boing, rebound, trampoline, reflect (off|back|light), up and down, ping pong,
    spring back, fluctuate, ups and downs
  attract: >-
    attract, attraction, magnet, magnetic, sticky, glue, connect, attach, link/verb, bond, merge,
    pull|join together, connection, connected, correlate, bind (to), fuse, fusion, clump, curdle,
    cluster, stick together, linked, (a|the) link, fit together, join (* together), stuck (to|on),
    (to|will|they) stick (to|on), relate (to|directly), related, incorporate, interface, mesh/verb,
    interlock, fit (into|onto), supply chain, -(tourist) attraction
  separate: >-
    separate/verb, split, apart, divide, detach, break|pull|come|fall apart, spread out, separate,
    separately, separation, isolate, division, categorize|categorise, classify, disconnect,
    scatter, disperse, divorce, independent, spread (.), break up, cut in two,
    (a|the) boundary|border (between), cut off (from), sort (into),
    (in|into) groups|parts|categories, break away,
    (in|into) quarters|sections|halves|pieces|hundredths|two, breakdown, go separate ways, parted,
    part ways, torn apart, gap (between), left out, no longer friends, enemies (.),
    distance (between), unrelated, detached, renounce, disconnected, break (it|them) down,
    take apart, pull (it|them) apart, cut (@object) off, sort out (the), set apart, divided,
    (a) gap (.), distinguish (between), (two) sides, isolated, segregate, (in) isolation, split up,
    fall out (with), part (company), on @own own, spread (@own arms|wings), -apart (from)
  disappear: >-
    disappear, vanish, (@be|all) gone, fade, invisible, poof, extinct, out of sight,
    nowhere to be seen|found, eliminate, delete, wipe out, wear off, die out, get lost (in),
    -(@be) gone (to|for)
  change: >-
    change/verb, (a|big) change, transform, transformation, turn into, turn @object into,
    turn @det * into, swap, exchange/verb, convert, replace, switch/verb (to|places),
    become (a|an), turn (red|blue|green|yellow|pink|black|white|brown|purple), change, adapt,
    adjust, modify, alter, evolve, evolution, switch/verb, substitute, transition,
    turn to (stone|ice|water|gas|dust), reaction, translate, (@be) made into, reshape, distort,
    revolution, reform, update/verb, (@be) different now, shape shift, makeover, rearrange,
    redesign, reinvent, (@be) reborn, (a|the) shift, affect (@det|@own|how|us), influence/verb,
    (an|the) effect (on), impact/verb, develop into, grow into, shaped (by), turn (out to be),
    (a) difference (.), make a difference, shift/noun, new (and improved), (a) twist (.), mutate,
    mutation, innovate, innovation, revise, correct/verb (it|@det),
    -(keep the|small|spare|any) change, -(the|take|got|have|any|some|no|small) change (.),
    -change (for a|@number)
  up: >-
    rise/verb, risen, upward, upwards, ascend, go|move|shoot|come up, look up (.),
    look up (at|to|into), (@move) up, (.) up (@subject|and|up|in|into), (.) up (.),
    higher and higher, uphill, (@det *) =rose, (@subject|and) =rose,
    =rose (up|into|higher|to|from|above), build up (and up), up and up, shoot up, lift off (the),
    (.) rise and shine, climb up, level|price|temperature|number rise|climb, go higher, skyrocket,
    (arm|arms) up, raise @own arm, (side|way) up, (and) up (.), up (in|into the air|sky),
    (@be) pushed up, evaporate, evaporation, goes up, on the rise, peak/verb, soaring, top floor,
    above average, climb (to @number), higher up, uplift, upgrade, skyward, (@move) upstairs,
    take off (into), (@be) on the way up, mount/verb, sprang up, shot up, popped up, sprout up,
    (@adjective) rise, prominence, gain in, gaining, surge, spike/verb,
    (the) top (@number|ten|six), (the) northern (tip|part|end|edge), (up) north, (.) higher (.),
    (@move) higher, (prices|numbers|sales|temperatures|rates) go up, upper (*),
    raise (the bar|level|temperature), (go|going|went) upstairs, -come up (with|to), -go up (to),
    -(@move) up (to), -(@det @adjective) rose, -come up (again|in|later|with|to|for)
  down: >-
    downward, downwards, descend, go|move|come|look|bend|get down, (@move) down,
    (.) down (@subject|and|down|came|went), (.) down (.), lower/verb (@det|it|them), downhill,
    downstairs, (to|on the) ground|floor (.), hunch, hunch over, stoop, bend over, lie|put * down,
    level|price|temperature|number drop|fall, land/verb (on|in), (the) floor (.), duck down,
    kneel down, settle (to|on|at), sun set, (the) bottom (of), (the) bottom (.), goes down,
    below average, bottom floor, ground floor, (on|to) the bottom, to the ground, earthwards,
    (put|set|bring|take|pull|push|knock @object) down, (the) southern (tip|part|end|edge),
    (down) south, lie down (on),
    (sit|bend|crouch|kneel|lean|reach|slide|sink|climb|come|came|fall|fell|bring|brought|press|push) down,
    (fell|fall|drop|threw|throw|lay) to the ground|floor, look down, lower (@own), (on the) ground,
    (on the) floor, low (down|to the), bottom (of|line .), downturn, (go|went) under (.),
    lie there, -(@move) down (the road|street|path|lane),
    -(@move) down (this|that|the road|street|path|lane|hall|hallway|corridor),
    -go down (@number|this|that)
  below: >-
    below, beneath, underneath, under (@det|it|them|water), underground,
    deep (in|down|inside|under|hole), (@very|@be) deep, underlying, subconscious, (the) roots,
    basement, beneath the surface, deep (sea|ocean|down), depth, buried (in|under),
    (a|the) burrow|den, -(see|shown|listed) below
  inside: >-
    inside, indoors, enter, go|get|step|went into, (@move) into, go|get in (.), insert,
    (put|drop *) in|into, (put|drop @det *) in|into,
    into (@det bowl|pot|pan|box|bag|hole|jar|bottle|cup|oven|container|glass|tin|tube|pocket|basket|cell|body),
    in (@det oven|bowl|pot|pan|jar|bag|pocket), embed, inject, stuff/verb (@det|it|them), tuck,
    bake (@det|it|them|for|in|at), contain (@det|many|some), include (@det|many|some), enclosed,
    sealed (in), trapped (in|inside), dip (@det|it|them), soak (in|@det|it|them),
    store/verb (it|them|in), jump right in, dive in, (.) get in,
    (step|come|go|look|stay|deep) inside, internal, inner, tuck away, (@be) locked (in|up),
    (in a|the) cage, interior, (put|drop|throw|pour|push|pop|slip|stuff * *) into,
    (put|drop|throw|pour|push|pop|slip|stuff *) into, -inside (out), -inside (@own mouth|head),
    -in (the case|event|form|way|end)
  out: >-
    outside, outdoors, go|come|get|step out, (@move) out, (.) out (come|@subject|pop|jump|of),
    emerge, exit/verb, pop out, (take|pull|let @object) out, shoot|pour|spill|flow out, release,
    emit, external, outer, output, expel, eject, get out (of), give off, export, exclude,
    stick out, generate, squeeze out, leave out, ooze, spurt, gush, set free, set (@object) free,
    break free, let out, extract/verb, remove, take out, take @det * out, get off (.),
    get off (the), rush|shoot|burst out, escape (from|through|into), -(run) out (of),
    -outside (of), -burst out (singing|crying|laughing)
  around: >-
    (@move) around|round, all around|round, around (the|it|them|him|her|us), orbit, surround,
    circle/verb, encircle, revolve, circulate, everywhere, around here, encompass, surroundings,
    throughout, wrap around, (the) area, neighbourhood|neighborhood, all sides, circulation,
    circuit, on every side, in all directions, in every direction, every which way, round about,
    the whole place, all over the place, roundabout, (any|every) place, any and every,
    anywhere (.), (the) region, (the) edges, wrap @self, indirectly, detour, round the (*),
    around (@det|town|you|me), go round, (look|walk|run|fly|move|dance) about, (in) circles,
    surrounding, all about (him|her|them|us), all through (the), (a|the) tour (of),
    (another) round (.), here there and everywhere, far and wide, (from) all directions,
    -around (the corner|time|same|age)
  across: >-
    across, cross/verb (@det|over|it), crossed, bridge, (@move) over (@det|it), side to side,
    other side, from place to place, transfer, transport/verb, transmit, pass on|along,
    spread (across|to|through), move (from|to|it|them), migrate, range (from), spectrum,
    shift/verb, (from) left to right, convey, (from) top to bottom, from start to finish,
    from beginning to end, nationwide, pass by, went past|by, (@move) past (@det), drive by,
    transfer (@det|it|them|to|from), go from, -(come) across, -cross (@own arm|leg|finger|mind)
  through: >-
    through (the|a), tunnel, pierce, penetrate, pass through,
    (@move|pass|push|cut|shine|flow|right|straight|way) through, break through,
    get through (to|@det), go through (@det), cut through, see through,
    -piercing (pain|cry|look|eye)
  forward: >-
    forward, forwards, ahead, onward, onwards, straight on|ahead, in front, keep going,
    advance/verb, straight line, lean forward, progress, continue, carry on, move forward|ahead,
    lead to, result in, (.) therefore, (.) as a result, (the|our|a|your) goal|aim|target,
    direction, go straight, straight (.), (.) step forward, (a|the) way forward,
    pursue (@det goal|dream|career), (.) which leads, (.) consequently, (.) hence, (.) thus (.),
    move on (.), press on, push ahead, head (straight), lead the way, look ahead, aim (at|for|to),
    heading (for|towards), (@move) towards|toward, =proceed, -ahead (of time|schedule),
    -(all|every|different|many|both) direction
  back: >-
    go|get|turn|step|move back, (@move) back, backward, backwards, reverse, retreat,
    (give|bring|put|send @object) back, back home, way back, stand|sit|lean back, (@be) back (.),
    go back, rewind, backtrack, come back, come (* back), further back, stand back,
    back off|away|up (.), hustle back, hurry back, return/verb (to|home|from|with|@det|it|them),
    returned, (to|will|ll) return, -(in) return
  far: >-
    far, faraway, far away|off, far far away, distant, (the) distance, farther, long way,
    miles away, horizon, remote, abroad, overseas, beyond,
    (many|@number) miles|kilometres|kilometers, far off, long journey|distance, how far,
    light years, another country|village|town|city,
    (@number|billion|million) kilometers|kilometres|miles away,
    kilometers|kilometres|lightyears away, further away|off|out|back, farthest, furthest,
    (way) out there, (a bit|little) further, so far away, (all) the way (from),
    (the) other end|side (of the world|town|city|country), miles (from|and), (and) away (.),
    -(so|by|as|thus) far, -remote (control), -far (more|less|too|better|worse), -far (from being)
  near: >-
    near, nearby, closer, next to, beside, next door, around the corner, alongside, adjacent,
    approach (each), =close (to|by|together|enough), (@very|@be) =close, -near (future),
    -close (to @number), -(was) close (.)
  here: >-
    right here, over here, (.) here (.), (@be|stay|live|sit|stand) here (.), this spot|place,
    here (.), this (seat|one|very|room|table|part|area), (right) there (.), (@be|in|from) here,
    these (ones|here), (in) this (picture|case|box|jar|bowl), -(come) here
  between: >-
    between, (the) middle|centre|center, in between, midway, (the|a) gap, (the) core, central,
    in the midst, intermediate, halfway (between), average, median, (in the) middle, among,
    amongst, mid, -between (@number), -middle (of the night|day), -middle (class|school|ages|east)
  high: >-
    (@very|@be|@move|up) high, high (up|above|in|over|on), higher (.), highest, sky,
    above (@det|us|them|it), overhead, (the) ceiling, high (*), altitude, reach (up),
    reach (for the), -high (school), -(@be) high (.),
    -high (five|quality|time|price|level|risk|rate), -(a) high (temperature|fever), -high (blood)
  big: >-
    big, large, huge, enormous, giant, gigantic, immense, vast, massive, colossal, tremendous,
    great big, wide (.), (@very) wide,
    (a|the|@own) great (@animal|tree|oak|rock|stone|head|wave|mountain|beast), (@very|a) broad,
    grand, mighty (big), wide open, spacious, (@very|a) great (size), jumbo, mega, enlarge,
    magnify, large scale, big time, (a) major (*), (@very|a) thick, greatest, widest, broad,
    enormously, hugely, tremendously, immensely, (a) whole lot, king size, ginormous, humongous,
    whopping, (so|this) much (.), gargantuan, oversized, life size, sizeable, sizable, substantial,
    expansive, grandest, majestic, epic, monumental, (the) size (of), sizes, (this|that) big|size,
    broader, (@adjective) size, wider, (a) wide (*), (a) great (big), (the) big picture,
    (@very) much bigger, bigger, biggest, (a) huge, mammoth (task), scale (.), (the) scale (of),
    (the) scope, capacity, -big (brother|sister|day|deal), -large (number|amount|part),
    -vast (majority), -big (moustache|mustache|smile|problem|mistake), -(at|and) large
  small: >-
    small, tiny, teeny, miniature, microscopic, shrink, shrank,
    (the|@own|this|that|@adjective|@number|@very) little (*), (a) little (@animal|house|seed|bit),
    (@very|@be) little (.), (@very) short (.), atom, particle, speck, crumb, (a) few drops,
    (a) little bit, (a) bit (of|more), (a) pinch, (a) drop (of), molecule,
    (a|each|every|single) cell, bacteria, electron, grain (of), mini, barely,
    millimetre|millimeter, nano, (@very|@be) brief, (a) quarter (cup|inch), less than (a|an|one),
    (just|only a) little|bit|few, (a|the|@own) dwarf (.),
    (a|@very) short (stick|man|woman|boy|girl|tail|leg|piece|hair|string|time|while), deflate,
    a tad, a touch (of), itsy, itty, teensy, minute (amount|detail|particle), fraction (of a),
    hundredth, thousandth, (a) drop (.), droplet, (a) dot (.), tiniest, (very|so) little, ant,
    (a|one) teaspoon, minor, miniscule, minuscule, (a|the) cub, shallow, teeny weeny, pinpoint,
    precise, precisely, minority, (a) detail (.), details (.), (a) subtle,
    (a|the|tiny|little) seed (.), (@adjective) dot, dots, (a) moment (.), (a) second (.),
    (just) a moment s, (@be) short (and|but), shorter, shortest, (a) tiny bit, (just a) few,
    (only) @number (inches|centimetres|centimeters|millimetres|percent), (a) fraction,
    (a) baby (@animal), (a) little (.), wee, puny, petite, pint sized, morsel, sliver, (a) whisker,
    pixel, microbe, (the) slightest, -little (later|while|longer|more|time|too|of|did|to|or),
    -cell (phone)
  tall: >-
    tall, towering, tower/noun, skyscraper, height, lofty, buildings, statue, pillar,
    -tall (tale|story|order)
  long: >-
    long (*), (@very|@be) long (.), length, lengthy, longer (than|and), longest, measurement,
    extend, (a|the) line (of), (a|the) row (of), span, forever, endless, long term,
    (a) string (of), measure/verb (the|it|them|how|out|your|their), (to|we|you|can) measure,
    (how) long (is|does|do|did|will|have|has|was), longer, (a) long time,
    (for) years|ages|hours|days|weeks|months (.),
    (for many|several|@number) years|hours|days|weeks|months, all day|night (long),
    all day|night (.), lifetime, decades, (@number) miles|kilometres|kilometers (long), prolong,
    lengthen, stretch (for|from|across|out), stripe, (a) chain (of), (a) trail (of), time span,
    (a|the) period (of), duration, (@number) cm|inches|feet long, end to end,
    (@number) inches|metres|meters|centimetres|centimeters,
    (@number) feet (long|wide|of|away|across), (a) long way, (for) so long, (over) the years,
    (over) time (.), on and on and on, (a) lifelong, days and days, years and years,
    -(as|no|how|before|day|night|for|all) long,
    -long (for|to|after|before|since|enough|term|as|run|while|day), -(no|any) longer,
    -long (shot|story)
  round: >-
    (a|the|big|@be|@very|and|little|perfectly) round, circle/noun, circles, circular, ring/noun,
    sphere, spherical, hoop, disc, oval, loop/noun, (a|the) hole, holes, coil, (a|the) curve,
    curved, spiral, (an|the) arc, warp, warped, bend/verb (@det|it|light|around), curvature, dome,
    -round (of), -(first|second|next|final) round, -(and) round (the),
    -ring (master|leader|finger), -(boxing|circus|wedding|diamond) ring
  flat: >-
    flat, flatten, smooth, level (ground|with), horizontal, surface, plains, spread (it|@det),
    layer, evenly, level/verb (it|off|out), roll out, (the) plain (.), desert/noun,
    (a|the) sheet (of), lawn, grassland, pasture, (a|the) mat|carpet (.), lie flat, (a) sheet (.),
    (the|a) table (top), (the|a) platform, steady (rate|level|pace), stable, constant (.),
    baseline, threshold, (the) limit (.), even (surface|layer), sea level, (the) ground (is|was),
    stay the same, smoothly, -(a|@own|the) flat (.), -flat (tyre|tire)
  thin: thin, narrow, skinny, slim, slender, (a) strip, (a) thread, fine line, -thin (air)
  fat: >-
    (@be|@very|a|the|big|and|get|grow) fat (*), (@be|@very|and|get|grow) fat, fatter, fattest,
    plump, chubby, stout, bulky, swollen, big belly|tummy, (gain|on) weight, overweight
  heavy: >-
    heavy, weigh, weight, dense, burden, ton, tonne, mass (of), (a|the) load, massive (weight),
    -heavy (rain|traffic|heart|snow|sleeper), -(lose) weight, -(@own|on|gain|lose|body) weight
  fast: >-
    fast, quick, quickly, rapid, rapidly, swift, swiftly, speed, speedy, hurry, hurry up, hasten,
    zoom, whizz, whiz, zip/verb (past|by|through), immediately, instantly, right away, in a flash,
    accelerate, (as) soon as possible, at once (.), urgent, hurry along, in a hurry|rush, speed up,
    in no time, straight away, (.) chop chop, velocity, hurriedly, promptly, briskly, hastily,
    hasty, (a) jiffy|trice, urgently, in seconds, at top speed, lickety split, as fast as,
    -fast (food|asleep), -(hold|stuck) fast, -quick (question|note), -fasting|fasted
  slow: >-
    slow, slowly, slow down, gradually, sluggish, little by little, take @own time, take it slow,
    gradual, slower and slower, steadily, snail, leisurely, at a snail s pace
  one: >-
    (.) one (.), (only|just) one, (a) single, number one (.), (.) 1 (.),
    (the) only (one|thing|way), one (thing|task|person|more|reason|word),
    (.) one (@animal|child|boy|girl|man|woman|was|is|of them), only one, the only, solo,
    (for) once, one of a kind,
    (have|had) one (@adjective|@animal|thing|child|son|daughter|problem|question), at least one,
    (a) single (*), (just) once (.), (the) one (and only),
    one (big|small|little|tiny|last|@animal|cup|part|place|each|person|minute|word|egg|ticket|room|dollar|question|step|point|piece|wish|chance),
    -one (of|day|another|morning|night|time|hundred|thousand), -(@be) one (that|who|which),
    -one (hand|side|evening|afternoon|year|summer), -(loved|little) one
  two: >-
    two, twice, (a) pair, twins, (.) 2 (.), both (hands|arms|of), both, (a) couple (of), double,
    dual, (@subject|the) two, -two (hundred|thousand|million)
  three: three, thrice, trio, triplets, (.) 3 (.), -three (hundred|thousand|million)
  many: >-
    many, lots, (a) lot (of), plenty, crowd, crowded, hundreds, thousands, millions, billions,
    dozens, countless, numerous, herd/noun, flock/noun, so much, loads|tons of, (a) variety,
    diverse, multiple, all kinds|sorts|types, (a) bunch (of), abundant, (a) lot (.),
    (a) million|billion|thousand|hundred, (a) wide range, (a) large|huge|great number|amount,
    heaps|piles (of), so many, infinite, a great deal, =most (of|people), plenty of,
    all sorts|kinds of, extensively, extensive, widely, widespread, abundance, masses, tons,
    scores (of), a host of, variety, varieties, various (*), a dozen, as much|many as,
    different (kinds|types|colours|colors|sizes|ways|things|animals|places|shapes), several,
    majority, excess, surplus, exhaustive, (@number) times (.), (a) heap (of), (a) range (of),
    multitude, million, billion, thousand, (a) lot (more|to), (a) ton (of), (a) crowd,
    (a) flock|swarm|herd|pack|troop|group (of), (a) bunch, all (these|those), so much (*),
    too much (*), heaps, (a) great many, (a) wealth (of), oodles, umpteen, multitudes, galore,
    (the) masses, populous, (a) collection (of), (a) selection (of), -(as) many
  all: >-
    everything, (the|a|@own) whole, entire, all (the|of|@own|these|those), (them|it|they|we) all,
    every single, altogether, every (one|part|kind|thing|aspect|person|animal|child),
    each and every, total, universal, (.) all (*), (of|for|in) all (.), everything else, =overall,
    all over (the|@own), (the) rest of, (and) so much more, completely, entirely, fully,
    (the) complete (*), whole (.), from head to toe|tail|foot, all of it, the lot (.),
    every bit|last|inch, -all (the time|same|while|way|more), -all (right|day|night|at),
    -all (i|you|we|he|she|they)
  nothing: >-
    nothing, empty, none, zero, no more (.), no more (food|water|money), nobody (.),
    nobody|nothing @be there, no one (.), (there @be) no, not any, (@be|re|m) out of (*),
    (@be|m|re) broke (.), (i|we|you|they) don't have, (i|we) do not have, (i|we) haven't got|any,
    have no, (there) isn|aren|wasn't (any), lack, shortage, no money|food|water|time|luck,
    all gone, nothing left, sold out, without any, penniless, nowhere, absence, blank,
    (with|but|and|was|were|had|found) no (*), without (a|any|food|water|money), free of charge,
    (for) free (.), no trace, (@be) dry (.), drought, poor (.), poverty,
    (.) no (food|water|money|rain|time|answer|sound|reply), run out (of), (has|have|had) run out,
    (food|water|money|time|milk|luck|supplies) run out, (i|we|he|she|they) lost it, lacking,
    absent, no (method|means|chance|hope|point|evidence), (also) missing,
    -(@be) out of (the|breath|sight|order|town), -nothing (but|like|wrong|more),
    -nothing (to do with), -=ran out (of @det house|room|door|hut|bath|cave|school)
  half: >-
    half, halves, halve, halfway, quarter (of), fraction, portion, (two|three) parts,
    fifty percent, (a|one) slice (of), (a|one) piece (of bread|meat|chocolate|fruit|pie),
    (a|one) third|quarter (of), (one|a|two|three) fifth|fifths|tenth|tenths|thirds|quarters (of),
    one fifth|third|quarter|tenth, percent (of), percentage, (a) share (of), partly, partially,
    in part, (a|one) section|segment (of), -(and a) half, -half (so|as), -half (past|an)
  same: >-
    same, equal, equally, identical, alike, similar, exactly like, equivalent, compare, comparison,
    resemble, similarly, likewise, in common, symmetrical, (just) as (@adjective as),
    at the same time, simultaneously, equality, (a) copy (of), imitate, (@be) fair (.),
    (look|looked|looks) just like, match (.), match (@det), equals (*),
    just like (you|me|us|him|her|them|a|an|the|my|his|your), similarity, twin (.),
    copy/verb (@object|@det), indistinguishable, no different, no difference, (@be) equal (to),
    the same (as|way|thing), so do|did|am|is|was (i|he|she|we), consistent, parallel, analogous,
    corresponding, identically, level with, (me|i) too (.), -(all the) same (.)
  different: >-
    different, differently, difference, differ, opposite, unlike, not the same, contrast,
    (.) instead, (.) however (.), distinct, distinguish, distinction, vary, variation,
    compared to|with, unequal, contradict, inequality, (.) but actually, other things,
    (something|anything) else, unusual, (@be) unique, odd one out, (a) new (way|kind|type|idea),
    alternative (*), other than, diversity, unfamiliar
  together: >-
    together, each other, one another, teamwork, unite, united, unity, cooperate, collaborate,
    gather, side by side, stick|work together, combine, combination, integrate,
    (put|bring *) together, coordinate, collective, cooperation, collaboration, teammates,
    all at the same time, unify, synthesis, mutual, (as a) team|group|whole|nation, alliance,
    partnership, solidarity, (.) let s all, (@be) made up (of), join (them|us|in|hands),
    (with) each other, both of us, you and me|i, the two of us, join forces, team up,
    connect (with), bring together, come together, (@be) reunited, partner (with), along with,
    combined (with), agreement, cooperate (with), relationship, (a|the) network,
    join (the team|group|club), participate, (a|the|our) group (.), (we) all, joined,
    share (a|the home|room|house), in unison, (as) one (.), partner/noun (.), gathering, assembly,
    (a|the) meeting (.), reunion, hand in hand, (the) whole (family|team|class),
    -united (states|kingdom|nations)
  again: >-
    again, again and again, over and over, repeat, once more, one more time, cycle/noun, recycle,
    every day|time, day after day, continuous, continuously, constantly, continually, routine,
    regularly, repeatedly, ongoing, on and on, (.) keep (trying|stirring|doing|practising),
    practise|practice/verb, habit, loop (.), each time, time and again, (@be) always (*),
    daily (.), each day, every morning|night|evening|year|week, usually (.), often (.), as usual,
    frequently, time after time, year after year
  time: >-
    clock, o clock, (@be|too|running) late, on time, (an|one|two|three|few|many|for) hour, minutes,
    watch/noun, wristwatch, deadline, tick tock, time pass|fly, (@be) early (.), too early,
    (@number|few|several|thirty|fifteen) minute|hour|seconds, (it s|is) already, timer, half past,
    (an|one) hour, alarm clock, noon, overtime, how much longer, take long|ages|forever,
    (how) soon, what time, (@number) o clock, a m (.), p m (.), (@be) in a hurry,
    (@be) running out of time, time (s|is up), waste (any|no|@own time), waste time,
    (it @be) =time, (no|enough|much) =time, (just|back) in =time, (the) =time (is),
    (at) noon|midday, (at|by|until|till) six|seven|eight|nine|ten|eleven|twelve|five (.),
    on schedule, just in time, (@be) due, midday, closing time, (what s|is the) time,
    (it s|is) time (to|for), (about|high) time (.), (@be) getting late,
    (an|the|my|your) appointment, schedule/noun, (@number) am|pm, (a|one) minute (.),
    (at) midnight, timing, punctual, -(keep) watch
  now: >-
    right now, today, (.) now (.), nowadays, at the moment, at present, tonight, this moment,
    (.) now (it|is|we|i), (.) now (*), (for|until|by|just) now, currently, these days,
    immediately (.), (the) present (day|moment), this minute|instant
  past: >-
    long ago, long long ago, (a) long time ago, ago, once upon a time, yesterday, (the) past,
    last (night|week|month|year|summer|time), ancient, history, back then, (@subject) used to,
    earlier (.), olden days, previously, (years|days|long) before, (.) before (that|this|you|we),
    in the old days, originally, formerly, ancestor, (the) previous, (when i was) young|little,
    centuries, beforehand, the other day, (@number|many) years back, (.) once (.),
    (there) once (was|lived), used to be, long time back, (in) those days, back in, recently,
    remember when, olden, (.) once (there), years|time (have|has|had) passed, years passed,
    years went by, (@own) past, generations, (@own) childhood, back when, (.) earlier, before (.),
    the day before, long since, traditionally, memories (of), historic, prehistoric,
    (the) old days|way|ways, antiquity, (@number) years earlier, stone age, middle ages,
    last (january|february|march|april|may|june|july|august|september|october|november|december|monday|tuesday|wednesday|thursday|friday|saturday|sunday|weekend|winter|spring|century),
    (the) early (days|years), at that time, in the beginning, decades ago,
    (in) earlier (times|years), (the) old times, in my day, former (*), (.) at first,
    -(long) before
  future: >-
    future, tomorrow, later, someday, some day, (.) soon, soon (.), from now on, eventually,
    in the long run, one day (i|we|you), upcoming, (days|weeks|years) from now, the day after,
    next (monday|tuesday|wednesday|thursday|friday|saturday|sunday|weekend|summer),
    next (week|month|year|time), from that day|time, from then on, ever since, since then,
    to this day, in a few (days|weeks|months|years), (one|some) day (.),
    (to|and) plan (to|for|ahead), (i|we) plan (to), prediction, predict, forecast, outlook,
    foresee, (a|@own|@adjective) vision, -(as) soon
  start: >-
    start/verb (.), begin (.), (let s|us) start|begin, get started, (the) beginning|start, get set,
    here we go, (i|we|you m|am|re|are) ready, get ready, (.) ready (.), (.) ready (steady|set),
    kick off, (let s) get going, (let s) get to work, start|begin (@det|with|by),
    (.) =start|=begin, -start (to)
  finish: >-
    finish, the end (.), (@be|all) done (.), (@be|all) over (.), complete/verb (@det|it),
    completed, that is|s all|it (.), ever after, in conclusion, in the end, (to) sum up, conclude,
    (is|s) over (.), (and) that s that, (.) done (.), (the) final (step|stage), wrap up,
    (@be) through (.), (.) voila (.), (@be|get|got) done, this done, (.) finally, ending (.),
    all set, that was that, over and done, done (.), gone for good, in short, in summary,
    accomplished (.), ended (.), (story|tale) ends, (and) so it was (.)
