#pragma once

#include <septet/engine/platform/arena.hpp>

#include <optional>

// Where the modules app and rollback meet. None of it is for games.
namespace septet {

class Assets;
class IRenderer;
class StateStack;

namespace detail {

struct ArenaImage;
struct RewindHistory;

/// The memory of one run of a game.
class IArena {
public:
    enum class Change : std::uint8_t {
        none,
        inside,
        escaped, ///< The game now points to memory of the ordinary heap, so no image of it could be restored.
    };

    virtual ~IArena() = default;

    /// Both only between steps, and outside the arena. Images share the pages that did not change between them.
    virtual std::shared_ptr<const ArenaImage> save() = 0;
    virtual void restore(const std::shared_ptr<const ArenaImage>& image) = 0;
    virtual std::uint64_t restore_count() const = 0;

    /// What is allocated now.
    virtual std::size_t live_bytes() const = 0;
    /// What all of its images take together.
    virtual std::size_t image_bytes() const = 0;

    /// The other end of `OutsideShare`.
    virtual void hold(std::shared_ptr<const void> object, std::size_t bytes) = 0;
    virtual void let_go(const void* object) = 0;
    virtual std::shared_ptr<const void> owner_of(const void* object) = 0;
    /// How many objects it has ever begun to hold.
    virtual std::uint64_t holds_begun() const = 0;

    /// Code that is in no `ArenaScope` may change the game between these two.
    virtual void begin_watch() = 0;
    virtual Change end_watch() = 0;
    /// The address, as in the program's file, of a static or global variable that points into the arena.
    virtual std::optional<std::uintptr_t> find_static() const = 0;
};

class IRollback {
public:
    virtual ~IRollback() = default;

    virtual IArena* arena_of(const void* address) const = 0;
    virtual std::shared_ptr<IArena> make_arena() const = 0;
    /// A renderer for code in an arena. What that code makes with it survives a restore.
    virtual std::shared_ptr<IRenderer> wrap(std::shared_ptr<IRenderer> renderer) const = 0;
    /// After each step: keeps the history that the game has asked for, and rewinds if it has asked for that.
    /// Gives whether it has.
    virtual bool keep_history(IArena& arena, StateStack& states,
                              std::shared_ptr<const RewindHistory>& history) const = 0;
};

/// Null unless the program links `rollback`, which calls `link_rollback` before `main`.
const IRollback* linked_rollback();
void link_rollback(const IRollback& rollback);

/// Readies the assets for a game in this thread's arena, which keeps the result for as long as it runs. From then on
/// an `Asset` counts no references, and stays loaded for as long as the `Assets` live.
std::shared_ptr<const void> share_with_arena(Assets& assets);

} // namespace detail
} // namespace septet
