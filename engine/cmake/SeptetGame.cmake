# What a game's own CMake file calls. Installed with the package.

option(SEPTET_SHIPPING "Leave the inspector and live reload out of games" OFF)
option(SEPTET_WATCH "Build games' own sources so that an edit is quick to compile, as for septet-watch" OFF)

# Each comes after those that it uses.
set(SEPTET_MODULES opengl sdl parallel rollback net editor app tiles pixel ui motion maps combat props lisp story polygon
    bullet navigation drawing feedback rigid flow level3d topdown platformer survivors rpg runner cli CACHE INTERNAL "")

# Puts a header in front of each module's own, which stops the compiler with the remedy if that module is not linked.
function(_septet_check_uses name)
    set(folder ${CMAKE_BINARY_DIR}/septet-uses)
    foreach(module IN LISTS SEPTET_MODULES)
        file(CONFIGURE OUTPUT ${folder}/septet/${module}.hpp @ONLY CONTENT [[
#ifdef SEPTET_USES_@module@
#include_next <septet/@module@.hpp>
#else
#include <this game does not link the module @module@: add it to USES in CMakeLists.txt>
#endif
]])
    endforeach()
    target_include_directories(${name} SYSTEM BEFORE PRIVATE ${folder})
endfunction()

# septet_add_game(NAME SOURCES file... USES module... [ASSETS folder] [SHIPPING])
#
# An executable linked to septet::app and the given modules. It finds the folder ASSETS from any working directory,
# both where it is built and where it is installed. SHIPPING is SEPTET_SHIPPING for this game alone.
function(septet_add_game name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "SHIPPING" "ASSETS" "SOURCES;USES")
    add_executable(${name} ${arg_SOURCES})
    list(TRANSFORM arg_USES PREPEND septet::)
    target_link_libraries(${name} PRIVATE septet::app ${arg_USES})
    _septet_check_uses(${name})
    install(TARGETS ${name} RUNTIME DESTINATION bin)
    if(arg_ASSETS)
        cmake_path(ABSOLUTE_PATH arg_ASSETS NORMALIZE)
        # A link, not a copy, so that an edited asset needs no build.
        add_custom_command(TARGET ${name} POST_BUILD VERBATIM
            COMMAND ${CMAKE_COMMAND} -E create_symlink ${arg_ASSETS} $<TARGET_FILE_DIR:${name}>/${name}.assets)
        install(DIRECTORY ${arg_ASSETS}/ DESTINATION share/${name} PATTERN ".*" EXCLUDE
            REGEX "(~|/#[^/]*#|[.](bak|old|orig|tmp|sw[op]|blend[0-9]|tiled-session))$" EXCLUDE)
    endif()
    if(SEPTET_SHIPPING)
        set(arg_SHIPPING ON)
    endif()
    if(arg_SHIPPING)
        target_sources(${name} PRIVATE ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/no_tools.cpp)
        if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
            # So that a packed game's own libraries come before those where it was built, and none that is unused.
            target_link_options(${name} PRIVATE LINKER:--enable-new-dtags,--as-needed)
        endif()
    endif()
    if(SEPTET_TARGET)
        _septet_finish_game(${name} "${arg_ASSETS}" ${arg_SHIPPING}) # from the target's toolchain file
    endif()
    if(SEPTET_WATCH)
        # Later, when the game has been linked to any libraries of its own.
        cmake_language(EVAL CODE "cmake_language(DEFER CALL _septet_quicken_game [[${name}]])")
    endif()
endfunction()

# septet_add_playthrough(GAME FILE)
#
# A test that plays an input file with no window, and passes if that sets the session flag `won`.
function(septet_add_playthrough game input)
    cmake_path(ABSOLUTE_PATH input NORMALIZE)
    cmake_path(GET input STEM name)
    add_test(NAME ${game}-${name} COMMAND ${CMAKE_COMMAND} -DGAME=$<TARGET_FILE:${game}> -DINPUT=${input}
        -DDUMP=${CMAKE_CURRENT_BINARY_DIR}/${game}-${name}.json
        -P ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/SeptetPlaythrough.cmake)
endfunction()

function(_septet_quicken_game name)
    _septet_quicken_target(${name})
    if(NOT CMAKE_EXE_LINKER_FLAGS MATCHES "-fuse-ld=")
        include(CheckLinkerFlag)
        check_linker_flag(CXX -fuse-ld=lld SEPTET_HAS_LLD)
        if(SEPTET_HAS_LLD)
            target_link_options(${name} PRIVATE -fuse-ld=lld)
        endif()
    endif()
endfunction()

# One source at a time, unoptimised, with the headers of Septet's modules precompiled. Likewise for the libraries that
# it links, if they use Septet and are not part of it.
function(_septet_quicken_target target)
    get_target_property(done ${target} SEPTET_QUICKENED)
    get_target_property(links ${target} LINK_LIBRARIES)
    if(done OR NOT links MATCHES "septet::")
        return()
    endif()
    # A compiler cache would only add to the time of a file that is always new.
    set_target_properties(${target} PROPERTIES SEPTET_QUICKENED ON UNITY_BUILD OFF CXX_COMPILER_LAUNCHER "")
    target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:Clang,AppleClang,GNU>:-O0>)
    target_precompile_headers(${target} PRIVATE <algorithm> <septet/engine.hpp>)
    foreach(link IN LISTS links)
        if(link MATCHES "^septet::(.*)")
            target_precompile_headers(${target} PRIVATE <septet/${CMAKE_MATCH_1}.hpp>)
        elseif(TARGET ${link})
            get_target_property(imported ${link} IMPORTED)
            get_target_property(alias ${link} ALIASED_TARGET)
            if(NOT imported AND NOT alias)
                _septet_quicken_target(${link})
            endif()
        endif()
    endforeach()
endfunction()

function(septet_check_compiler)
    if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
        message(WARNING "g++ ${CMAKE_CXX_COMPILER_VERSION} frees a temporary lambda or aggregate twice if it owns "
            "memory and stands in a co_await expression. Name such values first, or set CXX=clang++-19.")
    endif()
endfunction()
