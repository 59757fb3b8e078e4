#include "forms/controls.hpp"

#include <septet/engine/assets/assets.hpp>
#include <septet/engine/data/json.hpp>
#include <septet/engine/scene/scene.hpp>

#include <fmt/format.h>
#include <glm/gtc/quaternion.hpp>
#include <imgui_stdlib.h>

#include <algorithm>
#include <cmath>
#include <cstring>

namespace septet::editor {
namespace {

bool is_number_node(const FormNode& node) {
    return !node.optional && (node.kind == FormNode::Kind::real || node.kind == FormNode::Kind::integer);
}

/// A pixel of dragging changes the third digit, so that dragged values stay round.
float drag_speed(const FormNode& node) {
    const double range = node.max - node.min;
    const double size = range > 0 && range < 1 ? range : std::max(std::abs(node.value.as_real()), 1.0);
    const double speed = std::isfinite(size) ? std::pow(10.0, std::floor(std::log10(size)) - 2) : 1;
    return static_cast<float>(std::clamp(speed, node.kind == FormNode::Kind::integer ? 0.1 : 1e-9, 1e30));
}

template <class Integer> std::optional<Value> drag_integer(const FormNode& node, ImGuiDataType type, Integer number) {
    if (!ImGui::DragScalar("##value", type, &number, drag_speed(node))) return std::nullopt;
    if (static_cast<double>(number) < node.min) return static_cast<Integer>(std::ceil(node.min));
    if (static_cast<double>(number) > node.max) return static_cast<Integer>(std::floor(node.max));
    return number;
}

std::optional<Value> choose_enumerator(const FormNode& node, float width) {
    std::optional<Value> chosen;
    const std::string now = node.value.is_string() ? node.value.as_string() : to_json(node.value, JsonStyle::one_line);
    ImGui::SetNextItemWidth(width);
    if (!ImGui::BeginCombo("##value", now.c_str())) return chosen;
    for (const std::string_view name : node.choices) {
        if (!name.empty() && show_choice(name, name == now)) chosen = name;
    }
    ImGui::EndCombo();
    return chosen;
}

std::optional<Value> edit_color(const FormNode& node, float width) {
    glm::vec4 channels = Color::parse(node.value.as_string())->to_floats();
    ImGui::SetNextItemWidth(width);
    constexpr ImGuiColorEditFlags flags = ImGuiColorEditFlags_DisplayHex | ImGuiColorEditFlags_AlphaBar |
                                          ImGuiColorEditFlags_AlphaPreviewHalf | ImGuiColorEditFlags_NoOptions;
    if (!ImGui::ColorEdit4("##value", &channels.x, flags)) return std::nullopt;
    return Color::from_floats(channels).to_string();
}

/// `visit` shows a quaternion as any four numbers, so it is known by its name and length.
std::optional<glm::quat> as_rotation(const FormNode& node) {
    if (node.children.size() != 4 || (node.name != "rotation" && node.name != "orientation")) return std::nullopt;
    const auto part = [&](std::size_t i) { return static_cast<float>(node.children[i].value.as_real()); };
    const glm::quat turn(part(3), part(0), part(1), part(2));
    return std::abs(glm::length(turn) - 1) < 0.01F ? std::optional(turn) : std::nullopt;
}

} // namespace

std::string entity_label(const Entity& entity) {
    const std::string_view prefab = entity.prefab();
    if (entity.name().empty()) return fmt::format("{} #{}", prefab.empty() ? "entity" : prefab, entity.id().slot());
    if (prefab.empty() || prefab == entity.name()) return std::string(entity.name());
    return fmt::format("{} ({})", entity.name(), prefab);
}

bool Controls::fits_one_row(const FormNode& node) {
    if (node.kind != FormNode::Kind::list)
        return node.kind != FormNode::Kind::fields && node.kind != FormNode::Kind::map;
    return !node.grows && node.size >= 1 && node.size <= 4 &&
           std::all_of(node.children.begin(), node.children.end(), is_number_node);
}

std::optional<Value> Controls::show(const FormNode& node, Scene& scene, float width) {
    switch (node.kind) {
    case FormNode::Kind::flag: {
        bool on = node.value.as_bool();
        return ImGui::Checkbox("##value", &on) ? std::optional<Value>(on) : std::nullopt;
    }
    case FormNode::Kind::integer:
    case FormNode::Kind::real: return number(node, width);
    case FormNode::Kind::list: return as_rotation(node) ? rotation(node, width) : numbers(node, width);
    case FormNode::Kind::choice: return choose_enumerator(node, width);
    case FormNode::Kind::text: return text(node.value.as_string(), width);
    case FormNode::Kind::color: return edit_color(node, width);
    case FormNode::Kind::entity: return link(node, scene, width);
    case FormNode::Kind::asset: return asset(node, scene, width);
    case FormNode::Kind::any: return json(node, width);
    default: return std::nullopt;
    }
}

std::optional<Value> Controls::settle(ImGuiID id, std::optional<Value> edited) {
    if (ImGui::IsItemActive() && ImGui::GetIO().WantTextInput) {
        if (edited) {
            typing_in_ = id;
            typed_ = std::move(*edited);
        }
        return std::nullopt;
    }
    if (ImGui::IsItemDeactivated() && typing_in_ == id && !edited) edited = std::move(typed_);
    if (typing_in_ == id) typing_in_ = 0;
    return input_.pressed(Key::escape) ? std::nullopt : edited;
}

std::optional<Value> Controls::number(const FormNode& node, float width) {
    const ImGuiID id = ImGui::GetID("##value");
    ImGui::SetNextItemWidth(width);
    if (node.kind == FormNode::Kind::integer) {
        const bool huge = node.value.as_real() >= 0x1p63;
        return settle(id, huge ? drag_integer(node, ImGuiDataType_U64, node.value.as_unsigned())
                               : drag_integer(node, ImGuiDataType_S64, node.value.as_integer()));
    }
    double real = node.value.as_real();
    const bool edited =
        ImGui::DragScalar("##value", ImGuiDataType_Double, &real, drag_speed(node), nullptr, nullptr, "%g");
    if (!edited || std::isnan(real)) return settle(id, std::nullopt);
    return settle(id, std::max(node.min, std::min(real, node.max)));
}

std::optional<Value> Controls::numbers(const FormNode& node, float width) {
    const float gap = ImGui::GetStyle().ItemInnerSpacing.x;
    const float each = std::floor((width + gap) / static_cast<float>(node.size) - gap);
    Value::List parts;
    bool edited = false;
    for (const FormNode& part : node.children) {
        if (!parts.empty()) ImGui::SameLine(0, gap);
        const IdScope scope(parts.size());
        const std::optional<Value> given = number(part, std::max(each, 1.0F));
        edited = edited || given;
        parts.push_back(given.value_or(part.value));
    }
    return edited ? std::optional<Value>(std::move(parts)) : std::nullopt;
}

std::optional<Value> Controls::rotation(const FormNode& node, float width) {
    // About y, then x, then z, so that the common turn about the upright axis goes all the way round.
    const glm::mat3 axes = glm::mat3_cast(glm::normalize(*as_rotation(node)));
    const bool upright = std::abs(axes[2].y) < 0.99999F;
    const glm::vec3 radians(std::asin(std::clamp(-axes[2].y, -1.0F, 1.0F)),
                            upright ? std::atan2(axes[2].x, axes[2].z) : std::atan2(-axes[0].z, axes[0].x),
                            upright ? std::atan2(axes[0].y, axes[1].y) : 0);
    glm::vec3 degrees = glm::round(glm::degrees(radians) * 100.0F) / 100.0F + 0.0F;
    FormNode angles = describe([&](IVisitor& v) { v.value(degrees); });
    angles.children[0].min = -90;
    angles.children[0].max = 90;
    ImGui::BeginGroup();
    const std::optional<Value> edited = numbers(angles, width);
    ImGui::EndGroup();
    show_tip("Degrees about x, y and z");
    if (!edited) return std::nullopt;
    const auto turn = [&](std::size_t axis, glm::vec3 about) {
        return glm::angleAxis(static_cast<float>(glm::radians(edited->as_list()[axis].as_real())), about);
    };
    return to_value(turn(1, {0, 1, 0}) * turn(0, {1, 0, 0}) * turn(2, {0, 0, 1}));
}

std::optional<Value> Controls::text(const std::string& now, float width, const char* hint) {
    std::string text = now;
    const ImGuiID id = ImGui::GetID("##value");
    const auto lines = static_cast<float>(std::count(now.begin(), now.end(), '\n') + 1);
    const ImVec2 box(width, ImGui::GetFrameHeight() + ImGui::GetTextLineHeight() * std::min(lines, 6.0F));
    ImGui::SetNextItemWidth(width);
    const bool edited =
        lines > 1 ? ImGui::InputTextMultiline("##value", &text, box) : ImGui::InputTextWithHint("##value", hint, &text);
    std::optional<Value> settled = settle(id, edited ? std::optional<Value>(text) : std::nullopt);
    if (ImGui::CalcTextSize(now.c_str()).x > width) show_tip(now);
    return settled;
}

std::optional<Value> Controls::link(const FormNode& node, Scene& scene, float width) {
    const auto id = from_value<EntityId>(node.value);
    const Entity* entity = scene.find(id);
    const float side = ImGui::GetFrameHeight();
    const float gap = ImGui::GetStyle().ItemInnerSpacing.x;
    const std::string label = entity != nullptr ? entity_label(*entity) : id ? "(gone)" : "(none)";
    std::optional<Value> edited;
    if (show_button(label, true, std::max(width - side - gap, 1.0F)) && entity != nullptr) followed_ = id;
    show_tip("Click to go there, or drop an entity from the tree here");
    if (ImGui::BeginDragDropTarget()) {
        if (const ImGuiPayload* dropped = ImGui::AcceptDragDropPayload(entity_payload)) {
            std::uint64_t bits = 0;
            std::memcpy(&bits, dropped->Data, sizeof bits);
            edited = bits;
        }
        ImGui::EndDragDropTarget();
    }
    ImGui::SameLine(0, gap);
    if (show_button("x", static_cast<bool>(id), side)) edited = Value();
    return edited;
}

std::optional<Value> Controls::asset(const FormNode& node, Scene& scene, float width) {
    const std::string now = node.value.is_null() ? "" : node.value.as_string();
    std::optional<Value> edited = text(now, std::max(width - ImGui::GetFrameHeight(), 1.0F), "(none)");
    ImGui::SameLine(0, 0);
    if (ImGui::BeginCombo("##files", nullptr, ImGuiComboFlags_NoPreview | ImGuiComboFlags_PopupAlignLeft)) {
        const std::string folder = now.substr(0, now.rfind('/') + 1);
        if (ImGui::IsWindowAppearing()) {
            files_.clear();
            status_.attempt([&] { files_ = scene.assets().files().list(folder.empty() ? "." : folder); });
        }
        if (show_choice("(none)", now.empty())) edited = "";
        for (const std::string& file : files_) {
            const bool same_kind = now.empty() || path_extension(file) == path_extension(now);
            if (same_kind && show_choice(file, folder + file == now)) edited = folder + file;
        }
        ImGui::EndCombo();
    }
    return edited == Value("") ? Value() : edited;
}

std::optional<Value> Controls::json(const FormNode& node, float width) {
    const std::optional<Value> typed = text(to_json(node.value, JsonStyle::one_line), width);
    std::optional<Value> parsed;
    if (typed)
        status_.attempt([&] { parsed = parse_json(typed->as_string(), node.name.empty() ? "value" : node.name); });
    return parsed;
}

} // namespace septet::editor
