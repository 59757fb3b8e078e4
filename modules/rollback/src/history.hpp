#pragma once

#include <septet/engine/data/storage.hpp>
#include <septet/engine/platform/snapshots.hpp>

namespace septet {
class Scene;
}

namespace septet::rollback {

/// Session data: what a step asks of `keep_history`, and its answer.
struct RewindRequest {
    static constexpr Storage storage = Storage::transient;

    Scene* scene = nullptr; ///< The one whose `RewindSystem` has run in this step.
    std::uint64_t steps_kept = 0;
    std::optional<std::uint64_t> steps_back{};
    bool forget = false;
    std::uint64_t steps_available = 0;
};

/// As that of `IRollback`.
bool keep_history(detail::IArena& arena, StateStack& states, std::shared_ptr<const detail::RewindHistory>& history);

} // namespace septet::rollback
