# Where things are. Left and right are the audience's. Every motion of a label shows the same
# place, so the learner chooses the manner and never the direction.
format: 1
unit: degrees
motions:
  left_palm:
    labels: [left]
    description: An open palm presents what is on the audience's left.
    stroke: 0.44
    keys:
      - {time: 0, HeadYaw: -18, HeadPitch: 0, HipRoll: 0, HipPitch: 0,
         RShoulderPitch: 62, RShoulderRoll: -22, RElbowYaw: 92,
         RElbowRoll: 66, RWristYaw: 50, RHand: 0.7}
      - {time: 0.46, HeadYaw: -48, HeadPitch: 0, HipRoll: -5, HipPitch: -2,
         RShoulderPitch: 48, RShoulderRoll: -54, RElbowYaw: 116,
         RElbowRoll: 46, RWristYaw: 55, RHand: 1}
      - {time: 0.98, HeadYaw: -14, HeadPitch: -2, HipRoll: -4, HipPitch: -1,
         RShoulderPitch: 52, RShoulderRoll: -53, RElbowYaw: 116,
         RElbowRoll: 48, RWristYaw: 55, RHand: 1}

  left_point:
    labels: [left]
    description: A straight arm points to the audience's left.
    stroke: 0.44
    keys:
      - {time: 0, HeadYaw: -24, HeadPitch: 0, HipRoll: 0, HipPitch: 0,
         RShoulderPitch: 14, RShoulderRoll: -38, RElbowYaw: 70,
         RElbowRoll: 64, RWristYaw: -40, RHand: 0.3}
      - {time: 0.46, HeadYaw: -54, HeadPitch: -5, HipRoll: -7, HipPitch: 0,
         RShoulderPitch: -18, RShoulderRoll: -70, RElbowYaw: 60,
         RElbowRoll: 4, RWristYaw: -55, RHand: 0.7}
      - {time: 0.9, HeadYaw: -46, HeadPitch: -3, HipRoll: -6, HipPitch: 0,
         RShoulderPitch: -14, RShoulderRoll: -68, RElbowYaw: 60,
         RElbowRoll: 7, RWristYaw: -55, RHand: 0.7}

  left_both:
    labels: [left]
    description: Both hands usher the eye to the audience's left.
    stroke: 0.46
    keys:
      - {time: 0, HeadYaw: -10, HeadPitch: 0, HipRoll: 0, HipPitch: -2,
         LShoulderPitch: 68, LShoulderRoll: 12, LElbowYaw: -74,
         LElbowRoll: -66, LWristYaw: -50, LHand: 0.7,
         RShoulderPitch: 70, RShoulderRoll: -20, RElbowYaw: 92,
         RElbowRoll: 60, RWristYaw: 60, RHand: 0.8}
      - {time: 0.48, HeadYaw: -42, HeadPitch: 5, HipRoll: -9, HipPitch: -7,
         LShoulderPitch: 34, LShoulderRoll: 2, LElbowYaw: -34,
         LElbowRoll: -58, LWristYaw: -100, LHand: 1,
         RShoulderPitch: 54, RShoulderRoll: -62, RElbowYaw: 112,
         RElbowRoll: 32, RWristYaw: 55, RHand: 1}
      - {time: 0.95, HeadYaw: -20, HeadPitch: 0, HipRoll: -7, HipPitch: -5,
         LShoulderPitch: 40, LShoulderRoll: 4, LElbowYaw: -40,
         LElbowRoll: -58, LWristYaw: -100, LHand: 1,
         RShoulderPitch: 58, RShoulderRoll: -60, RElbowYaw: 112,
         RElbowRoll: 35, RWristYaw: 55, RHand: 1}

  right_palm:
    variant_of: left_palm
    labels: [right]
    description: An open palm presents what is on the audience's right.
    mirror: true

  right_point:
    variant_of: left_point
    labels: [right]
    description: A straight arm points to the audience's right.
    mirror: true

  right_both:
    variant_of: left_both
    labels: [right]
    description: Both hands usher the eye to the audience's right.
    mirror: true

  above_point:
    labels: [above]
    description: The right arm points straight up, and the eyes follow.
    stroke: 0.46
    keys:
      - {time: 0, HeadYaw: 0, HeadPitch: -10, HipRoll: 0, HipPitch: 0,
         RShoulderPitch: -4, RShoulderRoll: -22, RElbowYaw: 80,
         RElbowRoll: 70, RWristYaw: 0, RHand: 0.3}
      - {time: 0.48, HeadYaw: -10, HeadPitch: -30, HipRoll: 3, HipPitch: 5,
         RShoulderPitch: -72, RShoulderRoll: -22, RElbowYaw: 70,
         RElbowRoll: 10, RWristYaw: 0, RHand: 0.6}
      - {time: 0.92, HeadYaw: -4, HeadPitch: -16, HipRoll: 2, HipPitch: 3,
         RShoulderPitch: -68, RShoulderRoll: -22, RElbowYaw: 70,
         RElbowRoll: 14, RWristYaw: 0, RHand: 0.6}

  above_palms:
    labels: [above]
    description: Both palms rise towards the ceiling.
    stroke: 0.46
    keys:
      - {time: 0, HeadYaw: 0, HeadPitch: -6, HipRoll: 0, HipPitch: 0,
         LShoulderPitch: 24, LShoulderRoll: 28, LElbowYaw: -94,
         LElbowRoll: -62, LWristYaw: -70, LHand: 0.8,
         RShoulderPitch: 24, RShoulderRoll: -28, RElbowYaw: 94,
         RElbowRoll: 62, RWristYaw: 70, RHand: 0.8}
      - {time: 0.48, HeadYaw: 0, HeadPitch: -30, HipRoll: 0, HipPitch: 7,
         LShoulderPitch: -38, LShoulderRoll: 34, LElbowYaw: -92,
         LElbowRoll: -36, LWristYaw: -75, LHand: 1,
         RShoulderPitch: -38, RShoulderRoll: -34, RElbowYaw: 92,
         RElbowRoll: 36, RWristYaw: 75, RHand: 1}
      - {time: 0.92, HeadYaw: 0, HeadPitch: -20, HipRoll: 0, HipPitch: 5,
         LShoulderPitch: -34, LShoulderRoll: 35, LElbowYaw: -92,
         LElbowRoll: -38, LWristYaw: -75, LHand: 1,
         RShoulderPitch: -34, RShoulderRoll: -35, RElbowYaw: 92,
         RElbowRoll: 38, RWristYaw: 75, RHand: 1}

  above_arc:
    labels: [above]
    description: The left hand draws an arc overhead.
    stroke: 0.36
    keys:
      - {time: 0, HeadYaw: 0, HeadPitch: -16, HipRoll: -3, HipPitch: 2,
         LShoulderPitch: -34, LShoulderRoll: 22, LElbowYaw: -70,
         LElbowRoll: -44, LWristYaw: 0, LHand: 0.8}
      - {time: 0.38, HeadYaw: 10, HeadPitch: -30, HipRoll: -4, HipPitch: 5,
         LShoulderPitch: -66, LShoulderRoll: 24, LElbowYaw: -60,
         LElbowRoll: -18, LWristYaw: 0, LHand: 1}
      - {time: 0.98, HeadYaw: 28, HeadPitch: -22, HipRoll: 2, HipPitch: 4,
         LShoulderPitch: -62, LShoulderRoll: 52, LElbowYaw: -60,
         LElbowRoll: -12, LWristYaw: 0, LHand: 1}

  behind_thumb:
    labels: [behind]
    description: A thumb jerks back over the right shoulder.
    stroke: 0.4
    keys:
      - {time: 0, HeadYaw: -8, HeadPitch: 0, HipRoll: 0, HipPitch: -2,
         RShoulderPitch: 18, RShoulderRoll: -26, RElbowYaw: 92,
         RElbowRoll: 70, RWristYaw: 0, RHand: 0.2}
      - {time: 0.4, HeadYaw: -44, HeadPitch: -4, HipRoll: 2, HipPitch: 5,
         RShoulderPitch: -36, RShoulderRoll: -34, RElbowYaw: 98,
         RElbowRoll: 90, RWristYaw: 0, RHand: 0}
      - {time: 0.64,
         RShoulderPitch: -22, RShoulderRoll: -34, RElbowYaw: 98,
         RElbowRoll: 80, RWristYaw: 0, RHand: 0}
      - {time: 0.92, HeadYaw: -14, HeadPitch: -2, HipRoll: 1, HipPitch: 4,
         RShoulderPitch: -34, RShoulderRoll: -34, RElbowYaw: 98,
         RElbowRoll: 88, RWristYaw: 0, RHand: 0}

  behind_reach:
    labels: [behind]
    description: It looks round, and the left arm sweeps back to show what is there.
    stroke: 0.5
    keys:
      - {time: 0, HeadYaw: 24, HeadPitch: 0, HipRoll: 0, HipPitch: 0,
         LShoulderPitch: 84, LShoulderRoll: 30, LElbowYaw: -96,
         LElbowRoll: -46, LWristYaw: -30, LHand: 0.7}
      - {time: 0.52, HeadYaw: 76, HeadPitch: 2, HipRoll: -3, HipPitch: -10,
         LShoulderPitch: 119, LShoulderRoll: 46, LElbowYaw: -100,
         LElbowRoll: -6, LWristYaw: -50, LHand: 1}
      - {time: 1.05, HeadYaw: 36, HeadPitch: -3, HipRoll: -2, HipPitch: -8,
         LShoulderPitch: 117, LShoulderRoll: 44, LElbowYaw: -100,
         LElbowRoll: -9, LWristYaw: -50, LHand: 1}

  behind_both:
    labels: [behind]
    description: Both hands wave back over the shoulders.
    stroke: 0.44
    keys:
      - {time: 0, HeadYaw: 0, HeadPitch: 2, HipRoll: 0, HipPitch: -3,
         LShoulderPitch: 26, LShoulderRoll: 28, LElbowYaw: -94,
         LElbowRoll: -66, LWristYaw: -50, LHand: 0.9,
         RShoulderPitch: 26, RShoulderRoll: -28, RElbowYaw: 94,
         RElbowRoll: 66, RWristYaw: 50, RHand: 0.9}
      - {time: 0.46, HeadYaw: 34, HeadPitch: -8, HipRoll: 0, HipPitch: 7,
         LShoulderPitch: -36, LShoulderRoll: 34, LElbowYaw: -98,
         LElbowRoll: -88, LWristYaw: -50, LHand: 0.7,
         RShoulderPitch: -36, RShoulderRoll: -34, RElbowYaw: 98,
         RElbowRoll: 88, RWristYaw: 50, RHand: 0.7}
      - {time: 0.92, HeadYaw: 8, HeadPitch: -4, HipRoll: 0, HipPitch: 4,
         LShoulderPitch: -18, LShoulderRoll: 34, LElbowYaw: -98,
         LElbowRoll: -82, LWristYaw: -50, LHand: 0.8,
         RShoulderPitch: -18, RShoulderRoll: -34, RElbowYaw: 98,
         RElbowRoll: 82, RWristYaw: 50, RHand: 0.8}
