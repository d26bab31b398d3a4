# Aldebaran Pepper. Its joints share our names and signs. The knee and the wheels are left alone.
format: 1
max_speed: 5.0          # rad/s
max_acceleration: 30.0  # rad/s^2
controllers:
  head_controller: [HeadYaw, HeadPitch]
  arm_left_controller: [LShoulderPitch, LShoulderRoll, LElbowYaw, LElbowRoll, LWristYaw, LHand]
  arm_right_controller: [RShoulderPitch, RShoulderRoll, RElbowYaw, RElbowRoll, RWristYaw, RHand]
  torso_controller: [HipRoll, HipPitch]
joints:
  HeadYaw: {}
  HeadPitch: {}
  LShoulderPitch: {}
  LShoulderRoll: {}
  LElbowYaw: {}
  LElbowRoll: {}
  LWristYaw: {max_speed: 10.0, max_acceleration: 100.0}
  LHand: {max_speed: 10.0, max_acceleration: 100.0}
  RShoulderPitch: {}
  RShoulderRoll: {}
  RElbowYaw: {}
  RElbowRoll: {}
  RWristYaw: {max_speed: 10.0, max_acceleration: 100.0}
  RHand: {max_speed: 10.0, max_acceleration: 100.0}
  # Leaning without the knee moves the weight towards the edge of the base, so it is limited.
  HipRoll: {lower: -0.25, upper: 0.25, max_speed: 1.5, max_acceleration: 10.0}
  HipPitch: {lower: -0.6, upper: 0.25, max_speed: 1.5, max_acceleration: 10.0}
