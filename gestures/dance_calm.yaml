# Dance moves for gentle, contented music. Times are in beats, and every move loops.
format: 1
unit: degrees
motions:
  calm_drift:
    labels: [calm]
    description: Both arms drift from side to side like weed in a stream.
    beats: 4
    keys:
      - {time: 0, HeadYaw: 22, HeadPitch: -4, HipRoll: 8, HipPitch: -1,
         LShoulderPitch: 44, LShoulderRoll: 56, LElbowYaw: -80,
         LElbowRoll: -24, LWristYaw: 50, LHand: 1,
         RShoulderPitch: 46, RShoulderRoll: -8, RElbowYaw: 48,
         RElbowRoll: 62, RWristYaw: 20, RHand: 0.7}
      - {time: 1, HeadYaw: 0, HeadPitch: 6, HipRoll: 0, HipPitch: -4,
         LShoulderPitch: 66, LShoulderRoll: 24, LElbowYaw: -68,
         LElbowRoll: -36, LWristYaw: 15, LHand: 0.8,
         RShoulderPitch: 66, RShoulderRoll: -24, RElbowYaw: 68,
         RElbowRoll: 36, RWristYaw: -15, RHand: 0.8}
      - {time: 2, HeadYaw: -22, HeadPitch: -4, HipRoll: -8, HipPitch: -1,
         LShoulderPitch: 46, LShoulderRoll: 8, LElbowYaw: -48,
         LElbowRoll: -62, LWristYaw: -20, LHand: 0.7,
         RShoulderPitch: 44, RShoulderRoll: -56, RElbowYaw: 80,
         RElbowRoll: 24, RWristYaw: -50, RHand: 1}
      - {time: 3, HeadYaw: 0, HeadPitch: 6, HipRoll: 0, HipPitch: -4,
         LShoulderPitch: 66, LShoulderRoll: 24, LElbowYaw: -68,
         LElbowRoll: -36, LWristYaw: 15, LHand: 0.8,
         RShoulderPitch: 66, RShoulderRoll: -24, RElbowYaw: 68,
         RElbowRoll: 36, RWristYaw: -15, RHand: 0.8}
      - {time: 4, HeadYaw: 22, HeadPitch: -4, HipRoll: 8, HipPitch: -1,
         LShoulderPitch: 44, LShoulderRoll: 56, LElbowYaw: -80,
         LElbowRoll: -24, LWristYaw: 50, LHand: 1,
         RShoulderPitch: 46, RShoulderRoll: -8, RElbowYaw: 48,
         RElbowRoll: 62, RWristYaw: 20, RHand: 0.7}

  calm_breathe:
    labels: [calm]
    description: The arms float up on a long breath and settle again.
    beats: 4
    keys:
      - {time: 0, HeadPitch: 12, HipPitch: -6,
         LShoulderPitch: 70, LShoulderRoll: 22, LElbowYaw: -50,
         LElbowRoll: -26, LWristYaw: 20, LHand: 0.5,
         RShoulderPitch: 70, RShoulderRoll: -22, RElbowYaw: 50,
         RElbowRoll: 26, RWristYaw: -20, RHand: 0.5}
      - {time: 1,
         LShoulderPitch: 24, LShoulderRoll: 58, LElbowYaw: -40,
         LElbowRoll: -24, LWristYaw: 10, LHand: 0.9,
         RShoulderPitch: 24, RShoulderRoll: -58, RElbowYaw: 40,
         RElbowRoll: 24, RWristYaw: -10, RHand: 0.9}
      - {time: 2, HeadPitch: -20, HipPitch: 5,
         LShoulderPitch: -44, LShoulderRoll: 46, LElbowYaw: -30,
         LElbowRoll: -30, LWristYaw: 30, LHand: 1,
         RShoulderPitch: -44, RShoulderRoll: -46, RElbowYaw: 30,
         RElbowRoll: 30, RWristYaw: -30, RHand: 1}
      - {time: 3,
         LShoulderPitch: 20, LShoulderRoll: 52, LElbowYaw: -40,
         LElbowRoll: -34, LWristYaw: 20, LHand: 0.8,
         RShoulderPitch: 20, RShoulderRoll: -52, RElbowYaw: 40,
         RElbowRoll: 34, RWristYaw: -20, RHand: 0.8}
      - {time: 4, HeadPitch: 12, HipPitch: -6,
         LShoulderPitch: 70, LShoulderRoll: 22, LElbowYaw: -50,
         LElbowRoll: -26, LWristYaw: 20, LHand: 0.5,
         RShoulderPitch: 70, RShoulderRoll: -22, RElbowYaw: 50,
         RElbowRoll: 26, RWristYaw: -20, RHand: 0.5}

  calm_ballet:
    labels: [calm]
    description: One arm curves overhead while the other opens low, and they change places.
    beats: 4
    keys:
      - {time: 0, HeadYaw: -20, HeadPitch: 4, HipRoll: -9, HipPitch: 0,
         LShoulderPitch: -56, LShoulderRoll: 38, LElbowYaw: -14,
         LElbowRoll: -50, LWristYaw: -80, LHand: 0.8,
         RShoulderPitch: 56, RShoulderRoll: -50, RElbowYaw: 50,
         RElbowRoll: 24, RWristYaw: 20, RHand: 0.8}
      - {time: 1, HeadYaw: 0, HeadPitch: -6, HipRoll: 0, HipPitch: -2,
         LShoulderPitch: 12, LShoulderRoll: 34, LElbowYaw: -30, LElbowRoll: -46, LWristYaw: -40,
         RShoulderPitch: 12, RShoulderRoll: -34, RElbowYaw: 30, RElbowRoll: 46, RWristYaw: 40}
      - {time: 2, HeadYaw: 20, HeadPitch: 4, HipRoll: 9, HipPitch: 0,
         LShoulderPitch: 56, LShoulderRoll: 50, LElbowYaw: -50, LElbowRoll: -24, LWristYaw: -20,
         RShoulderPitch: -56, RShoulderRoll: -38, RElbowYaw: 14, RElbowRoll: 50, RWristYaw: 80}
      - {time: 3, HeadYaw: 0, HeadPitch: -6, HipRoll: 0, HipPitch: -2,
         LShoulderPitch: 12, LShoulderRoll: 34, LElbowYaw: -30, LElbowRoll: -46, LWristYaw: -40,
         RShoulderPitch: 12, RShoulderRoll: -34, RElbowYaw: 30, RElbowRoll: 46, RWristYaw: 40}
      - {time: 4, HeadYaw: -20, HeadPitch: 4, HipRoll: -9, HipPitch: 0,
         LShoulderPitch: -56, LShoulderRoll: 38, LElbowYaw: -14, LElbowRoll: -50, LWristYaw: -80,
         RShoulderPitch: 56, RShoulderRoll: -50, RElbowYaw: 50, RElbowRoll: 24, RWristYaw: 20}

  calm_cradle:
    labels: [calm]
    description: It rocks a baby in its arms.
    beats: 4
    keys:
      - {time: 0, HeadYaw: 16, HeadPitch: 16, HipRoll: 8, HipPitch: -3,
         LShoulderPitch: 78, LShoulderRoll: 3, LElbowYaw: -102,
         LElbowRoll: -104, LWristYaw: -90, LHand: 0.7,
         RShoulderPitch: 44, RShoulderRoll: -3, RElbowYaw: 20,
         RElbowRoll: 63, RWristYaw: 100, RHand: 0.7}
      - {time: 1, HeadYaw: 0, HeadPitch: 20, HipRoll: 0, HipPitch: -5,
         LShoulderPitch: 77, LElbowYaw: -76, LElbowRoll: -80, LWristYaw: -95,
         RShoulderPitch: 77, RElbowYaw: 76, RElbowRoll: 80, RWristYaw: 95}
      - {time: 2, HeadYaw: -16, HeadPitch: 16, HipRoll: -8, HipPitch: -3,
         LShoulderPitch: 44, LElbowYaw: -20, LElbowRoll: -63, LWristYaw: -100,
         RShoulderPitch: 78, RElbowYaw: 102, RElbowRoll: 104, RWristYaw: 90}
      - {time: 3, HeadYaw: 0, HeadPitch: 20, HipRoll: 0, HipPitch: -5,
         LShoulderPitch: 77, LElbowYaw: -76, LElbowRoll: -80, LWristYaw: -95,
         RShoulderPitch: 77, RElbowYaw: 76, RElbowRoll: 80, RWristYaw: 95}
      - {time: 4, HeadYaw: 16, HeadPitch: 16, HipRoll: 8, HipPitch: -3,
         LShoulderPitch: 78, LElbowYaw: -102, LElbowRoll: -104, LWristYaw: -90,
         RShoulderPitch: 44, RElbowYaw: 20, RElbowRoll: 63, RWristYaw: 100}

  calm_scatter:
    labels: [calm]
    description: Each hand in turn unfolds from the chest, scattering petals.
    beats: 4
    keys:
      - {time: 0, HeadYaw: 28, HeadPitch: -8, HipRoll: 6, HipPitch: 0,
         LShoulderPitch: 34, LShoulderRoll: 52, LElbowYaw: -106,
         LElbowRoll: -22, LWristYaw: -100, LHand: 1,
         RShoulderPitch: 68, RShoulderRoll: -14, RElbowYaw: 70,
         RElbowRoll: 62, RWristYaw: 30, RHand: 0.5}
      - {time: 1, HeadYaw: 0, HeadPitch: 8, HipRoll: 0, HipPitch: -4,
         LShoulderPitch: 60, LShoulderRoll: 30, LElbowYaw: -92,
         LElbowRoll: -42, LWristYaw: -50, LHand: 0.7,
         RShoulderPitch: 50, RShoulderRoll: -12, RElbowYaw: 62,
         RElbowRoll: 84, RWristYaw: 40, RHand: 0.2}
      - {time: 2, HeadYaw: -28, HeadPitch: -8, HipRoll: -6, HipPitch: 0,
         LShoulderPitch: 68, LShoulderRoll: 14, LElbowYaw: -70,
         LElbowRoll: -62, LWristYaw: -30, LHand: 0.5,
         RShoulderPitch: 34, RShoulderRoll: -52, RElbowYaw: 106,
         RElbowRoll: 22, RWristYaw: 100, RHand: 1}
      - {time: 3, HeadYaw: 0, HeadPitch: 8, HipRoll: 0, HipPitch: -4,
         LShoulderPitch: 50, LShoulderRoll: 12, LElbowYaw: -62,
         LElbowRoll: -84, LWristYaw: -40, LHand: 0.2,
         RShoulderPitch: 60, RShoulderRoll: -30, RElbowYaw: 92,
         RElbowRoll: 42, RWristYaw: 50, RHand: 0.7}
      - {time: 4, HeadYaw: 28, HeadPitch: -8, HipRoll: 6, HipPitch: 0,
         LShoulderPitch: 34, LShoulderRoll: 52, LElbowYaw: -106,
         LElbowRoll: -22, LWristYaw: -100, LHand: 1,
         RShoulderPitch: 68, RShoulderRoll: -14, RElbowYaw: 70,
         RElbowRoll: 62, RWristYaw: 30, RHand: 0.5}
