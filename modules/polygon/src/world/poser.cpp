#include "world/poser.hpp"

#include <septet/engine/scene/scene.hpp>
#include <septet/polygon/animator.hpp>

#include <algorithm>

namespace septet::polygon {
namespace {

/// The clip is looked up afresh, as the model may have been reloaded or swapped since the last step.
void pose_by_track(Pose& pose, const Model& model, const Animator3D::Track& track, float seconds_back) {
    pose.reset(model);
    const Model::Clip* clip = model.find_clip(track.clip);
    if (clip == nullptr) return;
    const float seconds = track.seconds - seconds_back;
    pose.apply(*clip, seconds < 0 && track.loops ? seconds + clip->seconds : seconds);
}

} // namespace

bool Poser::moves(const Entity& entity, const Model& model) {
    return (!model.clips.empty() && entity.has<Animator3D>()) || entity.has<Morph>();
}

const Pose& Poser::pose(const Entity& entity, const Model& model, float alpha) {
    if (const auto* animator = entity.find<Animator3D>()) {
        const Animator3D::Playback& playing = animator->playing;
        const float back = playing.stepped_in + 1 == entity.scene().frame() ? playing.stepped_by * (1 - alpha) : 0;
        pose_by_track(pose_, model, playing.now, back);
        float blended = playing.now.weight;
        for (const Animator3D::Track& track : playing.fading) {
            if (!(track.weight > 0)) continue;
            blended += track.weight;
            pose_by_track(other_, model, track, back);
            pose_.blend(other_, track.weight / blended);
        }
    } else {
        pose_.reset(model);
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
