#include "saves/differences.hpp"

#include "data/version_key.hpp"
#include "data/walking_visitor.hpp"

#include <algorithm>

namespace septet::detail {
namespace {

/// Only `visit` can tell a struct, which may be read in part, from a map, which may not.
class EqualFieldEraser final : public WalkingVisitor {
public:
    EqualFieldEraser(Value& wanted, const Value& other) : wanted_(&wanted), other_(&other) {}

private:
    void on_field(std::string_view name, const FieldOptions& /*options*/, FunctionRef<void()> visit) override {
        Value* wanted = wanted_->find(name);
        const Value* other = other_->find(name);
        if (wanted == nullptr || other == nullptr) return;
        if (*wanted == *other) return wanted_->erase(name);
        std::swap(wanted_, wanted);
        std::swap(other_, other);
        visit();
        wanted_ = wanted;
        other_ = other;
    }
    void on_list(const Elements& /*list*/) override {}
    void on_map(const Entries& /*map*/) override {}

    Value* wanted_;
    const Value* other_;
};

bool has_version(const Value* written) {
    return written != nullptr && written->is_object() &&
           std::ranges::any_of(written->as_object(), [](const auto& member) {
               return member.first == version_key || has_version(&member.second);
           });
}

/// `fields` with nothing left but their versions.
Value versions_of(const Value& fields, const Value& written) {
    Value versions = Value::Object{};
    for (const auto& [name, field] : fields.as_object()) {
        if (name == version_key) versions.set(name, field);
        if (field.is_object() && has_version(written.find(name)))
            versions.set(name, versions_of(field, written.at(name)));
    }
    return versions;
}

/// Puts back in `after` each field that was not read, and came out the same as when nothing at all was.
void undo_conversion(Value& after, const Value& before, const Value& with_nothing, const Value& fields) {
    for (auto& [name, field] : after.as_object()) {
        const Value* old = before.find(name);
        const Value* converted = with_nothing.find(name);
        const Value* read = fields.find(name);
        if (old == nullptr || converted == nullptr) continue;
        if (read == nullptr && field == *converted) field = *old;
        if (read != nullptr && field.is_object() && has_version(old)) undo_conversion(field, *old, *converted, *read);
    }
}

} // namespace

Value differing_fields(const ComponentType& type, void* value, Value wanted, const Value& other) {
    EqualFieldEraser eraser(wanted, other);
    type.visit(value, eraser);
    return wanted;
}

void set_fields(const ComponentType& type, Entity& entity, const Value& fields, const ReadOptions& options) {
    void* const value = type.owns(entity) ? type.get(entity) : nullptr;
    const Value before = value != nullptr ? type.write(value) : Value();
    if (!fields.is_object() || !has_version(&before)) return type.set(entity, fields, options);

    type.read(versions_of(fields, before), value, options);
    const Value with_nothing = type.write(value);
    type.read(before, value);
    type.read(fields, value, options);
    Value after = type.write(value);
    undo_conversion(after, before, with_nothing, fields);
    type.read(after, value);
}

} // namespace septet::detail
