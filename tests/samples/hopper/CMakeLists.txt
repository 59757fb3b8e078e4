septet_add_tests(hopper USES app net RUNS septet-hopper septet)
if(TARGET test-hopper)
    target_link_libraries(test-hopper PRIVATE hopper_game septet_simulated_network)
endif()
