septet_add_tests(ui USES ui)
