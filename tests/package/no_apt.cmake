# On a system with no apt and no toolchain, septet-target says what to install.
file(REMOVE_RECURSE ${SCRATCH})
file(MAKE_DIRECTORY ${SCRATCH}/bin)
find_program(python python3 PATHS /usr/bin NO_DEFAULT_PATH REQUIRED)
foreach(target IN ITEMS web windows)
    execute_process(RESULT_VARIABLE status ERROR_VARIABLE said
        COMMAND ${CMAKE_COMMAND} -E env PATH=${SCRATCH}/bin XDG_CACHE_HOME=${SCRATCH} ${python} -B ${ROOT}/modules/app/targets/main.py pack ${target} game)
    if(NOT status EQUAL 1 OR NOT said MATCHES "has no apt. Install its equivalents of: cmake ninja-build")
        message(FATAL_ERROR "for ${target} it said: ${said}")
    endif()
endforeach()
