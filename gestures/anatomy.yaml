# The parts of the body.
format: 1
motions:
  head_pat:
    labels: [head]
    description: It pats the top of its head.
    stroke: 0.55
    keys:
      - {time: 0, right_hand: {at: [0.12, 0.24, 0.14], fingers: open}, look: ahead}
      - {time: 0.55, right_hand: top_of_head, look: slightly down}
      - {time: 1.15, lean: slightly left}
  head_both_hands:
    labels: [head]
    description: It holds its head in both hands.
    stroke: 0.55
    keys:
      - {time: 0, both_hands: {at: [0.18, 0.2, 0.06], fingers: open}}
      - {time: 0.55, both_hands: {at: forehead, by: [-0.02, 0.03, 0]}, look: slightly down}
      - {time: 1.15, lean: slightly right}
  head_hold:
    labels: [head]
    description: It lays its left hand on its head, and leans into it.
    stroke: 0.5
    keys:
      - {time: 0, left_hand: {at: [0.1, 0.26, 0.12], fingers: open}}
      - {time: 0.5, left_hand: {at: ear, by: [0.03, -0.01, 0.05]}, lean: left, look: slightly down}
      - {time: 1.15, lean: slightly left}
  eye_point:
    labels: [eye]
    description: It points to one eye, and leans in.
    stroke: 0.45
    keys:
      - {time: 0, right_hand: {at: [0.2, 0.16, 0], fingers: closed}}
      - {time: 0.45, right_hand: {at: eye, by: [0.01, 0.04, -0.01]}, lean: slightly forward}
      - {time: 1.1, look: slightly left}
  eye_look:
    labels: [eye]
    description: It points from its eye to what it sees.
    stroke: 0.4
    keys:
      - {time: 0, left_hand: {at: [0.2, 0.14, 0.02], fingers: closed}}
      - {time: 0.4, left_hand: {at: eye, by: [0.01, 0.03, 0]}, lean: slightly forward}
      - {time: 1.05, left_hand: {at: [0.26, 0.24, 0.1], fingers: open}, look: slightly left}
  eye_wide:
    labels: [eye]
    description: Both fists come to its eyes, and it leans in wide-eyed.
    stroke: 0.5
    keys:
      - {time: 0, both_hands: {at: [0.21, 0.14, 0.02], fingers: closed}}
      - {time: 0.5, both_hands: {at: eye, by: [0.01, 0.04, 0]}, lean: slightly forward}
      - {time: 1.1, lean: forward}
  ear_tug:
    labels: [ear]
    description: It tugs at one ear.
    stroke: 0.45
    keys:
      - {time: 0, right_hand: {at: [0.12, 0.26, 0.04], fingers: relaxed}}
      - {time: 0.45, right_hand: {at: ear, fingers: closed}, look: slightly left}
      - {time: 0.8, right_hand: {at: ear, by: [0, 0.03, -0.03]}, lean: slightly right}
      - {time: 1.15, right_hand: ear}
  ear_both:
    labels: [ear]
    description: Both hands stand out as its ears, and waggle.
    stroke: 0.51
    keys:
      - {time: 0, both_hands: {at: [0.12, 0.26, 0.04], fingers: open}}
      - {time: 0.51, both_hands: ear}
      - {time: 0.76, until: 1.46, times: 1.5, both_hands: {at: [0.03, 0.23, 0.17], shake: [0.02, 0, 0]}}
  ear_show:
    labels: [ear]
    description: It leans one ear forward, and flaps it with its left hand.
    stroke: 0.45
    keys:
      - {time: 0, left_hand: {at: [0.12, 0.26, 0.06], fingers: open}, right_hand: {at: hip, fingers: closed}}
      - {time: 0.45, left_hand: ear, look: slightly right, lean: left}
      - {time: 0.75, left_hand: {at: ear, by: [0.03, 0.02, 0]}}
      - {time: 1.05, left_hand: ear}
      - {time: 1.2, left_hand: ear}
  nose_tap:
    labels: [nose]
    description: It taps its nose, twice.
    stroke: 0.4
    keys:
      - {time: 0, right_hand: {at: [0.22, 0.14, 0], fingers: closed}}
      - {time: 0.4, right_hand: nose}
      - {time: 0.65, right_hand: {at: nose, by: [0.04, 0.02, 0]}}
      - {time: 0.9, right_hand: nose}
      - {time: 1.1, right_hand: nose}
  nose_draw_out:
    labels: [nose]
    description: The left hand draws its nose out to a point.
    stroke: 0.4
    keys:
      - {time: 0, left_hand: {at: [0.22, 0.12, 0.02], fingers: relaxed}, look: slightly left}
      - {time: 0.4, left_hand: nose}
      - {time: 1, left_hand: {at: [0.27, 0.18, 0.13], fingers: closed}, look: left}
      - {time: 1.2, left_hand: [0.27, 0.18, 0.13]}
  nose_rub:
    labels: [nose]
    description: With a fist on its hip, it rubs its nose.
    stroke: 0.35
    keys:
      - {time: 0, right_hand: {at: [0.22, 0.12, 0.02], fingers: closed}, left_hand: {at: hip, fingers: closed}}
      - {time: 0.35, until: 1.15, times: 2, right_hand: {at: [0.21, 0.05, 0.11], shake: [0, 0.02, 0]}, look: slightly up}
  mouth_point:
    labels: [mouth]
    description: It tips its head back, and points to its mouth.
    stroke: 0.45
    keys:
      - {time: 0, right_hand: {at: [0.22, 0.16, -0.04], fingers: closed}}
      - {time: 0.45, right_hand: {at: mouth, by: [0.02, 0.02, 0]}, look: slightly up}
      - {time: 1.1, lean: slightly forward}
  mouth_both:
    labels: [mouth]
    description: Both hands show its mouth.
    stroke: 0.5
    keys:
      - {time: 0, both_hands: {at: [0.22, 0.16, -0.06], palm: back, fingers: open}}
      - {time: 0.5, both_hands: [0.2, 0.1, 0.04], look: slightly up}
      - {time: 1.1, lean: slightly forward}
  mouth_trace:
    labels: [mouth]
    description: The left hand traces its lips from side to side.
    stroke: 0.35
    keys:
      - {time: 0, left_hand: {at: [0.22, 0.14, 0], palm: back, fingers: closed}}
      - {time: 0.35, left_hand: [0.2, 0.11, 0.07]}
      - {time: 0.8, left_hand: [0.21, 0.01, 0.06]}
      - {time: 1.2, left_hand: [0.2, 0.1, 0.07]}
  tummy_pat:
    labels: [tummy]
    description: It pats its tummy with both hands.
    stroke: 0.35
    keys:
      - {time: 0, both_hands: {at: [0.2, 0.16, -0.12], palm: back, fingers: open}, look: down}
      - {time: 0.35, both_hands: belly, lean: slightly back}
      - {time: 0.6, both_hands: [0.19, 0.13, -0.14]}
      - {time: 0.85, both_hands: belly}
      - {time: 1.1, both_hands: belly}
  tummy_rub:
    labels: [tummy]
    description: One hand rubs its tummy.
    stroke: 0.3
    keys:
      - {time: 0, right_hand: {at: [0.19, 0.14, -0.1], palm: back, fingers: open}, look: down}
      - {time: 0.3, until: 1.3, times: 2, right_hand: {at: [0.16, 0.08, -0.15], shake: [0, 0.03, 0]}, lean: slightly back}
  tummy_show:
    labels: [tummy]
    description: With a fist on its hip, it sticks out its tummy and shows it.
    stroke: 0.52
    keys:
      - {time: 0, left_hand: {at: [0.2, 0.24, -0.06], fingers: open}, right_hand: {at: hip, fingers: closed}}
      - {time: 0.52, left_hand: belly, lean: back, look: far down}
      - {time: 1.12, look: slightly down}
  leg_pat:
    labels: [leg]
    description: It bends, and pats its leg.
    stroke: 0.45
    keys:
      - {time: 0, right_hand: {at: [0.14, 0.24, -0.18], palm: in, fingers: open}, look: down right}
      - {time: 0.45, right_hand: [0.08, 0.16, -0.31], lean: far forward slightly right, look: far down}
      - {time: 0.7, right_hand: [0.11, 0.2, -0.27]}
      - {time: 0.95, right_hand: [0.08, 0.16, -0.31]}
      - {time: 1.15, right_hand: [0.08, 0.16, -0.31]}
  leg_both:
    labels: [leg]
    description: It looks down, and both hands slide down its legs.
    stroke: 0.7
    keys:
      - {time: 0, both_hands: {at: [0.2, 0.22, -0.08], palm: in, fingers: open}, look: down}
      - {time: 0.7, both_hands: [0.18, 0.18, -0.27], lean: far forward, look: far down}
      - {time: 1.15, both_hands: [0.19, 0.19, -0.26]}
  leg_point_down:
    labels: [leg]
    description: With a fist on its hip, it points down at its foot.
    stroke: 0.5
    keys:
      - {time: 0, left_hand: {at: [0.18, 0.22, -0.08], fingers: closed}, right_hand: {at: hip, fingers: closed}, look: down}
      - {time: 0.5, left_hand: {at: [0.14, 0.18, -0.29], fingers: open}, lean: forward left, look: far down slightly left}
      - {time: 1.1, left_hand: [0.14, 0.18, -0.3]}
  hand_both:
    labels: [hand]
    description: It holds up both hands, and looks from one to the other.
    stroke: 0.45
    keys:
      - {time: 0, both_hands: {at: [0.2, 0.18, -0.1], palm: up, fingers: relaxed}}
      - {time: 0.45, both_hands: {at: [0.2, 0.22, 0.06], palm: back, fingers: open}, look: left}
      - {time: 1.15, both_hands: [0.2, 0.22, 0.07], look: right}
  hand_turn:
    labels: [hand]
    description: It holds up one hand, and turns it over to look at it.
    stroke: 0.45
    keys:
      - {time: 0, right_hand: {at: [0.2, 0.2, -0.08], fingers: relaxed}}
      - {time: 0.45, right_hand: {at: [0.2, 0.24, 0.08], palm: forward, fingers: open}, look: right}
      - {time: 1.1, right_hand: {at: [0.2, 0.23, 0.08], palm: back}}
  hand_show:
    labels: [hand]
    description: One hand shows off the other.
    stroke: 0.5
    keys:
      - {time: 0, left_hand: {at: [0.22, 0.16, -0.08], palm: up, fingers: open}, right_hand: {at: [0.2, 0.14, -0.06], fingers: relaxed}, look: down}
      - {time: 0.5, left_hand: [0.24, 0.16, 0.02], right_hand: {at: [0.23, 0, -0.02], palm: in, fingers: closed}, look: slightly down left}
      - {time: 1.1, left_hand: [0.24, 0.16, 0.02], look: ahead}
  hair_smooth:
    labels: [hair]
    description: It smooths its hair back with one hand.
    stroke: 0.4
    keys:
      - {time: 0, right_hand: {at: [0.16, 0.16, 0.2], palm: in, fingers: open}}
      - {time: 0.4, right_hand: [0.06, 0.18, 0.27], look: slightly up left}
      - {time: 1, right_hand: [-0.02, 0.23, 0.12], lean: slightly left}
  hair_long:
    labels: [hair]
    description: Both hands run down long hair, from the crown to the shoulders.
    stroke: 0.5
    keys:
      - {time: 0, both_hands: {at: [0.05, 0.19, 0.26], palm: in, fingers: open}}
      - {time: 0.5, both_hands: [0.07, 0.23, 0.12]}
      - {time: 1.1, both_hands: [0.13, 0.2, -0.04], look: slightly up, lean: slightly right}
  hair_comb:
    labels: [hair]
    description: The left hand combs its hair back from the brow, twice.
    stroke: 0.45
    keys:
      - {time: 0, left_hand: {at: forehead, by: [0.01, 0.02, 0], fingers: relaxed}, look: slightly down}
      - {time: 0.45, left_hand: [0.02, 0.2, 0.24], lean: slightly right}
      - {time: 0.9, left_hand: {at: forehead, by: [0.01, 0.02, 0]}}
      - {time: 1.35, left_hand: [0.02, 0.2, 0.24]}
  tail_wag:
    labels: [tail]
    description: One hand wags behind it as a tail, and it looks back.
    stroke: 0.3
    keys:
      - {time: 0, right_hand: {at: [-0.06, 0.26, -0.22], fingers: open}, look: right}
      - {time: 0.3, until: 1.5, times: 2, right_hand: {at: [-0.1, 0.3, -0.18], shake: [0, 0.05, 0]}, look: far right slightly down, lean: forward}
  tail_trace:
    labels: [tail]
    description: The left hand traces a long tail, out from the small of its back.
    stroke: 0.5
    keys:
      - {time: 0, left_hand: {at: [-0.04, 0.2, -0.24], fingers: relaxed}, look: down left}
      - {time: 0.5, left_hand: [-0.08, 0.38, -0.16], look: far left, lean: slightly forward right}
      - {time: 1.1, left_hand: [-0.06, 0.43, 0.04]}
  tail_swish:
    labels: [tail]
    description: With one paw up, it swishes a tail from behind.
    stroke: 0.45
    keys:
      - {time: 0, left_hand: {at: [0.18, 0.14, -0.04], palm: down, fingers: closed}, right_hand: {at: [-0.08, 0.22, -0.24], fingers: open}, lean: slightly forward}
      - {time: 0.45, right_hand: [-0.08, 0.4, -0.08], look: far right, lean: forward left}
      - {time: 0.9, right_hand: [-0.08, 0.24, -0.22]}
      - {time: 1.35, right_hand: [-0.08, 0.4, -0.08]}
  spine_hold:
    labels: [spine]
    description: It puts a hand to the small of its back, and looks round at it.
    stroke: 0.5
    keys:
      - {time: 0, right_hand: {at: [0.06, 0.26, -0.2], fingers: open}}
      - {time: 0.5, right_hand: {at: [-0.08, 0.16, -0.2], palm: forward, elbow: out}, look: far right slightly down, lean: forward}
      - {time: 1.15, lean: slightly forward}
  spine_rub:
    labels: [spine]
    description: It leans over, and rubs its back with the left hand.
    stroke: 0.5
    keys:
      - {time: 0, left_hand: {at: [0.04, 0.26, -0.2], fingers: open}, look: left}
      - {time: 0.5, left_hand: {at: [-0.08, 0.16, -0.2], palm: forward, elbow: out}, look: far left slightly down, lean: forward right}
      - {time: 0.66, until: 1.36, times: 1.5, left_hand: {at: [-0.08, 0.16, -0.18], shake: [0, 0, 0.02], elbow: out}}
  spine_both_hands:
    labels: [spine]
    description: It bends, with both hands on its back.
    stroke: 0.55
    keys:
      - {time: 0, both_hands: {at: [0.04, 0.24, -0.22], fingers: open}}
      - {time: 0.55, both_hands: {at: [-0.08, 0.16, -0.2], palm: forward}, lean: far forward, look: slightly up}
      - {time: 1.2, look: left}
