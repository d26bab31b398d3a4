# Dance moves for slow, sorrowful music. Times are in beats, and every move loops.
format: 1
unit: degrees
motions:
  gloomy_pendulum:
    labels: [gloomy]
    description: Head hung low, it swings its heavy arms.
    beats: 4
    keys:
      - {time: 0, HeadYaw: 16, HeadPitch: 24, HipRoll: 9, HipPitch: -13,
         LShoulderPitch: 66, LShoulderRoll: 32, LElbowYaw: -50, LElbowRoll: -12, LHand: 0.3,
         RShoulderPitch: 58, RShoulderRoll: -4, RElbowYaw: 40, RElbowRoll: 24, RHand: 0.3}
      - {time: 1, HeadYaw: 0, HeadPitch: 29, HipRoll: 0, HipPitch: -19}
      - {time: 2, HeadYaw: -16, HeadPitch: 24, HipRoll: -9, HipPitch: -13,
         LShoulderPitch: 58, LShoulderRoll: 4, LElbowYaw: -40, LElbowRoll: -24,
         RShoulderPitch: 66, RShoulderRoll: -32, RElbowYaw: 50, RElbowRoll: 12}
      - {time: 3, HeadYaw: 0, HeadPitch: 29, HipRoll: 0, HipPitch: -19}
      - {time: 4, HeadYaw: 16, HeadPitch: 24, HipRoll: 9, HipPitch: -13,
         LShoulderPitch: 66, LShoulderRoll: 32, LElbowYaw: -50, LElbowRoll: -12,
         RShoulderPitch: 58, RShoulderRoll: -4, RElbowYaw: 40, RElbowRoll: 24}

  gloomy_yearn:
    labels: [gloomy]
    description: A hand reaches for something lost and comes back empty.
    beats: 4
    keys:
      - {time: 0, HeadYaw: -22, HeadPitch: -20, HipRoll: -6, HipPitch: -9,
         LShoulderPitch: 96, LShoulderRoll: 20, LElbowYaw: -60, LElbowRoll: -16, LHand: 0.4,
         RShoulderPitch: -20, RShoulderRoll: -30, RElbowYaw: 92,
         RElbowRoll: 14, RWristYaw: 75, RHand: 1}
      - {time: 1, HeadYaw: -14, HeadPitch: -6,
         RShoulderPitch: 4, RShoulderRoll: -24, RElbowYaw: 86,
         RElbowRoll: 50, RWristYaw: 70, RHand: 0.2}
      - {time: 2, HeadYaw: 10, HeadPitch: 28, HipRoll: 5, HipPitch: -10,
         LShoulderPitch: 80, LShoulderRoll: 12, LElbowYaw: -50, LElbowRoll: -10, LHand: 0.3,
         RShoulderPitch: 69, RShoulderRoll: -3, RElbowYaw: 66,
         RElbowRoll: 100, RWristYaw: 55, RHand: 0}
      - {time: 3, HeadYaw: -6, HeadPitch: 10,
         RShoulderPitch: 40, RShoulderRoll: -20, RElbowYaw: 82,
         RElbowRoll: 54, RWristYaw: 60, RHand: 0.5}
      - {time: 4, HeadYaw: -22, HeadPitch: -20, HipRoll: -6, HipPitch: -9,
         LShoulderPitch: 96, LShoulderRoll: 20, LElbowYaw: -60, LElbowRoll: -16, LHand: 0.4,
         RShoulderPitch: -20, RShoulderRoll: -30, RElbowYaw: 92,
         RElbowRoll: 14, RWristYaw: 75, RHand: 1}

  gloomy_wilt:
    labels: [gloomy]
    description: It lifts its arms with an effort and wilts like a flower.
    beats: 4
    keys:
      - {time: 0, HeadYaw: 0, HeadPitch: 29, HipRoll: 0, HipPitch: -21,
         LShoulderPitch: 62, LShoulderRoll: 10, LElbowYaw: -50,
         LElbowRoll: -10, LWristYaw: 30, LHand: 0.2,
         RShoulderPitch: 62, RShoulderRoll: -10, RElbowYaw: 50,
         RElbowRoll: 10, RWristYaw: -30, RHand: 0.2}
      - {time: 2, HeadYaw: 0, HeadPitch: -14, HipRoll: 0, HipPitch: 2,
         LShoulderPitch: 0, LShoulderRoll: 40, LElbowYaw: -54,
         LElbowRoll: -60, LWristYaw: 50, LHand: 0.8,
         RShoulderPitch: 0, RShoulderRoll: -40, RElbowYaw: 54,
         RElbowRoll: 60, RWristYaw: -50, RHand: 0.8}
      - {time: 3, HeadYaw: 8, HeadPitch: 18, HipRoll: 3, HipPitch: -8,
         LShoulderPitch: 34, LShoulderRoll: 32, LElbowYaw: -50,
         LElbowRoll: -48, LWristYaw: 50, LHand: 0.4,
         RShoulderPitch: 34, RShoulderRoll: -32, RElbowYaw: 50,
         RElbowRoll: 48, RWristYaw: -50, RHand: 0.4}
      - {time: 4, HeadYaw: 0, HeadPitch: 29, HipRoll: 0, HipPitch: -21,
         LShoulderPitch: 62, LShoulderRoll: 10, LElbowYaw: -50,
         LElbowRoll: -10, LWristYaw: 30, LHand: 0.2,
         RShoulderPitch: 62, RShoulderRoll: -10, RElbowYaw: 50,
         RElbowRoll: 10, RWristYaw: -30, RHand: 0.2}

  gloomy_lament:
    labels: [gloomy]
    description: It rocks in grief, sinking its face into its hands.
    beats: 4
    keys:
      - {time: 0, HeadYaw: 14, HeadPitch: 4, HipRoll: 11, HipPitch: -4,
         LShoulderPitch: 47, LShoulderRoll: 7, LElbowYaw: -68,
         LElbowRoll: -84, LWristYaw: -70, LHand: 0.5,
         RShoulderPitch: 47, RShoulderRoll: -7, RElbowYaw: 68,
         RElbowRoll: 84, RWristYaw: 70, RHand: 0.5}
      - {time: 1, HeadYaw: 0, HeadPitch: 24, HipRoll: 0, HipPitch: -17,
         LShoulderPitch: 19, LShoulderRoll: 12, LElbowYaw: -57,
         LElbowRoll: -79, LWristYaw: -80, LHand: 0.9,
         RShoulderPitch: 19, RShoulderRoll: -12, RElbowYaw: 57,
         RElbowRoll: 79, RWristYaw: 80, RHand: 0.9}
      - {time: 2, HeadYaw: -14, HeadPitch: 4, HipRoll: -11, HipPitch: -4,
         LShoulderPitch: 47, LShoulderRoll: 7, LElbowYaw: -68,
         LElbowRoll: -84, LWristYaw: -70, LHand: 0.5,
         RShoulderPitch: 47, RShoulderRoll: -7, RElbowYaw: 68,
         RElbowRoll: 84, RWristYaw: 70, RHand: 0.5}
      - {time: 3, HeadYaw: 0, HeadPitch: 24, HipRoll: 0, HipPitch: -17,
         LShoulderPitch: 19, LShoulderRoll: 12, LElbowYaw: -57,
         LElbowRoll: -79, LWristYaw: -80, LHand: 0.9,
         RShoulderPitch: 19, RShoulderRoll: -12, RElbowYaw: 57,
         RElbowRoll: 79, RWristYaw: 80, RHand: 0.9}
      - {time: 4, HeadYaw: 14, HeadPitch: 4, HipRoll: 11, HipPitch: -4,
         LShoulderPitch: 47, LShoulderRoll: 7, LElbowYaw: -68,
         LElbowRoll: -84, LWristYaw: -70, LHand: 0.5,
         RShoulderPitch: 47, RShoulderRoll: -7, RElbowYaw: 68,
         RElbowRoll: 84, RWristYaw: 70, RHand: 0.5}

  gloomy_puppet:
    labels: [gloomy]
    description: Like a worn puppet, each elbow is hoisted in turn and dropped.
    beats: 4
    keys:
      - {time: 0, HeadYaw: -20, HeadPitch: 20, HipRoll: -8, HipPitch: -7,
         LShoulderPitch: 72, LShoulderRoll: 70, LElbowYaw: -4, LElbowRoll: -74, LHand: 0.4,
         RShoulderPitch: 76, RShoulderRoll: -12, RElbowYaw: 50, RElbowRoll: 8, RHand: 0.3}
      - {time: 1, HeadYaw: 0, HeadPitch: 29, HipRoll: 0, HipPitch: -14,
         LShoulderPitch: 72, LShoulderRoll: 18, LElbowYaw: -30, LElbowRoll: -20, LHand: 0.3,
         RShoulderPitch: 72, RShoulderRoll: -18, RElbowYaw: 30, RElbowRoll: 20, RHand: 0.3}
      - {time: 2, HeadYaw: 20, HeadPitch: 20, HipRoll: 8, HipPitch: -7,
         LShoulderPitch: 76, LShoulderRoll: 12, LElbowYaw: -50, LElbowRoll: -8,
         RShoulderRoll: -70, RElbowYaw: 4, RElbowRoll: 74, RHand: 0.4}
      - {time: 3, HeadYaw: 0, HeadPitch: 29, HipRoll: 0, HipPitch: -14,
         LShoulderPitch: 72, LShoulderRoll: 18, LElbowYaw: -30, LElbowRoll: -20, LHand: 0.3,
         RShoulderPitch: 72, RShoulderRoll: -18, RElbowYaw: 30, RElbowRoll: 20, RHand: 0.3}
      - {time: 4, HeadYaw: -20, HeadPitch: 20, HipRoll: -8, HipPitch: -7,
         LShoulderPitch: 72, LShoulderRoll: 70, LElbowYaw: -4, LElbowRoll: -74, LHand: 0.4,
         RShoulderPitch: 76, RShoulderRoll: -12, RElbowYaw: 50, RElbowRoll: 8, RHand: 0.3}
