#include "sheets/loaders.hpp"

#include <septet/engine/assets/assets.hpp>
#include <septet/engine/data/convert.hpp>
#include <septet/engine/data/json.hpp>

#include <fmt/format.h>

namespace septet::pixel {
namespace {

/// A `.json` file that describes a grid.
struct GridFile {
    std::string image;
    Grid grid;
    std::optional<glm::ivec2> pivot;
    std::vector<Clip> clips;

    void visit(IVisitor& v) {
        v.field("image", image);
        v.field("cell", grid.cell);
        v.field("margin", grid.margin);
        v.field("spacing", grid.spacing);
        v.field("pivot", pivot);
        v.field("clips", clips);
    }
};

Sheet sheet_from_grid_file(const Value& json, Assets& assets, const std::string& path) {
    auto file = from_value<GridFile>(json, {.file = path});
    if (file.image.empty()) throw Error(R"(it has neither "frames", as Aseprite exports, nor the "image" of a grid)");
    Image image = Image::load(assets, path_beside(path, file.image));
    std::vector<Frame> frames = grid_frames(image.size(), file.grid);
    std::vector<Slice> slices;
    if (file.pivot) {
        const SliceKey key{.bounds = {{0, 0}, frames[0].source.size}, .pivot = file.pivot};
        slices.push_back({.name = "pivot", .keys = {key}});
    }
    return {std::move(image), std::move(frames), std::move(file.clips), std::move(slices)};
}

Sheet read_sheet(Assets& assets, const std::string& path) {
    const std::string extension = path_extension(path);
    if (extension == ".aseprite" || extension == ".ase") return sheet_from_aseprite(assets.files().read(path));
    if (extension != ".json") return Sheet::from_grid(Image::load(assets, path), {});
    const Value json = parse_json(assets.files().read(path), path);
    return json.find("frames") ? sheet_from_export(json, assets, path) : sheet_from_grid_file(json, assets, path);
}

/// One line of text art: the same row of each frame that stands in it.
struct ArtLine {
    int number = 0;
    std::vector<std::string_view> rows;
};

/// The runs of lines that are not empty.
std::vector<std::vector<ArtLine>> art_bands(std::string_view art) {
    constexpr std::string_view blanks = " \t\r";
    std::vector<std::vector<ArtLine>> bands;
    bool open = false;
    for (int number = 1; !art.empty(); ++number) {
        const std::string_view text = art.substr(0, art.find('\n'));
        art.remove_prefix(std::min(art.size(), text.size() + 1));
        ArtLine line{number, {}};
        for (std::size_t at = text.find_first_not_of(blanks); at != std::string_view::npos;) {
            const std::size_t end = text.find_first_of(blanks, at);
            line.rows.push_back(text.substr(at, end - at));
            at = text.find_first_not_of(blanks, end);
        }
        if (!line.rows.empty() && !open) bands.emplace_back();
        open = !line.rows.empty();
        if (open) bands.back().push_back(std::move(line));
    }
    return bands;
}

Error art_error(const ArtLine& line, const std::string& cause) {
    return Error{fmt::format("Sheet::from_text: line {}: {}", line.number, cause)};
}

void paint_line(Image& image, const ArtLine& line, int y, std::span<const Frame> frames,
                const std::map<char, Color>& palette) {
    for (std::size_t i = 0; i < frames.size(); ++i) {
        const IntRect& source = frames[i].source;
        if (std::cmp_not_equal(line.rows[i].size(), source.size.x)) {
            throw art_error(line, fmt::format("\"{}\" is {} wide, but its frame began {} wide", line.rows[i],
                                              line.rows[i].size(), source.size.x));
        }
        for (int x = 0; const char c : line.rows[i]) {
            const auto color = palette.find(c);
            if (color != palette.end()) {
                image.at(source.position + glm::ivec2(x, y)) = color->second;
            } else if (c != '.') {
                throw art_error(line, fmt::format("the palette has no '{}'", c));
            }
            ++x;
        }
    }
}

} // namespace

std::vector<Frame> grid_frames(glm::ivec2 image, const Grid& grid) {
    for (const int number : {grid.cell.x, grid.cell.y, grid.margin, grid.spacing}) {
        if (number >= 0 && number <= Image::max_side) continue;
        throw Error(fmt::format("a grid's cell, margin and spacing go from 0 to {}, not {}", Image::max_side, number));
    }
    const glm::ivec2 room = image - 2 * grid.margin;
    const glm::ivec2 cell{grid.cell.x > 0 ? grid.cell.x : room.x, grid.cell.y > 0 ? grid.cell.y : room.y};
    if (cell.x <= 0 || cell.y <= 0 || cell.x > room.x || cell.y > room.y) {
        throw Error(fmt::format("no cell of {} x {} fits in the image, which is {} x {} with a margin of {}", cell.x,
                                cell.y, image.x, image.y, grid.margin));
    }
    const glm::ivec2 counts = (room + grid.spacing) / (cell + grid.spacing);
    const int count = counts.x * counts.y;
    if (std::cmp_greater(count, max_frames)) {
        throw Error(fmt::format("the grid has {} cells; the limit is {}", count, max_frames));
    }
    std::vector<Frame> frames;
    frames.reserve(static_cast<std::size_t>(count));
    for (int i = 0; i < count; ++i) {
        frames.push_back(
            {.source = {grid.margin + glm::ivec2(i % counts.x, i / counts.x) * (cell + grid.spacing), cell}});
    }
    return frames;
}

Sheet Sheet::load(Assets& assets, const std::string& path) {
    try {
        return read_sheet(assets, path);
    } catch (const Error& error) {
        if (std::string_view(error.what()).starts_with(path + ":")) throw;
        throw Error(fmt::format("{}: {}", path, error.what()));
    }
}

Sheet Sheet::from_grid(Image image, const Grid& grid, std::vector<Clip> clips) {
    std::vector<Frame> frames = grid_frames(image.size(), grid);
    return {std::move(image), std::move(frames), std::move(clips)};
}

Sheet Sheet::from_text(std::string_view art, const std::map<char, Color>& palette, std::vector<Clip> clips) {
    const auto bands = art_bands(art);
    if (bands.empty()) throw Error("Sheet::from_text: the text is empty");

    std::vector<Frame> frames;
    glm::ivec2 size{};
    for (const auto& band : bands) {
        const int height = static_cast<int>(band.size());
        for (int x = 0; const std::string_view row : band[0].rows) {
            frames.push_back({.source = {{x, size.y}, {static_cast<int>(row.size()), height}}});
            x = frames.back().source.end().x + 1;
            size.x = std::max(size.x, x);
        }
        size.y += height + 1;
    }

    Image image(size - 1);
    std::span<const Frame> rest = frames;
    for (const auto& band : bands) {
        const std::size_t count = band[0].rows.size();
        for (int y = 0; const ArtLine& line : band) {
            if (line.rows.size() != count) {
                throw art_error(line,
                                fmt::format("it has {} frames, but the line above has {}", line.rows.size(), count));
            }
            paint_line(image, line, y++, rest.first(count), palette);
        }
        rest = rest.subspan(count);
    }
    return {Texture(std::move(image), {TextureFilter::nearest}), std::move(frames), std::move(clips)};
}

} // namespace septet::pixel
