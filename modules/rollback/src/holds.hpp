#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <mutex>
#include <vector>

namespace septet::rollback {

/// The objects outside an arena that its state has shares in.
class Holds {
public:
    struct Hold {
        std::shared_ptr<const void> owner;
        std::size_t shares = 0;
    };
    using Table = std::map<const void*, Hold>;

    void hold(std::shared_ptr<const void> object, std::size_t bytes);
    void let_go(const void* object);
    std::shared_ptr<const void> owner_of(const void* object);
    std::uint64_t begun() const { return begun_; }

    /// An image keeps the table, and so the objects. The next change makes another.
    std::shared_ptr<Table> table() const { return table_; }
    void restore(std::shared_ptr<Table> table) { table_ = std::move(table); }
    /// Of the objects that only images keep alive.
    std::size_t bytes_left_to_images() const;

private:
    struct Weight {
        std::weak_ptr<const void> object;
        std::size_t bytes;
    };

    Table& own_table();

    std::recursive_mutex changing_; ///< Letting go of one object may destroy shares in others.
    std::shared_ptr<Table> table_ = std::make_shared<Table>();
    std::vector<Weight> weights_;
    std::uint64_t begun_ = 0;
};

} // namespace septet::rollback
