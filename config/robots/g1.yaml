# Unitree G1. It has no head joints, and its legs stay with its own balance controller.
# Its arms hang down at zero with the elbows bent, where ours point straight ahead. Its shoulder
# pitch axis is tilted by 16 degrees, which turns a rising arm inward; `plus` turns it back.
format: 1
max_speed: 5.0          # rad/s
max_acceleration: 30.0  # rad/s^2
controllers:
  arm_left_controller:
    [left_shoulder_pitch_joint, left_shoulder_roll_joint, left_shoulder_yaw_joint,
     left_elbow_joint, left_wrist_roll_joint, left_wrist_pitch_joint, left_wrist_yaw_joint]
  arm_right_controller:
    [right_shoulder_pitch_joint, right_shoulder_roll_joint, right_shoulder_yaw_joint,
     right_elbow_joint, right_wrist_roll_joint, right_wrist_pitch_joint, right_wrist_yaw_joint]
  torso_controller: [waist_yaw_joint, waist_roll_joint, waist_pitch_joint]
joints:
  left_shoulder_pitch_joint: {follows: LShoulderPitch, offset: -1.571}
  left_shoulder_roll_joint: {follows: LShoulderRoll, plus: {LShoulderPitch: -0.18}, offset: 0.28}
  left_shoulder_yaw_joint: {follows: LElbowYaw, sign: -1, offset: -1.571}
  left_elbow_joint: {follows: LElbowRoll, offset: 1.571}
  left_wrist_roll_joint: {follows: LWristYaw}
  left_wrist_pitch_joint: {}
  left_wrist_yaw_joint: {}
  right_shoulder_pitch_joint: {follows: RShoulderPitch, offset: -1.571}
  right_shoulder_roll_joint: {follows: RShoulderRoll, plus: {RShoulderPitch: 0.18}, offset: -0.28}
  right_shoulder_yaw_joint: {follows: RElbowYaw, sign: -1, offset: 1.571}
  right_elbow_joint: {follows: RElbowRoll, sign: -1, offset: 1.571}
  right_wrist_roll_joint: {follows: RWristYaw}
  right_wrist_pitch_joint: {}
  right_wrist_yaw_joint: {}
  # The waist carries the whole upper body, so it leans half as far as ours.
  waist_yaw_joint: {lower: -0.8, upper: 0.8, max_speed: 1.5, max_acceleration: 8.0}
  waist_roll_joint: {follows: HipRoll, sign: -1, scale: 0.5, max_speed: 1.5, max_acceleration: 8.0}
  waist_pitch_joint: {follows: HipPitch, sign: -1, scale: 0.5, max_speed: 1.5, max_acceleration: 8.0}
