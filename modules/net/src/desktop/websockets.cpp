#include "websockets.hpp"

#include "network.hpp"
#include "relay_messages.hpp"

#include <mutex>

namespace septet::net {
namespace {

/// What the relay forwards is a little longer than what it was sent.
constexpr std::size_t longest_message = max_message_bytes + 16;

std::string& library_error() {
    thread_local std::string text;
    return text;
}

} // namespace

WebSocketContext::WebSocketContext(lws_context_creation_info info, lws_callback_function* callback, void* owner) {
    static std::once_flag quietened;
    std::call_once(quietened, [] {
        lws_set_log_level(LLL_ERR, [](int /*level*/, const char* line) {
            if (library_error().empty()) library_error() = std::string_view(line).substr(0, std::strcspn(line, "\n"));
        });
    });
    library_error().clear();
    protocols_[0].name = websocket_protocol;
    protocols_[0].callback = callback;
    info.protocols = protocols_.data();
    info.user = owner;
    info.gid = info.uid = -1;
    info.http_proxy_address = ""; // or else it would take one from the environment, also for this machine
    context_ = lws_create_context(&info);
}

WebSocketContext::~WebSocketContext() {
    if (context_ != nullptr) lws_context_destroy(context_);
}

void WebSocketContext::serve(double seconds) {
    if (seconds <= 0) {
        lws_service(context_, -1);
        return;
    }
    // The library takes no time limit, but it returns after a timer of its own.
    lws_sul_schedule(
        context_, 0, &alarm_, [](lws_sorted_usec_list_t* /*alarm*/) {}, static_cast<lws_usec_t>(seconds * 1e6));
    lws_service(context_, 0);
    lws_sul_cancel(&alarm_);
}

std::string WebSocketContext::last_error() {
    return printable(library_error());
}

void WebSocketStream::queue(std::string_view message) {
    queued_bytes_ += outgoing_.emplace_back(LWS_PRE, '\0').append(message).size();
}

bool WebSocketStream::write(lws* socket) {
    for (bool first = true; !outgoing_.empty() && (first || lws_send_pipe_choked(socket) == 0); first = false) {
        std::string& message = outgoing_.front();
        auto* const bytes = reinterpret_cast<unsigned char*>(message.data()) + LWS_PRE;
        if (lws_write(socket, bytes, message.size() - LWS_PRE, LWS_WRITE_BINARY) < 0) return false;
        queued_bytes_ -= message.size();
        outgoing_.pop_front();
    }
    if (!outgoing_.empty()) lws_callback_on_writable(socket);
    return true;
}

const std::string* WebSocketStream::read(lws* socket, const void* piece, std::size_t bytes) {
    if (incoming_is_whole_) incoming_.clear();
    if (bytes > 0) incoming_.append(static_cast<const char*>(piece), bytes);
    incoming_is_whole_ = incoming_.size() > longest_message ||
                         (lws_is_final_fragment(socket) != 0 && lws_remaining_packet_payload(socket) == 0);
    return incoming_is_whole_ ? &incoming_ : nullptr;
}

} // namespace septet::net
