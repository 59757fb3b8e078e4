list(PREPEND CMAKE_MODULE_PATH ${CMAKE_CURRENT_SOURCE_DIR}/cmake)
septet_add_library(ui PACKAGES Freetype Unistring PKG_CONFIG harfbuzz fribidi>=1.0 libutf8proc
    LINKS Freetype::Freetype PkgConfig::harfbuzz PkgConfig::fribidi Unistring::Unistring PkgConfig::libutf8proc)
if(TARGET septet_ui)
    install(FILES cmake/FindUnistring.cmake DESTINATION ${SEPTET_PACKAGE_DIR})
endif()
