#include <septet/net/relay.hpp>

#include "address.hpp"
#include "rooms.hpp"
#include "websockets.hpp"

#include <septet/engine/platform/filesystem.hpp>

#include <fmt/format.h>

#include <chrono>
#include <utility>

namespace septet::net {
namespace {

constexpr double seconds_between_ticks = 0.1;
constexpr std::size_t max_queued_bytes = std::size_t{1} << 20U;
constexpr int seconds_to_close = 2;

ConnectionId id_of(const lws* socket) {
    return ConnectionId{reinterpret_cast<std::uintptr_t>(socket)};
}

} // namespace

struct Relay::Parts final : Rooms::ISockets {
    using Clock = std::chrono::steady_clock;
    struct Client {
        lws* socket;
        WebSocketStream stream{};
        bool closing = false;
    };

    explicit Parts(const RelayOptions& options) : rooms(*this, options), address(Address::parse(options.listen)) {}

    void send(ConnectionId to, const std::string& message) override {
        Client& client = clients.at(to);
        const bool had_room = client.stream.queued_bytes() <= max_queued_bytes;
        if (had_room) client.stream.queue(message);
        if (had_room && client.stream.queued_bytes() > max_queued_bytes) too_slow.push_back(to);
        lws_callback_on_writable(client.socket);
    }

    void close(ConnectionId connection) override {
        Client& client = clients.at(connection);
        client.closing = true;
        lws_set_timeout(client.socket, PENDING_TIMEOUT_CLOSE_SEND, seconds_to_close);
        lws_callback_on_writable(client.socket);
    }

    /// Anything but 0 closes the connection.
    int handle(lws* socket, lws_callback_reasons reason, void* data, std::size_t bytes) {
        const ConnectionId id = id_of(socket);
        const auto client = clients.find(id);
        if (reason == LWS_CALLBACK_ESTABLISHED) {
            std::array<char, 64> peer{};
            lws_get_peer_simple(socket, peer.data(), peer.size());
            clients.emplace(id, Client{socket});
            rooms.connect(id, peer.data());
        } else if (client == clients.end()) {
            return reason == LWS_CALLBACK_HTTP ? -1 : 0; // It serves no pages.
        } else if (reason == LWS_CALLBACK_RECEIVE) {
            if (const std::string* message = client->second.stream.read(socket, data, bytes))
                rooms.receive(id, *message);
        } else if (reason == LWS_CALLBACK_SERVER_WRITEABLE) {
            WebSocketStream& stream = client->second.stream;
            if (client->second.closing && stream.queued_bytes() == 0) {
                // With a reason it waits for the other end, and so that end gets to read why it was dropped.
                lws_close_reason(socket, LWS_CLOSE_STATUS_NORMAL, nullptr, 0);
                return -1;
            }
            if (!stream.write(socket)) return -1;
            if (client->second.closing) lws_callback_on_writable(socket);
        } else if (reason == LWS_CALLBACK_CLOSED) {
            if (!stopping) rooms.disconnect(id);
            clients.erase(client);
        }
        for (const ConnectionId slow : std::exchange(too_slow, {})) rooms.drop(slow, "it reads too slowly", true);
        return 0;
    }

    static int callback(lws* socket, lws_callback_reasons reason, void* /*user*/, void* data,
                        std::size_t bytes) noexcept {
        if (socket == nullptr) return 0;
        try {
            return static_cast<Parts*>(lws_context_user(lws_get_context(socket)))->handle(socket, reason, data, bytes);
        } catch (...) {
            return -1; // That connection closes, and the others go on.
        }
    }

    Rooms rooms;
    Address address;
    std::unordered_map<ConnectionId, Client> clients;
    std::vector<ConnectionId> too_slow;
    Clock::time_point ticked = Clock::now();
    bool stopping = false;
    std::optional<WebSocketContext> context;
};

Relay::Relay(const RelayOptions& options) : parts_(std::make_unique<Parts>(options)) {
    if (options.certificate.empty() != options.key.empty()) throw Error("for wss, give both a certificate and its key");
    Address& address = parts_->address;
    address.secure = !options.certificate.empty();
    if (address.host == "localhost") address.host = "127.0.0.1";
    const bool is_ipv6 = address.host.find(':') != std::string::npos;
    if (address.host.find_first_not_of(is_ipv6 ? "0123456789abcdefABCDEF:." : "0123456789.") != std::string::npos)
        throw Error(
            fmt::format("the relay cannot listen on \"{}\": give an IP address, or 0.0.0.0 for all", address.host));

    lws_context_creation_info info{};
    info.port = address.port;
    info.iface = address.host == "0.0.0.0" || address.host == "::" ? nullptr : address.host.c_str();
    info.options = LWS_SERVER_OPTION_FAIL_UPON_UNABLE_TO_BIND | (is_ipv6 ? 0 : LWS_SERVER_OPTION_DISABLE_IPV6);
    info.fd_limit_per_thread = static_cast<unsigned>(options.limits.connections) + 64;
    info.timeout_secs = static_cast<unsigned>(Rooms::seconds_to_enter);
    if (address.secure) {
#ifdef LWS_WITH_TLS
        for (const std::string& file : {options.certificate, options.key})
            DiskFilesystem().read(file); // to name a missing one
        info.options |= LWS_SERVER_OPTION_DO_SSL_GLOBAL_INIT;
        info.ssl_cert_filepath = options.certificate.c_str();
        info.ssl_private_key_filepath = options.key.c_str();
        info.alpn = "http/1.1";
#else
        throw Error("this build of the relay has no TLS");
#endif
    }
    lws_context* const context = parts_->context.emplace(info, Parts::callback, parts_.get()).get();
    if (context == nullptr)
        throw Error(fmt::format("the relay cannot listen on {}: {}", address.url(), WebSocketContext::last_error()));
    address.port = lws_get_vhost_listen_port(lws_get_vhost_by_name(context, "default"));
}

Relay::~Relay() {
    parts_->stopping = true;
}

std::string Relay::address() const {
    return parts_->address.url();
}

void Relay::serve() {
    parts_->context->serve(seconds_between_ticks);
    const Parts::Clock::time_point now = Parts::Clock::now();
    const std::chrono::duration<double> passed = now - parts_->ticked;
    if (passed.count() < seconds_between_ticks) return;
    parts_->ticked = now;
    parts_->rooms.advance(passed.count());
}

} // namespace septet::net
