septet_add_library(ui PACKAGES Freetype PKG_CONFIG harfbuzz fribidi>=1.0 libunibreak libutf8proc
    LINKS Freetype::Freetype PkgConfig::harfbuzz PkgConfig::fribidi PkgConfig::libunibreak PkgConfig::libutf8proc)
