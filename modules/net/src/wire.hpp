#pragma once

#include <septet/engine/base/error.hpp>

#include <bit>
#include <concepts>
#include <cstdint>
#include <limits>
#include <map>
#include <optional>
#include <string>
#include <variant>
#include <vector>

// Messages as bytes. A struct lists its members once, in `fields(auto& wire)`, for writing and for reading.
// Unsigned numbers are LEB128, floats and `Checksum`s are four bytes from the lowest, and a list starts with its
// length.
namespace septet::net {

/// What has come from the network breaks the protocol.
class Malformed final : public Error {
public:
    using Error::Error;
};

enum class Checksum : std::uint32_t {};

class WireWriter {
public:
    static constexpr bool reading = false;

    template <class... T> void operator()(const T&... items) { (put(items), ...); }
    void require(bool /*holds*/, const char* /*what*/) {}

    std::string bytes;

private:
    template <std::unsigned_integral T> void put(T number) {
        std::uint64_t rest = number;
        for (; rest >= 0x80; rest >>= 7U) bytes += static_cast<char>(rest | 0x80U);
        bytes += static_cast<char>(rest);
    }
    void put(Checksum word) {
        for (unsigned shift = 0; shift < 32; shift += 8)
            bytes += static_cast<char>(static_cast<unsigned>(word) >> shift);
    }
    void put(float number) { put(std::bit_cast<Checksum>(number)); }
    void put(const std::string& text) {
        put(text.size());
        bytes += text;
    }
    template <class T> void put(const std::optional<T>& item) {
        put(item.has_value());
        if (item) put(*item);
    }
    template <class A, class B> void put(const std::pair<A, B>& pair) { (*this)(pair.first, pair.second); }
    template <class T> void put(const std::vector<T>& list) {
        put(list.size());
        for (const T& item : list) put(item);
    }
    template <class... T> void put(const std::variant<T...>& choice) {
        put(choice.index());
        std::visit([this](const auto& item) { this->put(item); }, choice);
    }
    template <class T>
        requires std::is_class_v<T>
    void put(const T& item) {
        if constexpr (!std::is_empty_v<T>) const_cast<T&>(item).fields(*this);
    }
};

class WireReader {
public:
    static constexpr bool reading = true;

    explicit WireReader(std::string_view bytes) : rest_(bytes) {}

    template <class... T> void operator()(T&... items) { (get(items), ...); }
    static void require(bool holds, const char* what) {
        if (!holds) throw Malformed(what);
    }
    bool at_end() const { return rest_.empty(); }

private:
    std::string_view take(std::uint64_t count) {
        require(count <= rest_.size(), "it ends too soon");
        const std::string_view taken = rest_.substr(0, static_cast<std::size_t>(count));
        rest_.remove_prefix(taken.size());
        return taken;
    }
    std::uint64_t number() {
        std::uint64_t value = 0;
        for (unsigned shift = 0;; shift += 7) {
            const auto byte = static_cast<std::uint8_t>(take(1).front());
            require(shift < 63 || byte <= 1, "a number is too large");
            value |= std::uint64_t{byte & 0x7fU} << shift;
            if (byte < 0x80) return value;
        }
    }

    template <std::unsigned_integral T> void get(T& item) {
        const std::uint64_t value = number();
        require(value <= std::numeric_limits<T>::max(), "a number is too large");
        item = static_cast<T>(value);
    }
    void get(Checksum& word) {
        std::uint32_t bits = 0;
        for (const char byte : take(4)) bits = bits >> 8U | std::uint32_t{static_cast<std::uint8_t>(byte)} << 24U;
        word = Checksum{bits};
    }
    void get(float& item) {
        Checksum word{};
        get(word);
        item = std::bit_cast<float>(word);
    }
    void get(std::string& text) { text = take(number()); }
    template <class T> void get(std::optional<T>& item) {
        bool present = false;
        get(present);
        if (present) get(item.emplace());
    }
    template <class A, class B> void get(std::pair<A, B>& pair) { (*this)(pair.first, pair.second); }
    /// Each item takes at least a byte, so the list cannot outgrow the message, whatever length it claims.
    template <class T> void get(std::vector<T>& list) {
        for (std::uint64_t left = number(); left > 0; --left) get(list.emplace_back());
    }
    template <class... T> void get(std::variant<T...>& choice) {
        const std::uint64_t wanted = number();
        require(wanted < sizeof...(T), "its kind is unknown");
        std::uint64_t index = 0;
        ((index++ == wanted ? get(choice.template emplace<T>()) : void()), ...);
    }
    template <class T>
        requires std::is_class_v<T>
    void get(T& item) {
        if constexpr (!std::is_empty_v<T>) item.fields(*this);
    }

    std::string_view rest_;
};

template <class Message> std::string encode(const Message& message) {
    WireWriter wire;
    wire(message);
    return std::move(wire.bytes);
}

/// Throws `Malformed`.
template <class Message> Message decode(std::string_view bytes) {
    WireReader wire(bytes);
    Message message{};
    wire(message);
    WireReader::require(wire.at_end(), "it goes on after its end");
    return message;
}

/// A text from the network, made fit for a terminal: short, and in printable ASCII.
inline std::string printable(std::string_view text) {
    std::string shown(text.substr(0, 200));
    for (char& each : shown) {
        if (each < ' ' || each > '~') each = '?';
    }
    return shown;
}

} // namespace septet::net
