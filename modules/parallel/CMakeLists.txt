septet_add_library(parallel PACKAGES TBB LINKS TBB::tbb)
