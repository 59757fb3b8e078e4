#include "network.hpp"

#include "websockets.hpp"
#include "wire.hpp"

#include <septet/net/relay.hpp>

#include <fmt/format.h>

#include <atomic>
#include <thread>
#include <utility>

namespace septet::net {
namespace {

class DesktopSocket final : public ISocket {
public:
    explicit DesktopSocket(Address relay) : relay_(std::move(relay)) {
        lws_context_creation_info info{};
        info.port = CONTEXT_PORT_NO_LISTEN;
        info.fd_limit_per_thread = 8;
        if (relay_.secure) info.options = LWS_SERVER_OPTION_DO_SSL_GLOBAL_INIT;
        lws_client_connect_info to{};
        to.context = context_.emplace(info, callback, this).get();
        to.address = to.host = relay_.host.c_str();
        to.port = relay_.port;
        to.path = relay_.path.c_str();
        to.protocol = websocket_protocol;
        to.alpn = "http/1.1";
        to.ssl_connection = relay_.secure ? LCCSCF_USE_SSL : 0;
#ifndef LWS_WITH_TLS
        if (relay_.secure) closed_ = "this build of the game has no TLS, so it cannot use wss";
#endif
        if (!closed_ && (to.context == nullptr || lws_client_connect_via_info(&to) == nullptr))
            close("it cannot be reached");
    }

    void send(std::string message) override {
        stream_.queue(message);
        if (socket_ == nullptr) return;
        lws_callback_on_writable(socket_);
        context_->serve(0);
    }
    void poll(std::vector<std::string>& received) override {
        // Each turn reads one buffer.
        constexpr int most_turns = 256;
        for (int turn = 0; turn < most_turns && !closed_ && (std::exchange(active_, false) || turn == 0); ++turn)
            context_->serve(0);
        for (std::string& message : std::exchange(received_, {})) received.push_back(std::move(message));
    }
    void wait(double seconds) override {
        if (!closed_ && received_.empty()) context_->serve(seconds);
    }
    bool has_unsent() const override { return stream_.queued_bytes() > 0; }
    std::optional<std::string> closed() const override { return closed_; }

private:
    void close(std::string reason) {
        socket_ = nullptr;
        if (!closed_) closed_ = std::move(reason);
    }

    int handle(lws* socket, lws_callback_reasons reason, void* data, std::size_t bytes) {
        switch (reason) {
        case LWS_CALLBACK_CLIENT_ESTABLISHED: lws_callback_on_writable(socket_ = socket); break;
        case LWS_CALLBACK_CLIENT_WRITEABLE:
            if (!stream_.write(socket)) return -1;
            break;
        case LWS_CALLBACK_CLIENT_RECEIVE:
            if (const std::string* message = stream_.read(socket, data, bytes)) received_.push_back(*message);
            break;
        case LWS_CALLBACK_CLIENT_CONNECTION_ERROR:
            close(fmt::format("it cannot be reached ({})",
                              printable(data != nullptr ? static_cast<const char*>(data) : "")));
            break;
        case LWS_CALLBACK_CLIENT_CLOSED: close("the connection has closed"); break;
        default: return 0;
        }
        active_ = true;
        return 0;
    }

    static int callback(lws* socket, lws_callback_reasons reason, void* /*user*/, void* data,
                        std::size_t bytes) noexcept {
        if (socket == nullptr) return 0;
        try {
            return static_cast<DesktopSocket*>(lws_context_user(lws_get_context(socket)))
                ->handle(socket, reason, data, bytes);
        } catch (...) {
            return -1; // which closes the connection
        }
    }

    Address relay_;
    lws* socket_ = nullptr; ///< Only while it is open.
    WebSocketStream stream_;
    std::vector<std::string> received_;
    std::optional<std::string> closed_;
    bool active_ = false;
    std::optional<WebSocketContext> context_; ///< Last, since its destructor calls back.
};

class DesktopNetwork final : public INetwork {
public:
    DesktopNetwork() = default;
    DesktopNetwork(const DesktopNetwork&) = delete;
    DesktopNetwork& operator=(const DesktopNetwork&) = delete;
    ~DesktopNetwork() override {
        stopping_ = true;
        if (serving_.joinable()) serving_.join();
    }

    std::unique_ptr<ISocket> connect(const Address& relay) override { return std::make_unique<DesktopSocket>(relay); }
    void sleep(double seconds) override { std::this_thread::sleep_for(std::chrono::duration<double>(seconds)); }

    Address start_relay(const std::string& listen) override {
        try {
            relay_.emplace(RelayOptions{.listen = listen, .limits = own_limits});
        } catch (const Error&) {
            if (!listen.empty()) throw;
            relay_.emplace(RelayOptions{.listen = ":0", .limits = own_limits}); // Another game has the usual port.
        }
        listening_ = Address::parse(relay_->address());
        // On a thread of its own, so that it goes on through a long frame of the host's.
        serving_ = std::thread([this] {
            while (!stopping_) relay_->serve();
            // Guests who are far away still get the end of the match.
            for (int turn = 0; turn < 3; ++turn) relay_->serve();
        });
        Address own = listening_;
        if (own.host == "0.0.0.0") own.host = "127.0.0.1";
        if (own.host == "::") own.host = "::1";
        return own;
    }

    std::string invite(const std::string& code, const Address& relay, bool is_own) override {
        const bool is_open_to_all = is_own && listening_.host != relay.host;
        const std::string address = is_open_to_all ? fmt::format("THIS-MACHINE'S-ADDRESS:{}", relay.port) : relay.url();
        std::string text = fmt::format("Room code: {0}\nOthers join with: --join {0} --relay {1}", code, address);
        if (is_own && !is_open_to_all && (relay.host == "127.0.0.1" || relay.host == "::1")) {
            text += "\nOnly this machine can reach that relay. For your own network, add --listen 0.0.0.0. For the "
                    "internet,"
                    "\nrun `septet relay` on a server, and give its address to --relay.";
        }
        return text;
    }

private:
    static constexpr RelayLimits own_limits{.rooms = 4, .connections = 64};

    std::optional<Relay> relay_;
    Address listening_;
    std::atomic<bool> stopping_ = false;
    std::thread serving_;
};

} // namespace

std::unique_ptr<INetwork> system_network() {
    return std::make_unique<DesktopNetwork>();
}

} // namespace septet::net
