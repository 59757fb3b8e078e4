#pragma once

#include <septet/engine/base/function_ref.hpp>
#include <septet/engine/math/vectors.hpp>
#include <septet/engine/scene/entity_id.hpp>
#include <septet/engine/scene/pool.hpp>

#include <array>
#include <exception>
#include <map>
#include <memory>
#include <source_location>
#include <span>

namespace septet {

class Entity;
class Scene;

/// How a component stopped existing for systems.
enum class Loss : std::uint8_t { disabled, removed };

namespace detail {

class Family;

/// Counts changes that could alter what a query matches. Being a type of its own, it cannot alias a component, so the
/// compiler hoists its check out of loops that change nothing.
enum class Revision : std::uint64_t {};

class Store;

/// Entities are carved from aligned slabs that start with one of these, so an entity needs no pointer to its scene.
struct SlabHead {
    static constexpr std::size_t slab_bytes = std::size_t{1} << 16U;
    /// The room for it, which is that of one block.
    static constexpr std::size_t room_bytes = 1024;

    /// An address. As a number, a compiler that is told what it equals does not load it; see `Store::entity`.
    std::uintptr_t store_address;
    std::uint32_t first_slot; ///< As if the slab began with an entity.

    Store& store() const { return *reinterpret_cast<Store*>(store_address); } // NOLINT(performance-no-int-to-ptr)

    /// Its place in that room differs from slab to slab, or all would compete for one set of the cache.
    static SlabHead* of(const void* inside) {
        const auto address = reinterpret_cast<std::uintptr_t>(inside);
        const std::size_t place = address / slab_bytes * 64 % room_bytes;
        return reinterpret_cast<SlabHead*>(address - address % slab_bytes + place); // NOLINT(performance-no-int-to-ptr)
    }
};

/// What `Scene::on_loss` listens for.
struct LossNotice {
    Entity* entity;
    void* component;
    Loss loss;
};

/// A scene's entities and their components. docs/architecture.md explains the layout.
class Store {
public:
    struct Block {
        Entity* entities = nullptr;
        Word visible = 0; ///< To queries.
        Word alive = 0;
        Word dying = 0;
        Word queued = 0;  ///< For admission.
        Word related = 0; ///< Has a name, a parent or children.
        Word leaving = 0; ///< The dying that `end_frame` is removing just now.
    };

    explicit Store(Scene& scene);
    Store(const Store&) = delete;
    Store& operator=(const Store&) = delete;
    ~Store();

    Scene& scene() const { return scene_; }
    Revision revision() const { return revision_; }
    std::uint32_t block_count() const { return block_count_; }
    const Block& block(std::uint32_t index) const { return blocks_[index]; }

    /// Entities of one group share blocks. Each prefab has a group, and so has each busy place in the code that spawns
    /// with none. Group 0 is for the rest.
    inline Entity& spawn(glm::vec3 position, std::uint32_t group);
    /// Prefabs count from 1, in the order of these calls.
    void add_prefab();
    std::uint32_t group_of_prefab(std::uint32_t prefab) const { return prefab_groups_[prefab]; }
    std::uint32_t group_of_place(const std::source_location& where) {
        const BusyPlace& known = busy_places_[where.line() % busy_places_.size()];
        return known.line == where.line() && known.file == where.file_name() ? known.group : count_spawn_at(where);
    }
    std::uint32_t group_of(std::uint32_t slot) const { return details_[block_of(slot)]->group; }
    /// 0 if it has none.
    std::uint32_t prefab_of(std::uint32_t slot) const { return groups_[group_of(slot)].prefab; }
    void terminate(std::uint32_t slot) {
        if (terminated(slot)) return;
        mark_dying(slot);
        if ((blocks_[block_of(slot)].related & bit_of(slot)) != 0) terminate_descendants(slot);
    }
    void mark_related(std::uint32_t slot) { blocks_[block_of(slot)].related |= bit_of(slot); }
    bool terminated(std::uint32_t slot) const { return (blocks_[block_of(slot)].dying & bit_of(slot)) != 0; }

    EntityId id(std::uint32_t slot) const { return EntityId::from_bits(Word{generations_[slot]} << 32U | slot); }
    bool contains(EntityId id) const {
        const auto generation = static_cast<std::uint32_t>(id.bits() >> 32U);
        return id.slot() < slot_count_ && generations_[id.slot()] == generation && generation % 2 == 1;
    }
    inline Entity& entity(std::uint32_t slot) const;
    glm::vec3& previous(std::uint32_t slot) const { return details_[block_of(slot)]->previous[slot % block_slots]; }
    Family& family() const { return *family_; }

    /// A type that was never added has an empty pool.
    const Pool& find_pool(const TypeInfo& type) const {
        const std::uint32_t row = type.row();
        return row < row_count_ ? *by_row_[row] : no_pool_;
    }
    template <class T> Pool& pool() {
        const Pool& found = find_pool(type_info<T>);
        return &found != &no_pool_ ? const_cast<Pool&>(found) : make_pool(type_info<T>, layout_of<T>());
    }
    Pool& make_pool(const TypeInfo& type, const Layout& layout);
    Pool& make_pool(std::string_view name, const Layout& layout);
    /// Those that have a page for the slot's block.
    std::span<Pool* const> pools_at(std::uint32_t slot) const;

    /// Marks the component owned and enabled, and gives raw memory to build it in. Throws if it is owned.
    void* claim(Pool& pool, std::uint32_t slot);
    template <class T> void* claim(std::uint32_t slot) {
        Pool& pool = const_cast<Pool&>(find_pool(type_info<T>));
        const std::uint32_t block = block_of(slot);
        if (block >= pool.quick_pages_ || (pool.pages_[block].built & bit_of(slot)) != 0) [[unlikely]] {
            return claim(this->pool<T>(), slot);
        }
        touch();
        T* memory = reinterpret_cast<T*>(pool.page(block)) + slot % block_slots;
        pool.occupy(slot);
        return memory;
    }
    /// Undoes `claim` when building has failed.
    void unclaim(Pool& pool, std::uint32_t slot);
    void remove(Pool& pool, std::uint32_t slot);
    /// The component must be owned.
    void enable(const Pool& pool, std::uint32_t slot, bool on) {
        if (((pool.enabled(block_of(slot)) & bit_of(slot)) != 0) == on) return;
        touch();
        if (on) {
            const_cast<Pool&>(pool).switch_on(slot);
        } else {
            const_cast<Pool&>(pool).switch_off(block_of(slot), bit_of(slot));
            if (pool.watchers_ != nullptr) tell_watchers(pool, slot, Loss::disabled);
        }
    }
    static void watch(Pool& pool, const TypeInfo& event) { pool.watchers_ = &event; }

    /// Admits queued spawns and notes where everything is.
    void begin_frame();
    /// Removes terminated entities and components. `release` is called before each batch of entities loses its parts.
    void end_frame(FunctionRef<void()> release);
    /// The first exception from a watcher in `end_frame`, which had to finish its work regardless.
    std::exception_ptr take_failure();
    /// Those that are terminated and not yet removed, some perhaps twice.
    void each_dying(FunctionRef<void(std::uint32_t slot)> visit) const;
    /// Whether there were any entities.
    bool terminate_all();

    /// While one exists, the scene cannot step.
    class LoopGuard {
    public:
        explicit LoopGuard(const Store* store = nullptr) : store_(store) {
            if (store_ != nullptr) ++store_->loops_;
        }
        LoopGuard(const LoopGuard& other) : LoopGuard(other.store_) {}
        LoopGuard& operator=(LoopGuard other) noexcept {
            std::swap(store_, other.store_);
            return *this;
        }
        ~LoopGuard() {
            if (store_ != nullptr) --store_->loops_;
        }

    private:
        const Store* store_;
    };
    bool in_loop() const { return loops_ > 0; }

    /// While threads are at work, changes throw.
    void freeze(bool frozen) { frozen_ = frozen; }
    void check_not_frozen() const {
        if (frozen_) [[unlikely]]
            throw_frozen();
    }

    [[noreturn]] void throw_absent(std::string_view component, std::uint32_t slot) const;
    /// For messages: `entity 12 "hero" (player)`.
    std::string describe(std::uint32_t slot) const;

private:
    struct Details {
        std::array<glm::vec3, block_slots> previous;
        std::vector<Pool*> pools;
        Word spent = 0; ///< Slots whose generations have run out, never to be used again.
        std::uint32_t group = 0;
        bool open = true; ///< Whether it is among its group's open blocks.
    };
    struct Group {
        /// The block that is being filled, which is already listed for admission, and its free slots.
        std::uint32_t block = 0;
        Word free = 0;
        std::vector<std::uint32_t> open_blocks; ///< All that may have a free slot.
        std::uint32_t prefab = 0;
    };
    struct BusyPlace {
        const char* file = nullptr;
        std::uint32_t line = 0;
        std::uint32_t group = 0;
    };
    struct Place {
        std::uint32_t spawns = 0;
        std::uint32_t group = 0;
    };
    struct Removed {
        Pool* pool;
        std::uint32_t slot;
        void* moved_to; ///< Set if the slot was filled again in the same frame.
    };

    void touch() {
        check_not_frozen();
        revision_ = Revision{static_cast<std::uint64_t>(revision_) + 1};
    }
    [[noreturn]] static void throw_frozen();
    std::uint32_t count_spawn_at(const std::source_location& where);
    void add_block(std::uint32_t group);
    /// Points the group's cursor at a block with free slots.
    void find_room(std::uint32_t group);
    void mark_dying(std::uint32_t slot) {
        check_not_frozen();
        Block& block = blocks_[block_of(slot)];
        const bool first = block.dying == block.leaving;
        block.dying |= bit_of(slot);
        if (!in_frame_) {
            block.visible &= ~bit_of(slot);
            touch();
        }
        if (first) list_as_dying(block_of(slot));
    }
    void list_as_dying(std::uint32_t block);
    void terminate_descendants(std::uint32_t slot);
    void tell_watchers(const Pool& pool, std::uint32_t slot, Loss loss);
    void tell_watchers(std::uint32_t block);
    void strip_components(std::uint32_t block);
    void free_slots(std::uint32_t index);
    void destroy_removed();

    Scene& scene_;
    Revision revision_{};
    bool frozen_ = false;
    bool in_frame_ = false;
    mutable std::atomic<std::uint32_t> loops_ = 0;
    std::uint32_t block_count_ = 0;
    std::uint32_t slot_count_ = 0;
    std::uint32_t row_count_ = 0;
    std::vector<Block> blocks_;
    std::vector<Entity*> first_entities_; ///< Of each block again, packed closely for look-ups.
    std::vector<Group> groups_;
    std::vector<std::uint32_t> prefab_groups_{0};
    std::array<BusyPlace, 32> busy_places_{};                            ///< A cache of `places_`, by line.
    std::map<std::pair<std::uint32_t, std::string_view>, Place> places_; ///< By line and by the file's own name.
    std::vector<std::uint32_t> generations_;                             ///< Odd while the slot is in use.
    std::vector<const Pool*> by_row_;
    Pool no_pool_;
    std::vector<std::unique_ptr<Pool>> pools_;
    std::vector<Details*> details_;
    /// Side by side for each slab, since `begin_frame` goes through all, and scattered ones defeat the prefetcher.
    std::vector<std::vector<Details>> details_by_slab_;
    std::vector<std::uint32_t> queued_blocks_;
    std::vector<std::uint32_t> dying_blocks_;
    std::vector<std::uint32_t> leaving_blocks_;
    std::vector<Removed> removed_;
    std::vector<void*> slabs_;
    std::unique_ptr<Family> family_;
    std::exception_ptr failure_;
};

} // namespace detail
} // namespace septet
