# Gestures for the commonest actions and sizes.
format: 1
motions:
  look_peer:
    labels: [look]
    description: It leans far forward, and peers from under its left hand.
    stroke: 0.52
    keys:
      - {time: 0, left_hand: {at: [0.18, 0.18, 0.06], fingers: open}}
      - {time: 0.52, left_hand: forehead, lean: far forward, look: slightly up}
      - {time: 1.22, look: slightly up left}
  look_from_eye:
    labels: [look]
    description: A hand starts at the eye, and follows its gaze out to the side.
    stroke: 0.35
    keys:
      - {time: 0, right_hand: {at: [0.2, 0.14, 0.06], palm: in, fingers: relaxed}, look: ahead, lean: upright}
      - {time: 0.35, right_hand: eye}
      - {time: 0.55, right_hand: eye, look: ahead, lean: upright}
      - {time: 1.1, right_hand: {at: [0.23, 0.37, 0.12], palm: down, fingers: open}, look: right, lean: forward right}
      - {time: 1.45, right_hand: [0.23, 0.38, 0.12]}
  look_shade_and_point:
    labels: [look]
    description: It shades its eyes with one hand, and shows what it sees with the other.
    stroke: 0.6
    keys:
      - {time: 0, right_hand: {at: [0.19, 0.16, 0.18], palm: down, fingers: open}, left_hand: {at: [0.2, 0.22, -0.08], palm: down, fingers: open}, look: ahead, lean: upright}
      - {time: 0.6, right_hand: forehead, left_hand: [0.18, 0.42, 0.06], look: slightly left slightly up, lean: slightly forward left}
      - {time: 1.3, right_hand: forehead, left_hand: [0.18, 0.43, 0.08], lean: forward left}
  look_follow:
    labels: [look]
    description: With a hand at its temple, it turns to follow something with its eyes.
    stroke: 0.6
    keys:
      - {time: 0, right_hand: {at: eye, fingers: open}, look: slightly left, lean: slightly left}
      - {time: 0.6, right_hand: {at: [0.24, 0.2, 0.12], palm: down}, look: slightly right, lean: slightly forward}
      - {time: 1.2, right_hand: [0.22, 0.32, 0.08], look: right, lean: forward slightly right}
  look_lean_out:
    labels: [look]
    description: With a fist on its hip, it shades its eyes and leans far out to watch.
    stroke: 0.6
    keys:
      - {time: 0, left_hand: {at: [0.2, 0.16, 0.14], palm: down, fingers: open}, right_hand: {at: hip, fingers: closed, elbow: out}, look: ahead, lean: upright}
      - {time: 0.6, left_hand: forehead, look: left slightly up, lean: far left slightly forward}
      - {time: 1.4, left_hand: forehead, look: slightly left slightly up, lean: far left forward}
  speak_from_mouth:
    labels: [speak]
    description: Words flow twice from the mouth on an opening hand.
    stroke: 0.45
    keys:
      - {time: 0, right_hand: {at: mouth, fingers: closed}, look: slightly right, lean: upright}
      - {time: 0.45, right_hand: {at: [0.26, 0.24, 0.02], palm: up, fingers: open}, look: slightly right slightly up}
      - {time: 0.9, right_hand: {at: [0.2, 0.1, 0.05], fingers: relaxed}, look: slightly right}
      - {time: 1.4, right_hand: {at: [0.24, 0.3, 0], palm: up, fingers: open}, lean: slightly forward, look: slightly up}
  speak_to_one_side:
    labels: [speak]
    description: It turns to someone, and the right palm unfolds its words far out to them.
    stroke: 0.45
    keys:
      - {time: 0, right_hand: {at: [0.2, 0.16, 0.04], palm: back, fingers: relaxed}, left_hand: {at: hip, fingers: closed}, look: right}
      - {time: 0.45, right_hand: {at: [0.14, 0.42, -0.02], palm: up, fingers: open}, look: far right, lean: slightly right}
      - {time: 0.85, right_hand: [0.16, 0.36, 0]}
      - {time: 1.2, right_hand: [0.13, 0.43, -0.04]}
  speak_by_turns:
    labels: [speak]
    description: One palm and then the other turns out to the listeners.
    stroke: 0.5
    keys:
      - {time: 0, both_hands: {at: [0.2, 0.1, -0.1], palm: in, fingers: relaxed}, look: ahead, lean: upright}
      - {time: 0.5, right_hand: {at: [0.24, 0.28, -0.06], palm: up, fingers: open}, left_hand: [0.2, 0.1, -0.12], look: slightly right, lean: slightly right}
      - {time: 1.05, left_hand: {at: [0.24, 0.28, -0.06], palm: up, fingers: open}, right_hand: {at: [0.2, 0.14, -0.12], fingers: relaxed}, look: slightly left, lean: slightly left}
      - {time: 1.4, left_hand: [0.24, 0.29, -0.08], look: slightly down}
  come_both_hands:
    labels: [come]
    description: Both hands wave someone in towards the chest, twice.
    stroke: 0.47
    keys:
      - {time: 0, both_hands: {at: [0.31, 0.2, -0.08], palm: up, fingers: open}, lean: forward, look: ahead}
      - {time: 0.47, both_hands: {at: [0.17, 0.14, 0.04], palm: back, fingers: relaxed}, lean: slightly back}
      - {time: 0.92, both_hands: {at: [0.29, 0.19, -0.06], palm: up, fingers: open}, lean: slightly forward}
      - {time: 1.37, both_hands: {at: [0.17, 0.14, 0.04], palm: back, fingers: relaxed}, lean: slightly back, look: slightly down}
  come_reach_out:
    labels: [come]
    description: One palm reaches out in invitation, and curls back to the chest.
    stroke: 0.5
    keys:
      - {time: 0, left_hand: {at: [0.26, 0.26, -0.04], palm: up, fingers: open}, look: left, lean: slightly forward}
      - {time: 0.5, left_hand: {at: [0.18, 0.12, 0.02], palm: back, fingers: relaxed}, look: slightly left, lean: upright}
      - {time: 0.9, left_hand: {at: [0.24, 0.22, -0.04], palm: up, fingers: open}}
      - {time: 1.3, left_hand: {at: [0.18, 0.12, 0.02], palm: back, fingers: relaxed}}
  come_over_here:
    labels: [come]
    description: The right arm reaches far out, and swings someone over to the chest.
    stroke: 0.6
    keys:
      - {time: 0, right_hand: {at: [0.14, 0.45, 0.04], palm: forward, fingers: open}, look: far right, lean: right}
      - {time: 0.6, right_hand: {at: [0.18, 0.12, 0.04], palm: back}, look: slightly right, lean: slightly left}
      - {time: 1.1, right_hand: [0.2, 0.34, 0.06], look: right}
      - {time: 1.6, right_hand: chest, look: ahead, lean: left}
  give_to_the_side:
    labels: [give]
    description: Both hands pass a present to someone at its side.
    stroke: 0.7
    keys:
      - {time: 0, both_hands: {at: [0.16, 0.08, -0.1], palm: up, fingers: relaxed}, look: down, lean: upright}
      - {time: 0.7, right_hand: {at: [0.25, 0.33, -0.06], fingers: open}, left_hand: {at: [0.28, -0.03, -0.06], fingers: open}, look: right, lean: forward right}
      - {time: 1.3, right_hand: [0.25, 0.35, -0.05], left_hand: [0.28, -0.04, -0.05], look: right slightly down}
  give_from_pocket:
    labels: [give]
    description: It takes something from its pocket, and holds it out on its palm.
    stroke: 0.8
    keys:
      - {time: 0, right_hand: {at: hip, fingers: closed}, look: down right, lean: upright}
      - {time: 0.35, right_hand: {at: [0.16, 0.2, -0.14], palm: up, fingers: closed}}
      - {time: 0.8, right_hand: {at: [0.28, 0.3, -0.04], fingers: open}, look: slightly right, lean: forward}
      - {time: 1.3, right_hand: [0.28, 0.31, -0.03], look: slightly right slightly down}
  give_stoop:
    labels: [give]
    description: It stoops, and holds a gift out low to someone small.
    stroke: 0.55
    keys:
      - {time: 0, right_hand: {at: [0.17, 0.12, -0.08], palm: up, fingers: closed}, look: slightly down}
      - {time: 0.55, right_hand: {at: [0.24, 0.32, -0.14], fingers: open}, lean: forward right, look: down right}
      - {time: 1.1, right_hand: [0.24, 0.33, -0.15]}
  take_accept:
    labels: [take]
    description: An open palm waits, closes on what it is given, and brings it in.
    stroke: 0.65
    keys:
      - {time: 0, right_hand: {at: [0.22, 0.26, -0.1], palm: up, fingers: open}, look: right}
      - {time: 0.35, right_hand: {at: [0.27, 0.33, -0.06], fingers: open}, lean: forward right}
      - {time: 0.65, right_hand: {at: [0.27, 0.32, -0.08], fingers: closed}, look: right}
      - {time: 1.25, right_hand: {at: chest, fingers: closed}, lean: slightly back, look: down}
      - {time: 1.45, right_hand: chest}
  take_from_the_side:
    labels: [take]
    description: Both hands fetch something from the side, and hold it close.
    stroke: 0.4
    keys:
      - {time: 0, right_hand: {at: [0.22, 0.38, -0.04], palm: in, fingers: open}, left_hand: {at: [0.27, -0.02, -0.04], palm: in, fingers: open}, look: right, lean: forward right}
      - {time: 0.4, right_hand: {at: [0.24, 0.3, -0.05], fingers: closed}, left_hand: {at: [0.27, -0.03, -0.05], fingers: closed}}
      - {time: 1.05, both_hands: [0.16, 0.07, -0.1], lean: slightly back, look: down}
      - {time: 1.35, both_hands: [0.16, 0.07, -0.1]}
  take_pocket:
    labels: [take]
    description: It takes something from the air beside it, and slips it into its pocket.
    stroke: 0.35
    keys:
      - {time: 0, right_hand: {at: [0.24, 0.36, 0], palm: in, fingers: open}, look: right, lean: right}
      - {time: 0.35, right_hand: {at: [0.24, 0.37, 0], fingers: closed}}
      - {time: 0.85, right_hand: [0.18, 0.14, -0.08], look: slightly down, lean: upright}
      - {time: 1.35, right_hand: {at: hip, fingers: closed}, look: down right}
  take_left_hand:
    labels: [take]
    description: The left hand reaches out, closes, and draws something to the chest.
    stroke: 0.65
    keys:
      - {time: 0, left_hand: {at: [0.2, 0.28, -0.04], palm: in, fingers: open}, look: left}
      - {time: 0.35, left_hand: {at: [0.18, 0.42, -0.02], fingers: open}, lean: left}
      - {time: 0.65, left_hand: {at: [0.18, 0.41, -0.02], fingers: closed}, look: left}
      - {time: 1.3, left_hand: {at: chest, fingers: closed}, look: down, lean: slightly right}
  take_scoop:
    labels: [take]
    description: The right hand reaches out to the side, closes, and brings something in.
    stroke: 0.4
    keys:
      - {time: 0, right_hand: {at: [0.18, 0.22, -0.1], palm: in, fingers: open}, look: right}
      - {time: 0.4, right_hand: [0.2, 0.38, -0.08], lean: slightly right}
      - {time: 0.6, right_hand: {at: [0.2, 0.38, -0.08], fingers: closed}}
      - {time: 1.15, right_hand: [0.17, 0.1, -0.08], look: slightly down, lean: upright}
  eat_gobble:
    labels: [eat]
    description: One hand after the other stuffs food into the mouth.
    stroke: 0.5
    keys:
      - {time: 0, both_hands: {at: [0.24, 0.22, -0.12], palm: in, fingers: closed}, look: down, lean: slightly forward}
      - {time: 0.5, right_hand: [0.18, 0.05, 0.09], left_hand: [0.22, 0.24, -0.14], look: ahead}
      - {time: 0.65, right_hand: [0.18, 0.06, 0.09], left_hand: [0.22, 0.24, -0.13]}
      - {time: 1.25, left_hand: [0.18, 0.05, 0.09], right_hand: [0.22, 0.24, -0.14], look: slightly down}
      - {time: 1.4, left_hand: [0.18, 0.06, 0.09], right_hand: [0.22, 0.24, -0.13]}
      - {time: 2, right_hand: [0.18, 0.05, 0.09], left_hand: [0.22, 0.24, -0.14], look: ahead}
  eat_sandwich:
    labels: [eat]
    description: Both hands lift a sandwich from the plate for two big bites.
    stroke: 0.55
    keys:
      - {time: 0, both_hands: {at: [0.24, 0.08, -0.14], palm: in, fingers: relaxed}, look: down, lean: upright}
      - {time: 0.55, both_hands: {at: [0.19, 0.06, 0.09], fingers: closed}, look: slightly up, lean: slightly forward}
      - {time: 1, both_hands: [0.27, 0.11, -0.15], look: slightly down}
      - {time: 1.45, both_hands: [0.19, 0.06, 0.09], look: slightly up}
      - {time: 1.9, both_hands: [0.26, 0.11, -0.15], look: slightly down}
  eat_morsels:
    labels: [eat]
    description: The left hand pops two morsels into the mouth, and the right rests on the belly.
    stroke: 0.55
    keys:
      - {time: 0, left_hand: {at: [0.24, 0.22, -0.12], palm: down, fingers: open}, right_hand: {at: belly, fingers: open}, look: down left}
      - {time: 0.55, left_hand: {at: mouth, fingers: closed}, look: slightly up}
      - {time: 1.05, left_hand: {at: [0.24, 0.18, -0.08], fingers: relaxed}, look: slightly down}
      - {time: 1.55, left_hand: {at: mouth, fingers: closed}, look: slightly up}
      - {time: 1.75, left_hand: mouth, look: ahead}
  run_dash:
    labels: [run]
    description: It dives forward, and its fists swing from the hip to the face.
    stroke: 0.5
    keys:
      - {time: 0, right_hand: {at: [0.19, 0.16, 0.06], palm: in, fingers: closed}, left_hand: {at: [-0.04, 0.22, -0.19], palm: in, fingers: closed}, lean: forward, look: ahead}
      - {time: 0.5, left_hand: [0.19, 0.16, 0.06], right_hand: [-0.04, 0.22, -0.19], lean: far forward, look: up}
      - {time: 1, right_hand: [0.19, 0.16, 0.06], left_hand: [-0.04, 0.22, -0.19]}
      - {time: 1.5, left_hand: [0.19, 0.16, 0.06], right_hand: [-0.04, 0.22, -0.19], lean: far forward}
  run_blades:
    labels: [run]
    description: Flat hands slice the air like those of an athlete.
    stroke: 0.52
    keys:
      - {time: 0, left_hand: {at: [0.2, 0.18, 0.13], palm: in, fingers: open}, right_hand: {at: [0.02, 0.24, -0.2], palm: in, fingers: open}, lean: forward}
      - {time: 0.52, right_hand: [0.2, 0.18, 0.13], left_hand: [0.02, 0.24, -0.2], lean: far forward slightly left, look: slightly up}
      - {time: 1.04, left_hand: [0.2, 0.18, 0.13], right_hand: [0.02, 0.24, -0.2], lean: far forward slightly right}
      - {time: 1.56, right_hand: [0.2, 0.18, 0.13], left_hand: [0.02, 0.24, -0.2], lean: far forward slightly left}
  run_scamper:
    labels: [run]
    description: High fists pump in short strokes, and the body rocks with them.
    stroke: 0.37
    keys:
      - {time: 0, right_hand: {at: [0.2, 0.12, 0.08], palm: in, fingers: closed}, left_hand: {at: [0.17, 0.2, -0.1], palm: in, fingers: closed}, lean: forward right}
      - {time: 0.37, left_hand: [0.2, 0.12, 0.08], right_hand: [0.17, 0.2, -0.1], lean: forward left, look: slightly up}
      - {time: 0.75, right_hand: [0.2, 0.12, 0.08], left_hand: [0.17, 0.2, -0.1], lean: forward right}
      - {time: 1.13, left_hand: [0.2, 0.12, 0.08], right_hand: [0.17, 0.2, -0.1], lean: forward left}
      - {time: 1.5, right_hand: [0.2, 0.12, 0.08], left_hand: [0.17, 0.2, -0.1], lean: forward right}
  run_elbows_out:
    labels: [run]
    description: It charges along, with its elbows wide and its fists crossing in front.
    stroke: 0.5
    keys:
      - {time: 0, left_hand: {at: [0.21, 0.06, -0.02], palm: back, fingers: closed}, right_hand: {at: [0.02, 0.28, -0.19], palm: in, fingers: closed}, lean: forward right, look: ahead}
      - {time: 0.5, right_hand: {at: [0.21, 0.06, -0.02], palm: back}, left_hand: {at: [0.02, 0.28, -0.19], palm: in}, lean: far forward left, look: slightly up}
      - {time: 1, left_hand: {at: [0.21, 0.06, -0.02], palm: back}, right_hand: {at: [0.02, 0.28, -0.19], palm: in}, lean: far forward right}
      - {time: 1.5, right_hand: {at: [0.21, 0.06, -0.02], palm: back}, left_hand: {at: [0.02, 0.28, -0.19], palm: in}, lean: forward left}
  walk_stride:
    labels: [walk]
    description: Long arms swing in easy, even strides.
    stroke: 0.65
    keys:
      - {time: 0, right_hand: {at: [0.28, 0.18, -0.15], palm: in, fingers: relaxed}, left_hand: {at: [-0.04, 0.23, -0.3], palm: in, fingers: relaxed}, lean: slightly right}
      - {time: 0.65, left_hand: [0.28, 0.18, -0.15], right_hand: [-0.04, 0.23, -0.3], lean: slightly left}
      - {time: 1.3, right_hand: [0.28, 0.18, -0.15], left_hand: [-0.04, 0.23, -0.3], lean: slightly right}
      - {time: 1.9, left_hand: [0.25, 0.18, -0.18], right_hand: [-0.02, 0.23, -0.3], lean: slightly left}
  walk_plod:
    labels: [walk]
    description: It plods along, with its body rolling over each swing of the arms.
    stroke: 0.75
    keys:
      - {time: 0, left_hand: {at: [0.2, 0.27, -0.18], palm: in, fingers: closed}, right_hand: {at: [0, 0.27, -0.28], palm: in, fingers: closed}, lean: slightly forward right, look: slightly down}
      - {time: 0.75, right_hand: [0.2, 0.27, -0.18], left_hand: [0, 0.27, -0.28], lean: slightly forward left}
      - {time: 1.5, left_hand: [0.2, 0.27, -0.18], right_hand: [0, 0.27, -0.28], lean: slightly forward right}
      - {time: 2.2, right_hand: [0.2, 0.27, -0.18], left_hand: [0, 0.27, -0.28], lean: slightly forward left}
  walk_saunter:
    labels: [walk]
    description: It saunters along with swinging arms, and takes in the view.
    stroke: 0.7
    keys:
      - {time: 0, left_hand: {at: [0.22, 0.16, -0.18], palm: in, fingers: relaxed}, right_hand: {at: [-0.08, 0.26, -0.28], palm: in, fingers: relaxed}, look: left, lean: slightly back left}
      - {time: 0.7, right_hand: [0.22, 0.16, -0.18], left_hand: [-0.08, 0.26, -0.28], look: slightly up, lean: slightly back right}
      - {time: 1.4, left_hand: [0.22, 0.16, -0.18], right_hand: [-0.08, 0.26, -0.28], look: right, lean: slightly back left}
      - {time: 2, right_hand: [0.16, 0.18, -0.24], left_hand: [-0.02, 0.24, -0.3], lean: upright, look: ahead}
  walk_hike:
    labels: [walk]
    description: One hand holds the strap of a pack, while the other arm swings.
    stroke: 0.6
    keys:
      - {time: 0, left_hand: {at: [0.15, 0.12, -0.02], palm: back, fingers: closed}, right_hand: {at: [-0.1, 0.22, -0.28], palm: in, fingers: relaxed}, lean: slightly forward slightly left}
      - {time: 0.6, right_hand: [0.24, 0.2, -0.19], lean: slightly forward slightly right}
      - {time: 1.2, right_hand: [-0.1, 0.22, -0.28], lean: slightly forward slightly left}
      - {time: 1.8, right_hand: [0.22, 0.2, -0.21], lean: slightly forward slightly right}
  walk_jaunty:
    labels: [walk]
    description: Bent arms swing at the waist, and the head bobs with each step.
    stroke: 0.55
    keys:
      - {time: 0, left_hand: {at: [0.25, 0.12, -0.07], palm: in, fingers: relaxed}, right_hand: {at: [0, 0.22, -0.26], palm: in, fingers: relaxed}, lean: left}
      - {time: 0.28, look: slightly down}
      - {time: 0.55, right_hand: [0.25, 0.12, -0.07], left_hand: [0, 0.22, -0.26], lean: right, look: slightly up}
      - {time: 0.83, look: slightly down}
      - {time: 1.1, left_hand: [0.25, 0.12, -0.07], right_hand: [0, 0.22, -0.26], lean: left, look: slightly up}
      - {time: 1.38, look: slightly down}
      - {time: 1.65, right_hand: [0.25, 0.12, -0.07], left_hand: [0, 0.22, -0.26], lean: right, look: ahead}
  think_temple:
    labels: [think]
    description: A hand taps the temple, while the eyes search upwards.
    stroke: 0.45
    keys:
      - {time: 0, right_hand: {at: [0.16, 0.24, 0.12], palm: in, fingers: relaxed}, left_hand: {at: hip, fingers: closed}, look: ahead, lean: upright}
      - {time: 0.45, right_hand: [0.1, 0.15, 0.2], look: slightly left up}
      - {time: 0.7, right_hand: [0.11, 0.21, 0.19]}
      - {time: 0.95, right_hand: [0.1, 0.15, 0.2]}
      - {time: 1.5, right_hand: [0.1, 0.15, 0.2], look: left up, lean: slightly left}
  think_ponder:
    labels: [think]
    description: It props an elbow on its other arm, and rests its chin on its fist.
    stroke: 0.55
    keys:
      - {time: 0, left_hand: {at: [0.2, 0.12, -0.04], palm: back, fingers: closed}, right_hand: {at: [0.18, 0.12, -0.18], palm: up, fingers: relaxed}, look: ahead, lean: upright}
      - {time: 0.55, left_hand: {at: chin, fingers: closed}, right_hand: [0.18, -0.01, -0.14], look: slightly right up, lean: slightly right}
      - {time: 1.5, left_hand: chin, look: right up, lean: right}
  think_both_temples:
    labels: [think]
    description: Both hands come to the temples, and it concentrates.
    stroke: 0.55
    keys:
      - {time: 0, both_hands: {at: [0.18, 0.22, 0.06], palm: in, fingers: relaxed}, look: ahead, lean: upright}
      - {time: 0.55, both_hands: [0.11, 0.15, 0.18], look: slightly down, lean: slightly forward}
      - {time: 1.05, look: slightly left slightly up}
      - {time: 1.6, both_hands: [0.11, 0.15, 0.18], look: slightly right up, lean: upright}
  think_stroke_chin:
    labels: [think]
    description: With a fist on its hip, it strokes its chin and gazes up.
    stroke: 0.45
    keys:
      - {time: 0, left_hand: {at: [0.2, 0.1, -0.04], palm: back, fingers: relaxed}, right_hand: {at: hip, fingers: closed, elbow: out}, look: ahead, lean: upright}
      - {time: 0.45, left_hand: chin, look: slightly left slightly up}
      - {time: 0.8, left_hand: {at: [0.18, 0.05, -0.03], fingers: closed}}
      - {time: 1.15, left_hand: {at: chin, fingers: relaxed}}
      - {time: 1.55, left_hand: {at: [0.18, 0.05, -0.03], fingers: closed}, look: left up, lean: slightly back}
  big_spread_high:
    labels: [big]
    description: The arms open from the chest into a huge, high span.
    stroke: 0.7
    keys:
      - {time: 0, both_hands: {at: [0.22, 0.08, -0.04], palm: in, fingers: open}, lean: slightly forward, look: ahead}
      - {time: 0.7, both_hands: [0.1, 0.42, 0.16], lean: back, look: up}
      - {time: 1.3, both_hands: [0.08, 0.43, 0.17], look: slightly up}
  big_in_stages:
    labels: [big]
    description: The hands show a size, and then a far greater one.
    stroke: 0.4
    keys:
      - {time: 0, both_hands: {at: [0.24, 0.1, -0.06], palm: in, fingers: open}, look: slightly down, lean: upright}
      - {time: 0.4, both_hands: [0.24, 0.25, -0.03]}
      - {time: 0.65, both_hands: [0.24, 0.23, -0.04]}
      - {time: 1.15, both_hands: [0.14, 0.44, 0.04], lean: back, look: up}
      - {time: 1.5, both_hands: [0.14, 0.44, 0.04]}
  big_armful:
    labels: [big]
    description: The arms can hardly reach round something enormous.
    stroke: 0.7
    keys:
      - {time: 0, both_hands: {at: [0.2, 0.14, -0.2], palm: in, fingers: open}, look: down, lean: slightly forward}
      - {time: 0.7, both_hands: {at: [0.18, 0.38, -0.08], elbow: out}, look: up, lean: back}
      - {time: 1.1, look: up left}
      - {time: 1.6, both_hands: {at: [0.2, 0.37, -0.04], elbow: out}, look: up right}
  big_jaws_apart:
    labels: [big]
    description: One hand rises and the other sinks, to show a great size between them.
    stroke: 0.7
    keys:
      - {time: 0, right_hand: {at: [0.24, 0.12, 0.02], palm: down, fingers: open}, left_hand: {at: [0.24, 0.12, -0.1], palm: up, fingers: open}, look: slightly down, lean: upright}
      - {time: 0.7, right_hand: [0.16, 0.32, 0.26], left_hand: [0.18, 0.32, -0.22], look: up right, lean: back slightly left}
      - {time: 1.3, right_hand: [0.15, 0.33, 0.27], left_hand: [0.17, 0.33, -0.23], look: slightly up}
  small_sandwich:
    labels: [small]
    description: One palm sinks until it almost meets the other, and it peers into the gap.
    stroke: 0.65
    keys:
      - {time: 0, right_hand: {at: [0.23, 0.08, 0.12], palm: down, fingers: open}, left_hand: {at: [0.23, 0.05, -0.13], palm: up, fingers: open}, look: ahead, lean: upright}
      - {time: 0.65, right_hand: [0.24, 0.03, -0.02], left_hand: [0.24, 0.03, -0.11], look: down, lean: forward}
      - {time: 1.3, right_hand: [0.24, 0.03, -0.02], lean: far forward, look: slightly down}
  small_at_its_side:
    labels: [small]
    description: It stoops to one side, and shows something tiny between its hands.
    stroke: 0.6
    keys:
      - {time: 0, right_hand: {at: [0.2, 0.36, -0.04], palm: in, fingers: open}, left_hand: {at: [0.24, 0.08, -0.06], palm: in, fingers: open}, look: slightly right, lean: upright}
      - {time: 0.6, right_hand: {at: [0.24, 0.16, -0.07], fingers: relaxed}, left_hand: {at: [0.25, -0.04, -0.07], fingers: relaxed}, look: right down, lean: forward right}
      - {time: 1.3, right_hand: [0.24, 0.15, -0.07], left_hand: [0.25, -0.04, -0.07], lean: forward far right}
  small_shrink:
    labels: [small]
    description: The hands close in from far apart, and it hunches behind them.
    stroke: 0.7
    keys:
      - {time: 0, both_hands: {at: [0.2, 0.32, 0.08], palm: in, fingers: open}, lean: slightly back, look: ahead}
      - {time: 0.7, both_hands: {at: [0.2, 0.06, 0.06], fingers: relaxed}, lean: forward, look: slightly down}
      - {time: 1.3, both_hands: {at: [0.19, 0.05, 0.05], fingers: closed}, lean: far forward, look: ahead}
  small_low:
    labels: [small]
    description: It stoops, and holds one palm just above the ground.
    stroke: 0.6
    keys:
      - {time: 0, left_hand: {at: [0.2, 0.26, -0.04], palm: down, fingers: open}, look: left}
      - {time: 0.6, left_hand: [0.18, 0.28, -0.24], look: far down left, lean: far forward left}
      - {time: 1.15, left_hand: [0.18, 0.28, -0.25]}
  sleep_left_pillow:
    labels: [sleep]
    description: It lays its left cheek on its hands, and breathes slowly.
    stroke: 0.8
    keys:
      - {time: 0, both_hands: {at: [0.2, 0.06, 0], palm: in, fingers: open}, look: ahead, lean: upright}
      - {time: 0.8, left_hand: [0.11, 0.17, 0.08], right_hand: [0.17, -0.05, 0.04], look: slightly left down, lean: far left}
      - {time: 1.4, lean: far left slightly back}
      - {time: 2, left_hand: [0.11, 0.17, 0.08], right_hand: [0.17, -0.05, 0.04], look: slightly left far down, lean: far left slightly forward}
  sleep_on_arms:
    labels: [sleep]
    description: It folds its arms, and its head sinks onto them.
    stroke: 0.8
    keys:
      - {time: 0, right_hand: {at: [0.21, 0.1, 0.02], palm: down, fingers: relaxed}, left_hand: {at: [0.22, 0.1, -0.08], palm: down, fingers: relaxed}, look: ahead, lean: upright}
      - {time: 0.8, right_hand: [0.19, 0.02, 0], left_hand: [0.22, 0.02, -0.09], look: far down slightly right, lean: far forward right}
      - {time: 1.4, lean: forward right}
      - {time: 2, right_hand: [0.19, 0.02, 0], lean: far forward right}
  sleep_on_one_hand_mirrored:
    variant_of: sleep_on_one_hand
    mirror: true
    description: The head keels over onto the other hand.
  sleep_on_one_hand:
    labels: [sleep]
    description: The head keels over onto one hand, and stays there.
    stroke: 0.8
    keys:
      - {time: 0, right_hand: {at: [0.16, 0.2, 0.02], palm: in, fingers: open}, left_hand: {at: belly, fingers: relaxed}, look: ahead, lean: upright}
      - {time: 0.8, right_hand: cheek, look: far down slightly right, lean: far right}
      - {time: 1.4, lean: far right slightly back}
      - {time: 2, right_hand: cheek, lean: far right forward}
  listen_lean_in:
    labels: [listen]
    description: With a fist on its hip, it leans far over to put an ear to the sound.
    stroke: 0.6
    keys:
      - {time: 0, right_hand: {at: [0.12, 0.26, 0.08], palm: forward, fingers: open}, left_hand: {at: hip, fingers: closed, elbow: out}, look: ahead, lean: upright}
      - {time: 0.6, right_hand: ear, look: left, lean: far right forward}
      - {time: 1.4, right_hand: ear, look: left slightly up, lean: far right forward}
  listen_hush:
    labels: [listen]
    description: One hand asks for quiet, while the other cups an ear.
    stroke: 0.55
    keys:
      - {time: 0, left_hand: {at: [0.12, 0.26, 0.06], palm: forward, fingers: open}, right_hand: {at: [0.18, 0.22, -0.12], palm: down, fingers: open}, look: ahead, lean: upright}
      - {time: 0.55, left_hand: ear, right_hand: [0.18, 0.38, -0.06], look: slightly right, lean: left}
      - {time: 1.4, left_hand: ear, right_hand: [0.18, 0.39, -0.09], look: right slightly up, lean: far left}
  listen_each_side:
    labels: [listen]
    description: It cups one ear, and then the other.
    stroke: 0.45
    keys:
      - {time: 0, right_hand: {at: [0.12, 0.26, 0.08], palm: forward, fingers: open}, left_hand: {at: [0.16, 0.24, -0.1], palm: forward, fingers: open}, look: ahead, lean: upright}
      - {time: 0.45, right_hand: ear, lean: right, look: slightly left}
      - {time: 0.8, right_hand: ear, left_hand: [0.16, 0.24, -0.06], lean: right}
      - {time: 1.5, left_hand: ear, right_hand: [0.16, 0.24, -0.08], lean: left, look: slightly right}
      - {time: 1.8, left_hand: ear}
