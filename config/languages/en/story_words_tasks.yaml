# Everyday tasks, and small changes of position. story_words.yaml explains the entries.
format: 1
labels:
  build: >-
    build/verb, built, construct, builder, rebuild, assemble, pile up, pile|stack (@det|them),
    make (a|@own house|nest|home|hut|wall|tower), construction, set up, install, design/verb,
    sculpt, shape/verb (@det|it|them), make (@own own), bricks, (toy|building|wooden) blocks,
    create (a|an|the|new), mason, architect, stack up, erect, manufacture, craft/verb,
    put together (@det),
    make (a|an boat|kite|toy|raft|bridge|robot|model|machine|tent|shelter|castle|sandcastle|snowman),
    made (of|from|out wood|clay|mud|bricks|sticks|straw), establish (a|an|the), foundation,
    (the) structure, engineer/verb, -=building (.), -=building (@be|in|on|of), -build (up|on)
  plant: >-
    plant/verb (@det|seed|tree|them|it|maize|crop|some|vegetable|flower), planted, planting,
    sow/verb, (to) farm, farming, gardening, crops
  press: >-
    press/verb (@det|it|play|enter|start), pressed (@det), click, button/noun, buttons,
    push|press|hit @det button, push|press|hit @det * button, switch|turn on|off,
    turn|switch it|them on|off, turn|switch @det * on|off, (the) switch (.), doorbell,
    (the) remote control, change the channel, push|press|hit (all|every * * button),
    push|press (all|every * button), -(belly|shirt|coat) button
  twist: >-
    twist/verb, unscrew, screw/verb (@det|it|in|on), tighten,
    turn/verb (@det handle|key|knob|dial|tap|screw), (a|the|@own) key (.), keys, lock/verb, unlock,
    wind up (@det), crank, adjust (@det knob|dial), (@own|a|the *) key (.),
    -twist (@own ankle|word|moustache|mustache|hair)
  flip: >-
    flip, upside down, turn it|them over, turn @det * over, turn over, inside out, overturn,
    invert, vice versa, the other way round|around, topsy turvy, reverse/verb (@det|it)
  sprinkle: >-
    sprinkle, scatter (@det|seed|some), season/verb (with), (a) pinch|dash (of),
    (add|some) salt|pepper|spice, garnish, dust (with)
  scratch: >-
    scratch/verb, itch, itchy, scrape (@det|off|his|her), -scratch (@own head), -(from) scratch
  sew: >-
    sew, sewn, stitch, knit, weave, wove, woven, weaver, needle, tailor/noun, embroider,
    mend (@det shirt|dress|sock|clothes|net), mend, -woven|weave (into)
  bathe: >-
    bath, bathe, take|have a bath|shower, (a|the) shower (.), wash @own face|body, wash @self,
    bathtub, (a|the) bath (.), -bathe (in light|sunlight|moonlight), -(rain|welcome|baby) shower
  brush_teeth: brush|clean @own teeth|tooth, toothbrush, toothpaste, brush teeth
  cough: cough, choke, clear @own throat, splutter, ahem
  balance: >-
    balance, tightrope, teeter, wobbly, equilibrium, weigh up, trade off, (pros) and cons,
    compromise, trade offs, offset, even out, (in) harmony, -(bank|account) balance
  follow: >-
    chase, pursue (him|her|them|it), run|go after (@det|@object), (close) behind (.), tag along,
    follow/verb (him|her|them|it|behind),
    follow/verb (@det @animal|footprint|track|trail|path|man|boy|girl|sound|smell),
    followed (@object), -(@be) followed (by), -followed (@det advice|instruction|rule|recipe)
  stand: >-
    get up, got up, rise|jump|get to @own foot, stand (tall|straight), sit up, stand up,
    -stand up (for|to)
  turn: >-
    turn around|round, turn back, turned (.), turned (to|towards|and|away), turn (@own head|back),
    turn away, look back|behind, look over @own shoulder, u turn, swerve, (a|the) corner (.),
    turn it|them|him|her around|round, turn @det * around|round, turn right around|round,
    spin around|round (.), (.) turn (.), face (the other|each other), looked back,
    turn (@det corner|page), turn @own back, whirl around|round, turn (to look|see|face),
    -turned (to stone|ice|dust|water|gold)
  top: >-
    atop, cover/verb (@det|it|them|with), covered (with|in), (the|a) lid,
    (a|the|another|top) layer, layers, stack/verb, put (@det lid), on top, (the|very) top (of),
    (the|very) top (.), (.) cover (.), (.) cover (and), (and) cover (.), topping, topped (with),
    coat/verb (@det|with), -cover (@det cost|topic|subject|basics),
    -cover (@own ear|eye|face|mouth|nose)
  full: >-
    full of, (@be|@very|was|almost|half|completely) full, filled (with), fill up, to the brim|top,
    overflow, too much, stuffed, crammed, packed (with|full), (have|had) enough (.), brimming,
    bursting (with), overflowing, loaded (with), piled (high|with), jam packed,
    (@be) crowded (with), -full (moon|time|stop|name|speed)
  inspect: >-
    inspect, examine, look closely|carefully, look (* * closely|carefully),
    take|have a close|closer|good look, check/verb (@det|it|if|on|that|whether|for|them),
    check (.), let me check, (to|and|should|can|please) check, double check, magnifying glass,
    microscope, analyse, analyze, test/verb (@det|it), study/verb (@det|it), scrutinise|scrutinize,
    checked, -check (in|out), -(rain|a|the|blank) check, -check (@self)
  pick_up: >-
    pick up, pick it|them|this|that|these|one up, pick @det * up, scoop up, scoop it|them up,
    gather up, collect (@det|wood|firewood|stone|shell|egg|fruit), -pick up (speed|pace|on|where),
    -pick up (@det phone|habit|language)
