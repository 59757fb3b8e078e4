septet_add_library(drawing USES polygon)
if(TARGET septet_drawing)
    target_include_directories(septet_drawing SYSTEM PRIVATE ${SEPTET_STB_DIR})
endif()
