septet_add_tests(polygon USES polygon sdl)
if(TARGET test-polygon)
    # Its shaders must also compile and draw alike on OpenGL ES.
    add_test(NAME polygon-es COMMAND test-polygon)
    set_tests_properties(polygon-es PROPERTIES ENVIRONMENT "MESA_GL_VERSION_OVERRIDE=2.1;MESA_GLES_VERSION_OVERRIDE=3.0")
endif()
