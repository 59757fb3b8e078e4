# Installs this build, moves the prefix, and then uses it as a game maker would.

function(run)
    execute_process(COMMAND ${ARGN} WORKING_DIRECTORY ${SCRATCH} OUTPUT_VARIABLE output COMMAND_ERROR_IS_FATAL ANY)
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

file(REMOVE_RECURSE ${SCRATCH})
file(MAKE_DIRECTORY ${SCRATCH})
set(prefix "${SCRATCH}/moved prefix")
run(${CMAKE_COMMAND} --install ${BUILD} --prefix first)
file(RENAME ${SCRATCH}/first ${prefix})

expect_a_player_in(${prefix}/bin/septet play ${CMAKE_CURRENT_LIST_DIR}/game/assets/world.tmx)
run(${prefix}/bin/septet-lantern --headless --frames 30)

run(${CMAKE_COMMAND} -S ${CMAKE_CURRENT_LIST_DIR}/game -B game -G ${GENERATOR} -DCMAKE_PREFIX_PATH=${prefix}
    -DCMAKE_CXX_COMPILER=${COMPILER} -DCMAKE_CXX_FLAGS=${FLAGS} -DCMAKE_EXE_LINKER_FLAGS=${LINK_FLAGS})
run(${CMAKE_COMMAND} --build game)
expect_a_player_in(${SCRATCH}/game/jam)

run(${SCRATCH}/game/engine_only)
run(ldd game/engine_only)
if(output MATCHES "SDL|epoxy|libGL")
    message(FATAL_ERROR "a program that uses only the engine needs:\n${output}")
endif()
file(REMOVE_RECURSE ${SCRATCH})
