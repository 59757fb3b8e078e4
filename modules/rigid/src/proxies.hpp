#pragma once

#include <septet/bullet.hpp>

#include <map>
#include <span>

// The physics runs in a 3D scene of its own, in which each 2D thing has a proxy: a slab about the plane z = 0.
namespace septet::rigid {

/// A power of two, so that lengths go there and back unchanged.
inline constexpr float pixels_a_metre = 16;

inline glm::vec3 to_metres(glm::vec2 pixels) {
    return {pixels / pixels_a_metre, 0};
}
inline glm::vec2 to_pixels(glm::vec3 metres) {
    return glm::vec2(metres) * pixels_a_metre;
}

/// A box's size. It is too deep for the shortest way out of it ever to lie along z.
inline glm::vec3 slab(glm::vec2 size) {
    return glm::vec3(size, 2 * std::min(size.x, size.y) + 32) / pixels_a_metre;
}
/// A convex polygon's slab, about the polygon's own origin.
Asset<bullet::Geometry> prism(std::span<const glm::vec2> corners);

/// On a proxy: the 2D entity that it stands for.
struct Original {
    EntityId entity;
};

/// Proxies that last for as long as each step asks for them.
template <class Key, class Notes = bool> class Proxies {
public:
    struct Proxy {
        Entity* entity = nullptr;
        Notes notes{}; ///< Whatever its user wants to remember.
        bool kept = false;
    };

    explicit Proxies(Scene& space) : space_(space) {}

    /// A new one has nothing but an `Original`.
    Proxy& keep(const Key& key, EntityId original = {}) {
        Proxy& proxy = all_[key];
        proxy.kept = true;
        if (proxy.entity == nullptr) {
            proxy.entity = &space_.spawn();
            proxy.entity->template add<Original>({original});
        }
        return proxy;
    }
    Proxy* find(const Key& key) {
        const auto found = all_.find(key);
        return found != all_.end() ? &found->second : nullptr;
    }
    /// For a step that follows one which threw, and so never dropped what it had not kept.
    void keep_none() {
        for (auto& [key, proxy] : all_) proxy.kept = false;
    }
    /// Ends those that have not been kept since the last call.
    void drop_the_rest() {
        for (auto at = all_.begin(); at != all_.end();) {
            if (std::exchange(at->second.kept, false)) {
                ++at;
            } else {
                at->second.entity->terminate();
                at = all_.erase(at);
            }
        }
    }
    const std::map<Key, Proxy>& all() const { return all_; }

private:
    Scene& space_;
    std::map<Key, Proxy> all_;
};

} // namespace septet::rigid
