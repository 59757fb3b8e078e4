#pragma once

#include "contact_finder.hpp"

#include <septet/motion/contacts.hpp>

namespace septet::motion {

/// Scene component: finds what each collider with a mask touches, on the scene's threads, in memory that it reuses.
class ContactSearch {
public:
    /// Gives how many contacts there are. Throws past `Contacts::max_contacts`.
    std::size_t run(Scene& scene, const ColliderIndex& index);
    /// Calls `fn(noticer, first)` on the executor's threads, with the number of contacts of all that lie before it.
    template <class Fn> void each(IExecutor& executor, Fn fn) const {
        each_chunk(executor, band_firsts_.size(), [&](std::size_t band) {
            std::uint32_t first = band_firsts_[band];
            for (const Noticer& noticer : noticers_in(band)) {
                fn(noticer, first);
                first += noticer.count;
            }
        });
    }

private:
    struct alignas(cache_line) BumpChunk {
        std::vector<Bump> bumps = with_room<Bump>(64);
    };

    void find_bumps(Scene& scene, const ColliderIndex& index);
    const Entity* find(const ColliderIndex& index, std::size_t chunk, std::atomic<std::size_t>& total);
    void share_room();
    void sort_noticers(IExecutor& executor);
    std::span<const Noticer> noticers_in(std::size_t band) const;

    ChunkedQuery<const Body, const Collider> bodies_;
    std::vector<BumpChunk> bump_chunks_;
    std::vector<Bump> bumps_ = with_room<Bump>(256);
    std::vector<ContactFinder> finders_; ///< For the chunks of each tier in turn.
    std::size_t finder_count_ = 0;

    std::vector<std::uint32_t> firsts_; ///< By finder: how many noticers those before it have.
    KeySort by_height_;
    std::uint32_t buckets_ = 0;
    std::vector<Noticer> noticers_;          ///< From the top down, and then from the left.
    std::vector<std::uint32_t> band_firsts_; ///< A band is a chunk of buckets.
};

} // namespace septet::motion
