#pragma once

#include "sheets/loaders.hpp"

// An .aseprite file as it is stored. Pixels stay packed in the file's bytes, which must outlive the document, until a
// frame is composed.
namespace septet::pixel::ase {

/// In the order of the file's numbers.
enum class BlendMode : std::uint8_t {
    normal,
    multiply,
    screen,
    overlay,
    darken,
    lighten,
    color_dodge,
    color_burn,
    hard_light,
    soft_light,
    difference,
    exclusion,
    hue,
    saturation,
    color,
    luminosity,
    addition,
    subtract,
    divide,
};

enum class LayerKind : std::uint8_t { image, group, tilemap };

struct Layer {
    std::string name{};
    LayerKind kind = LayerKind::image;
    int parent = -1;
    int level = 0;
    bool shown = true; ///< Itself and all its groups, and it is no reference layer.
    bool background = false;
    BlendMode blend = BlendMode::normal;
    std::uint8_t opacity = 255;
    std::uint32_t tileset = 0;
};

/// Which bits of a tilemap's entry say what.
struct TileFormat {
    std::size_t bytes = 4;
    std::uint32_t id = 0;
    std::uint32_t flip_x = 0;
    std::uint32_t flip_y = 0;
    std::uint32_t flip_diagonal = 0;
};

struct Cel {
    glm::ivec2 position{};
    std::uint8_t opacity = 255;
    int z_index = 0;
    glm::ivec2 size{}; ///< In pixels, or for a tilemap in tiles.
    std::string_view data{};
    bool compressed = false;
    std::optional<TileFormat> tiles{};
    std::string_view note{};
};

struct Tileset {
    glm::ivec2 tile_size{};
    std::uint32_t count = 0;
    std::optional<std::string_view> data{}; ///< None if the tiles are in another file.
    bool first_is_empty = true;
};

using Palette = std::array<Color, 256>;

struct StoredFrame {
    float seconds = 0;
    std::map<std::size_t, Cel> cels{}; ///< By layer.
    std::shared_ptr<const Palette> palette{};
};

struct Document {
    glm::ivec2 size{};
    std::size_t pixel_bytes = 4; ///< 4 for RGBA, 2 for grey and 1 for indexed.
    std::uint8_t transparent_index = 0;
    std::vector<Layer> layers{};
    std::vector<StoredFrame> frames{};
    std::map<std::uint32_t, Tileset> tilesets{};
    std::vector<Tag> tags{};
    std::vector<Slice> slices{};
};

Document read_document(std::string_view bytes);

/// Merges a document's layers into pictures.
class Composer {
public:
    explicit Composer(const Document& document);
    Image compose(std::size_t frame);

private:
    void draw_group(Image& target, const StoredFrame& frame, int group, int depth);
    void draw_cel(Image& target, const StoredFrame& frame, const Layer& layer, const Cel& cel);
    void draw_tiles(Image& target, const StoredFrame& frame, const Layer& layer, const Cel& cel);
    Color color_at(std::string_view pixels, std::size_t index, const StoredFrame& frame, const Layer& layer) const;
    std::string unpack(std::string_view data, std::uint64_t count, std::size_t bytes_each);
    void spend(std::uint64_t pixels);

    const Document& document_;
    /// For each layer, the nearest group round it that is merged on its own first, or -1.
    std::vector<int> merged_in_;
    std::map<std::uint32_t, std::string> tile_pixels_;
    std::uint64_t tile_pixel_count_ = 0;
    std::uint64_t spent_ = 0;
};

/// `value * amount / 255`, rounded as Aseprite does it. `value` may be negative.
int scaled(int value, int amount);
/// `source` at `opacity`, from 0 to 255, over `backdrop`.
Color blend(Color backdrop, Color source, int opacity, BlendMode mode);

} // namespace septet::pixel::ase
