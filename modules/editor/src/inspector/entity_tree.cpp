#include "inspector/entity_tree.hpp"

#include <septet/engine/scene/inspection.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace septet::editor {
namespace {

constexpr float fold_width = 12;
constexpr std::uint32_t deepest_indent = 8;

void draw_fold(glm::vec2 corner, bool open) {
    const glm::vec2 middle = corner + glm::vec2(4, 7);
    const glm::vec2 along = open ? glm::vec2(0, 3) : glm::vec2(3, 0);
    const glm::vec2 across(-along.y * 1.3F, along.x * 1.3F);
    ImGui::GetWindowDrawList()->AddTriangleFilled(to_gui(middle + along), to_gui(middle - along + across),
                                                  to_gui(middle - along - across), packed(palette::faint));
}

} // namespace

void EntityTree::refresh(InspectorContext& context, bool searched) {
    const Entity* selected = context.selected();
    const bool reveal = std::exchange(selections_, context.selections()) != context.selections() && selected != nullptr;
    const bool changed = std::exchange(changes_, context.changes()) != context.changes();
    const bool stale = ImGui::GetTime() >= next_build_;
    if (!std::exchange(toggled_, false) && !reveal && !changed && !searched && !stale) return;

    if (reveal) rows_.reveal(*selected);
    rows_.build(context.scene(), search_);
    // A large scene is listed less often, so that the cost of a frame stays about the same.
    constexpr double entities_a_second = 100'000;
    const auto entities = static_cast<double>(septet::detail::count_entities(context.scene()));
    next_build_ = ImGui::GetTime() + std::min(entities / entities_a_second, 1.0);
    if (!reveal) return;
    const auto rows = rows_.rows();
    const auto row =
        std::find_if(rows.begin(), rows.end(), [&](const auto& each) { return each.entity == selected->id(); });
    if (row != rows.end()) scroll_to_ = static_cast<std::size_t>(row - rows.begin());
}

void EntityTree::show(InspectorContext& context) {
    const bool searched = show_input("##search", "Search", search_);
    show_tip("By name, prefab, component or #number. Every word must match.");
    refresh(context, searched);

    const float row_height = ImGui::GetTextLineHeightWithSpacing();
    ImGui::SetNextWindowContentSize({0, row_height * static_cast<float>(rows_.rows().size())});
    if (ImGui::BeginChild("##rows")) {
        if (const auto index = std::exchange(scroll_to_, std::nullopt)) {
            const float top = static_cast<float>(*index) * row_height;
            const float seen = top - ImGui::GetScrollY();
            if (seen < 0 || seen + row_height > ImGui::GetWindowHeight())
                ImGui::SetScrollY(top - ImGui::GetWindowHeight() / 2);
        }
        ImGuiListClipper clipper;
        clipper.Begin(static_cast<int>(rows_.rows().size()), row_height);
        while (clipper.Step()) {
            for (int i = clipper.DisplayStart; i < clipper.DisplayEnd; ++i)
                show_row(context, rows_.rows()[static_cast<std::size_t>(i)]);
        }
    }
    ImGui::EndChild();
}

void EntityTree::show_row(InspectorContext& context, const EntityRows::Row& row) {
    Entity* entity = context.scene().find(row.entity);
    if (row.entity && (entity == nullptr || entity->terminated())) return show_text("  (gone)", palette::faint);

    const IdScope scope(row.entity ? row.entity.bits() : row.group);
    const glm::vec2 corner = from_gui(ImGui::GetCursorScreenPos()) +
                             glm::vec2(fold_width * static_cast<float>(std::min(row.depth, deepest_indent)), 0);
    const bool folds = entity == nullptr || (entity->first_child() != nullptr && search_.empty());
    if (ImGui::Selectable("##row", entity != nullptr && entity == context.selected())) {
        toggled_ = folds && (entity == nullptr || ImGui::GetMousePos().x < corner.x + fold_width);
        toggled_ ? rows_.toggle(row) : context.select(row.entity);
    }

    std::string label;
    if (entity != nullptr) {
        label = entity_label(*entity);
        if (ImGui::BeginDragDropSource()) {
            const std::uint64_t bits = row.entity.bits();
            ImGui::SetDragDropPayload(entity_payload, &bits, sizeof bits);
            show_text(label);
            ImGui::EndDragDropSource();
        }
    } else {
        const EntityRows::Group& group = rows_.groups()[row.group];
        label = fmt::format("{} ({})", group.prefab.empty() ? "no prefab" : group.prefab, group.members.size());
    }
    if (corner.x + fold_width + ImGui::CalcTextSize(label.c_str()).x > ImGui::GetItemRectMax().x) show_tip(label);
    if (folds) draw_fold(corner, rows_.is_open(row));
    ImGui::GetWindowDrawList()->AddText(to_gui(corner + glm::vec2(fold_width, 0)),
                                        packed(entity != nullptr ? palette::text : palette::faint), label.c_str());
}

} // namespace septet::editor
