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

/// Each becomes a prefab of its name, a variant of `enemy`.
struct EnemyKind {
    std::string sprite{}; ///< By default the kind's name.
    float health = 10;
    float speed = 28;    ///< Pixels a second.
    float damage = 8;    ///< To a survivor that it touches.
    float size = 10;     ///< The side of its collider, in pixels.
    float knockback = 1; ///< Scales knockback; 0 stands firm.
    int experience = 1;
    float food = 0.01F; ///< The chance that it leaves `food`, from 0 to 1.
    bool flies = false; ///< Over walls and water.
    bool boss = false;

    void visit(IVisitor& v);
};

/// Brings `count` of a prefab at the time `from`, and again after each `every`. Times are seconds of the run.
struct Wave {
    std::string enemy = "enemy";
    float from = 0;
    std::optional<float> until{}; ///< By default the end.
    std::optional<float> every{}; ///< Without it the wave comes once, and does so even at `Rules::max_enemies`.
    int count = 1;
    float health = 1; ///< Scales the prefab's.

    void visit(IVisitor& v);
};

/// What upgrades can change of a weapon.
struct WeaponStats {
    float damage = 0;
    float rate = 0;      ///< Volleys a second.
    int shots = 0;       ///< In a volley.
    float speed = 0;     ///< Of a shot, in pixels a second.
    float seconds = 0;   ///< That a shot lasts.
    float range = 0;     ///< Pixels within which it finds a target; the radius of an orbit.
    float size = 0;      ///< The radius of a shot or a blast, in pixels.
    float knockback = 0; ///< Pixels a second.
    int pierce = 0;      ///< A shot passes through so many enemies.
    int chain = 0;       ///< From the first enemy that is hit, an arc leaps on to so many more.
    int bounce = 0;      ///< So many times, a shot that a wall or an enemy would stop flies on another way.
    int split = 0;       ///< At its first hit, so many lesser shots fly out of a shot.

    void visit(IVisitor& v);
};

enum class WeaponForm : std::uint8_t {
    aimed,  ///< Shots fly at the nearest enemy.
    ahead,  ///< Shots fly the way that the survivor aims, or else faces.
    orbit,  ///< Shots circle the survivor, through any number of enemies.
    pulse,  ///< One blast round the survivor.
    strike, ///< For each shot, a blast on some enemy in range.
};

struct Weapon {
    WeaponForm form = WeaponForm::aimed;
    std::string sprite{}; ///< Of its shots, drawn flying right, and in menus. By default the weapon's name.
    Color color{};        ///< Of its blasts and arcs.
    float spread = 0.2F;  ///< Radians between the shots of a volley.
    /// In a file these stand beside the other fields.
    WeaponStats stats{
        .damage = 10, .rate = 1, .shots = 1, .speed = 180, .seconds = 1.2F, .range = 160, .size = 4, .knockback = 70};
    bool through_walls = false; ///< Its orbits, blasts and arcs also hit what a wall hides.

    void visit(IVisitor& v);
};

struct Upgrade {
    std::string title{}; ///< By default its name.
    std::string text{};
    std::string sprite{}; ///< By default that of its weapon, or else its own name.
    int times = 1;        ///< How often it can be taken. With 0 always, but it is offered only to fill a gap.
    float weight = 1;     ///< How likely it is to be offered.

    std::string grants{};  ///< A weapon. It is not offered to one who has that.
    std::string weapon{};  ///< The one that it changes, and that it needs to be offered. By default it changes all.
    WeaponStats add{};     ///< Added to the weapon's own.
    WeaponStats percent{}; ///< Summed over all upgrades, and applied after `add`.

    // Added to its Mover, Magnet, Survivor and Health. It is not offered to one who lacks what it would change.
    float speed = 0;
    float magnet = 0;
    float recovery = 0;
    float health = 0; ///< To the maximum too.
    float heal = 0;

    void visit(IVisitor& v);
};

/// Scene component. The bundle fills it from `survivors.json`, and a game may change it at any time.
struct Rules {
    std::optional<float> seconds{}; ///< To survive for. Without it there is no winning.
    int max_enemies = 300;          ///< Waves that repeat wait while there are so many.
    int max_gems = 200;             ///< Past so many, the furthest is merged into each new one.
    int first_level = 5;            ///< The experience that the second level takes.
    int level_step = 6;             ///< How much more each later one takes.
    int choices = 3;                ///< Upgrades offered at a level.
    std::string first_weapon{};
    std::map<std::string, EnemyKind, std::less<>> enemies{};
    std::vector<Wave> waves{};
    std::map<std::string, Weapon, std::less<>> weapons{};
    std::map<std::string, Upgrade, std::less<>> upgrades{};

    /// The built-in rules with the file laid over them: each field that it has replaces theirs whole.
    /// Throws `file:line: cause`.
    static Rules load(Assets& assets, const std::string& path);
    void visit(IVisitor& v);
};

} // namespace septet::survivors
