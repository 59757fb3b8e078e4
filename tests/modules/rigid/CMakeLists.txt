septet_add_tests(rigid USES rigid platformer topdown lisp)
