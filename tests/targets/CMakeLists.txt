if(TARGET septet::app)
    septet_add_game(septet-probe SOURCES probe.cpp ASSETS assets)
    septet_set_build_options(septet-probe)
endif()
