// Script systems against C++ and Lua, and general code against Lua.

#include <ratios.hpp>

#include <septet/engine/core/core_bundle.hpp>
#include <septet/lisp.hpp>

#ifdef SEPTET_HAS_LUA
#include <lua.hpp>
#endif

#include <chrono>
#include <cmath>

namespace septet::bench {
namespace {

constexpr int script_entities = 100'000;

struct ScriptVelocity {
    glm::vec3 velocity{};

    void visit(IVisitor& v) { v.field("velocity", velocity); }
};

/// Times `update` alone: the rest of a frame would hide the difference.
template <class AddSystem> void time_update(benchmark::State& state, AddSystem add_system) {
    Scene scene;
    scene.add_bundle<CoreBundle>();
    scene.register_component<ScriptVelocity>("Velocity");
    for (int i = 0; i < script_entities; ++i) scene.spawn().add<ScriptVelocity>({{1, 2, 3}});
    std::chrono::steady_clock::time_point start;
    scene.add_system("start", Pass::physics, [&](Scene&) { start = std::chrono::steady_clock::now(); });
    add_system(scene);
    scene.add_system("stop", Pass::physics, [&](Scene&) {
        state.SetIterationTime(std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count());
    });
    for ([[maybe_unused]] auto turn : state) scene.step();

    const double expected = 3 * scene.time();
    bool right = true;
    scene.each<ScriptVelocity>([&](Entity& entity, ScriptVelocity&) {
        right = right && std::abs(entity.position.z - expected) < expected * 0.01;
    });
    if (!right) state.SkipWithError("the entities are in the wrong place");
}

constexpr std::string_view update_system =
    "(define-system update physics (Velocity) (set! position (+ position (* velocity dt))))";

void update_in_cpp(benchmark::State& state) {
    time_update(state, [](Scene& scene) {
        scene.add_system("update", Pass::physics, [](Scene& s) {
            const float dt = s.dt();
            s.each<const ScriptVelocity>([dt](Entity& e, const ScriptVelocity& v) { e.position += v.velocity * dt; });
        });
    });
}

void update_in_lisp(benchmark::State& state) {
    time_update(state, [](Scene& scene) { lisp::evaluate(scene, update_system); });
}

void update_in_lisp_singly(benchmark::State& state) {
    time_update(state, [](Scene& scene) {
        scene.singleton<lisp::ScriptSettings>().blocks = false;
        lisp::evaluate(scene, update_system);
    });
}

BENCHMARK(update_in_cpp)->UseManualTime();
BENCHMARK(update_in_lisp)->UseManualTime();
BENCHMARK(update_in_lisp_singly)->UseManualTime();
const Ratio update_against_cpp("update_in_lisp", "update_in_cpp", 4);

/// Both languages define `work`, which gives `result`.
struct Workload {
    const char* lisp;
    const char* lua;
    double result;
};

constexpr Workload calls_work{
    "(define (fib n) (if (< n 2) n (+ (fib (- n 1)) (fib (- n 2))))) (define (work) (fib 25))",
    R"(local function fib(n) if n < 2 then return n end return fib(n - 1) + fib(n - 2) end
       function work() return fib(25) end)",
    75025};

constexpr Workload loops_work{
    R"((define (work)
         (let ((sum 0) (j 0))
           (for (i 0 500000) (set! sum (+ sum (modulo i 7))))
           (while (< j 500000) (set! sum (+ sum (* j 2))) (set! j (+ j 1)))
           sum)))",
    R"(function work()
         local sum, j = 0, 0
         for i = 0, 499999 do sum = sum + i % 7 end
         while j < 500000 do sum = sum + j * 2; j = j + 1 end
         return sum
       end)",
    250000999994};

constexpr Workload tail_calls_work{
    "(define (work) (let loop ((i 0) (sum 0)) (if (= i 300000) sum (loop (+ i 1) (+ sum i)))))",
    R"(function work()
         local function loop(i, sum) if i == 300000 then return sum end return loop(i + 1, sum + i) end
         return loop(0, 0)
       end)",
    44999850000};

constexpr Workload lists_work{
    R"((define (work)
         (let ((items '()) (sum 0))
           (for (i 0 100000) (push! items i))
           (for (i 0 (length items)) (put! items i (* 2 (get items i))))
           (for (item items) (set! sum (+ sum item)))
           (for (i 0 50000) (set! sum (+ sum (length (list i i i)))))
           sum)))",
    R"(function work()
         local items, sum = {}, 0
         for i = 0, 99999 do items[#items + 1] = i end
         for i = 1, #items do items[i] = 2 * items[i] end
         for i = 1, #items do sum = sum + items[i] end
         for i = 0, 49999 do sum = sum + #{i, i, i} end
         return sum
       end)",
    10000050000};

constexpr Workload closures_work{
    R"((define (counter n) (lambda () (set! n (+ n 1)) n))
       (define (work)
         (let ((sum 0))
           (for (i 0 50000) (let ((next (counter i))) (next) (set! sum (+ sum (next)))))
           sum)))",
    R"(local function counter(n) return function() n = n + 1; return n end end
       function work()
         local sum = 0
         for i = 0, 49999 do local next = counter(i); next(); sum = sum + next() end
         return sum
       end)",
    1250075000};

constexpr Workload maps_work{
    R"((define (work)
         (let ((seen {}) (point {x 0 y 1}))
           (for (i 0 200000) (set! point.x (+ point.x point.y)))
           (for (i 0 20000) (let ((key (text "k" (modulo i 500)))) (put! seen key (+ (get seen key 0) 1))))
           (+ point.x seen.k7))))",
    R"(function work()
         local seen, point = {}, {x = 0, y = 1}
         for i = 0, 199999 do point.x = point.x + point.y end
         for i = 0, 19999 do local key = "k" .. i % 500; seen[key] = (seen[key] or 0) + 1 end
         return point.x + seen.k7
       end)",
    200040};

void in_lisp(benchmark::State& state, const Workload& workload) {
    Scene scene;
    lisp::evaluate(scene, workload.lisp);
    for ([[maybe_unused]] auto turn : state) {
        if (call_command(scene, "work") != workload.result) return state.SkipWithError("wrong result");
    }
}

BENCHMARK_CAPTURE(in_lisp, calls, calls_work);
BENCHMARK_CAPTURE(in_lisp, loops, loops_work);
BENCHMARK_CAPTURE(in_lisp, tail_calls, tail_calls_work);
BENCHMARK_CAPTURE(in_lisp, lists, lists_work);
BENCHMARK_CAPTURE(in_lisp, closures, closures_work);
BENCHMARK_CAPTURE(in_lisp, maps, maps_work);

#ifdef SEPTET_HAS_LUA

void in_lua(benchmark::State& state, const Workload& workload) {
    const std::unique_ptr<lua_State, void (*)(lua_State*)> owner(luaL_newstate(), lua_close);
    lua_State* lua = owner.get();
    if (luaL_dostring(lua, workload.lua) != LUA_OK) return state.SkipWithError(lua_tostring(lua, -1));
    for ([[maybe_unused]] auto turn : state) {
        lua_getglobal(lua, "work");
        if (lua_pcall(lua, 0, 1, 0) != LUA_OK || lua_tonumber(lua, -1) != workload.result) {
            return state.SkipWithError("wrong result");
        }
        lua_pop(lua, 1);
    }
}

/// The entities are Lua's own tables, so no time goes on crossing to C++.
void update_in_lua(benchmark::State& state) {
    in_lua(state, {"", R"(
        local entities, dt, frames = {}, 1 / 60, 0
        for i = 1, 100000 do entities[i] = {position = {x = 0.0, y = 0.0, z = 0.0}, velocity = {x = 1.0, y = 2.0, z = 3.0}} end
        function work()
          local entities, dt = entities, dt
          for i = 1, #entities do
            local entity = entities[i]
            local p, v = entity.position, entity.velocity
            p.x = p.x + v.x * dt; p.y = p.y + v.y * dt; p.z = p.z + v.z * dt
          end
          frames = frames + 1
          return (entities[100000].position.z / (frames * dt) + 0.5) // 1
        end)",
                   3});
}

/// Lua at its best, with an array for each number.
void update_in_lua_arrays(benchmark::State& state) {
    in_lua(state, {"", R"(
        local function filled(x) local t = {} for i = 1, 100000 do t[i] = x end return t end
        local px, py, pz, vx, vy, vz = filled(0.0), filled(0.0), filled(0.0), filled(1.0), filled(2.0), filled(3.0)
        local frames = 0
        function work()
          local px, py, pz, vx, vy, vz, dt = px, py, pz, vx, vy, vz, 1 / 60
          for i = 1, #px do px[i] = px[i] + vx[i] * dt; py[i] = py[i] + vy[i] * dt; pz[i] = pz[i] + vz[i] * dt end
          frames = frames + 1
          return (pz[100000] / (frames * dt) + 0.5) // 1
        end)",
                   3});
}

BENCHMARK(update_in_lua);
BENCHMARK(update_in_lua_arrays);
BENCHMARK_CAPTURE(in_lua, calls, calls_work);
BENCHMARK_CAPTURE(in_lua, loops, loops_work);
BENCHMARK_CAPTURE(in_lua, tail_calls, tail_calls_work);
BENCHMARK_CAPTURE(in_lua, lists, lists_work);
BENCHMARK_CAPTURE(in_lua, closures, closures_work);
BENCHMARK_CAPTURE(in_lua, maps, maps_work);

const std::array against_lua{
    Ratio("update_in_lisp", "update_in_lua", 1.0 / 15),
    Ratio("update_in_lisp", "update_in_lua_arrays", 1.0 / 15),
    Ratio("update_in_lisp_singly", "update_in_lua"),
    Ratio("in_lisp/calls", "in_lua/calls", 3),
    Ratio("in_lisp/loops", "in_lua/loops", 3),
    Ratio("in_lisp/tail_calls", "in_lua/tail_calls", 3),
    Ratio("in_lisp/lists", "in_lua/lists", 3),
    Ratio("in_lisp/closures", "in_lua/closures", 3),
    Ratio("in_lisp/maps", "in_lua/maps", 3),
};

#endif

} // namespace
} // namespace septet::bench
