septet_add_library(polygon)
