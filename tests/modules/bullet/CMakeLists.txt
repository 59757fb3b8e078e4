septet_add_tests(bullet USES bullet combat props)
if(TARGET test-bullet) # some tests compare with bare Bullet
    pkg_check_modules(bullet REQUIRED QUIET IMPORTED_TARGET bullet)
    target_link_libraries(test-bullet PRIVATE PkgConfig::bullet)
endif()
