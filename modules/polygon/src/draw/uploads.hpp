#pragma once

#include "draw/finish.hpp"
#include "draw/viewpoint.hpp"

#include <septet/engine/assets/asset.hpp>
#include <septet/engine/assets/texture.hpp>
#include <septet/polygon/pose.hpp>

#include <map>

namespace septet::polygon {

/// A model as one renderer holds it.
class UploadedModel {
public:
    /// One part of one node's mesh.
    struct Piece {
        std::size_t node = 0;
        const Model::Part* part = nullptr;
        bool deforms = false;  ///< By a skin or morph targets.
        bool in_place = false; ///< At rest its node's matrix is the identity.
        SurfaceTextures textures;
        const IMesh* mesh = nullptr;    ///< As it is stored.
        std::unique_ptr<IMesh> at_rest; ///< If it deforms: in the model's space, so that still copies share it.
        CenteredBox rest_box;           ///< Of `at_rest`, or else of `mesh`.
    };

    UploadedModel(IRenderer& renderer, const Model& model);

    std::span<const Piece> pieces() const { return pieces_; }
    std::span<const Piece> pieces_of(std::size_t node) const {
        return pieces().subspan(first_piece_[node], first_piece_[node + 1] - first_piece_[node]);
    }
    const Pose& rest() const { return rest_; }

private:
    Pose rest_;
    std::map<const Model::Part*, std::unique_ptr<IMesh>> meshes_;
    std::vector<std::unique_ptr<ITexture>> textures_;
    std::vector<Piece> pieces_;
    std::vector<std::size_t> first_piece_; ///< By node, and one past the last.
};

/// The meshes and textures that a scene has sent to one renderer. A copy is found by the address of what it was made
/// from, which its asset keeps from being reused; so a reloaded asset gets a new one, and the old one is forgotten.
class Uploads {
public:
    explicit Uploads(IRenderer& renderer) : renderer_(renderer) {}

    /// Forgets what no entity has shown for a long time.
    void begin_picture();

    /// `asset` is empty for a model that outlives this object.
    const UploadedModel& model(const Model& model, const Asset<Model>& asset);
    /// With `bleed`, clear pixels take their neighbours' colour, so that filtering leaves no dark fringe.
    const ITexture& texture(const Asset<Texture>& asset, TextureOptions options, bool bleed);
    /// For the sky, with floats if it has them.
    const ITexture& panorama(const Asset<Texture>& asset);
    /// A soft round dot.
    const ITexture& dot();
    /// A mesh that holds `data` until the next picture.
    const IMesh& passing(const MeshData& data);

private:
    template <class Source, class Copy> struct Kept {
        Asset<Source> asset;
        std::unique_ptr<Copy> copy;
        std::uint64_t wanted_in = 0;
    };

    IRenderer& renderer_;
    std::uint64_t picture_ = 0;
    std::map<const Model*, Kept<Model, UploadedModel>> models_;
    std::map<std::tuple<const Texture*, TextureFilter, TextureWrap, std::optional<TextureWrap>, bool>,
             Kept<Texture, ITexture>>
        textures_;
    std::map<const Texture*, Kept<Texture, ITexture>> panoramas_;
    std::unique_ptr<ITexture> dot_;
    std::vector<std::unique_ptr<IMesh>> passing_;
    std::size_t passing_used_ = 0;
};

} // namespace septet::polygon
