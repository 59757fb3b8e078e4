// Prints, as JSON, what each of Septet's bundles adds to a scene. write_reference.py makes the reference from it.

#include <septet/engine.hpp>
#include <septet/engine/scene/inspection.hpp>
#include <septet/runner.hpp>

#include <cmath>
#include <cstdio>
#include <exception>

namespace {

using namespace septet;

/// Describes the shape of a value: its `kind`, and its `fields`, `element`, `choices` or `size` if it has them.
class ShapeVisitor final : public IVisitor {
public:
    static Value of(FunctionRef<void(IVisitor&)> visit) {
        ShapeVisitor visitor;
        visit(visitor);
        return visitor.shape_;
    }

    bool reading() const override { return false; }

private:
    static constexpr int max_depth = 6; ///< A type may hold a list of itself.

    Value inside(FunctionRef<void()> visit) {
        Value outer = std::exchange(shape_, Value::Object{{"kind", "any"}});
        if (++depth_ < max_depth) visit();
        --depth_;
        return std::exchange(shape_, std::move(outer));
    }
    void is(std::string_view kind) { shape_ = Value::Object{{"kind", kind}}; }
    void holds(std::string_view kind, FunctionRef<void()> element) {
        Value described = inside(element);
        is(kind);
        shape_.set("element", std::move(described));
    }

    void on_field(std::string_view name, const FieldOptions& options, FunctionRef<void()> visit) override {
        Value field = inside(visit);
        field.set("name", name);
        if (std::isfinite(options.min)) field.set("min", static_cast<float>(options.min));
        if (std::isfinite(options.max)) field.set("max", static_cast<float>(options.max));
        if (!options.tooltip.empty()) field.set("tooltip", options.tooltip);
        shape_.find("fields")->as_list().push_back(std::move(field));
    }
    void on_struct(FunctionRef<void()> visit) override {
        is("struct");
        shape_.set("fields", Value::List{});
        visit();
    }
    void on_list(const Elements& list) override {
        holds("list", [&] { list.visit_blank != nullptr ? (*list.visit_blank)() : list.visit(0); });
    }
    void on_optional(const Elements& optional) override { holds("optional", *optional.visit_blank); }
    void on_map(const Entries& map) override {
        holds("map", [&] {
            if (map.visit_blank != nullptr) (*map.visit_blank)();
        });
    }
    void on_enum(const Integer& /*item*/, std::span<const std::string_view> names) override {
        is("choice");
        shape_.set("choices", Value::List(names.begin(), names.end()));
    }
    void on_floats(std::span<float> item) override {
        is("vector");
        shape_.set("size", item.size());
    }
    void on_bool(bool& /*item*/) override { is("bool"); }
    void on_integer(const Integer& /*item*/) override { is("integer"); }
    void on_float(float& /*item*/) override { is("number"); }
    void on_double(double& /*item*/) override { is("number"); }
    void on_string(std::string& /*item*/) override { is("text"); }
    void on_color(Color& /*item*/) override { is("color"); }
    void on_entity(EntityId& /*item*/) override { is("entity"); }
    void on_value(Value& /*item*/) override { is("any"); }
    void on_asset(std::string_view /*path*/, FunctionRef<void(Assets&, std::string_view)> /*load*/) override {
        is("file");
    }

    Value shape_ = Value::Object{{"kind", "any"}};
    int depth_ = 0;
};

Value components_of(Scene& scene) {
    Entity& holder = scene.spawn();
    for (const ComponentType* type : scene.components().all()) type->add(holder);
    Value::List listed;
    for (const detail::PoolInfo& info : detail::list_pools(scene)) {
        const ComponentType* type = scene.components().find(detail::pool_label(scene, *info.pool));
        if (type == nullptr || info.pool->type() == nullptr) continue;
        Value entry = Value::Object{{"name", type->name()}, {"type", info.pool->type()->name()}};
        if (type->storage() == Storage::saved) {
            void* blank = type->get(holder);
            entry.set("shape", ShapeVisitor::of([&](IVisitor& v) { type->visit(blank, v); }));
            entry.set("defaults", type->write(blank));
        }
        listed.push_back(std::move(entry));
    }
    return listed;
}

Value events_of(const Commands& commands) {
    Value::List listed;
    for (const std::string& name : commands.event_names()) {
        const NamedEvent& event = *commands.find_event(name);
        listed.emplace_back(
            Value::Object{{"name", name}, {"type", event.type_name}, {"shape", ShapeVisitor::of(event.blank)}});
    }
    return listed;
}

Value commands_of(const Commands& commands) {
    Value::List listed;
    for (const std::string& name : commands.names()) {
        const std::shared_ptr<const Command> command = commands.at(name);
        listed.emplace_back(Value::Object{{"name", name},
                                          {"min", command->min_args},
                                          {"max", command->max_args},
                                          {"waits", command->now == nullptr}});
    }
    return listed;
}

Value prefabs_of(const Prefabs& prefabs) {
    Value::List listed;
    for (const std::string& name : prefabs.names()) {
        const std::string_view full = prefabs.full_name(name);
        listed.emplace_back(Value::Object{{"name", full.empty() ? std::string_view(name) : full}});
    }
    return listed;
}

Value systems_of(const Scene& scene) {
    Value::List listed;
    for (const SystemInfo& system : scene.systems()) {
        Value::List passes;
        for (std::size_t pass = 0; pass < pass_count; ++pass) {
            if (system.passes[pass]) passes.emplace_back(enum_names<Pass>()[pass]);
        }
        listed.emplace_back(Value::Object{{"name", system.name}, {"passes", std::move(passes)}});
    }
    return listed;
}

/// With an empty name: what every scene with scripts has.
Value list_bundle(const std::string& name) {
    Scene scene;
    runner::offer_bundles(scene);
    lisp::evaluate(scene, name.empty() ? "0" : "(add-bundle " + name + ")");
    const auto& commands = scene.singleton<Commands>();
    return Value::Object{{"components", components_of(scene)},
                         {"events", events_of(commands)},
                         {"commands", commands_of(commands)},
                         {"prefabs", prefabs_of(scene.prefabs())},
                         {"systems", systems_of(scene)}};
}

} // namespace

int main() {
    try {
        Scene scene;
        runner::offer_bundles(scene);
        Value bundles = Value::Object{{"", list_bundle("")}};
        for (const auto& offered : scene.singleton<lisp::ScriptSettings>().bundles) {
            bundles.set(offered.first, list_bundle(offered.first));
        }
        return std::puts(to_json(bundles).c_str()) < 0 ? 1 : 0;
    } catch (const std::exception& error) {
        static_cast<void>(std::fputs(error.what(), stderr));
        return 1;
    }
}
