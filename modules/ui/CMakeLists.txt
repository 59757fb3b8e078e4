septet_add_library(ui PACKAGES Freetype PKG_CONFIG libutf8proc LINKS Freetype::Freetype PkgConfig::libutf8proc)
