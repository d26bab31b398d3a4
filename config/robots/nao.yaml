# Aldebaran NAO. Its joints share our names and signs. It has no waist, and it falls if its legs
# are animated carelessly, so they are left alone.
format: 1
max_speed: 6.0          # rad/s
max_acceleration: 40.0  # rad/s^2
controllers:
  head_controller: [HeadYaw, HeadPitch]
  arm_left_controller: [LShoulderPitch, LShoulderRoll, LElbowYaw, LElbowRoll, LWristYaw, LHand]
  arm_right_controller: [RShoulderPitch, RShoulderRoll, RElbowYaw, RElbowRoll, RWristYaw, RHand]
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
