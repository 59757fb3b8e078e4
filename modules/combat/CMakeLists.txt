septet_add_library(combat USES motion)
