add_library(fuzz_targets STATIC media.cpp messages.cpp targets.cpp)
target_include_directories(fuzz_targets PRIVATE ${PROJECT_SOURCE_DIR}/engine/src ${PROJECT_SOURCE_DIR}/modules/net/src)
target_link_libraries(fuzz_targets PUBLIC septet::level3d septet::lisp septet::maps septet::net septet::pixel)

# Only the preset `fuzz` has what it takes to link this.
add_executable(fuzzer EXCLUDE_FROM_ALL fuzzer.cpp)
target_link_libraries(fuzzer PRIVATE fuzz_targets)
target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
