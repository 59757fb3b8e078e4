#include <septet/drawing/bake.hpp>

#include "trace/subject.hpp"

#include <septet/drawing/bitmap.hpp>
#include <septet/drawing/palette.hpp>
#include <septet/engine/base/error.hpp>
#include <septet/engine/base/text.hpp>
#include <septet/engine/data/json.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <numbers>

namespace septet::drawing {
namespace {

using polygon::Model;
using polygon::Pose;

struct Direction {
    std::string_view ending;
    float turn = 0;
};

std::vector<Direction> directions_of(const BakeOptions& options) {
    constexpr std::array<std::string_view, 8> endings{"_down", "_down_right", "_right", "_up_right",
                                                      "_up",   "_up_left",    "_left",  "_down_left"};
    const int count = options.directions;
    if (count == 1) return {{"", options.turn}};
    if (count != 2 && count != 4 && count != 8)
        throw Error(fmt::format("directions must be 1, 2, 4 or 8, not {}", count));
    std::vector<Direction> directions;
    for (int eighth = count == 2 ? 2 : 0; eighth < 8; eighth += 8 / count) {
        directions.push_back({endings[static_cast<std::size_t>(eighth)],
                              options.turn + static_cast<float>(eighth) * std::numbers::pi_v<float> / 4});
    }
    return directions;
}

Pose pose_of(const Model& model, const Model::Clip& clip, float seconds) {
    Pose pose(model);
    pose.apply(clip, seconds);
    pose.solve(model);
    return pose;
}

/// Some cycles leave out the key that would close them, so near is enough.
bool ends_as_it_began(const Model& model, const Model::Clip& clip) {
    const MeshData first = pose_of(model, clip, 0).triangles(model);
    const MeshData last = pose_of(model, clip, clip.seconds).triangles(model);
    const float far = glm::length(model.bounds.size()) * 0.1F;
    return std::ranges::equal(first.vertices, last.vertices, [&](const MeshVertex& a, const MeshVertex& b) {
        return glm::distance(a.position, b.position) <= far;
    });
}

/// A clip, and how it is cut into frames.
struct Take {
    const Model::Clip* clip = nullptr;
    int poses = 1;
    bool loop = true;

    /// A loop's end is its start, so it is left out.
    Pose pose(const Model& model, int index) const {
        const int gaps = std::max(loop ? poses : poses - 1, 1);
        return pose_of(model, *clip, clip->seconds * static_cast<float>(index) / static_cast<float>(gaps));
    }
};

std::vector<Take> takes_of(const Model& model, const BakeOptions& options) {
    static const Model::Clip rest{.name = "idle"};
    check_range("frames per second", options.frames_a_second, 0.1, 120);
    const auto named = [&](const std::vector<std::string>& names) {
        std::vector<const Model::Clip*> clips(names.size());
        std::ranges::transform(names, clips.begin(), [&](const std::string& name) { return &model.clip(name); });
        return clips;
    };
    const auto wanted = named(options.clips);
    const auto once = named(options.once);
    std::vector<Take> takes;
    double frames = 0;
    for (const Model::Clip& clip : model.clips) {
        if (!wanted.empty() && std::ranges::count(wanted, &clip) == 0) continue;
        const bool loop = std::ranges::count(once, &clip) == 0 && ends_as_it_began(model, clip);
        const double poses = std::max(std::round(double{clip.seconds} * options.frames_a_second), loop ? 1.0 : 2.0);
        frames += poses * options.directions;
        if (frames > BakeOptions::max_frames) {
            throw Error(
                fmt::format("with the clip \"{}\" the sheet passes {} frames; bake fewer clips or frames a second",
                            clip.name, BakeOptions::max_frames));
        }
        takes.push_back({&clip, static_cast<int>(poses), loop});
    }
    if (takes.empty()) takes.push_back({&rest});
    return takes;
}

/// One view, but for its turn, in which every frame fits.
View framing(const Model& model, const std::vector<Take>& takes, const std::vector<Direction>& directions,
             const BakeOptions& options) {
    polygon::Bounds seen; // in metres, to the right and down
    for (const Take& take : takes) {
        for (int index = 0; index < take.poses; ++index) {
            const MeshData mesh = take.pose(model, index).triangles(model);
            for (const Direction& direction : directions) {
                const ViewAxes axes(direction.turn, options.tilt);
                for (const std::uint32_t corner : mesh.indices) {
                    const glm::vec3 point = mesh.vertices[corner].position;
                    seen.add({glm::dot(point, axes.right), -glm::dot(point, axes.up), 0});
                }
            }
        }
    }
    const glm::vec2 metres(seen.size());
    const float longest = std::max(metres.x, metres.y);
    if (!(longest > 0) || !std::isfinite(longest)) throw Error("the model shows nothing to bake");

    // The pivot is a whole pixel, which can move the picture by half of one.
    const float border = options.look.outline ? 3 : 1;
    View view{.size = glm::ivec2(options.size), .pixels_per_metre = options.pixels_per_metre, .tilt = options.tilt};
    if (options.pixels_per_metre == 0) {
        check_range("size", options.size, 8, BakeOptions::max_size);
        view.pixels_per_metre = (static_cast<float>(options.size) - border) / longest;
    } else {
        check_range("pixels per metre", options.pixels_per_metre, 1e-9, (BakeOptions::max_size - border) / longest);
        view.size = glm::ceil((metres * view.pixels_per_metre + border) / 2.0F) * 2.0F;
    }
    view.origin = glm::round(glm::vec2(view.size) / 2.0F - glm::vec2(seen.center()) * view.pixels_per_metre);
    if (glm::length(view.origin) > 1e6F) throw Error("the model is too far from its origin");
    return view;
}

/// A sheet's names ignore letter case and separators.
void check_names(const std::vector<BakedSheet::Clip>& clips) {
    std::map<std::string, std::string> known;
    for (const BakedSheet::Clip& clip : clips) {
        std::string key = to_lower(clip.name);
        std::erase_if(key, [](char c) { return c == ' ' || c == '_' || c == '-'; });
        if (const auto [other, added] = known.emplace(key, clip.name); !added) {
            throw Error(fmt::format(R"(two clips would be "{}" and "{}", which a sheet cannot tell apart; rename one )"
                                    "in the model, or leave it out",
                                    other->second, clip.name));
        }
    }
}

} // namespace

BakedSheet bake(const Model& model, const BakeOptions& options) {
    check_range("colors", options.colors, 0, max_palette_colors);
    const std::vector<Direction> directions = directions_of(options);
    const std::vector<Take> takes = takes_of(model, options);
    View view = framing(model, takes, directions, options);
    BakedSheet sheet{.cell = view.size, .pivot = view.origin, .pixels_per_metre = view.pixels_per_metre};

    // The directions of a pose stand side by side.
    int poses = 0;
    for (const Take& take : takes) {
        for (int column = 0; const Direction& direction : directions) {
            BakedSheet::Clip clip{.name = take.clip->name + std::string(direction.ending), .loop = take.loop};
            clip.seconds = take.clip->seconds > 0 ? take.clip->seconds / static_cast<float>(take.poses)
                                                  : 1 / options.frames_a_second;
            for (int i = 0; i < take.poses; ++i) clip.frames.push_back((poses + i) * options.directions + column);
            sheet.clips.push_back(std::move(clip));
            ++column;
        }
        poses += take.poses;
    }
    check_names(sheet.clips);
    const double square = std::sqrt(static_cast<double>(poses) * view.size.y / (options.directions * view.size.x));
    const int in_row = std::clamp(static_cast<int>(std::lround(square)), 1, poses);
    const glm::ivec2 cells(in_row * options.directions, (poses + in_row - 1) / in_row);
    const glm::ivec2 size = cells * view.size;
    if (std::max(size.x, size.y) > Image::max_side || std::int64_t{size.x} * size.y > Image::max_pixels) {
        throw Error(fmt::format("the sheet would be {} x {} pixels; bake fewer clips, or smaller", size.x, size.y));
    }
    sheet.image = Image(size);

    for (int frame = 0; const Take& take : takes) {
        for (int index = 0; index < take.poses; ++index) {
            const Subject subject(model, take.pose(model, index));
            for (const Direction& direction : directions) {
                view.turn = direction.turn;
                const glm::ivec2 cell(frame % cells.x, frame / cells.x);
                blit(sheet.image, trace_subject(subject, view, options.look), cell * view.size);
                ++frame;
            }
        }
    }
    if (options.colors > 0) {
        const std::vector<Color> palette = palette_of(sheet.image, options.colors);
        if (!palette.empty()) sheet.image = reduce_colors(std::move(sheet.image), palette);
    }
    return sheet;
}

void BakedSheet::save(IFilesystem& files, std::string_view path) const {
    if (path_extension(path) != ".json") throw Error(fmt::format("{}: a sheet's name must end in .json", path));
    const std::string picture = std::string(path.substr(0, path.rfind('.'))) + ".png";
    Value::List list;
    list.reserve(clips.size());
    for (const Clip& clip : clips) {
        list.emplace_back(Value::Object{{"name", clip.name},
                                        {"frames", Value::List(clip.frames.begin(), clip.frames.end())},
                                        {"seconds", clip.seconds},
                                        {"loop", clip.loop}});
    }
    const Value json = Value::Object{{"image", picture.substr(picture.find_last_of("/\\") + 1)},
                                     {"cell", Value::List{cell.x, cell.y}},
                                     {"pivot", Value::List{pivot.x, pivot.y}},
                                     {"clips", std::move(list)}};
    files.write(picture, image.to_png());
    files.write(path, to_json(json));
}

} // namespace septet::drawing
