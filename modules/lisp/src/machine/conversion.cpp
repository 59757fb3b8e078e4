#include "machine/conversion.hpp"

#include "library/natives.hpp"
#include "machine/collections.hpp"
#include "machine/machine.hpp"

#include <septet/engine/data/json.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace septet::lisp {
namespace {

/// Less than a JSON file may nest, so that a save can hold whatever a script stores.
constexpr int max_data_depth = 100;

void go_deeper(Machine& machine, int depth) {
    machine.spend(2);
    if (depth > max_data_depth) {
        throw Error(fmt::format("a list or map nests more than {} deep, or holds itself", max_data_depth));
    }
}

template <class Real> std::string number_text(Real number) {
    return std::isnan(number) ? "nan" : fmt::format("{}", number + Real{0}); // adding zero turns -0 into 0
}

std::string vector_text(const Datum& datum) {
    const glm::vec3 v = datum.vector();
    return fmt::format("(vec {} {}{})", number_text(v.x), number_text(v.y),
                       datum.tag == Tag::vec3 ? " " + number_text(v.z) : "");
}

void add_quoted(std::string& out, std::string_view text) {
    out += '"';
    for (const char c : text) {
        const std::size_t escape = std::string_view("\n\t\f\"\\").find(c);
        if (escape != std::string_view::npos) out += '\\';
        out += escape == std::string_view::npos ? c : "ntf\"\\"[escape];
    }
    out += '"';
}

std::string entity_text(Machine& machine, EntityId id) {
    const Entity* entity = machine.scene.find(id);
    if (entity == nullptr) return "#<entity that is gone>";
    return fmt::format("#<entity {}{}{}>", id.slot(), entity->name().empty() ? "" : " ", entity->name());
}

void add_shown(Machine& machine, std::string& out, const Datum& datum, int depth) {
    go_deeper(machine, depth);
    machine.heap.check_room(out.size());
    const char* gap = "";
    const auto add_item = [&](const Datum& item) {
        out += std::exchange(gap, " ");
        add_shown(machine, out, item, depth + 1);
    };
    const std::size_t before = out.size();
    switch (datum.tag) {
    case Tag::list:
        out += '(';
        for (const Datum& item : datum.as<List>().items()) add_item(item);
        out += ')';
        return;
    case Tag::map:
        out += '{';
        datum.as<Map>().each([&](const Datum& key, const Datum& value) {
            add_item(key);
            add_item(value);
        });
        out += '}';
        return;
    case Tag::no: out += "#f"; break;
    case Tag::yes: out += "#t"; break;
    case Tag::number: out += number_text(datum.number()); break;
    case Tag::vec2:
    case Tag::vec3: out += vector_text(datum); break;
    case Tag::entity: out += entity_text(machine, datum.entity()); break;
    case Tag::text: add_quoted(out, datum.as<Text>().text); break;
    case Tag::native: out += fmt::format("#<{}>", datum.as<Native>().name); break;
    case Tag::command: out += fmt::format("#<{}>", datum.as<Text>().text); break;
    case Tag::closure: out += fmt::format("#<{}>", datum.as<Closure>().code->function->name); break;
    case Tag::handle: out += "#<handle>"; break;
    default: out += "nil"; break;
    }
    machine.spend(out.size() - before + 8);
}

bool equal_within(Machine& machine, const Datum& a, const Datum& b, int depth) {
    go_deeper(machine, depth);
    if (identical(a, b)) return true;
    if (a.tag != b.tag) return false;
    if (a.tag == Tag::list) {
        return std::ranges::equal(a.as<List>().items(), b.as<List>().items(), [&](const Datum& x, const Datum& y) {
            return equal_within(machine, x, y, depth + 1);
        });
    }
    if (a.tag != Tag::map || a.as<Map>().size() != b.as<Map>().size()) return false;
    machine.spend(a.as<Map>().size());
    bool same = true;
    a.as<Map>().each([&](const Datum& key, const Datum& value) {
        if (!same) return;
        const Datum* other = b.as<Map>().find(key);
        same = other != nullptr && equal_within(machine, value, *other, depth + 1);
    });
    return same;
}

/// `bytes` adds up the result's size, which can far exceed the datum's, since a list may hold another many times.
Value data_within(Machine& machine, const Datum& datum, int depth, std::size_t& bytes) {
    go_deeper(machine, depth);
    const std::size_t size = sizeof(Value) + (datum.tag == Tag::text ? datum.as<Text>().text.size() : 0);
    machine.spend(size / 8);
    machine.heap.check_room(bytes += size);
    switch (datum.tag) {
    case Tag::nil: return {};
    case Tag::no:
    case Tag::yes: return datum.is_true();
    case Tag::number: {
        const double number = datum.number();
        if (std::abs(number) <= 0x1p53 && number == std::floor(number)) return static_cast<std::int64_t>(number);
        return number;
    }
    case Tag::vec2: return Value::List{datum.vector().x, datum.vector().y};
    case Tag::vec3: return Value::List{datum.vector().x, datum.vector().y, datum.vector().z};
    case Tag::entity: return datum.bits;
    case Tag::text: return datum.as<Text>().text;
    case Tag::list: {
        Value::List list;
        list.reserve(datum.as<List>().size);
        for (const Datum& item : datum.as<List>().items()) list.push_back(data_within(machine, item, depth + 1, bytes));
        return list;
    }
    case Tag::map: {
        Value::Object object;
        datum.as<Map>().each([&](const Datum& key, const Datum& value) {
            if (key.tag != Tag::text) {
                throw Error(fmt::format("a map that leaves a script needs texts for keys, not {}", describe(key)));
            }
            bytes += key.as<Text>().text.size();
            object.emplace_back(key.as<Text>().text, data_within(machine, value, depth + 1, bytes));
        });
        return object;
    }
    default: throw Error(fmt::format("{} cannot leave a script", describe(datum)));
    }
}

/// Builds the datum of whatever it visits.
class DatumWriter final : public IVisitor {
public:
    /// With `only`, the result is that field of the outermost struct.
    DatumWriter(Machine& machine, std::string_view only) : machine_(machine), heap_(machine.heap), only_(only) {}

    Datum result;

    bool reading() const override { return false; }

private:
    void on_field(std::string_view name, const FieldOptions& /*options*/, FunctionRef<void()> visit) override {
        if (fields_ == nullptr) {
            if (name != only_) return;
            only_ = {};
            visit();
            return;
        }
        visit();
        fields_->put(heap_, heap_.text(name), result);
        result = Datum::of(fields_);
    }
    void on_struct(FunctionRef<void()> visit) override {
        const bool picks = !only_.empty();
        Map* outer = std::exchange(fields_, picks ? nullptr : heap_.make<Map>());
        if (!picks) result = Datum::of(fields_);
        visit();
        fields_ = outer;
    }
    void on_list(const Elements& list) override {
        List* items = List::make(heap_, {}, list.size);
        for (std::size_t i = 0; i < list.size; ++i) {
            list.visit(i);
            items->push(heap_, result);
        }
        result = Datum::of(items);
    }
    void on_optional(const Elements& optional) override {
        result = {};
        if (optional.size > 0) optional.visit(0);
    }
    void on_map(const Entries& map) override {
        Map* entries = heap_.make<Map>();
        map.each([&](const std::string& key, FunctionRef<void()> visit) {
            visit();
            entries->put(heap_, heap_.text(key), result);
        });
        result = Datum::of(entries);
    }
    void on_bool(bool& item) override { result = Datum::of(item); }
    void on_integer(const Integer& item) override { result = Datum::of(item.get().as_real()); }
    void on_enum(const Integer& item, std::span<const std::string_view> names) override {
        on_integer(item);
        const double index = result.number();
        if (index < 0 || index >= static_cast<double>(names.size())) return;
        if (const auto name = names[static_cast<std::size_t>(index)]; !name.empty()) result = heap_.text(name);
    }
    void on_float(float& item) override { result = Datum::of(static_cast<double>(item)); }
    void on_double(double& item) override { result = Datum::of(item); }
    void on_string(std::string& item) override { result = heap_.text(item); }
    void on_floats(std::span<float> item) override {
        if (item.size() == 2) {
            result = Datum::of(glm::vec2(item[0], item[1]));
        } else if (item.size() == 3) {
            result = Datum::of(glm::vec3(item[0], item[1], item[2]));
        } else {
            on_list({item.size(), [](std::size_t) { return false; }, [&](std::size_t i) { on_float(item[i]); }});
        }
    }
    void on_color(Color& item) override { result = heap_.text(item.to_string()); }
    void on_entity(EntityId& item) override { result = Datum::of(item); }
    void on_value(Value& item) override { result = from_data(machine_, item); }
    void on_asset(std::string_view path, FunctionRef<void(Assets&, std::string_view)> /*load*/) override {
        result = path.empty() ? Datum{} : heap_.text(path);
    }

    Machine& machine_;
    Heap& heap_;
    std::string_view only_;
    Map* fields_ = nullptr;
};

} // namespace

std::string describe(const Datum& datum) {
    switch (datum.tag) {
    case Tag::no: return "#f";
    case Tag::yes: return "#t";
    case Tag::number: return "the number " + number_text(datum.number());
    case Tag::vec2:
    case Tag::vec3: return vector_text(datum);
    case Tag::entity: return "an entity";
    case Tag::text: return Value(datum.as<Text>().text).describe();
    case Tag::list: return "a list";
    case Tag::map: return "a map";
    case Tag::handle: return "a handle";
    default: return datum.is_function() ? "a function" : "nil";
    }
}

std::string show(Machine& machine, const Datum& datum, bool as_source) {
    if (datum.tag == Tag::text && !as_source) return datum.as<Text>().text;
    machine.allow_work();
    std::string out;
    add_shown(machine, out, datum, 0);
    return out;
}

bool equal(Machine& machine, const Datum& a, const Datum& b) {
    return a.tag == Tag::list || a.tag == Tag::map ? equal_within(machine, a, b, 0) : identical(a, b);
}

Value to_data(Machine& machine, const Datum& datum) {
    machine.allow_work();
    std::size_t bytes = 0;
    return data_within(machine, datum, 0, bytes);
}

Datum from_data(Machine& machine, const Value& value) {
    switch (value.kind()) {
    case Value::Kind::null: return {};
    case Value::Kind::boolean: return Datum::of(value.as_bool());
    case Value::Kind::string: return machine.heap.text(value.as_string());
    case Value::Kind::list: {
        List* list = List::make(machine.heap, {}, value.as_list().size());
        for (const Value& item : value.as_list()) list->push(machine.heap, from_data(machine, item));
        return Datum::of(list);
    }
    case Value::Kind::object: {
        Map* map = machine.heap.make<Map>();
        for (const auto& [key, member] : value.as_object()) {
            map->put(machine.heap, machine.heap.text(key), from_data(machine, member));
        }
        return Datum::of(map);
    }
    default: return Datum::of(value.as_real());
    }
}

Datum from_visited(Machine& machine, FunctionRef<void(IVisitor&)> visit) {
    return from_visited_field(machine, {}, visit);
}

Datum from_visited_field(Machine& machine, std::string_view name, FunctionRef<void(IVisitor&)> visit) {
    DatumWriter writer(machine, name);
    visit(writer);
    return writer.result;
}

} // namespace septet::lisp
