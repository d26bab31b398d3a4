# Weather and forces, directions, sizes, amounts and time. story_words.yaml explains the entries.
format: 1
labels:
  sun: sun, sunshine, sunny, sunlight, sunbeam, sunrise, sunlit, dawn/noun, daybreak, sun rise|shine, sun come up|out, solar
  water: >-
    water, river, stream/noun, brook, creek, lake, pond, pool/noun, sea, ocean, waterfall, flood, flow, ripple, tide, liquid,
    wave/noun, waves (crash|roll|of water), beach, seaside, (sound|light|radio) wave, -(eye) water, -(live|blood) stream
  rain: rain, rainy, raindrop, rainfall, drizzle, downpour, monsoon, pitter patter, rain fall|pour, pour with rain, umbrella, precipitation
  wind: >-
    wind/noun, winds/noun, (.) wind, windy, breeze, gust, gale, wind blow, blow away|off, blew (.),
    blow @object away|off, whoosh, blow @det * away|off, -wind (up|down), -=wound
  storm: >-
    storm/noun, storms, stormy, thunder, thunderstorm, lightning, tempest, hurricane, whirlwind,
    tornado, cyclone, typhoon, -storm (of)
  snow: snow, snowy, snowflake, snowfall, snowman, blizzard, sleet, snow fall
  cloud: cloud, cloudy, smoke, smoky, steam, fog, foggy, mist, misty, vapour, vapor, evaporate, evaporation, fumes, -smoke/verb (@det)
  fire: >-
    fire/noun, (.) fire, flame, burn, burnt, blaze, bonfire, campfire, wildfire, fiery, ignite, candle, lava, catch fire,
    light a|the fire|match|candle, -burn (calorie|out), -=fired
  explode: >-
    explode, explosion, explosive, boom, kaboom, burst, erupt, eruption, blast/noun, (.) bang (.), (a|big|loud) bang, pop/verb (.),
    (.) pop (.), popped (@det), blow up, bomb, firework, -burst (in|into|out), -(baby|economic) boom, -(voice) boom, -(have a) blast
  splash: splash, splish, splosh, splat, splatter, plop, puddle, spray, squirt, fountain, soaked, drenched
  bubble: bubble, bubbly, fizz, fizzy, boil, foam, froth, simmer, sizzle, gurgle
  melt: melt, molten, dissolve, thaw, -(heart) melt
  float: float, drift, afloat, weightless, balloon, buoyant, bob/verb (up|on|in), light as a feather, kite, -drift (off to)
  sink: sink/verb, sank, sunk, dive, dived, dove/verb, plunge, drown, submerge, underwater, submarine, go under, -(heart) sink, -sink (in .)
  shine: >-
    shine, shone, shiny, bright, brightly, glow, gleam, glitter, glisten, shimmer, dazzle, flash, light/noun, light up, lit,
    lamp, torch, lantern, flashlight, illuminate, -light (@adjective|blue|green|brown|rain|meal|as), -(in) light (of),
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
    -(on) earth (.), -(what|where|how|why on) earth
  grow: >-
    grow, grew, grown, growth, sprout, swell, expand, grow up, grow|get big|tall|large, seedling,
    -grow (@feeling|dark|cold|old|quiet|weak|late), -grown (up), -(a|the) grown
  vibrate: >-
    vibrate, vibration, quake, earthquake, quiver, rumble, tremor, judder, oscillate,
    ground|earth|house|floor shake|tremble, wobble
  crash: crash, collide, collision, bump, bang/verb (into|together|against), clash, smash|slam|knock into, (car|an) accident, thud, -(goose) bump, -crash (course)
  bounce: bounce, bouncy, boing, rebound, trampoline, reflect (off|back|light), up and down
  attract: >-
    attract, attraction, magnet, magnetic, stick/verb (to|together|on), sticky, glue,
    join (@det|them|up), connect, attach, link/verb, bond, merge, pull|join together,
    -(tourist) attraction, -join (@det club|team|group|army|class|other|friend)
  separate: >-
    separate/verb, split, apart, divide, detach, break|pull|come|fall apart, spread out,
    -apart (from)
  disappear: >-
    disappear, vanish, (@be|all) gone, fade, invisible, poof, extinct, out of sight, nowhere to be seen|found, -(@be) gone (to|for)
  change: >-
    change/verb, (a|big) change, transform, transformation, turn into, turn @object into, turn @det * into, swap, exchange/verb,
    convert, replace, switch/verb (to|places), become (a|an), turn (red|blue|green|yellow|pink|black|white|brown|purple)
  up: >-
    rise/verb, risen, upward, upwards, ascend, go|move|shoot|come up, look up (.),
    look up (at|to|into), (@move) up, (.) up (@subject|and|up|in|into), (.) up (.),
    higher and higher, up (in|into the air|sky), (hand|hands|arm|arms) up, raise @own hand|arm,
    stand up, uphill, raise @own * hand|arm, (@det *) =rose, (@subject|and) =rose,
    =rose (up|into|higher|to|from|above), build up (and up), up and up, shoot up,
    put @own hand|arm up, -come up (with|to), -go up (to), -(@move) up (to), -(@det @adjective) rose
  down: >-
    downward, downwards, descend, go|move|come|look|bend|get down, (@move) down, (.) down (@subject|and|down|came|went), (.) down (.),
    lower/verb (@det|it|them), downhill, downstairs, (to|on the) ground|floor (.), sun set, sunset, -(@move) down (the road|street|path|lane)
  below: >-
    below, beneath, underneath, under (@det|it|them|water), underground, (the) bottom, deep (in|down|inside|under|hole),
    (@very|@be) deep, -(see|shown|listed) below
  inside: >-
    inside, indoors, enter, go|get|step|went into, (@move) into, go|get in (.), insert, (put|drop *) in|into, (put|drop @det *) in|into
  out: >-
    outside, outdoors, go|come|get|step out, (@move) out, (.) out (come|@subject|pop|jump|of),
    emerge, exit/verb, pop out, (take|pull|let @object) out, shoot|pour|spill|flow out,
    -(run) out (of), -outside (of)
  around: >-
    (@move) around|round, all around|round, around (the|it|them|him|her|us), orbit, surround, circle/verb, encircle, revolve, circulate,
    everywhere, -around (the corner|time|same|age)
  across: >-
    across, cross/verb (@det|over|it), crossed, bridge, (@move) over (@det|it), side to side, other side, -(come) across, -cross (@own arm|leg|finger|mind)
  through: (@move|pass|push|cut|shine|flow|right|straight|all the way) through, through (the|a), tunnel, pierce, penetrate
  forward: >-
    forward, forwards, ahead, onward, onwards, straight on|ahead, in front, keep going,
    advance/verb, straight line, lean forward, -ahead (of time|schedule)
  back: >-
    go|get|turn|step|move back, (@move) back, return/verb, backward, backwards, reverse, retreat,
    (give|bring|put|send @object) back, back home, way back, stand|sit|lean back, (@be) back (.),
    -(in) return
  far: >-
    far, faraway, far away|off, far far away, distant, (the) distance, farther, long way, miles away, horizon, remote,
    -(so|by|as|thus) far, -far (more|less|too|better|worse|from being), -remote (control)
  near: near, nearby, close (to|by|together|enough), closer, (@very|@be) close, next to, beside, -near (future), -close (to @number)
  here: right here, over here, (.) here (.), (.) here (is|are|s), (@be|stay|live|sit|stand) here (.), this spot|place
  between: between, (the) middle|centre|center, in between, among, midway, -between (@number), -middle (of the night|day), -middle (class|school|ages|east)
  high: >-
    (@very|@be|@move|up) high, high (up|above|in|over|on), higher (.), highest, sky, (the|on|very) top, above (@det|us|them|it), overhead,
    -high (school), -(@be) high (.)
  big: >-
    big, large, huge, enormous, giant, gigantic, immense, vast, massive, colossal, tremendous,
    great big, wide (.), (@very) wide,
    (a|the|@own) great (@animal|tree|oak|rock|stone|head|wave|mountain|beast), -(at|by and) large,
    -big (brother|sister|day|deal), -large (number|amount|part), -vast (majority)
  small: >-
    small, tiny, wee, teeny, miniature, microscopic, dwarf, shrink, shrank,
    (the|@own|this|that|@adjective|@number|@very) little (*), (a) little (@animal|house|seed|bit),
    (@very|@be) little (.), (@very) short (.), atom, particle, speck, crumb, (a) few drops,
    (a) little bit, -little (later|while|longer|more|time|too|of|did|to|or)
  tall: tall, towering, tower/noun, skyscraper, height, lofty, -tall (tale|story|order)
  long: >-
    long (*), (@very|@be) long (.), length, lengthy, longer (than|and), longest,
    -(as|no|how|before|day|night|for|all) long, -long (for|to|after|before|since|enough|term|as|run|while|day)
  round: >-
    (a|the|big|@be|@very|and|little|perfectly) round, circle/noun, circles, circular, ring/noun,
    sphere, spherical, hoop, disc, oval, loop/noun, -round (of), -(first|second|next|final) round,
    -(and) round (the)
  flat: flat, flatten, smooth, level (ground|with), horizontal, surface, plains, spread (it|@det), -(a|@own|the) flat (.), -flat (tyre|tire)
  thin: thin, narrow, skinny, slim, slender, -thin (air)
  fat: (@be|@very|a|the|big|and|get|grow) fat (*), (@be|@very|and|get|grow) fat, fatter, fattest, thick, plump, chubby, stout, bulky, swollen, big belly|tummy
  heavy: heavy, weigh, weight, dense, burden, ton, tonne, -heavy (rain|traffic|heart|snow|sleeper), -(lose) weight
  fast: >-
    fast, quick, quickly, rapid, rapidly, swift, swiftly, speed, speedy, hurry, hurry up, hasten,
    zoom, whizz, whiz, zip/verb (past|by|through), immediately, instantly, right away, in a flash,
    accelerate, -fast (food|asleep), -(hold|stuck) fast, -quick (question|note), -fasting|fasted
  slow: slow, slowly, slow down, gradually, sluggish, little by little, bit by bit, step by step, take @own time
  one: >-
    (.) one (.), (only|just) one, (a) single, number one (.), (.) 1 (.), (have|@be) one (*), -one (of|day|another|morning|night|time|hundred|thousand),
    -(@be) one (that|who|which)
  two: two, twice, (a) pair, twins, (.) 2 (.), both (hands|arms|of), -two (hundred|thousand|million)
  three: three, thrice, trio, triplets, (.) 3 (.), -three (hundred|thousand|million)
  many: >-
    many, lots, (a) lot (of), plenty, crowd, crowded, hundreds, thousands, millions, billions,
    dozens, countless, numerous, herd/noun, flock/noun, so much, too much, full of, loads|tons of,
    -(as) many
  all: >-
    everything, (the|a|@own) whole, entire, all (the|of|@own|these|those), (them|it|they|we) all, all over, every single, altogether, completely,
    -all (the time|same|while|way|more)
  nothing: >-
    nothing, empty, none, zero, no more (.), no more (food|water|money), nobody (.),
    nobody|nothing @be there, no one (.), (there @be) no, run out, not any,
    -nothing (but|to do with|like|wrong|more)
  half: >-
    half, halves, halve, halfway, (a|one) piece|slice (of), (in|into) pieces, quarter (of),
    fraction, portion, -half (past|an hour), -(and a) half, -half (so|as)
  same: same, equal, equally, identical, alike, similar, exactly like, just like, balance, balanced, equivalent, -(at the) same (time), -(all the) same (.)
  different: different, differently, difference, differ, opposite, unlike, not the same, contrast, (.) instead, (.) however (.)
  together: >-
    together, each other, one another, teamwork, unite, united, unity, cooperate, collaborate,
    gather, side by side, (a) team (.), stick|work together, -united (states|kingdom|nations)
  again: again, again and again, over and over, repeat, once more, one more time, cycle/noun, recycle, every day|time, day after day
  time: >-
    clock, o clock, what time, (@be|too|running) late, on time,
    (an|one|two|three|few|many|for) hour, minutes, (a) long time, (no|enough|much) time, watch/noun,
    wristwatch, deadline, tick tock, time pass|fly, (it @be) time (to), time (to), -(keep) watch
  now: right now, today, (.) now (.), nowadays, at the moment, at present, tonight, this moment, (.) now (it|is|we|i)
  past: >-
    long ago, long long ago, (a) long time ago, ago, once upon a time, yesterday, (the) past, last (night|week|month|year|summer|time),
    ancient, history, back then, (@subject) used to, earlier (.), olden days, previously
  future: >-
    future, tomorrow, later, next (day|morning|week|month|year|time), someday, some day, (.) soon, soon (.), afterwards, from now on, -(as) soon
  start: >-
    start/verb (.), begin (.), start|begin (@det|with|by), (let s|us) start|begin, get started, (the) beginning|start, ready, get set,
    here we go, -start (to)
  finish: >-
    finish, the end (.), (@be|all) done (.), (@be|all) over (.), ended, complete/verb (@det|it), completed, that is|s all|it (.),
    ever after, in conclusion
