#pragma once

#include "sheets/loaders.hpp"

namespace septet::pixel {

struct ExportLayer {
    std::string name{};
    FrameNotes notes{};
};

/// What an export says of its frames. Tags, notes and slices count frames within their own sprite, whatever part of it
/// was exported, and those of several sprites stand in one list. Only the frames' names tell what is where.
struct ExportMeta {
    std::vector<std::string> frame_names{};
    std::vector<Tag> tags{};
    std::vector<ExportLayer> layers{};
    std::vector<Slice> slices{};
    bool tags_may_skip_empty = false; ///< Some 1.2 versions number tags without the frames that they ignored.
};

/// Frames that were exported in one go: of a sprite, or of one of its layers or tags.
struct Strip {
    std::string title{}; ///< The sprite's.
    std::string layer{};
    std::string tag{};
    int first = 0;              ///< In the sheet.
    std::vector<int> numbers{}; ///< Of its frames, never falling. An ignored empty frame leaves a gap.

    int size() const { return static_cast<int>(numbers.size()); }
};

/// Reads Aseprite's own names, `title (layer) #tag 3.aseprite`, and custom ones that end in such parts in that order.
/// Empty if the tags already count along the sheet, or the names tell nothing.
std::vector<Strip> strips_from_names(const ExportMeta& meta);

} // namespace septet::pixel
