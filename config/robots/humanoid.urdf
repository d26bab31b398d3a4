<?xml version="1.0"?>
<!--
  The storyteller: 1 m tall, on a fixed base, made of primitive shapes alone.

  Its joints have the names, axes, signs and zero pose of NAO's and Pepper's, and ranges that
  contain theirs, so their animations play on it unchanged. x is forward, y left and z up.
  The small links' inertias include their motors' rotors, which keeps PD control stable.
-->
<robot name="humanoid">
  <material name="shell"><color rgba="0.96 0.96 0.94 1"/></material>
  <material name="teal"><color rgba="0.1 0.62 0.66 1"/></material>
  <material name="orange"><color rgba="1 0.56 0.16 1"/></material>
  <material name="slate"><color rgba="0.25 0.3 0.38 1"/></material>
  <material name="ink"><color rgba="0.07 0.09 0.15 1"/></material>
  <material name="blush"><color rgba="1 0.66 0.62 1"/></material>
  <material name="glint"><color rgba="1 1 1 1"/></material>

  <!-- The legs are part of the fixed base. -->
  <link name="base_link">
    <inertial>
      <origin xyz="0 0 0.18"/><mass value="12"/>
      <inertia ixx="0.25" iyy="0.23" izz="0.07" ixy="0" ixz="0" iyz="0"/>
    </inertial>
    <visual name="left_foot">
      <origin xyz="0.02 0.0605 0.044" rpy="0 1.5708 0"/><geometry><cylinder radius="0.044" length="0.1"/></geometry><material name="teal"/>
    </visual>
    <visual name="left_toe">
      <origin xyz="0.07 0.0605 0.044"/><geometry><sphere radius="0.044"/></geometry><material name="teal"/>
    </visual>
    <visual name="left_heel">
      <origin xyz="-0.03 0.0605 0.044"/><geometry><sphere radius="0.044"/></geometry><material name="teal"/>
    </visual>
    <visual name="left_shin">
      <origin xyz="0 0.0578 0.13" rpy="0 0.0393 -1.5708"/><geometry><cylinder radius="0.039" length="0.1401"/></geometry><material name="shell"/>
    </visual>
    <visual name="left_knee">
      <origin xyz="0 0.055 0.21"/><geometry><sphere radius="0.041"/></geometry><material name="slate"/>
    </visual>
    <visual name="left_thigh">
      <origin xyz="0 0.0509 0.2975" rpy="0 0.0568 -1.5708"/><geometry><cylinder radius="0.042" length="0.1452"/></geometry><material name="shell"/>
    </visual>
    <visual name="left_shorts">
      <origin xyz="0 0.0476 0.3425" rpy="0 0.0839 -1.5708"/><geometry><cylinder radius="0.05" length="0.0853"/></geometry><material name="teal"/>
    </visual>
    <visual name="left_hip">
      <origin xyz="0 0.044 0.385"/><geometry><sphere radius="0.05"/></geometry><material name="teal"/>
    </visual>
    <visual name="right_foot">
      <origin xyz="0.02 -0.0605 0.044" rpy="0 1.5708 0"/><geometry><cylinder radius="0.044" length="0.1"/></geometry><material name="teal"/>
    </visual>
    <visual name="right_toe">
      <origin xyz="0.07 -0.0605 0.044"/><geometry><sphere radius="0.044"/></geometry><material name="teal"/>
    </visual>
    <visual name="right_heel">
      <origin xyz="-0.03 -0.0605 0.044"/><geometry><sphere radius="0.044"/></geometry><material name="teal"/>
    </visual>
    <visual name="right_shin">
      <origin xyz="0 -0.0578 0.13" rpy="0 0.0393 1.5708"/><geometry><cylinder radius="0.039" length="0.1401"/></geometry><material name="shell"/>
    </visual>
    <visual name="right_knee">
      <origin xyz="0 -0.055 0.21"/><geometry><sphere radius="0.041"/></geometry><material name="slate"/>
    </visual>
    <visual name="right_thigh">
      <origin xyz="0 -0.0509 0.2975" rpy="0 0.0568 1.5708"/><geometry><cylinder radius="0.042" length="0.1452"/></geometry><material name="shell"/>
    </visual>
    <visual name="right_shorts">
      <origin xyz="0 -0.0476 0.3425" rpy="0 0.0839 1.5708"/><geometry><cylinder radius="0.05" length="0.0853"/></geometry><material name="teal"/>
    </visual>
    <visual name="right_hip">
      <origin xyz="0 -0.044 0.385"/><geometry><sphere radius="0.05"/></geometry><material name="teal"/>
    </visual>
    <visual name="pelvis">
      <origin xyz="0 0 0.395"/><geometry><sphere radius="0.072"/></geometry><material name="teal"/>
    </visual>
    <collision>
      <origin xyz="0 0.055 0.185"/><geometry><cylinder radius="0.042" length="0.37"/></geometry>
    </collision>
    <collision>
      <origin xyz="0 -0.055 0.185"/><geometry><cylinder radius="0.042" length="0.37"/></geometry>
    </collision>
    <collision>
      <origin xyz="0 0.0475 0.355" rpy="0 0.0636 -1.5708"/><geometry><cylinder radius="0.05" length="0.1102"/></geometry>
    </collision>
    <collision>
      <origin xyz="0 -0.0475 0.355" rpy="0 0.0636 1.5708"/><geometry><cylinder radius="0.05" length="0.1102"/></geometry>
    </collision>
    <collision>
      <origin xyz="0 0 0.395"/><geometry><sphere radius="0.072"/></geometry>
    </collision>
  </link>

  <!-- Pepper's chain runs from the torso down, so from the base up its hip axes are reversed:
       a negative HipPitch bows, and a positive HipRoll leans to the robot's left. -->
  <joint name="HipPitch" type="revolute">
    <parent link="base_link"/><child link="waist"/>
    <origin xyz="0 0 0.42"/><axis xyz="0 -1 0"/>
    <limit lower="-1.12" upper="1.12" effort="120" velocity="3.5"/><dynamics damping="0.1"/>
  </joint>
  <link name="waist">
    <inertial>
      <origin xyz="0 0 0.015"/><mass value="0.6"/>
      <inertia ixx="0.002" iyy="0.002" izz="0.002" ixy="0" ixz="0" iyz="0"/>
    </inertial>
    <visual name="waist">
      <origin xyz="0 0 0.02"/><geometry><sphere radius="0.062"/></geometry><material name="slate"/>
    </visual>
  </link>
  <joint name="HipRoll" type="revolute">
    <parent link="waist"/><child link="torso"/>
    <origin xyz="0 0 0.02"/><axis xyz="-1 0 0"/>
    <limit lower="-0.6" upper="0.6" effort="120" velocity="3.5"/><dynamics damping="0.1"/>
  </joint>
  <link name="torso">
    <inertial>
      <origin xyz="0 0 0.15"/><mass value="3.5"/>
      <inertia ixx="0.026" iyy="0.023" izz="0.015" ixy="0" ixz="0" iyz="0"/>
    </inertial>
    <visual name="belly">
      <origin xyz="0 0 0.095"/><geometry><sphere radius="0.082"/></geometry><material name="shell"/>
    </visual>
    <visual name="chest">
      <origin xyz="0 0 0.175"/><geometry><sphere radius="0.1"/></geometry><material name="shell"/>
    </visual>
    <visual name="belt">
      <origin xyz="0 0 0.0565"/><geometry><cylinder radius="0.08" length="0.023"/></geometry><material name="teal"/>
    </visual>
    <visual name="yoke">
      <origin xyz="0 0 0.22" rpy="0 1.5708 1.5708"/><geometry><cylinder radius="0.036" length="0.23"/></geometry><material name="shell"/>
    </visual>
    <visual name="badge_rim">
      <origin xyz="0.0902 0 0.1855" rpy="0 1.5221 0"/><geometry><cylinder radius="0.035" length="0.0205"/></geometry><material name="teal"/>
    </visual>
    <visual name="badge">
      <origin xyz="0.0912 0 0.1855" rpy="0 1.5264 0"/><geometry><cylinder radius="0.023" length="0.0225"/></geometry><material name="orange"/>
    </visual>
    <visual name="collar">
      <origin xyz="0 0 0.266"/><geometry><cylinder radius="0.052" length="0.016"/></geometry><material name="teal"/>
    </visual>
    <collision>
      <origin xyz="0 0 0.095"/><geometry><sphere radius="0.082"/></geometry>
    </collision>
    <collision>
      <origin xyz="0 0 0.175"/><geometry><sphere radius="0.1"/></geometry>
    </collision>
  </link>

  <!-- The head. A positive HeadYaw looks to the robot's left, and a positive HeadPitch looks down. -->
  <joint name="HeadYaw" type="revolute">
    <parent link="torso"/><child link="neck"/>
    <origin xyz="0 0 0.3"/><axis xyz="0 0 1"/>
    <limit lower="-2.17" upper="2.17" effort="25" velocity="8"/><dynamics damping="0.1"/>
  </joint>
  <link name="neck">
    <inertial>
      <origin xyz="0 0 -0.01"/><mass value="0.2"/>
      <inertia ixx="0.002" iyy="0.002" izz="0.002" ixy="0" ixz="0" iyz="0"/>
    </inertial>
    <visual name="neck">
      <origin xyz="0 0 -0.01"/><geometry><cylinder radius="0.03" length="0.04"/></geometry><material name="slate"/>
    </visual>
  </link>
  <joint name="HeadPitch" type="revolute">
    <parent link="neck"/><child link="head"/>
    <origin xyz="0 0 0"/><axis xyz="0 1 0"/>
    <limit lower="-0.79" upper="0.72" effort="25" velocity="8"/><dynamics damping="0.1"/>
  </joint>
  <link name="head">
    <inertial>
      <origin xyz="0 0 0.09"/><mass value="1.1"/>
      <inertia ixx="0.007" iyy="0.007" izz="0.007" ixy="0" ixz="0" iyz="0"/>
    </inertial>
    <visual name="skull">
      <origin xyz="0 0 0.098"/><geometry><sphere radius="0.115"/></geometry><material name="shell"/>
    </visual>
    <visual name="headband">
      <origin xyz="0 0 0.098" rpy="0 1.5708 0"/><geometry><cylinder radius="0.1175" length="0.028"/></geometry><material name="teal"/>
    </visual>
    <visual name="left_eye">
      <origin xyz="0.0807 0.0326 0.0995"/><geometry><sphere radius="0.035"/></geometry><material name="ink"/>
    </visual>
    <visual name="left_glint">
      <origin xyz="0.1039 0.0495 0.1081"/><geometry><sphere radius="0.0062"/></geometry><material name="glint"/>
    </visual>
    <visual name="left_cheek">
      <origin xyz="0.0576 0.0466 0.0753"/><geometry><sphere radius="0.04"/></geometry><material name="blush"/>
    </visual>
    <visual name="left_ear">
      <origin xyz="0 0.1105 0.098" rpy="0 1.5708 1.5708"/><geometry><cylinder radius="0.036" length="0.021"/></geometry><material name="teal"/>
    </visual>
    <visual name="left_ear_centre">
      <origin xyz="0 0.112 0.098" rpy="0 1.5708 1.5708"/><geometry><cylinder radius="0.02" length="0.024"/></geometry><material name="orange"/>
    </visual>
    <visual name="right_eye">
      <origin xyz="0.0807 -0.0326 0.0995"/><geometry><sphere radius="0.035"/></geometry><material name="ink"/>
    </visual>
    <visual name="right_glint">
      <origin xyz="0.1091 -0.0365 0.1081"/><geometry><sphere radius="0.0062"/></geometry><material name="glint"/>
    </visual>
    <visual name="right_cheek">
      <origin xyz="0.0576 -0.0466 0.0753"/><geometry><sphere radius="0.04"/></geometry><material name="blush"/>
    </visual>
    <visual name="right_ear">
      <origin xyz="0 -0.1105 0.098" rpy="0 1.5708 -1.5708"/><geometry><cylinder radius="0.036" length="0.021"/></geometry><material name="teal"/>
    </visual>
    <visual name="right_ear_centre">
      <origin xyz="0 -0.112 0.098" rpy="0 1.5708 -1.5708"/><geometry><cylinder radius="0.02" length="0.024"/></geometry><material name="orange"/>
    </visual>
    <visual name="smile_1">
      <origin xyz="0.1028 -0.0204 0.055" rpy="0 2.1137 1.625"/><geometry><cylinder radius="0.0042" length="0.0143"/></geometry><material name="ink"/>
    </visual>
    <visual name="smile_2">
      <origin xyz="0.1023 -0.0101 0.0502" rpy="0 1.8696 1.6164"/><geometry><cylinder radius="0.0042" length="0.0123"/></geometry><material name="ink"/>
    </visual>
    <visual name="smile_3">
      <origin xyz="0.1021 0 0.0486" rpy="0 1.5708 1.5708"/><geometry><cylinder radius="0.0042" length="0.0116"/></geometry><material name="ink"/>
    </visual>
    <visual name="smile_4">
      <origin xyz="0.1023 0.0101 0.0502" rpy="0 1.272 1.5251"/><geometry><cylinder radius="0.0042" length="0.0123"/></geometry><material name="ink"/>
    </visual>
    <visual name="smile_5">
      <origin xyz="0.1028 0.0204 0.055" rpy="0 1.0279 1.5166"/><geometry><cylinder radius="0.0042" length="0.0143"/></geometry><material name="ink"/>
    </visual>
    <visual name="antenna">
      <origin xyz="0 0 0.23"/><geometry><cylinder radius="0.004" length="0.04"/></geometry><material name="slate"/>
    </visual>
    <visual name="antenna_tip">
      <origin xyz="0 0 0.258"/><geometry><sphere radius="0.014"/></geometry><material name="orange"/>
    </visual>
    <collision>
      <origin xyz="0 0 0.098"/><geometry><sphere radius="0.115"/></geometry>
    </collision>
    <collision>
      <origin xyz="0 0 0.098" rpy="0 1.5708 1.5708"/><geometry><cylinder radius="0.036" length="0.248"/></geometry>
    </collision>
    <collision>
      <origin xyz="0 0 0.258"/><geometry><sphere radius="0.014"/></geometry>
    </collision>
  </link>

  <!-- The left arm. With every joint at 0 it points straight ahead, palm down. -->
  <joint name="LShoulderPitch" type="revolute">
    <parent link="torso"/><child link="left_shoulder"/>
    <origin xyz="0 0.14 0.22"/><axis xyz="0 1 0"/>
    <limit lower="-2.17" upper="2.17" effort="60" velocity="8"/><dynamics damping="0.1"/>
  </joint>
  <link name="left_shoulder">
    <inertial>
      <origin xyz="0 0 0"/><mass value="0.25"/>
      <inertia ixx="0.002" iyy="0.002" izz="0.002" ixy="0" ixz="0" iyz="0"/>
    </inertial>
    <visual name="shoulder">
      <origin xyz="0 0 0"/><geometry><sphere radius="0.043"/></geometry><material name="teal"/>
    </visual>
  </link>
  <joint name="LShoulderRoll" type="revolute">
    <parent link="left_shoulder"/><child link="left_upper_arm"/>
    <origin xyz="0 0 0"/><axis xyz="0 0 1"/>
    <limit lower="-0.4" upper="1.65" effort="60" velocity="8"/><dynamics damping="0.1"/>
  </joint>
  <link name="left_upper_arm">
    <inertial>
      <origin xyz="0.08 0.006 0"/><mass value="0.45"/>
      <inertia ixx="0.001" iyy="0.002" izz="0.002" ixy="0" ixz="0" iyz="0"/>
    </inertial>
    <visual name="upper_arm">
      <origin xyz="0.0825 0.0052 0" rpy="0 1.5708 0.0599"/><geometry><cylinder radius="0.027" length="0.1252"/></geometry><material name="shell"/>
    </visual>
    <collision>
      <origin xyz="0.069 0.0045 0" rpy="0 1.5708 0.0611"/><geometry><cylinder radius="0.027" length="0.0982"/></geometry>
    </collision>
  </link>
  <joint name="LElbowYaw" type="revolute">
    <parent link="left_upper_arm"/><child link="left_elbow"/>
    <origin xyz="0.16 0.01 0"/><axis xyz="1 0 0"/>
    <limit lower="-2.17" upper="2.17" effort="40" velocity="8"/><dynamics damping="0.1"/>
  </joint>
  <link name="left_elbow">
    <inertial>
      <origin xyz="0 0 0"/><mass value="0.2"/>
      <inertia ixx="0.002" iyy="0.002" izz="0.002" ixy="0" ixz="0" iyz="0"/>
    </inertial>
    <visual name="elbow">
      <origin xyz="0 0 0"/><geometry><sphere radius="0.03"/></geometry><material name="slate"/>
    </visual>
    <collision>
      <origin xyz="0 0 0"/><geometry><sphere radius="0.032"/></geometry>
    </collision>
  </link>
  <joint name="LElbowRoll" type="revolute">
    <parent link="left_elbow"/><child link="left_forearm"/>
    <origin xyz="0 0 0"/><axis xyz="0 0 1"/>
    <limit lower="-2.2" upper="0" effort="40" velocity="8"/><dynamics damping="0.1"/>
  </joint>
  <link name="left_forearm">
    <inertial>
      <origin xyz="0.07 0 0"/><mass value="0.35"/>
      <inertia ixx="0.001" iyy="0.0015" izz="0.0015" ixy="0" ixz="0" iyz="0"/>
    </inertial>
    <visual name="forearm">
      <origin xyz="0.0765 0 0" rpy="0 1.5708 0"/><geometry><cylinder radius="0.027" length="0.117"/></geometry><material name="teal"/>
    </visual>
    <visual name="cuff">
      <origin xyz="0.1275 0 0" rpy="0 1.5708 0"/><geometry><cylinder radius="0.029" length="0.019"/></geometry><material name="shell"/>
    </visual>
    <collision>
      <origin xyz="0.0975 0 0" rpy="0 1.5708 0"/><geometry><cylinder radius="0.028" length="0.079"/></geometry>
    </collision>
  </link>
  <joint name="LWristYaw" type="revolute">
    <parent link="left_forearm"/><child link="left_palm"/>
    <origin xyz="0.14 0 0"/><axis xyz="1 0 0"/>
    <limit lower="-1.9" upper="1.9" effort="15" velocity="12"/><dynamics damping="0.1"/>
  </joint>
  <link name="left_palm">
    <inertial>
      <origin xyz="0.028 0 0"/><mass value="0.15"/>
      <inertia ixx="0.001" iyy="0.001" izz="0.001" ixy="0" ixz="0" iyz="0"/>
    </inertial>
    <visual name="palm">
      <origin xyz="0.028 0 0"/><geometry><sphere radius="0.034"/></geometry><material name="orange"/>
    </visual>
    <visual name="thumb">
      <origin xyz="0.0345 -0.033 -0.006" rpy="0 1.6944 -0.9397"/><geometry><cylinder radius="0.0105" length="0.0324"/></geometry><material name="orange"/>
    </visual>
    <visual name="thumb_tip">
      <origin xyz="0.044 -0.046 -0.008"/><geometry><sphere radius="0.0105"/></geometry><material name="orange"/>
    </visual>
    <collision>
      <origin xyz="0.028 0 0"/><geometry><sphere radius="0.034"/></geometry>
    </collision>
    <collision>
      <origin xyz="0.044 -0.046 -0.008"/><geometry><sphere radius="0.0105"/></geometry>
    </collision>
  </link>

  <!-- One radian is too little to curl a finger about its knuckle. The pivot lies behind the hand
       instead, so that closing also draws the fingers into the palm and leaves a fist. -->
  <joint name="LHand" type="revolute">
    <parent link="left_palm"/><child link="left_fingers"/>
    <origin xyz="0.0523 0 0.0299"/><axis xyz="0 -1 0"/>
    <limit lower="0" upper="1" effort="10" velocity="10"/><dynamics damping="0.1"/>
  </joint>
  <link name="left_fingers">
    <inertial>
      <origin xyz="-0.0156 0 -0.031"/><mass value="0.05"/>
      <inertia ixx="0.0005" iyy="0.0005" izz="0.0005" ixy="0" ixz="0" iyz="0"/>
    </inertial>
    <visual name="index">
      <origin xyz="-0.0142 -0.021 -0.0331" rpy="0 2.5401 -0.3612"/><geometry><cylinder radius="0.0098" length="0.05"/></geometry><material name="orange"/>
    </visual>
    <visual name="index_tip">
      <origin xyz="-0.001 -0.026 -0.0537"/><geometry><sphere radius="0.0098"/></geometry><material name="orange"/>
    </visual>
    <visual name="middle">
      <origin xyz="-0.0123 0 -0.0361" rpy="0 2.5708 0"/><geometry><cylinder radius="0.0098" length="0.056"/></geometry><material name="orange"/>
    </visual>
    <visual name="middle_tip">
      <origin xyz="0.0028 0 -0.0596"/><geometry><sphere radius="0.0098"/></geometry><material name="orange"/>
    </visual>
    <visual name="little">
      <origin xyz="-0.015 0.021 -0.0319" rpy="0 2.5362 0.3825"/><geometry><cylinder radius="0.0098" length="0.0471"/></geometry><material name="orange"/>
    </visual>
    <visual name="little_tip">
      <origin xyz="-0.0026 0.026 -0.0512"/><geometry><sphere radius="0.0098"/></geometry><material name="orange"/>
    </visual>
    <collision>
      <origin xyz="-0.0142 -0.021 -0.0331" rpy="0 2.5401 -0.3612"/><geometry><cylinder radius="0.0098" length="0.05"/></geometry>
    </collision>
    <collision>
      <origin xyz="-0.001 -0.026 -0.0537"/><geometry><sphere radius="0.0098"/></geometry>
    </collision>
    <collision>
      <origin xyz="-0.0123 0 -0.0361" rpy="0 2.5708 0"/><geometry><cylinder radius="0.0098" length="0.056"/></geometry>
    </collision>
    <collision>
      <origin xyz="0.0028 0 -0.0596"/><geometry><sphere radius="0.0098"/></geometry>
    </collision>
    <collision>
      <origin xyz="-0.015 0.021 -0.0319" rpy="0 2.5362 0.3825"/><geometry><cylinder radius="0.0098" length="0.0471"/></geometry>
    </collision>
    <collision>
      <origin xyz="-0.0026 0.026 -0.0512"/><geometry><sphere radius="0.0098"/></geometry>
    </collision>
  </link>

  <!-- The right arm. -->
  <joint name="RShoulderPitch" type="revolute">
    <parent link="torso"/><child link="right_shoulder"/>
    <origin xyz="0 -0.14 0.22"/><axis xyz="0 1 0"/>
    <limit lower="-2.17" upper="2.17" effort="60" velocity="8"/><dynamics damping="0.1"/>
  </joint>
  <link name="right_shoulder">
    <inertial>
      <origin xyz="0 0 0"/><mass value="0.25"/>
      <inertia ixx="0.002" iyy="0.002" izz="0.002" ixy="0" ixz="0" iyz="0"/>
    </inertial>
    <visual name="shoulder">
      <origin xyz="0 0 0"/><geometry><sphere radius="0.043"/></geometry><material name="teal"/>
    </visual>
  </link>
  <joint name="RShoulderRoll" type="revolute">
    <parent link="right_shoulder"/><child link="right_upper_arm"/>
    <origin xyz="0 0 0"/><axis xyz="0 0 1"/>
    <limit lower="-1.65" upper="0.4" effort="60" velocity="8"/><dynamics damping="0.1"/>
  </joint>
  <link name="right_upper_arm">
    <inertial>
      <origin xyz="0.08 -0.006 0"/><mass value="0.45"/>
      <inertia ixx="0.001" iyy="0.002" izz="0.002" ixy="0" ixz="0" iyz="0"/>
    </inertial>
    <visual name="upper_arm">
      <origin xyz="0.0825 -0.0052 0" rpy="0 1.5708 -0.0599"/><geometry><cylinder radius="0.027" length="0.1252"/></geometry><material name="shell"/>
    </visual>
    <collision>
      <origin xyz="0.069 -0.0045 0" rpy="0 1.5708 -0.0611"/><geometry><cylinder radius="0.027" length="0.0982"/></geometry>
    </collision>
  </link>
  <joint name="RElbowYaw" type="revolute">
    <parent link="right_upper_arm"/><child link="right_elbow"/>
    <origin xyz="0.16 -0.01 0"/><axis xyz="1 0 0"/>
    <limit lower="-2.17" upper="2.17" effort="40" velocity="8"/><dynamics damping="0.1"/>
  </joint>
  <link name="right_elbow">
    <inertial>
      <origin xyz="0 0 0"/><mass value="0.2"/>
      <inertia ixx="0.002" iyy="0.002" izz="0.002" ixy="0" ixz="0" iyz="0"/>
    </inertial>
    <visual name="elbow">
      <origin xyz="0 0 0"/><geometry><sphere radius="0.03"/></geometry><material name="slate"/>
    </visual>
    <collision>
      <origin xyz="0 0 0"/><geometry><sphere radius="0.032"/></geometry>
    </collision>
  </link>
  <joint name="RElbowRoll" type="revolute">
    <parent link="right_elbow"/><child link="right_forearm"/>
    <origin xyz="0 0 0"/><axis xyz="0 0 1"/>
    <limit lower="0" upper="2.2" effort="40" velocity="8"/><dynamics damping="0.1"/>
  </joint>
  <link name="right_forearm">
    <inertial>
      <origin xyz="0.07 0 0"/><mass value="0.35"/>
      <inertia ixx="0.001" iyy="0.0015" izz="0.0015" ixy="0" ixz="0" iyz="0"/>
    </inertial>
    <visual name="forearm">
      <origin xyz="0.0765 0 0" rpy="0 1.5708 0"/><geometry><cylinder radius="0.027" length="0.117"/></geometry><material name="teal"/>
    </visual>
    <visual name="cuff">
      <origin xyz="0.1275 0 0" rpy="0 1.5708 0"/><geometry><cylinder radius="0.029" length="0.019"/></geometry><material name="shell"/>
    </visual>
    <collision>
      <origin xyz="0.0975 0 0" rpy="0 1.5708 0"/><geometry><cylinder radius="0.028" length="0.079"/></geometry>
    </collision>
  </link>
  <joint name="RWristYaw" type="revolute">
    <parent link="right_forearm"/><child link="right_palm"/>
    <origin xyz="0.14 0 0"/><axis xyz="1 0 0"/>
    <limit lower="-1.9" upper="1.9" effort="15" velocity="12"/><dynamics damping="0.1"/>
  </joint>
  <link name="right_palm">
    <inertial>
      <origin xyz="0.028 0 0"/><mass value="0.15"/>
      <inertia ixx="0.001" iyy="0.001" izz="0.001" ixy="0" ixz="0" iyz="0"/>
    </inertial>
    <visual name="palm">
      <origin xyz="0.028 0 0"/><geometry><sphere radius="0.034"/></geometry><material name="orange"/>
    </visual>
    <visual name="thumb">
      <origin xyz="0.0345 0.033 -0.006" rpy="0 1.6944 0.9397"/><geometry><cylinder radius="0.0105" length="0.0324"/></geometry><material name="orange"/>
    </visual>
    <visual name="thumb_tip">
      <origin xyz="0.044 0.046 -0.008"/><geometry><sphere radius="0.0105"/></geometry><material name="orange"/>
    </visual>
    <collision>
      <origin xyz="0.028 0 0"/><geometry><sphere radius="0.034"/></geometry>
    </collision>
    <collision>
      <origin xyz="0.044 0.046 -0.008"/><geometry><sphere radius="0.0105"/></geometry>
    </collision>
  </link>
  <joint name="RHand" type="revolute">
    <parent link="right_palm"/><child link="right_fingers"/>
    <origin xyz="0.0523 0 0.0299"/><axis xyz="0 -1 0"/>
    <limit lower="0" upper="1" effort="10" velocity="10"/><dynamics damping="0.1"/>
  </joint>
  <link name="right_fingers">
    <inertial>
      <origin xyz="-0.0156 0 -0.031"/><mass value="0.05"/>
      <inertia ixx="0.0005" iyy="0.0005" izz="0.0005" ixy="0" ixz="0" iyz="0"/>
    </inertial>
    <visual name="index">
      <origin xyz="-0.0142 0.021 -0.0331" rpy="0 2.5401 0.3612"/><geometry><cylinder radius="0.0098" length="0.05"/></geometry><material name="orange"/>
    </visual>
    <visual name="index_tip">
      <origin xyz="-0.001 0.026 -0.0537"/><geometry><sphere radius="0.0098"/></geometry><material name="orange"/>
    </visual>
    <visual name="middle">
      <origin xyz="-0.0123 0 -0.0361" rpy="0 2.5708 0"/><geometry><cylinder radius="0.0098" length="0.056"/></geometry><material name="orange"/>
    </visual>
    <visual name="middle_tip">
      <origin xyz="0.0028 0 -0.0596"/><geometry><sphere radius="0.0098"/></geometry><material name="orange"/>
    </visual>
    <visual name="little">
      <origin xyz="-0.015 -0.021 -0.0319" rpy="0 2.5362 -0.3825"/><geometry><cylinder radius="0.0098" length="0.0471"/></geometry><material name="orange"/>
    </visual>
    <visual name="little_tip">
      <origin xyz="-0.0026 -0.026 -0.0512"/><geometry><sphere radius="0.0098"/></geometry><material name="orange"/>
    </visual>
    <collision>
      <origin xyz="-0.0142 0.021 -0.0331" rpy="0 2.5401 0.3612"/><geometry><cylinder radius="0.0098" length="0.05"/></geometry>
    </collision>
    <collision>
      <origin xyz="-0.001 0.026 -0.0537"/><geometry><sphere radius="0.0098"/></geometry>
    </collision>
    <collision>
      <origin xyz="-0.0123 0 -0.0361" rpy="0 2.5708 0"/><geometry><cylinder radius="0.0098" length="0.056"/></geometry>
    </collision>
    <collision>
      <origin xyz="0.0028 0 -0.0596"/><geometry><sphere radius="0.0098"/></geometry>
    </collision>
    <collision>
      <origin xyz="-0.015 -0.021 -0.0319" rpy="0 2.5362 -0.3825"/><geometry><cylinder radius="0.0098" length="0.0471"/></geometry>
    </collision>
    <collision>
      <origin xyz="-0.0026 -0.026 -0.0512"/><geometry><sphere radius="0.0098"/></geometry>
    </collision>
  </link>
</robot>
