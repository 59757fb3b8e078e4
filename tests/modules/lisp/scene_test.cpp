#include "script_scene.hpp"

namespace septet::test {
namespace {

enum class Mood : std::uint8_t { calm, angry };

struct Creature {
    int hearts = 3;
    float speed = 1.5F;
    Mood mood = Mood::calm;
    std::string title;
    EntityId target;
    Button bite;
    std::vector<glm::vec2> route;

    void visit(IVisitor& v) {
        v.field("hearts", hearts, {.min = 0, .max = 10});
        v.field("speed", speed);
        v.field("mood", mood);
        v.field("title", title);
        v.field("target", target);
        v.field("bite", bite);
        v.field("route", route);
    }
};

/// Version 1 stored the diameter.
struct Disc {
    float radius = 1;
    float doubled = 2;

    void visit(IVisitor& v) {
        const int version = v.version(2);
        v.field("radius", radius);
        if (version < 2) radius /= 2;
        if (v.reading()) doubled = radius * 2;
    }
};

struct CreatureScene : ScriptScene {
    CreatureScene() {
        scene.register_component<Creature>("Creature");
        scene.register_component<Disc>("Disc");
        scene.prefabs().add("bat", [](Entity& entity, const PrefabArgs& args) {
            entity.add<Creature>({.title = args.has("title") ? args.get<std::string>("title") : "bat"});
            return !args.has("declines");
        });
    }
};

} // namespace

TEST_CASE("a script's noise is the engine's") {
    ScriptScene s;
    const float wanted = Noise{.seed = 7, .octaves = 3}.at(glm::vec2(1.5F, -2));
    CHECK(parse_number<float>(s.run("(noise (vec 1.5 -2) 7 3)")).value() == Approx(wanted));
    CHECK(parse_number<float>(s.run("(noise 4)")).value() == Approx(Noise{}.at(4)));
    CHECK_THAT(s.error("(noise 1 2 99)"), mentions("noise"));
}

TEST_CASE("a script spawns prefabs, and reads and writes their components by name") {
    CreatureScene s;
    CHECK(s.run(R"((define bat (spawn "bat" (vec 1 2) {title "Bo" "Creature.hearts" 5}))
                   (set! bat.name "bo")
                   (set! bat.position.x 7)
                   (set! bat.Creature.hearts (+ bat.Creature.hearts 1))
                   (set! bat.Creature.mood 'angry)
                   (set! bat.Creature.bite.held #t)
                   (set! bat.Creature.route (list (vec 1 2)))
                   (set! bat.Creature.target bat)
                   (set! bat.Creature.target.Creature.speed 4)
                   (list bat.Creature.mood bat.Creature.route bat.prefab (= (entity "bo") bat.Creature.target)
                         bat.Disc (spawn "bat" (vec 0 0) {declines #t})))") ==
          R"(("angry" ((vec 1 2)) "bat" #t nil nil))");
    const Entity& bat = *s.scene.find_named("bo");
    const auto& creature = bat.get<Creature>();
    CHECK(bat.position == glm::vec3(7, 2, 0));
    CHECK(creature.hearts == 6);
    CHECK(creature.speed == 4);
    CHECK(creature.title == "Bo");
    CHECK(creature.bite.held);
    CHECK(creature.target == bat.id());
}

TEST_CASE("a field refuses what it cannot hold, and keeps its value") {
    CreatureScene s;
    s.run("(define bat (spawn \"bat\"))");
    CHECK_THAT(s.error("(set! bat.Creature.hearts 11)"),
               mentions("Creature.hearts takes a whole number from 0 up to 10"));
    CHECK_THAT(s.error("(set! bat.Creature.hearts 1.5)"), mentions("whole number"));
    CHECK_THAT(s.error("(set! bat.Creature.speed \"fast\")"), mentions("Creature.speed takes a number"));
    CHECK_THAT(s.error("(set! bat.Creature.mood 'angy)"), mentions("angry"));
    CHECK_THAT(s.error("bat.Creature.heart"), mentions("did you mean \"hearts\""));
    CHECK_THAT(s.error("bat.Creture"), mentions("did you mean \"Creature\""));
    CHECK_THAT(s.error("bat.Disc.radius"), mentions("Disc"));
    CHECK(s.run("bat.Creature.hearts") == "3");
}

TEST_CASE("a component that derives data in visit sees a script's changes, at its current version") {
    CreatureScene s;
    Entity& entity = s.scene.spawn();
    entity.add<Disc>();
    s.load("(define-system grow physics (Disc) (set! radius (+ radius 1)))");
    step(s.scene, 2);
    CHECK(entity.get<Disc>().radius == 3);
    CHECK(entity.get<Disc>().doubled == 6);
}

TEST_CASE("an entity that is gone is an error to use, and never another") {
    CreatureScene s;
    CHECK(s.run("(define bat (spawn \"bat\")) (set-flag! 'bat bat) (terminate bat) (= bat (entity (flag 'bat)))") ==
          "#t");
    step(s.scene, 1);
    CHECK(s.run("(spawn \"bat\") (terminate bat) (list (alive? bat) (has? bat 'Creature))") == "(#f #f)");
    CHECK_THAT(s.error("bat.position"), mentions("the entity is gone"));
}

TEST_CASE("a script's component is dumped, cloned and checked like any other") {
    ScriptScene s;
    s.load(R"((define-component Bag (coins 2) (open #f) (label "a label too long to be stored inline")
                                    (owner nil) (at (vec 1 2)) (items '(rope)))
              (define e (add! (spawn) 'Bag {coins 5}))
              (set! e.Bag.items (append e.Bag.items '(lamp)))
              (define copy (clone e))
              (remove! e 'Bag)
              (add! e 'Bag))");
    step(s.scene, 1);
    const Value state = dump(s.scene);
    CHECK(state.at("entities").as_list()[1].at("components").at("Bag") ==
          parse_json(R"({"coins": 5, "open": false, "label": "a label too long to be stored inline", "owner": null,
                         "at": [1, 2], "items": ["rope", "lamp"]})",
                     ""));
    CHECK(s.run("e.Bag.coins") == "2");
    CHECK_THAT(s.error("(add! e 'Bag {cions 1})"), mentions("did you mean \"coins\""));
    CHECK(s.warned.empty());
}

TEST_CASE("a system visits what matches at its turn, with its fields in scope") {
    CreatureScene s;
    s.load(R"((define-component Asleep)
              (define bats (map (lambda (i) (spawn "bat" (vec i 0) {title (text i)})) (range 0 4)))
              (add! (get bats 1) 'Asleep)
              (define-system shout interact (Creature (without Asleep))
                (print title position.x Creature.hearts)
                (enable! (get bats 2) 'Creature #f)
                (start (lambda () (set! hearts 9)))))");
    step(s.scene, 2);
    CHECK(s.printed == "0 0 3\n3 3 3\n0 0 9\n3 3 9\n");
    CHECK(s.warned.empty());
}

TEST_CASE("a script's system can be scheduled, switched off and defined anew") {
    ScriptScene s;
    s.load("(define-system tick physics () (print frame)) (schedule! 'tick {group \"clock\"})"
           "(define-system last physics () (print 'last))");
    step(s.scene, 1);
    s.scene.pause("clock");
    step(s.scene, 1);
    s.scene.pause("clock", false);
    s.load("(define-system tick physics () (print 'new))");
    step(s.scene, 1);
    s.load("(enable-system! 'tick #f)");
    step(s.scene, 1);
    CHECK(s.printed == "0\nlast\nlast\nnew\nlast\nlast\n");
}

TEST_CASE("a mistake in a system is found at load") {
    CreatureScene s;
    CHECK_THAT(s.error("(define-system s physics (Creture) 1)"), mentions("did you mean \"Creature\""));
    CHECK_THAT(s.error("(define-system s physics (Creature)\n(set! sped 1))"),
               mentions("test.lisp:2: nothing is named \"sped\"; did you mean \"speed\"?"));
    CHECK_THAT(s.error("(define-system s render (Creature) 1)"), mentions("a system's pass is"));
    CHECK_THAT(s.error("(define-system RoutineSystem physics () 1)"), mentions("already a system"));
    CHECK_THAT(s.error("(define-component Fast (speed 2)) (define-system s physics (Creature Fast) speed)"),
               mentions("could be Creature.speed or Fast.speed"));
    CHECK_THAT(s.error("(define-component Creature)"), mentions("already a component"));
}

TEST_CASE("a load that fails changes nothing") {
    ScriptScene s;
    const std::size_t systems = s.scene.systems().size();
    CHECK_THAT(s.error("(define-component A) (define-event e) (define (f) 1) (define-system s physics (A) 1)"
                       "(print 1) (spawn)\n(require gravity)"),
               mentions("test.lisp:2: the script requires \"gravity\", which the game does not provide"));
    CHECK(s.scene.components().find("A") == nullptr);
    CHECK(s.commands().find_event("e") == nullptr);
    CHECK(!s.commands().contains("f"));
    CHECK(s.scene.systems().size() == systems);
    CHECK(s.printed.empty());
    CHECK_THAT(s.error("(f)"), mentions("nothing is named"));
}

TEST_CASE("a script reads the globals that the game provides") {
    ScriptScene s;
    glm::vec2 wind{1, 0};
    lisp::provide(s.scene, "wind", [&wind] { return wind; });
    s.load("(require wind dt) (define-component Leaf) (define leaf (add! (spawn) 'Leaf))"
           "(define-system blow physics (Leaf) (set! position (+ position wind)))");
    step(s.scene, 1);
    wind = {0, 2};
    step(s.scene, 1);
    CHECK(s.run("leaf.position") == "(vec 1 2 0)");
    CHECK(lisp::runs_by_block(s.scene, "blow"));
}

TEST_CASE("checking runs nothing, and trusts only what is required") {
    ScriptScene s;
    const auto check = [&](std::string_view text) { return error_of([&] { lisp::check(s.scene, text, "a.lisp"); }); };
    CHECK(check("(require ring Fuel) (print (ring)) (define-component A) (define-system s physics (Fuel) litres)") ==
          "no error");
    CHECK(s.printed.empty());
    CHECK(s.scene.components().find("A") == nullptr);
    CHECK_THAT(check("\n(ring)"), mentions("a.lisp:2: nothing is named \"ring\""));
    CHECK_THAT(check("(ring)"), mentions("(require ring)"));
}

TEST_CASE("flags and input are shared with C++") {
    ScriptScene s;
    s.scene.session<Flags>().set("day", 2);
    s.load("(set-flag! 'won) (set-flag! 'day (+ (flag 'day) 1)) (print (flag? 'won) (flag? 'lost) (flag 'lost))"
           "(wait-until (pressed? 'jump)) (print (axis 'move))");
    step(s.scene, 1);
    s.scene.input().press("jump");
    step(s.scene, 1);
    CHECK(s.scene.session<Flags>().is_set("won"));
    CHECK(s.scene.session<Flags>().get("day") == 3);
    CHECK(s.printed == "#t #f nil\n(vec 0 0)\n");
}

TEST_CASE("a script turns a parent by its angle, and reads that of a child") {
    ScriptScene s;
    Entity& hub = s.scene.spawn();
    hub.set_name("hub");
    Entity& spoke = s.scene.spawn({10, 0, 0});
    spoke.set_name("spoke");
    spoke.set_parent(&hub);
    s.run(R"((define hub (entity "hub")) (add! hub 'Orientation) (set! hub.Orientation.angle 1.5))");
    s.scene.step();
    CHECK(spoke.position.y == Approx(9.975).margin(0.001));
    CHECK(std::stod(s.run(R"((define spoke (entity "spoke")) spoke.Orientation.angle)")) == Approx(1.5));
}

} // namespace septet::test
