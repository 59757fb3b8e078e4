if(NOT SEPTET_TARGET)
    find_package(Catch2 REQUIRED)
endif()

file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
if(SEPTET_TARGET)
    list(FILTER support_sources EXCLUDE REGEX "/(display|process).cpp$")
endif()
add_library(septet_test_support STATIC ${support_sources})
target_include_directories(septet_test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(septet_test_support PUBLIC septet::engine Catch2::Catch2)
target_compile_definitions(septet_test_support PUBLIC
    SEPTET_SOURCE_DIR="${PROJECT_SOURCE_DIR}" SEPTET_BIN_DIR="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
# Unoptimised tests compile several times as fast, and the work that takes time is in the libraries.
target_compile_options(septet_test_support PUBLIC -O0)
set_source_files_properties(support/catch_main.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON)
target_precompile_headers(septet_test_support PRIVATE support/test.hpp)
if(CMAKE_CXX_COMPILER_ID MATCHES "Clang")
    target_compile_options(septet_test_support PUBLIC "SHELL:-Xclang -fno-pch-timestamp") # so that ccache can keep it
endif()
set_target_properties(septet_test_support PROPERTIES POSITION_INDEPENDENT_CODE OFF)

# septet_add_tests(NAME [USES module...] [RUNS target...]) makes bin/test-NAME from the calling folder's sources.
# RUNS names the programs that those tests start.
function(septet_add_tests name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "USES;RUNS")
    list(TRANSFORM arg_USES PREPEND septet::)
    septet_require("the tests of ${name}" found ${arg_USES} ${arg_RUNS})
    if(NOT found)
        return()
    endif()
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
    add_executable(test-${name} ${sources})
    target_link_libraries(test-${name} PRIVATE septet_test_support ${arg_USES})
    target_precompile_headers(test-${name} REUSE_FROM septet_test_support)
    if(arg_RUNS)
        add_dependencies(test-${name} ${arg_RUNS})
    endif()
    if(SEPTET_TARGET)
        _septet_finish_game(test-${name} "" OFF)
    endif()
    add_test(NAME ${name} COMMAND test-${name})
endfunction()

# What modules/net/simulated_network.hpp needs.
add_library(septet_simulated_network INTERFACE)
target_include_directories(septet_simulated_network INTERFACE modules/net ../modules/app/src ../modules/net/src)

file(GLOB lists CONFIGURE_DEPENDS */CMakeLists.txt modules/*/CMakeLists.txt samples/*/CMakeLists.txt)
list(FILTER lists EXCLUDE REGEX "/benchmarks/CMakeLists.txt$")
if(SEPTET_TARGET) # those that start no other program
    list(FILTER lists INCLUDE REGEX "/tests/(engine|modules/lisp|modules/parallel|targets)/CMakeLists.txt$")
endif()
foreach(list IN LISTS lists)
    cmake_path(GET list PARENT_PATH folder)
    add_subdirectory(${folder})
endforeach()
