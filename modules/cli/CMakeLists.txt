septet_require("the septet command" found septet::app)
if(NOT found)
    return()
endif()

add_executable(septet src/main.cpp)
target_include_directories(septet PRIVATE src)
target_link_libraries(septet PRIVATE septet::app fmt::fmt CLI11::CLI11)
set_property(SOURCE src/main.cpp APPEND PROPERTY COMPILE_DEFINITIONS SEPTET_VERSION="${PROJECT_VERSION}")
septet_set_warnings(septet)
install(TARGETS septet RUNTIME DESTINATION bin)

# septet_add_command(NAME [USES module...]) builds src/NAME.cpp and src/NAME/, and turns on NAME's row in the table of
# src/main.cpp. It is skipped if a module is missing.
function(septet_add_command name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "USES")
    list(TRANSFORM arg_USES PREPEND septet::)
    septet_require("septet ${name}" found ${arg_USES})
    if(found)
        file(GLOB sources CONFIGURE_DEPENDS src/${name}.cpp src/${name}/*.cpp)
        target_sources(septet PRIVATE ${sources})
        target_link_libraries(septet PRIVATE ${arg_USES})
        string(TOUPPER ${name} upper)
        set_property(SOURCE src/main.cpp APPEND PROPERTY COMPILE_DEFINITIONS SEPTET_COMMAND_${upper})
    endif()
endfunction()

septet_add_command(map USES maps pixel sdl)
