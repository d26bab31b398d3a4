# Unitree G1. It has no head joints, and its legs stay with its own balance controller.
# The arms follow ours by kinematics. The joints that the 23-joint model lacks are left out there.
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
body:
  forward: +x
  up: +z
  left_arm:
    [left_shoulder_pitch_joint, left_shoulder_roll_joint, left_shoulder_yaw_joint,
     left_elbow_joint, left_wrist_roll_joint, left_wrist_pitch_joint, left_wrist_yaw_joint]
  left_shoulder: left_shoulder_roll_joint
  left_elbow: left_elbow_joint
  left_wrist: left_wrist_pitch_joint
  left_palm: -y
  right_arm:
    [right_shoulder_pitch_joint, right_shoulder_roll_joint, right_shoulder_yaw_joint,
     right_elbow_joint, right_wrist_roll_joint, right_wrist_pitch_joint, right_wrist_yaw_joint]
  right_shoulder: right_shoulder_roll_joint
  right_elbow: right_elbow_joint
  right_wrist: right_wrist_pitch_joint
  right_palm: +y
joints:
  left_shoulder_pitch_joint: {rest: 0.0}
  left_shoulder_roll_joint: {rest: 0.238}
  left_shoulder_yaw_joint: {rest: -0.415}
  left_elbow_joint: {rest: 0.965}
  left_wrist_roll_joint: {rest: -0.088}
  left_wrist_pitch_joint: {rest: 0.0}
  left_wrist_yaw_joint: {rest: 0.0}
  right_shoulder_pitch_joint: {rest: 0.0}
  right_shoulder_roll_joint: {rest: -0.238}
  right_shoulder_yaw_joint: {rest: 0.415}
  right_elbow_joint: {rest: 0.965}
  right_wrist_roll_joint: {rest: 0.088}
  right_wrist_pitch_joint: {rest: 0.0}
  right_wrist_yaw_joint: {rest: 0.0}
  # The waist carries the whole upper body, so it leans half as far as ours.
  waist_yaw_joint: {lower: -0.8, upper: 0.8, max_speed: 1.5, max_acceleration: 8.0}
  waist_roll_joint: {follows: HipRoll, sign: -1, scale: 0.5, max_speed: 1.5, max_acceleration: 8.0}
  waist_pitch_joint: {follows: HipPitch, sign: -1, scale: 0.5, max_speed: 1.5, max_acceleration: 8.0}
