septet_add_tests(cards USES runner RUNS septet)
