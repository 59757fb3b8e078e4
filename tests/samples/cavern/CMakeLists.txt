septet_add_tests(cavern USES app platformer topdown rigid RUNS septet-cavern)
if(TARGET test-cavern)
    target_link_libraries(test-cavern PRIVATE cavern_game)
endif()
