# Sorrow, anger and fear.
format: 1
unit: degrees
motions:
  sad_slump:
    labels: [sad]
    description: A breath in, then the head and back sink and the arms hang.
    stroke: 0.46
    keys:
      - {time: 0, HeadYaw: 0, HeadPitch: -6, HipRoll: 0, HipPitch: 1,
         LShoulderPitch: 84, LShoulderRoll: 16, LElbowYaw: -70, LElbowRoll: -30, LHand: 0.5,
         RShoulderPitch: 84, RShoulderRoll: -16, RElbowYaw: 70, RElbowRoll: 30, RHand: 0.5}
      - {time: 0.5, HeadYaw: 0, HeadPitch: 28, HipRoll: 0, HipPitch: -14,
         LShoulderPitch: 72, LShoulderRoll: 6, LElbowYaw: -50, LElbowRoll: -8, LHand: 0.3,
         RShoulderPitch: 72, RShoulderRoll: -6, RElbowYaw: 50, RElbowRoll: 8, RHand: 0.3}
      - {time: 1, HeadYaw: 8, HeadPitch: 33, HipRoll: 2, HipPitch: -17,
         LShoulderPitch: 70, LShoulderRoll: 5, LElbowRoll: -5, LHand: 0.2,
         RShoulderPitch: 70, RShoulderRoll: -5, RElbowRoll: 5, RHand: 0.2}

  sad_heartache:
    labels: [sad]
    description: A hand on the heart, the bowed head slowly shaking.
    stroke: 0.34
    keys:
      - {time: 0, HeadYaw: 0, HeadPitch: 10, HipPitch: -3,
         LShoulderPitch: 80, LShoulderRoll: 6, LElbowYaw: -50, LElbowRoll: -10, LHand: 0.3,
         RShoulderPitch: 64, RShoulderRoll: -14, RElbowYaw: 45,
         RElbowRoll: 92, RWristYaw: 45, RHand: 0.8}
      - {time: 0.36, HeadYaw: 18, HeadPitch: 26, HipPitch: -9,
         RShoulderPitch: 72, RShoulderRoll: -8, RElbowRoll: 108, RHand: 0.4}
      - {time: 0.76, HeadYaw: -16, HeadPitch: 28, RShoulderRoll: -8, RElbowRoll: 108}
      - {time: 1.1, HeadYaw: 8, HipPitch: -11, RShoulderRoll: -14, RElbowRoll: 92}

  sad_let_go:
    labels: [sad]
    description: Empty hands drop helplessly and the face turns down and away.
    stroke: 0.44
    keys:
      - {time: 0, HeadYaw: 0, HeadPitch: -10, HipRoll: 0, HipPitch: 0,
         LShoulderPitch: 58, LShoulderRoll: 20, LElbowYaw: -104,
         LElbowRoll: -60, LWristYaw: -100, LHand: 0.9,
         RShoulderPitch: 58, RShoulderRoll: -20, RElbowYaw: 104,
         RElbowRoll: 60, RWristYaw: 100, RHand: 0.9}
      - {time: 0.48, HeadYaw: -26, HeadPitch: 24, HipRoll: -7, HipPitch: -9,
         LShoulderPitch: 78, LShoulderRoll: 16, LElbowYaw: -96,
         LElbowRoll: -18, LWristYaw: -50, LHand: 0.6,
         RShoulderPitch: 78, RShoulderRoll: -16, RElbowYaw: 96,
         RElbowRoll: 18, RWristYaw: 50, RHand: 0.6}
      - {time: 0.95, HeadYaw: -34, HeadPitch: 30, HipRoll: -9, HipPitch: -12,
         LShoulderPitch: 80, LShoulderRoll: 12, LElbowYaw: -84,
         LElbowRoll: -10, LWristYaw: -30, LHand: 0.3,
         RShoulderPitch: 80, RShoulderRoll: -12, RElbowYaw: 84,
         RElbowRoll: 10, RWristYaw: 30, RHand: 0.3}

  cry_rub_eyes:
    labels: [cry]
    description: Two fists rub the eyes.
    stroke: 0.32
    keys:
      - {time: 0, HeadYaw: 0, HeadPitch: 4, HipRoll: 0, HipPitch: -2,
         LShoulderPitch: 23, LShoulderRoll: 8, LElbowYaw: -68,
         LElbowRoll: -84, LWristYaw: -90, LHand: 0.1,
         RShoulderPitch: 23, RShoulderRoll: -8, RElbowYaw: 68,
         RElbowRoll: 84, RWristYaw: 90, RHand: 0.1}
      - {time: 0.32, HeadYaw: 0, HeadPitch: 13, HipRoll: 0, HipPitch: -7,
         LShoulderPitch: -12, LElbowYaw: -37, LElbowRoll: -76, LWristYaw: -100, LHand: 0,
         RShoulderPitch: -12, RElbowYaw: 37, RElbowRoll: 76, RWristYaw: 100, RHand: 0}
      - {time: 0.68, HeadYaw: 5, HeadPitch: 11, HipRoll: 2, HipPitch: -4,
         LElbowYaw: -43, LWristYaw: -55,
         RElbowYaw: 43, RWristYaw: 55}
      - {time: 1.04, HeadYaw: -5, HeadPitch: 13, HipRoll: -2, HipPitch: -8,
         LShoulderPitch: -12, LElbowYaw: -37, LElbowRoll: -76, LWristYaw: -100, LHand: 0,
         RShoulderPitch: -12, RElbowYaw: 37, RElbowRoll: 76, RWristYaw: 100, RHand: 0}
      - {time: 1.36, HeadYaw: 0, HeadPitch: 12, HipRoll: 0, HipPitch: -6,
         LShoulderPitch: 23, LElbowYaw: -68, LElbowRoll: -84, LWristYaw: -90, LHand: 0.1,
         RShoulderPitch: 23, RElbowYaw: 68, RElbowRoll: 84, RWristYaw: 90, RHand: 0.1}

  cry_sob:
    labels: [cry]
    description: Face in hands, the back heaving with sobs.
    stroke: 0.32
    keys:
      - {time: 0, HeadPitch: 8, HipPitch: -5,
         LShoulderPitch: 36, LShoulderRoll: 8, LElbowYaw: -72,
         LElbowRoll: -84, LWristYaw: -85, LHand: 0.8,
         RShoulderPitch: 36, RShoulderRoll: -8, RElbowYaw: 72,
         RElbowRoll: 84, RWristYaw: 85, RHand: 0.8}
      - {time: 0.32, HeadPitch: 22, HipPitch: -17,
         LShoulderPitch: 12, LElbowYaw: -46, LElbowRoll: -86, LHand: 0.9,
         RShoulderPitch: 12, RElbowYaw: 46, RElbowRoll: 86, RHand: 0.9}
      - {time: 0.54, HeadPitch: 15, HipPitch: -10}
      - {time: 0.76, HeadPitch: 22, HipPitch: -17,
         LShoulderPitch: 12, LElbowYaw: -46, LElbowRoll: -86, LHand: 0.9,
         RShoulderPitch: 12, RElbowYaw: 46, RElbowRoll: 86, RHand: 0.9}
      - {time: 1.04, HeadPitch: 16, HipPitch: -11,
         LShoulderPitch: 36, LElbowYaw: -72, LElbowRoll: -84, LHand: 0.8,
         RShoulderPitch: 36, RElbowYaw: 72, RElbowRoll: 84, RHand: 0.8}

  cry_wipe_tear:
    labels: [cry, sad]
    description: One hand wipes a tear away, with a sniff.
    stroke: 0.32
    keys:
      - {time: 0, HeadYaw: -4, HeadPitch: 10, HipRoll: 0, HipPitch: -4,
         LShoulderPitch: 80, LShoulderRoll: 6, LElbowYaw: -50, LElbowRoll: -10, LHand: 0.3,
         RShoulderPitch: 25, RShoulderRoll: -8, RElbowYaw: 64,
         RElbowRoll: 84, RWristYaw: 85, RHand: 0.3}
      - {time: 0.32, HeadYaw: -8, HeadPitch: 16, HipRoll: -3, HipPitch: -7,
         RShoulderPitch: -14, RElbowYaw: 33, RElbowRoll: 75, RWristYaw: 100, RHand: 0.2}
      - {time: 0.7, HeadYaw: 8, HeadPitch: 8, HipRoll: -3, HipPitch: -4,
         RShoulderPitch: 17, RElbowYaw: 86, RElbowRoll: 108, RWristYaw: 95, RHand: 0.2}
      - {time: 0.98, HeadYaw: 10, HeadPitch: 22, HipRoll: -2, HipPitch: -8,
         RShoulderPitch: 42, RElbowYaw: 89, RElbowRoll: 103, RHand: 0.4}

  angry_shake_fist:
    labels: [angry]
    description: It leans in and shakes a fist.
    stroke: 0.28
    keys:
      - {time: 0, HeadYaw: -4, HeadPitch: 4, HipPitch: -3,
         LShoulderPitch: 100, LShoulderRoll: 40, LElbowYaw: -12, LElbowRoll: -86, LHand: 0,
         RShoulderPitch: 8, RShoulderRoll: -16, RElbowYaw: 80,
         RElbowRoll: 88, RWristYaw: 100, RHand: 0}
      - {time: 0.28, HeadYaw: -8, HeadPitch: 10, HipPitch: -11, RShoulderPitch: -4, RElbowRoll: 60}
      - {time: 0.56, RShoulderPitch: 8, RElbowRoll: 88}
      - {time: 0.84, HeadYaw: -8, HeadPitch: 6, HipPitch: -12, RShoulderPitch: -4, RElbowRoll: 60}
      - {time: 1.12, HeadYaw: -6, HeadPitch: 9, HipPitch: -10, RShoulderPitch: 8, RElbowRoll: 88}

  angry_tantrum:
    labels: [angry]
    description: Both fists are flung down twice, in a temper.
    stroke: 0.38
    keys:
      - {time: 0, HeadYaw: 0, HeadPitch: -8, HipPitch: 2,
         LShoulderPitch: 48, LShoulderRoll: 22, LElbowYaw: -78, LElbowRoll: -88, LHand: 0,
         RShoulderPitch: 48, RShoulderRoll: -22, RElbowYaw: 78, RElbowRoll: 88, RHand: 0}
      - {time: 0.38, HeadYaw: 8, HeadPitch: 16, HipPitch: -11,
         LShoulderPitch: 74, LShoulderRoll: 24, LElbowYaw: -72, LElbowRoll: -34,
         RShoulderPitch: 74, RShoulderRoll: -24, RElbowYaw: 72, RElbowRoll: 34}
      - {time: 0.72, HeadYaw: 0, HeadPitch: 0, HipPitch: -3,
         LShoulderPitch: 56, LShoulderRoll: 22, LElbowYaw: -78, LElbowRoll: -78,
         RShoulderPitch: 56, RShoulderRoll: -22, RElbowYaw: 78, RElbowRoll: 78}
      - {time: 1.06, HeadYaw: -8, HeadPitch: 16, HipPitch: -12,
         LShoulderPitch: 74, LShoulderRoll: 24, LElbowYaw: -72, LElbowRoll: -34,
         RShoulderPitch: 74, RShoulderRoll: -24, RElbowYaw: 72, RElbowRoll: 34}

  afraid_cower:
    labels: [afraid]
    description: It shrinks to one side behind raised hands.
    stroke: 0.38
    keys:
      - {time: 0, HeadYaw: 0, HeadPitch: 0, HipRoll: 0, HipPitch: 2,
         LShoulderPitch: 42, LShoulderRoll: 12, LElbowYaw: -72,
         LElbowRoll: -80, LWristYaw: 40, LHand: 0.6,
         RShoulderPitch: 42, RShoulderRoll: -12, RElbowYaw: 72,
         RElbowRoll: 80, RWristYaw: -40, RHand: 0.6}
      - {time: 0.4, HeadYaw: 32, HeadPitch: 14, HipRoll: 11, HipPitch: 9,
         LShoulderPitch: 15, LShoulderRoll: 8, LElbowYaw: -60,
         LElbowRoll: -83, LWristYaw: 90, LHand: 1,
         RShoulderPitch: -14, RShoulderRoll: -8, RElbowYaw: 69,
         RElbowRoll: 59, RWristYaw: -75, RHand: 1}
      - {time: 0.6, HeadYaw: 26, HeadPitch: 14, HipRoll: 9, HipPitch: 9}
      - {time: 0.82, HeadYaw: 34, HeadPitch: 16, HipRoll: 12, HipPitch: 10,
         LShoulderPitch: 25, LElbowYaw: -69, LElbowRoll: -88,
         RShoulderPitch: -2, RElbowYaw: 79, RElbowRoll: 67, RWristYaw: -80}

  afraid_tremble:
    labels: [afraid]
    description: Hunched, with its fists under its chin, it shakes all over.
    stroke: 0.22
    keys:
      - {time: 0, HeadYaw: 0, HeadPitch: 6, HipRoll: 0, HipPitch: -4,
         LShoulderPitch: 50, LShoulderRoll: 8, LElbowYaw: -62,
         LElbowRoll: -96, LWristYaw: -5, LHand: 0.1,
         RShoulderPitch: 50, RShoulderRoll: -8, RElbowYaw: 62,
         RElbowRoll: 96, RWristYaw: 5, RHand: 0.1}
      - {time: 0.24, HeadYaw: 7, HeadPitch: 10, HipRoll: 2, HipPitch: -8,
         LShoulderPitch: 32, LElbowYaw: -43, LElbowRoll: -101, LWristYaw: 0, LHand: 0,
         RShoulderPitch: 32, RElbowYaw: 43, RElbowRoll: 101, RWristYaw: 0, RHand: 0}
      - {time: 0.43, HeadYaw: -6, HipRoll: -1}
      - {time: 0.62, HeadYaw: 6, HipRoll: 2}
      - {time: 0.81, HeadYaw: -6, HeadPitch: 10, HipRoll: -1, HipPitch: -8,
         LShoulderPitch: 32, LElbowYaw: -43, LElbowRoll: -101, LWristYaw: 0, LHand: 0,
         RShoulderPitch: 32, RElbowYaw: 43, RElbowRoll: 101, RWristYaw: 0, RHand: 0}
      - {time: 1.04, HeadYaw: 6, HeadPitch: 9, HipRoll: 2, HipPitch: -7,
         LShoulderPitch: 50, LElbowYaw: -62, LElbowRoll: -96, LWristYaw: -5, LHand: 0.1,
         RShoulderPitch: 50, RElbowYaw: 62, RElbowRoll: 96, RWristYaw: 5, RHand: 0.1}

  afraid_glance:
    labels: [afraid]
    description: Leaning back with hands up, it darts looks left and right.
    stroke: 0.38
    keys:
      - {time: 0, HeadYaw: 0, HeadPitch: 2, HipRoll: 0, HipPitch: 2,
         LShoulderPitch: 62, LShoulderRoll: 10, LElbowYaw: -76,
         LElbowRoll: -80, LWristYaw: 50, LHand: 0.5,
         RShoulderPitch: 62, RShoulderRoll: -10, RElbowYaw: 76,
         RElbowRoll: 80, RWristYaw: -50, RHand: 0.5}
      - {time: 0.38, HeadYaw: 34, HeadPitch: 4, HipRoll: -5, HipPitch: 9,
         LShoulderPitch: 50, LShoulderRoll: 6, LElbowRoll: -96, LWristYaw: 100, LHand: 1,
         RShoulderPitch: 50, RShoulderRoll: -6, RElbowRoll: 96, RWristYaw: -100, RHand: 1}
      - {time: 0.5, HeadYaw: 34}
      - {time: 0.94, HeadYaw: -34, HipRoll: 5, HipPitch: 10,
         LShoulderPitch: 54, LElbowRoll: -94,
         RShoulderPitch: 54, RElbowRoll: 94}
