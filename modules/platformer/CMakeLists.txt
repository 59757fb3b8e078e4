septet_add_library(platformer USES pixel motion maps combat props feedback flow)
