// Image files, through the stb libraries.

#define STBI_NO_STDIO
#define STBI_ONLY_PNG
#define STBI_ONLY_JPEG
#define STBI_ONLY_BMP
#define STBI_ONLY_GIF
#define STBI_ONLY_HDR
#define STBI_FAILURE_USERMSG
#define STBI_WRITE_NO_STDIO

// Static, so that a game may have its own copy.
#define STB_IMAGE_STATIC
#define STB_IMAGE_WRITE_STATIC
#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_WRITE_IMPLEMENTATION
#include <stb_image.h>
#include <stb_image_write.h>

#include <septet/engine/assets/float_image.hpp>
#include <septet/engine/assets/image.hpp>
#include <septet/engine/base/error.hpp>

#include "assets/image_orientation.hpp"

#include <fmt/format.h>

#include <climits>
#include <cstring>
#include <memory>

namespace septet {
namespace {

const stbi_uc* stb_bytes(std::string_view bytes) {
    return reinterpret_cast<const stbi_uc*>(bytes.data());
}

int stb_length(std::string_view bytes) {
    return static_cast<int>(std::min<std::size_t>(bytes.size(), INT_MAX));
}

glm::ivec2 size_in_header(std::string_view bytes) {
    glm::ivec2 size(0);
    int channels = 0;
    if (stbi_info_from_memory(stb_bytes(bytes), stb_length(bytes), &size.x, &size.y, &channels) == 0) {
        throw Error("it is not a PNG, JPEG, BMP or GIF image, or its header is damaged");
    }
    size.y = size.y == INT_MIN ? INT_MAX : std::abs(size.y); // negative in a BMP whose rows run from the top
    return size;
}

template <class Channel> std::unique_ptr<Channel, void (*)(void*)> owned_pixels(Channel* decoded) {
    if (decoded != nullptr) return {decoded, stbi_image_free};
    const char* reason = stbi_failure_reason();
    if (reason != nullptr && std::string_view(reason) == "Out of memory") throw std::bad_alloc();
    throw Error(fmt::format("the image is damaged or cut short ({})", reason == nullptr ? "no more is known" : reason));
}

template <class Decode> auto naming_image_file(std::string_view file, Decode decode) {
    try {
        return decode();
    } catch (const Error& error) {
        throw Error(fmt::format("{}: {}", file, error.what()));
    } catch (const std::bad_alloc&) {
        throw Error(fmt::format("{}: there is not enough memory to read it", file));
    }
}

/// Past the end of a Radiance file stb would read zeros, and loop for ever on them. This gives it other bytes.
struct RadianceReader {
    std::string_view rest;
    bool cut_short = false;

    static int read(void* user, char* to, int wanted) {
        auto& self = *static_cast<RadianceReader*>(user);
        std::memset(to, 0xff, static_cast<std::size_t>(wanted));
        const std::size_t given = self.rest.copy(to, static_cast<std::size_t>(wanted));
        self.rest.remove_prefix(given);
        self.cut_short |= given == 0;
        return given > 0 ? static_cast<int>(given) : wanted;
    }
    static void skip(void* /*user*/, int /*count*/) {} // this format has nothing to skip
    static int at_end(void* user) { return static_cast<RadianceReader*>(user)->rest.empty() ? 1 : 0; }
};

} // namespace

Image Image::decode(std::string_view bytes, std::string_view file, Exif exif) {
    if (FloatImage::is_radiance(bytes)) return FloatImage::decode(bytes, file).clipped();
    return naming_image_file(file, [&] {
        glm::ivec2 size = size_in_header(bytes);
        check_size(size);
        int channels = 0;
        auto decoded =
            owned_pixels(stbi_load_from_memory(stb_bytes(bytes), stb_length(bytes), &size.x, &size.y, &channels, 4));
        Image image(size);
        std::memcpy(static_cast<void*>(image.pixels_.data()), decoded.get(), image.pixels().size_bytes());
        decoded.reset();
        return exif == Exif::apply ? detail::upright(std::move(image), bytes) : std::move(image);
    });
}

bool FloatImage::is_radiance(std::string_view bytes) {
    return bytes.starts_with("#?RADIANCE\n") || bytes.starts_with("#?RGBE\n");
}

FloatImage FloatImage::decode(std::string_view bytes, std::string_view file) {
    return naming_image_file(file, [&] {
        FloatImage image;
        int channels = 0;
        glm::ivec2& size = image.size;
        if (!is_radiance(bytes) ||
            stbi_info_from_memory(stb_bytes(bytes), stb_length(bytes), &size.x, &size.y, &channels) == 0 ||
            glm::min(size.x, size.y) < 1) {
            throw Error("it is not a Radiance HDR image, or its header is damaged");
        }
        Image::check_size(size);
        // At best, eight bytes hold a run of 127 pixels.
        const std::size_t count = static_cast<std::size_t>(size.x) * static_cast<std::size_t>(size.y);
        if (count / 16 > bytes.size()) throw Error("the image is cut short");
        RadianceReader reader{bytes};
        const stbi_io_callbacks callbacks{RadianceReader::read, RadianceReader::skip, RadianceReader::at_end};
        const auto decoded =
            owned_pixels(stbi_loadf_from_callbacks(&callbacks, &reader, &size.x, &size.y, &channels, 4));
        if (reader.cut_short) throw Error("the image is cut short");
        image.pixels.resize(count);
        std::memcpy(static_cast<void*>(image.pixels.data()), decoded.get(), count * sizeof(glm::vec4));
        return image;
    });
}

std::string Image::to_png() const {
    std::string bytes;
    const auto append = [](void* to, void* data, int size) {
        static_cast<std::string*>(to)->append(static_cast<const char*>(data), static_cast<std::size_t>(size));
    };
    if (pixels_.empty() || stbi_write_png_to_func(append, &bytes, size_.x, size_.y, 4, pixels_.data(), 0) == 0) {
        throw Error(fmt::format("an image of {} x {} cannot be written as a PNG", size_.x, size_.y));
    }
    return bytes;
}

} // namespace septet
