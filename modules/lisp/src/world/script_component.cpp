// A script's component is laid out as a C++ struct of the same fields would be.

#include "world/fields.hpp"

#include <algorithm>

namespace septet::lisp {
namespace {

struct Member {
    FieldDefinition definition;
    std::size_t offset = 0;
};

/// Calls `fn` with `address` as a pointer to the type of a field of that kind.
template <class Fn> void with_member_type(FieldKind kind, void* address, Fn fn) {
    switch (kind) {
    case FieldKind::real64: return fn(static_cast<double*>(address));
    case FieldKind::boolean: return fn(static_cast<bool*>(address));
    case FieldKind::vec2: return fn(static_cast<glm::vec2*>(address));
    case FieldKind::vec3: return fn(static_cast<glm::vec3*>(address));
    case FieldKind::entity: return fn(static_cast<EntityId*>(address));
    case FieldKind::text: return fn(static_cast<std::string*>(address));
    default: return fn(static_cast<Value*>(address));
    }
}

/// Calls `fn(const Member&, T*)` for each member of a component.
template <class Fn> void each_member(const std::vector<Member>& members, void* component, Fn fn) {
    for (const Member& member : members) {
        with_member_type(member.definition.kind, static_cast<std::byte*>(component) + member.offset,
                         [&](auto* item) { fn(member, item); });
    }
}

std::size_t round_up_to(std::size_t size, std::size_t alignment) {
    return (size + alignment - 1) / alignment * alignment;
}

} // namespace

void Layouts::define(Scene& scene, const ComponentDefinition& definition) {
    if (const auto old = defined_.find(definition.name); old != defined_.end()) {
        *old->second = definition;
        return;
    }
    const auto latest = std::make_shared<ComponentDefinition>(definition);
    RuntimeComponent how{.size = 0};
    std::vector<Member> members;
    members.reserve(definition.fields.size());
    bool owns_memory = false;
    for (const FieldDefinition& field : definition.fields) {
        with_member_type(field.kind, nullptr, [&]<class T>(T*) {
            members.push_back({field, round_up_to(how.size, alignof(T))});
            how.size = members.back().offset + sizeof(T);
            how.alignment = std::max(how.alignment, alignof(T));
            owns_memory = owns_memory || !std::is_trivially_destructible_v<T>;
        });
    }
    how.size = round_up_to(std::max<std::size_t>(how.size, 1), how.alignment);

    how.construct = [members, latest](void* component) {
        each_member(members, component, [field = latest->fields.begin()]<class T>(const Member&, T* item) mutable {
            std::construct_at(item, from_value<T>(field++->initial));
        });
    };
    how.visit = [members](void* component, IVisitor& visitor) {
        struct Whole {
            const std::vector<Member>& members;
            void* component;
            void visit(IVisitor& v) const {
                each_member(members, component,
                            [&](const Member& member, auto* item) { v.field(member.definition.name, *item); });
            }
        } whole{members, component};
        visitor.value(whole);
    };
    if (owns_memory) {
        how.destroy = [members](void* component) {
            each_member(members, component, [](const Member& /*member*/, auto* item) { std::destroy_at(item); });
        };
        how.move = [members](void* to, void* from) {
            each_member(members, from, [to]<class T>(const Member& member, T* item) {
                std::construct_at(reinterpret_cast<T*>(static_cast<std::byte*>(to) + member.offset), std::move(*item));
            });
        };
    }

    const ComponentType& type = scene.components().define(definition.name, std::move(how));
    defined_.emplace(definition.name, latest);
    for (const auto& [field, offset] : members) {
        fields_[&type].push_back({.name = field.name,
                                  .type = &type,
                                  .kind = field.kind,
                                  .offset = offset,
                                  .writes_in_place = field.kind != FieldKind::other});
    }
}

} // namespace septet::lisp
