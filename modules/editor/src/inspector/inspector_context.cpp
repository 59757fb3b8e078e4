#include "inspector/inspector_context.hpp"

#include <septet/engine/assets/assets.hpp>
#include <septet/engine/scene/inspection.hpp>
#include <septet/engine/scene/prefab_file.hpp>

namespace septet::editor {

bool InspectorContext::begin_frame(IPlayback& playback, Scene& scene, std::function<void()> draw_game) {
    playback_ = &playback;
    scene_ = &scene;
    draw_game_ = std::move(draw_game);
    const septet::detail::SceneIdentity identity = septet::detail::scene_identity(scene);
    if (std::exchange(scene_identity_, identity) == identity) return false;
    history = {};
    ++changes_;
    return true;
}

Entity* InspectorContext::selected() const {
    // An id means the same entity in a replay of the scene, but not in some other scene.
    Entity* entity = scene_->find(selected_);
    return entity != nullptr && !entity->terminated() && entity->prefab() == selected_prefab_ ? entity : nullptr;
}

void InspectorContext::select(EntityId id) {
    const Entity* entity = scene_->find(id);
    selected_ = id;
    selected_prefab_ = entity != nullptr ? entity->prefab() : "";
    ++selections_;
}

Entity& InspectorContext::require_entity(EntityId id) const {
    Entity* entity = scene_->find(id);
    if (entity == nullptr || entity->terminated()) throw Error("that entity has gone");
    return *entity;
}

void* InspectorContext::value_of(const ComponentAt& component) const {
    const ComponentType& type = scene_->components().at(component.type);
    if (component.place == Place::entity) return type.get(require_entity(component.entity));
    return type.get_in(component.place == Place::scene ? scene_->singletons() : *scene_->services().session);
}

std::string InspectorContext::label(EntityId id, std::string_view what) const {
    const Entity* entity = scene_->find(id);
    return (entity != nullptr ? entity_label(*entity) + ": " : "") + std::string(what);
}

void InspectorContext::note_change() {
    playback_->mark_edited();
    ++changes_;
}

void InspectorContext::perform(History::Step step) {
    const auto noting = [this](std::function<void()> action) {
        return [this, action = std::move(action)] {
            action();
            note_change();
        };
    };
    status.say({});
    status.attempt([&] {
        step.redo();
        try {
            draw_game_();
        } catch (const std::exception&) {
            step.undo();
            draw_game_();
            throw;
        }
        note_change();
        history.record({std::move(step.label), noting(std::move(step.redo)), noting(std::move(step.undo))});
    });
}

void InspectorContext::perform_in_game(History::Step step) {
    perform({std::move(step.label), [this, redo = std::move(step.redo)] { in_game(redo); },
             [this, undo = std::move(step.undo)] { in_game(undo); }});
}

void InspectorContext::apply(const ComponentAt& component, const Change& change) {
    in_game([&] { scene_->components().at(component.type).read(change.after, value_of(component)); });
    const std::string prefab(component.place == Place::entity ? require_entity(component.entity).prefab() : "");
    // An entity's id means nothing in a file, and session data belongs to the player's save.
    if (change.links_entities || (component.place != Place::scene && prefab.empty())) return;
    const std::string_view file = prefab.empty() ? "" : scene_->prefabs().file(prefab);
    tunings.note({std::string(file.empty() ? tuning_file : file), prefab, component.type, change});
}

void InspectorContext::set_fields(const ComponentAt& component, const Change& change) {
    perform({label(component.entity, change.label(component.type)), [=, this] { apply(component, change); },
             [this, component, back = change.reversed()] { apply(component, back); }});
}

void InspectorContext::enable_component(const ComponentAt& component, bool on) {
    const auto setter = [&](bool state) {
        return [=, this] { scene_->components().at(component.type).enable(require_entity(component.entity), state); };
    };
    perform_in_game(
        {label(component.entity, (on ? "enabling " : "disabling ") + component.type), setter(on), setter(!on)});
}

void InspectorContext::add_component(const ComponentAt& component) {
    perform_in_game({label(component.entity, "adding " + component.type),
                     [=, this] { scene_->components().at(component.type).add(require_entity(component.entity)); },
                     [=, this] { scene_->components().at(component.type).remove(require_entity(component.entity)); }});
}

void InspectorContext::remove_component(const ComponentAt& component) {
    status.attempt([&] {
        const ComponentType* type = &scene_->components().at(component.type);
        const EntityId id = component.entity;
        perform_in_game(
            {label(id, "removing " + component.type), [=, this] { type->remove(require_entity(id)); },
             [this, type, id, fields = type->write(value_of(component)), on = type->has(require_entity(id))] {
                 type->set(require_entity(id), fields);
                 type->enable(require_entity(id), on);
             }});
    });
}

void InspectorContext::move(Entity& entity, glm::vec3 to) {
    const auto mover = [this, id = entity.id()](glm::vec3 place) {
        return [=, this] { require_entity(id).teleport(place); };
    };
    perform_in_game({label(entity.id(), "position"), mover(to), mover(entity.position)});
}

void InspectorContext::rename(Entity& entity, const std::string& name) {
    const auto namer = [this, id = entity.id()](std::string_view given) {
        return [this, id, text = std::string(given)] { require_entity(id).set_name(text); };
    };
    perform_in_game({label(entity.id(), "name"), namer(name), namer(entity.name())});
}

void InspectorContext::change_without_undo(FunctionRef<void()> action) {
    status.say({});
    status.attempt(action);
    note_change();
}

void InspectorContext::spawn(const std::string& prefab, glm::vec3 position) {
    change_without_undo([&] {
        const Entity* entity =
            in_game([&] { return prefab.empty() ? &scene_->spawn(position) : scene_->spawn_prefab(prefab, position); });
        if (entity == nullptr) throw Error("the prefab \"" + prefab + "\" declined to spawn");
        select(entity->id());
        if (playback_->paused()) status.say("The game sees " + entity_label(*entity) + " from its next step.");
    });
}

void InspectorContext::write_back() {
    status.attempt([&] { status.say("Wrote " + tunings.write_back(scene_->assets().files()) + "."); });
}

} // namespace septet::editor
