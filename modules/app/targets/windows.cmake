# The toolchain for Windows: clang, on MinGW-w64's headers and libraries. Its g++ 12 miscompiles some coroutines.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR x86_64)
set(SEPTET_TARGET windows)
set(CMAKE_CROSSCOMPILING_EMULATOR wine)

set(triple x86_64-w64-mingw32)
find_program(CMAKE_C_COMPILER NAMES clang-19 clang REQUIRED)
find_program(CMAKE_CXX_COMPILER NAMES clang++-19 clang++ REQUIRED)
set(CMAKE_C_COMPILER_TARGET ${triple})
set(CMAKE_CXX_COMPILER_TARGET ${triple})
set(CMAKE_RC_COMPILER ${triple}-windres)
set(CMAKE_FIND_ROOT_PATH /usr/${triple})
foreach(kind IN ITEMS LIBRARY INCLUDE PACKAGE)
    set(CMAKE_FIND_ROOT_PATH_MODE_${kind} ONLY)
endforeach()

# Both clang and MinGW-w64 10 would define __cpuidex, and the latter includes a header that the former deprecates.
set(CMAKE_C_FLAGS "-D__INTRINSIC_DEFINED___cpuidex -D_CLANG_DISABLE_CRT_DEPRECATION_WARNINGS")
string(APPEND CMAKE_C_FLAGS " -ffp-contract=off -ffunction-sections -fdata-sections")
set(CMAKE_CXX_FLAGS "${CMAKE_C_FLAGS} -DNOMINMAX -femulated-tls") # as g++ built its library
set(CMAKE_EXE_LINKER_FLAGS "-static -fuse-ld=lld -pthread -Wl,--gc-sections,--stack,8388608")

set(SEPTET_TARGET_FILES ${CMAKE_CURRENT_LIST_DIR})

# The icon, a manifest that makes its text UTF-8, and no console.
function(_septet_finish_game name assets shipping)
    set(icon ${SEPTET_TARGET_FILES}/icon.ico)
    if(assets AND EXISTS ${assets}/icon.ico)
        set(icon ${assets}/icon.ico)
    endif()
    set(folder ${CMAKE_CURRENT_BINARY_DIR}/${name}.resources) # with plain names, which a resource script can take
    configure_file(${icon} ${folder}/icon.ico COPYONLY)
    configure_file(${SEPTET_TARGET_FILES}/windows/game.manifest ${folder}/game.manifest COPYONLY)
    file(CONFIGURE OUTPUT ${folder}/game.rc CONTENT "1 ICON \"icon.ico\"\n1 24 \"game.manifest\"\n")
    add_custom_command(OUTPUT ${folder}/game.obj VERBATIM WORKING_DIRECTORY ${folder} DEPENDS ${folder}/icon.ico ${folder}/game.manifest
        COMMAND ${CMAKE_RC_COMPILER} --preprocessor=cat game.rc game.obj)
    target_sources(${name} PRIVATE ${folder}/game.obj)
    set_target_properties(${name} PROPERTIES WIN32_EXECUTABLE ON)
    target_link_options(${name} PRIVATE $<$<BOOL:${shipping}>:-s>)
endfunction()
