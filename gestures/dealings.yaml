# Coming, stopping, giving, taking, hiding and hitting.
format: 1
unit: degrees
motions:
  come_beckon:
    labels: [come]
    description: One hand beckons twice.
    stroke: 0.4
    keys:
      - {time: 0, HeadYaw: -10, HeadPitch: 2, HipRoll: 0, HipPitch: -6,
         RShoulderPitch: 42, RShoulderRoll: -20, RElbowYaw: 96,
         RElbowRoll: 26, RWristYaw: 100, RHand: 1}
      - {time: 0.42, HeadYaw: -4, HeadPitch: -8, HipRoll: 2, HipPitch: 1,
         RShoulderRoll: -16, RElbowYaw: 86, RElbowRoll: 88, RHand: 0.4}
      - {time: 0.76, HeadYaw: -8, HeadPitch: 2, HipRoll: 0, HipPitch: -4,
         RShoulderRoll: -20, RElbowYaw: 96, RElbowRoll: 44, RHand: 1}
      - {time: 1.1, HeadYaw: -4, HeadPitch: -8, HipRoll: 2, HipPitch: 2,
         RShoulderRoll: -16, RElbowYaw: 86, RElbowRoll: 88, RHand: 0.4}

  come_gather:
    labels: [come]
    description: Both arms reach wide and gather everybody in.
    stroke: 0.42
    keys:
      - {time: 0, HeadPitch: -6, HipPitch: -11,
         LShoulderPitch: 36, LShoulderRoll: 46, LElbowYaw: -70,
         LElbowRoll: -20, LWristYaw: -35, LHand: 1,
         RShoulderPitch: 36, RShoulderRoll: -46, RElbowYaw: 70,
         RElbowRoll: 20, RWristYaw: 35, RHand: 1}
      - {time: 0.46, HeadPitch: 6, HipPitch: 3,
         LShoulderPitch: 48, LShoulderRoll: 14, LElbowYaw: -66,
         LElbowRoll: -88, LWristYaw: -75, LHand: 0.7,
         RShoulderPitch: 48, RShoulderRoll: -14, RElbowYaw: 66,
         RElbowRoll: 88, RWristYaw: 75, RHand: 0.7}
      - {time: 0.72,
         LShoulderPitch: 46, LShoulderRoll: 22, LElbowYaw: -70,
         LElbowRoll: -64, LWristYaw: -90, LHand: 0.9,
         RShoulderPitch: 46, RShoulderRoll: -22, RElbowYaw: 70,
         RElbowRoll: 64, RWristYaw: 90, RHand: 0.9}
      - {time: 0.98, HeadPitch: 8, HipPitch: 2,
         LShoulderPitch: 50, LShoulderRoll: 14, LElbowYaw: -68,
         LElbowRoll: -88, LWristYaw: -75, LHand: 0.7,
         RShoulderPitch: 50, RShoulderRoll: -14, RElbowYaw: 68,
         RElbowRoll: 88, RWristYaw: 75, RHand: 0.7}

  come_along:
    labels: [come]
    description: A big scoop of the left arm calls someone over from the side.
    stroke: 0.44
    keys:
      - {time: 0, HeadYaw: 40, HeadPitch: 0, HipRoll: 7, HipPitch: -4,
         LShoulderPitch: 40, LShoulderRoll: 68, LElbowYaw: -70,
         LElbowRoll: -14, LWristYaw: -20, LHand: 1}
      - {time: 0.48, HeadYaw: 0, HeadPitch: -4, HipRoll: -5, HipPitch: -1,
         LShoulderPitch: 18, LShoulderRoll: 20, LElbowYaw: -58,
         LElbowRoll: -86, LWristYaw: -30, LHand: 0.7}
      - {time: 0.8, HeadYaw: -14, HipRoll: -7, HipPitch: -2,
         LShoulderPitch: 30, LShoulderRoll: 16, LElbowYaw: -54, LElbowRoll: -88, LHand: 0.5}

  stop_palm:
    labels: [stop]
    description: One flat hand is thrust up and held.
    stroke: 0.35
    keys:
      - {time: 0, HeadPitch: -2, HipPitch: 3,
         RShoulderPitch: 44, RShoulderRoll: -16, RElbowYaw: 86,
         RElbowRoll: 88, RWristYaw: -70, RHand: 0.5}
      - {time: 0.38, HeadPitch: 7, HipPitch: -5,
         RShoulderPitch: -8, RShoulderRoll: -14, RElbowYaw: 88,
         RElbowRoll: 62, RWristYaw: -75, RHand: 1}
      - {time: 0.82, HeadPitch: 6, HipPitch: -4, RShoulderPitch: -6, RElbowRoll: 64}

  stop_both:
    labels: [stop]
    description: Both palms push back at whatever is coming.
    stroke: 0.32
    keys:
      - {time: 0, HeadPitch: 0, HipPitch: -3,
         LShoulderPitch: 52, LShoulderRoll: 14, LElbowYaw: -86,
         LElbowRoll: -88, LWristYaw: 70, LHand: 0.6,
         RShoulderPitch: 52, RShoulderRoll: -14, RElbowYaw: 86,
         RElbowRoll: 88, RWristYaw: -70, RHand: 0.6}
      - {time: 0.34, HeadPitch: 9, HipPitch: 9,
         LShoulderPitch: 10, LElbowYaw: -88, LElbowRoll: -66, LWristYaw: 75, LHand: 1,
         RShoulderPitch: 10, RElbowYaw: 88, RElbowRoll: 66, RWristYaw: -75, RHand: 1}
      - {time: 0.76, HeadPitch: 8, HipPitch: 8,
         LShoulderPitch: 14, LElbowRoll: -70,
         RShoulderPitch: 14, RElbowRoll: 70}

  stop_bar_the_way:
    labels: [stop]
    description: Straight arms snap out to bar the way.
    stroke: 0.48
    keys:
      - {time: 0, HeadPitch: -4, HipPitch: 2,
         LShoulderPitch: 70, LShoulderRoll: 26, LElbowYaw: -80,
         LElbowRoll: -56, LWristYaw: 0, LHand: 0.4,
         RShoulderPitch: 70, RShoulderRoll: -26, RElbowYaw: 80,
         RElbowRoll: 56, RWristYaw: 0, RHand: 0.4}
      - {time: 0.48, HeadPitch: 10, HipPitch: -7,
         LShoulderPitch: 84, LShoulderRoll: 66, LElbowYaw: -90,
         LElbowRoll: -4, LWristYaw: -85, LHand: 1,
         RShoulderPitch: 84, RShoulderRoll: -66, RElbowYaw: 90,
         RElbowRoll: 4, RWristYaw: 85, RHand: 1}
      - {time: 0.9, HeadPitch: 8, HipPitch: -6,
         LShoulderRoll: 64, LElbowRoll: -6,
         RShoulderRoll: -64, RElbowRoll: 6}

  give_both:
    labels: [give]
    description: Both hands carry a gift out from the chest, with a small bow.
    stroke: 0.36
    keys:
      - {time: 0, HeadPitch: 14, HipPitch: 1,
         LShoulderPitch: 72, LShoulderRoll: 6, LElbowYaw: -72,
         LElbowRoll: -84, LWristYaw: -85, LHand: 0.5,
         RShoulderPitch: 72, RShoulderRoll: -6, RElbowYaw: 72,
         RElbowRoll: 84, RWristYaw: 85, RHand: 0.5}
      - {time: 0.38, HeadPitch: -4, HipPitch: -12,
         LShoulderPitch: 18, LShoulderRoll: 3, LElbowYaw: -72,
         LElbowRoll: -36, LWristYaw: -100, LHand: 1,
         RShoulderPitch: 18, RShoulderRoll: -3, RElbowYaw: 72,
         RElbowRoll: 36, RWristYaw: 100, RHand: 1}
      - {time: 0.76, HeadPitch: -8, HipPitch: -11,
         LShoulderRoll: 6, LElbowYaw: -78, LElbowRoll: -32,
         RShoulderRoll: -6, RElbowYaw: 78, RElbowRoll: 32}

  give_hand_over:
    labels: [give]
    description: A closed hand travels out to the right and opens.
    stroke: 0.4
    keys:
      - {time: 0, HeadYaw: 0, HeadPitch: 12, HipRoll: 0, HipPitch: 0,
         RShoulderPitch: 68, RShoulderRoll: -10, RElbowYaw: 56,
         RElbowRoll: 84, RWristYaw: 50, RHand: 0}
      - {time: 0.42, HeadYaw: -26, HeadPitch: 0, HipRoll: -5, HipPitch: -9,
         RShoulderPitch: 16, RShoulderRoll: -34, RElbowYaw: 100,
         RElbowRoll: 22, RWristYaw: 90, RHand: 1}
      - {time: 0.8, HeadPitch: -6, HipPitch: -8, RShoulderPitch: 18, RShoulderRoll: -36}

  give_hand_over_left:
    variant_of: give_hand_over
    description: The left hand offers something, gently.
    mirror: true
    tempo: 0.85

  take_snatch:
    labels: [grab]
    description: A hand darts out, closes, and whips its prize back.
    stroke: 0.32
    keys:
      - {time: 0, HeadYaw: -14, HeadPitch: 6, HipRoll: 0, HipPitch: -4,
         RShoulderPitch: 32, RShoulderRoll: -26, RElbowYaw: 80,
         RElbowRoll: 50, RWristYaw: -60, RHand: 1}
      - {time: 0.32, HeadYaw: -18, HeadPitch: 6, HipRoll: -3, HipPitch: -13,
         RShoulderPitch: 0, RShoulderRoll: -32, RElbowRoll: 12, RWristYaw: -70, RHand: 0.7}
      - {time: 0.54,
         RShoulderPitch: 2, RShoulderRoll: -32, RElbowYaw: 80,
         RElbowRoll: 16, RWristYaw: -70, RHand: 0}
      - {time: 0.98, HeadYaw: 8, HeadPitch: 4, HipRoll: 3, HipPitch: 4,
         RShoulderPitch: 70, RShoulderRoll: -12, RElbowYaw: 64, RElbowRoll: 88, RWristYaw: 0}

  take_both:
    labels: [take]
    description: Both hands close on something and draw it to the chest.
    stroke: 0.3
    keys:
      - {time: 0, HeadPitch: 4, HipPitch: -8,
         LShoulderPitch: 22, LShoulderRoll: 24, LElbowYaw: -66,
         LElbowRoll: -34, LWristYaw: -10, LHand: 1,
         RShoulderPitch: 22, RShoulderRoll: -24, RElbowYaw: 66,
         RElbowRoll: 34, RWristYaw: 10, RHand: 1}
      - {time: 0.3, HeadPitch: 8, HipPitch: -13,
         LShoulderPitch: 10, LShoulderRoll: 2, LElbowYaw: -52,
         LElbowRoll: -34, LWristYaw: -25, LHand: 0.3,
         RShoulderPitch: 10, RShoulderRoll: -2, RElbowYaw: 52,
         RElbowRoll: 34, RWristYaw: 25, RHand: 0.3}
      - {time: 0.76, HeadPitch: 16, HipPitch: 4,
         LShoulderPitch: 66, LShoulderRoll: 6, LElbowYaw: -64,
         LElbowRoll: -88, LWristYaw: -10, LHand: 0,
         RShoulderPitch: 66, RShoulderRoll: -6, RElbowYaw: 64,
         RElbowRoll: 88, RWristYaw: 10, RHand: 0}

  take_pluck:
    labels: [pick]
    description: It reaches up, plucks something and brings it down to look.
    stroke: 0.3
    keys:
      - {time: 0, HeadYaw: 14, HeadPitch: -16, HipRoll: 0, HipPitch: 0,
         LShoulderPitch: -14, LShoulderRoll: 24, LElbowYaw: -76,
         LElbowRoll: -48, LWristYaw: 40, LHand: 1}
      - {time: 0.3, HeadYaw: 20, HeadPitch: -26, HipRoll: -5, HipPitch: -2,
         LShoulderPitch: -42, LShoulderRoll: 26, LElbowRoll: -14, LHand: 0.8}
      - {time: 0.54,
         LShoulderPitch: -40, LShoulderRoll: 26, LElbowYaw: -76,
         LElbowRoll: -18, LWristYaw: 40, LHand: 0}
      - {time: 1.04, HeadYaw: 14, HeadPitch: 10, HipRoll: 0,
         LShoulderPitch: 38, LShoulderRoll: 14, LElbowYaw: -72, LElbowRoll: -84, LWristYaw: -40}

  hide_peekaboo:
    labels: [hide]
    description: Both hands cover the face, then part for a peep.
    stroke: 0.28
    keys:
      - {time: 0, HeadPitch: 0, HipRoll: 0, HipPitch: -2,
         LShoulderPitch: 26, LShoulderRoll: 2, LElbowYaw: -87,
         LElbowRoll: -88, LWristYaw: -90, LHand: 1,
         RShoulderPitch: 26, RShoulderRoll: -2, RElbowYaw: 87,
         RElbowRoll: 88, RWristYaw: 90, RHand: 1}
      - {time: 0.28, HeadPitch: 8, HipRoll: 0, HipPitch: -9,
         LShoulderPitch: 9, LShoulderRoll: 7, LElbowYaw: -58, LElbowRoll: -80,
         RShoulderPitch: 9, RShoulderRoll: -7, RElbowYaw: 58, RElbowRoll: 80}
      - {time: 0.58, HeadPitch: 8,
         LShoulderPitch: 9, LShoulderRoll: 7, LElbowYaw: -58, LElbowRoll: -80, LWristYaw: -90,
         RShoulderPitch: 9, RShoulderRoll: -7, RElbowYaw: 58, RElbowRoll: 80, RWristYaw: 90}
      - {time: 0.9, HeadPitch: -8, HipRoll: 4, HipPitch: -8,
         LShoulderPitch: 17, LShoulderRoll: 5, LElbowYaw: -92, LElbowRoll: -93, LWristYaw: -95,
         RShoulderPitch: 17, RShoulderRoll: -5, RElbowYaw: 92, RElbowRoll: 93, RWristYaw: 95}

  hide_duck:
    labels: [hide]
    description: It ducks low with its arms over its head.
    stroke: 0.44
    keys:
      - {time: 0, HeadYaw: 0, HeadPitch: 4, HipPitch: -5,
         LShoulderPitch: -3, LShoulderRoll: 24, LElbowYaw: -85,
         LElbowRoll: -75, LWristYaw: -10, LHand: 0.8,
         RShoulderPitch: -3, RShoulderRoll: -24, RElbowYaw: 85,
         RElbowRoll: 75, RWristYaw: 10, RHand: 0.8}
      - {time: 0.46, HeadYaw: 0, HeadPitch: 22, HipPitch: -28,
         LShoulderPitch: -50, LShoulderRoll: 17, LElbowYaw: -33,
         LElbowRoll: -48, LWristYaw: 50, LHand: 0.7,
         RShoulderPitch: -50, RShoulderRoll: -17, RElbowYaw: 33,
         RElbowRoll: 48, RWristYaw: -50, RHand: 0.7}
      - {time: 0.66, HipPitch: -28,
         LShoulderPitch: -50, LShoulderRoll: 17, LElbowYaw: -33,
         LElbowRoll: -48, LWristYaw: 50, LHand: 0.7,
         RShoulderPitch: -50, RShoulderRoll: -17, RElbowYaw: 33,
         RElbowRoll: 48, RWristYaw: -50, RHand: 0.7}
      - {time: 1.04, HeadYaw: 10, HeadPitch: 6, HipPitch: -21,
         LShoulderPitch: -17, LShoulderRoll: 24, LElbowYaw: -74,
         LElbowRoll: -54, LWristYaw: -5, LHand: 0.8,
         RShoulderPitch: -17, RShoulderRoll: -24, RElbowYaw: 74,
         RElbowRoll: 54, RWristYaw: 5, RHand: 0.8}

  hide_cloak:
    labels: [hide]
    description: A forearm is drawn across the face like a cloak, and the eyes peer over it.
    stroke: 0.43
    keys:
      - {time: 0, HeadYaw: 0, HeadPitch: 0, HipRoll: 0, HipPitch: -2,
         LShoulderPitch: 83, LShoulderRoll: 14, LElbowYaw: -69, LElbowRoll: -22, LHand: 0.5,
         RShoulderPitch: 27, RShoulderRoll: -6, RElbowYaw: 88,
         RElbowRoll: 69, RWristYaw: -90, RHand: 0.6}
      - {time: 0.46, HeadYaw: -14, HeadPitch: 10, HipRoll: 9, HipPitch: -13,
         LShoulderPitch: 104, LShoulderRoll: 22, LElbowYaw: -70, LElbowRoll: -23, LHand: 0.9,
         RShoulderPitch: -19, RShoulderRoll: -3, RElbowYaw: 13, RElbowRoll: 60, RWristYaw: -75}
      - {time: 0.82, HeadYaw: 14, HeadPitch: 4,
         RShoulderPitch: -19, RShoulderRoll: -3, RElbowYaw: 13, RElbowRoll: 60, RWristYaw: -75}
      - {time: 1.24, HeadYaw: 12, HeadPitch: 0, HipRoll: 7, HipPitch: -10,
         RShoulderPitch: 21, RShoulderRoll: -5, RElbowYaw: 79, RElbowRoll: 66, RWristYaw: -80}

  hit_punch:
    labels: [hit]
    description: A straight right from a boxer's guard.
    stroke: 0.46
    keys:
      - {time: 0, HeadYaw: 0, HeadPitch: 6, HipRoll: -3, HipPitch: 1,
         LShoulderPitch: 40, LShoulderRoll: 14, LElbowYaw: -78, LElbowRoll: -88, LHand: 0,
         RShoulderPitch: 48, RShoulderRoll: -22, RElbowYaw: 78,
         RElbowRoll: 84, RWristYaw: -20, RHand: 0}
      - {time: 0.46, HeadYaw: 4, HeadPitch: 2, HipRoll: 4, HipPitch: -13,
         LShoulderPitch: 48,
         RShoulderPitch: -14, RShoulderRoll: -10, RElbowYaw: 74, RElbowRoll: 8, RWristYaw: -70}
      - {time: 0.9, HeadYaw: 0, HeadPitch: 6, HipRoll: 0, HipPitch: -5,
         LShoulderPitch: 40,
         RShoulderPitch: 34, RShoulderRoll: -18, RElbowYaw: 78, RElbowRoll: 76, RWristYaw: -20}

  hit_hammer:
    labels: [hammer]
    description: A raised fist comes down like a hammer, and bounces.
    stroke: 0.4
    keys:
      - {time: 0, HeadYaw: -6, HeadPitch: -8, HipRoll: 2, HipPitch: 4,
         RShoulderPitch: -10, RShoulderRoll: -23, RElbowYaw: 78, RElbowRoll: 83, RHand: 0}
      - {time: 0.42, HeadPitch: 18, HipRoll: -2, HipPitch: -14,
         RShoulderPitch: 52, RShoulderRoll: -10, RElbowYaw: 80, RElbowRoll: 40}
      - {time: 0.64, RShoulderPitch: 44, RElbowRoll: 56}
      - {time: 0.84, HeadPitch: 15, HipPitch: -12, RShoulderPitch: 50, RElbowRoll: 44}

  hit_swing:
    labels: [chop]
    description: Both fists swing an axe down from over the shoulder.
    stroke: 0.44
    keys:
      - {time: 0, HeadYaw: 8, HeadPitch: -6, HipRoll: 8, HipPitch: 4,
         LShoulderPitch: -21, LShoulderRoll: 15, LElbowYaw: -94,
         LElbowRoll: -39, LWristYaw: -5, LHand: 0,
         RShoulderPitch: -5, RShoulderRoll: -1, RElbowYaw: 49,
         RElbowRoll: 58, RWristYaw: 25, RHand: 0}
      - {time: 0.46, HeadYaw: -12, HeadPitch: 16, HipRoll: -7, HipPitch: -16,
         LShoulderPitch: 30, LShoulderRoll: 2, LElbowYaw: -18, LElbowRoll: -39, LWristYaw: -70,
         RShoulderPitch: 57, RShoulderRoll: -3, RElbowYaw: 65, RElbowRoll: 40, RWristYaw: 20}
      - {time: 0.8, HeadPitch: 14, HipRoll: -6, HipPitch: -14,
         LShoulderPitch: 40, LShoulderRoll: 3, LElbowYaw: -51, LElbowRoll: -53, LWristYaw: -30,
         RShoulderPitch: 62, RElbowYaw: 79, RElbowRoll: 52, RWristYaw: 10}
