#include "draw/clumps.hpp"

#include "draw/viewpoint.hpp"
#include "model/mirroring.hpp"

namespace septet::polygon {

Clumps::Clump Clumps::close(const Bounds& each) {
    if (closed_ == measured_.size()) measured_.emplace_back();
    const auto instances = std::span(instances_).subspan(first_, open_count());
    Measured& known = measured_[closed_++];
    const bool is_stale =
        known.first != first_ || known.end != used_ || known.each.min != each.min || known.each.max != each.max;
    if (std::exchange(changed_, false) || is_stale) {
        known = {first_, used_, each};
        for (const MeshInstance& instance : instances) {
            const PlacedBox box(each, instance.transform);
            const glm::vec3 extent = box.extent();
            known.box = {glm::min(known.box.min, box.center - extent), glm::max(known.box.max, box.center + extent)};
            known.widest = std::max(known.widest, extent.x + extent.z);
            known.irregular =
                known.irregular || is_mirroring(instance.transform) || !std::isfinite(glm::dot(box.center, extent));
        }
    }
    first_ = used_;
    return {std::span(entities_).first(instances.size()), instances, known.box, known.widest, known.irregular};
}

} // namespace septet::polygon
