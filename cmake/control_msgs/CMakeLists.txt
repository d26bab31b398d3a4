# A show must read its controllers' states, and control_msgs has no wheel. So the pip build makes
# that one type. colcon never looks here, and uses the real package.
cmake_minimum_required(VERSION 3.20)
project(control_msgs)

find_package(ament_cmake REQUIRED)
find_package(rosidl_default_generators REQUIRED)
find_package(std_msgs REQUIRED)
find_package(trajectory_msgs REQUIRED)

list(FILTER AMENT_EXTENSIONS_rosidl_generate_idl_interfaces EXCLUDE REGEX "_cpp:")
rosidl_generate_interfaces(${PROJECT_NAME} msg/JointTrajectoryControllerState.msg
  DEPENDENCIES std_msgs trajectory_msgs)
include(../ros_wheels.cmake)
include(../link_type_support.cmake)

ament_package()
