#pragma once

#include <septet/engine/math/color.hpp>

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace septet {
class Assets;
class IVisitor;
} // namespace septet

// The whole design of a game as data: its enemies, waves, weapons and upgrades.
namespace septet::survivors {

/// A kind of enemy. The preset makes each kind a prefab of the same name, as a variant of `enemy`.
struct EnemyKind {
    std::string sprite{}; ///< The name of its picture. By default the kind's name.
    float health = 10;
    float speed = 28;    ///< Pixels a second.
    float damage = 8;    ///< The damage to a survivor that it touches.
    float size = 10;     ///< The side of its collider, in pixels.
    float knockback = 1; ///< Scales knockback; 0 stands firm.
    int experience = 1;  ///< The worth of the gem that it leaves.
    float food = 0.01F;  ///< The chance that it leaves `food`, from 0 to 1.
    bool flies = false;  ///< It passes over walls and water.
    bool boss = false;   ///< The HUD shows its health bar.

    void visit(IVisitor& v);
};

/// A wave of enemies: it spawns `count` of a prefab at the time `from`, and again at intervals of `every`. Times are
/// seconds since the run began.
struct Wave {
    std::string enemy = "enemy";  ///< A kind of enemy, or any prefab.
    float from = 0;               ///< When the wave first comes.
    std::optional<float> until{}; ///< When the wave stops repeating. By default it never stops.
    /// Seconds between repeats. With none, the wave comes once, and does so even at `Rules::max_enemies`.
    std::optional<float> every{};
    int count = 1;    ///< How many enemies come each time.
    float health = 1; ///< Multiplies the enemies' health.

    void visit(IVisitor& v);
};

/// The numbers of a weapon that upgrades can change.
struct WeaponStats {
    float damage = 0;
    float rate = 0;      ///< Volleys a second.
    int shots = 0;       ///< Shots in a volley.
    float speed = 0;     ///< A shot's speed, in pixels a second.
    float seconds = 0;   ///< How long a shot lasts.
    float range = 0;     ///< How far away a target may be, or the radius of an orbit, in pixels.
    float size = 0;      ///< The radius of a shot or a blast, in pixels.
    float knockback = 0; ///< Pixels a second.
    int pierce = 0;      ///< How many enemies a shot passes through.
    int chain = 0;       ///< To how many more enemies an arc leaps from the first enemy that is hit.
    int bounce = 0;      ///< How often a shot bounces off a wall or an enemy that would stop it.
    int split = 0;       ///< How many weaker shots fly out of a shot at its first hit.

    void visit(IVisitor& v);
};

enum class WeaponForm : std::uint8_t {
    aimed,  ///< Shots fly at the nearest enemy.
    ahead,  ///< Shots fly the way that the survivor aims, or else faces.
    orbit,  ///< Shots circle the survivor, through any number of enemies.
    pulse,  ///< One blast round the survivor.
    strike, ///< For each shot, a blast on some enemy in range.
};

/// A weapon that fires by itself.
struct Weapon {
    WeaponForm form = WeaponForm::aimed;
    std::string sprite{}; ///< The picture of its shots, flying right, and its icon. By default the weapon's name.
    Color color{};        ///< The colour of its blasts and arcs.
    float spread = 0.2F;  ///< Radians between the shots of a volley.
    /// In a file, the stats are written beside the other fields.
    WeaponStats stats{
        .damage = 10, .rate = 1, .shots = 1, .speed = 180, .seconds = 1.2F, .range = 160, .size = 4, .knockback = 70};
    bool through_walls = false; ///< Its orbits, blasts and arcs also hit enemies behind walls.

    void visit(IVisitor& v);
};

/// What a player can choose on levelling up.
struct Upgrade {
    std::string title{}; ///< The heading of its card. By default the upgrade's name.
    std::string text{};
    std::string sprite{}; ///< Its icon. By default its weapon's icon, or else the picture of its own name.
    /// How often it can be taken. With 0 there is no limit, but it is offered only when too few others are left.
    int times = 1;
    float weight = 1; ///< How likely it is to be offered.

    std::string grants{};  ///< A weapon to give. The upgrade is not offered to an entity that has this weapon.
    std::string weapon{};  ///< The weapon that it changes, which the entity must have. By default it changes all.
    WeaponStats add{};     ///< Added to the weapon's own stats.
    WeaponStats percent{}; ///< Summed over all upgrades, and applied after `add`.

    // These are added to the entity's Mover, Magnet, Survivor and Health. An upgrade with `speed`, `magnet` or
    // `recovery` is not offered to an entity that lacks the component.
    float speed = 0;
    float magnet = 0;
    float recovery = 0;
    float health = 0; ///< Raises both the maximum and the current health.
    float heal = 0;

    void visit(IVisitor& v);
};

/// Scene component: the design of a survivors game, with its enemies, waves, weapons and upgrades. The bundle fills it
/// from `survivors.json` and the built-in rules, and a game may change it at any time.
struct Rules {
    /// How long to survive for. With none, the run cannot be won. The built-in rules have 180.
    std::optional<float> seconds{};
    int max_enemies = 300;      ///< Repeating waves spawn nothing while there are so many hunters.
    int max_gems = 200;         ///< With so many gems on the field, each new gem absorbs the furthest.
    int first_level = 5;        ///< The experience that it takes to reach level 2.
    int level_step = 6;         ///< How much more experience each later level takes than the last.
    int choices = 3;            ///< How many upgrades are offered at each level.
    std::string first_weapon{}; ///< The weapon that a `player` starts with. The built-in rules have `shot`.
    std::map<std::string, EnemyKind, std::less<>> enemies{}; ///< The kinds of enemy. Each becomes a prefab.
    std::vector<Wave> waves{};                               ///< When enemies spawn.
    std::map<std::string, Weapon, std::less<>> weapons{};    ///< The weapons that an `Arsenal` can carry.
    std::map<std::string, Upgrade, std::less<>> upgrades{};  ///< The upgrades that a level can offer.

    /// Reads a file over the built-in rules: each field that the file has replaces the built-in field as a whole.
    /// Throws `file:line: cause`.
    static Rules load(Assets& assets, const std::string& path);
    void visit(IVisitor& v);
};

} // namespace septet::survivors
