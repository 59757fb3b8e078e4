#pragma once

#include <septet/engine/data/value.hpp>

#include <map>

namespace septet {

class IVisitor;

/// Session data: story flags and other values by name, which saves hold. Set one with
/// `scene.session<Flags>().set("won")`.
class Flags {
public:
    void set(std::string_view name, Value value = true);
    void clear(std::string_view name);
    /// False if the flag is absent, null, false or 0.
    bool is_set(std::string_view name) const;
    /// Null if it is absent.
    const Value& get(std::string_view name) const;

    void visit(IVisitor& v);

private:
    std::map<std::string, Value, std::less<>> values_;
};

} // namespace septet
