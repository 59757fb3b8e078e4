septet_add_tests(maps USES maps)
