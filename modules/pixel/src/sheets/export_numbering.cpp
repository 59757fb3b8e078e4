#include "sheets/export_numbering.hpp"

#include <septet/engine/base/error.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace septet::pixel {
namespace {

/// One file of those that were exported together.
struct SourceSprite {
    std::span<Strip> strips;
    int length = 0; ///< Up to its last exported frame.
    std::vector<const Tag*> tags{};

    const std::string& title() const { return strips.front().title; }
    bool split_by_tags() const { return !strips.front().tag.empty() || !strips.back().tag.empty(); }
};

/// Aseprite lists a sprite's tags by their first frame, and the longer first.
bool may_follow(const Tag& before, const Tag& tag) {
    return tag.from > before.from || (tag.from == before.from && tag.to <= before.to);
}

/// Tags that must be of one sprite, since each starts later than the one before.
struct TagRun {
    std::vector<const Tag*> tags;
    int length = 0;
};

class Renumbering {
public:
    Renumbering(const ExportMeta& meta, std::vector<Strip> strips) : meta_(meta), strips_(std::move(strips)) {
        for (Strip& strip : strips_) {
            if (sprites_.empty() || sprites_.back().title() != strip.title) sprites_.push_back({{&strip, 0}});
            SourceSprite& sprite = sprites_.back();
            sprite.strips = {sprite.strips.data(), sprite.strips.size() + 1};
            sprite.length = std::max(sprite.length, strip.numbers.back() + 1);
            if (strip.tag.empty() && strip.numbers.back() + 1 != strip.size()) ignores_empty_ = true;
        }
    }

    SheetMeta run() {
        const std::vector<const Tag*> unnamed = add_named_tags();
        if (!share_by_title(unnamed)) share_by_length(unnamed);
        for (const SourceSprite& sprite : sprites_) add_tags(sprite);
        name_tags();
        add_notes();
        add_slices();
        return std::move(result_);
    }

private:
    /// A tag's frames in one strip.
    struct Placed {
        const Strip* strip;
        Tag tag;
    };

    void spend(std::size_t steps) {
        steps_ += steps;
        if (steps_ <= max_clip_steps) return;
        throw Error(fmt::format("the tags, notes and slices of its sprites and layers have more than {} steps in all",
                                max_clip_steps));
    }

    /// The sheet's index of the strip's first frame with at least that number.
    static int place_of(const Strip& strip, int number) {
        return strip.first + static_cast<int>(std::ranges::lower_bound(strip.numbers, number) - strip.numbers.begin());
    }

    void place(const Strip& strip, Tag tag) {
        spend(1 + (tag.name.size() + strip.title.size() + strip.layer.size()) / 64);
        tag.from = place_of(strip, tag.from);
        tag.to = place_of(strip, tag.to + 1) - 1;
        if (tag.from <= tag.to) placed_.push_back({&strip, std::move(tag)});
    }

    /// Places the tags that strips are named for, and those inside them. Gives the tags of the other sprites.
    std::vector<const Tag*> add_named_tags() {
        struct Namesakes {
            std::vector<std::size_t> tags;
            std::size_t current = 0;
            const Strip* first_strip = nullptr; ///< Of the current tag; its other layers follow.
        };
        const std::vector<Tag>& tags = meta_.tags;
        std::map<std::string_view, Namesakes> by_name;
        for (std::size_t i = 0; i < tags.size(); ++i) by_name[tags[i].name].tags.push_back(i);
        std::vector<std::pair<const Strip*, std::size_t>> named;
        std::vector<bool> has_strip(tags.size());
        for (Strip& strip : strips_) {
            if (strip.tag.empty()) continue;
            auto& [indices, current, first] = by_name.at(strip.tag);
            if (!first || first->title != strip.title || first->layer == strip.layer) {
                if (first) current = std::min(current + 1, indices.size() - 1);
                first = &strip;
            }
            const Tag& tag = tags[indices[current]];
            // Frames count from the tag's start, unless a custom name has the sprite's numbers.
            if (strip.numbers.front() < tag.from || strip.numbers.back() <= tag.to - tag.from) {
                for (int& number : strip.numbers) number += tag.from;
            }
            named.emplace_back(&strip, indices[current]);
            has_strip[indices[current]] = true;
        }

        const auto same_sprite = [&](std::size_t i) { return sprites_.size() == 1 || tags[i].from > tags[i - 1].from; };
        for (const auto& [strip, own] : named) {
            place(*strip, tags[own]);
            for (std::size_t i = own + 1; i < tags.size() && !has_strip[i] && same_sprite(i); ++i) {
                if (tags[i].from > tags[own].to) break;
                spend(1);
                if (tags[i].to <= tags[own].to) place(*strip, tags[i]);
            }
        }

        std::vector<const Tag*> others;
        for (std::size_t begin = 0, end = 0; begin < tags.size(); begin = end) {
            bool taken = has_strip[end++];
            for (; end < tags.size() && same_sprite(end); ++end) taken = taken || has_strip[end];
            for (std::size_t i = begin; i < end && !taken; ++i) others.push_back(&tags[i]);
        }
        return others;
    }

    /// False unless each tag's name starts with a sprite's title, as `--tagname-format {title}-{tag}` makes it.
    bool share_by_title(const std::vector<const Tag*>& tags) {
        constexpr std::size_t longest_title = 256;
        std::map<std::string_view, SourceSprite*> by_title;
        for (SourceSprite& sprite : sprites_) by_title.emplace(sprite.title(), &sprite);
        std::vector<SourceSprite*> owners;
        for (const Tag* tag : tags) {
            const std::string_view name = std::string_view(tag->name).substr(0, longest_title);
            SourceSprite*& owner = owners.emplace_back();
            for (std::size_t end = 0; (end = name.find_first_of(" _-/#.:", end + 1)) != std::string_view::npos;) {
                if (const auto found = by_title.find(name.substr(0, end)); found != by_title.end())
                    owner = found->second;
            }
            if (!owner) return false;
        }
        for (std::size_t i = 0; i < tags.size(); ++i) owners[i]->tags.push_back(tags[i]);
        return true;
    }

    /// Tags and sprites are in the same order, but nothing marks where a sprite's tags end, and a sprite may have none.
    void share_by_length(const std::vector<const Tag*>& tags) {
        std::vector<SourceSprite*> sprites;
        std::set<std::pair<int, std::size_t>> by_length;
        for (SourceSprite& sprite : sprites_) {
            if (sprite.split_by_tags()) continue;
            by_length.emplace(sprite.length, sprites.size());
            sprites.push_back(&sprite);
        }
        if (sprites.empty()) return;
        std::vector<TagRun> runs;
        for (const Tag* tag : tags) {
            if (runs.empty() || tag->from <= runs.back().tags.back()->from) runs.emplace_back();
            runs.back().tags.push_back(tag);
            runs.back().length = std::max(runs.back().length, tag->to + 1);
        }

        SourceSprite* owner = nullptr;
        std::size_t next = 0; // the first sprite with no tags yet
        for (std::size_t i = 0; i < runs.size(); ++i) {
            const auto& [run, length] = runs[i];
            const std::size_t runs_left = runs.size() - i;
            const bool nested = owner && may_follow(*owner->tags.back(), *run.front()) && length <= owner->length &&
                                runs_left > sprites.size() - next;
            if (!nested && next < sprites.size()) {
                // Of those that leave enough for the later runs: one that it fills, or else the first that it fits.
                const std::size_t last = std::max(sprites.size() - std::min(runs_left, sprites.size()), next);
                const auto filled = by_length.lower_bound({length, next});
                if (filled != by_length.end() && filled->first == length && filled->second <= last)
                    next = filled->second;
                while (next < last && sprites[next]->length < length) ++next;
                owner = sprites[next++];
            }
            owner->tags.insert(owner->tags.end(), run.begin(), run.end());
        }
    }

    /// A range of frames is numbered from 0 wherever it starts. It shows by tags that run past its end, but so do
    /// empty frames that were ignored at the end. Gives the sprite's number for the first frame.
    int range_start(const SourceSprite& sprite) const {
        const Tag* furthest = *std::ranges::max_element(sprite.tags, {}, &Tag::to);
        if (furthest->to < sprite.length || ignores_empty_) return 0;
        std::set<int> ends;
        for (const Tag* tag : sprite.tags) ends.insert(tag->to + 1);
        std::set<int> starts; // of the ranges that begin and end with a tag
        for (const Tag* tag : sprite.tags) {
            if (ends.contains(tag->from + sprite.length)) starts.insert(tag->from);
        }
        const auto is_absent = [&](const Tag* tag) { return tag->from >= sprite.length; };
        if (std::ranges::none_of(sprite.tags, is_absent)) starts.insert(0);
        if (starts.size() == 1) return *starts.begin();
        throw Error(
            fmt::format("tag \"{}\": it runs from frame {} to {}, but \"{}\" has {} frames here, and their names "
                        "do not tell which; export all frames with the empty ones, or split the tags",
                        furthest->name, furthest->from, furthest->to, sprite.title(), sprite.length));
    }

    void add_tags(const SourceSprite& sprite) {
        if (meta_.tags.empty() || sprite.split_by_tags()) return;
        const int start = sprite.tags.empty() ? 0 : range_start(sprite);
        for (Strip& strip : sprite.strips) {
            for (int& number : strip.numbers) number += start;
            for (const Tag* tag : sprite.tags) place(strip, *tag);
            if (sprite.tags.empty()) place(strip, {.name = strip.title, .to = strip.numbers.back()});
        }
    }

    /// Where sprites or layers share a tag's name, the first keeps it, and each has it after its own.
    void name_tags() {
        std::ranges::stable_sort(placed_, {}, [](const Placed& placed) { return placed.strip->first; });
        std::map<std::string_view, int> uses;
        for (const Placed& placed : placed_) {
            if (++uses[placed.tag.name] == 1) result_.tags.push_back(placed.tag);
        }
        for (const auto& [strip, tag] : placed_) {
            if (uses[tag.name] == 1) continue;
            std::string& name = result_.tags.emplace_back(tag).name;
            if (!strip->layer.empty()) name.insert(0, strip->layer + '/');
            if (sprites_.size() > 1) name.insert(0, strip->title + '/');
        }
    }

    /// The sprite of each layer. Layers too stand in one list: each sprite has one, or starts with one of one name.
    std::vector<std::size_t> layer_owners() const {
        const std::vector<ExportLayer>& layers = meta_.layers;
        std::vector<std::size_t> owners(layers.size());
        if (sprites_.size() == 1) return owners;
        for (std::size_t i = 1; i < layers.size(); ++i) {
            const bool starts = layers.size() == sprites_.size() || layers[i].name == layers[0].name;
            owners[i] = owners[i - 1] + (starts ? 1 : 0);
        }
        if (owners.back() + 1 == sprites_.size()) return owners;
        throw Error("meta.layers: it does not tell which sprite each cel's user data is of; give the sprites' lowest "
                    "layers one name, or export the sprites apart");
    }

    void add_notes() {
        const auto has_notes = [](const ExportLayer& layer) { return !layer.notes.empty(); };
        if (std::ranges::none_of(meta_.layers, has_notes)) return;
        const std::vector<std::size_t> owners = layer_owners();
        std::vector<bool> split(sprites_.size());
        for (std::size_t i = 0; i < sprites_.size(); ++i)
            split[i] = sprites_[i].strips.front().layer != sprites_[i].strips.back().layer;

        std::multimap<std::tuple<std::size_t, std::string_view, int>, std::string_view> notes;
        for (std::size_t i = 0; i < owners.size(); ++i) {
            const std::string_view layer = split[owners[i]] ? std::string_view(meta_.layers[i].name) : "";
            for (const auto& [frame, note] : meta_.layers[i].notes)
                notes.emplace(std::tuple(owners[i], layer, frame), note);
        }
        for (std::size_t i = 0; i < sprites_.size(); ++i) {
            for (const Strip& strip : sprites_[i].strips) {
                const std::string_view layer = split[i] ? std::string_view(strip.layer) : "";
                for (int frame = strip.first; const int number : strip.numbers) {
                    for (auto [note, end] = notes.equal_range({i, layer, number}); note != end; ++note) {
                        spend(1 + note->second.size() / 16);
                        result_.notes.emplace(frame, note->second);
                    }
                    ++frame;
                }
            }
        }
    }

    void add_keys(const std::vector<SliceKey>& keys, std::span<const Strip> strips, std::vector<SliceKey>& out) {
        const auto add = [&](SliceKey key, int frame) {
            spend(1);
            key.frame = frame;
            out.push_back(key);
        };
        for (const Strip& strip : strips) {
            auto key = std::ranges::upper_bound(keys, strip.numbers.front(), {}, &SliceKey::frame);
            add(key == keys.begin() ? SliceKey() : key[-1], strip.first);
            for (; key != keys.end() && key->frame <= strip.numbers.back(); ++key)
                add(*key, place_of(strip, key->frame));
        }
    }

    /// Slices of one name, one for each sprite, become one slice. Any other is on every sprite.
    void add_slices() {
        std::map<std::string_view, std::vector<const Slice*>> by_name;
        for (const Slice& slice : meta_.slices) by_name[slice.name].push_back(&slice);
        for (const Slice& slice : meta_.slices) {
            const std::vector<const Slice*>& namesakes = by_name[slice.name];
            Slice made{.name = slice.name, .text = slice.text};
            if (namesakes.size() == sprites_.size() && sprites_.size() > 1) {
                if (&slice != namesakes.front()) continue;
                for (std::size_t i = 0; i < sprites_.size(); ++i)
                    add_keys(namesakes[i]->keys, sprites_[i].strips, made.keys);
            } else if (slice.keys.size() == 1 && slice.keys[0].frame == 0) {
                made.keys = slice.keys;
            } else {
                add_keys(slice.keys, strips_, made.keys);
            }
            result_.slices.push_back(std::move(made));
        }
    }

    const ExportMeta& meta_;
    std::vector<Strip> strips_;
    std::vector<SourceSprite> sprites_;
    bool ignores_empty_ = false;
    std::vector<Placed> placed_;
    std::size_t steps_ = 0;
    SheetMeta result_;
};

} // namespace

SheetMeta number_along_sheet(const ExportMeta& meta) {
    if (std::vector<Strip> strips = strips_from_names(meta); !strips.empty())
        return Renumbering(meta, std::move(strips)).run();
    SheetMeta same{.tags = meta.tags, .slices = meta.slices};
    for (const ExportLayer& layer : meta.layers) same.notes.insert(layer.notes.begin(), layer.notes.end());
    return same;
}

} // namespace septet::pixel
