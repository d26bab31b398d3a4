# The parts of the body, and things that people own. story_words.yaml explains the entries.
format: 1
labels:
  head: >-
    (@own) head, (@own *) head, (on the) head, forehead, headache, (the) skull, (@own) face (.),
    (@own) face (@be|and|with|in|turned), (the) head (.), (the) head (went|was|and),
    (a|the|@own) brain (.), -(shake|shook|nod|nodded @own) head, -head (of|teacher|master|start)
  eye: >-
    (@own) eye, (@own @adjective) eye, (@adjective|two) eyes, (the) eyes, eyebrow, eyelid, eyelash,
    close|shut|rub @own eye, blink, wink, rub (@own eye), (the|@own) eyesight, vision (.),
    -(keep an) eye, -(in @own) eyes (.)
  ear: >-
    (@own) ear, (@own @adjective) ear, (@adjective|two|the) ears, earring, headphones, earphones,
    -ear (of)
  nose: >-
    (@own|the|a) nose, nostril, snout, blow @own nose, (@adjective) nose
  mouth: >-
    (@own) mouth, (@own @adjective) mouth, open @own mouth, (@own|the) lips, lipstick,
    (@own) tongue, (@adjective) mouth, =teeth, =tooth, lick, (@own) chin, beard, moustache,
    mustache, spit, spat, (@own) throat, open @own * mouth, open @own jaw|beak
  tummy: >-
    tummy, belly, stomach, tummy ache, stomachache, diarrhea, diarrhoea, pregnant,
    (@own|a) body (.), (@own) chest|waist (.), -tummy (rumble|growl)
  leg: >-
    (@own) leg|foot|knee|toe|ankle, (@adjective|two|four|the) legs, shoe, sock/noun, boots, sandal,
    slipper, barefoot, (@adjective) leg|foot|knee|toe,
    (@own|the|a|an) ankle|knee|foot|toe|heel|thigh, (the|a|@adjective) leg, limbs, paw, paws, hoof,
    hooves, trousers, pants (.), jeans, -(pull @own) leg, -(to @own) foot, -(the) foot (of)
  hand: >-
    (@own) hand (.), (@own) hands, (@own @adjective) hand, (@own) finger|palm|thumb|fist, fingers,
    glove, (a|one) finger, (@own|the|a|an|@adjective) arm|wrist|elbow (.), (@own) arms, bracelet,
    bangle, (a|the|@own) ring (on), fingernail, nails (.), (by) hand (.), handmade,
    arms (and|from), (two|long|both) arms|hands, -(on the other|one) hand
  hair: >-
    (@own) hair, (@own *) hair, (@adjective|curly|straight) hair, comb/verb, brush @own hair,
    hairstyle, ponytail, plait, braids, (in a) bun, haircut, wig
  tail: >-
    (@own|a|the) tail, tails, wag, wag @own tail, (@adjective) tail
  spine: >-
    (@own) back (.), (@own) back (@be|hurt|ache|and|with|to), spine, backache, (on|onto @own) back,
    -(take|took|bring|brought|send|sent|give|gave|pay|paid|call|called|get|got her) back
  pot: >-
    bowl/noun, basket, bucket, jar, calabash, jug, vase, pan/noun, saucepan, cauldron, kettle,
    (a) cup|plate (of), container, =pot, pots, (a|the|@own) cup|plate|dish|tray (.),
    -(world|super) cup|bowl
  bag: >-
    bags, backpack, rucksack, schoolbag, satchel, handbag, sack/noun, suitcase, luggage, =bag,
    bundle (.), (a) bundle (of), pouch, briefcase, -(tea) bag
  road: >-
    road, path, pathway, street, lane, trail/noun, highway, route, sidewalk, pavement,
    (on @own|the) way (to|home|back), (all the) way (to|home|back), along (the|a),
    down (this|that|the road|street|path|lane|hall|hallway|corridor), -(wall|high) street
  wall: wall, fence/noun, barrier, -wall (street)
  screen: >-
    (the|a|@own) screen, television, tv, (a|the|this) picture|painting|poster|map, (a|the) window,
    (a|the) board (.), (a|the) sign (.), (a) square|rectangle, rectangular, frame/noun,
    (a|the) movie|film (.), -(take a) picture, -(big|whole) picture, -window (of time|opportunity)
  boat: boat, sail/verb, sailor, ferry, raft, yacht, voyage, =ship|ships
  bicycle: >-
    bicycle, bike, cycling, cycled, cyclist, pedal, tricycle, motorbike, motorcycle, scooter,
    ride @det bicycle|bike|cycle|motorbike, (@own|a) cycle (.)
  umbrella: umbrella, parasol, -umbrella (term|organisation|organization)
  mirror: >-
    (a|the|@own) mirror, mirrors/noun, (@own) reflection, look in|into the mirror, makeup
  glasses: >-
    (@own|wear|sun|reading|new|thick) glasses, spectacles, sunglasses, goggles
  fruit: >-
    fruit, apple, mango, (an|the|@adjective) orange (.), oranges, pear, peach, plum, guava,
    coconut, tomato, potato, onion, lemon, pomegranate, egg, (a) stone|pebble|rock, banana, carrot,
    watermelon, pumpkin, cabbage, jackfruit, fig, berry, strawberry, cherry, grape, nut, peanut,
    bead, jewel, gem, (a|the) diamond, pineapple, papaya, melon, avocado, cucumber, eggs,
    (a) marble|shell, pearl, acorn, -fruit|apple|mango|coconut|lemon (tree|juice|oil),
    -(of|the) fruit (of)
  guitar: guitar, banjo, ukulele, strum, sitar, lute, play @det guitar
  flute: >-
    flute, trumpet/noun, recorder, clarinet, saxophone, play @det flute|trumpet,
    blow @det horn|whistle|trumpet
  piano: piano, pianist, play @det piano
  smoke: smoke/noun, (.) smoke, smoky, steam/noun, (.) steam, vapour, vapor, fumes, -steam (engine)
