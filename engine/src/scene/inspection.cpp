#include <septet/engine/scene/inspection.hpp>

#include "scene/entity_walk.hpp"

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <typeinfo>
#if __has_include(<cxxabi.h>)
#include <cxxabi.h>
#endif

namespace septet::detail {
namespace {

std::string name_of_wait(const Wait* wait) {
    if (wait == nullptr) return {};
    const char* name = typeid(*wait).name();
#if __has_include(<cxxabi.h>)
    const std::unique_ptr<char, void (*)(void*)> plain(abi::__cxa_demangle(name, nullptr, nullptr, nullptr), std::free);
    if (plain) return plain.get();
#endif
    return name;
}

std::size_t bits_in(Word word) {
    return static_cast<std::size_t>(std::popcount(word));
}

} // namespace

std::size_t count_routines(const Scene& scene) {
    std::size_t count = 0;
    SceneParts::of(scene).routines.each_running([&](Lane, const RoutineState&) { ++count; });
    return count;
}

std::vector<RoutineInfo> list_routines(const Scene& scene, std::size_t first, std::size_t end) {
    std::vector<RoutineInfo> infos;
    std::size_t next = 0;
    SceneParts::of(scene).routines.each_running([&](Lane lane, const RoutineState& routine) {
        if (const std::size_t index = next++; index < first || index >= end) return;
        infos.push_back({routine.owner, routine.group, routine.first_frame, lane == Lane::tweens, routine.start,
                         name_of_wait(routine.fiber.wait)});
    });
    return infos;
}

std::vector<PoolInfo> list_pools(const Scene& scene) {
    const Store& store = SceneParts::store_of(scene);
    std::vector<PoolInfo> infos;
    for (std::uint32_t block = 0; block < store.block_count(); ++block) {
        for (const Pool* pool : store.pools_at(block * block_slots)) {
            const auto known = std::find_if(infos.begin(), infos.end(), [&](auto& info) { return info.pool == pool; });
            PoolInfo& info = known != infos.end() ? *known : infos.emplace_back(PoolInfo{pool});
            info.owned += bits_in(pool->owned(block));
            info.enabled += bits_in(pool->enabled(block));
            ++info.pages;
        }
    }
    return infos;
}

std::vector<const Pool*> pools_of(const Entity& entity) {
    const std::uint32_t slot = entity.id().slot();
    std::vector<const Pool*> pools;
    for (const Pool* pool : SceneParts::store_of(entity.scene()).pools_at(slot)) {
        if ((pool->owned(block_of(slot)) & bit_of(slot)) != 0) pools.push_back(pool);
    }
    return pools;
}

std::string_view pool_label(const Scene& scene, const Pool& pool) {
    if (const ComponentType* type = SceneParts::type_of(scene, pool)) return type->name();
    return pool.type() != nullptr ? pool.type()->short_name() : pool.name();
}

void walk_entities(const Scene& scene, FunctionRef<void(Entity&)> visit) {
    each_living(scene, visit);
}

std::size_t count_entities(const Scene& scene) {
    const Store& store = SceneParts::store_of(scene);
    std::size_t count = 0;
    for (std::uint32_t i = 0; i < store.block_count(); ++i)
        count += bits_in(store.block(i).alive & ~store.block(i).dying);
    return count;
}

SceneIdentity scene_identity(const Scene& scene) {
    const auto beside = ArenaScope::beside(&scene);
    return {SceneParts::of(scene).serial, restore_count()};
}

} // namespace septet::detail
