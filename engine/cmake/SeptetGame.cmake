# What a game's own CMake file calls. Installed with the package.

# septet_add_game(NAME SOURCES file... USES module... [ASSETS folder])
#
# An executable linked to septet::app and the given modules. It finds the folder ASSETS from any working directory,
# both where it is built and where it is installed.
function(septet_add_game name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "ASSETS" "SOURCES;USES")
    add_executable(${name} ${arg_SOURCES})
    list(TRANSFORM arg_USES PREPEND septet::)
    target_link_libraries(${name} PRIVATE septet::app ${arg_USES})
    install(TARGETS ${name} RUNTIME DESTINATION bin)
    if(arg_ASSETS)
        cmake_path(ABSOLUTE_PATH arg_ASSETS NORMALIZE)
        # A link, not a copy, so that an edited asset needs no build.
        add_custom_command(TARGET ${name} POST_BUILD VERBATIM
            COMMAND ${CMAKE_COMMAND} -E create_symlink ${arg_ASSETS} $<TARGET_FILE_DIR:${name}>/${name}.assets)
        install(DIRECTORY ${arg_ASSETS}/ DESTINATION share/${name})
    endif()
endfunction()

function(septet_check_compiler)
    if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
        message(WARNING "g++ ${CMAKE_CXX_COMPILER_VERSION} frees a temporary lambda or aggregate twice if it owns "
            "memory and stands in a co_await expression. Name such values first, or set CXX=clang++-19.")
    endif()
endfunction()
