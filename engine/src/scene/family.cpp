#include "scene/family.hpp"

#include <septet/engine/base/error.hpp>

#include <fmt/format.h>

namespace septet::detail {

Family::Record& Family::edit(std::uint32_t slot) {
    if (has_record(slot)) return records_[indices_[slot]];
    if (slot >= indices_.size()) indices_.resize(std::size_t{block_of(slot) + 1} * block_slots, nobody);
    if (spare_.empty()) {
        spare_.push_back(static_cast<std::uint32_t>(records_.size()));
        records_.emplace_back();
    }
    indices_[slot] = spare_.back();
    spare_.pop_back();
    Record& record = records_[indices_[slot]];
    record.slot = slot;
    store_.mark_related(slot);
    return record;
}

void Family::set_name(std::uint32_t slot, std::string_view name) {
    Record& record = edit(slot);
    if (!record.name.empty()) spare_names_.push_back(names_.extract({record.name, slot}));
    record.name = name;
    if (record.name.empty()) return;
    if (spare_names_.empty()) {
        names_.emplace(record.name, slot);
        return;
    }
    spare_names_.back().value() = {record.name, slot};
    names_.insert(std::move(spare_names_.back()));
    spare_names_.pop_back();
}

std::uint32_t Family::find_named(std::string_view name) const {
    for (auto at = names_.lower_bound({name, 0}); at != names_.end() && at->first == name; ++at) {
        if (!store_.terminated(at->second)) return at->second;
    }
    return nobody;
}

void Family::unlink(std::uint32_t child) {
    if (of(child).parent == nobody) return;
    transforms_.unlink(child);
    Record& record = edit(child);
    Record& parent = edit(record.parent);
    (record.previous_sibling == nobody ? parent.first_child : edit(record.previous_sibling).next_sibling) =
        record.next_sibling;
    (record.next_sibling == nobody ? parent.last_child : edit(record.next_sibling).previous_sibling) =
        record.previous_sibling;
    record.parent = record.previous_sibling = record.next_sibling = nobody;
}

void Family::set_parent(std::uint32_t child, std::uint32_t parent) {
    if (of(child).parent == parent) return;
    // One with no children can only close a cycle with itself, which keeps the building of a long chain linear.
    const bool has_children = of(child).first_child != nobody;
    for (std::uint32_t above = parent; above != nobody; above = has_children ? of(above).parent : nobody) {
        if (above != child) continue;
        throw Error(fmt::format("{} cannot be a child of {}: that would close a cycle", store_.describe(child),
                                store_.describe(parent)));
    }
    unlink(child);
    if (parent == nobody) return;

    Record& record = edit(child);
    Record& above = edit(parent);
    record.parent = parent;
    record.previous_sibling = above.last_child;
    (above.last_child == nobody ? above.first_child : edit(above.last_child).next_sibling) = child;
    above.last_child = child;
    transforms_.link(child, parent);
}

void Family::forget(std::uint32_t slot) {
    if (!has_record(slot)) return;
    while (of(slot).first_child != nobody) unlink(of(slot).first_child);
    unlink(slot);
    set_name(slot, {});
    edit(slot).slot = nobody;
    spare_.push_back(std::exchange(indices_[slot], nobody));
}

} // namespace septet::detail
