#include "contact_finder.hpp"

#include <septet/motion/contacts.hpp>

namespace septet::motion {
namespace {

/// A sorting key is the asker, the rank, and in so many bits an index among the contacts found.
constexpr unsigned index_bits = 22;
constexpr std::uint64_t index_mask = (std::uint64_t{1} << index_bits) - 1;
static_assert(Contacts::max_contacts <= index_mask && chunk_size <= 1U << (32 - index_bits));

/// One pass of a bubble sort.
void bubble(std::span<std::uint64_t> keys) {
    if (keys.empty()) return;
    std::uint64_t carried = keys.front();
    for (std::size_t i = 1; i < keys.size(); ++i) {
        const std::uint64_t next = keys[i];
        keys[i - 1] = std::min(carried, next);
        carried = std::max(carried, next);
    }
    keys.back() = carried;
}

// Floats that are not negative sort as their bits do, and leave the top bit free to put what was passed first.

std::uint32_t rank_by_time(float fraction) {
    return std::bit_cast<std::uint32_t>(std::abs(fraction));
}

std::uint32_t rank_by_distance(const Rect& a, const Rect& b) {
    const glm::vec2 apart = b.center() - a.center();
    return std::bit_cast<std::uint32_t>(glm::dot(apart, apart)) | 1U << 31U;
}

} // namespace

/// The colliders of the chunk that have a mask.
struct ContactFinder::Batch {
    Batch(const ColliderIndex& in, ColliderIndex::Tier own_tier, std::size_t chunk) : index(in), tier(own_tier) {
        const BroadPhase& boxes = index.tier(tier);
        const auto end = static_cast<std::uint32_t>(std::min((chunk + 1) * chunk_size, boxes.size()));
        std::uint32_t size = 0;
        for (auto at = static_cast<std::uint32_t>(chunk * chunk_size); at < end; ++at) {
            if (boxes.mask(at) == layer::none) continue;
            const std::uint32_t slot = boxes.slot(at);
            if (!index.holds(tier, slot)) continue;
            __builtin_prefetch(&index.indexed(slot));
            askers.set(size, boxes.area(at), boxes.mask(at));
            places[size] = at;
            slots[size++] = slot;
        }
        askers.resize(size);
        std::fill_n(contacts.begin(), size, 0U);
    }

    const ColliderIndex& index;
    ColliderIndex::Tier tier;
    Askers askers;
    std::array<std::uint32_t, chunk_size> places; ///< In the tier.
    std::array<std::uint32_t, chunk_size> slots;
    std::array<std::uint32_t, chunk_size> contacts; ///< How many each has.
};

void ContactFinder::make_room_for(std::size_t contacts) {
    if (contacts <= room()) return;
    const std::size_t size = std::bit_ceil(contacts);
    found_.resize(size);
    keys_.resize(size);
    others_.resize(size);
}

void ContactFinder::test(Batch& batch, ColliderIndex::Tier tier, std::span<const Probe> probes) {
    const ColliderIndex& index = batch.index;
    const BroadPhase& boxes = index.tier(tier);

    // The boxes that meet are listed without a branch: all four lanes are written, and the wanted ones kept.
    static constexpr auto kept_lanes = [] {
        std::array<std::array<std::uint32_t, 2 * lanes::width + 1>, 16> table{};
        for (unsigned bits = 0; bits < table.size(); ++bits) {
            for (std::uint32_t lane = 0; lane < lanes::width; ++lane) {
                if ((bits >> lane & 1U) != 0) table[bits][std::size_t{2} * table[bits].back()++] = lane;
            }
        }
        return table;
    }();
    struct Meeting {
        std::uint32_t at;
        std::uint32_t asker;
    };
    std::array<Meeting, most_probes * lanes::width> meetings;
    std::size_t count = 0;
    const std::uint32_t elsewhere = tier == batch.tier ? 0 : UINT32_MAX;
    for (const Probe probe : probes) {
        const std::uint32_t asker = probe.asker();
        const std::uint32_t own_lane = std::min((batch.places[asker] - probe.at) | elsewhere, lanes::width);
        const unsigned others = ((1U << probe.left()) - 1) & ~(1U << own_lane);
        const auto& kept = kept_lanes[boxes.meet(probe.at, batch.askers.area(asker)) & others];
        const lanes::Words from{probe.at, asker, probe.at, asker};
        const std::array<lanes::Words, 2> four{from + lanes::load(kept.data()),
                                               from + lanes::load(&kept[lanes::width])};
        std::memcpy(&meetings[count], four.data(), sizeof four);
        count += kept.back();
    }

    make_room_for(found_count_ + count);
    Found* found = found_.data() + found_count_;
    for (const Meeting meeting : std::span(meetings).first(count)) {
        const std::uint32_t slot = boxes.slot(meeting.at);
        const std::uint32_t own_slot = batch.slots[meeting.asker];
        const Indexed& self = index.indexed(own_slot);
        const Indexed& other = index.indexed(slot);
        if (!index.holds(tier, slot) || (self.mask & other.layer) == 0) continue;
        if (index.shape(own_slot) == Shape::box && index.shape(slot) == Shape::box) {
            const lanes::Floats area = batch.askers.area(meeting.asker);
            const lanes::Floats its = other.area();
            const lanes::Floats starts = __builtin_shufflevector(area, its, 0, 1, 4, 5);
            if (lanes::bits(starts < __builtin_shufflevector(its, area, 2, 3, 6, 7)) != 15) continue;
        } else if (!index.at(own_slot).meets(index.at(slot))) {
            continue;
        }
        *found++ = {rank_by_distance(self.bounds, other.bounds), meeting.asker, other.id};
        ++batch.contacts[meeting.asker];
    }
    found_count_ = static_cast<std::size_t>(found - found_.data());
}

void ContactFinder::add_bumps(Batch& batch, std::span<const Bump> bumps) {
    if (bumps.empty()) return;
    for (std::uint32_t asker = 0; asker < batch.askers.size(); ++asker) {
        const std::uint32_t slot = batch.slots[asker];
        const Placed self = batch.index.at(slot);
        for (auto bump = std::lower_bound(bumps.begin(), bumps.end(), Bump{slot, 0});
             bump != bumps.end() && bump->slot == slot; ++bump) {
            const Indexed& other = batch.index.indexed(bump->other);
            make_room_for(found_count_ + 1);
            found_[found_count_++] = {bump->passed ? rank_by_time(*bump->passed)
                                                   : rank_by_distance(self.bounds, other.bounds),
                                      asker, other.id};
            ++batch.contacts[asker];
        }
    }
}

void ContactFinder::list_noticers(Batch& batch) {
    const ColliderIndex& index = batch.index;
    std::array<std::uint32_t, chunk_size> next;     // by asker, in `keys_`
    std::array<std::uint32_t, chunk_size + 1> busy; // the askers that have contacts
    std::uint32_t busy_count = 0;
    for (std::uint32_t asker = 0, first = 0; asker < batch.askers.size(); ++asker) {
        next[asker] = first;
        first += batch.contacts[asker];
        busy[busy_count] = asker;
        busy_count += batch.contacts[asker] > 0 ? 1 : 0;
    }

    const std::span<std::uint64_t> keys = std::span(keys_).first(found_count_);
    for (std::size_t i = 0; i < keys.size(); ++i) {
        const Found& found = found_[i];
        const std::uint64_t rank = std::uint64_t{found.asker} << 32U | found.rank;
        keys[next[found.asker]++] = rank << index_bits | i;
    }
    // This sorts runs of up to three, which most are, without a branch. Longer runs and ties are then looked for.
    bubble(keys);
    bubble(keys);
    const auto nearer = [&](std::uint64_t a, std::uint64_t b) {
        if (a >> index_bits != b >> index_bits) return a < b;
        const Indexed& first = index.indexed(found_[a & index_mask].other.slot());
        const Indexed& second = index.indexed(found_[b & index_mask].other.slot());
        return Rank{0, first.bounds.position, first.id} < Rank{0, second.bounds.position, second.id};
    };
    for (std::size_t i = 1; i < keys.size(); ++i) {
        if (keys[i - 1] >> index_bits < keys[i] >> index_bits) continue;
        const std::uint32_t asker = found_[keys[i] & index_mask].asker;
        i = next[asker];
        std::sort(keys.data() + i - batch.contacts[asker], keys.data() + i, nearer);
    }
    for (std::size_t i = 0; i < keys.size(); ++i) others_[i] = found_[keys[i] & index_mask].other;

    glm::vec2 heights = heights_;
    for (std::uint32_t i = 0; i < busy_count; ++i) {
        const std::uint32_t asker = busy[i];
        const Indexed& self = index.indexed(batch.slots[asker]);
        noticers_[i] = {self.bounds.position, self.id, others_.data() + (next[asker] - batch.contacts[asker]),
                        batch.contacts[asker]};
        heights = {std::min(heights.x, self.bounds.top()), std::max(heights.y, self.bounds.top())};
    }
    heights_ = heights;
    noticer_count_ = busy_count;
}

const Entity* ContactFinder::find(const ColliderIndex& index, ColliderIndex::Tier tier, std::size_t chunk,
                                  std::span<const Bump> bumps, std::atomic<std::size_t>& total) {
    found_count_ = 0;
    noticer_count_ = 0;
    heights_ = {INFINITY, -INFINITY};
    if (total.load(std::memory_order_relaxed) > Contacts::max_contacts) return nullptr;
    Batch batch(index, tier, chunk);
    if (batch.askers.size() == 0) return nullptr;

    // The shared total only stops a runaway, so it hears of a few thousand at a time.
    constexpr std::size_t most_untold = 4096;
    std::size_t told = 0;
    bool too_many = false;
    const auto tell = [&] {
        const std::size_t more = found_count_ - std::exchange(told, found_count_);
        too_many =
            too_many || (more > 0 && total.fetch_add(more, std::memory_order_relaxed) + more > Contacts::max_contacts);
    };
    for (const ColliderIndex::Tier other : index.filled()) {
        const auto whole = [](std::uint32_t /*asker*/, GridRun run, std::uint32_t /*cells*/) { return run; };
        probe(index.tier(other).grid(), batch.askers, whole, [&](std::span<const Probe> probes) {
            test(batch, other, probes);
            if (found_count_ - told > most_untold) tell();
            return !too_many;
        });
    }
    add_bumps(batch, bumps);
    tell();
    if (too_many) return index.at(batch.slots[found_[found_count_ - 1].asker]).entity;
    list_noticers(batch);
    return nullptr;
}

} // namespace septet::motion
