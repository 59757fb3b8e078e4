#include "draw/target_pool.hpp"

namespace septet::detail {

TargetPool::Lease TargetPool::borrow(IRenderer& renderer, glm::ivec2 size, const TextureOptions& options) {
    for (Entry& entry : entries_) {
        if (entry.target.use_count() > 1 || entry.renderer != renderer.identity()) continue;
        if (entry.options != options || entry.target->color().size() != size) continue;
        entry.idle_pictures = 0;
        return entry.target;
    }
    return entries_.emplace_back(Entry{renderer.create_target(size, options), renderer.identity(), options}).target;
}

void TargetPool::begin_picture() {
    // Few, since dragging a window's edge asks for a new size in each picture.
    constexpr int most_idle_pictures = 8;
    for (Entry& entry : entries_) ++entry.idle_pictures;
    std::erase_if(entries_, [](const Entry& entry) { return entry.idle_pictures > most_idle_pictures; });
}

} // namespace septet::detail
