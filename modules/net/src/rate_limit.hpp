#pragma once

#include <algorithm>

namespace septet::net {

/// A token bucket: so much a second, and at most `burst` at once. It starts full.
class RateLimit {
public:
    RateLimit(double per_second, double burst) : per_second_(per_second), burst_(burst), left_(burst) {}

    void advance(double seconds) { left_ = std::min(left_ + seconds * per_second_, burst_); }
    bool allows(double amount) const { return left_ >= amount; }
    /// Takes nothing if there is not enough.
    bool take(double amount) {
        const bool enough = allows(amount);
        if (enough) left_ -= amount;
        return enough;
    }
    bool full() const { return left_ >= burst_; }

private:
    double per_second_;
    double burst_;
    double left_;
};

} // namespace septet::net
