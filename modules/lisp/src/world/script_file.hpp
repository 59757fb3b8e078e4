#pragma once

#include "machine/machine.hpp"

namespace septet::lisp {

/// Whether it is a list of that name and more.
bool has_head(const Value& form, std::string_view head);

/// A script's file as it was last loaded, so that a reload can run just what has changed.
class ScriptFile : public std::enable_shared_from_this<ScriptFile> {
public:
    /// What becomes of an error in the top level, before its first wait.
    enum class Errors : std::uint8_t { reported, thrown };

    explicit ScriptFile(std::string path) : path_(std::move(path)) {}

    /// Runs the file, now and whenever it changes.
    static void load(Scene& scene, const std::string& path, Errors errors);
    /// Only parses it. When it changes, the scripts whose reload has failed are tried again.
    static Value read(Scene& scene, const std::string& path);

    /// Reads a file for the top level, which `thread` runs. When that file changes, the form runs again.
    std::string read_data(Machine& machine, const Thread& thread, const std::string& path);
    /// Tells it that the top level, which `thread` runs, has made that routine or handler.
    void note_started(const Thread& thread, const Handle& handle);
    /// Or that it has stopped for an error, where it stands.
    void note_failure(const Thread& thread);

private:
    /// The forms that start on one line; nearly always one.
    struct Paragraph {
        std::uint32_t line = 0;
        Value::List forms{};
        std::vector<RoutineHandle> routines{};
        std::vector<Subscription> handlers{};
        std::set<std::string> data_files{};
        bool stale = false; ///< One of those has changed.
        bool done = false;  ///< It had run to its end before the last reload.
        bool kept = false;  ///< By the reload that is under way.
    };

    static std::vector<Paragraph> paragraphs_of(const Value& forms);
    static void on_save(Scene& scene, const std::string& path);
    void reload(Machine& machine);
    Paragraph* paragraph_at(const Thread& thread);
    Value forms_to_run_again(std::vector<Paragraph>& fresh);
    void retire(Machine& machine, const Program& fresh);
    void run(Machine& machine, const std::shared_ptr<const Program>& program);

    std::string path_;
    bool troubled_ = false; ///< Its last reload has failed.
    std::vector<Paragraph> paragraphs_;
    std::vector<std::string> systems_;
    std::weak_ptr<Thread> top_level_;
    RoutineHandle waiting_;
    std::optional<std::uint32_t> failed_line_;
};

} // namespace septet::lisp
