# One set of float functions for every target, so that a play gives the same bits on each. See docs/targets.md.

# musl's files, with those that they need. Others, such as sqrt and fmod, have only one right result.
set(files sin cos tan asin acos atan atan2 sinh cosh tanh asinh acosh atanh exp exp2 exp10 expm1 log log2 log10 log1p pow
    cbrt hypot erf tgamma __sin __cos __tan __rem_pio2 __rem_pio2_large __expo2 exp_data log_data log2_data pow_data
    __math_oflow __math_uflow __math_xflow __math_invalid __math_divzero)
set(own_code -fno-builtin -ffp-contract=off -fno-sanitize=all)

if(WIN32) # MinGW's is worked out with 64 bits, and so is rounded twice
    list(APPEND files x86_64/sqrt)
endif()
if(SEPTET_TARGET)
    list(TRANSFORM files REPLACE ".+" "${SEPTET_SOURCES}/musl/src/math/\\0.c")
    add_library(septet_floats STATIC float_functions.cpp ${files})
    target_include_directories(septet_floats PRIVATE ${SEPTET_SOURCES}/musl/src/internal ${SEPTET_SOURCES}/musl/arch/generic
        ${CMAKE_CURRENT_SOURCE_DIR}/musl)
    target_compile_options(septet_floats PRIVATE ${own_code} $<$<COMPILE_LANGUAGE:C>:-w -include prelude.h>)
    set_target_properties(septet_floats PROPERTIES UNITY_BUILD OFF)
else()
    find_file(SEPTET_MUSL libc.a NO_DEFAULT_PATH
        PATHS /usr/lib/${CMAKE_SYSTEM_PROCESSOR}-linux-musl /usr/lib/musl/lib /usr/${CMAKE_SYSTEM_PROCESSOR}-linux-musl/lib64)
    if(NOT SEPTET_MUSL)
        septet_require("float functions that replay on every target" found musl-dev)
        return()
    endif()
    add_library(septet_float_wrappers OBJECT float_functions.cpp)
    target_compile_options(septet_float_wrappers PRIVATE ${own_code} -fno-lto)
    set_target_properties(septet_float_wrappers PROPERTIES POSITION_INDEPENDENT_CODE ON UNITY_BUILD OFF)
    # As one object, or a -lm that comes earlier on a link line would win.
    list(TRANSFORM files APPEND .lo)
    add_custom_command(OUTPUT floats.o VERBATIM DEPENDS ${SEPTET_MUSL} septet_float_wrappers $<TARGET_OBJECTS:septet_float_wrappers>
        COMMAND ${CMAKE_AR} x ${SEPTET_MUSL} ${files}
        COMMAND ${CMAKE_LINKER} -r ${files} $<TARGET_OBJECTS:septet_float_wrappers> -o floats.o)
    add_library(septet_floats STATIC floats.o)
    set_target_properties(septet_floats PROPERTIES LINKER_LANGUAGE CXX)
    install(TARGETS septet_floats EXPORT septet_engine)
endif()

target_link_options(septet_floats INTERFACE LINKER:--undefined=septet_float_functions)
target_link_libraries(septet_engine PUBLIC septet_floats)
set_property(GLOBAL APPEND PROPERTY SEPTET_LIBRARIES septet_floats)
# A compiler's own result for a constant double may differ from musl's.
foreach(name IN ITEMS sin cos tan asin acos atan atan2 sinh cosh tanh asinh acosh atanh exp exp2 exp10 expm1 log log2 log10
        log1p pow cbrt hypot erf erfc tgamma)
    target_compile_options(septet_floats INTERFACE -fno-builtin-${name})
endforeach()
