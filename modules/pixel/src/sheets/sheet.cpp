#include <septet/pixel/sheet.hpp>

#include <septet/engine/base/error.hpp>
#include <septet/engine/data/visitor.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <set>

namespace septet::pixel {
namespace {

/// The places in `Sheet::Family::clips`. Each right-hand one directly follows its left-hand one.
enum Heading : std::uint8_t { plain, down, up, left, right, down_left, down_right, up_left, up_right };

/// Longer endings come first, so that `walkdownleft` is not `walkdown` going left.
constexpr std::array<std::pair<std::string_view, Heading>, 11> heading_endings{{{"downleft", down_left},
                                                                                {"downright", down_right},
                                                                                {"downside", down_right},
                                                                                {"upleft", up_left},
                                                                                {"upright", up_right},
                                                                                {"upside", up_right},
                                                                                {"down", down},
                                                                                {"up", up},
                                                                                {"left", left},
                                                                                {"right", right},
                                                                                {"side", right}}};

constexpr int no_clip = -1;

bool is_separator(char c) {
    return c == ' ' || c == '_' || c == '-';
}

unsigned char folded(char c) {
    return static_cast<unsigned char>(c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c);
}

std::string key_of(std::string_view name) {
    std::string key;
    for (const char c : name) {
        if (!is_separator(c)) key += static_cast<char>(folded(c));
    }
    return key;
}

/// `key.compare(key_of(name))`, with no allocation.
int compare_key(std::string_view key, std::string_view name) {
    std::size_t next = 0;
    for (const char c : name) {
        if (is_separator(c)) continue;
        if (next == key.size()) return -1;
        if (const int order = static_cast<unsigned char>(key[next++]) - folded(c); order != 0) return order;
    }
    return next == key.size() ? 0 : 1;
}

bool is_duration(float seconds) {
    return seconds >= 0 && std::isfinite(seconds);
}

void check_frame(const Frame& frame, std::size_t index, glm::ivec2 image) {
    const auto [at, size] = frame.source;
    if (at.x < 0 || at.y < 0 || size.x < 0 || size.y < 0 || size.x > image.x - at.x || size.y > image.y - at.y) {
        throw Error(fmt::format("frame {}: {} x {} pixels at ({}, {}) lie outside the image, which is {} x {}", index,
                                size.x, size.y, at.x, at.y, image.x, image.y));
    }
    if (!is_duration(frame.seconds)) throw Error(fmt::format("frame {}: it lasts {} seconds", index, frame.seconds));
}

void check_clip(const Clip& clip, std::size_t frame_count) {
    const auto fault = [&](const std::string& cause) {
        return Error(fmt::format("clip \"{}\": {}", clip.name, cause));
    };
    if (clip.frames.empty()) throw fault("it has no frames");
    if (!is_duration(clip.seconds)) throw fault(fmt::format("a frame cannot last {} seconds", clip.seconds));
    for (const int frame : clip.frames) {
        if (frame < 0 || std::cmp_greater_equal(frame, frame_count)) {
            throw fault(fmt::format("no frame {}; they go from 0 to {}", frame, frame_count - 1));
        }
    }
    for (const ClipEvent& event : clip.events) {
        if (event.step < 0 || std::cmp_greater_equal(event.step, clip.frames.size())) {
            throw fault(fmt::format("the event \"{}\" is at step {}, but steps go from 0 to {}", event.name, event.step,
                                    clip.frames.size() - 1));
        }
    }
}

} // namespace

void ClipEvent::visit(IVisitor& v) {
    v.field("step", step);
    v.field("name", name);
}

void Clip::visit(IVisitor& v) {
    v.field("name", name);
    v.field("frames", frames);
    v.field("seconds", seconds, {.min = 0});
    v.field("loop", loop);
    v.field("events", events);
}

const SliceKey* Slice::at(int frame) const {
    const SliceKey* found = nullptr;
    for (const SliceKey& key : keys) {
        if (key.frame <= frame) found = &key;
    }
    return found && !found->bounds.empty() ? found : nullptr;
}

Sheet::Sheet(Image image, std::vector<Frame> frames, std::vector<Clip> clips, std::vector<Slice> slices)
    : Sheet(Texture(std::move(image)), std::move(frames), std::move(clips), std::move(slices)) {}

Sheet::Sheet(Texture texture, std::vector<Frame> frames, std::vector<Clip> clips, std::vector<Slice> slices)
    : texture_(std::move(texture)), frames_(std::move(frames)), clips_(std::move(clips)), slices_(std::move(slices)) {
    if (frames_.empty()) throw Error("a sheet needs at least one frame");
    for (std::size_t i = 0; i < frames_.size(); ++i) {
        check_frame(frames_[i], i, texture_.size());
        if (frames_[i].canvas == glm::ivec2(0)) frames_[i].canvas = frames_[i].source.size;
    }
    if (clips_.empty()) {
        clips_.push_back({.name = "idle", .frames = std::vector<int>(frames_.size())});
        std::iota(clips_[0].frames.begin(), clips_[0].frames.end(), 0);
    }
    for (const Clip& clip : clips_) check_clip(clip, frames_.size());
    index_clips();
    for (std::size_t i = 0; i < slices_.size() && !pivot_slice_; ++i) {
        if (key_of(slices_[i].name) == "pivot") pivot_slice_ = i;
    }
}

void Sheet::index_clips() {
    std::map<std::string, decltype(Family::clips)> families;
    const auto enter = [&](const std::string& key, Heading heading, std::size_t clip) {
        const auto [family, added] = families.try_emplace(key);
        if (added) family->second.fill(no_clip);
        if (family->second[heading] == no_clip) family->second[heading] = static_cast<int>(clip);
    };
    std::set<std::string> keys;
    for (const Clip& clip : clips_) keys.insert(key_of(clip.name));
    for (std::size_t i = 0; i < clips_.size(); ++i) {
        const std::string key = key_of(clips_[i].name);
        enter(key, plain, i);
        for (const auto& [ending, heading] : heading_endings) {
            if (key.size() <= ending.size() || !key.ends_with(ending)) continue;
            const std::string stem = key.substr(0, key.size() - ending.size());
            if (heading >= down_left) {
                // `sit_down_left` may be `sit_down` going left, and beside `sit_down_up` it can be nothing else.
                const std::string longer = stem + (heading < up_left ? "down" : "up");
                if (keys.contains(longer + "up")) continue;
                if (!keys.contains(longer)) enter(longer, ending.ends_with("left") ? left : right, i);
            }
            enter(stem, heading, i);
            if (ending.ends_with("left") || ending.ends_with("right")) { // asked for by this name, it is never mirrored
                enter(key, left, i);
                enter(key, right, i);
            }
            break;
        }
    }
    families_.reserve(families.size());
    for (const auto& [key, clips] : families) families_.push_back({key, clips});
}

const Sheet::Family* Sheet::find_family(std::string_view name) const {
    const auto found = std::partition_point(families_.begin(), families_.end(),
                                            [&](const Family& family) { return compare_key(family.key, name) < 0; });
    return found != families_.end() && compare_key(found->key, name) == 0 ? &*found : nullptr;
}

const Clip* Sheet::find_clip(std::string_view name) const {
    const Family* family = find_family(name);
    return family && family->clips[plain] != no_clip ? &clips_[static_cast<std::size_t>(family->clips[plain])]
                                                     : nullptr;
}

ClipChoice Sheet::choose_clip(std::string_view name, glm::vec2 facing) const {
    const Family* family = find_family(name);
    if (!family) return {};
    const bool leftwards = facing.x < 0;
    const auto clip_at = [&](std::size_t heading) {
        const int index = family->clips[heading];
        return index == no_clip ? nullptr : &clips_[static_cast<std::size_t>(index)];
    };
    const auto sided = [&](Heading left_one) -> ClipChoice {
        if (const Clip* own = clip_at(left_one + (leftwards ? 0U : 1U))) return {own, false};
        return {clip_at(left_one + (leftwards ? 1U : 0U)), true};
    };

    const bool upwards = facing.y < 0;
    const glm::vec2 reach = glm::abs(facing);
    const ClipChoice diagonal = sided(upwards ? up_left : down_left);
    constexpr float tan_of_half_octant = 0.4142F;
    if (diagonal.clip && std::min(reach.x, reach.y) > std::max(reach.x, reach.y) * tan_of_half_octant) return diagonal;

    // Diagonals go to the side by a margin, so that rounding cannot make a diagonal walker flicker.
    const bool sideways = reach.x > reach.y * 0.95F;
    const ClipChoice side = sided(left);
    const ClipChoice vertical{clip_at(upwards ? up : down)};
    const bool one_for_both = family->clips[plain] == family->clips[left];
    for (const ClipChoice& choice :
         {sideways ? side : vertical, ClipChoice{clip_at(plain), leftwards && !one_for_both}, side, vertical, diagonal,
          ClipChoice{clip_at(upwards ? down : up)}, sided(upwards ? down_left : up_left)}) {
        if (choice.clip) return choice;
    }
    return {};
}

const Slice* Sheet::find_slice(std::string_view name) const {
    const auto found = std::ranges::find(slices_, name, &Slice::name);
    return found == slices_.end() ? nullptr : &*found;
}

glm::vec2 Sheet::pivot(int frame) const {
    if (frame < 0 || std::cmp_greater_equal(frame, frames_.size())) {
        throw Error(fmt::format("Sheet: no frame {}; they go from 0 to {}", frame, frames_.size() - 1));
    }
    if (const SliceKey* key = pivot_slice_ ? slices_[*pivot_slice_].at(frame) : nullptr) {
        return glm::vec2(key->bounds.position) +
               (key->pivot ? glm::vec2(*key->pivot) : glm::vec2(key->bounds.size) * 0.5F);
    }
    return glm::vec2(frames_[static_cast<std::size_t>(frame)].canvas) * glm::vec2(0.5F, 1);
}

} // namespace septet::pixel
