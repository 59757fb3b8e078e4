#pragma once

#include "library/natives.hpp"

// What a script needs of the engine to be a whole game.
namespace septet::lisp {

/// Input, saves and states. It is a bundle so that a game's own names win over these.
class GameCommands final : public SystemBundle {
public:
    void register_components(Scene& scene) override;
};

void add_state_commands(Scene& scene);
/// An object.
const Value& state_arguments(Scene& scene);

/// Gives the path, or throws if it leads out of the assets.
std::string asset_path(std::string path);

Datum read_argument(Call& call);
Datum start_tween(Call& call);

} // namespace septet::lisp
