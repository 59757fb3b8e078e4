#include <septet/engine/scene/checksum.hpp>

#include <septet/engine/base/hash.hpp>

#include "saves/session_data.hpp"
#include "scene/entity_walk.hpp"

#include <bit>
#include <cmath>
#include <cstring>

namespace septet::detail {
namespace {

class ChecksumVisitor final : public IVisitor {
public:
    bool reading() const override { return false; }
    std::uint64_t sum() const { return sum_; }

    void add(std::uint64_t bits) { sum_ = std::rotl((sum_ ^ bits) * 0x9e3779b97f4a7c15, 29); }
    void add_text(std::string_view text) { add(stable_hash(text)); }

private:
    void on_field(std::string_view /*name*/, const FieldOptions& /*options*/, FunctionRef<void()> visit) override {
        visit();
    }
    void on_struct(FunctionRef<void()> visit) override { visit(); }
    void on_list(const Elements& list) override {
        add(list.size);
        for (std::size_t i = 0; i < list.size; ++i) list.visit(i);
    }
    void on_optional(const Elements& optional) override { on_list(optional); }
    void on_map(const Entries& map) override {
        map.each([this](const std::string& key, FunctionRef<void()> visit) {
            add_text(key);
            visit();
        });
        add(0);
    }

    void on_bool(bool& item) override { add(item ? 1 : 0); }
    void on_integer(const Integer& item) override {
        std::uint64_t bits = 0;
        std::memcpy(&bits, item.address, item.bytes);
        const unsigned unused = 64U - 8U * item.bytes; // a `long` has fewer bytes on some targets
        add(item.min < 0 ? static_cast<std::uint64_t>(static_cast<std::int64_t>(bits << unused) >> unused) : bits);
    }
    void on_enum(const Integer& item, std::span<const std::string_view> /*names*/) override { on_integer(item); }
    // Processors differ in the bits of a NaN.
    void on_float(float& item) override { add(std::isnan(item) ? ~0U : std::bit_cast<std::uint32_t>(item)); }
    void on_double(double& item) override { add(std::isnan(item) ? ~0U : std::bit_cast<std::uint64_t>(item)); }
    void on_string(std::string& item) override { add_text(item); }
    void on_floats(std::span<float> item) override {
        for (float& number : item) on_float(number);
    }
    void on_color(Color& item) override { add(std::bit_cast<std::uint32_t>(item)); }
    void on_entity(EntityId& item) override { add(item.bits()); }
    void on_asset(std::string_view path, FunctionRef<void(Assets&, std::string_view)> /*load*/) override {
        add_text(path);
    }
    void on_value(Value& item) override {
        add(static_cast<std::uint64_t>(item.kind()));
        switch (item.kind()) {
        case Value::Kind::null: break;
        case Value::Kind::boolean: add(item.as_bool() ? 1 : 0); break;
        case Value::Kind::integer:
            add(item.as_real() < 0 ? static_cast<std::uint64_t>(item.as_integer()) : item.as_unsigned());
            break;
        case Value::Kind::real: add(std::bit_cast<std::uint64_t>(item.as_real())); break;
        case Value::Kind::string: add_text(item.as_string()); break;
        case Value::Kind::list:
            add(item.as_list().size());
            for (Value& element : item.as_list()) on_value(element);
            break;
        case Value::Kind::object:
            add(item.as_object().size());
            for (auto& [name, member] : item.as_object()) {
                add_text(name);
                on_value(member);
            }
            break;
        }
    }

    std::uint64_t sum_ = 1;
};

} // namespace

std::uint64_t checksum(const Scene& scene) {
    ChecksumVisitor v;
    v.add(scene.frame());
    v.value(const_cast<Scene&>(scene).random());
    SessionData::of(scene).visit(scene, v);
    each_living(scene, [&](Entity& entity) {
        v.add(entity.id().bits());
        v.add_text(entity.name());
        v.add_text(entity.prefab());
        v.value(entity.position);
        if (const Entity* parent = entity.parent()) v.add(parent->id().bits());
    });

    const Store& store = SceneParts::store_of(scene);
    for (const ComponentType* type : scene.components().all()) {
        if (type->storage() == Storage::transient) continue;
        if (void* value = type->find_in(scene.singletons())) type->visit(value, v);
        const Pool& pool = SceneParts::pool_of(*type);
        for (std::uint32_t block = 0; block < store.block_count(); ++block) {
            Word slots = pool.owned(block) & store.block(block).alive & ~store.block(block).dying;
            if (slots == 0) continue;
            v.add(block);
            v.add(slots);
            v.add(slots & pool.enabled(block));
            for (; slots != 0; slots &= slots - 1) type->visit(pool.address(block * block_slots + lowest(slots)), v);
        }
        v.add(0);
    }
    return v.sum();
}

} // namespace septet::detail
