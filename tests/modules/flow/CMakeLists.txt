septet_add_tests(flow USES flow bullet)
