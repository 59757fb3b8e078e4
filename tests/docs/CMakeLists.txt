# Compiles the C++ of these pages, each page's blocks together as one file.
set(pages README.md docs/data.md docs/entities.md docs/frame.md docs/input.md docs/prefabs.md docs/routines.md
    docs/saves.md docs/reload.md)

septet_require("the manual's code" found septet::app septet::topdown)
if(NOT found)
    return()
endif()

add_library(manual_code OBJECT)
target_link_libraries(manual_code PRIVATE septet::app septet::topdown)
target_compile_options(manual_code PRIVATE -O0)
set_target_properties(manual_code PROPERTIES UNITY_BUILD OFF EXPORT_COMPILE_COMMANDS OFF)

foreach(page IN LISTS pages)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${page})
    file(READ ${PROJECT_SOURCE_DIR}/${page} text)
    set(code "#include <septet/engine.hpp>\n")
    while(text MATCHES "```cpp\n([^`]*)```(.*)")
        string(APPEND code "${CMAKE_MATCH_1}")
        set(text "${CMAKE_MATCH_2}")
    endwhile()
    cmake_path(GET page STEM name)
    file(CONFIGURE OUTPUT ${name}.cpp CONTENT "@code@" @ONLY)
    target_sources(manual_code PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp)
endforeach()
