# Gestures for feelings and states of mind.
format: 1
motions:
  happy_sway:
    labels: [happy]
    description: With its open hands raised, it sways from side to side.
    stroke: 0.5
    keys:
      - {time: 0, both_hands: {at: [0.18, 0.18, -0.02], palm: forward, fingers: relaxed}, look: ahead, lean: upright}
      - {time: 0.5, both_hands: {at: [0.1, 0.33, 0.19], fingers: open}, lean: right, look: slightly up}
      - {time: 1.05, lean: left}
      - {time: 1.6, both_hands: [0.1, 0.34, 0.2], lean: right, look: up}
  happy_clasp:
    labels: [happy]
    description: It clasps its hands under its lifted face, and rocks.
    stroke: 0.45
    keys:
      - {time: 0, both_hands: {at: [0.18, 0.2, -0.08], fingers: open}}
      - {time: 0.45, both_hands: {at: [0.2, 0.06, 0], palm: in, fingers: closed}, look: up, lean: left}
      - {time: 1.15, lean: right}
  happy_swing:
    labels: [happy]
    description: The open arms swing like those of a skipping child.
    stroke: 0.55
    keys:
      - {time: 0, both_hands: {at: [0.12, 0.28, -0.2], palm: forward, fingers: open}, look: ahead, lean: upright}
      - {time: 0.55, right_hand: [0.1, 0.42, 0.14], left_hand: [0.1, 0.4, -0.16], lean: left, look: up slightly right}
      - {time: 1.15, left_hand: [0.1, 0.42, 0.14], right_hand: [0.1, 0.4, -0.16], lean: right, look: up slightly left}
      - {time: 1.62, both_hands: [0.1, 0.42, 0], lean: upright, look: slightly up}
  sad_head_in_hand:
    labels: [sad]
    description: The bowed head sinks into one hand, and the other arm hangs.
    stroke: 0.8
    keys:
      - {time: 0, right_hand: {at: [0.2, 0.14, 0], palm: back, fingers: relaxed}, look: ahead, lean: upright}
      - {time: 0.8, right_hand: cheek, look: far down, lean: forward slightly right}
      - {time: 1.8, right_hand: cheek, look: far down slightly right, lean: far forward right}
  sad_long_face:
    labels: [sad]
    description: Both hands draw the face down, and the whole body droops after them.
    stroke: 0.8
    keys:
      - {time: 0, both_hands: {at: [0.19, 0.13, 0.1], palm: back, fingers: open}, look: ahead, lean: upright}
      - {time: 0.8, both_hands: {at: [0.18, 0.12, -0.12], fingers: relaxed}, look: far down, lean: forward}
      - {time: 1.8, both_hands: [0.13, 0.13, -0.28], look: far down slightly left, lean: far forward}
  sad_forlorn:
    labels: [sad]
    description: With its hands limp in front, it hangs its head and slowly shakes it.
    stroke: 0.7
    keys:
      - {time: 0, both_hands: {at: [0.18, 0.1, -0.14], palm: back, fingers: relaxed}, look: slightly up, lean: upright}
      - {time: 0.7, both_hands: [0.15, 0.07, -0.22], look: far down, lean: forward}
      - {time: 1.3, look: far down slightly left}
      - {time: 1.9, look: far down slightly right, lean: far forward, both_hands: [0.15, 0.07, -0.23]}
  laugh_point:
    labels: [laugh]
    description: It points at the joke and holds its belly, shaking with laughter.
    stroke: 0.45
    keys:
      - {time: 0, right_hand: {at: [0.22, 0.24, -0.06], palm: down, fingers: relaxed}, left_hand: {at: belly, fingers: open}}
      - {time: 0.45, right_hand: {at: [0.25, 0.34, 0.04], fingers: open}, look: far up, lean: back}
      - {time: 0.8, lean: slightly forward, look: slightly right, right_hand: [0.25, 0.34, 0]}
      - {time: 1.15, lean: back, look: far up, right_hand: [0.25, 0.34, 0.05]}
      - {time: 1.5, lean: slightly forward, look: slightly right, right_hand: [0.25, 0.34, 0]}
  laugh_both_hands:
    labels: [laugh]
    description: Both hands cover a laugh that throws the head back.
    stroke: 0.45
    keys:
      - {time: 0, both_hands: {at: [0.2, 0.1, -0.02], palm: back, fingers: open}, look: slightly down}
      - {time: 0.45, both_hands: [0.18, 0.07, 0.06], look: far up, lean: back}
      - {time: 0.8, look: ahead, lean: slightly forward}
      - {time: 1.15, look: far up, lean: back}
      - {time: 1.5, both_hands: [0.18, 0.07, 0.05], look: slightly up, lean: upright}
  laugh_hearty:
    labels: [laugh]
    description: With its hands on its sides, it rocks with a great laugh.
    stroke: 0.5
    keys:
      - {time: 0, both_hands: {at: [0.14, 0.16, -0.12], palm: back, fingers: open}, lean: slightly forward, look: ahead}
      - {time: 0.5, lean: far back, look: far up}
      - {time: 0.8, lean: slightly back, look: slightly up}
      - {time: 1.1, lean: far back, look: far up}
      - {time: 1.6, lean: forward, look: ahead}
      - {time: 2.05, both_hands: [0.14, 0.16, -0.12], lean: back, look: far up}
  cry_tears:
    labels: [cry]
    description: Both hands trace tears down the cheeks, twice.
    stroke: 0.5
    keys:
      - {time: 0, both_hands: {at: eye, fingers: relaxed}, look: slightly down, lean: upright}
      - {time: 0.5, both_hands: [0.17, 0.11, 0.01], look: down, lean: slightly forward}
      - {time: 0.95, both_hands: eye, look: slightly down}
      - {time: 1.5, both_hands: [0.17, 0.11, 0], look: far down, lean: forward}
  cry_wail:
    labels: [cry]
    description: It throws back its head and bawls, with its fists at its eyes.
    stroke: 0.5
    keys:
      - {time: 0, both_hands: {at: [0.19, 0.12, 0.06], palm: back, fingers: closed}, look: down, lean: upright}
      - {time: 0.5, both_hands: {at: eye, elbow: out}, look: far up, lean: back}
      - {time: 0.9, look: up slightly left, lean: back left}
      - {time: 1.4, both_hands: {at: eye, elbow: out}, look: up slightly right, lean: back right}
  cry_into_arm:
    labels: [cry]
    description: It sobs into its left hand, with the other on its chest.
    stroke: 0.5
    keys:
      - {time: 0, left_hand: {at: [0.2, 0.12, 0.06], palm: back, fingers: relaxed}, right_hand: {at: [0.18, 0.1, -0.12], palm: back, fingers: relaxed}, look: ahead, lean: upright}
      - {time: 0.5, left_hand: eye, right_hand: [0.16, 0.06, -0.12], look: down, lean: forward}
      - {time: 0.8, lean: slightly forward, look: slightly down}
      - {time: 1.1, lean: forward, look: down}
      - {time: 1.4, lean: slightly forward, look: slightly down}
      - {time: 1.7, left_hand: eye, lean: forward, look: down}
  proud_lapels:
    labels: [proud]
    description: It grips its lapels, swells its chest, and looks about with its nose up.
    stroke: 0.55
    keys:
      - {time: 0, both_hands: {at: [0.18, 0.12, -0.1], palm: back, fingers: closed}, look: ahead, lean: upright}
      - {time: 0.55, both_hands: {at: [0.14, 0.12, -0.04], elbow: out down}, lean: far back, look: up}
      - {time: 1, look: up left}
      - {time: 1.55, both_hands: {at: [0.14, 0.12, -0.04], elbow: out down}, look: up right}
  love_heart_out:
    labels: [love]
    description: Both hands press the heart, and open to the one it loves.
    stroke: 0.35
    keys:
      - {time: 0, both_hands: {at: [0.2, 0.14, -0.04], palm: back, fingers: open}}
      - {time: 0.35, both_hands: [0.16, 0.08, -0.04], look: slightly down, lean: slightly right}
      - {time: 0.7, both_hands: [0.16, 0.08, -0.04]}
      - {time: 1.3, both_hands: {at: [0.24, 0.26, -0.02], palm: up}, look: slightly up, lean: forward left}
      - {time: 1.7, both_hands: [0.24, 0.28, -0.02]}
  love_hold_dear:
    labels: [love]
    description: It holds its heart with one hand, and sways towards what it loves.
    stroke: 0.5
    keys:
      - {time: 0, left_hand: {at: [0.2, 0.14, -0.08], fingers: open}, right_hand: {at: [0.18, 0.18, -0.12], fingers: relaxed}}
      - {time: 0.5, left_hand: chest, right_hand: {at: [0.2, 0.34, -0.04], palm: up, fingers: open}, lean: right, look: right}
      - {time: 1.15, lean: slightly right, look: slightly up}
  angry_fuming:
    labels: [angry]
    description: It raises two shaking fists, and then jams them on its hips to glare.
    stroke: 0.48
    keys:
      - {time: 0, both_hands: {at: [0.18, 0.2, -0.06], palm: back, fingers: closed}, look: slightly down}
      - {time: 0.48, both_hands: [0.18, 0.22, 0.1], lean: forward, look: ahead}
      - {time: 0.73, both_hands: [0.21, 0.22, 0.03]}
      - {time: 0.98, both_hands: [0.18, 0.22, 0.1]}
      - {time: 1.58, both_hands: {at: hip, elbow: out}, lean: far forward, look: slightly up}
      - {time: 1.83, both_hands: {at: hip, elbow: out}}
  tired_droop:
    labels: [tired]
    description: It wipes its brow wearily, and sags with dangling arms.
    stroke: 0.5
    keys:
      - {time: 0, right_hand: {at: [0.18, 0.14, 0.16], palm: down, fingers: relaxed}, look: slightly up, lean: upright}
      - {time: 0.5, right_hand: forehead, lean: slightly back}
      - {time: 1.4, right_hand: [0.14, 0.18, -0.29], left_hand: {at: [0.14, 0.18, -0.29], fingers: relaxed}, lean: far forward right, look: down}
      - {time: 1.9, lean: far forward slightly left, look: far down}
  tired_yawn:
    labels: [tired]
    description: It covers a great yawn, and its head droops.
    stroke: 0.6
    keys:
      - {time: 0, right_hand: {at: [0.2, 0.12, -0.04], palm: back, fingers: open}, look: ahead, lean: upright}
      - {time: 0.6, right_hand: [0.17, 0.04, 0.1], look: far up, lean: far back}
      - {time: 1.1, right_hand: [0.17, 0.04, 0.1], look: far up, lean: far back}
      - {time: 1.9, right_hand: {at: [0.16, 0.16, -0.22], fingers: relaxed}, look: down, lean: forward}
  excited_fists:
    labels: [excited]
    description: Both fists quiver by its face, and it bounces.
    stroke: 0.38
    keys:
      - {time: 0, both_hands: {at: [0.2, 0.16, -0.06], palm: in, fingers: closed}, lean: slightly forward}
      - {time: 0.38, both_hands: [0.16, 0.21, 0.14], look: up, lean: slightly back}
      - {time: 0.74, both_hands: [0.2, 0.17, 0], look: ahead, lean: slightly forward}
      - {time: 1.1, both_hands: [0.16, 0.21, 0.14], look: up, lean: slightly back}
      - {time: 1.46, both_hands: [0.19, 0.18, 0.03], look: slightly up, lean: upright}
  excited_flap:
    labels: [excited]
    description: It flutters its raised hands, and can hardly keep still.
    stroke: 0.35
    keys:
      - {time: 0, both_hands: {at: [0.16, 0.22, 0.02], palm: forward, fingers: open}}
      - {time: 0.35, until: 1.45, times: 2, both_hands: {at: [0.13, 0.28, 0.15], shake: [0, 0.05, 0]}, look: up, lean: slightly right}
      - {time: 0.9, lean: left}
      - {time: 1.45, lean: right}
  excited_rub_hands:
    labels: [excited]
    description: It rubs its hands eagerly, and then they spring up.
    stroke: 0.2
    keys:
      - {time: 0, both_hands: {at: [0.21, 0.07, -0.05], palm: in, fingers: open}, lean: slightly forward, look: ahead}
      - {time: 0.2, until: 1.28, times: 2, both_hands: {at: [0.22, 0.05, -0.03], shake: [0.03, 0, 0], alternate: true}}
      - {time: 1.28, lean: forward, look: ahead}
      - {time: 1.78, both_hands: {at: [0.14, 0.26, 0.16], fingers: closed}, lean: back, look: up}
  worried_wring:
    labels: [worried]
    description: It wrings its hands, and glances from side to side.
    stroke: 0.25
    keys:
      - {time: 0, both_hands: {at: [0.19, 0.08, -0.08], palm: in, fingers: relaxed}, look: slightly down}
      - {time: 0.25, until: 1.65, times: 2, both_hands: {at: [0.19, 0.06, -0.06], shake: [0.02, 0, 0.02], alternate: true}, lean: slightly forward}
      - {time: 0.6, look: left slightly down}
      - {time: 1.2, look: right slightly down}
      - {time: 1.7, look: down}
  worried_hold_head:
    labels: [worried]
    description: It holds its cheeks, and rocks its head in dismay.
    stroke: 0.5
    keys:
      - {time: 0, both_hands: {at: [0.18, 0.18, 0], palm: in, fingers: open}, look: ahead, lean: upright}
      - {time: 0.5, both_hands: cheek, look: down, lean: slightly forward}
      - {time: 1, look: down slightly left, lean: slightly forward left}
      - {time: 1.6, both_hands: cheek, look: down slightly right, lean: slightly forward right}
  worried_bite_nails:
    labels: [worried]
    description: It bites its nails, clutches its belly, and looks about.
    stroke: 0.4
    keys:
      - {time: 0, right_hand: {at: [0.2, 0.1, -0.02], palm: back, fingers: closed}, left_hand: {at: belly, fingers: relaxed}, look: ahead, lean: upright}
      - {time: 0.4, right_hand: mouth, look: slightly down, lean: slightly forward}
      - {time: 0.85, look: slightly left slightly down}
      - {time: 1.3, look: right slightly down}
      - {time: 1.7, right_hand: mouth, look: slightly down, lean: forward}
  shy_turn_away:
    labels: [shy]
    description: It turns its face down behind one hand, and steals a glance.
    stroke: 0.6
    keys:
      - {time: 0, left_hand: {at: [0.18, 0.16, 0], palm: in, fingers: open}, right_hand: {at: [0.14, 0.12, -0.2], palm: back, fingers: relaxed}, look: ahead, lean: upright}
      - {time: 0.6, left_hand: cheek, look: right far down, lean: right}
      - {time: 1.1, look: right far down}
      - {time: 1.5, left_hand: cheek, look: slightly down, lean: right}
  shy_twist:
    labels: [shy]
    description: With its hands behind its back, it looks down and squirms.
    stroke: 0.6
    keys:
      - {time: 0, both_hands: {at: [0, 0.22, -0.28], palm: back, fingers: relaxed}, look: ahead, lean: upright}
      - {time: 0.6, both_hands: [-0.12, 0.14, -0.26], look: far down left, lean: left}
      - {time: 1.2, look: far down right, lean: right}
      - {time: 1.8, both_hands: [-0.12, 0.14, -0.26], look: down, lean: slightly left}
  shy_fidget:
    labels: [shy]
    description: It taps its fists together, with its face turned down and away.
    stroke: 0.5
    keys:
      - {time: 0, both_hands: {at: [0.2, 0.1, -0.08], palm: back, fingers: closed}, look: ahead, lean: upright}
      - {time: 0.5, both_hands: [0.19, 0.05, -0.08], look: far down right, lean: right}
      - {time: 0.8, both_hands: [0.19, 0.09, -0.08]}
      - {time: 1.1, both_hands: [0.19, 0.05, -0.08], look: far down right}
      - {time: 1.5, both_hands: [0.19, 0.06, -0.08], look: down, lean: slightly right}
  bored_prop_cheek:
    labels: [bored]
    description: It props its cheek on a fist, and drums with the other hand.
    stroke: 0.6
    keys:
      - {time: 0, right_hand: {at: [0.16, 0.18, 0.02], palm: in, fingers: closed}, left_hand: {at: [0.22, 0.12, -0.14], palm: down, fingers: open}, look: ahead, lean: upright}
      - {time: 0.6, right_hand: cheek, lean: far right, look: slightly up left, left_hand: {at: [0.22, 0.12, -0.15], fingers: relaxed}}
      - {time: 0.9, left_hand: {at: [0.22, 0.12, -0.11], fingers: open}}
      - {time: 1.2, left_hand: {at: [0.22, 0.12, -0.15], fingers: relaxed}}
      - {time: 1.5, left_hand: {at: [0.22, 0.12, -0.11], fingers: open}}
      - {time: 1.8, right_hand: cheek, left_hand: {at: [0.22, 0.12, -0.15], fingers: relaxed}, look: up left}
  bored_folded_arms:
    labels: [bored]
    description: It folds its arms, and its gaze wanders over the ceiling.
    stroke: 0.6
    keys:
      - {time: 0, right_hand: {at: [0.2, 0.12, -0.06], palm: back, fingers: relaxed}, left_hand: {at: [0.18, 0.14, -0.18], palm: back, fingers: relaxed}, look: ahead, lean: upright}
      - {time: 0.6, right_hand: [0.19, 0, -0.06], left_hand: [0.17, 0.01, -0.16], look: up left, lean: slightly back}
      - {time: 1.3, look: up right, lean: back right}
      - {time: 1.9, right_hand: [0.19, 0, -0.06], look: right slightly down, lean: right}
  bored_watch:
    labels: [bored]
    description: It checks its wrist, and rolls its head away with a sigh.
    stroke: 0.5
    keys:
      - {time: 0, left_hand: {at: [0.2, 0.14, -0.12], palm: down, fingers: closed}, right_hand: {at: hip, fingers: closed, elbow: out}, look: ahead, lean: upright}
      - {time: 0.5, left_hand: {at: [0.21, 0.03, -0.03], elbow: out}, look: down}
      - {time: 0.9, left_hand: {at: [0.21, 0.03, -0.03], elbow: out}, look: down, lean: upright}
      - {time: 1.4, look: far up right, lean: back}
      - {time: 2, left_hand: {at: rest, fingers: relaxed}, look: right, lean: right}
  disgust_hold_nose:
    labels: [disgust]
    description: It holds its nose, and fans the smell away.
    stroke: 0.5
    keys:
      - {time: 0, left_hand: {at: [0.2, 0.1, 0.02], palm: in, fingers: relaxed}, right_hand: {at: [0.22, 0.2, -0.02], palm: forward, fingers: open}, look: ahead, lean: upright}
      - {time: 0.5, left_hand: {at: nose, fingers: closed}, look: slightly left, lean: back left}
      - {time: 0.6, until: 1.5, times: 2, right_hand: {at: [0.23, 0.25, 0.08], shake: [0, 0.04, 0]}}
      - {time: 1.55, left_hand: nose, lean: back left}
  disgust_arms_length:
    labels: [disgust]
    description: It dangles something nasty at arm's length, and turns its face away.
    stroke: 0.6
    keys:
      - {time: 0, right_hand: {at: [0.24, 0.2, -0.04], palm: down, fingers: closed}, left_hand: {at: [0.18, 0.12, -0.06], palm: back, fingers: relaxed}, look: right down, lean: upright}
      - {time: 0.6, right_hand: [0.18, 0.42, 0.04], left_hand: mouth, look: left, lean: far left back}
      - {time: 1, right_hand: {at: [0.18, 0.42, 0.05], fingers: closed}}
      - {time: 1.4, right_hand: {at: [0.18, 0.42, 0.02], fingers: open}, left_hand: mouth, look: left slightly up}
  disgust_recoil:
    labels: [disgust]
    description: It recoils behind both palms, and turns its face away.
    stroke: 0.49
    keys:
      - {time: 0, both_hands: {at: [0.18, 0.16, -0.1], fingers: open}, look: right}
      - {time: 0.49, right_hand: {at: [0.2, 0.32, 0.04], palm: forward}, left_hand: {at: [0.24, 0.02, 0.02], palm: forward}, look: far left, lean: back left}
      - {time: 1.14, look: far left slightly down}
  relief_brow:
    labels: [relief]
    description: It wipes its brow, and flicks the hand away with a sigh.
    stroke: 0.5
    keys:
      - {time: 0, right_hand: {at: [0.19, 0.06, 0.19], palm: down, fingers: open}, look: slightly up, lean: slightly back}
      - {time: 0.5, right_hand: [0.12, 0.22, 0.22]}
      - {time: 1.35, right_hand: [0.14, 0.38, 0], look: ahead}
      - {time: 1.85, right_hand: {at: [0.12, 0.28, -0.22], fingers: relaxed}, look: slightly down, lean: slightly forward}
  relief_heart:
    labels: [relief]
    description: With a hand on its chest, it breathes in and lets it all go.
    stroke: 0.55
    keys:
      - {time: 0, right_hand: {at: [0.21, 0.12, -0.06], palm: back, fingers: open}, look: ahead, lean: upright}
      - {time: 0.55, right_hand: chest, look: far up, lean: far back}
      - {time: 1.3, right_hand: [0.16, 0.06, -0.09], look: down, lean: forward}
      - {time: 1.7, right_hand: [0.16, 0.06, -0.09], look: ahead, lean: slightly forward}
  relief_exhale:
    labels: [relief]
    description: Both hands rise with a breath, and sink as the body softens.
    stroke: 0.5
    keys:
      - {time: 0, both_hands: {at: [0.18, 0.1, -0.08], palm: back, fingers: open}, look: ahead, lean: upright}
      - {time: 0.5, both_hands: [0.16, 0.09, 0], look: far up, lean: back}
      - {time: 1.4, both_hands: {at: [0.18, 0.26, -0.22], palm: down}, look: slightly down, lean: slightly forward}
      - {time: 1.7, both_hands: {at: [0.16, 0.27, -0.24], fingers: relaxed}}
  win_punch_the_air:
    labels: [win]
    description: A fist punches the sky, twice.
    stroke: 0.59
    keys:
      - {time: 0, right_hand: {at: [0.16, 0.22, 0.02], palm: in, fingers: closed}, left_hand: {at: hip, fingers: closed, elbow: out}, lean: slightly forward, look: ahead}
      - {time: 0.59, right_hand: [0.07, 0.25, 0.32], look: up, lean: back left}
      - {time: 1.04, right_hand: [0.14, 0.25, 0.14]}
      - {time: 1.51, right_hand: [0.07, 0.25, 0.32], look: far up}
      - {time: 1.71, right_hand: [0.07, 0.25, 0.32]}
  win_champion:
    labels: [win]
    description: Both fists shoot up, and pump above the head.
    stroke: 0.6
    keys:
      - {time: 0, both_hands: {at: [0.16, 0.2, 0.02], palm: in, fingers: closed}, look: slightly down, lean: slightly forward}
      - {time: 0.6, both_hands: [0.06, 0.3, 0.29], look: far up, lean: back}
      - {time: 1.05, both_hands: [0.1, 0.29, 0.17]}
      - {time: 1.5, both_hands: [0.06, 0.3, 0.29]}
      - {time: 1.7, both_hands: [0.06, 0.3, 0.29]}
  win_trophy:
    labels: [win]
    description: It hoists a cup above its head, and shows it to both sides.
    stroke: 0.65
    keys:
      - {time: 0, both_hands: {at: [0.23, 0.1, 0], palm: in, fingers: closed}, look: slightly down, lean: upright}
      - {time: 0.65, both_hands: [0.15, 0.11, 0.31], look: up, lean: back}
      - {time: 1.15, lean: back right}
      - {time: 1.75, both_hands: [0.15, 0.11, 0.31], lean: back left}
  idea_light_up:
    labels: [idea]
    description: A hand springs up from the temple, and the head pops up with it.
    stroke: 0.65
    keys:
      - {time: 0, right_hand: {at: [0.12, 0.16, 0.16], palm: in, fingers: closed}, look: down, lean: slightly forward}
      - {time: 0.2, right_hand: {at: [0.12, 0.16, 0.16], fingers: closed}, look: down}
      - {time: 0.65, right_hand: {at: [0.09, 0.28, 0.29], palm: forward, fingers: open}, look: up, lean: back}
      - {time: 1.2, right_hand: [0.09, 0.28, 0.3]}
  idea_aha:
    labels: [idea]
    description: The hand leaves the chin, and shoots up beside the head.
    stroke: 0.75
    keys:
      - {time: 0, left_hand: {at: chin, fingers: closed}, right_hand: {at: hip, fingers: closed}, look: down slightly right, lean: forward}
      - {time: 0.2, left_hand: chin, look: down slightly right}
      - {time: 0.75, left_hand: {at: [0.12, 0.27, 0.24], palm: in, forearm: up}, look: up, lean: back}
      - {time: 1.3, left_hand: [0.12, 0.27, 0.25], look: slightly up}
  idea_burst:
    labels: [idea]
    description: Both fists burst open from the temples, as it straightens up.
    stroke: 0.7
    keys:
      - {time: 0, both_hands: {at: [0.12, 0.15, 0.17], palm: in, fingers: closed}, look: down, lean: forward}
      - {time: 0.2, both_hands: {at: [0.12, 0.15, 0.17], fingers: closed}}
      - {time: 0.7, both_hands: {at: [0.1, 0.3, 0.26], palm: forward, fingers: open}, look: up, lean: back}
      - {time: 1.2, both_hands: [0.1, 0.31, 0.26]}
  forget_forehead:
    labels: [forget]
    description: It slaps its forehead, and shakes its head at itself.
    stroke: 0.45
    keys:
      - {time: 0, right_hand: {at: [0.22, 0.24, 0.14], palm: back, fingers: open}, look: slightly up, lean: upright}
      - {time: 0.45, right_hand: {at: [0.16, 0.04, 0.23], elbow: out forward}, look: ahead, lean: back}
      - {time: 0.9, right_hand: {at: [0.19, 0.03, 0.2], elbow: out forward}, look: slightly down, lean: slightly forward}
      - {time: 1.35, right_hand: {at: [0.2, 0.03, 0.18], elbow: out forward}, look: down, lean: forward}
  forget_oops:
    labels: [forget]
    description: One hand flies to the mouth, and the other to the top of the head.
    stroke: 0.55
    keys:
      - {time: 0, left_hand: {at: [0.2, 0.12, -0.02], palm: back, fingers: open}, right_hand: {at: [0.14, 0.26, 0.12], palm: in, fingers: open}, look: ahead, lean: upright}
      - {time: 0.55, left_hand: mouth, right_hand: top_of_head, lean: back, look: slightly up}
      - {time: 1.3, left_hand: mouth, right_hand: top_of_head, look: slightly right slightly down, lean: slightly left}
  forget_slipped_away:
    labels: [forget]
    description: It clutches its head, and then shows two empty hands.
    stroke: 0.48
    keys:
      - {time: 0, both_hands: {at: [0.16, 0.22, 0.14], palm: in, fingers: open}, look: ahead, lean: upright}
      - {time: 0.48, both_hands: {at: [0.09, 0.12, 0.26], palm: down, elbow: out}, look: slightly up, lean: back}
      - {time: 0.83, both_hands: {at: [0.09, 0.12, 0.26], palm: down, elbow: out}}
      - {time: 1.53, both_hands: {at: [0.17, 0.32, -0.04], palm: up}, look: slightly down slightly left, lean: slightly right}
      - {time: 1.73, both_hands: [0.17, 0.32, -0.05]}
  wish_pray:
    labels: [wish]
    description: It presses its palms together, and lifts its face to the sky.
    stroke: 0.6
    keys:
      - {time: 0, both_hands: {at: [0.21, 0.12, -0.06], palm: in, fingers: open}, look: down, lean: upright}
      - {time: 0.6, both_hands: [0.18, 0.04, 0.02], look: far up, lean: back}
      - {time: 1.5, both_hands: [0.19, 0.04, 0.06], look: far up, lean: back slightly right}
  wish_on_a_star:
    labels: [wish]
    description: One hand holds the heart, while the other reaches for a star.
    stroke: 0.7
    keys:
      - {time: 0, left_hand: {at: chest, fingers: open}, right_hand: {at: [0.2, 0.18, -0.02], palm: up, fingers: relaxed}, look: ahead, lean: upright}
      - {time: 0.7, right_hand: {at: [0.2, 0.3, 0.23], fingers: open}, look: far up right, lean: slightly right}
      - {time: 1.1, right_hand: {at: [0.2, 0.3, 0.24], fingers: closed}}
      - {time: 1.8, right_hand: {at: [0.19, 0.12, 0.05], palm: back}, left_hand: chest, look: far up}
  wish_hope:
    labels: [wish]
    description: With one hand on its heart, it gazes up and opens the other in hope.
    stroke: 0.55
    keys:
      - {time: 0, left_hand: {at: [0.2, 0.14, -0.1], fingers: open}, right_hand: {at: [0.18, 0.18, -0.12], fingers: relaxed}}
      - {time: 0.55, left_hand: chest, right_hand: {at: [0.18, 0.34, -0.06], palm: up, fingers: open}, look: far up right, lean: slightly back}
      - {time: 1.25, right_hand: [0.17, 0.35, -0.04]}
