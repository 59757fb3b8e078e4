#pragma once

#include <septet/editor/tool.hpp>
#include <septet/engine/assets/assets.hpp>

#include "forms/form.hpp"

namespace septet::editor {

/// A value that is being edited, and the JSON file that it came from. Whatever throws changes nothing.
class Document {
public:
    Document(std::shared_ptr<Assets> assets, std::function<detail::Subject()> make_blank)
        : assets_(std::move(assets)), make_blank_(std::move(make_blank)) {}

    /// A file that is not there starts as the default value.
    void open(const std::string& path);
    /// Puts the edits into the file as it is on disk now, so that changes made meanwhile by other means stay too.
    /// Another path gets a copy, and becomes the document's; it must not exist.
    void save(const std::string& path);

    void visit(IVisitor& visitor) const { subject_(visitor); }
    /// Lays a `Change`'s value over it.
    void apply(const Value& patch);

    const std::string& path() const { return path_; }
    bool modified() const { return modified_; }
    bool on_disk() const { return bytes_.has_value(); }
    /// What saving would write.
    const Value& stored() const { return stored_; }

private:
    detail::Subject read(const Value& source, std::string_view file) const;
    Value with_edits(const Value& file) const;

    std::shared_ptr<Assets> assets_;
    std::function<detail::Subject()> make_blank_;
    detail::Subject subject_;
    std::string path_;
    std::optional<std::string> bytes_;
    Value in_file_;
    Value opened_; ///< `in_file_` with every field that it leaves out.
    Value stored_;
    bool modified_ = false;
};

/// Scene component: makes the overlay a tool for this document.
struct OpenDocument {
    std::shared_ptr<Document> document{};
};

} // namespace septet::editor
