# `colcon test` runs those tests, on the installed package, that need no more than rosdep and
# requirements.txt give. `make test` runs them all.
find_package(ament_cmake_pytest REQUIRED)

foreach(tests coaching common control planning history labels learning motion show
    nodes/test_fast_show.py)
  string(REGEX REPLACE "^.*/test_|\\.py$" "" name ${tests})
  # The first Python on the PATH, as for the nodes. In the source's root, the source would hide
  # the generated messages.
  ament_add_pytest_test(${name} test/${tests}
    PYTHON_EXECUTABLE python3 WORKING_DIRECTORY ${PROJECT_BINARY_DIR} TIMEOUT 900)
endforeach()
