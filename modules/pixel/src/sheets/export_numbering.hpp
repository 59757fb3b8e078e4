#pragma once

#include "sheets/export_names.hpp"

namespace septet::pixel {

/// An export's tags, notes and slices, with frames counted along the sheet.
struct SheetMeta {
    std::vector<Tag> tags{};
    FrameNotes notes{};
    std::vector<Slice> slices{};
};

/// Leaves out a tag none of whose frames was exported. Throws if the file does not tell which frames it has.
SheetMeta number_along_sheet(const ExportMeta& meta);

} // namespace septet::pixel
