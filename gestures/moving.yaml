# Gestures for ways of moving and travelling.
format: 1
motions:
  swim_front_crawl:
    labels: [swim]
    description: One arm after the other reaches over and pulls through the water.
    stroke: 0.55
    keys:
      - {time: 0, right_hand: {at: [0.04, 0.3, 0.18], palm: down, fingers: open}, left_hand: {at: [0.3, 0.14, 0], palm: down, fingers: open}, lean: forward left, look: ahead}
      - {time: 0.55, right_hand: [0.3, 0.12, 0.1], left_hand: [0.08, 0.26, -0.2], lean: far forward}
      - {time: 1.28, right_hand: [0.2, 0.18, -0.2], left_hand: [0.06, 0.3, 0.18], lean: forward right, look: left}
      - {time: 1.83, left_hand: [0.3, 0.12, 0.1], right_hand: [0.06, 0.26, -0.2], lean: far forward, look: ahead}
  swim_wide_strokes:
    labels: [swim]
    description: The hands dive ahead together, and sweep the water wide, twice.
    stroke: 0.55
    keys:
      - {time: 0, both_hands: {at: [0.3, 0.1, 0.14], palm: down, fingers: open}, lean: far forward, look: slightly up}
      - {time: 0.55, both_hands: [0.14, 0.42, 0.02], lean: forward, look: far up}
      - {time: 1.05, both_hands: [0.18, 0.16, -0.06]}
      - {time: 1.52, both_hands: [0.3, 0.1, 0.14], lean: far forward, look: slightly up}
      - {time: 2.07, both_hands: [0.14, 0.42, 0.02], lean: forward, look: far up}
  climb_ladder:
    labels: [climb]
    description: Hand over hand, it goes up a ladder.
    stroke: 0.6
    keys:
      - {time: 0, right_hand: {at: [0.17, 0.18, 0.28], palm: forward, fingers: open}, left_hand: {at: [0.2, 0.18, 0], palm: forward, fingers: closed}, look: far up, lean: upright}
      - {time: 0.6, right_hand: {at: [0.2, 0.18, 0], fingers: closed}, left_hand: {at: [0.17, 0.18, 0.28], fingers: open}, lean: slightly right}
      - {time: 1.2, left_hand: {at: [0.2, 0.18, 0], fingers: closed}, right_hand: {at: [0.17, 0.18, 0.28], fingers: open}, lean: slightly left}
      - {time: 1.8, right_hand: {at: [0.2, 0.18, 0.02], fingers: closed}, left_hand: {at: [0.17, 0.18, 0.28], fingers: open}, lean: slightly right}
  climb_rope:
    labels: [climb]
    description: It hauls itself up a rope, one fist above the other.
    stroke: 0.61
    keys:
      - {time: 0, left_hand: {at: [0.21, 0.04, 0.24], palm: in, fingers: closed}, right_hand: {at: [0.22, 0.05, 0], palm: in, fingers: closed}, look: far up, lean: upright}
      - {time: 0.3, right_hand: {at: [0.24, 0.14, 0.12], fingers: open}}
      - {time: 0.61, right_hand: {at: [0.21, 0.04, 0.24], fingers: closed}, left_hand: [0.22, 0.05, 0], lean: slightly left}
      - {time: 0.91, left_hand: {at: [0.24, 0.14, 0.12], fingers: open}}
      - {time: 1.22, left_hand: {at: [0.21, 0.04, 0.24], fingers: closed}, right_hand: [0.22, 0.05, 0], lean: slightly right}
      - {time: 1.52, right_hand: {at: [0.24, 0.14, 0.12], fingers: open}}
      - {time: 1.83, right_hand: {at: [0.21, 0.04, 0.24], fingers: closed}, left_hand: [0.22, 0.05, 0], lean: slightly left}
  climb_rock:
    labels: [climb]
    description: It reaches for wide holds on a cliff, and pulls itself up.
    stroke: 0.55
    keys:
      - {time: 0, both_hands: {at: [0.18, 0.26, 0.06], palm: forward, fingers: relaxed}, look: up, lean: upright}
      - {time: 0.55, right_hand: {at: [0.12, 0.32, 0.27], fingers: open}, left_hand: {at: [0.18, 0.26, -0.04], fingers: closed}, lean: left, look: far up right}
      - {time: 0.81, right_hand: {at: [0.12, 0.32, 0.26], fingers: closed}}
      - {time: 1.46, left_hand: {at: [0.12, 0.32, 0.27], fingers: open}, right_hand: [0.18, 0.26, -0.04], lean: right, look: far up left}
      - {time: 1.72, left_hand: {at: [0.12, 0.32, 0.26], fingers: closed}}
  crawl_all_fours:
    labels: [crawl]
    description: Bent low, it pads forward on one hand after the other.
    stroke: 0.72
    keys:
      - {time: 0, right_hand: {at: [0.3, 0.16, 0.02], palm: down, fingers: open}, left_hand: {at: [0.22, 0.17, -0.12], palm: down, fingers: open}, lean: far forward slightly right, look: far up}
      - {time: 0.42, left_hand: [0.23, 0.17, 0.06]}
      - {time: 0.72, left_hand: [0.3, 0.16, 0.02], right_hand: [0.22, 0.17, -0.12], lean: far forward slightly left}
      - {time: 1.14, right_hand: [0.23, 0.17, 0.06]}
      - {time: 1.44, right_hand: [0.3, 0.16, 0.02], left_hand: [0.22, 0.17, -0.12], lean: far forward slightly right}
      - {time: 1.86, left_hand: [0.23, 0.17, 0.06]}
      - {time: 2.16, left_hand: [0.3, 0.16, 0.02], right_hand: [0.22, 0.17, -0.12], lean: far forward slightly left}
  crawl_elbows:
    labels: [crawl]
    description: It worms along on its forearms.
    stroke: 0.7
    keys:
      - {time: 0, right_hand: {at: [0.26, 0.07, 0.1], palm: down, fingers: closed, elbow: out}, left_hand: {at: [0.18, 0.18, -0.04], palm: down, fingers: closed}, lean: far forward left, look: up}
      - {time: 0.7, left_hand: {at: [0.26, 0.07, 0.1], elbow: out}, right_hand: [0.18, 0.18, -0.04], lean: far forward right}
      - {time: 1.4, right_hand: {at: [0.26, 0.07, 0.1], elbow: out}, left_hand: [0.18, 0.18, -0.04], lean: far forward left}
      - {time: 1.9, left_hand: [0.24, 0.08, 0], right_hand: [0.18, 0.16, -0.08], lean: far forward}
  crawl_drag:
    labels: [crawl]
    description: It claws at the ground far ahead, and drags itself along.
    stroke: 0.7
    keys:
      - {time: 0, left_hand: {at: [0.28, 0.24, 0.14], palm: down, fingers: open}, right_hand: {at: [0.17, 0.26, -0.1], palm: down, fingers: closed}, lean: far forward right, look: slightly up}
      - {time: 0.7, left_hand: {at: [0.17, 0.26, -0.1], fingers: closed}, right_hand: {at: [0.28, 0.24, 0.14], fingers: open}, lean: far forward left}
      - {time: 1.4, right_hand: {at: [0.17, 0.26, -0.1], fingers: closed}, left_hand: {at: [0.28, 0.24, 0.14], fingers: open}, lean: far forward right}
      - {time: 1.7, left_hand: {at: [0.28, 0.24, 0.06], fingers: closed}}
  sneak_hush:
    labels: [sneak]
    description: With a hand to its lips, it creeps along and glances behind.
    stroke: 0.55
    keys:
      - {time: 0, right_hand: {at: [0.2, 0.08, 0.02], palm: in, fingers: closed}, left_hand: {at: [0.18, 0.24, -0.08], palm: down, fingers: relaxed}, lean: forward, look: ahead}
      - {time: 0.55, right_hand: [0.18, 0.02, 0.11], left_hand: [0.22, 0.26, 0.06], lean: far forward left, look: slightly up}
      - {time: 1.15, left_hand: [0.16, 0.28, -0.04], lean: far forward right, look: right}
      - {time: 1.75, right_hand: [0.18, 0.02, 0.11], left_hand: [0.22, 0.26, 0.06], lean: far forward left, look: slightly left}
  sneak_prowl:
    labels: [sneak]
    description: It prowls with high, careful paws, and checks each side.
    stroke: 0.7
    keys:
      - {time: 0, right_hand: {at: [0.21, 0.2, 0.12], palm: down, fingers: relaxed}, left_hand: {at: [0.19, 0.18, -0.02], palm: down, fingers: relaxed}, lean: forward, look: slightly up}
      - {time: 0.7, left_hand: [0.21, 0.2, 0.12], right_hand: [0.19, 0.18, -0.02], lean: far forward left, look: left slightly up}
      - {time: 1.5, right_hand: [0.21, 0.2, 0.12], left_hand: [0.19, 0.18, -0.02], lean: far forward right, look: right slightly up}
      - {time: 2.1, left_hand: [0.21, 0.2, 0.1], right_hand: [0.19, 0.18, 0], lean: far forward, look: slightly up}
  march_stomp:
    labels: [march]
    description: It stomps along, with heavy fists and a rolling body.
    stroke: 0.45
    keys:
      - {time: 0, left_hand: {at: [0.2, 0.22, -0.02], palm: in, fingers: closed}, right_hand: {at: [0.08, 0.24, -0.24], palm: in, fingers: closed}, lean: slightly forward right}
      - {time: 0.45, left_hand: [0.08, 0.24, -0.24], right_hand: [0.2, 0.22, -0.02], lean: forward left, look: slightly down}
      - {time: 0.95, left_hand: [0.2, 0.22, -0.02], right_hand: [0.08, 0.24, -0.24], lean: forward right}
      - {time: 1.45, left_hand: [0.08, 0.24, -0.24], right_hand: [0.2, 0.22, -0.02], lean: forward left}
  march_parade:
    labels: [march]
    description: Each fist in turn swings smartly across the chest.
    stroke: 0.6
    keys:
      - {time: 0, left_hand: {at: [0.19, 0.04, 0], palm: down, fingers: closed, elbow: out}, right_hand: {at: [-0.06, 0.22, -0.3], palm: in, fingers: closed}, look: up, lean: slightly back}
      - {time: 0.6, right_hand: {at: [0.19, 0.04, 0], palm: down, elbow: out}, left_hand: {at: [-0.06, 0.22, -0.3], palm: in}, lean: slightly back slightly left}
      - {time: 1.2, left_hand: {at: [0.19, 0.04, 0], palm: down, elbow: out}, right_hand: {at: [-0.06, 0.22, -0.3], palm: in}, lean: slightly back slightly right}
      - {time: 1.8, right_hand: {at: [0.19, 0.04, 0], palm: down, elbow: out}, left_hand: {at: [-0.06, 0.22, -0.3], palm: in}}
  flee_panic:
    labels: [flee]
    description: It runs off with its hands flailing overhead, and looks behind.
    stroke: 0.45
    keys:
      - {time: 0, both_hands: {at: [0.16, 0.24, 0.12], palm: forward, fingers: open}, look: far left, lean: slightly back}
      - {time: 0.45, right_hand: [0.14, 0.24, 0.29], left_hand: [0.16, 0.28, 0.14], lean: far forward right}
      - {time: 0.85, left_hand: [0.14, 0.24, 0.29], right_hand: [0.16, 0.28, 0.14], look: slightly right}
      - {time: 1.25, right_hand: [0.14, 0.24, 0.29], left_hand: [0.16, 0.28, 0.14]}
      - {time: 1.65, left_hand: [0.14, 0.24, 0.29], right_hand: [0.16, 0.28, 0.14], look: far left, lean: far forward right}
  flee_bolt:
    labels: [flee]
    description: It starts back from something, and bolts the other way.
    stroke: 0.65
    keys:
      - {time: 0, both_hands: {at: [0.16, 0.2, 0.06], palm: forward, fingers: open}, look: far right, lean: back left}
      - {time: 0.65, right_hand: {at: [0.2, 0.1, 0.02], palm: in, fingers: closed}, left_hand: {at: [0.02, 0.24, -0.18], palm: in, fingers: closed}, lean: far forward far left, look: left}
      - {time: 1.15, left_hand: [0.2, 0.16, 0.04], right_hand: [0.02, 0.24, -0.18]}
      - {time: 1.65, right_hand: [0.2, 0.1, 0.02], left_hand: [0.02, 0.24, -0.18], look: far right, lean: far forward far left}
  dance_disco:
    labels: [dance]
    description: One arm points up and down on a slant, as the hips swing.
    stroke: 0.65
    keys:
      - {time: 0, right_hand: {at: [0.2, 0.04, -0.16], palm: down, fingers: open}, left_hand: {at: hip, fingers: closed, elbow: out}, lean: right, look: down left}
      - {time: 0.65, right_hand: [0.1, 0.36, 0.25], lean: left, look: up right}
      - {time: 1.3, right_hand: [0.2, 0.04, -0.16], lean: right, look: down left}
      - {time: 1.95, right_hand: [0.1, 0.36, 0.25], lean: left, look: up right}
  dance_arms_up:
    labels: [dance]
    description: Both raised arms sway with the hips.
    stroke: 0.5
    keys:
      - {time: 0, both_hands: {at: [0.14, 0.26, 0.16], palm: forward, fingers: relaxed}, look: ahead, lean: upright}
      - {time: 0.5, right_hand: [0.08, 0.4, 0.18], left_hand: [0.12, 0.14, 0.29], lean: far right, look: slightly right}
      - {time: 1.2, left_hand: [0.08, 0.4, 0.18], right_hand: [0.12, 0.14, 0.29], lean: far left, look: slightly left}
      - {time: 1.9, right_hand: [0.08, 0.4, 0.18], left_hand: [0.12, 0.14, 0.29], lean: far right, look: slightly right}
  dance_waltz:
    labels: [dance]
    description: It holds a partner, and sways in a waltz.
    stroke: 0.6
    keys:
      - {time: 0, right_hand: {at: [0.14, 0.36, 0.1], palm: forward, fingers: relaxed}, left_hand: {at: [0.24, 0.08, -0.06], palm: back, fingers: open}, look: slightly right, lean: upright}
      - {time: 0.6, right_hand: [0.1, 0.4, 0.06], lean: far right, look: right slightly up}
      - {time: 1.3, right_hand: [0.12, 0.36, 0.2], lean: far left slightly back, look: slightly left slightly up}
      - {time: 2, right_hand: [0.1, 0.4, 0.08], left_hand: [0.24, 0.08, -0.06], lean: right, look: right}
  spin_overhead:
    labels: [spin]
    description: One hand whirls above the head, and the body circles under it.
    stroke: 0.3
    keys:
      - {time: 0, right_hand: {at: [0.12, 0.24, 0.26], palm: in, fingers: relaxed}, left_hand: {at: hip, fingers: closed}, look: up}
      - {time: 0.3, right_hand: [0.17, 0.16, 0.27], lean: slightly forward}
      - {time: 0.6, right_hand: [0.06, 0.14, 0.31], lean: left}
      - {time: 0.97, right_hand: [0.02, 0.28, 0.28], lean: back}
      - {time: 1.27, right_hand: [0.14, 0.3, 0.24], lean: right}
      - {time: 1.57, right_hand: [0.17, 0.16, 0.27], lean: slightly forward}
      - {time: 1.87, right_hand: [0.06, 0.14, 0.31], lean: left}
  spin_twirl:
    labels: [spin]
    description: With its arms flung out, it swings round as far as it can.
    stroke: 0.5
    keys:
      - {time: 0, right_hand: {at: [0.27, 0.02, 0], palm: down, fingers: open}, left_hand: {at: [-0.04, 0.44, -0.02], palm: down, fingers: open}, look: far left, lean: left}
      - {time: 0.5, both_hands: [0.14, 0.44, 0], look: ahead, lean: forward}
      - {time: 1.05, left_hand: [0.27, 0.02, 0], right_hand: [-0.04, 0.44, -0.02], look: far right, lean: right}
      - {time: 1.6, both_hands: [0.08, 0.45, 0.02], look: up, lean: back}
  spin_top:
    labels: [spin]
    description: One hand circles above the other, and the head goes round with it.
    stroke: 0.3
    keys:
      - {time: 0, left_hand: {at: [0.23, 0.05, -0.16], palm: up, fingers: open}, right_hand: {at: [0.19, 0.1, 0.02], palm: down, fingers: relaxed}, look: down}
      - {time: 0.3, right_hand: [0.24, 0.19, 0.02], look: slightly right}
      - {time: 0.6, right_hand: [0.3, 0.1, 0.02], look: slightly up}
      - {time: 0.9, right_hand: [0.24, 0.02, 0.02], look: slightly left}
      - {time: 1.2, right_hand: [0.19, 0.1, 0.02], look: down}
      - {time: 1.5, right_hand: [0.24, 0.19, 0.02], look: slightly right}
      - {time: 1.8, right_hand: [0.3, 0.1, 0.02], look: ahead}
  roll_forearms:
    labels: [roll]
    description: The forearms tumble over each other, as it leans after them.
    stroke: 0.35
    keys:
      - {time: 0, right_hand: {at: [0.22, 0.05, 0.02], palm: back, fingers: closed}, left_hand: {at: [0.22, 0.05, -0.13], palm: back, fingers: closed}, look: slightly down, lean: upright}
      - {time: 0.35, right_hand: [0.28, 0.06, -0.06], left_hand: [0.17, 0.06, -0.06]}
      - {time: 0.7, right_hand: [0.22, 0.05, -0.13], left_hand: [0.22, 0.05, 0.02], lean: slightly forward}
      - {time: 1.05, left_hand: [0.28, 0.06, -0.06], right_hand: [0.17, 0.06, -0.06]}
      - {time: 1.4, right_hand: [0.22, 0.05, 0.02], left_hand: [0.22, 0.05, -0.13]}
      - {time: 1.75, right_hand: [0.28, 0.06, -0.06], left_hand: [0.17, 0.06, -0.06], lean: forward}
  roll_away:
    labels: [roll]
    description: One hand loops along, like a wheel rolling off to the side.
    stroke: 0.35
    keys:
      - {time: 0, right_hand: {at: [0.25, 0.02, -0.14], palm: down, fingers: relaxed}, look: down, lean: upright}
      - {time: 0.35, right_hand: [0.25, 0.08, 0.02]}
      - {time: 0.65, right_hand: [0.25, 0.21, -0.06]}
      - {time: 0.95, right_hand: [0.24, 0.14, -0.16]}
      - {time: 1.28, right_hand: [0.24, 0.22, 0.02], look: slightly right}
      - {time: 1.67, right_hand: [0.2, 0.38, -0.06], lean: right}
      - {time: 1.97, right_hand: [0.18, 0.32, -0.17], look: right down}
  roll_barrel:
    labels: [roll]
    description: Both palms roll a barrel along the ground.
    stroke: 0.38
    keys:
      - {time: 0, both_hands: {at: [0.18, 0.15, -0.02], palm: down, fingers: open}, lean: forward, look: down}
      - {time: 0.38, both_hands: [0.29, 0.15, 0.02]}
      - {time: 0.71, both_hands: [0.25, 0.15, -0.12], lean: forward}
      - {time: 1.03, both_hands: [0.18, 0.15, -0.03], lean: slightly forward}
      - {time: 1.41, both_hands: [0.29, 0.15, 0.02]}
      - {time: 1.74, both_hands: [0.25, 0.15, -0.12], lean: forward}
  slide_slope:
    labels: [slide]
    description: A flat hand glides down a long slope, and the body tips after it.
    stroke: 0.75
    keys:
      - {time: 0, right_hand: {at: [0.22, 0.02, 0.18], palm: down, fingers: open}, look: up slightly left, lean: slightly left}
      - {time: 0.75, right_hand: [0.23, 0.28, -0.12], look: right down, lean: right}
      - {time: 1.25, right_hand: [0.12, 0.43, -0.14], lean: far right, look: far right slightly down}
      - {time: 1.45, right_hand: [0.12, 0.44, -0.13]}
  slide_surf:
    labels: [slide]
    description: With its arms out for balance, it skids sideways.
    stroke: 0.7
    keys:
      - {time: 0, both_hands: {at: [0.16, 0.26, -0.1], palm: down, fingers: open}, lean: forward left, look: right}
      - {time: 0.7, right_hand: [0.12, 0.43, -0.14], left_hand: [0.02, 0.42, 0.14], lean: far right back}
      - {time: 1.4, right_hand: [0.12, 0.44, -0.1], left_hand: [0.02, 0.43, 0.1], lean: far right slightly forward}
  slide_whee:
    labels: [slide]
    description: It leans back, and both hands swoop down the slide ahead.
    stroke: 0.8
    keys:
      - {time: 0, right_hand: {at: [0.18, 0.08, 0.22], palm: down, fingers: open}, left_hand: {at: [0.14, 0.26, 0.24], palm: down, fingers: open}, look: up left, lean: slightly left}
      - {time: 0.8, right_hand: [0.22, 0.26, -0.14], left_hand: [0.25, 0.02, -0.12], look: down right, lean: far back right}
      - {time: 1.35, right_hand: [0.2, 0.38, -0.1], left_hand: [0.27, -0.04, -0.1], look: right}
  swing_ropes:
    labels: [swing]
    description: It holds the ropes of a swing, and rocks back and forth.
    stroke: 0.6
    keys:
      - {time: 0, both_hands: {at: [0.12, 0.24, 0.1], palm: in, fingers: closed}, lean: forward, look: ahead}
      - {time: 0.6, both_hands: [0.16, 0.24, 0.12], lean: far back, look: up}
      - {time: 1.35, both_hands: [0.08, 0.25, 0.1], lean: far forward, look: slightly down}
      - {time: 2.1, both_hands: [0.16, 0.24, 0.12], lean: far back, look: up}
  swing_pendulum:
    labels: [swing]
    description: One arm swings to and fro like a pendulum.
    stroke: 0.4
    keys:
      - {time: 0, right_hand: {at: [0.14, 0.42, -0.1], palm: in, fingers: closed}, look: right down, lean: slightly right}
      - {time: 0.4, right_hand: [0.18, 0.2, -0.26]}
      - {time: 0.8, right_hand: [0.24, -0.02, -0.12], look: left down, lean: slightly left}
      - {time: 1.2, right_hand: [0.18, 0.2, -0.26]}
      - {time: 1.6, right_hand: [0.14, 0.42, -0.1], look: right down, lean: slightly right}
  swing_both_arms:
    labels: [swing]
    description: Both arms swing from side to side, and take the body with them.
    stroke: 0.45
    keys:
      - {time: 0, left_hand: {at: [0.14, 0.42, -0.06], palm: in, fingers: relaxed}, right_hand: {at: [0.24, -0.02, -0.1], palm: in, fingers: relaxed}, lean: left, look: left}
      - {time: 0.45, both_hands: [0.18, 0.16, -0.26]}
      - {time: 0.9, right_hand: [0.14, 0.42, -0.06], left_hand: [0.24, -0.02, -0.1], lean: right, look: right}
      - {time: 1.35, both_hands: [0.18, 0.16, -0.26]}
      - {time: 1.8, left_hand: [0.14, 0.42, -0.06], right_hand: [0.24, -0.02, -0.1], lean: left, look: left}
  trip_slip:
    labels: [trip]
    description: Its feet go from under it, and it lurches back and then forward.
    stroke: 0.77
    keys:
      - {time: 0, both_hands: {at: [0.14, 0.26, -0.14], palm: down, fingers: open}, lean: slightly forward, look: ahead}
      - {time: 0.77, right_hand: [0.06, 0.32, 0.26], left_hand: [0.08, 0.42, 0.06], lean: far back left, look: far up}
      - {time: 1.52, right_hand: [0.24, 0.26, -0.14], left_hand: [0.22, 0.28, -0.18], lean: far forward right, look: down}
      - {time: 1.82, lean: far forward}
  fall_both_hands:
    labels: [fall]
    description: Both hands let go high up, and plunge with what they dropped.
    stroke: 0.4
    keys:
      - {time: 0, both_hands: {at: [0.2, 0.12, 0.2], palm: down, fingers: closed}, look: up, lean: upright}
      - {time: 0.4, both_hands: {at: [0.26, 0.15, 0.02], fingers: open}, look: slightly down}
      - {time: 0.85, both_hands: [0.2, 0.16, -0.24], look: far down, lean: far forward}
      - {time: 1.3, both_hands: [0.17, 0.28, -0.23]}
  fall_tumble:
    labels: [fall]
    description: The left hand tips off a height, and tumbles over on its way down.
    stroke: 0.52
    keys:
      - {time: 0, left_hand: {at: [0.16, 0.22, 0.26], palm: down, fingers: open}, right_hand: {at: chest, fingers: relaxed}, look: up left, lean: upright}
      - {time: 0.52, left_hand: {at: [0.18, 0.33, 0.16], palm: in}}
      - {time: 0.97, left_hand: {at: [0.2, 0.34, -0.12], palm: up}, look: left down, lean: left}
      - {time: 1.26, left_hand: [0.14, 0.3, -0.25], look: far down left, lean: forward left}
      - {time: 1.56, left_hand: [0.14, 0.31, -0.24]}
  sit_armchair:
    labels: [sit]
    description: It lowers itself into a chair, and settles back on the armrests.
    stroke: 0.6
    keys:
      - {time: 0, both_hands: {at: [0.06, 0.26, -0.16], palm: down, fingers: open}, look: down right, lean: upright}
      - {time: 0.6, both_hands: [-0.02, 0.25, -0.24], lean: far forward, look: slightly down}
      - {time: 1.3, both_hands: [0.19, 0.24, -0.17], lean: back, look: ahead}
      - {time: 1.65, both_hands: {at: [0.19, 0.24, -0.17], fingers: relaxed}}
  sit_hands_on_lap:
    labels: [sit]
    description: It bends to take a seat, and straightens with its hands on its knees.
    stroke: 0.6
    keys:
      - {time: 0, both_hands: {at: [0.18, 0.18, -0.1], palm: down, fingers: open}, look: ahead, lean: upright}
      - {time: 0.6, both_hands: [0.16, 0.13, -0.27], lean: far forward, look: down}
      - {time: 1.3, both_hands: [0.2, 0.12, -0.22], lean: upright, look: ahead}
      - {time: 1.6, both_hands: [0.2, 0.12, -0.22]}
  sit_pat_the_seat:
    labels: [sit]
    description: Both palms go down to the seat, and the body sinks with them.
    stroke: 0.65
    keys:
      - {time: 0, both_hands: {at: [0.18, 0.26, -0.04], palm: down, fingers: open}, look: ahead}
      - {time: 0.65, both_hands: [0.12, 0.28, -0.24], lean: far forward, look: slightly up}
      - {time: 1.25, both_hands: [0.14, 0.22, -0.24], lean: slightly back, look: ahead}
  stretch_both_arms:
    labels: [stretch]
    description: Both fists push up and out in a waking stretch.
    stroke: 0.8
    keys:
      - {time: 0, both_hands: {at: [0.14, 0.18, 0.06], palm: in, fingers: closed}, look: down, lean: slightly forward}
      - {time: 0.8, both_hands: [0.04, 0.26, 0.31], look: far up, lean: far back}
      - {time: 1.3, both_hands: {at: [0.02, 0.34, 0.26], fingers: open}}
      - {time: 2.16, both_hands: [0.06, 0.44, -0.04], look: ahead, lean: upright}
  stretch_yawn:
    labels: [stretch]
    description: It yawns behind one hand, and stretches the other arm out.
    stroke: 0.6
    keys:
      - {time: 0, right_hand: {at: [0.21, 0.12, 0], fingers: open}, left_hand: {at: [0.14, 0.24, 0], fingers: closed}, look: slightly down}
      - {time: 0.6, right_hand: {at: mouth, by: [0.02, 0.01, 0]}, left_hand: [0.02, 0.42, 0.16], look: far up, lean: back}
      - {time: 1.3, left_hand: [0, 0.44, 0.14], lean: slightly back}
  stretch_wake:
    labels: [stretch]
    description: It rubs its eyes, and stretches one arm high with the other bent.
    stroke: 0.8
    keys:
      - {time: 0, both_hands: {at: eye, fingers: closed}, look: down, lean: upright}
      - {time: 0.2, both_hands: eye}
      - {time: 0.8, left_hand: {at: [0.04, 0.3, 0.29], palm: forward}, right_hand: {at: [0.04, 0.26, 0.12], palm: forward}, look: far up, lean: far back right}
      - {time: 1.6, left_hand: [0.02, 0.32, 0.28], right_hand: [0.02, 0.36, 0.16], lean: far back left}
  row_oars:
    labels: [row]
    description: It reaches forward, and hauls on two oars, twice.
    stroke: 0.7
    keys:
      - {time: 0, both_hands: {at: [0.31, 0.16, 0.03], palm: down, fingers: closed}, lean: far forward}
      - {time: 0.7, both_hands: {at: [0.12, 0.22, -0.06], elbow: out back}, lean: far back}
      - {time: 1.04, both_hands: [0.16, 0.2, -0.16]}
      - {time: 1.54, both_hands: [0.31, 0.16, 0.03], lean: far forward}
      - {time: 2.24, both_hands: {at: [0.12, 0.22, -0.06], elbow: out back}, lean: far back}
  row_canoe:
    labels: [row]
    description: Both fists draw a paddle down one side, twice.
    stroke: 0.6
    keys:
      - {time: 0, left_hand: {at: [0.24, -0.01, 0.14], palm: down, fingers: closed}, right_hand: {at: [0.27, 0.22, -0.06], palm: in, fingers: closed}, lean: forward right, look: slightly right}
      - {time: 0.6, left_hand: [0.19, -0.03, -0.04], right_hand: [0.02, 0.27, -0.24], lean: slightly back right}
      - {time: 1.2, left_hand: [0.24, -0.01, 0.14], right_hand: [0.27, 0.22, -0.06], lean: forward right}
      - {time: 1.8, left_hand: [0.19, -0.03, -0.04], right_hand: [0.02, 0.27, -0.24], lean: slightly back right}
  row_kayak:
    labels: [row]
    description: It dips a double paddle on one side, and then on the other.
    stroke: 0.5
    keys:
      - {time: 0, both_hands: {at: [0.24, 0.22, 0], palm: down, fingers: closed}, look: ahead, lean: upright}
      - {time: 0.5, right_hand: [0.16, 0.28, -0.2], left_hand: [0.24, 0.14, 0.14], lean: forward right, look: slightly right}
      - {time: 1.2, left_hand: [0.16, 0.28, -0.2], right_hand: [0.24, 0.14, 0.14], lean: forward left, look: slightly left}
      - {time: 1.9, right_hand: [0.16, 0.28, -0.2], left_hand: [0.24, 0.14, 0.14], lean: forward right, look: slightly right}
  drive_steer:
    labels: [drive]
    description: Both fists turn a steering wheel one way and the other.
    stroke: 0.45
    keys:
      - {time: 0, both_hands: {at: [0.25, 0.14, 0], palm: in, fingers: closed}, lean: upright}
      - {time: 0.45, right_hand: [0.25, 0.11, -0.09], left_hand: [0.25, 0.1, 0.09], lean: slightly right}
      - {time: 1.05, left_hand: [0.25, 0.11, -0.09], right_hand: [0.25, 0.1, 0.09], lean: slightly left}
      - {time: 1.55, both_hands: [0.25, 0.14, 0], lean: upright}
  drive_bus:
    labels: [drive]
    description: It heaves a wide, flat wheel round a corner.
    stroke: 0.6
    keys:
      - {time: 0, both_hands: {at: [0.23, 0.2, -0.05], palm: in, fingers: closed}, lean: slightly forward, look: ahead}
      - {time: 0.6, left_hand: [0.29, 0.07, 0.03], right_hand: [0.18, 0.19, -0.11], lean: right, look: right}
      - {time: 1.35, right_hand: [0.29, 0.07, 0.03], left_hand: [0.18, 0.19, -0.11], lean: left, look: left}
      - {time: 1.8, both_hands: [0.23, 0.2, -0.05], lean: upright, look: ahead}
  drive_corner:
    labels: [drive]
    description: It holds the wheel, and swings it round a corner to the right.
    stroke: 0.55
    keys:
      - {time: 0, left_hand: {at: [0.26, 0.06, -0.04], palm: in, fingers: closed}, right_hand: {at: [0.22, 0.24, -0.04], palm: in, fingers: closed}, look: slightly right}
      - {time: 0.55, left_hand: [0.26, 0, 0.06], right_hand: [0.18, 0.28, -0.16], lean: right, look: right}
      - {time: 1.2, left_hand: [0.26, 0.04, -0.02], right_hand: [0.21, 0.26, -0.07], lean: slightly right}
  ride_reins:
    labels: [ride]
    description: It holds the reins, and bounces in the saddle.
    stroke: 0.35
    keys:
      - {time: 0, both_hands: {at: [0.23, 0.07, -0.12], palm: in, fingers: closed}, lean: slightly back}
      - {time: 0.35, both_hands: [0.25, 0.07, -0.03], lean: slightly forward, look: slightly up}
      - {time: 0.7, both_hands: [0.22, 0.07, -0.13], lean: slightly back, look: ahead}
      - {time: 1.05, both_hands: [0.25, 0.07, -0.03], lean: slightly forward, look: slightly up}
      - {time: 1.4, both_hands: [0.22, 0.07, -0.13], lean: slightly back, look: ahead}
  ride_bounce:
    labels: [ride]
    description: It holds on with both fists, and is jogged gently along.
    stroke: 0.3
    keys:
      - {time: 0, both_hands: {at: [0.25, 0.16, 0], palm: down, fingers: closed}, look: slightly left}
      - {time: 0.3, both_hands: [0.25, 0.16, -0.04], lean: slightly forward}
      - {time: 0.65, both_hands: [0.25, 0.16, 0.02], lean: slightly back}
      - {time: 1, both_hands: [0.25, 0.16, -0.04], lean: slightly forward, look: slightly right}
      - {time: 1.35, both_hands: [0.25, 0.16, 0.01], lean: upright}
  ride_jog:
    labels: [ride]
    description: One fist holds on, and it jogs along with the other arm out for balance.
    stroke: 0.35
    keys:
      - {time: 0, left_hand: {at: [0.22, 0.08, -0.1], palm: down, fingers: closed}, right_hand: {at: [0.06, 0.38, -0.14], palm: down, fingers: open}, lean: slightly forward}
      - {time: 0.35, left_hand: [0.23, 0.08, -0.03], right_hand: [0.06, 0.41, -0.06], lean: slightly back}
      - {time: 0.7, left_hand: [0.22, 0.08, -0.11], right_hand: [0.06, 0.38, -0.15], lean: slightly forward}
      - {time: 1.05, left_hand: [0.23, 0.08, -0.03], right_hand: [0.06, 0.41, -0.06], lean: slightly back}
      - {time: 1.35, left_hand: [0.22, 0.08, -0.1], lean: upright}
