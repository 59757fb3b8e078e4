septet_add_tests(duel USES rpg polygon RUNS septet-duel)
if(TARGET test-duel)
    target_link_libraries(test-duel PRIVATE duel_game)
endif()
