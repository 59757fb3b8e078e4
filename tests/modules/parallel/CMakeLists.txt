septet_add_tests(parallel USES parallel)
