# Installs this build, moves the prefix, and then uses it as a game maker would.
include(${CMAKE_CURRENT_LIST_DIR}/steps.cmake)

set(prefix "${SCRATCH}/moved prefix")
run(${CMAKE_COMMAND} --install ${BUILD} --prefix first)
file(RENAME ${SCRATCH}/first ${prefix})

expect_a_player_in(${prefix}/bin/septet play ${CMAKE_CURRENT_LIST_DIR}/game/assets/world.tmx)
run(${prefix}/bin/septet-lantern --headless --frames 30)
run(${prefix}/bin/septet-watch --help)

run(${CMAKE_COMMAND} -S ${CMAKE_CURRENT_LIST_DIR}/game -B game -DCMAKE_PREFIX_PATH=${prefix})
run(${CMAKE_COMMAND} --build game)
expect_a_player_in(${SCRATCH}/game/jam)
expect_no_platform_in(${SCRATCH}/game/engine_only)

run(${CMAKE_COMMAND} game -DSEPTET_WATCH=ON -DSEPTET_SHIPPING=ON)
run(${CMAKE_COMMAND} --build game --target jam)
expect_a_player_in(${SCRATCH}/game/jam)
execute_process(COMMAND ${SCRATCH}/game/jam --inspect --headless --frames 0 ERROR_VARIABLE refusal)
if(NOT refusal MATCHES "shipping build")
    message(FATAL_ERROR "a shipping build takes --inspect: ${refusal}")
endif()

if(NOT FLAGS MATCHES "-fsanitize")
    include(${CMAKE_CURRENT_LIST_DIR}/mistakes.cmake)
endif()

file(REMOVE_RECURSE ${SCRATCH})
