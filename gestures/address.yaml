# A presenter speaks of itself, and to its audience.
format: 1
unit: degrees
motions:
  me_left_hand:
    labels: [me]
    description: The left hand taps the chest, twice.
    stroke: 0.41
    keys:
      - {time: 0, left_hand: {at: [0.22, 0.18, -0.08], palm: back, fingers: relaxed}}
      - {time: 0.41, left_hand: {at: chest, fingers: open}, look: slightly down}
      - {time: 0.66, left_hand: [0.21, 0.07, -0.04]}
      - {time: 0.91, left_hand: chest, look: ahead}
      - {time: 1.11, left_hand: chest}

  me_heart:
    labels: [me]
    description: The right hand comes to rest on the chest.
    stroke: 0.38
    keys:
      - {time: 0, HeadYaw: 0, HeadPitch: -3, HipRoll: 0, HipPitch: -2,
         RShoulderPitch: 66, RShoulderRoll: -14, RElbowYaw: 72,
         RElbowRoll: 76, RWristYaw: 30, RHand: 0.7}
      - {time: 0.4, HeadYaw: -5, HeadPitch: 9, HipRoll: 2, HipPitch: 2,
         RShoulderPitch: 60, RShoulderRoll: -14, RElbowYaw: 48,
         RElbowRoll: 100, RWristYaw: 40, RHand: 1}
      - {time: 0.85, HeadYaw: 0, HeadPitch: -4, HipRoll: 1, HipPitch: 1,
         RShoulderPitch: 62, RShoulderRoll: -14, RElbowYaw: 51,
         RElbowRoll: 97, RWristYaw: 40, RHand: 0.9}

  me_both:
    labels: [me]
    description: Both hands turn in towards the chest.
    stroke: 0.4
    keys:
      - {time: 0, HeadYaw: 0, HeadPitch: -4, HipRoll: 0, HipPitch: -3,
         LShoulderPitch: 68, LShoulderRoll: 24, LElbowYaw: -88,
         LElbowRoll: -64, LWristYaw: -50, LHand: 1,
         RShoulderPitch: 68, RShoulderRoll: -24, RElbowYaw: 88,
         RElbowRoll: 64, RWristYaw: 50, RHand: 1}
      - {time: 0.42, HeadYaw: 0, HeadPitch: 8, HipRoll: 0, HipPitch: 3,
         LShoulderPitch: 52, LShoulderRoll: 26, LElbowYaw: -46,
         LElbowRoll: -93, LWristYaw: -45, LHand: 0.8,
         RShoulderPitch: 52, RShoulderRoll: -26, RElbowYaw: 46,
         RElbowRoll: 93, RWristYaw: 45, RHand: 0.8}
      - {time: 0.85, HeadYaw: 0, HeadPitch: -5, HipRoll: 0, HipPitch: 2,
         LShoulderPitch: 56, LShoulderRoll: 25, LElbowYaw: -51,
         LElbowRoll: -90, LWristYaw: -45, LHand: 0.8,
         RShoulderPitch: 56, RShoulderRoll: -25, RElbowYaw: 51,
         RElbowRoll: 90, RWristYaw: 45, RHand: 0.8}

  me_thumb:
    labels: [me]
    description: Hand on hip and chin up, it jerks a thumb at itself.
    stroke: 0.34
    keys:
      - {time: 0, HeadYaw: 0, HeadPitch: 2, HipRoll: 0, HipPitch: -2,
         LShoulderPitch: 54, LShoulderRoll: 26, LElbowYaw: -72,
         LElbowRoll: -62, LWristYaw: 0, LHand: 0.3,
         RShoulderPitch: 100, RShoulderRoll: -46, RElbowYaw: 24,
         RElbowRoll: 82, RWristYaw: 0, RHand: 0}
      - {time: 0.36, HeadYaw: 8, HeadPitch: -12, HipRoll: -3, HipPitch: 5,
         LShoulderPitch: 44, LShoulderRoll: 24, LElbowYaw: -44,
         LElbowRoll: -98, LWristYaw: -10, LHand: 0}
      - {time: 0.58,
         LShoulderPitch: 46, LShoulderRoll: 24, LElbowYaw: -52,
         LElbowRoll: -86, LWristYaw: -10, LHand: 0}
      - {time: 0.84, HeadYaw: 4, HeadPitch: -9, HipRoll: -2, HipPitch: 4,
         LShoulderPitch: 46, LShoulderRoll: 24, LElbowYaw: -46,
         LElbowRoll: -97, LWristYaw: -10, LHand: 0}

  you_reach:
    labels: [you]
    description: It leans in, and reaches straight out to the listener.
    stroke: 0.45
    keys:
      - {time: 0, right_hand: {at: [0.16, 0.18, 0], palm: in, fingers: closed}, left_hand: {at: hip, fingers: closed}}
      - {time: 0.45, right_hand: {at: [0.31, 0.18, 0.02], fingers: open}, lean: forward, look: slightly up}
      - {time: 1, right_hand: [0.31, 0.18, 0.01]}

  you_offer:
    labels: [you]
    description: The right palm is held out to the listener.
    stroke: 0.38
    keys:
      - {time: 0, HeadYaw: 0, HeadPitch: -4, HipRoll: 0, HipPitch: 0,
         RShoulderPitch: 66, RShoulderRoll: -10, RElbowYaw: 76,
         RElbowRoll: 78, RWristYaw: 40, RHand: 0.6}
      - {time: 0.4, HeadYaw: -5, HeadPitch: 5, HipRoll: -1, HipPitch: -8,
         RShoulderPitch: 22, RShoulderRoll: -12, RElbowYaw: 92,
         RElbowRoll: 30, RWristYaw: 85, RHand: 1}
      - {time: 0.82, HeadYaw: -4, HeadPitch: -2, HipRoll: 0, HipPitch: -6,
         RShoulderPitch: 28, RShoulderRoll: -13, RElbowYaw: 92,
         RElbowRoll: 35, RWristYaw: 85, RHand: 1}

  you_both:
    labels: [you]
    description: It leans in and holds out both palms.
    stroke: 0.4
    keys:
      - {time: 0, HeadYaw: 0, HeadPitch: -2, HipRoll: 0, HipPitch: 1,
         LShoulderPitch: 72, LShoulderRoll: 12, LElbowYaw: -80,
         LElbowRoll: -76, LWristYaw: -40, LHand: 0.6,
         RShoulderPitch: 72, RShoulderRoll: -12, RElbowYaw: 80,
         RElbowRoll: 76, RWristYaw: 40, RHand: 0.6}
      - {time: 0.42, HeadYaw: 0, HeadPitch: -7, HipRoll: 0, HipPitch: -11,
         LShoulderPitch: 26, LShoulderRoll: 12, LElbowYaw: -92,
         LElbowRoll: -38, LWristYaw: -85, LHand: 1,
         RShoulderPitch: 26, RShoulderRoll: -12, RElbowYaw: 92,
         RElbowRoll: 38, RWristYaw: 85, RHand: 1}
      - {time: 0.84, HeadYaw: 0, HeadPitch: -4, HipRoll: 0, HipPitch: -8,
         LShoulderPitch: 33, LShoulderRoll: 13, LElbowYaw: -92,
         LElbowRoll: -42, LWristYaw: -85, LHand: 1,
         RShoulderPitch: 33, RShoulderRoll: -13, RElbowYaw: 92,
         RElbowRoll: 42, RWristYaw: 85, RHand: 1}

  you_and_you:
    labels: [you]
    description: The left hand picks out one listener, and then another.
    stroke: 0.34
    keys:
      - {time: 0, HeadYaw: 2, HeadPitch: -3, HipRoll: 0, HipPitch: 0,
         LShoulderPitch: 52, LShoulderRoll: 10, LElbowYaw: -84,
         LElbowRoll: -66, LWristYaw: -10, LHand: 0.6}
      - {time: 0.35, HeadYaw: 3, HeadPitch: 3, HipRoll: 0, HipPitch: -6,
         LShoulderPitch: 22, LShoulderRoll: 6, LElbowYaw: -86,
         LElbowRoll: -18, LWristYaw: -25, LHand: 1}
      - {time: 0.66, HeadYaw: 14, HeadPitch: -4, HipRoll: 2, HipPitch: -3,
         LShoulderPitch: 36, LShoulderRoll: 20, LElbowYaw: -88,
         LElbowRoll: -50, LWristYaw: -25, LHand: 0.8}
      - {time: 0.98, HeadYaw: 26, HeadPitch: 3, HipRoll: 3, HipPitch: -6,
         LShoulderPitch: 22, LShoulderRoll: 34, LElbowYaw: -88,
         LElbowRoll: -18, LWristYaw: -25, LHand: 1}

  all_of_you_sweep:
    labels: [all_of_you]
    description: The right palm and the gaze sweep across the whole room.
    stroke: 0.45
    keys:
      - {time: 0, HeadYaw: 20, HeadPitch: 0, HipRoll: 3, HipPitch: -5,
         RShoulderPitch: 36, RShoulderRoll: 0, RElbowYaw: 78,
         RElbowRoll: 40, RWristYaw: 80, RHand: 0.9}
      - {time: 0.5, HeadYaw: -8, HeadPitch: -4, HipRoll: 0, HipPitch: -6,
         RShoulderPitch: 24, RShoulderRoll: -26, RElbowYaw: 92,
         RElbowRoll: 22, RWristYaw: 85, RHand: 1}
      - {time: 1.05, HeadYaw: -36, HeadPitch: -2, HipRoll: -4, HipPitch: -2,
         RShoulderPitch: 34, RShoulderRoll: -62, RElbowYaw: 98,
         RElbowRoll: 16, RWristYaw: 75, RHand: 1}

  all_of_you_spread:
    labels: [all_of_you]
    description: Both arms reach forward and part to take everybody in.
    stroke: 0.5
    keys:
      - {time: 0, HeadYaw: 0, HeadPitch: 3, HipRoll: 0, HipPitch: -7,
         LShoulderPitch: 40, LShoulderRoll: 6, LElbowYaw: -80,
         LElbowRoll: -44, LWristYaw: -70, LHand: 0.8,
         RShoulderPitch: 40, RShoulderRoll: -6, RElbowYaw: 80,
         RElbowRoll: 44, RWristYaw: 70, RHand: 0.8}
      - {time: 0.55, HeadYaw: -14, HeadPitch: -5, HipRoll: 0, HipPitch: -3,
         LShoulderPitch: 28, LShoulderRoll: 44, LElbowYaw: -96,
         LElbowRoll: -22, LWristYaw: -80, LHand: 1,
         RShoulderPitch: 28, RShoulderRoll: -44, RElbowYaw: 96,
         RElbowRoll: 22, RWristYaw: 80, RHand: 1}
      - {time: 1.0, HeadYaw: 14, HeadPitch: -5, HipRoll: 0, HipPitch: 0,
         LShoulderPitch: 38, LShoulderRoll: 58, LElbowYaw: -100,
         LElbowRoll: -18, LWristYaw: -75, LHand: 1,
         RShoulderPitch: 38, RShoulderRoll: -58, RElbowYaw: 100,
         RElbowRoll: 18, RWristYaw: 75, RHand: 1}

  all_of_you_rows:
    labels: [all_of_you]
    description: The left hand passes over the rows, from the front to the back.
    stroke: 0.45
    keys:
      - {time: 0, HeadYaw: -12, HeadPitch: 12, HipRoll: -2, HipPitch: -7,
         LShoulderPitch: 52, LShoulderRoll: 4, LElbowYaw: -74,
         LElbowRoll: -34, LWristYaw: -80, LHand: 0.9}
      - {time: 0.5, HeadYaw: 8, HeadPitch: -2, HipRoll: 1, HipPitch: -5,
         LShoulderPitch: 14, LShoulderRoll: 20, LElbowYaw: -88,
         LElbowRoll: -22, LWristYaw: -85, LHand: 1}
      - {time: 1.0, HeadYaw: 28, HeadPitch: -12, HipRoll: 4, HipPitch: 1,
         LShoulderPitch: -10, LShoulderRoll: 48, LElbowYaw: -92,
         LElbowRoll: -18, LWristYaw: -80, LHand: 1}

  welcome_arms:
    labels: [welcome]
    description: The arms open wide from the chest, and the face lifts.
    stroke: 0.5
    keys:
      - {time: 0, HeadYaw: 0, HeadPitch: 7, HipRoll: 0, HipPitch: -5,
         LShoulderPitch: 62, LShoulderRoll: 18, LElbowYaw: -66,
         LElbowRoll: -84, LWristYaw: -40, LHand: 0.7,
         RShoulderPitch: 62, RShoulderRoll: -18, RElbowYaw: 66,
         RElbowRoll: 84, RWristYaw: 40, RHand: 0.7}
      - {time: 0.52, HeadYaw: 0, HeadPitch: -10, HipRoll: 0, HipPitch: 4,
         LShoulderPitch: 48, LShoulderRoll: 50, LElbowYaw: -112,
         LElbowRoll: -42, LWristYaw: -60, LHand: 1,
         RShoulderPitch: 48, RShoulderRoll: -50, RElbowYaw: 112,
         RElbowRoll: 42, RWristYaw: 60, RHand: 1}
      - {time: 1.0, HeadYaw: 0, HeadPitch: -4, HipRoll: 0, HipPitch: 1,
         LShoulderPitch: 54, LShoulderRoll: 48, LElbowYaw: -112,
         LElbowRoll: -40, LWristYaw: -60, LHand: 1,
         RShoulderPitch: 54, RShoulderRoll: -48, RElbowYaw: 112,
         RElbowRoll: 40, RWristYaw: 60, RHand: 1}

  welcome_usher:
    labels: [welcome]
    description: A slight bow, as the left arm shows the way in.
    stroke: 0.46
    keys:
      - {time: 0, HeadYaw: 0, HeadPitch: -4, HipRoll: 0, HipPitch: 0,
         LShoulderPitch: 56, LShoulderRoll: 12, LElbowYaw: -76,
         LElbowRoll: -72, LWristYaw: -60, LHand: 0.8,
         RShoulderPitch: 74, RShoulderRoll: -10, RElbowYaw: 66,
         RElbowRoll: 72, RWristYaw: 30, RHand: 0.7}
      - {time: 0.5, HeadYaw: 10, HeadPitch: 10, HipRoll: 5, HipPitch: -15,
         LShoulderPitch: 62, LShoulderRoll: 52, LElbowYaw: -108,
         LElbowRoll: -20, LWristYaw: -60, LHand: 1,
         RShoulderPitch: 64, RShoulderRoll: -10, RElbowYaw: 52,
         RElbowRoll: 88, RWristYaw: 40, RHand: 0.9}
      - {time: 1.0, HeadYaw: 0, HeadPitch: -6, HipRoll: 3, HipPitch: -6,
         LShoulderPitch: 66, LShoulderRoll: 48, LElbowYaw: -108,
         LElbowRoll: -26, LWristYaw: -60, LHand: 1,
         RShoulderPitch: 68, RShoulderRoll: -10, RElbowYaw: 58,
         RElbowRoll: 84, RWristYaw: 40, RHand: 0.9}

  welcome_heart:
    labels: [welcome]
    description: The right hand goes from the heart out to the guests.
    stroke: 0.56
    keys:
      - {time: 0, HeadYaw: 0, HeadPitch: 8, HipRoll: 0, HipPitch: -3,
         RShoulderPitch: 62, RShoulderRoll: -16, RElbowYaw: 50,
         RElbowRoll: 90, RWristYaw: 40, RHand: 0.9}
      - {time: 0.58, HeadYaw: -10, HeadPitch: -7, HipRoll: -3, HipPitch: -7,
         RShoulderPitch: 42, RShoulderRoll: -36, RElbowYaw: 108,
         RElbowRoll: 34, RWristYaw: 70, RHand: 1}
      - {time: 1.0, HeadYaw: -4, HeadPitch: 3, HipRoll: -2, HipPitch: -5,
         RShoulderPitch: 48, RShoulderRoll: -38, RElbowYaw: 108,
         RElbowRoll: 34, RWristYaw: 70, RHand: 1}

  question_palms:
    labels: [question]
    description: Both palms turn up and wait, with the head held forward.
    stroke: 0.38
    keys:
      - {time: 0, HeadYaw: 0, HeadPitch: 4, HipRoll: 0, HipPitch: 0,
         LShoulderPitch: 76, LShoulderRoll: 12, LElbowYaw: -78,
         LElbowRoll: -62, LWristYaw: -10, LHand: 0.5,
         RShoulderPitch: 76, RShoulderRoll: -12, RElbowYaw: 78,
         RElbowRoll: 62, RWristYaw: 10, RHand: 0.5}
      - {time: 0.4, HeadYaw: 7, HeadPitch: -9, HipRoll: 5, HipPitch: -7,
         LShoulderPitch: 64, LShoulderRoll: 20, LElbowYaw: -104,
         LElbowRoll: -76, LWristYaw: -95, LHand: 1,
         RShoulderPitch: 64, RShoulderRoll: -20, RElbowYaw: 104,
         RElbowRoll: 76, RWristYaw: 95, RHand: 1}
      - {time: 0.9, HeadYaw: 9, HeadPitch: -7, HipRoll: 6, HipPitch: -7,
         LShoulderPitch: 66, LShoulderRoll: 21, LElbowYaw: -106,
         LElbowRoll: -73, LWristYaw: -95, LHand: 1,
         RShoulderPitch: 66, RShoulderRoll: -21, RElbowYaw: 106,
         RElbowRoll: 73, RWristYaw: 95, RHand: 1}

  question_tilt:
    labels: [question]
    description: With its head on one side, it holds out one palm for the answer.
    stroke: 0.45
    keys:
      - {time: 0, right_hand: {at: [0.18, 0.14, -0.12], palm: in, fingers: relaxed}, look: ahead}
      - {time: 0.45, right_hand: {at: [0.22, 0.3, -0.04], palm: up, fingers: open}, lean: slightly forward right, look: slightly up}
      - {time: 1.1, right_hand: [0.22, 0.31, -0.03]}
  question_wide:
    labels: [question]
    description: Both palms open wide, and the head tips to ask.
    stroke: 0.5
    keys:
      - {time: 0, both_hands: {at: [0.2, 0.18, -0.14], palm: in, fingers: relaxed}}
      - {time: 0.5, both_hands: {at: [0.12, 0.4, 0.02], palm: up, fingers: open}, lean: left, look: slightly up}
      - {time: 1.05, both_hands: [0.12, 0.41, 0.03]}
  question_chin:
    labels: [question]
    description: A hand leaves the chin, and opens on the question.
    stroke: 0.5
    keys:
      - {time: 0, left_hand: {at: chin, fingers: relaxed}, look: slightly up left}
      - {time: 0.5, left_hand: {at: [0.18, 0.36, 0.02], palm: up, fingers: open}, lean: slightly left, look: ahead}
      - {time: 1, left_hand: [0.18, 0.37, 0.01]}
  question_lean_in:
    labels: [question]
    description: It leans in, and lifts both palms towards the listener.
    stroke: 0.45
    keys:
      - {time: 0, both_hands: {at: [0.16, 0.12, -0.16], palm: in, fingers: relaxed}, look: slightly down}
      - {time: 0.45, both_hands: {at: [0.27, 0.2, 0], palm: up, fingers: open}, lean: forward, look: up}
      - {time: 1, both_hands: [0.27, 0.21, 0]}
  question_hand_up:
    labels: [raise_hand]
    description: A hand goes up, as in class, and the eyes look for takers.
    stroke: 0.42
    keys:
      - {time: 0, HeadYaw: 0, HeadPitch: 0, HipRoll: 0, HipPitch: 0,
         RShoulderPitch: 16, RShoulderRoll: -24, RElbowYaw: 84,
         RElbowRoll: 78, RWristYaw: -50, RHand: 0.7}
      - {time: 0.44, HeadYaw: 12, HeadPitch: -7, HipRoll: 4, HipPitch: -2,
         RShoulderPitch: -44, RShoulderRoll: -26, RElbowYaw: 80,
         RElbowRoll: 44, RWristYaw: -60, RHand: 1}
      - {time: 0.98, HeadYaw: -14, HeadPitch: -5, HipRoll: 3, HipPitch: -3,
         RShoulderPitch: -41, RShoulderRoll: -27, RElbowYaw: 80,
         RElbowRoll: 47, RWristYaw: -60, RHand: 1}

  question_turn:
    labels: [question]
    description: The left hand turns over and lifts the question to the room.
    stroke: 0.44
    keys:
      - {time: 0, HeadYaw: 10, HeadPitch: 8, HipRoll: 0, HipPitch: -2,
         LShoulderPitch: 60, LShoulderRoll: 14, LElbowYaw: -74,
         LElbowRoll: -54, LWristYaw: 50, LHand: 0.6,
         RShoulderPitch: 100, RShoulderRoll: -46, RElbowYaw: 24,
         RElbowRoll: 82, RWristYaw: 0, RHand: 0}
      - {time: 0.46, HeadYaw: -8, HeadPitch: -12, HipRoll: -5, HipPitch: 2,
         LShoulderPitch: 36, LShoulderRoll: 26, LElbowYaw: -104,
         LElbowRoll: -78, LWristYaw: -90, LHand: 1}
      - {time: 0.9, HeadYaw: -4, HeadPitch: -9, HipRoll: -4, HipPitch: 1,
         LShoulderPitch: 40, LShoulderRoll: 27, LElbowYaw: -104,
         LElbowRoll: -75, LWristYaw: -90, LHand: 1}

  follow_me_scoop:
    labels: [follow_me]
    description: The right arm scoops the listeners along, over its shoulder.
    stroke: 0.5
    keys:
      - {time: 0, HeadYaw: 0, HeadPitch: 0, HipRoll: 0, HipPitch: -7,
         RShoulderPitch: 34, RShoulderRoll: -16, RElbowYaw: 92,
         RElbowRoll: 26, RWristYaw: 85, RHand: 1}
      - {time: 0.52, HeadYaw: -24, HeadPitch: -6, HipRoll: -4, HipPitch: 3,
         RShoulderPitch: -14, RShoulderRoll: -34, RElbowYaw: 100,
         RElbowRoll: 88, RWristYaw: 60, RHand: 0.7}
      - {time: 0.95, HeadYaw: -46, HeadPitch: -3, HipRoll: -6, HipPitch: 1,
         RShoulderPitch: -8, RShoulderRoll: -42, RElbowYaw: 104,
         RElbowRoll: 84, RWristYaw: 50, RHand: 0.8}

  follow_me_guide:
    labels: [follow_me]
    description: A guide's hand is held high, and beckons twice.
    stroke: 0.34
    keys:
      - {time: 0, HeadYaw: 0, HeadPitch: -2, HipRoll: 0, HipPitch: 0,
         LShoulderPitch: -26, LShoulderRoll: 30, LElbowYaw: -88,
         LElbowRoll: -30, LWristYaw: -70, LHand: 1}
      - {time: 0.34, HeadYaw: 14, HeadPitch: -7, HipRoll: -4, HipPitch: 2,
         LShoulderPitch: -40, LShoulderRoll: 30, LElbowYaw: -88,
         LElbowRoll: -72, LWristYaw: -70, LHand: 0.5}
      - {time: 0.68,
         LShoulderPitch: -32, LShoulderRoll: 30, LElbowYaw: -88,
         LElbowRoll: -34, LWristYaw: -70, LHand: 1}
      - {time: 1.02, HeadYaw: 32, HeadPitch: -5, HipRoll: -5, HipPitch: 2,
         LShoulderPitch: -40, LShoulderRoll: 32, LElbowYaw: -88,
         LElbowRoll: -72, LWristYaw: -70, LHand: 0.5}

  follow_me_draw:
    labels: [follow_me]
    description: Both hands draw the listeners in, as the head turns to go.
    stroke: 0.42
    keys:
      - {time: 0, HeadYaw: 0, HeadPitch: 0, HipRoll: 0, HipPitch: -8,
         LShoulderPitch: 44, LShoulderRoll: 20, LElbowYaw: -94,
         LElbowRoll: -28, LWristYaw: -85, LHand: 1,
         RShoulderPitch: 44, RShoulderRoll: -20, RElbowYaw: 94,
         RElbowRoll: 28, RWristYaw: 85, RHand: 1}
      - {time: 0.44, HeadYaw: 0, HeadPitch: -6, HipRoll: 0, HipPitch: 6,
         LShoulderPitch: 58, LShoulderRoll: 18, LElbowYaw: -86,
         LElbowRoll: -88, LWristYaw: -85, LHand: 0.6,
         RShoulderPitch: 58, RShoulderRoll: -18, RElbowYaw: 86,
         RElbowRoll: 88, RWristYaw: 85, RHand: 0.6}
      - {time: 0.72, HeadYaw: 14, HeadPitch: -3, HipRoll: 3, HipPitch: 3,
         LShoulderPitch: 56, LShoulderRoll: 20, LElbowYaw: -90,
         LElbowRoll: -62, LWristYaw: -85, LHand: 0.9,
         RShoulderPitch: 56, RShoulderRoll: -20, RElbowYaw: 90,
         RElbowRoll: 62, RWristYaw: 85, RHand: 0.9}
      - {time: 1.02, HeadYaw: 38, HeadPitch: -4, HipRoll: 6, HipPitch: 5,
         LShoulderPitch: 62, LShoulderRoll: 18, LElbowYaw: -86,
         LElbowRoll: -88, LWristYaw: -85, LHand: 0.6,
         RShoulderPitch: 62, RShoulderRoll: -18, RElbowYaw: 86,
         RElbowRoll: 88, RWristYaw: 85, RHand: 0.6}

  hush_lips:
    labels: [hush]
    description: It leans in with a hand upright before its lips.
    stroke: 0.38
    keys:
      - {time: 0, HeadYaw: 0, HeadPitch: -2, HipRoll: 0, HipPitch: -1,
         RShoulderPitch: 42, RShoulderRoll: -4, RElbowYaw: 78,
         RElbowRoll: 88, RWristYaw: 10, RHand: 0.6}
      - {time: 0.4, HeadYaw: 0, HeadPitch: 4, HipRoll: 0, HipPitch: -11,
         RShoulderPitch: 15, RShoulderRoll: -2, RElbowYaw: 58,
         RElbowRoll: 98, RWristYaw: 10, RHand: 0.45}
      - {time: 0.8, HeadYaw: 8, HeadPitch: 3, HipRoll: 1, HipPitch: -12,
         RShoulderPitch: 15, RShoulderRoll: -2, RElbowYaw: 58,
         RElbowRoll: 98, RWristYaw: 10, RHand: 0.45}
      - {time: 1.08, HeadYaw: 0, HeadPitch: 0, HipRoll: 0, HipPitch: -6,
         RShoulderPitch: 38, RShoulderRoll: -4, RElbowYaw: 76,
         RElbowRoll: 90, RWristYaw: 10, RHand: 0.5}

  hush_settle:
    labels: [hush]
    description: Both palms gently press the noise down, twice.
    stroke: 0.36
    keys:
      - {time: 0, HeadYaw: 0, HeadPitch: -4, HipRoll: 0, HipPitch: 0,
         LShoulderPitch: 42, LShoulderRoll: 26, LElbowYaw: -84,
         LElbowRoll: -80, LWristYaw: 80, LHand: 1,
         RShoulderPitch: 42, RShoulderRoll: -26, RElbowYaw: 84,
         RElbowRoll: 80, RWristYaw: -80, RHand: 1}
      - {time: 0.38, HeadYaw: -8, HeadPitch: 6, HipRoll: 0, HipPitch: -7,
         LShoulderPitch: 50, LShoulderRoll: 28, LElbowYaw: -84,
         LElbowRoll: -54, LWristYaw: 85, LHand: 1,
         RShoulderPitch: 50, RShoulderRoll: -28, RElbowYaw: 84,
         RElbowRoll: 54, RWristYaw: -85, RHand: 1}
      - {time: 0.7, HeadYaw: 0, HeadPitch: 1, HipRoll: 0, HipPitch: -5,
         LShoulderPitch: 46, LShoulderRoll: 28, LElbowYaw: -84,
         LElbowRoll: -72, LWristYaw: 80, LHand: 1,
         RShoulderPitch: 46, RShoulderRoll: -28, RElbowYaw: 84,
         RElbowRoll: 72, RWristYaw: -80, RHand: 1}
      - {time: 1.04, HeadYaw: 8, HeadPitch: 8, HipRoll: 0, HipPitch: -9,
         LShoulderPitch: 54, LShoulderRoll: 30, LElbowYaw: -84,
         LElbowRoll: -48, LWristYaw: 85, LHand: 1,
         RShoulderPitch: 54, RShoulderRoll: -30, RElbowYaw: 84,
         RElbowRoll: 48, RWristYaw: -85, RHand: 1}

  hush_hand:
    labels: [hush]
    description: The left hand is raised for quiet, and slowly closes.
    stroke: 0.36
    keys:
      - {time: 0, HeadYaw: 0, HeadPitch: 0, HipRoll: 0, HipPitch: 0,
         LShoulderPitch: 40, LShoulderRoll: 24, LElbowYaw: -88,
         LElbowRoll: -84, LWristYaw: 60, LHand: 0.7}
      - {time: 0.38, HeadYaw: -10, HeadPitch: 5, HipRoll: -3, HipPitch: -3,
         LShoulderPitch: 6, LShoulderRoll: 36, LElbowYaw: -92,
         LElbowRoll: -84, LWristYaw: 65, LHand: 1}
      - {time: 1.05, HeadYaw: 10, HeadPitch: 7, HipRoll: -2, HipPitch: -6,
         LShoulderPitch: 20, LShoulderRoll: 32, LElbowYaw: -90,
         LElbowRoll: -84, LWristYaw: 65, LHand: 0.1}
