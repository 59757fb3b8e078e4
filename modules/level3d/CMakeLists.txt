septet_add_library(level3d USES flow polygon navigation)
