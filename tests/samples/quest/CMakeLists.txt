septet_add_tests(quest RUNS septet-quest)
