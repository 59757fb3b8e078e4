septet_add_sample(swarm SOURCES src/main.cpp USES survivors ASSETS assets)

# The game is a library, so that its tests and benchmarks can play it too.
if(TARGET septet-swarm)
    add_library(swarm_game STATIC src/moor.cpp src/screens.cpp src/siege.cpp)
    target_include_directories(swarm_game PUBLIC src)
    target_link_libraries(swarm_game PUBLIC septet::survivors)
    septet_set_build_options(swarm_game)
    target_link_libraries(septet-swarm PRIVATE swarm_game)
endif()
