septet_add_sample(vault SOURCES src/main.cpp USES level3d ASSETS assets)

# The game is a library, so that its tests can play it too.
if(TARGET septet-vault)
    add_library(vault_game STATIC src/vault.cpp)
    target_include_directories(vault_game PUBLIC src)
    target_link_libraries(vault_game PUBLIC septet::level3d)
    septet_set_build_options(vault_game)
    target_link_libraries(septet-vault PRIVATE vault_game)
endif()
