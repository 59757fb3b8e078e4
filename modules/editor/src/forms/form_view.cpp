#include "forms/form_view.hpp"

#include <fmt/format.h>

#include <cmath>

namespace septet::editor {
namespace {

std::string tip_of_field(const FormNode& node, std::string_view name) {
    std::string tip(name);
    if (!node.tooltip.empty()) tip += "\n" + node.tooltip;
    constexpr double no_limit = 1e9; // that of a plain int says nothing
    const bool has_min = std::abs(node.min) < no_limit;
    const bool has_max = std::abs(node.max) < no_limit;
    if (has_min && has_max) return fmt::format("{}\nFrom {:g} to {:g}", tip, node.min, node.max);
    if (has_min || has_max)
        return fmt::format("{}\nAt {} {:g}", tip, has_min ? "least" : "most", has_min ? node.min : node.max);
    return tip;
}

class FormRows {
public:
    FormRows(Controls& controls, Scene& scene, bool marks_unstored)
        : controls_(controls), scene_(scene), marks_unstored_(marks_unstored) {}

    std::optional<FormRequest> request;

    void show_root(const FormNode& root, const Value* stored) {
        const bool bare = root.optional || Controls::fits_one_row(root);
        bare ? show_row(root, "value", stored, false) : show_children(root, stored);
    }

private:
    using Action = FormRequest::Action;

    void ask(Action action, Value value = {}) { request = {action, path_, std::move(value)}; }

    static void begin_row() {
        ImGui::TableNextRow();
        ImGui::TableNextColumn();
        ImGui::AlignTextToFramePadding();
    }

    void show_children(const FormNode& node, const Value* stored) {
        const bool list = node.kind == FormNode::Kind::list;
        for (std::size_t i = 0; i < node.children.size(); ++i) {
            const FormNode& child = node.children[i];
            const std::string name = list ? std::to_string(i) : child.name;
            const Value* part = stored == nullptr ? nullptr : stored->find(name);
            if (stored != nullptr && stored->is_list() && i < stored->as_list().size()) part = &stored->as_list()[i];
            const IdScope scope(name);
            path_.push_back(i);
            show_row(child, name, part, node.grows);
            path_.pop_back();
        }
        if (node.size > node.children.size()) {
            begin_row();
            show_text(fmt::format("{} more", node.size - node.children.size()), palette::faint);
        }
        if (node.grows) show_adder(list);
    }

    void show_adder(bool list) {
        begin_row();
        ImGui::TableNextColumn();
        if (list && show_button("Add")) ask(Action::add);
        if (list) return;
        std::string key;
        const bool entered = show_input("##key", "Add a name", key, ImGuiInputTextFlags_EnterReturnsTrue);
        if (entered && !key.empty()) ask(Action::add, key);
    }

    void show_row(const FormNode& node, const std::string& name, const Value* stored, bool removable) {
        const bool leaf = node.absent || Controls::fits_one_row(node);
        const Color color = marks_unstored_ && stored == nullptr ? palette::faint : palette::text;
        begin_row();
        bool open = false;
        if (leaf) {
            show_text(name, color);
        } else {
            ImGui::PushStyleColor(ImGuiCol_Text, packed(color));
            open = ImGui::TreeNodeEx("##node", ImGuiTreeNodeFlags_SpanAvailWidth, "%s", name.c_str());
            ImGui::PopStyleColor();
        }
        if (ImGui::IsItemHovered()) show_tip(tip_of_field(node, name));

        ImGui::TableNextColumn();
        const float side = ImGui::GetFrameHeight();
        const float gap = ImGui::GetStyle().ItemInnerSpacing.x;
        const float right = ImGui::GetCursorPosX() + ImGui::GetContentRegionAvail().x - (removable ? side + gap : 0);
        if (node.optional) {
            bool present = !node.absent;
            if (ImGui::Checkbox("##present", &present)) ask(present ? Action::fill : Action::set);
            ImGui::SameLine(0, gap);
        }
        if (leaf && !node.absent) {
            const float width = std::max(right - ImGui::GetCursorPosX(), 1.0F);
            if (std::optional<Value> edited = controls_.show(node, scene_, width)) ask(Action::set, std::move(*edited));
        } else {
            ImGui::AlignTextToFramePadding();
            show_text(summary(node), palette::faint);
        }
        if (removable) {
            ImGui::SameLine();
            ImGui::SetCursorPosX(right + gap);
            if (show_button("-", true, side)) ask(Action::remove);
            show_tip("Remove it");
        }
        if (!open) return;
        show_children(node, stored);
        ImGui::TreePop();
    }

    /// What stands beside a closed row: its size, or its first text.
    static std::string summary(const FormNode& node) {
        if (node.absent) return "(none)";
        if (node.kind != FormNode::Kind::fields) return fmt::format("[{}]", node.size);
        const bool titled = !node.children.empty() && node.children[0].kind == FormNode::Kind::text;
        const std::string title = titled ? node.children[0].value.as_string() : "";
        return title.substr(0, title.find('\n'));
    }

    Controls& controls_;
    Scene& scene_;
    bool marks_unstored_;
    FormPath path_;
};

} // namespace

std::optional<Change> show_form(Visit visit, Controls& controls, Scene& scene, Status& status, const FormLook& look) {
    FormNode root;
    if (Status local; !local.attempt([&] { root = describe(visit); })) {
        local.show();
        return std::nullopt;
    }
    const bool empty = root.kind == FormNode::Kind::fields && root.children.empty() && !root.optional;
    if (empty) show_text("It has no fields.", palette::faint);
    if (empty || !ImGui::BeginTable("##form", 2)) return std::nullopt;
    ImGui::TableSetupColumn("name", ImGuiTableColumnFlags_WidthStretch, look.name_share);
    ImGui::TableSetupColumn("value", ImGuiTableColumnFlags_WidthStretch, 1 - look.name_share);
    FormRows rows(controls, scene, look.stored != nullptr);
    rows.show_root(root, look.stored);
    ImGui::EndTable();

    std::optional<Change> change;
    if (rows.request) status.attempt([&] { change = resolve(visit, root, *rows.request); });
    return change && change->before == change->after ? std::nullopt : change;
}

void visit_as_fields(Visit fields, IVisitor& visitor) {
    struct Fields {
        Visit visit;
    } wrapper{fields};
    visitor.value(wrapper);
}

} // namespace septet::editor
