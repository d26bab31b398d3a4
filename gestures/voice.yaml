# Speaking, shouting and singing.
format: 1
unit: degrees
motions:
  speak_offer:
    labels: [speak]
    description: One hand unfolds, palm up, and marks a second point.
    stroke: 0.42
    keys:
      - {time: 0, HeadYaw: 4, HeadPitch: 3, HipRoll: 0, HipPitch: 0,
         RShoulderPitch: 68, RShoulderRoll: -10, RElbowYaw: 66,
         RElbowRoll: 76, RWristYaw: 20, RHand: 0.4}
      - {time: 0.42, HeadYaw: -10, HeadPitch: -6, HipRoll: -3, HipPitch: -4,
         RShoulderPitch: 56, RShoulderRoll: -22, RElbowYaw: 106,
         RElbowRoll: 54, RWristYaw: 85, RHand: 1}
      - {time: 0.66, HeadYaw: -8, HeadPitch: 5,
         RShoulderPitch: 54, RShoulderRoll: -20, RElbowYaw: 100,
         RElbowRoll: 74, RWristYaw: 80, RHand: 0.8}
      - {time: 0.9, HeadYaw: -12, HeadPitch: -4, HipPitch: -3,
         RShoulderPitch: 58, RShoulderRoll: -26, RElbowYaw: 110,
         RElbowRoll: 52, RWristYaw: 85, RHand: 1}

  speak_offer_left:
    variant_of: speak_offer
    description: The left hand unfolds, more widely and at leisure.
    mirror: true
    size: 1.1
    tempo: 0.85

  speak_explain:
    labels: [speak]
    description: Both hands beat out an explanation, then open.
    stroke: 0.28
    keys:
      - {time: 0, HeadYaw: 0, HeadPitch: -5, HipPitch: 0,
         LShoulderPitch: 60, LShoulderRoll: 12, LElbowYaw: -80,
         LElbowRoll: -86, LWristYaw: 0, LHand: 0.7,
         RShoulderPitch: 60, RShoulderRoll: -12, RElbowYaw: 80,
         RElbowRoll: 86, RWristYaw: 0, RHand: 0.7}
      - {time: 0.28, HeadYaw: 0, HeadPitch: 7, HipPitch: -5,
         LShoulderPitch: 62, LShoulderRoll: 12, LElbowYaw: -82,
         LElbowRoll: -56, LWristYaw: -20, LHand: 1,
         RShoulderPitch: 62, RShoulderRoll: -12, RElbowYaw: 82,
         RElbowRoll: 56, RWristYaw: 20, RHand: 1}
      - {time: 0.56, HeadYaw: 5, HeadPitch: -5,
         LShoulderPitch: 58, LShoulderRoll: 14, LElbowYaw: -86,
         LElbowRoll: -82, LWristYaw: -20, LHand: 0.8,
         RShoulderPitch: 58, RShoulderRoll: -14, RElbowYaw: 86,
         RElbowRoll: 82, RWristYaw: 20, RHand: 0.8}
      - {time: 1.02, HeadYaw: -5, HeadPitch: 3, HipPitch: -2,
         LShoulderPitch: 62, LShoulderRoll: 28, LElbowYaw: -110,
         LElbowRoll: -56, LWristYaw: -100, LHand: 1,
         RShoulderPitch: 62, RShoulderRoll: -28, RElbowYaw: 110,
         RElbowRoll: 56, RWristYaw: 100, RHand: 1}

  shout_cupped:
    labels: [shout]
    description: Both hands cup the mouth and the body throws the call forward.
    stroke: 0.34
    keys:
      - {time: 0, HeadPitch: -4, HipPitch: 4,
         LShoulderPitch: 32, LShoulderRoll: 3, LElbowYaw: -87,
         LElbowRoll: -91, LWristYaw: -5, LHand: 0.9,
         RShoulderPitch: 32, RShoulderRoll: -3, RElbowYaw: 87,
         RElbowRoll: 91, RWristYaw: 5, RHand: 0.9}
      - {time: 0.36, HeadPitch: -18, HipPitch: -14,
         LShoulderPitch: 17, LShoulderRoll: 4, LElbowYaw: -67,
         LElbowRoll: -95, LWristYaw: 0, LHand: 1,
         RShoulderPitch: 17, RShoulderRoll: -4, RElbowYaw: 67,
         RElbowRoll: 95, RWristYaw: 0, RHand: 1}
      - {time: 0.62, HeadPitch: -20, HipPitch: -15,
         LShoulderPitch: 17, LShoulderRoll: 4, LElbowYaw: -67,
         LElbowRoll: -95, LWristYaw: 0, LHand: 1,
         RShoulderPitch: 17, RShoulderRoll: -4, RElbowYaw: 67,
         RElbowRoll: 95, RWristYaw: 0, RHand: 1}
      - {time: 0.9, HeadPitch: -12, HipPitch: -9,
         LShoulderPitch: 32, LShoulderRoll: 3, LElbowYaw: -87,
         LElbowRoll: -91, LWristYaw: -5, LHand: 0.9,
         RShoulderPitch: 32, RShoulderRoll: -3, RElbowYaw: 87,
         RElbowRoll: 91, RWristYaw: 5, RHand: 0.9}

  shout_aside:
    labels: [shout]
    description: One hand beside the mouth, it calls far off to the left.
    stroke: 0.34
    keys:
      - {time: 0, HeadYaw: 8, HeadPitch: -4, HipRoll: 0, HipPitch: 2,
         LShoulderPitch: 83, LShoulderRoll: 15, LElbowYaw: -63, LElbowRoll: -23, LHand: 0.5,
         RShoulderPitch: 28, RShoulderRoll: -10, RElbowYaw: 79,
         RElbowRoll: 83, RWristYaw: 5, RHand: 0.9}
      - {time: 0.36, HeadYaw: 28, HeadPitch: -18, HipRoll: 10, HipPitch: -10,
         LShoulderPitch: 106, LShoulderRoll: 29, LElbowYaw: -71, LElbowRoll: -16, LHand: 1,
         RShoulderPitch: 6, RShoulderRoll: -8, RElbowYaw: 50,
         RElbowRoll: 81, RWristYaw: 0, RHand: 1}
      - {time: 0.62, HeadYaw: 32, HeadPitch: -20,
         RShoulderPitch: 6, RShoulderRoll: -8, RElbowYaw: 50,
         RElbowRoll: 81, RWristYaw: 0, RHand: 1}
      - {time: 0.92, HeadYaw: 28, HeadPitch: -12, HipRoll: 8, HipPitch: -6,
         LShoulderPitch: 98, LShoulderRoll: 26, LElbowYaw: -69, LElbowRoll: -19, LHand: 0.8,
         RShoulderPitch: 28, RShoulderRoll: -10, RElbowYaw: 79,
         RElbowRoll: 83, RWristYaw: 5, RHand: 0.9}

  shout_bellow:
    labels: [shout]
    description: It draws breath, then bellows with its fists thrown back.
    stroke: 0.36
    keys:
      - {time: 0, HeadYaw: 0, HeadPitch: -4, HipPitch: 5,
         LShoulderPitch: 66, LShoulderRoll: 22, LElbowRoll: -80, LHand: 0,
         RShoulderPitch: 66, RShoulderRoll: -22, RElbowRoll: 80, RHand: 0}
      - {time: 0.4, HeadYaw: 0, HeadPitch: -28, HipPitch: -17,
         LShoulderPitch: 112, LShoulderRoll: 32, LElbowRoll: -24,
         RShoulderPitch: 112, RShoulderRoll: -32, RElbowRoll: 24}
      - {time: 0.58, HeadYaw: 8, HeadPitch: -28}
      - {time: 0.8, HeadYaw: -8, HeadPitch: -26, HipPitch: -16,
         LShoulderPitch: 110, LShoulderRoll: 34, LElbowRoll: -28,
         RShoulderPitch: 110, RShoulderRoll: -34, RElbowRoll: 28}

  sing_opera:
    labels: [sing]
    description: One hand on the heart, the other rising with a long high note.
    stroke: 0.4
    keys:
      - {time: 0, HeadYaw: -4, HeadPitch: 0, HipRoll: 0, HipPitch: -3,
         LShoulderPitch: 73, LShoulderRoll: 9, LElbowYaw: -57,
         LElbowRoll: -97, LWristYaw: -50, LHand: 0.8,
         RShoulderPitch: 52, RShoulderRoll: -20, RElbowYaw: 100,
         RElbowRoll: 54, RWristYaw: 100, RHand: 0.7}
      - {time: 0.44, HeadYaw: -16, HeadPitch: -22, HipRoll: 4, HipPitch: 4,
         LShoulderPitch: 70, LShoulderRoll: 1, LElbowYaw: -58, LElbowRoll: -105,
         RShoulderPitch: 0, RShoulderRoll: -46, RElbowYaw: 105,
         RElbowRoll: 26, RWristYaw: 75, RHand: 1}
      - {time: 0.95, HeadYaw: -20, HeadPitch: -27, HipRoll: 7, HipPitch: 6,
         LShoulderPitch: 73, LShoulderRoll: 8, LElbowYaw: -57, LElbowRoll: -99,
         RShoulderPitch: -26, RShoulderRoll: -52, RElbowYaw: 100, RElbowRoll: 18, RWristYaw: 55}

  sing_choir:
    labels: [sing]
    description: Hands folded and chin up, it sways like a child in a choir.
    stroke: 0.38
    keys:
      - {time: 0, HeadYaw: -10, HeadPitch: -12, HipRoll: -7, HipPitch: 0,
         LShoulderPitch: 60, LShoulderRoll: 4, LElbowYaw: -62,
         LElbowRoll: -81, LWristYaw: -5, LHand: 0.3,
         RShoulderPitch: 60, RShoulderRoll: -4, RElbowYaw: 62,
         RElbowRoll: 81, RWristYaw: 5, RHand: 0.3}
      - {time: 0.4, HeadYaw: 12, HeadPitch: -22, HipRoll: 8, HipPitch: 3,
         LShoulderPitch: 59, LElbowYaw: -56, LElbowRoll: -87, LWristYaw: -10, LHand: 0.2,
         RShoulderPitch: 59, RElbowYaw: 56, RElbowRoll: 87, RWristYaw: 10, RHand: 0.2}
      - {time: 0.8, HeadYaw: -12, HeadPitch: -20, HipRoll: -8, HipPitch: 3,
         LShoulderPitch: 59, LElbowYaw: -56, LElbowRoll: -87, LWristYaw: -10, LHand: 0.2,
         RShoulderPitch: 59, RElbowYaw: 56, RElbowRoll: 87, RWristYaw: 10, RHand: 0.2}
      - {time: 1.12, HeadYaw: 4, HeadPitch: -14, HipRoll: 2, HipPitch: 0,
         LShoulderPitch: 60, LElbowYaw: -62, LElbowRoll: -81, LWristYaw: -5, LHand: 0.3,
         RShoulderPitch: 60, RElbowYaw: 62, RElbowRoll: 81, RWristYaw: 5, RHand: 0.3}

  sing_microphone:
    labels: [sing]
    description: It croons into a fist while the free arm sweeps the room.
    stroke: 0.36
    keys:
      - {time: 0, HeadYaw: -4, HeadPitch: 0, HipRoll: -4, HipPitch: -4,
         LShoulderPitch: 46, LShoulderRoll: 16, LElbowYaw: -95,
         LElbowRoll: -44, LWristYaw: -100, LHand: 0.8,
         RShoulderPitch: 41, RShoulderRoll: -3, RElbowYaw: 73,
         RElbowRoll: 93, RWristYaw: 0, RHand: 0}
      - {time: 0.38, HeadYaw: 0, HeadPitch: -16, HipRoll: 4, HipPitch: 3,
         LShoulderPitch: 24, LShoulderRoll: 46, LElbowYaw: -105,
         LElbowRoll: -24, LWristYaw: -95, LHand: 1,
         RShoulderPitch: 19, RElbowYaw: 45, RElbowRoll: 92}
      - {time: 0.72, HeadYaw: 6, HeadPitch: -20,
         RShoulderPitch: 19, RElbowYaw: 45, RElbowRoll: 92, RWristYaw: 0}
      - {time: 1, HeadYaw: 12, HeadPitch: -14, HipRoll: 8, HipPitch: 4,
         LShoulderPitch: 20, LShoulderRoll: 72, LElbowRoll: -18,
         RShoulderPitch: 34, RElbowYaw: 70, RElbowRoll: 91, RWristYaw: 5}
