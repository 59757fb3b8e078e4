#include "script_scene.hpp"

namespace septet::test {
namespace {

struct EditedScript : ScriptScene {
    explicit EditedScript(const std::string& text) : ScriptScene({{"a.lisp", text}}) { lisp::load(scene, "a.lisp"); }

    /// Gives the problem, if there is one.
    std::string save(const std::string& text) {
        printed.clear();
        scene.assets().files().write("a.lisp", text);
        scene.assets().reload_changed();
        const auto problems = scene.assets().reload_problems();
        return problems.empty() ? "" : problems.front();
    }
    std::string printed_in(int frames) {
        printed.clear();
        step(scene, frames);
        return printed;
    }
};

} // namespace

TEST_CASE("a saved script gives new functions and constants, keeps its state and repeats no deed") {
    const auto script = [](const std::string& price, const std::string& word) {
        return "(define visits 0)\n(define price " + price + ")\n(define total (* 2 price))\n(print 'once)\n" +
               "(define (greet) (set! visits (+ visits 1)) (text '" + word + " visits))\n";
    };
    EditedScript game(script("5", "hello"));
    CHECK(game.run("(greet)") == "\"hello1\"");
    CHECK(game.save("; moved down\n" + script("7", "ahoy") + "(print 'new)").empty());
    CHECK(game.printed == "new\n");
    CHECK(game.run("(greet)") == "\"ahoy2\"");
    CHECK(game.run("total") == "14");
}

TEST_CASE("a saved script's handlers, routines and systems take the place of the old") {
    const auto script = [](const std::string& word) {
        return "(define-event rang)\n(define (heard) (print '" + word + "-heard))\n(on 'rang heard)\n" +
               "(start (lambda () (let loop ((n 1)) (print n) (next-frame) (loop (+ n 1)))))\n" +
               "(start (lambda () (while #t (print '" + word + ") (next-frame))))\n" + "(define-system " + word +
               "-system animate () (print 'system))\n";
    };
    EditedScript game(script("old"));
    CHECK(game.printed_in(1) == "1\nold\nsystem\n");
    CHECK(game.save("\n\n" + script("new")).empty());
    game.run("(emit 'rang)");
    CHECK(game.printed_in(1) == "new-heard\n2\nnew\nsystem\n");
    CHECK(game.save("(define nothing 0)").empty());
    game.run("(emit 'rang)");
    CHECK(game.printed_in(1).empty());
}

TEST_CASE("a script that is waiting or has failed goes on from that form when it is saved") {
    EditedScript game("(print 'a)\n(wait 1)\n(print 'b)");
    step(game.scene, 30);
    CHECK(game.save("(print 'a)\n(wait 1)\n(print 'c)\n(+ 1 'x)\n(print 'd)").empty());
    CHECK(game.printed_in(200) == "c\n");
    CHECK_THAT(game.warned, mentions("a.lisp:4: "));
    CHECK(game.save("(print 'a)\n(wait 1)\n(print 'c)\n(+ 1 2)\n(print 'd)").empty());
    CHECK(game.printed == "d\n");
}

TEST_CASE("a broken script keeps its last good version, and the next good save loads") {
    EditedScript game("(define-component Torch (fuel 30))\n(define (f) 1)");
    CHECK_THAT(game.save("(define (f) 2"), mentions("a.lisp:1: "));
    CHECK_THAT(game.save("(define (f) 2)\n(define (g) (nowhere))"), mentions("a.lisp:2: "));
    CHECK_THAT(game.save("(define-component Torch (lit #t))\n(define (f) 2)"), mentions("start it again"));
    CHECK(game.run("(f)") == "1");
    CHECK(game.save("(define-component Torch (fuel 40))\n(define (f) 3)").empty());
    CHECK(game.run("(f)") == "3");
    CHECK(game.run("(let ((e (add! (spawn) 'Torch))) e.Torch.fuel)") == "40");
}

} // namespace septet::test
