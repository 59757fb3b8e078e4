septet_add_sample(cavern SOURCES src/main.cpp USES platformer topdown rigid ASSETS assets)

# The game is a library, so that its tests can play it too.
if(TARGET septet-cavern)
    add_library(cavern_game STATIC src/cave.cpp src/gun.cpp src/lights.cpp src/warden.cpp)
    target_include_directories(cavern_game PUBLIC src)
    target_link_libraries(cavern_game PUBLIC septet::platformer septet::topdown septet::rigid)
    septet_set_build_options(cavern_game)
    target_link_libraries(septet-cavern PRIVATE cavern_game)
endif()
