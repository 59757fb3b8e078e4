#include <septet/engine/input/clickables.hpp>

#include <septet/engine/base/error.hpp>
#include <septet/engine/scene/scene.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace septet {

glm::vec2 point_to_click(const Scene& scene, std::string_view label) {
    std::vector<std::string> labels;
    if (const auto list = scene.singleton<Clickables>().list) {
        for (Clickable& each : list(scene)) {
            if (each.label == label && each.point) return *each.point;
            labels.push_back(std::move(each.label));
        }
    }
    if (std::ranges::find(labels, label) != labels.end())
        throw Error(fmt::format("\"{}\" cannot be clicked: it is disabled, covered or out of sight", label));
    throw Error(fmt::format("nothing to click is labelled \"{}\"{}", label, did_you_mean(label, labels)));
}

} // namespace septet
