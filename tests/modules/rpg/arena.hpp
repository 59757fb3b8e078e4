#pragma once

#include <support/test.hpp>

#include <septet/rpg.hpp>

#include <deque>

namespace septet::rpg::test {

/// Rules with round numbers and no spread.
inline const std::string plain_rules = R"({
  "spread": 0,
  "elements": ["fire"],
  "skills": {
    "hit": {},
    "shoot": {"range": 4, "min_range": 2},
    "blast": {"kind": "magical", "element": "fire", "cost": 4, "range": 3, "area": 1},
    "mend": {"kind": "healing", "target": "ally", "power": 200, "cost": 2, "range": 2, "cures": ["poison"]},
    "raise": {"kind": "healing", "target": "fallen", "cost": 5, "range": 2},
    "guard": {"kind": "support", "target": "self", "status": "guarding"},
    "potion": {"kind": "healing", "target": "ally", "power": 0, "flat": 30, "item": "potion"}
  },
  "statuses": {
    "poison": {"turns": 2, "health": -10},
    "asleep": {"turns": 2, "stuns": true},
    "haste": {"turns": 9, "stats": {"speed": 10}},
    "guarding": {"turns": 1, "stats": {"defense": 10}}
  },
  "equipment": {
    "sword": {"stats": {"attack": 4}},
    "bow": {"stats": {"attack": 1}, "skills": ["shoot"]},
    "mail": {"slot": "body", "stats": {"defense": 6}}
  },
  "characters": {
    "hero": {"stats": {"health": 100, "attack": 10}, "growth": {"health": 10, "attack": 1},
             "skills": ["hit", "guard"], "learns": {"shoot": 3}},
    "witch": {"stats": {"health": 40, "mana": 10, "attack": 2, "magic": 10}, "skills": ["hit", "blast", "mend", "raise"]},
    "archer": {"stats": {"health": 30, "attack": 8}, "skills": ["shoot"]},
    "orc": {"stats": {"health": 30, "attack": 8, "defense": 4}, "skills": ["hit"], "experience": 160},
    "imp": {"stats": {"health": 20, "evasion": 25}, "skills": ["hit"], "affinities": {"fire": -50}, "immune": ["poison"]}
  }
})";

/// A scene with those rules and no pauses, which notes each `Effect`.
struct Arena {
    explicit Arena(const std::vector<std::string>& rows = {}, std::uint64_t seed = 1) : scene(services(seed)) {
        scene.add_bundle<RpgBundle>("rules.json");
        scene.singleton<Grid>() = Grid::from_rows(rows);
        scene.singleton<Presentation>().beat = 0;
        scene.singleton<Presentation>().walk_speed = 60;
        scene.on<Effect>([this](const Effect& effect) { effects.push_back(effect); });
    }

    static Services services(std::uint64_t seed) {
        Services made = septet::test::with_files({{"rules.json", plain_rules}});
        made.seed = seed;
        return made;
    }

    Entity& ally(const std::string& character, std::optional<glm::ivec2> cell = {}) {
        return spawn_fighter(scene, {character}, Side::party, cell);
    }
    Entity& foe(const std::string& character, std::optional<glm::ivec2> cell = {}) {
        return spawn_fighter(scene, {character}, Side::enemies, cell);
    }
    Battle& state() { return scene.singleton<Battle>(); }
    const Selection& selection() { return scene.singleton<Selection>(); }

    RoutineHandle start(const Commander& commander = {}) {
        return scene.start([this, commander]() -> Routine { outcome = co_await battle(scene, commander); });
    }
    /// Everyone thinks for themselves.
    void start_thinking() {
        start([](Entity& fighter) -> Task<Order> { co_return think(fighter); });
    }
    /// Orders come from `orders`, and when there are none the battle stands still.
    void start_ordered() {
        start([this](Entity&) -> Task<Order> {
            co_await until([this] { return !orders.empty(); });
            Order given = orders.front();
            orders.pop_front();
            co_return given;
        });
        settle();
    }
    void order(Order given) {
        orders.push_back(std::move(given));
        settle();
    }
    void use(const std::string& skill, const Entity& target) {
        order({Order::Kind::skill, target.get<Fighter>().cell, skill});
    }
    void settle() { septet::test::step(scene, 30); }
    void tap(std::string_view action) {
        scene.input().press(action);
        scene.step();
        scene.input().release(action);
        settle();
    }
    void run_to_end() {
        for (int frame = 0; frame < 20'000 && !outcome; ++frame) scene.step();
    }

    std::vector<Effect> effects;
    std::deque<Order> orders;
    std::optional<Outcome> outcome;
    Scene scene;
};

inline int& health(Entity& fighter) {
    return fighter.get<Fighter>().health;
}

} // namespace septet::rpg::test
