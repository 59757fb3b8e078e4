#include "script_scene.hpp"

#include <septet/engine/input/recording.hpp>
#include <septet/engine/view/screen.hpp>

namespace septet::test {
namespace {

using Files = std::map<std::string, std::string>;

/// A stack whose first state is main.lisp, under live reload.
struct ScriptGame {
    explicit ScriptGame(const Files& files) : states(services(files)) {
        assets().reload_changed();
        states.push([this](Scene& scene) {
            prepare(scene);
            lisp::set_up(scene, "main.lisp");
        });
    }

    Assets& assets() const { return *states.services().assets; }
    Scene& scene() const { return *states.top_scene(); }
    std::string run(std::string_view text) const { return lisp::Prompt(scene()).enter(text); }
    void step(int frames = 1) {
        for (int i = 0; i < frames; ++i) states.step();
    }
    void save(const std::string& file, std::string_view text) const {
        states.services().files->write(file, text);
        assets().reload_changed();
    }
    std::string on_screen() const {
        assets().reload_changed();
        std::string all;
        for (const std::string& problem : assets().reload_problems()) all += problem;
        return all;
    }

    std::string printed;
    std::string warned;
    StateStack states;

private:
    void prepare(Scene& scene) {
        auto& settings = scene.singleton<lisp::ScriptSettings>();
        settings.print = [this](std::string_view line) { printed.append(line).append(" "); };
        settings.prepare_state = [this](Scene& next) { prepare(next); };
        settings.bundles["greeting"] = [](Scene& in, const std::string& word) {
            if (!in.singleton<Commands>().contains("greet"))
                in.singleton<Commands>().add("greet", [word] { return word; });
        };
    }
    Services services(const Files& files) {
        Services made = with_files(files);
        made.warn = [this](std::string_view line) { warned.append(line).append("\n"); };
        return made;
    }
};

Files only_main(const std::string& text) {
    return {{"main.lisp", text}};
}

} // namespace

TEST_CASE("a bundle's names can be used in the file that adds it") {
    const ScriptGame game(only_main("(print (greet))\n(add-bundle greeting \"hello\")"));
    CHECK(game.printed == "hello ");
    CHECK_THAT(ScriptGame(only_main("\n(add-bundle greting)")).on_screen(),
               mentions(R"(main.lisp:2: no bundle "greting"; did you mean "greeting"?)"));
    CHECK_THAT(ScriptGame(only_main("(when #t (add-bundle greeting))")).on_screen(),
               mentions("belongs at the top level"));
    CHECK(ScriptScene().run("(define (include x) (* x 2)) (include 4)") == "8");
}

TEST_CASE("included files load once, beside the file that names them, and see each other's names") {
    const ScriptGame game(
        {{"main.lisp", R"((include "lib/a.lisp") (include "lib/b.lisp") (define (base) 1) (print (a)))"},
         {"lib/a.lisp", R"((include "b.lisp") (include "../main.lisp") (define (a) (+ (b) 10)))"},
         {"lib/b.lisp", R"((include "a.lisp") (print 'b) (define (b) (+ (base) 100)))"}});
    CHECK(game.printed == "b 111 ");
    game.save("lib/b.lisp", "(print 'b) (define (b) 200)");
    CHECK(game.run("(a)") == "210");
}

TEST_CASE("a script reaches no file outside its game") {
    ScriptScene s({{"../secret.json", "{}"}, {"/secret.json", "{}"}});
    const std::string form = GENERATE("include", "read-json", "load-prefabs", "push-state");
    const std::string path =
        GENERATE("../secret.json", "/secret.json", "a/../../secret.json", "..\\\\secret.json", "C:/secret.json");
    const std::string error = s.error("(" + form + " \"" + path + "\")");
    s.scene.step(); // in which one that waits begins
    CHECK_THAT(error + s.warned, mentions("outside the game's folder"));
}

TEST_CASE("a script's prefab has a base and arguments, and takes its new self on a reload") {
    ScriptGame game(only_main(R"((define-component Bat (speed 0) (home (vec 0 0)) (marks 0))
        (define-prefab bat () (add! self 'Bat {speed (argument 'speed 30) home (argument 'home (vec 1 2))}))
        (define-prefab fast-bat (bat {speed 90}) (set! self.name "fast"))
        (extend-prefab bat (set! self.Bat.marks (+ self.Bat.marks 1)))
        (define-prefab ghost () (terminate self)))"));
    CHECK(game.run("(get (spawn 'bat) 'Bat)") == R"({"speed" 30 "home" (vec 1 2) "marks" 1})");
    CHECK(game.run("(get (spawn 'fast-bat (vec 0 0) {Home '(3 4)}) 'Bat)") ==
          R"({"speed" 90 "home" (vec 3 4) "marks" 1})");
    CHECK(game.run("(get (get (spawn 'bat (vec 0 0) {speed \"7\"}) 'Bat) 'speed)") == "7");
    CHECK(game.run("(spawn 'ghost)").empty());
    game.run("(spawn 'bat (vec 0 0) {sped 1})");
    CHECK_THAT(game.warned, mentions("speed"));

    game.save("main.lisp", R"((define-component Bat (speed 0) (home (vec 0 0)) (marks 0))
        (define-prefab bat () (add! self 'Bat {speed (argument 'speed 30)}))
        (define-prefab fast-bat (bat {speed 120}))
        (extend-prefab bat (set! self.Bat.marks (+ self.Bat.marks 5))))");
    CHECK(game.run("(get (spawn 'fast-bat) 'Bat)") == R"({"speed" 120 "home" (vec 0 0) "marks" 5})");
    CHECK_THAT(error_of([&] { game.run("(define-prefab bat (fast-bat))"); }), mentions("made from itself"));
}

TEST_CASE("a mistake in a prefab that C++ spawns is reported, and the prefab declines") {
    ScriptScene s;
    s.scene.prefabs().add("rock", [](Entity&) {});
    s.load("(define-prefab bat ()\n(car 3))");
    CHECK(s.scene.spawn_prefab("bat") == nullptr);
    CHECK_THAT(s.warned, mentions("test.lisp:2:"));
    CHECK_THAT(s.error("(define-prefab rock ())"), mentions("extend-prefab changes it"));
}

TEST_CASE("states take arguments, give results, and keep the screen") {
    ScriptGame game({{"main.lisp", R"((set-singleton! 'Screen {size '(64 48)})
                                      (print (push-state "a.lisp" {with {n 2} overlay #t})) (quit))"},
                     {"a.lisp", R"((wait 0.1) (replace-state "b.lisp" {with {n (* 10 (argument 'n 0))}}))"},
                     {"b.lisp", R"((wait 0.1) (pop-state {result (+ 1 (argument 'n 0)) fade 0.1}))"}});
    game.step(3);
    REQUIRE(game.states.size() == 2);
    CHECK(game.scene().singleton<Screen>().size == glm::ivec2(64, 48));
    CHECK(game.scene().singleton<Screen>().background.a == 0);
    game.step(8);
    CHECK(game.states.size() == 2);
    CHECK(game.scene().singleton<Screen>().background.a == 255);
    game.step(20);
    CHECK(game.printed == "21 ");
    CHECK(game.states.size() == 0);
}

TEST_CASE("a system can push a state, and the console can end its own") {
    ScriptGame game(
        {{"main.lisp", R"((define-system open controller () (when (pressed? 'pause) (push-state "pause.lisp"))))"},
         {"pause.lisp", ""}});
    game.scene().input().press("pause");
    game.step(2);
    REQUIRE(game.states.size() == 2);
    CHECK(game.run("(pop-state) (+ 1 2)") == "3");
    game.step(2);
    CHECK(game.states.size() == 1);
    CHECK_THAT(error_of([&] { game.run(R"((replace-state "paws.lisp"))"); }), mentions("paws.lisp"));
}

TEST_CASE("scripts save and load slots, and hear of a damaged one without stopping") {
    ScriptScene s;
    CHECK(s.run("(set-flag! 'gold 5) (list (save-slot 'one) (saved-slots) (load-slot 'two))") == R"((#t ("one") #f))");
    CHECK(s.run("(new-game) (list (flag 'gold) (load-slot 'one) (flag 'gold))") == "(nil #t 5)");
    IFilesystem& saves = *s.scene.services().saves;
    for (const std::string& file : saves.list("")) saves.write(file, "{");
    CHECK(s.run("(list (load-slot 'one) (save-slot \"../up\"))") == "(#f #f)");
    CHECK_THAT(s.warned, mentions("one"));
}

TEST_CASE("scripts bind actions and read the pointer") {
    ScriptScene s;
    s.run("(bind! 'dash {keys '(q)}) (bind-axis! 'lean {right 'dash}) (set-singleton! 'Camera2D {scroll (vec 100 0)})");
    s.scene.input().play(Recording::parse("0 press dash\n0 pointer 5 6\n9 end", "a.input"));
    s.scene.step();
    CHECK(s.scene.input().bindings().actions.at("dash").keys == std::vector{Key::q});
    CHECK(s.run("(list (pressed? 'dash) (axis 'lean) (pointer) (pointer-in-world))") ==
          "(#t (vec 1 0) (vec 5 6) (vec 105 6))");
}

TEST_CASE("a teleport to two numbers keeps the height") {
    ScriptScene s;
    s.run("(define e (spawn (vec 0 0 3)))");
    CHECK(s.run("(teleport e (vec 5 6)) e.position.z") == "3");
    CHECK(s.run("(teleport e (vec 5 6 0)) e.position.z") == "0");
}

TEST_CASE("a tween takes a field of an entity or a map to its end, and the newest wins") {
    ScriptScene s;
    s.run(R"((define e (add! (spawn (vec 0 0 3)) 'Player))
             (define m {n 0 color "#000000"})
             (tween e 'position (vec 60 0) 1) (tween e 'Player.index 3 1 'out_back)
             (tween m 'color "#ffffff" 1) (tween m 'n -9 1)
             (start (lambda () (wait-for (tween m 'n 10 1)) (print m.n))))");
    step(s.scene, 30);
    CHECK(s.run("(list e.position m.color e.Player.index)") == R"(((vec 30 0 3) "#808080" 3))");
    step(s.scene, 32);
    CHECK(s.run("(list e.position m.color e.Player.index)") == R"(((vec 60 0 3) "#ffffff" 3))");
    CHECK(s.printed == "10\n");
    CHECK_THAT(s.error("(tween m 'n (vec 1 2) 1)"), mentions("cannot go from"));
    CHECK_THAT(s.error("(tween e 'Player.index -4 1)"), mentions("index"));
    CHECK_THAT(s.error("(tween m 'n 1 1 'bouncy)"), mentions("bouncy"));
}

TEST_CASE("a command runs its body or its function, and an error there has one place") {
    ScriptScene s;
    s.commands().add("times", [](int count, const Command::Body& body) {
        for (int i = 0; i < count; ++i) body();
    });
    s.commands().add("with-three", [](const Command::Function& use) { use({Value(3)}); });
    CHECK(s.run("(let ((n 0)) (times 2 (times 3 (set! n (+ n 1)))) (times 9) n)") == "6");
    s.run("(define (show x) (print x)) (with-three show)");
    call_command(s.scene, "with-three", {}, {Value("show")});
    CHECK(s.printed == "3\n3\n");
    CHECK(s.error("(define (f)\n(times 1 (times 1\n(error 'oops))))\n(f)") == "test.lisp:3: oops (in f)");
    CHECK_THAT(s.error("(times 1 (wait 1))"), mentions("only a routine can"));
    CHECK_THAT(s.error("(with-three 4)"), mentions("takes a function"));
}

TEST_CASE("a mistake stands on the screen until a good save, which goes on") {
    const std::string good = "(define (work) (set! count (+ count 1)))";
    const std::string user = GENERATE(
        "(define-system s gather () (work))", "(start (lambda () (while #t (work) (next-frame))))",
        "(define (loop) (work) (next-frame) (loop)) (start loop)", "(next-frame) (while #t (work) (next-frame))",
        "(define-event e) (on 'e work) (define-system s gather () (emit 'e))");
    ScriptGame game({{"main.lisp", "(include \"work.lisp\") (define count 0)\n" + user},
                     {"work.lisp", "\n(define (work) (car 3))"}});
    game.step(4);
    CHECK_THAT(game.on_screen(), mentions("work.lisp:2: "));
    game.save("work.lisp", "(define (work)");
    CHECK_THAT(game.on_screen(), mentions("work.lisp:1: "));
    game.save("work.lisp", good);
    CHECK(game.on_screen().empty());
    game.step(5);
    const int count = std::stoi(game.run("count"));
    CHECK((count >= 3 && count <= 6));
    CHECK(game.on_screen().empty());
}

TEST_CASE("a game whose setup fails waits, and starts anew when the file is mended") {
    ScriptGame game({{"main.lisp", "(print 'start)\n(include \"lib.lisp\")\n(print (get (read-json \"a.json\") 'n))"},
                     {"lib.lisp", "(oops"},
                     {"a.json", "{"}});
    CHECK_THAT(game.on_screen(), mentions("lib.lisp:1"));
    game.save("lib.lisp", "");
    game.step();
    CHECK_THAT(game.on_screen(), mentions("a.json:1"));
    game.save("a.json", R"({"n": 4})");
    game.step();
    CHECK(game.on_screen().empty());
    CHECK(game.printed == "start start 4 ");
}

TEST_CASE("a file that a reload newly includes may be missing or broken at first") {
    ScriptGame game(only_main(""));
    game.save("main.lisp", "(include \"new.lisp\")\n(print (new))");
    CHECK_THAT(game.on_screen(), mentions("main.lisp:1: new.lisp"));
    game.save("new.lisp", "(define (new) (nothing))");
    CHECK_THAT(game.on_screen(), mentions("new.lisp:1: "));
    game.save("new.lisp", "(define (new) 7)");
    CHECK(game.on_screen().empty());
    CHECK(game.printed == "7 ");
}

TEST_CASE("a form that has read a data file runs again when that changes") {
    ScriptGame game(
        {{"main.lisp", "(define rules (read-json \"a.json\"))\n(define twice (* 2 rules.n))\n(print 'once)"},
         {"a.json", R"({"n": 4})"}});
    game.save("a.json", R"({"n": )");
    CHECK_THAT(game.on_screen(), mentions("a.json:1"));
    CHECK(game.run("twice") == "8");
    game.save("a.json", R"({"n": 5})");
    CHECK(game.on_screen().empty());
    CHECK(game.run("twice") == "10");
    CHECK(game.printed == "once ");
}

TEST_CASE("shuffle keeps every item, and merge lays maps over each other") {
    ScriptScene s;
    CHECK(
        s.run("(let ((mixed (shuffle (range 0 20)))) (list (= mixed (range 0 20)) (= (sort mixed <) (range 0 20))))") ==
        "(#f #t)");
    CHECK(s.run("(merge {a 1 b 2} {b 3} {c 4})") == R"({"a" 1 "b" 3 "c" 4})");
    CHECK(s.run("(list (any? odd? '(2 3)) (every? odd? '(2 3)) (every? odd? '()))") == "(#t #f #t)");
}

} // namespace septet::test
