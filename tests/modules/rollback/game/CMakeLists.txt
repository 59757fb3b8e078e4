septet_add_game(faulty-game SOURCES faulty.cpp USES rollback)
