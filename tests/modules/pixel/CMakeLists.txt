septet_add_tests(pixel USES pixel sdl)
if(TARGET test-pixel)
    find_package(ZLIB REQUIRED)
    target_link_libraries(test-pixel PRIVATE ZLIB::ZLIB)
    # Its shaders must also compile and draw alike on OpenGL ES.
    add_test(NAME pixel-es COMMAND test-pixel [shaders])
    set_tests_properties(pixel-es PROPERTIES ENVIRONMENT "MESA_GL_VERSION_OVERRIDE=2.1;MESA_GLES_VERSION_OVERRIDE=3.0")
endif()
