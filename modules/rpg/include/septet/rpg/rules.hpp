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

/// A fighter's numbers, or what something adds to them. In a file each is from -99,999 to 99,999.
struct Stats {
    int health = 0;
    int mana = 0;
    int attack = 0;
    int defense = 0;
    int magic = 0;
    int resistance = 0; ///< Defense against magic.
    int speed = 0;      ///< Twice the speed gives twice the turns.
    int move = 0;       ///< Movement points a turn, on a grid.
    int climb = 0;      ///< The highest step that it can take, up or down.
    int evasion = 0;    ///< Percent off the accuracy of physical skills against it.
    int critical = 0;   ///< The percent chance that its physical hit does half as much again.

    bool operator==(const Stats&) const = default;
    void visit(IVisitor& v);
};

/// What a skill does to health: harm by `attack`, harm by `magic`, heal by `magic`, or nothing.
enum class SkillKind : std::uint8_t { physical, magical, healing, support };
/// Whom it works on, as its user sees them. `ally` includes the user, and `fallen` is a fallen ally.
enum class Target : std::uint8_t { foe, ally, self, fallen, anyone };

struct Skill {
    std::string title{};
    std::string description{};
    SkillKind kind = SkillKind::physical;
    Target target = Target::foe;
    int power = 100;    ///< Percent of the user's `attack` or `magic`.
    int flat = 0;       ///< Added to that.
    int accuracy = 100; ///< Percent.
    std::string element{};

    int cost = 0; ///< Mana.
    /// Each use takes one of these from the party's inventory. The whole party has the skill while there are any.
    std::string item{};

    int range = 1; ///< In steps across the grid, whatever they cost.
    int min_range = 0;
    int area = 0;      ///< Steps round the aim. In a line-up, any area takes in everyone.
    bool sight = true; ///< Whether the user must see the aim.

    std::string status{};    ///< Given to those that it hits.
    int status_chance = 100; ///< Percent.
    std::vector<std::string> cures{};
    int restores = 0; ///< Mana that the target gains, or loses if negative.
    Value extra{};

    void visit(IVisitor& v);
};

struct Status {
    std::string title{};
    Color color{};
    int turns = 3; ///< It ends after so many of its bearer's turns.
    Stats stats{};
    int health = 0;     ///< Percent of full health gained as each of those turns starts. Negative is poison.
    bool stuns = false; ///< Those turns are lost.
    Value extra{};

    void visit(IVisitor& v);
};

/// Something to wear that these rules alone know. An item of the same name that has a slot takes its place.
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
    std::string place{}; ///< Where the file has it, for an error about its item.

    void visit(IVisitor& v);
};

/// A kind of hero or monster.
struct Character {
    std::string title{};
    Stats stats{.health = 20, .attack = 5, .speed = 10, .move = 3, .climb = 1};
    Stats growth{}; ///< Added for each level after the first.
    std::vector<std::string> skills{};
    std::map<std::string, int, std::less<>> learns{};     ///< Further skills, and from which level.
    std::map<std::string, int, std::less<>> affinities{}; ///< Percent of an element's harm. Negative heals.
    std::vector<std::string> immune{};                    ///< Statuses.
    int experience = 0;                                   ///< For felling it, times its level.
    std::vector<Loot> loot{};                             ///< Each has its own throw of the dice.

    std::string prefab{}; ///< What it is spawned from. With none it is a `Token`.
    std::string sprite{}; ///< The name of its token's picture. Empty is its own name.
    Asset<Texture> portrait{};
    Color color = Color::rgb(0x9a93c4); ///< Of its token, and behind its portrait.
    std::optional<float> height{};      ///< Up to its health bar. By default its token's, or 1.8 metres.
    Value extra{};

    void visit(IVisitor& v);
};

/// An asset. It may be reloaded between frames, so keep the names of its entries, never references to them.
struct Rules {
    std::vector<std::string> elements{};
    std::map<std::string, Skill, std::less<>> skills{};
    std::map<std::string, Status, std::less<>> statuses{};
    std::map<std::string, Equipment, std::less<>> equipment{};
    std::map<std::string, Character, std::less<>> characters{};
    std::vector<std::string> party{};    ///< The characters that `party_of` starts with.
    int spread = 10;                     ///< Harm and healing vary by up to this percent.
    int level_cost = 100;                ///< The experience that leads out of a level, times that level.
    const props::Items* items = nullptr; ///< The game's, in the rules that `rules_of` gives.

    /// Throws `file:line: entry.field: cause`, also for a name that no entry has.
    static Rules load(Assets& assets, const std::string& path);
    void visit(IVisitor& v);
};

/// Those of the scene's `Battle`, with the game's items, for this frame. Throws if it has none.
const Rules& rules_of(const Scene& scene);

} // namespace septet::rpg
