#pragma once

#include <septet/drawing/trace.hpp>
#include <septet/engine/platform/filesystem.hpp>

namespace septet::drawing {

/// How `bake` turns a model into a sprite sheet.
struct BakeOptions {
    static constexpr int max_size = 1024;
    static constexpr int max_frames = 16384; ///< Over all clips and directions.

    int directions = 8; ///< 1, 2 (right and left), 4 or 8.
    /// The side of a frame in pixels, at least 8. The model is drawn as large as it can be while every frame fits.
    int size = 32;
    /// Above zero, this sets the scale in place of `size`, and frames are as large as they need to be. Give the same
    /// value to models that must match.
    float pixels_per_metre = 0;
    float turn = 0;           ///< Added to each direction, in radians, for a model whose front is not towards +z.
    float tilt = View().tilt; ///< How far the viewer looks down, in radians.
    float frames_a_second = 10;
    /// The clips to bake; empty means all. A model with no clips gives `idle`, of one frame.
    std::vector<std::string> clips{};
    /// The clips that do not loop. A clip that ends far from its first pose does not loop either.
    std::vector<std::string> once{};
    int colors = 0; ///< Above zero, the sheet has at most this many colours.
    Look look{};
};

/// A sprite sheet as a grid of frames, which are numbered by rows from the top left.
struct BakedSheet {
    /// One direction of one of the model's clips.
    struct Clip {
        std::string name{}; ///< Such as `walk_down_left`; with one direction, just `walk`.
        std::vector<int> frames{};
        float seconds = 0; ///< How long each frame is shown.
        bool loop = true;
    };

    Image image{};
    glm::ivec2 cell{};
    glm::ivec2 pivot{}; ///< Where the model's origin is in every cell.
    float pixels_per_metre = 0;
    std::vector<Clip> clips{};

    /// Writes the `.json` file that `pixel::Sheet` loads, and a PNG of the same name. Throws for another extension.
    void save(IFilesystem& files, std::string_view path) const;
};

/// Traces a model's clips from each direction. Throws if an option is out of range, a named clip is not there, the
/// model shows nothing, or the sheet would be too large.
BakedSheet bake(const polygon::Model& model, const BakeOptions& options = {});

} // namespace septet::drawing
