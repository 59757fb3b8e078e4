septet_add_library(sdl USES opengl PKG_CONFIG sdl2>=2.24 SDL2_mixer>=2.6 LINKS PkgConfig::sdl2 PkgConfig::SDL2_mixer)
if(TARGET septet_sdl)
    target_link_libraries(septet_sdl PRIVATE ${CMAKE_DL_LIBS})
endif()
