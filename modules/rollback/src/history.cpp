#include "history.hpp"

#include <septet/engine/input/input.hpp>
#include <septet/engine/scene/inspection.hpp>
#include <septet/engine/states/state_stack.hpp>
#include <septet/rollback/rewind.hpp>

#include <algorithm>

namespace septet::detail {

/// It is never changed, since each of a run's own snapshots keeps the history of its frame.
struct RewindHistory {
    std::uint64_t scene = 0; ///< The first part of its `SceneIdentity`.
    std::vector<std::shared_ptr<const ArenaImage>> images;
    bool ends_at_last_step = false;
};

} // namespace septet::detail

namespace septet::rollback {
namespace {

void go_back(detail::IArena& arena, StateStack& states, Scene& scene,
             const std::shared_ptr<const detail::ArenaImage>& image, std::size_t steps) {
    const std::uint64_t frame = states.frame();
    const Rewind settings = scene.singleton<Rewind>();
    Input input;
    input.assign(scene.input());

    arena.restore(image);

    const ArenaScope inside(&arena);
    detail::set_frame(states, frame);
    (scene.singleton<Rewind>() = settings).active = true;
    scene.input().assign(input);
    scene.emit(Rewound{static_cast<float>(steps) * scene.services().dt});
}

} // namespace

bool keep_history(detail::IArena& arena, StateStack& states, std::shared_ptr<const detail::RewindHistory>& history) {
    auto* const shared = static_cast<RewindRequest*>(states.services().session->find(detail::type_info<RewindRequest>));
    if (shared == nullptr) return false;
    const RewindRequest asked = std::exchange(*shared, {.steps_available = shared->steps_available});
    if (asked.scene == nullptr && !(history && history->ends_at_last_step)) return false;

    auto next = history ? std::make_shared<detail::RewindHistory>(*history) : std::make_shared<detail::RewindHistory>();
    history = next;
    auto& images = next->images;
    next->ends_at_last_step = asked.scene != nullptr;
    if (asked.scene == nullptr) {
        // The step before has opened a menu or the like, and going back to it would open that again.
        if (!images.empty()) images.pop_back();
        return false;
    }

    const std::uint64_t scene = detail::scene_identity(*asked.scene).first;
    if (std::exchange(next->scene, scene) != scene || asked.forget) images.clear();
    const bool goes_back = asked.steps_back && !images.empty();
    if (goes_back) {
        const auto steps = static_cast<std::size_t>(std::min<std::uint64_t>(*asked.steps_back, images.size() - 1));
        images.resize(images.size() - steps);
        go_back(arena, states, *asked.scene, images.back(), steps);
    } else {
        images.push_back(arena.save());
        if (images.size() > asked.steps_kept + 1)
            images.erase(images.begin(), images.end() - static_cast<std::ptrdiff_t>(asked.steps_kept + 1));
    }
    shared->steps_available = images.size() - 1;
    return goes_back;
}

} // namespace septet::rollback
