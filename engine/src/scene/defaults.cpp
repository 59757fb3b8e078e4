#include <septet/engine/scene/defaults.hpp>

#include <set>

namespace septet {
namespace {

/// Scene component. Its addresses are only looked up, so they decide no order.
struct ClaimedDefaults {
    std::set<const void*> fields;
};

} // namespace

bool detail::claim_default(Scene& scene, const void* field) {
    return scene.singleton<ClaimedDefaults>().fields.insert(field).second;
}

} // namespace septet
