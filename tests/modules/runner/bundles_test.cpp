#include "folder_game.hpp"

#include <support/process.hpp>

namespace septet::test {
namespace {

std::string kit_map() {
    return DiskFilesystem().read(project_file("modules/cli/kits/topdown/assets/world.tmx"));
}

} // namespace

TEST_CASE("a script adds every bundle, reads every component and listens to every event") {
    FolderGame all("");
    Scene& scene = all.game.scene();
    for (const auto& bundle : scene.singleton<lisp::ScriptSettings>().bundles)
        all.run("(add-bundle " + bundle.first + ")");
    const std::vector<std::string> events = scene.singleton<Commands>().event_names();
    CHECK(events.size() > 90);
    for (const std::string& name : events) CHECK(all.run("(running? (on '" + name + " print))") == "#t");
    for (const ComponentType* type : scene.components().all()) {
        INFO(type->name());
        CHECK(all.run("(let ((e (add! (spawn) '" + type->name() + "))) (terminate e) (nil? e." + type->name() + "))") ==
              "#f");
    }
}

TEST_CASE("an event with no visit has its members by name, both ways") {
    FolderGame s("(add-bundle combat) (define heard nil) (on 'exploded (lambda (e) (set! heard e)))");
    s.run("(emit 'exploded {position (vec 1 2 3) radius 4})");
    s.game.step();
    CHECK(s.run("heard") == R"({"explosion" nil "position" (vec 1 2 3) "radius" 4})");
}

TEST_CASE("a script changes and vetoes damage") {
    FolderGame s(R"((add-bundle combat)
        (define e (add! (spawn) 'Health {max 20 current 20}))
        (on 'incoming-damage (lambda (hit) (if (= hit.kind 'fire) (veto-damage) (change-damage {amount (* 2 hit.amount)})))))");
    s.game.step();
    s.run("(hurt e 5 'fire) (hurt e 3)");
    s.game.step();
    CHECK(s.run("e.Health.current") == "14");
    CHECK_THAT(s.error("(veto-damage)"), mentions("only in a handler"));
}

TEST_CASE("a script loads a map, casts and finds paths in it") {
    FolderGame s(R"((add-bundle topdown) (define-prefab beacon ()) (load-map "world.tmx"))",
                 {{"world.tmx", kit_map()}});
    s.game.step(2);
    CHECK(s.run("(get (cast (vec 40 70) (vec -99 70)) 'point)") == "(vec 16 70)");
    CHECK(s.run("(get (cast (vec 40 70) (vec -99 70) {radius 4}) 'point)") == "(vec 20 70)");
    CHECK(s.run("(cast (vec 40 70) (vec 44 70))").empty());
    CHECK(s.run("(get (terrain-of (cell-at (vec 8 70))) 'solid)") == "#t");
    CHECK(s.run("(contains? (overlapping (get (hero) 'position) {size (vec 20 20)}) (hero))") == "#t");
    CHECK(s.run("(= (nearest (vec 40 90) 30) (hero))") == "#t");
    CHECK(s.run("(car (reverse (find-path (vec 40 72) (vec 120 120))))") == "(vec 120 120)");
    CHECK(s.run("(find-path (vec 40 72) (vec 240 120))").empty()); // the door is shut
    s.run("(set-tile 'walls (vec 0 4))");
    CHECK(s.run("(get (terrain-of (vec 0 4)) 'solid)") == "#f");
}

TEST_CASE("a script casts in 3D") {
    FolderGame s("(add-bundle bullet) (define box (add! (add! (spawn (vec 0 0 -5)) 'Collider3D) 'Solid3D))");
    s.game.step(2);
    CHECK(s.run("(= box (get (cast-3d (vec 0 0 0) (vec 0 0 -9)) 'entity))") == "#t");
    CHECK(s.run("(round (* 9 (get (cast-3d (vec 0 0 0) (vec 0 0 -9) {radius 0.5}) 'fraction)))") == "4");
    CHECK(s.run("(= (overlapping-3d (vec 0 0 -4) {radius 1}) (list box))") == "#t");
}

TEST_CASE("flow's title starts a script's game, and continues it") {
    FolderGame s(R"((show-title "game.lisp" {name "Quest" save_slots '(one)}))",
                 {{"game.lisp", R"((add-bundle topdown) (define-prefab beacon ()) (start-or-continue "world.tmx"))"},
                  {"world.tmx", kit_map()}});
    s.game.step(3);
    s.game.click("New game");
    s.game.step(40);
    s.run("(set-flag! 'seen 3) (save-game) (set-flag! 'seen 4) (pop-state)");
    s.game.step(5);
    s.game.click("Continue");
    s.game.step(40);
    CHECK(s.run("(list (flag 'seen) (alive? (hero)))") == "(3 #t)");
}

} // namespace septet::test
