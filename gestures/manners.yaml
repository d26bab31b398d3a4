# Greeting, agreeing, refusing and asking.
format: 1
unit: degrees
motions:
  wave_right:
    labels: [wave]
    description: The right hand waves beside the head.
    stroke: 0.32
    keys:
      - {time: 0, HeadYaw: -6, HeadPitch: -4, HipRoll: 0,
         RShoulderPitch: 8, RShoulderRoll: -42, RElbowYaw: 74,
         RElbowRoll: 84, RWristYaw: -45, RHand: 1}
      - {time: 0.32, HipRoll: 4, RElbowYaw: 112, RElbowRoll: 74}
      - {time: 0.64, RElbowYaw: 76, RElbowRoll: 84}
      - {time: 0.94, HeadYaw: -10, HeadPitch: -7, HipRoll: 5, RElbowYaw: 110, RElbowRoll: 76}

  wave_high:
    labels: [wave]
    description: The whole left arm sweeps overhead, as to a friend far away.
    stroke: 0.32
    keys:
      - {time: 0, HeadYaw: 8, HeadPitch: -10, HipRoll: -7,
         LShoulderPitch: -56, LShoulderRoll: 26, LElbowYaw: -25,
         LElbowRoll: -42, LWristYaw: 20, LHand: 1}
      - {time: 0.32, HipRoll: -2, LShoulderRoll: 56, LElbowRoll: -14}
      - {time: 0.64, HipRoll: -8, LShoulderRoll: 26, LElbowRoll: -42}
      - {time: 0.96, HeadYaw: 12, HeadPitch: -13, HipRoll: -2, LShoulderRoll: 56, LElbowRoll: -16}

  wave_both:
    labels: [wave]
    description: Both hands wave from side to side together, like a small child.
    stroke: 0.32
    keys:
      - {time: 0, HeadYaw: -5, HeadPitch: -4, HipRoll: -4, HipPitch: -3,
         LShoulderPitch: 26, LShoulderRoll: 22, LElbowYaw: -76,
         LElbowRoll: -88, LWristYaw: 65, LHand: 1,
         RShoulderPitch: 26, RShoulderRoll: -22, RElbowYaw: 112,
         RElbowRoll: 88, RWristYaw: -65, RHand: 1}
      - {time: 0.32, HeadYaw: 5, HipRoll: 4, LElbowYaw: -112, RElbowYaw: 76}
      - {time: 0.64, HeadYaw: -5, HipRoll: -4, LElbowYaw: -76, RElbowYaw: 112}
      - {time: 0.96, HeadYaw: 5, HipRoll: 4, LElbowYaw: -112, RElbowYaw: 76}

  bow_deep:
    labels: [bow]
    description: A formal bow from the waist, with the arms kept to the sides.
    stroke: 0.4
    keys:
      - {time: 0, HeadPitch: 0, HipPitch: -6,
         LShoulderPitch: 86, LShoulderRoll: 12, LElbowRoll: -14, LHand: 0.9,
         RShoulderPitch: 86, RShoulderRoll: -12, RElbowRoll: 14, RHand: 0.9}
      - {time: 0.46, HeadPitch: 18, HipPitch: -36,
         LShoulderPitch: 74, LElbowRoll: -10,
         RShoulderPitch: 74, RElbowRoll: 10}
      - {time: 0.62, HeadPitch: 22, HipPitch: -36}
      - {time: 1, HeadPitch: 4, HipPitch: -14,
         LShoulderPitch: 84, LElbowRoll: -16,
         RShoulderPitch: 84, RElbowRoll: 16}

  bow_courtly:
    labels: [bow]
    description: One hand on the waist and the other flung wide, as before a king.
    stroke: 0.42
    keys:
      - {time: 0, HeadPitch: -4, HipRoll: 0, HipPitch: -4,
         LShoulderPitch: 75, LShoulderRoll: 40, LElbowYaw: -100,
         LElbowRoll: -30, LWristYaw: -50, LHand: 1,
         RShoulderPitch: 73, RShoulderRoll: -3, RElbowYaw: 83,
         RElbowRoll: 85, RWristYaw: 65, RHand: 0.9}
      - {time: 0.44, HeadPitch: 16, HipRoll: -5, HipPitch: -28,
         LShoulderPitch: 100, LShoulderRoll: 68, LElbowRoll: -10,
         RShoulderPitch: 84, RElbowYaw: 58, RElbowRoll: 99, RWristYaw: 25}
      - {time: 0.62, HeadPitch: 18, HipRoll: -5, HipPitch: -28}
      - {time: 0.95, HeadPitch: 2, HipRoll: -2, HipPitch: -14,
         LShoulderPitch: 95, LShoulderRoll: 55, LElbowRoll: -18,
         RShoulderPitch: 80, RElbowYaw: 77, RElbowRoll: 90, RWristYaw: 40}

  bow_thanks:
    labels: [thank]
    description: A short bow of thanks over joined hands.
    stroke: 0.36
    keys:
      - {time: 0, HeadPitch: -3, HipPitch: -2,
         LShoulderPitch: 54, LShoulderRoll: 6, LElbowYaw: -72, LElbowRoll: -84, LHand: 1,
         RShoulderPitch: 54, RShoulderRoll: -6, RElbowYaw: 72, RElbowRoll: 84, RHand: 1}
      - {time: 0.38, HeadPitch: 18, HipPitch: -19,
         LShoulderPitch: 43, LShoulderRoll: 2, LElbowYaw: -59, LElbowRoll: -95,
         RShoulderPitch: 43, RShoulderRoll: -2, RElbowYaw: 59, RElbowRoll: 95}
      - {time: 0.52, HipPitch: -19,
         LShoulderPitch: 43, LShoulderRoll: 2, LElbowYaw: -59, LElbowRoll: -95,
         RShoulderPitch: 43, RShoulderRoll: -2, RElbowYaw: 59, RElbowRoll: 95}
      - {time: 0.88, HeadPitch: 2, HipPitch: -6,
         LShoulderPitch: 54, LShoulderRoll: 6, LElbowYaw: -70, LElbowRoll: -84,
         RShoulderPitch: 54, RShoulderRoll: -6, RElbowYaw: 70, RElbowRoll: 84}

  yes_nod:
    labels: ["yes"]
    description: Two clear nods, the first with a small lean.
    stroke: 0.3
    keys:
      - {time: 0, HeadPitch: -12, HipPitch: 1}
      - {time: 0.3, HeadPitch: 22, HipPitch: -7}
      - {time: 0.58, HeadPitch: -8, HipPitch: -2}
      - {time: 0.86, HeadPitch: 18, HipPitch: -5}

  yes_thumb_up:
    labels: ["yes"]
    description: A thumb goes up and forward, with a nod.
    stroke: 0.32
    keys:
      - {time: 0, HeadYaw: 0, HeadPitch: -10, HipRoll: 0, HipPitch: 2,
         RShoulderPitch: 54, RShoulderRoll: -16, RElbowYaw: 88, RElbowRoll: 80, RHand: 0}
      - {time: 0.32, HeadYaw: -5, HeadPitch: 16, HipRoll: -3, HipPitch: -6,
         RShoulderPitch: 16, RShoulderRoll: -26, RElbowYaw: 92, RElbowRoll: 44}
      - {time: 0.58, HeadPitch: -6, RShoulderPitch: 22, RElbowRoll: 54}
      - {time: 0.82, HeadPitch: 10, HipPitch: -5, RShoulderPitch: 18, RElbowRoll: 48}

  yes_eager:
    labels: ["yes"]
    description: Both fists are pulled down in time with eager nods.
    stroke: 0.3
    keys:
      - {time: 0, HeadPitch: -12, HipPitch: 2,
         LShoulderPitch: 32, LShoulderRoll: 16, LElbowYaw: -84,
         LElbowRoll: -88, LWristYaw: -100, LHand: 0,
         RShoulderPitch: 32, RShoulderRoll: -16, RElbowYaw: 84,
         RElbowRoll: 88, RWristYaw: 100, RHand: 0}
      - {time: 0.3, HeadPitch: 18, HipPitch: -8,
         LShoulderPitch: 64, LWristYaw: -95,
         RShoulderPitch: 64, RWristYaw: 95}
      - {time: 0.58, HeadPitch: -8, HipPitch: -1,
         LShoulderPitch: 40, LWristYaw: -100,
         RShoulderPitch: 40, RWristYaw: 100}
      - {time: 0.84, HeadPitch: 14, HipPitch: -7,
         LShoulderPitch: 64, LWristYaw: -95,
         RShoulderPitch: 64, RWristYaw: 95}

  no_shake:
    labels: ["no"]
    description: The head shakes three times, drawn back a little.
    stroke: 0.36
    keys:
      - {time: 0, HeadYaw: 20, HeadPitch: 4, HipPitch: 1}
      - {time: 0.36, HeadYaw: -26, HeadPitch: 6, HipPitch: 5}
      - {time: 0.74, HeadYaw: 24, HeadPitch: 6}
      - {time: 1.08, HeadYaw: -16, HeadPitch: 4, HipPitch: 3}

  no_wag:
    labels: ["no"]
    description: One hand wags in front, the other on the hip, as the head shakes.
    stroke: 0.3
    keys:
      - {time: 0, HeadYaw: 10, HeadPitch: 5, HipPitch: -5,
         LShoulderPitch: 100, LShoulderRoll: 46, LElbowYaw: -24, LElbowRoll: -82, LHand: 0,
         RShoulderPitch: 22, RShoulderRoll: -26, RElbowYaw: 74,
         RElbowRoll: 86, RWristYaw: -65, RHand: 0.6}
      - {time: 0.3, HeadYaw: -14, HeadPitch: 6, HipPitch: -9, RElbowYaw: 106}
      - {time: 0.6, HeadYaw: 14, HeadPitch: 6, RElbowYaw: 74}
      - {time: 0.88, HeadYaw: -10, HeadPitch: 5, HipPitch: -7, RElbowYaw: 104}

  no_sweep:
    labels: ["no"]
    description: Flat hands slice apart while the face turns away.
    stroke: 0.36
    keys:
      - {time: 0, HeadYaw: -14, HeadPitch: 8, HipPitch: -5,
         LShoulderPitch: 55, LShoulderRoll: 10, LElbowYaw: -53,
         LElbowRoll: -70, LWristYaw: 65, LHand: 1,
         RShoulderPitch: 55, RShoulderRoll: -10, RElbowYaw: 53,
         RElbowRoll: 70, RWristYaw: -65, RHand: 1}
      - {time: 0.36, HeadYaw: 30, HeadPitch: -8, HipPitch: 4,
         LShoulderPitch: 61, LShoulderRoll: 49, LElbowYaw: -86, LElbowRoll: -32, LWristYaw: 50,
         RShoulderPitch: 61, RShoulderRoll: -49, RElbowYaw: 86, RElbowRoll: 32, RWristYaw: -50}
      - {time: 0.7, HeadYaw: -12, HeadPitch: -4, HipPitch: 3,
         LShoulderPitch: 66, LShoulderRoll: 51, LElbowYaw: -90, LElbowRoll: -28, LWristYaw: 45,
         RShoulderPitch: 66, RShoulderRoll: -51, RElbowYaw: 90, RElbowRoll: 28, RWristYaw: -45}

  shrug_both:
    labels: [shrug]
    description: Both palms turn up and out, and the head sinks to one side.
    stroke: 0.4
    keys:
      - {time: 0, HeadYaw: 0, HeadPitch: 4, HipRoll: 0, HipPitch: -2,
         LShoulderPitch: 80, LShoulderRoll: 10, LElbowYaw: -92,
         LElbowRoll: -62, LWristYaw: -40, LHand: 0.6,
         RShoulderPitch: 80, RShoulderRoll: -10, RElbowYaw: 92,
         RElbowRoll: 62, RWristYaw: 40, RHand: 0.6}
      - {time: 0.4, HeadYaw: 12, HeadPitch: -9, HipRoll: 7, HipPitch: 3,
         LShoulderPitch: 78, LShoulderRoll: 28, LElbowYaw: -118,
         LElbowRoll: -88, LWristYaw: -100, LHand: 1,
         RShoulderPitch: 78, RShoulderRoll: -28, RElbowYaw: 118,
         RElbowRoll: 88, RWristYaw: 100, RHand: 1}
      - {time: 0.6,
         LShoulderPitch: 78, LShoulderRoll: 28, LElbowYaw: -118, LElbowRoll: -88,
         RShoulderPitch: 78, RShoulderRoll: -28, RElbowYaw: 118, RElbowRoll: 88}
      - {time: 0.9, HeadYaw: 14, HeadPitch: 0, HipRoll: 6, HipPitch: 0,
         LShoulderPitch: 84, LShoulderRoll: 20, LElbowYaw: -114, LElbowRoll: -72,
         RShoulderPitch: 84, RShoulderRoll: -20, RElbowYaw: 114, RElbowRoll: 72}

  shrug_one:
    labels: [shrug]
    description: One hand flips over carelessly as the face looks off.
    stroke: 0.44
    keys:
      - {time: 0, HeadYaw: 0, HeadPitch: 4, HipRoll: 0, HipPitch: 0,
         LShoulderPitch: 72, LShoulderRoll: 10, LElbowYaw: -80,
         LElbowRoll: -66, LWristYaw: -30, LHand: 0.5,
         RShoulderPitch: 98, RShoulderRoll: -46, RElbowYaw: 24, RElbowRoll: 81, RHand: 0}
      - {time: 0.44, HeadYaw: -20, HeadPitch: -12, HipRoll: -8, HipPitch: 2,
         LShoulderPitch: 66, LShoulderRoll: 30, LElbowYaw: -118,
         LElbowRoll: -88, LWristYaw: -100, LHand: 1}
      - {time: 0.86, HeadYaw: -24, HeadPitch: -6, HipRoll: -6, HipPitch: 0,
         LShoulderPitch: 76, LShoulderRoll: 28, LElbowRoll: -76}

  shrug_weigh:
    labels: [shrug]
    description: The palms rise and fall like scales, and the eyes go from one to the other.
    stroke: 0.36
    keys:
      - {time: 0, HeadYaw: -18, HeadPitch: 4, HipRoll: 5,
         LShoulderPitch: 84, LShoulderRoll: 22, LElbowYaw: -116,
         LElbowRoll: -62, LWristYaw: -100, LHand: 1,
         RShoulderPitch: 56, RShoulderRoll: -28, RElbowYaw: 116,
         RElbowRoll: 88, RWristYaw: 100, RHand: 1}
      - {time: 0.4, HeadYaw: 20, HeadPitch: 4, HipRoll: -6,
         LShoulderPitch: 56, LShoulderRoll: 28, LElbowRoll: -88,
         RShoulderPitch: 84, RShoulderRoll: -22, RElbowRoll: 62}
      - {time: 0.8, HeadYaw: -16, HeadPitch: 2, HipRoll: 6,
         LShoulderPitch: 84, LShoulderRoll: 22, LElbowRoll: -62,
         RShoulderPitch: 56, RShoulderRoll: -28, RElbowRoll: 88}

  beg_clasped:
    labels: [beg]
    description: Clasped hands are shaken below an upturned face.
    stroke: 0.32
    keys:
      - {time: 0, HeadPitch: -6, HipPitch: -6,
         LShoulderPitch: 51, LShoulderRoll: 26, LElbowYaw: -44, LElbowRoll: -88, LHand: 0.3,
         RShoulderPitch: 51, RShoulderRoll: -26, RElbowYaw: 44, RElbowRoll: 88, RHand: 0.3}
      - {time: 0.32, HeadPitch: -22, HipPitch: -14,
         LShoulderPitch: 13, LShoulderRoll: 21, LElbowYaw: -25, LElbowRoll: -88, LHand: 0.1,
         RShoulderPitch: 13, RShoulderRoll: -21, RElbowYaw: 25, RElbowRoll: 88, RHand: 0.1}
      - {time: 0.56,
         LShoulderPitch: 33, LShoulderRoll: 20, LElbowRoll: -86,
         RShoulderPitch: 33, RShoulderRoll: -20, RElbowRoll: 86}
      - {time: 0.8, HeadPitch: -24, HipPitch: -15,
         LShoulderPitch: 13, LShoulderRoll: 21, LElbowYaw: -25, LElbowRoll: -88, LHand: 0.1,
         RShoulderPitch: 13, RShoulderRoll: -21, RElbowYaw: 25, RElbowRoll: 88, RHand: 0.1}
      - {time: 1.08, HeadPitch: -16, HipPitch: -11,
         LShoulderPitch: 39, LShoulderRoll: 26, LElbowYaw: -40, LHand: 0.2,
         RShoulderPitch: 39, RShoulderRoll: -26, RElbowYaw: 40, RHand: 0.2}

  beg_cupped:
    labels: [beg]
    description: Bent low, it holds out cupped hands and looks up.
    stroke: 0.36
    keys:
      - {time: 0, HeadPitch: 8, HipPitch: -8,
         LShoulderPitch: 60, LShoulderRoll: 6, LElbowYaw: -72,
         LElbowRoll: -66, LWristYaw: -80, LHand: 0.6,
         RShoulderPitch: 60, RShoulderRoll: -6, RElbowYaw: 72,
         RElbowRoll: 66, RWristYaw: 80, RHand: 0.6}
      - {time: 0.38, HeadPitch: -24, HipPitch: -22,
         LShoulderPitch: 12, LShoulderRoll: 1, LElbowYaw: -55,
         LElbowRoll: -45, LWristYaw: -95, LHand: 0.7,
         RShoulderPitch: 12, RShoulderRoll: -1, RElbowYaw: 55,
         RElbowRoll: 45, RWristYaw: 95, RHand: 0.7}
      - {time: 0.62,
         LShoulderPitch: 26, LShoulderRoll: 1, LElbowYaw: -59, LElbowRoll: -53,
         RShoulderPitch: 26, RShoulderRoll: -1, RElbowYaw: 59, RElbowRoll: 53}
      - {time: 0.86, HeadPitch: -28, HipPitch: -21,
         LShoulderPitch: 12, LShoulderRoll: 4, LElbowYaw: -62, LElbowRoll: -46,
         RShoulderPitch: 12, RShoulderRoll: -4, RElbowYaw: 62, RElbowRoll: 46}

  beg_reach:
    labels: [beg]
    description: One hand on the heart, the other reaching up for mercy.
    stroke: 0.38
    keys:
      - {time: 0, HeadYaw: -6, HeadPitch: 0, HipRoll: 0, HipPitch: -4,
         LShoulderPitch: 73, LShoulderRoll: 9, LElbowYaw: -57,
         LElbowRoll: -97, LWristYaw: -50, LHand: 0.8,
         RShoulderPitch: 24, RShoulderRoll: -20, RElbowYaw: 95,
         RElbowRoll: 62, RWristYaw: 90, RHand: 0.5}
      - {time: 0.4, HeadYaw: -16, HeadPitch: -24, HipRoll: -5, HipPitch: -15,
         LShoulderPitch: 70, LShoulderRoll: 2, LElbowYaw: -58, LElbowRoll: -105,
         RShoulderPitch: -32, RShoulderRoll: -28, RElbowRoll: 20, RHand: 1}
      - {time: 0.82, HeadPitch: -26, HipPitch: -13,
         LShoulderPitch: 73, LShoulderRoll: 8, LElbowYaw: -57, LElbowRoll: -99,
         RShoulderPitch: -24, RElbowRoll: 28, RHand: 0.8}

  invite_applause:
    labels: [applause]
    description: Open arms lift towards the audience and ask for its answer.
    stroke: 0.36
    keys:
      - {time: 0, HeadPitch: 4, HipPitch: -6,
         LShoulderPitch: 68, LShoulderRoll: 14, LElbowYaw: -92,
         LElbowRoll: -48, LWristYaw: -70, LHand: 0.7,
         RShoulderPitch: 68, RShoulderRoll: -14, RElbowYaw: 92,
         RElbowRoll: 48, RWristYaw: 70, RHand: 0.7}
      - {time: 0.4, HeadPitch: -10, HipPitch: 3,
         LShoulderPitch: 38, LShoulderRoll: 38, LElbowYaw: -114,
         LElbowRoll: -58, LWristYaw: -75, LHand: 1,
         RShoulderPitch: 38, RShoulderRoll: -38, RElbowYaw: 114,
         RElbowRoll: 58, RWristYaw: 75, RHand: 1}
      - {time: 0.66,
         LShoulderPitch: 54, LShoulderRoll: 36, LElbowRoll: -46,
         RShoulderPitch: 54, RShoulderRoll: -36, RElbowRoll: 46}
      - {time: 0.92, HeadPitch: -12, HipPitch: 2,
         LShoulderPitch: 30, LShoulderRoll: 40, LElbowRoll: -62,
         RShoulderPitch: 30, RShoulderRoll: -40, RElbowRoll: 62}

  applause_clap:
    labels: [applause, clap]
    description: It claps its own hands in front of its chest.
    stroke: 0.26
    keys:
      - {time: 0, HeadPitch: -5, HipPitch: 0,
         LShoulderPitch: 41, LShoulderRoll: 23, LElbowYaw: -80, LElbowRoll: -75, LHand: 1,
         RShoulderPitch: 41, RShoulderRoll: -23, RElbowYaw: 80, RElbowRoll: 75, RHand: 1}
      - {time: 0.26, HeadPitch: 4, HipPitch: -4,
         LShoulderPitch: 45, LShoulderRoll: 3, LElbowYaw: -57, LElbowRoll: -86,
         RShoulderPitch: 45, RShoulderRoll: -3, RElbowYaw: 57, RElbowRoll: 86}
      - {time: 0.52, HeadPitch: -5,
         LShoulderPitch: 41, LShoulderRoll: 23, LElbowYaw: -80, LElbowRoll: -75,
         RShoulderPitch: 41, RShoulderRoll: -23, RElbowYaw: 80, RElbowRoll: 75}
      - {time: 0.78, HeadPitch: 4,
         LShoulderPitch: 45, LShoulderRoll: 3, LElbowYaw: -57, LElbowRoll: -86,
         RShoulderPitch: 45, RShoulderRoll: -3, RElbowYaw: 57, RElbowRoll: 86}
      - {time: 1.04, HeadPitch: -5, HipPitch: -1,
         LShoulderPitch: 41, LShoulderRoll: 23, LElbowYaw: -80, LElbowRoll: -75,
         RShoulderPitch: 41, RShoulderRoll: -23, RElbowYaw: 80, RElbowRoll: 75}

  applause_high:
    labels: [applause, clap]
    description: It claps with its hands held high, leaning back.
    stroke: 0.3
    keys:
      - {time: 0, HeadPitch: -14, HipPitch: 2,
         LShoulderPitch: -46, LShoulderRoll: 26, LElbowYaw: -44,
         LElbowRoll: -36, LWristYaw: -30, LHand: 1,
         RShoulderPitch: -46, RShoulderRoll: -26, RElbowYaw: 44,
         RElbowRoll: 36, RWristYaw: 30, RHand: 1}
      - {time: 0.3, HeadPitch: -20, HipPitch: 6,
         LShoulderPitch: -50, LShoulderRoll: 3, LElbowYaw: -12, LElbowRoll: -31,
         RShoulderPitch: -50, RShoulderRoll: -3, RElbowYaw: 12, RElbowRoll: 31}
      - {time: 0.6,
         LShoulderPitch: -46, LShoulderRoll: 26, LElbowYaw: -44, LElbowRoll: -36,
         RShoulderPitch: -46, RShoulderRoll: -26, RElbowYaw: 44, RElbowRoll: 36}
      - {time: 0.9,
         LShoulderPitch: -50, LShoulderRoll: 3, LElbowYaw: -12, LElbowRoll: -31,
         RShoulderPitch: -50, RShoulderRoll: -3, RElbowYaw: 12, RElbowRoll: 31}
      - {time: 1.2, HeadPitch: -14, HipPitch: 3,
         LShoulderPitch: -46, LShoulderRoll: 26, LElbowYaw: -44, LElbowRoll: -36,
         RShoulderPitch: -46, RShoulderRoll: -26, RElbowYaw: 44, RElbowRoll: 36}
