# Everyday tasks, and small changes of position.
format: 1
motions:
  build_stack:
    labels: [build]
    description: It sets one block on another, higher and higher.
    stroke: 0.35
    keys:
      - {time: 0, left_hand: {at: [0.22, 0.08, -0.18], palm: down, fingers: closed}, right_hand: {at: [0.2, 0.22, -0.08], palm: down, fingers: closed}, look: down}
      - {time: 0.35, right_hand: [0.23, 0.06, -0.09]}
      - {time: 0.6, left_hand: [0.2, 0.22, -0.02]}
      - {time: 0.92, left_hand: [0.24, 0.06, 0], look: ahead}
      - {time: 1.17, right_hand: [0.2, 0.22, 0.08]}
      - {time: 1.52, right_hand: [0.25, 0.07, 0.1], look: slightly up}
  build_walls:
    labels: [build]
    description: Both hands raise the walls, one course after another.
    stroke: 0.35
    keys:
      - {time: 0, both_hands: {at: [0.22, 0.18, -0.2], palm: in, fingers: open}, look: down}
      - {time: 0.35, both_hands: [0.24, 0.18, -0.08]}
      - {time: 0.55, both_hands: [0.24, 0.18, -0.1]}
      - {time: 0.9, both_hands: [0.24, 0.19, 0.05], look: ahead}
      - {time: 1.1, both_hands: [0.24, 0.19, 0.03]}
      - {time: 1.45, both_hands: [0.2, 0.2, 0.18], look: up}
  build_bricks:
    labels: [build]
    description: It fetches a brick from its side, and taps it into place.
    stroke: 0.6
    keys:
      - {time: 0, left_hand: {at: [0.23, 0.06, -0.12], palm: down, fingers: open}, right_hand: {at: [0.1, 0.36, -0.2], palm: down, fingers: closed}, look: down right}
      - {time: 0.6, right_hand: [0.23, 0.08, -0.02], look: down}
      - {time: 0.85, right_hand: [0.22, 0.1, 0.06]}
      - {time: 1.12, right_hand: [0.23, 0.08, -0.02]}
      - {time: 1.32, right_hand: {at: [0.23, 0.08, -0.01], fingers: open}}
  plant_press_in:
    labels: [plant]
    description: It stoops to press a seed into the ground, and pats the earth.
    stroke: 0.55
    keys:
      - {time: 0, right_hand: {at: [0.2, 0.16, -0.06], palm: down, fingers: closed}, left_hand: {at: [0.2, 0.14, -0.14], palm: up, fingers: relaxed}, look: down}
      - {time: 0.55, right_hand: [0.22, 0.18, -0.24], lean: far forward, look: far down}
      - {time: 0.9, right_hand: {at: [0.23, 0.18, -0.17], fingers: open}}
      - {time: 1.2, right_hand: [0.22, 0.18, -0.24]}
  plant_sow:
    labels: [plant]
    description: It takes seed from one palm, and sows it over the ground.
    stroke: 0.5
    keys:
      - {time: 0, right_hand: {at: [0.2, 0.06, -0.14], palm: up, fingers: relaxed}, left_hand: {at: [0.2, 0.06, -0.04], palm: down, fingers: closed}, look: down}
      - {time: 0.5, left_hand: {at: [0.16, 0.36, -0.18], fingers: open}, look: down left, lean: forward}
      - {time: 0.97, left_hand: {at: [0.2, 0.08, -0.04], fingers: closed}}
      - {time: 1.42, left_hand: {at: [0.24, 0.26, -0.18], fingers: open}}
  plant_seedling:
    labels: [plant]
    description: Both hands set a seedling in the ground at its side, and firm the earth.
    stroke: 0.6
    keys:
      - {time: 0, left_hand: {at: [0.18, 0.24, 0], palm: in, fingers: relaxed}, right_hand: {at: [0.24, 0.02, 0], palm: in, fingers: relaxed}, look: down left}
      - {time: 0.6, left_hand: [0.16, 0.28, -0.2], right_hand: [0.23, 0, -0.16], lean: far forward left, look: far down left}
      - {time: 0.96, left_hand: {at: [0.17, 0.31, -0.13], palm: down, fingers: open}, right_hand: {at: [0.24, 0.02, -0.11], palm: down, fingers: open}}
      - {time: 1.26, left_hand: [0.16, 0.29, -0.2], right_hand: [0.23, 0.01, -0.16]}
  press_ahead:
    labels: [press]
    description: It reaches out, and presses one button.
    stroke: 0.42
    keys:
      - {time: 0, right_hand: {at: [0.16, 0.22, 0.02], palm: down, fingers: closed}, look: slightly right}
      - {time: 0.42, right_hand: [0.27, 0.28, 0.02], lean: slightly forward}
      - {time: 0.62, right_hand: [0.27, 0.28, 0.02]}
      - {time: 1.02, right_hand: [0.19, 0.24, 0]}
  press_button:
    labels: [press]
    description: It leans in, and pushes a button at its side with one fist.
    stroke: 0.45
    keys:
      - {time: 0, right_hand: {at: [0.14, 0.24, -0.02], palm: down, fingers: closed}, left_hand: {at: hip, fingers: closed}, look: right}
      - {time: 0.45, right_hand: [0.18, 0.4, -0.02], lean: slightly right, look: far right}
      - {time: 0.7, right_hand: [0.18, 0.4, -0.02]}
      - {time: 1.13, right_hand: [0.14, 0.28, -0.02], lean: upright}
  press_wall:
    labels: [press]
    description: It jabs at a switch on the wall at its side.
    stroke: 0.53
    keys:
      - {time: 0, left_hand: {at: [0.14, 0.26, 0.06], palm: down, fingers: closed}, look: far left}
      - {time: 0.53, left_hand: [0.1, 0.43, 0.09], lean: slightly left}
      - {time: 1.02, left_hand: [0.12, 0.35, 0.07]}
      - {time: 1.52, left_hand: [0.1, 0.43, 0.09]}
      - {time: 2.02, left_hand: [0.12, 0.36, 0.04]}
  twist_key:
    labels: [twist]
    description: A fist reaches out and turns, as with a key.
    stroke: 0.77
    keys:
      - {time: 0, right_hand: {at: [0.2, 0.22, -0.06], palm: down, fingers: closed}, look: down right}
      - {time: 0.3, right_hand: {at: [0.26, 0.24, -0.04], palm: down}}
      - {time: 0.77, right_hand: {at: [0.26, 0.24, -0.04], palm: up}, lean: slightly right}
      - {time: 1.24, right_hand: {at: [0.26, 0.24, -0.04], palm: down}}
      - {time: 1.71, right_hand: {at: [0.26, 0.24, -0.04], palm: up}}
  twist_jar:
    labels: [twist]
    description: One hand holds a jar, while the other screws its lid round.
    stroke: 0.35
    keys:
      - {time: 0, left_hand: {at: [0.22, 0.05, -0.15], palm: in, fingers: closed}, right_hand: {at: [0.19, 0.09, -0.03], palm: down, fingers: relaxed}, look: down}
      - {time: 0.35, right_hand: {at: [0.26, 0.03, -0.03], fingers: closed}}
      - {time: 0.7, right_hand: {at: [0.19, 0.1, -0.02], fingers: open}}
      - {time: 1.05, right_hand: {at: [0.26, 0.03, -0.03], fingers: closed}, lean: slightly left}
  twist_crank:
    labels: [twist]
    description: The left fist winds a handle round.
    stroke: 0.32
    keys:
      - {time: 0, left_hand: {at: [0.2, 0.26, 0.02], palm: in, fingers: closed}, right_hand: {at: hip, fingers: closed}, look: down left}
      - {time: 0.32, left_hand: [0.27, 0.26, -0.06]}
      - {time: 0.62, left_hand: [0.2, 0.26, -0.14]}
      - {time: 0.92, left_hand: [0.15, 0.26, -0.06]}
      - {time: 1.25, left_hand: [0.21, 0.26, 0.02]}
  flip_palm:
    labels: [flip]
    description: A flat hand turns right over in an arc.
    stroke: 0.7
    keys:
      - {time: 0, right_hand: {at: [0.24, 0.08, -0.1], palm: down, fingers: open}, look: down}
      - {time: 0.35, right_hand: {at: [0.24, 0.2, 0.04], palm: in}}
      - {time: 0.7, right_hand: {at: [0.2, 0.32, -0.1], palm: up}, look: down right}
      - {time: 1.1, right_hand: [0.2, 0.32, -0.11]}
  flip_box:
    labels: [flip]
    description: Both hands hold something, and turn it upside down.
    stroke: 0.8
    keys:
      - {time: 0, left_hand: {at: [0.23, 0.06, 0.02], palm: down, fingers: open}, right_hand: {at: [0.23, 0.06, -0.16], palm: up, fingers: open}, look: down, lean: slightly right}
      - {time: 0.4, both_hands: {at: [0.23, 0.16, -0.07], palm: in}}
      - {time: 0.8, right_hand: {at: [0.23, 0.06, 0.02], palm: down}, left_hand: {at: [0.23, 0.06, -0.16], palm: up}, lean: left}
      - {time: 1.2, right_hand: [0.23, 0.06, 0.02]}
  flip_pancake:
    labels: [flip]
    description: It flicks something up, and watches it turn over and land.
    stroke: 0.35
    keys:
      - {time: 0, left_hand: {at: [0.22, 0.22, -0.16], palm: up, fingers: open}, look: down left}
      - {time: 0.35, left_hand: [0.24, 0.24, 0.04], look: up left}
      - {time: 0.75, left_hand: {at: [0.24, 0.24, -0.04], palm: down}}
      - {time: 1.1, left_hand: [0.22, 0.22, -0.14], look: down left}
  sprinkle_pinch:
    labels: [sprinkle]
    description: Fluttering fingers sprinkle something over the bowl in its other hand.
    stroke: 0.3
    keys:
      - {time: 0, left_hand: {at: [0.23, 0.06, -0.16], palm: up, fingers: relaxed}, right_hand: {at: [0.22, 0.14, 0.06], palm: down, fingers: closed}, look: down}
      - {time: 0.3, right_hand: {at: [0.23, 0.08, 0.04], fingers: open}}
      - {time: 0.56, right_hand: {at: [0.24, 0.14, 0.06], fingers: closed}}
      - {time: 0.83, right_hand: {at: [0.24, 0.06, 0.04], fingers: open}}
      - {time: 1.1, right_hand: {at: [0.23, 0.13, 0.06], fingers: closed}}
      - {time: 1.36, right_hand: {at: [0.23, 0.09, 0.04], fingers: open}}
  sprinkle_shaker:
    labels: [sprinkle]
    description: The left fist shakes salt along a dish.
    stroke: 0.2
    keys:
      - {time: 0, left_hand: {at: [0.22, 0.14, 0.02], palm: out, fingers: closed}, look: down, lean: slightly forward}
      - {time: 0.2, until: 1.2, times: 2.5, left_hand: {at: [0.24, 0.2, -0.02], shake: [0, 0, 0.03]}}
  sprinkle_scatter:
    labels: [sprinkle]
    description: Both hands scatter small things over the table.
    stroke: 0.4
    keys:
      - {time: 0, both_hands: {at: [0.22, 0.08, 0], palm: down, fingers: closed}, look: down}
      - {time: 0.4, both_hands: {at: [0.24, 0.2, -0.06], fingers: open}, lean: slightly forward}
      - {time: 0.75, both_hands: {at: [0.23, 0.14, 0], fingers: closed}}
      - {time: 1.15, both_hands: {at: [0.2, 0.3, -0.08], fingers: open}}
  scratch_arm:
    labels: [scratch]
    description: It scratches hard along its forearm.
    stroke: 0.2
    keys:
      - {time: 0, left_hand: {at: [0.24, 0.04, -0.12], palm: down, fingers: relaxed}, right_hand: {at: [0.2, 0.08, 0], palm: down, fingers: relaxed}, look: down}
      - {time: 0.2, until: 1.2, times: 2.5, right_hand: {at: [0.2, 0.03, -0.03], shake: [0.02, 0.02, 0]}}
  scratch_ribs:
    labels: [scratch]
    description: It squirms, and scratches its ribs.
    stroke: 0.25
    keys:
      - {time: 0, left_hand: {at: [0.14, 0.2, -0.12], fingers: relaxed}, right_hand: {at: [0.08, 0.34, 0.02], fingers: relaxed}, look: down left}
      - {time: 0.25, until: 1.25, times: 2.5, left_hand: {at: [0.13, 0.16, -0.12], shake: [0, 0, 0.03]}, lean: right}
  scratch_shoulder:
    labels: [scratch]
    description: It reaches across, and scratches its other shoulder.
    stroke: 0.35
    keys:
      - {time: 0, right_hand: {at: [0.21, 0.08, -0.06], palm: back, fingers: relaxed}, look: left}
      - {time: 0.35, until: 1.25, times: 2, right_hand: {at: [0.18, -0.03, 0], shake: [0, 0, 0.03]}, look: down left, lean: slightly left}
  sew_thread:
    labels: [sew]
    description: It pushes a needle through the cloth, and draws the thread out long.
    stroke: 0.5
    keys:
      - {time: 0, left_hand: {at: [0.22, 0.05, -0.12], palm: up, fingers: closed}, right_hand: {at: [0.22, 0.07, -0.02], palm: down, fingers: closed}, look: down}
      - {time: 0.5, right_hand: [0.14, 0.36, 0.14], look: up right}
      - {time: 1, right_hand: [0.22, 0.08, -0.02], look: down}
      - {time: 1.5, right_hand: [0.15, 0.34, 0.12]}
  sew_knit:
    labels: [sew]
    description: Both fists work two needles, in small quick turns.
    stroke: 0.2
    keys:
      - {time: 0, both_hands: {at: [0.21, 0.09, -0.1], palm: down, fingers: closed}, look: far down, lean: slightly forward}
      - {time: 0.2, until: 1.3, times: 2.5, both_hands: {at: [0.22, 0.09, -0.08], shake: [0, 0, 0.03], alternate: true}}
  sew_weave:
    labels: [sew]
    description: The left hand weaves over and under, along the work.
    stroke: 0.3
    keys:
      - {time: 0, right_hand: {at: [0.22, 0.12, -0.14], palm: up, fingers: closed}, left_hand: {at: [0.25, 0.04, -0.02], palm: down, fingers: closed}, look: down}
      - {time: 0.3, left_hand: [0.25, 0.13, -0.09]}
      - {time: 0.6, left_hand: [0.24, 0.21, -0.01]}
      - {time: 0.95, left_hand: [0.21, 0.29, -0.09], look: down left}
      - {time: 1.3, left_hand: [0.15, 0.38, 0.02]}
  bathe_scrub:
    labels: [bathe]
    description: It lifts one arm, and scrubs its side with the other hand.
    stroke: 0.36
    keys:
      - {time: 0, left_hand: {at: [0.08, 0.3, 0.18], fingers: relaxed}, right_hand: {at: [0.18, 0.04, -0.06], palm: back, fingers: open}, look: up}
      - {time: 0.36, until: 1.36, times: 2, right_hand: {at: [0.18, 0, -0.08], shake: [0, 0, 0.04]}, left_hand: [0.05, 0.28, 0.26], lean: slightly right}
  bathe_face:
    labels: [bathe]
    description: It scoops up water, and splashes and rubs its face.
    stroke: 0.55
    keys:
      - {time: 0, both_hands: {at: [0.22, 0.07, -0.14], palm: up, fingers: open}, look: down, lean: forward}
      - {time: 0.55, both_hands: {at: [0.2, 0.08, 0.1], palm: back}}
      - {time: 0.7, until: 1.4, times: 1.5, both_hands: {at: [0.2, 0.09, 0.1], shake: [0, 0, 0.03]}}
  bathe_lather:
    labels: [bathe]
    description: Both hands lather its chest and tummy.
    stroke: 0.29
    keys:
      - {time: 0, both_hands: {at: [0.18, 0.12, -0.06], palm: back, fingers: open}, look: slightly up}
      - {time: 0.29, until: 1.6, times: 2, both_hands: {at: [0.17, 0.11, -0.09], shake: [0, 0, 0.04], alternate: true}, lean: slightly back}
  brush_teeth_side:
    labels: [brush_teeth]
    description: A fist brushes to and fro before its mouth.
    stroke: 0.3
    keys:
      - {time: 0, left_hand: {at: [0.21, 0.12, 0.03], palm: back, fingers: closed}, right_hand: {at: hip, fingers: closed}, look: ahead}
      - {time: 0.3, until: 1.54, times: 2.5, left_hand: {at: [0.2, 0.05, 0.08], shake: [0, 0.04, 0]}, look: slightly up}
  brush_teeth_up_and_down:
    labels: [brush_teeth]
    description: The left fist brushes up and down, while the right holds a cup.
    stroke: 0.3
    keys:
      - {time: 0, left_hand: {at: [0.21, 0.12, 0], palm: back, fingers: closed}, right_hand: {at: [0.2, 0.2, -0.12], palm: in, fingers: closed}}
      - {time: 0.3, until: 1.3, times: 2.5, left_hand: {at: [0.21, 0.07, 0.06], shake: [0, 0, 0.025]}, lean: slightly forward}
  brush_teeth_paste:
    labels: [brush_teeth]
    description: It squeezes paste onto a brush, and brushes.
    stroke: 0.6
    keys:
      - {time: 0, right_hand: {at: [0.23, 0.08, -0.1], palm: up, fingers: closed}, left_hand: {at: [0.22, 0.08, 0], palm: down, fingers: closed}, look: down}
      - {time: 0.6, right_hand: {at: [0.2, 0.03, 0.08], palm: back}, left_hand: [0.1, 0.22, -0.26], look: slightly right}
      - {time: 0.75, until: 1.66, times: 2, right_hand: {at: [0.2, 0.03, 0.08], shake: [0, 0.03, 0]}}
  cough_elbow:
    labels: [cough]
    description: It turns away, and coughs behind its hand.
    stroke: 0.39
    keys:
      - {time: 0, left_hand: {at: [0.2, 0.12, -0.02], fingers: open}, look: left}
      - {time: 0.39, left_hand: mouth, look: down far left, lean: forward}
      - {time: 0.69, lean: slightly forward}
      - {time: 1.01, lean: far forward}
      - {time: 1.34, lean: slightly forward}
  cough_aside:
    labels: [cough]
    description: It holds one palm out to excuse itself, and coughs into its other fist.
    stroke: 0.45
    keys:
      - {time: 0, right_hand: {at: [0.21, 0.12, 0], fingers: closed}, left_hand: {at: [0.16, 0.26, -0.1], fingers: open}}
      - {time: 0.45, right_hand: {at: mouth, by: [0.01, 0.01, 0]}, left_hand: {at: [0.18, 0.34, 0.04], palm: forward}, lean: far forward right, look: down right}
      - {time: 0.8, lean: slightly forward right}
      - {time: 1.15, lean: far forward right}
  cough_fist:
    labels: [cough]
    description: It coughs twice into its fist.
    stroke: 0.4
    keys:
      - {time: 0, right_hand: {at: [0.2, 0.08, 0.04], palm: in, fingers: closed}, left_hand: {at: chest, fingers: open}, lean: slightly back, look: slightly up}
      - {time: 0.4, lean: forward, look: down, right_hand: [0.21, 0.06, 0.02]}
      - {time: 0.8, lean: upright, look: ahead}
      - {time: 1.2, lean: far forward, look: down}
      - {time: 1.5, right_hand: [0.21, 0.08, 0]}
  balance_tightrope:
    labels: [balance]
    description: With its arms straight out, it teeters along a rope.
    stroke: 0.5
    keys:
      - {time: 0, both_hands: {at: [0.04, 0.46, 0], palm: down, fingers: open}, look: down}
      - {time: 0.5, left_hand: [0.04, 0.44, 0.1], right_hand: [0.04, 0.44, -0.1], lean: right}
      - {time: 1.2, left_hand: [0.04, 0.44, -0.1], right_hand: [0.04, 0.44, 0.1], lean: left}
      - {time: 1.62, both_hands: [0.04, 0.46, 0], lean: upright}
  balance_on_palm:
    labels: [balance]
    description: It keeps something upright on one palm, and watches its top.
    stroke: 0.4
    keys:
      - {time: 0, right_hand: {at: [0.24, 0.16, -0.04], palm: up, fingers: open}, left_hand: {at: [0.04, 0.42, -0.04], palm: down, fingers: open}, look: far up}
      - {time: 0.4, right_hand: [0.22, 0.26, -0.04], lean: slightly right}
      - {time: 0.9, right_hand: [0.26, 0.1, -0.04], lean: slightly left}
      - {time: 1.3, right_hand: [0.24, 0.18, -0.04], lean: upright}
  balance_scales:
    labels: [balance]
    description: Its palms tip like scales, and come to rest level.
    stroke: 0.5
    keys:
      - {time: 0, left_hand: {at: [0.16, 0.32, 0.04], palm: up, fingers: open}, right_hand: {at: [0.16, 0.32, -0.16], palm: up, fingers: open}, look: left}
      - {time: 0.5, left_hand: [0.16, 0.32, -0.13], right_hand: [0.16, 0.32, 0.01], look: right}
      - {time: 1, both_hands: [0.16, 0.32, -0.06], look: ahead}
      - {time: 1.3, both_hands: [0.16, 0.32, -0.06]}
  follow_one_behind:
    labels: [follow]
    description: One fist sets off, and the other follows close behind it.
    stroke: 0.7
    keys:
      - {time: 0, left_hand: {at: [0.18, 0.3, -0.06], palm: in, fingers: closed}, right_hand: {at: [0.24, 0.02, -0.06], palm: in, fingers: closed}, look: left}
      - {time: 0.7, right_hand: [0.16, 0.38, -0.04], left_hand: [0.26, 0, -0.06], look: right, lean: slightly right}
      - {time: 1.1, right_hand: [0.14, 0.41, -0.03], left_hand: [0.27, -0.02, -0.05]}
  follow_trail:
    labels: [follow]
    description: It stoops, and its hand and eyes follow a trail away to the side.
    stroke: 0.5
    keys:
      - {time: 0, left_hand: {at: [0.24, 0.08, -0.18], palm: down, fingers: open}, look: far down, lean: forward}
      - {time: 0.5, left_hand: [0.24, 0.26, -0.16], look: down left}
      - {time: 1.15, left_hand: [0.1, 0.43, -0.08], look: far left, lean: slightly forward left}
  follow_after_them:
    labels: [follow]
    description: One arm reaches after someone, while the other pumps to keep up.
    stroke: 0.41
    keys:
      - {time: 0, right_hand: {at: [0.2, 0.24, -0.04], fingers: open}, left_hand: {at: [0.16, 0.2, -0.12], fingers: closed}, look: right}
      - {time: 0.41, right_hand: [0.22, 0.38, 0.02], lean: forward slightly right}
      - {time: 0.51, until: 1.48, times: 1.5, left_hand: {at: [0.13, 0.21, -0.13], shake: [0.06, 0, 0.04]}}
  stand_rise:
    labels: [stand]
    description: It pushes itself up from its knees, and stands tall.
    stroke: 0.7
    keys:
      - {time: 0, both_hands: {at: [0.14, 0.16, -0.26], palm: down, fingers: open}, lean: far forward, look: down}
      - {time: 0.7, both_hands: [0.04, 0.22, -0.28], lean: slightly back, look: slightly up}
      - {time: 1.15, lean: upright, look: ahead}
  stand_palms_rise:
    labels: [stand]
    description: It straightens up, and both palms rise with it.
    stroke: 0.7
    keys:
      - {time: 0, both_hands: {at: [0.2, 0.22, -0.22], palm: up, fingers: open}, lean: far forward, look: down}
      - {time: 0.7, both_hands: [0.22, 0.24, -0.02], lean: slightly back, look: slightly up}
      - {time: 1.1, both_hands: [0.22, 0.24, -0.03], lean: upright}
  stand_on_the_hand:
    labels: [stand]
    description: One hand rises upright on the other palm, as the body straightens.
    stroke: 0.6
    keys:
      - {time: 0, left_hand: {at: [0.23, 0.05, -0.16], palm: up, fingers: open}, right_hand: {at: [0.22, 0.1, -0.07], palm: down, fingers: relaxed}, lean: forward, look: down}
      - {time: 0.6, right_hand: {at: [0.21, 0.1, 0.08], palm: in, fingers: open}, lean: slightly back, look: ahead}
      - {time: 1.1, right_hand: [0.21, 0.1, 0.09]}
  turn_look_back:
    labels: [turn]
    description: It turns its head and shoulders right round to look behind.
    stroke: 0.6
    keys:
      - {time: 0, both_hands: {at: [0.16, 0.18, -0.14], fingers: relaxed}, look: slightly left}
      - {time: 0.6, right_hand: {at: [0, 0.36, -0.12], fingers: open}, left_hand: [0.22, 0.02, -0.1], look: far right, lean: slightly back right}
      - {time: 1.3, right_hand: [-0.01, 0.36, -0.12]}
  turn_u_turn:
    labels: [turn]
    description: A flat hand goes out, and curves round into a turn.
    stroke: 0.7
    keys:
      - {time: 0, left_hand: {at: [0.18, 0.1, -0.06], palm: in, fingers: open}, look: ahead}
      - {time: 0.35, left_hand: [0.3, 0.16, -0.04]}
      - {time: 0.7, left_hand: {at: [0.18, 0.4, -0.04], palm: forward}, look: far left, lean: slightly left}
      - {time: 1.12, left_hand: [0.06, 0.42, -0.06]}
  turn_about:
    labels: [turn]
    description: Both hands swing from one side to the other, and the head turns with them.
    stroke: 0.75
    keys:
      - {time: 0, left_hand: {at: [0.14, 0.36, -0.08], palm: in, fingers: open}, right_hand: {at: [0.25, 0, -0.08], palm: in, fingers: open}, look: far left}
      - {time: 0.75, right_hand: [0.14, 0.36, -0.08], left_hand: [0.25, 0, -0.08], look: far right, lean: slightly right}
      - {time: 1.15, right_hand: [0.13, 0.37, -0.09]}
  top_lid:
    labels: [top]
    description: One hand holds something up, and the other sets a lid on it from above.
    stroke: 0.45
    keys:
      - {time: 0, left_hand: {at: [0.24, 0.06, -0.06], palm: up, fingers: open}, right_hand: {at: [0.2, 0.16, 0.14], palm: down, fingers: open}, look: slightly right}
      - {time: 0.45, right_hand: [0.24, 0.08, 0.04], look: slightly down}
      - {time: 0.75, right_hand: [0.23, 0.09, 0.1]}
      - {time: 1.05, right_hand: [0.24, 0.08, 0.04]}
  top_pat:
    labels: [top]
    description: The left palm pats the top of something as high as its chin.
    stroke: 0.57
    keys:
      - {time: 0, left_hand: {at: [0.18, 0.28, -0.06], palm: down, fingers: open}, look: left}
      - {time: 0.57, left_hand: [0.2, 0.32, 0.12], look: slightly up left}
      - {time: 0.67, until: 1.49, times: 1.5, left_hand: {at: [0.2, 0.32, 0.1], shake: [0, 0, 0.02]}}
  top_cover:
    labels: [top]
    description: Both palms spread a cover over the top.
    stroke: 0.7
    keys:
      - {time: 0, both_hands: {at: [0.16, 0.12, 0.02], palm: down, fingers: open}, look: down}
      - {time: 0.35, both_hands: [0.25, 0.12, 0.04]}
      - {time: 0.7, both_hands: [0.24, 0.22, -0.06], lean: slightly forward}
      - {time: 1.1, both_hands: [0.23, 0.24, -0.08]}
  full_brim:
    labels: [full]
    description: A level hand rises from the bottom of a jar to its brim.
    stroke: 0.7
    keys:
      - {time: 0, left_hand: {at: [0.22, 0.14, -0.08], palm: in, fingers: open}, right_hand: {at: [0.22, 0.06, -0.2], palm: down, fingers: open}, look: down}
      - {time: 0.7, right_hand: [0.24, 0.08, 0.04], look: ahead}
      - {time: 1.15, right_hand: [0.23, 0.18, 0.05]}
  full_to_the_chin:
    labels: [full]
    description: A level hand comes right up to its chin.
    stroke: 0.65
    keys:
      - {time: 0, left_hand: {at: [0.2, 0.12, -0.16], palm: down, fingers: open, elbow: out}, right_hand: {at: belly, fingers: open}, look: down}
      - {time: 0.65, left_hand: {at: [0.2, 0.08, 0.04], elbow: out}, look: up, lean: slightly back}
      - {time: 1.15, left_hand: [0.2, 0.09, 0.05]}
  full_armful:
    labels: [full]
    description: It holds a great armful, and leans back under it.
    stroke: 0.55
    keys:
      - {time: 0, both_hands: {at: [0.2, 0.14, -0.18], palm: up, fingers: open}, look: down}
      - {time: 0.55, both_hands: {at: [0.22, 0.26, -0.06], palm: in up}, lean: back, look: slightly down}
      - {time: 1.15, both_hands: [0.22, 0.27, -0.04], look: ahead}
  inspect_palm:
    labels: [inspect]
    description: It bends over something in its palm, and peers at it closely.
    stroke: 0.5
    keys:
      - {time: 0, right_hand: {at: [0.22, 0.14, -0.14], palm: up, fingers: open}, look: slightly down}
      - {time: 0.5, right_hand: [0.22, 0.1, -0.02], look: down slightly right, lean: forward}
      - {time: 1.15, right_hand: [0.22, 0.12, -0.01], lean: forward slightly right}
  inspect_lens:
    labels: [inspect]
    description: It holds a lens out in front, and bends to look through it.
    stroke: 0.5
    keys:
      - {time: 0, right_hand: {at: [0.2, 0.2, -0.04], palm: in, fingers: closed}, left_hand: {at: [-0.02, 0.2, -0.22], fingers: relaxed}, look: slightly down}
      - {time: 0.5, right_hand: [0.23, 0.12, 0.08], lean: far forward, look: ahead}
      - {time: 1.2, right_hand: [0.24, 0.18, 0.08], look: slightly right}
  inspect_run_over:
    labels: [inspect]
    description: It bends, and runs a hand and its eyes along the thing before it.
    stroke: 0.5
    keys:
      - {time: 0, left_hand: {at: [0.25, 0.06, -0.08], palm: down, fingers: open}, right_hand: {at: hip, fingers: closed}, look: down}
      - {time: 0.5, left_hand: [0.24, 0.2, -0.1], lean: far forward, look: down slightly left}
      - {time: 1.15, left_hand: [0.18, 0.33, -0.1], look: down left}
  pick_up_one_hand:
    labels: [pick_up]
    description: It stoops, closes a hand on something, and brings it up.
    stroke: 0.45
    keys:
      - {time: 0, right_hand: {at: [0.18, 0.22, -0.12], palm: down, fingers: open}, look: down right}
      - {time: 0.45, right_hand: [0.2, 0.24, -0.24], lean: far forward, look: far down right}
      - {time: 0.6, right_hand: {at: [0.2, 0.24, -0.24], fingers: closed}}
      - {time: 1.2, right_hand: [0.22, 0.18, -0.02], lean: upright, look: slightly down}
  pick_up_both_hands:
    labels: [pick_up]
    description: Both hands gather something from the ground, and raise it to the chest.
    stroke: 0.5
    keys:
      - {time: 0, both_hands: {at: [0.2, 0.2, -0.14], palm: in, fingers: open}, look: down}
      - {time: 0.5, both_hands: [0.2, 0.1, -0.23], lean: far forward, look: far down}
      - {time: 1.2, both_hands: {at: [0.22, 0.09, -0.04], fingers: relaxed}, lean: upright, look: slightly down}
  pick_up_from_the_side:
    labels: [pick_up]
    description: The left hand takes something up from beside it.
    stroke: 0.45
    keys:
      - {time: 0, left_hand: {at: [0.16, 0.26, -0.08], palm: down, fingers: open}, look: down left}
      - {time: 0.45, left_hand: [0.14, 0.34, -0.22], lean: forward left}
      - {time: 0.6, left_hand: {at: [0.14, 0.34, -0.22], fingers: closed}}
      - {time: 1.2, left_hand: [0.21, 0.22, 0.02], lean: upright, look: slightly left}
