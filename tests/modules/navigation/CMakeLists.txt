septet_add_tests(navigation USES navigation combat props)
