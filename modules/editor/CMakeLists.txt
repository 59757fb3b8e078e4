septet_add_library(editor PKG_CONFIG imgui>=1.86 LINKS PkgConfig::imgui)
