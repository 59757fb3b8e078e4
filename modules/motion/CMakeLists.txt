septet_add_library(motion)
