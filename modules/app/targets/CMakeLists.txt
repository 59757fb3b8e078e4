# The outside libraries for the web and Windows, under the names that their packages have on Linux. They are built
# straight from the sources in SEPTET_SOURCES, since their own build systems take minutes to configure with Emscripten.
# Each is built only when something links it.

set(here ${CMAKE_CURRENT_BINARY_DIR})
file(CONFIGURE OUTPUT no_config/config.h CONTENT "")

# Headers that serve every target come from this machine's packages. Each is linked apart, to keep its C library out.
function(link_host_headers folder)
    file(MAKE_DIRECTORY ${here}/${folder})
    foreach(name IN LISTS ARGN)
        find_path(SEPTET_HOST_${name} ${name} PATHS /usr/include /usr/local/include NO_CMAKE_FIND_ROOT_PATH REQUIRED)
        file(CREATE_LINK ${SEPTET_HOST_${name}}/${name} ${here}/${folder}/${name} SYMBOLIC)
    endforeach()
endfunction()

link_host_headers(headers glm nlohmann CLI stb fast_float)
add_library(outside_headers INTERFACE)
target_include_directories(outside_headers SYSTEM INTERFACE ${here}/headers)
set_property(GLOBAL APPEND PROPERTY SEPTET_LIBRARIES outside_headers)
foreach(alias IN ITEMS glm::glm nlohmann_json::nlohmann_json CLI11::CLI11 Threads::Threads)
    add_library(${alias} ALIAS outside_headers)
endforeach()
set(SEPTET_STB_DIR ${here}/headers/stb PARENT_SCOPE)
if(SEPTET_TESTS)
    link_host_headers(headers catch2)
    add_library(Catch2::Catch2 ALIAS outside_headers)
endif()

# outside_library(PACKAGE [AS alias...] FILES glob... [BUT regex] [HEADERS folder...] [OWN_HEADERS folder...]
#                 [DEFINES name...] [OWN_DEFINES name...] [LINKS target...] [FAST])
# Paths are within the package's source. It is optimised for size unless it is FAST.
function(outside_library package)
    cmake_parse_arguments(PARSE_ARGV 1 arg "FAST" "BUT" "AS;FILES;HEADERS;OWN_HEADERS;DEFINES;OWN_DEFINES;LINKS")
    foreach(paths IN ITEMS arg_FILES arg_HEADERS arg_OWN_HEADERS)
        list(TRANSFORM ${paths} PREPEND ${SEPTET_SOURCES}/${package}/ REGEX "^[^/]")
    endforeach()
    file(GLOB files ${arg_FILES})
    if(arg_BUT)
        list(FILTER files EXCLUDE REGEX "/(${arg_BUT})[^/]*$")
    endif()
    set(target outside_${package})
    add_library(${target} STATIC EXCLUDE_FROM_ALL ${files})
    set_target_properties(${target} PROPERTIES UNITY_BUILD OFF CXX_STANDARD 17 CXX_EXTENSIONS ON)
    target_include_directories(${target} SYSTEM PUBLIC ${arg_HEADERS})
    target_include_directories(${target} PRIVATE ${arg_OWN_HEADERS})
    target_compile_definitions(${target} PUBLIC ${arg_DEFINES} PRIVATE ${arg_OWN_DEFINES})
    target_compile_options(${target} PRIVATE -w -fno-strict-aliasing $<$<CONFIG:Release>:$<IF:$<BOOL:${arg_FAST}>,-O2,-Os>>)
    target_link_libraries(${target} PUBLIC ${arg_LINKS})
    set_property(GLOBAL APPEND PROPERTY SEPTET_LIBRARIES ${target})
    foreach(alias IN LISTS arg_AS)
        add_library(${alias} ALIAS ${target})
    endforeach()
endfunction()

outside_library(fmtlib AS fmt::fmt FILES src/format.cc HEADERS include FAST)
outside_library(utf8proc AS PkgConfig::libutf8proc FILES utf8proc.c HEADERS . DEFINES UTF8PROC_STATIC)
outside_library(zlib AS ZLIB::ZLIB FILES adler32.c crc32.c inf*.c uncompr.c zutil.c HEADERS .)
outside_library(libzstd AS PkgConfig::libzstd FILES lib/common/*.c lib/decompress/*.c HEADERS lib
    OWN_DEFINES ZSTD_DISABLE_ASM ZSTD_LEGACY_SUPPORT=0 HUF_FORCE_DECOMPRESS_X1 ZSTD_FORCE_DECOMPRESS_SEQUENCES_SHORT)
outside_library(pugixml AS pugixml::pugixml FILES src/pugixml.cpp HEADERS src)
outside_library(imgui AS PkgConfig::imgui FILES imgui*.cpp misc/cpp/*.cpp HEADERS . misc/cpp)
if(WIN32) # A page has threads only with special headers.
    outside_library(onetbb AS TBB::tbb FILES src/tbb/*.cpp HEADERS include FAST DEFINES TBB_USE_DEBUG=0
        OWN_DEFINES __TBB_BUILD __TBB_DYNAMIC_LOAD_ENABLED=0 __TBB_SOURCE_DIRECTLY_INCLUDED=1)
    target_compile_options(outside_onetbb PRIVATE -mrtm -mwaitpkg) # which it uses only where the processor has them
endif()

include(libraries/network.cmake)
include(libraries/physics.cmake)
include(libraries/sound.cmake)
include(libraries/text.cmake)
include(libraries/window.cmake)
