septet_add_library(parallel PACKAGES TBB LINKS TBB::tbb)

# ThreadSanitizer cannot see how a packaged oneTBB hands its tasks from thread to thread, and would report the parts of
# it that are inlined here. So this one file is left out, and says where work is handed over. The work itself is checked.
if(TARGET septet_parallel AND CMAKE_CXX_FLAGS MATCHES "-fsanitize=thread")
    target_compile_options(septet_parallel PRIVATE -fno-sanitize=thread)
    set_target_properties(septet_parallel PROPERTIES DISABLE_PRECOMPILE_HEADERS ON)
    target_compile_definitions(septet_parallel PRIVATE SEPTET_THREAD_SANITIZER)
endif()
