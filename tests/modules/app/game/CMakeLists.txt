add_executable(probe-game probe.cpp)
target_link_libraries(probe-game PRIVATE septet::app)
target_compile_options(probe-game PRIVATE -O0)
