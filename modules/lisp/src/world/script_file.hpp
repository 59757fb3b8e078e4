#pragma once

#include "machine/machine.hpp"

namespace septet::lisp {

/// A script's file as it was last loaded, so that a reload can run just what has changed.
class ScriptFile {
public:
    /// Runs the file, now and whenever it changes.
    static void load(Scene& scene, const std::string& path);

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
        bool kept = false; ///< By the reload that is under way.
    };

    static std::vector<Paragraph> paragraphs_of(const Value& forms);
    static void reload(Scene& scene, const std::string& path, const std::shared_ptr<ScriptFile>& file);
    Paragraph* paragraph_at(const Thread& thread);
    Value forms_to_run_again(std::vector<Paragraph>& fresh);
    void retire(Machine& machine, const Program& fresh);
    void run(Machine& machine, const std::shared_ptr<const Program>& program, const std::shared_ptr<ScriptFile>& self);

    std::vector<Paragraph> paragraphs_;
    std::vector<std::string> systems_;
    std::weak_ptr<Thread> top_level_;
    RoutineHandle waiting_;
    std::optional<std::uint32_t> failed_line_;
};

} // namespace septet::lisp
