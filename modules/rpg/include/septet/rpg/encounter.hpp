#pragma once

#include <septet/engine/scene/system.hpp>
#include <septet/rpg/battle.hpp>

namespace septet::rpg {

/// A battle that waits on a map. It starts when the entity touches a `Player`, or when either strikes the other; such
/// blows do no harm. On an entity with a `maps::Area` it comes at random instead, again and again.
struct Encounter {
    /// Characters, each with an optional level: `slime goblin:3`. Of groups divided by `|`, one is drawn.
    std::string foes{};
    std::string flag{};     ///< Set in `Flags` by a victory, except in an area. While it is set, there is no encounter.
    int flee_chance = 50;   ///< Percent. At 0 there is no fleeing.
    std::string music{};    ///< A file, in place of the one in `EncounterSettings`.
    std::string backdrop{}; ///< A picture's name, in place of `Presentation::backdrop`.
    float distance = 240;   ///< In an area: the pixels walked between two battles, give or take a half.

    void visit(IVisitor& v);
};

/// Scene component, of the map's scene.
struct EncounterSettings {
    std::string music{};       ///< A file. By default `music/battle.ogg`, or without that the map's music plays on.
    float fade_seconds = 0.6F; ///< Into the battle, and again out of it.
    float grace = 2;           ///< Seconds after a flight in which the players meet and suffer nothing.
    /// Called with the battle's scene when that has `RpgBundle`, and the map's rules, `Presentation` and `Formula`.
    /// Afterwards, a side that has no fighters yet is spawned in a line.
    std::function<void(Scene& battle, const std::vector<Member>& foes)> set_up{};

    void visit(IVisitor& v);
};

/// The groups that `Encounter::foes` lists. Throws for an empty one, a bad level or an unknown character.
std::vector<std::vector<Member>> foes_of(const Rules& rules, const Encounter& encounter);

/// Fights it in a scene that is pushed over this one, which a `StateStack` must run. A victory sets its flag, and a
/// defeat kills the heroes. It waits for one that is under way. Throws as `foes_of` does, and if there is no party.
Task<Outcome> start_battle(Scene& scene, Encounter encounter);

/// Event, in the map's scene, when a battle from `start_battle` or an `Encounter` is over.
struct EncounterEnded {
    EntityId encounter{}; ///< Null for `start_battle`.
    Outcome outcome = Outcome::won;

    void visit(IVisitor& v);
};

/// Gather: checks each new Encounter and gives it a Hitbox, and removes those whose flag is set. Hears IncomingDamage,
/// and in Interact reads Area, and starts their battles. One that is beaten dies, drops its Drops and stays gone.
class EncounterSystem final : public ISystem {
public:
    void init(Scene& scene) override;
    void gather(Scene& scene) override;
    void interact(Scene& scene) override;
};

} // namespace septet::rpg
