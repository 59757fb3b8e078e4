septet_add_library(pixel USES tiles PACKAGES ZLIB LINKS ZLIB::ZLIB)
