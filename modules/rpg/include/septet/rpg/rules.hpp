#pragma once

#include <septet/engine/assets/asset.hpp>
#include <septet/engine/assets/texture.hpp>
#include <septet/engine/data/value.hpp>
#include <septet/engine/math/color.hpp>

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace septet {
class Assets;
class IVisitor;
class Scene;
} // namespace septet

namespace septet::props {
class Items;
}

// What a game's rules file holds. An empty `title` is the entry's name, and `extra` is for the game's own use.
namespace septet::rpg {

/// A fighter's stats, or what equipment, a status or a level adds to them. In a file each is from -99,999 to 99,999.
struct Stats {
    int health = 0;
    int mana = 0;
    int attack = 0;
    int defense = 0;
    int magic = 0;
    int resistance = 0; ///< Defense against magic.
    int speed = 0;      ///< Twice the speed gives twice the turns.
    int move = 0;       ///< Movement points a turn, on a grid.
    int climb = 0;      ///< The highest step that the fighter can take, up or down.
    int evasion = 0;    ///< Percent taken off the accuracy of physical skills against the fighter.
    int critical = 0;   ///< The percent chance that a physical hit does 1.5 times the damage.

    bool operator==(const Stats&) const = default;
    void visit(IVisitor& v);
};

/// What a skill does to health: damage by `attack`, damage by `magic`, healing by `magic`, or nothing.
enum class SkillKind : std::uint8_t { physical, magical, healing, support };
/// Whom a skill works on, as its user sees them. `ally` includes the user, and `fallen` is a fallen ally.
enum class Target : std::uint8_t { foe, ally, self, fallen, anyone };

/// An attack, a spell or the use of an item.
struct Skill {
    std::string title{};
    std::string description{};
    SkillKind kind = SkillKind::physical;
    Target target = Target::foe;
    int power = 100;    ///< Percent of the user's `attack` or `magic`.
    int flat = 0;       ///< Added to the result of `power`.
    int accuracy = 100; ///< The percent chance to hit.
    std::string element{};

    int cost = 0; ///< Mana.
    /// Each use takes one of this item from the party's inventory. The whole party has the skill while any is left.
    std::string item{};

    int range = 1; ///< In cells across the grid, whatever their movement cost.
    int min_range = 0;
    int area = 0;      ///< The radius round the aimed cell. In a line-up, any area covers every suitable target.
    bool sight = true; ///< Whether the user needs a line of sight to the aimed cell.

    std::string status{};             ///< A status to give to each target that is hit.
    int status_chance = 100;          ///< Percent.
    std::vector<std::string> cures{}; ///< Statuses to take away.
    int restores = 0;                 ///< Mana that the target gains, or loses if negative.
    Value extra{};

    void visit(IVisitor& v);
};

/// A status effect, such as poison or a buff.
struct Status {
    std::string title{};
    Color color{};
    int turns = 3;      ///< The status ends after so many of its bearer's turns.
    Stats stats{};      ///< Added to the bearer's stats meanwhile.
    int health = 0;     ///< Percent of full health gained as each turn starts. Negative is poison.
    bool stuns = false; ///< The bearer loses its turns.
    Value extra{};

    void visit(IVisitor& v);
};

/// A piece of equipment that is defined in the rules file. An item of the same name that has a slot takes its place.
struct Equipment {
    std::string title{};
    std::string slot = "weapon"; ///< Any name. A member wears one thing in each.
    Stats stats{};
    std::vector<std::string> skills{};
    Value extra{};

    void visit(IVisitor& v);
};

/// What a fallen enemy may leave to the victors.
struct Loot {
    std::string item{};
    int count = 1;
    float chance = 1;    ///< From 0 to 1.
    std::string place{}; ///< The file and line of this entry, for an error about its item.

    void visit(IVisitor& v);
};

/// A kind of hero or monster.
struct Character {
    std::string title{};
    Stats stats{.health = 20, .attack = 5, .speed = 10, .move = 3, .climb = 1};
    Stats growth{}; ///< Added for each level after the first.
    std::vector<std::string> skills{};
    std::map<std::string, int, std::less<>> learns{};     ///< Further skills, each with its level.
    std::map<std::string, int, std::less<>> affinities{}; ///< Percent of each element's damage. Negative heals.
    std::vector<std::string> immune{};                    ///< Statuses that it cannot be given.
    int experience = 0;                                   ///< The reward for defeating it, times its level.
    std::vector<Loot> loot{};                             ///< Each entry is rolled separately.

    std::string prefab{}; ///< The prefab to spawn it from. With none it is a `Token`.
    std::string sprite{}; ///< The name of its token's picture. Empty is its own name.
    Asset<Texture> portrait{};
    Color color = Color::rgb(0x9a93c4); ///< The colour of its pawn, and behind its portrait.
    std::optional<float> height{};      ///< How far up its health bar is. By default its token's height, or 1.8 metres.
    Value extra{};

    void visit(IVisitor& v);
};

/// The contents of a rules file, as an asset. It may be reloaded between frames, so keep the names of its entries,
/// never references to them.
struct Rules {
    std::vector<std::string> elements{};
    std::map<std::string, Skill, std::less<>> skills{};
    std::map<std::string, Status, std::less<>> statuses{};
    std::map<std::string, Equipment, std::less<>> equipment{};
    std::map<std::string, Character, std::less<>> characters{};
    std::vector<std::string> party{};    ///< The characters that `party_of` starts with.
    int spread = 10;                     ///< Damage and healing vary by up to this percent.
    int level_cost = 100;                ///< Leaving level n takes n times this much experience.
    const props::Items* items = nullptr; ///< The game's items. Set only in the rules that `rules_of` returns.

    /// Throws `file:line: entry.field: cause`, also for a name that no entry has.
    static Rules load(Assets& assets, const std::string& path);
    void visit(IVisitor& v);
};

/// The rules of the scene's `Battle`, with the game's items. The reference is valid for this frame. Throws if the scene
/// has no rules.
const Rules& rules_of(const Scene& scene);

} // namespace septet::rpg
