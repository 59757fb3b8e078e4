#pragma once

#include <septet/engine.hpp>
#include <septet/engine/input/recording.hpp>
#include <septet/rpg.hpp>

namespace duel::test {

/// Plays the game from its title with a player's buttons. It takes its orders from `rpg::think`.
class Bot {
public:
    explicit Bot(std::uint64_t seed);

    septet::Scene& scene() const { return *states_.top_scene(); }
    septet::StateStack& states() { return states_; }
    septet::Input& input() const { return *states_.services().input; }
    const septet::rpg::Selection& selection() const { return scene().singleton<septet::rpg::Selection>(); }
    std::optional<septet::rpg::Outcome> outcome() const { return scene().singleton<septet::rpg::Battle>().outcome; }
    const std::vector<std::string>& warnings() const { return warnings_; }
    septet::Recording recording() const;

    void wait(int frames);
    void tap(std::string_view action);
    /// Until the menu of orders is open, or the battle is over. Throws if neither comes.
    void wait_for_turn();
    /// Through the menu and the cursor. Throws if they do not lead there.
    void give(const septet::rpg::Order& order);
    /// To the end of the battle, and on until its last menu is open.
    void fight();

private:
    void tap_until(std::string_view action, septet::FunctionRef<bool()> done);

    std::uint64_t seed_;
    std::vector<std::string> warnings_;
    septet::StateStack states_;
};

} // namespace duel::test
