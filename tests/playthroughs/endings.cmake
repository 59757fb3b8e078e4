# Plays each playthrough with the programs in BIN, and compares the SHA-256 of its last dump with the one in endings.txt.
# So every target and compiler must give the same bytes. With PIN it writes that file instead.
# LAUNCHER and SUFFIX go before and after a program of another target, and SAMPLES may name only some.
cmake_minimum_required(VERSION 3.25)

file(GLOB inputs ${CMAKE_CURRENT_LIST_DIR}/*.input)
file(READ ${CMAKE_CURRENT_LIST_DIR}/endings.txt pinned)
set(endings "")
foreach(input IN LISTS inputs)
    cmake_path(GET input STEM name)
    string(REGEX REPLACE "-.*" "" sample ${name})
    if(SAMPLES AND NOT sample IN_LIST SAMPLES)
        continue()
    endif()
    set(dump ${BIN}/${name}.ending.json)
    file(REMOVE ${dump})
    execute_process(COMMAND ${LAUNCHER} ${BIN}/septet-${sample}${SUFFIX} --headless --input ${input} --dump ${dump}
        COMMAND_ERROR_IS_FATAL ANY)
    file(SHA256 ${dump} sum)
    string(APPEND endings "${sum}  ${name}\n")
    if(PIN OR pinned MATCHES "${sum}  ${name}\n")
        message(STATUS "${name} ends as pinned")
    else()
        message(SEND_ERROR "${name} does not end as pinned; its dump is ${dump}. If a change was meant to alter it, run ./dev pin. "
            "If another build ends as pinned, write --checksums there, and --check-determinism --against them here.")
    endif()
endforeach()
if(PIN)
    file(WRITE ${CMAKE_CURRENT_LIST_DIR}/endings.txt "${endings}")
endif()
