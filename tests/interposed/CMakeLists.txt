# A program of its own, because these tests stand in for functions of the C and C++ libraries.
septet_add_tests(interposed USES motion)
target_link_options(test-interposed PRIVATE LINKER:--wrap=write,--wrap=fsync,--wrap=close,--wrap=rename)
if(TARGET septet::parallel)
    target_link_libraries(test-interposed PRIVATE septet::parallel)
    target_compile_definitions(test-interposed PRIVATE SEPTET_HAS_PARALLEL)
endif()
