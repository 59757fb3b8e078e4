septet_add_library(rollback)
# No game calls into new.cpp by name, so the linker is told to take it. The wrappers there put what a function's static
# variable allocates outside the arena.
set_source_files_properties(src/new.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_link_options(septet_rollback INTERFACE
    LINKER:--undefined=septet_link_rollback,--wrap=__cxa_guard_acquire,--wrap=__cxa_guard_release,--wrap=__cxa_guard_abort)
