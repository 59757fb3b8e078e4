septet_add_library(story USES ui)
