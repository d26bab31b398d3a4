# Getting about, on foot and through the air.
format: 1
unit: degrees
motions:
  walk_stroll:
    labels: [walk]
    description: The arms swing loosely and the body rolls with each step.
    stroke: 0.42
    keys:
      - {time: 0, HeadYaw: 5, HipRoll: -4, HipPitch: -3,
         LShoulderPitch: 58, LShoulderRoll: 10, LElbowYaw: -80, LElbowRoll: -42,
         RShoulderPitch: 108, RShoulderRoll: -12, RElbowYaw: 75, RElbowRoll: 16}
      - {time: 0.42, HeadYaw: -5, HipRoll: 4,
         LShoulderPitch: 108, LShoulderRoll: 12, LElbowYaw: -75, LElbowRoll: -16,
         RShoulderPitch: 58, RShoulderRoll: -10, RElbowYaw: 80, RElbowRoll: 42}
      - {time: 0.84, HeadYaw: 5, HipRoll: -4,
         LShoulderPitch: 58, LShoulderRoll: 10, LElbowYaw: -80, LElbowRoll: -42,
         RShoulderPitch: 108, RShoulderRoll: -12, RElbowYaw: 75, RElbowRoll: 16}

  walk_march:
    labels: [march]
    description: A brisk march with straight arms and the chin up.
    stroke: 0.52
    keys:
      - {time: 0, HeadPitch: -10, HipRoll: 2, HipPitch: 3,
         LShoulderPitch: 104, LShoulderRoll: 16, LElbowYaw: -85, LElbowRoll: -6, LHand: 0,
         RShoulderPitch: 4, RShoulderRoll: -14, RElbowYaw: 85, RElbowRoll: 10, RHand: 0}
      - {time: 0.52, HipRoll: -2,
         LShoulderPitch: 4, LShoulderRoll: 14, LElbowRoll: -10,
         RShoulderPitch: 104, RShoulderRoll: -16, RElbowRoll: 6}
      - {time: 1.04, HipRoll: 2,
         LShoulderPitch: 104, LShoulderRoll: 16, LElbowRoll: -6,
         RShoulderPitch: 4, RShoulderRoll: -14, RElbowRoll: 10}

  walk_tiptoe:
    labels: [sneak]
    description: It creeps along, stooped, with its paws up.
    stroke: 0.48
    keys:
      - {time: 0, HeadYaw: 16, HeadPitch: -10, HipRoll: -7, HipPitch: -14,
         LShoulderPitch: 34, LShoulderRoll: 14, LElbowYaw: -80, LElbowRoll: -80, LWristYaw: 70,
         RShoulderPitch: 68, RShoulderRoll: -14, RElbowYaw: 80, RElbowRoll: 88, RWristYaw: -75}
      - {time: 0.48, HeadYaw: -16, HipRoll: 7,
         LShoulderPitch: 68, LElbowRoll: -88, LWristYaw: 75,
         RShoulderPitch: 34, RElbowRoll: 80, RWristYaw: -70}
      - {time: 0.96, HeadYaw: 16, HipRoll: -7,
         LShoulderPitch: 34, LElbowRoll: -80, LWristYaw: 70,
         RShoulderPitch: 68, RElbowRoll: 88, RWristYaw: -75}

  run_sprint:
    labels: [run]
    description: Bent arms pump hard, with the body pitched forward.
    stroke: 0.48
    keys:
      - {time: 0, HeadPitch: -20, HipRoll: -3, HipPitch: -23,
         LShoulderPitch: 20, LShoulderRoll: 14, LElbowYaw: -80, LElbowRoll: -88, LHand: 0.9,
         RShoulderPitch: 104, RShoulderRoll: -20, RElbowYaw: 84, RElbowRoll: 76, RHand: 0.9}
      - {time: 0.48, HipRoll: 3,
         LShoulderPitch: 104, LShoulderRoll: 20, LElbowYaw: -84, LElbowRoll: -76,
         RShoulderPitch: 20, RShoulderRoll: -14, RElbowYaw: 80, RElbowRoll: 88}
      - {time: 0.96, HipRoll: -3,
         LShoulderPitch: 20, LShoulderRoll: 14, LElbowYaw: -80, LElbowRoll: -88,
         RShoulderPitch: 104, RShoulderRoll: -20, RElbowYaw: 84, RElbowRoll: 76}

  run_jog:
    labels: [run]
    description: Quick little strokes of the fists, and a bobbing head.
    stroke: 0.32
    keys:
      - {time: 0, HeadYaw: 5, HeadPitch: -4, HipRoll: -4, HipPitch: -4,
         LShoulderPitch: 54, LShoulderRoll: 18, LElbowYaw: -68, LElbowRoll: -88, LHand: 0,
         RShoulderPitch: 90, RShoulderRoll: -24, RElbowYaw: 72, RElbowRoll: 88, RHand: 0}
      - {time: 0.32, HeadYaw: -5, HipRoll: 4,
         LShoulderPitch: 90, LShoulderRoll: 24, LElbowYaw: -72,
         RShoulderPitch: 54, RShoulderRoll: -18, RElbowYaw: 68}
      - {time: 0.64, HeadYaw: 5, HipRoll: -4,
         LShoulderPitch: 54, LShoulderRoll: 18, LElbowYaw: -68,
         RShoulderPitch: 90, RShoulderRoll: -24, RElbowYaw: 72}
      - {time: 0.96, HeadYaw: -5, HipRoll: 4,
         LShoulderPitch: 90, LShoulderRoll: 24, LElbowYaw: -72,
         RShoulderPitch: 54, RShoulderRoll: -18, RElbowYaw: 68}

  run_flee:
    labels: [flee]
    description: It flees with its arms out in front, looking over its shoulder.
    stroke: 0.3
    keys:
      - {time: 0, HeadYaw: 10, HeadPitch: -10, HipRoll: -3, HipPitch: -12,
         LShoulderPitch: -26, LShoulderRoll: 24, LElbowYaw: -80,
         LElbowRoll: -34, LWristYaw: 80, LHand: 1,
         RShoulderPitch: 8, RShoulderRoll: -22, RElbowYaw: 80,
         RElbowRoll: 52, RWristYaw: -80, RHand: 1}
      - {time: 0.3, HeadYaw: 48, HeadPitch: -8, HipRoll: 4, HipPitch: -17,
         LShoulderPitch: 8, LShoulderRoll: 22, LElbowRoll: -52,
         RShoulderPitch: -26, RShoulderRoll: -24, RElbowRoll: 34}
      - {time: 0.6, HeadYaw: 56, HeadPitch: -8, HipRoll: -3, HipPitch: -17,
         LShoulderPitch: -26, LShoulderRoll: 24, LElbowRoll: -34,
         RShoulderPitch: 8, RShoulderRoll: -22, RElbowRoll: 52}
      - {time: 0.94, HeadYaw: 14, HeadPitch: -12, HipRoll: 4, HipPitch: -15,
         LShoulderPitch: 8, LShoulderRoll: 22, LElbowRoll: -52,
         RShoulderPitch: -26, RShoulderRoll: -24, RElbowRoll: 34}

  jump_leap:
    labels: [jump]
    description: From a crouch, both arms swing up and the body springs straight.
    stroke: 0.48
    keys:
      - {time: 0, HeadPitch: -2, HipPitch: -20,
         LShoulderPitch: 78, LShoulderRoll: 16, LElbowYaw: -80,
         LElbowRoll: -30, LWristYaw: 0, LHand: 0.3,
         RShoulderPitch: 78, RShoulderRoll: -16, RElbowYaw: 80,
         RElbowRoll: 30, RWristYaw: 0, RHand: 0.3}
      - {time: 0.54, HeadPitch: -20, HipPitch: 5,
         LShoulderPitch: -32, LShoulderRoll: 24, LElbowRoll: -30, LWristYaw: 60, LHand: 1,
         RShoulderPitch: -32, RShoulderRoll: -24, RElbowRoll: 30, RWristYaw: -60, RHand: 1}
      - {time: 0.99, HeadPitch: 4, HipPitch: -11,
         LShoulderPitch: 36, LShoulderRoll: 26, LElbowRoll: -40, LHand: 0.8,
         RShoulderPitch: 36, RShoulderRoll: -26, RElbowRoll: 40, RHand: 0.8}

  jump_hop:
    labels: [jump]
    description: Two hops with its paws up, like a rabbit.
    stroke: 0.3
    keys:
      - {time: 0, HeadPitch: 8, HipPitch: -12,
         LShoulderPitch: 60, LElbowYaw: -82, LElbowRoll: -76, LWristYaw: 75,
         RShoulderPitch: 60, RElbowYaw: 82, RElbowRoll: 76, RWristYaw: -75}
      - {time: 0.32, HeadPitch: -14, HipPitch: 3,
         LShoulderPitch: 30, LElbowRoll: -88, LWristYaw: 70,
         RShoulderPitch: 30, RElbowRoll: 88, RWristYaw: -70}
      - {time: 0.64, HeadPitch: 8, HipPitch: -12,
         LShoulderPitch: 60, LElbowRoll: -76, LWristYaw: 75,
         RShoulderPitch: 60, RElbowRoll: 76, RWristYaw: -75}
      - {time: 0.96, HeadPitch: -14, HipPitch: 3,
         LShoulderPitch: 30, LElbowRoll: -88, LWristYaw: 70,
         RShoulderPitch: 30, RElbowRoll: 88, RWristYaw: -70}

  jump_arc:
    labels: [jump]
    description: A hand leaps in an arc over something, and the eyes follow.
    stroke: 0.42
    keys:
      - {time: 0, HeadYaw: 4, HeadPitch: 14, HipRoll: 3, HipPitch: -7,
         RShoulderPitch: 54, RShoulderRoll: -3, RElbowYaw: 59,
         RElbowRoll: 69, RWristYaw: -70, RHand: 0.3}
      - {time: 0.44, HeadYaw: -20, HeadPitch: -18, HipRoll: 0, HipPitch: 3,
         RShoulderPitch: -14, RShoulderRoll: -15, RElbowYaw: 98,
         RElbowRoll: 39, RWristYaw: -100, RHand: 1}
      - {time: 0.86, HeadYaw: -42, HeadPitch: 14, HipRoll: -7, HipPitch: -6,
         RShoulderPitch: 50, RShoulderRoll: -51, RElbowYaw: 115,
         RElbowRoll: 19, RWristYaw: -75, RHand: 0.4}

  fly_soar:
    labels: [fly, airplane]
    description: With arms spread as wings, it banks one way and the other.
    stroke: 0.4
    keys:
      - {time: 0, HeadYaw: -10, HeadPitch: -8, HipRoll: -8, HipPitch: -6,
         LShoulderPitch: 10, LShoulderRoll: 66, LElbowYaw: -20,
         LElbowRoll: -4, LWristYaw: 10, LHand: 1,
         RShoulderPitch: 10, RShoulderRoll: -66, RElbowYaw: 20,
         RElbowRoll: 4, RWristYaw: -10, RHand: 1}
      - {time: 0.46, HeadYaw: 16, HeadPitch: -12, HipRoll: 14, HipPitch: -10,
         LShoulderRoll: 76,
         RShoulderRoll: -76}
      - {time: 1, HeadYaw: -16, HipRoll: -13, LShoulderRoll: 72, RShoulderRoll: -72}

  fly_wingbeat:
    labels: [fly, bird]
    description: Great slow wingbeats from the shoulders.
    stroke: 0.46
    keys:
      - {time: 0, HeadPitch: -4, HipPitch: -9,
         LShoulderPitch: -48, LShoulderRoll: 58, LElbowYaw: 0,
         LElbowRoll: -10, LWristYaw: 45, LHand: 1,
         RShoulderPitch: -48, RShoulderRoll: -58, RElbowYaw: 0,
         RElbowRoll: 10, RWristYaw: -45, RHand: 1}
      - {time: 0.5, HeadPitch: -16, HipPitch: 0,
         LShoulderPitch: 40, LElbowRoll: -16, LWristYaw: -30, LHand: 0.8,
         RShoulderPitch: 40, RElbowRoll: 16, RWristYaw: 30, RHand: 0.8}
      - {time: 1, HeadPitch: -6, HipPitch: -9,
         LShoulderPitch: -48, LElbowRoll: -10, LWristYaw: 45, LHand: 1,
         RShoulderPitch: -48, RElbowRoll: 10, RWristYaw: -45, RHand: 1}

  fly_hero:
    labels: [hero]
    description: One fist leads the way up into the sky, and the other arm trails.
    stroke: 0.4
    keys:
      - {time: 0, HeadYaw: -6, HeadPitch: -10, HipRoll: 0, HipPitch: -3,
         LShoulderPitch: 90, LShoulderRoll: 18, LElbowRoll: -30, LHand: 0,
         RShoulderPitch: -6, RShoulderRoll: -22, RElbowYaw: 80,
         RElbowRoll: 64, RWristYaw: -60, RHand: 0}
      - {time: 0.42, HeadYaw: -12, HeadPitch: -30, HipRoll: 6, HipPitch: -15,
         LShoulderPitch: 110, LShoulderRoll: 24, LElbowRoll: -10,
         RShoulderPitch: -70, RShoulderRoll: -24, RElbowRoll: 4, RWristYaw: -80}
      - {time: 0.87, HeadYaw: -14, HipRoll: -2, HipPitch: -16,
         RShoulderPitch: -72, RShoulderRoll: -28}

  fall_drop:
    labels: [fall]
    description: A hand drops from high up to the ground, and the eyes follow it down.
    stroke: 0.44
    keys:
      - {time: 0, HeadYaw: -14, HeadPitch: -22, HipRoll: 0, HipPitch: 3,
         RShoulderPitch: -36, RShoulderRoll: -28, RElbowRoll: 30, RWristYaw: -90, RHand: 0.4}
      - {time: 0.48, HeadPitch: 26, HipRoll: -3, HipPitch: -17,
         RShoulderPitch: 44, RElbowRoll: 12, RWristYaw: -50, RHand: 1}
      - {time: 0.68, RShoulderPitch: 36, RElbowRoll: 22, RWristYaw: -55}
      - {time: 0.88, HeadPitch: 28, HipPitch: -18,
         RShoulderPitch: 44, RElbowRoll: 12, RWristYaw: -50}

  fall_topple:
    labels: [trip]
    description: It teeters with flailing arms and keels over sideways.
    stroke: 0.5
    keys:
      - {time: 0, HeadYaw: -8, HeadPitch: -10, HipRoll: 6, HipPitch: 4,
         LShoulderPitch: 60, LShoulderRoll: 52, LElbowYaw: -70,
         LElbowRoll: -30, LWristYaw: 40, LHand: 1,
         RShoulderPitch: 10, RShoulderRoll: -54, RElbowRoll: 40, RWristYaw: -40, RHand: 1}
      - {time: 0.54, HeadYaw: -22, HeadPitch: 14, HipRoll: -21, HipPitch: -8,
         LShoulderPitch: -34, LShoulderRoll: 48, LElbowYaw: -60, LElbowRoll: -30, LHand: 1,
         RShoulderPitch: 66, RShoulderRoll: -60, RElbowRoll: 16, RHand: 1}
      - {time: 0.86, HeadYaw: -24, HeadPitch: 24, HipRoll: -22, HipPitch: -13,
         LShoulderPitch: -12, LShoulderRoll: 50, LElbowRoll: -46, LHand: 0.6,
         RShoulderPitch: 70, RShoulderRoll: -54, RHand: 0.6}

  fall_trip:
    labels: [trip]
    description: It trips and pitches forward, throwing out both hands.
    stroke: 0.46
    keys:
      - {time: 0, HeadPitch: -16, HipPitch: 3,
         LShoulderPitch: 30, LShoulderRoll: 36, LElbowYaw: -90,
         LElbowRoll: -76, LWristYaw: 70, LHand: 1,
         RShoulderPitch: 30, RShoulderRoll: -36, RElbowYaw: 90,
         RElbowRoll: 76, RWristYaw: -70, RHand: 1}
      - {time: 0.5, HeadPitch: 6, HipPitch: -29,
         LShoulderPitch: -12, LShoulderRoll: 26, LElbowYaw: -80, LElbowRoll: -22, LWristYaw: 85,
         RShoulderPitch: -12, RShoulderRoll: -26, RElbowYaw: 80, RElbowRoll: 22, RWristYaw: -85}
      - {time: 0.8, HeadPitch: 22, HipPitch: -27,
         LShoulderPitch: 8, LShoulderRoll: 28, LElbowRoll: -38, LWristYaw: 75,
         RShoulderPitch: 8, RShoulderRoll: -28, RElbowRoll: 38, RWristYaw: -75}
