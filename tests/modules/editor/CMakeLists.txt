septet_add_tests(editor USES editor pixel lisp props RUNS septet-lantern septet-items septet-debug)
if(TARGET test-editor)
    # The editor's private headers, and Dear ImGui's for its font, by which the tests read what is on the screen.
    target_include_directories(test-editor PRIVATE $<TARGET_PROPERTY:septet_editor,INCLUDE_DIRECTORIES>)
endif()
