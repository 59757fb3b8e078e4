septet_add_tests(motion USES motion)
if(TARGET test-motion)
    target_include_directories(test-motion PRIVATE ${PROJECT_SOURCE_DIR}/modules/motion/src)
endif()
