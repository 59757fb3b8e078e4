if(TARGET septet::app)
    add_subdirectory(game)
endif()
# That file is a program of its own.
set_source_files_properties(game/probe.cpp PROPERTIES HEADER_FILE_ONLY ON)
septet_add_tests(app USES app RUNS probe-game)
