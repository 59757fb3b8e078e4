septet_add_tests(props USES props)
