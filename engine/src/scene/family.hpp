#pragma once

#include "scene/transforms.hpp"

#include <deque>
#include <set>

namespace septet::detail {

/// The names and the parent links of those entities that have any. Entities go by slot.
/// Nothing here recurses, so a chain may be any length.
class Family {
public:
    static constexpr std::uint32_t nobody = UINT32_MAX;

    struct Record {
        std::string name;
        std::uint32_t slot = nobody;
        std::uint32_t parent = nobody;
        std::uint32_t first_child = nobody;
        std::uint32_t last_child = nobody;
        std::uint32_t previous_sibling = nobody;
        std::uint32_t next_sibling = nobody;
    };

    explicit Family(Store& store) : store_(store), transforms_(store) {}

    bool has_record(std::uint32_t slot) const { return slot < indices_.size() && indices_[slot] != nobody; }
    /// A blank one if it has none.
    const Record& of(std::uint32_t slot) const { return has_record(slot) ? records_[indices_[slot]] : blank_; }

    void set_name(std::uint32_t slot, std::string_view name);
    /// The lowest slot with that name that is not terminated.
    std::uint32_t find_named(std::string_view name) const;
    void set_parent(std::uint32_t child, std::uint32_t parent);
    /// When the entity is removed.
    void forget(std::uint32_t slot);

    Transforms& transforms() { return transforms_; }

    /// Parents before their children. `visit` returns whether to go on to that entity's own children.
    template <class Visit> void each_descendant(std::uint32_t root, Visit visit) const {
        for (std::uint32_t at = of(root).first_child; at != nobody;) {
            if (visit(at) && of(at).first_child != nobody) {
                at = of(at).first_child;
                continue;
            }
            while (at != root && of(at).next_sibling == nobody) at = of(at).parent;
            at = at == root ? nobody : of(at).next_sibling;
        }
    }

private:
    /// Each name is its record's own.
    using Names = std::set<std::pair<std::string_view, std::uint32_t>>;

    Record& edit(std::uint32_t slot);
    void unlink(std::uint32_t child);

    Store& store_;
    Transforms transforms_;
    std::vector<std::uint32_t> indices_;
    std::deque<Record> records_; ///< A deque, so that names never move.
    std::vector<std::uint32_t> spare_;
    Names names_;
    std::vector<Names::node_type> spare_names_; ///< So that a steady frame allocates nothing.
    const Record blank_{};
};

} // namespace septet::detail
