#include "broad_phase.hpp"

namespace septet::motion {

void BroadPhase::build(IExecutor& executor, std::span<const Indexed> by_slot) {
    grid_.build(executor);
    for (std::vector<float>* sides : {&lefts_, &tops_, &rights_, &bottoms_}) make_room(*sides, size() + lanes::width);
    make_room(masks_, size());
    grid_.arrange(executor, by_slot, [&](std::uint32_t at, Indexed indexed) {
        const lanes::Floats area = indexed.area();
        lefts_[at] = area[0];
        tops_[at] = area[1];
        rights_[at] = area[2];
        bottoms_[at] = area[3];

        masks_[at] = indexed.mask;
    });
}

} // namespace septet::motion
