#pragma once

#include <septet/engine/data/value.hpp>
#include <septet/pixel/sheet.hpp>

// What the readers of each format share. Their errors name the place and the cause; `Sheet::load` adds the file.
namespace septet::pixel {

inline constexpr std::size_t max_frames = 65536;
/// Of all a file's clips together, with their repeats written out.
inline constexpr std::size_t max_clip_steps = std::size_t{1} << 20U;
/// No box on a canvas lies farther out, so sums of coordinates cannot overflow.
inline constexpr int max_coordinate = 1 << 24;

/// In the order of Aseprite's numbers.
enum class TagDirection : std::uint8_t { forward, reverse, pingpong, pingpong_reverse };

struct Tag {
    std::string name{};
    int from = 0;
    int to = 0;
    TagDirection direction = TagDirection::forward;
    int passes = 0; ///< Zero is for ever. A ping-pong's way there and its way back are one each.
};

/// The names of events, by frame.
using FrameNotes = std::multimap<int, std::string>;

/// With no tags, one clip of all frames.
std::vector<Clip> clips_from_tags(std::vector<Tag> tags, const FrameNotes& notes, std::size_t frame_count);
std::vector<Frame> grid_frames(glm::ivec2 image, const Grid& grid);

Sheet sheet_from_aseprite(std::string_view bytes);
Sheet sheet_from_export(const Value& json, Assets& assets, const std::string& path);

} // namespace septet::pixel
