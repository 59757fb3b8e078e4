#include "inspector/details.hpp"

#include <septet/engine/base/text.hpp>
#include <septet/engine/scene/inspection.hpp>

#include "inspector/name_menu.hpp"

#include <algorithm>
#include <set>

namespace septet::editor {
namespace {

/// What is not in any component.
struct EntityFields {
    std::string name;
    glm::vec3 position;

    void visit(IVisitor& v) {
        v.field("name", name);
        v.field("position", position);
    }
};

/// Shows it if the filter is in its name or in that of a field; then it is also open.
void show_component(InspectorContext& context, const ComponentAt& at, const ComponentType& type, void* value,
                    std::string_view filter) {
    const auto visit = [&](IVisitor& v) { type.visit(value, v); };
    if (!contains_word(type.name(), filter)) {
        FormNode root;
        Status().attempt([&] { root = describe(visit); });
        const auto matches = [&](const FormNode& field) { return contains_word(field.name, filter); };
        if (std::none_of(root.children.begin(), root.children.end(), matches)) return;
    }
    const IdScope scope(type.name());
    const IdScope filtered(filter.empty() ? "all" : "filtered");
    const Entity* entity = context.scene().find(at.entity);
    bool enabled = entity == nullptr || type.has(*entity);
    if (entity != nullptr) {
        if (ImGui::Checkbox("##enabled", &enabled)) context.enable_component(at, enabled);
        show_tip("Whether systems see it");
        ImGui::SameLine(0, 6);
    }
    ImGui::PushStyleColor(ImGuiCol_Header, packed(palette::control));
    ImGui::PushStyleColor(ImGuiCol_Text, packed(enabled ? palette::text : palette::faint));
    const ImGuiTreeNodeFlags flags = filter.empty() ? 0 : ImGuiTreeNodeFlags_DefaultOpen;
    const bool open =
        ImGui::TreeNodeEx("##header", ImGuiTreeNodeFlags_CollapsingHeader | flags, "%s", type.name().c_str());
    ImGui::PopStyleColor(2);
    bool removed = false;
    if (entity != nullptr && type.storage() == Storage::saved && ImGui::BeginPopupContextItem()) {
        removed = show_choice("Remove " + type.name());
        ImGui::EndPopup();
    }
    if (removed) return context.remove_component(at);
    if (!open) return;
    if (const auto change = show_form(visit, context.controls, context.scene(), context.status))
        context.set_fields(at, *change);
    ImGui::Spacing();
}

/// Whether the scene or the session has one.
bool is_shared_type(const Scene& scene, const ComponentType& type) {
    return type.find_in(scene.singletons()) != nullptr || type.find_in(*scene.services().session) != nullptr;
}

} // namespace

void Details::show(InspectorContext& context) {
    if (const EntityId followed = context.controls.take_followed_link()) context.select(followed);
    const bool newly_selected = std::exchange(selections_, context.selections()) != context.selections();
    show_input("##filter", "Find a component or field", filter_);
    if (!ImGui::BeginTabBar("##details")) return;
    Entity* entity = context.selected();
    show_tab(
        "Entity",
        [&] {
            entity != nullptr ? show_entity(context, *entity)
                              : show_wrapped("Click an entity in the picture or in the tree. Drag it to move it.");
        },
        newly_selected && entity != nullptr);
    show_tab("Scene", [&] { show_singletons(context, Place::scene); });
    show_tab("Session", [&] { show_singletons(context, Place::session); });
    ImGui::EndTabBar();
}

void Details::show_singletons(InspectorContext& context, Place place) {
    Scene& scene = context.scene();
    Singletons& values = place == Place::scene ? scene.singletons() : *scene.services().session;
    const std::string filter = to_lower(filter_);
    for (const ComponentType* type : scene.components().all()) {
        if (void* value = type->find_in(values))
            show_component(context, {place, {}, type->name()}, *type, value, filter);
    }

    if (show_button("Add one", true, -FLT_MIN)) ImGui::OpenPopup("##types");
    show_tip("Settings that the game only reads are at their defaults, and are not here until they are added.");
    const auto chosen = show_name_menu("##types", type_search_, [&] {
        std::set<std::string_view> of_entities;
        for (const auto& info : septet::detail::list_pools(scene))
            of_entities.insert(septet::detail::pool_label(scene, *info.pool));
        std::vector<std::string> names;
        for (const ComponentType* type : scene.components().all()) {
            if (!is_shared_type(scene, *type) && !of_entities.contains(type->name())) names.push_back(type->name());
        }
        return names;
    });
    if (chosen)
        context.change_without_undo([&] { context.in_game([&] { scene.components().at(*chosen).get_in(values); }); });
}

void Details::show_entity(InspectorContext& context, Entity& entity) {
    Scene& scene = context.scene();
    ImGui::AlignTextToFramePadding();
    show_text(entity_label(entity), palette::accent);
    ImGui::SameLine(ImGui::GetContentRegionAvail().x - ImGui::CalcTextSize("Terminate").x - 10);
    if (show_button("Terminate"))
        return context.change_without_undo([&] { context.in_game([&] { entity.terminate(); }); });

    EntityFields fields{std::string(entity.name()), entity.position};
    const auto change = show_form([&](IVisitor& v) { v.value(fields); }, context.controls, scene, context.status,
                                  {.name_share = 0.26F});
    if (change && context.status.attempt([&] { read_value(change->after, fields); })) {
        change->fields.front() == "name" ? context.rename(entity, fields.name) : context.move(entity, fields.position);
    }
    ImGui::Spacing();

    const std::string filter = to_lower(filter_);
    for (const ComponentType* type : scene.components().all()) {
        if (type->owns(entity))
            show_component(context, {Place::entity, entity.id(), type->name()}, *type, type->get(entity), filter);
    }
    std::string unregistered;
    for (const auto* pool : septet::detail::pools_of(entity)) {
        const std::string_view name = septet::detail::pool_label(scene, *pool);
        if (scene.components().find(name) == nullptr) (unregistered += unregistered.empty() ? "" : ", ") += name;
    }
    if (!unregistered.empty()) show_wrapped("Not registered: " + unregistered);
    show_component_adder(context, entity);
}

void Details::show_component_adder(InspectorContext& context, const Entity& entity) {
    if (show_button("Add a component", true, -FLT_MIN)) ImGui::OpenPopup("##types");
    const auto chosen = show_name_menu("##types", type_search_, [&] {
        const Scene& scene = context.scene();
        std::vector<std::string> names;
        for (const ComponentType* type : scene.components().all()) {
            if (!is_shared_type(scene, *type) && !type->owns(entity)) names.push_back(type->name());
        }
        return names;
    });
    if (chosen) context.add_component({Place::entity, entity.id(), *chosen});
}

} // namespace septet::editor
