# Looking, listening, thinking and pointing things out.
format: 1
unit: degrees
motions:
  look_horizon:
    labels: [look]
    description: A hand shades the eyes while they scan the distance.
    stroke: 0.5
    keys:
      - {time: 0, HeadYaw: -14, HeadPitch: -2, HipRoll: 0, HipPitch: -3,
         RShoulderPitch: -4, RShoulderRoll: -8, RElbowYaw: 80,
         RElbowRoll: 68, RWristYaw: -60, RHand: 1}
      - {time: 0.5, HeadYaw: -20, HeadPitch: -4, HipRoll: -4, HipPitch: -10,
         RShoulderPitch: -47, RShoulderRoll: -9, RElbowYaw: 14, RElbowRoll: 48, RWristYaw: 30}
      - {time: 0.96, HeadYaw: 22, HipRoll: 5, HipPitch: -10,
         RShoulderPitch: -47, RShoulderRoll: -9, RElbowYaw: 14, RElbowRoll: 48, RWristYaw: 30}
      - {time: 1.46, HeadYaw: 24, HipRoll: 4, HipPitch: -7,
         RShoulderPitch: -4, RShoulderRoll: -8, RElbowYaw: 80, RElbowRoll: 68, RWristYaw: -60}

  look_around:
    labels: [look]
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
    labels: [look]
    description: Two fists make binoculars, and the body sweeps them across the view.
    stroke: 0.32
    keys:
      - {time: 0, HeadYaw: 0, HeadPitch: 0, HipRoll: 0, HipPitch: 0,
         LShoulderPitch: 12, LShoulderRoll: 8, LElbowYaw: -67,
         LElbowRoll: -81, LWristYaw: -10, LHand: 0.3,
         RShoulderPitch: 12, RShoulderRoll: -8, RElbowYaw: 67,
         RElbowRoll: 81, RWristYaw: 10, RHand: 0.3}
      - {time: 0.32, HeadYaw: 0, HeadPitch: -3, HipRoll: -7, HipPitch: -9,
         LShoulderPitch: -25, LElbowYaw: -31, LElbowRoll: -71, LWristYaw: -40, LHand: 0.2,
         RShoulderPitch: -25, RElbowYaw: 31, RElbowRoll: 71, RWristYaw: 40, RHand: 0.2}
      - {time: 0.76, HipRoll: 8, HipPitch: -9,
         LShoulderPitch: -25, LElbowYaw: -31, LElbowRoll: -71, LWristYaw: -40, LHand: 0.2,
         RShoulderPitch: -25, RElbowYaw: 31, RElbowRoll: 71, RWristYaw: 40, RHand: 0.2}
      - {time: 1.08, HeadYaw: 4, HipRoll: 5, HipPitch: -5,
         LShoulderPitch: 12, LElbowYaw: -67, LElbowRoll: -81, LWristYaw: -10, LHand: 0.3,
         RShoulderPitch: 12, RElbowYaw: 67, RElbowRoll: 81, RWristYaw: 10, RHand: 0.3}

  listen_ear:
    labels: [listen]
    description: A hand cups the right ear and the body leans towards the sound.
    stroke: 0.36
    keys:
      - {time: 0, HeadYaw: 6, HeadPitch: 0, HipRoll: -2, HipPitch: -2,
         RShoulderPitch: 17, RShoulderRoll: -9, RElbowYaw: 115,
         RElbowRoll: 109, RWristYaw: -75, RHand: 0.9}
      - {time: 0.38, HeadYaw: 24, HeadPitch: -4, HipRoll: -12, HipPitch: -9,
         RShoulderPitch: -17, RShoulderRoll: -52, RElbowYaw: 63,
         RElbowRoll: 112, RWristYaw: -35, RHand: 1}
      - {time: 0.74, HeadYaw: 28, HeadPitch: -7, HipRoll: -13, HipPitch: -10,
         RShoulderPitch: -17, RShoulderRoll: -52, RElbowYaw: 63,
         RElbowRoll: 112, RWristYaw: -35, RHand: 1}
      - {time: 1.12, HeadYaw: 22, HeadPitch: -4, HipRoll: -9, HipPitch: -7,
         RShoulderPitch: 17, RShoulderRoll: -9, RElbowYaw: 115,
         RElbowRoll: 109, RWristYaw: -75, RHand: 0.9}

  listen_ear_left:
    variant_of: listen_ear
    description: A hand cups the left ear, and lingers there.
    mirror: true
    tempo: 0.85

  listen_both:
    labels: [listen]
    description: Both hands open behind the ears, which turn this way and that.
    stroke: 0.38
    keys:
      - {time: 0, HeadYaw: 0, HeadPitch: 0, HipRoll: 0, HipPitch: -2,
         LShoulderPitch: 17, LShoulderRoll: 9, LElbowYaw: -115,
         LElbowRoll: -109, LWristYaw: 75, LHand: 0.9,
         RShoulderPitch: 17, RShoulderRoll: -9, RElbowYaw: 115,
         RElbowRoll: 109, RWristYaw: -75, RHand: 0.9}
      - {time: 0.38, HeadYaw: 16, HeadPitch: -8, HipRoll: -5, HipPitch: -9,
         LShoulderPitch: -17, LShoulderRoll: 56, LElbowYaw: -63,
         LElbowRoll: -112, LWristYaw: 35, LHand: 1,
         RShoulderPitch: -17, RShoulderRoll: -56, RElbowYaw: 63,
         RElbowRoll: 112, RWristYaw: -35, RHand: 1}
      - {time: 0.78, HeadYaw: -16, HeadPitch: -8, HipRoll: 5, HipPitch: -9,
         LShoulderPitch: -17, LShoulderRoll: 56, LElbowYaw: -63,
         LElbowRoll: -112, LWristYaw: 35, LHand: 1,
         RShoulderPitch: -17, RShoulderRoll: -56, RElbowYaw: 63,
         RElbowRoll: 112, RWristYaw: -35, RHand: 1}
      - {time: 1.16, HeadYaw: -10, HeadPitch: -5, HipRoll: 3, HipPitch: -6,
         LShoulderPitch: 17, LShoulderRoll: 9, LElbowYaw: -115,
         LElbowRoll: -109, LWristYaw: 75, LHand: 0.9,
         RShoulderPitch: 17, RShoulderRoll: -9, RElbowYaw: 115,
         RElbowRoll: 109, RWristYaw: -75, RHand: 0.9}

  think_chin:
    labels: [think]
    description: A fist comes to the chin and the eyes drift up and away.
    stroke: 0.3
    keys:
      - {time: 0, HeadYaw: 0, HeadPitch: 4, HipRoll: 0, HipPitch: -2,
         LShoulderPitch: 100, LShoulderRoll: 40, LElbowYaw: -12, LElbowRoll: -86, LHand: 0,
         RShoulderPitch: 45, RShoulderRoll: -8, RElbowYaw: 62,
         RElbowRoll: 96, RWristYaw: 70, RHand: 0.3}
      - {time: 0.3, HeadYaw: 14, HeadPitch: -12, HipRoll: 4, HipPitch: -2,
         RShoulderPitch: 15, RElbowYaw: 31, RElbowRoll: 102, RWristYaw: 80, RHand: 0.1}
      - {time: 0.72, HeadYaw: 24, HeadPitch: -20, HipRoll: 6, HipPitch: 0,
         RShoulderPitch: 15, RElbowYaw: 31, RElbowRoll: 102, RWristYaw: 80, RHand: 0.1}
      - {time: 1.02, HeadYaw: 22, HeadPitch: -16, HipRoll: 5,
         RShoulderPitch: 45, RElbowYaw: 62, RElbowRoll: 96, RWristYaw: 70, RHand: 0.3}

  think_scratch:
    labels: [think]
    description: It scratches its head, puzzled.
    stroke: 0.26
    keys:
      - {time: 0, HeadYaw: -4, HeadPitch: 4, HipRoll: 0, HipPitch: 0,
         LShoulderPitch: -12, LShoulderRoll: 8, LElbowYaw: -107,
         LElbowRoll: -85, LWristYaw: -5, LHand: 0.7}
      - {time: 0.26, HeadYaw: -14, HeadPitch: 10, HipRoll: -5, HipPitch: -2,
         LShoulderPitch: -33, LElbowYaw: -84, LElbowRoll: -80, LWristYaw: -10, LHand: 0.7}
      - {time: 0.46, LElbowRoll: -71, LHand: 0.3}
      - {time: 0.66, HeadYaw: -18, HeadPitch: 8,
         LShoulderPitch: -33, LElbowYaw: -84, LElbowRoll: -80, LWristYaw: -10, LHand: 0.7}
      - {time: 0.92, HeadYaw: -16, HeadPitch: 2, HipRoll: -6,
         LShoulderPitch: -12, LElbowYaw: -107, LElbowRoll: -85, LWristYaw: -5}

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
    description: Hand on hip, it leans in and jabs twice at something low ahead.
    stroke: 0.39
    keys:
      - {time: 0, HeadYaw: -8, HeadPitch: 2, HipRoll: 0, HipPitch: -2,
         LShoulderPitch: 100, LShoulderRoll: 40, LElbowYaw: -12, LElbowRoll: -86, LHand: 0,
         RShoulderPitch: 58, RShoulderRoll: -14, RElbowYaw: 76,
         RElbowRoll: 70, RWristYaw: -50, RHand: 0.3}
      - {time: 0.42, HeadYaw: -16, HeadPitch: 10, HipRoll: -2, HipPitch: -12,
         RShoulderPitch: 24, RShoulderRoll: -20, RElbowRoll: 8, RWristYaw: -70, RHand: 0.8}
      - {time: 0.7, RShoulderPitch: 38, RElbowRoll: 36, RHand: 0.7}
      - {time: 0.98, HeadPitch: 8, RShoulderPitch: 24, RElbowRoll: 8, RHand: 0.8}
