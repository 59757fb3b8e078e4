#pragma once

#include "forms/form.hpp"
#include "gui/gui_input.hpp"
#include "gui/widgets.hpp"

#include <optional>

namespace septet {
class Entity;
class Scene;
} // namespace septet

namespace septet::editor {

/// What the tree drags and an entity link takes: an `EntityId`.
inline constexpr const char* entity_payload = "septet entity";

/// `hero (player)`, or `slime #12`.
std::string entity_label(const Entity& entity);

/// The control for one value of a form. Each gives the new value in the frame in which the user commits it: at
/// once for a drag or a click, but for typing only at Enter or on leaving the field.
class Controls {
public:
    Controls(const GuiInput& input, Status& status) : input_(input), status_(status) {}

    /// Whether `show` takes it, and it is no container that needs rows of its own.
    static bool fits_one_row(const FormNode& node);
    std::optional<Value> show(const FormNode& node, Scene& scene, float width);
    std::optional<Value> text(const std::string& now, float width, const char* hint = "");

    /// The entity whose link was last clicked, once.
    EntityId take_followed_link() { return std::exchange(followed_, {}); }

private:
    std::optional<Value> settle(ImGuiID id, std::optional<Value> edited);
    std::optional<Value> number(const FormNode& node, float width);
    std::optional<Value> numbers(const FormNode& node, float width);
    std::optional<Value> rotation(const FormNode& node, float width);
    std::optional<Value> link(const FormNode& node, Scene& scene, float width);
    std::optional<Value> asset(const FormNode& node, Scene& scene, float width);
    std::optional<Value> json(const FormNode& node, float width);

    const GuiInput& input_;
    Status& status_;
    ImGuiID typing_in_ = 0;
    Value typed_;
    EntityId followed_;
    std::vector<std::string> files_; ///< For the open list of assets.
};

} // namespace septet::editor
