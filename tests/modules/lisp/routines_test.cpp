#include "script_scene.hpp"

namespace septet::test {
namespace {

struct Rang {
    EntityId bell;
    int times = 1;

    void visit(IVisitor& v) {
        v.field("bell", bell);
        v.field("times", times);
    }
};

Task<int> last_answer(const Rest<std::string>& answers) {
    co_await next_frame();
    co_return static_cast<int>(answers.items.size()) - 1;
}

Routine keep_result(Scene& scene, std::string_view name, EntityId self, Value& result) {
    result = co_await run_command(scene, name, self);
}

} // namespace

TEST_CASE("a script waits for exactly as many frames as C++ does, also inside map") {
    ScriptScene s;
    s.load("(print (map (lambda (seconds) (wait seconds) frame) '(1 0.5))) (wait-until (= frame 100)) (print frame)");
    step(s.scene, 101);
    CHECK(s.printed == "(60 90)\n100\n");
}

TEST_CASE("a routine ends with its owner, or when it is cancelled") {
    ScriptScene s;
    s.load(R"((define (count) (while #t (print (if self self.name "free") frame) (next-frame)))
              (define owner (spawn))
              (set! owner.name "owned")
              (start owner count)
              (define free (start count)))");
    step(s.scene, 1);
    s.run("(terminate owner)");
    step(s.scene, 1);
    CHECK(s.run("(list (running? free) (cancel free) (running? free))") == "(#t nil #f)");
    step(s.scene, 1);
    CHECK(s.printed == "owned 0\nfree 0\nfree 1\n");
}

TEST_CASE("a command is bound in one line, with its types converted both ways") {
    ScriptScene s;
    s.commands().add(
        "above", [](const Entity& e, std::optional<float> by) { return e.position + glm::vec3(0, by.value_or(1), 0); });
    s.commands().add("first-named", [](Scene& scene, std::string_view name) { return scene.find_named(name)->id(); });
    s.scene.spawn({1, 2, 3}).set_name("rock");
    CHECK(s.run("(list (above \"rock\") (above (first-named 'rock) 5) (map above '(rock)))") ==
          "((vec 1 3 3) (vec 1 7 3) ((vec 1 3 3)))");
    CHECK_THAT(s.error("(define (f)\n(above))"), mentions("test.lisp:2: above takes at least 1 argument, not 0"));
    CHECK_THAT(s.error("(above \"rock\" 'high)"), mentions("test.lisp:1: above: argument 2"));
    CHECK_THAT(s.error("(above \"stone\")"), mentions("no entity is named \"stone\""));
    CHECK_THAT(s.error("(above car)"), mentions("a function cannot leave a script"));
}

TEST_CASE("C++ runs a script's function by name, and it waits for the commands that wait") {
    ScriptScene s;
    s.commands().add("choose", last_answer);
    s.commands().add("who", [](Scene& scene, Self self) { return std::string(scene.find(self.id)->name()); });
    s.load("(define (elder) (list (who) self.name (choose 'Yes 'No))) (define (twice x) (* 2 x))");
    Entity& npc = s.scene.spawn();
    npc.set_name("Ada");
    Value result;
    s.scene.start([&] { return keep_result(s.scene, "elder", npc.id(), result); });
    step(s.scene, 1);
    CHECK(result.is_null());
    step(s.scene, 1);
    CHECK(result == Value(Value::List{"Ada", "Ada", 1}));
    CHECK(call_command(s.scene, "twice", {}, {4}) == 8);
    CHECK_THAT(error_of([&] { s.commands().at("eldr"); }), mentions("did you mean \"elder\""));

    CHECK(call_command(s.scene, "elder", npc.id()).is_null());
    CHECK_THAT(s.warned, mentions("choose waits, which only a routine can"));
}

TEST_CASE("scripts and C++ hear each other's events") {
    ScriptScene s;
    s.commands().add_event<Rang>("rang");
    int rung = 0;
    s.scene.on<Rang>([&](const Rang& event) { rung += event.times; });
    s.load(R"((define-event woke)
              (on 'rang (lambda (event) (emit 'woke {by event.bell}) (wait 0.05) (print 'rested frame)))
              (emit 'rang {bell (spawn (vec 4 0)) times 3})
              (print (get (get (wait-event 'woke) 'by) 'position)))");
    Value heard;
    s.commands().find_event("woke")->on(s.scene, nullptr, [&](const Visited& event) { heard = write_visited(event); });
    step(s.scene, 5);
    CHECK(rung == 3);
    CHECK(heard.find("by") != nullptr);
    CHECK(s.printed == "(vec 4 0 0)\nrested 3\n");
    CHECK_THAT(s.error("(on 'rung print)"), mentions("did you mean \"rang\""));
}

TEST_CASE("a handler's wait counts from the frame of its event") {
    ScriptScene s;
    s.load("(define-event e) (on 'e (lambda () (print frame) (wait 1) (print frame))) (wait 0.5) (emit 'e)");
    step(s.scene, 100);
    CHECK(s.printed == "30\n90\n");
}

TEST_CASE("a handler goes with its entity") {
    ScriptScene s;
    s.load(
        "(define-event ping) (define e (spawn)) (define h (on e 'ping (lambda () (print (= self e))))) (emit 'ping)");
    step(s.scene, 1);
    s.run("(terminate e) (emit 'ping)");
    step(s.scene, 2);
    CHECK(s.printed == "#t\n");
    CHECK(s.run("(running? h)") == "#f");
}

TEST_CASE("an error stops only the routine, handler or system that it is in") {
    ScriptScene s;
    s.commands().add("break-later", []() -> Routine {
        co_await next_frame();
        throw Error("it broke");
    });
    s.load("(define-event ping)\n"
           "(start (lambda () (break-later) (print 'unreached)))\n"
           "(on 'ping (lambda (event) (car event)))\n"
           "(define-system faulty physics () (wait 1))\n"
           "(define-system sound physics () (emit 'ping) (print frame))\n"
           "(error 'top)");
    step(s.scene, 3);
    CHECK(s.printed == "0\n1\n2\n");
    CHECK(s.warned == "test.lisp:6: top (at the top level)\n"
                      "test.lisp:4: wait waits, which only a routine can; use (start (lambda () ...)) (in faulty)\n"
                      "test.lisp:3: car takes a list, not a map (in a lambda)\n"
                      "test.lisp:2: it broke (in a lambda)\n");
}

} // namespace septet::test
