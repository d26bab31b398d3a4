# Directions, shapes and sizes.
format: 1
motions:
  up_point:
    labels: [up]
    description: The right hand rises from the waist until it points straight up.
    stroke: 0.7
    keys:
      - {time: 0, right_hand: {at: [0.2, 0.22, -0.12], palm: in, fingers: closed}, look: slightly down}
      - {time: 0.7, right_hand: {at: [0.08, 0.22, 0.33], fingers: open}, look: far up, lean: back}
      - {time: 1.2, right_hand: [0.07, 0.22, 0.33]}
  up_palms:
    labels: [up]
    description: Both palms lift the air from the hips to above the head.
    stroke: 0.8
    keys:
      - {time: 0, both_hands: {at: [0.2, 0.22, -0.2], palm: up, fingers: open}, look: down, lean: slightly forward}
      - {time: 0.8, both_hands: [0.18, 0.24, 0.24], look: far up, lean: back}
      - {time: 1.2, both_hands: [0.16, 0.24, 0.27]}
  up_steps:
    labels: [up]
    description: The left palm bumps upwards, and again higher.
    stroke: 0.4
    keys:
      - {time: 0, left_hand: {at: [0.22, 0.26, -0.16], palm: up, fingers: open}, look: down left}
      - {time: 0.4, left_hand: [0.24, 0.28, 0.04], look: left}
      - {time: 0.65, left_hand: [0.24, 0.28, 0]}
      - {time: 1.14, left_hand: [0.14, 0.28, 0.26], look: far up left, lean: slightly back}
      - {time: 1.39, left_hand: [0.14, 0.28, 0.27]}
  down_point:
    labels: [down]
    description: The right hand comes down from head height, and points at the ground.
    stroke: 0.65
    keys:
      - {time: 0, right_hand: {at: [0.18, 0.26, 0.16], palm: in, fingers: closed}, look: slightly up right}
      - {time: 0.65, right_hand: {at: [0.14, 0.28, -0.28], fingers: open}, look: far down right, lean: forward}
      - {time: 1.15, right_hand: [0.14, 0.28, -0.29]}
  down_palms:
    labels: [down]
    description: Both palms press the air down from the face to the hips.
    stroke: 0.8
    keys:
      - {time: 0, both_hands: {at: [0.22, 0.22, 0.16], palm: down, fingers: open}, look: slightly up}
      - {time: 0.8, both_hands: [0.2, 0.22, -0.22], look: far down, lean: forward}
      - {time: 1.2, both_hands: [0.19, 0.22, -0.24]}
  down_steps:
    labels: [down]
    description: The left palm goes down, and again lower.
    stroke: 0.6
    keys:
      - {time: 0, left_hand: {at: [0.16, 0.28, 0.22], palm: down, fingers: open}, look: up left}
      - {time: 0.6, left_hand: [0.24, 0.28, 0], look: left}
      - {time: 0.85, left_hand: [0.24, 0.28, 0.03]}
      - {time: 1.3, left_hand: [0.18, 0.28, -0.24], look: far down left, lean: forward slightly left}
      - {time: 1.55, left_hand: [0.18, 0.28, -0.25]}
  below_under:
    labels: [below]
    description: One arm is a shelf out to the side, and the other hand points beneath it.
    stroke: 0.55
    keys:
      - {time: 0, right_hand: {at: [0.2, 0.28, 0.04], palm: down, fingers: open}, left_hand: {at: [0.2, 0.14, -0.06], palm: down, fingers: open}, look: right}
      - {time: 0.55, left_hand: {at: [0.23, -0.02, -0.14], palm: up}, look: down far right, lean: forward right}
      - {time: 1.15, left_hand: [0.24, -0.03, -0.15]}
  below_dip:
    labels: [below]
    description: The left hand dips low, and slides in under something.
    stroke: 0.55
    keys:
      - {time: 0, left_hand: {at: [0.2, 0.28, 0], palm: down, fingers: open}, look: left}
      - {time: 0.55, left_hand: {at: [0.16, 0.28, -0.25], palm: up}, look: far down left, lean: forward left}
      - {time: 1.15, left_hand: [0.22, 0.12, -0.23], lean: far forward}
  below_floor:
    labels: [below]
    description: Both palms smooth the air low down, far beneath the chin.
    stroke: 0.55
    keys:
      - {time: 0, both_hands: {at: [0.22, 0.1, -0.1], palm: down, fingers: open}, look: down}
      - {time: 0.55, both_hands: [0.18, 0.1, -0.25], look: far down, lean: far forward}
      - {time: 1.2, both_hands: [0.15, 0.28, -0.26]}
      - {time: 1.4, both_hands: [0.15, 0.28, -0.26]}
  inside_cup:
    labels: [inside]
    description: One arm is a bowl, and the other hand dips into it.
    stroke: 0.7
    keys:
      - {time: 0, left_hand: {at: [0.25, 0.06, -0.14], palm: in, fingers: relaxed, elbow: out}, right_hand: {at: [0.18, 0.2, 0.18], palm: down, fingers: closed}, look: slightly up}
      - {time: 0.7, right_hand: {at: [0.18, 0.04, -0.06], palm: back}, look: far down, lean: slightly forward}
      - {time: 1.3, right_hand: [0.18, 0.04, -0.07]}
  inside_tuck:
    labels: [inside]
    description: A hand travels in from the side, and tucks itself behind the other.
    stroke: 0.7
    keys:
      - {time: 0, left_hand: {at: [0.27, 0.04, -0.06], palm: back, fingers: open}, right_hand: {at: [0.12, 0.42, 0], palm: back, fingers: open}, look: right}
      - {time: 0.7, right_hand: [0.17, 0.04, -0.06], look: down}
      - {time: 1.3, right_hand: [0.17, 0.03, -0.07], lean: slightly forward}
  inside_gather:
    labels: [inside]
    description: Both hands curve in from above, and dip into the space before the belly.
    stroke: 0.45
    keys:
      - {time: 0, both_hands: {at: [0.18, 0.28, 0.14], palm: down, fingers: open}, look: slightly up}
      - {time: 0.45, both_hands: [0.24, 0.1, 0.08]}
      - {time: 0.84, both_hands: {at: [0.21, 0.06, -0.16], fingers: closed}, look: far down, lean: forward}
      - {time: 1.34, both_hands: [0.21, 0.06, -0.17]}
  out_pull:
    labels: [out]
    description: A hand comes out of the bowl of the other arm, and flies off to the side.
    stroke: 0.4
    keys:
      - {time: 0, left_hand: {at: [0.25, 0.06, -0.14], palm: in, fingers: relaxed, elbow: out}, right_hand: {at: [0.18, 0.04, -0.06], palm: back, fingers: closed}, look: far down}
      - {time: 0.4, right_hand: {at: [0.2, 0.14, 0.12], fingers: closed}}
      - {time: 0.86, right_hand: {at: [0.1, 0.44, 0.1], palm: up, fingers: open}, look: far right}
      - {time: 1.26, right_hand: [0.1, 0.45, 0.09], lean: slightly right}
  out_away:
    labels: [out]
    description: The left hand starts at the chest, and shoots out into the open.
    stroke: 0.55
    keys:
      - {time: 0, left_hand: {at: [0.17, 0.08, -0.08], palm: back, fingers: closed}, look: down}
      - {time: 0.55, left_hand: {at: [0.16, 0.42, -0.04], palm: up, fingers: open}, look: far left, lean: slightly left}
      - {time: 1, left_hand: [0.15, 0.43, -0.05]}
  out_spill:
    labels: [out]
    description: Both hands come out from the chest, and spill away to one side.
    stroke: 0.7
    keys:
      - {time: 0, both_hands: {at: [0.17, 0.08, -0.06], palm: back, fingers: closed}, look: down}
      - {time: 0.7, left_hand: {at: [0.28, 0, -0.02], palm: up, fingers: open}, right_hand: {at: [0.16, 0.42, -0.02], palm: up, fingers: open}, look: far right, lean: right}
      - {time: 1.2, left_hand: [0.28, 0, -0.05], right_hand: [0.15, 0.43, -0.05]}
  around_both_ways:
    labels: [around]
    description: Both palms sweep out from the front, round to its sides.
    stroke: 0.6
    keys:
      - {time: 0, both_hands: {at: [0.28, 0.08, -0.06], palm: down, fingers: open}, look: slightly left}
      - {time: 0.6, both_hands: [0.18, 0.36, -0.06], look: right}
      - {time: 1.15, both_hands: [0.02, 0.44, -0.08], look: left}
  around_sweep:
    labels: [around]
    description: The right palm sweeps round in a wide, level circle, and the eyes go with it.
    stroke: 0.55
    keys:
      - {time: 0, right_hand: {at: [0.27, 0, -0.06], palm: down, fingers: open}, look: left}
      - {time: 0.55, right_hand: [0.24, 0.28, -0.06], look: right}
      - {time: 1.15, right_hand: [0.02, 0.45, -0.06], look: far right}
  around_circle:
    labels: [around]
    description: The left hand draws a wide, level circle right round.
    stroke: 0.4
    keys:
      - {time: 0, left_hand: {at: [0.18, 0.08, -0.06], palm: down, fingers: closed}, look: slightly down}
      - {time: 0.4, left_hand: [0.29, 0.18, -0.06]}
      - {time: 0.8, left_hand: [0.2, 0.36, -0.06], look: left}
      - {time: 1.21, left_hand: [0.12, 0.24, -0.08]}
      - {time: 1.64, left_hand: [0.19, 0.08, -0.06], look: slightly down}
  across_arc:
    labels: [across]
    description: A hand passes over the other forearm, from one side to the other.
    stroke: 0.55
    keys:
      - {time: 0, left_hand: {at: [0.2, 0.06, -0.14], palm: down, fingers: open}, right_hand: {at: [0.14, 0.4, -0.08], palm: down, fingers: open}, look: right}
      - {time: 0.55, right_hand: [0.22, 0.18, 0.1], look: ahead}
      - {time: 1.1, right_hand: [0.28, -0.02, -0.02], look: left, lean: left}
      - {time: 1.35, right_hand: [0.28, -0.02, -0.03]}
  across_line:
    labels: [across]
    description: The left hand draws one long level line from side to side.
    stroke: 0.7
    keys:
      - {time: 0, left_hand: {at: [0.27, -0.02, 0], palm: down, fingers: open}, look: right, lean: right}
      - {time: 0.7, left_hand: [0.27, 0.26, 0], look: slightly left}
      - {time: 1.3, left_hand: [0.08, 0.47, 0], look: far left, lean: left}
      - {time: 1.5, left_hand: [0.08, 0.47, 0]}
  across_carry:
    labels: [across]
    description: Both hands carry something over a gap, from one side to the other.
    stroke: 0.6
    keys:
      - {time: 0, left_hand: {at: [0.22, -0.02, -0.14], palm: in, fingers: open}, right_hand: {at: [0.16, 0.32, -0.16], palm: in, fingers: open}, look: down right, lean: right}
      - {time: 0.6, both_hands: [0.25, 0.14, 0.06], look: ahead, lean: upright}
      - {time: 1.2, left_hand: [0.16, 0.32, -0.16], right_hand: [0.22, -0.02, -0.14], look: down left, lean: left}
      - {time: 1.4, look: left}
  through_thread:
    labels: [through]
    description: One hand is a hoop, and the other darts through it and out beyond.
    stroke: 0.45
    keys:
      - {time: 0, left_hand: {at: [0.26, 0.12, 0.04], palm: in, fingers: relaxed}, right_hand: {at: [0.1, 0.4, -0.06], palm: down, fingers: open}, look: right}
      - {time: 0.45, right_hand: [0.22, 0.08, -0.07], look: slightly down}
      - {time: 0.95, right_hand: [0.22, -0.04, -0.08], left_hand: [0.18, 0.3, 0.04], look: left, lean: far left}
      - {time: 1.2, right_hand: [0.22, -0.04, -0.08]}
  through_pierce:
    labels: [through]
    description: Joined hands pierce something, and push on through it.
    stroke: 0.6
    keys:
      - {time: 0, both_hands: {at: [0.18, 0.06, 0.02], palm: in, fingers: open}, lean: back}
      - {time: 0.6, both_hands: [0.31, 0.05, 0.02], lean: far forward, look: up}
      - {time: 1.3, both_hands: {at: [0.18, 0.36, 0.02], palm: down}}
      - {time: 1.5, both_hands: [0.18, 0.36, 0.02]}
  through_squeeze:
    labels: [through]
    description: With its palms together, it weaves its way through a gap.
    stroke: 0.5
    keys:
      - {time: 0, both_hands: {at: [0.18, 0.06, -0.04], palm: in, fingers: open}, lean: slightly back}
      - {time: 0.5, left_hand: [0.24, 0.12, -0.02], right_hand: [0.24, 0, -0.02], lean: forward left}
      - {time: 1, left_hand: [0.28, 0.01, -0.02], right_hand: [0.29, 0.11, -0.02], lean: forward right}
      - {time: 1.55, both_hands: {at: [0.26, 0.26, -0.02], palm: down}, lean: forward}
  forward_onward:
    labels: [forward]
    description: A straight arm swings down from overhead to point the way ahead.
    stroke: 0.6
    keys:
      - {time: 0, right_hand: {at: [0.06, 0.22, 0.24], palm: in, fingers: open}, left_hand: {at: [0.04, 0.24, -0.26], fingers: closed}, lean: back}
      - {time: 0.6, right_hand: [0.33, 0.2, 0.04], lean: far forward, look: slightly up}
      - {time: 1.2, right_hand: [0.33, 0.2, 0.05]}
  forward_lane:
    labels: [forward]
    description: Both flat hands slide ahead, like the two sides of a road.
    stroke: 0.6
    keys:
      - {time: 0, both_hands: {at: [0.12, 0.18, -0.08], palm: in, fingers: open}, lean: slightly back}
      - {time: 0.6, both_hands: [0.33, 0.16, 0], lean: forward, look: slightly up}
      - {time: 1.1, both_hands: [0.33, 0.16, 0.01]}
  forward_chop:
    labels: [forward]
    description: The left hand chops towards what lies ahead, twice.
    stroke: 0.45
    keys:
      - {time: 0, left_hand: {at: [0.14, 0.2, 0.14], palm: in, fingers: open}}
      - {time: 0.45, left_hand: [0.31, 0.22, -0.02], lean: forward}
      - {time: 0.8, left_hand: [0.22, 0.21, 0.1]}
      - {time: 1.17, left_hand: [0.33, 0.22, -0.02], lean: far forward, look: slightly up}
      - {time: 1.37, left_hand: [0.33, 0.22, -0.02]}
  back_return:
    labels: [back]
    description: A hand goes out, turns round, and comes back to the chest.
    stroke: 0.4
    keys:
      - {time: 0, right_hand: {at: [0.28, 0.3, -0.04], palm: down, fingers: open}, look: right}
      - {time: 0.4, right_hand: {at: [0.22, 0.4, 0.04], palm: in}}
      - {time: 0.85, right_hand: {at: [0.16, 0.08, -0.04], palm: back}, look: slightly down, lean: back}
      - {time: 1.25, right_hand: [0.16, 0.07, -0.04]}
  back_draw_back:
    labels: [back]
    description: The left hand draws back from far off to its own chest, and the eyes come with it.
    stroke: 0.6
    keys:
      - {time: 0, left_hand: {at: [0.16, 0.4, 0], palm: back, fingers: open}, look: far left}
      - {time: 0.6, left_hand: [0.19, 0.12, -0.04], look: slightly down, lean: slightly back}
      - {time: 1.05, left_hand: [0.18, 0.1, -0.06]}
  back_way_home:
    labels: [back]
    description: The right arm swings round to point back the way it came.
    stroke: 0.65
    keys:
      - {time: 0, right_hand: {at: [0.26, 0.1, -0.06], palm: in, fingers: open}, look: slightly left}
      - {time: 0.65, right_hand: {at: [-0.02, 0.44, -0.04], palm: forward}, look: far right, lean: slightly back}
      - {time: 1.1, right_hand: [-0.04, 0.43, -0.05]}
  far_reach:
    labels: [far]
    description: The left arm stretches out to somewhere far off, and the body leans after it.
    stroke: 0.65
    keys:
      - {time: 0, left_hand: {at: [0.2, 0.16, -0.04], palm: up, fingers: open}, look: slightly left}
      - {time: 0.65, left_hand: [0.1, 0.46, 0.04], look: far left, lean: far left}
      - {time: 1.2, left_hand: [0.1, 0.46, 0.05]}
  far_arc:
    labels: [far]
    description: A hand leaves the other, and sails off as far as it can go.
    stroke: 0.8
    keys:
      - {time: 0, left_hand: {at: [0.2, 0.08, -0.06], palm: in, fingers: closed}, right_hand: {at: [0.22, 0.06, -0.04], palm: in, fingers: closed}, look: down}
      - {time: 0.4, left_hand: [0.22, 0.26, 0.16]}
      - {time: 0.8, left_hand: {at: [0.08, 0.47, 0.08], palm: down, fingers: open}, look: far left slightly up, lean: far left}
      - {time: 1.4, left_hand: [0.08, 0.47, 0.07]}
  far_beyond:
    labels: [far]
    description: The right hand waves further, and further still.
    stroke: 0.4
    keys:
      - {time: 0, right_hand: {at: [0.18, 0.2, 0.06], palm: forward, fingers: open}, look: right}
      - {time: 0.4, right_hand: [0.2, 0.34, 0.12]}
      - {time: 0.7, right_hand: [0.18, 0.3, 0.08]}
      - {time: 1.17, right_hand: {at: [0.12, 0.43, 0.16], palm: down}, look: far right slightly up, lean: far right}
      - {time: 1.52, right_hand: [0.12, 0.43, 0.16]}
  near_approach:
    labels: [near]
    description: A far hand comes in until it nearly touches the other.
    stroke: 0.7
    keys:
      - {time: 0, left_hand: {at: [0.18, 0.06, 0], palm: in, fingers: open, forearm: up forward}, right_hand: {at: [0.22, 0.38, 0], palm: in, fingers: open}, look: right}
      - {time: 0.7, right_hand: [0.19, 0.07, 0], look: slightly down}
      - {time: 1.3, right_hand: [0.19, 0.06, 0], lean: slightly forward}
  near_side_by_side:
    labels: [near]
    description: Two hands come in until they stand close beside each other.
    stroke: 0.6
    keys:
      - {time: 0, both_hands: {at: [0.18, 0.34, -0.06], palm: in, fingers: open}, look: slightly left}
      - {time: 0.6, both_hands: [0.25, 0.07, -0.06], look: down}
      - {time: 1.1, both_hands: [0.25, 0.07, -0.06]}
  near_beside:
    labels: [near]
    description: It pats the air right beside its own hip, and looks down at the spot.
    stroke: 0.6
    keys:
      - {time: 0, right_hand: {at: [0.14, 0.42, -0.06], palm: down, fingers: open}, look: right}
      - {time: 0.6, right_hand: [0.12, 0.23, -0.18], look: far down right, lean: slightly right}
      - {time: 0.9, right_hand: [0.13, 0.24, -0.13]}
      - {time: 1.2, right_hand: [0.12, 0.23, -0.18]}
  here_point:
    labels: [here]
    description: The right hand comes down twice on a spot well out in front.
    stroke: 0.35
    keys:
      - {time: 0, right_hand: {at: [0.2, 0.26, 0.04], palm: in, fingers: closed}, look: slightly down}
      - {time: 0.35, right_hand: {at: [0.25, 0.28, -0.12], fingers: open}, look: down slightly right, lean: slightly forward}
      - {time: 0.65, right_hand: [0.24, 0.28, -0.05]}
      - {time: 0.95, right_hand: [0.25, 0.28, -0.13]}
      - {time: 1.1, right_hand: [0.25, 0.28, -0.13]}
  here_palms:
    labels: [here]
    description: Both palms present the place where it stands.
    stroke: 0.55
    keys:
      - {time: 0, both_hands: {at: [0.18, 0.1, -0.04], palm: up, fingers: relaxed}, look: ahead}
      - {time: 0.55, both_hands: {at: [0.2, 0.18, -0.22], fingers: open}, look: far down, lean: slightly forward}
      - {time: 0.9, both_hands: [0.2, 0.21, -0.18]}
      - {time: 1.25, both_hands: [0.2, 0.18, -0.22], look: ahead}
  here_around:
    labels: [here]
    description: Both palms open over the place all round it.
    stroke: 0.55
    keys:
      - {time: 0, both_hands: {at: [0.22, 0.1, -0.06], palm: down, fingers: open}, look: down}
      - {time: 0.55, both_hands: [0.19, 0.32, -0.14], lean: slightly forward}
      - {time: 1.05, both_hands: [0.18, 0.33, -0.16], look: ahead}
  between_slot:
    labels: [between]
    description: Two hands mark the sides, and then one chops down between them.
    stroke: 0.77
    keys:
      - {time: 0, both_hands: {at: [0.22, 0.28, -0.08], palm: in, fingers: open}, look: slightly down}
      - {time: 0.37, right_hand: [0.22, 0.1, 0.14]}
      - {time: 0.77, right_hand: [0.25, 0, -0.12], look: down}
      - {time: 1.32, right_hand: [0.25, 0, -0.13], lean: slightly forward}
  between_narrow:
    labels: [between]
    description: It looks at one side and the other, and both hands meet in the middle.
    stroke: 0.41
    keys:
      - {time: 0, both_hands: {at: [0.18, 0.34, -0.1], palm: in, fingers: open}, look: left down}
      - {time: 0.41, look: right down, both_hands: [0.18, 0.34, -0.1]}
      - {time: 0.86, both_hands: [0.24, 0.06, -0.12], look: far down}
      - {time: 1.36, both_hands: [0.24, 0.06, -0.14], lean: slightly forward}
  between_wiggle:
    labels: [between]
    description: One hand stands as a wall, and the other shows the gap beside it.
    stroke: 0.5
    keys:
      - {time: 0, right_hand: {at: [0.24, 0.22, 0.02], palm: in, fingers: open}, left_hand: {at: [0.22, 0.2, 0.02], palm: in, fingers: open}}
      - {time: 0.5, left_hand: [0.25, 0, -0.04], look: down}
      - {time: 0.7, until: 1.5, times: 2, left_hand: {at: [0.25, 0.01, -0.04], shake: [0, 0.03, 0]}, lean: slightly forward}
  high_reach:
    labels: [high]
    description: It stretches one hand as high as it can, and looks up at it.
    stroke: 0.6
    keys:
      - {time: 0, left_hand: {at: [0.16, 0.24, 0.1], palm: down, fingers: open}, right_hand: [0.08, 0.26, -0.26], look: slightly up}
      - {time: 0.6, left_hand: [0.06, 0.18, 0.34], look: far up left, lean: right back}
      - {time: 1.3, left_hand: [0.05, 0.17, 0.34], right_hand: [0.04, 0.3, -0.26], lean: far right back}
  high_shade:
    labels: [high]
    description: It shades its eyes, and leans back to point at something far overhead.
    stroke: 0.7
    keys:
      - {time: 0, left_hand: {at: [0.18, 0.1, 0.18], palm: down, fingers: open}, right_hand: {at: [0.2, 0.24, 0], palm: in, fingers: open}}
      - {time: 0.7, left_hand: forehead, right_hand: [0.14, 0.26, 0.31], look: far up, lean: far back}
      - {time: 1.4, right_hand: [0.13, 0.26, 0.32]}
  high_ceiling:
    labels: [high]
    description: Both hands pat a level far above the head.
    stroke: 0.5
    keys:
      - {time: 0, both_hands: {at: [0.16, 0.22, 0.16], palm: down, fingers: open}, look: up}
      - {time: 0.5, both_hands: [0.12, 0.2, 0.32], look: far up, lean: back}
      - {time: 0.85, both_hands: [0.14, 0.24, 0.28]}
      - {time: 1.2, both_hands: [0.1, 0.28, 0.31]}
      - {time: 1.4, both_hands: [0.1, 0.28, 0.31]}
  tall_measure:
    labels: [tall]
    description: One hand stays low while the other rises far above it.
    stroke: 0.8
    keys:
      - {time: 0, left_hand: {at: [0.22, 0.08, -0.18], palm: up, fingers: open}, right_hand: {at: [0.22, 0.1, -0.06], palm: down, fingers: open}, look: down}
      - {time: 0.8, right_hand: [0.14, 0.14, 0.32], left_hand: [0.19, 0.1, -0.24], look: far up, lean: back}
      - {time: 1.4, right_hand: [0.13, 0.14, 0.33]}
  tall_tower:
    labels: [tall]
    description: Both hands slide up the sides of a tower, as high as they can.
    stroke: 0.8
    keys:
      - {time: 0, both_hands: {at: [0.22, 0.13, -0.2], palm: in, fingers: open}, look: far down, lean: forward}
      - {time: 0.8, both_hands: [0.26, 0.13, 0.12], look: up, lean: upright}
      - {time: 1.4, both_hands: [0.14, 0.14, 0.31], look: far up, lean: back}
      - {time: 1.65, both_hands: [0.14, 0.14, 0.31]}
  long_stretch:
    labels: [long]
    description: Two pinched hands draw a line out as far as the arms go.
    stroke: 0.8
    keys:
      - {time: 0, both_hands: {at: [0.24, 0.05, -0.02], palm: down, fingers: closed}, look: slightly down}
      - {time: 0.8, both_hands: [0.16, 0.38, -0.02], look: left}
      - {time: 1.4, both_hands: [0.04, 0.47, -0.02], look: far right}
      - {time: 1.65, both_hands: [0.04, 0.47, -0.02]}
  long_trail:
    labels: [long]
    description: One hand marks an end, and the other travels on and on.
    stroke: 0.8
    keys:
      - {time: 0, right_hand: {at: [0.22, 0.04, -0.06], palm: in, fingers: open}, left_hand: {at: [0.23, 0.08, -0.06], palm: in, fingers: open}, look: down}
      - {time: 0.8, left_hand: [0.23, 0.32, -0.06], look: left}
      - {time: 1.6, left_hand: [0.06, 0.47, -0.05], look: far left, lean: far left}
      - {time: 1.8, left_hand: [0.06, 0.47, -0.05]}
  long_draw_out:
    labels: [long]
    description: One hand stays, and the right draws a level line on and on.
    stroke: 0.6
    keys:
      - {time: 0, both_hands: {at: [0.24, 0.06, -0.06], palm: down, fingers: closed}, look: down}
      - {time: 0.6, right_hand: [0.18, 0.34, -0.06], look: right}
      - {time: 1.15, right_hand: [0.06, 0.46, -0.06], look: far right, lean: right}
  round_draw:
    labels: [round]
    description: The right hand draws a large circle in the air.
    stroke: 0.45
    keys:
      - {time: 0, right_hand: {at: [0.22, 0.22, 0.18], palm: forward, fingers: closed}, look: slightly up}
      - {time: 0.45, right_hand: [0.22, 0.35, 0.03], look: right}
      - {time: 0.85, right_hand: [0.24, 0.22, -0.12], look: down}
      - {time: 1.25, right_hand: [0.26, 0.08, 0.03], look: ahead}
      - {time: 1.7, right_hand: [0.22, 0.22, 0.18], look: slightly up}
  round_ball:
    labels: [round]
    description: Both hands draw a round shape before the chest, from top to bottom.
    stroke: 0.5
    keys:
      - {time: 0, both_hands: {at: [0.25, 0.07, 0.06], palm: down, fingers: open}, look: slightly down}
      - {time: 0.5, both_hands: {at: [0.23, 0.22, -0.06], palm: in}}
      - {time: 1.05, both_hands: {at: [0.22, 0.07, -0.19], palm: up}, look: down}
  round_ring:
    labels: [round]
    description: The arms make a ring around the head.
    stroke: 0.8
    keys:
      - {time: 0, both_hands: {at: [0.12, 0.36, 0], palm: up, fingers: open}}
      - {time: 0.8, both_hands: {at: [0.04, 0.11, 0.33], palm: down, elbow: out up}, look: slightly up}
      - {time: 1.3, lean: slightly left}
      - {time: 1.7, lean: slightly right, both_hands: {at: [0.04, 0.11, 0.33], elbow: out up}}
  flat_smooth:
    labels: [flat]
    description: Both palms slide apart along a level surface.
    stroke: 0.7
    keys:
      - {time: 0, both_hands: {at: [0.24, 0.06, -0.1], palm: down, fingers: open}, look: down, lean: slightly forward}
      - {time: 0.7, both_hands: [0.22, 0.34, -0.1]}
      - {time: 1.2, both_hands: [0.14, 0.42, -0.1], look: slightly down}
      - {time: 1.4, both_hands: [0.14, 0.42, -0.1]}
  flat_press:
    labels: [flat]
    description: One palm presses down on the other, and slides off level.
    stroke: 0.5
    keys:
      - {time: 0, left_hand: {at: [0.23, 0.06, -0.16], palm: up, fingers: open}, right_hand: {at: [0.22, 0.08, 0.08], palm: down, fingers: open}, look: slightly down}
      - {time: 0.5, right_hand: [0.23, 0.01, -0.06], look: down, lean: forward}
      - {time: 1.2, right_hand: [0.18, 0.38, -0.07], look: right down}
      - {time: 1.4, right_hand: [0.18, 0.38, -0.07]}
  flat_sight:
    labels: [flat]
    description: It bends to sight along a level hand, which glides from side to side.
    stroke: 0.7
    keys:
      - {time: 0, left_hand: {at: [0.26, 0.04, 0.06], palm: down, fingers: open}, lean: forward, look: slightly up}
      - {time: 0.7, left_hand: [0.22, 0.34, 0.06], look: left}
      - {time: 1.4, left_hand: [0.26, 0.06, 0.06], look: ahead}
      - {time: 1.6, left_hand: [0.26, 0.06, 0.06]}
  thin_slide:
    labels: [thin]
    description: Two palms, almost touching, slide down something very narrow.
    stroke: 0.3
    keys:
      - {time: 0, both_hands: {at: [0.22, 0.09, 0.18], palm: in, fingers: open}, look: slightly up}
      - {time: 0.3, both_hands: [0.22, 0.05, 0.16]}
      - {time: 1.1, both_hands: [0.23, 0.05, -0.16], look: down, lean: slightly forward}
      - {time: 1.35, both_hands: [0.23, 0.05, -0.17]}
  thin_sliver:
    labels: [thin]
    description: Two palms, almost touching, show something very narrow at its side.
    stroke: 0.5
    keys:
      - {time: 0, right_hand: {at: [0.18, 0.28, 0.06], palm: in, fingers: open}, left_hand: {at: [0.25, 0.02, 0.06], palm: in, fingers: open}, look: right}
      - {time: 0.5, right_hand: [0.22, 0.14, 0.06], left_hand: [0.26, -0.02, 0.06], lean: slightly right}
      - {time: 1.1, right_hand: [0.22, 0.14, -0.14], left_hand: [0.25, -0.02, -0.14], look: down slightly right}
  thin_waist:
    labels: [thin]
    description: It draws itself up, and its hands slide down close to its sides.
    stroke: 0.5
    keys:
      - {time: 0, both_hands: {at: [0.14, 0.24, -0.02], palm: in, fingers: open}, look: ahead}
      - {time: 0.5, both_hands: [0.12, 0.16, -0.14], lean: slightly back, look: up}
      - {time: 1.1, both_hands: [0.06, 0.15, -0.3]}
      - {time: 1.5, both_hands: [0.06, 0.15, -0.3]}
  fat_belly:
    labels: [fat]
    description: Both arms curve round a huge belly, and it waddles.
    stroke: 0.55
    keys:
      - {time: 0, both_hands: {at: [0.18, 0.12, -0.06], palm: in, fingers: open}, lean: upright}
      - {time: 0.55, both_hands: {at: [0.2, 0.28, -0.18], elbow: out}, lean: back, look: down}
      - {time: 1, lean: back left}
      - {time: 1.5, lean: back right, both_hands: {at: [0.22, 0.26, -0.18], elbow: out}}
  fat_cheeks:
    labels: [fat]
    description: It shows puffed cheeks, and then a great round belly.
    stroke: 0.45
    keys:
      - {time: 0, both_hands: {at: [0.12, 0.16, 0.1], palm: in, fingers: relaxed}}
      - {time: 0.45, both_hands: {at: [0.1, 0.28, 0.1], fingers: open}, lean: slightly back}
      - {time: 0.7, both_hands: [0.1, 0.28, 0.1]}
      - {time: 1.4, both_hands: {at: [0.18, 0.34, -0.14], elbow: out}, lean: far back, look: down}
      - {time: 1.75, both_hands: {at: [0.2, 0.3, -0.19], elbow: out}}
  fat_puff:
    labels: [fat]
    description: With its elbows out, it puffs itself up wider and wider.
    stroke: 0.5
    keys:
      - {time: 0, both_hands: {at: [0.12, 0.18, -0.18], palm: in, fingers: relaxed, elbow: out down}}
      - {time: 0.5, both_hands: {at: [0.12, 0.28, -0.17], elbow: out}, lean: slightly back}
      - {time: 0.75, both_hands: {at: [0.12, 0.27, -0.17], elbow: out}}
      - {time: 1.2, both_hands: {at: [0.12, 0.36, -0.14], fingers: open, elbow: out}, lean: far back, look: slightly up}
      - {time: 1.5, both_hands: {at: [0.12, 0.36, -0.14], elbow: out}}
  heavy_sag:
    labels: [heavy]
    description: A load lands in both arms, and drags them and the body down.
    stroke: 0.55
    keys:
      - {time: 0, both_hands: {at: [0.24, 0.14, -0.04], palm: up, fingers: open}, lean: slightly back}
      - {time: 0.55, both_hands: [0.18, 0.14, -0.28], lean: far forward, look: down}
      - {time: 1, both_hands: [0.21, 0.14, -0.22], look: up}
      - {time: 1.45, both_hands: [0.17, 0.14, -0.29], look: far down}
  heavy_suitcase:
    labels: [heavy]
    description: A weight in one fist pulls it over sideways.
    stroke: 0.6
    keys:
      - {time: 0, right_hand: {at: [0.1, 0.28, -0.18], palm: in, fingers: closed}, left_hand: {at: [0.1, 0.28, -0.2], fingers: open}, look: right down}
      - {time: 0.6, right_hand: [0.04, 0.26, -0.32], left_hand: [0.04, 0.46, 0.04], lean: far right}
      - {time: 1.1, right_hand: [0.06, 0.28, -0.26], lean: right}
      - {time: 1.55, right_hand: [0.04, 0.26, -0.32], lean: far right, look: far down right}
  heavy_burden:
    labels: [heavy]
    description: It staggers under a load on its back.
    stroke: 0.6
    keys:
      - {time: 0, both_hands: {at: [0.1, 0.22, 0.14], palm: up, fingers: closed}, lean: upright}
      - {time: 0.6, both_hands: [0.08, 0.23, 0.16], lean: far forward, look: down}
      - {time: 1.1, lean: far forward left}
      - {time: 1.65, lean: far forward right, both_hands: [0.08, 0.23, 0.15]}
  fast_whoosh:
    labels: [fast]
    description: A flat hand whooshes past, and the head whips after it.
    stroke: 0.49
    keys:
      - {time: 0, right_hand: {at: [0.25, -0.01, 0], palm: down, fingers: open}, look: left, lean: slightly left}
      - {time: 0.49, right_hand: [0.1, 0.46, 0.04], look: far right, lean: right}
      - {time: 0.94, right_hand: [0.09, 0.46, 0.04]}
  fast_launch:
    labels: [fast]
    description: One palm skims off the other, and shoots away.
    stroke: 0.48
    keys:
      - {time: 0, right_hand: {at: [0.22, 0.06, -0.12], palm: up, fingers: open}, left_hand: {at: [0.18, 0.08, -0.02], palm: down, fingers: open}, look: down}
      - {time: 0.48, left_hand: [0.24, 0.36, 0.12], look: left slightly up, lean: left}
      - {time: 0.88, left_hand: [0.23, 0.37, 0.13]}
  fast_whirl:
    labels: [fast]
    description: Both fists whirl round each other, as it leans in.
    stroke: 0.32
    keys:
      - {time: 0, both_hands: {at: [0.22, 0.09, -0.02], palm: back, fingers: closed}, lean: slightly forward}
      - {time: 0.32, until: 1.65, times: 3, both_hands: {at: [0.22, 0.09, -0.05], shake: [0, 0, 0.03], alternate: true}, lean: far forward, look: slightly up}
      - {time: 1.7, lean: far forward}
  slow_creep:
    labels: [slow]
    description: One hand creeps ever so slowly up the other arm.
    stroke: 0.7
    keys:
      - {time: 0, left_hand: {at: [0.29, 0.1, -0.14], palm: down, fingers: open}, right_hand: {at: [0.27, 0.02, -0.04], palm: down, fingers: open}, look: down}
      - {time: 0.7, right_hand: [0.24, 0.01, -0.03], lean: slightly right}
      - {time: 2, right_hand: [0.17, 0, -0.02], look: far down left}
      - {time: 2.2, right_hand: [0.17, 0, -0.02]}
  slow_motion:
    labels: [slow]
    description: It runs in slow motion.
    stroke: 0.8
    keys:
      - {time: 0, left_hand: {at: [0.24, 0.16, 0], palm: in, fingers: closed}, right_hand: {at: [-0.02, 0.24, -0.2], palm: in, fingers: closed}, lean: forward slightly right}
      - {time: 0.8, left_hand: [0.16, 0.19, -0.14], right_hand: [0.12, 0.21, -0.18]}
      - {time: 2.2, left_hand: [-0.02, 0.24, -0.2], right_hand: [0.24, 0.16, 0], lean: forward slightly left}
  slow_ease:
    labels: [slow]
    description: Both palms sink very slowly, to say take it easy.
    stroke: 0.8
    keys:
      - {time: 0, both_hands: {at: [0.24, 0.2, 0.04], palm: down, fingers: open}, look: ahead}
      - {time: 0.8, both_hands: [0.25, 0.2, -0.08], look: slightly down}
      - {time: 1.3, both_hands: [0.25, 0.2, -0.05]}
      - {time: 2.2, both_hands: [0.24, 0.2, -0.17], lean: slightly forward}
