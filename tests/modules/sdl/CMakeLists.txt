septet_add_tests(sdl USES sdl)
if(TARGET test-sdl)
    # The tests play the hardware's part through SDL itself.
    target_include_directories(test-sdl PRIVATE ${PROJECT_SOURCE_DIR}/modules/sdl/src)
    pkg_check_modules(sdl2 REQUIRED sdl2)
    target_include_directories(test-sdl SYSTEM PRIVATE ${sdl2_INCLUDE_DIRS})
    # They write their sound files with libsndfile.
    pkg_check_modules(sndfile REQUIRED QUIET IMPORTED_TARGET sndfile)
    target_link_libraries(test-sdl PRIVATE PkgConfig::sndfile)
endif()
