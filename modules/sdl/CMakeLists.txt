septet_add_library(sdl USES opengl PACKAGES Threads PKG_CONFIG sdl2>=2.24 LINKS PkgConfig::sdl2 Threads::Threads)
if(TARGET septet_sdl)
    target_link_libraries(septet_sdl PRIVATE ${CMAKE_DL_LIBS})
endif()
