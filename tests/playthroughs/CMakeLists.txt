# Under a sanitizer the samples' own tests play these too, and check the same code.
if(TARGET septet_floats AND TARGET septet-cards AND TARGET septet-vault AND NOT CMAKE_CXX_FLAGS MATCHES "-fsanitize")
    add_test(NAME endings COMMAND ${CMAKE_COMMAND} -DBIN=${CMAKE_RUNTIME_OUTPUT_DIRECTORY} -P ${CMAKE_CURRENT_SOURCE_DIR}/endings.cmake)
endif()
