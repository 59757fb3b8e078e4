#include "draw/draw_list.hpp"

#include <algorithm>
#include <bit>

namespace septet::polygon {
namespace {

std::uint64_t hash_of_finish(const Finish& finish) {
    std::uint64_t hash = 0;
    const auto stir = [&hash](std::uint64_t value) { hash = (std::rotl(hash, 23) ^ value) * 0x9E3779B97F4A7C15U; };
    const auto stir_number = [&stir](float value) { stir(std::bit_cast<std::uint32_t>(value + 0.0F)); }; // -0 is 0
    stir(std::bit_cast<std::uintptr_t>(finish.mesh));
    stir(std::bit_cast<std::uintptr_t>(finish.texture));
    stir(std::uint64_t{std::bit_cast<std::uint32_t>(finish.emissive)} << 32U | finish.first_joint_row);
    stir_number(finish.roughness + 3 * finish.metallic + 5 * finish.tile + 7 * finish.source.x +
                1013 * finish.source.y);
    if (finish.uniforms.values) {
        for (const auto& [name, numbers] : *finish.uniforms.values) std::ranges::for_each(numbers, stir_number);
    }
    return hash >> 32U;
}

} // namespace

void DrawList::clear() {
    batches_.clear();
    std::ranges::fill(slots_, 0);
    copies_.clear();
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

void DrawList::add(const Finish& finish, const MeshInstance& instance, unsigned passes, float depth, float size) {
    const std::uint32_t index = batch_for(finish);
    Batch& batch = batches_[index];
    batch.size = std::max(batch.size, size);
    batch.passes |= passes;
    ++batch.count;
    if (finish.see_through && (passes & in_camera_pass) != 0) {
        see_through_.emplace_back(-depth, static_cast<std::uint32_t>(copies_.size()));
    }
    copies_.push_back({instance, index, passes});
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
        instances_.clear();
        for (const std::uint32_t copy : std::span(by_batch_).subspan(batch.end - batch.count, batch.count)) {
            if ((copies_[copy].passes & pass) != 0) instances_.push_back(copies_[copy].instance);
        }
        draw(batch.finish, instances_);
    }
}

void DrawList::each_see_through(Draw draw) {
    for (std::size_t next = 0; next < see_through_.size();) {
        const std::uint32_t batch = copies_[see_through_[next].second].batch;
        instances_.clear();
        for (; next < see_through_.size() && copies_[see_through_[next].second].batch == batch; ++next) {
            instances_.push_back(copies_[see_through_[next].second].instance);
        }
        draw(batches_[batch].finish, instances_);
    }
}

} // namespace septet::polygon
