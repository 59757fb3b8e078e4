#pragma once

#include "draw/clumps.hpp"
#include "draw/draw_list.hpp"
#include "draw/light_shadows.hpp"
#include "draw/shadow_maps.hpp"
#include "draw/uploads.hpp"
#include "world/particle_field.hpp"
#include "world/placement.hpp"
#include "world/poser.hpp"

namespace septet::polygon {

/// How a piece is bent in this picture.
struct Deformation {
    IndexRange rows{};       ///< Of the joints by which the shader skins it. With none it does not.
    bool mirrored = false;   ///< By those joints.
    std::uint64_t stamp = 0; ///< It changes when the shape does.
};

/// Goes through a scene's visuals, billboards and particles, and lists those that the camera or a light sees.
class Collector {
public:
    Collector(Uploads& uploads, DrawList& list, LightShadows& light_shadows)
        : uploads_(uploads), list_(list), light_shadows_(light_shadows) {}

    void collect(const Scene& scene, const RenderContext& context, const Viewpoint& viewpoint, const ShadowMaps& maps);

private:
    using Piece = UploadedModel::Piece;
    using Pieces = std::span<const Piece>;

    /// The entity that is being listed.
    struct Shown {
        const Entity& entity;
        const Visual& visual;
        glm::mat4 matrix;
        unsigned passes; ///< Those that it may be in.
    };

    /// What the entity that is being listed shares with those just before it, as those of one prefab do.
    struct Look {
        const Model* model = nullptr;
        const Material* material = nullptr;
        bool faded = false;
        const UploadedModel* uploaded = nullptr;
        SurfaceTextures textures{}; ///< The material's.
        float margin = 0;           ///< Round each box.
        bool clumps = false;        ///< Its copies may go into clumps.
        std::uint64_t number = 0;   ///< It counts the changes of look.
    };

    /// The batch that a rigid piece last went into.
    struct KnownBatch {
        const IMesh* mesh = nullptr;
        std::uint64_t look = 0;
        bool mirrored = false;
        std::uint32_t batch = 0;
    };

    void add_visual(const Entity& entity, const Visual& visual, bool seen);
    void change_look(const Model& model, const Visual& visual, const Material* material);
    void add_clump();
    /// The passes that all of the box is in, if it is partly in no other.
    std::optional<unsigned> passes_of_whole(const Bounds& box) const;
    void add_still(const Shown& shown, Pieces pieces);
    void add_posed(const Shown& shown, Pieces pieces, const Pose& pose);
    void add_piece(const Shown& shown, const Piece& piece, const IMesh& mesh, const glm::mat4& matrix,
                   const CenteredBox& bounds, const Deformation& deformation = {});
    std::uint32_t batch_for(const Piece& piece, const IMesh& mesh, bool mirrored, IndexRange rows);
    /// Of all that decides the shadow of the last copy.
    std::uint64_t caster_stamp(const Deformation& deformation) const;
    Deformation skinned_by(std::span<const glm::mat4> joints, bool mirrored);
    void add_billboard(const Entity& entity, const Billboard& billboard);
    void add_particle(const Particle3D& particle);
    /// Of a billboard, only its picture and how that is lit count.
    void add_card(const Billboard& billboard, const glm::mat4& matrix);
    unsigned passes_of(const PlacedBox& box, unsigned allowed) const;

    Uploads& uploads_;
    DrawList& list_;
    LightShadows& light_shadows_;
    ShapeModels shapes_;
    Poser poser_;
    MeshData deformed_;
    Look look_;
    Clumps clumps_;
    std::array<KnownBatch, 16> known_batches_{};

    const Viewpoint* viewpoint_ = nullptr;
    const ShadowMaps* maps_ = nullptr;
    float alpha_ = 1;
    float time_ = 0;
};

} // namespace septet::polygon
