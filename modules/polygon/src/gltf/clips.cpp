#include "gltf/readers.hpp"

#include <septet/engine/base/enum_names.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace septet::polygon::gltf {
namespace {

Model::Interpolation interpolation_named(const std::string& name) {
    if (name == "STEP") return Model::Interpolation::step;
    if (name == "LINEAR") return Model::Interpolation::linear;
    if (name == "CUBICSPLINE") return Model::Interpolation::cubic;
    throw Error(fmt::format("there is no interpolation \"{}\"", name));
}

void read_keys(Accessors& accessors, const Field& sampler, std::size_t morph_targets, Model::Channel& channel) {
    channel.interpolation = interpolation_named(sampler["interpolation"].text_or("LINEAR"));
    channel.times = accessors.floats(sampler["input"], 1);
    if (channel.times.empty()) throw Error("it has no keys");
    if (!std::ranges::is_sorted(channel.times)) throw Error("its keys are not in order of time");

    const bool morphs = channel.property == Model::Property::weights;
    const std::size_t width = channel.property == Model::Property::rotation ? 4 : 3;
    channel.values = accessors.floats(sampler["output"], morphs ? 1 : width);
    const std::size_t groups = channel.interpolation == Model::Interpolation::cubic ? 3 : 1;
    const std::size_t needed = channel.times.size() * groups * (morphs ? morph_targets : width);
    if (channel.values.size() != needed) {
        throw Error(
            fmt::format("its {} keys need {} numbers, not {}", channel.times.size(), needed, channel.values.size()));
    }
    // Rounded rotations are a little off length one, which would bend the way between them.
    for (std::size_t at = 0; width == 4 && groups == 1 && at < needed; at += 4) {
        const auto key = std::span(channel.values).subspan(at, 4);
        const double length = glm::length(glm::vec<4, double>(key[0], key[1], key[2], key[3]));
        for (float& number : key) number = length > 0 ? static_cast<float>(number / length) : 0;
        if (length == 0) key[3] = 1;
    }
}

} // namespace

void read_clips(const Document& document, Accessors& accessors, std::span<const std::size_t> node_places,
                Model& model) {
    const auto add_channel = [&](const Field& source, const Field& samplers, Model::Clip& clip) {
        const Field target = source["target"];
        const auto property = enum_from_name<Model::Property>(target["path"].text());
        if (!target["node"] || !property) return; // it belongs to an extension
        const std::size_t sampler = source["sampler"].whole();
        if (sampler >= samplers.size())
            throw Error(fmt::format("there is no samplers[{}]; the animation has {}", sampler, samplers.size()));
        Model::Channel channel{.node = node_places[document.index(target["node"], "nodes")], .property = *property};
        const std::size_t morph_targets = model.nodes[channel.node].weights.size();
        if (*property == Model::Property::weights && morph_targets == 0) return;
        read_keys(accessors, samplers.item(sampler), morph_targets, channel);
        clip.seconds = std::max(clip.seconds, channel.times.back());
        clip.channels.push_back(std::move(channel));
    };

    const Field animations = document["animations"];
    if (animations.size() > Model::max_clips) {
        throw Error(fmt::format("it has {} animations; the limit is {}", animations.size(), Model::max_clips));
    }
    std::set<std::string> names;
    for (const Field& animation : animations.items()) {
        Model::Clip clip{.name = animation["name"].text_or("")};
        if (clip.name.empty()) clip.name = fmt::format("clip_{}", model.clips.size());
        while (!names.insert(clip.name).second) clip.name += fmt::format("_{}", model.clips.size());
        const Field samplers = animation["samplers"];
        for (const Field& channel : animation["channels"].items())
            within(channel.place(), [&] { add_channel(channel, samplers, clip); });
        model.clips.push_back(std::move(clip));
    }
}

} // namespace septet::polygon::gltf
