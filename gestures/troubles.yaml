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
      - {time: 0.5, HeadYaw: 0, HeadPitch: 25, HipRoll: 0, HipPitch: -14,
         LShoulderPitch: 72, LShoulderRoll: 6, LElbowYaw: -50, LElbowRoll: -8, LHand: 0.3,
         RShoulderPitch: 72, RShoulderRoll: -6, RElbowYaw: 50, RElbowRoll: 8, RHand: 0.3}
      - {time: 1, HeadYaw: 8, HeadPitch: 29, HipRoll: 2, HipPitch: -17,
         LShoulderPitch: 70, LShoulderRoll: 5, LElbowRoll: -5, LHand: 0.2,
         RShoulderPitch: 70, RShoulderRoll: -5, RElbowRoll: 5, RHand: 0.2}

  sad_heartache:
    labels: [sad]
    description: A hand on the heart, the bowed head slowly shaking.
    stroke: 0.34
    keys:
      - {time: 0, HeadYaw: 0, HeadPitch: 10, HipPitch: -3,
         LShoulderPitch: 80, LShoulderRoll: 6, LElbowYaw: -50, LElbowRoll: -10, LHand: 0.3,
         RShoulderPitch: 73, RShoulderRoll: -9, RElbowYaw: 57,
         RElbowRoll: 95, RWristYaw: 50, RHand: 0.8}
      - {time: 0.36, HeadYaw: 18, HeadPitch: 26, HipPitch: -9,
         RShoulderPitch: 77, RShoulderRoll: -2, RElbowYaw: 58, RElbowRoll: 105, RHand: 0.4}
      - {time: 0.76, HeadYaw: -16, HeadPitch: 28,
         RShoulderPitch: 77, RShoulderRoll: -2, RElbowYaw: 58, RElbowRoll: 105}
      - {time: 1.1, HeadYaw: 8, HipPitch: -11,
         RShoulderPitch: 81, RShoulderRoll: -9, RElbowYaw: 57, RElbowRoll: 95}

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
      - {time: 0.95, HeadYaw: -34, HeadPitch: 29, HipRoll: -9, HipPitch: -12,
         LShoulderPitch: 80, LShoulderRoll: 12, LElbowYaw: -84,
         LElbowRoll: -10, LWristYaw: -30, LHand: 0.3,
         RShoulderPitch: 80, RShoulderRoll: -12, RElbowYaw: 84,
         RElbowRoll: 10, RWristYaw: 30, RHand: 0.3}

  cry_rub_eyes:
    labels: [cry]
    description: Two fists rub the eyes.
    stroke: 0.28
    keys:
      - {time: 0, HeadYaw: 0, HeadPitch: 4, HipRoll: 0, HipPitch: -2,
         LShoulderPitch: 16, LShoulderRoll: 6, LElbowYaw: -72,
         LElbowRoll: -62, LWristYaw: -90, LHand: 0.1,
         RShoulderPitch: 16, RShoulderRoll: -6, RElbowYaw: 72,
         RElbowRoll: 62, RWristYaw: 90, RHand: 0.1}
      - {time: 0.28, HeadYaw: 0, HeadPitch: 13, HipRoll: 0, HipPitch: -7,
         LShoulderPitch: -10, LShoulderRoll: 1, LElbowYaw: -49,
         LElbowRoll: -50, LWristYaw: -90, LHand: 0,
         RShoulderPitch: -10, RShoulderRoll: -1, RElbowYaw: 49,
         RElbowRoll: 50, RWristYaw: 90, RHand: 0}
      - {time: 0.64, HeadYaw: 5, HeadPitch: 11, HipRoll: 2, HipPitch: -4,
         LShoulderRoll: 2, LElbowYaw: -54, LElbowRoll: -53, LWristYaw: -45,
         RShoulderRoll: -2, RElbowYaw: 54, RElbowRoll: 53, RWristYaw: 45}
      - {time: 1, HeadYaw: -5, HeadPitch: 13, HipRoll: -2, HipPitch: -8,
         LShoulderPitch: -10, LShoulderRoll: 1, LElbowYaw: -49,
         LElbowRoll: -50, LWristYaw: -90, LHand: 0,
         RShoulderPitch: -10, RShoulderRoll: -1, RElbowYaw: 49,
         RElbowRoll: 50, RWristYaw: 90, RHand: 0}
      - {time: 1.28, HeadYaw: 0, HeadPitch: 12, HipRoll: 0, HipPitch: -6,
         LShoulderPitch: 16, LShoulderRoll: 6, LElbowYaw: -72, LElbowRoll: -62, LHand: 0.1,
         RShoulderPitch: 16, RShoulderRoll: -6, RElbowYaw: 72, RElbowRoll: 62, RHand: 0.1}

  cry_sob:
    labels: [cry]
    description: Face in hands, the back heaving with sobs.
    stroke: 0.32
    keys:
      - {time: 0, HeadPitch: 8, HipPitch: -5,
         LShoulderPitch: 34, LShoulderRoll: 10, LElbowYaw: -76,
         LElbowRoll: -76, LWristYaw: -85, LHand: 0.8,
         RShoulderPitch: 34, RShoulderRoll: -10, RElbowYaw: 76,
         RElbowRoll: 76, RWristYaw: 85, RHand: 0.8}
      - {time: 0.32, HeadPitch: 22, HipPitch: -17,
         LShoulderPitch: 10, LShoulderRoll: 7, LElbowYaw: -59, LElbowRoll: -73, LHand: 0.9,
         RShoulderPitch: 10, RShoulderRoll: -7, RElbowYaw: 59, RElbowRoll: 73, RHand: 0.9}
      - {time: 0.54, HeadPitch: 15, HipPitch: -10}
      - {time: 0.76, HeadPitch: 22, HipPitch: -17,
         LShoulderPitch: 10, LShoulderRoll: 7, LElbowYaw: -59, LElbowRoll: -73, LHand: 0.9,
         RShoulderPitch: 10, RShoulderRoll: -7, RElbowYaw: 59, RElbowRoll: 73, RHand: 0.9}
      - {time: 1.02, HeadPitch: 16, HipPitch: -11,
         LShoulderPitch: 34, LShoulderRoll: 10, LElbowYaw: -76, LElbowRoll: -76, LHand: 0.8,
         RShoulderPitch: 34, RShoulderRoll: -10, RElbowYaw: 76, RElbowRoll: 76, RHand: 0.8}

  cry_wipe_tear:
    labels: [cry]
    description: One hand wipes a tear away, with a sniff.
    stroke: 0.28
    keys:
      - {time: 0, HeadYaw: -4, HeadPitch: 10, HipRoll: 0, HipPitch: -4,
         LShoulderPitch: 77, LShoulderRoll: 5, LElbowYaw: -44, LElbowRoll: -7, LHand: 0.3,
         RShoulderPitch: 17, RShoulderRoll: -5, RElbowYaw: 68,
         RElbowRoll: 61, RWristYaw: 85, RHand: 0.3}
      - {time: 0.28, HeadYaw: -8, HeadPitch: 16, HipRoll: -3, HipPitch: -7,
         RShoulderPitch: -10, RShoulderRoll: -1, RElbowYaw: 46,
         RElbowRoll: 49, RWristYaw: 90, RHand: 0.2}
      - {time: 0.62, HeadYaw: 8, HeadPitch: 8, HipRoll: -3, HipPitch: -4,
         RShoulderPitch: 11, RShoulderRoll: -9, RElbowYaw: 85,
         RElbowRoll: 77, RWristYaw: 95, RHand: 0.2}
      - {time: 0.9, HeadYaw: 10, HeadPitch: 22, HipRoll: -2, HipPitch: -8,
         RShoulderPitch: 31, RShoulderRoll: -3, RElbowYaw: 97, RWristYaw: 100, RHand: 0.4}

  angry_shake_fist:
    labels: [angry]
    description: It leans in and shakes a fist.
    stroke: 0.28
    keys:
      - {time: 0, HeadYaw: -4, HeadPitch: 4, HipPitch: -3,
         LShoulderPitch: 100, LShoulderRoll: 46, LElbowYaw: -24, LElbowRoll: -82, LHand: 0,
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
    stroke: 0.36
    keys:
      - {time: 0, HeadYaw: 0, HeadPitch: 0, HipRoll: 0, HipPitch: 2,
         LShoulderPitch: 42, LShoulderRoll: 12, LElbowYaw: -72,
         LElbowRoll: -80, LWristYaw: 40, LHand: 0.6,
         RShoulderPitch: 42, RShoulderRoll: -12, RElbowYaw: 72,
         RElbowRoll: 80, RWristYaw: -40, RHand: 0.6}
      - {time: 0.38, HeadYaw: 32, HeadPitch: 14, HipRoll: 11, HipPitch: 9,
         LShoulderPitch: 20, LShoulderRoll: 3, LElbowYaw: -73,
         LElbowRoll: -85, LWristYaw: 95, LHand: 1,
         RShoulderPitch: -11, RShoulderRoll: -1, RElbowYaw: 88,
         RElbowRoll: 61, RWristYaw: -90, RHand: 1}
      - {time: 0.58, HeadYaw: 26, HeadPitch: 14, HipRoll: 9, HipPitch: 9}
      - {time: 0.8, HeadYaw: 34, HeadPitch: 16, HipRoll: 12, HipPitch: 10,
         LShoulderPitch: 22, LShoulderRoll: 14, LElbowYaw: -67, LElbowRoll: -82, LWristYaw: 90,
         RShoulderPitch: -1, RShoulderRoll: -4, RElbowYaw: 92, RElbowRoll: 67, RWristYaw: -85}

  afraid_tremble:
    labels: [afraid]
    description: Hunched, with its fists under its chin, it shakes all over.
    stroke: 0.2
    keys:
      - {time: 0, HeadYaw: 0, HeadPitch: 6, HipRoll: 0, HipPitch: -4,
         LShoulderPitch: 55, LShoulderRoll: 3, LElbowYaw: -73,
         LElbowRoll: -98, LWristYaw: 0, LHand: 0.1,
         RShoulderPitch: 55, RShoulderRoll: -3, RElbowYaw: 73,
         RElbowRoll: 98, RWristYaw: 0, RHand: 0.1}
      - {time: 0.22, HeadYaw: 7, HeadPitch: 10, HipRoll: 2, HipPitch: -8,
         LShoulderPitch: 42, LElbowYaw: -56, LElbowRoll: -105, LWristYaw: 5, LHand: 0,
         RShoulderPitch: 42, RElbowYaw: 56, RElbowRoll: 105, RWristYaw: -5, RHand: 0}
      - {time: 0.41, HeadYaw: -6, HipRoll: -1}
      - {time: 0.6, HeadYaw: 6, HipRoll: 2}
      - {time: 0.79, HeadYaw: -6, HeadPitch: 10, HipRoll: -1, HipPitch: -8,
         LShoulderPitch: 42, LElbowYaw: -56, LElbowRoll: -105, LWristYaw: 5, LHand: 0,
         RShoulderPitch: 42, RElbowYaw: 56, RElbowRoll: 105, RWristYaw: -5, RHand: 0}
      - {time: 1.02, HeadYaw: 6, HeadPitch: 9, HipRoll: 2, HipPitch: -7,
         LShoulderPitch: 55, LElbowYaw: -73, LElbowRoll: -98, LWristYaw: 0, LHand: 0.1,
         RShoulderPitch: 55, RElbowYaw: 73, RElbowRoll: 98, RWristYaw: 0, RHand: 0.1}

  afraid_glance:
    labels: [afraid]
    description: Leaning back with hands up, it darts looks left and right.
    stroke: 0.3
    keys:
      - {time: 0, HeadYaw: 0, HeadPitch: 2, HipRoll: 0, HipPitch: 2,
         LShoulderPitch: 62, LShoulderRoll: 16, LElbowYaw: -82,
         LElbowRoll: -76, LWristYaw: 50, LHand: 0.5,
         RShoulderPitch: 62, RShoulderRoll: -16, RElbowYaw: 82,
         RElbowRoll: 76, RWristYaw: -50, RHand: 0.5}
      - {time: 0.3, HeadYaw: 34, HeadPitch: 4, HipRoll: -5, HipPitch: 9,
         LShoulderPitch: 44, LShoulderRoll: 20, LElbowYaw: -88,
         LElbowRoll: -88, LWristYaw: 70, LHand: 1,
         RShoulderPitch: 44, RShoulderRoll: -20, RElbowYaw: 88,
         RElbowRoll: 88, RWristYaw: -70, RHand: 1}
      - {time: 0.42, HeadYaw: 34}
      - {time: 0.86, HeadYaw: -34, HipRoll: 5, HipPitch: 10, LShoulderPitch: 48, RShoulderPitch: 48}
