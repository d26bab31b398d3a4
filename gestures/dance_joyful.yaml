# Dance moves for bright, lively music. Times are in beats, and every move loops.
format: 1
unit: degrees
motions:
  joyful_sway:
    labels: [joyful]
    description: Raised arms wave from side to side, dipping on the way.
    beats: 4
    keys:
      - {time: 0, HeadYaw: 12, HeadPitch: -14, HipRoll: 10, HipPitch: 2,
         LShoulderPitch: -52, LShoulderRoll: 60, LElbowYaw: -30,
         LElbowRoll: -14, LWristYaw: 0, LHand: 1,
         RShoulderPitch: -52, RShoulderRoll: -26, RElbowYaw: 30,
         RElbowRoll: 44, RWristYaw: -30, RHand: 1}
      - {time: 1, HeadYaw: 0, HeadPitch: 2, HipRoll: 0, HipPitch: -5,
         LShoulderPitch: -22, LShoulderRoll: 44, LElbowYaw: -52,
         LElbowRoll: -66, LWristYaw: 60, LHand: 0.7,
         RShoulderPitch: -22, RShoulderRoll: -44, RElbowYaw: 52,
         RElbowRoll: 66, RWristYaw: -60, RHand: 0.7}
      - {time: 2, HeadYaw: -12, HeadPitch: -14, HipRoll: -10, HipPitch: 2,
         LShoulderPitch: -52, LShoulderRoll: 26, LElbowYaw: -30,
         LElbowRoll: -44, LWristYaw: 30, LHand: 1,
         RShoulderPitch: -52, RShoulderRoll: -60, RElbowYaw: 30,
         RElbowRoll: 14, RWristYaw: 0, RHand: 1}
      - {time: 3, HeadYaw: 0, HeadPitch: 2, HipRoll: 0, HipPitch: -5,
         LShoulderPitch: -22, LShoulderRoll: 44, LElbowYaw: -52,
         LElbowRoll: -66, LWristYaw: 60, LHand: 0.7,
         RShoulderPitch: -22, RShoulderRoll: -44, RElbowYaw: 52,
         RElbowRoll: 66, RWristYaw: -60, RHand: 0.7}
      - {time: 4, HeadYaw: 12, HeadPitch: -14, HipRoll: 10, HipPitch: 2,
         LShoulderPitch: -52, LShoulderRoll: 60, LElbowYaw: -30,
         LElbowRoll: -14, LWristYaw: 0, LHand: 1,
         RShoulderPitch: -52, RShoulderRoll: -26, RElbowYaw: 30,
         RElbowRoll: 44, RWristYaw: -30, RHand: 1}

  joyful_disco:
    labels: [joyful]
    description: One hand on the hip, the other pointing to the sky and the floor.
    beats: 4
    keys:
      - {time: 0, HeadYaw: -24, HeadPitch: -20, HipRoll: 7, HipPitch: 3,
         LShoulderPitch: 97, LShoulderRoll: 47, LElbowYaw: -25, LElbowRoll: -81, LHand: 0,
         RShoulderPitch: -44, RShoulderRoll: -44, RElbowYaw: 56,
         RElbowRoll: 8, RWristYaw: -60, RHand: 0.8}
      - {time: 1, HeadYaw: -6, HeadPitch: 2, HipRoll: -3, HipPitch: -3,
         RShoulderPitch: 10, RShoulderRoll: -22, RElbowYaw: 62,
         RElbowRoll: 80, RWristYaw: -40, RHand: 0.3}
      - {time: 2, HeadYaw: 14, HeadPitch: 16, HipRoll: 6, HipPitch: -11,
         RShoulderPitch: 58, RShoulderRoll: -10, RElbowYaw: 56, RElbowRoll: 44, RHand: 0.6}
      - {time: 3, HeadYaw: -6, HeadPitch: -2, HipRoll: -4, HipPitch: -2,
         RShoulderPitch: 10, RShoulderRoll: -22, RElbowYaw: 62,
         RElbowRoll: 80, RWristYaw: -40, RHand: 0.3}
      - {time: 4, HeadYaw: -24, HeadPitch: -20, HipRoll: 7, HipPitch: 3,
         RShoulderPitch: -44, RShoulderRoll: -44, RElbowYaw: 56,
         RElbowRoll: 8, RWristYaw: -60, RHand: 0.8}

  joyful_clap:
    labels: [joyful]
    description: The arms open with a lean, and clap on the backbeat.
    beats: 4
    keys:
      - {time: 0, HeadYaw: 14, HeadPitch: -10, HipRoll: 9, HipPitch: 2,
         LShoulderPitch: 33, LShoulderRoll: 44, LElbowYaw: -85, LElbowRoll: -57, LHand: 1,
         RShoulderPitch: 33, RShoulderRoll: -44, RElbowYaw: 85, RElbowRoll: 57, RHand: 1}
      - {time: 1, HeadYaw: 0, HeadPitch: 6, HipRoll: 0, HipPitch: -6,
         LShoulderPitch: 30, LShoulderRoll: 1, LElbowYaw: -66, LElbowRoll: -59, LHand: 0.7,
         RShoulderPitch: 30, RShoulderRoll: -1, RElbowYaw: 66, RElbowRoll: 59, RHand: 0.7}
      - {time: 2, HeadYaw: -14, HeadPitch: -10, HipRoll: -9, HipPitch: 2,
         LShoulderPitch: 33, LShoulderRoll: 44, LElbowYaw: -85, LElbowRoll: -57, LHand: 1,
         RShoulderPitch: 33, RShoulderRoll: -44, RElbowYaw: 85, RElbowRoll: 57, RHand: 1}
      - {time: 3, HeadYaw: 0, HeadPitch: 6, HipRoll: 0, HipPitch: -6,
         LShoulderPitch: 30, LShoulderRoll: 1, LElbowYaw: -66, LElbowRoll: -59, LHand: 0.7,
         RShoulderPitch: 30, RShoulderRoll: -1, RElbowYaw: 66, RElbowRoll: 59, RHand: 0.7}
      - {time: 4, HeadYaw: 14, HeadPitch: -10, HipRoll: 9, HipPitch: 2,
         LShoulderPitch: 33, LShoulderRoll: 44, LElbowYaw: -85, LElbowRoll: -57, LHand: 1,
         RShoulderPitch: 33, RShoulderRoll: -44, RElbowYaw: 85, RElbowRoll: 57, RHand: 1}

  joyful_raise_the_roof:
    labels: [joyful]
    description: Both palms push up at the sky, to one side and then the other.
    beats: 4
    keys:
      - {time: 0, HeadYaw: 12, HeadPitch: -18, HipRoll: 6, HipPitch: 4,
         LShoulderPitch: -56, LShoulderRoll: 34, LElbowYaw: -52,
         LElbowRoll: -26, LWristYaw: 40, LHand: 1,
         RShoulderPitch: -56, RShoulderRoll: -34, RElbowYaw: 52,
         RElbowRoll: 26, RWristYaw: -40, RHand: 1}
      - {time: 1, HeadYaw: 0, HeadPitch: 6, HipRoll: 0, HipPitch: -6,
         LShoulderPitch: 4, LShoulderRoll: 46, LElbowYaw: -86,
         LElbowRoll: -88, LWristYaw: 45, LHand: 0.5,
         RShoulderPitch: 4, RShoulderRoll: -46, RElbowYaw: 86,
         RElbowRoll: 88, RWristYaw: -45, RHand: 0.5}
      - {time: 2, HeadYaw: -12, HeadPitch: -18, HipRoll: -6, HipPitch: 4,
         LShoulderPitch: -56, LShoulderRoll: 34, LElbowYaw: -52,
         LElbowRoll: -26, LWristYaw: 40, LHand: 1,
         RShoulderPitch: -56, RShoulderRoll: -34, RElbowYaw: 52,
         RElbowRoll: 26, RWristYaw: -40, RHand: 1}
      - {time: 3, HeadYaw: 0, HeadPitch: 6, HipRoll: 0, HipPitch: -6,
         LShoulderPitch: 4, LShoulderRoll: 46, LElbowYaw: -86,
         LElbowRoll: -88, LWristYaw: 45, LHand: 0.5,
         RShoulderPitch: 4, RShoulderRoll: -46, RElbowYaw: 86,
         RElbowRoll: 88, RWristYaw: -45, RHand: 0.5}
      - {time: 4, HeadYaw: 12, HeadPitch: -18, HipRoll: 6, HipPitch: 4,
         LShoulderPitch: -56, LShoulderRoll: 34, LElbowYaw: -52,
         LElbowRoll: -26, LWristYaw: 40, LHand: 1,
         RShoulderPitch: -56, RShoulderRoll: -34, RElbowYaw: 52,
         RElbowRoll: 26, RWristYaw: -40, RHand: 1}

  joyful_maracas:
    labels: [joyful]
    description: The fists shake maracas in turn, low and then high.
    beats: 4
    keys:
      - {time: 0, HeadYaw: 12, HeadPitch: 4, HipRoll: -6, HipPitch: -5,
         LShoulderPitch: 26, LShoulderRoll: 24, LElbowYaw: -92, LElbowRoll: -88, LHand: 0,
         RShoulderPitch: 60, RShoulderRoll: -28, RElbowYaw: 96, RElbowRoll: 56, RHand: 0}
      - {time: 1, HeadYaw: -12, HeadPitch: 4, HipRoll: 6, HipPitch: -5,
         LShoulderPitch: 60, LShoulderRoll: 28, LElbowYaw: -96, LElbowRoll: -56,
         RShoulderPitch: 26, RShoulderRoll: -24, RElbowYaw: 92, RElbowRoll: 88}
      - {time: 2, HeadYaw: 16, HeadPitch: -14, HipRoll: -7, HipPitch: 3,
         LShoulderPitch: -10, LShoulderRoll: 40, LElbowYaw: -80, LElbowRoll: -74,
         RShoulderPitch: 34, RShoulderRoll: -36, RElbowYaw: 96, RElbowRoll: 56}
      - {time: 3, HeadYaw: -16, HeadPitch: -14, HipRoll: 7, HipPitch: 3,
         LShoulderPitch: 34, LShoulderRoll: 36, LElbowYaw: -96, LElbowRoll: -56,
         RShoulderPitch: -10, RShoulderRoll: -40, RElbowYaw: 80, RElbowRoll: 74}
      - {time: 4, HeadYaw: 12, HeadPitch: 4, HipRoll: -6, HipPitch: -5,
         LShoulderPitch: 26, LShoulderRoll: 24, LElbowYaw: -92, LElbowRoll: -88,
         RShoulderPitch: 60, RShoulderRoll: -28, RElbowYaw: 96, RElbowRoll: 56}
