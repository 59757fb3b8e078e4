#include "world/poser.hpp"

#include <septet/engine/base/text.hpp>
#include <septet/engine/scene/scene.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace septet::polygon {

std::size_t required_node(const Asset<Model>& model, std::string_view name) {
    if (const std::optional<std::size_t> node = model->find_node(name)) return *node;
    std::vector<std::string> names;
    for (const Model::Node& node : model->nodes) {
        if (!node.name.empty()) names.push_back(node.name);
    }
    throw Error(fmt::format("{}: no bone \"{}\"{}", model.path(), name, did_you_mean(name, names)));
}

float cycles_a_second(const Model& model, const Animator3D::Track& track) {
    const Model::Clip* clip = model.find_clip(track.clip);
    const Model::Clip* other = model.find_clip(track.other);
    if (clip == nullptr || other == nullptr) return 0;
    // A clip of one key is a pose, and has no pace of its own.
    const bool both_move = clip->seconds > 0 && other->seconds > 0;
    const float cycle = both_move ? glm::mix(clip->seconds, other->seconds, track.other_share)
                                  : std::max(clip->seconds, other->seconds);
    return cycle > 0 ? 1 / cycle : 0;
}

bool Poser::moves(const Entity& entity, const Model& model) {
    return (!model.clips.empty() && (entity.has<Animator3D>() || entity.has<AnimationLayer>())) || entity.has<Morph>();
}

// The clips are looked up afresh, as the model may have been reloaded or swapped since the last step.
void Poser::pose_by_track(Pose& pose, const Model& model, const Animator3D::Track& track, float seconds_back) {
    pose.reset(model);
    const Model::Clip* clip = model.find_clip(track.clip);
    if (clip == nullptr) return;
    if (track.blend.empty()) {
        const float seconds = track.seconds - seconds_back;
        return pose.apply(*clip, seconds < 0 && track.loops ? seconds + clip->seconds : seconds);
    }
    const float phase = glm::fract(track.phase - seconds_back * cycles_a_second(model, track));
    pose.apply(*clip, phase * clip->seconds);
    const Model::Clip* other = model.find_clip(track.other);
    if (other == nullptr || !(track.other_share > 0)) return;
    blended_.reset(model);
    blended_.apply(*other, phase * other->seconds);
    pose.blend(blended_, track.other_share);
}

void Poser::pose_by_animator(Pose& pose, const Entity& entity, const Model& model, const Animator3D& animator,
                             float alpha) {
    const Animator3D::Playback& playing = animator.playing;
    const float back = playing.stepped_in + 1 == entity.scene().frame() ? playing.stepped_by * (1 - alpha) : 0;
    pose_by_track(pose, model, playing.now, back);
    float blended = playing.now.weight;
    for (const Animator3D::Track& track : playing.fading) {
        if (!(track.weight > 0)) continue;
        blended += track.weight;
        pose_by_track(fading_, model, track, back);
        pose.blend(fading_, track.weight / blended);
    }
}

const Pose& Poser::pose(const Entity& entity, const Model& model, float alpha) {
    if (const auto* animator = entity.find<Animator3D>()) {
        pose_by_animator(pose_, entity, model, *animator, alpha);
    } else {
        pose_.reset(model);
    }
    if (const auto* layer = entity.find<AnimationLayer>(); layer != nullptr && layer->weight * layer->faded_in > 0) {
        pose_by_animator(layer_, entity, model, layer->animator, alpha);
        if (layer->bone.empty()) {
            pose_.blend(layer_, layer->weight * layer->faded_in);
        } else if (const std::optional<std::size_t> root = model.find_node(layer->bone)) {
            pose_.blend_branch(model, layer_, layer->weight * layer->faded_in, *root);
        }
    }
    if (const auto* morph = entity.find<Morph>()) {
        for (std::size_t node = 0; node < model.nodes.size(); ++node) {
            const std::span<float> weights = pose_.weights(node);
            std::copy_n(morph->weights.begin(), std::min(weights.size(), morph->weights.size()), weights.begin());
        }
    }
    pose_.solve(model);
    return pose_;
}

} // namespace septet::polygon
