septet_add_sample(system SOURCES system.cpp)
septet_add_sample(pong SOURCES pong.cpp)
septet_add_sample(blocks SOURCES blocks.cpp)
septet_add_sample(shader SOURCES shader.cpp)
