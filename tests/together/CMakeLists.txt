septet_add_tests(together USES topdown platformer survivors rpg polygon bullet navigation rigid lisp)
