septet_add_tests(engine)
