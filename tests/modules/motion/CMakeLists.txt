septet_add_tests(motion USES motion)
