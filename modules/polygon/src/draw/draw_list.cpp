#include "draw/draw_list.hpp"

#include "draw/stamp.hpp"

namespace septet::polygon {
namespace {

std::uint64_t hash_of_finish(const Finish& finish) {
    Stamp hash;
    hash.add_address(finish.mesh);
    hash.add_address(finish.textures.color);
    hash.add_address(finish.textures.normal);
    hash.add(std::uint64_t{std::bit_cast<std::uint32_t>(finish.emissive)} << 32U | finish.first_joint_row);
    hash.add_number(finish.roughness + 3 * finish.metallic + 5 * finish.tile + 7 * finish.source.x +
                    1013 * finish.source.y + 11 * finish.emissive_strength);
    if (finish.uniforms.values) {
        for (const auto& [name, numbers] : *finish.uniforms.values) {
            for (const float number : numbers) hash.add_number(number);
        }
    }
    return hash.value;
}

} // namespace

void DrawList::clear() {
    batches_.clear();
    std::ranges::fill(slots_, 0);
    copies_.clear();
    instances_.clear();
    see_through_.clear();
    joint_rows.clear();
    outlined.clear();
}

std::uint32_t& DrawList::slot_for(const Finish& finish) {
    for (std::uint64_t at = hash_of_finish(finish);; ++at) {
        std::uint32_t& slot = slots_[at & (slots_.size() - 1)];
        if (slot == 0 || batches_[slot - 1].finish == finish) return slot;
    }
}

std::uint32_t DrawList::batch_for(const Finish& finish) {
    // The entities of one prefab are neighbours.
    if (!copies_.empty() && batches_[copies_.back().batch].finish == finish) return copies_.back().batch;
    if (slots_.size() <= 2 * batches_.size()) {
        slots_.assign(std::max<std::size_t>(64, 2 * slots_.size()), 0);
        for (std::uint32_t batch = 0; batch < batches_.size(); ++batch) slot_for(batches_[batch].finish) = batch + 1;
    }
    std::uint32_t& slot = slot_for(finish);
    if (slot == 0) {
        batches_.push_back({finish});
        slot = static_cast<std::uint32_t>(batches_.size());
    }
    return slot - 1;
}

void DrawList::add_opaque(std::uint32_t index, std::span<const MeshInstance> instances, unsigned passes, float size) {
    Batch& batch = batches_[index];
    batch.size = std::max(batch.size, size);
    batch.passes |= passes;
    batch.passes_of_all &= passes;
    batch.count += static_cast<std::uint32_t>(instances.size());
    copies_.insert(copies_.end(), instances.size(), {index, passes});
    instances_.insert(instances_.end(), instances.begin(), instances.end());
}

void DrawList::sort() {
    // Small things stand in front of large ones, such as the ground; drawn first, they save shading what they hide.
    batch_order_.clear();
    std::uint32_t start = 0;
    for (std::uint32_t index = 0; index < batches_.size(); ++index) {
        batch_order_.emplace_back(batches_[index].size, index);
        batches_[index].end = start;
        start += batches_[index].count;
    }
    by_batch_.resize(copies_.size());
    for (std::uint32_t copy = 0; copy < copies_.size(); ++copy) by_batch_[batches_[copies_[copy].batch].end++] = copy;
    std::ranges::sort(batch_order_);
    std::ranges::sort(see_through_);
}

void DrawList::each_batch(unsigned pass, Draw draw) {
    for (const auto& [size, index] : batch_order_) {
        const Batch& batch = batches_[index];
        if ((batch.passes & pass) == 0 || (pass == in_camera_pass && batch.finish.see_through)) continue;
        const auto own = std::span(by_batch_).subspan(batch.end - batch.count, batch.count);
        if ((batch.passes_of_all & pass) != 0 && own.back() - own.front() + 1 == batch.count) {
            draw(batch.finish, std::span(instances_).subspan(own.front(), batch.count));
            continue;
        }
        gathered_.clear();
        for (const std::uint32_t copy : own) {
            if ((copies_[copy].passes & pass) != 0) gathered_.push_back(instances_[copy]);
        }
        draw(batch.finish, gathered_);
    }
}

template <class CopyAt> void DrawList::each_run(std::size_t count, CopyAt copy_at, Draw draw) {
    for (std::size_t next = 0; next < count;) {
        const std::uint32_t batch = copies_[copy_at(next)].batch;
        gathered_.clear();
        for (; next < count && copies_[copy_at(next)].batch == batch; ++next)
            gathered_.push_back(instances_[copy_at(next)]);
        draw(batches_[batch].finish, gathered_);
    }
}

void DrawList::each_batch_among(std::span<std::uint32_t> copies, Draw draw) {
    std::ranges::sort(copies, {}, [this](std::uint32_t copy) { return copies_[copy].batch; });
    each_run(copies.size(), [&](std::size_t at) { return copies[at]; }, draw);
}

void DrawList::each_see_through(Draw draw) {
    each_run(see_through_.size(), [this](std::size_t at) { return see_through_[at].second; }, draw);
}

} // namespace septet::polygon
