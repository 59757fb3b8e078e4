#include "grid.hpp"

namespace septet::motion {

void Grid::Chunk::add(Tally tally) {
    if (tally.count == 0) return;
    const auto same =
        std::find_if(tallies.begin(), tallies.end(), [&](const Tally& own) { return own.kind == tally.kind; });
    same != tallies.end() ? same->add(tally) : tallies.push_back(tally);
}

void Grid::begin(std::size_t chunks) {
    for (Chunk& chunk : std::span(chunks_).first(chunk_count_)) {
        chunk.tallies.clear();
        chunk.count = 0;
    }
    make_chunks(chunks_, chunks);
    chunk_count_ = chunks;
    groups_.clear();
    sort_.begin(0, 0);
}

void Grid::form_groups() {
    tallies_.clear();
    for (const Chunk& chunk : std::span(chunks_).first(chunk_count_)) {
        for (const Tally& tally : chunk.tallies) {
            const auto at = std::partition_point(tallies_.begin(), tallies_.end(),
                                                 [&](const Tally& other) { return other.kind > tally.kind; });
            if (at != tallies_.end() && at->kind == tally.kind) {
                at->add(tally);
            } else {
                tallies_.insert(at, tally);
            }
        }
    }

    // Largest first. Boxes that are few, or not much smaller, cost less in the group before than in one more search.
    constexpr std::uint32_t few = 32;
    for (const Tally& tally : tallies_) {
        const bool same_layer = !groups_.empty() && groups_.back().kind / size_classes == tally.kind / size_classes;
        if (same_layer && (tally.count <= few || tally.longest() * 1.51F >= groups_.back().longest())) {
            groups_.back().add(tally);
        } else {
            groups_.emplace_back(tally);
        }
        group_of_[tally.kind] = static_cast<std::uint16_t>(groups_.size() - 1);
    }
}

void Grid::build(IExecutor& executor) {
    form_groups();
    std::uint32_t buckets = 0;
    std::size_t most_buckets = 0;
    for (CellGroup& group : groups_) {
        group.lay_out(buckets);
        buckets += group.buckets();
        most_buckets += CellGroup::most_buckets(group.count);
    }
    std::uint32_t count = 0;
    for (Chunk& chunk : std::span(chunks_).first(chunk_count_)) {
        chunk.first = count;
        count += chunk.count;
    }

    // As many buckets as any layout could need, so that boxes which only move never allocate.
    sort_.reserve_buckets(most_buckets);
    sort_.begin(count, buckets);
    each_chunk(executor, chunk_count_, [&](std::size_t index) {
        const Chunk& chunk = chunks_[index];
        std::size_t at = chunk.first;
        for (const Entry& entry : std::span(chunk.entries).first(chunk.count)) {
            sort_.set(at++, groups_[group_of_[entry.kind]].bucket_at(entry.corner), entry.number);
        }
    });
    sort_.sort(executor);
}

} // namespace septet::motion
