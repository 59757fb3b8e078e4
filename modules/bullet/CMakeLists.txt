septet_add_library(bullet PKG_CONFIG bullet LINKS PkgConfig::bullet)
