#pragma once

#include <support/test.hpp>

// Components, events and systems that many of the engine's tests share.
namespace septet::test {

struct Number {
    int value = 0;
    void visit(IVisitor& v) { v.field("value", value); }
};
struct Words {
    std::string text{};
    void visit(IVisitor& v) { v.field("text", text); }
};
struct Link {
    EntityId target{};
    void visit(IVisitor& v) { v.field("target", target); }
};
struct Mark {};
struct Ping {
    int value = 0;
};

using Log = std::vector<std::string>;

/// Writes its name to a log when it is destroyed, unless it was moved from.
class Farewell {
public:
    Farewell() = default;
    Farewell(Log& log, std::string name) : log_(&log), name_(std::move(name)) {}
    Farewell(Farewell&& other) noexcept : log_(std::exchange(other.log_, nullptr)), name_(std::move(other.name_)) {}
    Farewell& operator=(Farewell&& other) noexcept {
        std::swap(log_, other.log_);
        std::swap(name_, other.name_);
        return *this;
    }
    ~Farewell() {
        if (log_ != nullptr) log_->push_back(name_);
    }

private:
    Log* log_ = nullptr;
    std::string name_;
};

/// A scene with `CoreBundle`, and the components above registered.
struct CoreScene : Scene {
    explicit CoreScene(const Services& services = {}) : Scene(services) {
        add_bundle<CoreBundle>();
        register_component<Number>("Number");
        register_component<Words>("Words");
        register_component<Link>("Link");
        register_component<Mark>("Mark");
    }
};

/// Admitted entities whose `Number` counts from 0.
inline std::vector<Entity*> spawn_numbered(Scene& scene, int count) {
    std::vector<Entity*> entities(static_cast<std::size_t>(count));
    int next = 0;
    for (Entity*& entity : entities) {
        entity = &scene.spawn();
        entity->add<Number>({next++});
    }
    scene.step();
    return entities;
}

inline Value json(std::string_view text) {
    return parse_json(text, "test.json");
}

} // namespace septet::test
