septet_add_tests(swarm USES app survivors RUNS septet-swarm)
if(TARGET test-swarm)
    target_link_libraries(test-swarm PRIVATE swarm_game)
endif()
