septet_add_tests(net USES app net flow RUNS septet)
if(TARGET test-net)
    target_link_libraries(test-net PRIVATE septet_simulated_network)
endif()
