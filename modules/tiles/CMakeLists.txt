septet_add_library(tiles)
