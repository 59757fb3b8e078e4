septet_add_sample(lantern SOURCES src/main.cpp USES topdown lisp ASSETS assets)

# The game is a library, so that its tests can play it too.
if(TARGET septet-lantern)
    add_library(lantern_game STATIC src/creatures.cpp src/moth.cpp src/scenery.cpp src/screens.cpp src/world.cpp)
    target_include_directories(lantern_game PUBLIC src)
    target_link_libraries(lantern_game PUBLIC septet::topdown septet::lisp)
    septet_set_build_options(lantern_game)
    target_link_libraries(septet-lantern PRIVATE lantern_game)
endif()
