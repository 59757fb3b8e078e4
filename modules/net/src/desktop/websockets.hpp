#pragma once

#include <libwebsockets.h>

#include <array>
#include <deque>
#include <memory>
#include <string>

// What the relay and its clients share of libwebsockets.
namespace septet::net {

/// Its callbacks come only inside `serve`, the calls that connect, and its destructor.
class WebSocketContext {
public:
    /// Null from `get` if it could not be made.
    WebSocketContext(lws_context_creation_info info, lws_callback_function* callback, void* owner);
    WebSocketContext(const WebSocketContext&) = delete;
    WebSocketContext& operator=(const WebSocketContext&) = delete;
    ~WebSocketContext();

    lws_context* get() const { return context_; }
    /// Waits at most so long for something to happen.
    void serve(double seconds);
    /// The library's last error on this thread.
    static std::string last_error();

private:
    std::array<lws_protocols, 2> protocols_{};
    lws_context* context_ = nullptr;
    lws_sorted_usec_list_t alarm_{};
};

/// The messages of one connection, on their way out and in.
class WebSocketStream {
public:
    void queue(std::string_view message);
    std::size_t queued_bytes() const { return queued_bytes_; }
    /// For when it is writable. False if the connection has failed.
    bool write(lws* socket);
    /// Takes a piece of a message. Null until that is whole. One that is too long is given as soon as that is known.
    const std::string* read(lws* socket, const void* piece, std::size_t bytes);

private:
    std::deque<std::string> outgoing_; ///< Each starts with the room that the library needs before it.
    std::size_t queued_bytes_ = 0;
    std::string incoming_;
    bool incoming_is_whole_ = false;
};

} // namespace septet::net
