septet_add_tests(combat USES combat)
