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
    labels: [tall]
    description: A level hand climbs to a great height, and the face tips back to see it.
    stroke: 0.44
    keys:
      - {time: 0, HeadYaw: -8, HeadPitch: -2, HipRoll: 0, HipPitch: -2,
         RShoulderPitch: 4, RShoulderRoll: -26, RElbowYaw: 40,
         RElbowRoll: 66, RWristYaw: -20, RHand: 1}
      - {time: 0.46, HeadYaw: -18, HeadPitch: -32, HipRoll: 7, HipPitch: 6,
         RShoulderPitch: -72, RShoulderRoll: -34, RElbowYaw: 6, RElbowRoll: 56, RWristYaw: 0}
      - {time: 0.84, HeadPitch: -34, HipRoll: 8, HipPitch: 7,
         RShoulderPitch: -63, RShoulderRoll: -27, RElbowYaw: 28, RElbowRoll: 49}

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
    stroke: 0.36
    keys:
      - {time: 0, HeadPitch: 2, HipPitch: 0,
         LShoulderPitch: 54, LShoulderRoll: 7, LElbowYaw: -99,
         LElbowRoll: -78, LWristYaw: 0, LHand: 1,
         RShoulderPitch: 54, RShoulderRoll: -7, RElbowYaw: 99,
         RElbowRoll: 78, RWristYaw: 0, RHand: 1}
      - {time: 0.38, HeadPitch: 20, HipPitch: -11,
         LShoulderPitch: 46, LShoulderRoll: 5, LElbowYaw: -56,
         LElbowRoll: -88, LWristYaw: -10, LHand: 0.8,
         RShoulderPitch: 46, RShoulderRoll: -5, RElbowYaw: 56,
         RElbowRoll: 88, RWristYaw: 10, RHand: 0.8}
      - {time: 0.66, HeadPitch: 22, HipPitch: -12,
         LShoulderPitch: 47, LShoulderRoll: 6, LElbowYaw: -56, LElbowRoll: -88, LWristYaw: -10,
         RShoulderPitch: 47, RShoulderRoll: -6, RElbowYaw: 56, RElbowRoll: 88, RWristYaw: 10}
      - {time: 0.9, HeadPitch: 18, HipPitch: -10,
         LShoulderPitch: 51, LShoulderRoll: 3, LElbowYaw: -65, LElbowRoll: -85, LWristYaw: -5,
         RShoulderPitch: 51, RShoulderRoll: -3, RElbowYaw: 65, RElbowRoll: 85, RWristYaw: 5}

  small_pinch:
    labels: [small]
    description: It pinches a speck before its eye and squints at it.
    stroke: 0.3
    keys:
      - {time: 0, HeadYaw: -8, HeadPitch: 0, HipRoll: 0, HipPitch: -1,
         RShoulderPitch: 31, RShoulderRoll: -3, RElbowYaw: 90,
         RElbowRoll: 79, RWristYaw: 5, RHand: 1}
      - {time: 0.32, HeadYaw: -20, HeadPitch: 5, HipRoll: -5, HipPitch: -9,
         RShoulderPitch: 10, RShoulderRoll: -3, RElbowYaw: 71, RElbowRoll: 76, RHand: 0.25}
      - {time: 0.76, HeadYaw: -22, HeadPitch: 7, HipRoll: -7, HipPitch: -11,
         RShoulderPitch: 13, RShoulderRoll: -9, RElbowYaw: 67, RElbowRoll: 77, RHand: 0.2}

  small_knee_high:
    labels: [child]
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
         LShoulderPitch: 67, LShoulderRoll: 32, LElbowYaw: -48, LElbowRoll: -104, LHand: 0.1,
         RShoulderPitch: 67, RShoulderRoll: -32, RElbowYaw: 48, RElbowRoll: 104, RHand: 0.1}
      - {time: 0.32, HeadYaw: 10, HeadPitch: -12, HipPitch: -3,
         LShoulderPitch: 65, LShoulderRoll: 68, LElbowYaw: -28, LElbowRoll: -103,
         RShoulderPitch: 65, RShoulderRoll: -68, RElbowYaw: 28, RElbowRoll: 103}
      - {time: 0.64, HeadYaw: 0, HeadPitch: 6, HipPitch: -7,
         LShoulderPitch: 67, LShoulderRoll: 32, LElbowYaw: -48, LElbowRoll: -104,
         RShoulderPitch: 67, RShoulderRoll: -32, RElbowYaw: 48, RElbowRoll: 104}
      - {time: 0.96, HeadYaw: -10, HeadPitch: -12, HipPitch: -3,
         LShoulderPitch: 65, LShoulderRoll: 68, LElbowYaw: -28, LElbowRoll: -103,
         RShoulderPitch: 65, RShoulderRoll: -68, RElbowYaw: 28, RElbowRoll: 103}

  bird_peck:
    labels: [chicken]
    description: Wings folded behind, it pecks at the ground and looks about.
    stroke: 0.34
    keys:
      - {time: 0, HeadYaw: 0, HeadPitch: -12, HipPitch: -9,
         LShoulderPitch: 102, LShoulderRoll: 23, LElbowYaw: -41,
         LElbowRoll: -23, LWristYaw: -40, LHand: 1,
         RShoulderPitch: 102, RShoulderRoll: -23, RElbowYaw: 41,
         RElbowRoll: 23, RWristYaw: 40, RHand: 1}
      - {time: 0.34, HeadYaw: 0, HeadPitch: 28, HipPitch: -23,
         LShoulderPitch: 114, LShoulderRoll: 26, LElbowYaw: -20, LElbowRoll: -14,
         RShoulderPitch: 114, RShoulderRoll: -26, RElbowYaw: 20, RElbowRoll: 14}
      - {time: 0.64, HeadYaw: 14, HeadPitch: -4, HipPitch: -17}
      - {time: 0.94, HeadYaw: 0, HeadPitch: 28, HipPitch: -23,
         LShoulderPitch: 114, LShoulderRoll: 36, LElbowYaw: -20, LElbowRoll: -14,
         RShoulderPitch: 114, RShoulderRoll: -36, RElbowYaw: 20, RElbowRoll: 14}
      - {time: 1.26, HeadYaw: -18, HeadPitch: -8, HipPitch: -14,
         LShoulderPitch: 108, LShoulderRoll: 27, LElbowYaw: -35, LElbowRoll: -18,
         RShoulderPitch: 108, RShoulderRoll: -27, RElbowYaw: 35, RElbowRoll: 18}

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
    labels: [lion]
    description: Claws up, it lunges and roars with a toss of the head.
    stroke: 0.38
    keys:
      - {time: 0, HeadYaw: 0, HeadPitch: 8, HipPitch: 3,
         LShoulderPitch: 24, LShoulderRoll: 28, LElbowYaw: -86,
         LElbowRoll: -88, LWristYaw: 65, LHand: 0.2,
         RShoulderPitch: 24, RShoulderRoll: -28, RElbowYaw: 86,
         RElbowRoll: 88, RWristYaw: -65, RHand: 0.2}
      - {time: 0.4, HeadYaw: 10, HeadPitch: -22, HipPitch: -15,
         LShoulderPitch: -34, LShoulderRoll: 42, LElbowYaw: -68,
         LElbowRoll: -62, LWristYaw: 45, LHand: 0.7,
         RShoulderPitch: -34, RShoulderRoll: -42, RElbowYaw: 68,
         RElbowRoll: 62, RWristYaw: -45, RHand: 0.7}
      - {time: 0.64, HeadYaw: -12, HeadPitch: -22}
      - {time: 0.88, HeadYaw: 8, HeadPitch: -16, HipPitch: -14,
         LShoulderPitch: -26, LShoulderRoll: 40, LElbowRoll: -66, LHand: 0.6,
         RShoulderPitch: -26, RShoulderRoll: -40, RElbowRoll: 66, RHand: 0.6}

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
    labels: [crocodile]
    description: Two straight arms gape and snap shut like a crocodile.
    stroke: 0.36
    keys:
      - {time: 0, HeadPitch: -10, HipPitch: -1,
         LShoulderPitch: 42, LShoulderRoll: 4, LElbowYaw: -70,
         LElbowRoll: -24, LWristYaw: -100, LHand: 1,
         RShoulderPitch: -38, RShoulderRoll: -4, RElbowYaw: 40,
         RElbowRoll: 22, RWristYaw: -40, RHand: 1}
      - {time: 0.36, HeadPitch: 6, HipPitch: -12,
         LShoulderPitch: 20, LShoulderRoll: 1, LElbowYaw: -50, LElbowRoll: -32, LHand: 0.6,
         RShoulderPitch: -6, RShoulderRoll: -1, RElbowYaw: 20,
         RElbowRoll: 28, RWristYaw: -20, RHand: 0.6}
      - {time: 0.68, HeadPitch: -8, HipPitch: -6,
         LShoulderPitch: 40, LShoulderRoll: 3, LElbowYaw: -70, LElbowRoll: -24, LHand: 1,
         RShoulderPitch: -36, RShoulderRoll: -3, RElbowYaw: 40,
         RElbowRoll: 22, RWristYaw: -40, RHand: 1}
      - {time: 1, HeadPitch: 5, HipPitch: -12,
         LShoulderPitch: 22, LElbowYaw: -54, LElbowRoll: -28, LHand: 0.6,
         RShoulderPitch: -6, RElbowYaw: 24, RElbowRoll: 24, RWristYaw: -20, RHand: 0.6}

  sun_rise:
    labels: [sun]
    description: Two fists rise together and burst into rays.
    stroke: 0.48
    keys:
      - {time: 0, HeadPitch: 4, HipPitch: -4,
         LShoulderPitch: 30, LShoulderRoll: 3, LElbowYaw: -68,
         LElbowRoll: -77, LWristYaw: 100, LHand: 0,
         RShoulderPitch: 30, RShoulderRoll: -3, RElbowYaw: 68,
         RElbowRoll: 77, RWristYaw: -100, RHand: 0}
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
    stroke: 0.38
    keys:
      - {time: 0, HeadYaw: 10, HeadPitch: -12, HipRoll: 0, HipPitch: 0,
         LShoulderPitch: 6, LShoulderRoll: 6, LElbowYaw: -97,
         LElbowRoll: -77, LWristYaw: 85, LHand: 0.8}
      - {time: 0.4, HeadYaw: 20, HeadPitch: -28, HipRoll: -5, HipPitch: 8,
         LShoulderPitch: -45, LShoulderRoll: 10, LElbowYaw: -37,
         LElbowRoll: -37, LWristYaw: 80, LHand: 1}
      - {time: 0.66, HeadYaw: 18, HeadPitch: -26,
         LShoulderPitch: -45, LShoulderRoll: 10, LElbowYaw: -37, LElbowRoll: -37, LWristYaw: 80}
      - {time: 1.04, HeadYaw: -8, HeadPitch: -14, HipRoll: -7, HipPitch: 7,
         LShoulderPitch: -19, LShoulderRoll: 8, LElbowYaw: -92, LElbowRoll: -53, LWristYaw: 75}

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
         LShoulderPitch: 4, LShoulderRoll: 56, LElbowYaw: -70, LElbowRoll: -24, LHand: 1,
         RShoulderPitch: 14, RShoulderRoll: -6, RElbowYaw: 46, RElbowRoll: 68, RHand: 1}
      - {time: 0.5, HeadYaw: -18, HipRoll: -8,
         LShoulderPitch: 14, LShoulderRoll: 6, LElbowYaw: -46, LElbowRoll: -68,
         RShoulderPitch: 4, RShoulderRoll: -56, RElbowYaw: 70, RElbowRoll: 24}
      - {time: 1, HeadYaw: 18, HipRoll: 8,
         LShoulderPitch: 4, LShoulderRoll: 56, LElbowYaw: -70, LElbowRoll: -24,
         RShoulderPitch: 14, RShoulderRoll: -6, RElbowYaw: 46, RElbowRoll: 68}

  wind_whirl:
    labels: [storm]
    description: Caught in a whirlwind, the body is swung round with its arms trailing.
    stroke: 0.32
    keys:
      - {time: 0, HeadYaw: 24, HeadPitch: -4, HipRoll: 11, HipPitch: -2,
         LShoulderPitch: 70, LShoulderRoll: 50, LElbowYaw: -60,
         LElbowRoll: -24, LWristYaw: 30, LHand: 0.9,
         RShoulderPitch: 10, RShoulderRoll: -44, RElbowYaw: 60,
         RElbowRoll: 46, RWristYaw: -30, RHand: 0.9}
      - {time: 0.32, HeadYaw: 0, HeadPitch: 0, HipRoll: 0, HipPitch: -15,
         LShoulderPitch: 36, LShoulderRoll: 24, LElbowRoll: -50,
         RShoulderPitch: 36, RShoulderRoll: -66, RElbowRoll: 24}
      - {time: 0.64, HeadYaw: -26, HeadPitch: -8, HipRoll: -12, HipPitch: -4,
         LShoulderPitch: 2, LShoulderRoll: 44, LElbowRoll: -46,
         RShoulderPitch: 70, RShoulderRoll: -52, RElbowRoll: 24}
      - {time: 1.04, HeadYaw: -4, HeadPitch: -18, HipRoll: 0, HipPitch: 8,
         LShoulderPitch: 20, LShoulderRoll: 68, LElbowRoll: -24,
         RShoulderPitch: 54, RShoulderRoll: -28, RElbowRoll: 46}

  wind_blow:
    labels: [blow]
    description: It fills its chest and blows, pushing the air away with both hands.
    stroke: 0.42
    keys:
      - {time: 0, HeadYaw: 0, HeadPitch: -16, HipRoll: 0, HipPitch: 6,
         LShoulderPitch: 44, LShoulderRoll: 24, LElbowYaw: -76,
         LElbowRoll: -88, LWristYaw: 60, LHand: 0.3,
         RShoulderPitch: 44, RShoulderRoll: -24, RElbowYaw: 76,
         RElbowRoll: 88, RWristYaw: -60, RHand: 0.3}
      - {time: 0.46, HeadYaw: 0, HeadPitch: -14, HipRoll: 0, HipPitch: -17,
         LShoulderPitch: -4, LShoulderRoll: 14, LElbowRoll: -44, LWristYaw: 80, LHand: 1,
         RShoulderPitch: -4, RShoulderRoll: -14, RElbowRoll: 44, RWristYaw: -80, RHand: 1}
      - {time: 0.86, HeadYaw: 10, HipRoll: 2, HipPitch: -16,
         LShoulderPitch: -12, LShoulderRoll: 40, LElbowRoll: -18,
         RShoulderPitch: -12, RShoulderRoll: -40, RElbowRoll: 18}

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
    stroke: 0.44
    keys:
      - {time: 0, HeadPitch: 16, HipPitch: -8,
         LShoulderPitch: 54, LShoulderRoll: 3, LElbowYaw: -64,
         LElbowRoll: -75, LWristYaw: -10, LHand: 0.3,
         RShoulderPitch: 54, RShoulderRoll: -3, RElbowYaw: 64,
         RElbowRoll: 75, RWristYaw: 10, RHand: 0.3}
      - {time: 0.44, HeadPitch: -14, HipPitch: 0,
         LShoulderPitch: -22, LShoulderRoll: 1, LElbowYaw: -48,
         LElbowRoll: -35, LWristYaw: -35, LHand: 0.6,
         RShoulderPitch: -22, RShoulderRoll: -1, RElbowYaw: 48,
         RElbowRoll: 35, RWristYaw: 35, RHand: 0.6}
      - {time: 0.9, HeadPitch: -18, HipPitch: 4,
         LShoulderPitch: -40, LShoulderRoll: 52, LElbowYaw: -56,
         LElbowRoll: -52, LWristYaw: -65, LHand: 1,
         RShoulderPitch: -40, RShoulderRoll: -52, RElbowYaw: 56,
         RElbowRoll: 52, RWristYaw: 65, RHand: 1}

  tree_crown:
    labels: [tree]
    description: The arms round into a crown overhead, and its leaves rustle.
    stroke: 0.3
    keys:
      - {time: 0, HeadPitch: -6, HipRoll: 0, HipPitch: -1,
         LShoulderPitch: -42, LShoulderRoll: 52, LElbowYaw: -36,
         LElbowRoll: -58, LWristYaw: 20, LHand: 0.4,
         RShoulderPitch: -42, RShoulderRoll: -52, RElbowYaw: 36,
         RElbowRoll: 58, RWristYaw: -20, RHand: 0.4}
      - {time: 0.3, HeadPitch: -12, HipRoll: 0, HipPitch: 3,
         LShoulderPitch: -72, LShoulderRoll: 40, LElbowYaw: -12,
         LElbowRoll: -66, LWristYaw: 20, LHand: 1,
         RShoulderPitch: -72, RShoulderRoll: -40, RElbowYaw: 12,
         RElbowRoll: 66, RWristYaw: -20, RHand: 1}
      - {time: 0.56, HipRoll: 3, LWristYaw: 45, LHand: 0.6, RWristYaw: -45, RHand: 0.6}
      - {time: 0.82, HipRoll: -2, HipPitch: 3,
         LShoulderPitch: -72, LShoulderRoll: 40, LElbowYaw: -12,
         LElbowRoll: -66, LWristYaw: 20, LHand: 1,
         RShoulderPitch: -72, RShoulderRoll: -40, RElbowYaw: 12,
         RElbowRoll: 66, RWristYaw: -20, RHand: 1}
      - {time: 1.06, HeadPitch: -10, HipRoll: 1, HipPitch: 2,
         LShoulderPitch: -65, LShoulderRoll: 48, LElbowYaw: -26,
         LElbowRoll: -56, LWristYaw: 40, LHand: 0.7,
         RShoulderPitch: -65, RShoulderRoll: -48, RElbowYaw: 26,
         RElbowRoll: 56, RWristYaw: -40, RHand: 0.7}

  water_ripple:
    labels: [water]
    description: A flat hand rides the waves out to the side.
    stroke: 0.26
    keys:
      - {time: 0, HeadYaw: 4, HeadPitch: 10, HipRoll: 2, HipPitch: -3,
         RShoulderPitch: 48, RShoulderRoll: -6, RElbowYaw: 58,
         RElbowRoll: 48, RWristYaw: -60, RHand: 1}
      - {time: 0.26,
         RShoulderPitch: 32, RShoulderRoll: -16, RElbowYaw: 72, RElbowRoll: 70, RWristYaw: -60}
      - {time: 0.54, HeadYaw: -20, HeadPitch: 8, HipRoll: -2, HipPitch: -4,
         RShoulderPitch: 46, RShoulderRoll: -28, RElbowYaw: 78, RElbowRoll: 42, RWristYaw: -90}
      - {time: 0.82,
         RShoulderPitch: 24, RShoulderRoll: -42, RElbowYaw: 80, RElbowRoll: 60, RWristYaw: -60}
      - {time: 1.1, HeadYaw: -36, HeadPitch: 6, HipRoll: -6, HipPitch: -3,
         RShoulderPitch: 44, RShoulderRoll: -56, RElbowRoll: 30, RWristYaw: -90}

  water_swim:
    labels: [swim]
    description: One stroke of breaststroke.
    stroke: 0.48
    keys:
      - {time: 0, HeadPitch: -4, HipPitch: -5,
         LShoulderPitch: 60, LShoulderRoll: 3, LElbowYaw: -70,
         LElbowRoll: -95, LWristYaw: 75, LHand: 1,
         RShoulderPitch: 60, RShoulderRoll: -3, RElbowYaw: 70,
         RElbowRoll: 95, RWristYaw: -75, RHand: 1}
      - {time: 0.48, HeadPitch: 0, HipPitch: -15,
         LShoulderPitch: -8, LShoulderRoll: 4, LElbowYaw: -60, LElbowRoll: -14, LWristYaw: 60,
         RShoulderPitch: -8, RShoulderRoll: -4, RElbowYaw: 60, RElbowRoll: 14, RWristYaw: -60}
      - {time: 0.88, HeadPitch: -18, HipPitch: -9,
         LShoulderPitch: 0, LShoulderRoll: 58, LElbowYaw: -50,
         LElbowRoll: -24, LWristYaw: 80, LHand: 1,
         RShoulderPitch: 0, RShoulderRoll: -58, RElbowYaw: 50,
         RElbowRoll: 24, RWristYaw: -80, RHand: 1}
      - {time: 1.26, HeadPitch: -10, HipPitch: -4,
         LShoulderPitch: 54, LShoulderRoll: 34, LElbowYaw: -56,
         LElbowRoll: -70, LWristYaw: 60, LHand: 0.9,
         RShoulderPitch: 54, RShoulderRoll: -34, RElbowYaw: 56,
         RElbowRoll: 70, RWristYaw: -60, RHand: 0.9}

  water_rain:
    labels: [rain]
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
