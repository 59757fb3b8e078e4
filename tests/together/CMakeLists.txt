septet_add_tests(together USES topdown platformer survivors rpg polygon bullet navigation level3d rigid lisp)
