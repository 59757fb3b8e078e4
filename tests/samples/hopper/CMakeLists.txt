septet_add_tests(hopper RUNS septet-hopper)
