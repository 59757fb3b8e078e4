#pragma once

#include <septet/engine/platform/arena.hpp>
#include <septet/engine/scene/inspection.hpp>
#include <septet/engine/scene/scene.hpp>
#include <septet/engine/states/overlay.hpp>

#include "files/tunings.hpp"
#include "forms/form_view.hpp"
#include "forms/history.hpp"

namespace septet::editor {

enum class Place : std::uint8_t { entity, scene, session };

/// A registered component, found anew at each use, since the game may remove it at any time.
struct ComponentAt {
    Place place = Place::entity;
    EntityId entity{};
    std::string type{};
};

/// What the inspector's panels share, and the one way in which they change the game.
class InspectorContext {
public:
    explicit InspectorContext(const GuiInput& keys) : input(keys), controls(keys, status) {}

    /// For the frame that follows. `draw_game` is called after each edit, which is taken back if that throws.
    /// Gives whether the scene is another than before.
    bool begin_frame(IPlayback& playback, Scene& scene, std::function<void()> draw_game);
    IPlayback& playback() const { return *playback_; }
    Scene& scene() const { return *scene_; }

    /// Null if nothing is, or it has gone.
    Entity* selected() const;
    void select(EntityId id);
    /// Each counts up, so that a panel can tell that it is out of date.
    std::uint64_t selections() const { return selections_; }
    std::uint64_t changes() const { return changes_; }

    // These can be undone. A failure changes nothing, and shows in the status line.

    void set_fields(const ComponentAt& component, const Change& change);
    void enable_component(const ComponentAt& component, bool on);
    void add_component(const ComponentAt& component);
    void remove_component(const ComponentAt& component);
    void move(Entity& entity, glm::vec3 to);
    void rename(Entity& entity, const std::string& name);

    /// Calls what changes the scene and nothing of the inspector's, so that snapshots have what it allocates.
    template <class Action> auto in_game(const Action& action) const {
        const auto beside = ArenaScope::beside(scene_);
        return action();
    }
    /// For what cannot be undone.
    void change_without_undo(FunctionRef<void()> action);
    void spawn(const std::string& prefab, glm::vec3 position);
    void write_back();

    const GuiInput& input;
    Status status;
    Controls controls;
    History history;
    Tunings tunings;

private:
    Entity& require_entity(EntityId id) const;
    void* value_of(const ComponentAt& component) const;
    void apply(const ComponentAt& component, const Change& change);
    std::string label(EntityId id, std::string_view what) const;
    /// Undo and redo call `in_game` by themselves.
    void perform(History::Step step);
    /// For a step that changes only the scene.
    void perform_in_game(History::Step step);
    void note_change();

    IPlayback* playback_ = nullptr;
    Scene* scene_ = nullptr;
    septet::detail::SceneIdentity scene_identity_;
    std::function<void()> draw_game_;
    EntityId selected_;
    std::string selected_prefab_;
    std::uint64_t selections_ = 0;
    std::uint64_t changes_ = 0;
};

} // namespace septet::editor
