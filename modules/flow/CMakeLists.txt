septet_add_library(flow USES feedback ui story)
