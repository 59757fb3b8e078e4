septet_add_tests(runner USES runner RUNS septet)
add_test(NAME scripts-reach COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} -P ${CMAKE_CURRENT_SOURCE_DIR}/reach.cmake)
