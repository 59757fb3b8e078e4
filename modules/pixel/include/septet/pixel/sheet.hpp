#pragma once

#include <septet/engine/assets/texture.hpp>

#include <map>

namespace septet::pixel {

/// One picture of a sheet. Its canvas is the whole picture as it was drawn, before any empty border was trimmed off.
struct Frame {
    IntRect source{};    ///< In the sheet's texture. Empty draws nothing.
    glm::ivec2 offset{}; ///< Of `source` on the canvas.
    glm::ivec2 canvas{}; ///< Zero is the size of `source`.
    float seconds = 0.1F;
};

/// Makes the entity emit `FrameEvent` whenever its clip reaches a step.
struct ClipEvent {
    int step = 0; ///< An index into `Clip::frames`.
    std::string name{};

    void visit(IVisitor& v);
};

/// An animation. Names match whatever their letter case, spaces, `_` and `-`: `WalkDown` is `walk_down`.
struct Clip {
    std::string name{};
    std::vector<int> frames{}; ///< Indices of the sheet's frames, in the order shown.
    float seconds = 0;         ///< For each frame. Zero leaves each frame its own.
    bool loop = true;          ///< Otherwise the last frame stays.
    std::vector<ClipEvent> events{};

    void visit(IVisitor& v);
};

struct ClipChoice {
    const Clip* clip = nullptr; ///< Null if there is none.
    bool mirrored = false;
};

/// Where a slice is from one frame on, in pixels of the canvas.
struct SliceKey {
    int frame = 0;
    IntRect bounds{};
    std::optional<IntRect> center{};   ///< The middle of a nine-patch, from the corner of `bounds`.
    std::optional<glm::ivec2> pivot{}; ///< From the corner of `bounds`.

    bool operator==(const SliceKey&) const = default;
};

/// A named box on the canvas, such as an icon, a hitbox or a hand.
struct Slice {
    std::string name{};
    std::vector<SliceKey> keys{}; ///< In order of frame.
    std::string text{};           ///< Aseprite's user data.

    /// Null on a frame where it is hidden.
    const SliceKey* at(int frame) const;
};

/// How an image is cut into equal frames, which count by rows from the top left.
struct Grid {
    glm::ivec2 cell{}; ///< Zero is the whole image.
    int margin = 0;    ///< Pixels round all the cells.
    int spacing = 0;   ///< Pixels between cells.
};

/// Asset: the frames of a sprite in one texture, with its clips. One given no clips has `idle`, of all its frames.
class Sheet {
public:
    static constexpr bool copyable_asset = true;

    /// Throws if there is no frame, a frame lies outside the image, or a clip is empty or has a frame that is not
    /// there.
    Sheet(Image image, std::vector<Frame> frames, std::vector<Clip> clips = {}, std::vector<Slice> slices = {});
    /// The same, for a texture with options of its own.
    Sheet(Texture texture, std::vector<Frame> frames, std::vector<Clip> clips = {}, std::vector<Slice> slices = {});

    /// From an `.aseprite` or `.ase` file, a `.json` file that is Aseprite's export or describes a grid, or an image,
    /// which is one frame.
    static Sheet load(Assets& assets, const std::string& path);
    static Sheet from_grid(Image image, const Grid& grid, std::vector<Clip> clips = {});
    /// From characters, one a pixel, where `.` is transparent. Frames stand side by side with spaces between them, and
    /// an empty line starts another row of frames. Throws, with the line, for a ragged frame or a character with no
    /// colour.
    ///
    ///     scene.assets().make<Sheet>("coin", [] {
    ///         return Sheet::from_text(R"(.yy.  .y..
    ///                                    yyyy  .y..
    ///                                    .yy.  .y..)", {{'y', Color::rgb(0xffcc33)}});
    ///     });
    static Sheet from_text(std::string_view art, const std::map<char, Color>& palette, std::vector<Clip> clips = {});

    const Texture& texture() const { return texture_; }
    std::span<const Frame> frames() const { return frames_; }
    std::span<const Clip> clips() const { return clips_; }
    std::span<const Slice> slices() const { return slices_; }

    /// Null if there is none.
    const Clip* find_clip(std::string_view name) const;
    const Slice* find_slice(std::string_view name) const;
    /// Of `name` and its directional forms, such as `name_down` and `name_side`, the one that best fits `facing`.
    ClipChoice choose_clip(std::string_view name, glm::vec2 facing) const;
    /// The point of a frame's canvas that stands on the entity, in pixels: the pivot or else the middle of the slice
    /// named `pivot`, or without that slice the middle of the bottom edge. Throws if there is no such frame.
    glm::vec2 pivot(int frame) const;

private:
    /// The clips that share a name, by direction.
    struct Family {
        std::string key;
        std::array<int, 9> clips;
    };

    void index_clips();
    const Family* find_family(std::string_view name) const;

    Texture texture_;
    std::vector<Frame> frames_;
    std::vector<Clip> clips_;
    std::vector<Slice> slices_;
    std::vector<Family> families_; // by key
    std::optional<std::size_t> pivot_slice_;
};

} // namespace septet::pixel
