# Gestures for what hands do with things.
format: 1
motions:
  open_doors:
    labels: [open]
    description: Two fists pull a pair of doors wide, and it looks in.
    stroke: 0.8
    keys:
      - {time: 0, both_hands: {at: [0.27, 0.06, 0], palm: in, fingers: closed}, look: ahead, lean: upright}
      - {time: 0.2, both_hands: [0.27, 0.06, 0]}
      - {time: 0.8, both_hands: {at: [0.15, 0.34, 0], fingers: closed}, lean: slightly back}
      - {time: 1.3, both_hands: {at: [0.12, 0.38, 0], palm: forward, fingers: open}, lean: forward, look: slightly up}
  open_lid:
    labels: [open]
    description: One hand holds a box, and the other swings its lid up.
    stroke: 0.7
    keys:
      - {time: 0, left_hand: {at: [0.23, 0.05, -0.16], palm: up, fingers: open}, right_hand: {at: [0.23, 0.03, -0.06], palm: down, fingers: relaxed}, look: down, lean: upright}
      - {time: 0.7, right_hand: {at: [0.17, 0.27, 0.15], palm: forward, fingers: open}, lean: slightly back}
      - {time: 1.3, right_hand: [0.16, 0.28, 0.16], lean: forward, look: far down}
  open_door:
    labels: [open]
    description: It turns a handle, swings the door aside, and peeps through.
    stroke: 0.8
    keys:
      - {time: 0, right_hand: {at: [0.28, 0.06, -0.08], palm: down, fingers: closed}, look: slightly down, lean: upright}
      - {time: 0.3, right_hand: {at: [0.28, 0.07, -0.09], palm: in}}
      - {time: 0.8, right_hand: [0.16, 0.36, -0.06], look: ahead, lean: slightly back}
      - {time: 1.4, right_hand: [0.12, 0.4, -0.06], lean: forward left}
  close_doors:
    labels: [close]
    description: Both palms swing a pair of doors shut.
    stroke: 0.7
    keys:
      - {time: 0, both_hands: {at: [0.14, 0.36, 0.06], palm: forward, fingers: open}, look: slightly right, lean: upright}
      - {time: 0.7, both_hands: [0.23, 0.06, 0.05], look: ahead, lean: slightly forward}
      - {time: 1.2, both_hands: [0.24, 0.06, 0.04], look: slightly down}
  close_lid:
    labels: [close]
    description: One hand brings a lid down on the other, and presses it shut.
    stroke: 0.65
    keys:
      - {time: 0, left_hand: {at: [0.23, 0.05, -0.16], palm: up, fingers: open}, right_hand: {at: [0.16, 0.26, 0.18], palm: forward, fingers: open}, look: slightly right, lean: upright}
      - {time: 0.65, right_hand: {at: [0.23, 0.02, -0.06], palm: down}, look: down, lean: slightly forward}
      - {time: 1.2, right_hand: [0.23, 0.02, -0.07], left_hand: [0.23, 0.05, -0.17], lean: forward}
  close_door:
    labels: [close]
    description: One palm swings a door to, and presses it shut.
    stroke: 0.7
    keys:
      - {time: 0, right_hand: {at: [0.12, 0.44, 0.02], palm: forward, fingers: open}, look: right, lean: upright}
      - {time: 0.7, right_hand: [0.24, 0.04, 0.04], look: ahead, lean: slightly forward slightly left}
      - {time: 1.3, right_hand: [0.25, 0.03, 0.04], look: slightly down}
  push_shove:
    labels: [push]
    description: Both palms shove from the shoulders, with its weight behind them.
    stroke: 0.6
    keys:
      - {time: 0, both_hands: {at: [0.14, 0.2, 0.04], palm: forward, fingers: open}, lean: back, look: ahead}
      - {time: 0.6, both_hands: [0.26, 0.2, 0.17], lean: far forward, look: up}
      - {time: 0.9, both_hands: [0.22, 0.2, 0.13], lean: forward}
      - {time: 1.35, both_hands: [0.27, 0.2, 0.18], lean: far forward}
  push_sideways:
    labels: [push]
    description: It sets both hands against something at its side, and heaves.
    stroke: 0.7
    keys:
      - {time: 0, right_hand: {at: [0.14, 0.24, 0.02], palm: out, fingers: open}, left_hand: {at: [0.17, 0.04, -0.02], palm: in, fingers: open}, look: right, lean: left}
      - {time: 0.7, right_hand: [0.17, 0.42, 0.07], left_hand: [0.26, -0.06, 0.02], lean: far right forward}
      - {time: 1.3, right_hand: [0.17, 0.43, 0.07], left_hand: [0.26, -0.07, 0.02]}
  push_one_hand:
    labels: [push]
    description: One palm pushes, and pushes again, with the other arm braced behind.
    stroke: 0.5
    keys:
      - {time: 0, right_hand: {at: [0.14, 0.24, 0.04], palm: forward, fingers: open}, left_hand: {at: hip, fingers: closed}, lean: slightly back, look: slightly right}
      - {time: 0.5, right_hand: [0.23, 0.3, 0.14], lean: forward}
      - {time: 0.87, right_hand: [0.17, 0.25, 0.07], lean: slightly forward}
      - {time: 1.37, right_hand: [0.24, 0.31, 0.17], lean: far forward right, look: slightly right slightly up}
  pull_tug:
    labels: [pull]
    description: Both fists haul a rope in from the side, as it leans away.
    stroke: 0.7
    keys:
      - {time: 0, right_hand: {at: [0.24, 0.34, -0.04], palm: in, fingers: closed}, left_hand: {at: [0.27, -0.03, -0.06], palm: in, fingers: closed}, look: right, lean: forward right}
      - {time: 0.7, right_hand: [0.19, 0.06, -0.1], left_hand: [0.12, 0.2, -0.16], lean: far back left}
      - {time: 1.25, right_hand: [0.18, 0.04, -0.11], left_hand: [0.09, 0.22, -0.17], lean: far back far left}
  pull_hand_over_hand:
    labels: [pull]
    description: It draws in a rope, hand over hand.
    stroke: 0.55
    keys:
      - {time: 0, right_hand: {at: [0.27, 0.28, 0.02], palm: in, fingers: closed}, left_hand: {at: [0.19, 0.08, -0.1], palm: in, fingers: open}, lean: slightly forward right, look: right}
      - {time: 0.55, right_hand: {at: [0.16, 0.12, -0.14], fingers: closed}, left_hand: {at: [0.28, -0.03, 0], fingers: open}, lean: slightly back}
      - {time: 1.1, left_hand: {at: [0.14, 0.16, -0.14], fingers: closed}, right_hand: {at: [0.27, 0.28, 0.02], fingers: open}, lean: slightly right}
      - {time: 1.65, right_hand: {at: [0.17, 0.08, -0.12], fingers: closed}, left_hand: [0.1, 0.22, -0.16], lean: far back left}
  pull_heave:
    labels: [pull]
    description: It grips something low with both hands, and heaves backwards.
    stroke: 0.7
    keys:
      - {time: 0, both_hands: {at: [0.31, 0.08, 0], palm: in, fingers: closed}, lean: forward, look: slightly up}
      - {time: 0.7, both_hands: [0.15, 0.11, -0.12], lean: far back, look: ahead}
      - {time: 1.25, both_hands: [0.28, 0.08, -0.03], lean: slightly forward}
      - {time: 1.85, both_hands: [0.13, 0.14, -0.13], lean: far back, look: up}
  lift_overhead:
    labels: [lift]
    description: It stoops for a bar, and heaves it above its head.
    stroke: 0.8
    keys:
      - {time: 0, both_hands: {at: [0.2, 0.2, -0.24], palm: down, fingers: closed}, lean: far forward, look: down}
      - {time: 0.8, both_hands: {at: [0.17, 0.23, 0.04], palm: forward}, lean: upright, look: ahead}
      - {time: 1.45, both_hands: [0.08, 0.25, 0.31], look: up, lean: slightly back}
      - {time: 1.75, both_hands: [0.08, 0.25, 0.31]}
  lift_crate:
    labels: [lift]
    description: It gets both hands under a crate, and raises it with an effort.
    stroke: 0.8
    keys:
      - {time: 0, both_hands: {at: [0.2, 0.16, -0.26], palm: up, fingers: open}, lean: far forward, look: down}
      - {time: 0.25, both_hands: {at: [0.2, 0.14, -0.26], fingers: relaxed}}
      - {time: 0.8, both_hands: [0.24, 0.14, -0.1], lean: upright}
      - {time: 1.4, both_hands: [0.23, 0.14, 0.06], lean: far back, look: up}
      - {time: 1.65, both_hands: [0.23, 0.14, 0.06]}
  lift_one_arm:
    labels: [lift]
    description: One fist hoists a weight from the floor to above the shoulder.
    stroke: 0.8
    keys:
      - {time: 0, right_hand: {at: [0.12, 0.28, -0.28], palm: in, fingers: closed}, left_hand: {at: hip, fingers: closed, elbow: out}, lean: far right forward, look: down right}
      - {time: 0.8, right_hand: [0.18, 0.28, 0], lean: upright, look: right}
      - {time: 1.45, right_hand: [0.08, 0.28, 0.29], lean: left, look: up right}
      - {time: 1.7, right_hand: [0.08, 0.28, 0.29]}
  carry_box:
    labels: [carry]
    description: It trudges along with a box in its arms.
    stroke: 0.45
    keys:
      - {time: 0, both_hands: {at: [0.23, 0.16, -0.16], palm: up, fingers: relaxed}, lean: slightly back, look: ahead}
      - {time: 0.45, both_hands: [0.23, 0.16, -0.11], lean: back right, look: slightly up}
      - {time: 1, both_hands: [0.23, 0.16, -0.13], lean: back left}
      - {time: 1.55, both_hands: [0.23, 0.16, -0.11], lean: back right}
  carry_on_head:
    labels: [carry]
    description: It steadies a load on its head, and sways as it walks.
    stroke: 0.55
    keys:
      - {time: 0, both_hands: {at: [0.14, 0.26, 0.16], palm: in, fingers: open}, lean: upright}
      - {time: 0.55, both_hands: {at: [0.07, 0.12, 0.31], palm: down, elbow: out}, lean: slightly right}
      - {time: 1.1, lean: left}
      - {time: 1.7, both_hands: {at: [0.07, 0.12, 0.31], palm: down, elbow: out}, lean: right}
  carry_sack:
    labels: [carry]
    description: It plods along, with both fists holding a sack over its shoulder.
    stroke: 0.55
    keys:
      - {time: 0, right_hand: {at: [0.16, 0.18, 0.02], palm: in, fingers: closed}, left_hand: {at: [0.21, 0.04, -0.06], palm: in, fingers: closed}, lean: slightly forward, look: ahead}
      - {time: 0.55, right_hand: [0.12, 0.18, 0.09], left_hand: [0.19, -0.03, 0], lean: far forward slightly left, look: slightly up}
      - {time: 1.1, lean: forward right}
      - {time: 1.7, right_hand: [0.12, 0.18, 0.09], left_hand: [0.19, -0.03, 0], lean: far forward slightly left}
  put_both_hands:
    labels: [put]
    description: Both hands set something down with care, and let go.
    stroke: 0.7
    keys:
      - {time: 0, both_hands: {at: [0.22, 0.11, 0.02], palm: in, fingers: relaxed}, look: slightly down, lean: upright}
      - {time: 0.7, both_hands: {at: [0.26, 0.11, -0.12], fingers: relaxed}, lean: forward, look: far down}
      - {time: 1.2, both_hands: {at: [0.21, 0.26, -0.12], fingers: open}, lean: slightly forward}
      - {time: 1.45, look: slightly down}
  put_aside:
    labels: [put]
    description: One hand places something at its side, and comes away empty.
    stroke: 0.8
    keys:
      - {time: 0, right_hand: {at: [0.2, 0.1, 0], palm: down, fingers: closed}, look: slightly down, lean: upright}
      - {time: 0.35, right_hand: [0.24, 0.24, 0]}
      - {time: 0.8, right_hand: {at: [0.2, 0.32, -0.19], fingers: closed}, look: down right, lean: forward right}
      - {time: 1.1, right_hand: {at: [0.2, 0.32, -0.18], fingers: open}}
      - {time: 1.5, right_hand: [0.18, 0.28, -0.06], lean: upright}
  put_across:
    labels: [put]
    description: Both hands move something from one side, and set it down on the other.
    stroke: 0.8
    keys:
      - {time: 0, right_hand: {at: [0.21, 0.24, -0.06], palm: in, fingers: relaxed}, left_hand: {at: [0.24, 0, -0.06], palm: in, fingers: relaxed}, look: right, lean: upright}
      - {time: 0.35, both_hands: [0.24, 0.11, 0]}
      - {time: 0.8, left_hand: [0.21, 0.26, -0.19], right_hand: {at: [0.23, -0.01, -0.18], fingers: relaxed}, look: down left, lean: forward left}
      - {time: 1.3, left_hand: {at: [0.18, 0.33, -0.14], fingers: open}, right_hand: {at: [0.21, 0.1, -0.14], fingers: open}, lean: slightly left}
  throw_overarm:
    labels: [throw]
    description: The right arm winds up behind the head, and hurls.
    stroke: 0.73
    keys:
      - {time: 0, right_hand: {at: [0.02, 0.3, 0.2], palm: forward, fingers: closed}, left_hand: {at: [0.16, 0.28, -0.12], palm: down, fingers: open}, lean: back right, look: slightly up}
      - {time: 0.23, right_hand: {at: [0, 0.3, 0.21], fingers: closed}}
      - {time: 0.73, right_hand: {at: [0.26, 0.24, 0.2], fingers: open}, left_hand: [0.08, 0.26, -0.2], lean: forward}
      - {time: 1.28, right_hand: [0.31, 0.22, 0.04], lean: far forward slightly left, look: up}
  throw_underarm:
    labels: [throw]
    description: It swings an arm back, and lobs something high.
    stroke: 0.8
    keys:
      - {time: 0, right_hand: {at: [-0.1, 0.24, -0.27], palm: forward, fingers: closed}, lean: forward, look: ahead}
      - {time: 0.4, right_hand: {at: [0.18, 0.26, -0.24], palm: up, fingers: closed}}
      - {time: 0.8, right_hand: {at: [0.26, 0.3, 0.12], fingers: open}, lean: slightly back, look: up slightly right}
      - {time: 1.3, right_hand: [0.22, 0.3, 0.2], look: far up slightly right}
  throw_sidearm:
    labels: [throw]
    description: The left arm winds across the body, and flings something away.
    stroke: 0.49
    keys:
      - {time: 0, left_hand: {at: [0.2, 0.02, -0.06], palm: back, fingers: closed}, look: left, lean: slightly right}
      - {time: 0.49, left_hand: {at: [0.14, 0.43, 0.06], palm: forward, fingers: open}, look: far left, lean: left}
      - {time: 0.99, left_hand: [0.1, 0.44, 0.02]}
  catch_high:
    labels: [catch]
    description: Both hands snap shut on a high ball, and bring it to the chest.
    stroke: 0.45
    keys:
      - {time: 0, both_hands: {at: [0.2, 0.26, 0.2], palm: in, fingers: open}, look: far up, lean: upright}
      - {time: 0.45, both_hands: {at: [0.24, 0.06, 0.17], fingers: closed}, look: up}
      - {time: 1, both_hands: [0.18, 0.06, -0.06], look: down, lean: slightly forward}
      - {time: 1.3, both_hands: [0.18, 0.06, -0.06]}
  catch_one_hand:
    labels: [catch]
    description: One hand shoots up, closes on a ball, and gives with it.
    stroke: 0.73
    keys:
      - {time: 0, right_hand: {at: [0.16, 0.26, 0.04], palm: forward, fingers: open}, look: up right, lean: upright}
      - {time: 0.47, right_hand: {at: [0.12, 0.36, 0.23], fingers: open}, lean: right}
      - {time: 0.73, right_hand: {at: [0.09, 0.35, 0.21], fingers: closed}}
      - {time: 1.28, right_hand: {at: [0.19, 0.16, 0], palm: back}, look: slightly down, lean: upright}
      - {time: 1.48, right_hand: [0.19, 0.16, 0]}
  catch_basket:
    labels: [catch]
    description: It watches something fall, and scoops it safely into both arms.
    stroke: 0.7
    keys:
      - {time: 0, both_hands: {at: [0.24, 0.24, -0.04], palm: up, fingers: open}, look: far up, lean: back}
      - {time: 0.3, both_hands: {at: [0.26, 0.16, 0], fingers: open}, look: up}
      - {time: 0.7, both_hands: {at: [0.22, 0.07, -0.15], fingers: closed}, look: far down, lean: forward}
      - {time: 1.25, both_hands: [0.17, 0.07, -0.08], lean: upright, look: down}
  hold_clutch:
    labels: [hold]
    description: Both fists close on something, and keep it tight against the chest.
    stroke: 0.5
    keys:
      - {time: 0, both_hands: {at: [0.24, 0.14, -0.06], palm: in, fingers: open}, look: ahead, lean: upright}
      - {time: 0.5, both_hands: {at: [0.16, 0.05, -0.06], fingers: closed}, look: down, lean: slightly forward}
      - {time: 1.5, both_hands: [0.16, 0.05, -0.05], look: slightly down, lean: slightly right}
  hold_pole:
    labels: [hold]
    description: It grips a pole with one fist above the other, and hangs on.
    stroke: 0.45
    keys:
      - {time: 0, right_hand: {at: [0.24, 0.14, 0.08], palm: in, fingers: open}, left_hand: {at: [0.24, 0.14, -0.08], palm: in, fingers: open}, lean: upright}
      - {time: 0.45, right_hand: {at: [0.25, 0.01, 0.06], fingers: closed}, left_hand: {at: [0.25, 0.01, -0.07], fingers: closed}, lean: slightly back}
      - {time: 1, lean: back slightly left}
      - {time: 1.5, right_hand: [0.25, 0.01, 0.06], left_hand: [0.25, 0.01, -0.07], lean: back slightly right}
  hold_fist:
    labels: [hold]
    description: One fist closes tight, and the other hand supports it.
    stroke: 0.5
    keys:
      - {time: 0, right_hand: {at: [0.26, 0.18, 0], palm: in, fingers: open}, left_hand: {at: [0.2, 0.16, -0.16], palm: up, fingers: open}, look: slightly right}
      - {time: 0.5, right_hand: {at: [0.24, 0.06, -0.02], fingers: closed}, left_hand: {at: [0.23, 0.01, -0.13], fingers: relaxed}, look: down}
      - {time: 1.4, right_hand: [0.23, 0.06, -0.01], left_hand: [0.23, 0.01, -0.12], look: ahead}
  shake_bottle:
    labels: [shake]
    description: One fist shakes a bottle up and down.
    stroke: 0.29
    keys:
      - {time: 0, right_hand: {at: [0.2, 0.26, 0], palm: in, fingers: closed}, look: right}
      - {time: 0.29, until: 2.21, times: 3, right_hand: {at: [0.2, 0.27, 0.04], shake: [0, 0, 0.06]}, lean: slightly right}
      - {time: 2.26, look: slightly right}
  shake_box:
    labels: [shake]
    description: Both hands rattle a box from side to side.
    stroke: 0.3
    keys:
      - {time: 0, both_hands: {at: [0.23, 0.12, 0], palm: in, fingers: open}, look: slightly down}
      - {time: 0.3, right_hand: [0.21, 0.25, 0.02], left_hand: [0.24, 0, 0.02], lean: slightly left}
      - {time: 0.65, left_hand: [0.21, 0.25, 0.02], right_hand: [0.24, 0, 0.02]}
      - {time: 1.01, right_hand: [0.21, 0.25, 0.02], left_hand: [0.24, 0, 0.02], lean: slightly right}
      - {time: 1.37, left_hand: [0.21, 0.25, 0.02], right_hand: [0.24, 0, 0.02]}
      - {time: 1.67, both_hands: [0.23, 0.12, 0], lean: upright}
  shake_cloth:
    labels: [shake]
    description: Both fists shake out a cloth.
    stroke: 0.32
    keys:
      - {time: 0, both_hands: {at: [0.24, 0.21, -0.08], palm: down, fingers: closed}, lean: slightly forward}
      - {time: 0.32, until: 2.1, times: 2.5, both_hands: {at: [0.25, 0.21, -0.04], shake: [0, 0, 0.07]}, look: slightly left slightly up, lean: slightly back}
  squeeze_palms:
    labels: [squeeze]
    description: The palms strain towards each other, with the elbows out.
    stroke: 0.6
    keys:
      - {time: 0, both_hands: {at: [0.21, 0.24, 0.02], palm: in, fingers: open}, look: ahead, lean: upright}
      - {time: 0.6, both_hands: {at: [0.21, 0.09, 0.02], fingers: relaxed}, look: slightly down, lean: slightly forward}
      - {time: 0.9, both_hands: [0.21, 0.14, 0.02]}
      - {time: 1.4, both_hands: {at: [0.2, 0.05, 0.02], fingers: closed, elbow: out}, lean: forward}
  squeeze_fist:
    labels: [squeeze]
    description: One hand slowly crushes something, twice.
    stroke: 0.5
    keys:
      - {time: 0, right_hand: {at: [0.2, 0.24, 0.1], palm: back, fingers: open}, look: slightly right, lean: upright}
      - {time: 0.5, right_hand: {at: [0.19, 0.19, 0.06], fingers: closed}, lean: slightly forward, look: slightly right slightly down}
      - {time: 0.9, right_hand: {at: [0.2, 0.23, 0.1], fingers: open}, lean: upright}
      - {time: 1.4, right_hand: {at: [0.19, 0.17, 0.04], fingers: closed}, lean: forward}
  squeeze_wring:
    labels: [squeeze]
    description: Two fists twist against each other to wring something out.
    stroke: 0.6
    keys:
      - {time: 0, right_hand: {at: [0.23, 0.09, -0.02], palm: down, fingers: relaxed}, left_hand: {at: [0.23, 0.09, -0.02], palm: up, fingers: relaxed}, look: slightly down, lean: upright}
      - {time: 0.6, right_hand: {at: [0.22, 0.06, -0.04], palm: up, fingers: closed}, left_hand: {at: [0.22, 0.06, 0.01], palm: down, fingers: closed, elbow: out}, lean: right}
      - {time: 1.3, right_hand: {at: [0.22, 0.06, 0.01], palm: down, elbow: out}, left_hand: {at: [0.22, 0.06, -0.04], palm: up}, lean: left}
  break_snap:
    labels: [break]
    description: Two fists bend a stick until it snaps apart.
    stroke: 0.7
    keys:
      - {time: 0, both_hands: {at: [0.23, 0.05, -0.02], palm: down, fingers: closed}, look: down}
      - {time: 0.3, both_hands: [0.23, 0.06, 0.02], lean: slightly forward}
      - {time: 0.7, both_hands: {at: [0.2, 0.27, -0.1], palm: in}, lean: slightly back, look: slightly down}
      - {time: 1.2, both_hands: [0.19, 0.29, -0.11]}
  break_tear:
    labels: [break]
    description: The fists rip something in two, one up and one down.
    stroke: 0.7
    keys:
      - {time: 0, both_hands: {at: [0.23, 0.05, -0.02], palm: in, fingers: closed}, look: down, lean: upright}
      - {time: 0.2, both_hands: [0.22, 0.05, -0.02]}
      - {time: 0.7, right_hand: [0.18, 0.3, 0.14], left_hand: [0.19, 0.26, -0.19], lean: slightly left, look: slightly right}
      - {time: 1.2, right_hand: [0.17, 0.32, 0.15], left_hand: [0.18, 0.27, -0.2]}
  break_over_knee:
    labels: [break]
    description: It raises a stick, cracks it over its knee, and lets the halves go.
    stroke: 0.55
    keys:
      - {time: 0, both_hands: {at: [0.23, 0.12, 0.14], palm: down, fingers: closed}, look: slightly up, lean: upright}
      - {time: 0.55, both_hands: [0.21, 0.12, -0.2], lean: far forward, look: down}
      - {time: 1, both_hands: {at: [0.16, 0.34, -0.14], palm: in, fingers: closed}, lean: slightly forward}
      - {time: 1.35, both_hands: {at: [0.15, 0.36, -0.14], fingers: open}}
  cut_slice:
    labels: [cut]
    description: A flat hand saws to and fro beside the fist that holds the loaf.
    stroke: 0.39
    keys:
      - {time: 0, left_hand: {at: [0.23, 0.08, -0.11], palm: down, fingers: closed}, right_hand: {at: [0.19, 0.16, 0.04], palm: in, fingers: open}, look: down}
      - {time: 0.39, right_hand: [0.3, 0.11, -0.03]}
      - {time: 0.79, right_hand: [0.17, 0.16, -0.05]}
      - {time: 1.2, right_hand: [0.29, 0.11, -0.08]}
      - {time: 1.57, right_hand: [0.17, 0.16, -0.11]}
  cut_stroke:
    labels: [cut]
    description: A flat hand cuts down past the other in one clean stroke.
    stroke: 0.4
    keys:
      - {time: 0, left_hand: {at: [0.24, 0.08, -0.1], palm: up, fingers: closed}, right_hand: {at: [0.18, 0.22, 0.14], palm: in, fingers: open}, look: down}
      - {time: 0.4, right_hand: [0.24, 0.18, -0.14], lean: slightly forward}
      - {time: 0.8, right_hand: [0.2, 0.2, 0.04]}
      - {time: 1.15, right_hand: [0.24, 0.18, -0.14]}
  cut_dice:
    labels: [cut]
    description: The edge of one hand comes down on the other palm in quick strokes.
    stroke: 0.35
    keys:
      - {time: 0, left_hand: {at: [0.23, 0.04, -0.17], palm: up, fingers: open}, right_hand: {at: [0.22, 0.1, 0.06], palm: in, fingers: open}, look: down, lean: upright}
      - {time: 0.35, right_hand: [0.24, 0.03, -0.06]}
      - {time: 0.65, right_hand: [0.22, 0.09, 0.05]}
      - {time: 0.95, right_hand: [0.24, 0.05, -0.06]}
      - {time: 1.25, right_hand: [0.22, 0.11, 0.05]}
      - {time: 1.55, right_hand: [0.24, 0.07, -0.07], lean: slightly forward}
  chop_tree:
    labels: [chop]
    description: Both fists swing an axe sideways into a trunk, twice.
    stroke: 0.55
    keys:
      - {time: 0, right_hand: {at: [0.14, 0.3, 0.12], palm: in, fingers: closed}, left_hand: {at: [0.21, -0.02, 0.06], palm: in, fingers: closed}, lean: right, look: slightly left down}
      - {time: 0.55, right_hand: [0.26, 0.01, -0.12], left_hand: [0.22, 0.14, -0.16], lean: forward left}
      - {time: 1.15, right_hand: [0.15, 0.28, 0.1], left_hand: [0.21, -0.02, 0.04], lean: right}
      - {time: 1.7, right_hand: [0.26, 0.01, -0.12], left_hand: [0.22, 0.14, -0.16], lean: forward left}
  chop_log:
    labels: [chop]
    description: Both fists raise an axe straight up, and split a log.
    stroke: 0.65
    keys:
      - {time: 0, both_hands: {at: [0.17, 0.06, 0.27], palm: in, fingers: closed}, lean: back, look: ahead}
      - {time: 0.65, both_hands: [0.24, 0.05, -0.18], lean: far forward, look: down}
      - {time: 1.35, both_hands: [0.2, 0.06, 0.2], lean: slightly back}
      - {time: 2, both_hands: [0.24, 0.05, -0.18], lean: far forward}
  hammer_nail:
    labels: [hammer]
    description: One fist holds a nail, and the other taps it in.
    stroke: 0.35
    keys:
      - {time: 0, left_hand: {at: [0.24, 0.04, -0.16], palm: in, fingers: closed}, right_hand: {at: [0.19, 0.16, 0.1], palm: in, fingers: closed}, look: down, lean: upright}
      - {time: 0.35, right_hand: [0.25, 0.06, -0.05]}
      - {time: 0.7, right_hand: [0.19, 0.16, 0.1]}
      - {time: 1.05, right_hand: [0.25, 0.06, -0.05], lean: slightly forward}
      - {time: 1.4, right_hand: [0.19, 0.16, 0.1]}
      - {time: 1.75, right_hand: [0.25, 0.06, -0.05]}
  hammer_wall:
    labels: [hammer]
    description: It holds a nail to the wall, and drives it in at head height.
    stroke: 0.4
    keys:
      - {time: 0, left_hand: {at: [0.28, 0.06, 0.12], palm: in, fingers: closed}, right_hand: {at: [0.1, 0.26, 0.18], palm: in, fingers: closed}, look: slightly up, lean: upright}
      - {time: 0.4, right_hand: [0.24, 0.13, 0.15]}
      - {time: 0.8, right_hand: [0.1, 0.26, 0.18]}
      - {time: 1.2, right_hand: [0.24, 0.13, 0.15], lean: slightly forward}
      - {time: 1.5, right_hand: [0.17, 0.2, 0.16]}
  hit_one_two:
    labels: [hit]
    description: A left and a right fly out from a boxer's guard.
    stroke: 0.49
    keys:
      - {time: 0, both_hands: {at: [0.17, 0.12, 0.02], palm: in, fingers: closed}, lean: slightly forward}
      - {time: 0.49, left_hand: {at: [0.32, 0.18, 0.05], palm: down}, right_hand: [0.17, 0.12, 0.02], lean: forward right}
      - {time: 0.99, right_hand: {at: [0.31, 0.24, 0.05], palm: down}, left_hand: {at: [0.17, 0.12, 0.02], palm: in}, lean: forward left}
      - {time: 1.49, both_hands: {at: [0.17, 0.12, 0.02], palm: in}, lean: slightly forward}
  hit_hook:
    labels: [hit]
    description: A right hook swings round from far out, and returns to the guard.
    stroke: 0.55
    keys:
      - {time: 0, left_hand: {at: [0.17, 0.13, 0.04], palm: in, fingers: closed}, right_hand: {at: [0.06, 0.34, 0.04], palm: down, fingers: closed}, lean: back right, look: slightly right}
      - {time: 0.55, right_hand: {at: [0.31, 0.12, 0.1], elbow: out}, lean: forward left, look: ahead}
      - {time: 0.8, right_hand: {at: [0.28, 0.02, 0.09], elbow: out}}
      - {time: 1.35, right_hand: {at: [0.17, 0.14, 0.03], palm: in}, lean: slightly forward}
  knock_door:
    labels: [knock]
    description: A raised fist raps three times, and it listens.
    stroke: 0.3
    keys:
      - {time: 0, right_hand: {at: [0.16, 0.24, 0.1], palm: forward, fingers: closed}, look: slightly right, lean: upright}
      - {time: 0.3, right_hand: [0.25, 0.26, 0.09]}
      - {time: 0.58, right_hand: [0.18, 0.24, 0.11]}
      - {time: 0.86, right_hand: [0.25, 0.26, 0.09]}
      - {time: 1.13, right_hand: [0.18, 0.24, 0.11]}
      - {time: 1.41, right_hand: [0.25, 0.26, 0.09], look: slightly right, lean: upright}
      - {time: 1.81, look: left, lean: forward right}
  knock_gently:
    labels: [knock]
    description: It puts its ear to a door at its side, and taps.
    stroke: 0.35
    keys:
      - {time: 0, left_hand: {at: [0.15, 0.26, 0.06], palm: forward, fingers: closed}, right_hand: {at: [-0.04, 0.2, -0.26], fingers: relaxed}, look: ahead}
      - {time: 0.35, left_hand: [0.19, 0.34, 0.07], lean: left, look: slightly right}
      - {time: 0.64, left_hand: [0.15, 0.27, 0.08]}
      - {time: 0.94, left_hand: [0.19, 0.34, 0.07]}
      - {time: 1.23, left_hand: [0.15, 0.27, 0.08]}
      - {time: 1.53, left_hand: [0.19, 0.34, 0.07], lean: far left}
  knock_pound:
    labels: [knock]
    description: With a fist on its hip, it pounds high on a door.
    stroke: 0.35
    keys:
      - {time: 0, right_hand: {at: [0.1, 0.22, 0.2], palm: forward, fingers: closed}, left_hand: {at: hip, fingers: closed, elbow: out}, look: slightly up}
      - {time: 0.35, right_hand: [0.25, 0.22, 0.19], lean: forward}
      - {time: 0.7, right_hand: [0.13, 0.22, 0.21], lean: slightly forward}
      - {time: 1.05, right_hand: [0.25, 0.22, 0.19], lean: forward}
      - {time: 1.4, right_hand: [0.15, 0.22, 0.19]}
  grab_pounce:
    labels: [grab]
    description: Both hands pounce on something, and whisk it away to one side.
    stroke: 0.45
    keys:
      - {time: 0, both_hands: {at: [0.2, 0.2, 0.06], palm: down, fingers: open}, look: down right}
      - {time: 0.45, right_hand: {at: [0.26, 0.24, -0.12], fingers: closed}, left_hand: {at: [0.27, 0, -0.12], fingers: closed}, lean: far forward right}
      - {time: 1.05, right_hand: [0.17, 0.02, -0.08], left_hand: [0.14, 0.16, -0.08], lean: back left, look: right}
      - {time: 1.46, look: left}
  grab_swipe:
    labels: [grab]
    description: It swipes something from its side, clutches it, and looks the other way.
    stroke: 0.7
    keys:
      - {time: 0, left_hand: {at: [0.16, 0.28, -0.02], palm: down, fingers: open}, look: slightly left}
      - {time: 0.44, left_hand: {at: [0.18, 0.42, 0], fingers: open}, lean: left}
      - {time: 0.7, left_hand: {at: [0.19, 0.39, -0.01], fingers: closed}, look: left}
      - {time: 1.2, left_hand: [0.17, 0.04, -0.06], lean: right, look: slightly right}
      - {time: 1.55, left_hand: [0.17, 0.04, -0.06], look: right}
  pick_into_basket:
    labels: [pick]
    description: It picks a fruit from a branch, and drops it into the basket on its arm.
    stroke: 0.67
    keys:
      - {time: 0, left_hand: {at: [0.2, 0.08, -0.16], palm: up, fingers: relaxed}, right_hand: {at: [0.18, 0.28, 0.14], palm: in, fingers: open}, look: up right}
      - {time: 0.37, right_hand: {at: [0.16, 0.3, 0.26], fingers: open}}
      - {time: 0.67, right_hand: {at: [0.16, 0.29, 0.22], fingers: closed}}
      - {time: 1.32, right_hand: {at: [0.22, 0.06, -0.04], palm: down, fingers: closed}, look: down}
      - {time: 1.62, right_hand: {at: [0.22, 0.06, -0.03], fingers: open}}
  pick_flower:
    labels: [pick]
    description: It stoops to pluck a flower, and lifts it to look.
    stroke: 0.65
    keys:
      - {time: 0, right_hand: {at: [0.2, 0.26, -0.18], palm: in, fingers: open}, look: down right, lean: forward}
      - {time: 0.35, right_hand: {at: [0.18, 0.26, -0.27], fingers: open}, lean: far forward right}
      - {time: 0.65, right_hand: {at: [0.18, 0.26, -0.25], fingers: closed}}
      - {time: 1.35, right_hand: [0.22, 0.14, 0.06], lean: upright, look: slightly right}
      - {time: 1.6, right_hand: [0.22, 0.13, 0.07]}
  tie_knot:
    labels: [tie]
    description: The fists wind round each other, and pull the knot tight.
    stroke: 0.15
    keys:
      - {time: 0, both_hands: {at: [0.23, 0.08, -0.08], palm: in, fingers: closed}, look: down, lean: upright}
      - {time: 0.15, until: 1.42, times: 1, both_hands: {at: [0.23, 0.07, -0.08], circle: 0.04, around: in, alternate: true}}
      - {time: 1.87, both_hands: [0.2, 0.28, -0.07], lean: slightly back}
      - {time: 2.12, both_hands: [0.2, 0.29, -0.07]}
  tie_wrap:
    labels: [tie]
    description: One fist winds a string round the other, and tugs it.
    stroke: 0.3
    keys:
      - {time: 0, left_hand: {at: [0.24, 0.04, -0.06], palm: in, fingers: closed}, right_hand: {at: [0.24, 0.08, 0.06], palm: in, fingers: closed}, look: down, lean: upright}
      - {time: 0.3, right_hand: [0.3, 0.09, -0.05]}
      - {time: 0.6, right_hand: [0.23, 0.08, -0.16]}
      - {time: 0.93, right_hand: [0.17, 0.09, -0.05]}
      - {time: 1.26, right_hand: [0.24, 0.08, 0.05]}
      - {time: 1.76, right_hand: [0.18, 0.34, 0.04], lean: slightly left}
      - {time: 1.96, right_hand: [0.18, 0.34, 0.04]}
  tie_belt:
    labels: [tie]
    description: It brings a sash round its waist, crosses the ends, and draws them tight.
    stroke: 0.55
    keys:
      - {time: 0, both_hands: {at: [0.04, 0.22, -0.2], palm: in, fingers: closed}, look: down, lean: upright}
      - {time: 0.55, both_hands: [0.18, 0.05, -0.17], look: far down}
      - {time: 0.85, right_hand: [0.21, 0.04, -0.1], left_hand: [0.17, 0.05, -0.19]}
      - {time: 1.35, both_hands: [0.15, 0.3, -0.15], lean: slightly back}
      - {time: 1.6, both_hands: [0.15, 0.31, -0.15]}
  touch_reach:
    labels: [touch]
    description: It reaches out, and lays its fingers on something.
    stroke: 0.55
    keys:
      - {time: 0, right_hand: {at: [0.16, 0.2, -0.08], palm: down, fingers: relaxed}, look: right}
      - {time: 0.55, right_hand: {at: [0.24, 0.32, -0.04], fingers: open}, lean: slightly forward right}
      - {time: 1.1, right_hand: [0.24, 0.33, -0.06]}
  touch_own_arm:
    labels: [touch]
    description: One hand gently taps the back of the other.
    stroke: 0.55
    keys:
      - {time: 0, left_hand: {at: [0.24, 0.05, -0.14], palm: down, fingers: open}, right_hand: {at: [0.21, 0.16, 0.06], palm: down, fingers: open}, look: down, lean: upright}
      - {time: 0.55, right_hand: [0.23, 0.02, -0.05]}
      - {time: 0.9, right_hand: [0.23, 0.02, -0.05]}
      - {time: 1.2, right_hand: [0.22, 0.06, 0.02]}
      - {time: 1.55, right_hand: [0.23, 0.02, -0.05], lean: slightly forward}
  touch_gingerly:
    labels: [touch]
    description: The left hand feels for something, draws back, and then rests on it.
    stroke: 0.55
    keys:
      - {time: 0, left_hand: {at: [0.18, 0.22, -0.06], palm: down, fingers: open}, right_hand: {at: chest, fingers: relaxed}, look: left down, lean: upright}
      - {time: 0.55, left_hand: [0.23, 0.35, -0.08], lean: left}
      - {time: 0.93, left_hand: [0.19, 0.27, -0.02], lean: upright}
      - {time: 1.48, left_hand: [0.23, 0.36, -0.09], lean: forward left}
      - {time: 1.78, left_hand: [0.23, 0.36, -0.09]}
  stroke_pet:
    labels: [stroke]
    description: It bends, and strokes the back of an animal at its side.
    stroke: 0.6
    keys:
      - {time: 0, right_hand: {at: [0.26, 0.2, -0.14], palm: down, fingers: open}, look: down right, lean: forward right}
      - {time: 0.6, right_hand: [0.12, 0.36, -0.2]}
      - {time: 0.9, right_hand: [0.2, 0.3, -0.09]}
      - {time: 1.2, right_hand: [0.26, 0.2, -0.15]}
      - {time: 1.8, right_hand: [0.12, 0.36, -0.2], lean: forward far right}
  stroke_in_arms:
    labels: [stroke]
    description: It strokes a small animal that lies on its forearm.
    stroke: 0.55
    keys:
      - {time: 0, left_hand: {at: [0.2, 0.03, -0.17], palm: up, fingers: relaxed}, right_hand: {at: [0.23, -0.01, -0.04], palm: down, fingers: open}, look: far down, lean: upright}
      - {time: 0.55, right_hand: [0.21, 0.18, -0.09], lean: slightly left}
      - {time: 0.91, right_hand: [0.22, 0.1, 0.02]}
      - {time: 1.21, right_hand: [0.23, -0.01, -0.04]}
      - {time: 1.76, right_hand: [0.21, 0.18, -0.09], lean: slightly right}
  stroke_pat:
    labels: [stroke]
    description: The left hand pats a small head, and smooths it.
    stroke: 0.35
    keys:
      - {time: 0, left_hand: {at: [0.22, 0.28, -0.06], palm: down, fingers: open}, right_hand: {at: [0.12, 0.14, -0.24], fingers: relaxed}, look: down left, lean: forward}
      - {time: 0.35, left_hand: [0.22, 0.28, -0.16]}
      - {time: 0.65, left_hand: [0.22, 0.28, -0.08]}
      - {time: 0.95, left_hand: [0.22, 0.28, -0.16]}
      - {time: 1.55, left_hand: [0.1, 0.36, -0.21], lean: forward left}
  clap_to_the_side:
    labels: [clap]
    description: It claps beside one shoulder, and then beside the other.
    stroke: 0.4
    keys:
      - {time: 0, both_hands: {at: [0.2, 0.22, 0.04], palm: in, fingers: open}, look: ahead, lean: upright}
      - {time: 0.4, right_hand: [0.22, 0.13, 0.07], left_hand: [0.24, -0.04, 0.06], lean: right, look: slightly up}
      - {time: 0.8, both_hands: [0.21, 0.21, 0.04], lean: upright}
      - {time: 1.2, left_hand: [0.22, 0.13, 0.07], right_hand: [0.24, -0.04, 0.06], lean: left}
      - {time: 1.55, both_hands: [0.21, 0.18, 0.02]}
