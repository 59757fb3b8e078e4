septet_add_tests(feedback USES feedback)
