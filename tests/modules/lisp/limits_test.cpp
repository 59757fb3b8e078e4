#include "script_scene.hpp"

namespace septet::test {
namespace {

struct TightScene : ScriptScene {
    TightScene() {
        settings().max_steps = 300'000;
        settings().max_memory = 1 << 20;
        settings().max_routines = 200;
    }
};

std::string repeated(std::string_view text, int times) {
    std::string all;
    for (int i = 0; i < times; ++i) all += text;
    return all;
}

} // namespace

TEST_CASE("an endless loop is an error, whatever it does") {
    for (const char* text : {
             "(while #t)",
             "(define (f) (f)) (f)",
             "(for (i 0 (/ 1 0)))",
             "(while #t (spawn))",
             "(while #t (print 1))",
             "(define big (range 0 5000)) (while #t (reverse big))",
             "(define big (range 0 5000)) (while #t (index-of big -1))",
             "(while #t (instant))",
             "(define (tree n) (if (= n 0) '() (let ((t (tree (- n 1)))) (list t t)))) (= (tree 60) (tree 60))",
         }) {
        INFO(text);
        TightScene s;
        s.commands().add("instant", []() -> Routine { co_return; });
        s.load(text);
        step(s.scene, 1);
        CHECK_THAT(s.warned, mentions("test.lisp:1: more than 300000 steps"));
        CHECK(s.run("(+ 1 1)") == "2");
    }
}

TEST_CASE("a loop that waits may go on for ever") {
    TightScene s;
    s.load("(while #t (for (i 0 200000)) (next-frame))");
    step(s.scene, 5);
    CHECK(s.warned.empty());
}

TEST_CASE("runaway recursion is an error with a short trace, also through C++") {
    ScriptScene s;
    const std::string error = s.error("(define (f n) (+ 1 (f n)))\n(f 0)");
    CHECK_THAT(error, mentions("test.lisp:1: calls nest more than 100000 deep"));
    CHECK(error.size() < 500);

    s.commands().add("bounce", [](Scene& scene) { call_command(scene, "g"); });
    CHECK_THAT(s.error("(define (g) (bounce) (bounce)) (g)"), mentions("call each other more than"));
}

TEST_CASE("runaway allocation stops that script and no other") {
    for (const char* text : {
             "(let ((l '())) (while #t (push! l 1)))",
             "(define kept '()) (while #t (set! kept (list kept)))",
             "(define s \"x\") (while #t (set! s (text s s)))",
             "(define m {}) (for (i 0 1e9) (put! m i i))",
             "(define (tree n) (if (= n 0) '() (let ((t (tree (- n 1)))) (list t t)))) (set-flag! 'a (tree 60))",
         }) {
        INFO(text);
        TightScene s;
        s.settings().max_steps = 100'000'000;
        s.load(text);
        CHECK_THAT(s.warned, mentions("test.lisp:1: scripts would hold more than 1024 KB"));
        CHECK(s.run("(for (i 0 20000) (list i)) 'fine") == "\"fine\"");
    }
}

TEST_CASE("cycles are collected, and all that can be reached is kept") {
    TightScene s;
    s.settings().max_steps = 100'000'000;
    s.load(R"((define-event note)
              (define (churn) (for (i 0 20000) (let ((m {})) (set! m.me m) (set! m.f (lambda () m)))))
              (let ((kept (list (text "in a " 'handler)))) (on 'note (lambda (event) (churn) (print kept event))))
              (emit 'note (list (text "in an " 'event)))
              (start (lambda () (let ((kept (list (text "in a " 'routine)))) (next-frame) (print kept))))
              (define-system churning physics () (churn))
              (churn))");
    step(s.scene, 2);
    CHECK(s.warned.empty());
    CHECK(s.printed == "(\"in a handler\") (\"in an event\")\n(\"in a routine\")\n");
}

TEST_CASE("data that holds itself cannot be printed, compared or stored") {
    ScriptScene s;
    s.run("(define a '()) (push! a a) (define b '()) (push! b b)");
    for (const char* text : {"(print a)", "(= a b)", "(set-flag! 'x a)"})
        CHECK_THAT(s.error(text), mentions("holds itself"));
}

TEST_CASE("routines and events that multiply without end are errors") {
    TightScene s;
    s.load("(define (f) (start f) (start f) (wait 9)) (f)");
    step(s.scene, 20);
    CHECK_THAT(s.warned, mentions("more than 200 routines"));

    ScriptScene echo;
    echo.load("(define-event e)\n(on 'e (lambda () (emit 'e)))\n(emit 'e)");
    step(echo.scene, 1);
    CHECK_THAT(echo.warned, mentions("test.lisp:2: handlers answer each other's events more than 32 times"));

    ScriptScene flood;
    flood.load("(define-event e) (while #t (emit 'e))");
    CHECK_THAT(flood.warned, mentions("more than 100000 events"));
}

TEST_CASE("nesting past the limit is an error, and any length short of it is not") {
    ScriptScene s;
    for (const char* opener : {"(", "'", "{a "})
        CHECK_THAT(s.error(repeated(opener, 100'000)), mentions("nest more than 128"));
    CHECK_THAT(s.error("(max " + repeated("1 ", 251) + ")"), mentions("more than 250 arguments"));
    CHECK_THAT(s.error("(let* (" + repeated("(a 1)", 10'001) + ") a)"), mentions("more than 10000 variables"));
    CHECK_THAT(s.error("self" + repeated(".a", 100)), mentions("dots"));
    CHECK(s.run(repeated("(let () ", lisp::max_nesting - 1) + "1" + repeated(")", lisp::max_nesting - 1)) == "1");
    CHECK(s.run("(cond " + repeated("(#f 1)", 20'000) + "(else (length '(" + repeated("1 ", 70'000) + "))))") ==
          "70000");
}

TEST_CASE("a script with words swapped at random runs or fails, and nothing else") {
    const std::vector<std::string> words{"(",     "define-component",
                                         "A",     "(",
                                         "x",     "1",
                                         ")",     "(",
                                         "v",     "(",
                                         "vec",   "1",
                                         "2",     ")",
                                         ")",     ")",
                                         "(",     "define",
                                         "(",     "f",
                                         "a",     ".",
                                         "b",     ")",
                                         "(",     "let",
                                         "loop",  "(",
                                         "(",     "i",
                                         "0",     ")",
                                         ")",     "(",
                                         "if",    "(",
                                         "<",     "i",
                                         "3",     ")",
                                         "(",     "loop",
                                         "(",     "+",
                                         "i",     "1",
                                         ")",     ")",
                                         "(",     "cons",
                                         "a",     "b",
                                         ")",     ")",
                                         ")",     ")",
                                         "(",     "define-system",
                                         "s",     "physics",
                                         "(",     "A",
                                         ")",     "(",
                                         "when",  "(",
                                         ">",     "x",
                                         "0",     ")",
                                         "(",     "set!",
                                         "v.x",   "x",
                                         ")",     ")",
                                         ")",     "(",
                                         "for",   "(",
                                         "e",     "(",
                                         "f",     "(",
                                         "spawn", ")",
                                         ")",     ")",
                                         "(",     "add!",
                                         "e",     "'A",
                                         "{",     "x",
                                         "2",     "}",
                                         ")",     "(",
                                         "start", "e",
                                         "(",     "lambda",
                                         "(",     ")",
                                         "(",     "case",
                                         "e.A.x", "(",
                                         "2",     "(",
                                         "wait",  "0",
                                         ")",     ")",
                                         ")",     ")",
                                         ")",     ")"};
    Random random(7);
    int loaded = 0;
    for (int round = 0; round < 400; ++round) {
        std::vector<std::string> changed = words;
        for (int swaps = round % 3; swaps > 0; --swaps) {
            std::string& word = random.pick(changed);
            const std::string& other = random.pick(words);
            if (round % 10 == 0 || (word + other).find_first_of("(){}") == std::string::npos) word = other;
        }
        std::string text;
        for (const std::string& word : changed) text += word + " ";
        TightScene s;
        const std::string error = error_of([&] { s.load(text); });
        INFO(text);
        REQUIRE((error == "no error" || error.starts_with("test.lisp:1: ")));
        loaded += error == "no error" ? 1 : 0;
        step(s.scene, 2);
    }
    CHECK(loaded > 130);
}

} // namespace septet::test
