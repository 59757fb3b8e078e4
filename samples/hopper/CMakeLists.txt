file(GLOB sources CONFIGURE_DEPENDS src/*.cpp)
septet_add_sample(hopper SOURCES ${sources} USES platformer net ASSETS assets)
