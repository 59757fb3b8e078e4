# Builds a game that takes Septet through FetchContent, from a git repository of these sources.
include(${CMAKE_CURRENT_LIST_DIR}/steps.cmake)

cmake_path(SET root NORMALIZE ${CMAKE_CURRENT_LIST_DIR}/../..)
file(COPY ${root}/CMakeLists.txt ${root}/engine ${root}/modules ${root}/samples ${root}/tests
    DESTINATION ${SCRATCH}/repository)
run(git -C repository init --quiet --initial-branch=main)
run(git -C repository add --all)
run(git -C repository -c user.name=Septet -c user.email= -c commit.gpgsign=false commit --quiet --message=Septet)

run(${CMAKE_COMMAND} -S ${CMAKE_CURRENT_LIST_DIR}/parent -B parent -DREPOSITORY=file://${SCRATCH}/repository
    -DCMAKE_UNITY_BUILD=ON -DCMAKE_UNITY_BUILD_BATCH_SIZE=0)
run(${CMAKE_COMMAND} --build parent --parallel 2)
expect_a_player_in(${SCRATCH}/parent/jam)
expect_no_platform_in(${SCRATCH}/parent/engine_only)
file(GLOB_RECURSE unused ${SCRATCH}/parent/libseptet_platformer.a)
if(unused)
    message(FATAL_ERROR "a module that the game does not use was built")
endif()
file(REMOVE_RECURSE ${SCRATCH})
