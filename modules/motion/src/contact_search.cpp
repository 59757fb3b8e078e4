#include "contact_search.hpp"

#include "fast_colliders.hpp"

#include <fmt/format.h>

namespace septet::motion {

void ContactSearch::find_bumps(Scene& scene, const ColliderIndex& index) {
    if (scene.first<Solid>() == nullptr) return;
    bodies_.clear();
    bodies_.add(scene);
    make_chunks(bump_chunks_, bodies_.chunks());
    each_chunk(executor_of(scene), bodies_.chunks(), [&](std::size_t chunk) {
        std::vector<Bump>& bumps = bump_chunks_[chunk].bumps;
        bumps.clear();
        bodies_.each(chunk, [&](Entity& entity, const Body& body, const Collider& /*collider*/) {
            for (const EntityId solid : {body.bumped, body.ground}) {
                if (!solid || !index.contains(solid) || !index.contains(entity.id())) continue;
                const Placed self = index.at(entity.id().slot());
                const Placed other = index.at(solid.slot());
                if (self.meets(other)) continue; // the search finds it
                if ((self.mask & other.layer) != 0) bumps.push_back({self.id.slot(), solid.slot()});
                if ((other.mask & self.layer) != 0) bumps.push_back({solid.slot(), self.id.slot()});
            }
        });
    });
    for (const BumpChunk& chunk : std::span(bump_chunks_).first(bodies_.chunks())) {
        bumps_.insert(bumps_.end(), chunk.bumps.begin(), chunk.bumps.end());
    }
}

const Entity* ContactSearch::find(const ColliderIndex& index, std::size_t chunk, std::atomic<std::size_t>& total) {
    ContactFinder& finder = finders_[chunk];
    for (const ColliderIndex::Tier tier : index.filled()) {
        const std::size_t chunks = chunks_for(index.tier(tier).size());
        if (chunk < chunks) return finder.find(index, tier, chunk, bumps_, total);
        chunk -= chunks;
    }
    return nullptr;
}

/// Which chunk is the busiest changes as things move, so each gets the room that any has needed, within reason.
void ContactSearch::share_room() {
    constexpr std::size_t least = 1024;
    constexpr std::size_t most_shared = 8192;
    std::size_t room = least;
    for (const ContactFinder& finder : finders_) room = std::max(room, std::min(finder.room(), most_shared));
    for (ContactFinder& finder : finders_) finder.make_room_for(room);
}

std::span<const Noticer> ContactSearch::noticers_in(std::size_t band) const {
    const std::uint32_t first = by_height_.starts()[band * chunk_size];
    const std::uint32_t end = by_height_.starts()[std::min((band + 1) * chunk_size, std::size_t{buckets_})];
    return std::span(noticers_).subspan(first, end - first);
}

void ContactSearch::sort_noticers(IExecutor& executor) {
    std::uint32_t count = 0;
    float top = INFINITY;
    float bottom = -INFINITY;
    make_room(firsts_, finders_.size());
    for (std::size_t chunk = 0; chunk < finder_count_; ++chunk) {
        firsts_[chunk] = count;
        count += static_cast<std::uint32_t>(finders_[chunk].noticers().size());
        top = std::min(top, finders_[chunk].heights().x);
        bottom = std::max(bottom, finders_[chunk].heights().y);
    }

    // Into more buckets than there are noticers, by height, which leaves little to compare.
    buckets_ = 6 * count;
    const double buckets_per_pixel = bottom > top ? (buckets_ - 1.0) / (static_cast<double>(bottom) - top) : 0;
    const auto bucket_of = [=](const Noticer& noticer) {
        return static_cast<std::uint32_t>((static_cast<double>(noticer.at.y) - top) * buckets_per_pixel);
    };
    by_height_.begin(count, buckets_);
    each_chunk(executor, count > 0 ? finder_count_ : 0, [&](std::size_t chunk) {
        auto number = static_cast<std::uint32_t>(chunk * chunk_size);
        std::size_t at = firsts_[chunk];
        for (const Noticer& noticer : finders_[chunk].noticers()) {
            by_height_.set(at++, bucket_of(noticer), number++);
        }
    });
    by_height_.sort(executor);

    const auto before = [](const Noticer& a, const Noticer& b) { return Rank{0, a.at, a.id} < Rank{0, b.at, b.id}; };
    make_room(noticers_, count);
    make_room(band_firsts_, chunks_for(buckets_));
    band_firsts_.resize(chunks_for(buckets_));
    each_range(executor, buckets_, [&](std::uint32_t low, std::uint32_t high) {
        const std::uint32_t* const starts = by_height_.starts();
        std::uint32_t contacts = 0;
        for (std::uint32_t at = starts[low]; at < starts[high]; ++at) {
            const std::uint32_t number = by_height_.sorted()[at];
            noticers_[at] = finders_[number / chunk_size].noticers()[number % chunk_size];
            contacts += noticers_[at].count;
        }
        band_firsts_[low / chunk_size] = contacts;
        // Few are out of order, so looking for those costs less than visiting each bucket.
        for (std::uint32_t at = starts[low] + 1; at < starts[high]; ++at) {
            if (noticers_[at - 1].at.y < noticers_[at].at.y) continue;
            const std::uint32_t bucket = bucket_of(noticers_[at]);
            at = starts[bucket + 1];
            if (at - starts[bucket] > 2) {
                std::sort(noticers_.data() + starts[bucket], noticers_.data() + at, before);
            } else if (before(noticers_[at - 1], noticers_[at - 2])) {
                std::swap(noticers_[at - 1], noticers_[at - 2]);
            }
        }
    });
    std::uint32_t first = 0;
    for (std::uint32_t& band : band_firsts_) first += std::exchange(band, first);
}

std::size_t ContactSearch::run(Scene& scene, const ColliderIndex& index) {
    IExecutor& executor = executor_of(scene);
    bumps_.clear();
    find_bumps(scene, index);
    auto& fast = scene.singleton<FastColliders>();
    fast.collect(scene);
    fast.add_passes(scene, index, bumps_);
    std::sort(bumps_.begin(), bumps_.end());
    bumps_.erase(std::unique(bumps_.begin(), bumps_.end()), bumps_.end());

    finder_count_ = 0;
    for (const ColliderIndex::Tier tier : index.filled()) finder_count_ += chunks_for(index.tier(tier).size());
    make_chunks(finders_, finder_count_ + 1);
    share_room();

    std::atomic<std::size_t> total = 0;
    each_chunk(executor, finder_count_, [&](std::size_t chunk) { find(index, chunk, total); });
    if (total > Contacts::max_contacts) {
        // Once more in order, so that the error is the same on any number of threads.
        total = 0;
        for (std::size_t chunk = 0; chunk < finder_count_; ++chunk) {
            if (const Entity* culprit = find(index, chunk, total)) {
                throw Error(
                    fmt::format("{}: more than {} contacts in one step, the last at ({}, {}); spread the colliders "
                                "out, or take their own layer out of their masks",
                                describe(*culprit), Contacts::max_contacts, culprit->position.x, culprit->position.y));
            }
        }
    }
    sort_noticers(executor);
    return total;
}

} // namespace septet::motion
