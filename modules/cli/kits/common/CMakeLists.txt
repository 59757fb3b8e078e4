cmake_minimum_required(VERSION 3.25)
project(@NAME@ LANGUAGES CXX)

@FIND_SEPTET@

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
septet_add_game(@NAME@ SOURCES ${sources} USES @USES@ ASSETS assets)
set_target_properties(@NAME@ PROPERTIES RUNTIME_OUTPUT_DIRECTORY bin)

enable_testing()
septet_add_playthrough(@NAME@ tests/win.input)
