#pragma once

#include <septet/engine/base/enum_names.hpp>
#include <septet/engine/base/function_ref.hpp>
#include <septet/engine/data/value.hpp>
#include <septet/engine/math/color.hpp>
#include <septet/engine/scene/entity_id.hpp>

#include <array>
#include <limits>
#include <span>

namespace septet {

class Assets;
template <class T> class Asset;

/// What a `visit` function may say about a field besides its name.
struct FieldOptions {
    /// Reading refuses a number outside this range.
    double min = -std::numeric_limits<double>::infinity();
    double max = std::numeric_limits<double>::infinity();
    std::string_view tooltip{};
    /// The name that the field had in older files.
    std::string_view renamed_from{};
};

/// Walks a value's fields. A type describes itself once, and that serves dumps, saves, prefab files and scripts:
///
///     void visit(septet::IVisitor& v) { v.field("seconds", seconds, {.min = 0}); }
///
/// A field may be a bool, number, string, enum, glm vector, quaternion or matrix, `Color`, `EntityId`, `Asset`,
/// `Value`, optional, vector, array, map with string keys, or a type with its own `visit`.
class IVisitor {
public:
    virtual ~IVisitor() = default;

    template <class T> void field(std::string_view name, T& member, const FieldOptions& options = {}) {
        on_field(name, options, [&] { value(member); });
    }

    /// Visits a value with no name: a whole component, or the one member that a wrapper type stands for.
    template <class T> void value(T& item);

    /// Call first in `visit`. Gives the version of the data being read, which is 1 if it has none, or else `current`.
    /// Reading refuses a version above `current`.
    virtual int version(int current) { return current; }

    /// Whether fields are being filled in, so that `visit` may have to rebuild what it derives from them.
    virtual bool reading() const = 0;

    /// An integer of any type. It is stored with `set` only after a check against `min` and `max`.
    struct Integer {
        void* address;
        std::uint8_t bytes;
        std::int64_t min;
        std::uint64_t max;

        Value get() const;
        /// Throws if it is no integer or does not fit.
        void set(const Value& number) const;
    };

    /// The elements of a list or a map, or the zero or one of an optional.
    struct Elements {
        std::size_t size;
        /// Replaces all by so many default ones. Gives false, for an array, if it cannot.
        FunctionRef<bool(std::size_t)> reset;
        FunctionRef<void(std::size_t)> visit;
        /// Visits a default element that is not in the container. Null for an array.
        const FunctionRef<void()>* visit_blank = nullptr;
    };
    struct Entries {
        /// Calls back with each key in order; the callback visits the value by calling its second argument.
        FunctionRef<void(FunctionRef<void(const std::string&, FunctionRef<void()>)>)> each;
        FunctionRef<void()> clear;
        /// Adds an entry and visits its value.
        FunctionRef<void(const std::string&)> add;
        /// Visits a default value that is not in the map.
        const FunctionRef<void()>* visit_blank = nullptr;
    };

protected:
    /// Calls `visit` to go into the field, or does not, to skip it.
    virtual void on_field(std::string_view name, const FieldOptions& options, FunctionRef<void()> visit) = 0;
    /// `visit` calls either `field` for each member, or `value` once.
    virtual void on_struct(FunctionRef<void()> visit) = 0;
    virtual void on_list(const Elements& list) = 0;
    virtual void on_optional(const Elements& optional) = 0;
    virtual void on_map(const Entries& map) = 0;

    virtual void on_bool(bool& item) = 0;
    virtual void on_integer(const Integer& item) = 0;
    virtual void on_enum(const Integer& item, std::span<const std::string_view> names) = 0;
    virtual void on_float(float& item) = 0;
    virtual void on_double(double& item) = 0;
    virtual void on_string(std::string& item) = 0;
    /// A glm vector of floats, a quaternion as x, y, z, w, or a matrix by columns.
    virtual void on_floats(std::span<float> item) = 0;
    virtual void on_color(Color& item) = 0;
    virtual void on_entity(EntityId& item) = 0;
    virtual void on_value(Value& item) = 0;
    /// `path` is empty for no asset. `load` replaces the asset, by none if its path is empty.
    virtual void on_asset(std::string_view path, FunctionRef<void(Assets&, std::string_view)> load) = 0;

private:
    template <class T> static Integer integer(void* address) {
        return {address, sizeof(T), std::numeric_limits<T>::min(), std::numeric_limits<T>::max()};
    }
    void visit_floats(float* first, std::size_t count);
    template <class T> void visit_compound(T& item);
    template <class T> void visit_container(T& item);
};

template <class T>
concept Visitable = requires(T& item, IVisitor& visitor) { item.visit(visitor); };

namespace detail {
template <class T> inline constexpr bool is_asset = false;
template <class T> inline constexpr bool is_asset<Asset<T>> = true;
template <class T> inline constexpr bool is_optional = false;
template <class T> inline constexpr bool is_optional<std::optional<T>> = true;
template <class T> inline constexpr bool is_quaternion = std::is_same_v<T, glm::qua<float, glm::defaultp>>;
} // namespace detail

template <class T> void IVisitor::value(T& item) {
    if constexpr (Visitable<T>) {
        on_struct([&] { item.visit(*this); });
    } else if constexpr (std::is_same_v<T, bool>) {
        on_bool(item);
    } else if constexpr (std::is_integral_v<T>) {
        on_integer(integer<T>(&item));
    } else if constexpr (std::is_enum_v<T>) {
        on_enum(integer<std::underlying_type_t<T>>(&item), enum_names<T>());
    } else if constexpr (std::is_same_v<T, float>) {
        on_float(item);
    } else if constexpr (std::is_same_v<T, double>) {
        on_double(item);
    } else if constexpr (std::is_same_v<T, std::string>) {
        on_string(item);
    } else if constexpr (std::is_same_v<T, Color>) {
        on_color(item);
    } else if constexpr (std::is_same_v<T, EntityId>) {
        on_entity(item);
    } else if constexpr (std::is_same_v<T, Value>) {
        on_value(item);
    } else {
        visit_compound(item);
    }
}

template <class T> void IVisitor::visit_compound(T& item) {
    if constexpr (detail::is_asset<T>) {
        on_asset(item.path(), [&](auto& assets, std::string_view path) {
            item = path.empty() ? T{} : assets.template load<typename T::Type>(path);
        });
    } else if constexpr (detail::is_quaternion<T>) {
        // glm's versions differ in their order.
        std::array<typename T::value_type, 4> parts{item.x, item.y, item.z, item.w};
        visit_floats(parts.data(), parts.size());
        if (reading()) item = T(parts[3], parts[0], parts[1], parts[2]);
    } else if constexpr (requires { T::length(); }) {
        if constexpr (std::is_same_v<typename T::value_type, float>) {
            visit_floats(reinterpret_cast<float*>(&item), sizeof(T) / sizeof(float));
        } else {
            constexpr auto length = static_cast<std::size_t>(T::length());
            on_list({length, [](std::size_t size) { return size == length; },
                     [&](std::size_t i) { value(item[static_cast<glm::length_t>(i)]); }});
        }
    } else if constexpr (std::is_empty_v<T>) {
        on_struct([] {});
    } else {
        visit_container(item);
    }
}

template <class T> void IVisitor::visit_container(T& item) {
    const auto visit_blank = [&] {
        if constexpr (requires { typename T::mapped_type; }) {
            value(*std::make_unique<typename T::mapped_type>());
        } else if constexpr (detail::is_optional<T> || requires { item.resize(0); }) {
            value(*std::make_unique<typename T::value_type>());
        }
    };
    const FunctionRef<void()> blank = visit_blank;
    if constexpr (detail::is_optional<T>) {
        const auto reset = [&](std::size_t size) {
            size == 0 ? item.reset() : static_cast<void>(item.emplace());
            return true;
        };
        on_optional({item ? 1U : 0U, reset, [&](std::size_t) { value(*item); }, &blank});
    } else if constexpr (requires { typename T::mapped_type; }) {
        static_assert(std::is_same_v<typename T::key_type, std::string>, "a visited map needs std::string keys");
        const auto each = [&](FunctionRef<void(const std::string&, FunctionRef<void()>)> call) {
            for (auto& entry : item) call(entry.first, [&] { value(entry.second); });
        };
        on_map({each, [&] { item.clear(); }, [&](const std::string& key) { value(item[key]); }, &blank});
    } else {
        static_assert(requires { item[std::size(item)]; }, "this type needs a member `void visit(septet::IVisitor&)`");
        const auto reset = [&](std::size_t size) {
            if constexpr (requires { item.resize(size); }) {
                item.clear();
                item.resize(size);
            }
            return std::size(item) == size;
        };
        const auto visit = [&](std::size_t i) {
            if constexpr (std::is_same_v<T, std::vector<bool>>) {
                bool bit = item[i];
                on_bool(bit);
                item[i] = bit;
            } else {
                value(item[i]);
            }
        };
        constexpr bool grows = requires { item.resize(0); };
        on_list({std::size(item), reset, visit, grows ? &blank : nullptr});
    }
}

} // namespace septet
