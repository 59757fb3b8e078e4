#pragma once

#include <septet/engine.hpp>
#include <septet/engine/input/recording.hpp>

#include <set>

namespace lantern::test {

/// Plays the game from its title screen. It may look at anything, but acts only by pressing what a player could, so
/// that what it records can be replayed. Each deed steps the game until it is done, or throws `Defeat`.
class Bot {
public:
    /// The hero has died, or a deed has taken too long.
    struct Defeat : std::runtime_error {
        using std::runtime_error::runtime_error;
    };

    int answer = 0; ///< Which of two answers it gives when it is asked.

    explicit Bot(std::uint64_t seed, const std::map<std::string, std::string>& saves = {});

    septet::Scene& scene() const { return *states_.top_scene(); }
    septet::StateStack& states() { return states_; }
    bool playing() const { return scene().first<septet::Player>() != nullptr; }
    septet::Entity& hero() const;
    bool flag(std::string_view name) const { return scene().session<septet::Flags>().is_set(name); }
    int owned(std::string_view item) const;
    /// The files that are in the save folder now.
    std::map<std::string, std::string> saves() const;
    septet::Recording recording() const;
    const std::vector<std::string>& warnings() const { return warnings_; }

    /// Steps with these actions held, and no others.
    void hold(const std::set<std::string>& actions, int frames = 1);
    void tap(const std::string& action);
    /// Repeats `act`, which must step, until `done`. Any dialogue is read first.
    void persist(std::string_view deed, septet::FunctionRef<bool()> done, septet::FunctionRef<void()> act);
    void wait_for(std::string_view deed, septet::FunctionRef<bool()> done);

    /// Finds its way to a cell of the map, and strikes at what comes near.
    void walk_to(glm::ivec2 cell);
    /// Walks that way until the map has changed.
    void leave(glm::ivec2 way);
    /// From a cell, uses what is beside it.
    void use(glm::ivec2 from, glm::ivec2 way);
    /// Pushes the named block one way until it rests on that cell.
    void push(std::string_view name, glm::ivec2 way, glm::ivec2 to);
    void hookshot(glm::ivec2 from, glm::ivec2 way);
    /// Crosses water in a straight line with the ice rod.
    void freeze_across(glm::ivec2 from, glm::ivec2 to);
    /// Fights until the flag is set.
    void fight_for(std::string_view wanted);
    /// Picks up all that lies in the room.
    void gather();

private:
    glm::vec2 feet() const { return hero().position; }
    bool at(glm::vec2 point) const;
    void lean(glm::ivec2 way);
    void face(glm::ivec2 way);
    void steer(glm::vec2 point);
    /// Makes a few steps on the way there; none, and false, if there is no way.
    bool approach(glm::vec2 point);
    void take_stand(glm::ivec2 cell, glm::ivec2 way);
    float distance_to(const septet::Entity& entity) const { return glm::distance(feet(), glm::vec2(entity.position)); }
    bool in_room(const septet::Entity& entity) const;
    bool dodge();
    septet::Entity* nearest_foe() const;
    bool strike();
    void select(std::string_view tool);

    septet::Recording start_;
    std::vector<std::string> warnings_;
    septet::StateStack states_;
    std::set<std::string> held_;
    glm::vec2 sidestep_{};
};

/// From the title to the shrine beyond the chasm, which saves.
void play_first_half(Bot& bot);
/// From there to the end.
void play_second_half(Bot& bot);

} // namespace lantern::test
