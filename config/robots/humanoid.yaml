# Our own humanoid. Its joints are the ones that the shipped motions are written in.
format: 1
urdf: humanoid.urdf
max_speed: 7.0          # rad/s
max_acceleration: 50.0  # rad/s^2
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
  HipRoll: {max_speed: 3.0, max_acceleration: 20.0}
  HipPitch: {max_speed: 3.0, max_acceleration: 20.0}
