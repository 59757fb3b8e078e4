septet_add_tests(polygon USES polygon sdl)
