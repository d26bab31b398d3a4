# People and places, and how people get on with one another and with their tasks.
format: 1
motions:
  someone_beside:
    labels: [someone]
    description: An open palm introduces someone who stands beside it.
    stroke: 0.5
    keys:
      - {time: 0, right_hand: {at: [0.18, 0.12, -0.1], palm: up, fingers: relaxed}, look: ahead}
      - {time: 0.5, right_hand: {at: [0.14, 0.4, -0.1], fingers: open}, look: far right, lean: slightly right}
      - {time: 1, right_hand: [0.14, 0.41, -0.12], look: slightly right}
  someone_both_hands:
    labels: [someone]
    description: Both hands present a person at its left, from the shoulders down.
    stroke: 0.55
    keys:
      - {time: 0, left_hand: {at: [0.14, 0.36, 0.06], palm: up, fingers: open}, right_hand: {at: [0.24, 0.04, 0.02], palm: up, fingers: open}, look: far left}
      - {time: 0.55, left_hand: [0.14, 0.4, -0.14], right_hand: [0.26, 0, -0.12], lean: slightly left, look: far left slightly down}
      - {time: 1.05, left_hand: [0.14, 0.4, -0.15], look: slightly left}
  someone_usher:
    labels: [someone]
    description: With one hand on its chest, it turns to present someone, and nods.
    stroke: 0.5
    keys:
      - {time: 0, left_hand: {at: [0.18, 0.14, -0.12], palm: up, fingers: open}, right_hand: {at: chest, fingers: open}, look: ahead}
      - {time: 0.5, left_hand: [0.18, 0.38, -0.06], look: left, lean: slightly forward left}
      - {time: 0.8, look: down left}
      - {time: 1.1, left_hand: [0.18, 0.38, -0.07], look: slightly left}
  someone_small_bow:
    labels: [someone]
    description: The right palm comes down beside it, to bring someone into the story.
    stroke: 0.5
    keys:
      - {time: 0, right_hand: {at: [0.16, 0.32, 0.1], palm: forward, fingers: open}, left_hand: {at: hip, fingers: closed}, look: right}
      - {time: 0.5, right_hand: {at: [0.2, 0.32, -0.14], palm: up}, lean: slightly forward right, look: slightly down right}
      - {time: 1, right_hand: [0.2, 0.32, -0.15], look: ahead}
  family_gather:
    labels: [family]
    description: Both arms gather in the people on either side.
    stroke: 0.6
    keys:
      - {time: 0, both_hands: {at: [0.08, 0.44, -0.04], palm: forward, fingers: open}, look: left}
      - {time: 0.6, both_hands: {at: [0.24, 0.22, -0.06], palm: in}, look: right}
      - {time: 1.1, both_hands: {at: [0.22, 0.07, -0.06], fingers: relaxed}, look: slightly down, lean: slightly forward}
  family_both_sides:
    labels: [family]
    description: Its palms present the people on one side, and then on the other.
    stroke: 0.45
    keys:
      - {time: 0, both_hands: {at: [0.2, 0.14, -0.12], palm: up, fingers: relaxed}}
      - {time: 0.45, right_hand: {at: [0.14, 0.4, -0.08], fingers: open}, look: right}
      - {time: 1, left_hand: {at: [0.14, 0.4, -0.08], fingers: open}, look: left}
      - {time: 1.35, both_hands: [0.14, 0.4, -0.09], look: ahead}
  family_circle:
    labels: [family]
    description: Both hands draw a circle round the whole group, and meet in front.
    stroke: 0.5
    keys:
      - {time: 0, both_hands: {at: [0.15, 0.08, -0.06], palm: down, fingers: open}, look: slightly down}
      - {time: 0.5, both_hands: [0.2, 0.32, -0.06], look: ahead}
      - {time: 1.1, both_hands: {at: [0.29, 0.07, -0.06], palm: in}, lean: slightly forward}
  place_over_there:
    labels: [place]
    description: An open palm shows a place some way off to the right.
    stroke: 0.55
    keys:
      - {time: 0, right_hand: {at: [0.18, 0.14, -0.06], palm: up, fingers: relaxed}, look: slightly right}
      - {time: 0.55, right_hand: {at: [0.18, 0.42, 0.02], fingers: open}, look: far right, lean: slightly right}
      - {time: 1.05, right_hand: [0.17, 0.43, 0]}
  place_spread_out:
    labels: [place]
    description: The left palm passes over a place that lies spread out at its side.
    stroke: 0.55
    keys:
      - {time: 0, left_hand: {at: [0.28, 0.1, -0.06], palm: down, fingers: open}, look: down}
      - {time: 0.55, left_hand: [0.24, 0.32, -0.04], look: left, lean: slightly left}
      - {time: 1.1, left_hand: [0.08, 0.45, -0.06], look: far left}
  place_set_down:
    labels: [place]
    description: Both hands set a place down on the map, off to one side.
    stroke: 0.5
    keys:
      - {time: 0, right_hand: {at: [0.14, 0.36, 0.08], palm: down, fingers: relaxed}, left_hand: {at: [0.24, 0.04, 0.06], palm: down, fingers: relaxed}, look: right}
      - {time: 0.5, right_hand: {at: [0.16, 0.4, -0.1], fingers: open}, left_hand: {at: [0.27, 0, -0.1], fingers: open}, look: down right, lean: slightly right}
      - {time: 1, right_hand: [0.16, 0.41, -0.11]}
  arrive_travel_in:
    labels: [arrive]
    description: A hand travels in from far off, and lands in front as the eyes follow.
    stroke: 0.65
    keys:
      - {time: 0, right_hand: {at: [0.08, 0.45, 0.04], palm: in, fingers: open}, look: far right}
      - {time: 0.65, right_hand: [0.24, 0.14, -0.06], look: slightly down, lean: slightly forward}
      - {time: 1.05, right_hand: {at: [0.24, 0.12, -0.12], palm: up}}
  arrive_steps:
    labels: [arrive]
    description: The left hand comes in from the side in two steps, and stops close by.
    stroke: 0.59
    keys:
      - {time: 0, left_hand: {at: [0.08, 0.45, -0.04], palm: down, fingers: relaxed}, look: far left}
      - {time: 0.32, left_hand: [0.16, 0.37, 0.04]}
      - {time: 0.59, left_hand: [0.21, 0.3, -0.06], look: left}
      - {time: 0.95, left_hand: [0.25, 0.21, 0.02]}
      - {time: 1.25, left_hand: [0.24, 0.12, -0.1], look: slightly down}
  arrive_landing:
    labels: [arrive]
    description: One hand comes from afar, and lands on the other palm.
    stroke: 0.7
    keys:
      - {time: 0, left_hand: {at: [0.22, 0.06, -0.14], palm: up, fingers: open}, right_hand: {at: [0.1, 0.42, 0.12], palm: down, fingers: open}, look: far right}
      - {time: 0.7, right_hand: [0.22, 0.06, -0.05], look: down, lean: slightly forward}
      - {time: 1.1, right_hand: [0.22, 0.06, -0.06]}
  shoo_flick:
    labels: [shoo]
    description: The back of one hand flicks someone away, as the face turns aside.
    stroke: 0.51
    keys:
      - {time: 0, right_hand: {at: [0.18, 0.12, -0.08], palm: back, fingers: open}, look: right}
      - {time: 0.51, right_hand: [0.16, 0.4, 0], look: slightly left}
      - {time: 0.99, right_hand: [0.19, 0.24, -0.06]}
      - {time: 1.46, right_hand: [0.14, 0.43, 0.02], lean: slightly left}
  shoo_point_out:
    labels: [shoo]
    description: With a fist on its hip, it flings an arm out to send someone off.
    stroke: 0.55
    keys:
      - {time: 0, left_hand: {at: [0.18, 0.08, 0], palm: in, fingers: closed}, right_hand: {at: hip, fingers: closed}, look: ahead}
      - {time: 0.55, left_hand: {at: [0.06, 0.47, 0.06], fingers: open}, look: far left, lean: slightly left}
      - {time: 0.9, left_hand: [0.1, 0.4, 0.05]}
      - {time: 1.2, left_hand: [0.06, 0.47, 0.06]}
  shoo_both_hands:
    labels: [shoo]
    description: Both hands sweep someone away, twice.
    stroke: 0.44
    keys:
      - {time: 0, both_hands: {at: [0.16, 0.14, -0.18], palm: back, fingers: open}, lean: slightly forward}
      - {time: 0.44, both_hands: [0.27, 0.24, -0.04], look: slightly up}
      - {time: 0.85, both_hands: [0.18, 0.16, -0.16]}
      - {time: 1.31, both_hands: [0.27, 0.27, -0.02], lean: upright}
  never_mind_wave_off:
    labels: [never_mind]
    description: One hand waves the matter down and away, and the face turns from it.
    stroke: 0.45
    keys:
      - {time: 0, right_hand: {at: [0.16, 0.2, 0.1], palm: forward, fingers: open}, look: ahead}
      - {time: 0.45, right_hand: {at: [0.18, 0.34, -0.14], palm: down}, look: left, lean: slightly back}
      - {time: 0.95, right_hand: {at: [0.14, 0.34, -0.2], fingers: relaxed}}
  never_mind_flap:
    labels: [never_mind]
    description: The left hand flaps the matter away, twice, as the head shakes.
    stroke: 0.36
    keys:
      - {time: 0, left_hand: {at: [0.14, 0.3, 0.06], palm: forward, fingers: open}, look: right}
      - {time: 0.36, left_hand: {at: [0.14, 0.38, -0.12], palm: down}, look: slightly left}
      - {time: 0.76, left_hand: [0.14, 0.34, 0], look: right}
      - {time: 1.11, left_hand: {at: [0.12, 0.38, -0.16], fingers: relaxed}}
  never_mind_brush_aside:
    labels: [never_mind]
    description: Both hands brush the matter aside, with a shake of the head.
    stroke: 0.5
    keys:
      - {time: 0, left_hand: {at: [0.24, 0.14, -0.06], palm: in, fingers: open}, right_hand: {at: [0.22, 0.06, -0.08], palm: out, fingers: open}, look: slightly left}
      - {time: 0.5, left_hand: [0.26, -0.02, -0.1], right_hand: [0.12, 0.4, -0.14], look: far left}
      - {time: 1, right_hand: [0.11, 0.4, -0.16], look: slightly right}
  scold_wag:
    labels: [scold]
    description: With a fist on its hip, it leans in and wags a hand at someone.
    stroke: 0.27
    keys:
      - {time: 0, right_hand: {at: [0.18, 0.22, 0.08], palm: in, fingers: closed}, left_hand: {at: hip, fingers: closed}, look: right}
      - {time: 0.27, until: 1.41, times: 2.5, right_hand: {at: [0.22, 0.24, 0.06], shake: [0.03, 0, -0.03]}, lean: forward, look: down right}
  scold_hips:
    labels: [scold]
    description: It jams both fists on its hips, leans in and shakes its head.
    stroke: 0.4
    keys:
      - {time: 0, both_hands: {at: [0.12, 0.24, -0.12], fingers: closed}, look: ahead}
      - {time: 0.4, both_hands: hip, lean: forward, look: slightly down left}
      - {time: 0.82, look: slightly down right}
      - {time: 1.24, look: slightly down left}
  scold_accuse:
    labels: [scold]
    description: The left arm jabs accusingly at someone, twice.
    stroke: 0.43
    keys:
      - {time: 0, left_hand: {at: [0.14, 0.22, 0.1], palm: in, fingers: closed}, right_hand: {at: hip, fingers: closed}, look: left}
      - {time: 0.43, left_hand: {at: [0.24, 0.34, -0.06], fingers: open}, lean: forward slightly left, look: down left}
      - {time: 0.79, left_hand: [0.19, 0.28, 0.02]}
      - {time: 1.16, left_hand: [0.24, 0.34, -0.07]}
      - {time: 1.36, left_hand: [0.24, 0.34, -0.07]}
  calm_settle:
    labels: [calm]
    description: Both palms pat the air softly, and it nods.
    stroke: 0.45
    keys:
      - {time: 0, both_hands: {at: [0.22, 0.2, 0], palm: down, fingers: open}, look: ahead}
      - {time: 0.45, both_hands: [0.24, 0.21, -0.1], look: slightly down, lean: slightly forward}
      - {time: 0.8, both_hands: [0.23, 0.21, -0.05], look: ahead}
      - {time: 1.25, both_hands: [0.23, 0.21, -0.13], look: slightly down}
  calm_pat_shoulder:
    labels: [calm]
    description: It pats the shoulder of someone at its side, with a hand on its heart.
    stroke: 0.3
    keys:
      - {time: 0, right_hand: {at: [0.16, 0.36, 0.02], palm: down, fingers: open}, left_hand: {at: chest, fingers: open}, look: right}
      - {time: 0.3, until: 1.3, times: 2, right_hand: {at: [0.17, 0.39, -0.04], shake: [0, 0, 0.03]}, lean: slightly right, look: right slightly down}
  calm_smooth:
    labels: [calm]
    description: The left palm smooths the trouble away in one slow stroke.
    stroke: 0.7
    keys:
      - {time: 0, left_hand: {at: [0.24, 0.08, 0], palm: down, fingers: open}, look: slightly left}
      - {time: 0.7, left_hand: [0.22, 0.3, -0.1], look: slightly down left, lean: slightly forward}
      - {time: 1.2, left_hand: [0.16, 0.36, -0.14], look: ahead}
  promise_oath:
    labels: [promise]
    description: One hand lies on the heart, and the other is raised in an oath.
    stroke: 0.5
    keys:
      - {time: 0, left_hand: {at: [0.2, 0.12, -0.12], fingers: open}, right_hand: {at: [0.16, 0.28, -0.06], fingers: open}}
      - {time: 0.5, left_hand: chest, right_hand: {at: [0.08, 0.32, 0.16], palm: forward}, look: slightly up}
      - {time: 1.2, right_hand: [0.08, 0.32, 0.17], look: slightly down}
  promise_cross_heart:
    labels: [promise]
    description: It crosses its heart, and holds up that hand.
    stroke: 0.35
    keys:
      - {time: 0, right_hand: {at: [0.17, 0.02, 0.02], palm: back, fingers: open}, look: slightly down}
      - {time: 0.35, right_hand: [0.17, 0.08, -0.12]}
      - {time: 0.65, right_hand: [0.17, 0, -0.08]}
      - {time: 1.15, right_hand: {at: [0.1, 0.3, 0.14], palm: forward}, look: ahead}
      - {time: 1.35, right_hand: [0.1, 0.3, 0.14]}
  promise_fist:
    labels: [promise]
    description: It presses a fist to its heart, and gives a solemn nod.
    stroke: 0.45
    keys:
      - {time: 0, left_hand: {at: [0.22, 0.22, -0.06], fingers: closed}, look: slightly up}
      - {time: 0.45, left_hand: chest, look: down, lean: slightly forward}
      - {time: 1.1, look: ahead, lean: upright}
  await_look_out:
    labels: [await]
    description: With its fists on its hips, it looks out one way and the other.
    stroke: 0.5
    keys:
      - {time: 0, both_hands: {at: [0.1, 0.22, -0.18], fingers: closed}, look: ahead}
      - {time: 0.5, both_hands: hip, look: far left, lean: slightly left}
      - {time: 1.3, look: far right, lean: slightly right}
  await_look_far:
    labels: [await]
    description: It shades its eyes, and keeps watch for someone.
    stroke: 0.45
    keys:
      - {time: 0, left_hand: {at: [0.19, 0.18, 0.22], palm: down, fingers: open}, right_hand: {at: hip, fingers: closed}}
      - {time: 0.45, left_hand: {at: forehead, by: [0.04, 0.04, 0]}, look: left, lean: slightly left}
      - {time: 1.35, lean: slightly forward left}
  await_tap_wrist:
    labels: [await]
    description: It taps its wrist, and looks up to see whether anyone is coming.
    stroke: 0.3
    keys:
      - {time: 0, left_hand: {at: [0.22, 0.04, -0.08], palm: down, fingers: closed}, right_hand: {at: [0.2, 0.14, 0.04], palm: down, fingers: relaxed}, look: down}
      - {time: 0.3, until: 0.95, times: 1.5, right_hand: {at: [0.21, 0.07, 0.01], shake: [0, 0, 0.02]}}
      - {time: 1.45, look: far right slightly up}
  choose_this_one:
    labels: [choose]
    description: It looks over the choices, and reaches for one.
    stroke: 0.76
    keys:
      - {time: 0, right_hand: {at: [0.2, 0.12, -0.02], palm: down, fingers: relaxed}, look: down left}
      - {time: 0.41, look: down right}
      - {time: 0.76, right_hand: {at: [0.22, 0.32, -0.12], fingers: open}, lean: forward slightly right}
      - {time: 1.26, right_hand: {at: [0.2, 0.28, -0.04], fingers: closed}, look: slightly right}
  choose_weigh_and_raise:
    labels: [choose]
    description: It holds one choice in each palm, and raises the one that it wants.
    stroke: 0.6
    keys:
      - {time: 0, both_hands: {at: [0.2, 0.26, -0.12], palm: up, fingers: open}, look: down right}
      - {time: 0.6, left_hand: [0.2, 0.28, 0.08], right_hand: [0.18, 0.26, -0.18], look: left, lean: slightly left}
      - {time: 1.15, left_hand: {at: [0.2, 0.27, 0.1], fingers: closed}}
  choose_along_the_row:
    labels: [choose]
    description: The left hand hovers along a row, and comes down on its choice.
    stroke: 0.77
    keys:
      - {time: 0, left_hand: {at: [0.26, 0.06, 0], palm: down, fingers: open}, right_hand: {at: hip, fingers: closed}, look: down}
      - {time: 0.45, left_hand: [0.2, 0.34, 0.02], look: down left}
      - {time: 0.77, left_hand: [0.22, 0.3, -0.14], lean: forward}
      - {time: 1.17, left_hand: [0.22, 0.3, -0.14]}
  easy_dust_off:
    labels: [easy]
    description: It dusts off its hands, and opens them lightly.
    stroke: 0.3
    keys:
      - {time: 0, left_hand: {at: [0.22, 0.06, -0.1], palm: up, fingers: open}, right_hand: {at: [0.2, 0.08, 0], palm: down, fingers: open}}
      - {time: 0.3, right_hand: [0.25, 0.14, -0.08]}
      - {time: 0.9, both_hands: {at: [0.16, 0.34, -0.06], palm: up}, look: slightly up, lean: slightly back}
      - {time: 1.15, both_hands: [0.16, 0.34, -0.07]}
  easy_snap:
    labels: [easy]
    description: One hand snaps open beside the head, just like that.
    stroke: 0.41
    keys:
      - {time: 0, right_hand: {at: [0.16, 0.26, 0.02], palm: in, fingers: closed}, left_hand: {at: hip, fingers: closed}, look: right}
      - {time: 0.41, right_hand: {at: [0.12, 0.34, 0.14], palm: up, fingers: open}, look: slightly up, lean: slightly back}
      - {time: 1.06, right_hand: [0.14, 0.36, 0.08]}
  easy_breeze:
    labels: [easy]
    description: The left palm breezes away, with a light toss of the head.
    stroke: 0.5
    keys:
      - {time: 0, left_hand: {at: [0.22, 0.08, -0.08], palm: up, fingers: open}, look: slightly down}
      - {time: 0.5, left_hand: [0.16, 0.4, 0.02], look: slightly up left, lean: slightly right}
      - {time: 1, left_hand: [0.14, 0.4, -0.02], look: ahead}
  difficult_shake_head:
    labels: [difficult]
    description: It lifts two helpless palms, and slowly shakes its head.
    stroke: 0.45
    keys:
      - {time: 0, both_hands: {at: [0.2, 0.14, -0.16], palm: in, fingers: relaxed}, look: down}
      - {time: 0.45, both_hands: {at: [0.21, 0.24, -0.06], palm: up, fingers: open}, look: slightly down left, lean: slightly forward}
      - {time: 0.9, look: slightly down right}
      - {time: 1.35, both_hands: [0.2, 0.24, -0.12], look: down}
  difficult_brow:
    labels: [difficult]
    description: It holds its brow, and bows its head over the task.
    stroke: 0.54
    keys:
      - {time: 0, right_hand: {at: [0.2, 0.2, 0.12], fingers: relaxed}, left_hand: {at: hip, fingers: closed}}
      - {time: 0.54, right_hand: {at: forehead, by: [0.03, 0.03, 0], fingers: open}, look: slightly down, lean: slightly forward}
      - {time: 1.29, lean: forward slightly left}
  difficult_tangle:
    labels: [difficult]
    description: Its hands tangle round each other, and give up.
    stroke: 0.35
    keys:
      - {time: 0, left_hand: {at: [0.22, 0.08, -0.02], palm: in, fingers: relaxed}, right_hand: {at: [0.22, 0.08, -0.14], palm: in, fingers: relaxed}, look: down}
      - {time: 0.35, left_hand: [0.26, 0.07, -0.13], right_hand: [0.19, 0.07, -0.02]}
      - {time: 0.71, left_hand: [0.19, 0.08, -0.03], right_hand: [0.26, 0.08, -0.13]}
      - {time: 1.26, both_hands: {at: [0.14, 0.32, -0.06], palm: up, fingers: open}, look: slightly up left}
  so_so_rock:
    labels: [so_so]
    description: A level hand rocks to and fro, and the head sways with it.
    stroke: 0.36
    keys:
      - {time: 0, right_hand: {at: [0.22, 0.24, -0.02], palm: down in, fingers: open}, look: slightly right}
      - {time: 0.36, right_hand: {at: [0.22, 0.28, -0.05], palm: down out}, lean: slightly right}
      - {time: 0.73, right_hand: {at: [0.22, 0.22, -0.02], palm: down in}, lean: slightly left}
      - {time: 1.1, right_hand: {at: [0.22, 0.28, -0.05], palm: down out}, lean: slightly right}
  so_so_seesaw:
    labels: [so_so]
    description: Both palms tip up and down a little, as the body sways.
    stroke: 0.35
    keys:
      - {time: 0, both_hands: {at: [0.2, 0.24, -0.08], palm: down, fingers: open}}
      - {time: 0.35, left_hand: [0.2, 0.24, -0.02], right_hand: [0.2, 0.24, -0.14], lean: slightly right}
      - {time: 0.8, left_hand: [0.2, 0.24, -0.14], right_hand: [0.2, 0.24, -0.02], lean: slightly left}
      - {time: 1.2, both_hands: [0.2, 0.24, -0.08], lean: upright}
  so_so_thereabouts:
    labels: [so_so]
    description: The left hand wavers round a spot, to say more or less there.
    stroke: 0.3
    keys:
      - {time: 0, left_hand: {at: [0.22, 0.2, -0.04], palm: down, fingers: relaxed}, look: slightly up left}
      - {time: 0.3, until: 1.2, times: 1.5, left_hand: {at: [0.22, 0.26, -0.04], shake: [0, 0.05, 0]}, lean: slightly left}
  next_arc:
    labels: [next]
    description: The right hand hops over to the next place.
    stroke: 0.79
    keys:
      - {time: 0, right_hand: {at: [0.24, 0.1, -0.1], palm: down, fingers: relaxed}, look: slightly down}
      - {time: 0.33, right_hand: [0.24, 0.22, 0.04]}
      - {time: 0.79, right_hand: {at: [0.19, 0.34, -0.1], palm: up, fingers: open}, look: right}
      - {time: 1.19, right_hand: [0.19, 0.35, -0.11]}
  next_roll_on:
    labels: [next]
    description: The left hand rolls on from the chest, and opens on what comes next.
    stroke: 0.69
    keys:
      - {time: 0, left_hand: {at: [0.17, 0.08, -0.08], palm: back, fingers: relaxed}}
      - {time: 0.39, left_hand: [0.22, 0.16, 0.04]}
      - {time: 0.69, left_hand: {at: [0.25, 0.26, -0.08], palm: up, fingers: open}, look: slightly left, lean: slightly forward}
      - {time: 1.09, left_hand: [0.25, 0.27, -0.1]}
  next_move_along:
    labels: [next]
    description: Both hands lift from one place, and come down on the next.
    stroke: 0.7
    keys:
      - {time: 0, left_hand: {at: [0.2, 0.26, -0.12], palm: in, fingers: open}, right_hand: {at: [0.24, 0.02, -0.12], palm: in, fingers: open}, look: down left}
      - {time: 0.35, both_hands: [0.24, 0.12, 0], look: ahead}
      - {time: 0.7, right_hand: [0.2, 0.28, -0.12], left_hand: [0.25, 0.01, -0.12], look: down right}
      - {time: 1.05, right_hand: [0.2, 0.28, -0.13]}
  next_onward:
    labels: [next]
    description: The left hand flicks on to the next thing, out at its side.
    stroke: 0.45
    keys:
      - {time: 0, left_hand: {at: [0.22, 0.16, 0.02], palm: back, fingers: relaxed}, look: ahead}
      - {time: 0.45, left_hand: {at: [0.12, 0.42, 0], palm: up, fingers: open}, look: left, lean: slightly left}
      - {time: 0.95, left_hand: [0.12, 0.42, -0.02]}
  each_along:
    labels: [each]
    description: The right hand hops along a row, and marks each thing in it.
    stroke: 0.2
    keys:
      - {time: 0, right_hand: {at: [0.26, 0.04, -0.02], palm: down, fingers: relaxed}, look: down}
      - {time: 0.2, right_hand: [0.26, 0.05, -0.09]}
      - {time: 0.46, right_hand: [0.26, 0.13, -0.01]}
      - {time: 0.77, right_hand: [0.24, 0.21, -0.09], look: down slightly right}
      - {time: 1.05, right_hand: [0.21, 0.29, -0.01]}
      - {time: 1.4, right_hand: [0.16, 0.37, -0.09], look: down right}
  each_here_and_there:
    labels: [each]
    description: One palm shows a thing here, and the other a thing there.
    stroke: 0.4
    keys:
      - {time: 0, both_hands: {at: [0.18, 0.14, -0.1], palm: up, fingers: relaxed}}
      - {time: 0.4, left_hand: {at: [0.2, 0.32, -0.06], fingers: open}, look: left}
      - {time: 0.95, right_hand: {at: [0.2, 0.32, -0.06], fingers: open}, look: right}
      - {time: 1.25, right_hand: [0.2, 0.33, -0.07]}
  each_left_row:
    labels: [each]
    description: The left hand hops along a row, and marks each thing in it.
    stroke: 0.2
    keys:
      - {time: 0, left_hand: {at: [0.26, 0.04, -0.02], palm: down, fingers: relaxed}, look: down}
      - {time: 0.2, left_hand: [0.26, 0.05, -0.09]}
      - {time: 0.47, left_hand: [0.26, 0.14, -0.01]}
      - {time: 0.78, left_hand: [0.23, 0.23, -0.09], look: down slightly left}
      - {time: 1.06, left_hand: [0.19, 0.31, -0.01]}
      - {time: 1.35, left_hand: [0.14, 0.39, -0.09], look: down left}
  raise_hand_high:
    labels: [raise_hand]
    description: The left arm shoots straight up, like an eager pupil's.
    stroke: 0.68
    keys:
      - {time: 0, left_hand: {at: [0.16, 0.22, -0.06], palm: forward, fingers: open}}
      - {time: 0.68, left_hand: [0.04, 0.22, 0.33], look: slightly up, lean: slightly right}
      - {time: 1.43, left_hand: [0.04, 0.23, 0.33]}
  raise_hand_prop:
    labels: [raise_hand]
    description: One hand goes up, and the other props its elbow.
    stroke: 0.55
    keys:
      - {time: 0, right_hand: {at: [0.16, 0.22, -0.08], fingers: open}, left_hand: {at: [0.18, 0.12, -0.16], fingers: relaxed}}
      - {time: 0.55, right_hand: {at: [0.14, 0.26, 0.2], palm: forward}, left_hand: [0.2, 0, -0.1], look: slightly left}
      - {time: 1.3, right_hand: [0.14, 0.27, 0.21], look: slightly right}
  smile_cheeks:
    labels: [smile]
    description: It points to both cheeks, and tips its smiling face.
    stroke: 0.45
    keys:
      - {time: 0, both_hands: {at: [0.2, 0.12, -0.02], fingers: relaxed}}
      - {time: 0.45, both_hands: cheek, look: slightly up, lean: left}
      - {time: 1.2, lean: slightly right}
  smile_one_hand:
    labels: [smile]
    description: One hand draws a smile across the face, and rests at the cheek.
    stroke: 0.6
    keys:
      - {time: 0, left_hand: {at: [0.2, 0, 0.09], palm: back, fingers: relaxed}, look: slightly down}
      - {time: 0.3, left_hand: [0.2, 0.05, 0.05]}
      - {time: 0.6, left_hand: cheek, look: slightly up, lean: left}
      - {time: 1.1, lean: slightly left}
  smile_chin:
    labels: [smile]
    description: It rests its beaming face on both open hands, and sways.
    stroke: 0.5
    keys:
      - {time: 0, both_hands: {at: [0.22, 0.12, -0.06], palm: up, fingers: relaxed}, look: slightly down}
      - {time: 0.5, both_hands: {at: [0.18, 0.08, 0.03], palm: back, fingers: open}, look: slightly up, lean: right}
      - {time: 1.2, lean: left}
  work_sort:
    labels: [work]
    description: Both hands go busily from one thing to the next.
    stroke: 0.41
    keys:
      - {time: 0, left_hand: {at: [0.22, 0.22, -0.12], palm: down, fingers: relaxed}, right_hand: {at: [0.24, 0.06, -0.08], palm: down, fingers: relaxed}, look: down left}
      - {time: 0.41, left_hand: {at: [0.24, 0.08, -0.06], fingers: closed}, right_hand: {at: [0.22, 0.22, -0.14], fingers: closed}, look: down right}
      - {time: 0.86, left_hand: {at: [0.22, 0.24, -0.14], fingers: open}, right_hand: {at: [0.24, 0.08, -0.06], fingers: open}, look: down left}
      - {time: 1.31, left_hand: {at: [0.24, 0.08, -0.06], fingers: closed}, right_hand: {at: [0.22, 0.24, -0.13], fingers: closed}, look: down}
  work_busy_hands:
    labels: [work]
    description: Bent over its task, it keeps both hands busy, and then wipes its brow.
    stroke: 0.22
    keys:
      - {time: 0, both_hands: {at: [0.22, 0.12, -0.14], palm: down, fingers: closed}, look: down, lean: forward}
      - {time: 0.22, until: 1.34, times: 2, both_hands: {at: [0.23, 0.12, -0.14], shake: [0.03, 0, 0], alternate: true}}
      - {time: 1.99, right_hand: {at: forehead, fingers: open}, look: ahead, lean: upright}
  work_saw:
    labels: [work]
    description: One hand holds the work, while the other goes to and fro over it.
    stroke: 0.36
    keys:
      - {time: 0, left_hand: {at: [0.23, 0.08, -0.14], palm: down, fingers: open}, right_hand: {at: [0.16, 0.24, -0.06], palm: in, fingers: closed}, look: down, lean: forward}
      - {time: 0.36, until: 1.86, times: 2, right_hand: {at: [0.21, 0.23, -0.09], shake: [0.05, 0, -0.02]}}
  play_jiggle:
    labels: [play]
    description: Its open hands jiggle, as it rocks from side to side.
    stroke: 0.25
    keys:
      - {time: 0, both_hands: {at: [0.16, 0.26, 0.02], palm: forward, fingers: open}}
      - {time: 0.25, until: 1.32, times: 2, both_hands: {at: [0.16, 0.28, 0.04], shake: [0, 0, 0.04], alternate: true}, lean: left}
      - {time: 1.57, lean: right}
  play_toss:
    labels: [play]
    description: It tosses a toy from one hand to the other, and follows it with its eyes.
    stroke: 0.35
    keys:
      - {time: 0, left_hand: {at: [0.2, 0.24, -0.12], palm: up, fingers: closed}, right_hand: {at: [0.2, 0.24, -0.12], palm: up, fingers: open}, look: down left}
      - {time: 0.35, left_hand: {at: [0.22, 0.18, 0.04], fingers: open}, look: up}
      - {time: 0.7, left_hand: [0.2, 0.24, -0.1], right_hand: {at: [0.2, 0.24, -0.16], fingers: closed}, look: down right}
      - {time: 1.05, right_hand: {at: [0.22, 0.18, 0.04], fingers: open}, look: up}
      - {time: 1.35, left_hand: {at: [0.2, 0.24, -0.16], fingers: closed}, look: down left}
  play_romp:
    labels: [play]
    description: It swings both arms up to one side and then the other, like a romping child.
    stroke: 0.5
    keys:
      - {time: 0, both_hands: {at: [0.18, 0.2, -0.14], fingers: relaxed}}
      - {time: 0.5, left_hand: {at: [0.1, 0.4, 0.12], fingers: open}, right_hand: {at: [0.24, 0.04, 0], fingers: open}, lean: left, look: up left}
      - {time: 1.3, right_hand: [0.1, 0.4, 0.12], left_hand: [0.24, 0.04, 0], lean: right, look: up right}
  teach_board:
    labels: [teach]
    description: It taps a board at its side, and turns to the class.
    stroke: 0.45
    keys:
      - {time: 0, right_hand: {at: [0.14, 0.3, 0.06], palm: in, fingers: closed}, look: far right}
      - {time: 0.45, right_hand: [0.06, 0.42, 0.14]}
      - {time: 0.85, right_hand: [0.08, 0.38, 0.12]}
      - {time: 1.26, right_hand: [0.06, 0.42, 0.14]}
      - {time: 1.71, left_hand: {at: [0.22, 0.22, -0.08], palm: up, fingers: open}, look: ahead}
  teach_explain:
    labels: [teach]
    description: With a book in one hand, it makes its point to the class with the other.
    stroke: 0.45
    keys:
      - {time: 0, left_hand: {at: [0.22, 0.12, -0.12], palm: up, fingers: open}, right_hand: {at: [0.18, 0.22, 0.04], palm: in, fingers: closed}, look: down left}
      - {time: 0.45, right_hand: {at: [0.24, 0.28, -0.04], palm: up, fingers: open}, look: slightly right}
      - {time: 0.8, right_hand: [0.21, 0.26, 0.02]}
      - {time: 1.15, right_hand: [0.22, 0.32, -0.06]}
  teach_show_the_page:
    labels: [teach]
    description: It holds out a page, and shows the class a line on it.
    stroke: 0.45
    keys:
      - {time: 0, left_hand: {at: [0.24, 0.14, -0.08], palm: up, fingers: open}, right_hand: {at: [0.2, 0.14, 0.04], palm: down, fingers: closed}, look: down left}
      - {time: 0.45, right_hand: [0.23, 0, 0]}
      - {time: 1.05, right_hand: {at: [0.2, 0.3, -0.02], palm: up, fingers: open}, look: slightly right}
      - {time: 1.25, right_hand: [0.2, 0.31, -0.03]}
  share_deal_out:
    labels: [share]
    description: It holds a heap in one palm, and hands some to each side.
    stroke: 0.45
    keys:
      - {time: 0, left_hand: {at: [0.21, 0.06, -0.13], palm: up, fingers: open}, right_hand: {at: [0.21, 0.06, -0.03], palm: down, fingers: closed}, look: down}
      - {time: 0.45, right_hand: {at: [0.2, 0.34, -0.08], palm: up, fingers: open}, look: right}
      - {time: 0.85, right_hand: {at: [0.21, 0.07, -0.03], fingers: closed}}
      - {time: 1.25, right_hand: {at: [0.3, 0.1, -0.04], fingers: open}, look: slightly left}
  share_halves:
    labels: [share]
    description: It parts something in two, and offers a half to each side.
    stroke: 0.55
    keys:
      - {time: 0, both_hands: {at: [0.22, 0.06, -0.06], palm: up, fingers: closed}, look: down}
      - {time: 0.55, both_hands: {at: [0.2, 0.3, -0.08], fingers: open}, look: left, lean: slightly forward}
      - {time: 1.15, both_hands: [0.19, 0.32, -0.09], look: right}
  share_you_and_me:
    labels: [share]
    description: One palm goes out to a friend, while the other comes to its own chest.
    stroke: 0.5
    keys:
      - {time: 0, both_hands: {at: [0.24, 0.08, -0.1], palm: up, fingers: relaxed}, look: down}
      - {time: 0.5, left_hand: {at: [0.22, 0.34, -0.06], fingers: open}, right_hand: {at: chest, fingers: open}, look: left, lean: slightly left}
      - {time: 1.1, left_hand: [0.22, 0.35, -0.07], look: slightly down left}
  show_palm:
    labels: [show]
    description: An open palm presents the thing in front of it.
    stroke: 0.45
    keys:
      - {time: 0, right_hand: {at: [0.17, 0.16, -0.04], palm: in, fingers: relaxed}, look: ahead}
      - {time: 0.45, right_hand: {at: [0.25, 0.22, -0.12], palm: up, fingers: open}, look: down slightly right, lean: slightly forward}
      - {time: 1, right_hand: [0.25, 0.23, -0.12], look: ahead}
  show_both_palms:
    labels: [show]
    description: Both palms hold the thing out for all to see.
    stroke: 0.5
    keys:
      - {time: 0, both_hands: {at: [0.17, 0.1, -0.1], palm: in, fingers: relaxed}, look: down}
      - {time: 0.5, both_hands: {at: [0.26, 0.18, -0.06], palm: up, fingers: open}, lean: slightly forward}
      - {time: 1.05, both_hands: [0.26, 0.19, -0.06], look: ahead}
  show_beside:
    labels: [show]
    description: The left palm presents the thing at its side, and the eyes come back to the room.
    stroke: 0.45
    keys:
      - {time: 0, left_hand: {at: [0.19, 0.14, -0.06], palm: in, fingers: relaxed}, look: slightly left}
      - {time: 0.45, left_hand: {at: [0.18, 0.36, -0.1], palm: up, fingers: open}, look: down left}
      - {time: 1.05, left_hand: [0.18, 0.37, -0.1], look: ahead}
  show_sweep:
    labels: [show]
    description: The right palm passes slowly along what lies before it.
    stroke: 0.55
    keys:
      - {time: 0, right_hand: {at: [0.27, 0.04, -0.08], palm: up, fingers: open}, look: down}
      - {time: 0.55, right_hand: [0.2, 0.34, -0.06], look: slightly down right}
      - {time: 1.05, right_hand: [0.15, 0.4, -0.06], look: ahead}
  admire_heart:
    labels: [admire]
    description: With a hand on its heart, it holds the other out in admiration.
    stroke: 0.55
    keys:
      - {time: 0, left_hand: {at: [0.2, 0.12, -0.1], fingers: open}, right_hand: {at: [0.18, 0.18, -0.1], fingers: relaxed}}
      - {time: 0.55, left_hand: chest, right_hand: {at: [0.18, 0.38, 0], palm: up, fingers: open}, look: right slightly up, lean: slightly back}
      - {time: 1.15, right_hand: [0.17, 0.39, 0.01]}
  admire_unfold:
    labels: [admire]
    description: Its clasped hands open slowly in wonder, as its face lifts.
    stroke: 0.65
    keys:
      - {time: 0, both_hands: {at: [0.19, 0.06, 0], palm: in, fingers: relaxed}, look: slightly down}
      - {time: 0.65, both_hands: {at: [0.19, 0.28, 0.02], palm: up, fingers: open}, look: up, lean: slightly back}
      - {time: 1.2, both_hands: [0.17, 0.31, 0.01]}
  admire_cheek:
    labels: [admire]
    description: It lays a hand on its cheek, and gazes with its head on one side.
    stroke: 0.5
    keys:
      - {time: 0, left_hand: {at: [0.19, 0.14, -0.02], fingers: open}, right_hand: {at: [0.18, 0.16, -0.12], fingers: relaxed}}
      - {time: 0.5, left_hand: cheek, right_hand: {at: [0.22, 0.26, -0.08], palm: up, fingers: open}, lean: left, look: slightly right}
      - {time: 1.2, look: slightly up slightly right}
  quote_both:
    labels: [quote]
    description: Both hands mark quotation marks in the air, twice.
    stroke: 0.55
    keys:
      - {time: 0, both_hands: {at: [0.18, 0.24, 0], palm: forward, fingers: open}}
      - {time: 0.3, both_hands: [0.18, 0.26, 0.1]}
      - {time: 0.55, both_hands: {at: [0.19, 0.26, 0.07], fingers: closed}, lean: slightly left}
      - {time: 0.81, both_hands: {at: [0.18, 0.26, 0.1], fingers: open}}
      - {time: 1.08, both_hands: {at: [0.19, 0.26, 0.07], fingers: closed}}
  quote_one_hand:
    labels: [quote]
    description: One hand marks quotation marks beside its head, with a wry tilt.
    stroke: 0.55
    keys:
      - {time: 0, right_hand: {at: [0.18, 0.24, 0], palm: forward, fingers: open}, left_hand: {at: hip, fingers: closed}}
      - {time: 0.3, right_hand: [0.16, 0.28, 0.12]}
      - {time: 0.55, right_hand: {at: [0.17, 0.28, 0.09], fingers: closed}, lean: right}
      - {time: 0.81, right_hand: {at: [0.16, 0.28, 0.12], fingers: open}}
      - {time: 1.08, right_hand: {at: [0.17, 0.28, 0.09], fingers: closed}}
  quote_open_and_close:
    labels: [quote]
    description: One hand opens the quotation marks, and the other closes them.
    stroke: 0.35
    keys:
      - {time: 0, both_hands: {at: [0.14, 0.38, 0.06], palm: forward, fingers: open}, look: slightly right}
      - {time: 0.35, right_hand: {at: [0.15, 0.38, 0.02], fingers: closed}}
      - {time: 0.8, left_hand: {at: [0.15, 0.38, 0.02], fingers: closed}, look: slightly left}
      - {time: 1.1, look: ahead}
