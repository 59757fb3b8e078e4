# Compiles the commonest mistakes against the Septet in `prefix`. Each must give one error, which names the remedy.

function(add_mistake name header statement words)
    file(WRITE ${SCRATCH}/mistakes/${name}.cpp "#include <septet/engine.hpp>\n#include <${header}>\n"
        "using namespace septet;\nstruct Speed { float value; };\nvoid set_up(Scene& scene) { ${statement}; }\n")
    file(APPEND ${SCRATCH}/mistakes/CMakeLists.txt "septet_add_game(${name} SOURCES ${name}.cpp)\n")
    set(mistakes ${mistakes} ${name} PARENT_SCOPE)
    set(${name}_words "${words}" PARENT_SCOPE)
endfunction()

file(WRITE ${SCRATCH}/mistakes/CMakeLists.txt
    "cmake_minimum_required(VERSION 3.25)\nproject(mistakes CXX)\nfind_package(Septet REQUIRED COMPONENTS app)\n")
add_mistake(no_entity string "scene.each<Speed>([](Speed&) {})" "takes the entity first")
add_mistake(not_const string "scene.each<const Speed>([](Entity&, Speed&) {})" "take it as const")
add_mistake(render_lambda string "scene.add_system(\"Draw\", Pass::render, [](Scene&, RenderContext&) {})"
    "take \\(const Scene& scene, RenderContext& context\\)")
add_mistake(no_module septet/combat.hpp "scene.add_bundle<combat::CombatBundle>()"
    "does not link the module combat: add it to USES in CMakeLists.txt")

run(${CMAKE_COMMAND} -S mistakes -B mistakes/build -DCMAKE_PREFIX_PATH=${prefix})
foreach(name IN LISTS mistakes)
    execute_process(COMMAND ${CMAKE_COMMAND} --build mistakes/build --target ${name} WORKING_DIRECTORY ${SCRATCH}
        OUTPUT_VARIABLE said ERROR_VARIABLE said)
    string(REGEX MATCHALL "error: [^\n;]*" errors "${said}")
    list(LENGTH errors count)
    if(NOT count EQUAL 1 OR NOT errors MATCHES "${${name}_words}")
        message(FATAL_ERROR "the mistake ${name} should give one error, with \"${${name}_words}\":\n${said}")
    endif()
endforeach()
