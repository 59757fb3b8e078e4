# A program of its own, because these tests stand in for functions of the C and C++ libraries.
septet_add_tests(interposed)
target_link_options(test-interposed PRIVATE LINKER:--wrap=write,--wrap=fsync,--wrap=close,--wrap=rename)
