#include <septet/polygon/pose.hpp>

#include <septet/engine/base/error.hpp>

#include <fmt/format.h>
#include <glm/ext/quaternion_common.hpp>
#include <glm/ext/quaternion_geometric.hpp>

#include <algorithm>

namespace septet::polygon {
namespace {

/// A channel at one moment: `along` of the way from one key to the next.
class ChannelMoment {
public:
    ChannelMoment(const Model::Channel& channel, float seconds)
        : values_(channel.values),
          cubic_(channel.interpolation == Model::Interpolation::cubic),
          width_(values_.size() / channel.times.size() / (cubic_ ? 3 : 1)) {
        const std::vector<float>& times = channel.times;
        const auto later = static_cast<std::size_t>(std::ranges::upper_bound(times, seconds) - times.begin());
        from_ = to_ = later == 0 ? 0 : later - 1;
        if (later == 0 || later == times.size() || channel.interpolation == Model::Interpolation::step) return;
        to_ = later;
        gap_ = times[to_] - times[from_];
        along_ = (seconds - times[from_]) / gap_;
    }

    std::size_t width() const { return width_; }

    float number(std::size_t i) const {
        if (!cubic_) return glm::mix(values_[from_ * width_ + i], values_[to_ * width_ + i], along_);
        const auto group = [&](std::size_t key, std::size_t which) { return values_[(key * 3 + which) * width_ + i]; };
        const float t = along_;
        const float rest = 1 - t;
        return glm::mix(group(from_, 1), group(to_, 1), t * t * (3 - 2 * t)) +
               gap_ * t * rest * (rest * group(from_, 2) - t * group(to_, 0));
    }

    glm::vec3 vector() const { return {number(0), number(1), number(2)}; }

    glm::quat rotation() const {
        if (cubic_) return glm::normalize(glm::quat(number(3), number(0), number(1), number(2)));
        const auto key = [&](std::size_t at) {
            const auto xyzw = values_.subspan(at * 4, 4);
            return glm::quat(xyzw[3], xyzw[0], xyzw[1], xyzw[2]);
        };
        return glm::normalize(glm::slerp(key(from_), key(to_), along_));
    }

private:
    std::span<const float> values_;
    bool cubic_;
    std::size_t width_;
    std::size_t from_ = 0;
    std::size_t to_ = 0;
    float gap_ = 0;
    float along_ = 0;
};

} // namespace

Pose::Pose(const Model& model) {
    reset(model);
    solve(model);
}

void Pose::reset(const Model& model) {
    transforms_.clear();
    weights_.clear();
    first_weight_.assign(1, 0);
    for (const Model::Node& node : model.nodes) {
        transforms_.push_back(node.transform);
        weights_.insert(weights_.end(), node.weights.begin(), node.weights.end());
        first_weight_.push_back(weights_.size());
    }
    first_joint_.assign(1, 0);
    for (const Model::Skin& skin : model.skins) first_joint_.push_back(first_joint_.back() + skin.joints.size());
    matrices_.resize(model.nodes.size(), glm::mat4(1));
    joints_.resize(first_joint_.back(), glm::mat4(1));
}

void Pose::apply(const Model::Clip& clip, float seconds) {
    for (const Model::Channel& channel : clip.channels) {
        if (channel.node >= transforms_.size()) {
            throw Error(fmt::format("Pose: the clip \"{}\" is of another model; call reset first", clip.name));
        }
        const ChannelMoment moment(channel, seconds);
        Transform& moved = transforms_[channel.node];
        switch (channel.property) {
        case Model::Property::translation: moved.translation = moment.vector(); break;
        case Model::Property::rotation: moved.rotation = moment.rotation(); break;
        case Model::Property::scale: moved.scale = moment.vector(); break;
        case Model::Property::weights: {
            const std::span<float> own = weights(channel.node);
            for (std::size_t i = 0; i < std::min(own.size(), moment.width()); ++i) own[i] = moment.number(i);
        }
        }
    }
}

void Pose::require_same_model(const Pose& other) const {
    if (other.first_weight_ != first_weight_) throw Error("Pose: it cannot blend with a pose of another model");
}

void Pose::blend_node(const Pose& other, float amount, std::size_t node) {
    Transform& own = transforms_[node];
    const Transform& wanted = other.transforms_[node];
    own = {glm::mix(own.translation, wanted.translation, amount),
           glm::normalize(glm::slerp(own.rotation, wanted.rotation, amount)),
           glm::mix(own.scale, wanted.scale, amount)};
    for (std::size_t i = first_weight_[node]; i < first_weight_[node + 1]; ++i)
        weights_[i] = glm::mix(weights_[i], other.weights_[i], amount);
}

void Pose::blend(const Pose& other, float amount) {
    require_same_model(other);
    for (std::size_t node = 0; node < transforms_.size(); ++node) blend_node(other, amount, node);
}

void Pose::blend_branch(const Model& model, const Pose& other, float amount, std::size_t root) {
    require_same_model(other);
    if (model.nodes.size() != transforms_.size()) throw Error("Pose: it is of another model; call reset first");
    in_branch_.assign(transforms_.size(), false);
    for (std::size_t node = root; node < transforms_.size(); ++node) {
        const std::optional<std::size_t>& parent = model.nodes[node].parent;
        in_branch_[node] = node == root || (parent && in_branch_[*parent]);
        if (in_branch_[node]) blend_node(other, amount, node);
    }
}

void Pose::solve(const Model& model) {
    if (model.nodes.size() != transforms_.size()) throw Error("Pose: it is of another model; call reset first");
    for (std::size_t i = 0; i < transforms_.size(); ++i) {
        const std::optional<std::size_t>& parent = model.nodes[i].parent;
        matrices_[i] = parent ? matrices_[*parent] * transforms_[i].matrix() : transforms_[i].matrix();
    }
    joints_.clear();
    for (const Model::Skin& skin : model.skins) {
        for (std::size_t i = 0; i < skin.joints.size(); ++i) {
            joints_.push_back(matrices_[skin.joints[i]] * skin.inverse_bind[i]);
        }
    }
}

std::span<float> Pose::weights(std::size_t node) {
    return std::span(weights_).subspan(first_weight_[node], first_weight_[node + 1] - first_weight_[node]);
}

std::span<const float> Pose::weights(std::size_t node) const {
    return std::span(weights_).subspan(first_weight_[node], first_weight_[node + 1] - first_weight_[node]);
}

std::span<const glm::mat4> Pose::joints(std::size_t skin) const {
    return std::span(joints_).subspan(first_joint_[skin], first_joint_[skin + 1] - first_joint_[skin]);
}

} // namespace septet::polygon
