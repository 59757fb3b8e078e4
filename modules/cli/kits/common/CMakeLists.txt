cmake_minimum_required(VERSION 3.25)
project(@NAME@ LANGUAGES CXX)

@FIND_SEPTET@

string(REGEX REPLACE "[][*?]" "[\\0]" folder "${PROJECT_SOURCE_DIR}") # or a pattern would be read into its name
file(GLOB sources CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}" "${folder}/*.cpp")
septet_add_game(@NAME@ SOURCES ${sources} USES @USES@ ASSETS assets)
set_target_properties(@NAME@ PROPERTIES RUNTIME_OUTPUT_DIRECTORY bin)

enable_testing()
septet_add_playthrough(@NAME@ tests/win.input)
