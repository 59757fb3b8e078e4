# The test that septet_add_playthrough adds: GAME plays INPUT, and its last state goes to DUMP.

file(REMOVE ${DUMP})
execute_process(COMMAND ${GAME} --headless --input ${INPUT} --dump ${DUMP} COMMAND_ERROR_IS_FATAL ANY)
file(READ ${DUMP} state)
string(JSON won ERROR_VARIABLE absent GET "${state}" session Flags won)
if(absent OR NOT won)
    message(FATAL_ERROR "${INPUT} does not set the session flag \"won\". To watch it, play it with --input.")
endif()
