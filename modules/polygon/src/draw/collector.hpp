#pragma once

#include "draw/draw_list.hpp"
#include "draw/shadow_maps.hpp"
#include "draw/uploads.hpp"
#include "world/placement.hpp"
#include "world/poser.hpp"

namespace septet::polygon {

/// The joints by which the shader skins a mesh. With no rows it does not.
struct ShaderSkin {
    IndexRange rows{};
    bool mirrored = false;
};

/// Goes through a scene's visuals and billboards, and lists those that the camera or the sun sees.
class Collector {
public:
    Collector(Uploads& uploads, DrawList& list) : uploads_(uploads), list_(list) {}

    /// `viewer`, which may be null, only casts its shadow.
    void collect(const Scene& scene, const Viewpoint& viewpoint, const ShadowMaps& maps, float alpha,
                 const Entity* viewer);

private:
    using Pieces = std::span<const UploadedModel::Piece>;

    /// The entity that is being listed.
    struct Shown {
        const Visual& visual;
        const Model& model;
        const Material* material;
        const ITexture* texture; ///< The material's.
        glm::mat4 matrix;
        unsigned passes; ///< Those that it may be in.
    };

    void add_visual(const Entity& entity, const Visual& visual, bool seen);
    void add_still(const Shown& shown, const UploadedModel& uploaded, Pieces pieces);
    void add_posed(const Shown& shown, Pieces pieces, const Pose& pose);
    void add_piece(const Shown& shown, const UploadedModel::Piece& piece, const IMesh& mesh, const glm::mat4& matrix,
                   const Bounds& bounds, ShaderSkin skin = {});
    void add_billboard(const Entity& entity, const Billboard& billboard);
    PlacedBox box_of(const Shown& shown, const Bounds& bounds, const glm::mat4& matrix) const;
    unsigned passes_of(const PlacedBox& box, unsigned allowed) const;
    IndexRange joint_rows(std::span<const glm::mat4> joints);

    Uploads& uploads_;
    DrawList& list_;
    ShapeModels shapes_;
    Poser poser_;
    MeshData deformed_;

    const Viewpoint* viewpoint_ = nullptr;
    const ShadowMaps* maps_ = nullptr;
    float alpha_ = 1;
};

} // namespace septet::polygon
