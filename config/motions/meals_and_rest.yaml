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
         RShoulderPitch: 44, RShoulderRoll: -8, RElbowYaw: 57,
         RElbowRoll: 74, RWristYaw: 100, RHand: 0.5}
      - {time: 0.36, HeadYaw: -4, HeadPitch: -2, HipPitch: -5,
         RShoulderPitch: -5, RElbowYaw: 30, RElbowRoll: 88, RWristYaw: 100, RHand: 0.2}
      - {time: 0.56, HeadYaw: -2, HeadPitch: 8}
      - {time: 0.74, HeadYaw: 0, HeadPitch: -3,
         RShoulderPitch: 29, RElbowYaw: 57, RElbowRoll: 89, RWristYaw: 80}
      - {time: 0.92, HeadPitch: 7, HipPitch: -1}

  eat_nibble:
    labels: [eat]
    description: It nibbles at something held in both paws.
    stroke: 0.26
    keys:
      - {time: 0, HeadYaw: 0, HeadPitch: 2, HipPitch: -2,
         LShoulderPitch: 42, LShoulderRoll: 8, LElbowYaw: -61,
         LElbowRoll: -87, LWristYaw: -10, LHand: 0.4,
         RShoulderPitch: 42, RShoulderRoll: -8, RElbowYaw: 61,
         RElbowRoll: 87, RWristYaw: 10, RHand: 0.4}
      - {time: 0.26, HeadYaw: 6, HeadPitch: 16, HipPitch: -8,
         LShoulderPitch: 18, LElbowYaw: -44, LElbowRoll: -90, LHand: 0.3,
         RShoulderPitch: 18, RElbowYaw: 44, RElbowRoll: 90, RHand: 0.3}
      - {time: 0.44, HeadYaw: 2, HeadPitch: 4}
      - {time: 0.62, HeadYaw: -6, HeadPitch: 16,
         LShoulderPitch: 18, LElbowYaw: -44, LElbowRoll: -90, LHand: 0.3,
         RShoulderPitch: 18, RElbowYaw: 44, RElbowRoll: 90, RHand: 0.3}
      - {time: 0.88, HeadYaw: 0, HeadPitch: 0, HipPitch: -3,
         LShoulderPitch: 42, LElbowYaw: -61, LElbowRoll: -87, LHand: 0.4,
         RShoulderPitch: 42, RElbowYaw: 61, RElbowRoll: 87, RHand: 0.4}

  eat_spoon:
    labels: [eat]
    description: It spoons from a bowl held in the other hand.
    stroke: 0.34
    keys:
      - {time: 0, HeadYaw: 4, HeadPitch: 18, HipPitch: -7,
         LShoulderPitch: 60, LShoulderRoll: 8, LElbowYaw: -52,
         LElbowRoll: -72, LWristYaw: -100, LHand: 0.8,
         RShoulderPitch: 35, RShoulderRoll: -8, RElbowYaw: 48,
         RElbowRoll: 72, RWristYaw: -30, RHand: 0}
      - {time: 0.36, HeadYaw: -2, HeadPitch: -2, HipPitch: -4,
         RShoulderPitch: -5, RElbowYaw: 30, RElbowRoll: 88, RWristYaw: 10}
      - {time: 0.72, HeadYaw: 4, HeadPitch: 16, HipPitch: -7,
         RShoulderPitch: 35, RElbowYaw: 48, RElbowRoll: 72, RWristYaw: -30}
      - {time: 1.06, HeadYaw: -2, HeadPitch: 0, HipPitch: -4,
         RShoulderPitch: 19, RElbowYaw: 53, RElbowRoll: 88, RWristYaw: 10}

  drink_cup:
    labels: [drink]
    description: A cup is raised and tipped, and the head goes back.
    stroke: 0.38
    keys:
      - {time: 0, HeadPitch: 6, HipPitch: -2,
         RShoulderPitch: 47, RShoulderRoll: -8, RElbowYaw: 61,
         RElbowRoll: 86, RWristYaw: 10, RHand: 0.3}
      - {time: 0.4, HeadPitch: -18, HipPitch: 3,
         RShoulderPitch: -20, RShoulderRoll: -8, RElbowYaw: 27, RElbowRoll: 81, RWristYaw: 30}
      - {time: 0.76, HeadPitch: -30, HipPitch: 7,
         RShoulderPitch: -42, RShoulderRoll: -7, RElbowYaw: 19, RElbowRoll: 66, RWristYaw: -15}
      - {time: 1.18, HeadPitch: -10, HipPitch: 2,
         RShoulderPitch: 20, RShoulderRoll: -8, RElbowYaw: 65, RElbowRoll: 86, RWristYaw: 10}

  drink_bowl:
    labels: [drink]
    description: It scoops water in both hands and tips it up to its mouth.
    stroke: 0.44
    keys:
      - {time: 0, HeadPitch: 16, HipPitch: -15,
         LShoulderPitch: 30, LShoulderRoll: 7, LElbowYaw: -18,
         LElbowRoll: -45, LWristYaw: -100, LHand: 0.7,
         RShoulderPitch: 30, RShoulderRoll: -7, RElbowYaw: 18,
         RElbowRoll: 45, RWristYaw: 100, RHand: 0.7}
      - {time: 0.46, HeadPitch: -8, HipPitch: -2,
         LShoulderPitch: 6, LShoulderRoll: 8, LElbowYaw: -41,
         LElbowRoll: -86, LWristYaw: -100, LHand: 0.6,
         RShoulderPitch: 6, RShoulderRoll: -8, RElbowYaw: 41,
         RElbowRoll: 86, RWristYaw: 100, RHand: 0.6}
      - {time: 1.34, HeadPitch: -22, HipPitch: 4,
         LShoulderPitch: -11, LElbowYaw: -38, LElbowRoll: -78, LWristYaw: 100, LHand: 0.6,
         RShoulderPitch: -11, RElbowYaw: 38, RElbowRoll: 78, RWristYaw: -100, RHand: 0.6}
      - {time: 2.2, HeadPitch: -12, HipPitch: 2,
         LShoulderPitch: 22, LElbowYaw: -64, LElbowRoll: -83, LWristYaw: -100, LHand: 0.7,
         RShoulderPitch: 22, RElbowYaw: 64, RElbowRoll: 83, RWristYaw: 100, RHand: 0.7}

  drink_toast:
    labels: [drink]
    description: It lifts a glass to the room, then takes a sip.
    stroke: 0.32
    keys:
      - {time: 0, HeadYaw: 8, HeadPitch: 0, HipRoll: 0, HipPitch: 0,
         LShoulderPitch: 44, LShoulderRoll: 16, LElbowYaw: -86,
         LElbowRoll: -72, LWristYaw: 0, LHand: 0.3,
         RShoulderPitch: 100, RShoulderRoll: -40, RElbowYaw: 12, RElbowRoll: 86, RHand: 0}
      - {time: 0.34, HeadYaw: 16, HeadPitch: -12, HipRoll: 3, HipPitch: -2,
         LShoulderPitch: -2, LShoulderRoll: 26, LElbowYaw: -88, LElbowRoll: -44, LWristYaw: 0}
      - {time: 0.78, HeadYaw: 2, HeadPitch: -18, HipRoll: 0, HipPitch: 4,
         LShoulderPitch: -10, LShoulderRoll: 8, LElbowYaw: -33, LElbowRoll: -86, LWristYaw: -20}
      - {time: 1.1, HeadPitch: -8, HipPitch: 2,
         LShoulderPitch: 25, LElbowYaw: -61, LElbowRoll: -88, LWristYaw: -10}

  sleep_pillow:
    labels: [sleep]
    description: The cheek settles on a pillow of two hands.
    stroke: 0.5
    keys:
      - {time: 0, HeadYaw: 6, HeadPitch: 4, HipRoll: 3, HipPitch: -2,
         LShoulderPitch: 47, LShoulderRoll: 8, LElbowYaw: -96,
         LElbowRoll: -107, LWristYaw: -10, LHand: 1,
         RShoulderPitch: 29, RShoulderRoll: -8, RElbowYaw: 45,
         RElbowRoll: 77, RWristYaw: 25, RHand: 1}
      - {time: 0.52, HeadYaw: -10, HeadPitch: 16, HipRoll: 15, HipPitch: -4,
         LShoulderPitch: -30, LShoulderRoll: 58, LElbowYaw: 0, LElbowRoll: -112, LWristYaw: -90,
         RShoulderPitch: -9, RShoulderRoll: -1, RElbowYaw: 0, RElbowRoll: 79, RWristYaw: 90}
      - {time: 0.88, HeadYaw: -12, HeadPitch: 20, HipRoll: 17, HipPitch: -6,
         LShoulderPitch: -30, LShoulderRoll: 58, LElbowYaw: 0, LElbowRoll: -112, LWristYaw: -90,
         RShoulderPitch: -9, RShoulderRoll: -1, RElbowYaw: 0, RElbowRoll: 79, RWristYaw: 90}
      - {time: 1.38, HeadYaw: -10, HeadPitch: 18, HipRoll: 15, HipPitch: -5,
         LShoulderPitch: 47, LShoulderRoll: 8, LElbowYaw: -93, LElbowRoll: -107, LWristYaw: -10,
         RShoulderPitch: 28, RShoulderRoll: -8, RElbowYaw: 39, RElbowRoll: 75, RWristYaw: 30}

  sleep_nod_off:
    labels: [sleep]
    description: The head droops, jerks up, and droops for good.
    stroke: 0.42
    keys:
      - {time: 0, HeadYaw: 0, HeadPitch: 4, HipRoll: 0, HipPitch: -1,
         LShoulderPitch: 80, LShoulderRoll: 6, LElbowYaw: -50, LElbowRoll: -10, LHand: 0.3,
         RShoulderPitch: 80, RShoulderRoll: -6, RElbowYaw: 50, RElbowRoll: 10, RHand: 0.3}
      - {time: 0.44, HeadYaw: 10, HeadPitch: 30, HipRoll: 6, HipPitch: -9}
      - {time: 0.7, HeadYaw: 4, HeadPitch: 6, HipRoll: 3, HipPitch: -4}
      - {time: 1.25, HeadYaw: 14, HeadPitch: 34, HipRoll: 10, HipPitch: -13,
         LShoulderPitch: 74, LShoulderRoll: 12, LHand: 0.2,
         RShoulderPitch: 74, RShoulderRoll: -12, RHand: 0.2}

  sleep_yawn:
    labels: [sleep]
    description: It stretches one arm and pats a yawn with the other hand.
    stroke: 0.38
    keys:
      - {time: 0, HeadPitch: -4, HipRoll: 0, HipPitch: -1,
         LShoulderPitch: 0, LShoulderRoll: 44, LElbowYaw: -76,
         LElbowRoll: -88, LWristYaw: 0, LHand: 0,
         RShoulderPitch: 30, RShoulderRoll: -8, RElbowYaw: 65,
         RElbowRoll: 90, RWristYaw: 85, RHand: 0.9}
      - {time: 0.42, HeadPitch: -26, HipRoll: -6, HipPitch: 6,
         LShoulderPitch: -56, LShoulderRoll: 44, LElbowYaw: -46,
         LElbowRoll: -28, LWristYaw: 20, LHand: 0,
         RShoulderPitch: -10, RElbowYaw: 33, RElbowRoll: 86, RWristYaw: 100}
      - {time: 0.72, HeadPitch: -28,
         LShoulderPitch: -60, LShoulderRoll: 48, LElbowYaw: -46, LElbowRoll: -16, LHand: 0.2,
         RShoulderPitch: -10, RElbowYaw: 33, RElbowRoll: 86, RWristYaw: 100, RHand: 0.9}
      - {time: 1.12, HeadPitch: 6, HipRoll: -2, HipPitch: -2,
         LShoulderPitch: -10, LShoulderRoll: 54, LElbowYaw: -66, LElbowRoll: -50, LHand: 0.4,
         RShoulderPitch: 36, RElbowYaw: 65, RElbowRoll: 88, RWristYaw: 80, RHand: 0.7}
