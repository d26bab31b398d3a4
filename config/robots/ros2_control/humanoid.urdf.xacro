<?xml version="1.0"?>
<!-- Our humanoid on ros2_control's mock hardware. For a real robot, name its own plugin. -->
<robot name="humanoid" xmlns:xacro="http://www.ros.org/wiki/xacro">
  <xacro:include filename="../humanoid.urdf"/>

  <xacro:macro name="servo" params="joint">
    <joint name="${joint}">
      <command_interface name="position"/>
      <state_interface name="position">
        <param name="initial_value">0.0</param>
      </state_interface>
      <state_interface name="velocity"/>
    </joint>
  </xacro:macro>

  <ros2_control name="humanoid" type="system">
    <hardware>
      <plugin>mock_components/GenericSystem</plugin>
    </hardware>
    <xacro:servo joint="HeadYaw"/>
    <xacro:servo joint="HeadPitch"/>
    <xacro:servo joint="LShoulderPitch"/>
    <xacro:servo joint="LShoulderRoll"/>
    <xacro:servo joint="LElbowYaw"/>
    <xacro:servo joint="LElbowRoll"/>
    <xacro:servo joint="LWristYaw"/>
    <xacro:servo joint="LHand"/>
    <xacro:servo joint="RShoulderPitch"/>
    <xacro:servo joint="RShoulderRoll"/>
    <xacro:servo joint="RElbowYaw"/>
    <xacro:servo joint="RElbowRoll"/>
    <xacro:servo joint="RWristYaw"/>
    <xacro:servo joint="RHand"/>
    <xacro:servo joint="HipRoll"/>
    <xacro:servo joint="HipPitch"/>
  </ros2_control>
</robot>
