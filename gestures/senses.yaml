# Looking, listening, thinking and pointing things out.
format: 1
unit: degrees
motions:
  look_horizon:
    labels: [look]
    description: A hand shades the eyes while they scan the distance.
    stroke: 0.3
    keys:
      - {time: 0, HeadYaw: -14, HeadPitch: -2, HipRoll: 0, HipPitch: -3,
         RShoulderPitch: -25, RShoulderRoll: -43, RElbowYaw: 37,
         RElbowRoll: 66, RWristYaw: 0, RHand: 1}
      - {time: 0.3, HeadYaw: -30, HipRoll: -4, HipPitch: -10,
         RShoulderPitch: -39, RShoulderRoll: -39, RElbowYaw: 15, RElbowRoll: 76, RWristYaw: 15}
      - {time: 0.76, HeadYaw: 8, HeadPitch: -2, HipRoll: 7, HipPitch: -10,
         RShoulderPitch: -39, RShoulderRoll: -39, RElbowYaw: 15, RElbowRoll: 76, RWristYaw: 15}
      - {time: 1.02, HeadYaw: 14, HeadPitch: -4, HipRoll: 4, HipPitch: -7,
         RShoulderPitch: -25, RShoulderRoll: -43, RElbowYaw: 37, RElbowRoll: 66, RWristYaw: 0}

  look_around:
    labels: [search]
    description: It peers to one side and then the other, arms trailing.
    stroke: 0.3
    keys:
      - {time: 0, HeadYaw: 14, HeadPitch: 0, HipRoll: 2, HipPitch: -3,
         LShoulderPitch: 92, LShoulderRoll: 16, LElbowRoll: -30, LHand: 0.7,
         RShoulderPitch: 92, RShoulderRoll: -16, RElbowRoll: 30, RHand: 0.7}
      - {time: 0.3, HeadYaw: 44, HeadPitch: -8, HipRoll: 9, HipPitch: -10,
         LShoulderPitch: 102, LShoulderRoll: 22, LHand: 0.9,
         RShoulderPitch: 102, RShoulderRoll: -22, RHand: 0.9}
      - {time: 0.42, HeadYaw: 44}
      - {time: 0.92, HeadYaw: -44, HipRoll: -9}

  look_binoculars:
    labels: [search]
    description: Two fists make binoculars, and the body sweeps them across the view.
    stroke: 0.34
    keys:
      - {time: 0, HeadYaw: 0, HeadPitch: 0, HipRoll: 0, HipPitch: 0,
         LShoulderPitch: 13, LShoulderRoll: 5, LElbowYaw: -77,
         LElbowRoll: -77, LWristYaw: -5, LHand: 0.3,
         RShoulderPitch: 13, RShoulderRoll: -5, RElbowYaw: 77,
         RElbowRoll: 77, RWristYaw: 5, RHand: 0.3}
      - {time: 0.34, HeadYaw: 0, HeadPitch: -3, HipRoll: -7, HipPitch: -9,
         LShoulderPitch: -22, LShoulderRoll: 1, LElbowYaw: -40,
         LElbowRoll: -37, LWristYaw: -20, LHand: 0.2,
         RShoulderPitch: -22, RShoulderRoll: -1, RElbowYaw: 40,
         RElbowRoll: 37, RWristYaw: 20, RHand: 0.2}
      - {time: 0.78, HipRoll: 8, HipPitch: -9,
         LShoulderPitch: -22, LShoulderRoll: 1, LElbowYaw: -40,
         LElbowRoll: -37, LWristYaw: -20, LHand: 0.2,
         RShoulderPitch: -22, RShoulderRoll: -1, RElbowYaw: 40,
         RElbowRoll: 37, RWristYaw: 20, RHand: 0.2}
      - {time: 1.12, HeadYaw: 4, HipRoll: 5, HipPitch: -5,
         LShoulderPitch: 13, LShoulderRoll: 5, LElbowYaw: -77,
         LElbowRoll: -77, LWristYaw: -5, LHand: 0.3,
         RShoulderPitch: 13, RShoulderRoll: -5, RElbowYaw: 77,
         RElbowRoll: 77, RWristYaw: 5, RHand: 0.3}

  listen_ear:
    labels: [listen]
    description: A hand cups the right ear and the body leans towards the sound.
    stroke: 0.32
    keys:
      - {time: 0, HeadYaw: 6, HeadPitch: 0, HipRoll: -2, HipPitch: -2,
         RShoulderPitch: 19, RShoulderRoll: -18, RElbowYaw: 115,
         RElbowRoll: 105, RWristYaw: -65, RHand: 0.9}
      - {time: 0.34, HeadYaw: 24, HeadPitch: -4, HipRoll: -12, HipPitch: -9,
         RShoulderPitch: -7, RShoulderRoll: -28, RElbowYaw: 89,
         RElbowRoll: 106, RWristYaw: -55, RHand: 1}
      - {time: 0.7, HeadYaw: 28, HeadPitch: -7, HipRoll: -13, HipPitch: -10,
         RShoulderPitch: -7, RShoulderRoll: -28, RElbowYaw: 89,
         RElbowRoll: 106, RWristYaw: -55, RHand: 1}
      - {time: 0.98, HeadYaw: 22, HeadPitch: -4, HipRoll: -9, HipPitch: -7,
         RShoulderPitch: 19, RShoulderRoll: -18, RElbowYaw: 115,
         RElbowRoll: 105, RWristYaw: -65, RHand: 0.9}

  listen_ear_left:
    variant_of: listen_ear
    description: A hand cups the left ear, and lingers there.
    mirror: true
    tempo: 0.85

  listen_both:
    labels: [listen]
    description: Both hands open behind the ears, which turn this way and that.
    stroke: 0.3
    keys:
      - {time: 0, HeadYaw: 0, HeadPitch: 0, HipRoll: 0, HipPitch: -2,
         LShoulderPitch: 19, LShoulderRoll: 18, LElbowYaw: -115,
         LElbowRoll: -104, LWristYaw: 65, LHand: 0.9,
         RShoulderPitch: 19, RShoulderRoll: -18, RElbowYaw: 115,
         RElbowRoll: 104, RWristYaw: -65, RHand: 0.9}
      - {time: 0.3, HeadYaw: 16, HeadPitch: -8, HipRoll: -5, HipPitch: -9,
         LShoulderPitch: -8, LShoulderRoll: 29, LElbowYaw: -91,
         LElbowRoll: -106, LWristYaw: 55, LHand: 1,
         RShoulderPitch: -8, RShoulderRoll: -29, RElbowYaw: 91,
         RElbowRoll: 106, RWristYaw: -55, RHand: 1}
      - {time: 0.7, HeadYaw: -16, HeadPitch: -8, HipRoll: 5, HipPitch: -9,
         LShoulderPitch: -8, LShoulderRoll: 29, LElbowYaw: -91,
         LElbowRoll: -106, LWristYaw: 55, LHand: 1,
         RShoulderPitch: -8, RShoulderRoll: -29, RElbowYaw: 91,
         RElbowRoll: 106, RWristYaw: -55, RHand: 1}
      - {time: 0.98, HeadYaw: -10, HeadPitch: -5, HipRoll: 3, HipPitch: -6,
         LShoulderPitch: 19, LShoulderRoll: 18, LElbowYaw: -115,
         LElbowRoll: -104, LWristYaw: 65, LHand: 0.9,
         RShoulderPitch: 19, RShoulderRoll: -18, RElbowYaw: 115,
         RElbowRoll: 104, RWristYaw: -65, RHand: 0.9}

  think_chin:
    labels: [think]
    description: A fist comes to the chin and the eyes drift up and away.
    stroke: 0.3
    keys:
      - {time: 0, HeadYaw: 0, HeadPitch: 4, HipRoll: 0, HipPitch: -2,
         LShoulderPitch: 100, LShoulderRoll: 46, LElbowYaw: -24, LElbowRoll: -82, LHand: 0,
         RShoulderPitch: 49, RShoulderRoll: -2, RElbowYaw: 74,
         RElbowRoll: 98, RWristYaw: 75, RHand: 0.3}
      - {time: 0.3, HeadYaw: 14, HeadPitch: -12, HipRoll: 4, HipPitch: -2,
         RShoulderPitch: 30, RShoulderRoll: -4, RElbowYaw: 47, RElbowRoll: 104, RHand: 0.1}
      - {time: 0.72, HeadYaw: 24, HeadPitch: -20, HipRoll: 6, HipPitch: 0,
         RShoulderPitch: 30, RShoulderRoll: -4, RElbowYaw: 47, RElbowRoll: 104, RHand: 0.1}
      - {time: 1, HeadYaw: 22, HeadPitch: -16, HipRoll: 5,
         RShoulderPitch: 49, RShoulderRoll: -2, RElbowYaw: 74, RElbowRoll: 98, RHand: 0.3}

  think_scratch:
    labels: [think]
    description: It scratches its head, puzzled.
    stroke: 0.26
    keys:
      - {time: 0, HeadYaw: -4, HeadPitch: 4, HipRoll: 0, HipPitch: 0,
         LShoulderPitch: -22, LShoulderRoll: 50, LElbowYaw: -62,
         LElbowRoll: -74, LWristYaw: -20, LHand: 0.7}
      - {time: 0.26, HeadYaw: -14, HeadPitch: 10, HipRoll: -5, HipPitch: -2,
         LShoulderPitch: -44, LElbowYaw: -46, LElbowRoll: -90, LHand: 0.7}
      - {time: 0.46, LElbowRoll: -81, LHand: 0.3}
      - {time: 0.66, HeadYaw: -18, HeadPitch: 8,
         LShoulderPitch: -44, LElbowYaw: -46, LElbowRoll: -90, LHand: 0.7}
      - {time: 0.92, HeadYaw: -16, HeadPitch: 2, HipRoll: -6,
         LShoulderPitch: -22, LElbowYaw: -62, LElbowRoll: -74}

  point_right:
    labels: [point]
    description: The eyes go first, then a straight arm shows something off to the right.
    stroke: 0.4
    keys:
      - {time: 0, HeadYaw: -26, HeadPitch: 0, HipRoll: 0, HipPitch: 0,
         RShoulderPitch: 40, RShoulderRoll: -22, RElbowYaw: 66,
         RElbowRoll: 62, RWristYaw: -50, RHand: 0.3}
      - {time: 0.4, HeadYaw: -44, HeadPitch: -5, HipRoll: -6, HipPitch: -3,
         RShoulderPitch: -6, RShoulderRoll: -52, RElbowRoll: 3, RWristYaw: -70, RHand: 0.8}
      - {time: 0.78, HeadYaw: -40, HeadPitch: -3, HipRoll: -5,
         RShoulderPitch: -2, RShoulderRoll: -50, RElbowRoll: 6}

  point_up_left:
    labels: [point]
    description: The left arm shoots up at something high, and the head follows it.
    stroke: 0.4
    keys:
      - {time: 0, HeadYaw: 14, HeadPitch: -10, HipRoll: 0, HipPitch: 0,
         LShoulderPitch: 0, LShoulderRoll: 22, LElbowRoll: -62, LWristYaw: 50, LHand: 0.3}
      - {time: 0.4, HeadYaw: 30, HeadPitch: -28, HipRoll: 3, HipPitch: 5,
         LShoulderPitch: -46, LShoulderRoll: 34, LElbowRoll: -3, LWristYaw: 70, LHand: 0.8}
      - {time: 0.78, HeadYaw: 28, HeadPitch: -26, HipPitch: 4,
         LShoulderPitch: -43, LShoulderRoll: 33, LElbowRoll: -6}

  point_there:
    labels: [point]
    description: Hand on hip, it leans in and jabs twice at something ahead.
    stroke: 0.37
    keys:
      - {time: 0, HeadYaw: -8, HeadPitch: 2, HipRoll: 0, HipPitch: -2,
         LShoulderPitch: 100, LShoulderRoll: 46, LElbowYaw: -24, LElbowRoll: -82, LHand: 0,
         RShoulderPitch: 40, RShoulderRoll: -22, RElbowYaw: 76,
         RElbowRoll: 66, RWristYaw: -50, RHand: 0.3}
      - {time: 0.4, HeadYaw: -22, HeadPitch: -2, HipRoll: -2, HipPitch: -12,
         RShoulderPitch: -4, RShoulderRoll: -28, RElbowRoll: 6, RWristYaw: -70, RHand: 0.8}
      - {time: 0.68, RShoulderPitch: 14, RElbowRoll: 36, RHand: 0.7}
      - {time: 0.96, HeadPitch: -4, RShoulderPitch: -4, RElbowRoll: 6, RHand: 0.8}
