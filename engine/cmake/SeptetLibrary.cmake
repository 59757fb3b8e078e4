# How Septet's own libraries are declared, checked and installed.

include(CMakePackageConfigHelpers)
find_package(PkgConfig QUIET)
set(SEPTET_PACKAGE_DIR ${CMAKE_INSTALL_LIBDIR}/cmake/Septet)

# A source in a folder of one of these names is for that system alone; posix is for Linux and the web, and desktop
# for Linux and Windows.
if(WIN32)
    set(SEPTET_OTHER_SYSTEMS "posix|linux|web")
elseif(EMSCRIPTEN)
    set(SEPTET_OTHER_SYSTEMS "windows|linux|desktop")
else()
    set(SEPTET_OTHER_SYSTEMS "windows|web")
endif()

# clang 19 blames the caller of std::stable_sort for a deprecated call inside libstdc++ 12.
include(CheckCXXSourceCompiles)
block()
    set(CMAKE_REQUIRED_FLAGS "-std=c++20 -Werror=deprecated-declarations")
    check_cxx_source_compiles("#include <algorithm>\nint main() { int a[2]{}; std::stable_sort(a, a + 2); }"
        SEPTET_STABLE_SORT_IS_QUIET)
endblock()
if(NOT SEPTET_STABLE_SORT_IS_QUIET)
    add_compile_options(-Wno-deprecated-declarations)
endif()

# Sanitized code is large. These shorten the time to compile it, and leave every check in.
if(PROJECT_IS_TOP_LEVEL AND CMAKE_CXX_COMPILER_ID STREQUAL "Clang" AND CMAKE_CXX_FLAGS MATCHES "-fsanitize=address")
    add_compile_options(-fsanitize-address-outline-instrumentation "SHELL:-mllvm -inline-threshold=25")
endif()

# Headers that nearly every source includes are compiled once: for libraries, whose code is position-independent, and
# for the rest. That takes a fifth off a first build. The lint build goes without, and so finds a missing include.
function(_septet_share_headers target)
    if(NOT CMAKE_UNITY_BUILD OR CMAKE_DISABLE_PRECOMPILE_HEADERS OR SEPTET_WATCH OR NOT CMAKE_CXX_COMPILER_ID MATCHES "Clang")
        return()
    endif()
    get_target_property(independent ${target} POSITION_INDEPENDENT_CODE)
    set(headers septet_program_headers)
    if(independent)
        set(headers septet_library_headers)
    endif()
    set(for_ccache "SHELL:-Xclang -fno-pch-timestamp")
    if(NOT TARGET ${headers})
        file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/empty.cpp CONTENT "")
        add_library(${headers} OBJECT ${PROJECT_BINARY_DIR}/empty.cpp)
        set_target_properties(${headers} PROPERTIES POSITION_INDEPENDENT_CODE ${independent})
        target_include_directories(${headers} PRIVATE ${PROJECT_SOURCE_DIR}/engine/include)
        target_link_libraries(${headers} PRIVATE glm::glm)
        target_compile_options(${headers} PRIVATE $<TARGET_PROPERTY:septet_engine,INTERFACE_COMPILE_OPTIONS>)
        target_compile_features(${headers} PRIVATE cxx_std_20)
        target_compile_options(${headers} PRIVATE ${for_ccache})
        target_precompile_headers(${headers} PRIVATE <algorithm> <numbers> <set> <septet/engine.hpp>)
        if(independent)
            target_link_libraries(${headers} PRIVATE fmt::fmt)
            target_precompile_headers(${headers} PRIVATE <fmt/format.h>)
        endif()
    endif()
    target_compile_options(${target} PRIVATE ${for_ccache})
    target_precompile_headers(${target} REUSE_FROM ${headers})
endfunction()

# For each of Septet's own libraries and programs but the tests.
function(septet_set_build_options target)
    if(SEPTET_STRICT)
        target_compile_options(${target} PRIVATE -Wall -Wextra -Wconversion -Werror)
    endif()
    _septet_share_headers(${target})
endfunction()

# Sets RESULT to whether every target exists, and says what WHAT lacks if not.
function(septet_require what result)
    set(${result} TRUE PARENT_SCOPE)
    foreach(target IN LISTS ARGN)
        if(NOT TARGET ${target})
            if(SEPTET_STRICT AND NOT SEPTET_TARGET) # or its tests would pass by not running
                message(FATAL_ERROR "Septet: ${what} needs ${target}")
            endif()
            message(STATUS "Septet: skipping ${what}, which needs ${target}")
            set(${result} FALSE PARENT_SCOPE)
            return()
        endif()
    endforeach()
endfunction()

# septet_add_library(NAME [USES module...] [PACKAGES name...] [PKG_CONFIG name...] [LINKS target...]
#                    [HEADER_ONLY target...])
#
# The library septet::NAME, from include/ and src/ of the calling folder. It is skipped if a target is missing.
#   USES         Septet's modules; the engine is implied.
#   PACKAGES     Found with find_package, here and by users of the installed package.
#   PKG_CONFIG   Likewise with pkg-config, as name or name>=version; each gives the target PkgConfig::<name>.
#   LINKS        Outside libraries, all private.
#   HEADER_ONLY  Outside targets that the caller has found and users do not need.
function(septet_add_library name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "USES;PACKAGES;PKG_CONFIG;LINKS;HEADER_ONLY")
    set(find_code "")
    foreach(package IN LISTS arg_PACKAGES)
        string(APPEND find_code "find_package(${package} QUIET)\n")
    endforeach()
    foreach(wanted IN LISTS arg_PKG_CONFIG)
        string(REGEX REPLACE ">=.*" "" package ${wanted})
        string(APPEND find_code "find_package(PkgConfig QUIET)\nif(PkgConfig_FOUND)\n"
            "    pkg_check_modules(${package} QUIET IMPORTED_TARGET ${wanted})\nendif()\n")
    endforeach()
    if(NOT SEPTET_TARGET) # where they are built from their sources
        cmake_language(EVAL CODE "${find_code}")
    endif()

    if(NOT name STREQUAL "engine")
        list(PREPEND arg_USES engine)
    endif()
    list(TRANSFORM arg_USES PREPEND septet::)
    septet_require("the library ${name}" found ${arg_USES} ${arg_LINKS} ${arg_HEADER_ONLY})
    if(NOT found)
        return()
    endif()

    set(target septet_${name})
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/*.cpp)
    list(FILTER sources EXCLUDE REGEX "/(${SEPTET_OTHER_SYSTEMS})/[^/]+$")
    add_library(${target} STATIC ${sources})
    list(FILTER sources INCLUDE REGEX "/windows/[^/]+$") # whose header takes many names
    set_source_files_properties(${sources} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON)
    add_library(septet::${name} ALIAS ${target})
    set_target_properties(${target} PROPERTIES EXPORT_NAME ${name} POSITION_INDEPENDENT_CODE ON)
    target_include_directories(${target}
        PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>
        PRIVATE src)
    target_link_libraries(${target} PUBLIC ${arg_USES} PRIVATE ${arg_LINKS} "$<BUILD_INTERFACE:${arg_HEADER_ONLY}>")
    if(NOT name STREQUAL "engine")
        target_link_libraries(${target} PRIVATE fmt::fmt)
    endif()
    target_compile_definitions(${target} INTERFACE SEPTET_USES_${name})
    septet_set_build_options(${target})

    set_property(GLOBAL APPEND PROPERTY SEPTET_LIBRARIES ${target})
    if(SEPTET_TARGET)
        return()
    endif()
    install(TARGETS ${target} EXPORT ${target})
    install(EXPORT ${target} NAMESPACE septet:: DESTINATION ${SEPTET_PACKAGE_DIR})
    install(DIRECTORY include/ TYPE INCLUDE)
    list(JOIN arg_USES " " uses)
    list(JOIN arg_LINKS " " links)
    set_property(GLOBAL APPEND_STRING PROPERTY SEPTET_IMPORTS "${find_code}_septet_import(${name} ${uses} ${links})\n")
endfunction()

function(septet_install_package)
    get_property(SEPTET_IMPORTS GLOBAL PROPERTY SEPTET_IMPORTS)
    set(here ${CMAKE_CURRENT_FUNCTION_LIST_DIR})
    file(RELATIVE_PATH SEPTET_PACKAGE_TO_BIN /${SEPTET_PACKAGE_DIR} /${CMAKE_INSTALL_BINDIR})
    configure_file(${here}/SeptetConfig.cmake.in SeptetConfig.cmake @ONLY)
    write_basic_package_version_file(SeptetConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
    install(FILES ${PROJECT_BINARY_DIR}/SeptetConfig.cmake ${PROJECT_BINARY_DIR}/SeptetConfigVersion.cmake
        ${here}/SeptetGame.cmake ${here}/SeptetPlaythrough.cmake ${here}/no_tools.cpp DESTINATION ${SEPTET_PACKAGE_DIR})
    # For the web and Windows, Septet is built again from its source.
    install(DIRECTORY engine modules DESTINATION share/septet/source USE_SOURCE_PERMISSIONS PATTERN cli EXCLUDE)
    install(FILES CMakeLists.txt DESTINATION share/septet/source)
endfunction()

# For the web and Windows: lets find_package(Septet) take the libraries from where they are built.
function(septet_export_build)
    get_property(libraries GLOBAL PROPERTY SEPTET_LIBRARIES)
    export(TARGETS ${libraries} NAMESPACE septet:: FILE SeptetTargets.cmake)
    file(CONFIGURE OUTPUT SeptetConfig.cmake @ONLY CONTENT [=[
include([[@CMAKE_CURRENT_FUNCTION_LIST_DIR@/SeptetGame.cmake]])
include(${CMAKE_CURRENT_LIST_DIR}/SeptetTargets.cmake)
]=])
    write_basic_package_version_file(SeptetConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
endfunction()
