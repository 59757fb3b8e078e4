septet_add_tests(editor USES editor pixel lisp props RUNS septet-lantern septet-items septet-debug)
if(TARGET test-editor)
    # Dear ImGui for its font, by which the tests read what is on the screen.
    pkg_check_modules(imgui REQUIRED IMPORTED_TARGET imgui)
    target_link_libraries(test-editor PRIVATE PkgConfig::imgui)
    target_include_directories(test-editor PRIVATE ${PROJECT_SOURCE_DIR}/modules/editor/src)
endif()
