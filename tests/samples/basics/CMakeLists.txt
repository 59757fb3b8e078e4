septet_add_tests(basics USES app ui RUNS septet-system septet-pong septet-blocks septet-shader septet-shapes3d septet-baked
                 septet-arms septet-seesaw septet-dungeon septet-comets septet-widgets septet-race)
