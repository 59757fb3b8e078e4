septet_add_library(rpg USES ui props)
