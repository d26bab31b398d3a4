# Amounts and times.
format: 1
motions:
  one_thumb:
    labels: [one]
    description: One fist is held up with its thumb out, to count one.
    stroke: 0.45
    keys:
      - {time: 0, right_hand: {at: [0.18, 0.2, -0.12], palm: in, fingers: closed}, look: slightly down}
      - {time: 0.45, right_hand: [0.23, 0.24, 0.04], look: slightly right}
      - {time: 1.05, right_hand: [0.24, 0.24, 0.04], look: ahead}
  one_on_palm:
    labels: [one]
    description: One palm holds up a single thing, and the other hand points at it.
    stroke: 0.5
    keys:
      - {time: 0, right_hand: {at: [0.2, 0.2, -0.12], palm: up, fingers: open}, left_hand: {at: [0.18, 0.16, -0.12], fingers: closed}, look: down right}
      - {time: 0.5, right_hand: [0.22, 0.24, 0], left_hand: {at: [0.25, 0, -0.04], palm: in}, look: right}
      - {time: 1.1, right_hand: [0.22, 0.24, 0.01], look: ahead}
  one_single_out:
    labels: [one]
    description: It singles out one thing with a firm, short stroke.
    stroke: 0.4
    keys:
      - {time: 0, left_hand: {at: [0.16, 0.26, 0.08], palm: in, fingers: closed}, look: left}
      - {time: 0.4, left_hand: [0.23, 0.3, -0.04], lean: slightly forward, look: slightly down left}
      - {time: 1, left_hand: [0.23, 0.3, -0.04], look: ahead}
  two_palms:
    labels: [two]
    description: One palm shows the first of two, and then the other palm the second.
    stroke: 0.35
    keys:
      - {time: 0, both_hands: {at: [0.18, 0.14, -0.12], palm: up, fingers: closed}, look: ahead}
      - {time: 0.35, right_hand: {at: [0.22, 0.28, -0.02], fingers: open}, look: right}
      - {time: 0.85, left_hand: {at: [0.22, 0.28, -0.02], fingers: open}, look: left}
      - {time: 1.2, both_hands: [0.22, 0.28, -0.03], look: ahead}
  two_pair:
    labels: [two]
    description: Both fists set a pair of things down side by side.
    stroke: 0.5
    keys:
      - {time: 0, both_hands: {at: [0.2, 0.14, 0.08], palm: down, fingers: closed}}
      - {time: 0.5, both_hands: [0.25, 0.14, -0.12], look: down, lean: slightly forward}
      - {time: 0.9, look: down left}
      - {time: 1.32, look: down right, both_hands: {at: [0.25, 0.15, -0.11], palm: up, fingers: open}}
  two_fists:
    labels: [two]
    description: It holds up one fist, and then the other beside it, and shows the pair.
    stroke: 0.3
    keys:
      - {time: 0, right_hand: {at: [0.22, 0.1, -0.08], palm: back, fingers: closed}, left_hand: {at: [0.14, 0.2, -0.22], fingers: closed}, look: down}
      - {time: 0.3, right_hand: [0.24, 0.07, 0.02]}
      - {time: 0.8, left_hand: {at: [0.24, 0.07, 0.02], palm: back}, look: ahead}
      - {time: 1.2, both_hands: [0.27, 0.07, 0.03], lean: slightly forward}
  three_row:
    labels: [three]
    description: The left hand marks three places in a row.
    stroke: 0.34
    keys:
      - {time: 0, left_hand: {at: [0.21, 0.04, 0.08], palm: down, fingers: closed}}
      - {time: 0.34, left_hand: [0.25, 0.04, -0.06], look: slightly down}
      - {time: 0.69, left_hand: [0.22, 0.12, 0.07]}
      - {time: 1.06, left_hand: [0.25, 0.19, -0.06], look: slightly left slightly down}
      - {time: 1.44, left_hand: [0.2, 0.26, 0.07]}
      - {time: 1.9, left_hand: [0.2, 0.34, -0.06], look: left slightly down}
      - {time: 2.1, left_hand: [0.2, 0.34, -0.06]}
  three_steps:
    labels: [three]
    description: The right hand marks three steps, from low to high.
    stroke: 0.2
    keys:
      - {time: 0, right_hand: {at: [0.24, 0.14, -0.12], palm: down, fingers: open}, look: down}
      - {time: 0.2, right_hand: [0.24, 0.14, -0.16]}
      - {time: 0.54, right_hand: [0.23, 0.24, -0.01]}
      - {time: 0.74, right_hand: [0.23, 0.24, -0.05], look: slightly right}
      - {time: 1.22, right_hand: [0.17, 0.34, 0.1]}
      - {time: 1.66, right_hand: [0.17, 0.34, 0.06], look: right}
  three_chops:
    labels: [three]
    description: One hand chops into the other palm three times.
    stroke: 0.3
    keys:
      - {time: 0, left_hand: {at: [0.23, 0.07, -0.16], palm: up, fingers: open}, right_hand: {at: [0.22, 0.06, 0.06], palm: in, fingers: open}, look: down}
      - {time: 0.3, right_hand: [0.23, 0.01, -0.05]}
      - {time: 0.6, right_hand: [0.22, 0.05, 0.06]}
      - {time: 0.9, right_hand: [0.23, 0.01, -0.05]}
      - {time: 1.2, right_hand: [0.22, 0.05, 0.06]}
      - {time: 1.5, right_hand: [0.23, 0.01, -0.05], look: ahead}
  many_flutter:
    labels: [many]
    description: Upturned hands flick open again and again as they spread.
    stroke: 0.3
    keys:
      - {time: 0, both_hands: {at: [0.22, 0.08, -0.08], palm: up, fingers: closed}, look: slightly down}
      - {time: 0.3, both_hands: {at: [0.23, 0.14, -0.04], fingers: open}}
      - {time: 0.6, both_hands: {at: [0.23, 0.2, -0.06], fingers: closed}}
      - {time: 0.9, both_hands: {at: [0.21, 0.28, 0], fingers: open}, look: left}
      - {time: 1.2, both_hands: {at: [0.18, 0.33, -0.02], fingers: closed}}
      - {time: 1.5, both_hands: {at: [0.14, 0.4, 0.04], fingers: open}, look: right, lean: slightly back}
  many_heap:
    labels: [many]
    description: Both hands trace a great heap, and it looks it over.
    stroke: 0.6
    keys:
      - {time: 0, both_hands: {at: [0.22, 0.07, 0.14], palm: down, fingers: open}, look: slightly up}
      - {time: 0.6, both_hands: [0.22, 0.28, 0.02]}
      - {time: 1.1, both_hands: [0.18, 0.36, -0.16], look: down left}
      - {time: 1.6, look: down right, lean: slightly back, both_hands: [0.18, 0.36, -0.17]}
  many_spread:
    labels: [many]
    description: Both palms spread wide over a multitude, and it looks across them.
    stroke: 0.6
    keys:
      - {time: 0, both_hands: {at: [0.24, 0.08, -0.08], palm: down, fingers: open}, look: slightly down}
      - {time: 0.6, both_hands: [0.16, 0.4, -0.04], look: left, lean: slightly back}
      - {time: 1.2, both_hands: {at: [0.12, 0.43, -0.02], palm: up}, look: right}
  all_gather:
    labels: [all]
    description: The arms sweep right round, from overhead to cupped hands.
    stroke: 0.7
    keys:
      - {time: 0, both_hands: {at: [0.16, 0.12, 0.28], palm: forward, fingers: open}, look: up}
      - {time: 0.7, both_hands: {at: [0.12, 0.44, 0.02], palm: up}, look: ahead, lean: slightly back}
      - {time: 1.45, both_hands: [0.23, 0.07, -0.16], look: slightly down, lean: upright}
      - {time: 1.65, both_hands: [0.23, 0.07, -0.16]}
  all_spread:
    labels: [all]
    description: Both arms open wide, palms up, and it looks from end to end.
    stroke: 0.7
    keys:
      - {time: 0, both_hands: {at: [0.22, 0.07, -0.08], palm: up, fingers: open}}
      - {time: 0.7, both_hands: [0.12, 0.44, -0.02], look: far left, lean: slightly back}
      - {time: 1.5, both_hands: [0.1, 0.45, 0], look: far right}
  all_sweep:
    labels: [all]
    description: One palm sweeps across everything, from end to end.
    stroke: 0.65
    keys:
      - {time: 0, left_hand: {at: [0.27, -0.01, -0.06], palm: up, fingers: open}, look: right}
      - {time: 0.65, left_hand: [0.22, 0.32, -0.04], look: left}
      - {time: 1.15, left_hand: [0.06, 0.45, -0.04], look: far left, lean: slightly back}
  nothing_empty:
    labels: [nothing]
    description: It shows two empty palms, and shakes its head at them.
    stroke: 0.45
    keys:
      - {time: 0, both_hands: {at: [0.22, 0.12, -0.1], palm: up, fingers: closed}, look: down}
      - {time: 0.45, both_hands: {at: [0.22, 0.2, -0.1], fingers: open}}
      - {time: 0.8, look: down slightly left}
      - {time: 1.15, look: down slightly right}
      - {time: 1.55, look: ahead, both_hands: [0.18, 0.28, -0.14]}
  nothing_wipe:
    labels: [nothing]
    description: Flat hands wipe everything away, as the head shakes.
    stroke: 0.5
    keys:
      - {time: 0, both_hands: {at: [0.24, 0.06, -0.06], palm: down, fingers: open}, look: slightly left}
      - {time: 0.5, both_hands: [0.18, 0.38, -0.1], look: slightly right}
      - {time: 0.9, look: slightly left}
      - {time: 1.3, look: slightly down, both_hands: {at: [0.16, 0.36, -0.16], palm: up}}
  nothing_one_palm:
    labels: [nothing]
    description: One hand opens on nothing, and the head shakes.
    stroke: 0.4
    keys:
      - {time: 0, right_hand: {at: [0.22, 0.14, -0.08], palm: up, fingers: closed}, look: down}
      - {time: 0.4, right_hand: {at: [0.18, 0.32, -0.1], fingers: open}, look: slightly left}
      - {time: 0.75, look: slightly right}
      - {time: 1.1, right_hand: [0.17, 0.33, -0.12], look: slightly left}
  half_cut:
    labels: [half]
    description: A hand cuts across the middle of the other palm, and takes one part away.
    stroke: 0.45
    keys:
      - {time: 0, left_hand: {at: [0.23, 0.07, -0.16], palm: up, fingers: open}, right_hand: {at: [0.21, 0.06, 0.12], palm: in, fingers: open}, look: down}
      - {time: 0.45, right_hand: [0.23, 0, -0.05]}
      - {time: 0.7, right_hand: [0.23, 0, -0.05]}
      - {time: 1.25, right_hand: {at: [0.21, 0.26, -0.1], palm: up}, look: down right}
      - {time: 1.45, right_hand: [0.21, 0.26, -0.1]}
  half_split:
    labels: [half]
    description: A flat hand splits something down the middle, and sets one half aside.
    stroke: 0.4
    keys:
      - {time: 0, right_hand: {at: [0.22, 0.14, 0.1], palm: in, fingers: open}, left_hand: {at: [0.23, 0.1, -0.14], palm: up, fingers: open}, look: down}
      - {time: 0.4, right_hand: [0.24, 0.06, -0.05]}
      - {time: 1, right_hand: {at: [0.16, 0.36, -0.1], palm: up}, look: down right}
      - {time: 1.2, right_hand: [0.16, 0.37, -0.1]}
  half_width:
    labels: [half]
    description: The hands show a whole length, and then one moves in to the middle.
    stroke: 0.8
    keys:
      - {time: 0, both_hands: {at: [0.2, 0.32, -0.06], palm: in, fingers: open}, look: slightly down}
      - {time: 0.25, both_hands: [0.2, 0.32, -0.06]}
      - {time: 0.8, left_hand: [0.25, 0, -0.06], look: down right}
      - {time: 1.4, left_hand: [0.25, 0, -0.07], lean: slightly right}
  same_level:
    labels: [same]
    description: Two level hands come to the very same height, side by side.
    stroke: 0.6
    keys:
      - {time: 0, left_hand: {at: [0.23, 0.14, 0.1], palm: down, fingers: open}, right_hand: {at: [0.23, 0.14, -0.16], palm: down, fingers: open}, look: slightly down}
      - {time: 0.6, both_hands: [0.24, 0.08, -0.03]}
      - {time: 0.9, both_hands: [0.24, 0.12, -0.03], look: down}
      - {time: 1.2, both_hands: [0.24, 0.06, -0.03], look: ahead}
  same_twins:
    labels: [same]
    description: It looks at one fist and at the other, and nods as they meet.
    stroke: 0.42
    keys:
      - {time: 0, both_hands: {at: [0.2, 0.24, 0.04], palm: back, fingers: closed}, look: left}
      - {time: 0.42, look: right, both_hands: [0.2, 0.24, 0.04]}
      - {time: 0.82, both_hands: [0.21, 0.06, 0.02], look: down}
      - {time: 1.17, look: ahead}
      - {time: 1.42, look: slightly down, both_hands: [0.21, 0.06, 0.02]}
  same_palms:
    labels: [same]
    description: Both palms turn up at one height, and it nods at each.
    stroke: 0.45
    keys:
      - {time: 0, both_hands: {at: [0.2, 0.14, -0.12], palm: in, fingers: relaxed}}
      - {time: 0.45, both_hands: {at: [0.22, 0.24, -0.04], palm: up, fingers: open}, look: slightly down left}
      - {time: 1.05, look: slightly down right}
  different_levels:
    labels: [different]
    description: One hand goes high and the other low, and it compares them.
    stroke: 0.6
    keys:
      - {time: 0, both_hands: {at: [0.23, 0.12, -0.04], palm: down, fingers: open}}
      - {time: 0.6, left_hand: [0.18, 0.3, 0.2], right_hand: [0.19, 0.28, -0.2], look: up left, lean: slightly right}
      - {time: 1.25, look: down right}
      - {time: 1.6, look: ahead, left_hand: [0.18, 0.3, 0.2]}
  different_palms:
    labels: [different]
    description: One palm turns up and the other down, far apart, as the head shakes.
    stroke: 0.6
    keys:
      - {time: 0, both_hands: {at: [0.23, 0.07, -0.06], palm: in, fingers: closed}}
      - {time: 0.6, left_hand: {at: [0.18, 0.36, -0.04], palm: up, fingers: open}, right_hand: {at: [0.18, 0.36, -0.08], palm: down, fingers: open}, look: left}
      - {time: 1.1, look: right}
      - {time: 1.5, look: ahead, lean: slightly back}
  different_this_and_that:
    labels: [different]
    description: One hand pushes this aside, and the other holds that up instead.
    stroke: 0.45
    keys:
      - {time: 0, both_hands: {at: [0.22, 0.12, -0.08], palm: down, fingers: open}, look: down}
      - {time: 0.45, right_hand: [0.12, 0.4, -0.18], look: down right}
      - {time: 1.1, left_hand: {at: [0.2, 0.26, 0.08], palm: up}, look: left}
      - {time: 1.35, left_hand: [0.2, 0.26, 0.09]}
  together_clasp:
    labels: [together]
    description: Wide arms close until the hands clasp, and give one shake.
    stroke: 0.7
    keys:
      - {time: 0, both_hands: {at: [0.14, 0.4, -0.04], palm: in, fingers: open}, look: ahead}
      - {time: 0.7, both_hands: {at: [0.22, 0.05, -0.02], fingers: closed}, look: slightly down}
      - {time: 1, both_hands: [0.22, 0.05, -0.09]}
      - {time: 1.3, both_hands: [0.22, 0.05, -0.03], look: ahead}
  together_circle:
    labels: [together]
    description: Two fists, side by side, travel round as one.
    stroke: 0.4
    keys:
      - {time: 0, both_hands: {at: [0.2, 0.18, -0.08], palm: in, fingers: closed}}
      - {time: 0.4, both_hands: [0.2, 0.05, -0.08], look: slightly down}
      - {time: 0.8, left_hand: [0.24, 0.12, -0.08], right_hand: [0.24, -0.01, -0.08], lean: slightly left}
      - {time: 1.2, both_hands: [0.28, 0.05, -0.08], lean: slightly forward}
      - {time: 1.6, left_hand: [0.24, -0.01, -0.08], right_hand: [0.24, 0.12, -0.08], lean: slightly right, look: ahead}
  together_bring_in:
    labels: [together]
    description: Both hands come in from far apart, and meet.
    stroke: 0.7
    keys:
      - {time: 0, left_hand: {at: [0.14, 0.4, 0.08], palm: in, fingers: open}, right_hand: {at: [0.14, 0.4, 0.08], palm: in, fingers: open}, look: left}
      - {time: 0.7, both_hands: [0.25, 0.06, 0.02], look: ahead, lean: slightly forward}
      - {time: 1.15, both_hands: {at: [0.24, 0.06, 0], fingers: closed}}
  again_loop:
    labels: [again]
    description: The right hand loops round, and round once more.
    stroke: 0.3
    keys:
      - {time: 0, right_hand: {at: [0.22, 0.22, 0.1], palm: in, fingers: closed}, look: slightly right}
      - {time: 0.3, right_hand: [0.22, 0.32, 0]}
      - {time: 0.6, right_hand: [0.23, 0.22, -0.1]}
      - {time: 0.9, right_hand: [0.24, 0.12, 0]}
      - {time: 1.2, right_hand: [0.22, 0.22, 0.1]}
      - {time: 1.5, right_hand: [0.22, 0.32, 0]}
      - {time: 1.8, right_hand: [0.23, 0.22, -0.1], lean: slightly forward, look: ahead}
  again_roll:
    labels: [again]
    description: Both hands roll over each other, to say once more.
    stroke: 0.3
    keys:
      - {time: 0, left_hand: {at: [0.22, 0.1, 0.03], palm: back, fingers: open}, right_hand: {at: [0.22, 0.1, -0.13], palm: back, fingers: open}, look: slightly down}
      - {time: 0.3, left_hand: [0.27, 0.1, -0.05], right_hand: [0.18, 0.1, -0.05]}
      - {time: 0.6, left_hand: [0.22, 0.1, -0.13], right_hand: [0.22, 0.1, 0.03]}
      - {time: 0.9, left_hand: [0.18, 0.1, -0.05], right_hand: [0.27, 0.1, -0.05]}
      - {time: 1.2, left_hand: [0.22, 0.1, 0.03], right_hand: [0.22, 0.1, -0.13]}
      - {time: 1.54, left_hand: [0.27, 0.1, -0.05], right_hand: [0.18, 0.1, -0.05], look: ahead, lean: slightly forward}
  again_hop:
    labels: [again]
    description: One hand arcs over into the other palm, and then does it again.
    stroke: 0.7
    keys:
      - {time: 0, left_hand: {at: [0.23, 0.07, -0.16], palm: up, fingers: open}, right_hand: {at: [0.2, 0.3, -0.08], palm: up, fingers: relaxed}, look: down}
      - {time: 0.35, right_hand: {at: [0.22, 0.16, 0.08], palm: in}}
      - {time: 0.7, right_hand: {at: [0.23, 0.02, -0.05], palm: down}}
      - {time: 1.15, right_hand: {at: [0.21, 0.26, -0.02], palm: in}}
      - {time: 1.45, right_hand: [0.22, 0.14, 0.08]}
      - {time: 1.8, right_hand: {at: [0.23, 0.02, -0.05], palm: down}, look: ahead}
  time_watch:
    labels: [time]
    description: It raises a wrist, looks at it, and taps it.
    stroke: 0.55
    keys:
      - {time: 0, left_hand: {at: [0.2, 0.16, -0.14], palm: down, fingers: closed}, right_hand: {at: [0.14, 0.22, -0.14], fingers: closed}}
      - {time: 0.55, left_hand: {at: [0.2, 0.02, -0.04], elbow: out forward}, look: far down, right_hand: {at: [0.22, 0.08, 0.1], palm: down}}
      - {time: 0.85, right_hand: [0.23, 0.02, 0.06]}
      - {time: 1.1, right_hand: [0.22, 0.06, 0.12]}
      - {time: 1.35, right_hand: [0.23, 0.02, 0.06]}
      - {time: 1.6, look: ahead}
  time_late:
    labels: [time]
    description: It checks its wrist, and throws up the other hand at the hour.
    stroke: 0.45
    keys:
      - {time: 0, left_hand: {at: [0.2, 0.14, -0.14], palm: down, fingers: closed}, right_hand: {at: [0.14, 0.24, -0.16], fingers: relaxed}, look: ahead}
      - {time: 0.45, left_hand: {at: [0.21, 0.04, -0.02], elbow: out}, look: down slightly left, lean: slightly forward}
      - {time: 0.8, right_hand: [0.14, 0.24, -0.14]}
      - {time: 1.3, right_hand: {at: [0.16, 0.32, 0.04], palm: up, fingers: open}, left_hand: {at: [0.21, 0.04, -0.02], elbow: out}, look: ahead, lean: slightly back}
  time_show_watch:
    labels: [time]
    description: It lifts its wrist high, and points at the watch for all to see.
    stroke: 0.5
    keys:
      - {time: 0, right_hand: {at: [0.2, 0.14, -0.1], palm: down, fingers: closed}, left_hand: {at: [0.16, 0.22, -0.12], palm: down, fingers: relaxed}, look: slightly down}
      - {time: 0.5, right_hand: {at: [0.22, 0.05, 0], palm: back, elbow: out}, left_hand: {at: [0.25, 0.09, 0.08], palm: down, fingers: open}, look: down slightly right}
      - {time: 0.8, left_hand: [0.24, 0.12, 0.12]}
      - {time: 1.1, left_hand: [0.25, 0.09, 0.08], right_hand: {at: [0.22, 0.05, 0], palm: back, elbow: out}, look: ahead}
  now_palms:
    labels: [now]
    description: Both upturned hands drop firmly, with a nod.
    stroke: 0.4
    keys:
      - {time: 0, both_hands: {at: [0.2, 0.18, 0.06], palm: up, fingers: relaxed}, look: slightly up}
      - {time: 0.4, both_hands: {at: [0.22, 0.18, -0.14], fingers: open}, look: down, lean: slightly forward}
      - {time: 0.7, both_hands: [0.22, 0.18, -0.1]}
      - {time: 1, both_hands: [0.22, 0.18, -0.14], look: ahead}
  now_watch:
    labels: [now]
    description: It glances at its wrist, and points straight down.
    stroke: 0.7
    keys:
      - {time: 0, left_hand: {at: [0.2, 0.04, -0.04], palm: down, fingers: closed, elbow: out forward}, right_hand: {at: [0.18, 0.24, 0.08], fingers: closed}, look: far down}
      - {time: 0.25, right_hand: [0.18, 0.24, 0.1]}
      - {time: 0.7, right_hand: {at: [0.2, 0.16, -0.24], fingers: open}, look: ahead, lean: slightly forward}
      - {time: 1.2, right_hand: [0.2, 0.16, -0.25]}
  now_here:
    labels: [now]
    description: One palm comes down in front, to mark this very moment.
    stroke: 0.4
    keys:
      - {time: 0, left_hand: {at: [0.18, 0.24, 0.04], palm: in, fingers: open}, look: ahead}
      - {time: 0.4, left_hand: {at: [0.24, 0.26, -0.12], palm: up}, look: slightly down, lean: slightly forward}
      - {time: 1, left_hand: [0.24, 0.26, -0.12], look: ahead}
  past_shoulder:
    labels: [past]
    description: The right hand waves far back over the shoulder, and the eyes drift after it.
    stroke: 0.6
    keys:
      - {time: 0, right_hand: {at: [0.24, 0.22, 0.02], palm: back, fingers: open}}
      - {time: 0.6, right_hand: [0, 0.28, 0.2], look: up right, lean: back}
      - {time: 0.95, right_hand: [0.1, 0.27, 0.16]}
      - {time: 1.4, right_hand: [-0.06, 0.3, 0.22], look: far right up}
  past_long_ago:
    labels: [past]
    description: The left arm sweeps away behind, and it looks back after it.
    stroke: 0.55
    keys:
      - {time: 0, left_hand: {at: [0.16, 0.3, -0.08], palm: in, fingers: open}, look: slightly left}
      - {time: 0.55, left_hand: [-0.04, 0.42, -0.06], look: far left, lean: slightly back}
      - {time: 1.1, left_hand: [-0.07, 0.42, -0.08]}
  past_timeline:
    labels: [past]
    description: One hand marks the present, and the other steps far back from it.
    stroke: 0.45
    keys:
      - {time: 0, left_hand: {at: [0.24, 0.04, -0.08], palm: in, fingers: open}, right_hand: {at: [0.24, 0.08, -0.08], palm: in, fingers: open}, look: down}
      - {time: 0.45, right_hand: [0.2, 0.26, 0.04]}
      - {time: 0.82, right_hand: [0.14, 0.34, -0.08]}
      - {time: 1.22, right_hand: [0.04, 0.4, 0.04]}
      - {time: 2.28, right_hand: [-0.06, 0.4, -0.1], look: far right, lean: back}
  future_arc:
    labels: [future]
    description: A hand leaves the cheek and arcs far ahead, and the eyes follow.
    stroke: 0.43
    keys:
      - {time: 0, right_hand: {at: [0.12, 0.2, 0.1], palm: in, fingers: open}}
      - {time: 0.43, right_hand: [0.22, 0.24, 0.2]}
      - {time: 0.83, right_hand: [0.31, 0.26, 0.06], look: slightly right slightly up, lean: forward}
      - {time: 1.33, right_hand: [0.31, 0.26, 0.05]}
  future_leap:
    labels: [future]
    description: One hand marks the present, and the other leaps on from it, twice.
    stroke: 0.35
    keys:
      - {time: 0, right_hand: {at: [0.23, 0.04, -0.1], palm: in, fingers: open}, left_hand: {at: [0.23, 0.08, -0.1], palm: in, fingers: open}, look: down}
      - {time: 0.35, left_hand: [0.23, 0.18, 0.06]}
      - {time: 0.7, left_hand: [0.23, 0.26, -0.08], look: slightly left}
      - {time: 1.05, left_hand: [0.19, 0.35, 0.08]}
      - {time: 1.45, left_hand: [0.14, 0.44, -0.06], look: left, lean: slightly forward left}
  future_roll_on:
    labels: [future]
    description: The left hand rolls forward from the chest, and opens on what lies ahead.
    stroke: 0.74
    keys:
      - {time: 0, left_hand: {at: [0.17, 0.1, -0.04], palm: back, fingers: relaxed}}
      - {time: 0.39, left_hand: [0.22, 0.2, 0.04]}
      - {time: 0.74, left_hand: {at: [0.26, 0.32, -0.04], palm: up, fingers: open}, look: left, lean: slightly forward}
      - {time: 1.19, left_hand: [0.25, 0.35, -0.04]}
  start_flag:
    labels: [start]
    description: A raised arm drops like a starting flag.
    stroke: 0.75
    keys:
      - {time: 0, right_hand: {at: [0.08, 0.26, 0.3], palm: in, fingers: open}, left_hand: {at: [0.14, 0.2, -0.14], fingers: closed}, look: slightly up}
      - {time: 0.2, right_hand: [0.07, 0.26, 0.31]}
      - {time: 0.75, right_hand: [0.26, 0.24, -0.14], lean: forward, look: ahead}
      - {time: 1.15, right_hand: [0.24, 0.24, -0.18]}
  start_rub:
    labels: [start]
    description: It rubs its hands, and opens them to begin.
    stroke: 0.2
    keys:
      - {time: 0, both_hands: {at: [0.21, 0.07, -0.06], palm: in, fingers: open}, lean: slightly forward}
      - {time: 0.2, until: 1.13, times: 2, both_hands: {at: [0.21, 0.06, -0.06], shake: [0.025, 0, 0], alternate: true}}
      - {time: 1.63, both_hands: {at: [0.23, 0.26, -0.04], palm: up}, lean: slightly back, look: slightly up}
  start_roll_out:
    labels: [start]
    description: Both hands roll forward from the chest, to get things going.
    stroke: 0.73
    keys:
      - {time: 0, both_hands: {at: [0.16, 0.1, -0.12], palm: back, fingers: relaxed}, look: slightly down}
      - {time: 0.38, both_hands: [0.2, 0.12, 0.02]}
      - {time: 0.73, both_hands: {at: [0.28, 0.2, -0.06], palm: up, fingers: open}, lean: slightly forward, look: ahead}
      - {time: 1.18, both_hands: [0.28, 0.21, -0.08]}
  finish_cut:
    labels: [finish]
    description: Flat hands slice apart, to say that it is over.
    stroke: 0.45
    keys:
      - {time: 0, both_hands: {at: [0.23, 0.06, 0.02], palm: down, fingers: open}, look: slightly up}
      - {time: 0.45, both_hands: [0.16, 0.4, -0.12], look: slightly down, lean: slightly forward}
      - {time: 1.1, both_hands: [0.16, 0.4, -0.13]}
  finish_dust:
    labels: [finish]
    description: It dusts off its hands, and puts them on its hips.
    stroke: 0.35
    keys:
      - {time: 0, left_hand: {at: [0.22, 0.06, 0.02], palm: in, fingers: open}, right_hand: {at: [0.22, 0.06, -0.1], palm: in, fingers: open}, look: down}
      - {time: 0.35, left_hand: [0.22, 0.06, -0.1], right_hand: [0.22, 0.06, 0.02]}
      - {time: 0.7, left_hand: [0.22, 0.06, 0.02], right_hand: [0.22, 0.06, -0.1]}
      - {time: 1.4, both_hands: {at: hip, fingers: closed}, look: slightly up, lean: slightly back}
  finish_conductor:
    labels: [finish]
    description: Like a conductor, it closes the last note in both fists.
    stroke: 0.8
    keys:
      - {time: 0, both_hands: {at: [0.2, 0.14, 0.08], palm: forward, fingers: open}, look: slightly up}
      - {time: 0.4, both_hands: {at: [0.16, 0.26, 0.22], fingers: open}}
      - {time: 0.8, both_hands: {at: [0.18, 0.34, 0.04], fingers: closed}, look: slightly down}
      - {time: 1.4, both_hands: [0.18, 0.34, 0.03], lean: slightly forward}
