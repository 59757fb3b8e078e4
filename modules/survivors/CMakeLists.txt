septet_add_library(survivors USES pixel ui motion maps combat props feedback flow)
