// Aseprite's "Export Sprite Sheet": a JSON file beside an image.

#include "sheets/export_numbering.hpp"

#include <septet/engine/assets/assets.hpp>
#include <septet/engine/base/enum_names.hpp>
#include <septet/engine/base/error.hpp>
#include <septet/engine/base/text.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace septet::pixel {
namespace {

/// A frame's name without its extension and number: `run 3.aseprite` and `run_03.png` are `run`.
std::string_view frame_stem(std::string_view name) {
    name = name.substr(0, name.rfind('.'));
    return name.substr(0, name.find_last_not_of("0123456789 _-/#") + 1);
}

class ExportReader {
public:
    ExportReader(Assets& assets, const std::string& path) : assets_(assets), path_(path) {}

    Sheet read(const Value& json) {
        read_frames(json.at("frames"));
        const Value none;
        const Value& meta = json.find("meta") ? json.at("meta") : none;

        for (const Value& tag : list(meta, "frameTags")) meta_.tags.push_back(read_tag(tag));
        for (const Value& layer : list(meta, "layers")) meta_.layers.push_back(read_layer(layer));
        for (const Value& slice : list(meta, "slices")) meta_.slices.push_back(read_slice(slice));
        const Value* version = meta.find("version");
        meta_.tags_may_skip_empty = version && version->is_string() && version->as_string().starts_with("1.2.");

        auto [tags, notes, slices] = number_along_sheet(meta_);
        if (tags.empty()) tags = tags_from_names();
        std::vector<Clip> clips = clips_from_tags(std::move(tags), notes, frames_.size());
        return {Image::load(assets_, image_path(text(meta, "image"))), frames_, std::move(clips), std::move(slices)};
    }

private:
    Error fault(const Value& at, const std::string& cause) const {
        return Error{fmt::format("{}:{}: {}", path_, at.line(), cause)};
    }

    const Value& member(const Value& object, std::string_view key) const {
        if (!object.is_object()) throw fault(object, fmt::format("expected an object, not {}", object.describe()));
        if (const Value* found = object.find(key)) return *found;
        throw fault(object, fmt::format("\"{}\" is missing", key));
    }

    /// Aseprite writes some numbers as text.
    int number(const Value& object, std::string_view key) const {
        const Value& value = member(object, key);
        std::optional<double> real;
        if (value.is_number()) real = value.as_real();
        if (value.is_string()) real = parse_number<double>(value.as_string());
        if (!real || glm::abs(*real) > max_coordinate || *real != glm::floor(*real)) {
            throw fault(value, fmt::format("\"{}\" must be a whole number up to {}, not {}", key, max_coordinate,
                                           value.describe()));
        }
        return static_cast<int>(*real);
    }

    glm::ivec2 pair(const Value& object, std::string_view x, std::string_view y) const {
        return {number(object, x), number(object, y)};
    }

    IntRect box(const Value& object) const { return {pair(object, "x", "y"), pair(object, "w", "h")}; }

    /// Empty if it is absent.
    std::string text(const Value& object, std::string_view key) const {
        const Value* value = object.find(key);
        if (!value || value->is_null()) return {};
        if (!value->is_string())
            throw fault(*value, fmt::format("\"{}\" must be text, not {}", key, value->describe()));
        return value->as_string();
    }

    /// Empty if it is absent.
    std::span<const Value> list(const Value& object, std::string_view key) const {
        const Value* value = object.find(key);
        if (!value || value->is_null()) return {};
        if (!value->is_list())
            throw fault(*value, fmt::format("\"{}\" must be a list, not {}", key, value->describe()));
        return value->as_list();
    }

    void read_frames(const Value& frames) {
        if (frames.is_object()) {
            for (const auto& [name, frame] : frames.as_object()) read_frame(frame, name);
        } else if (frames.is_list()) {
            for (const Value& frame : frames.as_list()) read_frame(frame, text(frame, "filename"));
        }
        if (frames_.empty()) throw fault(frames, "\"frames\" must be a list or an object with at least one frame");
    }

    void read_frame(const Value& json, std::string name) {
        if (frames_.size() == max_frames) throw fault(json, fmt::format("more than {} frames", max_frames));
        Frame frame{.source = box(member(json, "frame"))};
        if (const Value* rotated = json.find("rotated"); rotated && *rotated == Value(true)) {
            throw fault(*rotated, "rotated frames are not supported; export without rotation");
        }
        if (const Value* part = json.find("spriteSourceSize")) {
            const IntRect kept = box(*part);
            // "Inner padding" makes the frame larger than the part of the canvas that it holds.
            frame.offset = kept.position - (frame.source.size - kept.size) / 2;
        }
        if (const Value* canvas = json.find("sourceSize")) frame.canvas = pair(*canvas, "w", "h");
        if (json.find("duration")) frame.seconds = static_cast<float>(number(json, "duration")) / 1000;
        frames_.push_back(frame);
        meta_.frame_names.push_back(std::move(name));
    }

    Tag read_tag(const Value& json) const {
        Tag tag{.name = text(json, "name"), .from = number(json, "from"), .to = number(json, "to")};
        if (const std::string direction = text(json, "direction"); !direction.empty()) {
            const auto known = enum_from_name<TagDirection>(direction);
            if (!known) throw fault(json, fmt::format(R"(tag "{}": no direction "{}")", tag.name, direction));
            tag.direction = *known;
        }
        if (json.find("repeat")) tag.passes = std::max(number(json, "repeat"), 0);
        return tag;
    }

    /// An atlas of several sprites has no tags, but each run of frames with one name is a clip.
    std::vector<Tag> tags_from_names() const {
        std::vector<Tag> tags;
        for (int frame = 0; const std::string& name : meta_.frame_names) {
            const std::string_view stem = frame_stem(name);
            if (tags.empty() || tags.back().name != stem) tags.push_back({.name = std::string(stem), .from = frame});
            tags.back().to = frame++;
        }
        if (tags.size() == 1) tags.clear();
        return tags;
    }

    ExportLayer read_layer(const Value& json) const {
        ExportLayer layer{.name = text(json, "name")};
        for (const Value& cel : list(json, "cels")) {
            if (std::string note = text(cel, "data"); !note.empty()) layer.notes.emplace(number(cel, "frame"), note);
        }
        return layer;
    }

    Slice read_slice(const Value& json) const {
        Slice slice{.name = text(json, "name"), .text = text(json, "data")};
        for (const Value& entry : list(json, "keys")) {
            SliceKey key{.frame = number(entry, "frame"), .bounds = box(member(entry, "bounds"))};
            if (const Value* center = entry.find("center")) key.center = box(*center);
            if (const Value* pivot = entry.find("pivot")) key.pivot = pair(*pivot, "x", "y");
            slice.keys.push_back(key);
        }
        std::ranges::stable_sort(slice.keys, {}, &SliceKey::frame);
        return slice;
    }

    /// Older versions write the image's path as it was on the artist's machine.
    std::string image_path(const std::string& written) const {
        const std::string namesake = path_.substr(0, path_.rfind('.')) + ".png";
        const bool absolute = written.starts_with('/') || written.starts_with('\\') || written.find(':') == 1;
        std::vector<std::string> candidates;
        if (!written.empty() && !absolute) candidates.push_back(path_beside(path_, written));
        candidates.push_back(namesake);
        if (!written.empty()) candidates.push_back(path_beside(path_, written.substr(written.find_last_of("/\\") + 1)));
        for (const std::string& candidate : candidates) {
            if (assets_.files().exists(candidate)) return candidate;
        }
        throw Error(fmt::format("meta.image: its image is missing; put it at {}", candidates.front()));
    }

    Assets& assets_;
    const std::string& path_;
    std::vector<Frame> frames_;
    ExportMeta meta_;
};

} // namespace

Sheet sheet_from_export(const Value& json, Assets& assets, const std::string& path) {
    return ExportReader(assets, path).read(json);
}

} // namespace septet::pixel
