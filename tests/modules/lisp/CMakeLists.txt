septet_add_tests(lisp USES lisp)
