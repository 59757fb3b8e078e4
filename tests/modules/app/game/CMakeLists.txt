add_library(probe_code OBJECT probe.cpp)
target_link_libraries(probe_code PRIVATE septet::app)
target_compile_options(probe_code PRIVATE -O0)

add_executable(probe-game $<TARGET_OBJECTS:probe_code>)
target_link_libraries(probe-game PRIVATE septet::app)

septet_add_game(probe-shipped SOURCES $<TARGET_OBJECTS:probe_code> SHIPPING)
