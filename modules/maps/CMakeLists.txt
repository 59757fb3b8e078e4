septet_add_library(maps USES tiles motion PACKAGES pugixml ZLIB PKG_CONFIG libzstd
    LINKS pugixml::pugixml ZLIB::ZLIB PkgConfig::libzstd)
