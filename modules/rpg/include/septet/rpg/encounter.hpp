#pragma once

#include <septet/engine/scene/system.hpp>
#include <septet/rpg/battle.hpp>

namespace septet::rpg {

/// Starts a battle from a map when the entity touches a `Player`, or when either of the two hits the other. Those hits
/// do no damage. On an entity with a `maps::Area` it gives random battles instead, while a player walks in the area.
struct Encounter {
    /// The characters to fight, each with an optional level: `slime goblin:3`. Separate groups with `|`, and one group
    /// is picked at random. Use commas if a name has spaces.
    std::string foes{};
    std::string flag{};     ///< While this flag is set, there is no encounter. A victory sets it, except in an area.
    int flee_chance = 50;   ///< The percent chance that fleeing works. At 0 the party cannot flee.
    std::string music{};    ///< A music file, in place of `EncounterSettings::music`.
    std::string backdrop{}; ///< A picture's name, in place of `Presentation::backdrop`.
    float distance = 240;   ///< In an area: the mean pixels walked between two battles. It varies by up to a half.

    void visit(IVisitor& v);
};

/// Scene component: the settings for all battles that start from this scene's map.
struct EncounterSettings {
    /// The battle's music file. By default `music/battle.ogg`; without that file the map's music plays on.
    std::string music{};
    float fade_seconds = 0.6F; ///< The length of the fade into the battle, and of the fade out of it.
    float grace = 2;           ///< Seconds after fleeing in which the players are invulnerable and no encounter starts.
    /// Adds anything else to the battle's scene, which already has `RpgBundle`, and the map's rules, `Presentation` and
    /// `Formula`. Afterwards, a side that has no fighters yet is spawned in a line.
    std::function<void(Scene& battle, const std::vector<Member>& foes)> set_up{};

    void visit(IVisitor& v);
};

/// The groups that `Encounter::foes` lists. Throws for an empty group, a bad level or an unknown character.
std::vector<std::vector<Member>> foes_of(const Rules& rules, const Encounter& encounter);

/// Runs the encounter's battle in a new scene, pushed over this scene, which a `StateStack` must run. A victory sets
/// the encounter's flag, and a defeat kills the heroes. If another battle is under way, this battle waits for it.
/// Throws as `foes_of` does, and if there is no party.
Task<Outcome> start_battle(Scene& scene, Encounter encounter);

/// Event: a battle from an `Encounter` or from `start_battle` is over. It is emitted in the map's scene.
struct EncounterEnded {
    EntityId encounter{}; ///< The entity with the `Encounter`. Null for `start_battle`.
    Outcome outcome = Outcome::won;

    void visit(IVisitor& v);
};

/// Starts the battles of encounters, on IncomingDamage or, in Interact, when a player walks in an Area. A beaten
/// encounter dies, leaves its Drops and stays gone. Gather: checks each new Encounter and gives it a Hitbox, and
/// removes each encounter whose flag is set.
class EncounterSystem final : public ISystem {
public:
    void init(Scene& scene) override;
    void gather(Scene& scene) override;
    void interact(Scene& scene) override;
};

} // namespace septet::rpg
