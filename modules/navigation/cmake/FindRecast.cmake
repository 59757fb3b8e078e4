# Gives Recast::Recast: Recast, Detour and DetourCrowd. Debian's package describes itself to neither CMake nor pkg-config.
include(FindPackageHandleStandardArgs)

find_path(Recast_INCLUDE_DIR DetourCrowd.h PATH_SUFFIXES recastnavigation)
find_library(Recast_LIBRARY Recast)
find_library(Recast_DETOUR_LIBRARY Detour)
find_library(Recast_CROWD_LIBRARY DetourCrowd)
find_package_handle_standard_args(Recast
    REQUIRED_VARS Recast_LIBRARY Recast_DETOUR_LIBRARY Recast_CROWD_LIBRARY Recast_INCLUDE_DIR)

if(Recast_FOUND AND NOT TARGET Recast::Recast)
    add_library(Recast::Recast INTERFACE IMPORTED GLOBAL)
    target_include_directories(Recast::Recast INTERFACE ${Recast_INCLUDE_DIR})
    target_link_libraries(Recast::Recast INTERFACE ${Recast_CROWD_LIBRARY} ${Recast_DETOUR_LIBRARY} ${Recast_LIBRARY})
endif()
