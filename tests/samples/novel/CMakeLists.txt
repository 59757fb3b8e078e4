septet_add_tests(novel RUNS septet-novel)
