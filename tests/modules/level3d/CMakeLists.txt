septet_add_tests(level3d USES level3d sdl)
