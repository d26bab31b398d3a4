# Gestures for greetings, answers and other social phrases.
format: 1
motions:
  yes_deep_nod:
    labels: ["yes"]
    description: With its hands on its hips, it gives two deep nods.
    stroke: 0.4
    keys:
      - {time: 0, both_hands: {at: hip, fingers: closed, elbow: out}, look: up}
      - {time: 0.4, look: far down, lean: slightly forward}
      - {time: 0.8, look: up, lean: upright}
      - {time: 1.2, look: far down, lean: slightly forward}
      - {time: 1.55, both_hands: {at: hip, elbow: out}, look: ahead, lean: upright}
  yes_fist_nods:
    labels: ["yes"]
    description: A raised fist nods along with the head.
    stroke: 0.4
    keys:
      - {time: 0, left_hand: {at: [0.17, 0.24, 0.1], palm: forward, fingers: closed}, look: up}
      - {time: 0.4, left_hand: [0.24, 0.24, -0.02], look: down}
      - {time: 0.8, left_hand: [0.17, 0.24, 0.1], look: slightly up}
      - {time: 1.2, left_hand: [0.24, 0.24, -0.02], look: down}
      - {time: 1.5, look: ahead}
  yes_of_course:
    labels: ["yes"]
    description: Both palms open in agreement, as it nods.
    stroke: 0.45
    keys:
      - {time: 0, both_hands: {at: [0.2, 0.12, -0.08], palm: up, fingers: relaxed}, look: up}
      - {time: 0.45, both_hands: {at: [0.22, 0.26, -0.14], fingers: open}, look: far down, lean: slightly forward}
      - {time: 0.85, look: slightly up}
      - {time: 1.2, look: down}
      - {time: 1.5, both_hands: [0.22, 0.27, -0.14], look: ahead}
  no_cross:
    labels: ["no"]
    description: The forearms cross in front, and the head shakes.
    stroke: 0.5
    keys:
      - {time: 0, right_hand: {at: [0.24, 0.18, 0.06], palm: in, fingers: open}, left_hand: {at: [0.18, 0.18, -0.1], palm: in, fingers: open}, look: ahead, lean: upright}
      - {time: 0.5, right_hand: [0.27, 0, 0.08], left_hand: [0.17, 0.02, -0.07], look: left, lean: back}
      - {time: 0.95, look: right, right_hand: [0.27, 0, 0.08], left_hand: [0.17, 0.02, -0.07]}
      - {time: 1.45, look: left, both_hands: {at: [0.2, 0.3, -0.08], palm: down}}
      - {time: 1.75, look: ahead}
  no_wave_off:
    labels: ["no"]
    description: Both palms wave it off, as the head shakes.
    stroke: 0.35
    keys:
      - {time: 0, both_hands: {at: [0.19, 0.15, 0.03], palm: forward, fingers: open}, look: ahead}
      - {time: 0.35, both_hands: [0.18, 0.27, 0.05], look: left, lean: back}
      - {time: 0.8, both_hands: [0.2, 0.13, 0.04], look: right}
      - {time: 1.25, both_hands: [0.18, 0.27, 0.05], look: left}
      - {time: 1.6, both_hands: [0.19, 0.18, 0.02], look: ahead}
  no_stubborn:
    labels: ["no"]
    description: With its fists on its hips, it shakes its head firmly.
    stroke: 0.35
    keys:
      - {time: 0, both_hands: {at: hip, fingers: closed, elbow: out}, look: ahead}
      - {time: 0.35, look: left, lean: slightly left}
      - {time: 0.8, look: right, lean: slightly right}
      - {time: 1.25, look: left, lean: slightly left}
      - {time: 1.7, both_hands: {at: hip, elbow: out}, look: right slightly up, lean: slightly back}
  wave_left:
    labels: [wave]
    description: The left hand waves at shoulder height, as it leans that way.
    stroke: 0.35
    keys:
      - {time: 0, left_hand: {at: [0.16, 0.24, 0.06], palm: forward, fingers: open}}
      - {time: 0.35, left_hand: [0.12, 0.35, 0.12], lean: slightly left, look: slightly left}
      - {time: 0.7, left_hand: [0.14, 0.22, 0.14]}
      - {time: 1.05, left_hand: [0.12, 0.35, 0.12]}
      - {time: 1.4, left_hand: [0.14, 0.22, 0.14], look: ahead}
  wave_tall:
    labels: [wave]
    description: The right arm stretches up and waves, with the other fist on the hip.
    stroke: 0.4
    keys:
      - {time: 0, right_hand: {at: [0.12, 0.28, 0.18], palm: forward, fingers: open}, left_hand: {at: hip, fingers: closed, elbow: out}, look: ahead, lean: upright}
      - {time: 0.4, right_hand: [0.08, 0.39, 0.22], lean: left, look: slightly up}
      - {time: 0.8, right_hand: [0.09, 0.21, 0.31]}
      - {time: 1.2, right_hand: [0.08, 0.39, 0.22]}
      - {time: 1.6, right_hand: [0.09, 0.22, 0.3]}
  wave_little:
    labels: [wave]
    description: It stoops, and gives a small, friendly wave.
    stroke: 0.35
    keys:
      - {time: 0, right_hand: {at: [0.19, 0.2, -0.02], palm: forward, fingers: open}, left_hand: {at: [0.12, 0.14, -0.24], palm: back, fingers: relaxed}}
      - {time: 0.35, right_hand: [0.17, 0.3, 0.04], lean: forward, look: slightly up}
      - {time: 0.65, right_hand: [0.19, 0.17, 0.05]}
      - {time: 0.95, right_hand: [0.17, 0.3, 0.04]}
      - {time: 1.25, right_hand: [0.19, 0.17, 0.05], lean: forward slightly right}
  bow_flourish:
    labels: [bow]
    description: Both arms sweep out and back in a performer's bow.
    stroke: 0.8
    keys:
      - {time: 0, both_hands: {at: [0.14, 0.34, 0.02], palm: up, fingers: open}, look: slightly up, lean: upright}
      - {time: 0.8, both_hands: [-0.02, 0.38, -0.2], lean: far forward, look: far down}
      - {time: 1.25, lean: far forward, look: far down}
      - {time: 1.8, both_hands: [0.08, 0.3, -0.24], lean: upright, look: ahead}
  thank_from_chin:
    labels: [thank]
    description: A flat hand goes out from the chin, with a grateful nod.
    stroke: 0.7
    keys:
      - {time: 0, right_hand: {at: chin, fingers: open}, look: ahead, lean: upright}
      - {time: 0.15, right_hand: chin}
      - {time: 0.7, right_hand: {at: [0.27, 0.22, -0.08], palm: up}, look: down, lean: forward}
      - {time: 1.3, right_hand: [0.27, 0.23, -0.09], look: ahead, lean: slightly forward}
  thank_hand_on_heart:
    labels: [thank]
    description: It lays a hand on its heart, and inclines its head.
    stroke: 0.6
    keys:
      - {time: 0, right_hand: {at: [0.22, 0.16, -0.06], palm: back, fingers: open}, left_hand: {at: [0.14, 0.24, -0.2], palm: up, fingers: open}, look: slightly up, lean: upright}
      - {time: 0.6, right_hand: chest, left_hand: [0.2, 0.3, -0.16], look: far down, lean: forward}
      - {time: 1, look: far down, lean: forward}
      - {time: 1.5, right_hand: chest, look: ahead, lean: upright}
  please_palms_together:
    labels: [please]
    description: It joins its palms, and leans in with an asking look.
    stroke: 0.5
    keys:
      - {time: 0, both_hands: {at: [0.21, 0.13, -0.08], palm: in, fingers: open}, look: ahead, lean: upright}
      - {time: 0.5, both_hands: [0.2, 0.04, -0.01], lean: forward right, look: up}
      - {time: 0.85, both_hands: [0.24, 0.04, -0.03]}
      - {time: 1.2, both_hands: [0.2, 0.04, 0]}
      - {time: 1.45, both_hands: [0.2, 0.04, 0], lean: forward right}
  please_circle_chest:
    labels: [please]
    description: A flat hand circles on the chest, while the other asks with an open palm.
    stroke: 0.3
    keys:
      - {time: 0, left_hand: {at: [0.17, 0.08, -0.04], palm: back, fingers: open}, right_hand: {at: [0.2, 0.2, -0.14], palm: up, fingers: open}, look: ahead, lean: upright}
      - {time: 0.3, until: 1.72, times: 1, left_hand: {at: [0.17, 0.07, -0.07], circle: 0.04}}
      - {time: 0.6, right_hand: [0.27, 0.24, -0.1], lean: forward slightly right, look: slightly up}
      - {time: 1.82, right_hand: [0.27, 0.24, -0.09]}
  please_ask:
    labels: [please]
    description: Joined hands open into two asking palms.
    stroke: 0.8
    keys:
      - {time: 0, both_hands: {at: [0.19, 0.05, -0.02], palm: in, fingers: open}, look: slightly down, lean: upright}
      - {time: 0.2, both_hands: [0.19, 0.05, -0.02]}
      - {time: 0.8, both_hands: {at: [0.28, 0.09, -0.09], palm: up}, lean: forward left, look: up}
      - {time: 1.4, both_hands: [0.28, 0.09, -0.07]}
  sorry_rub_heart:
    labels: [sorry]
    description: A fist circles on the heart, under a hanging head.
    stroke: 0.4
    keys:
      - {time: 0, right_hand: {at: [0.18, 0.09, -0.05], palm: back, fingers: closed}, look: slightly down}
      - {time: 0.4, until: 1.84, times: 1, right_hand: {at: [0.17, 0.06, -0.08], circle: 0.04}, look: far down, lean: forward}
      - {time: 2.04, look: down, lean: forward}
  sorry_humble:
    labels: [sorry]
    description: It bows its head low, with both hands on its chest, and then opens them.
    stroke: 0.6
    keys:
      - {time: 0, both_hands: {at: [0.2, 0.12, -0.08], palm: back, fingers: open}, look: ahead, lean: upright}
      - {time: 0.6, both_hands: [0.16, 0.07, -0.09], look: far down, lean: far forward}
      - {time: 1, both_hands: [0.16, 0.07, -0.09], look: far down}
      - {time: 1.7, both_hands: {at: [0.2, 0.22, -0.2], palm: up}, look: slightly down, lean: forward}
  sorry_sheepish:
    labels: [sorry]
    description: It rubs the back of its head, and ducks with an open palm.
    stroke: 0.6
    keys:
      - {time: 0, right_hand: {at: [0.12, 0.26, 0.1], palm: in, fingers: relaxed}, left_hand: {at: [0.18, 0.16, -0.16], palm: up, fingers: open}, look: ahead, lean: upright}
      - {time: 0.6, right_hand: [0, 0.17, 0.2], left_hand: [0.24, 0.22, -0.12], look: down, lean: forward}
      - {time: 0.95, right_hand: [0.01, 0.17, 0.15], look: slightly down}
      - {time: 1.4, right_hand: [0, 0.17, 0.2], look: far down, lean: far forward}
  wait_one_moment:
    labels: [wait]
    description: One hand is held up for a moment, while it checks its other wrist.
    stroke: 0.5
    keys:
      - {time: 0, right_hand: {at: [0.18, 0.22, -0.04], palm: forward, fingers: open}, left_hand: {at: [0.18, 0.14, -0.14], palm: down, fingers: closed}, look: ahead, lean: upright}
      - {time: 0.5, right_hand: {at: [0.17, 0.24, 0.13], forearm: up}, left_hand: [0.21, 0.04, -0.08], look: ahead}
      - {time: 0.9, look: down slightly left}
      - {time: 1.5, right_hand: {at: [0.17, 0.24, 0.13], forearm: up}, look: down slightly left, lean: slightly back}
  wait_hold_on:
    labels: [wait]
    description: Both palms pat the air gently, to ask for patience.
    stroke: 0.4
    keys:
      - {time: 0, both_hands: {at: [0.17, 0.18, 0.04], palm: forward, fingers: open}, lean: slightly back, look: ahead}
      - {time: 0.4, both_hands: [0.25, 0.19, -0.01], look: slightly down}
      - {time: 0.75, both_hands: [0.2, 0.19, 0.04], look: ahead}
      - {time: 1.1, both_hands: [0.25, 0.19, -0.01], look: slightly down}
      - {time: 1.5, both_hands: [0.25, 0.19, -0.01], lean: upright}
  wait_hold_it:
    labels: [wait]
    description: One palm is pushed out to hold everything for a moment, with a nod.
    stroke: 0.4
    keys:
      - {time: 0, right_hand: {at: [0.14, 0.2, -0.08], fingers: open}, left_hand: {at: hip, fingers: closed}}
      - {time: 0.4, right_hand: {at: [0.22, 0.26, 0.06], palm: forward}, lean: slightly back}
      - {time: 0.75, look: slightly down}
      - {time: 1.15, right_hand: [0.23, 0.26, 0.05], look: ahead}
  go_point_the_way:
    labels: [go]
    description: An arm swings out from the chest, and sends someone on their way.
    stroke: 0.6
    keys:
      - {time: 0, right_hand: {at: [0.17, 0.08, 0], palm: in, fingers: relaxed}, look: ahead, lean: slightly left}
      - {time: 0.6, right_hand: {at: [0.22, 0.39, 0.06], fingers: open}, look: right, lean: forward right}
      - {time: 1.2, right_hand: [0.22, 0.4, 0.07]}
  go_arc_away:
    labels: [go]
    description: The right hand travels away in an arc, and the eyes follow it.
    stroke: 0.77
    keys:
      - {time: 0, right_hand: {at: [0.22, 0.08, -0.1], palm: down, fingers: relaxed}, look: slightly down}
      - {time: 0.35, right_hand: [0.23, 0.24, 0.02]}
      - {time: 0.77, right_hand: {at: [0.12, 0.44, -0.02], fingers: open}, look: far right, lean: slightly right}
      - {time: 1.17, right_hand: [0.11, 0.45, -0.04]}
  go_both_hands:
    labels: [go]
    description: Both hands send the way off to the right, and the body leans after them.
    stroke: 0.6
    keys:
      - {time: 0, right_hand: {at: [0.2, 0.14, -0.12], palm: in, fingers: open}, left_hand: {at: [0.2, 0.14, -0.12], palm: in, fingers: open}}
      - {time: 0.6, right_hand: [0.14, 0.43, -0.04], left_hand: [0.27, -0.01, -0.06], look: far right, lean: right}
      - {time: 1.05, right_hand: [0.13, 0.44, -0.04]}
  go_set_off:
    labels: [go]
    description: It swings its left arm over and away, and leans to set off.
    stroke: 0.65
    keys:
      - {time: 0, left_hand: {at: [0.08, 0.24, 0.2], palm: forward, fingers: open}, right_hand: {at: [0.18, 0.18, -0.1], palm: in, fingers: closed}, look: slightly right, lean: slightly back}
      - {time: 0.65, left_hand: [0.2, 0.4, 0.02], right_hand: [0, 0.24, -0.2], look: left, lean: far forward left}
      - {time: 1.25, left_hand: [0.2, 0.41, 0.01]}
  good_thumbs_up:
    labels: [good]
    description: Both thumbs go up, with a pleased nod.
    stroke: 0.45
    keys:
      - {time: 0, both_hands: {at: [0.17, 0.16, -0.14], palm: in, fingers: closed}, look: slightly down, lean: upright}
      - {time: 0.45, both_hands: [0.25, 0.24, 0], look: slightly up, lean: slightly back}
      - {time: 0.8, both_hands: [0.26, 0.24, -0.03], look: slightly down}
      - {time: 1.2, both_hands: [0.25, 0.24, 0.01], look: slightly up}
  good_thumb_out:
    labels: [good]
    description: One thumb is held out proudly, with the other fist on the hip.
    stroke: 0.5
    keys:
      - {time: 0, right_hand: {at: [0.17, 0.16, -0.1], palm: in, fingers: closed}, left_hand: {at: hip, fingers: closed, elbow: out}, look: ahead, lean: upright}
      - {time: 0.5, right_hand: [0.24, 0.31, 0.02], lean: left, look: slightly right slightly up}
      - {time: 0.85, look: slightly down}
      - {time: 1.3, right_hand: [0.24, 0.31, 0.03], look: slightly up}
  good_well_done:
    labels: [good]
    description: It claps once, and then holds up a thumb.
    stroke: 0.35
    keys:
      - {time: 0, both_hands: {at: [0.22, 0.16, -0.04], palm: in, fingers: open}, lean: upright}
      - {time: 0.35, both_hands: {at: [0.23, 0.05, -0.03], fingers: open}, look: slightly down}
      - {time: 0.95, right_hand: {at: [0.25, 0.28, 0], fingers: closed}, left_hand: {at: [0.14, 0.22, -0.22], fingers: relaxed}, look: slightly up, lean: slightly back}
      - {time: 1.4, right_hand: [0.25, 0.28, 0.01]}
  bad_thumb_down:
    labels: [bad]
    description: A thumb turns down, and the head shakes.
    stroke: 0.55
    keys:
      - {time: 0, right_hand: {at: [0.23, 0.28, 0.08], palm: down, fingers: closed}, left_hand: {at: hip, fingers: closed}, look: ahead, lean: upright}
      - {time: 0.55, right_hand: {at: [0.24, 0.26, 0.02], palm: out, elbow: out up}, look: slightly down, lean: slightly back}
      - {time: 0.95, right_hand: {at: [0.24, 0.26, 0.06], elbow: out up}, look: slightly down right}
      - {time: 1.4, right_hand: {at: [0.24, 0.26, -0.03], elbow: out up}, look: slightly down left}
  bad_push_away:
    labels: [bad]
    description: Both palms push the thing away, as the head turns and shakes.
    stroke: 0.41
    keys:
      - {time: 0, both_hands: {at: [0.16, 0.16, -0.02], palm: forward, fingers: open}}
      - {time: 0.41, right_hand: [0.22, 0.28, 0], left_hand: [0.26, 0.02, -0.02], look: left, lean: back}
      - {time: 0.81, look: slightly right}
      - {time: 1.17, look: left}
  bad_reject:
    labels: [bad]
    description: The left thumb turns down, and the other palm fends it off as the face turns away.
    stroke: 0.6
    keys:
      - {time: 0, left_hand: {at: [0.2, 0.3, 0.08], palm: down, fingers: closed}, right_hand: {at: [0.18, 0.18, -0.04], palm: forward, fingers: open}, look: slightly left, lean: upright}
      - {time: 0.6, left_hand: {at: [0.18, 0.36, 0], palm: out, elbow: out up}, right_hand: [0.19, 0.1, 0.06], look: right down, lean: back right}
      - {time: 1, left_hand: {at: [0.18, 0.36, 0.04], elbow: out up}}
      - {time: 1.4, left_hand: {at: [0.18, 0.36, -0.04], elbow: out up}, look: right}
  careful_warn:
    labels: [careful]
    description: It leans in, and wags a warning hand.
    stroke: 0.4
    keys:
      - {time: 0, right_hand: {at: [0.18, 0.2, 0.02], palm: in, fingers: relaxed}, left_hand: {at: hip, fingers: closed, elbow: out}, look: ahead, lean: upright}
      - {time: 0.4, right_hand: [0.18, 0.22, 0.14], lean: forward, look: slightly up}
      - {time: 0.7, right_hand: [0.25, 0.22, 0.06]}
      - {time: 1, right_hand: [0.18, 0.22, 0.14]}
      - {time: 1.3, right_hand: [0.25, 0.22, 0.06], lean: far forward}
  careful_palms:
    labels: [careful]
    description: It draws back behind two raised palms, and looks down at the danger.
    stroke: 0.4
    keys:
      - {time: 0, both_hands: {at: [0.18, 0.16, -0.12], fingers: open}}
      - {time: 0.4, both_hands: {at: [0.22, 0.2, 0], palm: forward}, lean: back, look: down}
      - {time: 0.8, both_hands: [0.24, 0.21, -0.03]}
      - {time: 1.15, both_hands: [0.22, 0.2, 0]}
  careful_easy:
    labels: [careful]
    description: It creeps back behind spread palms, and checks both sides.
    stroke: 0.5
    keys:
      - {time: 0, both_hands: {at: [0.2, 0.14, -0.04], palm: down, fingers: open}, look: ahead, lean: upright}
      - {time: 0.5, both_hands: [0.22, 0.3, -0.08], lean: forward, look: left down}
      - {time: 0.8, both_hands: [0.22, 0.3, -0.04]}
      - {time: 1.15, both_hands: [0.22, 0.3, -0.11], look: right down}
      - {time: 1.6, both_hands: {at: [0.2, 0.24, 0.04], palm: forward}, look: ahead, lean: back}
  help_both_arms:
    labels: [help]
    description: Both arms wave wildly overhead for rescue.
    stroke: 0.45
    keys:
      - {time: 0, both_hands: {at: [0.14, 0.28, 0.14], palm: forward, fingers: open}, look: slightly up}
      - {time: 0.45, both_hands: [0.1, 0.16, 0.31], look: up right}
      - {time: 0.9, both_hands: [0.08, 0.4, 0.2]}
      - {time: 1.35, both_hands: [0.1, 0.16, 0.31], look: up left}
      - {time: 1.8, both_hands: [0.08, 0.4, 0.2]}
  help_call:
    labels: [help]
    description: It calls through one hand, and waves the other high.
    stroke: 0.5
    keys:
      - {time: 0, left_hand: {at: [0.2, 0.12, 0], palm: in, fingers: open}, right_hand: {at: [0.14, 0.28, 0.12], palm: forward, fingers: open}, look: ahead, lean: upright}
      - {time: 0.5, left_hand: [0.17, 0.09, 0.07], right_hand: [0.09, 0.22, 0.31], look: up, lean: forward}
      - {time: 0.9, right_hand: [0.09, 0.39, 0.21]}
      - {time: 1.3, right_hand: [0.09, 0.22, 0.31]}
      - {time: 1.7, right_hand: [0.09, 0.39, 0.21], left_hand: [0.17, 0.09, 0.07], lean: forward right}
  help_reach:
    labels: [help]
    description: It strains upwards with one hand and then the other, for someone to pull it out.
    stroke: 0.5
    keys:
      - {time: 0, both_hands: {at: [0.2, 0.18, 0.04], palm: in, fingers: relaxed}, look: up, lean: upright}
      - {time: 0.5, right_hand: {at: [0.2, 0.24, 0.26], fingers: open}, left_hand: {at: [0.2, 0.18, 0.04], fingers: closed}, lean: forward left, look: far up}
      - {time: 1.05, left_hand: {at: [0.2, 0.24, 0.26], fingers: open}, right_hand: {at: [0.2, 0.2, 0.06], fingers: closed}, lean: forward right}
      - {time: 1.6, both_hands: {at: [0.22, 0.22, 0.23], fingers: open}, lean: far forward}
  meet_handshake:
    labels: [meet]
    description: It offers its right hand, and shakes hands warmly.
    stroke: 0.45
    keys:
      - {time: 0, right_hand: {at: [0.18, 0.2, -0.14], palm: in, fingers: open}, look: ahead, lean: upright}
      - {time: 0.45, right_hand: {at: [0.3, 0.22, -0.04], fingers: open}, lean: slightly forward, look: slightly right}
      - {time: 0.75, right_hand: {at: [0.28, 0.22, 0.03], fingers: relaxed}}
      - {time: 1.05, right_hand: [0.29, 0.22, -0.09], look: slightly right down}
      - {time: 1.35, right_hand: [0.28, 0.22, 0.03]}
      - {time: 1.65, right_hand: [0.29, 0.22, -0.07], look: slightly right}
  meet_clasp:
    labels: [meet]
    description: Its own two hands meet like friends, and shake.
    stroke: 0.55
    keys:
      - {time: 0, both_hands: {at: [0.2, 0.3, -0.08], palm: in, fingers: open}, look: slightly down, lean: upright}
      - {time: 0.55, both_hands: {at: [0.24, 0.04, -0.09], fingers: relaxed}}
      - {time: 0.8, both_hands: [0.24, 0.04, -0.03], look: ahead}
      - {time: 1.05, both_hands: [0.24, 0.04, -0.12], lean: slightly forward}
      - {time: 1.3, both_hands: [0.24, 0.04, -0.03]}
      - {time: 1.55, both_hands: [0.24, 0.04, -0.09]}
  meet_introduce:
    labels: [meet]
    description: With a hand on its chest, it shakes hands with someone at its side.
    stroke: 0.5
    keys:
      - {time: 0, left_hand: {at: chest, fingers: open}, right_hand: {at: [0.18, 0.24, -0.12], palm: in, fingers: open}, look: slightly right, lean: upright}
      - {time: 0.5, right_hand: [0.23, 0.33, -0.03], look: right, lean: slightly forward}
      - {time: 0.8, right_hand: {at: [0.22, 0.33, 0.05], fingers: relaxed}}
      - {time: 1.1, right_hand: [0.23, 0.32, -0.08], look: right down}
      - {time: 1.4, right_hand: [0.22, 0.33, 0.05]}
      - {time: 1.7, right_hand: [0.23, 0.32, -0.06], look: right}
  hug_squeeze:
    labels: [hug]
    description: It wraps its arms round itself, and snuggles.
    stroke: 0.7
    keys:
      - {time: 0, right_hand: {at: [0.18, 0.34, 0], palm: in, fingers: open}, left_hand: {at: [0.18, 0.34, -0.1], palm: in, fingers: open}, look: ahead, lean: upright}
      - {time: 0.7, right_hand: {at: [0.18, -0.03, -0.02], palm: back}, left_hand: {at: [0.17, -0.01, -0.13], palm: back}, look: down left, lean: left}
      - {time: 1.25, lean: right, look: down right}
      - {time: 1.7, right_hand: [0.18, -0.03, -0.02], left_hand: [0.17, -0.01, -0.13], lean: slightly left}
  hug_scoop_up:
    labels: [hug]
    description: It bends with open arms, and gathers someone small to its chest.
    stroke: 0.8
    keys:
      - {time: 0, both_hands: {at: [0.22, 0.36, -0.12], palm: in, fingers: open}, lean: far forward, look: slightly down}
      - {time: 0.8, left_hand: {at: [0.2, 0, -0.03], palm: back}, right_hand: {at: [0.19, 0.01, -0.14], palm: back}, lean: slightly back, look: down right}
      - {time: 1.5, left_hand: [0.18, -0.01, -0.02], right_hand: [0.17, 0, -0.13], lean: back right}
  kiss_both_hands:
    labels: [kiss]
    description: Both hands throw a kiss to everybody.
    stroke: 0.35
    keys:
      - {time: 0, both_hands: {at: [0.2, 0.09, 0], palm: back, fingers: relaxed}}
      - {time: 0.35, both_hands: mouth, lean: slightly forward, look: ahead}
      - {time: 0.6, both_hands: mouth}
      - {time: 1.2, both_hands: {at: [0.24, 0.32, 0.08], palm: up, fingers: open}, look: slightly up, lean: slightly back}
      - {time: 1.45, both_hands: [0.23, 0.34, 0.08]}
  kiss_to_the_side:
    labels: [kiss]
    description: The left hand takes a kiss from the lips, and sends it off to the side.
    stroke: 0.35
    keys:
      - {time: 0, left_hand: {at: [0.2, 0.1, 0], palm: back, fingers: relaxed}, right_hand: {at: [-0.06, 0.2, -0.27], fingers: relaxed}}
      - {time: 0.35, left_hand: mouth, look: slightly left, lean: slightly forward}
      - {time: 0.65, left_hand: mouth}
      - {time: 1.25, left_hand: {at: [0.24, 0.35, 0.06], palm: up, fingers: open}, look: left slightly up, lean: forward left}
      - {time: 1.5, left_hand: [0.24, 0.36, 0.06]}
  whisper_aside:
    labels: [whisper]
    description: It leans to one side, and speaks behind its hand.
    stroke: 0.6
    keys:
      - {time: 0, right_hand: {at: [0.2, 0.14, -0.02], palm: in, fingers: open}, look: left, lean: upright}
      - {time: 0.6, right_hand: {at: [0.17, 0.09, 0.07], forearm: up}, look: slightly right, lean: far right forward}
      - {time: 1, look: slightly right slightly down}
      - {time: 1.45, right_hand: {at: [0.17, 0.09, 0.07], forearm: up}, look: slightly right, lean: far right forward}
  whisper_hush:
    labels: [whisper]
    description: It checks both sides, and puts a hand to its lips.
    stroke: 0.45
    keys:
      - {time: 0, left_hand: {at: [0.2, 0.1, -0.04], palm: in, fingers: relaxed}, right_hand: {at: [0.18, 0.24, -0.14], palm: down, fingers: open}, look: right, lean: upright}
      - {time: 0.45, left_hand: {at: [0.19, 0.03, 0.09], fingers: closed}, look: slightly left}
      - {time: 0.9, left_hand: {at: [0.18, 0.01, 0.1], fingers: closed}, look: ahead, lean: forward}
      - {time: 1.5, left_hand: [0.18, 0.01, 0.1], right_hand: [0.2, 0.28, -0.18], lean: forward right}
  whisper_cupped:
    labels: [whisper]
    description: It stoops, and murmurs into someone's ear between cupped hands.
    stroke: 0.65
    keys:
      - {time: 0, both_hands: {at: [0.2, 0.12, -0.02], palm: in, fingers: relaxed}, look: right, lean: upright}
      - {time: 0.65, left_hand: [0.15, 0.14, 0.11], right_hand: [0.2, 0.02, 0.1], look: slightly left, lean: forward far left}
      - {time: 1, look: slightly left slightly up}
      - {time: 1.45, left_hand: [0.15, 0.14, 0.11], right_hand: [0.2, 0.02, 0.1], look: slightly left}
