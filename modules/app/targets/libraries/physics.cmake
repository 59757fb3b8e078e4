# Bullet and Recast, which must give the results that Debian's builds of them do.

outside_library(bullet AS PkgConfig::bullet FILES src/bt*All.cpp HEADERS src FAST)

outside_library(recastnavigation AS Recast::Recast FAST
    FILES Recast/Source/*.cpp Detour/Source/*.cpp DetourCrowd/Source/*.cpp ${CMAKE_CURRENT_LIST_DIR}/stable_qsort.cpp
    HEADERS Recast/Include Detour/Include DetourCrowd/Include)
