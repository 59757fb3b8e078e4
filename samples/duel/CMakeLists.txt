septet_add_sample(duel SOURCES src/main.cpp USES rpg polygon ASSETS assets)

# The game is a library, so that its tests can play it too.
if(TARGET septet-duel)
    add_library(duel_game STATIC src/actors.cpp src/camera.cpp src/evening.cpp src/field.cpp
        src/heading.cpp src/island.cpp src/markers.cpp src/screens.cpp src/spells.cpp)
    target_include_directories(duel_game PUBLIC src)
    target_link_libraries(duel_game PUBLIC septet::rpg septet::polygon)
    septet_set_build_options(duel_game)
    target_link_libraries(septet-duel PRIVATE duel_game)
endif()
