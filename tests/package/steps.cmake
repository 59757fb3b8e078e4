# What the scripts in this folder share. Each works in the folder SCRATCH.

function(run)
    execute_process(COMMAND ${ARGN} WORKING_DIRECTORY ${SCRATCH} OUTPUT_VARIABLE output ERROR_VARIABLE errors
        RESULT_VARIABLE status)
    if(NOT status EQUAL 0)
        message(FATAL_ERROR "${ARGN}\ngave ${status}:\n${output}${errors}")
    endif()
    set(output "${output}" PARENT_SCOPE)
endfunction()

function(expect_a_player_in program)
    run(${program} ${ARGN} --headless --frames 30 --dump state.json)
    file(READ ${SCRATCH}/state.json state)
    if(NOT state MATCHES "\"prefab\": \"player\"")
        message(FATAL_ERROR "${program} has no player:\n${state}")
    endif()
    file(REMOVE ${SCRATCH}/state.json)
endfunction()

function(expect_no_platform_in program)
    run(${program})
    run(ldd ${program})
    if(output MATCHES "SDL|epoxy|libGL|Bullet")
        message(FATAL_ERROR "a program that uses only the engine needs:\n${output}")
    endif()
endfunction()

set(ENV{CXX} ${COMPILER})
set(ENV{CXXFLAGS} "${FLAGS}")
set(ENV{LDFLAGS} "${LINK_FLAGS}")
set(ENV{CMAKE_GENERATOR} ${GENERATOR})
file(REMOVE_RECURSE ${SCRATCH})
file(MAKE_DIRECTORY ${SCRATCH})
