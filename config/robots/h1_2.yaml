# Unitree H1-2. It has no head joints, and its legs stay with its own balance controller.
# Its arms are long and heavy, so they move more slowly than G1's.
format: 1
max_speed: 2.0          # rad/s
max_acceleration: 8.0   # rad/s^2
controllers:
  arm_left_controller:
    [left_shoulder_pitch_joint, left_shoulder_roll_joint, left_shoulder_yaw_joint,
     left_elbow_joint, left_wrist_roll_joint, left_wrist_pitch_joint, left_wrist_yaw_joint]
  arm_right_controller:
    [right_shoulder_pitch_joint, right_shoulder_roll_joint, right_shoulder_yaw_joint,
     right_elbow_joint, right_wrist_roll_joint, right_wrist_pitch_joint, right_wrist_yaw_joint]
  torso_controller: [torso_joint]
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
# A forearm that turns about its own length moves little mass, so it need not slow a gesture.
joints:
  left_shoulder_pitch_joint: {rest: 0.0}
  left_shoulder_roll_joint: {rest: 0.18}
  left_shoulder_yaw_joint: {rest: 0.0}
  left_elbow_joint: {rest: 1.1}
  left_wrist_roll_joint: {rest: 0.0, max_speed: 5.0, max_acceleration: 40.0}
  left_wrist_pitch_joint: {rest: 0.0}
  left_wrist_yaw_joint: {rest: 0.0}
  right_shoulder_pitch_joint: {rest: 0.0}
  right_shoulder_roll_joint: {rest: -0.18}
  right_shoulder_yaw_joint: {rest: 0.0}
  right_elbow_joint: {rest: 1.1}
  right_wrist_roll_joint: {rest: 0.0, max_speed: 5.0, max_acceleration: 40.0}
  right_wrist_pitch_joint: {rest: 0.0}
  right_wrist_yaw_joint: {rest: 0.0}
  torso_joint: {lower: -0.8, upper: 0.8, max_speed: 1.0, max_acceleration: 4.0}
