septet_add_library(topdown USES pixel ui motion maps combat props story)
