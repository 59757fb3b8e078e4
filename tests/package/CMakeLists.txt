add_test(NAME layers COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} -P ${CMAKE_CURRENT_SOURCE_DIR}/layers.cmake)
add_test(NAME layers-tangled
    COMMAND ${CMAKE_COMMAND} -DROOT=${CMAKE_CURRENT_SOURCE_DIR}/tangled -P ${CMAKE_CURRENT_SOURCE_DIR}/layers.cmake)
set_tests_properties(layers-tangled PROPERTIES PASS_REGULAR_EXPRESSION "septet/pixel.hpp")
add_test(NAME no-apt COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} -DSCRATCH=${CMAKE_CURRENT_BINARY_DIR}/no-apt
    -P ${CMAKE_CURRENT_SOURCE_DIR}/no_apt.cmake)

septet_require("the tests of the package" found septet septet::topdown septet::platformer septet::survivors
    septet::bullet septet::polygon septet-lantern)
if(NOT found)
    return()
endif()

set(ways installed)
# The other two test CMake files and scripts, which are the same under a sanitizer.
if(NOT CMAKE_CXX_FLAGS MATCHES "-fsanitize")
    list(APPEND ways kits fetched)
endif()
foreach(way IN LISTS ways)
    add_test(NAME package-${way} COMMAND ${CMAKE_COMMAND} -DBUILD=${PROJECT_BINARY_DIR}
        -DSCRATCH=${CMAKE_CURRENT_BINARY_DIR}/${way} -DGENERATOR=${CMAKE_GENERATOR} -DCOMPILER=${CMAKE_CXX_COMPILER}
        -DCMAKE_CPACK_COMMAND=${CMAKE_CPACK_COMMAND} "-DFLAGS=${CMAKE_CXX_FLAGS}"
        "-DLINK_FLAGS=${CMAKE_EXE_LINKER_FLAGS}" -P ${CMAKE_CURRENT_SOURCE_DIR}/${way}.cmake)
endforeach()
