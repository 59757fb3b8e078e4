septet_add_tests(lantern USES app topdown lisp RUNS septet-lantern)
if(TARGET test-lantern)
    target_link_libraries(test-lantern PRIVATE lantern_game)
endif()
