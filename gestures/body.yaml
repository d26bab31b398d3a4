# The senses and the body.
format: 1
motions:
  smell_waft:
    labels: [smell]
    description: It wafts a smell towards its nose, and sniffs.
    stroke: 0.45
    keys:
      - {time: 0, right_hand: {at: [0.28, 0.14, -0.04], palm: back, fingers: open}, lean: forward, look: ahead}
      - {time: 0.45, right_hand: [0.19, 0.07, 0.1], look: up}
      - {time: 0.85, right_hand: [0.27, 0.13, 0], look: slightly up}
      - {time: 1.3, right_hand: [0.19, 0.07, 0.11], look: far up, lean: slightly back}
  smell_waft_mirrored:
    variant_of: smell_waft
    mirror: true
    description: The other hand wafts a smell towards its nose.
  smell_cupped:
    labels: [smell]
    description: It lifts something to its nose, and breathes it in deeply.
    stroke: 0.6
    keys:
      - {time: 0, both_hands: {at: [0.22, 0.06, -0.12], palm: up, fingers: open}, look: down}
      - {time: 0.6, both_hands: [0.2, 0.06, 0.04], lean: slightly forward, look: slightly down}
      - {time: 1.4, both_hands: [0.21, 0.09, 0], lean: back, look: far up}
  delicious_tummy:
    labels: [delicious]
    description: It rubs its tummy, with its head tipped happily.
    stroke: 0.25
    keys:
      - {time: 0, right_hand: {at: [0.15, 0.09, -0.12], palm: back, fingers: open}, look: slightly up}
      - {time: 0.25, until: 2.3, times: 2, right_hand: {at: [0.16, 0.09, -0.14], circle: 0.035}, lean: slightly back left, look: up}
      - {time: 2.35, lean: slightly back right}
  delicious_lips:
    labels: [delicious]
    description: It brings a taste to its lips, and then holds its tummy in bliss.
    stroke: 0.45
    keys:
      - {time: 0, right_hand: {at: [0.22, 0.1, -0.04], fingers: closed}}
      - {time: 0.45, right_hand: mouth, look: slightly up}
      - {time: 1.15, right_hand: {at: belly, fingers: open}, left_hand: {at: belly, fingers: open}, look: up, lean: back slightly left}
  delicious_taste:
    labels: [delicious]
    description: It tastes a spoonful, and its hands fly open with delight.
    stroke: 0.5
    keys:
      - {time: 0, right_hand: {at: [0.23, 0.08, -0.1], palm: up, fingers: closed}, left_hand: {at: [0.21, 0.1, -0.17], palm: up, fingers: open}, look: down}
      - {time: 0.5, right_hand: mouth, look: ahead}
      - {time: 0.75, right_hand: mouth}
      - {time: 1.3, right_hand: {at: [0.16, 0.26, 0.1], palm: forward, fingers: open}, left_hand: belly, look: up, lean: back left}
      - {time: 1.63, lean: back right}
  hungry_clutch:
    labels: [hungry]
    description: It clutches its empty belly, and looks up hopefully.
    stroke: 0.5
    keys:
      - {time: 0, both_hands: {at: [0.18, 0.16, -0.14], palm: back, fingers: open}, look: down}
      - {time: 0.5, both_hands: {at: [0.14, 0.08, -0.15], fingers: relaxed}, lean: far forward, look: far down}
      - {time: 1.2, lean: forward, look: far up}
      - {time: 1.5, both_hands: [0.14, 0.08, -0.16]}
  hungry_mouth:
    labels: [hungry]
    description: One hand is on its belly, and the other points into its mouth.
    stroke: 0.4
    keys:
      - {time: 0, left_hand: {at: belly, fingers: open}, right_hand: {at: [0.24, 0.14, 0], palm: back, fingers: closed}, lean: slightly forward}
      - {time: 0.4, right_hand: mouth, look: slightly up}
      - {time: 0.75, right_hand: [0.24, 0.1, 0.05]}
      - {time: 1.1, right_hand: mouth}
      - {time: 1.4, right_hand: [0.22, 0.08, 0.05]}
  hungry_bowl:
    labels: [hungry]
    description: It rubs its belly, and holds out an empty bowl.
    stroke: 0.3
    keys:
      - {time: 0, right_hand: {at: belly, fingers: open}, left_hand: {at: [0.18, 0.16, -0.14], palm: up, fingers: open}, look: far down}
      - {time: 0.3, until: 0.9, times: 1.5, right_hand: {at: [0.15, 0.1, -0.15], shake: [0, 0.025, 0]}, lean: forward}
      - {time: 1.5, left_hand: [0.3, 0.14, -0.06], look: up}
  hurt_wince:
    labels: [hurt]
    description: It winces, and doubles over with its fists drawn in.
    stroke: 0.5
    keys:
      - {time: 0, both_hands: {at: [0.18, 0.26, 0.02], fingers: open}, lean: slightly back, look: slightly up}
      - {time: 0.5, both_hands: {at: [0.16, 0.12, -0.1], palm: back, fingers: closed}, lean: far forward slightly left, look: down right}
      - {time: 1.25, lean: forward slightly right, look: down left}
  hurt_clutch:
    labels: [hurt]
    description: It clutches its side with both hands, and bends over it.
    stroke: 0.59
    keys:
      - {time: 0, both_hands: {at: [0.18, 0.24, -0.04], fingers: open}, look: slightly up}
      - {time: 0.59, left_hand: {at: [0.13, 0.16, -0.14], palm: back}, right_hand: {at: [0.19, 0.02, -0.1], palm: back}, lean: far forward left, look: down left}
      - {time: 1.34, lean: forward left}
  hurt_arm:
    labels: [hurt]
    description: It flinches, clutches its forearm, and curls over it.
    stroke: 0.45
    keys:
      - {time: 0, left_hand: {at: [0.22, 0.16, -0.08], palm: down, fingers: open}, right_hand: {at: [0.16, 0.24, -0.04], fingers: open}, lean: slightly back, look: slightly up}
      - {time: 0.45, left_hand: {at: [0.2, 0.06, -0.12], fingers: closed}, right_hand: {at: [0.21, 0.02, -0.03], palm: down, fingers: closed}, lean: forward, look: down}
      - {time: 0.9, lean: far forward slightly left}
      - {time: 1.4, lean: forward slightly right, look: far down}
  sick_droop:
    labels: [sick]
    description: With a hand on its chest, it droops and sways feebly.
    stroke: 0.55
    keys:
      - {time: 0, left_hand: {at: [0.18, 0.14, -0.08], fingers: open}}
      - {time: 0.55, left_hand: chest, right_hand: {at: [0.06, 0.2, -0.31], fingers: relaxed}, lean: forward left, look: down}
      - {time: 1.4, lean: forward right, look: down right}
  sick_fever:
    labels: [sick]
    description: It feels its forehead, and sways weakly.
    stroke: 0.55
    keys:
      - {time: 0, left_hand: {at: [0.2, 0.14, 0.1], palm: back, fingers: open}, right_hand: {at: belly, fingers: open}}
      - {time: 0.55, left_hand: forehead, lean: back left, look: up}
      - {time: 1.3, lean: slightly forward right, look: slightly down}
      - {time: 1.7, left_hand: forehead}
  sick_queasy:
    labels: [sick]
    description: With one hand on its belly and one over its mouth, it lurches.
    stroke: 0.5
    keys:
      - {time: 0, right_hand: {at: belly, fingers: open}, left_hand: {at: [0.2, 0.14, -0.04], palm: back, fingers: open}, lean: slightly left}
      - {time: 0.5, left_hand: mouth, lean: forward right, look: slightly down}
      - {time: 1.1, lean: far forward left}
      - {time: 1.5, left_hand: mouth, lean: far forward}
  sneeze_achoo:
    labels: [sneeze]
    description: Its head goes back and back, and it sneezes into its hands.
    stroke: 0.75
    keys:
      - {time: 0, both_hands: {at: [0.2, 0.16, 0.02], palm: back, fingers: open}, look: up, lean: slightly back}
      - {time: 0.25, look: far up, lean: back, both_hands: [0.19, 0.14, 0.08]}
      - {time: 0.75, both_hands: [0.21, 0.06, 0.05], look: far down, lean: forward}
      - {time: 1.3, both_hands: [0.21, 0.08, 0], look: slightly down, lean: slightly forward}
  sneeze_elbow:
    labels: [sneeze]
    description: It sneezes into the crook of its arm.
    stroke: 0.6
    keys:
      - {time: 0, right_hand: {at: [0.2, 0.22, 0.02], palm: down, fingers: relaxed}, look: far up, lean: back}
      - {time: 0.6, right_hand: {at: [0.22, -0.02, 0.08], elbow: forward}, look: down right, lean: forward}
      - {time: 1.2, right_hand: [0.22, 0, 0.06], look: slightly down, lean: slightly forward}
  sneeze_blast:
    labels: [sneeze]
    description: A huge sneeze throws its arms back, and it rubs its nose.
    stroke: 0.7
    keys:
      - {time: 0, both_hands: {at: [0.14, 0.26, 0.12], palm: forward, fingers: open}, look: far up, lean: far back}
      - {time: 0.7, both_hands: [-0.02, 0.3, -0.24], look: far down, lean: far forward}
      - {time: 1.5, left_hand: {at: nose, fingers: closed}, look: ahead, lean: slightly forward}
      - {time: 1.75, left_hand: {at: nose, by: [0, 0.03, 0]}}
  breathe_deep:
    labels: [breathe]
    description: The hands rise with a deep breath in, and sink as it goes out.
    stroke: 0.8
    keys:
      - {time: 0, both_hands: {at: [0.18, 0.1, -0.18], palm: up, fingers: open}, look: slightly down, lean: slightly forward}
      - {time: 0.8, both_hands: [0.17, 0.12, 0], look: far up, lean: back}
      - {time: 1.15, both_hands: {at: [0.17, 0.12, 0.01], palm: down}}
      - {time: 2.05, both_hands: [0.2, 0.14, -0.18], look: slightly down, lean: slightly forward}
  breathe_ribs:
    labels: [breathe]
    description: With one hand on its chest, it breathes in, and the other hand lets the breath out.
    stroke: 0.8
    keys:
      - {time: 0, left_hand: {at: chest, fingers: open}, right_hand: {at: [0.24, 0.16, -0.04], palm: back, fingers: open}, lean: slightly forward}
      - {time: 0.8, right_hand: [0.19, 0.07, 0.08], lean: back, look: up}
      - {time: 1.8, right_hand: {at: [0.28, 0.24, 0], palm: up}, lean: slightly forward, look: slightly down}
  breathe_arms:
    labels: [breathe]
    description: The arms float wide with a breath in, and drop with a sigh.
    stroke: 0.8
    keys:
      - {time: 0, both_hands: {at: [0.12, 0.22, -0.26], palm: up, fingers: open}, look: down}
      - {time: 0.8, both_hands: [0.06, 0.44, 0.06], look: far up, lean: back}
      - {time: 1.9, both_hands: {at: [0.12, 0.24, -0.24], palm: down}, look: slightly down, lean: slightly forward}
  blow_palm:
    labels: [blow]
    description: It blows something off its open palm.
    stroke: 0.55
    keys:
      - {time: 0, right_hand: {at: [0.2, 0.06, 0.02], palm: up, fingers: open}, lean: back, look: slightly up}
      - {time: 0.55, right_hand: [0.24, 0.06, 0.03], lean: far forward, look: up}
      - {time: 1.1, right_hand: [0.31, 0.14, 0.06]}
      - {time: 1.3, right_hand: [0.31, 0.15, 0.06]}
  blow_balloon:
    labels: [blow]
    description: It blows into its hands, which swell apart like a balloon.
    stroke: 0.45
    keys:
      - {time: 0, both_hands: {at: [0.2, 0.06, 0.07], palm: in, fingers: relaxed}, lean: slightly back}
      - {time: 0.45, both_hands: {at: [0.23, 0.13, 0.07], fingers: open}, lean: forward, look: slightly up}
      - {time: 0.85, both_hands: [0.23, 0.13, 0.08], lean: slightly back}
      - {time: 1.35, both_hands: [0.25, 0.24, 0.08], lean: forward}
      - {time: 1.55, both_hands: [0.25, 0.25, 0.08]}
  loud_ears:
    labels: [loud]
    description: It claps both hands over its ears, and cringes.
    stroke: 0.42
    keys:
      - {time: 0, both_hands: {at: [0.14, 0.26, 0.04], palm: in, fingers: open}}
      - {time: 0.42, both_hands: [0.04, 0.19, 0.16], lean: forward, look: down}
      - {time: 0.87, lean: forward left}
      - {time: 1.37, lean: forward right, both_hands: [0.04, 0.19, 0.16]}
  loud_duck:
    labels: [loud]
    description: It ducks to one side, with both hands over its ears.
    stroke: 0.44
    keys:
      - {time: 0, both_hands: {at: [0.12, 0.24, 0.06], fingers: open}}
      - {time: 0.44, both_hands: ear, look: slightly down, lean: forward right}
      - {time: 1.19, lean: far forward far right}
  loud_one_ear:
    labels: [loud]
    description: It claps a hand to one ear, and leans away from the noise.
    stroke: 0.4
    keys:
      - {time: 0, left_hand: {at: [0.12, 0.24, 0.06], fingers: open}, right_hand: {at: [0.16, 0.2, -0.1], fingers: relaxed}}
      - {time: 0.4, left_hand: {at: ear, by: [0, -0.02, 0]}, right_hand: {at: [0.18, 0.14, -0.04], fingers: closed}, lean: right, look: down right}
      - {time: 1.1, lean: far right}
  hot_fan:
    labels: [hot]
    description: Both hands fan its face, as it droops in the heat.
    stroke: 0.25
    keys:
      - {time: 0, both_hands: {at: [0.22, 0.16, 0], palm: back, fingers: open}, look: slightly up}
      - {time: 0.25, until: 1.44, times: 2.5, both_hands: {at: [0.21, 0.13, 0.05], shake: [0.03, 0, -0.01]}, look: up, lean: back}
  hot_brow:
    labels: [hot]
    description: It wipes its brow, and flicks the sweat away.
    stroke: 0.6
    keys:
      - {time: 0, left_hand: {at: [0.19, 0.02, 0.22], palm: forward, fingers: open}, lean: slightly forward}
      - {time: 0.6, left_hand: [0.12, 0.22, 0.24], look: slightly up}
      - {time: 1.09, left_hand: {at: [0.16, 0.38, -0.06], palm: down}, lean: slightly left, look: slightly down}
      - {time: 1.44, left_hand: [0.16, 0.37, -0.08]}
  hot_brow_mirrored:
    variant_of: hot_brow
    mirror: true
    description: It wipes its brow with the other hand.
  cold_shiver:
    labels: [cold]
    description: It hugs itself, hunched and shivering.
    stroke: 0.35
    keys:
      - {time: 0, left_hand: {at: [0.2, 0.1, -0.02], palm: back, fingers: closed}, right_hand: {at: [0.19, 0.1, -0.13], palm: back, fingers: closed}}
      - {time: 0.35, left_hand: [0.17, 0.02, -0.01], right_hand: [0.18, 0.02, -0.12], lean: forward, look: slightly down}
      - {time: 0.5, until: 1.4, times: 3, left_hand: {at: [0.17, 0.02, -0.01], shake: [0, 0.013, 0]}, right_hand: {at: [0.18, 0.02, -0.12], shake: [0, -0.013, 0]}}
      - {time: 1.45, look: slightly up}
  cold_hands:
    labels: [cold]
    description: It blows into its hands, and rubs them.
    stroke: 0.45
    keys:
      - {time: 0, both_hands: {at: [0.21, 0.08, -0.06], palm: in, fingers: relaxed}}
      - {time: 0.45, both_hands: [0.19, 0.06, 0.05], lean: forward, look: ahead}
      - {time: 0.7, both_hands: [0.19, 0.06, 0.05]}
      - {time: 0.95, until: 1.81, times: 2, both_hands: {at: [0.21, 0.06, -0.02], shake: [0.022, 0, 0], alternate: true, fingers: open}, look: slightly down}
  cold_brr:
    labels: [cold]
    description: With its elbows in, its fists tremble beside its chin.
    stroke: 0.3
    keys:
      - {time: 0, both_hands: {at: [0.16, 0.18, -0.08], palm: in, fingers: closed}}
      - {time: 0.3, until: 1.49, times: 4, both_hands: {at: [0.16, 0.13, 0.02], shake: [0, 0.016, 0]}, lean: slightly forward, look: down}
      - {time: 1.54, lean: forward, look: slightly down}
  strong_biceps:
    labels: [strong]
    description: It flexes one arm, and feels the muscle with the other hand.
    stroke: 0.55
    keys:
      - {time: 0, right_hand: {at: [0.06, 0.44, 0], palm: up, fingers: closed}, left_hand: {at: [0.16, 0.16, -0.14], fingers: open}, look: right}
      - {time: 0.55, right_hand: {at: [0.04, 0.27, 0.16], palm: in, elbow: out}, lean: slightly back}
      - {time: 1.15, left_hand: {at: [0.17, -0.02, 0.02], palm: down}}
      - {time: 1.45, look: ahead, right_hand: {at: [0.04, 0.26, 0.16], elbow: out}}
  strong_weights:
    labels: [strong]
    description: It heaves a barbell over its head.
    stroke: 0.8
    keys:
      - {time: 0, both_hands: {at: [0.14, 0.24, 0.04], palm: forward, fingers: closed}, lean: slightly forward, look: ahead}
      - {time: 0.8, both_hands: [0.06, 0.26, 0.31], lean: slightly back, look: up}
      - {time: 1.4, both_hands: [0.06, 0.26, 0.32], look: slightly up}
  heart_beat:
    labels: [heart]
    description: A fist on the chest beats twice, and twice again.
    stroke: 0.25
    keys:
      - {time: 0, right_hand: {at: [0.17, 0.02, -0.03], palm: back, fingers: relaxed}, look: down}
      - {time: 0.25, right_hand: {at: [0.21, 0.02, -0.03], fingers: open}}
      - {time: 0.51, right_hand: {at: [0.17, 0.02, -0.03], fingers: closed}}
      - {time: 0.78, right_hand: {at: [0.21, 0.02, -0.03], fingers: open}}
      - {time: 1.05, right_hand: {at: [0.17, 0.02, -0.03], fingers: closed}, look: ahead}
      - {time: 1.31, right_hand: {at: [0.21, 0.02, -0.03], fingers: open}}
      - {time: 1.58, right_hand: {at: [0.17, 0.02, -0.03], fingers: closed}}
  heart_shape:
    labels: [heart]
    description: Both hands draw a heart.
    stroke: 0.4
    keys:
      - {time: 0, both_hands: {at: [0.23, 0.08, 0.08], palm: in, fingers: relaxed}}
      - {time: 0.4, both_hands: [0.21, 0.16, 0.18], look: slightly up}
      - {time: 0.8, both_hands: [0.22, 0.24, 0.06]}
      - {time: 1.4, both_hands: {at: [0.23, 0.05, -0.14], fingers: open}, look: slightly down}
      - {time: 1.65, both_hands: [0.23, 0.05, -0.14]}
  heart_thump:
    labels: [heart]
    description: Both hands lie on its chest, and are thumped outwards.
    stroke: 0.25
    keys:
      - {time: 0, left_hand: {at: [0.17, 0.05, 0.02], palm: back, fingers: open}, right_hand: {at: [0.18, 0.05, -0.09], palm: back, fingers: open}, look: slightly down}
      - {time: 0.25, until: 1.35, times: 2, left_hand: {at: [0.2, 0.06, 0.03], shake: [-0.03, 0, 0]}, right_hand: {at: [0.21, 0.06, -0.08], shake: [-0.03, 0, 0]}, lean: slightly back, look: slightly up}
