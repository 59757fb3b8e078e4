#include "tiled/tile_data.hpp"

#include <septet/engine/base/text.hpp>

#include <fmt/format.h>
#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>

#include <array>

namespace septet::maps::tiled {
namespace {

constexpr std::size_t bytes_a_tile = 4;

/// Gathers inflated bytes, and stops at the size that the layer declares.
class Inflated {
public:
    Inflated(const Node& data, std::size_t count) : data_(data), count_(count) {}

    std::span<char> room() { return room_; }
    void keep(std::size_t length) {
        if (bytes_.size() + length > count_ * bytes_a_tile) {
            data_.fail(fmt::format("the data inflates beyond the {} tiles that are declared", count_));
        }
        bytes_.append(room_.data(), length);
    }
    std::string take() { return std::move(bytes_); }

private:
    const Node& data_;
    std::size_t count_;
    std::array<char, 16384> room_{};
    std::string bytes_;
};

std::string inflate_zlib(const Node& data, std::string_view packed, std::size_t count) {
    constexpr int zlib_or_gzip = MAX_WBITS + 32;
    z_stream stream{};
    if (inflateInit2(&stream, zlib_or_gzip) != Z_OK) throw std::bad_alloc();
    const std::unique_ptr<z_stream, int (*)(z_stream*)> closer(&stream, inflateEnd);
    stream.next_in = reinterpret_cast<const Bytef*>(packed.data());
    stream.avail_in = static_cast<uInt>(packed.size());
    Inflated out(data, count);
    for (int status = Z_OK; status != Z_STREAM_END;) {
        stream.next_out = reinterpret_cast<Bytef*>(out.room().data());
        stream.avail_out = static_cast<uInt>(out.room().size());
        status = inflate(&stream, Z_NO_FLUSH);
        if (status == Z_BUF_ERROR) data.fail("the compressed data is cut short");
        if (status != Z_OK && status != Z_STREAM_END) {
            data.fail(
                fmt::format("the compressed data is corrupt: {}", stream.msg != nullptr ? stream.msg : zError(status)));
        }
        out.keep(out.room().size() - stream.avail_out);
    }
    return out.take();
}

std::string inflate_zstd(const Node& data, std::string_view packed, std::size_t count) {
    const std::unique_ptr<ZSTD_DCtx, std::size_t (*)(ZSTD_DCtx*)> stream(ZSTD_createDCtx(), ZSTD_freeDCtx);
    if (!stream) throw std::bad_alloc();
    const auto declared = ZSTD_getFrameContentSize(packed.data(), packed.size());
    if (declared < ZSTD_CONTENTSIZE_ERROR && declared > count * bytes_a_tile) {
        data.fail(fmt::format("the data inflates beyond the {} tiles that are declared", count));
    }
    ZSTD_inBuffer in{packed.data(), packed.size(), 0};
    Inflated out(data, count);
    for (std::size_t wanted = 1; wanted != 0;) {
        ZSTD_outBuffer room{out.room().data(), out.room().size(), 0};
        wanted = ZSTD_decompressStream(stream.get(), &room, &in);
        if (ZSTD_isError(wanted) != 0)
            data.fail(fmt::format("the compressed data is corrupt: {}", ZSTD_getErrorName(wanted)));
        if (wanted != 0 && in.pos == in.size && room.pos < room.size) data.fail("the compressed data is cut short");
        out.keep(room.pos);
    }
    return out.take();
}

std::vector<Tile> tiles_from_base64(const Node& data, const std::string& compression, std::size_t count) {
    std::string bytes = decode_base64(data);
    if (compression == "zlib" || compression == "gzip") {
        bytes = inflate_zlib(data, bytes, count);
    } else if (compression == "zstd") {
        bytes = inflate_zstd(data, bytes, count);
    } else if (!compression.empty()) {
        data.fail(fmt::format("the compression {} is not supported; use zlib, gzip or zstd", in_quotes(compression)));
    }
    if (bytes.size() % bytes_a_tile != 0) data.fail("the data is cut short in the middle of a tile");
    std::vector<Tile> tiles(bytes.size() / bytes_a_tile);
    for (std::size_t i = 0; i < bytes.size(); ++i) {
        tiles[i / bytes_a_tile].bits |= std::uint32_t{static_cast<unsigned char>(bytes[i])} << (i % bytes_a_tile * 8);
    }
    return tiles;
}

std::vector<Tile> tiles_from_csv(const Node& data, std::size_t count) {
    std::string_view text = trimmed(data.value().as_string());
    std::vector<Tile> tiles;
    tiles.reserve(std::min(count, text.size() / 2 + 1));
    while (!text.empty()) {
        std::size_t end = 0;
        while (end < text.size() && text[end] != ',' && text[end] != '\n') ++end;
        const std::string_view word = trimmed(text.substr(0, end));
        const bool ends_line = end == text.size() || text[end] == '\n';
        text.remove_prefix(std::min(end + 1, text.size()));
        if (word.empty() && ends_line) continue;
        const auto id = parse_number<std::uint32_t>(word);
        if (!id) data.fail(fmt::format("entry {} of the data, {}, is no tile id", tiles.size() + 1, in_quotes(word)));
        tiles.push_back({*id});
    }
    return tiles;
}

} // namespace

std::string decode_base64(const Node& text) {
    std::optional<std::string> bytes = from_base64(text.text());
    if (!bytes) text.fail("the data is not base64");
    return std::move(*bytes);
}

std::vector<Tile> read_tile_data(const Node& data, const Node& layer, std::size_t count) {
    const std::string encoding = layer.text("encoding", "csv");
    std::vector<Tile> tiles;
    if (data.value().is_list()) {
        tiles.reserve(data.value().as_list().size());
        for (const Value& id : data.value().as_list())
            tiles.push_back({static_cast<std::uint32_t>(data.part(id).whole(0, UINT32_MAX))});
    } else if (!data.value().is_string()) {
        data.fail("the data must be a list or a text");
    } else if (encoding == "base64") {
        tiles = tiles_from_base64(data, layer.text("compression"), count);
    } else if (encoding == "csv") {
        tiles = tiles_from_csv(data, count);
    } else {
        data.fail(fmt::format("the encoding {} is not supported; use csv or base64", in_quotes(encoding)));
    }
    if (tiles.size() != count) {
        data.fail(fmt::format("the data is {}: it has {} tiles where {} are declared",
                              tiles.size() < count ? "cut short" : "too long", tiles.size(), count));
    }
    return tiles;
}

} // namespace septet::maps::tiled
