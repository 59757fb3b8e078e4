septet_add_tests(tiles USES tiles)
