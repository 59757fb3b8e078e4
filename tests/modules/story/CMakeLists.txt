septet_add_tests(story USES story lisp)
