# Dance moves for dark, driving music. Times are in beats, and every move loops.
format: 1
unit: degrees
motions:
  fierce_punches:
    labels: [fierce]
    description: Straight punches from a guard, right and then left.
    beats: 4
    keys:
      - {time: 0, HeadYaw: 4, HeadPitch: 0, HipRoll: 6, HipPitch: -12,
         LShoulderPitch: 46, LShoulderRoll: 20, LElbowYaw: -78,
         LElbowRoll: -88, LWristYaw: 0, LHand: 0,
         RShoulderPitch: -12, RShoulderRoll: -16, RElbowYaw: 76,
         RElbowRoll: 14, RWristYaw: -70, RHand: 0}
      - {time: 1, HeadYaw: 0, HeadPitch: 10, HipRoll: 0, HipPitch: -1,
         LShoulderPitch: 36, LShoulderRoll: 20, LElbowYaw: -78, LElbowRoll: -84, LWristYaw: 0,
         RShoulderPitch: 36, RShoulderRoll: -20, RElbowYaw: 78, RElbowRoll: 84, RWristYaw: 0}
      - {time: 2, HeadYaw: -4, HeadPitch: 0, HipRoll: -6, HipPitch: -12,
         LShoulderPitch: -12, LShoulderRoll: 16, LElbowYaw: -76, LElbowRoll: -14, LWristYaw: 70,
         RShoulderPitch: 46, RElbowRoll: 88}
      - {time: 3, HeadYaw: 0, HeadPitch: 10, HipRoll: 0, HipPitch: -1,
         LShoulderPitch: 36, LShoulderRoll: 20, LElbowYaw: -78, LElbowRoll: -84, LWristYaw: 0,
         RShoulderPitch: 36, RShoulderRoll: -20, RElbowYaw: 78, RElbowRoll: 84, RWristYaw: 0}
      - {time: 4, HeadYaw: 4, HeadPitch: 0, HipRoll: 6, HipPitch: -12,
         LShoulderPitch: 46, LShoulderRoll: 20, LElbowYaw: -78, LElbowRoll: -88, LWristYaw: 0,
         RShoulderPitch: -12, RShoulderRoll: -16, RElbowYaw: 76, RElbowRoll: 14, RWristYaw: -70}

  fierce_drums:
    labels: [fierce]
    description: Both fists rise and pound a great drum on either side.
    beats: 4
    keys:
      - {time: 0, HeadYaw: 16, HeadPitch: 18, HipRoll: 7, HipPitch: -14,
         LShoulderPitch: 56, LShoulderRoll: 22, LElbowYaw: -78,
         LElbowRoll: -42, LWristYaw: 30, LHand: 0,
         RShoulderPitch: 56, RShoulderRoll: -22, RElbowYaw: 78,
         RElbowRoll: 42, RWristYaw: -30, RHand: 0}
      - {time: 1, HeadYaw: 0, HeadPitch: -12, HipRoll: 0, HipPitch: 3,
         LShoulderPitch: -4, LShoulderRoll: 30, LElbowYaw: -82, LElbowRoll: -84, LWristYaw: 10,
         RShoulderPitch: -4, RShoulderRoll: -30, RElbowYaw: 82, RElbowRoll: 84, RWristYaw: -10}
      - {time: 2, HeadYaw: -16, HeadPitch: 18, HipRoll: -7, HipPitch: -14,
         LShoulderPitch: 56, LShoulderRoll: 22, LElbowYaw: -78, LElbowRoll: -42, LWristYaw: 30,
         RShoulderPitch: 56, RShoulderRoll: -22, RElbowYaw: 78, RElbowRoll: 42, RWristYaw: -30}
      - {time: 3, HeadYaw: 0, HeadPitch: -12, HipRoll: 0, HipPitch: 3,
         LShoulderPitch: -4, LShoulderRoll: 30, LElbowYaw: -82, LElbowRoll: -84, LWristYaw: 10,
         RShoulderPitch: -4, RShoulderRoll: -30, RElbowYaw: 82, RElbowRoll: 84, RWristYaw: -10}
      - {time: 4, HeadYaw: 16, HeadPitch: 18, HipRoll: 7, HipPitch: -14,
         LShoulderPitch: 56, LShoulderRoll: 22, LElbowYaw: -78, LElbowRoll: -42, LWristYaw: 30,
         RShoulderPitch: 56, RShoulderRoll: -22, RElbowYaw: 78, RElbowRoll: 42, RWristYaw: -30}

  fierce_headbang:
    labels: [fierce]
    description: A fist pumps the air while the head bangs.
    beats: 4
    keys:
      - {time: 0, HeadYaw: -6, HeadPitch: 22, HipRoll: 4, HipPitch: -13,
         LShoulderPitch: 98, LShoulderRoll: 48, LElbowYaw: -26, LElbowRoll: -82, LHand: 0,
         RShoulderPitch: -58, RShoulderRoll: -26, RElbowYaw: 70,
         RElbowRoll: 18, RWristYaw: -20, RHand: 0}
      - {time: 1, HeadYaw: 0, HeadPitch: -16, HipRoll: 0, HipPitch: 2,
         RShoulderPitch: -4, RShoulderRoll: -32, RElbowYaw: 82, RElbowRoll: 88, RWristYaw: 0}
      - {time: 2, HeadYaw: 10, HeadPitch: 22, HipRoll: 7, HipPitch: -13,
         RShoulderPitch: -58, RShoulderRoll: -40, RElbowYaw: 70, RElbowRoll: 18, RWristYaw: -20}
      - {time: 3, HeadYaw: 0, HeadPitch: -16, HipRoll: 0, HipPitch: 2,
         RShoulderPitch: -4, RShoulderRoll: -32, RElbowYaw: 82, RElbowRoll: 88, RWristYaw: 0}
      - {time: 4, HeadYaw: -6, HeadPitch: 22, HipRoll: 4, HipPitch: -13,
         RShoulderPitch: -58, RShoulderRoll: -26, RElbowYaw: 70, RElbowRoll: 18, RWristYaw: -20}

  fierce_claws:
    labels: [fierce]
    description: Crouched like a monster, it throws its claws to each side.
    beats: 4
    keys:
      - {time: 0, HeadYaw: 30, HeadPitch: -10, HipRoll: 10, HipPitch: -10,
         LShoulderPitch: -16, LShoulderRoll: 62, LElbowYaw: -72,
         LElbowRoll: -58, LWristYaw: 25, LHand: 0.8,
         RShoulderPitch: 10, RShoulderRoll: -10, RElbowYaw: 62,
         RElbowRoll: 74, RWristYaw: -85, RHand: 0.8}
      - {time: 1, HeadYaw: 0, HeadPitch: 10, HipRoll: 0, HipPitch: -15,
         LShoulderPitch: 40, LShoulderRoll: 26, LElbowYaw: -80,
         LElbowRoll: -88, LWristYaw: 60, LHand: 0.1,
         RShoulderPitch: 40, RShoulderRoll: -26, RElbowYaw: 80,
         RElbowRoll: 88, RWristYaw: -60, RHand: 0.1}
      - {time: 2, HeadYaw: -30, HeadPitch: -10, HipRoll: -10, HipPitch: -10,
         LShoulderPitch: 10, LShoulderRoll: 10, LElbowYaw: -62,
         LElbowRoll: -74, LWristYaw: 85, LHand: 0.8,
         RShoulderPitch: -16, RShoulderRoll: -62, RElbowYaw: 72,
         RElbowRoll: 58, RWristYaw: -25, RHand: 0.8}
      - {time: 3, HeadYaw: 0, HeadPitch: 10, HipRoll: 0, HipPitch: -15,
         LShoulderPitch: 40, LShoulderRoll: 26, LElbowYaw: -80,
         LElbowRoll: -88, LWristYaw: 60, LHand: 0.1,
         RShoulderPitch: 40, RShoulderRoll: -26, RElbowYaw: 80,
         RElbowRoll: 88, RWristYaw: -60, RHand: 0.1}
      - {time: 4, HeadYaw: 30, HeadPitch: -10, HipRoll: 10, HipPitch: -10,
         LShoulderPitch: -16, LShoulderRoll: 62, LElbowYaw: -72,
         LElbowRoll: -58, LWristYaw: 25, LHand: 0.8,
         RShoulderPitch: 10, RShoulderRoll: -10, RElbowYaw: 62,
         RElbowRoll: 74, RWristYaw: -85, RHand: 0.8}

  fierce_warrior:
    labels: [fierce]
    description: From fists at the chest, it snaps into an archer's stance.
    beats: 4
    keys:
      - {time: 0, HeadYaw: 42, HeadPitch: -4, HipRoll: -6, HipPitch: 2,
         LShoulderPitch: 2, LShoulderRoll: 68, LElbowYaw: -30, LElbowRoll: -6, LHand: 1,
         RShoulderPitch: 16, RShoulderRoll: -56, RElbowYaw: 16, RElbowRoll: 96, RHand: 0}
      - {time: 1, HeadYaw: 0, HeadPitch: 12, HipRoll: 0, HipPitch: -9,
         LShoulderPitch: 50, LShoulderRoll: 32, LElbowYaw: -36, LElbowRoll: -88, LHand: 0,
         RShoulderPitch: 50, RShoulderRoll: -32, RElbowYaw: 36, RElbowRoll: 88, RHand: 0}
      - {time: 2, HeadYaw: -42, HeadPitch: -4, HipRoll: 6, HipPitch: 2,
         LShoulderPitch: 16, LShoulderRoll: 56, LElbowYaw: -16, LElbowRoll: -96,
         RShoulderPitch: 2, RShoulderRoll: -68, RElbowYaw: 30, RElbowRoll: 6, RHand: 1}
      - {time: 3, HeadYaw: 0, HeadPitch: 12, HipRoll: 0, HipPitch: -9,
         LShoulderPitch: 50, LShoulderRoll: 32, LElbowYaw: -36, LElbowRoll: -88, LHand: 0,
         RShoulderPitch: 50, RShoulderRoll: -32, RElbowYaw: 36, RElbowRoll: 88, RHand: 0}
      - {time: 4, HeadYaw: 42, HeadPitch: -4, HipRoll: -6, HipPitch: 2,
         LShoulderPitch: 2, LShoulderRoll: 68, LElbowYaw: -30, LElbowRoll: -6, LHand: 1,
         RShoulderPitch: 16, RShoulderRoll: -56, RElbowYaw: 16, RElbowRoll: 96, RHand: 0}
