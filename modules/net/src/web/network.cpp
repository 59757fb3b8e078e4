// The other half is app's targets/web/online.js, which is `Module.page.online` here.

#include "network.hpp"

#include "wire.hpp"

#include <emscripten.h>
#include <fmt/format.h>

EM_JS_DEPS(septet_net, "$UTF8ToString")

namespace septet::net {
namespace {

class BrowserSocket final : public ISocket {
public:
    explicit BrowserSocket(const Address& relay)
        : id_(EM_ASM_INT(return Module.page.online.connect(UTF8ToString($0), UTF8ToString($1)), relay.url().c_str(),
                                websocket_protocol)),
          secure_(relay.secure) {}
    BrowserSocket(const BrowserSocket&) = delete;
    BrowserSocket& operator=(const BrowserSocket&) = delete;
    ~BrowserSocket() override { EM_ASM(Module.page.online.close($0), id_); }

    void send(std::string message) override {
        EM_ASM(Module.page.online.send($0, HEAPU8.slice($1, $1 + $2)), id_, message.data(), message.size());
    }
    void poll(std::vector<std::string>& received) override {
        for (int bytes = 0; (bytes = EM_ASM_INT(return Module.page.online.nextLength($0), id_)) >= 0;) {
            std::string& message = received.emplace_back(static_cast<std::size_t>(bytes), '\0');
            EM_ASM(HEAPU8.set(Module.page.online.take($0), $1), id_, message.data());
        }
    }
    void wait(double /*seconds*/) override {} // A page hears nothing until it has its thread back.
    bool has_unsent() const override { return EM_ASM_INT(return Module.page.online.hasUnsent($0), id_) != 0; }
    std::optional<std::string> closed() const override {
        if (EM_ASM_INT(return Module.page.online.isClosed($0), id_) == 0) return std::nullopt;
        const bool is_refused = !secure_ && EM_ASM_INT(return location.protocol == "https:") != 0;
        return is_refused ? "a page from https needs a relay with wss"
                          : "it cannot be reached, or the connection has closed";
    }

private:
    int id_;
    bool secure_;
};

class BrowserNetwork final : public INetwork {
public:
    std::unique_ptr<ISocket> connect(const Address& relay) override {
        if (EM_ASM_INT(return Boolean(Module.page)) == 0) throw Error("a web build goes online only in a browser");
        return std::make_unique<BrowserSocket>(relay);
    }
    void sleep(double /*seconds*/) override {}
    Address start_relay(const std::string& /*listen*/) override {
        throw Error("a page cannot be its own relay; add relay=ADDRESS to its link, or give the game one");
    }
    std::string invite(const std::string& code, const Address& relay, bool /*is_own*/) override {
        EM_ASM(Module.page.online.invite(UTF8ToString($0), UTF8ToString($1)), code.c_str(), relay.url().c_str());
        return fmt::format("Room code: {}", code);
    }
};

} // namespace

std::unique_ptr<INetwork> system_network() {
    return std::make_unique<BrowserNetwork>();
}

} // namespace septet::net
