# Counting, comparing and stressing a point. A list runs from the audience's left to its right.
format: 1
unit: degrees
motions:
  first_place:
    labels: [first]
    description: The right hand sets the point down, at the start of a row.
    stroke: 0.36
    keys:
      - {time: 0, HeadYaw: -10, HeadPitch: -5, HipRoll: 0, HipPitch: 0,
         RShoulderPitch: 52, RShoulderRoll: -26, RElbowYaw: 100,
         RElbowRoll: 86, RWristYaw: 0, RHand: 0.8}
      - {time: 0.36, HeadYaw: -20, HeadPitch: 8, HipRoll: -4, HipPitch: -5,
         RShoulderPitch: 56, RShoulderRoll: -32, RElbowYaw: 106,
         RElbowRoll: 48, RWristYaw: 5, RHand: 1}
      - {time: 0.8, HeadYaw: -6, HeadPitch: 0, HipRoll: -3, HipPitch: -3,
         RShoulderPitch: 57, RShoulderRoll: -31, RElbowYaw: 106,
         RElbowRoll: 53, RWristYaw: 5, RHand: 1}

  second_place:
    labels: [second]
    description: Both hands set the point down, in the middle of a row.
    stroke: 0.36
    keys:
      - {time: 0, HeadYaw: 0, HeadPitch: -5, HipRoll: 0, HipPitch: 0,
         LShoulderPitch: 54, LShoulderRoll: 10, LElbowYaw: -80,
         LElbowRoll: -86, LWristYaw: 0, LHand: 0.8,
         RShoulderPitch: 54, RShoulderRoll: -10, RElbowYaw: 80,
         RElbowRoll: 86, RWristYaw: 0, RHand: 0.8}
      - {time: 0.36, HeadYaw: 0, HeadPitch: 9, HipRoll: 0, HipPitch: -6,
         LShoulderPitch: 56, LShoulderRoll: 8, LElbowYaw: -80,
         LElbowRoll: -48, LWristYaw: -5, LHand: 1,
         RShoulderPitch: 56, RShoulderRoll: -8, RElbowYaw: 80,
         RElbowRoll: 48, RWristYaw: 5, RHand: 1}
      - {time: 0.8, HeadYaw: 0, HeadPitch: 0, HipRoll: 0, HipPitch: -4,
         LShoulderPitch: 57, LShoulderRoll: 8, LElbowYaw: -80,
         LElbowRoll: -53, LWristYaw: -5, LHand: 1,
         RShoulderPitch: 57, RShoulderRoll: -8, RElbowYaw: 80,
         RElbowRoll: 53, RWristYaw: 5, RHand: 1}

  third_place:
    variant_of: first_place
    labels: [third]
    description: The left hand sets the point down, at the end of a row.
    mirror: true

  first_count:
    labels: [first]
    description: A raised hand gives one beat.
    stroke: 0.3
    keys:
      - {time: 0, HeadYaw: 0, HeadPitch: -6, HipRoll: 0, HipPitch: 1,
         RShoulderPitch: 2, RShoulderRoll: -32, RElbowYaw: 92,
         RElbowRoll: 86, RWristYaw: -30, RHand: 0.4}
      - {time: 0.3, HeadYaw: -4, HeadPitch: 6, HipRoll: 0, HipPitch: -4,
         RShoulderPitch: 12, RShoulderRoll: -32, RElbowYaw: 92,
         RElbowRoll: 62, RWristYaw: -30, RHand: 0.5}
      - {time: 0.75, HeadYaw: -2, HeadPitch: -2, HipRoll: 0, HipPitch: -2,
         RShoulderPitch: 8, RShoulderRoll: -32, RElbowYaw: 92,
         RElbowRoll: 72, RWristYaw: -30, RHand: 0.5}

  second_count:
    labels: [second]
    description: A raised hand gives two beats.
    stroke: 0.26
    keys:
      - {time: 0, HeadYaw: 0, HeadPitch: -6, HipRoll: 0, HipPitch: 1,
         RShoulderPitch: 2, RShoulderRoll: -32, RElbowYaw: 92,
         RElbowRoll: 86, RWristYaw: -30, RHand: 0.4}
      - {time: 0.26, HeadYaw: -4, HeadPitch: 5, HipRoll: 0, HipPitch: -3,
         RShoulderPitch: 10, RShoulderRoll: -32, RElbowYaw: 92,
         RElbowRoll: 68, RWristYaw: -30, RHand: 0.5}
      - {time: 0.5, HeadYaw: -3, HeadPitch: -4,
         RShoulderPitch: 2, RShoulderRoll: -32, RElbowYaw: 92,
         RElbowRoll: 86, RWristYaw: -30, RHand: 0.4}
      - {time: 0.76, HeadYaw: -4, HeadPitch: 6, HipRoll: 0, HipPitch: -4,
         RShoulderPitch: 10, RShoulderRoll: -32, RElbowYaw: 92,
         RElbowRoll: 68, RWristYaw: -30, RHand: 0.5}
      - {time: 0.98, HeadYaw: -2, HeadPitch: 0,
         RShoulderPitch: 8, RShoulderRoll: -32, RElbowYaw: 92,
         RElbowRoll: 73, RWristYaw: -30, RHand: 0.5}

  third_count:
    labels: [third]
    description: A raised hand gives three beats.
    stroke: 0.24
    keys:
      - {time: 0, HeadYaw: 0, HeadPitch: -6, HipRoll: 0, HipPitch: 1,
         RShoulderPitch: 4, RShoulderRoll: -32, RElbowYaw: 92,
         RElbowRoll: 85, RWristYaw: -30, RHand: 0.4}
      - {time: 0.24, HeadYaw: -4, HeadPitch: 4, HipRoll: 0, HipPitch: -3,
         RShoulderPitch: 10, RShoulderRoll: -32, RElbowYaw: 92,
         RElbowRoll: 68, RWristYaw: -30, RHand: 0.5}
      - {time: 0.47, HeadYaw: -3, HeadPitch: -3,
         RShoulderPitch: 4, RShoulderRoll: -32, RElbowYaw: 92,
         RElbowRoll: 85, RWristYaw: -30, RHand: 0.4}
      - {time: 0.7, HeadYaw: -4, HeadPitch: 4,
         RShoulderPitch: 10, RShoulderRoll: -32, RElbowYaw: 92,
         RElbowRoll: 68, RWristYaw: -30, RHand: 0.5}
      - {time: 0.93, HeadYaw: -3, HeadPitch: -3,
         RShoulderPitch: 4, RShoulderRoll: -32, RElbowYaw: 92,
         RElbowRoll: 85, RWristYaw: -30, RHand: 0.4}
      - {time: 1.16, HeadYaw: -4, HeadPitch: 6, HipRoll: 0, HipPitch: -4,
         RShoulderPitch: 10, RShoulderRoll: -32, RElbowYaw: 92,
         RElbowRoll: 68, RWristYaw: -30, RHand: 0.5}

  first_step:
    labels: [first]
    description: The flat left hand marks the lowest step of three.
    stroke: 0.38
    keys:
      - {time: 0, HeadYaw: 4, HeadPitch: 0, HipRoll: 0, HipPitch: 0,
         LShoulderPitch: 70, LShoulderRoll: 14, LElbowYaw: -70,
         LElbowRoll: -74, LWristYaw: 50, LHand: 0.7}
      - {time: 0.4, HeadYaw: 18, HeadPitch: 12, HipRoll: 3, HipPitch: -3,
         LShoulderPitch: 66, LShoulderRoll: 28, LElbowYaw: -66,
         LElbowRoll: -36, LWristYaw: 70, LHand: 1}
      - {time: 0.82, HeadYaw: 6, HeadPitch: 6, HipRoll: 2, HipPitch: -2,
         LShoulderPitch: 67, LShoulderRoll: 28, LElbowYaw: -66,
         LElbowRoll: -39, LWristYaw: 70, LHand: 1}

  second_step:
    labels: [second]
    description: The flat left hand marks the middle step of three.
    stroke: 0.38
    keys:
      - {time: 0, HeadYaw: 4, HeadPitch: 0, HipRoll: 0, HipPitch: 0,
         LShoulderPitch: 40, LShoulderRoll: 14, LElbowYaw: -70,
         LElbowRoll: -74, LWristYaw: 50, LHand: 0.7}
      - {time: 0.4, HeadYaw: 18, HeadPitch: 2, HipRoll: 3, HipPitch: -3,
         LShoulderPitch: 36, LShoulderRoll: 28, LElbowYaw: -66,
         LElbowRoll: -36, LWristYaw: 70, LHand: 1}
      - {time: 0.82, HeadYaw: 6, HeadPitch: 1, HipRoll: 2, HipPitch: -2,
         LShoulderPitch: 37, LShoulderRoll: 28, LElbowYaw: -66,
         LElbowRoll: -39, LWristYaw: 70, LHand: 1}

  third_step:
    labels: [third]
    description: The flat left hand marks the top step of three.
    stroke: 0.38
    keys:
      - {time: 0, HeadYaw: 4, HeadPitch: 0, HipRoll: 0, HipPitch: 0,
         LShoulderPitch: 8, LShoulderRoll: 14, LElbowYaw: -70,
         LElbowRoll: -74, LWristYaw: 50, LHand: 0.7}
      - {time: 0.4, HeadYaw: 18, HeadPitch: -10, HipRoll: 3, HipPitch: -3,
         LShoulderPitch: 4, LShoulderRoll: 28, LElbowYaw: -66,
         LElbowRoll: -36, LWristYaw: 70, LHand: 1}
      - {time: 0.82, HeadYaw: 6, HeadPitch: -5, HipRoll: 2, HipPitch: -2,
         LShoulderPitch: 5, LShoulderRoll: 28, LElbowYaw: -66,
         LElbowRoll: -39, LWristYaw: 70, LHand: 1}

  more_rise:
    labels: [more]
    description: The right palm lifts the level.
    stroke: 0.5
    keys:
      - {time: 0, HeadYaw: -8, HeadPitch: 10, HipRoll: 0, HipPitch: -4,
         RShoulderPitch: 68, RShoulderRoll: -20, RElbowYaw: 96,
         RElbowRoll: 36, RWristYaw: 85, RHand: 0.9}
      - {time: 0.52, HeadYaw: -12, HeadPitch: -12, HipRoll: 3, HipPitch: 3,
         RShoulderPitch: 10, RShoulderRoll: -26, RElbowYaw: 98,
         RElbowRoll: 48, RWristYaw: 85, RHand: 1}
      - {time: 0.9, HeadYaw: -4, HeadPitch: -8, HipRoll: 2, HipPitch: 2,
         RShoulderPitch: 7, RShoulderRoll: -26, RElbowYaw: 98,
         RElbowRoll: 48, RWristYaw: 85, RHand: 1}

  more_apart:
    labels: [more]
    description: The hands move apart, and then further.
    stroke: 0.34
    keys:
      - {time: 0, HeadYaw: 0, HeadPitch: 7, HipRoll: 0, HipPitch: -4,
         LShoulderPitch: 62, LShoulderRoll: 8, LElbowYaw: -72,
         LElbowRoll: -68, LWristYaw: -10, LHand: 0.9,
         RShoulderPitch: 62, RShoulderRoll: -8, RElbowYaw: 72,
         RElbowRoll: 68, RWristYaw: 10, RHand: 0.9}
      - {time: 0.36, HeadYaw: 0, HeadPitch: -1, HipRoll: 0, HipPitch: -1,
         LShoulderPitch: 58, LShoulderRoll: 24, LElbowYaw: -94,
         LElbowRoll: -62, LWristYaw: -10, LHand: 1,
         RShoulderPitch: 58, RShoulderRoll: -24, RElbowYaw: 94,
         RElbowRoll: 62, RWristYaw: 10, RHand: 1}
      - {time: 0.54,
         LShoulderPitch: 59, LShoulderRoll: 23, LElbowYaw: -92,
         LElbowRoll: -63, LWristYaw: -10, LHand: 1,
         RShoulderPitch: 59, RShoulderRoll: -23, RElbowYaw: 92,
         RElbowRoll: 63, RWristYaw: 10, RHand: 1}
      - {time: 0.92, HeadYaw: 0, HeadPitch: -8, HipRoll: 0, HipPitch: 3,
         LShoulderPitch: 52, LShoulderRoll: 42, LElbowYaw: -108,
         LElbowRoll: -50, LWristYaw: -10, LHand: 1,
         RShoulderPitch: 52, RShoulderRoll: -42, RElbowYaw: 108,
         RElbowRoll: 50, RWristYaw: 10, RHand: 1}

  more_heap:
    labels: [more]
    description: The left hand heaps one layer on another.
    stroke: 0.34
    keys:
      - {time: 0, HeadYaw: 10, HeadPitch: 10, HipRoll: 0, HipPitch: -4,
         LShoulderPitch: 58, LShoulderRoll: 18, LElbowYaw: -56,
         LElbowRoll: -52, LWristYaw: 55, LHand: 0.9}
      - {time: 0.34, HeadYaw: 12, HeadPitch: 0, HipRoll: -1, HipPitch: -1,
         LShoulderPitch: 24, LShoulderRoll: 20, LElbowYaw: -52,
         LElbowRoll: -60, LWristYaw: 50, LHand: 1}
      - {time: 0.58,
         LShoulderPitch: 31, LShoulderRoll: 20, LElbowYaw: -52,
         LElbowRoll: -54, LWristYaw: 50, LHand: 1}
      - {time: 0.96, HeadYaw: 14, HeadPitch: -13, HipRoll: -3, HipPitch: 3,
         LShoulderPitch: -8, LShoulderRoll: 26, LElbowYaw: -48,
         LElbowRoll: -56, LWristYaw: 45, LHand: 1}

  less_lower:
    labels: [less]
    description: The right palm presses the level down.
    stroke: 0.5
    keys:
      - {time: 0, HeadYaw: -10, HeadPitch: -7, HipRoll: 0, HipPitch: 2,
         RShoulderPitch: 16, RShoulderRoll: -24, RElbowYaw: 66,
         RElbowRoll: 50, RWristYaw: -65, RHand: 1}
      - {time: 0.52, HeadYaw: -14, HeadPitch: 14, HipRoll: -4, HipPitch: -7,
         RShoulderPitch: 62, RShoulderRoll: -24, RElbowYaw: 72,
         RElbowRoll: 34, RWristYaw: -72, RHand: 1}
      - {time: 0.9, HeadYaw: -5, HeadPitch: 6, HipRoll: -3, HipPitch: -6,
         RShoulderPitch: 65, RShoulderRoll: -24, RElbowYaw: 72,
         RElbowRoll: 32, RWristYaw: -72, RHand: 1}

  less_together:
    labels: [less]
    description: The hands close in until little is left between them.
    stroke: 0.5
    keys:
      - {time: 0, HeadYaw: 0, HeadPitch: -4, HipRoll: 0, HipPitch: 1,
         LShoulderPitch: 56, LShoulderRoll: 36, LElbowYaw: -104,
         LElbowRoll: -56, LWristYaw: -10, LHand: 1,
         RShoulderPitch: 56, RShoulderRoll: -36, RElbowYaw: 104,
         RElbowRoll: 56, RWristYaw: 10, RHand: 1}
      - {time: 0.52, HeadYaw: 0, HeadPitch: 12, HipRoll: 0, HipPitch: -7,
         LShoulderPitch: 58, LShoulderRoll: 10, LElbowYaw: -68,
         LElbowRoll: -68, LWristYaw: -15, LHand: 0.9,
         RShoulderPitch: 58, RShoulderRoll: -10, RElbowYaw: 68,
         RElbowRoll: 68, RWristYaw: 15, RHand: 0.9}
      - {time: 0.9, HeadYaw: 0, HeadPitch: 4, HipRoll: 0, HipPitch: -6,
         LShoulderPitch: 59, LShoulderRoll: 10, LElbowYaw: -66,
         LElbowRoll: -69, LWristYaw: -15, LHand: 0.9,
         RShoulderPitch: 59, RShoulderRoll: -10, RElbowYaw: 66,
         RElbowRoll: 69, RWristYaw: 15, RHand: 0.9}

  less_pinch:
    labels: [less]
    description: The left hand narrows to a pinch, under a close look.
    stroke: 0.42
    keys:
      - {time: 0, HeadYaw: 6, HeadPitch: -3, HipRoll: 0, HipPitch: 0,
         LShoulderPitch: 30, LShoulderRoll: 30, LElbowYaw: -94,
         LElbowRoll: -66, LWristYaw: 10, LHand: 1}
      - {time: 0.44, HeadYaw: 18, HeadPitch: 8, HipRoll: 4, HipPitch: -8,
         LShoulderPitch: 36, LShoulderRoll: 16, LElbowYaw: -76,
         LElbowRoll: -88, LWristYaw: 10, LHand: 0.2}
      - {time: 0.88, HeadYaw: 6, HeadPitch: 3, HipRoll: 3, HipPitch: -7,
         LShoulderPitch: 39, LShoulderRoll: 16, LElbowYaw: -76,
         LElbowRoll: -87, LWristYaw: 10, LHand: 0.15}

  one_hand_palm:
    labels: [on_the_one_hand]
    description: The right palm turns up to hold one side of the matter.
    stroke: 0.4
    keys:
      - {time: 0, HeadYaw: -4, HeadPitch: 0, HipRoll: 0, HipPitch: 0,
         RShoulderPitch: 74, RShoulderRoll: -12, RElbowYaw: 78,
         RElbowRoll: 66, RWristYaw: 0, RHand: 0.5}
      - {time: 0.42, HeadYaw: -26, HeadPitch: 10, HipRoll: -5, HipPitch: -2,
         RShoulderPitch: 66, RShoulderRoll: -28, RElbowYaw: 116,
         RElbowRoll: 68, RWristYaw: 90, RHand: 1}
      - {time: 0.92, HeadYaw: -8, HeadPitch: 0, HipRoll: -4, HipPitch: -1,
         RShoulderPitch: 68, RShoulderRoll: -28, RElbowYaw: 116,
         RElbowRoll: 66, RWristYaw: 90, RHand: 1}

  one_hand_weigh:
    labels: [on_the_one_hand]
    description: The right hand lifts one side of the matter, and feels its weight.
    stroke: 0.36
    keys:
      - {time: 0, HeadYaw: -10, HeadPitch: 4, HipRoll: 0, HipPitch: 0,
         LShoulderPitch: 100, LShoulderRoll: 46, LElbowYaw: -24,
         LElbowRoll: -82, LWristYaw: 0, LHand: 0,
         RShoulderPitch: 52, RShoulderRoll: -32, RElbowYaw: 108,
         RElbowRoll: 56, RWristYaw: 70, RHand: 0.8}
      - {time: 0.38, HeadYaw: -28, HeadPitch: -2, HipRoll: 4, HipPitch: 2,
         RShoulderPitch: 28, RShoulderRoll: -40, RElbowYaw: 112,
         RElbowRoll: 72, RWristYaw: 85, RHand: 0.9}
      - {time: 0.68,
         RShoulderPitch: 40, RShoulderRoll: -40, RElbowYaw: 112,
         RElbowRoll: 60, RWristYaw: 85, RHand: 0.8}
      - {time: 0.98, HeadYaw: -12, HeadPitch: -3, HipRoll: 3, HipPitch: 1,
         RShoulderPitch: 31, RShoulderRoll: -40, RElbowYaw: 112,
         RElbowRoll: 70, RWristYaw: 85, RHand: 0.9}

  one_hand_box:
    labels: [on_the_one_hand]
    description: Both hands set one side of the matter down to its right.
    stroke: 0.42
    keys:
      - {time: 0, HeadYaw: -4, HeadPitch: -4, HipRoll: 0, HipPitch: 0,
         LShoulderPitch: 56, LShoulderRoll: 14, LElbowYaw: -82,
         LElbowRoll: -82, LWristYaw: 0, LHand: 0.8,
         RShoulderPitch: 56, RShoulderRoll: -14, RElbowYaw: 82,
         RElbowRoll: 82, RWristYaw: 0, RHand: 0.8}
      - {time: 0.44, HeadYaw: -24, HeadPitch: 11, HipRoll: -7, HipPitch: -6,
         LShoulderPitch: 52, LShoulderRoll: 0, LElbowYaw: -54,
         LElbowRoll: -56, LWristYaw: -25, LHand: 1,
         RShoulderPitch: 60, RShoulderRoll: -34, RElbowYaw: 108,
         RElbowRoll: 50, RWristYaw: 5, RHand: 1}
      - {time: 0.9, HeadYaw: -8, HeadPitch: 2, HipRoll: -6, HipPitch: -4,
         LShoulderPitch: 54, LShoulderRoll: 1, LElbowYaw: -57,
         LElbowRoll: -58, LWristYaw: -25, LHand: 1,
         RShoulderPitch: 61, RShoulderRoll: -33, RElbowYaw: 108,
         RElbowRoll: 53, RWristYaw: 5, RHand: 1}

  other_hand_palm:
    variant_of: one_hand_palm
    labels: [on_the_other_hand]
    description: The left palm turns up to hold the other side.
    mirror: true

  other_hand_weigh:
    variant_of: one_hand_weigh
    labels: [on_the_other_hand]
    description: The left hand lifts the other side, and feels its weight.
    mirror: true

  other_hand_box:
    variant_of: one_hand_box
    labels: [on_the_other_hand]
    description: Both hands set the other side down to its left.
    mirror: true

  important_raise:
    labels: [important]
    description: A hand shoots up beside the head and stays there.
    stroke: 0.38
    keys:
      - {time: 0, HeadYaw: 0, HeadPitch: 4, HipRoll: 0, HipPitch: -1,
         RShoulderPitch: 44, RShoulderRoll: -20, RElbowYaw: 86,
         RElbowRoll: 78, RWristYaw: -10, RHand: 0.3}
      - {time: 0.4, HeadYaw: -4, HeadPitch: -9, HipRoll: 3, HipPitch: 3,
         RShoulderPitch: -10, RShoulderRoll: -30, RElbowYaw: 88,
         RElbowRoll: 80, RWristYaw: -20, RHand: 0.55}
      - {time: 0.95, HeadYaw: 0, HeadPitch: 6, HipRoll: 2, HipPitch: -5,
         RShoulderPitch: -4, RShoulderRoll: -29, RElbowYaw: 88,
         RElbowRoll: 78, RWristYaw: -20, RHand: 0.55}

  important_chop:
    labels: [important]
    description: Both hands come down firmly, with a nod.
    stroke: 0.36
    keys:
      - {time: 0, HeadYaw: 0, HeadPitch: -9, HipRoll: 0, HipPitch: 3,
         LShoulderPitch: 30, LShoulderRoll: 18, LElbowYaw: -86,
         LElbowRoll: -86, LWristYaw: 0, LHand: 0.9,
         RShoulderPitch: 30, RShoulderRoll: -18, RElbowYaw: 86,
         RElbowRoll: 86, RWristYaw: 0, RHand: 0.9}
      - {time: 0.38, HeadYaw: 0, HeadPitch: 11, HipRoll: 0, HipPitch: -10,
         LShoulderPitch: 54, LShoulderRoll: 16, LElbowYaw: -86,
         LElbowRoll: -50, LWristYaw: 0, LHand: 1,
         RShoulderPitch: 54, RShoulderRoll: -16, RElbowYaw: 86,
         RElbowRoll: 50, RWristYaw: 0, RHand: 1}
      - {time: 0.85, HeadYaw: 0, HeadPitch: 0, HipRoll: 0, HipPitch: -7,
         LShoulderPitch: 54, LShoulderRoll: 16, LElbowYaw: -86,
         LElbowRoll: -55, LWristYaw: 0, LHand: 1,
         RShoulderPitch: 54, RShoulderRoll: -16, RElbowYaw: 86,
         RElbowRoll: 55, RWristYaw: 0, RHand: 1}

  important_fist:
    labels: [important]
    description: The left fist drives the point home, twice.
    stroke: 0.3
    keys:
      - {time: 0, HeadYaw: 0, HeadPitch: -6, HipRoll: 0, HipPitch: 1,
         LShoulderPitch: 42, LShoulderRoll: 14, LElbowYaw: -80,
         LElbowRoll: -88, LWristYaw: 0, LHand: 0.1}
      - {time: 0.3, HeadYaw: 3, HeadPitch: 8, HipRoll: 1, HipPitch: -6,
         LShoulderPitch: 54, LShoulderRoll: 14, LElbowYaw: -80,
         LElbowRoll: -60, LWristYaw: 0, LHand: 0}
      - {time: 0.56, HeadYaw: 2, HeadPitch: -3,
         LShoulderPitch: 46, LShoulderRoll: 14, LElbowYaw: -80,
         LElbowRoll: -82, LWristYaw: 0, LHand: 0}
      - {time: 0.84, HeadYaw: 3, HeadPitch: 9, HipRoll: 1, HipPitch: -8,
         LShoulderPitch: 55, LShoulderRoll: 14, LElbowYaw: -80,
         LElbowRoll: -58, LWristYaw: 0, LHand: 0}
