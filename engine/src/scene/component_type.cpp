#include <septet/engine/scene/scene.hpp>

#include "saves/session_data.hpp"
#include "scene/module_names.hpp"
#include "scene/scene_parts.hpp"
#include "scene/scratch_value.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace septet {
namespace {

auto place_by_name(const std::vector<const ComponentType*>& sorted, std::string_view name) {
    return std::lower_bound(sorted.begin(), sorted.end(), name,
                            [](const ComponentType* type, std::string_view wanted) { return type->name() < wanted; });
}

} // namespace

ComponentType::ComponentType(detail::Store& store, std::string_view name, Storage storage, RuntimeComponent how)
    : store_(store), name_(name), storage_(storage), how_(std::move(how)) {}

std::size_t ComponentType::stride() const {
    return how_.size > detail::max_inline_bytes ? 0 : how_.size;
}

std::vector<std::string> ComponentType::fields() const {
    const Value blank = write(detail::ScratchValue(pool_->layout(), how_.construct).get());
    std::vector<std::string> names;
    if (!blank.is_object()) return names;
    for (const auto& member : blank.as_object()) names.push_back(member.first);
    return names;
}

bool ComponentType::has(const Entity& entity) const {
    return (pool_->enabled(entity.block()) & entity.bit()) != 0;
}

bool ComponentType::owns(const Entity& entity) const {
    return (pool_->owned(entity.block()) & entity.bit()) != 0;
}

void* ComponentType::get(Entity& entity) const {
    if (!owns(entity)) store_.throw_absent(name_, entity.slot());
    return pool_->address(entity.slot());
}

void* ComponentType::add(Entity& entity) const {
    void* memory = store_.claim(*pool_, entity.slot());
    try {
        how_.construct(memory);
    } catch (...) {
        store_.unclaim(*pool_, entity.slot());
        throw;
    }
    return memory;
}

void ComponentType::enable(Entity& entity, bool on) const {
    get(entity);
    store_.enable(*pool_, entity.slot(), on);
}

void ComponentType::remove(Entity& entity) const {
    if (owns(entity)) store_.remove(*pool_, entity.slot());
}

void* ComponentType::find_in(const Singletons& singletons) const {
    return pool_->type() == nullptr ? nullptr : singletons.find(*pool_->type());
}

void* ComponentType::get_in(Singletons& singletons) const {
    if (singleton_ == nullptr) throw Error(name_ + " was defined at run time, so only entities can have it");
    const Scene& scene = store_.scene();
    const bool joins_session = &singletons == scene.services().session.get() && find_in(singletons) == nullptr;
    return joins_session ? detail::SessionData::of(scene).add(scene, *singleton_) : singleton_->get_in(singletons);
}

void ComponentType::visit(void* value, IVisitor& visitor) const {
    struct Fields {
        const RuntimeComponent& how;
        void* value;
        void visit(IVisitor& v) const {
            if (how.visit) how.visit(value, v);
        }
    } fields{how_, value};
    visitor.value(fields);
}

Value ComponentType::write(const void* value, const WriteOptions& options) const {
    return write_visited([&](IVisitor& v) { visit(const_cast<void*>(value), v); }, options);
}

void ComponentType::read_unchecked(const Value& source, void* value, ReadOptions options) const {
    options.name = name_;
    options.assets = &store_.scene().assets();
    read_visited(source, [&](IVisitor& v) { visit(value, v); }, options);
}

void ComponentType::check(const Value& source, ReadOptions options) const {
    read_unchecked(source, detail::ScratchValue(pool_->layout(), how_.construct).get(), std::move(options));
}

void ComponentType::read(const Value& source, void* value, ReadOptions options) const {
    check(source, options);
    read_unchecked(source, value, std::move(options));
}

void ComponentType::set(Entity& entity, const Value& source, const ReadOptions& options) const {
    check(source, options);
    read_unchecked(source, owns(entity) ? get(entity) : add(entity), options);
}

const ComponentType* Components::find(std::string_view name) const {
    const auto place = place_by_name(sorted_, name);
    return place != sorted_.end() && (*place)->name() == name ? *place : nullptr;
}

const ComponentType* Components::find(const detail::Pool& pool) const {
    const auto found =
        std::find_if(sorted_.begin(), sorted_.end(), [&](const auto* type) { return type->pool_ == &pool; });
    return found == sorted_.end() ? nullptr : *found;
}

const ComponentType& Components::at(std::string_view name) const {
    if (const ComponentType* type = find(name)) return *type;
    std::vector<std::string> known;
    known.reserve(sorted_.size());
    for (const ComponentType* type : sorted_) known.push_back(type->name());
    throw Error(fmt::format("no component \"{}\"{}", name, did_you_mean(name, known)));
}

const ComponentType* detail::displaced_component(const Components& components, std::string_view name) {
    for (const ComponentType* type : components.all()) {
        const std::size_t colon = type->name().rfind(':');
        if (colon != std::string::npos && std::string_view(type->name()).substr(colon + 1) == name) return type;
    }
    return nullptr;
}

ComponentType& Components::insert(std::string_view name, Storage storage, RuntimeComponent how, std::string_view type) {
    if (name.empty() || name.find('.') != std::string_view::npos) {
        throw Error(fmt::format("a component cannot be called \"{}\": it needs a name with no dot", name));
    }
    const bool from_module = detail::is_of_module(type) && detail::SceneParts::of(store_.scene()).in_module_bundle;
    const ComponentType* taken = find(name);
    if (taken != nullptr && taken->from_module() == from_module) {
        throw Error(fmt::format("the component name \"{}\" is taken by {}", name, taken->pool_->name()));
    }
    if (!how.visit && storage == Storage::saved) {
        throw Error(fmt::format("{} has no visit function, so saves would lose it; give it one, or register it with "
                                "septet::Storage::transient",
                                name));
    }
    std::string own_name(name);
    if (taken != nullptr && taken->from_module()) {
        ComponentType& displaced = **std::ranges::find(types_, taken, [](const auto& each) { return each.get(); });
        std::erase(sorted_, taken);
        displaced.name_ = detail::name_with_module(displaced.pool_->name(), own_name);
        sorted_.insert(place_by_name(sorted_, displaced.name_), taken);
    } else if (taken != nullptr) {
        own_name = detail::name_with_module(type, name);
    }
    types_.emplace_back(std::unique_ptr<ComponentType>(new ComponentType(store_, own_name, storage, std::move(how))));
    sorted_.insert(place_by_name(sorted_, own_name), types_.back().get());
    types_.back()->from_module_ = from_module;
    return *types_.back();
}

void Components::add(std::string_view name, Storage storage, RuntimeComponent how, detail::Pool& pool,
                     const detail::SessionType& singleton) {
    if (const ComponentType* known = find(pool)) {
        if (known->name() == name || known == detail::displaced_component(*this, name)) return;
        throw Error(
            fmt::format(R"({} is registered as "{}", and cannot also be "{}")", pool.name(), known->name(), name));
    }
    if (singleton.visit != nullptr) how.visit = singleton.visit;
    if (singleton.storage == Storage::transient) storage = Storage::transient;
    ComponentType& type = insert(name, storage, std::move(how), pool.name());
    type.pool_ = &pool;
    type.singleton_ = &singleton;
    detail::SessionData::of(store_.scene()).name(store_.scene(), singleton, name, storage);
}

const ComponentType& Components::define(std::string_view name, RuntimeComponent type) {
    if (!type.construct || static_cast<bool>(type.destroy) != static_cast<bool>(type.move) || type.size == 0 ||
        !std::has_single_bit(type.alignment) || type.size % type.alignment != 0) {
        throw Error(
            fmt::format("component {}: it needs construct, both or neither of destroy and move, and a size that is "
                        "a multiple of its alignment",
                        name));
    }
    const Storage storage = type.visit ? Storage::saved : Storage::transient;
    ComponentType& defined = insert(name, storage, std::move(type));
    const RuntimeComponent& how = defined.how_;
    detail::Layout layout{.size = how.size, .alignment = how.alignment, .plain_bytes = !how.destroy, .context = &how};
    if (how.destroy) {
        layout.destroy = [](const void* context, void* value) {
            static_cast<const RuntimeComponent*>(context)->destroy(value);
        };
        layout.move = [](const void* context, void* to, void* from) {
            static_cast<const RuntimeComponent*>(context)->move(to, from);
        };
    }
    defined.pool_ = &store_.make_pool(name, layout);
    return defined;
}

void Components::each_block(std::span<const ComponentType* const> types,
                            FunctionRef<void(std::span<Entity>)> fn) const {
    std::array<const detail::Pool*, max_query_types> pools{};
    if (types.size() > pools.size()) throw Error(fmt::format("a query can name at most {} components", pools.size()));
    std::transform(types.begin(), types.end(), pools.begin(), [](const ComponentType* type) { return type->pool_; });
    const detail::Matcher<std::span<const detail::Pool* const>, std::array<const detail::TypeInfo*, 0>> matcher{
        &store_, std::span(pools).first(types.size()), {}};
    matcher.each_run([&](std::uint32_t block, std::uint32_t first, std::uint32_t count) {
        fn({store_.block(block).entities + first, count});
    });
}

Components::Components(detail::Store& store) : store_(store) {}

Components::~Components() = default;

std::span<const ComponentType* const> Components::all() const {
    return sorted_;
}

} // namespace septet
