#pragma once

#include <septet/engine/input/input.hpp>
#include <septet/ui/menu.hpp>

namespace septet::ui {

/// Whether the test holds for that player, or by default for any.
template <class Test> bool any_player(std::optional<int> player, Test test) {
    if (player) return test(*player);
    for (int each = 0; each < max_players; ++each) {
        if (test(each)) return true;
    }
    return false;
}

/// Whether that player holds the action, consumed or not. False for one who lacks it.
bool is_down(const Scene& scene, std::string_view action, std::optional<int> player);
/// A direction in the step in which it is pressed, and again and again once it has been held for a while.
glm::ivec2 repeating_direction(const Scene& scene, Repeat& repeat, std::optional<int> player);
/// The notches that the mouse wheel has turned in this step.
glm::vec2 wheel_of(const Input& input);
void bind_wheel(Input& input);
void play_cue(Scene& scene, SoundRequest Theme::* sound);

} // namespace septet::ui
