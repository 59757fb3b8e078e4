# Debian describes Dear ImGui to pkg-config; conda-forge describes it to CMake.
find_package(imgui QUIET)
if(TARGET imgui::imgui)
    septet_add_library(editor PACKAGES imgui LINKS imgui::imgui)
else()
    septet_add_library(editor PKG_CONFIG imgui>=1.86 LINKS PkgConfig::imgui)
endif()
