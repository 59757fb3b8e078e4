septet_add_tests(rpg USES rpg topdown platformer survivors)
