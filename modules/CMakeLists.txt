# Each module comes after those that it uses.
foreach(module IN ITEMS opengl sdl parallel app pixel ui motion maps combat props lisp story topdown platformer cli)
    if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/${module}/CMakeLists.txt)
        add_subdirectory(${module})
    endif()
endforeach()
