#pragma once

#include "draw/finish.hpp"

#include <septet/engine/base/function_ref.hpp>
#include <septet/polygon/visual.hpp>

#include <algorithm>
#include <span>

namespace septet::polygon {

/// The passes that a copy is drawn in, as bits. The low ones are the sun's shadow maps'.
inline constexpr unsigned in_camera_pass = 1U << 2U;

/// What one picture shows, grouped for drawing. It is kept from picture to picture, for its memory.
class DrawList {
public:
    struct Copy {
        std::uint32_t batch;
        unsigned passes;
    };

    /// The copies from `first` up to `end` are one entity's.
    struct Outlined {
        std::size_t first;
        std::size_t end;
        Outline outline;
    };

    using Draw = FunctionRef<void(const Finish&, std::span<const MeshInstance>)>;

    void clear();
    /// The batch of the copies with that finish. Add a copy to it.
    std::uint32_t batch_for(const Finish& finish);
    /// `depth` is along the camera's sight, and `size` any measure of the copy's extent.
    void add(std::uint32_t index, const MeshInstance& instance, unsigned passes, float depth, float size) {
        Batch& batch = batches_[index];
        const auto copy = static_cast<std::uint32_t>(copies_.size());
        batch.size = std::max(batch.size, size);
        batch.passes |= passes;
        batch.passes_of_all &= passes;
        ++batch.count;
        if (batch.finish.see_through && (passes & in_camera_pass) != 0) see_through_.emplace_back(-depth, copy);
        copies_.push_back({index, passes});
        instances_.push_back(instance);
    }
    /// The same for many copies of a batch that is not see-through.
    void add_opaque(std::uint32_t index, std::span<const MeshInstance> instances, unsigned passes, float size);
    /// Call it after the last `add`.
    void sort();

    /// Each batch that has copies in a pass; for the camera's, only the opaque ones.
    void each_batch(unsigned pass, Draw draw);
    /// Those copies, by batch. It sorts them.
    void each_batch_among(std::span<std::uint32_t> copies, Draw draw);
    /// From the furthest to the nearest; neighbours with one finish come together.
    void each_see_through(Draw draw);

    const std::vector<Copy>& copies() const { return copies_; }
    const MeshInstance& instance(std::size_t copy) const { return instances_[copy]; }
    const Finish& finish(std::size_t copy) const { return batches_[copies_[copy].batch].finish; }

    std::vector<glm::vec4> joint_rows;
    std::vector<Outlined> outlined;

private:
    struct Batch {
        Finish finish;
        float size = 0;
        unsigned passes = 0;
        unsigned passes_of_all = ~0U;
        std::uint32_t count = 0;
        std::uint32_t end = 0; ///< In `by_batch_`.
    };

    template <class CopyAt> void each_run(std::size_t count, CopyAt copy_at, Draw draw);
    std::uint32_t& slot_for(const Finish& finish);

    std::vector<Batch> batches_;
    std::vector<std::uint32_t> slots_; ///< A hash table of batches, each plus one. Zero is free.
    std::vector<Copy> copies_;
    std::vector<std::uint32_t> by_batch_;
    std::vector<std::pair<float, std::uint32_t>> batch_order_;
    std::vector<std::pair<float, std::uint32_t>> see_through_;
    std::vector<MeshInstance> instances_; ///< By copy.
    std::vector<MeshInstance> gathered_;
};

} // namespace septet::polygon
