septet_add_library(rigid USES bullet feedback)
