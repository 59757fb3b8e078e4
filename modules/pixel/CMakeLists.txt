septet_add_library(pixel PACKAGES ZLIB LINKS ZLIB::ZLIB)
