# Eating, drinking and sleeping.
format: 1
unit: degrees
motions:
  eat_bite:
    labels: [eat]
    description: A hand brings food to the mouth, and the head chews.
    stroke: 0.34
    keys:
      - {time: 0, HeadYaw: -6, HeadPitch: 12, HipPitch: -4,
         RShoulderPitch: 35, RShoulderRoll: -3, RElbowYaw: 66,
         RElbowRoll: 52, RWristYaw: 100, RHand: 0.5}
      - {time: 0.36, HeadYaw: -4, HeadPitch: -2, HipPitch: -5,
         RShoulderPitch: 2, RShoulderRoll: -4, RElbowYaw: 42,
         RElbowRoll: 74, RWristYaw: 85, RHand: 0.2}
      - {time: 0.56, HeadYaw: -2, HeadPitch: 8}
      - {time: 0.74, HeadYaw: 0, HeadPitch: -3,
         RShoulderPitch: 22, RShoulderRoll: -5, RElbowYaw: 63, RElbowRoll: 68, RWristYaw: 80}
      - {time: 0.92, HeadPitch: 7, HipPitch: -1}

  eat_nibble:
    labels: [eat]
    description: It nibbles at something held in both paws.
    stroke: 0.3
    keys:
      - {time: 0, HeadYaw: 0, HeadPitch: 2, HipPitch: -2,
         LShoulderPitch: 36, LShoulderRoll: 24, LElbowYaw: -47,
         LElbowRoll: -89, LWristYaw: -5, LHand: 0.4,
         RShoulderPitch: 36, RShoulderRoll: -24, RElbowYaw: 47,
         RElbowRoll: 89, RWristYaw: 5, RHand: 0.4}
      - {time: 0.3, HeadYaw: 6, HeadPitch: 16, HipPitch: -8,
         LShoulderPitch: 5, LElbowYaw: -30, LElbowRoll: -88, LHand: 0.3,
         RShoulderPitch: 5, RElbowYaw: 30, RElbowRoll: 88, RHand: 0.3}
      - {time: 0.48, HeadYaw: 2, HeadPitch: 4}
      - {time: 0.66, HeadYaw: -6, HeadPitch: 16,
         LShoulderPitch: 5, LElbowYaw: -30, LElbowRoll: -88, LHand: 0.3,
         RShoulderPitch: 5, RElbowYaw: 30, RElbowRoll: 88, RHand: 0.3}
      - {time: 0.96, HeadYaw: 0, HeadPitch: 0, HipPitch: -3,
         LShoulderPitch: 36, LElbowYaw: -47, LElbowRoll: -89, LHand: 0.4,
         RShoulderPitch: 36, RElbowYaw: 47, RElbowRoll: 89, RHand: 0.4}

  eat_spoon:
    labels: [eat]
    description: It spoons from a bowl held in the other hand.
    stroke: 0.36
    keys:
      - {time: 0, HeadYaw: 4, HeadPitch: 18, HipPitch: -7,
         LShoulderPitch: 67, LShoulderRoll: 3, LElbowYaw: -68,
         LElbowRoll: -75, LWristYaw: -100, LHand: 0.8,
         RShoulderPitch: 45, RShoulderRoll: -1, RElbowYaw: 67,
         RElbowRoll: 79, RWristYaw: -30, RHand: 0}
      - {time: 0.38, HeadYaw: -2, HeadPitch: -2, HipPitch: -4,
         RShoulderPitch: -6, RShoulderRoll: -17, RElbowYaw: 24, RElbowRoll: 88, RWristYaw: 10}
      - {time: 0.76, HeadYaw: 4, HeadPitch: 16, HipPitch: -7,
         RShoulderPitch: 45, RShoulderRoll: -1, RElbowYaw: 67, RElbowRoll: 79, RWristYaw: -30}
      - {time: 1.1, HeadYaw: -2, HeadPitch: 0, HipPitch: -4,
         RShoulderPitch: 24, RShoulderRoll: -10, RElbowYaw: 61, RElbowRoll: 90, RWristYaw: 10}

  drink_cup:
    labels: [drink]
    description: A cup is raised and tipped, and the head goes back.
    stroke: 0.36
    keys:
      - {time: 0, HeadPitch: 6, HipPitch: -2,
         RShoulderPitch: 44, RShoulderRoll: -9, RElbowYaw: 65,
         RElbowRoll: 80, RWristYaw: 0, RHand: 0.3}
      - {time: 0.38, HeadPitch: -18, HipPitch: 3,
         RShoulderPitch: -7, RShoulderRoll: -9, RElbowYaw: 35, RElbowRoll: 77, RWristYaw: 0}
      - {time: 0.7, HeadPitch: -30, HipPitch: 7,
         RShoulderPitch: -19, RShoulderRoll: -2, RElbowYaw: 45, RElbowRoll: 66, RWristYaw: -25}
      - {time: 1.04, HeadPitch: -10, HipPitch: 2,
         RShoulderPitch: 19, RShoulderRoll: -9, RElbowYaw: 69, RElbowRoll: 81, RWristYaw: 0}

  drink_bowl:
    labels: [drink]
    description: It scoops water in both hands and tips it up to its mouth.
    stroke: 0.44
    keys:
      - {time: 0, HeadPitch: 16, HipPitch: -15,
         LShoulderPitch: 46, LShoulderRoll: 3, LElbowYaw: -63,
         LElbowRoll: -45, LWristYaw: -95, LHand: 0.7,
         RShoulderPitch: 46, RShoulderRoll: -3, RElbowYaw: 63,
         RElbowRoll: 45, RWristYaw: 95, RHand: 0.7}
      - {time: 0.46, HeadPitch: -8, HipPitch: -2,
         LShoulderPitch: 21, LShoulderRoll: 2, LElbowYaw: -58, LElbowRoll: -87, LHand: 0.6,
         RShoulderPitch: 21, RShoulderRoll: -2, RElbowYaw: 58, RElbowRoll: 87, RHand: 0.6}
      - {time: 0.74, HeadPitch: -24, HipPitch: 4,
         LShoulderPitch: 7, LShoulderRoll: 2, LElbowYaw: -60,
         LElbowRoll: -85, LWristYaw: -95, LHand: 0.6,
         RShoulderPitch: 7, RShoulderRoll: -2, RElbowYaw: 60,
         RElbowRoll: 85, RWristYaw: 95, RHand: 0.6}
      - {time: 1, HeadPitch: -12, HipPitch: 2,
         LShoulderPitch: 25, LShoulderRoll: 5, LElbowYaw: -73,
         LElbowRoll: -77, LWristYaw: -90, LHand: 0.7,
         RShoulderPitch: 25, RShoulderRoll: -5, RElbowYaw: 73,
         RElbowRoll: 77, RWristYaw: 90, RHand: 0.7}

  drink_toast:
    labels: [drink]
    description: It lifts a glass to the room, then takes a sip.
    stroke: 0.34
    keys:
      - {time: 0, HeadYaw: 8, HeadPitch: 0, HipRoll: 0, HipPitch: 0,
         LShoulderPitch: 44, LShoulderRoll: 18, LElbowYaw: -84,
         LElbowRoll: -72, LWristYaw: 0, LHand: 0.3,
         RShoulderPitch: 100, RShoulderRoll: -46, RElbowYaw: 24, RElbowRoll: 82, RHand: 0}
      - {time: 0.36, HeadYaw: 16, HeadPitch: -12, HipRoll: 3, HipPitch: -2,
         LShoulderPitch: -1, LShoulderRoll: 26, LElbowYaw: -89, LElbowRoll: -46}
      - {time: 0.8, HeadYaw: 2, HeadPitch: -18, HipRoll: 0, HipPitch: 4,
         LShoulderPitch: -2, LShoulderRoll: 14, LElbowYaw: -36, LElbowRoll: -89, LWristYaw: 0}
      - {time: 1.08, HeadPitch: -8, HipPitch: 2,
         LShoulderPitch: 26, LElbowYaw: -61, LElbowRoll: -90, LWristYaw: -5}

  sleep_pillow:
    labels: [sleep]
    description: The cheek sinks onto a pillow of two hands.
    stroke: 0.42
    keys:
      - {time: 0, HeadYaw: 6, HeadPitch: 4, HipRoll: 5, HipPitch: -2,
         LShoulderPitch: 32, LShoulderRoll: 14, LElbowYaw: -82,
         LElbowRoll: -73, LWristYaw: -10, LHand: 1,
         RShoulderPitch: 36, RShoulderRoll: -5, RElbowYaw: 59,
         RElbowRoll: 62, RWristYaw: 20, RHand: 1}
      - {time: 0.44, HeadYaw: -8, HeadPitch: 22, HipRoll: 19, HipPitch: -5,
         LShoulderPitch: 12, LShoulderRoll: 11, LElbowYaw: -72, LElbowRoll: -83, LWristYaw: -20,
         RShoulderPitch: 1, RShoulderRoll: -1, RElbowYaw: 26, RElbowRoll: 57, RWristYaw: 40}
      - {time: 0.8, HeadYaw: -10, HeadPitch: 27, HipRoll: 21, HipPitch: -7,
         LShoulderPitch: 12, LShoulderRoll: 11, LElbowYaw: -72, LElbowRoll: -83,
         RShoulderPitch: 1, RShoulderRoll: -1, RElbowYaw: 26, RElbowRoll: 57, RWristYaw: 40}
      - {time: 1.12, HeadPitch: 26, HipRoll: 19, HipPitch: -6,
         LShoulderPitch: 30, LShoulderRoll: 22, LElbowYaw: -73, LElbowRoll: -86,
         RShoulderPitch: 35, RShoulderRoll: -5, RElbowYaw: 53, RElbowRoll: 70, RWristYaw: 30}

  sleep_nod_off:
    labels: [sleep]
    description: The head droops, jerks up, and droops for good.
    stroke: 0.42
    keys:
      - {time: 0, HeadYaw: 0, HeadPitch: 4, HipRoll: 0, HipPitch: -1,
         LShoulderPitch: 80, LShoulderRoll: 6, LElbowYaw: -50, LElbowRoll: -10, LHand: 0.3,
         RShoulderPitch: 80, RShoulderRoll: -6, RElbowYaw: 50, RElbowRoll: 10, RHand: 0.3}
      - {time: 0.44, HeadYaw: 10, HeadPitch: 27, HipRoll: 6, HipPitch: -9}
      - {time: 0.7, HeadYaw: 4, HeadPitch: 6, HipRoll: 3, HipPitch: -4}
      - {time: 1.25, HeadYaw: 14, HeadPitch: 29, HipRoll: 10, HipPitch: -13,
         LShoulderPitch: 74, LShoulderRoll: 12, LHand: 0.2,
         RShoulderPitch: 74, RShoulderRoll: -12, RHand: 0.2}

  sleep_yawn:
    labels: [tired]
    description: It stretches one arm and pats a yawn with the other hand.
    stroke: 0.38
    keys:
      - {time: 0, HeadPitch: -4, HipRoll: 0, HipPitch: -1,
         LShoulderPitch: 0, LShoulderRoll: 44, LElbowYaw: -76,
         LElbowRoll: -88, LWristYaw: 0, LHand: 0,
         RShoulderPitch: 34, RShoulderRoll: -3, RElbowYaw: 77,
         RElbowRoll: 92, RWristYaw: 85, RHand: 0.9}
      - {time: 0.42, HeadPitch: -26, HipRoll: -6, HipPitch: 6,
         LShoulderPitch: -56, LShoulderRoll: 44, LElbowYaw: -46,
         LElbowRoll: -28, LWristYaw: 20, LHand: 0,
         RShoulderPitch: 9, RShoulderRoll: -2, RElbowYaw: 56, RElbowRoll: 91}
      - {time: 0.72, HeadPitch: -28,
         LShoulderPitch: -60, LShoulderRoll: 48, LElbowYaw: -46, LElbowRoll: -16, LHand: 0.2,
         RShoulderPitch: 9, RShoulderRoll: -2, RElbowYaw: 56,
         RElbowRoll: 91, RWristYaw: 85, RHand: 0.9}
      - {time: 1.12, HeadPitch: 6, HipRoll: -2, HipPitch: -2,
         LShoulderPitch: -10, LShoulderRoll: 54, LElbowYaw: -66, LElbowRoll: -50, LHand: 0.4,
         RShoulderPitch: 40, RShoulderRoll: -3, RElbowYaw: 77,
         RElbowRoll: 89, RWristYaw: 80, RHand: 0.7}
