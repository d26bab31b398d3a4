# Happiness, laughter, pride, love and surprise.
format: 1
unit: degrees
motions:
  happy_hooray:
    labels: [happy]
    description: Both arms are thrown up in a V.
    stroke: 0.4
    keys:
      - {time: 0, HeadPitch: 2, HipPitch: -5,
         LShoulderPitch: 0, LShoulderRoll: 32, LElbowYaw: -70,
         LElbowRoll: -76, LWristYaw: 40, LHand: 0.2,
         RShoulderPitch: 0, RShoulderRoll: -32, RElbowYaw: 70,
         RElbowRoll: 76, RWristYaw: -40, RHand: 0.2}
      - {time: 0.42, HeadPitch: -20, HipPitch: 6,
         LShoulderPitch: -62, LShoulderRoll: 42, LElbowYaw: -35,
         LElbowRoll: -14, LWristYaw: 20, LHand: 1,
         RShoulderPitch: -62, RShoulderRoll: -42, RElbowYaw: 35,
         RElbowRoll: 14, RWristYaw: -20, RHand: 1}
      - {time: 0.64, LShoulderPitch: -52, LElbowRoll: -28, RShoulderPitch: -52, RElbowRoll: 28}
      - {time: 0.86, HeadPitch: -18, HipPitch: 4,
         LShoulderPitch: -62, LElbowRoll: -14,
         RShoulderPitch: -62, RElbowRoll: 14}

  happy_wiggle:
    labels: [happy]
    description: A little jig of fists and hips.
    stroke: 0.3
    keys:
      - {time: 0, HeadYaw: 8, HeadPitch: -8, HipRoll: -6,
         LShoulderPitch: 34, LShoulderRoll: 22, LElbowYaw: -90, LElbowRoll: -88, LHand: 0,
         RShoulderPitch: 66, RShoulderRoll: -22, RElbowYaw: 90, RElbowRoll: 88, RHand: 0}
      - {time: 0.32, HeadYaw: -10, HeadPitch: -10, HipRoll: 7,
         LShoulderPitch: 66,
         RShoulderPitch: 34}
      - {time: 0.64, HeadYaw: 10, HeadPitch: -10, HipRoll: -7,
         LShoulderPitch: 34,
         RShoulderPitch: 66}
      - {time: 0.96, HeadYaw: -8, HeadPitch: -8, HipRoll: 6, LShoulderPitch: 66, RShoulderPitch: 34}

  happy_open:
    labels: [happy]
    description: The arms spring open from the chest and it rocks with delight.
    stroke: 0.36
    keys:
      - {time: 0, HeadYaw: 0, HeadPitch: 8, HipRoll: 0, HipPitch: -6,
         LShoulderPitch: 52, LShoulderRoll: 10, LElbowYaw: -60,
         LElbowRoll: -84, LWristYaw: 0, LHand: 0.2,
         RShoulderPitch: 52, RShoulderRoll: -10, RElbowYaw: 60,
         RElbowRoll: 84, RWristYaw: 0, RHand: 0.2}
      - {time: 0.38, HeadYaw: 8, HeadPitch: -18, HipRoll: 6, HipPitch: 5,
         LShoulderPitch: 30, LShoulderRoll: 56, LElbowYaw: -105,
         LElbowRoll: -40, LWristYaw: 5, LHand: 1,
         RShoulderPitch: 30, RShoulderRoll: -56, RElbowYaw: 105,
         RElbowRoll: 40, RWristYaw: -5, RHand: 1}
      - {time: 0.76, HeadYaw: -8, HeadPitch: -16, HipRoll: -6, HipPitch: 4,
         LShoulderPitch: 36, LShoulderRoll: 58, LElbowRoll: -46,
         RShoulderPitch: 36, RShoulderRoll: -58, RElbowRoll: 46}

  laugh_belly:
    labels: [laugh]
    description: Head thrown back, it holds a belly that shakes.
    stroke: 0.26
    keys:
      - {time: 0, HeadPitch: -4, HipPitch: -3,
         LShoulderPitch: 74, LShoulderRoll: 21, LElbowYaw: -41, LElbowRoll: -72, LHand: 0.8,
         RShoulderPitch: 74, RShoulderRoll: -21, RElbowYaw: 41, RElbowRoll: 72, RHand: 0.8}
      - {time: 0.28, HeadPitch: -28, HipPitch: 8,
         LShoulderPitch: 95, LShoulderRoll: 3, LElbowYaw: -62, LElbowRoll: -95,
         RShoulderPitch: 95, RShoulderRoll: -3, RElbowYaw: 62, RElbowRoll: 95}
      - {time: 0.48, HeadPitch: -14, HipPitch: 2, LShoulderPitch: 87, RShoulderPitch: 87}
      - {time: 0.68, HeadPitch: -28, HipPitch: 8,
         LShoulderPitch: 95, LShoulderRoll: 3, LElbowYaw: -62, LElbowRoll: -95,
         RShoulderPitch: 95, RShoulderRoll: -3, RElbowYaw: 62, RElbowRoll: 95}
      - {time: 0.9, HeadPitch: -12, HipPitch: 1,
         LShoulderPitch: 83, LShoulderRoll: 10, LElbowYaw: -60, LElbowRoll: -78,
         RShoulderPitch: 83, RShoulderRoll: -10, RElbowYaw: 60, RElbowRoll: 78}

  laugh_giggle:
    labels: [laugh]
    description: It giggles behind a hand, bobbing and turned half away.
    stroke: 0.26
    keys:
      - {time: 0, HeadYaw: 0, HeadPitch: -4, HipRoll: 0, HipPitch: 0,
         LShoulderPitch: 36, LShoulderRoll: 5, LElbowYaw: -75,
         LElbowRoll: -92, LWristYaw: -85, LHand: 0.8}
      - {time: 0.26, HeadYaw: 14, HeadPitch: 10, HipRoll: 5, HipPitch: -7,
         LShoulderPitch: 14, LShoulderRoll: 3, LElbowYaw: -57, LElbowRoll: -79}
      - {time: 0.46, HeadYaw: 16, HeadPitch: -2, HipRoll: 5, HipPitch: -2}
      - {time: 0.66, HeadYaw: 18, HeadPitch: 10, HipRoll: 6, HipPitch: -7,
         LShoulderPitch: 14, LShoulderRoll: 3, LElbowYaw: -57, LElbowRoll: -79}
      - {time: 0.92, HeadYaw: 14, HeadPitch: -5, HipRoll: 4, HipPitch: -1,
         LShoulderPitch: 36, LShoulderRoll: 5, LElbowYaw: -75, LElbowRoll: -92}

  laugh_slap:
    labels: [laugh]
    description: It rocks back, doubles over and slaps its thigh.
    stroke: 0.4
    keys:
      - {time: 0, HeadPitch: -24, HipPitch: 5,
         LShoulderPitch: 73, LShoulderRoll: 19, LElbowYaw: -42, LElbowRoll: -69, LHand: 0.8,
         RShoulderPitch: 36, RShoulderRoll: -22, RElbowYaw: 80,
         RElbowRoll: 74, RWristYaw: -65, RHand: 1}
      - {time: 0.42, HeadPitch: 6, HipPitch: -18,
         LShoulderPitch: 95, LShoulderRoll: 3, LElbowYaw: -62, LElbowRoll: -95,
         RShoulderPitch: 62, RShoulderRoll: -14, RElbowYaw: 75, RElbowRoll: 20, RWristYaw: -65}
      - {time: 0.72, HeadPitch: -12, HipPitch: -11,
         RShoulderPitch: 46, RShoulderRoll: -18, RElbowYaw: 78, RElbowRoll: 52, RWristYaw: -70}
      - {time: 1, HeadPitch: 4, HipPitch: -18,
         LShoulderPitch: 73, LShoulderRoll: 19, LElbowYaw: -42, LElbowRoll: -69,
         RShoulderPitch: 62, RShoulderRoll: -16, RElbowYaw: 75, RElbowRoll: 22, RWristYaw: -60}

  proud_hips:
    labels: [proud]
    description: Fists on hips, chest out and nose in the air.
    stroke: 0.34
    keys:
      - {time: 0, HeadYaw: 0, HeadPitch: 2, HipPitch: -3,
         LShoulderPitch: 92, LShoulderRoll: 30, LElbowYaw: -30, LElbowRoll: -62, LHand: 0.2,
         RShoulderPitch: 92, RShoulderRoll: -30, RElbowYaw: 30, RElbowRoll: 62, RHand: 0.2}
      - {time: 0.34, HeadYaw: 18, HeadPitch: -22, HipPitch: 8,
         LShoulderPitch: 100, LShoulderRoll: 46, LElbowYaw: -24, LElbowRoll: -82, LHand: 0,
         RShoulderPitch: 100, RShoulderRoll: -46, RElbowYaw: 24, RElbowRoll: 82, RHand: 0}
      - {time: 0.82, HeadYaw: -16, HeadPitch: -24,
         LShoulderPitch: 98, LShoulderRoll: 45, LElbowYaw: -23, LElbowRoll: -84,
         RShoulderPitch: 98, RShoulderRoll: -45, RElbowYaw: 23, RElbowRoll: 84}

  proud_chest:
    labels: [proud]
    description: It thumps its own chest twice, chin up.
    stroke: 0.26
    keys:
      - {time: 0, HeadYaw: 0, HeadPitch: -6, HipPitch: 0,
         LShoulderPitch: 100, LShoulderRoll: 46, LElbowYaw: -24, LElbowRoll: -82, LHand: 0,
         RShoulderPitch: 51, RShoulderRoll: -30, RElbowYaw: 38,
         RElbowRoll: 84, RWristYaw: 60, RHand: 0}
      - {time: 0.26, HeadYaw: 10, HeadPitch: -20, HipPitch: 7,
         RShoulderPitch: 48, RShoulderRoll: -17, RElbowYaw: 39, RElbowRoll: 104}
      - {time: 0.48, RShoulderPitch: 51, RShoulderRoll: -26, RElbowYaw: 38, RElbowRoll: 88}
      - {time: 0.7, RShoulderPitch: 48, RShoulderRoll: -17, RElbowYaw: 39, RElbowRoll: 104}
      - {time: 0.94, HeadYaw: 14, HeadPitch: -22, HipPitch: 6,
         RShoulderPitch: 51, RShoulderRoll: -28, RElbowYaw: 38, RElbowRoll: 90}

  proud_flex:
    labels: [strong]
    description: It flexes both arms like a strongman and admires one.
    stroke: 0.36
    keys:
      - {time: 0, HeadYaw: 0, HeadPitch: -4, HipRoll: 0, HipPitch: -2,
         LShoulderPitch: 14, LShoulderRoll: 62, LElbowYaw: -88,
         LElbowRoll: -60, LWristYaw: -50, LHand: 0.2,
         RShoulderPitch: 14, RShoulderRoll: -62, RElbowYaw: 88,
         RElbowRoll: 60, RWristYaw: 50, RHand: 0.2}
      - {time: 0.36, HeadYaw: -30, HeadPitch: -10, HipRoll: 0, HipPitch: 6,
         LShoulderPitch: -6, LShoulderRoll: 74, LElbowYaw: -82,
         LElbowRoll: -106, LWristYaw: -70, LHand: 0,
         RShoulderPitch: -6, RShoulderRoll: -74, RElbowYaw: 82,
         RElbowRoll: 106, RWristYaw: 70, RHand: 0}
      - {time: 0.6,
         LShoulderPitch: 4, LShoulderRoll: 72, LElbowYaw: -88, LElbowRoll: -92,
         RShoulderPitch: 4, RShoulderRoll: -72, RElbowYaw: 88, RElbowRoll: 92}
      - {time: 0.84, HeadYaw: -38, HeadPitch: -6, HipRoll: 3,
         LShoulderPitch: -6, LShoulderRoll: 74, LElbowYaw: -82, LElbowRoll: -106,
         RShoulderPitch: -6, RShoulderRoll: -74, RElbowYaw: 82, RElbowRoll: 106}

  love_heart:
    labels: [love]
    description: Both hands press the heart and the body melts sideways.
    stroke: 0.34
    keys:
      - {time: 0, HeadYaw: 0, HeadPitch: -4, HipRoll: 0, HipPitch: 0,
         LShoulderPitch: 63, LShoulderRoll: 3, LElbowYaw: -80,
         LElbowRoll: -90, LWristYaw: -75, LHand: 0.9,
         RShoulderPitch: 63, RShoulderRoll: -3, RElbowYaw: 80,
         RElbowRoll: 90, RWristYaw: 75, RHand: 0.9}
      - {time: 0.36, HeadYaw: 12, HeadPitch: 10, HipRoll: 8, HipPitch: -3,
         LShoulderPitch: 67, LShoulderRoll: 4, LElbowYaw: -64,
         LElbowRoll: -105, LWristYaw: -55, LHand: 0.7,
         RShoulderPitch: 67, RShoulderRoll: -4, RElbowYaw: 64,
         RElbowRoll: 105, RWristYaw: 55, RHand: 0.7}
      - {time: 0.76, HeadYaw: -8, HeadPitch: 6, HipRoll: -6, HipPitch: -2,
         LShoulderPitch: 67, LShoulderRoll: 4, LElbowYaw: -64,
         LElbowRoll: -105, LWristYaw: -55, LHand: 0.7,
         RShoulderPitch: 67, RShoulderRoll: -4, RElbowYaw: 64,
         RElbowRoll: 105, RWristYaw: 55, RHand: 0.7}
      - {time: 1.04, HeadYaw: -6, HeadPitch: 0, HipRoll: -4, HipPitch: 0,
         LShoulderPitch: 63, LShoulderRoll: 3, LElbowYaw: -80,
         LElbowRoll: -90, LWristYaw: -75, LHand: 0.9,
         RShoulderPitch: 63, RShoulderRoll: -3, RElbowYaw: 80,
         RElbowRoll: 90, RWristYaw: 75, RHand: 0.9}

  love_hug:
    labels: [hug]
    description: Wide arms close into a hug and rock it.
    stroke: 0.44
    keys:
      - {time: 0, HeadYaw: 0, HeadPitch: -8, HipRoll: 0, HipPitch: 2,
         LShoulderPitch: 26, LShoulderRoll: 52, LElbowYaw: -30,
         LElbowRoll: -30, LWristYaw: -70, LHand: 1,
         RShoulderPitch: 26, RShoulderRoll: -52, RElbowYaw: 30,
         RElbowRoll: 30, RWristYaw: 70, RHand: 1}
      - {time: 0.44, HeadYaw: 16, HeadPitch: 12, HipRoll: 7, HipPitch: -5,
         LShoulderPitch: 34, LShoulderRoll: 3, LElbowYaw: -62,
         LElbowRoll: -89, LWristYaw: -75, LHand: 0.6,
         RShoulderPitch: 61, RShoulderRoll: -3, RElbowYaw: 62,
         RElbowRoll: 90, RWristYaw: 50, RHand: 0.6}
      - {time: 0.8, HeadYaw: 12, HeadPitch: 12, HipRoll: -6, HipPitch: -5,
         LShoulderPitch: 34, LElbowYaw: -62, LElbowRoll: -89, LWristYaw: -75, LHand: 0.6,
         RShoulderPitch: 61, RElbowYaw: 62, RElbowRoll: 90, RWristYaw: 50, RHand: 0.6}
      - {time: 1.08, HeadYaw: 6, HeadPitch: 4, HipRoll: -3, HipPitch: -3,
         LShoulderPitch: 41, LElbowYaw: -83, LElbowRoll: -80, LWristYaw: -85, LHand: 0.7,
         RShoulderPitch: 57, RElbowYaw: 83, RElbowRoll: 80, RWristYaw: 80, RHand: 0.7}

  love_kiss:
    labels: [kiss]
    description: It blows a kiss.
    stroke: 0.26
    keys:
      - {time: 0, HeadYaw: 0, HeadPitch: 0, HipRoll: 0, HipPitch: 0,
         RShoulderPitch: 32, RShoulderRoll: -4, RElbowYaw: 75,
         RElbowRoll: 87, RWristYaw: 85, RHand: 0.8}
      - {time: 0.26, HeadYaw: -4, HeadPitch: 4, HipRoll: 0, HipPitch: -3,
         RShoulderPitch: 10, RShoulderRoll: -2, RElbowYaw: 52,
         RElbowRoll: 78, RWristYaw: 80, RHand: 0.8}
      - {time: 0.7, HeadYaw: -14, HeadPitch: -14, HipRoll: -3, HipPitch: -10,
         RShoulderPitch: 4, RShoulderRoll: -28, RElbowYaw: 100,
         RElbowRoll: 20, RWristYaw: 80, RHand: 1}
      - {time: 0.9, HeadPitch: -12, HipPitch: -9,
         RShoulderPitch: 8, RShoulderRoll: -32, RWristYaw: 85}

  surprised_start:
    labels: [surprised]
    description: It starts back and its hands fly open.
    stroke: 0.3
    keys:
      - {time: 0, HeadPitch: 8, HipPitch: -3,
         LShoulderPitch: 60, LShoulderRoll: 14, LElbowYaw: -82,
         LElbowRoll: -72, LWristYaw: 30, LHand: 0.1,
         RShoulderPitch: 60, RShoulderRoll: -14, RElbowYaw: 82,
         RElbowRoll: 72, RWristYaw: -30, RHand: 0.1}
      - {time: 0.32, HeadPitch: -12, HipPitch: 11,
         LShoulderPitch: 24, LShoulderRoll: 38, LElbowYaw: -100,
         LElbowRoll: -88, LWristYaw: 50, LHand: 1,
         RShoulderPitch: 24, RShoulderRoll: -38, RElbowYaw: 100,
         RElbowRoll: 88, RWristYaw: -50, RHand: 1}
      - {time: 0.74, HeadPitch: -4, HipPitch: 9,
         LShoulderPitch: 28, LShoulderRoll: 36, LElbowRoll: -86,
         RShoulderPitch: 28, RShoulderRoll: -36, RElbowRoll: 86}

  surprised_cheeks:
    labels: [surprised]
    description: Both hands fly to the cheeks in a gasp.
    stroke: 0.28
    keys:
      - {time: 0, HeadPitch: 6, HipPitch: -4,
         LShoulderPitch: 42, LShoulderRoll: 12, LElbowYaw: -80,
         LElbowRoll: -87, LWristYaw: -10, LHand: 0.6,
         RShoulderPitch: 42, RShoulderRoll: -12, RElbowYaw: 80,
         RElbowRoll: 87, RWristYaw: 10, RHand: 0.6}
      - {time: 0.28, HeadPitch: -14, HipPitch: 7,
         LShoulderPitch: 17, LShoulderRoll: 10, LElbowYaw: -76,
         LElbowRoll: -106, LWristYaw: -20, LHand: 1,
         RShoulderPitch: 17, RShoulderRoll: -10, RElbowYaw: 76,
         RElbowRoll: 106, RWristYaw: 20, RHand: 1}
      - {time: 0.62, HeadPitch: -10, HipPitch: 5,
         LShoulderPitch: 17, LShoulderRoll: 10, LElbowYaw: -76, LElbowRoll: -106, LWristYaw: -20,
         RShoulderPitch: 17, RShoulderRoll: -10, RElbowYaw: 76, RElbowRoll: 106, RWristYaw: 20}
      - {time: 0.88, HeadPitch: -6, HipPitch: 3,
         LShoulderPitch: 42, LShoulderRoll: 12, LElbowYaw: -80, LElbowRoll: -87, LWristYaw: -10,
         RShoulderPitch: 42, RShoulderRoll: -12, RElbowYaw: 80, RElbowRoll: 87, RWristYaw: 10}

  surprised_double_take:
    labels: [surprised]
    description: It looks away, snaps back to stare, and its arms jerk out.
    stroke: 0.38
    keys:
      - {time: 0, HeadYaw: 34, HeadPitch: 6, HipRoll: 3, HipPitch: -2,
         LShoulderPitch: 84, LShoulderRoll: 14, LElbowYaw: -75,
         LElbowRoll: -34, LWristYaw: 0, LHand: 0.3,
         RShoulderPitch: 84, RShoulderRoll: -14, RElbowYaw: 75,
         RElbowRoll: 34, RWristYaw: 0, RHand: 0.3}
      - {time: 0.38, HeadYaw: -14, HeadPitch: -12, HipRoll: 6, HipPitch: 10,
         LShoulderPitch: 74, LShoulderRoll: 50, LElbowYaw: -100,
         LElbowRoll: -40, LWristYaw: -55, LHand: 1,
         RShoulderPitch: 74, RShoulderRoll: -50, RElbowYaw: 100,
         RElbowRoll: 40, RWristYaw: 55, RHand: 1}
      - {time: 0.82, HeadPitch: -10, HipRoll: 2, HipPitch: -6,
         LShoulderPitch: 80, LShoulderRoll: 46, LElbowRoll: -36, LWristYaw: -65,
         RShoulderPitch: 80, RShoulderRoll: -46, RElbowRoll: 36, RWristYaw: 65}
