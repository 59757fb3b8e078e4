septet_add_tests(platformer USES platformer)
