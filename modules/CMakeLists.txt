# Each module comes after those that it uses.
foreach(module IN ITEMS opengl sdl parallel rollback net editor app tiles pixel ui motion maps combat props lisp story polygon bullet
        navigation drawing feedback rigid flow level3d topdown platformer survivors rpg runner cli)
    if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/${module}/CMakeLists.txt AND NOT (SEPTET_TARGET AND module STREQUAL cli))
        add_subdirectory(${module})
    endif()
endforeach()
