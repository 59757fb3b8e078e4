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

void read_keys(Document& document, const tinygltf::AnimationSampler& sampler, std::size_t morph_targets,
               Model::Channel& channel) {
    channel.interpolation = interpolation_named(sampler.interpolation);
    channel.times = document.floats(sampler.input, 1);
    if (channel.times.empty()) throw Error("it has no keys");
    if (!std::ranges::is_sorted(channel.times)) throw Error("its keys are not in order of time");

    const bool morphs = channel.property == Model::Property::weights;
    const std::size_t width = channel.property == Model::Property::rotation ? 4 : 3;
    channel.values = document.floats(sampler.output, morphs ? 1 : width);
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

void add_channel(Document& document, const tinygltf::Animation& animation, const tinygltf::AnimationChannel& source,
                 const std::vector<std::size_t>& places, const Model& model, Model::Clip& clip) {
    const auto property = enum_from_name<Model::Property>(source.target_path);
    if (source.target_node < 0 || !property) return; // it belongs to an extension
    if (std::cmp_greater_equal(source.sampler, animation.samplers.size())) {
        throw Error(
            fmt::format("there is no samplers[{}]; the animation has {}", source.sampler, animation.samplers.size()));
    }
    Model::Channel channel{.node = item(places, source.target_node), .property = *property};
    const std::size_t morph_targets = model.nodes[channel.node].weights.size();
    if (*property == Model::Property::weights && morph_targets == 0) return;
    read_keys(document, item(animation.samplers, source.sampler), morph_targets, channel);
    clip.seconds = std::max(clip.seconds, channel.times.back());
    clip.channels.push_back(std::move(channel));
}

} // namespace

void read_clips(Document& document, const std::vector<std::size_t>& node_places, Model& model) {
    const std::vector<tinygltf::Animation>& animations = document.source().animations;
    if (animations.size() > Model::max_clips) {
        throw Error(fmt::format("it has {} animations; the limit is {}", animations.size(), Model::max_clips));
    }
    std::set<std::string> names;
    for (const tinygltf::Animation& animation : animations) {
        const std::size_t index = model.clips.size();
        Model::Clip clip{.name = animation.name.empty() ? fmt::format("clip_{}", index) : animation.name};
        while (!names.insert(clip.name).second) clip.name += fmt::format("_{}", index);
        for (std::size_t i = 0; i < animation.channels.size(); ++i) {
            within(fmt::format("animations[{}].channels[{}]", index, i),
                   [&] { add_channel(document, animation, animation.channels[i], node_places, model, clip); });
        }
        model.clips.push_back(std::move(clip));
    }
}

} // namespace septet::polygon::gltf
