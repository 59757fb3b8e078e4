septet_add_tests(topdown USES topdown)
