// The store's entities: spawning, admission, termination and removal.

#include <septet/engine/base/poison.hpp>
#include <septet/engine/scene/scene.hpp>

#include "scene/family.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace septet::detail {
namespace {

constexpr std::size_t block_bytes = sizeof(Entity) * block_slots;
static_assert(block_bytes == SlabHead::room_bytes);
constexpr std::uint32_t blocks_in_slab = SlabHead::slab_bytes / block_bytes - 1;
constexpr std::uint32_t most_blocks = (UINT32_MAX / block_slots) - block_slots;

} // namespace

Store::Store(Scene& scene)
    : scene_(scene), groups_(1), no_pool_("", {}, nullptr), family_(std::make_unique<Family>(*this)) {}

Store::~Store() {
    for (void* slab : slabs_) ::operator delete(slab, std::align_val_t{SlabHead::slab_bytes});
}

void Store::add_block(std::uint32_t group) {
    if (block_count_ == most_blocks) throw Error("the scene has too many entities");
    const std::uint32_t place = block_count_ % blocks_in_slab;
    if (place == 0) {
        details_by_slab_.emplace_back().reserve(blocks_in_slab);
        slabs_.push_back(nullptr);
        slabs_.back() = ::operator new(SlabHead::slab_bytes, std::align_val_t{SlabHead::slab_bytes});
        ::new (SlabHead::of(slabs_.back())) SlabHead{reinterpret_cast<std::uintptr_t>(this), slot_count_ - block_slots};
    }
    std::byte* memory = static_cast<std::byte*>(slabs_.back()) + (place + 1) * block_bytes;
    poison(memory, block_bytes);
    blocks_.push_back({.entities = reinterpret_cast<Entity*>(memory)});
    first_entities_.push_back(blocks_.back().entities);
    details_.push_back(&details_by_slab_.back().emplace_back());
    details_.back()->group = group;
    generations_.resize(generations_.size() + block_slots);
    groups_[group].open_blocks.push_back(block_count_++);
    slot_count_ += block_slots;
}

void Store::find_room(std::uint32_t group) {
    const auto finds_free = [this](Group& in) {
        while (!in.open_blocks.empty()) {
            in.block = in.open_blocks.back();
            in.free = ~(blocks_[in.block].alive | details_[in.block]->spent);
            if (in.free != 0) return true;
            details_[in.block]->open = false;
            in.open_blocks.pop_back();
        }
        return false;
    };
    // A busy place takes over the slots that its first entities have left, so that a steady game does not grow.
    const auto inherits_slot = [&](Group& heir) {
        Group& common = groups_[0];
        if (&heir == &common || heir.prefab != 0 || !finds_free(common)) return false;
        const std::uint32_t place = lowest(std::exchange(common.free, 0));
        if (generations_[common.block * block_slots + place] == 0) return false;
        heir.block = common.block;
        heir.free = bit_of(place);
        return true;
    };
    Group& cursor = groups_[group];
    if (!finds_free(cursor) && !inherits_slot(cursor)) {
        add_block(group);
        finds_free(cursor);
    }
    if (blocks_[cursor.block].queued == 0) queued_blocks_.push_back(cursor.block);
    if (poisoning()) { // one slot at a time then, so that the others stay poisoned
        cursor.free = bit_of(lowest(cursor.free));
        unpoison(blocks_[cursor.block].entities + lowest(cursor.free), sizeof(Entity));
    }
}

void Store::terminate_descendants(std::uint32_t slot) {
    family_->each_descendant(slot, [this](std::uint32_t child) {
        if (terminated(child)) return false;
        mark_dying(child);
        return true;
    });
}

bool Store::terminate_all() {
    bool any = false;
    for (std::uint32_t index = 0; index < block_count_; ++index) {
        any = any || blocks_[index].alive != 0;
        for (Word slots = blocks_[index].alive & ~blocks_[index].dying; slots != 0; slots &= slots - 1) {
            mark_dying(index * block_slots + lowest(slots));
        }
    }
    return any;
}

void Store::begin_frame() {
    touch();
    in_frame_ = true;
    for (const std::uint32_t index : queued_blocks_) {
        blocks_[index].visible |= std::exchange(blocks_[index].queued, 0) & ~blocks_[index].dying;
        groups_[details_[index]->group].free = 0;
    }
    queued_blocks_.clear();

    for (std::uint32_t index = 0; index < block_count_; ++index) {
        const Block& block = blocks_[index];
        if (block.visible == 0) continue;
        auto& previous = details_[index]->previous;
        if (block.visible == ~Word{0}) {
            for (std::uint32_t i = 0; i < block_slots; ++i) previous[i] = block.entities[i].position;
            continue;
        }
        for (Word slots = block.visible; slots != 0; slots &= slots - 1) {
            previous[lowest(slots)] = block.entities[lowest(slots)].position;
        }
    }
}

void Store::end_frame(FunctionRef<void()> release) {
    // Watchers and destructors may terminate and remove more, so this goes round until all is quiet.
    while (!dying_blocks_.empty() || !removed_.empty()) {
        // Highest first, which leaves the lowest blocks to be filled first.
        leaving_blocks_.clear();
        leaving_blocks_.swap(dying_blocks_);
        std::sort(leaving_blocks_.rbegin(), leaving_blocks_.rend());
        for (const std::uint32_t index : leaving_blocks_) blocks_[index].leaving = blocks_[index].dying;

        if (!leaving_blocks_.empty()) release();
        for (const std::uint32_t index : leaving_blocks_) tell_watchers(index);
        touch();
        for (const std::uint32_t index : leaving_blocks_) blocks_[index].visible &= ~blocks_[index].leaving;
        for (const std::uint32_t index : leaving_blocks_) {
            strip_components(index);
            free_slots(index);
        }
        destroy_removed();
    }
    in_frame_ = false;
}

void Store::free_slots(std::uint32_t index) {
    Block& block = blocks_[index];
    Details& details = *details_[index];
    const Word freed = std::exchange(block.leaving, 0);
    for (Word slots = freed; slots != 0; slots &= slots - 1) {
        const std::uint32_t slot = index * block_slots + lowest(slots);
        if (++generations_[slot] == 0) [[unlikely]]
            details.spent |= bit_of(slot);
    }
    for (Word slots = poisoning() ? freed : freed & block.related; slots != 0; slots &= slots - 1) {
        family_->forget(index * block_slots + lowest(slots));
        poison(block.entities + lowest(slots), sizeof(Entity));
    }
    for (Word* bits : {&block.alive, &block.dying, &block.queued, &block.related}) *bits &= ~freed;

    Group& group = groups_[details.group];
    group.free = 0; // to be found afresh, so that the next slot is the same with and without poisoning
    if (!std::exchange(details.open, true)) group.open_blocks.push_back(index);
}

std::string Store::describe(std::uint32_t slot) const {
    const Entity& described = entity(slot);
    std::string text = fmt::format("entity {}", slot);
    if (!described.name().empty()) text += fmt::format(" \"{}\"", described.name());
    if (!described.prefab().empty()) text += fmt::format(" ({})", described.prefab());
    return text;
}

void Store::throw_frozen() {
    throw Error("the scene cannot be changed inside each_parallel; use ParallelEntity::defer");
}

void Store::add_prefab() {
    prefab_groups_.push_back(static_cast<std::uint32_t>(groups_.size()));
    groups_.emplace_back().prefab = static_cast<std::uint32_t>(prefab_groups_.size() - 1);
}

std::uint32_t Store::count_spawn_at(const std::source_location& where) {
    // A place that spawns little is not worth blocks of its own.
    constexpr std::uint32_t spawns_to_be_busy = 256;
    check_not_frozen();
    // With no folders, which differ between builds that must give the same ids.
    const std::string_view path = where.file_name();
    Place& place = places_[{where.line(), path.substr(path.find_last_of("/\\") + 1)}];
    if (place.group == 0) {
        if (++place.spawns <= spawns_to_be_busy) return 0;
        place.group = static_cast<std::uint32_t>(groups_.size());
        groups_.emplace_back();
    }
    busy_places_[where.line() % busy_places_.size()] = {where.file_name(), where.line(), place.group};
    return place.group;
}

void Store::each_dying(FunctionRef<void(std::uint32_t)> visit) const {
    for (const std::vector<std::uint32_t>* blocks : {&leaving_blocks_, &dying_blocks_}) {
        for (const std::uint32_t index : *blocks) {
            for (Word slots = blocks_[index].dying; slots != 0; slots &= slots - 1)
                visit(index * block_slots + lowest(slots));
        }
    }
}

std::span<Pool* const> Store::pools_at(std::uint32_t slot) const {
    return details_[block_of(slot)]->pools;
}

std::exception_ptr Store::take_failure() {
    return std::exchange(failure_, nullptr);
}

void Store::list_as_dying(std::uint32_t block) {
    dying_blocks_.push_back(block);
}

} // namespace septet::detail
