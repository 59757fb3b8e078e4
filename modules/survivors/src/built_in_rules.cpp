#include "parts.hpp"

#include <septet/engine/data/json.hpp>

namespace septet::survivors {

Rules built_in_rules() {
    /// Prefab flier: A `survivors/enemy` of the built-in rules, quick and weak, which flies over walls.
    /// Prefab brute: A `survivors/enemy` of the built-in rules, slow and tough. Each kind of enemy in your own rules
    /// becomes such a prefab too.
    constexpr std::string_view text = R"({
  "seconds": 180,
  "first_weapon": "shot",
  "enemies": {
    "enemy": {},
    "flier": {"health": 6, "speed": 44, "damage": 5, "flies": true},
    "brute": {"health": 70, "speed": 22, "damage": 16, "knockback": 0.4, "experience": 5, "food": 0.1}
  },
  "waves": [
    {"enemy": "enemy", "until": 45, "every": 1.8, "count": 2},
    {"enemy": "enemy", "from": 45, "until": 110, "every": 1, "count": 3, "health": 1.5},
    {"enemy": "enemy", "from": 110, "every": 0.5, "count": 3, "health": 2.5},
    {"enemy": "flier", "from": 30, "every": 12, "count": 10},
    {"enemy": "brute", "from": 70, "every": 5},
    {"enemy": "brute", "from": 140, "every": 2, "count": 2, "health": 1.5}
  ],
  "weapons": {
    "shot": {"color": "#ffcf5c", "rate": 1.5},
    "blade": {"form": "orbit", "color": "#b4b8cc", "damage": 8, "rate": 0.25, "shots": 2, "seconds": 3.2, "range": 34,
              "speed": 140, "size": 6},
    "ring": {"form": "pulse", "color": "#4f9be8", "damage": 7, "rate": 0.6, "size": 42, "knockback": 130}
  },
  "upgrades": {
    "blade": {"title": "Blades", "text": "They circle you", "grants": "blade", "weight": 2},
    "ring": {"title": "Shock ring", "text": "Throws back all that is near", "grants": "ring", "weight": 2},
    "extra_shot": {"title": "Extra shot", "text": "One more in each volley", "times": 3, "add": {"shots": 1}},
    "pierce": {"title": "Pierce", "text": "Shots pass through one more enemy", "times": 3, "add": {"pierce": 1}},
    "chain": {"title": "Chain", "text": "Hits leap to one more enemy", "times": 3, "add": {"chain": 1}},
    "bounce": {"title": "Bounce", "text": "Shots glance off walls and enemies", "times": 3, "add": {"bounce": 1}},
    "split": {"title": "Split", "text": "Shots burst into two more", "times": 2, "add": {"split": 2}},
    "might": {"title": "Might", "text": "A quarter more damage", "times": 4, "percent": {"damage": 25}},
    "haste": {"title": "Haste", "text": "Weapons fire a fifth faster", "times": 4, "percent": {"rate": 20}},
    "magnet": {"title": "Magnet", "text": "Gems come from further off", "times": 2, "magnet": 22},
    "food": {"title": "Rest", "text": "Heals 40", "times": 0, "heal": 40}
  }
})";
    constexpr std::string_view name = "the built-in rules";
    return from_value<Rules>(parse_json(text, name), {.file = name});
}

} // namespace septet::survivors
