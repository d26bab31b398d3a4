# ROS opens these by name alone, and pip puts them on no search path. Linked, they are loaded
# by the time that it asks.
target_link_libraries(${PROJECT_NAME}__rosidl_typesupport_c PRIVATE
  ${PROJECT_NAME}__rosidl_typesupport_fastrtps_c
  ${PROJECT_NAME}__rosidl_typesupport_introspection_c)
target_link_options(${PROJECT_NAME}__rosidl_typesupport_c PRIVATE LINKER:--no-as-needed)
