// The interfaces of a scene: which are open, and which of them gets the input.

#include <septet/ui/gui.hpp>

#include "directions.hpp"
#include "gui/cursor.hpp"
#include "gui/tree.hpp"
#include "menu_layout.hpp"

#include <septet/engine/base/error.hpp>
#include <septet/engine/scene/scene.hpp>
#include <septet/ui/ui_bundle.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <bitset>
#include <ranges>

namespace septet::ui {
namespace {

struct OpenGui {
    std::string name;
    GuiOptions options;
    detail::Tree tree;
    Repeat repeat;
    bool built = false; ///< False while it is being built, and if that threw.
    std::uint64_t frame = 0;
    /// The scene's time before and after the step that last showed it.
    double time_before = 0;
    double time_after = 0;

    bool is_current(const Scene& scene) const { return built && frame + 1 >= scene.frame(); }
    /// It stays through a hit stop, in which the system that shows it does not run.
    bool is_shown(const Scene& scene) const {
        return is_current(scene) || (built && time_after > time_before && scene.time() == time_after);
    }
};

/// Scene component.
struct OpenGuis {
    std::vector<std::shared_ptr<OpenGui>> all; ///< From the bottom up.
    std::optional<glm::vec2> pointer;
    bool by_pointer = false;
};

std::vector<Clickable> clickables_of(const Scene& scene) {
    std::vector<Clickable> all = menu_clickables(scene);
    bool covered = menu_open(scene);
    for (const auto& gui : std::views::reverse(scene.singleton<OpenGuis>().all)) {
        if (!gui->is_current(scene)) continue;
        const std::size_t first = all.size();
        list_clickables(gui->tree, all);
        for (Clickable& each : std::span(all).subspan(first))
            if (covered || !gui->options.pointer) each.point.reset();
        covered = covered || gui->options.modal || gui->tree.active_layer().is.modal;
    }
    return all;
}

/// Hands one step's input to the interfaces from the top down, and keeps from the game what they take.
class InputRouter {
public:
    InputRouter(Scene& scene, OpenGuis& open) : scene_(scene), input_(scene.input()), open_(open) {
        const glm::vec2 position = input_.pointer();
        pointer_ = {position, std::exchange(open.pointer, position).value_or(position) != position,
                    pressed(scene, "click", 0), is_down(scene, "click", 0), wheel_of(input_)};
        if (pointer_.moved || pointer_.pressed) open.by_pointer = true;
        if (menu_open(scene)) block_all();
    }

    void route(OpenGui& gui) {
        detail::Tree& tree = gui.tree;
        const detail::NodeId focus = tree.active_layer().focus;
        tree.attention.may_type = !blocked_;
        if (const int step = std::exchange(tree.attention.tabbed, 0); step != 0) {
            const detail::Node* next = focus_next(tree, step);
            if (next != nullptr && next->is.kind.role == detail::Role::field) tree.response.activated = next->id;
            tree.attention.by_pointer = open_.by_pointer = false;
        }
        route_pointer(gui);
        route_keys(gui);
        if (gui.options.modal || tree.active_layer().is.modal) block_all();

        const detail::Response& response = tree.response;
        if (response.activated != 0 || response.dropped_on != 0) {
            play_cue(scene_, &Theme::confirm_sound);
        } else if (response.cancelled != 0) {
            play_cue(scene_, &Theme::cancel_sound);
        } else if (response.nudged != 0 || tree.active_layer().focus != focus) {
            play_cue(scene_, &Theme::move_sound);
        }
    }

    CursorShape cursor() const { return cursor_; }

private:
    void block_all() {
        blocked_ = pointer_taken_ = true;
        keys_taken_.set();
    }

    void route_pointer(OpenGui& gui) {
        detail::Tree& tree = gui.tree;
        if (pointer_taken_ || !gui.options.pointer || gui.options.player.value_or(0) != 0) {
            if (pointer_.pressed && !blocked_) tree.attention.editing.field = 0;
            return lose_pointer(tree);
        }
        pointer_taken_ = follow_pointer(tree, pointer_);
        if (!pointer_taken_) return;
        if (pointer_.pressed) input_.consume("click");
        if (pointer_.wheel != glm::vec2(0)) input_.consume_axis("wheel");
        const detail::Node* hovered = tree.find(tree.attention.hovered);
        if (tree.attention.carried != 0) {
            cursor_ = CursorShape::move;
        } else if (hovered != nullptr) {
            cursor_ = hovered->is.kind.role == detail::Role::field ? CursorShape::text : CursorShape::hand;
        }
    }

    void route_keys(OpenGui& gui) {
        detail::Tree& tree = gui.tree;
        const std::optional<int> player = gui.options.player;
        const detail::Node& layer = tree.active_layer();
        const bool steers = layer.focus != 0;
        const bool cancels =
            tree.asks_for_cancel || layer.is.modal || tree.attention.carried != 0 || tree.attention.editing.field != 0;
        const auto is_taken = [this](int who) { return keys_taken_.test(static_cast<std::size_t>(who)); };
        tree.attention.has_keys = gui.options.keys && !any_player(player, is_taken);
        if (!tree.attention.has_keys || !(steers || cancels)) {
            gui.repeat = {};
            return;
        }
        // A game may have bound the mouse button to `confirm` too.
        const detail::KeyInput keys{steers ? repeating_direction(scene_, gui.repeat, player) : glm::ivec2(0),
                                    steers && pressed(scene_, "confirm", player) && !pointer_.pressed,
                                    cancels && pressed(scene_, "cancel", player)};
        follow_keys(tree, keys);
        if (keys.direction != glm::ivec2(0) || keys.confirm) open_.by_pointer = false;
        for (int who = player.value_or(0); who <= player.value_or(max_players - 1); ++who) {
            keys_taken_.set(static_cast<std::size_t>(who));
            if (keys.cancel && pressed(scene_, "cancel", who)) input_.consume("cancel", who);
            if (!steers) continue;
            if (input_.bindings(who).axes.contains("move")) input_.consume_axis("move", who);
            if (keys.direction == glm::ivec2(0) && !keys.confirm) continue;
            for (const char* action : {"left", "right", "up", "down", "confirm"})
                if (pressed(scene_, action, who)) input_.consume(action, who);
        }
    }

    Scene& scene_;
    Input& input_;
    OpenGuis& open_;
    detail::PointerInput pointer_;
    bool pointer_taken_ = false;
    std::bitset<max_players> keys_taken_;
    bool blocked_ = false;
    CursorShape cursor_ = CursorShape::arrow;
};

std::shared_ptr<OpenGui> open_gui(Scene& scene, std::string_view name, int layer) {
    auto& open = scene.singleton<OpenGuis>();
    const auto found = std::ranges::find_if(open.all, [&](const auto& gui) { return gui->name == name; });
    if (found != open.all.end() && (*found)->built && (*found)->options.layer == layer) return *found;
    if (found != open.all.end()) open.all.erase(found);

    scene.add_bundle<UiBundle>();
    const auto made = std::make_shared<OpenGui>();
    made->name = name;
    made->tree.attention.by_pointer = open.by_pointer;
    open.all.insert(std::ranges::find_if(open.all, [&](const auto& gui) { return gui->options.layer > layer; }), made);
    return made;
}

} // namespace

bool show(Scene& scene, std::string_view name, FunctionRef<void(Gui&)> build) {
    return show(scene, name, {}, build);
}

bool show(Scene& scene, std::string_view name, const GuiOptions& options, FunctionRef<void(Gui&)> build) {
    if (options.player && (*options.player < 0 || *options.player >= max_players))
        throw Error(fmt::format("ui::show \"{}\": there is no player {}", name, *options.player));
    const std::shared_ptr<OpenGui> open = open_gui(scene, name, options.layer);
    if (!open->built) open->tree.attention.has_keys = options.keys;
    open->options = options;
    open->built = false;
    open->frame = scene.frame();
    open->time_before = open->time_after = scene.time();
    Gui gui(scene, open->tree);
    open->tree.begin(scene);
    build(gui);
    open->tree.end();
    open->built = !gui.closed_;
    return open->built;
}

void GuiSystem::init(Scene& scene) {
    scene.singleton<Clickables>().list = clickables_of;
}

void GuiSystem::shutdown(Scene& scene) {
    show_cursor(scene, CursorShape::arrow);
}

void GuiSystem::gather(Scene& scene) {
    auto& open = scene.singleton<OpenGuis>();
    for (const auto& gui : open.all)
        if (gui->frame + 1 == scene.frame()) gui->time_after = scene.time();
    std::erase_if(open.all, [&](const auto& gui) { return !gui->is_shown(scene); });
    InputRouter router(scene, open);
    for (const auto& gui : std::views::reverse(open.all))
        if (gui->is_current(scene)) router.route(*gui);
    show_cursor(scene, router.cursor());
}

void GuiSystem::render(const Scene& scene, RenderContext& context) {
    float depth = 0;
    for (const auto& gui : scene.singleton<OpenGuis>().all) {
        if (gui->is_shown(scene) && context.shows({.layer = gui->options.layer, .space = Space::screen}))
            depth = draw_nodes(gui->tree, context, gui->options.layer, depth);
    }
}

} // namespace septet::ui
