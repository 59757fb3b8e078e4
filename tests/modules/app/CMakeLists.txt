if(TARGET septet::app)
    add_subdirectory(game EXCLUDE_FROM_ALL) # which also keeps its games from being installed
endif()
# That file is a program of its own.
set_source_files_properties(game/probe.cpp PROPERTIES HEADER_FILE_ONLY ON)
septet_add_tests(app USES app RUNS probe-game probe-shipped)
if(TARGET test-app)
    target_include_directories(test-app PRIVATE ${PROJECT_SOURCE_DIR}/modules/app/src)
    target_compile_definitions(test-app PRIVATE SEPTET_COMPILER="${CMAKE_CXX_COMPILER}"
        SEPTET_CMAKE="${CMAKE_COMMAND}" SEPTET_GENERATOR="${CMAKE_GENERATOR}")
endif()
