cmake_minimum_required(VERSION 3.25)
project(Jam LANGUAGES CXX)

find_package(Septet REQUIRED COMPONENTS app topdown)
septet_add_game(jam SOURCES main.cpp USES topdown ASSETS assets)

add_executable(engine_only engine_only.cpp)
target_link_libraries(engine_only PRIVATE septet::engine)
