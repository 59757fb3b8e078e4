#pragma once

#include <septet/engine/platform/chunks.hpp>
#include <septet/engine/scene/scene.hpp>

#include <tuple>

namespace septet {

/// The entities that one or more queries match, cut into chunks of at most `chunk_size` for threads to share. Unlike
/// `Scene::each_parallel`, it gives the whole `Entity` and the number of its chunk. It is valid until the scene
/// changes.
/// Give `chunks()` to `each_chunk`, and call `each` from the work function. That function must not add or remove
/// entities or components.
template <class... Ts> class ChunkedQuery {
public:
    void clear() {
        runs_.clear();
        starts_.clear();
        slots_ = 0;
    }

    /// Adds the entities that have all of `Ts` and match the further query terms `More`.
    template <class... More> void add(Scene& scene) {
        // Removals cut runs short, so their number wavers; it never passes the number of entities.
        if (const std::size_t most = runs_.size() + scene.count<Ts..., More...>(); most > runs_.capacity()) {
            runs_.reserve(2 * most);
            starts_.reserve(2 * chunks_for(2 * most));
        }
        scene.each_block<Ts..., More...>([&](std::span<Entity> entities, std::span<Ts>... parts, auto...) {
            const auto count = static_cast<std::uint32_t>(entities.size());
            if (starts_.empty() || filled_ + count > chunk_size) {
                starts_.push_back(runs_.size());
                filled_ = 0;
            }
            filled_ += count;
            runs_.push_back({entities.data(), {parts.data()...}, count});
        });
        if (!runs_.empty()) {
            const Run& last = runs_.back();
            slots_ = std::max(slots_, std::size_t{last.entities[last.count - 1].id().slot()} + 1);
        }
    }

    std::size_t chunks() const { return starts_.size(); }
    /// One more than the highest `EntityId::slot` among the entities, for sizing a side table.
    std::size_t slots() const { return slots_; }

    /// Calls `fn(Entity&, Ts&...)` for each entity of one chunk.
    template <class Fn> [[gnu::always_inline]] void each(std::size_t chunk, Fn&& fn) const {
        const std::size_t end = chunk + 1 < starts_.size() ? starts_[chunk + 1] : runs_.size();
        for (std::size_t at = starts_[chunk]; at < end; ++at) {
            const Run run = runs_[at];
            for (std::uint32_t i = 0; i < run.count; ++i) fn(run.entities[i], std::get<Ts*>(run.parts)[i]...);
        }
    }

private:
    struct Run {
        Entity* entities;
        std::tuple<Ts*...> parts;
        std::uint32_t count;
    };

    std::vector<Run> runs_;
    std::vector<std::size_t> starts_; ///< By chunk, into `runs_`.
    std::uint32_t filled_ = 0;        ///< Of the last chunk.
    std::size_t slots_ = 0;
};

/// The `previous_position` of each entity in a run that `Scene::each_block` gives, without a look-up for each.
inline std::span<const glm::vec3> previous_positions(std::span<const Entity> run) {
    return {&detail::SlabHead::of(run.data())->store().previous(run.front().id().slot()), run.size()};
}

inline IExecutor& executor_of(const Scene& scene) {
    return *scene.services().executor;
}

} // namespace septet
