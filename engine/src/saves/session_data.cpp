#include "saves/session_data.hpp"

#include "data/walking_visitor.hpp"
#include "saves/world_memory.hpp"
#include "scene/module_names.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace septet::detail {
namespace {

class ReferenceVisitor final : public WalkingVisitor {
public:
    explicit ReferenceVisitor(FunctionRef<void(EntityId&)> fn) : fn_(fn) {}

private:
    void on_entity(EntityId& item) override {
        if (item) fn_(item);
    }

    FunctionRef<void(EntityId&)> fn_;
};

void read_stored(const Scene& scene, const SessionType& type, const StoredSession& stored, const std::string& key,
                 Singletons& values) {
    ObjectFinder objects = WorldMemory::of(scene).objects_in_play();
    ReadOptions options = objects.reading(stored.file);
    options.name = key;
    options.assets = &scene.assets();
    read_visited(stored.values.at(key), [&](IVisitor& v) { type.visit(type.get_in(values), v); }, options);
}

void try_stored(const Scene& scene, const SessionType& type, const StoredSession& stored, const std::string& key) {
    Singletons trial;
    read_stored(scene, type, stored, key, trial);
}

bool is_bundled(std::string_view type) {
    return type.starts_with("septet::");
}

} // namespace

SessionData::Type SessionData::unregistered(const SessionType& type) {
    return {.how = &type, .name = std::string(type.info->short_name()), .storage = type.storage};
}

std::vector<const SessionData::Type*> SessionData::saved_types() const {
    std::vector<const Type*> saved;
    for (const auto& entry : types_) {
        if (entry.second.saved()) saved.push_back(&entry.second);
    }
    std::ranges::sort(saved, {}, [](const Type* type) {
        return std::tuple(!type->registered, std::string_view(type->name), type->how->info->name());
    });
    return saved;
}

std::optional<std::string> SessionData::key_of(const Scene& scene, const Type& type, const StoredSession& stored,
                                               bool in_use) const {
    const std::string_view cpp_name = type.how->info->name();
    const auto any_other = [&](auto holds) {
        return std::ranges::any_of(
            types_, [&](const auto& other) { return other.second.how != type.how && holds(other.second); });
    };
    const auto is_anothers = [&](const std::string& key) {
        return any_other([&](const Type& other) { return other.registered && other.name == key; });
    };

    const auto writer = stored.types.find(type.name);
    if (writer != stored.types.end() && writer->second == cpp_name) return type.name;
    for (const auto& [key, other_writer] : stored.types) {
        // Types in two files' anonymous namespaces can have one name.
        const auto is_twin = [&](const Type& other) {
            return other.name == key && other.how->info->name() == cpp_name;
        };
        if (other_writer == cpp_name && !any_other(is_twin)) return key;
    }

    // From here only the name speaks for it: the save is of format 1, or the type has another name in C++ now.
    if (!stored.values.contains(type.name)) return std::nullopt;
    if (writer != stored.types.end()) {
        const bool writer_is_known =
            any_other([&](const Type& other) { return other.how->info->name() == writer->second; });
        if (!in_use || writer_is_known || is_bundled(writer->second) != is_bundled(cpp_name)) return std::nullopt;
    }
    // A game's own type wins a module's name, and may be registered only after the module's.
    const bool may_be_the_games = is_of_module(cpp_name) && (!in_use || is_anothers(type.name));
    if (type.registered && !may_be_the_games) return type.name;
    if (is_anothers(type.name)) return std::nullopt;
    try {
        try_stored(scene, *type.how, stored, type.name);
        return type.name;
    } catch (const Error& error) {
        if (type.registered) return std::nullopt; // its first use tells of that, unless the game's own has come
        scene.warn(fmt::format("{}; so that is kept for another type than {}", error.what(), cpp_name));
        return std::nullopt;
    }
}

bool SessionData::take(const Scene& scene, const Type& type, StoredSession& stored, Singletons& values,
                       bool in_use) const {
    const auto key = type.saved() && !stored.values.empty() ? key_of(scene, type, stored, in_use) : std::nullopt;
    if (!key) return false;
    try_stored(scene, *type.how, stored, *key);
    read_stored(scene, *type.how, stored, *key, values);
    stored.values.erase(*key);
    stored.types.erase(*key);
    return true;
}

void SessionData::name(const Scene& scene, const SessionType& type, std::string_view name, Storage storage) {
    Type& known = types_[type.info];
    if (!known.registered) known = {&type, std::string(name), true, storage, known.loaded};
    Singletons& session = *scene.services().session;
    known.loaded = known.loaded || take(scene, known, unread_, session, session.find(*type.info) != nullptr);
}

void* SessionData::add(const Scene& scene, const SessionType& type) {
    Type& known = types_.try_emplace(type.info, unregistered(type)).first->second;
    known.loaded = take(scene, known, unread_, *scene.services().session, true);
    return type.get_in(*scene.services().session);
}

const void* SessionData::preview(const Scene& scene, const SessionType& type) {
    if (unread_.values.empty()) return nullptr;
    const std::scoped_lock lock(previewing_);
    if (const auto done = previewed_.find(&type); done != previewed_.end()) return done->second;
    const auto known = types_.find(type.info);
    StoredSession stored = unread_;
    const bool held = take(scene, known != types_.end() ? known->second : unregistered(type), stored, previews_, true);
    return previewed_[&type] = held ? type.get_in(previews_) : nullptr;
}

StoredSession SessionData::write(const Scene& scene, const WriteOptions& options) const {
    StoredSession stored = unread_;
    for (const Type* type : saved_types()) {
        void* value = scene.services().session->find(*type->how->info);
        if (value == nullptr) continue;
        const std::string cpp_name(type->how->info->name());
        const std::string& key = stored.values.contains(type->name) ? cpp_name : type->name;
        if (stored.values.contains(key)) {
            throw Error(fmt::format("two types of session data are called {}; register one under another name", key));
        }
        stored.values[key] = write_visited([&](IVisitor& v) { type->how->visit(value, v); }, options);
        stored.types[key] = cpp_name;
    }
    return stored;
}

void SessionData::check_complete(const Scene& scene) const {
    std::vector<std::string_view> lost;
    for (const auto& [info, type] : types_) {
        if (type.storage == Storage::saved && !type.saved() && scene.services().session->find(*info) != nullptr)
            lost.push_back(info->name());
    }
    if (lost.empty()) return;
    throw Error(fmt::format("{} is session data with no visit function, so a save would lose it; give it one, or the "
                            "member `static constexpr auto storage = septet::Storage::transient`",
                            std::ranges::min(lost)));
}

void SessionData::visit(const Scene& scene, IVisitor& v) const {
    for (const Type* type : saved_types()) {
        if (void* value = scene.services().session->find(*type->how->info)) type->how->visit(value, v);
    }
}

void SessionData::each_reference(const Scene& scene, FunctionRef<void(EntityId&)> fn) {
    ReferenceVisitor references(fn);
    visit(scene, references);
    for (const auto& [type, value] : previewed_) {
        if (value != nullptr) type->visit(value, references);
    }
}

void SessionData::check(const Scene& scene, StoredSession stored) const {
    Singletons trial;
    for (const Type* type : saved_types())
        take(scene, *type, stored, trial, scene.services().session->find(*type->how->info) != nullptr);
}

void SessionData::read(const Scene& scene, StoredSession stored) {
    Singletons& session = *scene.services().session;
    for (const Type* type : saved_types()) {
        void* value = session.find(*type->how->info);
        if (value != nullptr) type->how->reset(value); // in place, since its address is promised to be stable
        types_.at(type->how->info).loaded = take(scene, *type, stored, session, value != nullptr);
    }
    unread_ = std::move(stored);
    for (const auto& [type, value] : std::exchange(previewed_, {})) {
        if (value != nullptr) type->reset(value);
    }
}

} // namespace septet::detail
