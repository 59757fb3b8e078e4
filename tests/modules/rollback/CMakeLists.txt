if(TARGET septet::app AND TARGET septet::rollback)
    add_subdirectory(game EXCLUDE_FROM_ALL) # which also keeps its game from being installed
endif()
# That file is a program of its own.
set_source_files_properties(game/faulty.cpp PROPERTIES HEADER_FILE_ONLY ON)
septet_add_tests(rollback USES app rollback lisp RUNS faulty-game)
if(TARGET test-rollback)
    target_include_directories(test-rollback PRIVATE ${PROJECT_SOURCE_DIR}/modules/app/src
        ${PROJECT_SOURCE_DIR}/modules/rollback/src)
endif()
