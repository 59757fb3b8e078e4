if(NOT SEPTET_TARGET)
    find_package(glm REQUIRED GLOBAL)
    find_package(fmt REQUIRED GLOBAL)
    find_package(PkgConfig REQUIRED)
    pkg_check_modules(libutf8proc REQUIRED QUIET libutf8proc)
    pkg_check_modules(sndfile REQUIRED QUIET sndfile>=1.1)
    pkg_check_modules(vorbisfile REQUIRED QUIET vorbisfile)
    find_package(nlohmann_json 3.11 REQUIRED)
    find_path(SEPTET_STB_DIR stb_image.h PATH_SUFFIXES stb REQUIRED)
endif()
septet_add_library(engine PACKAGES glm fmt PKG_CONFIG libutf8proc sndfile>=1.1 vorbisfile
    LINKS glm::glm fmt::fmt PkgConfig::libutf8proc PkgConfig::sndfile PkgConfig::vorbisfile
    HEADER_ONLY nlohmann_json::nlohmann_json)
target_link_libraries(septet_engine PUBLIC glm::glm)
target_include_directories(septet_engine SYSTEM PRIVATE ${SEPTET_STB_DIR})
# On its own, since it brings in all of the stb code.
set_source_files_properties(src/assets/image_files.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_compile_features(septet_engine PUBLIC cxx_std_20)
# g++ gives this warning for the frame of any coroutine that holds a lambda, in games too.
target_compile_options(septet_engine PUBLIC $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
# A fused multiply-add rounds once where two operations round twice, and not every target has one.
target_compile_options(septet_engine PUBLIC -ffp-contract=off)
add_subdirectory(floats)
