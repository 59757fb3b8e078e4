septet_add_library(rpg USES flow)
