# Things that people own, wear and play.
format: 1
motions:
  pot_round:
    labels: [pot]
    description: Both hands shape a round pot, from its base to its rim.
    stroke: 0.5
    keys:
      - {time: 0, both_hands: {at: [0.22, 0.06, -0.19], palm: up, fingers: open}, look: down}
      - {time: 0.5, both_hands: {at: [0.23, 0.19, -0.1], palm: in}}
      - {time: 1, both_hands: [0.23, 0.13, 0.01], look: slightly down}
      - {time: 1.2, both_hands: [0.23, 0.13, 0.01]}
  pot_hold_out:
    labels: [pot]
    description: It holds out a bowl in its cupped hands.
    stroke: 0.5
    keys:
      - {time: 0, both_hands: {at: [0.17, 0.1, -0.16], palm: up, fingers: relaxed}, look: down}
      - {time: 0.5, both_hands: {at: [0.27, 0.1, -0.08], palm: up in}, lean: slightly forward}
      - {time: 1.1, both_hands: [0.27, 0.1, -0.07], look: ahead}
  pot_rim:
    labels: [pot]
    description: One arm holds a pot, and the other hand traces its rim.
    stroke: 0.35
    keys:
      - {time: 0, left_hand: {at: [0.23, 0.08, -0.17], palm: up, fingers: open}, right_hand: {at: [0.18, 0.1, -0.03], palm: down, fingers: relaxed}, look: down}
      - {time: 0.35, right_hand: [0.24, 0.18, -0.03]}
      - {time: 0.7, right_hand: [0.29, 0.09, -0.03]}
      - {time: 1.05, right_hand: [0.23, 0.01, -0.03]}
      - {time: 1.35, right_hand: [0.18, 0.09, -0.03]}
  bag_straps:
    labels: [bag]
    description: It grips the straps of a bag on its back, and hitches it up.
    stroke: 0.4
    keys:
      - {time: 0, both_hands: {at: [0.18, 0.18, -0.08], fingers: relaxed}}
      - {time: 0.4, both_hands: {at: [0.14, 0.16, 0.02], palm: in, fingers: closed}, lean: forward}
      - {time: 0.8, both_hands: [0.14, 0.16, -0.04], lean: slightly back}
      - {time: 1.15, both_hands: [0.14, 0.16, -0.02], lean: upright}
  bag_hold_up:
    labels: [bag]
    description: It holds a bag up by its handles, and the other hand shows it.
    stroke: 0.55
    keys:
      - {time: 0, right_hand: {at: [0.12, 0.26, -0.22], palm: down, fingers: closed}, look: down right}
      - {time: 0.55, right_hand: [0.2, 0.26, 0.06], left_hand: {at: [0.24, 0, -0.14], palm: up, fingers: open}, look: right slightly down}
      - {time: 1.15, right_hand: [0.2, 0.26, 0.05]}
  bag_carry:
    labels: [bag]
    description: A bag hangs from its left fist, and it lifts it to show.
    stroke: 0.6
    keys:
      - {time: 0, left_hand: {at: [0.06, 0.26, -0.28], palm: in, fingers: closed}, lean: slightly left, look: down left}
      - {time: 0.6, left_hand: {at: [0.14, 0.34, -0.06], palm: down}, lean: slightly right}
      - {time: 1.15, left_hand: [0.14, 0.34, -0.09], look: slightly left}
  road_lanes:
    labels: [road]
    description: Both flat hands run ahead along the sides of a road.
    stroke: 0.6
    keys:
      - {time: 0, both_hands: {at: [0.14, 0.16, -0.18], palm: in, fingers: open}, look: down}
      - {time: 0.6, both_hands: [0.29, 0.13, -0.08], look: ahead, lean: slightly forward}
      - {time: 1.05, both_hands: [0.31, 0.12, -0.04]}
  road_winding:
    labels: [road]
    description: The right hand winds away along a path.
    stroke: 0.35
    keys:
      - {time: 0, right_hand: {at: [0.2, 0.08, -0.18], palm: in, fingers: open}, look: down}
      - {time: 0.35, right_hand: [0.2, 0.26, -0.15]}
      - {time: 0.7, right_hand: [0.28, 0.2, -0.08], look: slightly right}
      - {time: 1.2, right_hand: [0.18, 0.41, -0.02], look: far right}
  road_along:
    labels: [road]
    description: The left palm runs along a road that passes before it.
    stroke: 0.6
    keys:
      - {time: 0, left_hand: {at: [0.26, 0, -0.14], palm: down, fingers: open}, look: down}
      - {time: 0.6, left_hand: [0.22, 0.28, -0.14], look: down left}
      - {time: 1.1, left_hand: [0.08, 0.44, -0.1], look: far left, lean: slightly left}
  wall_feel:
    labels: [wall]
    description: Both palms feel their way along a wall.
    stroke: 0.35
    keys:
      - {time: 0, both_hands: {at: [0.2, 0.12, 0.06], palm: forward, fingers: open}}
      - {time: 0.35, left_hand: [0.22, 0.28, 0.08], look: left}
      - {time: 0.85, right_hand: [0.22, 0.28, 0.08], look: right}
      - {time: 1.25, both_hands: [0.22, 0.28, 0.08], look: ahead}
  wall_rise:
    labels: [wall]
    description: Both palms slide up a wall, and it looks to the top.
    stroke: 0.65
    keys:
      - {time: 0, both_hands: {at: [0.22, 0.18, -0.06], palm: forward, fingers: open}, look: slightly down}
      - {time: 0.65, both_hands: [0.19, 0.21, 0.2], look: far up, lean: slightly back}
      - {time: 1.1, both_hands: [0.18, 0.21, 0.22]}
  wall_beside:
    labels: [wall]
    description: One flat hand runs down a wall at its side.
    stroke: 0.66
    keys:
      - {time: 0, right_hand: {at: [0.08, 0.38, 0.2], palm: out, fingers: open}, look: up far right}
      - {time: 0.66, right_hand: [0.1, 0.42, 0], look: far right}
      - {time: 1.16, right_hand: [0.1, 0.38, -0.16]}
  screen_frame:
    labels: [screen]
    description: Both hands draw a wide frame in the air.
    stroke: 0.4
    keys:
      - {time: 0, both_hands: {at: [0.22, 0.06, 0.14], palm: forward, fingers: closed}, look: slightly up}
      - {time: 0.4, both_hands: [0.19, 0.28, 0.14]}
      - {time: 0.85, both_hands: [0.21, 0.28, -0.08], look: slightly down}
      - {time: 1.27, both_hands: [0.24, 0.07, -0.08]}
  screen_sides:
    labels: [screen]
    description: Both palms show the sides of a frame, and then its top and bottom.
    stroke: 0.35
    keys:
      - {time: 0, both_hands: {at: [0.22, 0.14, 0], palm: in, fingers: open}}
      - {time: 0.35, both_hands: [0.2, 0.28, 0.06]}
      - {time: 0.6, both_hands: [0.2, 0.28, 0.06]}
      - {time: 1.2, right_hand: {at: [0.22, 0.1, 0.18], palm: down}, left_hand: {at: [0.23, 0.08, -0.14], palm: up}, lean: slightly forward}
      - {time: 1.4, right_hand: [0.22, 0.1, 0.18]}
  screen_show:
    labels: [screen]
    description: Both palms mark the sides of a wide frame, and it looks into it.
    stroke: 0.5
    keys:
      - {time: 0, both_hands: {at: [0.24, 0.1, 0.04], palm: in, fingers: open}}
      - {time: 0.5, both_hands: [0.19, 0.32, 0.06], lean: slightly forward}
      - {time: 1.1, both_hands: [0.2, 0.32, -0.08], look: slightly down}
  boat_bob:
    labels: [boat]
    description: Joined hands are a hull, which rides over the waves.
    stroke: 0.4
    keys:
      - {time: 0, both_hands: {at: [0.19, 0.06, -0.14], palm: up in, fingers: open}, look: down}
      - {time: 0.4, both_hands: [0.23, 0.06, -0.04], lean: slightly back}
      - {time: 0.85, both_hands: [0.26, 0.06, -0.13], lean: slightly forward}
      - {time: 1.3, both_hands: [0.29, 0.06, -0.03], lean: upright}
  boat_sail:
    labels: [boat]
    description: One arm is the deck and the other a sail, and they rock.
    stroke: 0.5
    keys:
      - {time: 0, left_hand: {at: [0.22, 0.04, -0.12], palm: down, fingers: open}, right_hand: {at: [0.2, 0.16, 0.12], palm: in, fingers: open}}
      - {time: 0.5, right_hand: [0.2, 0.2, 0.14], lean: right}
      - {time: 1.2, right_hand: [0.2, 0.14, 0.14], lean: left}
      - {time: 1.6, lean: upright}
  boat_helm:
    labels: [boat]
    description: It holds the helm and scans the sea, as the deck rolls.
    stroke: 0.45
    keys:
      - {time: 0, right_hand: {at: [0.22, 0.14, -0.08], palm: in, fingers: closed}, left_hand: {at: [0.19, 0.18, 0.22], palm: down, fingers: open}}
      - {time: 0.45, left_hand: {at: forehead, by: [0.03, 0.03, 0]}, lean: left}
      - {time: 1.3, lean: right}
  bicycle_pedals:
    labels: [bicycle]
    description: Its fists go round like pedals.
    stroke: 0.32
    keys:
      - {time: 0, left_hand: {at: [0.24, 0.14, -0.02], palm: down, fingers: closed}, right_hand: {at: [0.2, 0.14, -0.18], palm: down, fingers: closed}, lean: forward}
      - {time: 0.32, left_hand: [0.28, 0.14, -0.1], right_hand: [0.15, 0.14, -0.1]}
      - {time: 0.68, left_hand: [0.2, 0.14, -0.18], right_hand: [0.24, 0.14, -0.02]}
      - {time: 0.98, left_hand: [0.15, 0.14, -0.1], right_hand: [0.28, 0.14, -0.1]}
      - {time: 1.34, left_hand: [0.24, 0.14, -0.02], right_hand: [0.2, 0.14, -0.18]}
  bicycle_steer:
    labels: [bicycle]
    description: It sits up at wide handlebars, and steers round a bend.
    stroke: 0.5
    keys:
      - {time: 0, both_hands: {at: [0.24, 0.24, -0.08], palm: down, fingers: closed}, lean: slightly forward}
      - {time: 0.5, left_hand: [0.19, 0.26, -0.08], right_hand: [0.28, 0.2, -0.08], lean: left, look: left}
      - {time: 1.2, right_hand: [0.19, 0.26, -0.08], left_hand: [0.28, 0.2, -0.08], lean: right, look: right}
  bicycle_race:
    labels: [bicycle]
    description: Crouched over the handlebars, it rocks from side to side.
    stroke: 0.45
    keys:
      - {time: 0, both_hands: {at: [0.26, 0.12, 0], palm: down, fingers: closed}, lean: forward, look: slightly up}
      - {time: 0.45, lean: far forward slightly left}
      - {time: 0.9, lean: far forward slightly right}
      - {time: 1.35, lean: far forward slightly left}
  umbrella_open:
    labels: [umbrella]
    description: One fist holds the handle, and the other pushes the umbrella open.
    stroke: 0.6
    keys:
      - {time: 0, left_hand: {at: [0.22, 0.06, -0.12], palm: in, fingers: closed}, right_hand: {at: [0.22, 0.07, -0.02], palm: in, fingers: closed}, look: down}
      - {time: 0.6, right_hand: {at: [0.16, 0.18, 0.26], fingers: open}, look: far up}
      - {time: 1.37, right_hand: {at: [0.1, 0.32, 0.22], palm: down}}
  umbrella_shelter:
    labels: [umbrella]
    description: It huddles under an umbrella, and holds a palm out for the rain.
    stroke: 0.5
    keys:
      - {time: 0, right_hand: {at: [0.18, 0.16, 0], palm: in, fingers: closed}}
      - {time: 0.5, right_hand: [0.16, 0.18, 0.14], left_hand: {at: [0.14, 0.4, -0.02], palm: up, fingers: open}, look: up left}
      - {time: 1.2, left_hand: [0.14, 0.41, -0.03], lean: slightly right}
  umbrella_dome:
    labels: [umbrella]
    description: It holds the handle, and its left hand draws the dome above.
    stroke: 0.5
    keys:
      - {time: 0, right_hand: {at: [0.22, 0.08, -0.04], palm: in, fingers: closed}, left_hand: {at: [0.1, 0.14, 0.31], palm: down, fingers: open}, look: far up}
      - {time: 0.5, left_hand: [0.08, 0.32, 0.26]}
      - {time: 1, left_hand: [0.08, 0.41, 0.14], look: up left}
  mirror_admire:
    labels: [mirror]
    description: It holds up a palm as a mirror, and turns its face before it.
    stroke: 0.45
    keys:
      - {time: 0, right_hand: {at: [0.22, 0.2, -0.04], palm: back, fingers: open}}
      - {time: 0.45, right_hand: [0.24, 0.22, 0.12], look: right}
      - {time: 0.9, look: slightly right slightly up}
      - {time: 1.3, look: right slightly down}
  mirror_preen:
    labels: [mirror]
    description: It looks into one palm, and pats its cheek with the other hand.
    stroke: 0.5
    keys:
      - {time: 0, left_hand: {at: [0.22, 0.2, -0.04], palm: back, fingers: open}, right_hand: {at: [0.18, 0.16, 0], fingers: open}}
      - {time: 0.5, left_hand: [0.24, 0.22, 0.12], right_hand: cheek, look: left}
      - {time: 1.2, lean: slightly left}
  mirror_face_to_face:
    labels: [mirror]
    description: Both hands hold a mirror up, and it leans in to its own face.
    stroke: 0.5
    keys:
      - {time: 0, both_hands: {at: [0.24, 0.14, -0.06], palm: in, fingers: open}}
      - {time: 0.5, both_hands: [0.27, 0.15, 0.09], lean: slightly forward}
      - {time: 0.9, look: slightly left}
      - {time: 1.3, look: slightly right}
  glasses_put_on:
    labels: [glasses]
    description: Both hands slide a pair of glasses onto its face.
    stroke: 0.55
    keys:
      - {time: 0, both_hands: {at: [0.26, 0.16, 0.06], palm: in, fingers: closed}}
      - {time: 0.55, both_hands: [0.11, 0.18, 0.16], look: slightly up}
      - {time: 1.1, both_hands: [0.11, 0.18, 0.16], look: ahead}
  glasses_adjust:
    labels: [glasses]
    description: It adjusts its glasses, and peers over them.
    stroke: 0.45
    keys:
      - {time: 0, right_hand: {at: [0.18, 0.2, 0.04], fingers: closed}}
      - {time: 0.45, right_hand: {at: [0.12, 0.17, 0.16], palm: in}, look: down, lean: slightly forward}
      - {time: 1.1, right_hand: [0.12, 0.17, 0.18], look: ahead}
  glasses_push_up:
    labels: [glasses]
    description: The left hand pushes its glasses up its nose.
    stroke: 0.7
    keys:
      - {time: 0, left_hand: {at: [0.22, 0.1, 0.02], fingers: closed}, look: down}
      - {time: 0.4, left_hand: nose}
      - {time: 0.7, left_hand: [0.19, 0.03, 0.17], look: slightly up}
      - {time: 1.1, left_hand: [0.19, 0.03, 0.17]}
  fruit_hold_up:
    labels: [fruit]
    description: It holds up a round fruit, and turns it admiringly.
    stroke: 0.5
    keys:
      - {time: 0, right_hand: {at: [0.2, 0.18, -0.12], palm: up, fingers: relaxed}, look: down}
      - {time: 0.5, right_hand: [0.22, 0.22, 0.06], look: right}
      - {time: 1.1, right_hand: {at: [0.22, 0.21, 0.07], palm: in}, lean: slightly forward}
  fruit_round:
    labels: [fruit]
    description: Both hands cup something round, and lift it to show.
    stroke: 0.5
    keys:
      - {time: 0, both_hands: {at: [0.22, 0.09, -0.14], palm: in up, fingers: relaxed}, look: down}
      - {time: 0.5, both_hands: [0.26, 0.08, -0.01], look: slightly down}
      - {time: 1.05, both_hands: [0.27, 0.08, 0], look: ahead}
  fruit_on_palm:
    labels: [fruit]
    description: The left palm weighs a round thing, and holds it out.
    stroke: 0.35
    keys:
      - {time: 0, left_hand: {at: [0.19, 0.22, -0.12], palm: up, fingers: relaxed}, look: down left}
      - {time: 0.35, left_hand: [0.2, 0.3, -0.02]}
      - {time: 0.65, left_hand: [0.2, 0.3, -0.08]}
      - {time: 1.1, left_hand: [0.23, 0.31, -0.01], look: slightly left}
  guitar_rock:
    labels: [guitar]
    description: It leans back, and strums with its whole arm.
    stroke: 0.25
    keys:
      - {time: 0, right_hand: {at: [0.12, 0.42, 0.12], palm: up, fingers: closed}, left_hand: {at: [0.2, 0.1, 0], palm: back, fingers: closed}, lean: slightly back}
      - {time: 0.25, until: 1.68, times: 2, left_hand: {at: [0.2, 0.09, -0.09], shake: [0, 0, 0.06]}, lean: back right}
  guitar_pluck:
    labels: [guitar]
    description: It bends over the strings, and plucks them gently.
    stroke: 0.25
    keys:
      - {time: 0, right_hand: {at: [0.2, 0.32, -0.04], palm: up, fingers: relaxed}, left_hand: {at: [0.19, 0.08, -0.12], palm: back, fingers: relaxed}, look: down right}
      - {time: 0.25, until: 1.25, times: 2.5, left_hand: {at: [0.19, 0.07, -0.13], shake: [0, 0, 0.02]}, lean: forward}
  guitar_strum:
    labels: [guitar]
    description: It strums a guitar.
    stroke: 0.25
    keys:
      - {time: 0, left_hand: {at: [0.18, 0.38, 0.02], palm: up, fingers: closed}, right_hand: {at: [0.17, 0.06, -0.08], palm: back, fingers: closed}, look: down left}
      - {time: 0.25, until: 1.48, times: 2.5, right_hand: {at: [0.17, 0.08, -0.13], shake: [0, 0, 0.04]}, lean: slightly back}
      - {time: 1.58, look: slightly up, left_hand: [0.19, 0.33, -0.01]}
  flute_pipe:
    labels: [flute]
    description: It plays a pipe that points down from its mouth, and sways.
    stroke: 0.45
    keys:
      - {time: 0, left_hand: {at: [0.21, 0.05, 0.02], palm: in, fingers: relaxed}, right_hand: {at: [0.26, 0.05, -0.07], palm: in, fingers: relaxed}}
      - {time: 0.45, left_hand: {at: [0.21, 0.05, 0.03], fingers: closed}, right_hand: {at: [0.26, 0.05, -0.07], fingers: open}, lean: left}
      - {time: 1.1, left_hand: {at: [0.21, 0.05, 0.03], fingers: open}, right_hand: {at: [0.26, 0.05, -0.07], fingers: closed}, lean: right}
  flute_trumpet:
    labels: [flute]
    description: It lifts a horn to its mouth, and blows it to the sky.
    stroke: 0.55
    keys:
      - {time: 0, left_hand: {at: [0.22, 0.08, -0.06], fingers: closed}, right_hand: {at: [0.24, 0.1, -0.12], fingers: closed}}
      - {time: 0.55, left_hand: {at: [0.2, 0.05, 0.1], palm: in}, right_hand: {at: [0.27, 0.08, 0.17], palm: in}, look: up, lean: back}
      - {time: 1.25, lean: back slightly right}
  flute_sideways:
    labels: [flute]
    description: It plays a flute, and sways.
    stroke: 0.4
    keys:
      - {time: 0, left_hand: {at: [0.19, 0.02, 0.08], palm: back, fingers: relaxed}, right_hand: {at: [0.16, 0.28, 0.1], palm: forward, fingers: relaxed}, look: slightly down}
      - {time: 0.4, left_hand: {fingers: closed}, lean: right}
      - {time: 0.7, left_hand: {fingers: relaxed}, right_hand: {fingers: closed}}
      - {time: 1.05, left_hand: {fingers: closed}, right_hand: {fingers: relaxed}, lean: slightly left}
      - {time: 1.5, left_hand: {at: [0.19, 0.02, 0.08], fingers: relaxed}, right_hand: {at: [0.16, 0.28, 0.1], fingers: closed}, lean: right}
  piano_run:
    labels: [piano]
    description: Both hands run along the keys.
    stroke: 0.3
    keys:
      - {time: 0, left_hand: {at: [0.2, 0.28, -0.12], palm: down, fingers: relaxed}, right_hand: {at: [0.25, 0.02, -0.12], palm: down, fingers: relaxed}, look: down left}
      - {time: 0.3, left_hand: [0.23, 0.2, -0.08], right_hand: [0.25, 0.08, -0.14]}
      - {time: 0.6, left_hand: [0.24, 0.12, -0.14], right_hand: [0.24, 0.16, -0.08]}
      - {time: 0.9, left_hand: [0.25, 0.05, -0.08], right_hand: [0.22, 0.24, -0.14], look: down right}
      - {time: 1.2, left_hand: [0.25, 0.02, -0.13], right_hand: [0.19, 0.31, -0.11]}
  piano_chords:
    labels: [piano]
    description: It brings both hands down on great chords.
    stroke: 0.4
    keys:
      - {time: 0, both_hands: {at: [0.2, 0.22, 0.04], palm: down, fingers: open}, look: slightly up}
      - {time: 0.4, both_hands: {at: [0.22, 0.24, -0.14], fingers: relaxed}, lean: forward, look: down}
      - {time: 0.8, both_hands: {at: [0.2, 0.26, 0.02], fingers: open}, lean: upright}
      - {time: 1.18, both_hands: {at: [0.2, 0.3, -0.14], fingers: relaxed}, lean: forward}
  piano_tinkle:
    labels: [piano]
    description: One hand holds a chord, while the other tinkles on the high keys.
    stroke: 0.2
    keys:
      - {time: 0, left_hand: {at: [0.22, 0.14, -0.15], palm: down, fingers: relaxed}, right_hand: {at: [0.18, 0.32, -0.08], palm: down, fingers: relaxed}, look: down right}
      - {time: 0.2, until: 1.2, times: 2.5, right_hand: {at: [0.17, 0.34, -0.11], shake: [0, 0, 0.03]}, lean: slightly right}
  smoke_billow:
    labels: [smoke]
    description: Both hands billow upwards, one after the other.
    stroke: 0.4
    keys:
      - {time: 0, both_hands: {at: [0.22, 0.12, -0.16], palm: in, fingers: relaxed}, look: down}
      - {time: 0.4, left_hand: {at: [0.22, 0.2, 0], fingers: open}, right_hand: [0.23, 0.08, -0.08]}
      - {time: 0.8, left_hand: [0.22, 0.12, 0.08], right_hand: {at: [0.21, 0.22, 0.1], fingers: open}, look: up}
      - {time: 1.25, left_hand: [0.15, 0.26, 0.24], right_hand: [0.17, 0.16, 0.22], look: far up}
  smoke_wisp:
    labels: [smoke]
    description: The left hand rises in wisps from the cup in its right.
    stroke: 0.35
    keys:
      - {time: 0, right_hand: {at: [0.22, 0.06, -0.14], palm: up, fingers: relaxed}, left_hand: {at: [0.22, 0.08, -0.04], palm: in, fingers: open}, look: down}
      - {time: 0.35, left_hand: [0.22, 0.19, 0.04]}
      - {time: 0.7, left_hand: [0.22, 0.13, 0.13], look: up left}
      - {time: 1.15, left_hand: [0.15, 0.27, 0.24]}
  smoke_curl:
    labels: [smoke]
    description: The right hand curls slowly upwards, like a wisp of smoke.
    stroke: 0.5
    keys:
      - {time: 0, right_hand: {at: [0.22, 0.18, -0.12], palm: up, fingers: relaxed}, look: down right}
      - {time: 0.5, right_hand: {at: [0.2, 0.32, -0.02], fingers: open}}
      - {time: 1, right_hand: {at: [0.24, 0.14, 0.1], palm: in}, look: slightly up}
      - {time: 1.5, right_hand: [0.14, 0.32, 0.22]}
      - {time: 1.9, right_hand: {at: [0.12, 0.22, 0.31], palm: forward}, look: far up right, lean: slightly back}
