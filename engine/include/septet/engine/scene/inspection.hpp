#pragma once

#include <septet/engine/scene/scene.hpp>

// What the editor module needs of a scene's insides. None of it is for games.
namespace septet::detail {

/// The tool that shows what a game gives to `Debug`.
class IDebugTool {
public:
    virtual ~IDebugTool() = default;

    virtual bool shows_topic(std::string_view topic) = 0;
    /// Asked only for a system that has a `debug_draw`.
    virtual bool shows_system(std::string_view system) = 0;
    virtual void label(std::string_view system, std::string_view text) = 0;
    virtual bool button(std::string_view system, std::string_view text) = 0;
    virtual bool fields(std::string_view system, FunctionRef<void(IVisitor&)> visit) = 0;
};

struct RoutineInfo {
    EntityId owner{};
    std::string group{};
    std::uint64_t first_frame = 0;
    bool tween = false;
    std::source_location start{}; ///< Empty for a tween.
    std::string waits_for{};      ///< A type's name, or empty before its first turn.
};
/// `count_routines` counts the running routines and tweens, and `list_routines` describes those from index `first` up
/// to `end`.
std::size_t count_routines(const Scene& scene);
std::vector<RoutineInfo> list_routines(const Scene& scene, std::size_t first, std::size_t end);

/// Events of one type in one frame.
struct EventRecord {
    const TypeInfo* type = nullptr;
    std::uint64_t frame = 0;
    std::size_t count = 0;
    std::size_t handlers = 0; ///< How many handlers are registered for the type.
};
inline constexpr std::size_t max_event_records = 1000;

/// The tool that is open, if any. With none, every topic is shown and there are no controls.
struct ToolLink {
    std::weak_ptr<IDebugTool> tool{};
    /// While `log` lives, this scene appends its events to the log, and drops the older half at `max_event_records`.
    const Scene* logged_scene = nullptr;
    std::weak_ptr<std::vector<EventRecord>> log{};
};

struct PoolInfo {
    const Pool* pool = nullptr;
    std::size_t owned = 0;
    std::size_t enabled = 0;
    std::size_t pages = 0;
};
/// One for each type that an entity has or once had, registered or not.
std::vector<PoolInfo> list_pools(const Scene& scene);
/// The pools in which the entity owns a component.
std::vector<const Pool*> pools_of(const Entity& entity);
/// The name that the pool's type is registered with, or else that of the type.
std::string_view pool_label(const Scene& scene, const Pool& pool);

/// Visits each entity that is not terminated, in order of slot, including new entities that queries cannot see yet.
void walk_entities(const Scene& scene, FunctionRef<void(Entity&)> visit);
std::size_t count_entities(const Scene& scene);

/// Tells scenes apart, even two that had the same address. It also changes when a snapshot is restored.
using SceneIdentity = std::pair<std::uint64_t, std::uint64_t>;
SceneIdentity scene_identity(const Scene& scene);

} // namespace septet::detail
