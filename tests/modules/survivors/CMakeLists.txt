septet_add_tests(survivors USES survivors)
