septet_add_sample(cards SOURCES ${SEPTET_PLAYER_MAIN} USES runner ASSETS game)
