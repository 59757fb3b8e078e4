#include "world/script_file.hpp"

#include "compiler/analyser.hpp"
#include "world/preamble.hpp"

#include <septet/engine/assets/assets.hpp>
#include <septet/engine/assets/reload.hpp>
#include <septet/engine/core/core_bundle.hpp>
#include <septet/lisp/parser.hpp>

#include <algorithm>

namespace septet::lisp {
namespace {

/// The global that it defines, unless it is no such definition or that of a function.
const std::string* defined_variable(const Value& form) {
    return has_head(form, "define") && form.as_list()[1].is_string() ? &form.as_list()[1].as_string() : nullptr;
}

/// Whether running it again does no more than put its new self in the place of the old.
bool is_repeatable(const Value& form) {
    if (has_head(form, "define")) return defined_variable(form) == nullptr || has_head(form.as_list().back(), "lambda");
    return std::ranges::any_of(std::array{"define-component", "define-event", "define-system", "define-prefab",
                                          "extend-prefab", "require", "on"},
                               [&](const char* head) { return has_head(form, head); });
}

bool mentions_any(const Value& form, const std::set<std::string>& names) {
    const auto in_part = [&](const Value& part) { return mentions_any(part, names); };
    if (form.is_list()) return std::ranges::any_of(form.as_list(), in_part);
    if (form.is_object()) return std::ranges::any_of(form.as_object(), in_part, &Value::Object::value_type::second);
    return form.is_string() && names.contains(form.as_string().substr(0, form.as_string().find('.')));
}

/// With one more at the end, so that no tail call takes the top level, and with it the line, off the stack.
Value with_last_form(Value forms) {
    if (forms.is_list()) forms.as_list().emplace_back();
    return forms;
}

} // namespace

bool has_head(const Value& form, std::string_view head) {
    return form.is_list() && form.as_list().size() > 1 && form.as_list()[0] == head;
}

Value ScriptFile::read(Scene& scene, const std::string& path) {
    const ReloadOnChange live(scene, path, [path](Scene& in) { on_save(in, path); });
    return parse(scene.assets().files().read(path), path);
}

void ScriptFile::load(Scene& scene, const std::string& path, Errors errors) {
    Value forms = read(scene, path);
    scene.add_bundle<CoreBundle>();
    Machine& machine = Machine::of(scene);
    // Listed first, so that a file that includes it back does not load it again.
    const auto file = std::make_shared<ScriptFile>(path);
    const auto earlier = std::exchange(machine.files[normalize_path(path)], file);
    std::shared_ptr<const Program> program;
    try {
        forms = run_preamble(machine, std::move(forms), path,
                             [&](const std::string& other) { load(scene, other, errors); });
        program = analyse(machine, with_last_form(forms), path, Purpose::load);
    } catch (...) {
        machine.files.erase(normalize_path(path));
        if (earlier) machine.files.emplace(normalize_path(path), earlier);
        throw;
    }
    file->paragraphs_ = paragraphs_of(forms);
    try {
        file->run(machine, program);
    } catch (const Error& error) {
        if (!file->failed_line_ || errors == Errors::thrown) throw;
        machine.report(error.what());
    }
}

/// The mistake that has stopped one file may have been in another, so a good save also runs those that have stopped.
void ScriptFile::on_save(Scene& scene, const std::string& path) {
    Machine& machine = Machine::of(scene);
    const bool had_error = machine.has_error();
    const auto files = machine.files; // a reload may add to them
    const auto saved = files.find(normalize_path(path));
    if (saved != files.end()) saved->second->reload(machine);
    machine.forget_error();
    ++machine.good_saves;
    for (const auto& [name, other] : files) {
        if (name == normalize_path(path) || !(had_error || other->troubled_)) continue;
        try {
            other->reload(machine);
        } catch (const Error& error) {
            show_problem(scene, other->path_, error.what());
        }
    }
}

void ScriptFile::reload(Machine& machine) {
    Scene& scene = machine.scene;
    troubled_ = true;
    const auto include = [&scene](const std::string& other) { load(scene, other, Errors::reported); };
    const Value forms = run_preamble(machine, parse(scene.assets().files().read(path_), path_), path_, include);
    analyse(machine, forms, path_, Purpose::reload);
    std::vector<Paragraph> fresh = paragraphs_of(forms);
    const auto program = analyse(machine, with_last_form(forms_to_run_again(fresh)), path_, Purpose::reload);
    retire(machine, *program);
    paragraphs_ = std::move(fresh);
    run(machine, program);
    troubled_ = false;
    show_problem(scene, path_, {});
}

std::string ScriptFile::read_data(Machine& machine, const Thread& thread, const std::string& path) {
    if (Paragraph* paragraph = paragraph_at(thread)) paragraph->data_files.insert(path);
    const ReloadOnChange live(machine.scene, path_ + " reading " + path,
                              [self = shared_from_this(), path](Scene& scene) {
                                  for (Paragraph& each : self->paragraphs_)
                                      each.stale = each.stale || each.data_files.contains(path);
                                  try {
                                      on_save(scene, self->path_);
                                  } catch (const Error& error) {
                                      show_problem(scene, self->path_, error.what());
                                  }
                              });
    return machine.scene.assets().files().read(path);
}

std::vector<ScriptFile::Paragraph> ScriptFile::paragraphs_of(const Value& forms) {
    std::vector<Paragraph> paragraphs;
    for (const Value& form : forms.as_list()) {
        if (paragraphs.empty() || paragraphs.back().line != form.line()) paragraphs.push_back({form.line()});
        paragraphs.back().forms.push_back(form);
    }
    return paragraphs;
}

ScriptFile::Paragraph* ScriptFile::paragraph_at(const Thread& thread) {
    if (thread.frames.empty()) return nullptr;
    const Frame& top = thread.frames.front();
    const std::ptrdiff_t done = top.next - top.code->instructions.data();
    const std::uint32_t line = top.code->lines[static_cast<std::size_t>(std::max<std::ptrdiff_t>(done - 1, 0))];
    const auto after = std::ranges::upper_bound(paragraphs_, line, {}, &Paragraph::line);
    return after == paragraphs_.begin() ? nullptr : &*std::prev(after);
}

void ScriptFile::note_started(const Thread& thread, const Handle& handle) {
    Paragraph* paragraph = paragraph_at(thread);
    if (paragraph == nullptr) return;
    if (paragraph->routines.size() == paragraph->routines.capacity()) {
        std::erase_if(paragraph->routines, [](const RoutineHandle& routine) { return !routine.running(); });
        std::erase_if(paragraph->handlers, [](const Subscription& handler) { return !handler.active(); });
        paragraph->routines.reserve(2 * std::max(paragraph->routines.size(), paragraph->handlers.size()));
    }
    paragraph->routines.push_back(handle.routine);
    paragraph->handlers.push_back(handle.handler);
}

/// A paragraph that has run to its end and is still there does not run again, and keeps what it started.
Value ScriptFile::forms_to_run_again(std::vector<Paragraph>& fresh) {
    std::uint32_t unfinished = failed_line_.value_or(UINT32_MAX);
    if (const auto thread = top_level_.lock(); thread && waiting_.running()) {
        const Paragraph* paragraph = paragraph_at(*thread);
        unfinished = paragraph == nullptr ? 0 : paragraph->line;
    }
    for (Paragraph& old : paragraphs_) old.kept = false;

    Value::List forms;
    std::set<std::string> redefined;
    const auto is_outdated = [&](const Value& form) {
        return is_repeatable(form) || (defined_variable(form) != nullptr && mentions_any(form, redefined));
    };
    for (Paragraph& paragraph : fresh) {
        const auto old = std::ranges::find_if(paragraphs_, [&](const Paragraph& each) {
            return !each.kept && !each.stale && (each.done || each.line < unfinished) && each.forms == paragraph.forms;
        });
        if (old != paragraphs_.end() && !std::ranges::all_of(paragraph.forms, is_outdated)) {
            old->kept = paragraph.done = true;
            paragraph.routines = old->routines;
            paragraph.handlers = old->handlers;
            paragraph.data_files = old->data_files;
        }
        const bool kept = old != paragraphs_.end() && old->kept;
        for (const Value& form : paragraph.forms) {
            if (kept && (!is_outdated(form) || has_head(form, "on"))) continue;
            if (const std::string* name = defined_variable(form)) redefined.insert(*name);
            forms.push_back(form);
        }
    }
    return forms;
}

void ScriptFile::retire(Machine& machine, const Program& fresh) {
    waiting_.cancel();
    for (const Paragraph& old : paragraphs_) {
        if (old.kept) continue;
        for (const RoutineHandle& routine : old.routines) routine.cancel();
        for (const Subscription& handler : old.handlers) handler.cancel();
    }
    for (const std::string& name : systems_) {
        const bool in_scene = std::ranges::count(machine.scene.systems(), name, &SystemInfo::name) > 0;
        if (in_scene && std::ranges::count(fresh.systems, name, &SystemDefinition::name) == 0) {
            machine.scene.remove_system(name);
        }
    }
}

void ScriptFile::run(Machine& machine, const std::shared_ptr<const Program>& program) {
    failed_line_.reset();
    systems_.clear();
    for (const SystemDefinition& system : program->systems) systems_.push_back(system.name);
    const std::shared_ptr<Thread> thread = install(machine, program);
    thread->file = shared_from_this();
    top_level_ = thread;
    if (!machine.resume(*thread)) waiting_ = machine.start(thread, nullptr);
}

void ScriptFile::note_failure(const Thread& thread) {
    const Paragraph* paragraph = paragraph_at(thread);
    failed_line_ = paragraph == nullptr ? 0 : paragraph->line;
}

} // namespace septet::lisp
