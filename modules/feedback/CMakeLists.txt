septet_add_library(feedback USES pixel maps combat props)
