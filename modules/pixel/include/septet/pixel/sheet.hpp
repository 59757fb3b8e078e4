#pragma once

#include <septet/engine/assets/texture.hpp>

#include <map>

namespace septet::pixel {

/// One frame of a sprite sheet. Its canvas is the whole frame as the artist drew it, before an exporter trimmed off any
/// empty border.
struct Frame {
    IntRect source{};     ///< The frame's pixels in the sheet's texture. An empty rectangle draws nothing.
    glm::ivec2 offset{};  ///< Where `source` lies on the canvas.
    glm::ivec2 canvas{};  ///< The size of the canvas. Zero means the size of `source`.
    float seconds = 0.1F; ///< How long the frame is shown.
};

/// Makes the entity emit `FrameEvent` whenever its clip reaches a given step.
struct ClipEvent {
    int step = 0; ///< An index into `Clip::frames`.
    std::string name{};

    void visit(IVisitor& v);
};

/// A named animation. Letter case, spaces, `_` and `-` do not count in names, so `WalkDown` matches `walk_down`.
struct Clip {
    std::string name{};
    std::vector<int> frames{}; ///< Indices of the sheet's frames, in the order shown.
    float seconds = 0;         ///< How long each frame is shown. At zero, each frame has its own time.
    bool loop = true;          ///< If false, the clip stays on its last frame.
    std::vector<ClipEvent> events{};

    void visit(IVisitor& v);
};

/// What `Sheet::choose_clip` found.
struct ClipChoice {
    const Clip* clip = nullptr; ///< Null if the sheet has no such clip.
    bool mirrored = false;      ///< Whether to draw the clip flipped left to right.
};

/// Where a slice is from `frame` until the next key, in pixels of the canvas.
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

    /// The key for that frame, or null if the slice is hidden on it.
    const SliceKey* at(int frame) const;
};

/// How an image is cut into equal frames. The frames are numbered by rows from the top left.
struct Grid {
    glm::ivec2 cell{}; ///< The size of a frame in pixels. Zero means the whole image.
    int margin = 0;    ///< Pixels between the image's edge and the cells.
    int spacing = 0;   ///< Pixels between cells.
};

/// Asset: a sprite sheet, which is the frames of a sprite in one texture, with their clips and slices. A sheet that is
/// given no clips has one, `idle`, of all its frames.
class Sheet {
public:
    static constexpr bool copyable_asset = true;

    /// Throws if there is no frame, a frame lies outside the image, or a clip is empty or has a frame that is not
    /// there.
    Sheet(Image image, std::vector<Frame> frames, std::vector<Clip> clips = {}, std::vector<Slice> slices = {});
    /// The same, for a texture that has its own `TextureOptions`, such as a filter.
    Sheet(Texture texture, std::vector<Frame> frames, std::vector<Clip> clips = {}, std::vector<Slice> slices = {});

    /// Reads an `.aseprite` or `.ase` file, a `.json` file that is Aseprite's export or describes a grid, or a plain
    /// image, which becomes one frame.
    static Sheet load(Assets& assets, const std::string& path);
    /// Cuts an image into equal frames.
    static Sheet from_grid(Image image, const Grid& grid, std::vector<Clip> clips = {});
    /// Makes a sheet from text art: each character is a pixel, and `.` is transparent. Frames stand side by side with
    /// spaces between them, and an empty line starts another row of frames. Throws, naming the line, for a ragged frame
    /// or a character that is not in the palette.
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

    /// These give null if the sheet has no such name.
    const Clip* find_clip(std::string_view name) const;
    const Slice* find_slice(std::string_view name) const;
    /// Picks the clip that best fits `facing`, among `name` and its directional forms such as `name_down`.
    ClipChoice choose_clip(std::string_view name, glm::vec2 facing) const;
    /// The point of a frame's canvas that is drawn at the entity's position, in pixels. If the sheet has a slice named
    /// `pivot`, it is that slice's pivot, or else that slice's middle. Otherwise it is the middle of the bottom edge.
    /// Throws if there is no such frame.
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
