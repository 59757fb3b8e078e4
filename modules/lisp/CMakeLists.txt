septet_add_library(lisp)
