septet_require("the fuzz targets" found septet::level3d septet::lisp septet::maps septet::net septet::pixel)
if(NOT found)
    return()
endif()

add_subdirectory(targets)
set_source_files_properties(targets/fuzzer.cpp targets/media.cpp targets/messages.cpp targets/targets.cpp
    PROPERTIES HEADER_FILE_ONLY ON)
septet_add_tests(fuzz)
target_link_libraries(test-fuzz PRIVATE fuzz_targets)
