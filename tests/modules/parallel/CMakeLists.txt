septet_add_tests(parallel USES parallel motion)
if(TARGET test-parallel AND CMAKE_CXX_FLAGS MATCHES "-fsanitize=thread")
    target_compile_definitions(test-parallel PRIVATE SEPTET_THREAD_SANITIZER)
endif()
