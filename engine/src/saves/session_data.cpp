#include "saves/session_data.hpp"

#include "scene/scratch_value.hpp"

namespace septet::detail {

void SessionData::read_into(Scene& scene, const std::string& name, const Value& source, void* value,
                            std::string_view file) const {
    // No entity outlives its scene, so a loaded reference to one is null.
    read_visited(
        source, [&](IVisitor& v) { types_.at(name).how.visit(value, v); },
        {.file = file, .name = name, .assets = &scene.assets(), .entity = [](const Value&) { return EntityId(); }});
}

void SessionData::learn(Scene& scene, const ComponentType& type) {
    const Type learned{type.pool_->type(), type.pool_->layout(), type.how_, type.get_in_};
    const Type& known = types_.try_emplace(type.name(), learned).first->second;
    const auto waiting = unread_.find(type.name());
    if (waiting == unread_.end()) return;
    read_into(scene, type.name(), waiting->second, ScratchValue(known.layout, known.how.construct).get(), unread_file_);
    read_into(scene, type.name(), waiting->second, known.get_in(*scene.services().session), unread_file_);
    unread_.erase(waiting);
}

Value SessionData::write(const Scene& scene, const WriteOptions& options) const {
    std::map<std::string, Value, std::less<>> all = unread_;
    for (const auto& entry : types_) {
        void* value = scene.services().session->find(*entry.second.info);
        if (value == nullptr) continue;
        all.try_emplace(entry.first, write_visited([&](IVisitor& v) { entry.second.how.visit(value, v); }, options));
    }
    return Value::Object(std::make_move_iterator(all.begin()), std::make_move_iterator(all.end()));
}

void SessionData::visit_known(const Scene& scene, IVisitor& v) const {
    for (const auto& [name, type] : types_) {
        if (void* value = scene.services().session->find(*type.info)) type.how.visit(value, v);
    }
}

void SessionData::check(Scene& scene, const Value& data, std::string_view file) const {
    for (const auto& [name, type] : types_) {
        const Value* source = data.find(name);
        if (source != nullptr)
            read_into(scene, name, *source, ScratchValue(type.layout, type.how.construct).get(), file);
    }
}

void SessionData::read(Scene& scene, const Value& data, std::string_view file) {
    check(scene, data, file);
    Singletons& session = *scene.services().session;
    for (const auto& [name, type] : types_) {
        if (void* value = session.find(*type.info)) { // in place, since its address is promised to be stable
            if (type.layout.destroy != nullptr) type.layout.destroy(nullptr, value);
            type.how.construct(value);
        }
        if (const Value* source = data.find(name)) read_into(scene, name, *source, type.get_in(session), file);
    }
    unread_.clear();
    for (const auto& [name, source] : data.as_object()) {
        if (!types_.contains(name)) unread_.emplace(name, source);
    }
    unread_file_ = file;
}

} // namespace septet::detail
