# The toolchain for a browser. septet-target puts Emscripten on the PATH.
if(NOT SEPTET_EMSCRIPTEN)
    execute_process(COMMAND em-config EMSCRIPTEN_ROOT OUTPUT_VARIABLE root OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
    set(SEPTET_EMSCRIPTEN ${root} CACHE INTERNAL "")
endif()
list(APPEND CMAKE_TRY_COMPILE_PLATFORM_VARIABLES SEPTET_EMSCRIPTEN)
include(${SEPTET_EMSCRIPTEN}/cmake/Modules/Platform/Emscripten.cmake)
set(SEPTET_TARGET web)
set(CMAKE_CROSSCOMPILING_EMULATOR node ${CMAKE_CURRENT_LIST_DIR}/web/launcher.js)

# With math-errno, as on Linux, a call of sin stays a call, and is not the compiler's own to work out.
set(CMAKE_C_FLAGS "-fwasm-exceptions -msimd128 -fmath-errno -ffp-contract=off")
set(CMAKE_CXX_FLAGS "${CMAKE_C_FLAGS} -Wno-pass-failed") # for loops that queries ask it to unroll
string(JOIN " " CMAKE_EXE_LINKER_FLAGS -sMODULARIZE -sEXPORT_NAME=createGame -sINVOKE_RUN=0 -sENVIRONMENT=web,node
    -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=8MB -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sFORCE_FILESYSTEM -lnodefs.js
    -sEXPORTED_FUNCTIONS=_main,_fflush,_malloc -sEXPORTED_RUNTIME_METHODS=callMain,FS,ENV,NODEFS)

# At -O2 Binaryen would take a minute for each link, to save a twentieth of the size.
function(_septet_finish_game name assets shipping)
    target_link_options(${name} PRIVATE -O1 $<$<NOT:$<BOOL:${shipping}>>:--profiling-funcs>)
endfunction()
