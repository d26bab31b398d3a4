# Most of the compiler's time goes on reading the same headers for every generated file, so each
# library is compiled as one unit. That needs generators whose private names do not clash, which
# is known of Jazzy's only.
if(rosidl_cmake_VERSION MATCHES "^4\\.6\\.")
  get_directory_property(targets BUILDSYSTEM_TARGETS)
  list(FILTER targets INCLUDE REGEX "^${PROJECT_NAME}__rosidl_")
  set_target_properties(${targets} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)

  get_target_property(clashing ${PROJECT_NAME}__rosidl_generator_c SOURCES)
  list(FILTER clashing INCLUDE REGEX "__description\\.c$")
  set_source_files_properties(${clashing} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endif()
