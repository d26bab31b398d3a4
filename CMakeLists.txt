cmake_minimum_required(VERSION 3.20)
project(pref_learning)

option(PIP_BUILD "Generate only what rclpy needs, and leave the Python code to setup.py" OFF)

find_package(ament_cmake REQUIRED)
find_package(ament_cmake_python REQUIRED)
find_package(rosidl_default_generators REQUIRED)
find_package(action_msgs REQUIRED)
find_package(builtin_interfaces REQUIRED)

if(PIP_BUILD)
  list(FILTER AMENT_EXTENSIONS_rosidl_generate_idl_interfaces EXCLUDE REGEX "_cpp:")
endif()
file(GLOB interfaces RELATIVE ${PROJECT_SOURCE_DIR} CONFIGURE_DEPENDS
  msg/*.msg srv/*.srv action/*.action)
rosidl_generate_interfaces(${PROJECT_NAME} ${interfaces}
  DEPENDENCIES action_msgs builtin_interfaces)
include(cmake/quick_build.cmake)
include(cmake/ros_wheels.cmake)

if(PIP_BUILD)
  include(cmake/link_type_support.cmake)
else()
  set(no_bytecode PATTERN "__pycache__" EXCLUDE PATTERN "*.pyc" EXCLUDE)

  # ament_python_install_package would duplicate the targets that the generator has made.
  # The generator also owns the top-level __init__.py and the msg, srv and action packages.
  set(module ${PYTHON_INSTALL_DIR}/${PROJECT_NAME})
  file(GLOB modules CONFIGURE_DEPENDS ${PROJECT_NAME}/*.py ${PROJECT_NAME}/py.typed)
  list(FILTER modules EXCLUDE REGEX "/__init__.py$")
  install(FILES ${modules} DESTINATION ${module})
  file(GLOB packages CONFIGURE_DEPENDS ${PROJECT_NAME}/*/__init__.py)
  list(FILTER packages EXCLUDE REGEX "/(msg|srv|action)/__init__.py$")
  list(TRANSFORM packages REPLACE "/__init__.py$" "")
  install(DIRECTORY ${packages} DESTINATION ${module} ${no_bytecode})
  install(DIRECTORY config DESTINATION ${module})
  install(DIRECTORY config launch DESTINATION share/${PROJECT_NAME} ${no_bytecode})
  install(FILES requirements.txt DESTINATION share/${PROJECT_NAME})

  # With --symlink-install, these very files are run.
  set(executable FILE_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
  file(GLOB nodes CONFIGURE_DEPENDS ${PROJECT_NAME}/nodes/[a-z]*.py)
  list(TRANSFORM nodes REPLACE "^.*/|\\.py$" "")
  foreach(node ${nodes})
    configure_file(cmake/node.py.in executables/${node} @ONLY ${executable})
    install(PROGRAMS ${PROJECT_BINARY_DIR}/executables/${node} DESTINATION lib/${PROJECT_NAME})
  endforeach()
  configure_file(cmake/command.py.in executables/pref-learning @ONLY ${executable})
  install(PROGRAMS ${PROJECT_BINARY_DIR}/executables/pref-learning DESTINATION bin)
  install(PROGRAMS ${PROJECT_BINARY_DIR}/executables/pref-learning DESTINATION lib/${PROJECT_NAME})

  if(BUILD_TESTING)
    include(cmake/tests.cmake)
  endif()
endif()

ament_export_dependencies(rosidl_default_runtime)
ament_package()
