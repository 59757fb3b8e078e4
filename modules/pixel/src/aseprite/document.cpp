#include "aseprite/document.hpp"

#include <septet/engine/base/error.hpp>

#include <fmt/format.h>

namespace septet::pixel::ase {
namespace {

constexpr int max_group_depth = 64;
constexpr std::size_t max_layers = 4096;

/// Reads little-endian numbers, and never past the end.
class Cursor {
public:
    explicit Cursor(std::string_view bytes) : rest_(bytes) {}

    std::string_view take(std::size_t count) {
        if (count > rest_.size()) {
            throw Error(fmt::format("the data is cut short: {} bytes are needed and {} are left", count, rest_.size()));
        }
        const std::string_view taken = rest_.substr(0, count);
        rest_.remove_prefix(count);
        return taken;
    }
    std::string_view rest() { return take(rest_.size()); }
    std::string_view text() { return take(u16()); }

    std::uint8_t u8() { return static_cast<std::uint8_t>(take(1)[0]); }
    std::uint16_t u16() {
        const unsigned low = u8();
        return static_cast<std::uint16_t>(low | unsigned{u8()} << 8U);
    }
    std::uint32_t u32() {
        const std::uint32_t low = u16();
        return low | std::uint32_t{u16()} << 16U;
    }
    int i16() { return static_cast<std::int16_t>(u16()); }
    int coordinate() {
        const auto number = static_cast<std::int32_t>(u32());
        if (number < -max_coordinate || number > max_coordinate) {
            throw Error(fmt::format("the number {} is past the limit of {}", number, max_coordinate));
        }
        return number;
    }
    glm::ivec2 size() { return glm::ivec2{u16(), u16()}; }
    glm::ivec2 point() { return glm::ivec2{coordinate(), coordinate()}; }

    /// A block that begins with its own length.
    Cursor block() {
        const std::uint32_t length = u32();
        if (length < sizeof length) throw Error(fmt::format("a block cannot be {} bytes long", length));
        return Cursor(take(length - sizeof length));
    }

private:
    std::string_view rest_;
};

enum class Chunk : std::uint16_t {
    old_palette = 0x0004,
    oldest_palette = 0x0011,
    layer = 0x2004,
    cel = 0x2005,
    cel_extra = 0x2006,
    tags = 0x2018,
    palette = 0x2019,
    user_data = 0x2020,
    slice = 0x2022,
    tileset = 0x2023,
};

enum class CelKind : std::uint8_t { raw, linked, compressed, tilemap };

/// The enumerator of that number, which is at most `last`.
template <class E> E known(unsigned number, E last, std::string_view what) {
    if (number > static_cast<unsigned>(last)) throw Error(fmt::format("{} {} is not supported", what, number));
    return static_cast<E>(number);
}

class DocumentReader {
public:
    Document read(std::string_view bytes) {
        try {
            if (bytes.size() < 6 || bytes.substr(4, 2) != "\xE0\xA5") throw Error("this is not an Aseprite file");
            Cursor file(bytes);
            const int frame_count = read_header(file);
            for (int frame = 0; frame < frame_count; ++frame) {
                place_ = fmt::format("frame {}", frame + 1); // as the editor counts them
                read_frame(file.block());
            }
        } catch (const Error& error) {
            throw Error(fmt::format("{}: {}", place_, error.what()));
        }
        return std::move(document_);
    }

private:
    int read_header(Cursor& file) {
        Cursor in(file.take(128).substr(6));
        const int frame_count = in.u16();
        document_.size = in.size();
        const unsigned depth = in.u16();
        const std::uint32_t flags = in.u32();
        default_milliseconds_ = in.u16();
        in.take(8);
        document_.transparent_index = in.u8();

        layers_have_opacity_ = (flags & 1U) != 0;
        groups_blend_ = (flags & 2U) != 0;
        if (depth != 8 && depth != 16 && depth != 32)
            throw Error(fmt::format("colour depth {} is not supported", depth));
        document_.pixel_bytes = depth / 8;
        const glm::ivec2 size = document_.size;
        if (frame_count == 0 || size.x == 0 || size.y == 0) throw Error("the sprite has no frames or no area");
        if (std::max(size.x, size.y) > Image::max_side ||
            std::int64_t{size.x} * size.y * frame_count > Image::max_pixels) {
            throw Error(fmt::format("{} frames of {} x {} are past the limit of {} pixels a side and {} in all",
                                    frame_count, size.x, size.y, Image::max_side, Image::max_pixels));
        }
        return frame_count;
    }

    void read_frame(Cursor in) {
        if (in.u16() != 0xF1FA) throw Error("it does not begin as a frame does");
        const std::uint32_t old_count = in.u16();
        const int milliseconds = in.u16();
        in.take(2);
        const std::uint32_t new_count = in.u32();

        document_.frames.push_back(
            {.seconds = static_cast<float>(milliseconds > 0 ? milliseconds : default_milliseconds_) / 1000});
        last_cel_ = nullptr;
        const std::string frame_place = place_;
        for (std::uint32_t i = 0; i < (new_count != 0 ? new_count : old_count); ++i) {
            place_ = fmt::format("{}, chunk {}", frame_place, i + 1);
            read_chunk(in.block());
        }
        if (palette_changed_) shared_palette_ = std::make_shared<const Palette>(palette_);
        palette_changed_ = false;
        document_.frames.back().palette = shared_palette_;
    }

    void read_chunk(Cursor in) {
        const auto kind = static_cast<Chunk>(in.u16());
        switch (kind) {
        case Chunk::old_palette: read_old_palette(in, 255); break;
        case Chunk::oldest_palette: read_old_palette(in, 63); break;
        case Chunk::palette: read_palette(in); break;
        case Chunk::layer: read_layer(in); break;
        case Chunk::cel: read_cel(in); break;
        case Chunk::tags: read_tags(in); break;
        case Chunk::slice: read_slice(in); break;
        case Chunk::tileset: read_tileset(in); break;
        case Chunk::user_data: read_user_data(in); break;
        case Chunk::cel_extra: return; // it stands between a cel and that cel's user data
        default: break;                // colour profiles, masks, and whatever later versions add
        }
        previous_ = kind;
    }

    void set_color(std::size_t index, Color color) {
        if (index < palette_.size()) palette_[index] = color; // an indexed pixel cannot name a later one
        palette_changed_ = true;
    }

    void read_old_palette(Cursor& in, int brightest) {
        if (has_new_palette_) return;
        const auto channel = [&] { return static_cast<std::uint8_t>(std::min(in.u8() * 255 / brightest, 255)); };
        std::size_t index = 0;
        for (int packets = in.u16(); packets > 0; --packets) {
            index += in.u8();
            const int count = in.u8();
            for (int i = 0; i < (count == 0 ? 256 : count); ++i) set_color(index++, {channel(), channel(), channel()});
        }
    }

    void read_palette(Cursor& in) {
        has_new_palette_ = true;
        in.take(4);
        const std::uint64_t first = in.u32();
        const std::uint64_t last = in.u32();
        in.take(8);
        for (std::uint64_t index = first; index <= last; ++index) {
            const bool named = (in.u16() & 1U) != 0;
            set_color(static_cast<std::size_t>(index), {in.u8(), in.u8(), in.u8(), in.u8()});
            if (named) in.text();
        }
    }

    void read_layer(Cursor& in) {
        auto& layers = document_.layers;
        if (layers.size() == max_layers) throw Error(fmt::format("more than {} layers", max_layers));
        const unsigned flags = in.u16();
        Layer layer{.kind = known(in.u16(), LayerKind::tilemap, "layer type")};
        layer.level = in.u16();
        in.take(4);
        const unsigned blend_mode = in.u16();
        const std::uint8_t opacity = in.u8();
        in.take(3);
        layer.name = in.text();
        if (layer.kind == LayerKind::tilemap) layer.tileset = in.u32();

        constexpr unsigned visible = 1;
        constexpr unsigned background = 8;
        constexpr unsigned reference = 64;
        layer.shown = (flags & visible) != 0 && (flags & reference) == 0;
        layer.background = (flags & background) != 0;
        if (layer.kind == LayerKind::group ? groups_blend_ : !layer.background) {
            layer.blend = known(blend_mode, BlendMode::divide, "blend mode");
            if (layers_have_opacity_) layer.opacity = opacity;
        }

        if (layer.level > max_group_depth) throw Error(fmt::format("groups nest more than {} deep", max_group_depth));
        for (int above = static_cast<int>(layers.size()) - 1; layer.level > 0 && layer.parent < 0;) {
            const Layer* other = above < 0 ? nullptr : &layers[static_cast<std::size_t>(above)];
            if (other && other->level >= layer.level) {
                above = other->parent;
            } else if (other && other->level == layer.level - 1 && other->kind == LayerKind::group) {
                layer.parent = above;
                layer.shown = layer.shown && other->shown;
            } else {
                throw Error(fmt::format("the layer \"{}\" is inside no group of the level above it", layer.name));
            }
        }
        layers.push_back(std::move(layer));
    }

    void read_cel(Cursor& in) {
        const std::size_t layer = in.u16();
        const glm::ivec2 position{in.i16(), in.i16()};
        const std::uint8_t opacity = in.u8();
        const CelKind kind = known(in.u16(), CelKind::tilemap, "cel type");
        const int z_index = in.i16();
        in.take(5);
        if (layer >= document_.layers.size() || document_.layers[layer].kind == LayerKind::group) {
            throw Error(fmt::format("the cel is on layer {}, which is missing or a group", layer));
        }

        Cel cel;
        if (kind == CelKind::linked) {
            const std::size_t frame = in.u16();
            if (frame + 1 >= document_.frames.size() || !document_.frames[frame].cels.contains(layer)) {
                throw Error(
                    fmt::format("the cel is linked to frame {}, which is no earlier one with a cel", frame + 1));
            }
            cel = document_.frames[frame].cels.at(layer);
        } else {
            cel.size = in.size();
            if (kind == CelKind::tilemap) cel.tiles = read_tile_format(in);
            cel.compressed = kind != CelKind::raw;
            cel.data = cel.compressed ? in.rest()
                                      : in.take(static_cast<std::size_t>(cel.size.x) *
                                                static_cast<std::size_t>(cel.size.y) * document_.pixel_bytes);
        }
        cel.position = position;
        cel.opacity = opacity;
        cel.z_index = z_index;
        last_cel_ = &(document_.frames.back().cels[layer] = cel);
    }

    static TileFormat read_tile_format(Cursor& in) {
        const unsigned bits = in.u16();
        if (bits != 8 && bits != 16 && bits != 32) throw Error(fmt::format("tiles of {} bits are not supported", bits));
        const TileFormat format{bits / 8, in.u32(), in.u32(), in.u32(), in.u32()};
        in.take(10);
        return format;
    }

    void read_tags(Cursor& in) {
        const int count = in.u16();
        in.take(8);
        for (int i = 0; i < count; ++i) {
            Tag tag{.from = in.u16(), .to = in.u16()};
            tag.direction = known(in.u8(), TagDirection::pingpong_reverse, "tag direction");
            tag.passes = in.u16();
            in.take(10);
            tag.name = in.text();
            document_.tags.push_back(std::move(tag));
        }
    }

    void read_slice(Cursor& in) {
        const std::uint32_t count = in.u32();
        const std::uint32_t flags = in.u32();
        in.take(4);
        Slice slice{.name = std::string(in.text())};
        for (std::uint32_t i = 0; i < count; ++i) {
            SliceKey key{.frame = in.coordinate(), .bounds = {in.point(), in.point()}};
            if ((flags & 1U) != 0) key.center = IntRect{in.point(), in.point()};
            if ((flags & 2U) != 0) key.pivot = in.point();
            slice.keys.push_back(key);
        }
        document_.slices.push_back(std::move(slice));
    }

    void read_tileset(Cursor& in) {
        const std::uint32_t id = in.u32();
        const std::uint32_t flags = in.u32();
        Tileset tileset{.count = in.u32()};
        tileset.tile_size = in.size();
        in.take(16);
        in.text();
        if ((flags & 1U) != 0) in.take(8);
        if ((flags & 2U) != 0) tileset.data = in.take(in.u32());
        tileset.first_is_empty = (flags & 4U) != 0;
        if (tileset.tile_size.x == 0 || tileset.tile_size.y == 0) throw Error("the tileset's tiles have no area");
        document_.tilesets[id] = tileset;
    }

    /// It belongs to the chunk before it.
    void read_user_data(Cursor& in) {
        if ((in.u32() & 1U) == 0) return;
        const std::string_view text = in.text();
        if (previous_ == Chunk::cel && last_cel_) last_cel_->note = text;
        if (previous_ == Chunk::slice) document_.slices.back().text = text;
    }

    Document document_;
    std::string place_ = "header";
    int default_milliseconds_ = 0;
    bool layers_have_opacity_ = false;
    bool groups_blend_ = false;
    Palette palette_ = [] {
        Palette unset;
        unset.fill(colors::transparent);
        return unset;
    }();
    std::shared_ptr<const Palette> shared_palette_;
    bool palette_changed_ = true;
    bool has_new_palette_ = false;
    Chunk previous_ = Chunk::user_data;
    Cel* last_cel_ = nullptr;
};

} // namespace

Document read_document(std::string_view bytes) {
    return DocumentReader().read(bytes);
}

} // namespace septet::pixel::ase
