#include "world/fields.hpp"

#include "machine/conversion.hpp"
#include "machine/machine.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace septet::lisp {
namespace {

/// Finds which of a component's fields are plain members, from the addresses that its `visit` shows.
class FieldFinder final : public IVisitor {
public:
    FieldFinder(const ComponentType& type, const void* sample)
        : type_(type), start_(reinterpret_cast<std::uintptr_t>(sample)) {}

    std::vector<Field> take_fields() {
        for (Field& field : fields_) {
            field.writes_in_place =
                field.kind != FieldKind::other && !derives_ && !(field.is_vector() && field.is_limited());
            field.versioned = versioned_;
        }
        return std::move(fields_);
    }

    bool reading() const override {
        derives_ = true;
        return false;
    }
    int version(int current) override {
        versioned_ = true;
        return current;
    }

private:
    void found(const void* address, FieldKind kind) {
        const std::uintptr_t offset = reinterpret_cast<std::uintptr_t>(address) - start_;
        if (!in_field_ || offset >= type_.stride()) return;
        fields_.back().kind = kind;
        fields_.back().offset = offset;
    }

    void on_field(std::string_view name, const FieldOptions& options, FunctionRef<void()> visit) override {
        fields_.push_back({.name = std::string(name), .type = &type_, .min = options.min, .max = options.max});
        in_field_ = true;
        visit();
        in_field_ = false;
    }
    void on_struct(FunctionRef<void()> visit) override {
        if (!in_field_) visit();
    }
    void on_integer(const Integer& item) override {
        if (!in_field_) return;
        found(item.address, FieldKind::integer);
        Field& field = fields_.back();
        field.integer_bytes = item.bytes;
        field.is_signed = item.min < 0;
        field.min = std::max({field.min, static_cast<double>(item.min), -0x1p53});
        field.max = std::min({field.max, static_cast<double>(item.max), 0x1p53});
    }
    void on_floats(std::span<float> item) override {
        if (item.size() == 2 || item.size() == 3)
            found(item.data(), item.size() == 2 ? FieldKind::vec2 : FieldKind::vec3);
    }
    void on_bool(bool& item) override { found(&item, FieldKind::boolean); }
    void on_float(float& item) override { found(&item, FieldKind::real32); }
    void on_double(double& item) override { found(&item, FieldKind::real64); }
    void on_string(std::string& item) override { found(&item, FieldKind::text); }
    void on_entity(EntityId& item) override { found(&item, FieldKind::entity); }
    void on_list(const Elements& /*list*/) override {}
    void on_optional(const Elements& /*optional*/) override {}
    void on_map(const Entries& /*map*/) override {}
    void on_enum(const Integer& /*item*/, std::span<const std::string_view> /*names*/) override {}
    void on_color(Color& /*item*/) override {}
    void on_value(Value& /*item*/) override {}
    void on_asset(std::string_view /*path*/, FunctionRef<void(Assets&, std::string_view)> /*load*/) override {}

    const ComponentType& type_;
    std::uintptr_t start_;
    std::vector<Field> fields_;
    bool in_field_ = false;
    bool versioned_ = false;
    mutable bool derives_ = false;
};

std::vector<Field> find_fields(const ComponentType& type) {
    try {
        Singletons scratch;
        void* sample = type.get_in(scratch);
        FieldFinder finder(type, sample);
        type.visit(sample, finder);
        return finder.take_fields();
    } catch (const Error&) {
        return {}; // it was defined at run time, so there is no sample to look at
    }
}

/// Calls `fn` with a value of the field's integer type.
template <class Fn> auto with_integer_type(const Field& field, Fn fn) {
    switch (field.integer_bytes) {
    case 1: return field.is_signed ? fn(std::int8_t{}) : fn(std::uint8_t{});
    case 2: return field.is_signed ? fn(std::int16_t{}) : fn(std::uint16_t{});
    case 4: return field.is_signed ? fn(std::int32_t{}) : fn(std::uint32_t{});
    default: return field.is_signed ? fn(std::int64_t{}) : fn(std::uint64_t{});
    }
}

[[noreturn]] void refuse_value(const Field& field, std::string_view wanted, const Datum& given) {
    throw Error(fmt::format("{}{} takes {}, not {}", field.type == nullptr ? "" : field.type->name() + ".", field.name,
                            wanted, describe(given)));
}

std::string numbers_of(const Field& field) {
    return fmt::format("a {}number{}{}", field.kind == FieldKind::integer ? "whole " : "",
                       std::isinf(field.min) ? "" : fmt::format(" from {}", field.min),
                       std::isinf(field.max) ? "" : fmt::format(" up to {}", field.max));
}

} // namespace

bool Field::is_limited() const {
    return !std::isinf(min) || !std::isinf(max);
}

bool Field::accepts(double number) const {
    return !is_limited() ||
           (number >= min && number <= max && (kind != FieldKind::integer || number == std::floor(number)));
}

double Field::load_scalar(const std::byte* address) const {
    switch (kind) {
    case FieldKind::real32: return load_at<float>(address);
    case FieldKind::real64: return load_at<double>(address);
    case FieldKind::boolean: return load_at<bool>(address) ? 1 : 0;
    default: return with_integer_type(*this, [&]<class T>(T) { return static_cast<double>(load_at<T>(address)); });
    }
}

void Field::store_scalar(std::byte* address, double number) const {
    switch (kind) {
    case FieldKind::real32: return store_at(address, static_cast<float>(number));
    case FieldKind::real64: return store_at(address, number);
    case FieldKind::boolean: return store_at(address, number != 0);
    default: return with_integer_type(*this, [&]<class T>(T) { store_at(address, static_cast<T>(number)); });
    }
}

std::byte* Field::address_in(Entity& entity) const {
    return static_cast<std::byte*>(type == nullptr ? &entity.position : type->get(entity)) + offset;
}

Datum Field::get(Machine& machine, Entity& entity) const {
    std::byte* address = address_in(entity);
    switch (kind) {
    case FieldKind::boolean: return Datum::of(load_at<bool>(address));
    case FieldKind::vec2: return Datum::of(*reinterpret_cast<glm::vec2*>(address));
    case FieldKind::vec3: return Datum::of(*reinterpret_cast<glm::vec3*>(address));
    case FieldKind::entity: return Datum::of(*reinterpret_cast<EntityId*>(address));
    case FieldKind::text: return machine.heap.text(*reinterpret_cast<std::string*>(address));
    case FieldKind::other:
        return from_visited_field(machine, name, [&](IVisitor& v) { type->visit(type->get(entity), v); });
    default: return Datum::of(load_scalar(address));
    }
}

void Field::set(Machine& machine, Entity& entity, const Datum& value) const {
    std::byte* address = address_in(entity);
    if (!writes_in_place) {
        machine.spend(50);
        void* component = type->get(entity);
        // Data with no version would be read as the oldest.
        Value fields = versioned ? type->write(component) : Value::Object{};
        fields.set(name, to_data(machine, value));
        return type->read(fields, component);
    }
    switch (kind) {
    case FieldKind::boolean:
        if (value.tag != Tag::yes && value.tag != Tag::no) refuse_value(*this, "#t or #f", value);
        return store_at(address, value.is_true());
    case FieldKind::vec2:
    case FieldKind::vec3: {
        if (!value.is_vector()) refuse_value(*this, "a vector", value);
        const glm::vec3 v = value.vector();
        return kind == FieldKind::vec2 ? store_at(address, std::array{v.x, v.y})
                                       : store_at(address, std::array{v.x, v.y, v.z});
    }
    case FieldKind::entity:
        if (value.tag != Tag::entity && value.tag != Tag::nil) refuse_value(*this, "an entity or nil", value);
        return store_at(address, value.tag == Tag::nil ? EntityId{} : value.entity());
    case FieldKind::text:
        if (value.tag != Tag::text) refuse_value(*this, "a text", value);
        machine.spend(value.as<Text>().text.size() / 2);
        *reinterpret_cast<std::string*>(address) = value.as<Text>().text;
        return;
    default:
        if (!value.is_number() || !accepts(value.number())) refuse_value(*this, numbers_of(*this), value);
        return store_scalar(address, value.number());
    }
}

std::span<const Field> Layouts::fields_of(const ComponentType& type) {
    const auto [entry, added] = fields_.try_emplace(&type);
    if (added) entry->second = find_fields(type);
    return entry->second;
}

const Field* Layouts::find(const ComponentType& type, std::string_view name) {
    const std::span<const Field> fields = fields_of(type);
    const auto found = std::ranges::find(fields, name, &Field::name);
    return found == fields.end() ? nullptr : &*found;
}

const Field& Layouts::field(const Scene& scene, std::string_view component, std::string_view name) {
    return component.empty() ? position_ : *find(scene.components().at(component), name);
}

} // namespace septet::lisp
