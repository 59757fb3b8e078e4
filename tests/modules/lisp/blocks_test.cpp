#include "script_scene.hpp"

namespace septet::test {
namespace {

struct Mote {
    float heat = 0;
    std::int16_t count = 0;
    bool lit = false;
    glm::vec2 drift{};
    float fuel = 1;

    void visit(IVisitor& v) {
        v.field("heat", heat);
        v.field("count", count);
        v.field("lit", lit);
        v.field("drift", drift);
        v.field("fuel", fuel, {.min = 0, .max = 12});
    }
};

constexpr std::string_view mote_definitions = R"(
    (define-component Flow (velocity (vec 0 0 0)))
    (define-component Mass (mass 1) (spin (vec 0 0 0)))
    (define-component Still)
    (define pull 0.3)
    (define wind (vec 1 -2 0.5))
    (define windy #t)
    (define (wrap x limit) (if (> x limit) (set! x (- x limit))) x)
)";

/// Writes numeric systems. In a pattern, each capital that stands alone is filled in: N a number, V a vec3, W a vec2,
/// T a truth and S a statement.
class SystemWriter {
public:
    explicit SystemWriter(std::uint64_t seed) : random_(seed) {}

    std::string system() {
        return fill("(define-system s physics (Mote Flow Mass (without Still)) (let ((n 2) (v position)) S S S))", 4);
    }

private:
    struct Kind {
        std::vector<std::string_view> leaves;
        std::vector<std::string_view> compounds;
    };

    std::string fill(std::string_view pattern, int depth) {
        std::string text;
        for (std::size_t i = 0; i < pattern.size(); ++i) {
            const auto kind = kinds_.find(pattern[i]);
            if (kind == kinds_.end() || (pattern[i + 1] != ' ' && pattern[i + 1] != ')')) {
                text += pattern[i];
            } else {
                const bool is_leaf = depth <= 0 || random_.chance(0.3F);
                text += fill(random_.pick(is_leaf ? kind->second.leaves : kind->second.compounds), depth - 1);
            }
        }
        return text;
    }

    Random random_;
    const std::map<char, Kind> kinds_{
        {'N',
         {{"heat", "count", "fuel", "mass", "n", "dt", "pull", "frame", "0", "0.1", "-3", "position.x", "velocity.y",
           "drift.z", "v.z"},
          {"(+ N N N)", "(- N N)", "(- N)", "(* N N)", "(/ N N)", "(modulo N N)", "(min N N N)", "(abs N)", "(sin N)",
           "(floor N)", "(atan N N)", "(if T N N)", "(dot V W)", "(magnitude V)", "(wrap N N)", "(begin S N)",
           "(let ((n N)) S N)"}}},
        {'V',
         {{"position", "velocity", "spin", "wind", "v"},
          {"(+ V V)", "(- V W)", "(* V N)", "(* N V V)", "(/ V N)", "(- V)", "(vec N N N)", "(if T V V)",
           "(normalize V)", "(cross V V)", "(lerp V V N)", "(begin S V)"}}},
        {'W', {{"drift", "position.xy"}, {"(vec N N)", "(+ W W)", "(* W N)", "(cond (T W) (T W) (else W))"}}},
        {'T',
         {{"lit", "windy", "#f", "(> heat 0)", "(< position.y mass)"},
          {"(< N N)", "(<= N N N)", "(>= N N)", "(= N N)", "(not T)", "(and T T)", "(or T (begin S T))"}}},
        {'S',
         {{"(set! heat N)", "(set! mass N)", "(set! n N)", "(set! lit T)", "(set! position V)", "(set! velocity V)",
           "(set! spin W)", "(set! v V)", "(set! drift V)", "(set! velocity.y N)", "(set! v.x N)",
           "(set! position.xy W)", "(set! count (- count 1))"},
          {"(when T S S)", "(if T S S)", "(unless T S)", "(begin S S)", "(set! position V)", "(set! mass N)",
           "(when T (set! fuel (+ fuel heat)))",
           "(let ((old position)) (set! position velocity) (set! velocity old) S)"}}},
    };
};

/// Full blocks, and ones with gaps.
void add_motes(Scene& scene, std::uint64_t seed) {
    Random random(seed);
    const auto number = [&] { return random.chance(0.1F) ? 0.0F : random.real(-5, 5); };
    for (int i = 0; i < 110; ++i) {
        Entity& entity = scene.spawn({number(), number(), number()});
        entity.add<Mote>(
            {number(), static_cast<std::int16_t>(random.integer(-3, 3)), random.chance(0.5F), {number(), number()}, 6});
        scene.components().at("Mass").set(entity, Value::Object{{"mass", number()}});
        if (i >= 64 && random.chance(0.1F)) continue;
        scene.components().at("Flow").set(entity,
                                          Value::Object{{"velocity", Value::List{number(), number(), number()}}});
        if (i >= 64 && random.chance(0.1F)) scene.components().at("Still").add(entity);
    }
}

struct MoteScene : ScriptScene {
    MoteScene(std::string_view system, std::uint64_t seed) {
        scene.register_component<Mote>("Mote");
        load(std::string(mote_definitions).append(system));
        add_motes(scene, seed);
    }
};

} // namespace

TEST_CASE("a numeric system gives the same results by block as an entity at a time") {
    int stopped = 0;
    for (std::uint64_t seed = 0; seed < 200; ++seed) {
        const std::string system = SystemWriter(seed).system();
        INFO("seed " << seed << ": " << system);
        MoteScene blocks(system, seed);
        MoteScene singly(system, seed);
        singly.settings().blocks = false;
        REQUIRE(lisp::runs_by_block(blocks.scene, "s"));
        for (MoteScene* s : {&blocks, &singly}) {
            step(s->scene, 1);
            s->run("(set! pull -2) (set! windy #f)");
            step(s->scene, 1);
        }
        REQUIRE(blocks.warned == singly.warned);
        const bool same = to_json(dump(blocks.scene)) == to_json(dump(singly.scene));
        REQUIRE(same);
        stopped += blocks.warned.empty() ? 0 : 1;
    }
    // Some push `fuel` out of its range, and must then stop at the same entity.
    CHECK(stopped > 0);
    CHECK(stopped < 100);
}

TEST_CASE("a system with effects, loops or other data runs an entity at a time") {
    for (const std::string body :
         {"(print heat)", "(set! heat (random))", "(set! pull heat)", "(for (i 0 2) (set! heat i))",
          "(when (< heat 0) (terminate self))", "(set! heat (if lit 1 position))"}) {
        INFO(body);
        MoteScene s("(define-system s physics (Mote) " + body + ")", 1);
        CHECK(!lisp::runs_by_block(s.scene, "s"));
    }
}

TEST_CASE("a block follows a global that changes its kind or its function") {
    MoteScene s("(define (amount) pull) (define-system s physics (Mote) (set! drift (* (vec 1 2) (amount))))", 1);
    const auto drift_after = [&](std::string_view change) {
        s.run(change);
        step(s.scene, 1);
        return s.scene.first<Mote>()->get<Mote>().drift;
    };
    CHECK(drift_after("(set! pull 2)") == glm::vec2(2, 4));
    CHECK(drift_after("(set! pull (vec 3 4))") == glm::vec2(3, 8));
    CHECK(drift_after("(define (amount) (length '(1)))") == glm::vec2(1, 2));
    CHECK(!lisp::runs_by_block(s.scene, "s"));
    CHECK(drift_after("(define (amount) 5)") == glm::vec2(5, 10));
    CHECK(lisp::runs_by_block(s.scene, "s"));
}

} // namespace septet::test
