#include "inspector/game_pane.hpp"

#include "inspector/name_menu.hpp"

#include <algorithm>

namespace septet::editor {

bool GamePane::arrange(IRenderer& renderer, const Screen& screen, const Rect& room, float scale) {
    const glm::vec2 size(glm::max(screen.size, 1));
    const glm::vec2 fits = glm::max(room.size, 1.0F) / size;
    scale_ = scale;
    zoom_ = std::min(fits.x, fits.y);
    area_.size = glm::max(glm::round(size * zoom_), 1.0F);
    area_.position = glm::round(room.center() - area_.size / 2.0F);

    // Pixel art is enlarged by the next whole number and then shrunk smoothly, which keeps its pixels even and sharp.
    const bool whole = screen.scaling == Scaling::whole && zoom_ * scale > 1;
    const glm::ivec2 pixels = renderer.fit_target_size(whole ? size * std::ceil(zoom_ * scale) : area_.size * scale);
    if (target_ && target_->color().size() == pixels && renderer_identity_ == renderer.identity()) return false;
    target_ = renderer.create_target(pixels, {.filter = TextureFilter::linear});
    renderer_identity_ = renderer.identity();
    return true;
}

std::optional<GameView> GamePane::view() const {
    if (!target_) return std::nullopt;
    return GameView{target_.get(), {area_.position * scale_, area_.size * scale_}};
}

void GamePane::show(InspectorContext& context, bool selecting) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRect(to_gui(area_.position - 1.0F), to_gui(area_.end() + 1.0F), packed(palette::control));
    list.AddImage(texture_id(target_->color()), to_gui(area_.position), to_gui(area_.end()));
    ImGui::SetCursorScreenPos(to_gui(area_.position));
    ImGui::InvisibleButton("##game", to_gui(area_.size));
    hovered_ = ImGui::IsItemHovered();

    list.PushClipRect(to_gui(area_.position), to_gui(area_.end()), true);
    context.status.attempt([&] {
        if (selecting) follow_pointer(context);
        mark_selection(context);
    });
    list.PopClipRect();
    show_prefabs(context);
}

void GamePane::follow_pointer(InspectorContext& context) {
    const glm::vec2 point = (from_gui(ImGui::GetMousePos()) - area_.position) / zoom_;
    if (ImGui::IsItemActivated()) {
        constexpr float reach = 10;
        // What is selected can be taken by its marker, even from behind something else.
        const Entity* selected = context.selected();
        const auto marker = selected != nullptr ? screen_place(context.scene(), *selected).point : std::nullopt;
        if (!marker || glm::distance(*marker, point) * zoom_ > reach / 2)
            context.select(pick(context.scene(), point, reach / zoom_));
        if (const Entity* entity = context.selected()) drag_.emplace(context.scene(), *entity, point);
    }
    if (!ImGui::IsItemActive()) drag_.reset();
    dragging_ = drag_ && (dragging_ || ImGui::IsMouseDragging(ImGuiMouseButton_Left, 3));
    if (Entity* entity = context.selected(); dragging_ && entity != nullptr) {
        const glm::vec3 to = drag_->position_for(point, context.input.modifiers().shift);
        if (to != entity->position) context.move(*entity, to);
    }
    if (hovered_ && ImGui::IsMouseReleased(ImGuiMouseButton_Right)) {
        spawn_at_ = point;
        ImGui::OpenPopup("##prefabs");
    }
}

void GamePane::mark_selection(const InspectorContext& context) const {
    const Entity* entity = context.selected();
    if (entity == nullptr) return;
    const ScreenPlace seen = screen_place(context.scene(), *entity);
    const auto in_pane = [this](glm::vec2 point) { return glm::round(area_.position + point * zoom_); };
    ImDrawList& list = *ImGui::GetWindowDrawList();
    if (seen.bounds) {
        const glm::vec2 first = in_pane(seen.bounds->position);
        const glm::vec2 last = in_pane(seen.bounds->end());
        list.AddRect(to_gui(first - 2.0F), to_gui(last + 2.0F), packed(colors::black.faded(0.6F)));
        list.AddRect(to_gui(first - 1.0F), to_gui(last + 1.0F), packed(palette::accent));
    }
    if (seen.point) {
        list.AddCircleFilled(to_gui(in_pane(*seen.point)), 4, packed(colors::black.faded(0.6F)));
        list.AddCircleFilled(to_gui(in_pane(*seen.point)), 2.5F, packed(palette::accent));
    }
}

void GamePane::show_spawn_button(InspectorContext& context) {
    if (show_button("Spawn", true, -FLT_MIN)) {
        spawn_at_ = area_.size / zoom_ / 2.0F;
        ImGui::OpenPopup("##prefabs");
    }
    show_tip("A prefab, in the middle of the picture. A right click there spawns at the pointer.");
    show_prefabs(context);
}

void GamePane::show_prefabs(InspectorContext& context) {
    static constexpr std::string_view bare = "(an empty entity)";
    const auto chosen = show_name_menu("##prefabs", prefab_search_, [&] {
        std::vector<std::string> names = context.scene().prefabs().names();
        names.emplace_back(bare);
        return names;
    });
    if (chosen)
        context.status.attempt(
            [&] { context.spawn(chosen == bare ? "" : *chosen, ground_at(context.scene(), spawn_at_)); });
}

} // namespace septet::editor
