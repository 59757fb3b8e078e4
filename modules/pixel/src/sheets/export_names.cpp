#include "sheets/export_names.hpp"

#include <septet/engine/base/text.hpp>

#include <algorithm>
#include <set>

namespace septet::pixel {
namespace {

constexpr std::string_view name_separators = " _-/#.:";

struct FrameName {
    std::string_view label; ///< All before the number.
    std::optional<int> number{};
    bool usual = false; ///< It has an extension, and a space before any number, as Aseprite's own names have.
};

std::string_view without_last_separators(std::string_view text) {
    return text.substr(0, text.find_last_not_of(name_separators) + 1);
}

class NameReader {
public:
    explicit NameReader(const ExportMeta& meta) : meta_(meta) {
        for (const Tag& tag : meta.tags) {
            tags_.emplace(tag.name, &tag);
            last_used_ = std::max(last_used_, tag.to);
        }
        for (const ExportLayer& layer : meta.layers) {
            layers_.insert(layer.name);
            if (meta.tags.empty() && !layer.notes.empty())
                last_used_ = std::max(last_used_, layer.notes.rbegin()->first);
        }
        for (const Slice& slice : meta.slices) {
            if (meta.tags.empty() && !slice.keys.empty()) last_used_ = std::max(last_used_, slice.keys.back().frame);
        }
    }

    std::vector<Strip> read() {
        cut_strips();
        for (Strip& strip : strips_) read_label(strip);
        if (counts_along_sheet()) strips_.clear();
        return std::move(strips_);
    }

private:
    FrameName parse(std::string_view name) const {
        const std::size_t dot = name.rfind('.');
        const bool extension = dot != std::string_view::npos && name.find_first_of("0123456789 ", dot) >= name.size();
        if (extension) name = name.substr(0, dot);
        // A lone frame has no number, so digits may be the end of its tag.
        if (const std::size_t mark = name.rfind(" #"); mark != std::string_view::npos) {
            const auto tag = tags_.find(name.substr(mark + 2));
            if (tag != tags_.end() && tag->second->from == tag->second->to) return {name, {}, extension};
        }
        const std::string_view before = name.substr(0, name.find_last_not_of("0123456789") + 1);
        const std::optional<int> number = parse_number<int>(name.substr(before.size()));
        if (!number || *number > max_coordinate) return {name, {}, extension};
        return {without_last_separators(before), number, extension && before.ends_with(' ')};
    }

    void cut_strips() {
        std::vector<FrameName> names;
        names.reserve(meta_.frame_names.size());
        for (const std::string& name : meta_.frame_names) names.push_back(parse(name));
        for (std::size_t i = 0; i < names.size(); ++i) {
            const FrameName& name = names[i];
            const bool follows = i > 0 && names[i - 1].label == name.label &&
                                 (name.number ? names[i - 1].number < name.number : !names[i - 1].number);
            const bool alone = !follows && (i + 1 == names.size() || names[i + 1].label != name.label);
            if (!follows) strips_.push_back({.title = std::string(name.label), .first = static_cast<int>(i)});
            Strip& strip = strips_.back();
            // `rock2.aseprite` among other sprites is a sprite of one frame.
            const int number = alone && !name.usual ? 0 : name.number.value_or(strip.size());
            if (follows && number > strip.numbers.back() + 1) has_gaps_ = true;
            strip.numbers.push_back(number);
            numbered_ |= name.number.has_value();
            usual_ &= name.usual;
        }
    }

    /// Takes the longest run of words that `fits` off the end of `label`.
    template <class Fits> static std::string cut_last_words(std::string& label, Fits fits) {
        constexpr std::size_t longest = 256;
        for (std::size_t at = label.size() - std::min(label.size(), longest); at < label.size(); ++at) {
            if (at > 0 && name_separators.find(label[at - 1]) == std::string_view::npos) continue;
            if (!fits(std::string_view(label).substr(at))) continue;
            std::string words = label.substr(at);
            label.resize(without_last_separators(std::string_view(label).substr(0, at)).size());
            return words;
        }
        return {};
    }

    void read_label(Strip& strip) {
        std::string& label = strip.title;
        const std::size_t mark = label.rfind(" #");
        if (mark != std::string::npos && tags_.contains(std::string_view(label).substr(mark + 2))) {
            strip.tag = label.substr(mark + 2);
            label.resize(mark);
            marks_tags_ = true;
        } else if (strips_.size() > 1 || std::cmp_greater_equal(last_used_, meta_.frame_names.size())) {
            strip.tag = cut_last_words(label, [&](std::string_view words) {
                const auto tag = tags_.find(words);
                return tag != tags_.end() && strip.size() <= tag->second->to - tag->second->from + 1;
            });
        }

        const std::size_t open = label.ends_with(')') ? label.rfind(" (") : std::string::npos;
        const std::string inside = open == std::string::npos ? "" : label.substr(open + 2, label.size() - open - 3);
        if (!inside.empty() && (layers_.empty() || layers_.contains(inside))) {
            strip.layer = inside;
            label.resize(open);
        } else if (!usual_) {
            strip.layer = cut_last_words(label, [&](std::string_view words) { return layers_.contains(words); });
        }
    }

    /// True of one whole sprite, whatever its names.
    bool counts_along_sheet() const {
        const auto is_backwards = [](const Tag& tag) { return tag.from < 0 || tag.from > tag.to; };
        if (std::ranges::any_of(meta_.tags, is_backwards)) return true; // which `clips_from_tags` refuses
        if (strips_.size() == 1 && !numbered_ && !marks_tags_) return true;
        const int last = static_cast<int>(meta_.frame_names.size()) - 1;
        if (last_used_ > last || (marks_tags_ && usual_)) return false;
        if (has_gaps_) return meta_.tags_may_skip_empty && strips_.size() == 1 && !meta_.tags.empty();

        int longest = 0;
        for (const Strip& strip : strips_) {
            longest = std::max(longest, strip.size());
            if (strip.tag.empty()) continue;
            const Tag& tag = *tags_.at(strip.tag);
            if (strip.first < tag.from || strip.first + strip.size() - 1 > tag.to) return false;
        }
        return last_used_ == last || (strips_.size() == 1 ? !usual_ : last_used_ >= longest);
    }

    const ExportMeta& meta_;
    std::map<std::string_view, const Tag*> tags_; ///< The first of each name.
    std::set<std::string_view> layers_;
    int last_used_ = -1; ///< The last frame that a tag has, or with no tags a note or a slice's key.
    std::vector<Strip> strips_;
    bool numbered_ = false;
    bool usual_ = true;
    bool has_gaps_ = false;
    bool marks_tags_ = false;
};

} // namespace

std::vector<Strip> strips_from_names(const ExportMeta& meta) {
    return NameReader(meta).read();
}

} // namespace septet::pixel
