# Weather, and the forces of nature.
format: 1
motions:
  water_waves:
    labels: [water]
    description: Both flat hands roll up and down, one after the other, like the sea.
    stroke: 0.4
    keys:
      - {time: 0, both_hands: {at: [0.22, 0.26, -0.14], palm: down, fingers: open}, look: down, lean: left}
      - {time: 0.4, left_hand: [0.22, 0.3, 0.02], right_hand: [0.22, 0.22, -0.16], lean: right}
      - {time: 0.85, left_hand: [0.22, 0.22, -0.16], right_hand: [0.22, 0.3, 0.02], lean: left}
      - {time: 1.3, left_hand: [0.22, 0.3, 0.02], right_hand: [0.22, 0.22, -0.16], lean: right, look: slightly down}
  water_river:
    labels: [water]
    description: The left hand flows away to the side in low waves, and the eyes follow it.
    stroke: 0.35
    keys:
      - {time: 0, left_hand: {at: [0.22, 0.02, -0.14], palm: down, fingers: open}, look: slightly down, lean: slightly forward}
      - {time: 0.35, left_hand: [0.24, 0.14, -0.03]}
      - {time: 0.71, left_hand: [0.24, 0.24, -0.16]}
      - {time: 1.06, left_hand: [0.2, 0.35, -0.04]}
      - {time: 1.41, left_hand: [0.13, 0.43, -0.14], look: far left down, lean: slightly left}
  rain_patter:
    labels: [rain]
    description: Open hands patter down from overhead, one after the other.
    stroke: 0.55
    keys:
      - {time: 0, left_hand: {at: [0.16, 0.22, 0.28], palm: down, fingers: open}, right_hand: {at: [0.24, 0.22, 0.02], palm: down, fingers: relaxed}, look: far up}
      - {time: 0.55, left_hand: {at: [0.24, 0.22, 0.02], fingers: relaxed}, right_hand: {at: [0.16, 0.22, 0.28], fingers: open}}
      - {time: 1.1, left_hand: {at: [0.16, 0.22, 0.28], fingers: open}, right_hand: {at: [0.24, 0.22, 0.02], fingers: relaxed}, look: up}
      - {time: 1.65, left_hand: {at: [0.24, 0.22, -0.04], fingers: open}, right_hand: {at: [0.24, 0.22, -0.04], fingers: open}, look: slightly down}
  rain_feel:
    labels: [rain]
    description: It holds out both palms to the rain, and looks up.
    stroke: 0.5
    keys:
      - {time: 0, both_hands: {at: [0.18, 0.18, -0.12], palm: up, fingers: open}, look: ahead}
      - {time: 0.5, both_hands: [0.18, 0.32, -0.02], look: far up, lean: slightly back}
      - {time: 1.2, look: far up left}
  wind_sweep:
    labels: [wind]
    description: A gust sweeps both raised arms to one side, and the body leans with it.
    stroke: 0.6
    keys:
      - {time: 0, left_hand: {at: [0.16, 0.36, 0.16], palm: in, fingers: open}, right_hand: {at: [0.24, 0.06, 0.12], palm: out, fingers: open}, lean: left, look: left}
      - {time: 0.6, left_hand: [0.24, 0.04, 0.16], right_hand: [0.12, 0.44, 0.14], lean: far right, look: right}
      - {time: 1, left_hand: [0.25, 0.06, 0.08], right_hand: [0.14, 0.42, 0.04]}
      - {time: 1.42, left_hand: [0.23, 0.04, 0.18], right_hand: [0.11, 0.44, 0.16], lean: far right}
  wind_blow_past:
    labels: [wind]
    description: Both hands stream past from one side, and it bends before them.
    stroke: 0.68
    keys:
      - {time: 0, right_hand: {at: [0.14, 0.38, 0.06], palm: in, fingers: open}, left_hand: {at: [0.25, 0, 0.04], palm: out, fingers: open}, look: right, lean: slightly right}
      - {time: 0.68, left_hand: [0.12, 0.42, 0.04], right_hand: [0.26, 0, 0.02], look: left, lean: far left}
      - {time: 1.23, left_hand: [0.1, 0.43, 0.08], right_hand: [0.26, -0.01, 0.05]}
  storm_lightning:
    labels: [storm]
    description: A hand strikes down from the sky in a zigzag, and the body flinches.
    stroke: 0.4
    keys:
      - {time: 0, right_hand: {at: [0.1, 0.18, 0.32], palm: in, fingers: open}, left_hand: {at: [0.16, 0.16, -0.06], fingers: closed}, look: far up}
      - {time: 0.4, right_hand: [0.12, 0.4, 0.16]}
      - {time: 0.8, right_hand: [0.24, 0.14, 0.06], look: slightly right}
      - {time: 1.2, right_hand: [0.14, 0.38, -0.2], look: right down, lean: left, left_hand: [0.14, 0.12, 0.02]}
      - {time: 1.45, right_hand: [0.14, 0.38, -0.21]}
  storm_thunder:
    labels: [storm]
    description: Fists rumble overhead, and then the arms crash down like a thunderbolt.
    stroke: 0.25
    keys:
      - {time: 0, both_hands: {at: [0.12, 0.22, 0.28], fingers: closed}, look: far up, lean: back}
      - {time: 0.25, until: 1.57, times: 2, both_hands: {at: [0.12, 0.22, 0.27], shake: [0, 0, 0.03], alternate: true, fingers: closed}}
      - {time: 2.17, both_hands: {at: [0.18, 0.36, -0.16], palm: down, fingers: open}, look: down, lean: forward}
      - {time: 2.37, both_hands: [0.18, 0.36, -0.17]}
  snow_flakes:
    labels: [snow]
    description: Both hands drift softly down from overhead, swaying from side to side.
    stroke: 0.5
    keys:
      - {time: 0, both_hands: {at: [0.14, 0.2, 0.3], palm: down, fingers: open}, look: far up}
      - {time: 0.5, left_hand: [0.18, 0.32, 0.18], right_hand: [0.22, 0.12, 0.18], lean: slightly left}
      - {time: 1.05, left_hand: [0.26, 0.12, 0.04], right_hand: [0.2, 0.32, 0.04], lean: slightly right, look: ahead}
      - {time: 1.6, left_hand: [0.22, 0.3, -0.1], right_hand: [0.26, 0.12, -0.1], lean: slightly left, look: down}
  snow_catch:
    labels: [snow]
    description: One flake floats down in a zigzag, and lands in the other palm.
    stroke: 0.5
    keys:
      - {time: 0, left_hand: {at: [0.24, 0.08, -0.12], palm: up, fingers: open}, right_hand: {at: [0.12, 0.24, 0.3], palm: down, fingers: relaxed}, look: up right}
      - {time: 0.5, right_hand: [0.22, 0.1, 0.2]}
      - {time: 1, right_hand: [0.22, 0.26, 0.08], look: slightly right}
      - {time: 1.55, right_hand: {at: [0.25, 0.02, -0.02], fingers: open}, look: down}
      - {time: 1.8, right_hand: [0.25, 0.02, -0.02]}
  snow_drift:
    labels: [snow]
    description: The left hand floats down from the sky, with fluttering fingers.
    stroke: 0.4
    keys:
      - {time: 0, left_hand: {at: [0.1, 0.26, 0.28], palm: down, fingers: open}, look: far up left}
      - {time: 0.4, left_hand: {at: [0.14, 0.36, 0.16], fingers: relaxed}}
      - {time: 0.85, left_hand: {at: [0.22, 0.22, 0.04], fingers: open}, look: left}
      - {time: 1.35, left_hand: {at: [0.18, 0.34, -0.12], fingers: relaxed}, look: down left}
  cloud_puffs:
    labels: [cloud]
    description: Both hands trace the puffy outline of a cloud overhead.
    stroke: 0.35
    keys:
      - {time: 0, both_hands: {at: [0.18, 0.08, 0.28], palm: down, fingers: relaxed}, look: far up}
      - {time: 0.35, both_hands: [0.12, 0.22, 0.32]}
      - {time: 0.96, both_hands: {at: [0.16, 0.24, 0.22], palm: in}}
      - {time: 1.31, both_hands: [0.12, 0.37, 0.22]}
      - {time: 1.77, both_hands: {at: [0.18, 0.3, 0.08], palm: up}, look: up}
  cloud_drift:
    labels: [cloud]
    description: A soft shape is held between raised hands, and drifts across the sky.
    stroke: 0.7
    keys:
      - {time: 0, left_hand: {at: [0.12, 0.36, 0.22], palm: in, fingers: open}, right_hand: {at: [0.22, 0.04, 0.22], palm: in, fingers: open}, look: up left, lean: left}
      - {time: 0.7, left_hand: [0.18, 0.2, 0.27], right_hand: [0.18, 0.2, 0.27], look: far up, lean: upright}
      - {time: 1.5, left_hand: [0.22, 0.04, 0.22], right_hand: [0.12, 0.36, 0.22], look: up right, lean: right}
  cloud_soft:
    labels: [cloud]
    description: Both hands pat the soft sides of a cloud, high to one side.
    stroke: 0.4
    keys:
      - {time: 0, right_hand: {at: [0.12, 0.36, 0.18], palm: in, fingers: relaxed}, left_hand: {at: [0.21, 0.06, 0.18], palm: in, fingers: relaxed}, look: far up right}
      - {time: 0.4, right_hand: {at: [0.1, 0.4, 0.16], fingers: open}, left_hand: {at: [0.22, 0.08, 0.14], fingers: open}}
      - {time: 0.75, right_hand: {at: [0.12, 0.35, 0.19], fingers: relaxed}, left_hand: {at: [0.21, 0.04, 0.18], fingers: relaxed}}
      - {time: 1.15, right_hand: {at: [0.1, 0.41, 0.14], fingers: open}, left_hand: {at: [0.22, 0.09, 0.13], fingers: open}}
  fire_flames:
    labels: [fire]
    description: Upright hands leap up in turn and flicker, like flames.
    stroke: 0.41
    keys:
      - {time: 0, both_hands: {at: [0.22, 0.12, -0.08], palm: back, fingers: closed}, look: down}
      - {time: 0.41, left_hand: {at: [0.2, 0.13, 0.14], fingers: open}, right_hand: {at: [0.22, 0.11, -0.06], fingers: relaxed}, look: ahead, lean: slightly back}
      - {time: 0.81, left_hand: {at: [0.22, 0.11, -0.04], fingers: relaxed}, right_hand: {at: [0.19, 0.15, 0.18], fingers: open}}
      - {time: 1.21, left_hand: {at: [0.17, 0.17, 0.22], fingers: open}, right_hand: {at: [0.22, 0.12, 0], fingers: relaxed}, look: up}
      - {time: 1.63, left_hand: {at: [0.2, 0.14, 0.08], fingers: relaxed}, right_hand: {at: [0.16, 0.19, 0.24], fingers: open}}
  fire_blaze:
    labels: [fire]
    description: Flames rise from low down, and flare up over the head as it leans away.
    stroke: 0.45
    keys:
      - {time: 0, both_hands: {at: [0.22, 0.12, -0.2], palm: up, fingers: closed}, look: far down, lean: forward}
      - {time: 0.45, both_hands: {at: [0.22, 0.2, -0.02], palm: back, fingers: open}}
      - {time: 0.8, both_hands: {at: [0.22, 0.12, 0.06], fingers: relaxed}, look: ahead}
      - {time: 1.2, both_hands: {at: [0.14, 0.26, 0.24], fingers: open}, look: up, lean: back}
      - {time: 1.5, both_hands: {at: [0.15, 0.19, 0.28], fingers: relaxed}}
  fire_flicker:
    labels: [fire]
    description: Two hands flicker upwards in front, like tongues of flame.
    stroke: 0.46
    keys:
      - {time: 0, both_hands: {at: [0.23, 0.12, -0.1], palm: back, fingers: relaxed}, look: down}
      - {time: 0.46, left_hand: {at: [0.23, 0.14, 0.04], fingers: open}, right_hand: [0.24, 0.09, -0.04]}
      - {time: 0.81, left_hand: {at: [0.24, 0.09, -0.02], fingers: relaxed}, right_hand: {at: [0.22, 0.15, 0.08], fingers: open}, look: ahead}
      - {time: 1.16, left_hand: {at: [0.21, 0.17, 0.1], fingers: open}, right_hand: {at: [0.24, 0.09, 0], fingers: relaxed}, lean: slightly back}
  explode_burst:
    labels: [explode]
    description: Two fists burst apart, and the arms fly up and out.
    stroke: 0.7
    keys:
      - {time: 0, both_hands: {at: [0.2, 0.06, -0.08], palm: in, fingers: closed}, lean: forward, look: down}
      - {time: 0.15, both_hands: {at: [0.19, 0.06, -0.09], fingers: closed}}
      - {time: 0.7, both_hands: {at: [0.08, 0.42, 0.2], palm: forward, fingers: open}, lean: far back, look: up}
      - {time: 0.95, both_hands: [0.07, 0.43, 0.2]}
      - {time: 1.5, both_hands: {at: [0.1, 0.44, -0.04], palm: down}, lean: upright, look: ahead}
  explode_erupt:
    labels: [explode]
    description: From a crouch, both hands shoot up and spray outwards.
    stroke: 0.65
    keys:
      - {time: 0, both_hands: {at: [0.2, 0.07, -0.18], palm: in, fingers: closed}, lean: far forward, look: down}
      - {time: 0.65, both_hands: {at: [0.14, 0.16, 0.3], palm: in, fingers: open}, lean: back, look: far up}
      - {time: 1.1, both_hands: {at: [0.08, 0.42, 0.18], palm: down}}
      - {time: 1.75, both_hands: [0.1, 0.42, -0.12], lean: upright, look: slightly down}
  explode_blast:
    labels: [explode]
    description: A blast throws the hands wide, and it ducks and covers its head.
    stroke: 0.5
    keys:
      - {time: 0, left_hand: {at: [0.22, 0.08, -0.1], palm: in, fingers: closed}, right_hand: {at: [0.22, 0.08, -0.1], palm: in, fingers: closed}, look: down}
      - {time: 0.5, both_hands: {at: [0.14, 0.42, 0.1], palm: forward, fingers: open}, lean: far back, look: ahead}
      - {time: 0.7, both_hands: [0.13, 0.43, 0.11]}
      - {time: 1.4, both_hands: {at: [0.12, 0.18, 0.26], palm: in}, lean: forward, look: far down}
  splash_slap:
    labels: [splash]
    description: Both palms slap the water, and the spray flies up.
    stroke: 0.45
    keys:
      - {time: 0, both_hands: {at: [0.2, 0.24, 0.06], palm: down, fingers: open}, look: down}
      - {time: 0.45, both_hands: {at: [0.22, 0.22, -0.22], fingers: closed}, lean: forward}
      - {time: 0.95, both_hands: {at: [0.14, 0.36, 0.12], palm: up, fingers: open}, lean: back, look: up}
      - {time: 1.4, both_hands: {at: [0.14, 0.4, -0.08], palm: down}, lean: upright, look: slightly down}
  splash_plunge:
    labels: [splash]
    description: A fist plunges in, and the other hand springs up as the spray.
    stroke: 0.59
    keys:
      - {time: 0, right_hand: {at: [0.18, 0.2, 0.2], palm: down, fingers: closed}, left_hand: {at: [0.22, 0.14, -0.18], palm: up, fingers: closed}, look: slightly up}
      - {time: 0.59, right_hand: [0.24, 0.08, -0.2], look: far down, lean: forward}
      - {time: 1.09, left_hand: {at: [0.16, 0.28, 0.2], palm: in, fingers: open}, look: up left, lean: back}
      - {time: 1.49, left_hand: {at: [0.16, 0.4, 0.02], palm: down}, look: left}
  splash_plunge_mirrored:
    variant_of: splash_plunge
    mirror: true
    description: The other fist plunges in, and the spray springs up.
  bubble_rise:
    labels: [bubble]
    description: Fists rise in turn and pop open, like bubbles.
    stroke: 0.4
    keys:
      - {time: 0, both_hands: {at: [0.22, 0.14, -0.16], palm: up, fingers: closed}, look: down}
      - {time: 0.4, right_hand: {at: [0.22, 0.16, 0.04], fingers: closed}, look: slightly right}
      - {time: 0.66, right_hand: {at: [0.21, 0.17, 0.08], fingers: open}, left_hand: {at: [0.22, 0.14, -0.16], fingers: closed}}
      - {time: 1.16, left_hand: {at: [0.18, 0.2, 0.16], fingers: closed}, right_hand: {at: [0.22, 0.14, -0.14], fingers: closed}, look: up left}
      - {time: 1.42, left_hand: {at: [0.17, 0.21, 0.2], fingers: open}}
      - {time: 1.92, right_hand: {at: [0.15, 0.22, 0.24], fingers: open}, left_hand: {at: [0.22, 0.16, -0.06], fingers: relaxed}, look: up right}
  bubble_boil:
    labels: [bubble]
    description: Both hands bob and pop open above the pot, as it peers in.
    stroke: 0.3
    keys:
      - {time: 0, both_hands: {at: [0.23, 0.12, -0.16], palm: up, fingers: closed}, look: far down, lean: forward}
      - {time: 0.3, left_hand: {at: [0.23, 0.13, -0.06], fingers: open}, right_hand: {at: [0.23, 0.12, -0.16], fingers: closed}}
      - {time: 0.6, left_hand: {at: [0.23, 0.12, -0.16], fingers: closed}, right_hand: {at: [0.23, 0.13, -0.04], fingers: open}}
      - {time: 0.9, left_hand: {at: [0.23, 0.14, -0.02], fingers: open}, right_hand: {at: [0.23, 0.12, -0.15], fingers: closed}}
      - {time: 1.25, left_hand: {at: [0.23, 0.12, -0.13], fingers: closed}, right_hand: {at: [0.22, 0.15, 0.02], fingers: open}, lean: upright}
      - {time: 1.6, both_hands: {at: [0.21, 0.18, 0.06], fingers: open}, lean: slightly back, look: slightly down}
  bubble_pop:
    labels: [bubble]
    description: It blows a bubble from a fist, watches it rise, and pops it.
    stroke: 0.5
    keys:
      - {time: 0, left_hand: {at: mouth, fingers: closed}, right_hand: {at: [0.18, 0.22, -0.06], fingers: closed}, lean: slightly forward}
      - {time: 0.5, left_hand: {at: [0.22, 0.07, 0.06], fingers: open}, look: slightly right}
      - {time: 1, look: far up right, lean: slightly back, right_hand: {at: [0.14, 0.26, 0.12], palm: forward, fingers: closed}, left_hand: [0.2, 0.12, -0.08]}
      - {time: 1.4, right_hand: {at: [0.18, 0.32, 0.24], fingers: closed}}
      - {time: 1.66, right_hand: {at: [0.17, 0.33, 0.24], fingers: open}}
  melt_slump:
    labels: [melt]
    description: Held high at first, the arms and the whole body ooze slowly down.
    stroke: 0.7
    keys:
      - {time: 0, both_hands: {at: [0.12, 0.2, 0.28], palm: in, fingers: open}, look: up, lean: back}
      - {time: 0.7, both_hands: {at: [0.22, 0.22, 0.08], palm: down, fingers: relaxed}, lean: slightly left, look: ahead}
      - {time: 1.4, both_hands: [0.2, 0.22, -0.2], lean: forward slightly right, look: down}
      - {time: 2, both_hands: {at: [0.12, 0.36, -0.24], fingers: open}, lean: far forward, look: far down}
  melt_puddle:
    labels: [melt]
    description: A block between the hands sinks, and spreads into a puddle.
    stroke: 0.7
    keys:
      - {time: 0, both_hands: {at: [0.22, 0.08, 0.08], palm: in, fingers: closed}, look: slightly down}
      - {time: 0.7, both_hands: {at: [0.23, 0.09, -0.14], palm: down, fingers: relaxed}, look: down}
      - {time: 1.5, both_hands: {at: [0.18, 0.36, -0.2], fingers: open}, lean: forward, look: far down}
      - {time: 1.7, both_hands: [0.17, 0.37, -0.2]}
  melt_drip:
    labels: [melt]
    description: A fist droops open and drips down onto the other palm.
    stroke: 0.7
    keys:
      - {time: 0, left_hand: {at: [0.23, 0.08, -0.17], palm: up, fingers: open}, right_hand: {at: [0.2, 0.12, 0.16], palm: in, fingers: closed, forearm: up}, look: slightly right}
      - {time: 0.7, right_hand: {at: [0.25, 0.09, 0.04], palm: down, fingers: relaxed}, lean: slightly right}
      - {time: 1.3, right_hand: {at: [0.25, 0.04, -0.07], fingers: open}, look: down}
      - {time: 1.8, right_hand: [0.22, 0.26, -0.18], left_hand: [0.22, 0.18, -0.19], lean: forward, look: far down}
  float_bob:
    labels: [float]
    description: With its arms spread lightly, it bobs and tilts like a cork.
    stroke: 0.7
    keys:
      - {time: 0, both_hands: {at: [0.1, 0.4, -0.12], palm: down, fingers: open}, look: slightly up}
      - {time: 0.7, left_hand: [0.1, 0.43, 0.04], right_hand: [0.1, 0.42, -0.04], lean: slightly right back}
      - {time: 1.4, left_hand: [0.1, 0.42, -0.1], right_hand: [0.1, 0.43, 0], lean: slightly left back}
      - {time: 2, both_hands: [0.1, 0.43, 0.04], lean: back, look: up}
  float_balloon:
    labels: [float]
    description: The right hand drifts lightly upwards, and seems to draw the body after it.
    stroke: 0.7
    keys:
      - {time: 0, right_hand: {at: [0.18, 0.28, -0.16], palm: down, fingers: relaxed}, left_hand: [0.08, 0.26, -0.26], look: right down}
      - {time: 0.7, right_hand: {at: [0.18, 0.36, 0.04], fingers: open}, look: right}
      - {time: 1.3, right_hand: [0.16, 0.28, 0.18], left_hand: {at: [0.08, 0.36, -0.16], palm: down, fingers: open}}
      - {time: 2, right_hand: [0.1, 0.32, 0.28], left_hand: [0.08, 0.42, -0.08], look: far up right, lean: slightly left back}
  float_leaf:
    labels: [float]
    description: Cupped hands ride gently up and down, like a little boat.
    stroke: 0.6
    keys:
      - {time: 0, both_hands: {at: [0.23, 0.06, -0.14], palm: up, fingers: open}, look: down}
      - {time: 0.6, left_hand: [0.23, 0.12, -0.02], right_hand: [0.24, 0, -0.03], lean: slightly left}
      - {time: 1.2, both_hands: [0.23, 0.06, -0.12], lean: upright}
      - {time: 1.8, left_hand: [0.24, 0, -0.03], right_hand: [0.23, 0.12, -0.02], lean: slightly right, look: slightly down}
  sink_under:
    labels: [sink]
    description: One arm is the water's surface, and the other hand sinks below it.
    stroke: 0.7
    keys:
      - {time: 0, left_hand: {at: [0.2, 0.04, -0.02], palm: down, fingers: open, elbow: out forward}, right_hand: {at: [0.2, 0.26, 0.14], palm: in, fingers: open}, look: slightly right}
      - {time: 0.7, right_hand: [0.24, 0.24, -0.06], look: down right}
      - {time: 1.2, right_hand: [0.2, 0.28, -0.18]}
      - {time: 1.7, right_hand: [0.14, 0.22, -0.3], look: far down right, lean: forward}
  sink_hold_nose:
    labels: [sink]
    description: It holds its nose, and wriggles down with one arm overhead.
    stroke: 0.6
    keys:
      - {time: 0, left_hand: {at: nose, fingers: closed}, right_hand: {at: [0.06, 0.24, 0.32], palm: forward, fingers: open}, look: up, lean: back}
      - {time: 0.6, right_hand: [0.08, 0.32, 0.24], lean: slightly forward left, look: ahead}
      - {time: 1.2, right_hand: [0.12, 0.22, 0.2], lean: forward right}
      - {time: 1.8, right_hand: [0.12, 0.32, 0.1], lean: far forward, look: slightly down}
  sink_dive:
    labels: [sink]
    description: Joined hands dive from high up, down into the deep.
    stroke: 0.7
    keys:
      - {time: 0, both_hands: {at: [0.2, 0.06, 0.22], palm: in, fingers: open}, look: up, lean: back}
      - {time: 0.7, both_hands: [0.3, 0.06, -0.04], look: down, lean: forward}
      - {time: 1.3, both_hands: [0.21, 0.06, -0.22], look: far down, lean: far forward}
      - {time: 1.55, both_hands: [0.2, 0.06, -0.23]}
  shine_rays:
    labels: [shine]
    description: Fists beside the face spring open into rays, twice.
    stroke: 0.42
    keys:
      - {time: 0, both_hands: {at: [0.16, 0.2, 0.08], palm: forward, fingers: closed}, look: ahead}
      - {time: 0.42, both_hands: {at: [0.1, 0.36, 0.2], fingers: open}, look: up, lean: slightly back}
      - {time: 0.82, both_hands: {at: [0.15, 0.23, 0.1], fingers: closed}}
      - {time: 1.27, both_hands: {at: [0.08, 0.39, 0.21], fingers: open}, lean: back}
      - {time: 1.52, both_hands: [0.08, 0.39, 0.21]}
  shine_lamp:
    labels: [shine]
    description: A raised fist opens into a light, and it shields its eyes.
    stroke: 0.3
    keys:
      - {time: 0, right_hand: {at: [0.16, 0.32, 0.2], palm: in, fingers: closed}, left_hand: [0.16, 0.16, -0.12], look: up right}
      - {time: 0.3, right_hand: {at: [0.16, 0.34, 0.22], fingers: open}}
      - {time: 0.9, left_hand: {at: [0.2, 0.04, 0.16], palm: forward, fingers: open}, lean: left back, look: slightly right}
      - {time: 1.3, right_hand: {at: [0.15, 0.35, 0.23], fingers: open}, left_hand: [0.2, 0.04, 0.17]}
  shine_glow:
    labels: [shine]
    description: Light spreads out from between the hands, and it leans back in wonder.
    stroke: 0.6
    keys:
      - {time: 0, both_hands: {at: [0.22, 0.06, -0.02], palm: in, fingers: closed}, look: down, lean: slightly forward}
      - {time: 0.6, both_hands: {at: [0.22, 0.18, 0.06], palm: forward, fingers: open}, look: ahead}
      - {time: 1.2, both_hands: [0.14, 0.34, 0.14], lean: back, look: slightly up}
      - {time: 1.5, both_hands: [0.13, 0.35, 0.15]}
  dark_curtain:
    labels: [dark]
    description: The hands close over the eyes like curtains, and the head sinks.
    stroke: 0.7
    keys:
      - {time: 0, both_hands: {at: [0.12, 0.36, 0.18], palm: back, fingers: open}, look: ahead}
      - {time: 0.7, both_hands: {at: [0.19, 0.06, 0.15], palm: back}}
      - {time: 1.3, both_hands: [0.21, 0.06, 0.1], look: slightly down, lean: forward}
      - {time: 1.5, both_hands: [0.21, 0.06, 0.1]}
  dark_grope:
    labels: [dark]
    description: It gropes blindly ahead with both hands, turning its head this way and that.
    stroke: 0.6
    keys:
      - {time: 0, left_hand: {at: [0.28, 0.26, 0.04], palm: down, fingers: open}, right_hand: {at: [0.22, 0.1, 0.02], palm: down, fingers: open}, look: slightly up left, lean: forward}
      - {time: 0.6, left_hand: [0.22, 0.12, 0], right_hand: [0.29, 0.26, 0.06], look: slightly up right, lean: forward slightly right}
      - {time: 1.2, left_hand: [0.29, 0.22, -0.02], right_hand: [0.22, 0.14, 0.08], look: slightly up left, lean: forward slightly left}
      - {time: 1.7, left_hand: [0.24, 0.14, 0.08], right_hand: [0.28, 0.24, -0.02], look: ahead}
  dark_lights_out:
    labels: [dark]
    description: A light held high goes out, and the other hand covers the eyes.
    stroke: 0.4
    keys:
      - {time: 0, right_hand: {at: [0.12, 0.32, 0.24], palm: forward, fingers: open}, left_hand: {at: [0.18, 0.16, -0.06], fingers: open}, look: up right}
      - {time: 0.4, right_hand: {at: [0.14, 0.3, 0.16], fingers: closed}}
      - {time: 1, left_hand: {at: [0.19, 0.03, 0.15], palm: back}, right_hand: {at: [0.28, 0.22, -0.02], palm: down, fingers: open}, look: ahead, lean: slightly forward}
      - {time: 1.5, right_hand: [0.24, 0.34, 0]}
  star_twinkle:
    labels: [star]
    description: High overhead, the hands twinkle open and shut in turn.
    stroke: 0.3
    keys:
      - {time: 0, left_hand: {at: [0.12, 0.28, 0.28], palm: forward, fingers: closed}, right_hand: {at: [0.12, 0.28, 0.28], palm: forward, fingers: open}, look: far up}
      - {time: 0.3, left_hand: {fingers: open}, right_hand: {fingers: closed}, lean: slightly left}
      - {time: 0.6, left_hand: {fingers: closed}, right_hand: {fingers: open}}
      - {time: 0.9, left_hand: {at: [0.1, 0.34, 0.25], fingers: open}, right_hand: {at: [0.14, 0.22, 0.29], fingers: closed}, lean: slightly right}
      - {time: 1.2, left_hand: {fingers: closed}, right_hand: {fingers: open}}
      - {time: 1.5, left_hand: {fingers: open}, right_hand: {fingers: open}, lean: upright}
  star_dot:
    labels: [star]
    description: The right hand dots stars across the sky.
    stroke: 0.26
    keys:
      - {time: 0, right_hand: {at: [0.2, 0.12, 0.24], palm: forward, fingers: closed}, look: far up}
      - {time: 0.26, right_hand: {at: [0.2, 0.12, 0.28], fingers: open}}
      - {time: 0.56, right_hand: {at: [0.15, 0.24, 0.22], fingers: closed}}
      - {time: 0.85, right_hand: {at: [0.13, 0.28, 0.28], fingers: open}, look: far up right}
      - {time: 1.19, right_hand: {at: [0.12, 0.34, 0.16], fingers: closed}}
      - {time: 1.5, right_hand: {at: [0.1, 0.41, 0.19], fingers: open}, look: up far right, lean: slightly back}
  star_shape:
    labels: [star]
    description: It stands as a star, with straight arms high and wide, and its fingers twinkle.
    stroke: 0.51
    keys:
      - {time: 0, both_hands: {at: [0.14, 0.26, 0.06], palm: forward, fingers: closed}}
      - {time: 0.51, both_hands: {at: [0.04, 0.42, 0.2], fingers: open}, look: up}
      - {time: 0.81, both_hands: {fingers: closed}, lean: slightly left}
      - {time: 1.11, both_hands: {fingers: open}}
      - {time: 1.41, both_hands: {fingers: closed}, lean: slightly right}
      - {time: 1.71, both_hands: {at: [0.04, 0.42, 0.21], fingers: open}}
  moon_crescent:
    labels: [moon]
    description: The right hand draws a crescent high in the sky.
    stroke: 0.45
    keys:
      - {time: 0, right_hand: {at: [0.14, 0.16, 0.31], palm: in, fingers: relaxed}, look: far up slightly right}
      - {time: 0.45, right_hand: [0.12, 0.34, 0.25]}
      - {time: 0.9, right_hand: [0.16, 0.37, 0.12]}
      - {time: 1.35, right_hand: {at: [0.24, 0.2, 0.06], palm: up}, look: up right}
      - {time: 1.6, right_hand: [0.24, 0.19, 0.07]}
  moon_hold:
    labels: [moon]
    description: Both hands frame a disc high to one side, and it gazes up at it.
    stroke: 0.7
    keys:
      - {time: 0, left_hand: {at: [0.22, 0.08, 0], palm: in, fingers: relaxed}, right_hand: {at: [0.18, 0.26, 0], palm: in, fingers: relaxed}}
      - {time: 0.7, left_hand: [0.22, -0.01, 0.22], right_hand: [0.14, 0.3, 0.26], look: far up right, lean: slightly back}
      - {time: 1.5, left_hand: [0.22, -0.01, 0.24], right_hand: [0.13, 0.3, 0.28], lean: back slightly left}
  moon_bend:
    labels: [moon]
    description: It bends into a crescent, with one arm curved over its head.
    stroke: 0.8
    keys:
      - {time: 0, left_hand: {at: [0.08, 0.38, 0.1], palm: up, fingers: open}, right_hand: {at: [0.14, 0.18, -0.2], palm: up, fingers: open}, look: slightly up}
      - {time: 0.8, left_hand: {at: [0.04, 0.12, 0.33], palm: down}, right_hand: [0.18, 0.26, -0.2], lean: far right, look: up right}
      - {time: 1.5, left_hand: [0.04, 0.11, 0.33], right_hand: [0.18, 0.28, -0.19], lean: far right}
  rainbow_arch:
    labels: [rainbow]
    description: Both hands part overhead, and draw a wide arch.
    stroke: 0.5
    keys:
      - {time: 0, both_hands: {at: [0.18, 0.07, 0.28], palm: forward, fingers: open}, look: far up}
      - {time: 0.5, both_hands: [0.1, 0.3, 0.28]}
      - {time: 1, both_hands: {at: [0.08, 0.44, 0.1], palm: down}, look: up}
      - {time: 1.51, both_hands: [0.08, 0.45, -0.06], look: slightly up, lean: slightly back}
  rainbow_paint:
    labels: [rainbow]
    description: The right hand paints one great arc across the sky.
    stroke: 0.55
    keys:
      - {time: 0, right_hand: {at: [0.26, -0.02, 0.04], palm: forward, fingers: open}, look: left, lean: left}
      - {time: 0.55, right_hand: [0.2, 0.08, 0.27], look: far up}
      - {time: 1.1, right_hand: [0.1, 0.32, 0.27], look: up right}
      - {time: 1.65, right_hand: {at: [0.08, 0.46, 0.02], palm: down}, look: far right, lean: right}
  rainbow_pass:
    labels: [rainbow]
    description: The arc is passed overhead from one hand to the other.
    stroke: 0.7
    keys:
      - {time: 0, left_hand: {at: [0.08, 0.46, -0.02], palm: up, fingers: open}, right_hand: {at: [0.16, 0.22, 0], fingers: open}, look: far left, lean: left}
      - {time: 0.7, left_hand: {at: [0.14, 0.14, 0.3], palm: forward}, right_hand: {at: [0.16, 0.18, 0.26], palm: forward}, look: far up, lean: upright}
      - {time: 1.5, left_hand: [0.18, 0.2, 0.02], right_hand: {at: [0.08, 0.46, -0.02], palm: down}, look: far right, lean: right}
  mountain_peak:
    labels: [mountain]
    description: The hands meet in a high peak, and slide down its two slopes.
    stroke: 0.3
    keys:
      - {time: 0, both_hands: {at: [0.2, 0.06, 0.24], palm: in, fingers: open}, look: up}
      - {time: 0.3, both_hands: [0.2, 0.06, 0.26]}
      - {time: 0.8, both_hands: {at: [0.22, 0.22, 0.04], palm: down in}}
      - {time: 1.3, both_hands: {at: [0.16, 0.38, -0.16], palm: down}, look: slightly down}
      - {time: 1.5, both_hands: [0.16, 0.39, -0.17]}
  mountain_range:
    labels: [mountain]
    description: The right hand climbs a steep slope, and comes down the far side.
    stroke: 0.7
    keys:
      - {time: 0, right_hand: {at: [0.24, 0, -0.14], palm: down, fingers: open}, left_hand: {at: hip, fingers: closed}, look: down}
      - {time: 0.7, right_hand: [0.18, 0.2, 0.27], look: far up slightly right}
      - {time: 1.49, right_hand: [0.12, 0.42, -0.12], look: right down, lean: slightly right}
      - {time: 1.69, right_hand: [0.12, 0.42, -0.13]}
  mountain_climb:
    labels: [mountain]
    description: From far apart, both hands climb to a summit above the head.
    stroke: 0.45
    keys:
      - {time: 0, both_hands: {at: [0.14, 0.38, -0.16], palm: down, fingers: open}, look: slightly down}
      - {time: 0.45, both_hands: {at: [0.2, 0.24, 0.06], palm: down in}}
      - {time: 0.9, both_hands: {at: [0.17, 0.07, 0.28], palm: in}, look: far up, lean: back}
      - {time: 1.4, both_hands: [0.17, 0.07, 0.29]}
  world_globe:
    labels: [world]
    description: Both hands trace a globe, from its top to its bottom.
    stroke: 0.55
    keys:
      - {time: 0, both_hands: {at: [0.24, 0.06, 0.14], palm: down, fingers: open}, look: slightly up}
      - {time: 0.55, both_hands: {at: [0.24, 0.22, 0], palm: in}, look: ahead}
      - {time: 1.15, both_hands: {at: [0.23, 0.06, -0.16], palm: up}, look: down}
      - {time: 1.5, both_hands: [0.23, 0.07, -0.15], lean: slightly back}
  world_wide:
    labels: [world]
    description: Both arms sweep round a globe as wide as they can reach.
    stroke: 0.75
    keys:
      - {time: 0, both_hands: {at: [0.16, 0.12, 0.26], palm: down, fingers: open}, look: up}
      - {time: 0.75, both_hands: {at: [0.12, 0.42, 0.02], palm: in}, look: ahead}
      - {time: 1.35, both_hands: {at: [0.2, 0.14, -0.2], palm: up}, look: slightly down}
  world_hold:
    labels: [world]
    description: Both hands hold a great globe out before it, and it looks it over.
    stroke: 0.55
    keys:
      - {time: 0, both_hands: {at: [0.22, 0.14, -0.16], palm: up, fingers: open}, look: down}
      - {time: 0.55, both_hands: {at: [0.22, 0.28, 0], palm: in}, look: slightly left, lean: slightly back}
      - {time: 1.2, both_hands: [0.21, 0.26, 0.06], look: slightly right}
  grow_sprout:
    labels: [grow]
    description: A fist pushes up past the other hand, and opens like a seedling.
    stroke: 0.7
    keys:
      - {time: 0, left_hand: {at: [0.2, 0.08, -0.14], palm: down, fingers: relaxed}, right_hand: {at: [0.22, 0.1, -0.2], palm: back, fingers: closed}, look: far down, lean: forward}
      - {time: 0.7, right_hand: {at: [0.22, 0.12, 0.02], fingers: closed}, look: ahead, lean: upright}
      - {time: 1.4, right_hand: {at: [0.16, 0.18, 0.26], fingers: open}, look: far up, lean: slightly back}
      - {time: 1.7, right_hand: [0.15, 0.18, 0.28]}
  grow_unfold:
    labels: [grow]
    description: Curled up small, it slowly unfolds until it stands tall.
    stroke: 0.8
    keys:
      - {time: 0, both_hands: {at: [0.16, 0.08, -0.06], palm: in, fingers: closed}, lean: far forward, look: far down}
      - {time: 0.8, both_hands: {at: [0.2, 0.14, 0.08], fingers: relaxed}, lean: slightly forward, look: ahead}
      - {time: 1.6, both_hands: {at: [0.08, 0.28, 0.3], fingers: open}, lean: back, look: far up}
      - {time: 1.85, both_hands: [0.08, 0.29, 0.3]}
  grow_marks:
    labels: [grow]
    description: A level hand marks one height, a greater one, and a greater still.
    stroke: 0.45
    keys:
      - {time: 0, left_hand: {at: [0.18, 0.32, -0.2], palm: down, fingers: open}, look: left far down, lean: slightly forward}
      - {time: 0.45, left_hand: [0.2, 0.34, -0.06]}
      - {time: 0.65, left_hand: [0.2, 0.34, -0.06], look: left}
      - {time: 1.11, left_hand: [0.18, 0.34, 0.08]}
      - {time: 1.31, left_hand: [0.18, 0.34, 0.08], lean: upright}
      - {time: 1.71, left_hand: [0.12, 0.32, 0.24], look: up left}
      - {time: 1.96, left_hand: [0.12, 0.32, 0.24]}
  vibrate_hands:
    labels: [vibrate]
    description: Flat hands quiver quickly from side to side.
    stroke: 0.2
    keys:
      - {time: 0, both_hands: {at: [0.24, 0.16, -0.06], palm: down, fingers: open}, look: slightly down}
      - {time: 0.2, until: 1.51, times: 4, both_hands: {at: [0.24, 0.18, -0.06], shake: [0, 0.025, 0], alternate: true}, look: slightly down}
      - {time: 1.61, lean: slightly back}
  vibrate_quake:
    labels: [vibrate]
    description: The ground shakes, and it wobbles with its arms out.
    stroke: 0.3
    keys:
      - {time: 0, both_hands: {at: [0.12, 0.38, -0.1], palm: down, fingers: open}, look: down, lean: slightly left}
      - {time: 0.3, until: 1.52, times: 3, both_hands: {at: [0.12, 0.39, -0.06], shake: [0, 0, 0.04], alternate: true}, lean: slightly right}
      - {time: 0.6, lean: slightly left}
      - {time: 0.91, lean: slightly right}
      - {time: 1.22, lean: slightly left}
      - {time: 1.52, lean: upright}
  vibrate_string:
    labels: [vibrate]
    description: An upright hand quivers like a plucked string, while the other holds its elbow.
    stroke: 0.2
    keys:
      - {time: 0, right_hand: {at: [0.18, 0.2, 0.12], palm: in, fingers: open}, left_hand: {at: [0.19, 0.02, -0.14], palm: up, fingers: open}, look: slightly right}
      - {time: 0.2, until: 1.97, times: 4, right_hand: {at: [0.18, 0.21, 0.12], shake: [0, 0.03, 0]}}
      - {time: 2.07, lean: slightly left, look: right}
  crash_fists:
    labels: [crash]
    description: Two fists rush together, and rebound.
    stroke: 0.5
    keys:
      - {time: 0, both_hands: {at: [0.14, 0.4, 0], palm: down, fingers: closed}, look: slightly down}
      - {time: 0.5, both_hands: {at: [0.22, 0.06, -0.02], fingers: closed}, lean: forward, look: down}
      - {time: 0.87, both_hands: {at: [0.2, 0.2, 0.04], palm: in, fingers: open}, lean: back, look: ahead}
      - {time: 1.22, both_hands: [0.19, 0.22, 0.02]}
  crash_wall:
    labels: [crash]
    description: A fist drives into an upright palm, and the body jolts.
    stroke: 0.55
    keys:
      - {time: 0, left_hand: {at: [0.22, 0.08, 0.02], palm: in, fingers: open, forearm: up forward}, right_hand: {at: [0.12, 0.42, -0.02], palm: down, fingers: closed}, look: right}
      - {time: 0.55, right_hand: [0.22, 0.04, 0], look: ahead, lean: left}
      - {time: 0.9, right_hand: {at: [0.21, 0.16, -0.06], fingers: open}, left_hand: [0.2, 0.16, 0.04], lean: slightly right back}
      - {time: 1.3, right_hand: [0.18, 0.2, -0.18], look: down}
  crash_cymbals:
    labels: [crash]
    description: The arms swing together overhead like cymbals, and fly apart.
    stroke: 0.55
    keys:
      - {time: 0, both_hands: {at: [0.1, 0.42, 0.14], palm: in, fingers: open}, look: slightly up, lean: back}
      - {time: 0.55, both_hands: [0.23, 0.06, 0.16], lean: slightly forward}
      - {time: 1, both_hands: [0.12, 0.3, 0.26], look: up, lean: slightly back}
      - {time: 1.3, both_hands: [0.11, 0.32, 0.25]}
  bounce_hand:
    labels: [bounce]
    description: A fist bounces away to the side, lower each time.
    stroke: 0.5
    keys:
      - {time: 0, right_hand: {at: [0.22, 0.06, 0.16], palm: down, fingers: closed}, look: slightly up}
      - {time: 0.5, right_hand: [0.24, 0.14, -0.18], look: down}
      - {time: 0.95, right_hand: [0.24, 0.22, 0.06], look: slightly right}
      - {time: 1.45, right_hand: [0.19, 0.3, -0.19], look: down right}
      - {time: 1.75, right_hand: [0.19, 0.35, -0.08]}
      - {time: 2.05, right_hand: [0.14, 0.38, -0.18]}
  bounce_body:
    labels: [bounce]
    description: It bounces on the spot, with its hands springing up and down.
    stroke: 0.45
    keys:
      - {time: 0, both_hands: {at: [0.14, 0.3, -0.18], palm: down, fingers: open}, lean: forward, look: slightly down}
      - {time: 0.45, both_hands: [0.14, 0.34, 0.04], lean: back, look: up}
      - {time: 0.9, both_hands: [0.14, 0.3, -0.18], lean: forward, look: slightly down}
      - {time: 1.35, both_hands: [0.14, 0.34, 0.04], lean: back, look: up}
      - {time: 1.75, both_hands: [0.14, 0.3, -0.16], lean: upright, look: ahead}
  bounce_dribble:
    labels: [bounce]
    description: The left hand bounces something on the ground at its side.
    stroke: 0.35
    keys:
      - {time: 0, left_hand: {at: [0.18, 0.32, 0.02], palm: down, fingers: open}, look: down left}
      - {time: 0.35, left_hand: [0.18, 0.32, -0.18], lean: slightly forward}
      - {time: 0.7, left_hand: [0.18, 0.32, 0], lean: upright}
      - {time: 1.05, left_hand: [0.18, 0.32, -0.18], lean: slightly forward}
      - {time: 1.4, left_hand: [0.18, 0.32, -0.02], lean: upright}
  attract_snap:
    labels: [attract]
    description: Two fists creep nearer, and then snap together and stick.
    stroke: 0.8
    keys:
      - {time: 0, both_hands: {at: [0.18, 0.36, -0.04], palm: in, fingers: closed}, look: left}
      - {time: 0.5, both_hands: [0.22, 0.24, -0.04], look: right}
      - {time: 0.8, both_hands: [0.22, 0.05, -0.04], look: down}
      - {time: 1.15, left_hand: [0.22, 0.11, -0.04], right_hand: [0.23, -0.01, -0.04], lean: slightly left}
      - {time: 1.5, left_hand: [0.23, -0.01, -0.04], right_hand: [0.22, 0.11, -0.04], lean: slightly right}
  attract_drawn:
    labels: [attract]
    description: The right hand is drawn across to the left fist, and drags the body with it.
    stroke: 0.8
    keys:
      - {time: 0, left_hand: {at: [0.22, 0.14, 0.02], palm: in, fingers: closed}, right_hand: {at: [0.1, 0.44, -0.04], palm: in, fingers: open}, look: right, lean: right}
      - {time: 0.4, right_hand: [0.2, 0.32, -0.02]}
      - {time: 0.8, right_hand: [0.23, -0.02, 0.02], look: slightly left, lean: left}
      - {time: 1.4, right_hand: [0.23, -0.02, 0.02], lean: left}
  attract_tug:
    labels: [attract]
    description: Two fists are stuck together, and spring back each time that it pulls them apart.
    stroke: 0.8
    keys:
      - {time: 0, both_hands: {at: [0.22, 0.05, -0.06], palm: in, fingers: closed}, look: down}
      - {time: 0.5, both_hands: [0.21, 0.2, -0.06], lean: slightly back}
      - {time: 0.8, both_hands: [0.22, 0.05, -0.06], lean: slightly forward}
      - {time: 1.35, both_hands: [0.2, 0.26, -0.06], lean: slightly back}
      - {time: 1.7, both_hands: [0.22, 0.05, -0.06], lean: slightly forward}
  separate_apart:
    labels: [separate]
    description: Two fists strain, and then come apart and stay apart.
    stroke: 0.7
    keys:
      - {time: 0, both_hands: {at: [0.22, 0.05, -0.04], palm: down, fingers: closed}, look: down}
      - {time: 0.25, both_hands: [0.22, 0.07, -0.04]}
      - {time: 0.7, both_hands: [0.16, 0.38, -0.04], look: left}
      - {time: 1.2, both_hands: {at: [0.15, 0.4, -0.04], fingers: open}, look: right}
      - {time: 1.4, both_hands: [0.15, 0.4, -0.04]}
  separate_aside:
    labels: [separate]
    description: One hand keeps its part, and the other moves the rest far aside.
    stroke: 0.6
    keys:
      - {time: 0, both_hands: {at: [0.24, 0.07, -0.08], palm: in, fingers: open}, look: down}
      - {time: 0.6, right_hand: [0.12, 0.42, -0.1], look: down right, lean: slightly right}
      - {time: 1.1, right_hand: [0.11, 0.43, -0.1]}
  separate_halves:
    labels: [separate]
    description: A hand slices down the middle, and then each hand sets its part aside.
    stroke: 0.45
    keys:
      - {time: 0, right_hand: {at: [0.2, 0.06, 0.16], palm: in, fingers: open}, left_hand: {at: [0.2, 0.18, -0.14], palm: in, fingers: open}, look: ahead}
      - {time: 0.45, right_hand: [0.24, 0.03, -0.14], look: down}
      - {time: 0.95, right_hand: [0.18, 0.36, -0.14], left_hand: [0.23, 0.1, -0.14], look: down right}
      - {time: 1.5, left_hand: [0.18, 0.36, -0.14], look: down left}
  disappear_poof:
    labels: [disappear]
    description: It holds something up, the hands fly open, and it looks for where it went.
    stroke: 0.6
    keys:
      - {time: 0, both_hands: {at: [0.22, 0.06, 0.02], palm: in, fingers: closed}, look: slightly down}
      - {time: 0.2, both_hands: {at: [0.22, 0.06, 0.03], fingers: closed}}
      - {time: 0.6, both_hands: {at: [0.18, 0.28, 0.12], palm: up, fingers: open}, lean: slightly back, look: ahead}
      - {time: 1.1, both_hands: [0.16, 0.32, -0.06], look: far left}
      - {time: 1.7, look: far right, lean: upright}
  disappear_shrink:
    labels: [disappear]
    description: An open hand moves away and closes to nothing.
    stroke: 0.7
    keys:
      - {time: 0, right_hand: {at: [0.18, 0.14, 0.08], palm: back, fingers: open}, look: slightly right, lean: slightly forward}
      - {time: 0.7, right_hand: {at: [0.16, 0.42, 0.06], fingers: closed}, look: far right}
      - {time: 1.34, right_hand: {at: [0.14, 0.42, -0.04], palm: up, fingers: open}}
      - {time: 1.74, look: ahead, left_hand: {at: [0.16, 0.3, -0.1], palm: up, fingers: open}, lean: slightly back}
  disappear_conjure:
    labels: [disappear]
    description: One hand passes over the other fist, which then opens and is empty.
    stroke: 0.5
    keys:
      - {time: 0, left_hand: {at: [0.23, 0.1, -0.08], palm: up, fingers: closed}, right_hand: {at: [0.18, 0.28, 0.06], palm: down, fingers: open}, look: down}
      - {time: 0.5, right_hand: [0.24, -0.02, 0.04]}
      - {time: 1, right_hand: [0.16, 0.34, 0.08], left_hand: {at: [0.23, 0.11, -0.08], fingers: closed}}
      - {time: 1.3, left_hand: {at: [0.23, 0.16, -0.06], fingers: open}, look: ahead, lean: slightly back}
      - {time: 1.6, right_hand: {at: [0.16, 0.34, -0.02], palm: up}}
  change_flip:
    labels: [change]
    description: Two fists, one above the other, turn over and trade places.
    stroke: 0.5
    keys:
      - {time: 0, left_hand: {at: [0.22, 0.06, 0.06], palm: down, fingers: closed}, right_hand: {at: [0.22, 0.06, -0.12], palm: up, fingers: closed}, look: slightly down, lean: slightly right}
      - {time: 0.5, both_hands: {at: [0.22, 0.14, -0.03], palm: in}}
      - {time: 1, left_hand: {at: [0.22, 0.06, -0.12], palm: up}, right_hand: {at: [0.22, 0.06, 0.06], palm: down}, lean: slightly left}
      - {time: 1.3, both_hands: {fingers: open}, look: ahead}
  change_unfold:
    labels: [change]
    description: Two fists rise together, and open as something new.
    stroke: 0.79
    keys:
      - {time: 0, both_hands: {at: [0.22, 0.07, -0.12], palm: down, fingers: closed}, look: down}
      - {time: 0.35, both_hands: [0.23, 0.1, 0]}
      - {time: 0.79, both_hands: {at: [0.2, 0.28, -0.04], palm: up, fingers: open}, look: ahead}
      - {time: 1.19, both_hands: [0.2, 0.29, -0.05]}
  change_swap:
    labels: [change]
    description: Both palms hold something, and trade high for low.
    stroke: 0.65
    keys:
      - {time: 0, left_hand: {at: [0.22, 0.18, 0.04], palm: up, fingers: open}, right_hand: {at: [0.22, 0.18, -0.16], palm: down, fingers: open}, look: slightly left}
      - {time: 0.65, left_hand: {at: [0.22, 0.18, -0.16], palm: down}, right_hand: {at: [0.22, 0.18, 0.04], palm: up}, look: slightly right}
      - {time: 1.1, right_hand: [0.22, 0.18, 0.05]}
