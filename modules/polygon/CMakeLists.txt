septet_add_library(polygon PACKAGES TinyGLTF LINKS TinyGLTF::TinyGLTF)
