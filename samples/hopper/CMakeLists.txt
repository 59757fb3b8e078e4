septet_add_sample(hopper SOURCES src/main.cpp USES platformer net ASSETS assets)

# The game is a library, so that its tests and benchmarks can play it too.
if(TARGET septet-hopper)
    add_library(hopper_game STATIC src/effects.cpp src/hud.cpp src/screens.cpp src/world.cpp)
    target_include_directories(hopper_game PUBLIC src)
    target_link_libraries(hopper_game PUBLIC septet::platformer)
    septet_set_build_options(hopper_game)
    target_link_libraries(septet-hopper PRIVATE hopper_game)
endif()
