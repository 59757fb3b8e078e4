septet_add_library(opengl PKG_CONFIG epoxy LINKS PkgConfig::epoxy)
