septet_add_sample(tumble SOURCES src/main.cpp USES polygon bullet flow ASSETS assets)

# The game is a library, so that its tests can play it too.
if(TARGET septet-tumble)
    add_library(tumble_game STATIC src/course.cpp src/hero.cpp src/hud.cpp src/models.cpp src/pieces.cpp src/rules.cpp
        src/screens.cpp src/toys.cpp)
    target_include_directories(tumble_game PUBLIC src)
    target_link_libraries(tumble_game PUBLIC septet::polygon septet::bullet septet::flow)
    septet_set_build_options(tumble_game)
    target_link_libraries(septet-tumble PRIVATE tumble_game)
endif()
