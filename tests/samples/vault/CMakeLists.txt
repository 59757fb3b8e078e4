septet_add_tests(vault USES app level3d RUNS septet-vault)
if(TARGET test-vault)
    target_link_libraries(test-vault PRIVATE vault_game)
endif()
