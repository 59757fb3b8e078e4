septet_add_tests(cli RUNS septet)
