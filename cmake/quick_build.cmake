# Most of the compiler's time goes on reading the same headers for every generated file, so a
# library is compiled as one unit. That needs generators whose private names do not clash, which
# is known of Jazzy's only.
if(NOT rosidl_cmake_VERSION MATCHES "^4\\.6\\.")
  return()
endif()

get_directory_property(targets BUILDSYSTEM_TARGETS)
list(FILTER targets INCLUDE REGEX "^${PROJECT_NAME}__rosidl_")
foreach(target ${targets})
  if(target MATCHES "_typesupport_(introspection_)?cpp$")
    # These specialise templates that their neighbours use, and can only share the headers.
    target_precompile_headers(${target} PRIVATE <algorithm> <array> <memory> <string> <vector>)
  else()
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
  endif()
  if(target MATCHES "_fastrtps_cpp$")
    target_compile_options(${target} PRIVATE -Wno-redundant-decls)
  endif()
endforeach()

get_target_property(clashing ${PROJECT_NAME}__rosidl_generator_c SOURCES)
list(FILTER clashing INCLUDE REGEX "__description\\.c$")
set_source_files_properties(${clashing} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
