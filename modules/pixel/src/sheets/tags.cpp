#include "sheets/loaders.hpp"

#include <septet/engine/base/error.hpp>

#include <fmt/format.h>

namespace septet::pixel {
namespace {

std::vector<int> frames_of(const Tag& tag) {
    const bool bounces = tag.direction == TagDirection::pingpong || tag.direction == TagDirection::pingpong_reverse;
    bool forwards = tag.direction == TagDirection::forward || tag.direction == TagDirection::pingpong;
    const int passes = tag.passes > 0 ? tag.passes : (bounces ? 2 : 1);
    const int length = tag.to - tag.from + 1;

    std::vector<int> frames;
    for (int pass = 0; pass < passes && frames.size() <= max_clip_steps; ++pass) {
        // A bounce shows the frame that it turns on once.
        const int first = bounces && pass > 0 && length > 1 ? 1 : 0;
        for (int i = first; i < length; ++i) frames.push_back(forwards ? tag.from + i : tag.to - i);
        if (bounces) forwards = !forwards;
    }
    if (bounces && tag.passes == 0) frames.pop_back();
    return frames;
}

} // namespace

std::vector<Clip> clips_from_tags(std::vector<Tag> tags, const FrameNotes& notes, std::size_t frame_count) {
    const int last = static_cast<int>(frame_count) - 1;
    if (tags.empty()) tags.push_back({.name = "idle", .to = last});

    std::vector<Clip> clips;
    clips.reserve(tags.size());
    std::size_t steps = 0;
    for (const Tag& tag : tags) {
        if (tag.from < 0 || tag.from > tag.to || tag.to > last) {
            throw Error(fmt::format("tag \"{}\": it runs from frame {} to {}, but frames go from 0 to {}", tag.name,
                                    tag.from, tag.to, last));
        }
        const auto count = [&](std::size_t more) {
            steps += more;
            if (steps <= max_clip_steps) return;
            throw Error(fmt::format("tag \"{}\": the tags have more than {} steps in all", tag.name, max_clip_steps));
        };
        Clip clip{.name = tag.name, .frames = frames_of(tag), .loop = tag.passes == 0};
        count(clip.frames.size());
        for (std::size_t step = 0; step < clip.frames.size(); ++step) {
            for (auto [note, end] = notes.equal_range(clip.frames[step]); note != end; ++note) {
                count(1 + note->second.size() / 16); // long notes count for the memory that their copies take
                clip.events.push_back({static_cast<int>(step), note->second});
            }
        }
        clips.push_back(std::move(clip));
    }
    return clips;
}

} // namespace septet::pixel
