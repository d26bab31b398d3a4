# Gestures for work with tools, housework and schoolwork.
format: 1
motions:
  pour_jug:
    labels: [pour]
    description: One hand tips a jug over the cup in the other.
    stroke: 0.7
    keys:
      - {time: 0, left_hand: {at: [0.23, 0.05, -0.16], palm: in, fingers: closed}, right_hand: {at: [0.21, 0.24, -0.04], palm: in, fingers: closed}, look: down, lean: upright}
      - {time: 0.7, right_hand: {at: [0.22, 0.1, 0.04], palm: out, elbow: out}, lean: left}
      - {time: 1.3, right_hand: {at: [0.22, 0.09, 0.06], elbow: out}}
      - {time: 1.8, right_hand: {at: [0.21, 0.22, -0.04], palm: in}, lean: upright}
  pour_watering_can:
    labels: [pour]
    description: It tips a watering can over the plants at its side.
    stroke: 0.65
    keys:
      - {time: 0, right_hand: {at: [0.2, 0.24, -0.04], palm: in, fingers: closed}, left_hand: {at: hip, fingers: closed}, look: right down, lean: upright}
      - {time: 0.65, right_hand: {at: [0.24, 0.3, -0.04], palm: out, elbow: out}, lean: forward right}
      - {time: 1.15, right_hand: {at: [0.28, 0.18, -0.05], elbow: out}, look: down}
      - {time: 1.65, right_hand: {at: [0.22, 0.33, -0.05], elbow: out}, look: right down}
  pour_bucket:
    labels: [pour]
    description: Both hands tip a bucket out to one side.
    stroke: 0.8
    keys:
      - {time: 0, both_hands: {at: [0.23, 0.13, -0.06], palm: in, fingers: relaxed}, look: down, lean: upright}
      - {time: 0.8, left_hand: {at: [0.23, 0.18, -0.1], palm: up}, right_hand: {at: [0.25, -0.01, 0.06], palm: down, elbow: out}, lean: far left, look: down left}
      - {time: 1.5, left_hand: [0.23, 0.18, -0.09], right_hand: {at: [0.25, -0.03, 0.08], elbow: out}}
  stir_bowl:
    labels: [stir]
    description: One arm holds a bowl, while the other fist stirs it.
    stroke: 0.3
    keys:
      - {time: 0, left_hand: {at: [0.2, 0.08, -0.18], palm: up, fingers: relaxed}, right_hand: {at: [0.19, 0.1, -0.03], palm: in, fingers: closed}, look: down, lean: upright}
      - {time: 0.3, right_hand: [0.23, 0.2, -0.04]}
      - {time: 0.6, right_hand: [0.3, 0.1, -0.04]}
      - {time: 0.9, right_hand: [0.24, 0, -0.03]}
      - {time: 1.2, right_hand: [0.19, 0.1, -0.03]}
      - {time: 1.5, right_hand: [0.23, 0.2, -0.04]}
      - {time: 1.8, right_hand: [0.3, 0.1, -0.04], lean: slightly forward}
  stir_cauldron:
    labels: [stir]
    description: Both fists work a long spoon round a great pot.
    stroke: 0.4
    keys:
      - {time: 0, right_hand: {at: [0.19, 0.02, 0.02], palm: in, fingers: closed}, left_hand: {at: [0.19, 0.02, -0.1], palm: in, fingers: closed}, look: down, lean: upright}
      - {time: 0.4, right_hand: [0.24, 0.13, 0.02], left_hand: [0.24, -0.06, -0.1], lean: right}
      - {time: 0.8, right_hand: [0.29, 0.02, 0.01], left_hand: [0.28, 0.02, -0.11], lean: forward}
      - {time: 1.2, right_hand: [0.24, -0.06, 0.02], left_hand: [0.24, 0.13, -0.1], lean: left}
      - {time: 1.6, right_hand: [0.19, 0.02, 0.02], left_hand: [0.19, 0.02, -0.1], lean: upright}
      - {time: 2, right_hand: [0.24, 0.13, 0.02], left_hand: [0.24, -0.06, -0.1], lean: right}
  stir_pan:
    labels: [stir]
    description: With a fist on its hip, it stirs a pot, and tastes from the spoon.
    stroke: 0.32
    keys:
      - {time: 0, left_hand: {at: hip, fingers: closed, elbow: out}, right_hand: {at: [0.23, 0.18, -0.12], palm: in, fingers: closed}, look: down slightly right}
      - {time: 0.32, until: 1.86, times: 1, right_hand: {at: [0.23, 0.18, -0.13], circle: 0.06, around: up}, lean: slightly forward}
      - {time: 1.91, look: down slightly right}
      - {time: 2.46, right_hand: mouth, look: ahead, lean: upright}
  dig_spade:
    labels: [dig]
    description: It drives a spade in, and tosses the earth aside.
    stroke: 0.55
    keys:
      - {time: 0, right_hand: {at: [0.14, 0.16, -0.04], palm: in, fingers: closed}, left_hand: {at: [0.23, 0.04, -0.12], palm: up, fingers: closed}, look: down, lean: upright}
      - {time: 0.55, right_hand: [0.19, 0.08, -0.16], left_hand: [0.22, 0.04, -0.26], lean: far forward, look: far down}
      - {time: 0.85, right_hand: [0.16, 0.12, -0.2], left_hand: [0.24, 0.06, -0.21]}
      - {time: 1.5, right_hand: [0.2, 0.02, -0.06], left_hand: [0.19, 0.3, 0.08], lean: back left, look: left}
  dig_paws:
    labels: [dig]
    description: It scrabbles at the ground with one hand after the other.
    stroke: 0.45
    keys:
      - {time: 0, right_hand: {at: [0.3, 0.13, -0.03], palm: down, fingers: open}, left_hand: {at: [0.14, 0.18, -0.18], palm: down, fingers: relaxed}, lean: far forward, look: slightly down}
      - {time: 0.45, right_hand: {at: [0.12, 0.2, -0.19], fingers: relaxed}, left_hand: {at: [0.3, 0.13, -0.03], fingers: open}}
      - {time: 0.9, left_hand: {at: [0.12, 0.2, -0.19], fingers: relaxed}, right_hand: {at: [0.3, 0.13, -0.03], fingers: open}}
      - {time: 1.35, right_hand: {at: [0.12, 0.2, -0.19], fingers: relaxed}, left_hand: {at: [0.3, 0.13, -0.03], fingers: open}}
      - {time: 1.78, left_hand: {at: [0.14, 0.2, -0.18], fingers: relaxed}, right_hand: {at: [0.27, 0.13, -0.07], fingers: open}}
  dig_over_shoulder:
    labels: [dig]
    description: It scoops low with a shovel, and heaves the load over its shoulder.
    stroke: 0.45
    keys:
      - {time: 0, left_hand: {at: [0.15, 0.14, -0.1], palm: in, fingers: closed}, right_hand: {at: [0.24, 0.08, -0.16], palm: up, fingers: closed}, lean: forward, look: down}
      - {time: 0.45, left_hand: [0.18, 0.08, -0.19], right_hand: [0.22, 0.12, -0.27], lean: far forward right, look: far down}
      - {time: 1.2, left_hand: [0.21, 0, -0.02], right_hand: [0.12, 0.26, 0.16], lean: back, look: slightly right}
      - {time: 1.9, left_hand: [0.17, 0.1, -0.16], right_hand: [0.23, 0.11, -0.23], lean: far forward, look: down}
  sweep_broom:
    labels: [sweep]
    description: Both fists swing a broom across the floor, twice.
    stroke: 0.5
    keys:
      - {time: 0, left_hand: {at: [0.19, 0.02, -0.05], palm: in, fingers: closed}, right_hand: {at: [0.19, 0.26, -0.2], palm: in, fingers: closed}, look: down right, lean: forward right}
      - {time: 0.5, right_hand: [0.22, 0, -0.21], left_hand: [0.19, 0.1, -0.05], lean: forward left, look: down}
      - {time: 1, right_hand: [0.19, 0.26, -0.2], left_hand: [0.19, 0.02, -0.05], lean: forward right}
      - {time: 1.5, right_hand: [0.22, 0, -0.21], left_hand: [0.19, 0.1, -0.05], lean: forward left}
  sweep_hand_brush:
    labels: [sweep]
    description: It stoops with one hand behind its back, and whisks the floor.
    stroke: 0.45
    keys:
      - {time: 0, right_hand: {at: [0.18, 0.34, -0.22], palm: in, fingers: closed}, left_hand: {at: [-0.08, 0.18, -0.24], fingers: relaxed}, lean: far forward, look: down right}
      - {time: 0.45, right_hand: [0.22, 0.08, -0.24], look: down}
      - {time: 0.9, right_hand: [0.18, 0.34, -0.21]}
      - {time: 1.35, right_hand: [0.22, 0.08, -0.24]}
      - {time: 1.6, right_hand: [0.23, 0.12, -0.2]}
  sweep_outwards:
    labels: [sweep]
    description: Long strokes of a broom send the dust off to the left.
    stroke: 0.55
    keys:
      - {time: 0, right_hand: {at: [0.18, 0.08, -0.02], palm: in, fingers: closed}, left_hand: {at: [0.22, 0.03, -0.18], palm: in, fingers: closed}, look: far down, lean: forward}
      - {time: 0.55, left_hand: [0.18, 0.32, -0.18], right_hand: [0.2, -0.01, -0.05], look: down left, lean: forward left}
      - {time: 1.1, left_hand: [0.22, 0.04, -0.19], right_hand: [0.18, 0.08, -0.02], lean: forward}
      - {time: 1.65, left_hand: [0.17, 0.35, -0.15], right_hand: [0.2, -0.01, -0.05], lean: forward left}
  wash_hands:
    labels: [wash]
    description: It rubs its hands over each other under a tap.
    stroke: 0.3
    keys:
      - {time: 0, both_hands: {at: [0.23, 0.08, -0.06], palm: in, fingers: open}, look: down, lean: upright}
      - {time: 0.3, right_hand: [0.27, 0.05, -0.08], left_hand: [0.2, 0.05, -0.03]}
      - {time: 0.62, left_hand: [0.27, 0.05, -0.08], right_hand: [0.2, 0.05, -0.03]}
      - {time: 0.95, right_hand: [0.27, 0.05, -0.08], left_hand: [0.2, 0.05, -0.03]}
      - {time: 1.28, left_hand: [0.27, 0.05, -0.08], right_hand: [0.2, 0.05, -0.03]}
      - {time: 1.6, right_hand: [0.27, 0.05, -0.08], left_hand: [0.2, 0.05, -0.03], lean: slightly forward}
  wash_scrub:
    labels: [wash]
    description: It holds something in one hand, and scrubs it with the other.
    stroke: 0.26
    keys:
      - {time: 0, left_hand: {at: [0.23, 0.06, -0.16], palm: up, fingers: relaxed}, right_hand: {at: [0.22, 0.1, -0.05], palm: down, fingers: closed}, look: down, lean: slightly forward}
      - {time: 0.26, until: 1.59, times: 2.5, right_hand: {at: [0.23, 0.06, -0.07], shake: [0.03, 0, 0]}}
  wash_plate:
    labels: [wash]
    description: It holds a plate up, and rubs it round and round.
    stroke: 0.3
    keys:
      - {time: 0, right_hand: {at: [0.24, 0.1, -0.04], palm: back, fingers: open}, left_hand: {at: [0.21, 0.14, 0.04], palm: down, fingers: closed}, look: slightly down}
      - {time: 0.3, left_hand: [0.2, 0.03, 0]}
      - {time: 0.6, left_hand: [0.2, 0.08, -0.1]}
      - {time: 0.9, left_hand: [0.2, 0.15, -0.02]}
      - {time: 1.2, left_hand: [0.2, 0.04, 0.02]}
  wipe_counter:
    labels: [wipe]
    description: Bent over, it rubs a cloth round and round a counter.
    stroke: 0.3
    keys:
      - {time: 0, right_hand: {at: [0.2, 0.26, -0.12], palm: down, fingers: closed}, left_hand: {at: hip, fingers: closed}, look: down right, lean: forward}
      - {time: 0.3, right_hand: [0.27, 0.2, -0.12]}
      - {time: 0.6, right_hand: [0.22, 0.1, -0.12]}
      - {time: 0.9, right_hand: [0.19, 0.24, -0.12]}
      - {time: 1.2, right_hand: [0.27, 0.2, -0.12]}
  wipe_table:
    labels: [wipe]
    description: It leans on a table, and wipes it from side to side.
    stroke: 0.45
    keys:
      - {time: 0, left_hand: {at: [0.18, 0.22, -0.2], palm: down, fingers: open}, right_hand: {at: [0.25, 0.04, -0.09], palm: down, fingers: open}, lean: forward, look: down}
      - {time: 0.45, right_hand: [0.22, 0.32, -0.09], look: down slightly right}
      - {time: 0.9, right_hand: [0.26, 0.04, -0.09], look: down}
      - {time: 1.35, right_hand: [0.2, 0.32, -0.1], look: down slightly right}
      - {time: 1.7, right_hand: [0.22, 0.14, -0.1]}
  wipe_polish:
    labels: [wipe]
    description: It holds a plate flat, and polishes it in circles.
    stroke: 0.3
    keys:
      - {time: 0, left_hand: {at: [0.23, 0.06, -0.13], palm: up, fingers: open}, right_hand: {at: [0.19, 0.06, -0.03], palm: down, fingers: open}, look: down}
      - {time: 0.3, right_hand: [0.23, 0.14, -0.03]}
      - {time: 0.6, right_hand: [0.28, 0.06, -0.03]}
      - {time: 0.9, right_hand: [0.23, -0.01, -0.03]}
      - {time: 1.2, right_hand: [0.19, 0.06, -0.03]}
      - {time: 1.5, right_hand: [0.23, 0.14, -0.03]}
      - {time: 1.8, right_hand: [0.28, 0.06, -0.03]}
  write_on_palm:
    labels: [write]
    description: One hand scribbles a line across the other palm.
    stroke: 0.25
    keys:
      - {time: 0, left_hand: {at: [0.23, 0.05, -0.15], palm: up, fingers: open}, right_hand: {at: [0.23, 0, -0.04], palm: down, fingers: closed}, look: far down, lean: upright}
      - {time: 0.25, right_hand: [0.25, 0.03, -0.05]}
      - {time: 0.5, right_hand: [0.21, 0.05, -0.04]}
      - {time: 0.75, right_hand: [0.25, 0.08, -0.05], lean: slightly forward}
      - {time: 1, right_hand: [0.21, 0.1, -0.05]}
      - {time: 1.25, right_hand: [0.25, 0.13, -0.06]}
      - {time: 1.6, right_hand: [0.23, 0.01, -0.04]}
  write_board:
    labels: [write]
    description: It writes a line of letters on a board.
    stroke: 0.25
    keys:
      - {time: 0, right_hand: {at: [0.24, 0.1, 0.14], palm: forward, fingers: closed}, left_hand: {at: [-0.04, 0.2, -0.26], fingers: relaxed}, look: slightly up, lean: upright}
      - {time: 0.25, right_hand: [0.25, 0.14, 0.09]}
      - {time: 0.5, right_hand: [0.24, 0.18, 0.15]}
      - {time: 0.75, right_hand: [0.24, 0.22, 0.09]}
      - {time: 1, right_hand: [0.22, 0.26, 0.15]}
      - {time: 1.25, right_hand: [0.22, 0.3, 0.09]}
      - {time: 1.5, right_hand: [0.2, 0.34, 0.14], look: right slightly up, lean: slightly right}
  write_desk:
    labels: [write]
    description: Bent over a desk, it holds the page and writes.
    stroke: 0.25
    keys:
      - {time: 0, left_hand: {at: [0.22, 0.14, -0.11], palm: down, fingers: open}, right_hand: {at: [0.23, 0.04, -0.08], palm: in, fingers: closed}, look: down, lean: slightly forward}
      - {time: 0.25, right_hand: [0.26, 0.08, -0.07]}
      - {time: 0.5, right_hand: [0.21, 0.11, -0.1]}
      - {time: 0.75, right_hand: [0.26, 0.15, -0.07]}
      - {time: 1, right_hand: [0.21, 0.18, -0.1]}
      - {time: 1.25, right_hand: [0.25, 0.22, -0.07]}
      - {time: 1.5, right_hand: [0.2, 0.25, -0.1], look: down slightly right}
  paint_easel:
    labels: [paint]
    description: It dips a brush in its palette, and makes a long stroke on the canvas.
    stroke: 0.6
    keys:
      - {time: 0, left_hand: {at: [0.21, 0.18, -0.12], palm: up, fingers: open}, right_hand: {at: [0.23, 0.02, -0.04], palm: down, fingers: closed}, look: down left, lean: upright}
      - {time: 0.6, right_hand: {at: [0.23, 0.24, 0.2], palm: forward}, look: up slightly right}
      - {time: 1.15, right_hand: [0.26, 0.26, -0.04], look: slightly right}
      - {time: 1.7, right_hand: [0.21, 0.32, 0.16], lean: slightly back}
  paint_wall:
    labels: [paint]
    description: A brush sweeps up and down a wall.
    stroke: 0.63
    keys:
      - {time: 0, right_hand: {at: [0.24, 0.22, -0.08], palm: down, fingers: closed}, left_hand: {at: hip, fingers: closed}, look: slightly right}
      - {time: 0.63, right_hand: [0.19, 0.24, 0.23], look: up slightly right}
      - {time: 1.32, right_hand: [0.25, 0.28, -0.08], look: slightly down slightly right}
      - {time: 2, right_hand: [0.17, 0.31, 0.21], look: up right}
  paint_dabs:
    labels: [paint]
    description: It holds a palette, dabs at a picture, and leans back to admire it.
    stroke: 0.42
    keys:
      - {time: 0, left_hand: {at: [0.18, 0.26, -0.1], palm: up, fingers: open}, right_hand: {at: [0.19, 0.18, 0.06], palm: in, fingers: closed}, look: slightly right}
      - {time: 0.42, right_hand: [0.25, 0.26, 0.16], lean: slightly forward}
      - {time: 0.82, right_hand: [0.2, 0.2, 0.06]}
      - {time: 1.18, right_hand: [0.25, 0.32, 0.02], lean: slightly forward}
      - {time: 1.78, right_hand: [0.16, 0.24, 0.06], lean: back left}
  read_book:
    labels: [read]
    description: The palms open like a book, and the eyes follow the lines.
    stroke: 0.5
    keys:
      - {time: 0, both_hands: {at: [0.22, 0.05, -0.06], palm: in, fingers: open}, look: slightly down}
      - {time: 0.5, both_hands: {at: [0.22, 0.09, -0.04], palm: up}, look: down slightly left}
      - {time: 1, look: down slightly right}
      - {time: 1.3, look: far down slightly left}
      - {time: 1.8, both_hands: [0.22, 0.09, -0.04], look: far down slightly right}
  read_turn_page:
    labels: [read]
    description: It holds a book up in one hand, and turns a page with the other.
    stroke: 0.5
    keys:
      - {time: 0, left_hand: {at: [0.23, 0.1, 0], palm: back, fingers: open}, right_hand: {at: [0.22, 0.24, -0.08], palm: up, fingers: open}, look: slightly down slightly left}
      - {time: 0.5, right_hand: {at: [0.23, 0.02, -0.02], palm: in, fingers: relaxed}, look: slightly down}
      - {time: 0.9, right_hand: [0.23, 0.14, 0.06]}
      - {time: 1.3, right_hand: {at: [0.21, 0.27, -0.06], palm: up, fingers: open}, look: slightly down slightly right}
      - {time: 1.8, look: down slightly left}
  read_newspaper:
    labels: [read]
    description: It holds a newspaper wide, and scans it from side to side.
    stroke: 0.5
    keys:
      - {time: 0, both_hands: {at: [0.23, 0.1, 0.02], palm: in, fingers: closed}, look: ahead, lean: upright}
      - {time: 0.5, both_hands: [0.23, 0.22, 0.07], look: slightly left, lean: slightly forward}
      - {time: 1.05, look: slightly right}
      - {time: 1.35, look: slightly left slightly down}
      - {time: 1.85, both_hands: [0.23, 0.22, 0.07], look: slightly right down}
  count_in_a_row:
    labels: [count]
    description: It points at one thing after another, and nods at each.
    stroke: 0.3
    keys:
      - {time: 0, right_hand: {at: [0.23, 0.06, 0.02], palm: down, fingers: relaxed}, look: slightly left}
      - {time: 0.3, right_hand: [0.27, 0.06, -0.08], look: slightly left down}
      - {time: 0.62, right_hand: [0.24, 0.16, 0.02], look: ahead}
      - {time: 0.95, right_hand: [0.27, 0.21, -0.08], look: down}
      - {time: 1.25, right_hand: [0.22, 0.29, 0.02], look: slightly right}
      - {time: 1.62, right_hand: [0.22, 0.35, -0.08], look: right down}
  count_on_fingers:
    labels: [count]
    description: One hand ticks off the fingers of the other.
    stroke: 0.3
    keys:
      - {time: 0, left_hand: {at: [0.22, 0.13, 0.02], palm: back, fingers: open}, right_hand: {at: [0.22, 0.1, 0.08], palm: down, fingers: relaxed}, look: slightly down slightly left}
      - {time: 0.3, right_hand: [0.23, 0.01, 0.07]}
      - {time: 0.55, right_hand: [0.23, 0.09, 0.07]}
      - {time: 0.8, right_hand: [0.24, 0.01, 0.02]}
      - {time: 1.06, right_hand: [0.23, 0.09, 0.03]}
      - {time: 1.31, right_hand: [0.23, 0.01, -0.03], look: down}
      - {time: 1.57, right_hand: [0.22, 0.09, -0.01]}
  count_along:
    labels: [count]
    description: The right hand points at one, two, three things in turn.
    stroke: 0.2
    keys:
      - {time: 0, right_hand: {at: [0.26, 0.06, 0], palm: in, fingers: closed}, left_hand: {at: hip, fingers: closed}, look: slightly left}
      - {time: 0.2, right_hand: [0.28, 0.06, -0.05]}
      - {time: 0.5, right_hand: [0.26, 0.2, 0.02], look: ahead}
      - {time: 0.7, right_hand: [0.27, 0.21, -0.05]}
      - {time: 1, right_hand: [0.19, 0.33, 0.02], look: right}
      - {time: 1.2, right_hand: [0.19, 0.35, -0.05]}
  search_shade:
    labels: [search]
    description: It shades its eyes, and hunts to one side and then the other.
    stroke: 0.45
    keys:
      - {time: 0, right_hand: {at: [0.19, 0.18, 0.22], palm: down, fingers: open}, left_hand: {at: hip, fingers: closed}}
      - {time: 0.45, right_hand: {at: forehead, by: [0.04, 0.04, 0]}, look: slightly left, lean: forward left}
      - {time: 1.3, look: right, lean: forward right}
  find_present:
    labels: [find]
    description: It starts, and shows its find with both hands.
    stroke: 0.5
    keys:
      - {time: 0, both_hands: {at: [0.18, 0.16, -0.08], fingers: relaxed}, look: left}
      - {time: 0.5, right_hand: {at: [0.16, 0.38, -0.1], palm: up, fingers: open}, left_hand: {at: [0.26, 0, -0.1], palm: up, fingers: open}, look: down far right, lean: slightly back}
      - {time: 1.1, right_hand: [0.16, 0.39, -0.11], look: slightly right, lean: slightly right}
  find_spot:
    labels: [find]
    description: It looks about under its hand, and then points at what it has seen.
    stroke: 0.8
    keys:
      - {time: 0, right_hand: {at: forehead, by: [0.04, 0.04, 0], fingers: open}, look: slightly left}
      - {time: 0.3, look: slightly right}
      - {time: 0.8, right_hand: {at: [0.18, 0.4, 0], palm: in}, look: far right, lean: slightly right}
      - {time: 1.2, right_hand: [0.17, 0.41, -0.01]}
  find_uncover:
    labels: [find]
    description: It parts the grass, and its hands fly up at what is there.
    stroke: 0.45
    keys:
      - {time: 0, both_hands: {at: [0.24, 0.06, -0.17], palm: down, fingers: open}, lean: far forward, look: down}
      - {time: 0.45, both_hands: [0.21, 0.26, -0.18], lean: far forward}
      - {time: 1, both_hands: {at: [0.14, 0.28, 0.12], palm: forward}, lean: back, look: down}
      - {time: 1.6, both_hands: {at: [0.25, 0.12, -0.12], palm: up}, lean: slightly forward, look: ahead}
