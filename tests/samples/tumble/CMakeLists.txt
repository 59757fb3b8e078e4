septet_add_tests(tumble USES app polygon bullet flow RUNS septet-tumble)
if(TARGET test-tumble)
    target_link_libraries(test-tumble PRIVATE tumble_game)
endif()
