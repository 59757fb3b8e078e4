septet_add_library(topdown USES flow)
