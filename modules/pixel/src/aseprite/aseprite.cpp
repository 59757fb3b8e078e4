#include <septet/pixel/aseprite.hpp>

#include "aseprite/document.hpp"

#include <septet/engine/base/error.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace septet::pixel {
namespace {

/// The smallest box round all that is not transparent.
IntRect painted_part(const Image& image) {
    glm::ivec2 first = image.size();
    glm::ivec2 end{};
    auto pixel = image.pixels().begin();
    for (int y = 0; y < image.size().y; ++y) {
        for (int x = 0; x < image.size().x; ++x) {
            if ((pixel++)->a == 0) continue;
            first = glm::min(first, {x, y});
            end = glm::max(end, {x + 1, y + 1});
        }
    }
    return end.x == 0 ? IntRect{} : IntRect{first, end - first};
}

void copy_pixels(const Image& from, const IntRect& part, Image& to, glm::ivec2 at) {
    for (int y = 0; y < part.size.y; ++y) {
        std::copy_n(&from.at(part.position + glm::ivec2(0, y)), part.size.x, &to.at(at + glm::ivec2(0, y)));
    }
}

/// Places the frames in rows, a pixel apart, and gives the size of the whole.
glm::ivec2 arrange(std::vector<Frame>& frames) {
    double area = 0;
    int width = 1;
    for (const Frame& frame : frames) {
        area += (frame.source.size.x + 1.0) * (frame.source.size.y + 1.0);
        width = std::max(width, frame.source.size.x);
    }
    width = std::max(width, static_cast<int>(std::sqrt(area)));

    glm::ivec2 size{1};
    glm::ivec2 next{};
    for (Frame& frame : frames) {
        if (frame.source.empty()) continue;
        if (next.x + frame.source.size.x > width) next = {0, size.y + 1};
        frame.source.position = next;
        size = glm::max(size, frame.source.end());
        next.x += frame.source.size.x + 1;
    }
    return size;
}

} // namespace

Sheet sheet_from_aseprite(std::string_view bytes) {
    ase::Document document = ase::read_document(bytes);
    FrameNotes notes;
    std::size_t note_bytes = 0;
    for (int index = 0; const ase::StoredFrame& frame : document.frames) {
        for (const auto& [layer, cel] : frame.cels) {
            note_bytes += cel.note.size();
            if (note_bytes > max_clip_steps) {
                throw Error(
                    fmt::format("frame {}: the cels have more than {} bytes of user data", index + 1, max_clip_steps));
            }
            if (!cel.note.empty()) notes.emplace(index, cel.note);
        }
        ++index;
    }
    std::vector<Clip> clips = clips_from_tags(document.tags, notes, document.frames.size());

    ase::Composer composer(document);
    std::vector<Frame> frames;
    std::vector<Image> pictures;
    frames.reserve(document.frames.size());
    pictures.reserve(document.frames.size());
    for (std::size_t i = 0; i < document.frames.size(); ++i) {
        const Image whole = composer.compose(i);
        const IntRect part = painted_part(whole);
        copy_pixels(whole, part, pictures.emplace_back(part.size), {0, 0});
        frames.push_back({{{0, 0}, part.size}, part.position, document.size, document.frames[i].seconds});
    }

    Image atlas(arrange(frames));
    for (std::size_t i = 0; i < frames.size(); ++i) {
        copy_pixels(pictures[i], {{0, 0}, pictures[i].size()}, atlas, frames[i].source.position);
    }
    return {std::move(atlas), std::move(frames), std::move(clips), std::move(document.slices)};
}

Image decode_aseprite(std::string_view bytes, std::string_view file) {
    try {
        const ase::Document document = ase::read_document(bytes);
        return ase::Composer(document).compose(0);
    } catch (const Error& error) {
        throw Error(fmt::format("{}: {}", file, error.what()));
    }
}

} // namespace septet::pixel
