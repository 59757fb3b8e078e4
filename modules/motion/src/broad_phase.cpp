#include "broad_phase.hpp"

namespace septet::motion {

void BroadPhase::build(IExecutor& executor, std::span<const Indexed> by_slot) {
    grid_.build(executor);
    for (std::vector<float>* sides : {&lefts_, &tops_, &rights_, &bottoms_}) make_room(*sides, size() + lanes::width);
    for (std::vector<Layers>* sets : {&layers_, &masks_}) make_room(*sets, size() + lanes::width);
    grid_.arrange(executor, by_slot, [&](std::uint32_t at, Indexed indexed) {
        const lanes::Floats area = indexed.area();
        lefts_[at] = area[0];
        tops_[at] = area[1];
        rights_[at] = area[2];
        bottoms_[at] = area[3];
        layers_[at] = indexed.layer;
        masks_[at] = indexed.mask;
    });
}

} // namespace septet::motion
