# Sizes, creatures, plants and weather.
format: 1
unit: degrees
motions:
  big_wide:
    labels: [big]
    description: The hands spread as wide as they can go.
    stroke: 0.4
    keys:
      - {time: 0, HeadPitch: 6, HipPitch: -5,
         LShoulderPitch: 38, LShoulderRoll: 10, LElbowYaw: -70, LElbowRoll: -60, LHand: 0.7,
         RShoulderPitch: 38, RShoulderRoll: -10, RElbowYaw: 70, RElbowRoll: 60, RHand: 0.7}
      - {time: 0.42, HeadPitch: -12, HipPitch: 6,
         LShoulderPitch: 8, LShoulderRoll: 72, LElbowYaw: -80, LElbowRoll: -12, LHand: 1,
         RShoulderPitch: 8, RShoulderRoll: -72, RElbowYaw: 80, RElbowRoll: 12, RHand: 1}
      - {time: 0.8, HeadPitch: -14,
         LShoulderPitch: 6, LShoulderRoll: 76, LElbowRoll: -8,
         RShoulderPitch: 6, RShoulderRoll: -76, RElbowRoll: 8}

  big_tall:
    labels: [big]
    description: A level hand climbs to a great height, and the face tips back to see it.
    stroke: 0.44
    keys:
      - {time: 0, HeadYaw: -8, HeadPitch: -2, HipRoll: 0, HipPitch: -2,
         RShoulderPitch: 10, RShoulderRoll: -22, RElbowYaw: 50,
         RElbowRoll: 62, RWristYaw: -35, RHand: 1}
      - {time: 0.46, HeadYaw: -18, HeadPitch: -32, HipRoll: 7, HipPitch: 6,
         RShoulderPitch: -72, RShoulderRoll: -30, RElbowYaw: 10, RElbowRoll: 34, RWristYaw: 5}
      - {time: 0.84, HeadPitch: -34, HipRoll: 8, HipPitch: 7,
         RShoulderPitch: -76, RShoulderRoll: -28, RElbowRoll: 30, RWristYaw: 0}

  big_round:
    labels: [big]
    description: Both hands trace a huge ball from the top down.
    stroke: 0.4
    keys:
      - {time: 0, HeadPitch: -22, HipPitch: 4,
         LShoulderPitch: -52, LShoulderRoll: 20, LElbowYaw: -24,
         LElbowRoll: -40, LWristYaw: -65, LHand: 1,
         RShoulderPitch: -52, RShoulderRoll: -20, RElbowYaw: 24,
         RElbowRoll: 40, RWristYaw: 65, RHand: 1}
      - {time: 0.42, HeadPitch: -8, HipPitch: 3,
         LShoulderPitch: -4, LShoulderRoll: 66, LElbowYaw: -30, LElbowRoll: -30, LWristYaw: -50,
         RShoulderPitch: -4, RShoulderRoll: -66, RElbowYaw: 30, RElbowRoll: 30, RWristYaw: 50}
      - {time: 0.88, HeadPitch: 6, HipPitch: -5,
         LShoulderPitch: 52, LShoulderRoll: 30, LElbowYaw: -44, LElbowRoll: -36, LWristYaw: -70,
         RShoulderPitch: 52, RShoulderRoll: -30, RElbowYaw: 44, RElbowRoll: 36, RWristYaw: 70}

  small_between:
    labels: [small]
    description: The hands close in on something tiny, and it stoops to see.
    stroke: 0.38
    keys:
      - {time: 0, HeadPitch: 2, HipPitch: 0,
         LShoulderPitch: 56, LShoulderRoll: 8, LElbowYaw: -92,
         LElbowRoll: -80, LWristYaw: -10, LHand: 1,
         RShoulderPitch: 56, RShoulderRoll: -8, RElbowYaw: 92,
         RElbowRoll: 80, RWristYaw: 10, RHand: 1}
      - {time: 0.4, HeadPitch: 20, HipPitch: -11,
         LShoulderPitch: 29, LElbowYaw: -31, LElbowRoll: -76, LWristYaw: -35, LHand: 0.8,
         RShoulderPitch: 29, RElbowYaw: 31, RElbowRoll: 76, RWristYaw: 35, RHand: 0.8}
      - {time: 0.68, HeadPitch: 22, HipPitch: -12,
         LShoulderPitch: 26, LElbowYaw: -28, LElbowRoll: -75, LWristYaw: -40,
         RShoulderPitch: 26, RElbowYaw: 28, RElbowRoll: 75, RWristYaw: 40}
      - {time: 0.94, HeadPitch: 18, HipPitch: -10,
         LShoulderPitch: 44, LElbowYaw: -52, LElbowRoll: -82, LWristYaw: -15,
         RShoulderPitch: 44, RElbowYaw: 52, RElbowRoll: 82, RWristYaw: 15}

  small_pinch:
    labels: [small]
    description: It pinches a speck before its eye and squints at it.
    stroke: 0.3
    keys:
      - {time: 0, HeadYaw: -8, HeadPitch: 0, HipRoll: 0, HipPitch: -1,
         RShoulderPitch: 30, RShoulderRoll: -8, RElbowYaw: 78,
         RElbowRoll: 78, RWristYaw: 10, RHand: 1}
      - {time: 0.32, HeadYaw: -20, HeadPitch: 5, HipRoll: -5, HipPitch: -9,
         RShoulderPitch: 3, RElbowYaw: 54, RElbowRoll: 75, RWristYaw: 20, RHand: 0.25}
      - {time: 0.76, HeadYaw: -22, HeadPitch: 7, HipRoll: -7, HipPitch: -11,
         RShoulderPitch: 9, RElbowYaw: 59, RElbowRoll: 79, RWristYaw: 15, RHand: 0.2}

  small_knee_high:
    labels: [small]
    description: It bends and pats the air at knee height.
    stroke: 0.38
    keys:
      - {time: 0, HeadYaw: 14, HeadPitch: 10, HipRoll: 2, HipPitch: -6,
         LShoulderPitch: 50, LShoulderRoll: 24, LElbowYaw: -76,
         LElbowRoll: -52, LWristYaw: 65, LHand: 1}
      - {time: 0.4, HeadYaw: 24, HeadPitch: 26, HipRoll: 9, HipPitch: -21,
         LShoulderPitch: 54, LShoulderRoll: 26, LElbowRoll: -16, LWristYaw: 55}
      - {time: 0.62, LShoulderPitch: 50, LElbowRoll: -32, LWristYaw: 60}
      - {time: 0.84, HipPitch: -22, LShoulderPitch: 54, LElbowRoll: -16, LWristYaw: 55}

  bird_flap:
    labels: [bird]
    description: Folded wings flap at the elbows, with a bobbing head.
    stroke: 0.32
    keys:
      - {time: 0, HeadYaw: 0, HeadPitch: 6, HipPitch: -6,
         LShoulderPitch: 78, LShoulderRoll: 28, LElbowYaw: -44, LElbowRoll: -88, LHand: 0.2,
         RShoulderPitch: 78, RShoulderRoll: -28, RElbowYaw: 44, RElbowRoll: 88, RHand: 0.2}
      - {time: 0.32, HeadYaw: 10, HeadPitch: -12, HipPitch: -3,
         LShoulderRoll: 64, LElbowYaw: -34,
         RShoulderRoll: -64, RElbowYaw: 34}
      - {time: 0.64, HeadYaw: 0, HeadPitch: 6, HipPitch: -7,
         LShoulderRoll: 28, LElbowYaw: -44,
         RShoulderRoll: -28, RElbowYaw: 44}
      - {time: 0.96, HeadYaw: -10, HeadPitch: -12, HipPitch: -3,
         LShoulderRoll: 64, LElbowYaw: -34,
         RShoulderRoll: -64, RElbowYaw: 34}

  bird_peck:
    labels: [bird]
    description: Wings folded behind, it pecks at the ground and looks about.
    stroke: 0.34
    keys:
      - {time: 0, HeadYaw: 0, HeadPitch: -12, HipPitch: -9,
         LShoulderPitch: 104, LShoulderRoll: 20, LElbowYaw: -20,
         LElbowRoll: -14, LWristYaw: -40, LHand: 1,
         RShoulderPitch: 104, RShoulderRoll: -20, RElbowYaw: 20,
         RElbowRoll: 14, RWristYaw: 40, RHand: 1}
      - {time: 0.34, HeadYaw: 0, HeadPitch: 28, HipPitch: -23,
         LShoulderPitch: 114, LShoulderRoll: 26,
         RShoulderPitch: 114, RShoulderRoll: -26}
      - {time: 0.64, HeadYaw: 14, HeadPitch: -4, HipPitch: -17}
      - {time: 0.94, HeadYaw: 0, HeadPitch: 28, HipPitch: -23,
         LShoulderPitch: 114, LShoulderRoll: 36,
         RShoulderPitch: 114, RShoulderRoll: -36}
      - {time: 1.26, HeadYaw: -18, HeadPitch: -8, HipPitch: -14,
         LShoulderPitch: 106, LShoulderRoll: 26,
         RShoulderPitch: 106, RShoulderRoll: -26}

  bird_flutter:
    labels: [bird, fly]
    description: Small straight wings flutter at its sides.
    stroke: 0.28
    keys:
      - {time: 0, HeadYaw: 0, HeadPitch: -6, HipPitch: -5,
         LShoulderPitch: 88, LShoulderRoll: 42, LElbowYaw: -20,
         LElbowRoll: -18, LWristYaw: -60, LHand: 0.8,
         RShoulderPitch: 88, RShoulderRoll: -42, RElbowYaw: 20,
         RElbowRoll: 18, RWristYaw: 60, RHand: 0.8}
      - {time: 0.28, HeadYaw: 8, HeadPitch: -14,
         LShoulderRoll: 72, LElbowRoll: -4, LHand: 1,
         RShoulderRoll: -72, RElbowRoll: 4, RHand: 1}
      - {time: 0.56,
         LShoulderRoll: 42, LElbowRoll: -18, LHand: 0.8,
         RShoulderRoll: -42, RElbowRoll: 18, RHand: 0.8}
      - {time: 0.84, HeadYaw: -8, HeadPitch: -14,
         LShoulderRoll: 72, LElbowRoll: -4, LHand: 1,
         RShoulderRoll: -72, RElbowRoll: 4, RHand: 1}
      - {time: 1.12, HeadYaw: 0, HeadPitch: -8, HipPitch: -2,
         LShoulderRoll: 42, LElbowRoll: -18, LHand: 0.8,
         RShoulderRoll: -42, RElbowRoll: 18, RHand: 0.8}

  beast_roar:
    labels: [beast]
    description: Claws up, it lunges and roars with a toss of the head.
    stroke: 0.36
    keys:
      - {time: 0, HeadYaw: 0, HeadPitch: 8, HipPitch: 3,
         LShoulderPitch: 34, LShoulderRoll: 26, LElbowYaw: -86,
         LElbowRoll: -88, LWristYaw: 65, LHand: 0.2,
         RShoulderPitch: 34, RShoulderRoll: -26, RElbowYaw: 86,
         RElbowRoll: 88, RWristYaw: -65, RHand: 0.2}
      - {time: 0.38, HeadYaw: 10, HeadPitch: -22, HipPitch: -15,
         LShoulderPitch: -18, LShoulderRoll: 36, LElbowYaw: -74,
         LElbowRoll: -70, LWristYaw: 50, LHand: 0.7,
         RShoulderPitch: -18, RShoulderRoll: -36, RElbowYaw: 74,
         RElbowRoll: 70, RWristYaw: -50, RHand: 0.7}
      - {time: 0.62, HeadYaw: -12, HeadPitch: -22}
      - {time: 0.86, HeadYaw: 8, HeadPitch: -16, HipPitch: -14,
         LShoulderPitch: -10, LShoulderRoll: 34, LElbowRoll: -72, LWristYaw: 55, LHand: 0.6,
         RShoulderPitch: -10, RShoulderRoll: -34, RElbowRoll: 72, RWristYaw: -55, RHand: 0.6}

  beast_claw:
    labels: [beast]
    description: It rakes the air with one paw and then the other.
    stroke: 0.4
    keys:
      - {time: 0, HeadYaw: -8, HeadPitch: -4, HipRoll: -6, HipPitch: -11,
         LShoulderPitch: -10, LShoulderRoll: 22, LElbowYaw: -78,
         LElbowRoll: -74, LWristYaw: 65, LHand: 0.8,
         RShoulderPitch: 46, RShoulderRoll: -12, RElbowYaw: 74,
         RElbowRoll: 48, RWristYaw: -70, RHand: 0.4}
      - {time: 0.4, HeadYaw: 8, HipRoll: 6,
         LShoulderPitch: 46, LShoulderRoll: 12, LElbowYaw: -74,
         LElbowRoll: -48, LWristYaw: 70, LHand: 0.4,
         RShoulderPitch: -10, RShoulderRoll: -22, RElbowYaw: 78,
         RElbowRoll: 74, RWristYaw: -65, RHand: 0.8}
      - {time: 0.8, HeadYaw: -8, HipRoll: -6,
         LShoulderPitch: -10, LShoulderRoll: 22, LElbowYaw: -78,
         LElbowRoll: -74, LWristYaw: 65, LHand: 0.8,
         RShoulderPitch: 46, RShoulderRoll: -12, RElbowYaw: 74,
         RElbowRoll: 48, RWristYaw: -70, RHand: 0.4}

  beast_jaws:
    labels: [beast, eat]
    description: Two straight arms gape and snap shut like a crocodile.
    stroke: 0.36
    keys:
      - {time: 0, HeadPitch: -10, HipPitch: -1,
         LShoulderPitch: 33, LShoulderRoll: 1, LElbowYaw: 0,
         LElbowRoll: -29, LWristYaw: -100, LHand: 1,
         RShoulderPitch: -33, RShoulderRoll: -1, RElbowYaw: 0,
         RElbowRoll: 29, RWristYaw: 15, RHand: 1}
      - {time: 0.36, HeadPitch: 6, HipPitch: -12,
         LShoulderPitch: 9, LElbowRoll: -36, LHand: 0.6,
         RShoulderPitch: -9, RElbowRoll: 36, RWristYaw: 5, RHand: 0.6}
      - {time: 0.68, HeadPitch: -8, HipPitch: -6,
         LShoulderPitch: 27, LElbowRoll: -28, LHand: 1,
         RShoulderPitch: -27, RElbowRoll: 28, RWristYaw: 15, RHand: 1}
      - {time: 1, HeadPitch: 5, HipPitch: -12,
         LShoulderPitch: 11, LHand: 0.6,
         RShoulderPitch: -9, RWristYaw: 5, RHand: 0.6}

  sun_rise:
    labels: [sun]
    description: Two fists rise together and burst into rays.
    stroke: 0.48
    keys:
      - {time: 0, HeadPitch: 4, HipPitch: -4,
         LShoulderPitch: 24, LShoulderRoll: 8, LElbowYaw: -53,
         LElbowRoll: -74, LWristYaw: 100, LHand: 0,
         RShoulderPitch: 24, RShoulderRoll: -8, RElbowYaw: 53,
         RElbowRoll: 74, RWristYaw: -100, RHand: 0}
      - {time: 0.48, HeadPitch: -24, HipPitch: 4,
         LShoulderPitch: -58, LShoulderRoll: 24, LElbowYaw: -50,
         LElbowRoll: -34, LWristYaw: 45, LHand: 0.6,
         RShoulderPitch: -58, RShoulderRoll: -24, RElbowYaw: 50,
         RElbowRoll: 34, RWristYaw: -45, RHand: 0.6}
      - {time: 0.88, HeadPitch: -22, HipPitch: 6,
         LShoulderPitch: -48, LShoulderRoll: 62, LElbowRoll: -10, LWristYaw: 15, LHand: 1,
         RShoulderPitch: -48, RShoulderRoll: -62, RElbowRoll: 10, RWristYaw: -15, RHand: 1}

  sun_dazzle:
    labels: [sun]
    description: It looks up and shields its eyes from the glare.
    stroke: 0.4
    keys:
      - {time: 0, HeadYaw: 10, HeadPitch: -12, HipRoll: 0, HipPitch: 0,
         LShoulderPitch: 7, LShoulderRoll: 8, LElbowYaw: -88,
         LElbowRoll: -78, LWristYaw: 80, LHand: 0.8}
      - {time: 0.42, HeadYaw: 20, HeadPitch: -28, HipRoll: -5, HipPitch: 8,
         LShoulderPitch: -50, LElbowYaw: -22, LElbowRoll: -34, LWristYaw: 75, LHand: 1}
      - {time: 0.68, HeadYaw: 18, HeadPitch: -26,
         LShoulderPitch: -50, LElbowYaw: -22, LElbowRoll: -34, LWristYaw: 75}
      - {time: 1.1, HeadYaw: -8, HeadPitch: -14, HipRoll: -7, HipPitch: 7,
         LShoulderPitch: -19, LElbowYaw: -84, LElbowRoll: -54, LWristYaw: 80}

  sun_bask:
    labels: [sun]
    description: Face to the sky and palms open, it basks in the warmth.
    stroke: 0.42
    keys:
      - {time: 0, HeadYaw: 0, HeadPitch: -8, HipRoll: 0, HipPitch: 0,
         LShoulderPitch: 76, LShoulderRoll: 20, LElbowYaw: -96,
         LElbowRoll: -32, LWristYaw: -50, LHand: 0.6,
         RShoulderPitch: 76, RShoulderRoll: -20, RElbowYaw: 96,
         RElbowRoll: 32, RWristYaw: 50, RHand: 0.6}
      - {time: 0.46, HeadYaw: 8, HeadPitch: -33, HipRoll: 3, HipPitch: 9,
         LShoulderPitch: 70, LShoulderRoll: 44, LElbowYaw: -112,
         LElbowRoll: -20, LWristYaw: -100, LHand: 1,
         RShoulderPitch: 70, RShoulderRoll: -44, RElbowYaw: 112,
         RElbowRoll: 20, RWristYaw: 100, RHand: 1}
      - {time: 1, HeadYaw: -10, HeadPitch: -34, HipRoll: -3, HipPitch: 10,
         LShoulderPitch: 68, LShoulderRoll: 48, LElbowRoll: -18,
         RShoulderPitch: 68, RShoulderRoll: -48, RElbowRoll: 18}

  wind_gust:
    labels: [wind]
    description: Both arms stream across the body and back, like a gust.
    stroke: 0.46
    keys:
      - {time: 0, HeadYaw: 18, HeadPitch: -4, HipRoll: 8, HipPitch: -3,
         LShoulderPitch: 30, LShoulderRoll: 56, LElbowYaw: -70, LElbowRoll: -22, LHand: 1,
         RShoulderPitch: 26, RShoulderRoll: -6, RElbowYaw: 40, RElbowRoll: 66, RHand: 1}
      - {time: 0.5, HeadYaw: -18, HipRoll: -8,
         LShoulderPitch: 26, LShoulderRoll: 6, LElbowYaw: -40, LElbowRoll: -66,
         RShoulderPitch: 30, RShoulderRoll: -56, RElbowYaw: 70, RElbowRoll: 22}
      - {time: 1, HeadYaw: 18, HipRoll: 8,
         LShoulderPitch: 30, LShoulderRoll: 56, LElbowYaw: -70, LElbowRoll: -22,
         RShoulderPitch: 26, RShoulderRoll: -6, RElbowYaw: 40, RElbowRoll: 66}

  wind_whirl:
    labels: [wind]
    description: A raised hand whirls round and round, and the body sways with it.
    stroke: 0.26
    keys:
      - {time: 0, HeadYaw: -10, HeadPitch: -16, HipRoll: 4, HipPitch: 0,
         RShoulderPitch: -40, RShoulderRoll: -26, RElbowYaw: 60,
         RElbowRoll: 56, RWristYaw: -30, RHand: 0.9}
      - {time: 0.24, RShoulderPitch: -58, RShoulderRoll: -40, RElbowRoll: 46}
      - {time: 0.48, HeadYaw: -18, HeadPitch: -20, HipRoll: -4, HipPitch: 2,
         RShoulderPitch: -42, RShoulderRoll: -56, RElbowRoll: 32}
      - {time: 0.72, RShoulderPitch: -22, RShoulderRoll: -42, RElbowRoll: 44}
      - {time: 0.96, HeadYaw: -10, HeadPitch: -16, HipRoll: 5, HipPitch: 0,
         RShoulderPitch: -38, RShoulderRoll: -26, RElbowRoll: 56}
      - {time: 1.2, RShoulderPitch: -54, RShoulderRoll: -36, RElbowRoll: 48}

  wind_blow:
    labels: [wind]
    description: It fills its chest and blows, pushing the air away with both hands.
    stroke: 0.42
    keys:
      - {time: 0, HeadYaw: 0, HeadPitch: -16, HipRoll: 0, HipPitch: 6,
         LShoulderPitch: 44, LShoulderRoll: 24, LElbowYaw: -76,
         LElbowRoll: -88, LWristYaw: 60, LHand: 0.3,
         RShoulderPitch: 44, RShoulderRoll: -24, RElbowYaw: 76,
         RElbowRoll: 88, RWristYaw: -60, RHand: 0.3}
      - {time: 0.46, HeadYaw: 0, HeadPitch: -14, HipRoll: 0, HipPitch: -17,
         LShoulderPitch: 8, LShoulderRoll: 12, LElbowRoll: -34, LWristYaw: 80, LHand: 1,
         RShoulderPitch: 8, RShoulderRoll: -12, RElbowRoll: 34, RWristYaw: -80, RHand: 1}
      - {time: 0.86, HeadYaw: 10, HipRoll: 2, HipPitch: -16,
         LShoulderPitch: 4, LShoulderRoll: 40, LElbowRoll: -14,
         RShoulderPitch: 4, RShoulderRoll: -40, RElbowRoll: 14}

  tree_sway:
    labels: [tree]
    description: The arms are branches, swaying on their trunk.
    stroke: 0.42
    keys:
      - {time: 0, HeadYaw: -4, HeadPitch: -8, HipRoll: -7,
         LShoulderPitch: -42, LShoulderRoll: 44, LElbowYaw: -46,
         LElbowRoll: -56, LWristYaw: 25, LHand: 1,
         RShoulderPitch: -42, RShoulderRoll: -58, RElbowYaw: 46,
         RElbowRoll: 36, RWristYaw: -25, RHand: 1}
      - {time: 0.46, HeadYaw: 4, HipRoll: 8,
         LShoulderRoll: 58, LElbowRoll: -36,
         RShoulderRoll: -44, RElbowRoll: 56}
      - {time: 0.92, HeadYaw: -4, HipRoll: -6,
         LShoulderRoll: 46, LElbowRoll: -54,
         RShoulderRoll: -56, RElbowRoll: 38}

  tree_grow:
    labels: [tree]
    description: The hands climb as a trunk and open into a crown.
    stroke: 0.46
    keys:
      - {time: 0, HeadPitch: 16, HipPitch: -8,
         LShoulderPitch: 46, LShoulderRoll: 8, LElbowYaw: -48,
         LElbowRoll: -72, LWristYaw: -25, LHand: 0.3,
         RShoulderPitch: 46, RShoulderRoll: -8, RElbowYaw: 48,
         RElbowRoll: 72, RWristYaw: 25, RHand: 0.3}
      - {time: 0.46, HeadPitch: -14, HipPitch: 0,
         LShoulderPitch: -35, LShoulderRoll: 1, LElbowYaw: -1,
         LElbowRoll: -29, LWristYaw: -90, LHand: 0.6,
         RShoulderPitch: -35, RShoulderRoll: -1, RElbowYaw: 1,
         RElbowRoll: 29, RWristYaw: 90, RHand: 0.6}
      - {time: 0.92, HeadPitch: -18, HipPitch: 4,
         LShoulderPitch: -40, LShoulderRoll: 52, LElbowYaw: -56,
         LElbowRoll: -52, LWristYaw: -65, LHand: 1,
         RShoulderPitch: -40, RShoulderRoll: -52, RElbowYaw: 56,
         RElbowRoll: 52, RWristYaw: 65, RHand: 1}

  tree_upright:
    labels: [tree]
    description: One forearm stands on the other as a trunk, its leaves rustling.
    stroke: 0.37
    keys:
      - {time: 0, HeadYaw: -10, HeadPitch: 0, HipRoll: 0,
         LShoulderPitch: 33, LShoulderRoll: 16, LElbowYaw: -6,
         LElbowRoll: -62, LWristYaw: 30, LHand: 1,
         RShoulderPitch: 6, RShoulderRoll: -16, RElbowYaw: 88,
         RElbowRoll: 88, RWristYaw: -10, RHand: 0.6}
      - {time: 0.4, HeadYaw: -20, HeadPitch: -10, HipRoll: 3,
         LShoulderRoll: 12, LElbowRoll: -76,
         RElbowYaw: 96, RWristYaw: -70, RHand: 1}
      - {time: 0.78, LShoulderRoll: 12, LElbowRoll: -76, RElbowYaw: 84, RWristYaw: -20}
      - {time: 1.16, HeadYaw: -18, HeadPitch: -8, HipRoll: 2,
         LShoulderRoll: 16, LElbowRoll: -62,
         RElbowYaw: 96, RWristYaw: -70}

  water_ripple:
    labels: [water]
    description: A flat hand rides the waves out to the side.
    stroke: 0.26
    keys:
      - {time: 0, HeadYaw: 4, HeadPitch: 12, HipRoll: 2, HipPitch: -3,
         RShoulderPitch: 62, RShoulderRoll: -6, RElbowYaw: 58,
         RElbowRoll: 58, RWristYaw: -70, RHand: 1}
      - {time: 0.26,
         RShoulderPitch: 44, RShoulderRoll: -16, RElbowYaw: 72, RElbowRoll: 70, RWristYaw: -60}
      - {time: 0.54, HeadYaw: -20, HeadPitch: 12, HipRoll: -2, HipPitch: -4,
         RShoulderPitch: 62, RShoulderRoll: -28, RElbowYaw: 78, RElbowRoll: 40, RWristYaw: -90}
      - {time: 0.82,
         RShoulderPitch: 40, RShoulderRoll: -42, RElbowYaw: 80, RElbowRoll: 54, RWristYaw: -60}
      - {time: 1.12, HeadYaw: -36, HeadPitch: 10, HipRoll: -6, HipPitch: -3,
         RShoulderPitch: 62, RShoulderRoll: -54, RElbowRoll: 22, RWristYaw: -90}

  water_swim:
    labels: [water]
    description: One stroke of breaststroke.
    stroke: 0.46
    keys:
      - {time: 0, HeadPitch: -4, HipPitch: -5,
         LShoulderPitch: 55, LShoulderRoll: 8, LElbowYaw: -58,
         LElbowRoll: -92, LWristYaw: 65, LHand: 1,
         RShoulderPitch: 55, RShoulderRoll: -8, RElbowYaw: 58,
         RElbowRoll: 92, RWristYaw: -65, RHand: 1}
      - {time: 0.46, HeadPitch: 0, HipPitch: -15,
         LShoulderPitch: 6, LShoulderRoll: 4, LElbowYaw: -60, LElbowRoll: -12, LWristYaw: 60,
         RShoulderPitch: 6, RShoulderRoll: -4, RElbowYaw: 60, RElbowRoll: 12, RWristYaw: -60}
      - {time: 0.86, HeadPitch: -18, HipPitch: -9,
         LShoulderPitch: 14, LShoulderRoll: 58, LElbowYaw: -50,
         LElbowRoll: -24, LWristYaw: 80, LHand: 1,
         RShoulderPitch: 14, RShoulderRoll: -58, RElbowYaw: 50,
         RElbowRoll: 24, RWristYaw: -80, RHand: 1}
      - {time: 1.2, HeadPitch: -10, HipPitch: -4,
         LShoulderPitch: 54, LShoulderRoll: 34, LElbowYaw: -56,
         LElbowRoll: -70, LWristYaw: 60, LHand: 0.9,
         RShoulderPitch: 54, RShoulderRoll: -34, RElbowYaw: 56,
         RElbowRoll: 70, RWristYaw: -60, RHand: 0.9}

  water_rain:
    labels: [water]
    description: Fluttering fingers come down like rain.
    stroke: 0.26
    keys:
      - {time: 0, HeadPitch: -20, HipPitch: 3,
         LShoulderPitch: -26, LShoulderRoll: 22, LElbowYaw: -80,
         LElbowRoll: -56, LWristYaw: 70, LHand: 1,
         RShoulderPitch: -26, RShoulderRoll: -22, RElbowYaw: 80,
         RElbowRoll: 56, RWristYaw: -70, RHand: 1}
      - {time: 0.26,
         LShoulderPitch: -8, LWristYaw: 80, LHand: 0.3,
         RShoulderPitch: -8, RWristYaw: -80, RHand: 0.3}
      - {time: 0.52,
         LShoulderPitch: 14, LElbowRoll: -56, LHand: 1,
         RShoulderPitch: 14, RElbowRoll: 56, RHand: 1}
      - {time: 0.78,
         LShoulderPitch: 36, LElbowRoll: -54, LHand: 0.3,
         RShoulderPitch: 36, RElbowRoll: 54, RHand: 0.3}
      - {time: 1.04, HeadPitch: 14, HipPitch: -5,
         LShoulderPitch: 54, LElbowRoll: -48, LHand: 1,
         RShoulderPitch: 54, RElbowRoll: 48, RHand: 1}
