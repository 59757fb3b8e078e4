#include <septet/engine/data/convert.hpp>

#include "data/untyped_numbers.hpp"
#include "data/version_key.hpp"

namespace septet {
namespace {

class ValueWriter final : public IVisitor {
public:
    ValueWriter(Value& result, const WriteOptions& options) : out_(&result), options_(options) {}

    bool reading() const override { return false; }
    int version(int current) override {
        if (current != 1) out_->set(detail::version_key, current);
        return current;
    }

private:
    void write_into(Value& place, FunctionRef<void()> visit) {
        Value* const outer = std::exchange(out_, &place);
        visit();
        out_ = outer;
    }

    void on_field(std::string_view name, const FieldOptions& /*options*/, FunctionRef<void()> visit) override {
        if (out_->find(name) != nullptr)
            throw Error("a visit function names the field \"" + std::string(name) + "\" twice");
        write_into(out_->set(name, {}), visit);
    }
    void on_struct(FunctionRef<void()> visit) override {
        *out_ = Value::Object{};
        visit();
    }
    void on_list(const Elements& list) override {
        Value::List items(list.size);
        for (std::size_t i = 0; i < list.size; ++i) write_into(items[i], [&] { list.visit(i); });
        *out_ = std::move(items);
    }
    void on_optional(const Elements& optional) override {
        *out_ = Value();
        if (optional.size == 1) optional.visit(0);
    }
    void on_map(const Entries& map) override {
        Value::Object members;
        map.each([&](const std::string& key, FunctionRef<void()> visit) {
            write_into(members.emplace_back(key, Value()).second, visit);
        });
        *out_ = std::move(members);
    }

    void on_bool(bool& item) override { *out_ = item; }
    void on_integer(const Integer& item) override { *out_ = item.get(); }
    void on_enum(const Integer& item, std::span<const std::string_view> names) override {
        *out_ = item.get();
        const double number = out_->as_real();
        if (number < 0 || number >= static_cast<double>(names.size())) return;
        if (const std::string_view name = names[static_cast<std::size_t>(number)]; !name.empty()) *out_ = name;
    }
    void on_float(float& item) override { *out_ = item; }
    void on_double(double& item) override { *out_ = item; }
    void on_string(std::string& item) override { *out_ = item; }
    void on_floats(std::span<float> item) override { *out_ = Value::List(item.begin(), item.end()); }
    void on_color(Color& item) override { *out_ = item.to_string(); }
    void on_entity(EntityId& item) override {
        *out_ = !item ? Value() : options_.entity ? options_.entity(item) : Value(item.bits());
    }
    void on_value(Value& item) override { *out_ = detail::with_numbers_marked(item); }
    void on_asset(std::string_view path, FunctionRef<void(Assets&, std::string_view)> /*load*/) override {
        *out_ = path.empty() ? Value() : Value(path);
    }

    Value* out_;
    const WriteOptions& options_;
};

} // namespace

Value write_visited(FunctionRef<void(IVisitor&)> visit, const WriteOptions& options) {
    Value result;
    ValueWriter writer(result, options);
    visit(writer);
    return result;
}

} // namespace septet
