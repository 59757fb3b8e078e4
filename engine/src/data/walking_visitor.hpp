#pragma once

#include <septet/engine/data/visitor.hpp>

namespace septet::detail {

/// Goes into every part of a value and does nothing there: a base for visitors that care about one kind of part.
class WalkingVisitor : public IVisitor {
public:
    bool reading() const override { return false; }

protected:
    void on_field(std::string_view /*name*/, const FieldOptions& /*options*/, FunctionRef<void()> visit) override {
        visit();
    }
    void on_struct(FunctionRef<void()> visit) override { visit(); }
    void on_list(const Elements& list) override {
        for (std::size_t i = 0; i < list.size; ++i) list.visit(i);
    }
    void on_optional(const Elements& optional) override { on_list(optional); }
    void on_map(const Entries& map) override {
        map.each([](const std::string& /*key*/, FunctionRef<void()> visit) { visit(); });
    }

    void on_bool(bool& /*item*/) override {}
    void on_integer(const Integer& /*item*/) override {}
    void on_enum(const Integer& /*item*/, std::span<const std::string_view> /*names*/) override {}
    void on_float(float& /*item*/) override {}
    void on_double(double& /*item*/) override {}
    void on_string(std::string& /*item*/) override {}
    void on_floats(std::span<float> /*item*/) override {}
    void on_color(Color& /*item*/) override {}
    void on_entity(EntityId& /*item*/) override {}
    void on_value(Value& /*item*/) override {}
    void on_asset(std::string_view /*path*/, FunctionRef<void(Assets&, std::string_view)> /*load*/) override {}
};

} // namespace septet::detail
