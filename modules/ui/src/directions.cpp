#include "directions.hpp"

#include <septet/engine/scene/scene.hpp>

#include <glm/vector_relational.hpp>

namespace septet::ui {

bool pressed(const Scene& scene, std::string_view action, std::optional<int> player) {
    const Input& input = scene.input();
    return any_player(
        player, [&](int who) { return input.bindings(who).actions.contains(action) && input.pressed(action, who); });
}

bool is_down(const Scene& scene, std::string_view action, std::optional<int> player) {
    const Input& input = scene.input();
    return any_player(
        player, [&](int who) { return input.bindings(who).actions.contains(action) && input.is_down(action, who); });
}

glm::ivec2 repeating_direction(const Scene& scene, Repeat& repeat, std::optional<int> player) {
    constexpr float first_repeat_seconds = 0.4F;
    constexpr float repeat_seconds = 0.09F;
    const auto direction = [&](auto test) {
        const auto along = [&](const char* less, const char* more) {
            return static_cast<int>(test(scene, more, player)) - static_cast<int>(test(scene, less, player));
        };
        return glm::ivec2(along("left", "right"), along("up", "down"));
    };
    if (const glm::ivec2 fresh = direction(pressed); fresh != glm::ivec2(0)) {
        repeat = {fresh};
        return fresh;
    }
    if (repeat.held != glm::ivec2(0)) repeat.held *= glm::ivec2(glm::equal(repeat.held, direction(is_down)));
    repeat.seconds += scene.dt();
    if (repeat.seconds < first_repeat_seconds) return {};
    repeat.seconds -= repeat_seconds;
    return repeat.held;
}

glm::vec2 wheel_of(const Input& input) {
    return input.bindings().axes.contains("wheel") ? input.axis("wheel") : glm::vec2(0);
}

void bind_wheel(Input& input) {
    if (input.bindings().axes.contains("wheel")) return;
    Bindings bindings = input.bindings();
    bindings.axes["wheel"] = {.analog = Analog::wheel};
    input.set_bindings(std::move(bindings));
}

void play_cue(Scene& scene, SoundRequest Theme::* sound) {
    const SoundRequest& request = scene.session<Theme>().*sound;
    if (request.sound) scene.audio().play(request);
}

} // namespace septet::ui
