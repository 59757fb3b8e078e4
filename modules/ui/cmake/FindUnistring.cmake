# Gives Unistring::Unistring. libunistring describes itself to neither CMake nor pkg-config.
include(FindPackageHandleStandardArgs)

find_path(Unistring_INCLUDE_DIR unilbrk.h)
find_library(Unistring_LIBRARY unistring)
find_package_handle_standard_args(Unistring REQUIRED_VARS Unistring_LIBRARY Unistring_INCLUDE_DIR)

if(Unistring_FOUND AND NOT TARGET Unistring::Unistring)
    add_library(Unistring::Unistring INTERFACE IMPORTED GLOBAL)
    target_include_directories(Unistring::Unistring INTERFACE ${Unistring_INCLUDE_DIR})
    target_link_libraries(Unistring::Unistring INTERFACE ${Unistring_LIBRARY})
endif()
