septet_add_tests(jam RUNS septet-jam)
