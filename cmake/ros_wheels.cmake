# The ROS wheels name include folders of the machine that built them, and CMake refuses a target
# whose folder is missing. A real ROS installation has all of its folders, and is left as it is.
get_directory_property(imported_targets IMPORTED_TARGETS)
list(FILTER imported_targets INCLUDE REGEX "__rosidl_generator_py$")
foreach(target ${imported_targets})
  get_target_property(folders ${target} INTERFACE_INCLUDE_DIRECTORIES)
  foreach(folder ${folders})
    if(IS_ABSOLUTE "${folder}" AND NOT EXISTS "${folder}")
      set_target_properties(${target} PROPERTIES INTERFACE_INCLUDE_DIRECTORIES "")
    endif()
  endforeach()
endforeach()
