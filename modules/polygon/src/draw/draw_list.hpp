#pragma once

#include <septet/engine/base/function_ref.hpp>
#include <septet/polygon/material.hpp>
#include <septet/polygon/visual.hpp>

#include <span>

namespace septet::polygon {

/// All that copies must share to go into one draw call.
struct Finish {
    /// Equal if the values are. Null is none.
    struct UniformValues {
        const Uniforms* values = nullptr;

        bool operator==(const UniformValues& other) const {
            return values == other.values || (values && other.values && *values == *other.values);
        }
    };

    const IMesh* mesh = nullptr;
    const ITexture* texture = nullptr;
    const ITexture* emissive_texture = nullptr;
    const Shader* shader = nullptr;
    UniformValues uniforms{};
    Color color{};
    Color emissive = colors::black;
    float emissive_strength = 1;
    float roughness = 1;
    float metallic = 0;
    float cutoff = 0.5F;
    float tile = 0;
    glm::vec4 source{};                ///< A billboard's part of its texture.
    std::uint32_t first_joint_row = 0; ///< In `DrawList::joint_rows`.
    std::uint32_t joint_rows = 0;
    unsigned features = 0;
    Cull cull = Cull::back;
    bool see_through = false;

    bool operator==(const Finish&) const = default;
};

/// The passes that a copy is drawn in, as bits. The low ones are the shadow maps'.
inline constexpr unsigned in_camera_pass = 1U << 2U;

/// What one picture shows, grouped for drawing. It is kept from picture to picture, for its memory.
class DrawList {
public:
    struct Copy {
        MeshInstance instance;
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
    /// `depth` is along the camera's sight, and `size` any measure of the copy's extent.
    void add(const Finish& finish, const MeshInstance& instance, unsigned passes, float depth, float size);
    /// Call it after the last `add`.
    void sort();

    /// Each batch that has copies in a pass; for the camera's, only the opaque ones.
    void each_batch(unsigned pass, Draw draw);
    /// From the furthest to the nearest; neighbours with one finish come together.
    void each_see_through(Draw draw);

    const std::vector<Copy>& copies() const { return copies_; }
    const Finish& finish(const Copy& copy) const { return batches_[copy.batch].finish; }

    std::vector<glm::vec4> joint_rows;
    std::vector<Outlined> outlined;

private:
    struct Batch {
        Finish finish;
        float size = 0;
        unsigned passes = 0;
        std::uint32_t count = 0;
        std::uint32_t end = 0; ///< In `by_batch_`.
    };

    std::uint32_t batch_for(const Finish& finish);
    std::uint32_t& slot_for(const Finish& finish);

    std::vector<Batch> batches_;
    std::vector<std::uint32_t> slots_; ///< A hash table of batches, each plus one. Zero is free.
    std::vector<Copy> copies_;
    std::vector<std::uint32_t> by_batch_;
    std::vector<std::pair<float, std::uint32_t>> batch_order_;
    std::vector<std::pair<float, std::uint32_t>> see_through_;
    std::vector<MeshInstance> instances_;
};

} // namespace septet::polygon
