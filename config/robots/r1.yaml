# Unitree R1. Its legs and its waist's roll stay with its own balance controller.
format: 1
max_speed: 3.0          # rad/s
max_acceleration: 15.0  # rad/s^2
controllers:
  arm_left_controller:
    [left_shoulder_pitch_joint, left_shoulder_roll_joint, left_shoulder_yaw_joint,
     left_elbow_joint, left_wrist_roll_joint]
  arm_right_controller:
    [right_shoulder_pitch_joint, right_shoulder_roll_joint, right_shoulder_yaw_joint,
     right_elbow_joint, right_wrist_roll_joint]
  head_controller: [head_pitch_joint, head_yaw_joint]
  torso_controller: [waist_yaw_joint]
body:
  forward: +x
  up: +z
  head: [head_pitch_joint, head_yaw_joint]
  left_arm:
    [left_shoulder_pitch_joint, left_shoulder_roll_joint, left_shoulder_yaw_joint,
     left_elbow_joint, left_wrist_roll_joint]
  left_shoulder: left_shoulder_roll_joint
  left_elbow: left_elbow_joint
  left_wrist: left_wrist_roll_joint
  left_palm: -y
  right_arm:
    [right_shoulder_pitch_joint, right_shoulder_roll_joint, right_shoulder_yaw_joint,
     right_elbow_joint, right_wrist_roll_joint]
  right_shoulder: right_shoulder_roll_joint
  right_elbow: right_elbow_joint
  right_wrist: right_wrist_roll_joint
  right_palm: +y
# A forearm that turns about its own length moves little mass, so it need not slow a gesture.
joints:
  left_shoulder_pitch_joint: {rest: 0.0}
  left_shoulder_roll_joint: {rest: 0.2}
  left_shoulder_yaw_joint: {rest: 0.0}
  left_elbow_joint: {rest: 1.1}
  left_wrist_roll_joint: {rest: 0.0, max_speed: 6.0, max_acceleration: 60.0}
  right_shoulder_pitch_joint: {rest: 0.0}
  right_shoulder_roll_joint: {rest: -0.2}
  right_shoulder_yaw_joint: {rest: 0.0}
  right_elbow_joint: {rest: 1.1}
  right_wrist_roll_joint: {rest: 0.0, max_speed: 6.0, max_acceleration: 60.0}
  head_pitch_joint: {rest: 0.0}
  head_yaw_joint: {rest: 0.0}
  waist_yaw_joint: {lower: -0.8, upper: 0.8, max_speed: 1.5, max_acceleration: 8.0}
