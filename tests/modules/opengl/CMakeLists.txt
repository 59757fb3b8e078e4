septet_add_tests(opengl USES opengl sdl)
if(TARGET test-opengl)
    target_include_directories(test-opengl PRIVATE ${PROJECT_SOURCE_DIR}/modules/opengl/src)
    # The same tests on OpenGL ES, which a window falls back to when Mesa offers only an old desktop version.
    add_test(NAME opengl-es COMMAND test-opengl)
    set_tests_properties(opengl-es PROPERTIES ENVIRONMENT "MESA_GL_VERSION_OVERRIDE=2.1;MESA_GLES_VERSION_OVERRIDE=3.0")
endif()
