# People, and everyday things.
format: 1
motions:
  baby_cradle:
    labels: [baby]
    description: It rocks a baby in its arms, and gazes down at it.
    stroke: 0.5
    keys:
      - {time: 0, left_hand: {at: [0.2, 0.06, -0.14], palm: up, fingers: open}, right_hand: {at: [0.24, 0.04, -0.06], palm: up, fingers: open}, look: down slightly left}
      - {time: 0.5, left_hand: [0.19, 0.16, -0.1], right_hand: [0.24, -0.03, -0.07], lean: left}
      - {time: 1.1, left_hand: [0.2, -0.01, -0.16], right_hand: [0.23, 0.14, -0.04], lean: right, look: down}
      - {time: 1.7, left_hand: [0.19, 0.16, -0.1], right_hand: [0.24, -0.03, -0.07], lean: left, look: down slightly left}
  baby_shoulder:
    labels: [baby]
    description: It holds a baby against its shoulder, and pats its back.
    stroke: 0.3
    keys:
      - {time: 0, left_hand: {at: [0.19, 0.08, -0.12], palm: up, fingers: open}, right_hand: {at: [0.22, 0, 0.02], palm: back, fingers: open}, look: down left}
      - {time: 0.3, until: 1.44, times: 2.5, right_hand: {at: [0.21, -0.01, 0.02], shake: [0.025, 0, 0]}, lean: slightly back left}
      - {time: 1.64, lean: slightly back right}
  baby_rock:
    labels: [baby]
    description: It cradles a baby on its other arm, and rocks it gently.
    stroke: 0.5
    keys:
      - {time: 0, right_hand: {at: [0.2, 0.06, -0.15], palm: up, fingers: open}, left_hand: {at: [0.24, 0.04, -0.07], palm: up, fingers: open}, look: down slightly right}
      - {time: 0.5, right_hand: [0.19, 0.17, -0.09], left_hand: [0.24, -0.03, -0.06], lean: right}
      - {time: 1.2, right_hand: [0.2, 0, -0.15], left_hand: [0.23, 0.15, -0.05], lean: left, look: down}
  child_pat:
    labels: [child]
    description: It pats a small child on the head.
    stroke: 0.4
    keys:
      - {time: 0, left_hand: {at: [0.18, 0.3, -0.06], palm: down, fingers: open}, look: left down}
      - {time: 0.4, left_hand: [0.18, 0.32, -0.18], lean: slightly left forward}
      - {time: 0.7, left_hand: [0.18, 0.32, -0.12]}
      - {time: 1, left_hand: [0.18, 0.32, -0.18]}
      - {time: 1.3, left_hand: [0.18, 0.32, -0.13]}
  child_two:
    labels: [child]
    description: Both hands show the heights of two children, one on each side.
    stroke: 0.5
    keys:
      - {time: 0, both_hands: {at: [0.16, 0.3, -0.08], palm: down, fingers: open}, look: slightly down}
      - {time: 0.5, left_hand: [0.14, 0.34, -0.14], right_hand: [0.14, 0.32, -0.22], look: down left}
      - {time: 1.1, look: far down right, lean: slightly forward}
      - {time: 1.4, left_hand: [0.14, 0.34, -0.15], right_hand: [0.14, 0.32, -0.23]}
  king_crown:
    labels: [king]
    description: It lowers a crown onto its head, and lifts its chin.
    stroke: 0.6
    keys:
      - {time: 0, both_hands: {at: [0.1, 0.18, 0.32], palm: in, fingers: relaxed}, look: up}
      - {time: 0.6, both_hands: [0.04, 0.18, 0.25], look: ahead}
      - {time: 1.3, both_hands: {at: hip, fingers: closed}, look: up, lean: back}
      - {time: 1.5, look: up slightly right}
  king_regal:
    labels: [king]
    description: With a hand on its chest and its chin up, it sweeps the other over its realm.
    stroke: 0.65
    keys:
      - {time: 0, left_hand: {at: chest, fingers: open}, right_hand: {at: [0.2, 0.14, -0.04], palm: up, fingers: open}, look: slightly up}
      - {time: 0.65, right_hand: [0.12, 0.42, 0], look: up right, lean: back}
      - {time: 1.25, right_hand: [0.1, 0.43, 0]}
  king_sceptre:
    labels: [king]
    description: It touches its crown, and plants a sceptre with its nose in the air.
    stroke: 0.3
    keys:
      - {time: 0, left_hand: {at: top_of_head, fingers: open}, right_hand: {at: [0.18, 0.3, 0.08], palm: in, fingers: closed}}
      - {time: 0.3, left_hand: top_of_head}
      - {time: 1.21, left_hand: {at: hip, fingers: closed}, right_hand: [0.2, 0.34, -0.02], look: up, lean: back}
      - {time: 1.61, look: up slightly right, right_hand: [0.2, 0.34, -0.03]}
  old_stick:
    labels: [old]
    description: Stooped over a trembling stick, it holds its aching back.
    stroke: 0.4
    keys:
      - {time: 0, right_hand: {at: [0.24, 0.18, -0.16], palm: down, fingers: closed}, left_hand: {at: [-0.08, 0.18, -0.2], palm: back, fingers: open}, lean: forward, look: slightly up}
      - {time: 0.4, lean: far forward, look: up}
      - {time: 0.5, until: 1.5, times: 3, right_hand: {at: [0.26, 0.18, -0.14], shake: [0, 0.015, 0]}}
      - {time: 1.6, lean: far forward slightly right}
  old_stoop:
    labels: [old]
    description: It stoops on a stick in its left hand, and peers up with a shaky head.
    stroke: 0.55
    keys:
      - {time: 0, left_hand: {at: [0.2, 0.28, -0.06], palm: down, fingers: closed}, right_hand: {at: [0.08, 0.2, -0.28], fingers: relaxed}, lean: forward}
      - {time: 0.55, left_hand: [0.22, 0.3, -0.02], lean: far forward left, look: up}
      - {time: 0.9, look: up slightly left}
      - {time: 1.3, look: up slightly right}
  old_cane:
    labels: [old]
    description: Far bent over, it plants a cane ahead of it, step by step.
    stroke: 0.45
    keys:
      - {time: 0, right_hand: {at: [0.22, 0.26, -0.04], palm: down, fingers: closed}, left_hand: {at: [-0.04, 0.18, -0.2], fingers: relaxed}, lean: far forward, look: slightly up}
      - {time: 0.45, right_hand: [0.25, 0.28, 0.02]}
      - {time: 0.8, right_hand: [0.25, 0.28, -0.05], lean: far forward slightly right}
      - {time: 1.4, right_hand: [0.21, 0.26, -0.03], lean: far forward}
  hero_stance:
    labels: [hero]
    description: One fist goes to the hip and the other to the sky.
    stroke: 0.6
    keys:
      - {time: 0, both_hands: {at: [0.16, 0.1, -0.04], palm: back, fingers: closed}, look: down}
      - {time: 0.6, left_hand: hip, right_hand: {at: [0.1, 0.32, 0.28], palm: forward}, look: up right, lean: back}
      - {time: 1.3, right_hand: [0.09, 0.33, 0.28]}
  hero_reveal:
    labels: [hero]
    description: It pulls its shirt open, and stands with its chest out.
    stroke: 0.5
    keys:
      - {time: 0, both_hands: {at: [0.17, 0.06, -0.02], palm: back, fingers: closed}, lean: slightly forward, look: down}
      - {time: 0.5, both_hands: {at: [0.12, 0.28, 0], elbow: out}, lean: back, look: up}
      - {time: 0.75, both_hands: {at: [0.12, 0.28, 0], elbow: out}}
      - {time: 1.35, both_hands: hip, look: up left}
      - {time: 1.6, both_hands: hip}
  robot_jerks:
    labels: [robot]
    description: Its bent arms jerk up and down in turn, and its head snaps round.
    stroke: 0.35
    keys:
      - {time: 0, left_hand: {at: [0.17, 0.15, -0.16], palm: in, fingers: open}, right_hand: {at: [0.17, 0.15, -0.16], palm: in, fingers: open}}
      - {time: 0.35, left_hand: [0.22, 0.15, 0.04], look: left}
      - {time: 0.55, left_hand: [0.22, 0.15, 0.04], right_hand: [0.17, 0.15, -0.16], look: left}
      - {time: 0.97, left_hand: [0.17, 0.15, -0.16], right_hand: [0.22, 0.15, 0.04], look: right}
      - {time: 1.17, left_hand: [0.17, 0.15, -0.16], right_hand: [0.22, 0.15, 0.04], look: right}
      - {time: 1.52, both_hands: [0.17, 0.15, -0.16], look: ahead}
  robot_signal:
    labels: [robot]
    description: With square elbows, one forearm goes up as the other goes down.
    stroke: 0.5
    keys:
      - {time: 0, left_hand: {at: [0.04, 0.3, 0.16], palm: forward, fingers: open, elbow: out}, right_hand: {at: [0.16, 0.3, 0], palm: down, fingers: open, elbow: out}}
      - {time: 0.5, left_hand: {at: [0.16, 0.3, 0], palm: down, elbow: out}, right_hand: {at: [0.04, 0.3, 0.16], palm: forward, elbow: out}, look: right}
      - {time: 0.75, left_hand: {at: [0.16, 0.3, 0], elbow: out}, right_hand: {at: [0.04, 0.3, 0.16], elbow: out}, look: right}
      - {time: 1.3, left_hand: {at: [0.04, 0.3, 0.16], palm: forward, elbow: out}, right_hand: {at: [0.16, 0.3, 0], palm: down, elbow: out}, look: left}
      - {time: 1.55, left_hand: {at: [0.04, 0.3, 0.16], elbow: out}}
  robot_crane:
    labels: [robot]
    description: Like a machine, it bends, grips, swings across and lets go.
    stroke: 0.45
    keys:
      - {time: 0, both_hands: {at: [0.18, 0.15, -0.15], palm: in, fingers: open}}
      - {time: 0.45, lean: forward left}
      - {time: 0.7, both_hands: {at: [0.18, 0.15, -0.15], fingers: closed}, lean: forward left}
      - {time: 1.1, lean: upright, both_hands: [0.22, 0.15, 0]}
      - {time: 1.55, lean: forward right, both_hands: {at: [0.18, 0.15, -0.15], fingers: closed}}
      - {time: 1.81, both_hands: {fingers: open}}
  ghost_haunt:
    labels: [ghost]
    description: Its arms rise with limp hands, and it drifts from side to side.
    stroke: 0.6
    keys:
      - {time: 0, both_hands: {at: [0.22, 0.18, -0.1], palm: down, fingers: relaxed}}
      - {time: 0.6, both_hands: [0.24, 0.22, 0.18], lean: left, look: slightly up}
      - {time: 1.3, both_hands: [0.26, 0.2, 0.12], lean: right}
      - {time: 2, both_hands: [0.22, 0.24, 0.2], lean: left}
  ghost_boo:
    labels: [ghost]
    description: It hides its face, and springs out with a boo.
    stroke: 0.65
    keys:
      - {time: 0, both_hands: {at: [0.19, 0.07, 0.12], palm: back, fingers: open}, lean: slightly back, look: slightly down}
      - {time: 0.2, both_hands: [0.19, 0.07, 0.12]}
      - {time: 0.65, both_hands: {at: [0.14, 0.3, 0.22], palm: forward}, lean: far forward, look: far up}
      - {time: 0.9, until: 1.55, times: 1.5, both_hands: {at: [0.14, 0.3, 0.21], shake: [0, 0.025, 0]}}
  ghost_sheet:
    labels: [ghost]
    description: Its arms billow like a sheet, one after the other.
    stroke: 0.72
    keys:
      - {time: 0, left_hand: {at: [0.14, 0.34, 0.2], palm: down, fingers: relaxed}, right_hand: {at: [0.16, 0.36, 0.02], palm: down, fingers: relaxed}, lean: forward right, look: up}
      - {time: 0.72, left_hand: [0.16, 0.36, 0.02], right_hand: [0.14, 0.34, 0.2], lean: forward left}
      - {time: 1.48, left_hand: [0.14, 0.34, 0.22], right_hand: [0.16, 0.36, 0], lean: forward right}
  magic_wand:
    labels: [magic]
    description: It swirls a wand, and flicks it.
    stroke: 0.35
    keys:
      - {time: 0, right_hand: {at: [0.16, 0.26, 0.16], palm: forward, fingers: closed}, left_hand: {at: hip, fingers: closed}, look: slightly right}
      - {time: 0.35, right_hand: [0.16, 0.34, 0.22]}
      - {time: 0.7, right_hand: [0.12, 0.24, 0.28]}
      - {time: 1.03, right_hand: [0.14, 0.2, 0.2], lean: slightly back}
      - {time: 1.43, right_hand: {at: [0.28, 0.28, 0.02], palm: down}, lean: forward}
      - {time: 1.68, right_hand: [0.28, 0.28, 0.03]}
  magic_spell:
    labels: [magic]
    description: Its hands stir the air, and fling a spell.
    stroke: 0.35
    keys:
      - {time: 0, left_hand: {at: [0.22, 0.1, 0.02], palm: down, fingers: relaxed}, right_hand: {at: [0.22, 0.1, -0.1], palm: down, fingers: relaxed}, look: down}
      - {time: 0.35, left_hand: [0.2, 0.16, -0.08], right_hand: [0.2, 0.16, 0.04]}
      - {time: 0.8, both_hands: {at: [0.12, 0.22, 0.18], palm: forward, fingers: closed}, lean: back, look: ahead}
      - {time: 1.25, both_hands: {at: [0.31, 0.2, 0.06], palm: down, fingers: open}, lean: forward}
      - {time: 1.55, both_hands: [0.31, 0.21, 0.06]}
  magic_hat:
    labels: [magic]
    description: It waves over a hat, and presents what comes out.
    stroke: 0.32
    keys:
      - {time: 0, left_hand: {at: [0.23, 0.08, -0.15], palm: up, fingers: open}, right_hand: {at: [0.22, 0.16, 0.04], palm: down, fingers: open}, look: down}
      - {time: 0.32, right_hand: [0.26, 0.04, 0.03]}
      - {time: 0.63, right_hand: [0.2, 0.12, 0.04]}
      - {time: 0.93, right_hand: {at: [0.24, 0.04, -0.04], fingers: closed}}
      - {time: 1.53, right_hand: {at: [0.14, 0.3, 0.24], fingers: open}, left_hand: [0.16, 0.34, -0.1], look: up right, lean: slightly back}
  house_roof:
    labels: [house]
    description: Both hands draw a roof, and then the walls.
    stroke: 0.55
    keys:
      - {time: 0, both_hands: {at: [0.2, 0.06, 0.24], palm: in, fingers: open}, look: up}
      - {time: 0.55, both_hands: {at: [0.22, 0.24, 0.08], palm: down in}}
      - {time: 0.86, both_hands: {at: [0.22, 0.24, 0.07], palm: in}}
      - {time: 1.46, both_hands: [0.21, 0.24, -0.18], look: slightly down}
      - {time: 1.66, both_hands: [0.21, 0.24, -0.18]}
  house_shelter:
    labels: [house]
    description: Its arms make a pointed roof over its head.
    stroke: 0.7
    keys:
      - {time: 0, both_hands: {at: [0.1, 0.32, 0.06], palm: in, fingers: open}}
      - {time: 0.7, both_hands: {at: [0.06, 0.09, 0.33], palm: down, elbow: out up}, look: slightly up}
      - {time: 1.4, both_hands: {at: [0.06, 0.09, 0.33], elbow: out up}, lean: slightly left, look: ahead}
  house_gable:
    labels: [house]
    description: Both hands meet in a gable high up, and slope down to wide eaves.
    stroke: 0.75
    keys:
      - {time: 0, both_hands: {at: [0.14, 0.08, 0.29], palm: in down, fingers: open}, look: up}
      - {time: 0.25, both_hands: [0.14, 0.08, 0.29]}
      - {time: 0.75, both_hands: {at: [0.14, 0.34, 0.1], palm: down in}, look: ahead}
      - {time: 1.3, both_hands: {at: [0.16, 0.34, -0.16], palm: in}}
  box_sides:
    labels: [box]
    description: Flat hands show the sides of a box, and then its top and bottom.
    stroke: 0.35
    keys:
      - {time: 0, both_hands: {at: [0.22, 0.18, 0.02], palm: in, fingers: open}, look: slightly down}
      - {time: 0.35, both_hands: [0.24, 0.16, -0.08]}
      - {time: 0.55, both_hands: [0.24, 0.16, -0.08]}
      - {time: 1.1, left_hand: {at: [0.24, 0.05, 0.04], palm: down}, right_hand: {at: [0.23, 0.05, -0.16], palm: up}, look: down}
      - {time: 1.45, left_hand: [0.24, 0.05, 0.03], right_hand: [0.23, 0.05, -0.16]}
  box_outline:
    labels: [box]
    description: Both hands trace the top, the sides and the bottom of a box.
    stroke: 0.45
    keys:
      - {time: 0, both_hands: {at: [0.24, 0.06, 0.08], palm: down, fingers: open}}
      - {time: 0.45, both_hands: [0.23, 0.24, 0.08]}
      - {time: 0.9, both_hands: {at: [0.23, 0.24, 0.07], palm: in}}
      - {time: 1.35, both_hands: [0.22, 0.24, -0.16], look: down}
      - {time: 1.64, both_hands: {at: [0.22, 0.23, -0.16], palm: up}}
      - {time: 2.09, both_hands: [0.22, 0.06, -0.16]}
  box_lid:
    labels: [box]
    description: It holds a box in one arm, lifts the lid and peeps in.
    stroke: 0.6
    keys:
      - {time: 0, left_hand: {at: [0.23, 0.12, -0.16], palm: up, fingers: open}, right_hand: {at: [0.24, 0.04, -0.04], palm: down, fingers: open}, look: down}
      - {time: 0.6, right_hand: {at: [0.18, 0.22, 0.14], palm: in}, lean: forward, look: far down}
      - {time: 1, right_hand: [0.18, 0.22, 0.14]}
      - {time: 1.55, right_hand: {at: [0.24, 0.04, -0.04], palm: down}, lean: upright, look: slightly down}
  ball_dribble:
    labels: [ball]
    description: The right hand dribbles a ball.
    stroke: 0.3
    keys:
      - {time: 0, right_hand: {at: [0.2, 0.28, -0.04], palm: down, fingers: open}, left_hand: {at: [0.18, 0.22, -0.06], fingers: relaxed}, lean: slightly forward, look: down right}
      - {time: 0.3, until: 1.5, times: 2, right_hand: {at: [0.2, 0.28, -0.12], shake: [0, 0, -0.06]}, lean: forward slightly right}
      - {time: 1.6, look: ahead}
  ball_toss:
    labels: [ball]
    description: It tosses a ball up with both hands, watches it, and catches it.
    stroke: 0.45
    keys:
      - {time: 0, both_hands: {at: [0.22, 0.11, -0.14], palm: in, fingers: relaxed}, look: down}
      - {time: 0.45, both_hands: {at: [0.22, 0.14, 0.08], palm: up, fingers: open}, look: up}
      - {time: 0.9, both_hands: [0.21, 0.16, 0.08], look: far up, lean: slightly back}
      - {time: 1.4, both_hands: {at: [0.22, 0.11, -0.1], palm: in, fingers: relaxed}, look: down, lean: upright}
  ball_hold:
    labels: [ball]
    description: It holds a round ball out between both hands, and turns it.
    stroke: 0.45
    keys:
      - {time: 0, both_hands: {at: [0.22, 0.08, -0.16], palm: in, fingers: open}, look: down}
      - {time: 0.45, both_hands: [0.25, 0.14, -0.04], look: slightly down}
      - {time: 0.85, left_hand: [0.25, 0.12, 0.02], right_hand: [0.25, 0.12, -0.1]}
      - {time: 1.25, both_hands: [0.25, 0.14, -0.04], look: ahead}
  hat_put_on:
    labels: [hat]
    description: Both hands pull a hat down onto its head.
    stroke: 0.55
    keys:
      - {time: 0, both_hands: {at: [0.16, 0.18, 0.28], palm: in, fingers: closed}, look: slightly up}
      - {time: 0.55, both_hands: [0.06, 0.19, 0.2], look: slightly down}
      - {time: 0.85, both_hands: [0.06, 0.2, 0.22], lean: slightly left}
      - {time: 1.2, both_hands: [0.06, 0.19, 0.19], lean: slightly right, look: ahead}
  hat_tip:
    labels: [hat]
    description: It lifts its hat, and puts it back.
    stroke: 0.5
    keys:
      - {time: 0, right_hand: {at: forehead, fingers: closed}}
      - {time: 0.5, right_hand: [0.14, 0.28, 0.28], lean: forward}
      - {time: 0.85, right_hand: [0.14, 0.29, 0.27]}
      - {time: 1.4, right_hand: forehead, lean: upright}
  hat_brim:
    labels: [hat]
    description: It pats the top of its head, and runs a hand round the brim.
    stroke: 0.3
    keys:
      - {time: 0, left_hand: {at: top_of_head, fingers: open, by: [0, 0.02, 0.02]}}
      - {time: 0.3, left_hand: top_of_head}
      - {time: 0.8, left_hand: {at: [0.02, 0.26, 0.22], palm: down, fingers: closed}, look: slightly up}
      - {time: 1.4, left_hand: [0.21, 0.1, 0.23]}
      - {time: 1.65, left_hand: [0.21, 0.1, 0.21], look: slightly down}
  dress_coat:
    labels: [dress]
    description: It shrugs a coat over its shoulders, and closes it in front.
    stroke: 0.6
    keys:
      - {time: 0, both_hands: {at: [0.06, 0.26, 0.16], palm: forward, fingers: closed}, lean: slightly forward}
      - {time: 0.6, both_hands: {at: [0.17, 0.14, 0.04], palm: in}, lean: slightly back}
      - {time: 1, both_hands: [0.18, 0.07, -0.03], look: far down}
      - {time: 1.45, both_hands: [0.18, 0.08, -0.14]}
      - {time: 1.7, look: ahead, both_hands: [0.18, 0.08, -0.15]}
  dress_sleeve:
    labels: [dress]
    description: One hand pulls a sleeve up the other arm.
    stroke: 0.7
    keys:
      - {time: 0, left_hand: {at: [0.3, 0.14, -0.12], palm: down, fingers: open}, right_hand: {at: [0.27, 0.02, -0.02], palm: down, fingers: closed}, look: down slightly left}
      - {time: 0.7, right_hand: [0.17, 0.01, 0.01], left_hand: [0.32, 0.18, -0.06]}
      - {time: 1.3, right_hand: {at: [0.16, 0.08, -0.06], palm: back, fingers: open}, left_hand: [0.14, 0.22, -0.24], look: far down}
      - {time: 1.7, right_hand: [0.15, 0.1, -0.18]}
  dress_smooth:
    labels: [dress]
    description: It smooths its clothes down, and holds them out to be admired.
    stroke: 0.6
    keys:
      - {time: 0, both_hands: {at: [0.16, 0.14, -0.04], palm: in, fingers: open}, look: far down}
      - {time: 0.6, both_hands: [0.12, 0.16, -0.23]}
      - {time: 1.2, both_hands: {at: [0.08, 0.34, -0.24], fingers: closed}, lean: slightly left, look: down left}
      - {time: 1.7, lean: slightly right, look: slightly up, both_hands: [0.08, 0.34, -0.24]}
  phone_answer:
    labels: [phone]
    description: It lifts a phone to its ear, and listens.
    stroke: 0.6
    keys:
      - {time: 0, right_hand: {at: [0.22, 0.16, -0.12], palm: up, fingers: closed}, look: down}
      - {time: 0.6, right_hand: {at: [0.08, 0.18, 0.13], palm: in}, look: slightly left, lean: slightly right}
      - {time: 1, look: slightly left slightly down, left_hand: {at: [0.2, 0.22, -0.12], palm: up, fingers: open}}
      - {time: 1.4, look: slightly left, right_hand: [0.08, 0.18, 0.13]}
  phone_dial:
    labels: [phone]
    description: It taps a number into one hand, and puts that to its ear.
    stroke: 0.25
    keys:
      - {time: 0, left_hand: {at: [0.22, 0.07, -0.08], palm: up, fingers: open}, right_hand: {at: [0.21, 0.08, 0.06], palm: down, fingers: closed}, look: down}
      - {time: 0.25, right_hand: [0.22, 0.03, 0.02]}
      - {time: 0.5, right_hand: [0.21, 0.07, 0.07]}
      - {time: 0.75, right_hand: [0.22, 0.03, 0.02], left_hand: [0.22, 0.07, -0.08]}
      - {time: 1.4, left_hand: {at: [0.08, 0.18, 0.13], palm: in, fingers: relaxed}, right_hand: [0.14, 0.2, -0.2], look: slightly up, lean: slightly left}
      - {time: 1.7, left_hand: [0.08, 0.18, 0.13]}
  phone_chat:
    labels: [phone]
    description: With a phone at its ear, it chats and waves its free hand.
    stroke: 0.45
    keys:
      - {time: 0, left_hand: {at: [0.08, 0.18, 0.13], palm: in, fingers: closed}, right_hand: {at: [0.18, 0.2, -0.12], palm: up, fingers: open}, lean: slightly left}
      - {time: 0.45, right_hand: [0.18, 0.34, -0.02], look: slightly up}
      - {time: 0.85, right_hand: [0.22, 0.22, -0.08], look: slightly down}
      - {time: 1.3, right_hand: [0.16, 0.36, 0], look: slightly up, lean: slightly back left, left_hand: [0.08, 0.18, 0.13]}
  camera_click:
    labels: [camera]
    description: It holds a camera to its eye, and presses the button.
    stroke: 0.55
    keys:
      - {time: 0, both_hands: {at: [0.22, 0.12, -0.06], palm: in, fingers: relaxed}}
      - {time: 0.55, both_hands: [0.2, 0.1, 0.15], lean: slightly forward}
      - {time: 0.85, right_hand: {at: [0.2, 0.1, 0.17], fingers: open}}
      - {time: 1.11, right_hand: {at: [0.2, 0.1, 0.15], fingers: closed}}
      - {time: 1.56, both_hands: {at: [0.22, 0.11, 0.02], fingers: relaxed}, look: slightly down, lean: upright}
  camera_selfie:
    labels: [camera]
    description: It holds a camera at arm's length, and poses for it.
    stroke: 0.6
    keys:
      - {time: 0, right_hand: {at: [0.22, 0.22, 0], palm: back, fingers: relaxed}}
      - {time: 0.6, right_hand: [0.22, 0.32, 0.2], look: up right, lean: left back, left_hand: {at: [0.14, 0.2, 0.14], palm: forward, fingers: open}}
      - {time: 1.1, right_hand: {fingers: closed}}
      - {time: 1.4, right_hand: {at: [0.22, 0.32, 0.2], fingers: relaxed}}
  camera_frame:
    labels: [camera]
    description: Its hands frame a picture, and pan across the view.
    stroke: 0.7
    keys:
      - {time: 0, left_hand: {at: [0.25, 0.1, 0.2], palm: down, fingers: open}, right_hand: {at: [0.26, 0.1, 0.04], palm: up, fingers: open}, lean: left, look: slightly left}
      - {time: 0.7, lean: upright, look: ahead, left_hand: [0.26, 0.08, 0.2]}
      - {time: 1.4, lean: right, look: slightly right, left_hand: [0.26, 0.04, 0.2], right_hand: [0.25, 0.14, 0.04]}
  computer_type:
    labels: [computer]
    description: Both hands type busily.
    stroke: 0.2
    keys:
      - {time: 0, both_hands: {at: [0.23, 0.11, -0.12], palm: down, fingers: relaxed}, look: slightly down, lean: slightly forward}
      - {time: 0.2, until: 1.45, times: 4, both_hands: {at: [0.23, 0.11, -0.13], shake: [0, 0, 0.02], alternate: true}}
      - {time: 1.55, look: ahead}
  computer_enter:
    labels: [computer]
    description: It types, and hits the last key with a flourish.
    stroke: 0.2
    keys:
      - {time: 0, both_hands: {at: [0.24, 0.16, -0.04], palm: down, fingers: relaxed}, look: down}
      - {time: 0.2, until: 0.95, times: 2, both_hands: {at: [0.24, 0.16, -0.05], shake: [0, 0, 0.02], alternate: true}}
      - {time: 1.46, right_hand: [0.2, 0.22, 0.14], look: ahead}
      - {time: 1.96, right_hand: {at: [0.25, 0.16, -0.08], fingers: closed}, lean: slightly forward}
  computer_screen:
    labels: [computer]
    description: It types on a keyboard at its side, and looks up at the screen.
    stroke: 0.25
    keys:
      - {time: 0, left_hand: {at: [0.2, 0.28, -0.1], palm: down, fingers: relaxed}, right_hand: {at: [0.26, 0.02, -0.1], palm: down, fingers: relaxed}, look: down left}
      - {time: 0.25, left_hand: [0.2, 0.28, -0.06], right_hand: [0.26, 0.02, -0.13]}
      - {time: 0.5, left_hand: [0.2, 0.28, -0.13], right_hand: [0.26, 0.02, -0.06]}
      - {time: 0.75, left_hand: [0.2, 0.28, -0.06], right_hand: [0.26, 0.02, -0.13]}
      - {time: 1, left_hand: [0.2, 0.28, -0.12], right_hand: [0.26, 0.02, -0.07]}
      - {time: 1.3, look: left, lean: slightly forward}
  money_pay:
    labels: [money]
    description: It takes a coin from one palm, and holds it out.
    stroke: 0.55
    keys:
      - {time: 0, right_hand: {at: [0.22, 0.06, -0.13], palm: up, fingers: open}, left_hand: {at: [0.22, 0.06, -0.03], palm: down, fingers: closed}, look: down}
      - {time: 0.55, left_hand: {at: [0.24, 0.28, -0.06], palm: up}, look: left, lean: slightly forward}
      - {time: 1.05, left_hand: {at: [0.24, 0.29, -0.07], fingers: open}}
  money_count:
    labels: [money]
    description: It deals notes from one palm, one after another.
    stroke: 0.35
    keys:
      - {time: 0, left_hand: {at: [0.22, 0.07, -0.14], palm: up, fingers: open}, right_hand: {at: [0.22, 0.02, -0.03], palm: down, fingers: closed}, look: down}
      - {time: 0.35, right_hand: {at: [0.28, 0.14, -0.08], fingers: open}}
      - {time: 0.7, right_hand: {at: [0.22, 0.02, -0.03], fingers: closed}}
      - {time: 1.05, right_hand: {at: [0.28, 0.16, -0.08], fingers: open}}
      - {time: 1.35, right_hand: {at: [0.22, 0.03, -0.03], fingers: closed}}
      - {time: 1.7, right_hand: {at: [0.28, 0.18, -0.08], fingers: open}, look: ahead}
  money_pocket:
    labels: [money]
    description: It digs in its pocket, and hands over a coin.
    stroke: 0.3
    keys:
      - {time: 0, left_hand: {at: [0.04, 0.18, -0.26], palm: in, fingers: relaxed}, look: far down left, lean: slightly left}
      - {time: 0.3, left_hand: {at: [0.04, 0.18, -0.22], fingers: closed}}
      - {time: 0.95, left_hand: {at: [0.2, 0.12, 0.08], palm: back}, look: slightly left, lean: upright}
      - {time: 1.5, left_hand: {at: [0.3, 0.18, -0.06], palm: up, fingers: open}, look: ahead, lean: slightly forward}
  drum_roll:
    labels: [drum]
    description: Two fists beat a drum in turn.
    stroke: 0.25
    keys:
      - {time: 0, both_hands: {at: [0.22, 0.13, -0.04], palm: down, fingers: closed}, look: down}
      - {time: 0.25, until: 1.6, times: 2.5, both_hands: {at: [0.22, 0.13, -0.08], shake: [0, 0, 0.05], alternate: true}, lean: slightly forward}
      - {time: 1.65, look: ahead}
  drum_big:
    labels: [drum]
    description: It swings at a big drum from both sides.
    stroke: 0.4
    keys:
      - {time: 0, both_hands: {at: [0.18, 0.34, 0], palm: in, fingers: closed}, lean: slightly back}
      - {time: 0.4, left_hand: [0.24, 0.14, -0.1], right_hand: [0.18, 0.34, 0.02], lean: slightly back right}
      - {time: 0.85, left_hand: [0.18, 0.34, 0.02], right_hand: [0.24, 0.14, -0.1], lean: slightly back left}
      - {time: 1.3, left_hand: [0.24, 0.14, -0.1], right_hand: [0.18, 0.34, 0.02], lean: slightly back right}
  drum_hands:
    labels: [drum]
    description: Flat hands slap a tall drum, and the head keeps time.
    stroke: 0.43
    keys:
      - {time: 0, left_hand: {at: [0.21, 0.1, 0.06], palm: down, fingers: open}, right_hand: {at: [0.21, 0.1, -0.18], palm: down, fingers: open}, lean: forward}
      - {time: 0.43, left_hand: [0.21, 0.1, -0.18], right_hand: [0.21, 0.12, 0.06], look: down}
      - {time: 0.87, left_hand: [0.21, 0.12, 0.04], right_hand: [0.21, 0.1, -0.18], look: slightly up}
      - {time: 1.27, both_hands: [0.21, 0.1, -0.18], look: down}
      - {time: 1.66, both_hands: [0.2, 0.16, 0.04], look: slightly up}
  music_conduct:
    labels: [music]
    description: It conducts with both hands.
    stroke: 0.41
    keys:
      - {time: 0, both_hands: {at: [0.2, 0.18, 0.1], palm: down, fingers: relaxed}, look: slightly up}
      - {time: 0.41, both_hands: [0.23, 0.14, -0.04]}
      - {time: 0.76, both_hands: [0.19, 0.3, 0.04], lean: slightly left}
      - {time: 1.11, both_hands: [0.23, 0.14, -0.04]}
      - {time: 1.57, both_hands: [0.19, 0.2, 0.12], lean: slightly right}
  music_sway:
    labels: [music]
    description: With a hand at its ear, it sways and beats time.
    stroke: 0.44
    keys:
      - {time: 0, left_hand: {at: [0.1, 0.24, 0.1], fingers: open}, right_hand: {at: [0.2, 0.24, -0.02], fingers: relaxed}}
      - {time: 0.44, left_hand: ear, right_hand: [0.2, 0.3, 0.06], lean: left}
      - {time: 0.94, right_hand: [0.22, 0.18, -0.04], lean: slightly right}
      - {time: 1.44, right_hand: [0.2, 0.3, 0.06], lean: left}
  music_violin:
    labels: [music]
    description: It draws a bow across a violin.
    stroke: 0.55
    keys:
      - {time: 0, left_hand: {at: [0.22, 0.3, 0.08], palm: up, fingers: relaxed}, right_hand: {at: [0.21, 0.04, 0.06], palm: down, fingers: closed}, look: left slightly down, lean: slightly left}
      - {time: 0.55, right_hand: [0.22, 0.26, -0.1], lean: slightly right}
      - {time: 1.1, right_hand: [0.21, 0.04, 0.07], lean: left}
      - {time: 1.65, right_hand: [0.22, 0.26, -0.1], lean: upright}
  bell_hand:
    labels: [bell]
    description: It rings a handbell beside its head.
    stroke: 0.49
    keys:
      - {time: 0, right_hand: {at: [0.18, 0.28, 0.06], palm: down, fingers: closed}}
      - {time: 0.49, until: 1.84, times: 2.5, right_hand: {at: [0.16, 0.3, 0.14], shake: [0, 0.04, 0]}, look: slightly right slightly up}
      - {time: 2.04, left_hand: {at: ear, fingers: open}, lean: slightly right}
  bell_rope:
    labels: [bell]
    description: It hauls on a bell rope, twice.
    stroke: 0.55
    keys:
      - {time: 0, left_hand: {at: [0.19, 0.06, 0.26], palm: in, fingers: closed}, right_hand: {at: [0.22, 0.06, 0.14], palm: in, fingers: closed}, look: far up}
      - {time: 0.55, left_hand: [0.23, 0.05, 0], right_hand: [0.22, 0.05, -0.12], lean: forward, look: slightly up}
      - {time: 1.15, left_hand: [0.19, 0.06, 0.26], right_hand: [0.22, 0.06, 0.14], lean: upright, look: far up}
      - {time: 1.7, left_hand: [0.23, 0.05, 0], right_hand: [0.22, 0.05, -0.12], lean: forward}
  bell_strike:
    labels: [bell]
    description: One hand holds a bell up, and the other strikes it.
    stroke: 0.35
    keys:
      - {time: 0, left_hand: {at: [0.22, 0.14, 0.1], palm: down, fingers: closed}, right_hand: {at: [0.18, 0.24, -0.04], palm: in, fingers: closed}, look: slightly left}
      - {time: 0.35, right_hand: [0.23, 0.04, -0.02]}
      - {time: 0.7, right_hand: [0.2, 0.2, -0.02]}
      - {time: 1, right_hand: [0.23, 0.04, -0.02]}
      - {time: 1.35, right_hand: {at: [0.18, 0.24, 0.02], fingers: open}}
  airplane_bank:
    labels: [airplane]
    description: Its arms are stiff wings, and it banks into a dive.
    stroke: 0.7
    keys:
      - {time: 0, both_hands: {at: [0.02, 0.47, 0], palm: down, fingers: open}, look: slightly up}
      - {time: 0.7, left_hand: [0.02, 0.44, 0.12], right_hand: [0.02, 0.44, -0.12], lean: far forward right, look: up right}
      - {time: 1.5, left_hand: [0.02, 0.44, -0.12], right_hand: [0.02, 0.44, 0.12], lean: far forward left, look: up left}
  airplane_take_off:
    labels: [airplane]
    description: A flat hand rolls along the other arm, and takes off.
    stroke: 0.5
    keys:
      - {time: 0, left_hand: {at: [0.22, 0.06, -0.16], palm: down, fingers: open}, right_hand: {at: [0.2, 0.02, -0.05], palm: down, fingers: open}, look: down}
      - {time: 0.5, right_hand: [0.24, 0.18, -0.05]}
      - {time: 1.3, right_hand: [0.14, 0.38, 0.2], look: far up right, lean: slightly back}
      - {time: 1.55, right_hand: [0.13, 0.39, 0.21]}
  rocket_launch:
    labels: [rocket]
    description: Joined hands tremble, and blast straight up over the head.
    stroke: 0.8
    keys:
      - {time: 0, both_hands: {at: [0.2, 0.05, -0.12], palm: in, fingers: open}, lean: forward, look: down}
      - {time: 0.2, both_hands: [0.2, 0.05, -0.1]}
      - {time: 0.8, both_hands: [0.19, 0.06, 0.2], lean: upright, look: up}
      - {time: 1.2, both_hands: [0.11, 0.07, 0.32], lean: back, look: far up}
      - {time: 1.55, both_hands: [0.11, 0.07, 0.32]}
  rocket_pad:
    labels: [rocket]
    description: An upright hand lifts off from the other palm, and climbs away.
    stroke: 0.8
    keys:
      - {time: 0, left_hand: {at: [0.22, 0.06, -0.15], palm: up, fingers: open}, right_hand: {at: [0.21, 0.04, -0.02], palm: in, fingers: open, forearm: up forward}, look: down}
      - {time: 0.25, right_hand: [0.21, 0.04, 0]}
      - {time: 0.8, right_hand: [0.1, 0.18, 0.33], look: far up, lean: back}
      - {time: 1.4, right_hand: [0.08, 0.24, 0.32], left_hand: forehead}
  rocket_ride:
    labels: [rocket]
    description: With its arms swept back as fins, it shoots upwards.
    stroke: 0.7
    keys:
      - {time: 0, both_hands: {at: [0.16, 0.24, -0.04], palm: in, fingers: closed}, lean: far forward, look: down}
      - {time: 0.7, both_hands: {at: [-0.08, 0.32, -0.25], fingers: open}, lean: back, look: far up}
      - {time: 0.9, until: 1.69, times: 2, both_hands: {at: [-0.08, 0.32, -0.25], shake: [0, 0.015, 0]}}
  train_pistons:
    labels: [train]
    description: Its bent arms churn like the rods of an engine.
    stroke: 0.35
    keys:
      - {time: 0, both_hands: {at: [0.1, 0.19, -0.16], palm: in, fingers: closed}, lean: slightly forward}
      - {time: 0.35, both_hands: [0.2, 0.18, -0.06]}
      - {time: 0.69, both_hands: [0.25, 0.17, -0.16], lean: forward}
      - {time: 1.08, both_hands: [0.08, 0.19, -0.17], lean: slightly forward}
      - {time: 1.43, both_hands: [0.2, 0.18, -0.06]}
      - {time: 1.77, both_hands: [0.25, 0.17, -0.16], lean: forward}
  train_whistle:
    labels: [train]
    description: One arm chugs, while the other pulls the whistle twice.
    stroke: 0.45
    keys:
      - {time: 0, left_hand: {at: [0.1, 0.19, -0.16], palm: in, fingers: closed}, right_hand: {at: [0.12, 0.26, 0.28], palm: in, fingers: closed}, look: slightly up}
      - {time: 0.45, left_hand: [0.24, 0.17, -0.13], right_hand: [0.14, 0.26, 0.12]}
      - {time: 0.91, left_hand: [0.1, 0.19, -0.16], right_hand: [0.12, 0.26, 0.27]}
      - {time: 1.35, left_hand: [0.24, 0.17, -0.13], right_hand: [0.14, 0.26, 0.12], look: up}
      - {time: 1.71, left_hand: [0.12, 0.19, -0.16], right_hand: [0.13, 0.26, 0.22]}
  train_chug:
    labels: [train]
    description: Flat hands chug to and fro in turn, and it leans into a bend.
    stroke: 0.3
    keys:
      - {time: 0, both_hands: {at: [0.16, 0.18, -0.14], palm: in, fingers: open}, lean: forward}
      - {time: 0.3, until: 1.76, times: 2, both_hands: {at: [0.17, 0.18, -0.13], shake: [0.07, 0, 0.02], alternate: true}, lean: forward slightly left, look: slightly up left}
      - {time: 1.76, lean: forward right, look: slightly up right}
  flower_bloom:
    labels: [flower]
    description: Two closed hands rise as a bud, and open into petals.
    stroke: 0.6
    keys:
      - {time: 0, both_hands: {at: [0.21, 0.06, -0.14], palm: in, fingers: closed}, look: down}
      - {time: 0.6, both_hands: {at: [0.21, 0.06, 0.04], fingers: closed}, look: ahead}
      - {time: 1.2, both_hands: {at: [0.18, 0.2, 0.12], palm: forward, fingers: open}, look: slightly up}
      - {time: 1.6, both_hands: [0.18, 0.21, 0.12], lean: slightly left}
  flower_open:
    labels: [flower]
    description: One fist is a stem, and the other hand opens on it like petals.
    stroke: 0.6
    keys:
      - {time: 0, right_hand: {at: [0.22, 0.2, -0.14], palm: up, fingers: closed}, left_hand: {at: [0.24, 0, -0.16], palm: in, fingers: closed}, look: down right}
      - {time: 0.6, right_hand: {at: [0.22, 0.2, 0.04], fingers: open}, left_hand: [0.25, -0.02, -0.08], look: right}
      - {time: 1.2, right_hand: [0.22, 0.21, 0.05], lean: slightly right}
  flower_smell:
    labels: [flower]
    description: It picks a flower, and smells it.
    stroke: 0.3
    keys:
      - {time: 0, right_hand: {at: [0.22, 0.2, -0.22], palm: in, fingers: open}, lean: forward, look: far down right}
      - {time: 0.3, right_hand: {at: [0.22, 0.2, -0.21], fingers: closed}}
      - {time: 1.05, right_hand: [0.2, 0.06, 0.06], lean: upright, look: slightly down}
      - {time: 1.6, right_hand: [0.2, 0.06, 0.08], lean: back, look: up}
