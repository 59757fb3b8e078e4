septet_add_tests(released USES topdown platformer survivors rpg RUNS septet-lantern)
