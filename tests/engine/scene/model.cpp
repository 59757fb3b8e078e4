#include <engine/parts.hpp>

#include <set>

namespace septet::test {
namespace {

/// What the contract says of one entity, with no regard for speed.
struct Modelled {
    bool admitted = false;
    bool terminated = false;
    bool hidden = false; ///< Terminated between frames.
    EntityId parent{};
    std::optional<int> number{};
    bool number_enabled = false;
    std::optional<std::string> words{};

    bool matches() const { return admitted && !hidden && number && number_enabled && !words; }
};

class ModelCheck {
public:
    explicit ModelCheck(std::uint64_t seed) : random_(seed) {
        scene_.add_system("Churn", Pass::interact, [this](Scene&) {
            for (auto& [id, entity] : model_) entity.admitted = entity.admitted || !entity.terminated;
            in_frame_ = true;
            churn();
            in_frame_ = false;
        });
    }

    void play_frame() {
        churn();
        scene_.step();
        for (const auto& [id, entity] : model_) {
            if (entity.terminated) gone_.push_back(id);
        }
        std::erase_if(model_, [](const auto& entry) { return entry.second.terminated; });
        compare();
    }

private:
    /// Changes things at random, outside a loop and inside one.
    void churn() {
        for (int i = 0; i < 40; ++i) change();
        std::set<EntityId> always;
        for (const auto& [id, entity] : model_) {
            if (entity.matches()) always.insert(id);
        }
        std::set<EntityId> seen;
        scene_.each<Number, Without<Words>>([&](Entity& entity, Number&) {
            REQUIRE((model_.at(entity.id()).matches() && seen.insert(entity.id()).second));
            if (!random_.chance(0.2F)) return;
            change();
            std::erase_if(always, [&](EntityId id) { return !model_.at(id).matches(); });
        });
        REQUIRE(std::includes(seen.begin(), seen.end(), always.begin(), always.end()));
    }

    Modelled& any_entity(Entity*& real) {
        const auto picked = std::next(model_.begin(), random_.integer(0, static_cast<int>(model_.size()) - 1));
        real = scene_.find(picked->first);
        return picked->second;
    }

    void change() {
        const int choice = random_.integer(0, 13);
        if (choice < 3 || model_.empty()) {
            REQUIRE(model_.emplace(scene_.spawn().id(), Modelled{}).second);
            return;
        }
        Entity* real = nullptr;
        Modelled& entity = any_entity(real);
        const int value = random_.integer(0, 1000);
        if (choice < 7) {
            real->set<Number>({value});
            entity.number = value;
            entity.number_enabled = true;
        } else if (choice == 7 && entity.number) {
            entity.number_enabled = value % 2 == 0;
            real->enable<Number>(entity.number_enabled);
        } else if (choice == 8) {
            real->remove<Number>();
            entity.number.reset();
        } else if (choice == 9 && !entity.words) {
            entity.words = real->add<Words>({std::string(40, '-') + std::to_string(value)}).text;
        } else if (choice == 10) {
            real->remove<Words>();
            entity.words.reset();
        } else if (choice == 11) {
            real->terminate();
            terminate(real->id());
        } else if (choice == 12) {
            reparent(*real, entity);
        }
    }

    void reparent(Entity& real, Modelled& entity) {
        Entity* parent = nullptr;
        const bool doomed = any_entity(parent).terminated;
        for (EntityId above = parent->id(); model_.contains(above); above = model_.at(above).parent) {
            if (above != real.id()) continue;
            REQUIRE_THROWS_AS(real.set_parent(parent), Error);
            return;
        }
        real.set_parent(parent);
        entity.parent = parent->id();
        if (doomed) terminate(real.id());
    }

    void terminate(EntityId id) {
        Modelled& entity = model_.at(id);
        if (std::exchange(entity.terminated, true)) return;
        entity.hidden = !in_frame_;
        for (const auto& [other, child] : model_) {
            if (child.parent == id) terminate(other);
        }
    }

    void compare() {
        std::size_t matches = 0;
        for (const auto& [id, entity] : model_) {
            const Entity* real = scene_.find(id);
            REQUIRE((real != nullptr && !real->terminated() && real->parent() == scene_.find(entity.parent) &&
                     real->owns<Number>() == entity.number.has_value() &&
                     real->has<Number>() == (entity.number && entity.number_enabled) &&
                     (!entity.number || real->get<Number>().value == *entity.number) &&
                     real->has<Words>() == entity.words.has_value() &&
                     (!entity.words || real->get<Words>().text == *entity.words)));
            matches += entity.matches() ? 1 : 0;
        }
        REQUIRE(scene_.count<Number, Without<Words>>() == matches);
        REQUIRE(std::none_of(gone_.begin(), gone_.end(), [&](EntityId id) { return scene_.find(id) != nullptr; }));
    }

    Random random_;
    Scene scene_;
    std::map<EntityId, Modelled> model_;
    std::vector<EntityId> gone_;
    bool in_frame_ = false;
};

TEST_CASE("random operations leave a scene as they leave a simple model") {
    const auto seed = GENERATE(range(std::uint64_t{1}, std::uint64_t{7}));
    CAPTURE(seed);
    ModelCheck check(seed);
    for (int frame = 0; frame < 50; ++frame) check.play_frame();
}

} // namespace
} // namespace septet::test
