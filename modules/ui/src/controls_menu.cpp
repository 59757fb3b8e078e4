#include "menu_layout.hpp"
#include "settings.hpp"

#include <septet/engine/input/input.hpp>
#include <septet/engine/routines/waits.hpp>
#include <septet/engine/scene/time_scale.hpp>
#include <septet/ui/languages.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace septet::ui {
namespace {

constexpr float listen_seconds = 5;
/// Time for the new control to show up as its action, which must not reach the menu.
constexpr float settle_seconds = 0.1F;

/// `left_shift` as `Left shift`.
std::string spelled(std::string_view name) {
    std::string text(name);
    std::ranges::replace(text, '_', ' ');
    if (!text.empty() && text[0] >= 'a' && text[0] <= 'z') text[0] = static_cast<char>(text[0] - 'a' + 'A');
    return text;
}

std::string name_of(Key key) {
    const std::string_view name = enum_name(key);
    if (key >= Key::digit0 && key <= Key::digit9) return {name.back()};
    if (key >= Key::keypad0 && key <= Key::keypad9) return fmt::format("Keypad {}", name.back());
    switch (key) {
    case Key::left: return "←";
    case Key::right: return "→";
    case Key::up: return "↑";
    case Key::down: return "↓";
    case Key::iso_backslash: return "<";
    case Key::del: return "Delete";
    default: return spelled(name);
    }
}

std::string name_of(MouseButton button) {
    return fmt::format("Mouse {}", enum_name(button));
}

/// As on an Xbox pad.
std::string name_of(PadButton button) {
    static constexpr std::array names{"A",       "B",       "X",         "Y",         "Back",      "Start",
                                      "LB",      "RB",      "L stick",   "R stick",   "D-pad ←",   "D-pad →",
                                      "D-pad ↑", "D-pad ↓", "LT",        "RT",        "Stick ←",   "Stick →",
                                      "Stick ↑", "Stick ↓", "R stick ←", "R stick →", "R stick ↑", "R stick ↓"};
    static_assert(names.size() == static_cast<std::size_t>(PadButton::right_stick_down) + 1);
    return names.at(static_cast<std::size_t>(button));
}

/// The control that the menu shows for keyboard and mouse, or for the pad.
std::optional<Control> first_control(const ActionBinding& binding, bool on_pad) {
    if (on_pad) return binding.pad.empty() ? std::optional<Control>() : binding.pad.front();
    if (!binding.keys.empty()) return binding.keys.front();
    return binding.mouse.empty() ? std::optional<Control>() : binding.mouse.front();
}

std::vector<Key>& list_for(ActionBinding& binding, Key /*kind*/) {
    return binding.keys;
}
std::vector<MouseButton>& list_for(ActionBinding& binding, MouseButton /*kind*/) {
    return binding.mouse;
}
std::vector<PadButton>& list_for(ActionBinding& binding, PadButton /*kind*/) {
    return binding.pad;
}

bool remove_control(ActionBinding& binding, const Control& control) {
    return std::visit([&](auto one) { return std::erase(list_for(binding, one), one) > 0; }, control);
}

/// Makes it the one that is shown. A mouse button is shown only where there is no key, so it replaces them all.
void put_first(ActionBinding& binding, const Control& control) {
    if (std::holds_alternative<MouseButton>(control)) binding.keys.clear();
    std::visit([&](auto one) { list_for(binding, one).insert(list_for(binding, one).begin(), one); }, control);
}

std::vector<std::string> rebindable_actions(const Scene& scene, int player) {
    const auto& bound = scene.input().bindings(player).actions;
    std::vector<std::string> names = scene.session<OptionsLayout>().actions;
    if (names.empty()) {
        names = {"up", "down", "left", "right", "jump", "attack", "tool", "interact", "pause"};
        for (const auto& [name, binding] : bound) {
            const bool for_menus = name == "confirm" || name == "cancel" || name == "click";
            if (!for_menus && std::ranges::find(names, name) == names.end()) names.push_back(name);
        }
    }
    std::erase_if(names, [&](const std::string& name) { return !bound.contains(name); });
    return names;
}

/// The control takes the place of the action's first one on that device. An action that had it, and would be left with
/// none there, gets the old one in exchange.
void rebind(Scene& scene, int player, const std::string& action, const Control& control) {
    const std::vector<Settings::Controls>& all = scene.session<Settings>().controls;
    Settings::Controls own =
        std::cmp_less(player, all.size()) ? all[static_cast<std::size_t>(player)] : Settings::Controls();
    auto bound = scene.input().bindings(player).actions;
    const bool on_pad = std::holds_alternative<PadButton>(control);

    ActionBinding& binding = bound[action];
    std::optional<Control> old = first_control(binding, on_pad);
    if (old == control) return;
    if (remove_control(binding, control)) old.reset();
    if (old) remove_control(binding, *old);
    put_first(binding, control);
    own[action] = binding;

    for (const std::string& name : rebindable_actions(scene, player)) {
        if (name == action || !remove_control(bound[name], control)) continue;
        if (old && !first_control(bound[name], on_pad)) put_first(bound[name], *old);
        own[name] = bound[name];
    }
    set_controls(scene, player, std::move(own));
}

class Listening {
public:
    explicit Listening(Input& input) : input_(input) { input_.listen(true); }
    Listening(const Listening&) = delete;
    Listening& operator=(const Listening&) = delete;
    ~Listening() { input_.listen(false); }

private:
    Input& input_;
};

Routine ask_and_rebind(Scene& scene, int player, std::string action) {
    Menu prompt{.dim = true};
    const OpenMenu open(scene, prompt);
    const Listening listening(scene.input());
    const std::string question =
        fmt::format("{}\n{{{}}}{}", translate(scene, spelled(action)), scene.session<Theme>().text.to_string(),
                    translate(scene, "Press a key or a button"));
    for (std::uint64_t left = scene.frames_in(listen_seconds); left > 0; --left) {
        const std::uint64_t second = scene.frames_in(1);
        prompt.title = fmt::format("{}\n{{muted}}{}", question, (left + second - 1) / second);
        co_await next_frame();
        const std::optional<Control> control = scene.input().control();
        if (!control) continue;
        scene.input().consume();
        if (*control != Control(Key::escape) || action == "pause") rebind(scene, player, action, *control);
        co_await delay(settle_seconds);
        co_return;
    }
}

} // namespace

std::string controls_of(const Scene& scene, std::string_view action, int player) {
    const auto& bound = scene.input().bindings(player).actions;
    const auto found = bound.find(action);
    if (found == bound.end()) return {};
    const auto shown = [&](bool on_pad) {
        const std::optional<Control> control = first_control(found->second, on_pad);
        const Key* key = control ? std::get_if<Key>(&*control) : nullptr;
        if (key != nullptr && !scene.input().key_name(*key).empty()) return std::string(scene.input().key_name(*key));
        return control ? translate(scene, std::visit([](auto one) { return name_of(one); }, *control)) : std::string();
    };
    const std::string key = shown(false);
    const std::string pad = shown(true);
    return pad.empty() ? key : fmt::format("{}{}({})", key, key.empty() ? "" : " / ", pad);
}

Routine controls_menu(Scene& scene) {
    const Unscaled full_speed(scene);
    const int players = std::clamp(scene.session<OptionsLayout>().players, 1, max_players);
    const int first_action = players > 1 ? 1 : 0;
    int player = 0;
    std::vector<std::string> actions;
    Menu page{.title = "Controls", .margin = {4, 2}, .dim = true};

    std::function<void()> fill = [&] {
        actions = rebindable_actions(scene, player);
        page.items.clear();
        if (players > 1) {
            const auto change = [&](MenuItem& /*item*/, int step) {
                player = (player + step + players) % players;
                fill();
            };
            page.items.push_back({.label = "Player", .value = std::to_string(player + 1), .change = change});
        }
        for (const std::string& action : actions) {
            page.items.push_back({.label = spelled(action), .value = controls_of(scene, action, player)});
        }
        page.items.push_back({"Reset to defaults"});
        page.items.push_back({"Back"});
    };

    while (true) {
        fill();
        const int choice = co_await menu(scene, page);
        const int action = choice - first_action;
        if (choice == cancelled || std::cmp_greater(action, actions.size())) co_return;
        if (std::cmp_equal(action, actions.size())) {
            set_controls(scene, player, {});
        } else {
            Routine asking = ask_and_rebind(scene, player, actions[static_cast<std::size_t>(action)]);
            co_await asking;
        }
    }
}

} // namespace septet::ui
