septet_add_tests(drawing USES drawing pixel)
