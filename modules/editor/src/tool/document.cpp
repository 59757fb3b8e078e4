#include "tool/document.hpp"

#include <septet/engine/data/json.hpp>
#include <septet/engine/scene/scene.hpp>

#include "files/json_text.hpp"

#include <fmt/format.h>

namespace septet::editor {
namespace {

/// `file` with what has changed from `opened` to `now`. Both of those have every field, but the file need not.
Value merge_edits(Value file, const Value& opened, const Value& now) {
    if (same_data(opened, now)) return file;
    if (file.is_object() && opened.is_object() && now.is_object()) {
        for (const auto& member : opened.as_object()) {
            if (now.find(member.first) == nullptr) file.erase(member.first);
        }
        for (const auto& [key, value] : now.as_object()) {
            const Value* before = opened.find(key);
            if (before != nullptr && same_data(*before, value)) continue;
            Value* stored = file.find(key);
            file.set(key,
                     stored != nullptr && before != nullptr ? merge_edits(std::move(*stored), *before, value) : value);
        }
        return file;
    }
    if (!file.is_list() || !opened.is_list() || !now.is_list() || file.as_list().size() != opened.as_list().size())
        return now;
    const Value::List& before = opened.as_list();
    const Value::List& after = now.as_list();
    const std::size_t tail = common_ends(before, after).tail;
    Value::List merged;
    for (std::size_t i = 0; i < after.size() - tail; ++i) {
        merged.push_back(i < before.size() - tail ? merge_edits(file.as_list()[i], before[i], after[i]) : after[i]);
    }
    merged.insert(merged.end(), file.as_list().end() - static_cast<std::ptrdiff_t>(tail), file.as_list().end());
    return merged;
}

} // namespace

void detail::edit_file(Scene& scene, std::string_view path, std::function<Subject()> make_blank) {
    auto document = std::make_shared<Document>(scene.services().assets, std::move(make_blank));
    document->open(std::string(path));
    scene.singleton<OpenDocument>().document = std::move(document);
}

detail::Subject Document::read(const Value& source, std::string_view file) const {
    detail::Subject subject = make_blank_();
    read_visited(source, subject, {.file = file, .assets = assets_.get()});
    return subject;
}

void Document::open(const std::string& path) {
    if (path.empty()) throw Error("the file needs a name");
    const IFilesystem& files = assets_->files();
    std::optional<std::string> bytes;
    if (files.exists(path)) bytes = files.read(path);
    Value in_file = bytes ? parse_json(*bytes, path) : write_visited(make_blank_());
    subject_ = bytes ? read(in_file, path) : make_blank_();
    opened_ = write_visited(subject_);
    stored_ = in_file_ = std::move(in_file);
    bytes_ = std::move(bytes);
    path_ = path;
    modified_ = false;
}

void Document::apply(const Value& patch) {
    read(patch, {}); // a trial
    read_visited(patch, subject_, {.assets = assets_.get()});
    modified_ = !same_data(write_visited(subject_), opened_);
    stored_ = with_edits(in_file_);
}

Value Document::with_edits(const Value& file) const {
    return merge_edits(file, opened_, write_visited(subject_));
}

void Document::save(const std::string& path) {
    if (path.empty()) throw Error("the file needs a name");
    IFilesystem& files = assets_->files();
    const bool exists = files.exists(path);
    if (exists && path != path_)
        throw Error(fmt::format("{}: it is there already; open it, or choose another name", path));
    const std::string bytes = exists ? files.read(path) : bytes_.value_or(to_json(in_file_));
    Value wanted = with_edits(parse_json(bytes, path));
    const Value now = write_visited(subject_);
    // A file of an older version, for one, may give the same fields another meaning.
    try {
        if (!same_data(write_visited(read(wanted, path)), now) && bytes == bytes_) wanted = now;
    } catch (const Error&) {
        if (bytes != bytes_) throw;
        wanted = now;
    }
    files.write(path, rewrite_json(bytes, path, wanted));
    open(path);
}

} // namespace septet::editor
