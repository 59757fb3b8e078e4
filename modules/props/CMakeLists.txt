septet_add_library(props USES motion)
