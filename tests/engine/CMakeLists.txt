septet_add_tests(engine)
if(TARGET septet_floats)
    set_property(SOURCE math/float_functions.cpp PROPERTY COMPILE_DEFINITIONS SEPTET_OWN_FLOAT_FUNCTIONS)
endif()
